"""The built app in Chromium, from a plain static server under a sub-path."""

import json
import os
import re
import shutil
import subprocess
import time
from pathlib import Path
from zipfile import ZipFile

import pytest
import yaml
from playwright.sync_api import expect

from tests.support.app import App, Chromium
from tests.support.games import AUTO, FIXTURES, finished, run
from tests.support.guests import until
from tests.support.phone import IOS, chromium
from tests.support.static_host import StaticHost, packager

pytestmark = pytest.mark.rig
LINES = Path(__file__).parents[2] / "fixtures/lines"
SLOW = {"timeout": 60_000}


@pytest.fixture
def browser(playwright, tmp_path):
    yield (browser := Chromium(playwright, tmp_path / "profile"))
    browser.kill()


@pytest.fixture
def host(built):
    with StaticHost(built) as host:
        yield host


def in_a_game(browser, host, script=""):
    app = App(browser, f"{host.address}?seed=3", script)
    app.enter("Mia")
    assert "Which do you keep?" in app.say("yes")
    return app


def test_everything_solo_plays_and_nothing_else_is_asked_of_the_network(browser, host, tmp_path):
    app = App(browser, f"{host.address}?seed=3")
    expect(app.name).to_be_focused(**SLOW)
    expect(app.page.get_by_text("unofficial")).to_be_visible()
    expect(app.page.locator("[name=code]")).to_have_count(0)
    app.check()
    assert "Hello, Mia." in app.enter("Mia")
    loaded = len(host.asked)
    assert "Round 1" in app.say("yes")
    assert "dog" in app.say("what does a dog do") + app.say("hint")
    assert "Fang" in app.say("scoers") + app.say("how many sheep has fang got now")
    app.play_until("rematch")
    app.check()
    for line, words in [
        ("review", "luck"),
        ("menu", "Will you"),
        ("progress", "Mia"),
        ("invite", "not in this app"),
        ("simulate", "not in this app"),
        ("natural voices", "not in this app"),
        ("voices", "voice"),
        ("menu", "Will you"),
    ]:
        assert words in app.say(line)
    for line, end in ("lessons", "Lesson 2"), ("adventure", "Round 4 of 4"), ("practice", "count"):
        app.say(line)
        app.play_until(end)
        app.say("menu")
    app.say("real cards")
    app.play_until("Round 2")
    for line, word in (
        ("menu", "Will"),
        ("Russian", "Продолжим"),
        ("latviski", "turpināsim"),
        ("english", "Will"),
    ):
        assert word in app.say(line)
    assert (app.spoken, app.errors, {*host.asked[loaded:]} - {"sw.js"}) == ([], [], set())
    policy = "fetch('worker.js').then((r) => r.headers.get('Content-Security-Policy'))"
    assert re.search("default-src 'none'.*connect-src 'self';", app.page.evaluate(policy))
    with ZipFile(app.download("export", tmp_path)) as export:
        games = [json.loads(export.read(n)) for n in export.namelist() if n.startswith("finished")]
    run("play", "--name", "Mia", "--seed", 3, lines=AUTO)
    assert games[0]["events"] == json.loads(finished()[0].read_text())["events"]


def test_a_killed_browser_goes_on_with_the_server_stopped(browser, host):
    app = in_a_game(browser, host)
    app.play_until("Round 3")
    scores, hand = app.say("scores"), app.choices.all_text_contents()
    browser.kill()
    host.stop()
    browser.start()
    app = App(browser, host.address, "localStorage.clear();")  # as a kill may leave it
    assert "Hello, Mia. \nYou have a saved game" in app.enter()
    assert "Round 3" in app.say("")
    assert (app.say("scores"), app.choices.all_text_contents()) == (scores, hand)
    app.page.reload()
    expect(app.log).to_contain_text("Welcome back. Round 3", **SLOW)


def test_a_turn_is_not_shown_before_it_is_stored(browser, host):
    app = in_a_game(browser, host)
    app.page.evaluate("""new Promise((held) => {
      indexedDB.open("swipsheep /sheep/").onsuccess = ({ target }) => {
        const files = target.result.transaction("files", "readwrite").objectStore("files");
        const hold = () => { if (!window.released) files.count().onsuccess = hold; };
        held(hold());
      };
    })""")
    before = app.log.text_content()
    app.type("line", "auto\n")
    app.page.wait_for_timeout(1500)
    assert app.log.text_content() == before
    app.turn(lambda: app.page.evaluate("window.released = true"))


