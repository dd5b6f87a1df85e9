import http.client
import json
import re
import socket
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from random import Random
from secrets import token_hex
from types import SimpleNamespace

import pytest
import segno
from hypothesis import given
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from engine import Problem, Record
from engine.rules import DEFAULT_RULES
from narrator.activities.guests import hosting
from narrator.activities.guests.admission import Admission
from narrator.activities.guests.member_thread import new_guest
from narrator.activities.guests.room import Member, Room
from narrator.app.commands import COMMANDS
from narrator.devices.remote import limits
from narrator.devices.remote.addresses import address_and_code
from narrator.devices.remote.messages import VERSION, encode, from_guest
from narrator.devices.remote.turns import passage_from, prompt_from
from narrator.language.lexicon import lexicon
from narrator.storage.host_address import Endpoint, code_words, new_code, plain_code
from narrator.storage.saves import write_save
from narrator.table.lineup import Lineup, seat_all
from narrator.table.table import deal
from tests.support.device import Scripted, session_on
from tests.support.games import AUTO, LANGUAGES, run
from tests.support.guests import CODE, Wire, until
from tests.support.terminal import RIGHT, Terminal


def lawful_end(path):
    return Record.from_data(json.loads(path.read_text())).game.over


def test_each_hears_only_their_own_cards_in_their_own_language(evening, tmp_path):
    record = "--record", tmp_path / "r"
    host = evening.host("--name", "Ann", "--guests", 2, "--seed", 3, *record, lines=AUTO)
    bo = evening.guest(
        "Bo", lines=["say quit and \x1b[2Jhello", "faster", "what does a dog do", "why", *AUTO]
    )
    host.expect("Bo has joined")
    vera = evening.guest("Вера", "--lang", "ru", "--code", "ЯБЛОКО луна", lines=["рука", *AUTO])
    assert [process.status() for process in (host, bo, vera)] == [0, 0, 0]
    assert lawful_end(tmp_path / "r")
    assert "Bo says: quit and [2Jhello" in host.out
    assert "Bo говорит" in vera.out
    assert all(words in bo.out for words in ("games in 100", "Round 4 of 4", "closed the table"))
    assert not re.search("(Ann|Вера) keeps|Bo keeps", bo.out + host.out)
    assert '"rate": 200' in (tmp_path / "Bo" / "players.json").read_text()
    assert not (tmp_path / "host" / "settings.yaml").exists()


def test_a_guest_cannot_search_for_the_seed(evening, tmp_path):
    host = evening.host("--name", "Ann", "--record", tmp_path / "r", lines=AUTO)
    assert (evening.guest("Bo", lines=AUTO).status(), host.status()) == (0, 0)
    assert json.loads((tmp_path / "r").read_text())["seed"].bit_length() > 100


def test_the_port_and_code_stay_and_join_remembers_the_table(evening):
    first = evening.start("host", "invite", *evening.door[:4], "--seed", 3, lines=AUTO)
    first.expect("Guests open")
    (code,) = re.findall("The code is (.*)", first.out)
    assert evening.guest("Bo", "--code", code.upper().replace("-", " "), lines=AUTO).status() == 0
    first.status()
    evening.start("host", "invite", "--listen", "127.0.0.1", "--seed", 3, lines=AUTO).expect(code)
    again = evening.start("Bo", "join", lines=AUTO)
    assert (again.status(), "Round 4 of 4" in again.out) == (0, True)


def test_each_refusal_is_one_sentence_with_status_two(evening):
    def refusal(process):
        assert (process.status(), process.out.count("\n")) == (2, 1), process.out
        return process.out

    assert "Nothing answers" in refusal(evening.guest("Bo"))
    host = evening.host("--name", "Ann", "--guests", 2, "--seed", 3)
    assert "is in use" in refusal(evening.start("other", "invite", *evening.door))
    assert "not the code" in refusal(evening.guest("Bo", "--code", "pear"))
    assert "name is taken" in refusal(evening.guest("ANN"))
    assert Wire(evening.port, version=2).greeting["why"] == "other-version"
    seated = [Wire(evening.port, name) for name in ("Bo", "Cy")]
    host.expect("Round 1")
    assert "Every seat" in refusal(evening.guest("Di"))
    assert "name is taken" in refusal(evening.guest("bo"))
    assert seated[0].greeting["type"] == "welcome"


