"""One stay at a place: arriving, trying things, its game, and the way on. A loss never bars it."""

from engine import View
from engine.chance import Chance, Dice
from narrator.activities.adventure import lists
from narrator.activities.adventure.attempts import Attempt
from narrator.activities.adventure.chapter import Chapter
from narrator.activities.adventure.doing import Doing
from narrator.activities.adventure.goals import SHEPHERD, Condition, Goal, is_met
from narrator.activities.adventure.hills import Hills
from narrator.activities.adventure.journey import DONE, PASSED, STARRED, Journey
from narrator.activities.adventure.lines import holds
from narrator.activities.adventure.lists import Listing, menu_for
from narrator.activities.adventure.place import Paragraphs, Place, drawing_of
from narrator.activities.adventure.scene import (
    OF_THE_PLACE,
    Do,
    Go,
    PlaceAnswers,
    PlaceChoice,
    PlaceScene,
    place_commands,
)
from narrator.activities.adventure.teller import Teller
from narrator.activities.game.playing import play_through
from narrator.activities.game.setup import recognise
from narrator.dialogue.prompt import ask, confirm
from narrator.dialogue.question import NONE, Number
from narrator.dialogue.scene import Detour, Stop
from narrator.dialogue.session import Session
from narrator.language.message import Msg
from narrator.seats.person import seat_for
from narrator.seats.scene import Surroundings
from narrator.storage.autosave import Autosave
from narrator.table.access import Access
from narrator.table.lineup import Lineup
from narrator.table.table import Table, deal


def gives_up(session: Session) -> bool:
    return confirm(session, Msg("adventure.give-up"), default=False)


def bookmark(session: Session, hills: Hills, journey: Journey) -> None:
    """Store what the menu offers to go on with. An ended story leaves nothing."""
    if journey.stage == "end":
        session.player.bookmark("")
    else:
        session.player.bookmark("adventure", hills.number(hills.places[journey.chapter]))


