"""Every message key that the code can build is in the catalogue.

A key is written whole, or else its pattern is here with every piece that can go into it.
"""

import ast
import re
from itertools import product
from pathlib import Path

from engine.rules import DOG_TAKES, WOLVES_ATTACK
from narrator.activities.adventure.goals import KINDS as GOALS
from narrator.activities.lessons.plan import AskQuiz, Explain, TryMove, lesson_files, load_plan
from narrator.activities.progress.rating import LEVELS, THEMES
from narrator.activities.rules import explain, topics
from narrator.app.activity_table import SUBCOMMANDS
from narrator.app.commands import COMMANDS
from narrator.devices.remote.messages import PARTINGS, REFUSALS
from narrator.dialogue.scene import PASTIMES
from narrator.language.catalogue import page, sentence_pages
from narrator.language.lexicon import lexicon
from narrator.speech.cues import CUES
from narrator.storage.settings import DIALS, MODES, SWITCHES
from narrator.understanding.passes import ROLES
from personalities.habits import ATTACK_WORDS, GIVE_WORDS
from personalities.profile import DIFFICULTIES, PACES, SKILLS
from personalities.profile import KINDS as OCCASIONS
from tests.support.games import ALL_RULES

ROOT = Path(__file__).parents[3]
KEYS = {f"{name}.{key}" for name in sentence_pages() for key in page("en", name)}
_A_KEY = re.compile(rf"({'|'.join(sentence_pages())})\.(?!(json|yaml|txt|db|py)$)[a-z0-9{{}}-]+")


def each(*pieces):
    """Return every way to join them with dashes. A piece is a list, or words with spaces."""
    lists = (piece.split() if isinstance(piece, str) else piece for piece in pieces)
    return ["-".join(filter(None, parts)) for parts in product(*lists)]


def of_the_lessons():
    for name, rules in product(lesson_files(), ALL_RULES):
        for step in load_plan(name, rules).steps:
            entries = [step.entry] if isinstance(step, Explain | AskQuiz) else []
            entries += [step.wrong] if isinstance(step, TryMove | AskQuiz) and step.wrong else []
            for entry in entries:
                yield entry.replace("DOG", rules.dog_takes).replace("WOLF", rules.wolves_attack)
    yield from ("resting", "sheep-not-cards", "no-hiding", "not-you-again")


