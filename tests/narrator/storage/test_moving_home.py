"""An export as it really travels, and an import that is cut off."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from itertools import count
from random import Random
from zipfile import ZipFile, ZipInfo

import pytest
import time_machine

from narrator.storage import archive
from narrator.storage.replacing import carried_in
from narrator.storage.saves import read_save
from tests.narrator.storage.test_export import entries, export, rewrite  # noqa: F401
from tests.support.device import visit
from tests.support.games import AUTO, FIXTURES, finished, run

# It dies without any cleaning up, at that renaming.
KILLED = """
import os, sys
from narrator.cli import main
left = int(sys.argv[2])
def audit(event, _):
    global left
    if event == "os.rename" and (left := left - 1) < 0:
        os._exit(9)
sys.addaudithook(audit)
main(["import", sys.argv[1]])
"""


def games(home):
    return [name for name in carried_in(home) if name.startswith(("saves", "finished", "adv"))]


def test_a_kill_at_any_move_leaves_the_old_home_or_the_new(export, home, tmp_path):  # noqa: F811
    old, outcomes = shutil.copytree(home, tmp_path / "old"), []
    run("import", export)
    homes = {"old": games(old), "new": games(home)}
    for renamings in count(0, 3):
        shutil.rmtree(home)
        shutil.copytree(old, home)
        if not subprocess.run([sys.executable, "-c", KILLED, export, str(renamings)]).returncode:
            break
        assert run("wins").status == 0
        outcomes += [name for name, files in homes.items() if games(home) == files] or ["half"]
    assert {*outcomes} == {"old", "new"}


def test_backslashes_in_its_paths_lose_no_game(export, home):  # noqa: F811
    files = entries(export)
    with ZipFile(export, "w") as zip:
        for name, data in files.items():
            zip.writestr("folder\\" + name.replace("/", "\\"), data)
    assert (run("import", export).status, len(finished())) == (0, 7)


def test_damage_to_the_zips_directory_gives_everything_or_a_refusal(export, home):  # noqa: F811
    whole, luck, outcomes = export.read_bytes(), Random(1), set()
    with archive.staging(home) as staged:
        archive.unpack(export, staged)
        everything = carried_in(staged.folder)
    for at in range(whole.index(b"PK\x01\x02"), len(whole)):
        export.write_bytes(
            whole[:at] + bytes([whole[at] ^ luck.randrange(1, 256)]) + whole[at + 1 :]
        )
        try:
            with archive.staging(home) as staged:
                archive.unpack(export, staged)
                outcomes.add(carried_in(staged.folder) == everything)
        except archive.Problem:
            outcomes.add("refused")
    assert outcomes == {True, "refused"}


@pytest.mark.parametrize("inside", ["", "SwipSheep-2027"])
def test_an_unzipped_folder_opens(export, tmp_path, inside):  # noqa: F811
    shutil.unpack_archive(export, tmp_path / "unzipped" / inside)
    assert (run("import", tmp_path / "unzipped").status, len(finished())) == (0, 7)


def test_an_unzipped_folder_in_downloads_is_listed(export, tmp_path, monkeypatch):  # noqa: F811
    monkeypatch.setenv("HOME", str(tmp_path))
    shutil.unpack_archive(export, tmp_path / "Downloads/SwipSheep-2027")
    assert "games are imported" in visit("import", 0, "yes").text


def test_a_folder_that_is_no_export_is_refused(tmp_path):
    assert "not an export" in run("import", tmp_path).err


@pytest.mark.parametrize(("encoding", "words"), [("utf-8", "imported"), ("cp866", "unzip it")])
def test_a_name_that_another_tool_zipped(export, home, encoding, words):  # noqa: F811
    class Unmarked(ZipInfo):
        def _encodeFilenameFlags(self):
            return self.filename.encode(encoding), self.flag_bits

    with ZipFile(export, "a") as zip:
        zip.writestr(Unmarked("bots/волк.yaml"), "name: Волк")
        zip.writestr("bots/cub.yaml", "based-on: волк")
    _, out, err = run("import", export)
    assert words in out + err
    assert (home / "bots/волк.yaml").exists() == (encoding == "utf-8")


@pytest.mark.parametrize("script", ["CREATE VIEW v AS SELECT 1", "TRIGGER"])
def test_a_database_with_all_our_tables_and_something_that_runs_is_refused(export, script):  # noqa: F811
    trigger = "CREATE TRIGGER t AFTER INSERT ON costs BEGIN DELETE FROM games; END"
    with closing(sqlite3.connect(":memory:")) as db:
        db.deserialize(entries(export)["progress.db"])
        db.executescript(trigger if script == "TRIGGER" else script)
        rewrite(export, {"progress.db": db.serialize()})
    assert "cannot use progress.db" in run("import", export).err


def test_an_export_needs_no_room_in_the_home(home, tmp_path):
    shutil.copytree(FIXTURES / "home1-family", home, dirs_exist_ok=True)
    code = f"""if True:
        import sys
        from narrator.cli import main
        def audit(event, given):
            writes = event == "os.mkdir" or (event == "open" and given[2] & 3)
            if writes and str(given[0]).startswith({str(home) + os.sep!r}):
                raise OSError(30, "Read-only file system")
        sys.addaudithook(audit)
        sys.exit(main(["export", sys.argv[1]]))
    """
    assert (
        subprocess.run([sys.executable, "-c", code, path := tmp_path / "all.zip"]).returncode == 0
    )
    shutil.rmtree(home)
    assert (run("import", path).status, len(finished())) == (0, 7)
    assert "Lesson 3" in run("learn", "--name", "Anna").out


def test_an_export_in_1970(tmp_path):
    with time_machine.travel(86_400):
        run("play", "--name", "Ann", lines=AUTO)
        assert run("export", tmp_path / "all.zip").status == 0


def test_old_large_games_shrink_on_the_way_and_count_the_same(home, tmp_path):
    shutil.copytree(FIXTURES / "home4", home, dirs_exist_ok=True)
    wins = run("wins").out
    assert min(path.stat().st_size for path in finished()) > 30_000
    run("export", path := tmp_path / "all.zip")
    run("import", path)
    assert (max(path.stat().st_size for path in finished()) < 10_000, run("wins").out) == (
        True,
        wins,
    )


def test_a_finished_game_is_small_and_outlasts_its_bots_file(home):
    (home / "bots").mkdir()
    (home / "bots/rex.yaml").write_text("based-on: old-shepherd\nname: Rex")
    run(
        "play",
        "--name=Ann",
        "--bots=rex,sly-fox,kindly-owl,gambling-magpie",
        "--seed=2",
        lines=AUTO,
    )
    assert finished()[0].stat().st_size < 10_000
    assert "Rex: " in run("replay").out + run(lines=["", *AUTO]).out
    (home / "bots/rex.yaml").unlink()
    assert ("Rex" in run("replay").out, "Luck" in run("review").out.title()) == (True, True)


def test_a_wrong_clock_does_not_decide_which_game_is_the_latest():
    for year, bot in (2037, "sly-fox"), (2027, "kindly-owl"), (1970, "gentle-lamb"):
        with time_machine.travel(f"{year}-01-02"):
            run("play", "--name=Ann", "--bots", bot, "--seed=3", lines=AUTO)
            run("play", "--name=Ann", "--bots", bot, "--seed=3")
            name = json.loads(finished()[0].read_text())["players"][1]["name"]
            assert all(name in run(again).out for again in ("resume", "replay"))
            assert read_save(finished()[0])["players"][1]["bot"] == bot
    with time_machine.travel("2027-01-04"):
        assert ["2 days ago" in line for line in run(lines=["older"]).out.splitlines()].count(
            True
        ) == 1