class Visit:
    def __init__(self, place: Place, teller: Teller, autosave: Autosave, seed: int) -> None:
        self._place, self._teller, self._autosave, self._seed = place, teller, autosave, seed
        self._session, self._hills, self._journey = place.session, place.hills, place.journey
        self._chapter, self._doing = place.chapter, Doing(place, lambda: autosave.save(None))
        self._listing: Listing | None = None
        self._usual_commands = place.session.commands
        self._way_back = place.hills.back(place.chapter)
        self._left = False
        self._put_off: PlaceChoice | None = (
            None  # what was chosen at a pause, for after the telling
        )

    def run(self, came_from: Chapter | None) -> None:
        """Ask and play, until the journey has moved to another place."""
        if self._chapter.source and came_from in self._hills.neighbours(self._chapter):
            self._way_back = came_from  # A side place can be entered from either end.
        commands = place_commands(PlaceAnswers(self._doing), self._usual_commands)
        with self._session.showing(PlaceScene(self._doing), commands):
            self._arrive(walked=came_from is not None)
            asked = False
            while not self._left:
                if self._journey.stage == "game":
                    self._play()
                else:
                    menu = menu_for(self._doing, self._listing, asked=asked)
                    choice, self._put_off = self._put_off or ask(self._session, menu), None
                    asked = isinstance(choice, Attempt | Do) or choice == "talk"
                    self._act(choice)

    def _tell(self, *parts: Paragraphs) -> None:
        self._teller.tell(*parts, pause=self._pause)

    def _stays(self) -> bool:
        """Pause, and return whether the player still means to stay here."""
        self._pause()
        return not (isinstance(self._put_off, Go) or self._put_off in ("onward", "back", "stop"))

    def _pause(self) -> bool:
        """Wait in mid-story. Things can be tried meanwhile."""
        while isinstance(choice := ask(self._session, lists.pause(self._doing)), Attempt):
            self._session.tell(self._doing.answer(choice))
        self._put_off = None if choice == "next" else choice
        return True

    def _has(self, kind: str, chapter: Chapter | None = None) -> bool:
        return f"{kind}-{(chapter or self._chapter).id}" in self._journey.facts

    def _arrive(self, *, walked: bool) -> None:
        place, stage = self._place, self._journey.stage
        if stage == "game":
            self._session.tell([[place.heading()], *place.goal()[:1]])
        elif stage != "end":
            deeds = (d for name, d in self._chapter.deeds.items() if place.words.deeds[name].do)
            changed = any(deed.fact in place.facts for deed in deeds)
            again = place.passage("again") if changed or (self._has("been") and walked) else []
            text = (again or place.passage("arrive")) if stage == "place" or walked else []
            self._tell([[place.heading()], *text], self._doing.happen())
            goal = place.goal() if stage == "place" else []
            self._teller.tell(goal, self._fork(), pause=self._stays)

    def _fork(self) -> Paragraphs:
        """Tell of a side path, once the way on is the usual choice."""
        forks = self._hills.forks(self._chapter)
        if not forks or (self._chapter.bots and self._journey.stage == "place"):
            return []
        return [[Msg("adventure.fork", title=self._place.words_of(each).title)] for each in forks]

    def _act(self, choice: PlaceChoice) -> None:
        doing, place, listing = self._doing, self._place, self._listing
        self._listing = None
        match choice:
            case "deal" | "try-again" if self._chapter.bots:
                self._play()
            case "deal":
                self._tell([[Msg("adventure.no-cards")]])
            case "onward":
                self._onward()
            case Go(id):
                self._walk(self._hills.places[id])
            case "back" if not listing:
                self._walk(self._way_back or self._chapter)
            case Do(deed):
                self._tell(doing.do(deed))
            case Attempt(nouns=nouns, listed=listed):
                self._tell(doing.answer(choice))
                if listed:  # An idea goes with its own thing, but a list of things stays.
                    things = listing if listing and listing.ask != "ask-deed" else None
                    self._list(lists.deeds_with(doing, nouns) or things)
            case "more-things" if listing:
                self._list(listing.turned())
            case "look-round":
                self._tell(doing.around())
                self._list(lists.things(doing))
            case "bag":
                self._tell([place.bag()])
                self._list(lists.bag(doing))
            case "map":
                self._tell([place.map()])
                self._list(lists.paths(doing))
            case "talk":
                self._tell(doing.talk(None))
            case "tip" | "journal" | "goal":
                self._tell(PlaceAnswers(doing).about(choice))
            case "chapters":
                self._choose_chapter()
            case "set-out" if confirm(self._session, Msg("adventure.start-over"), default=False):
                self._journey.facts.clear()
                self._go(self._hills.road[0], "place")
            case "stop":
                raise Stop

    def _list(self, listing: Listing | None) -> None:
        """Offer a list next, unless it is empty."""
        self._listing = listing if listing and listing.entries else None

    def _go(self, chapter: Chapter, stage: str) -> None:
        self._journey.go(chapter.id, stage)
        self._autosave.save(None)
        bookmark(self._session, self._hills, self._journey)
        self._left |= chapter is not self._chapter or stage in ("place", "end")

    def _onward(self) -> None:
        if following := self._hills.onward(self._chapter):
            self._walk(following)
            return
        if not confirm(self._session, Msg("adventure.last-step")):
            return
        self._leave()
        self._go(self._chapter, "end")
        place = self._place
        self._tell([[Msg("adventure.the-end"), place.stars(), *place.endings()]], place.rumour())
        if not self._session.device.interactive:
            raise Stop

    def _walk(self, there: Chapter) -> None:
        place, hills, here = self._place, self._hills, self._chapter
        if there is here:
            self._tell([[Msg("adventure.here-already")], place.map()])
        elif not any(p.id in self._journey.marks for p in (there, *hills.neighbours(there))):
            self._tell([[Msg("adventure.too-far")], place.map()])
        elif not holds(there.needs, place.facts):
            barred = place.said(place.words_of(there).passages.get("barred", ()))
            self._tell(barred or [[Msg("adventure.barred")]])
        else:
            self._leave(onward=there in (hills.onward(here), *hills.forks(here)))
            self._go(there, "won" if self._has("won", there) else "place")

    def _leave(self, *, onward: bool = True) -> None:
        """Tell how the player gets past, and the story's ending if it ends here."""
        place, journey, chapter = self._place, self._journey, self._chapter
        passed = self._has("won") or self._has("passed") or not onward
        told = [] if passed else place.passage("onward")
        journey.remember(f"been-{chapter.id}")
        if onward:
            journey.remember(f"passed-{chapter.id}")
            journey.mark(PASSED)
            told += self._doing.happen()
        endings = (name for name, when in chapter.endings.items() if holds(when, place.facts))
        if onward and (ending := next(endings, None)):
            journey.endings[ending] = 1
            self._tell(told, place.looking_back())
            self._tell(place.tell_ending(ending))
        else:
            self._tell(told)

    def _choose_chapter(self) -> None:
        place, road = self._place, self._hills.road
        known = {n: c for n, c in enumerate(road, 1) if c.id in self._journey.marks}
        self._tell(*place.chapters())
        first, entries = 0, lists.places(self._doing, [*known.values()])
        while True:
            listing = Listing("which", entries, first)
            question = Number(Msg("adventure.which"), [*known], NONE)
            shown = [*zip(known, question.choices, entries, strict=True)][first:][: listing.room]
            question.choices = [choice for _, choice, _ in shown]
            if len(shown) < len(entries):
                question.or_else("more-things", 0)
            question.details = {n: place.heading(known[n]) for n, _, _ in shown}
            question.icons = {n: drawing_of(known[n]) for n, _, _ in shown}
            question.marks = {n: entry.mark for n, _, entry in shown}
            if number := ask(self._session, question.or_else("back", NONE)):
                break
            first = listing.turned().start
        if chapter := known.get(number):
            self._journey.remember(without=[f"been-{chapter.id}"])
            self._go(chapter, "place")

    def _play(self) -> None:
        session, journey, chapter = self._session, self._journey, self._chapter
        if not journey.table:
            journey.take_game_back(chapter.seats)
        table = recognise(session, journey.table) if journey.table else self._new_table()
        goal, star = journey.goals = self._place.goals
        here = PlaceAnswers(self._doing, lambda: table.view(SHEPHERD))
        around = Surroundings(("restart", "skip"), extras=OF_THE_PLACE, story=here, backdrop=here)
        seat = seat_for(session, Access(table, [SHEPHERD]), around)
        try:
            with session.showing(seat.scene, place_commands(here, self._usual_commands)):
                play_through(session, table, seat, self._autosave, back=bool(journey.table))
        except Detour as detour:
            if detour.command == "restart":
                self._go(chapter, "place")
            elif gives_up(session):
                self._go(chapter, "lost")
                self._tell([[Msg("adventure.missed")]], self._fork())
            else:
                journey.table = table
            return
        view = table.view(SHEPHERD)
        if is_met(goal, view):
            told = self._won(starred=bool(star) and is_met(star, view))
        else:
            told = self._lost(goal, view)
        self._tell(*told, self._doing.happen(), self._fork())

    def _won(self, starred: bool) -> list[Paragraphs]:
        journey, place = self._journey, self._place
        story = [] if self._has("won") else place.passage("won")
        journey.losses = 0
        journey.mark(STARRED if starred else DONE)
        journey.remember(f"won-{self._chapter.id}")
        self._go(self._chapter, "won")
        return [story]

    def _lost(self, goal: Goal, view: View) -> list[Paragraphs]:
        journey, place = self._journey, self._place
        story = [] if journey.losses or self._has("won") else place.passage("lost")
        journey.losses += 1
        journey.remember(f"lost-{self._chapter.id}")
        self._go(self._chapter, "lost")
        # Who won has just been told. Any other shortfall has not.
        unmet = next((c for c in goal if c.kind != "win" and not c.is_met(view)), None)
        won = Condition("win").is_met(view)
        missed = [Msg("adventure.missed-but-won" if won else "adventure.missed")]
        if unmet:
            missed.append(Msg("adventure.was", goal=unmet.told(place.personas)))
            missed.append(unmet.so_far(place.personas, view))
        return [[missed, *story], place.passage("tip")]

    def _new_table(self) -> Table:
        """Deal the game. A chapter picks only the deals: the draws and the dice are new."""
        journey, chapter = self._journey, self._chapter
        tries = journey.tries[chapter.id] = journey.tries.get(chapter.id, 0) + 1
        # Each player goes round the chapter's deals from a point of their own.
        turn = Dice(journey.name.casefold(), chapter.id).below(1 << 16) + tries
        deal_seed = chapter.deals[turn % len(chapter.deals)] if chapter.deals else None
        shepherd, *bots = self._place.personas
        lineup = Lineup((shepherd._replace(id=journey.id), *bots), chapter=True)
        chance = Chance(Dice(self._seed, chapter.id, tries).below(1 << 48), deal_seed=deal_seed)
        table = deal(lineup, chance, chapter.rules)
        table.notes.deal_seed = deal_seed
        return table