RULES_OF_A_RAID = [*each("wolf", WOLVES_ATTACK), *each("dog", DOG_TAKES)]
STAKES = [*each("hold chase", "up cup"), "escape"]
GISTS = "card sides attack rest"
LOOKED_UP = ()  # The code takes these keys from the catalogue itself, or asks it first.
AIMS = "most-cards fewest-cards leader left"
REASONS = [
    *each("not at mind", "dog", "passed took maybe"),
    *each("hunts", AIMS, "armed unarmed"),
    *each("gift", "sheep dog wolf early late"),
    *each("wolf-over", "one sheep dog"),
    *each("dog-over", "one sheep wolf"),
    *each("sheep-over", "wolf dog"),
    *each(
        """known known-only known-maybe not-known not-empty empty leader nearer keeps-dog keeps-wolf
        not-armed behind-raid behind-risk ahead-rest free-raid unguarded thin nothing-to-lose
        at-risk pack take-sheep take-dog ahead-dog ahead-sheep behind-wolf last-wolf more-sheep
        dog-from-leader"""
    ),
]
# By file and pattern: the pieces. With several, each gap has a list of its own.
PIECES = {
    ("advice", "coach.as-good-{}"): GISTS,
    ("advice", "coach.instead-{}"): GISTS,
    ("advice", "coach.why-{}"): [
        *each("kept took rested attacked attacked-you behind keep level forced"),
        *ATTACK_WORDS,
        *each("give", GIVE_WORDS),
        *each(["", "rest"], SKILLS),
    ],
    **{("advice", f"coach.{{}}-{move}"): "move did" for move in each("pass attack rest take")},
    ("answers", "answers.turn-{}"): "attack take attack-you take-you",
    ("answers", "answers.{}"): "passed took yes no",
    ("arrow_choices", "prompt.leave-to-{}"): [n for n, c in COMMANDS.items() if c.leaves],
    ("bots", "bots.attack-{}"): ATTACK_WORDS,
    ("bots", "bots.give-{}"): GIVE_WORDS,
    ("bots", "bots.lacks-{}"): OCCASIONS,
    ("bots", "bots.pace-{}"): PACES,
    ("bots", "bots.skill-{}"): SKILLS,
    ("commands", "guests.{}"): each("phrase", "hello well-played moment thanks"),
    ("client", "guests.closed-{}"): PARTINGS,
    ("colour", "colour.best-{}"): each("stolen-back revenge dog haul", ["", "you"]),
    ("colour", "colour.{}"): "wasted stolen-back revenge",
    ("commands", "help.{}"): [
        *(command.help for command in COMMANDS.values() if command.help),
        *each("reader-arrows arrow-keys asking-keys keys voice-keys plain-keys letters arrows"),
    ],
    ("course", "lessons.title-{}"): lesson_files(),
    ("dialogue_commands", "answers.{}"): [
        *each("not-here stop"),
        *each("review replay same-deals", "later"),
    ],
    ("dialogue_commands", "glossary.{}"): lexicon("en", "terms").labels,
    ("doing", "adventure.{}"): "try-use",
    ("entries", "sheet.hand-limit-{}"): "wolves sheep",
    ("entries", "sheet.offer-{}"): "wolves sheep",
    ("facts", "story.{}"): [
        *each("raid dog", ["", "empty"], ["", "you", "at-you"]),
        *each("prize", ["", "you", "at-you"]),
        *each("raid dog prize", "unseen"),
    ],
    ("game_commands", "answers.look-{}"): [
        *{*lexicon("en", "things").labels} - {"hand", "scores", "table"},
        "nothing",
    ],
    ("game_commands", "answers.{}"): [*PASTIMES, "wait", "hush", "no-guests"],
    ("game_commands", "answers.{}-{}"): ("talk pet", "wolf dog sheep nothing"),
    ("goals", "adventure.goal-{}"): GOALS,
    ("goals", "adventure.state-{}"): "keep-threes unbitten enough rob sheep ahead behind level",
    ("asking", "setup.level-{}"): DIFFICULTIES,
    ("learner", "lessons.{}"): [*of_the_lessons()],
    ("lists", "adventure.ask-{}"): "place quiet won lost tired end",
    ("lists", "adventure.next-{}"): "deal onward try-again",
    ("lists", "adventure.{}"): "look-at ask-deed ask-where which",
    ("message", "problems.{}"): [
        *each("unknown", "fact item place word word-near key key-near"),
        *each("players adventure league save", "damaged"),
        *each("overtaken overtaken-game-kept"),
    ],
    ("moves", "play.ask-{}"): ROLES,
    ("moves", "play.cue-{}"): ROLES,
    ("people", "page.name-{}"): "0 1 2 3 4 5 6 7",
    ("place", "adventure.map-{}"): "onward fork back side",
    ("place", "adventure.mark-{}"): "reached passed done starred",
    ("place", "adventure.{}"): "chapter aside goal star",
    ("practising", "practice.theme-{}"): [*THEMES, "raid"],
    ("private_answers", "table.yes-{}"): "passed took",
    ("program", "cli.{}"): [*SUBCOMMANDS, "menu"],
    ("prompt_words", "prompt.offer-{}"): "auto say",
    ("prompt_words", "rules.{}-title"): topics(),
    ("rules", "rules.{}-title"): topics(),
    ("reasons", "reasons.{}"): REASONS,
    ("teaching", "lessons.recall-{}"): [
        *RULES_OF_A_RAID,
        *each("pass first swap call pack raid empty count win tie"),
    ],
    ("report", "practice.theme-{}"): THEMES,
    ("report", "progress.level-{}"): LEVELS,
    ("report", "progress.trend-{}"): "unknown up down level",
    ("report", "progress.{}"): "sure fairly-sure unsure",
    ("review", "coach.draws-{}"): "even lucky unlucky",
    ("scene", "sheet.raid-{}"): [
        *each(["", "if"], "dog", DOG_TAKES),
        "no-dog",
        "dog-empty",
        "empty",
    ],
    ("scene", "sheet.{}"): RULES_OF_A_RAID,
    ("scorekeeper", "sheet.style-{}"): "guide score",
    ("set_up", "settings.mode-{}"): MODES,
    ("setting_commands", "settings.{}"): [name.replace("_", "-") for name in DIALS],
    ("setting_commands", "settings.{}-{}"): (SWITCHES, "on off"),
    ("site", "guests.closed-{}"): PARTINGS,
    ("site", "league.{}"): "division-1 division-2 division-3",
    ("site", "page.{}"): LOOKED_UP,
    ("site", "problems.{}"): REFUSALS,
    ("solving", "practice.trap-{}"): "arm dog thin leader keep",
    ("course", "lessons.sound-{}"): [*CUES, "left", "right"],
    ("scoresheet", "sheet.pass-{}"): "left right",
    ("scoresheet", "sheet.{}"): [*RULES_OF_A_RAID, "spent"],
    ("story", "story.{}"): each("secret old-secret", "you at-you"),
    ("telling", "league.division-{}"): "1 2 3",
    ("telling", "league.end-{}"): "cup up down stays",
    ("telling", "league.stake-first-{}"): "cup up",
    ("telling", "league.stake-{}"): STAKES,
    ("telling", "league.stake-{}-level"): STAKES,
    ("telling", "league.stake-{}-settled"): "hold chase escape",
    ("rules", "rules.source-{}"): (),  # The third of these lists them all.
    ("rules", "rules.{}-{}"): ((), ()),
    ("rules", "rules.{}"): [
        message.key.removeprefix("rules.")
        for name, rules in product(topics(), ALL_RULES)
        for message in explain(name, rules)
    ],
    ("voice", "voice.language-{}"): LOOKED_UP,
    ("voice", "voice.{}"): [
        *each("no-synthesiser no-device no-language", "linux windows macos"),
        *each("natural", "failed too-slow not-installed"),
    ],
    ("welcome", "settings.mode-{}"): MODES,
}


