"""The one folder that holds all that is stored. docs/files.md describes what is in it."""

import os
from hashlib import sha256
from pathlib import Path


class Home:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.settings, self.players = folder / "settings.yaml", folder / "players.json"
        self.saves, self.finished = folder / "saves", folder / "finished"
        self.progress, self.adventures = folder / "progress.db", folder / "adventures"
        self.bots, self.chapters = folder / "bots", folder / "chapters"
        self.hosting, self.joined = folder / "hosting.json", folder / "joined.json"
        self.voices, self.transcripts = folder / "voices", folder / "transcripts"
        self.exports, self.leagues = folder / "exports", folder / "leagues"
        self.report, self.errors = folder / "doctor-report.txt", folder / "errors.log"
        self.lock = folder / ".lock"

    @staticmethod
    def usual() -> "Home":
        """Return the folder that SWIPSHEEP_HOME names, or else the system's place for it."""
        if folder := os.environ.get("SWIPSHEEP_HOME"):
            return Home(Path(os.path.abspath(os.path.expanduser(folder))))
        import platformdirs

        return Home(platformdirs.user_data_path("swipsheep", appauthor=False))

    def adventure(self, player: str) -> Path:
        return self.adventures / _file_name(player)

    def league(self, player: str) -> Path:
        return self.leagues / _file_name(player)

    def token(self, seat: str) -> Path:
        return self.folder / "tokens" / _file_name(seat)


def _file_name(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16] + ".json"  # A name is no file name.