@pytest.mark.parametrize("seed", [1, 2])
def test_a_game_ends_lawfully_although_guests_and_the_host_are_killed(evening, tmp_path, seed):
    dice, record = Random(seed), ("--record", tmp_path / "r")
    host = evening.host("--name", "Ann", "--guests", 2, "--seed", seed, *record, lines=AUTO)
    guests = {name: evening.guest(name) for name in ("Bo", "Cy")}
    for step in range(4):
        name = dice.choice([*guests])
        guests[name].expect("Round")
        guests[name].type("auto")
        time.sleep(dice.random() / 10)
        if step == 2:
            host.kill()
            host.wait()
            host = evening.start("host", "resume", *record, lines=AUTO)
            host.expect("Welcome back")
        else:
            guests[name].kill()
            guests[name] = evening.guest(name)
            guests[name].expect("Welcome back")
        guests["Bo" if name == "Cy" else "Cy"].type("auto")
    for guest in guests.values():
        guest.type(*AUTO)
    assert [process.status() for process in (host, *guests.values())] == [0, 0, 0]
    assert lawful_end(tmp_path / "r")
    assert "away" not in host.out


def test_a_move_sent_twice_or_late_counts_once(evening, tmp_path):
    evening.host("--no-seat", "--seed", 3, "--record", tmp_path / "r")
    bo = Wire(evening.port)
    bo.turn(idle=False)
    for _ in range(2):
        bo.send("line", prompt=bo.prompt["number"], text="auto")
    bo.turn(idle=False)
    token, old = "t" * 22, bo.prompt["number"]
    assert "sheep" in bo.say("scores")
    bo.send("line", prompt=old, text="auto")
    assert "sheep" in bo.say("scores")
    events = json.loads((tmp_path / "r").read_text())["events"]
    assert sum(event.get("seat") == 0 for event in events) == 1
    assert Wire(evening.port, token=token).greeting["why"] == "name-taken"


def test_a_line_typed_for_an_earlier_question_may_ask_but_not_move(evening):
    evening.host("--no-seat", "--seed", 3)
    for line, reply in ("auto", "too late"), ("scores", "no sheep"):
        (before := Wire(evening.port, token="t" * 22)).turn(idle=False)
        (bo := Wire(evening.port, token="t" * 22)).turn(idle=False)
        bo.prompt, open_prompt = before.prompt, bo.prompt
        assert reply in bo.say(line)
        assert bo.prompt["number"] == open_prompt["number"]


def test_twin_games_give_a_guest_the_same_bytes(evening, tmp_path):
    """They differ in the host's pass, of which the guest across the table sees nothing."""

    def frames(home, host_pass):
        table = deal(Lineup(seat_all(["Ann", "Cy", "Bo", "Di"], [])), 3, DEFAULT_RULES)
        for seat in 0, 1, 3:
            table.move(seat, 0, table.view(seat).moves[host_pass if seat == 0 else 0])
        door = {
            "door": Endpoint("127.0.0.1", evening.port, CODE)._asdict(),
            "guests": [{"key": ""}] * 3,
        }
        write_save(tmp_path / home / "saves" / "1.json", table.to_save() | door)
        (host := evening.start(home, "resume")).expect("Welcome back")
        (bo := Wire(evening.port, "Bo")).turn(idle=False)
        for line in (
            "hand",
            "look",
            "hint",
            "why",
            "who has what",
            "what did Ann pass",
            "my chances",
        ):
            bo.say(line)
        host.kill()
        host.wait()
        return bo.frames

    assert frames("one", 0) == frames("other", -1)


