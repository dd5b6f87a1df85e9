"""When a bot speaks up. It goes by public events alone, so its talk betrays no card."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.chance import Dice
from engine.events import Attacked, Ended, Event
from engine.view import latest_round
from narrator.language.message import Msg, Quote
from narrator.language.persona import Persona
from narrator.telling.past import came_from_behind, only

# Picks among things to say, best first. With True, it takes only what has not been heard lately.
Chatter = Callable[[Sequence[Quote], bool], Quote | None]
_NOTICED_RAID = 3
_PLENTY = 5
_CROWING = ("wins", "comeback", "leads", "streak", "league-gloats")
_TEASING = ("robs", "retorts")
STREAK = 3


def says(quote: Quote) -> Msg:
    return Msg("colour.says", speaker=quote.speaker, line=quote)


def is_gloating(quote: Quote) -> bool:
    """Return whether the line crows over a win, or over a person."""
    at_a_person = quote.other is not None and quote.other.person
    return quote.occasion in _CROWING or (quote.occasion in _TEASING and at_a_person)


def shuffled(quotes: Sequence[Quote], dice: Dice) -> list[Quote]:
    rest = [quote for quote in quotes if quote.speaker.bot]
    return [rest.pop(dice.below(len(rest))) for _ in range(len(rest))]


def _has_few_lines(quote: Quote) -> bool:
    """Whether the bot has so few lines for this that it must repeat them or fall silent."""
    bot = quote.speaker.bot
    return bot is not None and len(bot.wording.says.get(quote.occasion, ())) < _PLENTY


class Banter(NamedTuple):
    personas: Sequence[Persona]
    variety: int
    chatter: Chatter

    def after(self, events: Sequence[Event]) -> list[Quote]:
        if isinstance(event := events[-1], Ended):
            return [*filter(None, [self._last_word(events, event)])]
        if not isinstance(event, Attacked) or event.target is None:
            return []
        attacks = only(Attacked, events)
        attacker, target = self.personas[event.seat], self.personas[event.target]
        third = [attack[:2] for attack in attacks].count(event[:2]) == _NOTICED_RAID
        if third and (quote := self.chatter([Quote(target, "third-raid", attacker)], True)):
            return [quote]
        tonight = range(len(attacks) - len(only(Attacked, latest_round(events))), len(attacks))
        *earlier, now = (self._remarks(attacks[n], Dice(self.variety, "talk", n)) for n in tonight)
        if sum(map(bool, earlier)) >= len(self.personas) - 2:
            return []
        quote = self.chatter(now, True) or self.chatter([*filter(_has_few_lines, now)], False)
        return [quote, *self._answer(quote, len(attacks))] if quote else []

    def _remarks(self, attack: Attacked, dice: Dice) -> list[Quote]:
        if attack.target is None or not (attack.dog or attack.taken) or dice.below(3) == 0:
            return []
        attacker, target = self.personas[attack.seat], self.personas[attack.target]
        if not attack.dog:
            both = [Quote(attacker, "robs", target), Quote(target, "robbed", attacker)]
            return shuffled(both, dice)
        bitten = [Quote(attacker, "robbed", target)] if attack.taken else []
        return [q for q in (Quote(target, "guards", attacker), *bitten) if q.speaker.bot]

    def _answer(self, quote: Quote, number: int) -> list[Quote]:
        boast = quote.occasion in ("robs", "guards")
        if not (boast and quote.other and Dice(self.variety, "answer", number).below(4)):
            return []
        return [*filter(None, [self.chatter([Quote(quote.other, "retorts", quote.speaker)], True)])]

    def _last_word(self, events: Sequence[Event], end: Ended) -> Quote | None:
        dice, seats = Dice(self.variety, "last word"), [*enumerate(self.personas)]
        wins = [Quote(who, "wins") for n, who in seats if n in end.winners]
        loses = [Quote(who, "loses") for n, who in seats if n not in end.winners]
        comeback = []
        if came_from_behind(events, end):
            winner = wins[0].speaker
            others = [Quote(quote.speaker, "your-comeback", winner) for quote in loses]
            comeback = [Quote(winner, "comeback"), *shuffled(others, dice)]
        usual = [*shuffled(wins, dice), *shuffled(loses, dice)]
        return self.chatter(comeback, True) or self.chatter(usual, False)


class PastWithBot(NamedTuple):
    bot: Persona
    person: Persona
    games: int
    wins: tuple[int, int]  # the bot's, and the person's
    latest: Sequence[tuple[bool, bool]]  # who won each of the last few
    traits: Sequence[str]

    @property
    def remarks(self) -> list[list[Quote]]:
        """What the bot could say, grouped by kind, the rarest first."""
        if not self.games:
            return [[], [], [], [], self._says("meets")]
        mine, yours = self.wins
        score = "leads" if mine > yours else "trails" if mine < yours else "level"
        runs = {"streak": (True, False), "your-streak": (False, True)}
        streaks = [name for name, won in runs.items() if self.latest[:STREAK] == [won] * STREAK]
        scores = self._says(score) if mine or yours else []
        return [self._says(*streaks), self._says(*self.traits), scores, self._says("greets"), []]

    def _says(self, *occasions: str) -> list[Quote]:
        return [Quote(self.bot, occasion, self.person, self.wins) for occasion in occasions]


def greetings(pasts: Sequence[PastWithBot], variety: int) -> list[Quote]:
    """The quotes that may open a game, best first."""
    dice, kinds = Dice(variety, "greeting"), zip(*(a.remarks for a in pasts), strict=True)
    return [q for kind in kinds for q in shuffled([q for quotes in kind for q in quotes], dice)]
