"""The answer to whatever is tried at a place: a deed, the file's own line, or a usual one."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache

from narrator.activities.adventure.attempts import Attempt, Nouns, best_try, does, name_of
from narrator.activities.adventure.chapter import Spellings
from narrator.activities.adventure.lines import Lines, true_lines
from narrator.activities.adventure.place import Paragraphs, Place
from narrator.activities.game.bot_memory import answer_of
from narrator.dialogue.question import plain
from narrator.language.catalogue import ENGLISH, page
from narrator.language.lexicon import lexicon, tokens
from narrator.language.message import Msg, Quote
from narrator.language.persona import Persona
from personalities.text.plain import slug

_SHORTEST_STEM, _LONGEST_ENDING = 4, 2
_NEED_A_THING = ("take", "open", "push", "eat", "wear", "pet", "hit", "mend", "enter")
_FEELINGS = ("comfort", "grumble", "praise", "noise", "farewell", "wish", "thank")
_ONE_AT_A_TIME = ("take", "look")
_SPOKEN = ("ask", "talk")


class Doing:
    def __init__(self, place: Place, save: Callable[[], None]) -> None:
        self.place, self._save = place, save
        self._heard: set[str] = set()  # the lines of talk that have been said
        self._hints: Counter[str] = Counter()
        self._it = ""  # the last thing that was named
        self.cast = {p.bot.id: p for p in (*place.session.cast(), *place.people) if p.bot}
        self._nouns = lru_cache(maxsize=1)(self._nouns_in)

    def read(self, text: str) -> Attempt:
        attempt = self._nouns(self.place.session.language).read(text)
        names_a_thing = any(noun not in self.cast for noun in attempt.nouns)
        if attempt.pointing == "it" and attempt.verb and self._it and not names_a_thing:
            return attempt._replace(nouns=(self._it, *attempt.nouns))
        return attempt

    def reads_whole(self, attempt: Attempt) -> bool:
        """Return whether each word is known, or the files have an answer to nearly all of them."""
        if not attempt.strange and attempt.verb != "go":
            return bool(attempt.verb or attempt.nouns)
        if attempt.verb == "look" and len(attempt.strange) == 1 and self._mention(attempt):
            return True
        names = bool(self.scenery(attempt))
        return len(attempt.strange) <= (2 if names else 1) and self.has_answer(attempt)

    def each_thing(self, attempt: Attempt) -> list[Attempt]:
        """Split "take all", or "take the butter and the bell", into one attempt for each thing."""
        if attempt.verb not in _ONE_AT_A_TIME:
            return [attempt]
        singly = [attempt._replace(nouns=(noun,)) for noun in attempt.nouns]
        if attempt.pointing == "all" and not attempt.nouns:
            singly = [attempt._replace(nouns=(noun,)) for noun in self.things]
            singly = [each for each in singly if attempt.verb == "look" or self.deed_for(each)]
        elif any(noun in self.cast for noun in attempt.nouns):
            return [attempt]
        return singly or [attempt]

    @property
    def things(self) -> dict[str, Lines]:
        """What can be seen here now, by the name that is read out."""
        facts, things = self.place.facts, self.place.words.things.items()
        return {name_of(key): lines for key, lines in things if true_lines(lines, facts)}

    @property
    def bag(self) -> dict[str, str]:
        """The ids of what is carried, by the name that is read out."""
        return {name_of(item.called): id for id, item in self.place.carried.items()}

    def scenery(self, attempt: Attempt) -> set[str]:
        """Return its nouns, but for those that the program has words for too, such as "me"."""
        usual = lexicon(self.place.session.language, "things")
        return {n for n in attempt.nouns if not usual.whole(tokens(n), ("me", "hand", "table"))}

    def drawing(self, noun: str) -> str:
        """Return a thing's picture, which goes by its name in the file's first language."""
        first, own = self.place.chapter.wording.things, self.place.words.things
        pairs = zip(own, first, strict=True) if len(own) == len(first) else ()
        names = {name_of(key): slug(name_of(english)) for key, english in pairs}
        items = {name_of(item.called): id for id, item in self.place.items.items()}
        return f"thing-{(names | items).get(noun, '')}"

    def open_deeds(self) -> dict[str, list[Attempt]]:
        """Return the deeds that the player could do now, with their phrases."""
        place = self.place
        possible = place.hills.possible(place.chapter, place.journey.facts)
        return {name: phrases for name in possible if (phrases := self._phrases(name))}

    def deed_for(self, attempt: Attempt) -> str | None:
        deeds = self.open_deeds().items()
        return next((name for name, phrases in deeds if does(attempt, phrases, self.bag)), None)

    def do(self, name: str) -> Paragraphs:
        place, deed = self.place, self.place.chapter.deeds[name]
        told = place.said(place.words.deeds[name].says)
        place.journey.remember(deed.fact, *deed.gain, without=deed.lose)
        self._save()
        if told or deed.when:
            for id in deed.gain:
                if item := place.items.get(id):
                    gained = Msg("adventure.gained", thing=name_of(item.called))
                    told.append([gained.with_sight(f"thing-{id}").with_cue("sheep")])
        return told + self.happen()

    def happen(self) -> Paragraphs:
        """Do the deeds that wait for nobody."""
        place = self.place
        due = place.hills.possible(place.chapter, place.journey.facts)
        return next((self.do(name) for name in due if not place.words.deeds[name].do), [])

    def has_answer(self, attempt: Attempt) -> bool:
        """Return whether the files say anything to just this."""
        return bool(self.deed_for(attempt) or self._try(attempt))

    def answer(self, attempt: Attempt) -> Paragraphs:
        self._it = next((noun for noun in attempt.nouns if noun not in self.cast), self._it)
        if not attempt.denied and (deed := self.deed_for(attempt)):
            return self.do(deed)
        if attempt.verb == "stuck":
            return self.hint()
        if attempt.denied and (attempt.verb or not attempt.strange):
            return [[Msg("adventure.as-you-like")]]
        if any(n in self.cast for n in attempt.nouns) and {*attempt.nouns} & {*self.bag}:
            attempt = attempt._replace(verb="give") if attempt.verb in ("", "take") else attempt
        if attempt.verb == "make" and attempt.nouns and not self._try(attempt):
            attempt = attempt._replace(verb="use")  # "Make the wheel go round."
        if attempt.verb == "give" and not ({*attempt.nouns} & {*self.cast} or self._try(attempt)):
            attempt = self._addressed(attempt, or_anyone=False)
        chatty = attempt.strange or attempt.asks or len(attempt.nouns) > 1
        if not attempt.verb and chatty and not self._try(attempt):
            return self._chat(attempt)
        if attempt.verb == "talk" and attempt.topic:
            attempt = attempt._replace(verb="ask")  # "Tell her about Gran."
        if attempt.verb == "ask" and attempt.topic == 0:
            attempt = self._addressed(attempt)
        needed = attempt.nouns[:1] if attempt.verb in _SPOKEN else attempt.nouns
        missing = next((noun for noun in needed if not self.is_here(noun)), None)
        if missing and attempt.verb not in _FEELINGS:
            if (who := self.cast.get(missing)) and attempt.verb == "look":
                return [[Msg("adventure.absent", who=who), plain(Quote(who, "description"))]]
            return [[Msg("adventure.absent", who=who) if who else Msg("adventure.not-here")]]
        if told := self._try(attempt):
            return told
        if attempt.verb in ("", "look"):
            return self.look(attempt)
        done = (n for n, d in self.place.chapter.deeds.items() if d.fact in self.place.facts)
        if any(does(attempt, self._phrases(name), ()) for name in done):
            return [[Msg("adventure.done-already")]]
        return self._spoken(attempt) if attempt.verb in _SPOKEN else self._usual(attempt)

    def look(self, attempt: Attempt) -> Paragraphs:
        """Describe a thing or a character. Of any other word of the text, repeat its line."""
        place = self.place
        if attempt.nouns and (who := self.cast.get(attempt.nouns[0])):
            return self._chat(attempt) if attempt.strange else [[plain(Quote(who, "description"))]]
        if attempt.nouns:
            if told := place.said(self._visible().get(attempt.nouns[0], ())):
                told[0][0].with_sight(self.drawing(attempt.nouns[0]))
            return told
        if not attempt.strange:
            return self.around()
        if len(attempt.strange) > 2 or attempt.asks:
            return self._chat(attempt)
        return place.said(self._mention(attempt)) or [[Msg("adventure.not-here")]]

    def _mention(self, attempt: Attempt, speaker: str | None = None) -> Lines:
        """Return the first line here, or of that speaker's, with a word that we do not know."""
        words, facts = self.place.words, self.place.facts
        passages = *words.passages.values(), *words.things.values(), *words.tries.values()
        lines = [s for p in passages for s in true_lines(p, facts) if speaker in (None, s.speaker)]
        return [s for word in attempt.strange[::-1] for s in lines if _mentions(s.text, word)][:1]

    def around(self) -> Paragraphs:
        place, things = self.place, [*self.things]
        listed = [[Msg("adventure.things", options=things)]] if things else []
        return (place.passage("again") or place.passage("arrive")[:1]) + listed

    def talk(self, who: Persona | None) -> Paragraphs:
        """Return what someone, or everyone, has to say. What is new comes first."""
        place, id = self.place, who.bot.id if who and who.bot else None
        lines = true_lines(place.words.passages.get("talk", ()), place.facts)
        lines = [speech for speech in lines if not who or speech.speaker == id]
        fresh = [speech for speech in lines if speech.text not in self._heard]
        if who and not fresh:
            return [[answer_of(place.session, who, place.personas[0], None)]]
        told = (fresh or lines)[:4]
        self._heard |= {speech.text for speech in told}
        return place.said(told) or [[Msg("adventure.try-talk")]]

    def hint(self) -> Paragraphs:
        """Return the next hint for the first puzzle here that is not solved."""
        place = self.place
        for name, deed in place.chapter.deeds.items():
            hints = true_lines(place.words.deeds[name].hints, place.facts)
            if hints and deed.fact not in place.facts:
                self._hints[name] += 1
                return place.said(hints[: self._hints[name]][-1:])
        return place.passage("tip") or [[Msg("adventure.no-hint")]]

    def _nouns_in(self, language: str) -> Nouns:
        everywhere = (key for key, _ in self._everywhere("things"))
        items = (item.called for item in self.place.items.values())
        return Nouns(
            [*self.place.words.things, *items, *everywhere], [*self.cast.values()], language
        )

    def _everywhere(self, kind: str) -> list[tuple[Spellings, Lines]]:
        all_words = map(self.place.words_of, self.place.hills.places.values())
        parts = (w.things_everywhere if kind == "things" else w.tries_everywhere for w in all_words)
        return [entry for part in parts for entry in part.items()]

    def _visible(self) -> dict[str, Lines]:
        carried = {name_of(item.called): item.look for item in self.place.carried.values()}
        return (
            {name_of(k): lines for k, lines in self._everywhere("things")} | carried | self.things
        )

    def is_here(self, noun: str) -> bool:
        return noun in self._visible() or self.cast.get(noun) in self.place.people

    def _phrases(self, deed: str) -> list[Attempt]:
        nouns = self._nouns(self.place.session.language)
        return [*map(nouns.phrase, self.place.words.deeds[deed].do)]

    def _try(self, attempt: Attempt) -> Paragraphs:
        place, nouns, facts = self.place, self._nouns(self.place.session.language), self.place.facts
        tries: dict[Attempt, Lines] = {}
        for phrases, lines in (*place.words.tries.items(), *self._everywhere("tries")):
            if true_lines(lines, facts):
                for phrase in phrases:
                    tries.setdefault(nouns.phrase(phrase), lines)
        return place.said(best_try(attempt, tries) or ())

    def _addressed(self, attempt: Attempt, *, or_anyone: bool = True) -> Attempt:
        """Put "ask about the gate" or "give him the cake" to someone here who has an answer."""
        ids = [
            who.bot.id for who in self.place.people if who.bot and who.bot.id not in attempt.nouns
        ]
        asked = [attempt._replace(nouns=(id, *attempt.nouns), topic=1) for id in ids]
        otherwise = asked[0] if asked and or_anyone else attempt
        return next((each for each in asked if self._try(each)), otherwise)

    def _chat(self, attempt: Attempt) -> Paragraphs:
        """Answer a remark or a question by what it mentions: whatever the files have to say."""
        nouns = [
            noun for noun in attempt.nouns if noun in self.scenery(attempt) and self.is_here(noun)
        ]
        about = attempt._replace(verb="ask", nouns=(*nouns,), topic=0)
        things = [noun for noun in nouns if noun not in self.cast]
        ways = [about, self._addressed(about), about._replace(verb="talk")] if things else []
        if told := next(filter(None, map(self._try, ways)), None):
            return told
        if things:
            return self.look(Attempt(nouns=(things[0],)))
        who = next((self.cast[noun] for noun in nouns), None) or self._you(attempt)
        if attempt.asks:
            key = "adventure.try-wonder-person" if who else "adventure.try-wonder"
        else:
            key = "adventure.try-chat-person" if who else "adventure.try-chat"
        return [[Msg(key, who=who)]]

    def _you(self, attempt: Attempt) -> Persona | None:
        """Return whom "you" means, when nobody is named."""
        return next(iter(self.place.people), None) if attempt.to_someone else None

    def _spoken(self, attempt: Attempt) -> Paragraphs:
        place, (first, *topics) = self.place, attempt.nouns or ("",)
        if not (who := self.cast.get(first)):
            if not (first or attempt.strange):
                return self.talk(None)
            return [[Msg("adventure.try-talk" if first else "adventure.try-chat")]]
        me, about = place.personas[0], lexicon(place.session.language, "things")
        if topics and (subject := self.cast.get(topics[0])):
            return [[answer_of(place.session, who, me, subject)]]
        if topics and about.whole(tokens(topics[0]), ["me"]):
            return [[answer_of(place.session, who, me, me)]]
        words = (*(w for topic in topics for w in tokens(topic)), *attempt.strange)
        if told := place.said(self._mention(attempt._replace(strange=words), first)):
            return told
        if topics and self.is_here(topics[0]):
            return [
                [Msg("adventure.look-together", who=who)],
                *self.look(Attempt(nouns=(*topics,))),
            ]
        unknown = [[Msg("adventure.knows-nothing", who=who)]] if attempt.topic else []
        return unknown + self.talk(who)

    def _usual(self, attempt: Attempt) -> Paragraphs:
        """Answer from the catalogue, by the verb and by what kind of thing it is done to."""
        verb, nouns = attempt.verb, attempt.nouns
        who = next((self.cast[noun] for noun in nouns if noun in self.cast), None)
        who = who or (None if nouns else self._you(attempt))
        held, others = any(n in self.bag for n in nouns), any(n not in self.cast for n in nouns)
        if verb == "search" and (nouns or not attempt.strange):
            return [*self.look(attempt), [Msg("adventure.nothing-hidden")]]
        if verb == "go" and (nouns or len(attempt.strange) > 1):
            return self._try(attempt._replace(verb="climb")) or self._chat(attempt)
        if verb == "go":
            return [[Msg("adventure.try-go")], self.place.map()]
        if verb in _NEED_A_THING and attempt.strange and not (nouns or self._mention(attempt)):
            is_a_remark = len(attempt.strange) > 2
            return self._chat(attempt) if is_a_remark else [[Msg("adventure.not-here")]]
        fits = {
            "gift": who and held,
            "unowned": who and not held and (others or attempt.strange),
            "person": who,
            "held": held,
        }
        kinds = [kind for kind in fits if fits[kind]]
        keys = [*(f"try-{verb}-{kind}" for kind in kinds), f"try-{verb}", "try-use"]
        key = next(key for key in keys if key in page(ENGLISH, "adventure"))
        return [[Msg(f"adventure.{key}", who=who)]]


def _mentions(text: str, word: str) -> bool:
    stem = word[: max(_SHORTEST_STEM, len(word) - _LONGEST_ENDING)]
    return any(t.startswith(stem) and len(t) <= len(word) + _LONGEST_ENDING for t in tokens(text))