def test_a_guest_reaches_nothing_of_the_hosts(evening, tmp_path):
    def files():
        return {
            p: p.read_bytes()
            for p in (tmp_path / "host").rglob("*")
            if p.is_file() and p.suffix != ".log" and p.parent.name != "saves"
        }

    evening.start("host", "play", "--name", "Secret", "--seed", 3, lines=AUTO).status()
    host = evening.host("--name", "Ann", "--seed", 3)
    (bo := Wire(evening.port)).turn(idle=False)
    before, labels = files(), lexicon("en", "commands").labels
    for name in (name for name in COMMANDS if name not in ("quit", "menu", "auto", "voices")):
        said = bo.say(labels[name]) + (bo.say("stop") if name == "learn-sounds" else "")
        said += bo.say("go back") if name == "say" else ""
        assert (
            "Secret" not in said.replace("Secret. ", "")
            and CODE not in said
            and str(tmp_path) not in said
        )
    assert "Ann" in bo.say("look")
    bo.say("quit")
    assert (files(), host.poll()) == (before, None)


def test_junk_floods_and_guessers_are_refused_while_a_game_goes_on(evening, tmp_path):
    host = evening.host("--no-seat", "--guests", 2, "--seed", 3, "--record", tmp_path / "r")
    (bo := Wire(evening.port, token="b" * 22)).turn()
    silent = [
        socket.create_connection(("127.0.0.1", evening.port)) for _ in range(limits.STRANGERS + 9)
    ]
    assert silent[0].recv(1) == b""
    with pytest.raises(InvalidStatus, match="403"):
        Wire(evening.port, origin="http://elsewhere.test")
    start = time.monotonic()
    assert {Wire(evening.port, code=str(n)).greeting["why"] for n in range(3)} == {"wrong-code"}
    assert time.monotonic() - start >= 3 * limits.GUESS_SECONDS
    flood = [json.dumps({"type": "line", "prompt": 0, "text": "auto"})] * 99
    for frames in ["{"], [b"\0"], ["[" * 9000], ["x" * 20_000], flood:
        cy = Wire(evening.port, "Cy", f"http://127.0.0.1:{evening.port}", token="c" * 22)
        with suppress(ConnectionClosed):
            for frame in frames:
                cy.socket.send(frame)
        until(lambda cy=cy: cy.receive()["type"] == "gone")
    (cy := Wire(evening.port, "Cy", token="c" * 22)).turn(idle=False)
    while host.poll() is None and (bo.prompt or cy.prompt):
        for wire in bo, cy:
            with suppress(TimeoutError, ConnectionClosed):
                if wire.prompt and not wire.prompt["idle"]:
                    wire.send("line", prompt=wire.prompt["number"], text="auto")
                    wire.prompt = {"idle": True}
                wire.prompt = json.loads(wire.socket.recv(0.02)).get("prompt") or wire.prompt
    assert (host.status(), lawful_end(tmp_path / "r")) == (0, True)
    assert not re.search("keeps|You hold", host.out)


def test_the_host_manages_the_table_from_a_terminal(evening):
    def hear(text):
        host.expect_exact(text)
        return host.before

    host = Terminal(
        "invite", "--no-voice", "--name", "Ann", "--guests", 3, "--seed", 3, *evening.door
    )
    hear("Guests still to come: 3")
    host.send("spell the co")
    bo, cy = Wire(evening.port, "Bo"), Wire(evening.port, "Cy")
    bo.turn(), cy.turn()
    host.send("de\r")
    assert "spell the code" in hear("A, P, P, L, E")  # The arrivals did not cut in.
    hear("Cy has joined")
    for line, reply in [
        ("rename Bo to Little Bo", "Bo is now called Little Bo"),
        ("start", "Which do you keep?"),
        ("auto", "Waiting for Little Bo and Cy."),
        ("undo", "Which do you keep?"),
        ("remove Cy", "Cy is removed"),
        ("stand in for Little Bo", "still connected"),
        ("reseat Little Bo", "gets that seat"),
        ("stand in for Little Bo", "A bot plays for Little Bo"),
        ("new code", "The code is"),
    ]:
        host.send(f"{line}\r")
        hear(reply)
    until(lambda: cy.receive().get("why") == "removed")
    code = host.readline().strip()
    assert Wire(evening.port, "Little Bo").greeting["why"] == "wrong-code"
    while host.send("auto\r") and host.expect_exact(["keep?", "attack?", "closes the table"]) < 2:
        pass
    bo = Wire(evening.port, "Little Bo", code=code)
    hear("Little Bo is back")
    host.send(RIGHT + "\r")
    dealt = until(lambda: "Round 1 of 3" in (said := bo.turn()) and said)
    assert not bo.prompt["idle"] or "All alike" in dealt  # A rematch has no seed.
    host.send("quit\r")
    until(lambda: bo.receive().get("why") == "saved")
    assert host.exit_status() == 0