def test_an_update_is_used_whole_from_the_next_start_or_not_at_all(browser, host, tmp_path):
    def try_update():
        state = app.page.evaluate("""async () => {
          const registration = await navigator.serviceWorker.getRegistration();
          await registration.update();
          const worker = registration.installing ?? registration.waiting;
          while (worker?.state === "installing") await new Promise((go) => setTimeout(go, 50));
          return worker?.state ?? "redundant";
        }""")
        assert "Fang" in app.say("scores")
        assert app.page.evaluate("fetch('words/en.json').then((r) => r.json())")["hint"] == "Hint"
        app.page.reload()
        expect(app.log).to_contain_text("Welcome back", **SLOW)
        return state, app.page.locator("#asking [data-key=hint]").text_content()

    app = in_a_game(browser, host)
    host.folder = shutil.copytree(host.folder, tmp_path / "next")
    words = host.folder / "words/en.json"
    words.write_text(words.read_text().replace('"Hint"', '"Clue"'))
    (host.folder / "licences.txt").write_text("Changed too.")
    packager().seal(host.folder)
    for spoil in (lambda data: data[:5]), bytes.upper:
        host.meddle = lambda name, data, spoil=spoil: spoil(data) if "licen" in name else data
        assert try_update() == ("redundant", "Hint")
    host.meddle, host.asked = lambda _, data: data, []
    assert try_update() == ("installed", "Clue")
    assert "game.bin" not in host.asked
    assert len(app.page.evaluate("caches.keys()")) == 1


def test_one_tab_plays_and_another_can_take_over(browser, host):
    first = in_a_game(browser, host)
    first.play_until("Round 2")
    second = App(browser, host.address)
    expect(second.status).to_contain_text("another tab", **SLOW)
    second.check()
    second.page.get_by_role("button", name="Play here").click()
    expect(first.status).to_contain_text("another tab", **SLOW)
    second.enter()
    assert "Round 2" in second.say("")
    neighbour = App(browser, f"{host.origin}/other/")
    assert "Hello, Leo. \nHave you played before?" in neighbour.enter("Leo")
    assert "Fang" in second.say("scores")


def test_where_locks_are_forbidden_the_older_tab_still_writes_nothing(browser, host):
    no_locks = (
        "navigator.locks.request = async () => { throw new DOMException('', 'SecurityError'); };"
    )
    first = in_a_game(browser, host, no_locks)
    App(browser, host.address, no_locks).enter()
    first.type("line", "auto\n")
    expect(first.status).to_contain_text("another tab", **SLOW)


@pytest.mark.parametrize("forbidden", [False, True])
def test_full_or_forbidden_storage_is_said_once_and_play_goes_on(browser, host, forbidden):
    app = in_a_game(browser, host, "indexedDB.open = () => { throw new Error(); };" * forbidden)
    tools = browser.context.new_cdp_session(app.page)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin, "quotaSize": 1})
    if not forbidden:  # Chromium looks at the quota only now and then.
        refuse = "IDBObjectStore.prototype.put = function () { this.transaction.abort(); };"
        app.page.evaluate(f"() => {{ {refuse} }}")
    app.play_until("rematch")
    assert app.log.text_content().count("storage is full or forbidden") == 1


def test_an_export_goes_to_the_terminal_and_back_and_files_are_picked(
    browser, host, home, tmp_path
):
    app = in_a_game(browser, host)
    app.play_until("Round 2")
    app.say("menu")
    assert run("import", app.download("export", tmp_path)).status == 0
    assert "Round 2" in run("resume", lines=AUTO).out
    (home / "bots").mkdir()
    (home / "bots/big.yaml").write_bytes(
        os.urandom(600_000)
    )  # It takes several trips to the worker.
    run("export", back := tmp_path / "back.zip")
    (torn := tmp_path / "torn.zip").write_bytes(back.read_bytes()[:-99])
    app.say("import")
    app.check()
    assert "torn.zip: This is not a whole zip" in app.pick(torn)
    app.say("import")
    assert "Finished games: 1" in app.pick(back)
    assert "SwipSheep-replaced" in app.say("yes")
    (bot := tmp_path / "Zoë's  bot.yaml").write_text(
        "name: Zog\nsays: {wins: [Did I win?]}", "utf-16"
    )
    app.say("add a bot")
    assert "Zog is added" in app.pick(bot)
    app.page.reload()
    expect(app.log).to_contain_text("Hello, Mia.", **SLOW)
    assert "of 1 game" in app.say("wins")
    assert "Zog" in app.say("list the bots")
    app.say("import")
    assert "Saved games in it: 1" in app.say("1")


