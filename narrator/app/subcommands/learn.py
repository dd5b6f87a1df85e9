from argparse import Namespace

from narrator.activities.lessons.course import learn
from narrator.app.subcommands import BROWSER
from narrator.dialogue.dialogue import Dialogue

FLAGS = ("words", "--seed", *BROWSER)


def run(dialogue: Dialogue, args: Namespace) -> None:
    learn(dialogue, " ".join(args.words), args.seed)