def test_open_hands_are_heard_by_all(evening):
    host = evening.host("--name", "Ann", "--open-hands", "--seed", 3, lines=AUTO)
    bo = evening.guest("Bo", lines=AUTO)
    assert (host.status(), bo.status()) == (0, 0)
    assert (host.out.count("Bo keeps"), bo.out.count("Ann keeps"), bo.out.count("Fang keeps")) == (
        4,
        4,
        0,
    )


def test_a_lonely_host_hears_the_usual_causes(monkeypatch):
    monkeypatch.setattr(hosting, "LONELY_SECONDS", 0.1)
    say = hosting.Member.say_notices

    def then_leave(member):
        if member._notices:
            say(member)
            raise KeyboardInterrupt

    monkeypatch.setattr(hosting.Member, "say_notices", then_leave)
    assert "firewall" in run("invite", "--listen", "127.0.0.1", "--port", 0).out


def test_nothing_of_the_network_is_imported_for_a_game():
    code = "import sys, narrator.cli; narrator.cli.main(['play', '--seed', '3']);"
    code += "print({*sys.modules} & {'websockets', 'ifaddr', 'segno'})"
    out = subprocess.run(
        [sys.executable, "-c", code], input="auto\n" * 40, text=True, capture_output=True
    ).stdout
    assert out.endswith("set()\n")


def test_a_code_is_the_same_in_every_language_and_has_thirty_bits():
    codes = [new_code() for _ in range(500)]
    assert len({word for code in codes for word in code.split("-")}) ** 5 > 2**30
    assert all(
        plain_code(" ".join(code_words(c, language))) == c for c in codes for language in LANGUAGES
    )


def test_an_address_as_people_give_it():
    for text in "10.0.0.2", " 10.0.0.2 : 7447.", "HTTP://10.0.0.2:7447/":
        assert address_and_code(text) == ("10.0.0.2:7447", "")
    assert address_and_code("http://[::1]:9/#a-b") == ("[::1]:9", "a-b")
    assert [run("join", text, "--code", "a").status for text in ("a b", "x:99999", ":")] == [2] * 3


WORDS = """type hello line choice key voices version code name token settings prompt text number
    names command last rate mode language en cue speaker hand scores players choices words wolf"""
KEYS = st.sampled_from(WORDS.split())
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 3) | st.floats() | st.text(max_size=30) | KEYS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=6),
    max_leaves=12,
)
SENTENCE = {"text": "a", "language": "en", "cue": ["dog", 0], "speaker": ["", 0, "slow"]}
SOUND = [
    {"type": "hello", "version": 1, "code": "a", "name": "b", "token": "t" * 22, "settings": {}},
    {"type": "line", "prompt": 1, "text": "a"},
    {"type": "key", "prompt": 1, "command": "hand"},
    {"type": "voices", "names": {}},
    {"number": 1, "choices": [SENTENCE], "words": [], "question": "", "cue": ""},
]


@given(st.sampled_from(SOUND), st.dictionaries(KEYS, JSON, max_size=2))
def test_fuzz_only_our_own_errors_come_out_of_a_message(sound, changes):
    passage = {"sentences": [SENTENCE | changes], "pictures": [changes]}
    for read in (
        lambda: from_guest(json.dumps(sound | changes)),
        lambda: prompt_from(sound | changes),
        lambda: passage_from(passage),
    ):
        with suppress(Problem):
            assert "\\x1b" not in repr(read())


