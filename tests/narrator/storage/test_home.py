"""Every kind of stored file: as it was first released, damaged at random, and far too big."""

import json
import os
import resource
import shutil
import sqlite3
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch
from zipfile import ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Problem
from narrator.activities.adventure.chapter import STORY, load_chapter
from narrator.activities.adventure.hills import Hills
from narrator.storage import host_address, saves
from narrator.storage.home import Home
from narrator.storage.replacing import carried_in
from narrator.storage.settings import stored_settings
from tests.support.games import AUTO, FIXTURES, block, run, unfinished
from tests.support.guests import CODE
from tests.support.terminal import piped

OUR_PLACES = [load_chapter(path, None) for path in sorted(STORY.iterdir())]
HOME = FIXTURES / "home1"
ODD = st.recursive(
    st.sampled_from([None, True, -1, 0, 1, 2, 7, 10**30, 0.5, 1e308, "", "x", "game", "\ud800"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("x"), inner),
    max_leaves=4,
)
WHOLE_LAUNCHES = settings(max_examples=settings().max_examples // 15)


@pytest.fixture
def stored(home):
    return shutil.copytree(HOME, home, dirs_exist_ok=True)


@contextmanager
def copy_of_home():
    with TemporaryDirectory() as folder, patch.dict(os.environ, SWIPSHEEP_HOME=folder):
        yield Path(shutil.copytree(HOME, folder, dirs_exist_ok=True))


def spoilt(draw, data):
    """With one value changed, somewhere. The bots' own files have a fuzzer of their own."""
    keys = [*data] if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else []
    if not keys or draw(st.integers(0, 5)) == 5:
        return draw(ODD)
    key = draw(st.sampled_from(keys))
    data[key] = draw(ODD) if key == "file" else spoilt(draw, data[key])
    return data


def spoil_or_not(draw, path):
    """Write a stored file again. The simplest example, which is always tried, leaves it whole."""
    stored, is_whole = saves.read_save(path), draw(st.integers(0, 9)) == 0
    written = stored if is_whole else spoilt(draw, stored)
    saves.write_save(path, written if isinstance(written, dict) else {})
    return is_whole


def test_the_first_release_of_each_file_always_opens(stored):
    assert stored_settings(Home.usual()).values.keys() >= {
        "pitch",
        "chatter",
        "width",
        "lead_in",
        "pronounce",
    }
    assert "your last 21 choices" in run("progress", "--name", "Ann", lines=["more"]).out
    assert "Ann against Giver: won" in run("wins").out
    assert "It passes" in run("bots", "check", "giver").out
    assert "Chapter 2" in run("adventure", "--name", "Ann").out
    assert "Round 3 of 4" in run("adventure", "--name", "Cy").out
    assert "Cheese!" in run("adventure", "moon", "--name", "Di").out
    assert host_address.usual_endpoint(Home.usual(), "127.0.0.1", None, None) == (
        "127.0.0.1",
        47447,
        CODE,
    )
    token = json.loads(next((HOME / "tokens").iterdir()).read_text())["token"]
    assert host_address.token_for(Home.usual(), host_address.last_visit(Home.usual())) == token
    assert not [*stored.rglob("*damaged*")]


def test_a_stored_guest_gets_their_seat_back(stored, evening):
    (path,) = unfinished()
    data = saves.read_save(path)
    saves.write_save(path, data | {"door": data["door"] | {"port": evening.port}})
    (token,) = (stored / "tokens").iterdir()
    visit = host_address.JoiningDetails(f"127.0.0.1:{evening.port}", CODE, "Bo")
    host_address.token_for(Home.usual(), visit)
    shutil.copy(token, next(path for path in (stored / "tokens").iterdir() if path != token))
    host = evening.start(stored, "resume", lines=AUTO)
    host.expect(CODE)
    guest = evening.guest("Bo", home=stored, lines=AUTO)
    assert (guest.status(), host.status(), "Round 4 of 4" in guest.out) == (0, 0, True)


@WHOLE_LAUNCHES
@given(st.data())
def test_fuzz_a_journey(data):
    with copy_of_home() as home:
        left_whole = [spoil_or_not(data.draw, p) for p in sorted((home / "adventures").iterdir())]
        for name, goes_on_at in ("Ann", "Chapter 2"), ("Cy", "Round 3 of 4"):
            played = run("adventure", "--name", name, lines=["journal", "auto"])
            assert played.status in (0, 2)
            assert not all(left_whole) or (played.status == 0 and goes_on_at in played.out)


@WHOLE_LAUNCHES
@given(st.data())
def test_fuzz_the_progress(data):
    with copy_of_home() as home:
        with closing(sqlite3.connect(home / "progress.db")) as db, db:
            tables = db.execute("SELECT name FROM sqlite_master WHERE type='table'").fetchall()
            (table,) = data.draw(st.sampled_from(tables))
            columns = db.execute("SELECT name FROM pragma_table_info(?)", (table,)).fetchall()
            (column,) = data.draw(st.sampled_from(columns))
            value = data.draw(st.sampled_from([None, -1, 0, 2**62, 9e999, -1.5, "", "x", "[]"]))
            if column in ("position", "notes"):
                (text,) = db.execute(f"SELECT {column} FROM {table}").fetchone()
                value = json.dumps(spoilt(data.draw, json.loads(text)))
            with suppress(sqlite3.IntegrityError):
                db.execute(f"UPDATE {table} SET {column}=?", (value,))
        torn = bytearray((home / "progress.db").read_bytes())
        for place in data.draw(st.lists(st.integers(0, len(torn) - 1), max_size=3)):
            torn[place] ^= 0x5A
        (home / "progress.db").write_bytes(torn)
        for command in "progress", "practice --seed 1", "play --bots giver,giver":
            assert run(*command.split(), "--name", "Ann").status == 0
        assert run("wins").status == 0


@given(st.data())
def test_fuzz_the_doors(home_for_fuzzing, data):
    for path in HOME.glob("*.json"):
        spoiled = spoilt(data.draw, json.loads(path.read_text()))
        (home_for_fuzzing / path.name).write_text(json.dumps(spoiled))
    with patch.dict(os.environ, SWIPSHEEP_HOME=str(home_for_fuzzing)):
        assert (
            0
            <= host_address.usual_endpoint(Home.usual(), "127.0.0.1", None, None).port
            <= host_address.MAX_PORT
        )
        assert "".join(host_address.last_visit(Home.usual())).isprintable()


PIECES = [*"[]{},:-#“” \n", "\n  ", "\n  - ", "{name}", "sharp", "wins", "beat", "0", "99999999999"]


@pytest.mark.parametrize("name", ["chapters/moon.yaml", "settings.yaml"])
@given(st.data())
def test_fuzz_what_people_edit(home_for_fuzzing, name, data):
    parts = (HOME / name).read_text().replace(" ", " \0").replace("\n", "\n\0").split("\0")
    for _ in range(data.draw(st.integers(1, 4))):
        place = data.draw(st.integers(0, len(parts) - 1))
        parts[place] = data.draw(st.sampled_from(PIECES + parts) | st.text(max_size=2))
    (path := home_for_fuzzing / Path(name).name).write_text("".join(parts), errors="replace")
    with patch.dict(os.environ, SWIPSHEEP_HOME=str(home_for_fuzzing)), suppress(Problem):
        read = (
            stored_settings(Home.usual()) if name == "settings.yaml" else load_chapter(path, None)
        )
        assert "\x1b" not in str(read)


@pytest.fixture(scope="module")
def home_for_fuzzing(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz")


@pytest.mark.parametrize("spoil", ["huge", "deep"])
def test_past_a_limit_every_file_is_refused_in_little_memory(stored, spoil):
    for path in [path for path in stored.rglob("*") if path.is_file()]:
        path.write_text("[" * 60_000)
        if spoil == "huge":
            os.truncate(path, 8 << 30)  # It is sparse, so it takes no room.

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (300 << 20, 300 << 20))

    for command in "adventure --name Ann", "wins", "progress", "bots", "resume", "replay":
        done = piped(*command.split(), preexec_fn=cap)
        assert (done.returncode in (0, 2), "Traceback" in done.stderr) == (True, False), done.stderr
        assert ("64" if spoil == "huge" else "8 levels") in done.stderr


@WHOLE_LAUNCHES
@given(st.data())
def test_fuzz_a_season_and_a_trip(data):
    with copy_of_home() as home:
        starts = ("league", "hillside", "--name", "Zed"), ("adventure", 2, "--name", "Zed")
        for start in starts:
            run(*start, "--seed", 1, lines=AUTO[:2])
        paths = *(home / "leagues").iterdir(), Home.usual().adventure("zed")
        for start, path in zip(starts, paths, strict=True):
            is_whole = spoil_or_not(data.draw, path)
            played = run(start[0], "--name", "Zed", lines=["standings", "goal", "i", "auto"])
            assert played.status in (0, 2)
            assert not is_whole or (played.status == 0 and "Welcome back" in played.out)
        assert run("progress", "--name", "Zed").status in (0, 2)


@WHOLE_LAUNCHES
@given(st.data())
def test_fuzz_an_import(data):
    with copy_of_home() as home:
        run("export", whole := home / "whole.zip")
        with ZipFile(whole) as source, ZipFile(path := home / "spoilt.zip", "w") as target:
            spoil = data.draw(st.sampled_from(source.namelist()))
            for name in source.namelist():
                content = source.read(name)
                if name == spoil and name.endswith(".json"):
                    content = json.dumps(spoilt(data.draw, json.loads(content)))
                elif name == spoil:
                    content = content[: data.draw(st.integers(0, len(content)))] + data.draw(
                        st.binary(max_size=4)
                    )
                target.writestr(name, content)
        torn = bytearray(path.read_bytes())
        for place in data.draw(st.lists(st.integers(0, len(torn) - 1), max_size=1)):
            torn[place] ^= 0x5A
        path.write_bytes(torn)
        before = carried_in(home)
        status = run("import", path).status
        assert status == 0 or (status, carried_in(home)) == (2, before)
        assert run("progress", "--name", "Ann").status == 0


@given(st.data())
def test_fuzz_a_place_with_every_key(home_for_fuzzing, data):
    parts = block("docs/chapters.md", "yaml").replace(" ", " \0").replace("\n", "\n\0").split("\0")
    for _ in range(data.draw(st.integers(1, 3))):
        place = data.draw(st.integers(0, len(parts) - 1))
        parts[place] = data.draw(st.sampled_from([*PIECES, "if", "no", "", *parts]))
    (path := home_for_fuzzing / "well.yaml").write_text("".join(parts))
    with suppress(Problem):
        chapter = load_chapter(path, None)
        hills = Hills([*OUR_PLACES, chapter])
        hills.check(chapter)
        assert hills.neighbours(chapter)
