"""Where things are kept."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    if home := os.environ.get("SWIPSHEEP_HOME"):
        return Path(os.path.abspath(os.path.expanduser(home)))
    return platformdirs.user_data_path("swipsheep", appauthor=False)


def bots_folder() -> Path:
    return data_folder() / "bots"


def adventures_folder() -> Path:
    return data_folder() / "adventures"
