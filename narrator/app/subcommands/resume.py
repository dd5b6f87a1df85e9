import os
from argparse import Namespace

from narrator.activities.resuming import resume
from narrator.dialogue.dialogue import Dialogue
from narrator.language.message import Msg
from narrator.storage import saves
from narrator.storage.folders import adventures_folder

FLAGS = ("file", "--record")


def run(dialogue: Dialogue, args: Namespace) -> None:
    if path := args.file or next(iter(saves.unfinished()), None):
        resume(dialogue, path, args.record)
    else:
        story = [Msg("adventure.to-go-on")] if os.path.isdir(adventures_folder()) else []
        dialogue.say(Msg("play.nothing-to-resume"), *story)
