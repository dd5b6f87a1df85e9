"""A language is data, and these tests hold each one to the English."""

import re

import pytest
from babel import Locale

from engine import Card, HouseRules
from engine.rules import DEFAULT_RULES
from narrator.activities.rules import explain, rule_for, topics
from narrator.app.commands import COMMANDS
from narrator.language.catalogue import (
    counted,
    grammar,
    page,
    plural_form,
    sentence_pages,
    variants,
)
from narrator.language.lexicon import lexicon, tokens
from narrator.language.message import Msg
from narrator.language.persona import Persona
from narrator.language.phrasing import Phrasing
from personalities.profile import OCCASIONS, PLACEHOLDER, about
from personalities.roster import bot_files, load_bot
from tests.support.device import scripted
from tests.support.games import LANGUAGES

PAGES = sentence_pages()
KEYS = [f"{name}.{key}" for name in PAGES for key in page("en", name) if key != "starter"]
DETAILS = ("full", "brief", "braille", "touch", "app")
CAST = [Persona(bot.name, bot) for bot in map(load_bot, bot_files())]
GENTLE = ("gentle-lamb", "kindly-owl", "cautious-dog-hoarder", "old-shepherd")
SEATS = ("who", "other", "left", "right", "speaker")
CARDS = ("card", "keep", "to_left", "to_right", "from_left", "from_right")
LISTS = (
    "seats",
    "bots",
    "winners",
    "across",
    "names",
    "options",
    "known",
    "states",
    "rows",
    "things",
)

pytestmark = pytest.mark.parametrize("language", LANGUAGES)


def placeholders(template):
    return {field.partition(":")[0] for field in PLACEHOLDER.findall(template)}


def sample(key, seat):
    def value(name):
        if name in SEATS:
            return seat
        if name in CARDS:
            return Card.SHEEP3
        if name == "word":
            return "wofl"
        if name in LISTS:
            return [seat, seat]
        return [Card.WOLF, Card.SHEEP2, Card.SHEEP3] if name == "cards" else 22

    names = set().union(*(placeholders(t) for d in DETAILS for t in variants("en", key, d)))
    return Msg(key, **{name: value(name) for name in names})


def every_wording(language, key, detail, seat):
    phrasing = Phrasing(language, detail)
    return [phrasing.sentences(sample(key, seat)) for _ in variants(language, key, detail)]


def test_every_page_has_every_key(language):
    for name in PAGES:
        assert page(language, name).keys() == page("en", name).keys(), name
    for section, meanings in page("en", "words").items():
        assert page(language, "words")[section].fields().keys() == meanings.fields().keys(), section


def test_every_variant_has_the_placeholders_of_the_english(language):
    for key in KEYS:
        english = {d: [placeholders(t) for t in variants("en", key, d)] for d in DETAILS}
        allowed = set().union(*english["full"], *english["brief"], *english["app"])
        for detail in DETAILS:
            for template in variants(language, key, detail):
                assert set.intersection(*english[detail]) <= placeholders(template) <= allowed, key


def test_every_message_can_be_said_of_a_typed_name_and_of_each_character(language):
    for key in KEYS:
        for detail in DETAILS:
            silent = variants("en", key, detail) == [""]
            for seat in (
                [Persona("Zoë"), *CAST] if "{" in "".join(variants(language, key)) else CAST[:1]
            ):
                for sentences in every_wording(language, key, detail, seat):
                    assert bool(sentences) != silent, (key, detail, seat.name)


def test_plurals_agree_with_babel(language):
    for number in range(121):
        assert plural_form(language, number) == Locale(language).plural_form(number), number
        for noun in grammar(language).nouns:
            assert counted(language, number, noun)


def test_the_facts_of_a_game_fit_a_braille_line_without_wrapping(language):
    for key in (key for key in KEYS if key.startswith("story.")):
        for sentences in every_wording(language, key, "braille", Persona("Anna")):
            assert all(len(sentence.text) <= 40 for sentence in sentences), (key, sentences)


def test_no_sentence_of_a_lesson_or_a_game_is_over_twenty_words(language):
    for key in (key for key in KEYS if key.split(".")[0] in ("lessons", "story", "colour")):
        for sentences in every_wording(language, key, "full", Persona("Anna")):
            assert all(len(sentence.text.split()) <= 20 for sentence in sentences), key


def test_each_spelling_finds_its_own_command_and_none_is_a_card(language):
    commands, moves = lexicon(language, "commands"), lexicon(language, "moves")
    assert commands.labels.keys() == COMMANDS.keys()
    for code in {language, "en"}:
        for name, spellings in page(code, "words")["commands"].plain().items():
            for words in (tokens(spelling) for spelling in spellings.split(",")):
                assert commands.whole(words) == name, words
                assert not moves.whole(words, [*Card, "sheep"]), words


def test_each_title_finds_its_topic(language):
    for name in topics():
        title = page(language, "rules")[f"{name}-title"].text()
        told, _ = rule_for(scripted(language=language), title)
        assert explain(name, DEFAULT_RULES)[0].key in [message.key for message in told]


def test_no_answer_about_the_rules_is_over_ninety_words(language):
    for name in topics():
        for rules in DEFAULT_RULES, HouseRules((0, 21, 1), "chosen", "may"):
            text = " ".join(map(Phrasing(language).text, explain(name, rules)))
            assert 0 < len(text.split()) <= 90, name


def test_the_cast_speaks_the_language(language):
    for seat in CAST:
        wording = seat.bot.wording if language == "en" else seat.bot.translations[language]
        assert wording.description
        lacking = [occasion for occasion in OCCASIONS if not wording.says.get(occasion)]
        assert lacking == ["league-gloats"] * (seat.bot.id in GENTLE)
        assert all(wording.says[about(id)] for id in bot_files() if id != seat.bot.id)
        assert language == "en" or (wording.gender and wording.forms)


def test_no_sentence_is_left_in_another_language(language):
    def texts(code):
        found = (t for key in KEYS for d in DETAILS for t in variants(code, key, d))
        return {t for t in found if re.search(r"[^\W\d]{3}", PLACEHOLDER.sub("", t))}

    for other in {*LANGUAGES} - {language}:
        assert not texts(language) & texts(other)
        if letters := grammar(other).letters:
            assert not [t for t in texts(language) if re.search(f"[{letters}]", t.lower())]


def test_each_command_has_its_help(language):
    for command in COMMANDS.values():
        assert command.help is None or variants(language, f"help.{command.help}")


ABOUT_KEYS = (
    r"Enter|[Aa]rrows?\b|Escape|keyboard|F\d|Энтер|Эскейп|[Сс]трелк[^е]|лавиатур|ultiņ|astatūr"
)
ONLY_IN_A_TERMINAL = (
    *("cli.", "readme.", "voice.", "guests.ask-", "setup.mode-", "settings.arrows-"),
    *("guests.new-name", "guests.which", "guests.again", "guests.there-again", "guests.other-port"),
    *("help.keys", "help.arrow", "help.reader-arrows", "help.asking-keys", "help.voice-keys"),
    *("help.plain-keys", "help.letters", "prompt.more", "prompt.use-arrows", "prompt.close"),
    "setup.which-dial",
)


def test_a_device_with_no_keys_hears_of_none(language):
    for key in (key for key in KEYS if not key.startswith(ONLY_IN_A_TERMINAL)):
        for detail in "touch", "touch-brief":
            assert not re.search(ABOUT_KEYS, "".join(variants(language, key, detail))), key
