"""A player as the narrator names them."""

from typing import NamedTuple

from narrator.language.catalogue import ENGLISH, is_unfinished, written_in
from personalities.profile import EVERYDAY, Profile, Wording


class Persona(NamedTuple):
    name: str
    bot: Profile | None = None
    copy: int = 0  # tells apart the bots that would share a name
    person: bool = False
    id: str | None = None  # a person's, once they have sat down

    def wording(self, language: str) -> Wording | None:
        return self.bot and self.bot.translations.get(language, self.bot.wording)

    def words_in(self, language: str) -> Wording | None:
        """Return a bot's words in that language. With none, it plays without talking."""
        if not (bot := self.bot) or language in bot.translations:
            return self.wording(language)
        says = bot.wording.says  # The rarer lines may well be inherited, in the base's language.
        lines = [line for occasion in EVERYDAY for line in says.get(occasion, ())]
        lines = lines or [line for lines in says.values() for line in lines]
        own = bot.language or written_in(" ".join([bot.wording.description, *lines]))
        return bot.wording if own == language else None

    def speaks(self, language: str) -> str:
        """Return the language of its lines. In an unfinished one, English fills the gaps."""
        return ENGLISH if not self.words_in(language) and is_unfinished(language) else language

    def lines(self, language: str, occasion: str) -> tuple[str, ...]:
        wording = self.words_in(self.speaks(language))
        return wording.says.get(occasion, ()) if wording else ()

    def called(self, language: str, case: str = "") -> str | None:
        """Return the name in that grammatical case, or None if it has no such form."""
        if not (wording := self.wording(language)):
            return None if case else self.name
        name = wording.forms.get(case) if case else wording.name
        return f"{name} {self.copy}" if name and self.copy else name

    def shown(self, language: str) -> str:
        return self.called(language) or self.name