def test_a_fault_of_ours_leads_to_the_menu(browser, host):
    app = in_a_game(browser, host)
    # A message that is no JSON raises in Python, as any fault of ours would.
    app.page.evaluate("""() => {
      const { encode } = TextEncoder.prototype;
      TextEncoder.prototype.encode = () => {
        TextEncoder.prototype.encode = encode;
        return new Uint8Array([1]);
      };
    }""")
    assert "something went wrong" in app.say("hand")
    app.page.reload()
    expect(app.page.get_by_role("button", name="go on")).to_be_visible(**SLOW)
    expect(app.page.locator("#share")).to_be_hidden()


def test_a_crash_is_said_aloud_and_one_press_goes_on_from_the_save(browser, host):
    watched = """Worker = class extends Worker {
      constructor(...given) { super(...given); window.ours = this; }
    };"""
    app = in_a_game(browser, host, IOS + watched)
    app.play_until("Round 2")
    app.turn(app.page.get_by_role("button", name="Read aloud").click)
    app.page.evaluate("ours.dispatchEvent(new ErrorEvent('error', { message: 'out of memory' }))")
    expect(app.page.get_by_role("button", name="from the save")).to_be_focused(**SLOW)
    assert "Something went wrong" in until(lambda: app.spoken[-1][0])
    app.page.keyboard.press("Enter")
    expect(app.log).to_contain_text("Welcome back. Round 2", **SLOW)


def test_a_slow_load_is_told_and_an_iphone_does_not_start_in_silence(browser, host):
    host.meddle = lambda name, data: time.sleep(4 * name.endswith(".wasm")) or data
    app = App(browser, host.address, IOS)
    expect(app.status).to_have_text("A quarter is loaded.", **SLOW)
    app.page.keyboard.type("Mia")
    app.page.click("button[data-way=pictures]")
    expect(app.log).to_contain_text("Hello, Mia.", **SLOW)
    assert {"Half is loaded.", "Hello, Mia."} <= {text for text, *_ in app.spoken}


def test_a_first_download_that_is_cut_off_is_said_and_can_be_finished(browser, host):
    host.meddle = lambda name, data: data[:999] if name == "game.bin" else data
    app = App(browser, host.address)
    expect(app.status).to_contain_text("could not be loaded", **SLOW)
    host.meddle = lambda _, data: data
    app.page.keyboard.press("Enter")
    assert "Hello, Mia." in app.enter("Mia")


@pytest.mark.parametrize(
    ("options", "script", "words"),
    [
        ({"java_script_enabled": False}, "", "Use Safari 16.4"),
        ({}, "delete window.DecompressionStream", "Use Safari 16.4"),
        ({}, "delete Navigator.prototype.serviceWorker", "cannot run in this window"),
        (
            {},
            "Object.defineProperty(window, 'crossOriginIsolated', { value: false })",
            "cannot run in this window",
        ),
    ],
)
def test_a_browser_that_cannot_run_it_is_told_which_can(playwright, host, options, script, words):
    with chromium(playwright) as browser:
        page = browser.new_context(**options).new_page()
        page.add_init_script(script)
        page.goto(host.address)
        expect(page.get_by_text(words)).to_be_visible(**SLOW)


def test_it_is_small_can_be_installed_and_has_its_licences(built):
    assert packager().gzipped_size(built) <= 8 * 10**6
    icons = json.loads((built / "app.webmanifest").read_text())["icons"]
    assert [(built / icon["src"]).read_bytes()[1:4] for icon in icons] == [b"PNG"] * 2
    licences = (built / "licences.txt").read_text()
    assert all(f"==== {name}" in licences for name in ("pyodide", "python", "PyYAML", "hassil"))


