from argparse import Namespace

from narrator.activities.doctor import doctor
from narrator.dialogue.dialogue import Dialogue

FLAGS = ("--report",)


def run(dialogue: Dialogue, args: Namespace) -> None:
    doctor(dialogue, report=args.report)
