"""Export and import, and adding a bot or a chapter from a file."""

import json
import shutil
import sqlite3
from contextlib import closing
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from narrator.storage import archive
from narrator.storage.replacing import carried_in
from narrator.storage.saves import checksum, read_save
from tests.narrator.activities.test_adventure import OWN
from tests.support.device import visit
from tests.support.games import AUTO, FIXTURES, run, stored, unfinished


@pytest.fixture
def export(home, tmp_path):
    """A family's export. The home then holds only Zoë's game."""
    shutil.copytree(FIXTURES / "home1-family", home, dirs_exist_ok=True)
    run("export", path := tmp_path / "family.zip")
    shutil.rmtree(home)
    run("play", "--name", "Zoë", "--seed", 3, lines=["auto", "louder"])
    return path


def contents(folder):
    return {
        path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def entries(path):
    with ZipFile(path) as file:
        return {name: file.read(name) for name in file.namelist()}


def rewrite(path, changes, prefix="", method=ZIP_DEFLATED):
    kept = entries(path) | changes
    with ZipFile(path, "w", method) as file:
        for name, data in kept.items():
            if data is not None:
                file.writestr(prefix + name, data)


@pytest.mark.parametrize("fixture", ["home1", "home1-family"])
def test_all_that_was_played_goes_to_another_home(home, tmp_path, monkeypatch, fixture):
    def told():
        return [run(*args).out for args in (["wins"], ["progress", "--name", "Anna"], ["bots"])]

    shutil.copytree(FIXTURES / fixture, home, dirs_exist_ok=True)
    before = told()
    path = tmp_path / "all.zip"
    assert "cannot read" not in run("export", path).out
    assert not [name for name in entries(path) if name.startswith(("tokens", "hosting", "joined"))]
    assert not [data for data in entries(path).values() if b'"door"' in data or b'"key"' in data]
    home.rename(tmp_path / "old")
    assert run("import", path).status == 0
    assert told() == before
    assert carried_in(tmp_path / "old") == carried_in(home)


def test_import_replaces_and_what_it_replaced_can_be_brought_back(export, home):
    (home / "bots").mkdir()
    (home / "bots/half.yaml").write_text("name: [")
    (home / "bots/notes.txt").write_text("mine")
    (home / "settings.yaml").write_text("mode: braille")
    saves = contents(home / "saves")
    assert "cannot read: 1" in run("import", export).out
    assert not saves.keys() & contents(home / "saves").keys()
    assert (stored()["mode"], (home / "bots/notes.txt").exists()) == ("braille", True)
    assert run("import", *(home / "exports").iterdir()).status == 0
    assert contents(home / "saves") == saves
    assert [*contents(home / "unread").values()] == [b"name: ["]
    assert len([*(home / "exports").iterdir()]) == 2


@pytest.mark.parametrize(("answer", "player"), [("", "Zoë"), ("no", "Zoë"), ("yes", "Friend")])
def test_a_person_is_asked_first_and_the_menu_then_knows_the_new_players(export, answer, player):
    out = visit("import", f"'{export}'", answer, "I am Anna").text
    assert ("Hello, Anna.\nHave you played before?" in out) == (player == "Zoë")


def test_both_work_on_the_arrows_alone(export):
    out = visit("my files", 0, "my files", 1, 0, 0).text
    assert all(words in out for words in ("games are in", "1: SwipSheep-", "games are imported"))


def a_database(script):
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(script)
        return db.serialize()


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"swipsheep.json": None}, "not an export from SwipSheep"),
        ({"swipsheep.json": "[]"}, "not an export from SwipSheep"),
        ({"swipsheep.json": '{"format": 2}'}, "newer SwipSheep"),
        ({"saves/a.json": '{"format": 2}'}, "newer SwipSheep"),
        ({"settings.yaml": "format: 2"}, "newer SwipSheep"),
        ({"progress.db": a_database("PRAGMA user_version=99")}, "newer SwipSheep"),
        *(({name: "x"}, "outside") for name in ("../x", "/x", "saves/../../x", "a\\..\\x", "C:x")),
        *(({f"{f}/a.json": "{"}, f"{f}/a.json") for f in ("saves", "finished", "adventures")),
        *(({f"{folder}/a.yaml": "{"}, f"{folder}/a.yaml") for folder in ("bots", "chapters")),
        *(({name: "{" * 200}, name) for name in ("players.json", "progress.db", "settings.yaml")),
        ({"progress.db": a_database("CREATE TABLE t (x); PRAGMA user_version=3")}, "progress.db"),
        ({"progress.db": a_database("CREATE VIEW v AS SELECT 1")}, "progress.db"),
        ({"bots/a.yaml": "based-on: b", "bots/b.yaml": "based-on: ../../../x.yaml"}, "bots/b.yaml"),
        ({"notes": "0" * (2**20 + 1)}, "at most 1 megabytes"),
        ({str(n): "" for n in range(101)}, "in 100 files"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_faulty_zip_is_refused_in_one_sentence(export, home, monkeypatch, changes, words):
    monkeypatch.setattr(archive, "MAX_MIB", 1)
    monkeypatch.setattr(archive, "MAX_FILES", 100)
    (home.parent / "x.yaml").write_text("name: Outsider")
    rewrite(export, changes)
    before, result = contents(home), run("import", export)
    assert (result.status, result.err.count("\n"), words in result.err) == (2, 1, True)
    assert contents(home) == before


def test_a_zip_that_is_torn_anywhere_changes_nothing(export, home):
    whole, before = export.read_bytes(), contents(home)
    for at in range(0, len(whole) - 9, len(whole) // 25):
        for data in whole[:at], whole[:at] + whole[at + 9 :]:
            export.write_bytes(data)
            assert (run("import", export).status, contents(home)) == (2, before)
    export.write_bytes(whole)
    rewrite(export, {}, method=ZIP_BZIP2)  # Its reader has no limit.
    assert run("import", export).status == 2


def test_only_known_names_are_unpacked_and_a_save_opens_no_port(export, home):
    (path,) = unfinished()
    save = read_save(path) | {"door": {"listen": "127.0.0.1", "port": 0, "code": "a"}, "guests": []}
    more = dict.fromkeys(["hosting.json", "voices/a.onnx", "bots/con.yaml", "saves/a/b.json"], "{")
    sealed = json.dumps(save | {"checksum": checksum(save)})
    rewrite(export, more | {"saves/29990101-000000-000000-a.json": sealed}, prefix="a folder/")
    assert run("import", export).status == 0
    assert not [name for name in more if (home / name).exists()]
    assert not {"door", "guests"} & {*read_save(max(unfinished()))}
    assert "Zoë" in run("resume", "--name", "Zoë", lines=AUTO).out


def test_a_swap_that_fails_half_way_is_taken_back(export, home):
    (home / "adventures").write_text("in the way")
    saves = contents(home / "saves")
    assert (run("import", export).status, contents(home / "saves")) == (2, saves)


@pytest.mark.parametrize(("old", "status"), [(b"", 0), (None, 0), (b"my essay", 2)])
def test_export_replaces_only_an_export(export, old, status):
    if old is not None:
        export.write_bytes(old)
    assert run("export", export).status == status
    assert (export.read_bytes() == old) == bool(status)


@pytest.mark.parametrize(
    ("text", "words", "folder"),
    [
        ("name: Zog", "Zog is added", "bots"),
        (OWN, "as chapter 9", "chapters"),
        ("name: Zog\nkeep: cat", "line 2", None),
        ("based-on: ../x.yaml", "another folder", None),
    ],
)
def test_a_bot_or_chapter_is_added_from_a_file(home, tmp_path, text, words, folder):
    (path := tmp_path / "My Own.yaml.txt").write_text(text, "utf-16")
    assert words in visit("Mia", "add a bot", str(path).replace(" ", "\\ ")).text
    assert [p.parent.name for p in home.glob("*/my-own.yaml")] == [folder] * bool(folder)


@pytest.mark.parametrize(("answer", "name"), [("", "Zog"), ("yes", "Zed")])
def test_a_bot_is_replaced_only_after_a_yes(home, tmp_path, answer, name):
    for text in "name: Zog", "name: Zed":
        (path := tmp_path / "z.yaml").write_text(text)
        visit("add a bot", str(path), answer, args=["--name", "Mia"])
    assert name in (home / "bots/z.yaml").read_text()
