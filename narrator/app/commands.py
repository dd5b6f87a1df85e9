"""Every command of the prompt, by its page of the help. None of them costs a turn.

A command's name is also its key in words.yaml, which gives its spellings and Tab completion.
"""

from collections.abc import Callable

from narrator.app import dialogue_commands as talk
from narrator.app import game_commands as game
from narrator.app import setting_commands as adjust
from narrator.app.dialogue_commands import go_to, steer
from narrator.app.game_commands import about, address, advise, fixed, of_progress
from narrator.app.setting_commands import dial, switch
from narrator.app.welcome import hand_over
from narrator.dialogue.dialogue import Reply
from narrator.dialogue.scene import PASTIMES, Scene
from narrator.dialogue.session import ANYONE, HOST, Command, Handler, Session, Then
from narrator.language.lexicon import lexicon, tokens
from narrator.language.message import Msg
from narrator.storage.settings import MODES
from narrator.telling import private_answers, public_answers

_STYLES = ("bigger", "smaller", "contrast-on", "contrast-off", "stills-on", "stills-off")
_TROUBLES = ("upset", "unwilling", "give-back", "dropped", "two-players")
_OF_A_PLACE = ("journal", "goal", "tip", "map")
# After one of these, a listener could not hear that it was a wrong guess.
_SILENCING = ("voice-off", "mode-reader", "mode-braille")
_OF_THE_CARDS = (
    *(*private_answers.TOPICS, "hand", "remember", "count-sheep"),
    *("chances", "same-deals", "undo", "why", "why-not", "what-if"),
)
_OWN_CARDS = ("passed", "kept", "given", "holds", "dealt", "last-move")


def _help(session: Session, words: str) -> Reply:
    found = lexicon(session.language, "answers").scan(tokens(words), PAGES)
    if page := next((word.meaning for word in found if word.meaning), None):
        if page == "keys":
            return session.commands["keys"].run(session, words)
        usable = session.commands
        entries = dict.fromkeys(
            command.help
            for name, command in PAGES[page].items()
            if not command.only_on or usable[name].help
        )
        return [[Msg(f"help.{entry}") for entry in entries if entry]]
    if not (question := session.question):
        return [[Msg("help.always")]]
    options = [session.label(label) for label, _ in question.choices]
    return [[Msg(question.help.key, options=options, **question.help.values)], [Msg("help.always")]]


def _keys(session: Session, _: str) -> Reply:
    settings = session.settings
    arrows = "reader-arrows" if settings.has_reader else "arrow-keys"
    entries = [arrows, "asking-keys", "keys", *(["voice-keys"] if settings.voice else [])]
    entries = [*(entries if settings.arrows else ["plain-keys"]), "letters", "arrows"]
    return [[Msg(f"help.{entry}") for entry in entries]]


def _setting(run: Handler, help: str, only_on: str = "", *, words: bool = False) -> Command:
    return Command(run, ANYONE, help, takes_words=words, then=Then.GO_ON, only_on=only_on)


def _switches(name: str, only_on: str = "") -> dict[str, Command]:
    return {
        f"{name}-on": _setting(switch(name, True), name, only_on),
        f"{name}-off": _setting(switch(name, False), name, only_on),
    }


