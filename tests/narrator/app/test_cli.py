import json
import os
import re
import signal
import subprocess
import time

import pytest

from engine import Record
from narrator.app.activity_table import SUBCOMMANDS
from tests.support.games import AUTO, FIXTURES, run
from tests.support.terminal import COMMAND, piped

BASELINES = ",".join(
    str(FIXTURES / "baselines" / f"{n}.yaml") for n in ("wolfish", "keeper", "random")
)


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("play --players 6", "3 to 5"),
        ("play --players many", "whole number"),
        ("play --players", "--players"),
        ("play --bots greedy-wolff", "greedy-wolf?"),
        ("play --bots nowhere.yaml", "no such file"),
        ("play --name Anna --name anna", "Two people"),
        ("play --name " + "x" * 31, "30 characters"),
        ("play --players 3 --bots greedy-wolf,greedy-wolf,greedy-wolf", "4 players for 3 seats"),
        ("play --house-rules .", "not an ordinary file"),
        ("play --players 3 --record /no/such/folder/r.json", "cannot write"),
        ("play --nmae Anna", "--name?"),
        ("plya", "play?"),
        ("play --lang de", "en, lv or ru"),
        ("simulate --bots greedy-wolf", "3 to 5"),
        ("simulate --games 0", "from 1"),
        ("replay", "No game has been finished"),
        ("table --name A --name B", "3 to 5"),
        ("learn juggling", "passing"),
        ("bots frobnicate", "bots check"),
    ],
)
def test_bad_input_gets_one_sentence_and_status_2(args, cause):
    status, out, err = run(*args.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize("command", SUBCOMMANDS)
def test_every_subcommand_is_listed_and_has_help_that_names_its_flags(command):
    flags = SUBCOMMANDS[command]
    status, out, _ = run(command, "--help")
    assert status == 0
    assert all(flag in out for flag in flags if flag[0] == "-")
    assert command in run("--help").out


def test_house_rules_come_from_a_file_and_go_into_the_record(tmp_path):
    rules, record = tmp_path / "rules.yaml", tmp_path / "record.json"
    rules.write_text("Sheep Cards: {two sheep: 22}\r\ndog takes: Chosen\r\n", encoding="utf-16")
    run("play", "--players", 3, "--house-rules", rules, "--record", record, lines=AUTO)
    game = Record.from_data(json.loads(record.read_text())).game
    assert (game.over, game.rules.sheep_cards, game.rules.dog_takes) == (True, (0, 22, 0), "chosen")
    rules.write_text("\nsheep_cards: {1: 10, 2: 8}")
    assert "line 2: The sheep cards add up to 18" in run("play", "--house-rules", rules).err


def test_a_record_replaces_only_a_record(tmp_path):
    args = "play", "--bots", "Fang,клык", "--record", tmp_path / "file"
    assert [run(*args).status, run(*args).status] == [0, 0]
    (tmp_path / "file").write_text("my diary")
    assert (run(*args).status, (tmp_path / "file").read_text()) == (2, "my diary")


def test_a_pipe_gets_the_story_alone():
    result = piped(
        "play", "--name", "Zoë", "--players", 5, "--seed", 1, lines=AUTO, env={"LC_ALL": "C"}
    )
    assert (result.returncode, result.stderr) == (0, "")
    assert " win" in result.stdout
    assert not any(mark in result.stdout for mark in (">", "\x1b", "auto", "Goodbye", "rematch"))


def test_closed_output_is_no_error():
    result = piped("bots", preexec_fn=lambda: os.close(1))
    assert (result.returncode, result.stderr) == (0, "")


def test_the_language_follows_the_system_and_then_the_command(monkeypatch):
    monkeypatch.setenv("LANG", "ru_RU.UTF-8")
    assert "волк" in run("rules", "что делает волк").out.lower()
    run("play", "--players", 3, lines=["language latvian"])
    assert "vilk" in run("rules", "ko dara vilks").out.lower()
    run("bots", "--lang", "en")
    assert "A wolf" in run("rules", "what does a wolf do").out


def test_simulate_gives_one_result_for_any_jobs(tmp_path):
    args = "simulate", "--bots", BASELINES, "--games", 500, "--seed", 1, "--json"
    one, two = (piped(*args, "--jobs", n, "--records", tmp_path / str(n)).stdout for n in (1, 2))
    assert one == two
    assert (tmp_path / "1").read_text() == (tmp_path / "2").read_text()
    records = [json.loads(line) for line in (tmp_path / "1").read_text().splitlines()]
    assert [record["events"][0]["first"] for record in records[:4]] == [0, 1, 2, 0]
    winners = [record["events"][-1]["winners"] for record in records]
    share = sum((0 in seats) / len(seats) for seats in winners) / 500
    assert json.loads(one)["seats"][0]["win_share"] == pytest.approx(share)
    assert "95% interval" in run(*args[:-1], "--jobs", 1).out


def test_simulate_keeps_what_it_has_on_ctrl_c(tmp_path):
    records = tmp_path / "records"
    args = ["simulate", "--bots", BASELINES, "--games", "9999999", "--json", "--records", records]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, *args], **pipes) as process:
        while not (records.exists() and records.stat().st_size) and process.poll() is None:
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=60)
    assert (process.returncode, err) == (0, b"")
    assert json.loads(out)["games"] == len(records.read_text().splitlines()) > 0


def test_a_bots_check_tells_every_fault_in_order(tmp_path):
    text = "name: Rex\nkeep: [wolf, cow]\nskill: huge\nsays:\n  robs: Ha {nobody}\n  wins: Yay\n"
    (path := tmp_path / "rex.yaml").write_text(text)
    result = run("bots", "check", path)
    assert (result.status, re.findall(r"line (\d)", result.err)) == (2, ["2", "3", "5"])