def test_the_server_gives_out_a_fixed_list_under_a_strict_policy(evening):
    def get(path):
        connection = http.client.HTTPConnection("127.0.0.1", evening.port)
        connection.request("GET", path, headers={"Host": "sheep.test:1"})
        return connection.getresponse()

    evening.host()
    policy = get("/?x").headers["Content-Security-Policy"]
    assert all(part in policy for part in ("default-src 'none'", "ws://sheep.test:1"))
    assert "unsafe" not in policy
    assert json.load(get("/words/ru.json"))["hand"] == "Рука"
    for path in "/../site.py", "/%2e%2e/site.py", "/page/main.js", "//etc/passwd", "/words/x.json":
        assert get(path).status == 404


def test_the_qr_code_is_that_of_the_link(evening):
    host = evening.host("--name", "Ann", "--seed", 3, "--braille")
    Wire(evening.port)
    host.type("qr")
    host.expect("▀")
    link = f"http://127.0.0.1:{evening.port}/#{CODE}"
    rows = [row for row in host.out.splitlines() if "█" in row]
    dark = [[c in inks for c in row] for row in rows for inks in ("▄ ", "▀ ")]
    assert dark[:-1] == [
        [*map(bool, row)] for row in segno.make_qr(link, error="l").matrix_iter(border=2)
    ]


def test_a_newcomer_is_counted_by_the_time_that_the_host_is_woken():
    """Or the host would find the table still short, and wait for ever."""
    host = Member(session_on(Scripted()), "Ann")
    room, awaited = Room(host, ["Ann"], Endpoint("127.0.0.1", 0, CODE), 1), []
    host.wake = lambda: awaited.append(room.awaited)
    admission = Admission(room, partial(new_guest, room, print))
    hello = from_guest(encode("hello", version=VERSION, code=CODE, name="Bo", token="t" * 22))
    admission.admit(hello, SimpleNamespace(send=len, close=len))
    assert awaited[:1] == [0]
    room.dismiss(room.guests[0], "over")


def test_a_guest_may_change_name_in_mid_game_and_repeat_is_of_the_game(evening):
    host, token = evening.host("--name", "Ann", "--seed", 3), token_hex(16)
    (bo := Wire(evening.port, token=token)).turn(idle=False)
    assert "at the table" not in bo.say("repeat")
    bo.send("key", prompt=bo.prompt["number"], command="hint")
    hint = bo.turn()
    assert bo.say("repeat").startswith(hint[:20])
    bo.send("key", prompt=bo.prompt["number"], command="menu")
    assert bo.turn() == "Leave this table?"
    assert Wire(evening.port, "Cy", token=token).greeting["name"] == "Cy"
    host.type(*AUTO)
    host.expect("Bo is now called Cy")


def test_a_reload_does_not_bring_the_last_chat_again_and_no_command_word_is_sent(evening):
    host, token = evening.host("--name", "Аня", "--seed", 3, "--lang", "ru"), token_hex(16)
    (bo := Wire(evening.port, token=token)).turn(idle=False)
    host.type("скажи привет всем")
    assert bo.turn() == "Аня says: привет"
    bo.socket.close()
    time.sleep(0.2)
    assert "привет" not in Wire(evening.port, token=token).turn()


def test_invite_offers_to_go_on_with_a_game_whose_host_was_killed(evening):
    host = Terminal(
        "invite", "--no-voice", "--guests", 1, "--name", "Ann", "--seed", 3, *evening.door
    )
    host.expect_exact("still to come")
    hand = re.search(
        r"You h\w+ .*?\.", Wire(evening.port, token=(token := token_hex(16))).turn(idle=False)
    )
    host.expect_exact("Which do you keep?")
    host.close(force=True)
    host = Terminal("invite", "--no-voice", *evening.door)
    host.expect_exact("Shall we go on with it?")
    host.send("\r")
    host.expect_exact("Which do you keep?")
    assert hand[0][9:] in Wire(evening.port, token=token).turn(idle=False)
    host.close(force=True)