PAGES = {
    "questions": {
        "hand": Command(lambda session, _: [session.scene.hand()], ANYONE, "hand", private=True),
        "scores": Command(lambda session, _: [session.scene.scores()], ANYONE, "scores"),
        "turn": Command(game.turn, ANYONE, "turn"),
        "look": Command(game.look, ANYONE, "look", takes_words=True),
        "remember": Command(game.remember, ANYONE, "remember", private=True),
        "count-sheep": Command(
            lambda session, _: [session.scene.count_sheep()], ANYONE, "count-sheep"
        ),
        "repeat": Command(talk.repeat, ANYONE, "repeat", then=Then.REST),
        # After a command, the loop gives that one again.
        "again": Command(talk.repeat, ANYONE, "again", then=Then.REST),
        "history": Command(talk.history, ANYONE, "history", takes_words=True, then=Then.REST),
        "hint": Command(advise("hint"), ANYONE, "hint", takes_words=True, private=True),
        "auto": Command(lambda session, _: [], ANYONE, "auto", costs=True),
        "why": Command(game.why, ANYONE, "why", takes_words=True),
        **{
            t: Command(advise(t), ANYONE, "what-if", private=True)
            for t in ("why-not", "what-if", "chances")
        },
        "progress": Command(of_progress("report"), HOST, "progress"),
        "forget-me": Command(of_progress("forget"), HOST, "forget-me"),
        **{t: Command(game.elsewhere, ANYONE, "journal") for t in _OF_A_PLACE},
        "inventory": Command(lambda s, _: [s.scene.hand()], ANYONE, "journal", private=True),
        "story": Command(game.elsewhere, ANYONE),
        "standings": Command(game.of_the_league("standings"), ANYONE, "standings"),
        "seasons": Command(game.of_the_league("seasons"), HOST, "standings"),
        "wins": Command(game.wins, HOST, "wins", takes_words=True),
        "rules": Command(game.rules, ANYONE, "rules", takes_words=True, verbatim=True),
        **{
            topic: Command(about(topic), ANYONE, "table")
            for topic in (*public_answers.ANSWERS, "raid")
        },
        **{
            t: Command(about(t), ANYONE, "table", takes_words=t == "kept", private=t in _OWN_CARDS)
            for t in private_answers.ANSWERS
        },
        "tell-more": Command(game.tell_more, ANYONE),
        "said": Command(game.said, ANYONE),
        "who-am-i": Command(lambda s, _: [[Msg("answers.you-are", name=s.player.name)]], HOST),
        **{name: Command(game.trouble(name), ANYONE, "troubles") for name in _TROUBLES},
        "challenge": Command(talk.challenge, HOST, "challenge", leaves=True),
        "define": Command(talk.define, ANYONE, "words", takes_words=True, verbatim=True),
        "spell": Command(talk.spell, ANYONE, "words", takes_words=True, verbatim=True),
        "wait": Command(fixed("wait"), ANYONE, "wait", then=Then.REST),
        "undo": Command(talk.undo, ANYONE, "undo", costs=True),
        "skip": Command(steer("skip"), ANYONE, "skip"),
        "box": Command(talk.box, HOST, "box"),
        "restart": Command(steer("restart", activity="play"), HOST, "restart", leaves=True),
        "new-game": Command(steer("new-game", activity="play"), HOST, "restart", leaves=True),
        "restore": Command(talk.restore, HOST, "restart", leaves=True),
        "opponents": Command(talk.change_table(), HOST, "opponents"),
        "add-player": Command(talk.change_table("add"), HOST, "opponents"),
        "remove-player": Command(talk.change_table("remove"), HOST, "opponents"),
        "open-hands": Command(talk.change_table("open"), HOST, "opponents"),
        "secret-hands": Command(talk.change_table("secret"), HOST, "opponents"),
        **{c: Command(steer(c), HOST, "opponents", leaves=True) for c in ("harder", "easier")},
        **{c: Command(steer(c, f"{c}-later", c), ANYONE) for c in ("review", "replay")},
        "same-deals": Command(talk.same_deals, ANYONE),
        "transcript": Command(talk.transcript, ANYONE, "transcript"),
        "menu": Command(lambda session, _: go_to(session, ""), HOST, "menu"),
        "switch-to": Command(go_to, HOST, "menu", leaves=True),
        "change-player": Command(hand_over, HOST, leaves=True),
        "quit": Command(talk.leave, ANYONE, "quit", costs=True),
        "stop": Command(steer("stop", "stop"), ANYONE),
        "pick": Command(steer("pick", activity="learn"), HOST, leaves=True),
        **{name: Command(steer(name), ANYONE) for name in ("just-score", "guide", "theme")},
        "save": Command(talk.save, ANYONE),
        "cheer": Command(fixed("cheer"), ANYONE),
        "more": Command(talk.more, ANYONE, then=Then.REST),
    },
    "keys": {
        "help": Command(_help, ANYONE, takes_words=True),
        "keys": Command(_keys, ANYONE, only_on="terminal"),
        **_switches("arrows", "terminal"),
    },
    "voice": {
        "faster": _setting(dial("rate", 1), "speed"),
        "slower": _setting(dial("rate", -1), "speed"),
        "speed": _setting(dial("rate"), "speed", words=True),
        "hush": Command(fixed("hush"), ANYONE, then=Then.REST),
        "louder": _setting(dial("volume", 1), "volume"),
        "quieter": _setting(dial("volume", -1), "volume"),
        "higher": _setting(dial("pitch", 1), "pitch"),
        "lower": _setting(dial("pitch", -1), "pitch"),
        "pitch": _setting(dial("pitch"), "pitch", words=True),
        "lead-in": _setting(dial("lead_in"), "lead-in", "terminal", words=True),
        "lead-in-longer": _setting(dial("lead_in", 1), "lead-in", "terminal"),
        "lead-in-shorter": _setting(dial("lead_in", -1), "lead-in", "terminal"),
        "pronounce": Command(
            adjust.pronounce, ANYONE, "pronounce", takes_words=True, verbatim=True
        ),
        **_switches("voice"),
        "voices": Command(adjust.voices, ANYONE, "voices", takes_words=True, verbatim=True),
        **_switches("characters"),
        **_switches("chatter"),
        **_switches("counting"),
        **_switches("echo", "terminal"),
        **_switches("sounds"),
        "learn-sounds": Command(talk.sounds, ANYONE, "learn-sounds"),
        "sounds-louder": _setting(dial("sound_volume", 1), "sound-volume"),
        "sounds-quieter": _setting(dial("sound_volume", -1), "sound-volume"),
    },
    "display": {
        **_switches("brief"),
        **{f"mode-{mode}": _setting(adjust.mode(mode), "mode") for mode in MODES},
        "wider": _setting(dial("width", 1), "width", "terminal"),
        "narrower": _setting(dial("width", -1), "width", "terminal"),
        "width": _setting(dial("width"), "width", "terminal", words=True),
        **_switches("pictures", "terminal"),
        **_switches("pace", "terminal"),
        **{change: _setting(adjust.restyle(change), "look-of-page", "page") for change in _STYLES},
        "language": _setting(adjust.language, "language", words=True),
        "settings": Command(adjust.summary, ANYONE, "settings"),
    },
    "guests": {  # A room puts its own handlers in their place.
        **{name: Command(fixed("no-guests"), ANYONE, name) for name in ("waiting", "say")},
        "stand-in": Command(fixed("no-guests"), HOST, "stand-in"),
        **{name: Command(fixed("no-guests"), HOST, "guest") for name in ("reseat", "rename")},
        "remove": Command(talk.change_table("remove"), HOST, "guest"),
        **{
            name: Command(fixed("no-guests"), HOST, "address")
            for name in ("address", "spell-code", "spell-address", "qr", "new-code")
        },
    },
    "fun": {
        "talk": Command(address("talk"), ANYONE, "talk", takes_words=True),
        "pet": Command(address("pet"), ANYONE, "pastimes", takes_words=True),
        **{name: Command(fixed(name), ANYONE, "pastimes") for name in PASTIMES},
    },
}
# Where a command makes sense. Elsewhere it is never guessed, though it still answers to its name.
_FITS: dict[tuple[str, ...], Callable[[Scene], object]] = {
    _OF_THE_CARDS: lambda scene: scene.has_cards,
    ("scores", "hint", "talk", "pet", "said"): lambda scene: scene.personas or scene.drawing,
    ("pick",): lambda scene: "pick" in scene.detours or scene.asks_before_leaving,
    ("raid",): lambda scene: scene.has_real_cards,
    ("opponents", "add-player"): lambda scene: not (scene.has_guests or scene.story),
    ("remove-player", "open-hands", "secret-hands"): lambda scene: "harder" in scene.detours,
    (*PAGES["guests"], *_OF_A_PLACE, "story", "inventory"): lambda _: False,  # until replaced
    **{
        (name,): lambda scene, name=name: name in scene.detours
        for name in ("same-deals", "harder", "easier", "skip", "theme", "guide", "just-score")
    },
}
COMMANDS = {name: command for page in PAGES.values() for name, command in page.items()}
COMMANDS |= {name: COMMANDS[name]._replace(costs=True) for name in _SILENCING}
COMMANDS |= {
    name: COMMANDS[name]._replace(fits=fits) for names, fits in _FITS.items() for name in names
}
