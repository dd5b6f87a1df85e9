from argparse import Namespace

from narrator.activities.lessons.course import learn
from narrator.activities.people import checked_names
from narrator.app.subcommands import BROWSER
from narrator.dialogue.dialogue import Dialogue

FLAGS = ("words", "--name", "--seed", *BROWSER)


def run(dialogue: Dialogue, args: Namespace) -> None:
    learn(dialogue, " ".join(args.words), args.seed, next(iter(checked_names(args.name)), None))