def strings():
    """Yield each file's name with each string in it, with {} for the gaps of an f-string."""
    for path in ROOT.glob("narrator/**/*.py"):
        tree = ast.parse(path.read_text("utf-8"))
        formats = [node for node in ast.walk(tree) if isinstance(node, ast.JoinedStr)]
        parts = {part for node in formats for part in node.values}
        for node in ast.walk(tree):
            if isinstance(node, ast.JoinedStr):
                texts = (p.value if isinstance(p, ast.Constant) else "{}" for p in node.values)
                yield path.stem, "".join(texts)
            elif isinstance(node, ast.Constant) and node not in parts:
                yield path.stem, str(node.value)
            elif isinstance(node, ast.BinOp) and isinstance(node.left, ast.Constant):
                yield path.stem, f"{node.left.value}{{}}"


def test_every_whole_key_is_in_the_catalogue():
    whole = {text for _, text in strings() if _A_KEY.fullmatch(text) and "{" not in text}
    assert len(whole) > 400
    assert {key for key in whole if not {key, f"{key}-you"} & KEYS} == set()


def test_every_pattern_is_listed_and_all_of_its_keys_are_in_the_catalogue():
    patterns = {(file, text) for file, text in strings() if _A_KEY.fullmatch(text) and "{" in text}
    assert patterns == PIECES.keys()
    built = set()
    for (_, pattern), pieces in PIECES.items():
        gaps = pieces if pattern.count("{}") > 1 else [pieces]
        lists = (gap.split() if isinstance(gap, str) else gap for gap in gaps)
        built |= {pattern.format(*parts) for parts in product(*lists)}
    assert built - KEYS == set()


def test_every_problem_has_its_sentence():
    sources = (
        p for top in ("narrator", "personalities", "engine") for p in (ROOT / top).rglob("*.py")
    )
    codes = {
        c for p in sources for c in re.findall(r'Problem\(\s*"([a-z-]+)"', p.read_text("utf-8"))
    }
    assert len(codes) > 80
    assert {f"problems.{code}" for code in codes} - KEYS == set()
