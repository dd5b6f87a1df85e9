"""What the prompt's commands get from the league, in it and outside it."""

from collections.abc import Callable

from narrator.activities.league import telling
from narrator.activities.league.seasons import Career, Season
from narrator.dialogue.dialogue import Reply
from narrator.dialogue.scene import ALWAYS_ON_THE_ARROWS, Scene
from narrator.dialogue.session import Session
from narrator.language.message import Chart, Msg
from narrator.telling.viewpoint import Query


class BetweenGames(Scene):
    """Here a question about the game is one about the season."""

    drawing, has_cards = "league", True
    on_the_arrows = ("progress", "rules", *ALWAYS_ON_THE_ARROWS)

    def __init__(self, name: str, season: Callable[[], Season]) -> None:
        self._name, self._season = name, season

    def scores(self) -> list[Msg]:
        return telling.standings(self._name, self._season())

    def chart(self) -> Chart:
        return telling.drawn(self._name, self._season())

    def turn(self) -> list[Msg]:
        return telling.coming(self._season())

    def about(self, query: Query) -> list[Msg]:
        return self.turn() if query.topic in ("round", "seating", "turn") else self.scores()


def standings(session: Session) -> Reply:
    """Read the table from outside the league. In an ordinary game, the scores are meant."""
    if session.guest or session.scene.personas:
        return [session.scene.scores()]
    career = _career(session)
    if not career.season:
        return [telling.in_short(career)]
    return telling.when_asked(career.name, career.season)


def seasons(session: Session) -> Reply:
    return [telling.seasons(_career(session))]


def _career(session: Session) -> Career:
    return Career(session.home, session.player.id, session.player.name, session.dialogue.warn_once)
