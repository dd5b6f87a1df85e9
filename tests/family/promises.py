"""What must hold after every step."""

from functools import cache
from pathlib import Path

import yaml

from narrator.activities.adventure.chapter import STORY
from narrator.language.catalogue import variants

MOST_WORDS = 90
# A round's events as a recap tells them, and the news of a fault, which can come beside anything.
NOT_COUNTED = ("table.", "problems.", "play.not-saved", "settings.not-saved")
READINGS = ("help.", "rules.", "bots.", "play.replay", "setup.which-save", "coach.wins")
# What the menu says, and how the key of something that Enter then says must begin.
ANNOUNCEMENTS = {
    "menu.at-resume": "play.resumed",
    "play.saved": "play.resumed",
    "menu.at-learn": "lessons.",
    "menu.at-learn-number": "lessons.title",
    "menu.at-adventure": "adventure.",
    "menu.at-adventure-number": "adventure.chapter",
    "adventure.saved": "adventure.",
    "menu.at-league": "league.",
    "league.saved": "league.",
    "menu.at-practice": "practice.",
}


def nothing_is_lost(before, after, actors, heard, changed):
    """Only the actors' own play changes what they have, and then only for the better.

    `changed` names the settings that they have just changed.
    """
    assert before.finished <= after.finished, "a finished game is lost"
    forgot = "progress.forgotten" in heard
    newcomers = [*after.players.keys() - before.players.keys()]
    for id, had in before.players.items():
        if id == "" and id not in after.players and "menu.hello" in heard and newcomers:
            id = newcomers[0]  # What the first player did before giving a name is theirs.
        if id not in after.players:
            assert forgot and not had.lessons, "a player is lost"
            continue
        has = after.players[id]
        assert had.lessons <= has.lessons, "lessons are lost"
        for name, value in had.settings.items():
            own_change = id in actors and name in changed and name in has.settings
            assert own_change or has.settings.get(name) == value, "a setting is lost"
        if None not in (had.puzzles, has.puzzles) and not forgot:
            assert has.puzzles >= had.puzzles, "puzzles are lost"
        if id in actors:
            _only_gains(had, has)
        else:
            assert has.trip_and_league == had.trip_and_league, "another's play has changed it"
            assert has.lessons == had.lessons, "another's lessons count"


def _only_gains(had, has):
    assert all(has.marks.get(place, -1) >= mark for place, mark in had.marks.items()), "star lost"
    assert had.endings <= has.endings, "an ending is lost"
    if not (had.stage == "end" and has.stage != "end"):  # They have set out again.
        spent = {item for fact in has.facts - had.facts for item in _costs().get(fact, ())}
        gone = {fact for fact in had.facts - has.facts - spent if not fact.startswith("been-")}
        assert not gone, "the trip or the bag is lost"
    assert has.seasons[: len(had.seasons)] == had.seasons, "a season is lost"
    if has.seasons == had.seasons:
        assert has.results[: len(had.results)] == had.results, "a league result is lost"


@cache
def _costs():
    """Return what each deed takes out of the bag."""
    costs = {}
    for path in Path(STORY).glob("*.yaml"):
        for name, deed in yaml.safe_load(path.read_text("utf-8")).get("deeds", {}).items():
            lost = deed.get("lose", "")
            lost = lost if isinstance(lost, list) else lost.split(",")
            costs.setdefault(deed.get("as", name), set()).update(item.strip() for item in lost)
    return costs


def what_was_praised_is_kept(before, after, actor, heard):
    had, has = before.players.get(actor), after.players.get(actor)
    if "lessons.go-on" in heard:
        assert has and has.lessons, "a finished lesson was not saved"
    answered = {"practice.right", "practice.as-good", "practice.wrong"} & {*heard}
    if answered and had and None not in (had.puzzles, has.puzzles):
        assert has.puzzles == had.puzzles + 1, "an answer was not saved"


def enter_does_as_announced(announced, heard):
    wanted, number = ANNOUNCEMENTS[announced.key], announced.values.get("number")
    said = [message for message in heard if message.key.startswith(wanted)]
    assert said, "Enter did something else"
    if announced.key.endswith("-number"):
        assert said[0].values["number"] == number, "Enter went to another place"


def enter_means_what_is_said(session):
    question = session.question
    usual = question.ask.values.get("usual")
    meant = [label for label, value in question.choices if value == question.default]
    if "Enter means {usual}" in variants("en", question.ask.key)[0] and isinstance(
        usual, str | int
    ):
        assert session.label(meant[0]) == str(usual), "Enter means something else"


def few_words_come_between_prompts(session, heard):
    """`heard` is without a round's own events. A reading that was asked for may be longer."""
    if not any(message.key.startswith(READINGS) for message in heard):
        counted = [m for m in heard if not m.key.startswith(NOT_COUNTED)]
        told = (s.text for m in counted for s in session.dialogue.phrasing.foresee(m, None))
        words = sum(len(text.split()) for text in told)
        assert words <= MOST_WORDS, f"{words} words: {[message.key for message in counted]}"


def is_the_same_home(one, other):
    """Return whether two ledgers agree, though one may be from before a migration."""
    return one.finished == other.finished and all(
        id in other.players
        and own.lessons == other.players[id].lessons
        and own.trip_and_league == other.players[id].trip_and_league
        for id, own in one.players.items()
    )