def test_natural_lines_of_every_kind_never_stop_it(browser, host):
    """The app has only a part of Python, and some imports wait for the line that needs them."""
    app = in_a_game(browser, host)
    assert "Fang" in app.say("who is Fang")
    for language, switch in ("en", "english"), ("ru", "russian"), ("lv", "latviski"):
        app.say(switch)
        entries = yaml.safe_load((LINES / f"spent8-{language}.yaml").read_text("utf-8"))
        entries = [entry for entry in entries if not re.search("quit|stop", entry["means"])]
        for entry in entries[:: len(entries) // 15]:
            assert app.question.is_visible(), app.errors
            app.page.fill("[name=line]", entry["say"])
            app.turn(lambda: app.page.press("[name=line]", "Enter"))
    assert app.errors == []


def test_every_module_in_it_can_be_imported(built):
    script = Path(__file__).with_name("import_all.mjs")
    done = subprocess.run(["node", script, built], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    assert "hassil.string_matcher" in done.stdout.split()


def test_what_the_last_release_kept_in_a_browser_opens_whole(browser, host):
    folder = FIXTURES / "app4/files"
    files = {p.relative_to(folder).as_posix(): [*p.read_bytes()] for p in folder.rglob("*.*")}
    page = browser.context.new_page()
    page.goto(f"{host.address}licences.txt")
    page.evaluate(
        """([files, local]) => new Promise((stored) => {
          Object.assign(localStorage, local);
          const request = indexedDB.open("swipsheep /sheep/", 1);
          request.onupgradeneeded = () => {
            request.result.createObjectStore("tabs");
            const store = request.result.createObjectStore("files");
            for (const name in files) store.put(new Uint8Array(files[name]), name);
          };
          request.onsuccess = () => stored(request.result.close());
        })""",
        [files, json.loads((folder.parent / "localStorage.json").read_text())],
    )
    page.close()
    app = App(browser, host.address)
    assert "Hello, Leo. \nYou were in the league" in app.enter()
    assert "game 2 of 10" in app.say("")
    app.say("menu")
    assert "chapter 2" in app.say("I am Mia")
    assert re.search("200.*brief", app.say("settings"))
    app.page.keyboard.press("Escape")
    assert "Lesson 3" in app.say("lessons")
    assert app.page.evaluate("[...document.documentElement.classList]").count("stills") == 1
    app.page.reload()
    app.say("menu")
    app.say("I am Zoe")
    app.say("menu")
    assert "verbose" in app.say("settings")


def test_a_reload_on_the_winners_screen_opens_no_other_game(browser, host):
    app = in_a_game(browser, host)
    app.say("menu")
    app.say("quick game")
    app.play_until("rematch")
    app.page.reload()
    expect(app.question).to_contain_text("Will you go on", **SLOW)


def test_an_export_is_shared_and_its_folder_comes_back(browser, host, tmp_path):
    script = """navigator.canShare = () => true;
        navigator.share = async ({ files }) => { window.shared = files[0].name; };
        navigator.storage.persist = async () => false;"""
    app = in_a_game(browser, host, script)
    app.play_until("rematch")
    assert ["may clear your games" in app.say("menu") for _ in range(2)] == [True, False]
    shutil.unpack_archive(path := app.download("export", tmp_path), tmp_path / "unzipped")
    app.page.get_by_role("button", name="Share or save").click()
    assert app.page.evaluate("shared") == path.name
    app.say("import")
    told = app.turn(lambda: app.page.set_input_files("#folder", tmp_path / "unzipped"))
    assert "Finished games: 1" in told
    assert "imported" in app.say("yes")


def test_a_new_child_picks_a_face_and_a_family_comes_back_by_theirs(browser, host):
    app = App(browser, host.address)
    app.page.get_by_role("button", name="Lulu").click(**SLOW)
    assert (app.name.input_value(), app.heard) == ("Lulu", ["Lulu"])
    assert "Hello, Lulu." in app.turn(app.page.locator("button[data-way=pictures]").click)
    app.say("I am Leo")
    app.say("screen reader")
    app.page.close()
    app = App(browser, host.address)
    expect(app.page.locator("#family button")).to_have_text(["Leo", "Lulu", "Someone new"], **SLOW)
    app.check()
    assert "Hello, Lulu." in app.turn(app.page.locator("#family button").nth(1).click)
    assert app.page.get_attribute("body", "data-way") == "pictures"


def test_a_host_that_alters_the_page_is_named_as_the_cause(browser, host):
    host.meddle = lambda name, data: data.replace(b"<!doctype html>", b"<!DOCTYPE html>")
    expect(App(browser, host.address).status).to_contain_text("did not arrive", **SLOW)


def test_with_its_cache_evicted_and_a_new_version_out_it_still_starts(browser, host, tmp_path):
    app = in_a_game(browser, host)
    host.folder = shutil.copytree(host.folder, tmp_path / "next")
    with (host.folder / "index.html").open("a") as page:
        page.write("<!-- next -->")
    packager().seal(host.folder)
    app.page.evaluate("caches.keys().then((all) => Promise.all(all.map((n) => caches.delete(n))))")
    app.page.reload()
    expect(app.page.locator("#again:visible, #line:visible")).to_be_visible(**SLOW)
