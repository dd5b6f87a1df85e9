"""Odd voices, devices, disks and names."""

import os
import subprocess
import time
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from narrator.devices.terminal.system import system_language
from narrator.language.message import Sentence
from narrator.speech.backends.sapi import SapiBackend
from narrator.speech.link import Link
from narrator.speech.pipes import Fault, Silence, State, Utterance
from narrator.speech.playback import FRAME_BYTES, RATE, Clip, Playback, decode
from narrator.speech.synthesis import Synthesis
from narrator.speech.voice import Voice
from narrator.storage.home import Home
from narrator.storage.settings import Settings
from tests.support import sapi
from tests.support.games import run
from tests.support.guests import until
from tests.support.sapi import Token

ZIRA = Token("Zira", Language="409")
TEXT = "Your wolf takes a card from the player on your left, and then the dog runs home to bed."


def parts(text, language="en", **settings):
    link, said = Link(), []
    link.say = said.extend
    Voice(Settings(**settings), link, Home.usual().voices).say([Sentence(text, language)])
    return said


def sapi_file(backend, utterance):
    backend.speak(utterance, (files := []).append)
    return files[0]


def test_no_odd_windows_voice_silences_another(monkeypatch, tmp_path):
    odd = [
        Token("Mute", broken=True, Language="419"),
        Token("Nameless"),
        Token("Two", Language="409;9"),
    ]
    voice = sapi.install(monkeypatch, [ZIRA, *odd], from_settings=[Token("Irina", Language="419")])
    backend = SapiBackend(str(tmp_path / "s.wav"))
    assert [*backend.voices("en")] == ["Zira", "Two"]
    for utterance in Utterance("a", "en"), Utterance("a", "en", "Two"), Utterance("а", "ru"):
        assert sapi_file(backend, utterance)
    assert voice.spoken == ["Zira", "Two", "Irina"]
    assert not [*tmp_path.glob("*.wav")]
    with pytest.raises(Fault, match="no-language"):
        sapi_file(backend, Utterance("a", "lv"))
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=0))
    with pytest.raises(Fault, match="disk-full"):
        sapi_file(backend, Utterance("a", "en"))


def test_every_step_of_faster_is_heard(monkeypatch, tmp_path):
    sapi.install(monkeypatch, [ZIRA])
    windows, espeak = SapiBackend(str(tmp_path / "s.wav")), Synthesis()
    steps = [parts(TEXT, rate=rate)[0] for rate in (80, *range(100, 451, 25))]
    for sound_file in espeak.sound_file, lambda step: sapi_file(windows, step):
        lengths = [len(decode(sound_file(step), step.pitch)) for step in steps]
        assert all(faster < 0.975 * slower for slower, faster in pairwise(lengths)), lengths
    espeak.stop()


def test_a_missing_language_is_explained_in_one_that_can_be_spoken(monkeypatch):
    link, said = Link(), []
    link.say, link.state = said.extend, State(fault="no-language")
    monkeypatch.setattr(
        Voice, "choices", lambda _, language: {"Irina": ""} if language == "ru" else {}
    )
    assert Voice(Settings(language="lv"), link, Home.usual().voices).news()
    assert "нет латышского голоса" in said[0].text
    assert said[0].language == "ru"


def test_a_name_in_another_alphabet_is_one_word_and_a_lead_in_comes_first():
    assert [part.text for part in parts("Марія and 小明 and Zoë")] == [
        "Mariya and Xiaoming and Zoë"
    ]
    assert [part.text for part in parts("Мария", "ru")] == ["Мария"]
    assert parts("Go", lead_in=200)[0] == Silence(200)
    assert "400" in run("play", "--players", 3, lines=["lead in 200", "longer lead-in"]).out


def test_a_suspended_sink_is_reopened_quietly(ear):
    def sinks():
        return subprocess.check_output(["pactl", "list", "short", "sinks"], text=True)

    link = Link()
    voice = Voice(Settings(), link, Home.usual().voices)
    voice.say([Sentence("Go.", "en")])
    voice.finish()
    for state in "10":
        subprocess.run(["pactl", "suspend-sink", "ear", state], check=True)
        until(lambda state=state: ("SUSPENDED" in sinks()) == (state == "1"))
    start, news = time.monotonic(), []
    voice.say([Sentence("One wolf and two dogs.", "en")])
    link.wait_until(lambda: news.extend(voice.news()) or not voice.busy)
    voice.finish()
    link.close()
    assert (ear.sound_seconds(start) > 0.7, news) == (True, [])


def test_a_stop_is_not_taken_for_a_stream_that_runs_short(ear):
    playback, tone = Playback(lambda _: None), memoryview(b"\0\x10" * FRAME_BYTES * RATE)
    for number in 1, 2:
        playback.add(Clip(number, tone, True))
        ear.wait_for_sound()
        playback.drop_through(number)
        ear.wait_for_silence(1.5)
    began = playback._began
    playback._may_run_dry = False
    playback.add(Clip(3, tone[:4], True))
    playback._device.close()
    assert time.monotonic() - began < 2.9  # The second run was timed from its own start.


def test_the_period_grows_once_the_stream_runs_short(ear):
    take, heard = Playback._take, []

    class Starved(Playback):
        def _take(self, size):
            time.sleep(0.03)  # as on a loaded machine
            return take(self, size)

    def span(playback):
        start = time.monotonic()
        playback.add(Clip(1, memoryview(b"\0\x10" * (FRAME_BYTES * RATE // 2)), True))
        ear.wait_for_sound()
        while playback.seconds_waiting() and not playback.runs_short:
            time.sleep(0.01)
        return start

    span(playback := Starved(heard.append))
    assert playback.runs_short
    playback.lengthen_period()
    ear.wait_for_silence(0.5)
    start = span(playback)
    ear.wait_for_silence(0.5)
    playback.lengthen_period()
    playback._may_run_dry = False
    playback.add(Clip(2, memoryview(bytes(4)), True))
    playback._device.close()
    assert (heard[:2], ear.loud_span(start)) == ([1, 1], pytest.approx(1, abs=0.15))


def test_the_voice_leaves_no_file_behind(monkeypatch, tmp_path):
    monkeypatch.setenv("TMPDIR", str(tmp_path / "no such folder"))
    synthesis = Synthesis()
    assert synthesis.sound_file(Utterance(TEXT, "en"))
    (worker,) = (p for p in psutil.Process().children() if "worker_start" in " ".join(p.cmdline()))
    assert any(
        "memfd:swipsheep" in os.readlink(fd) for fd in Path(f"/proc/{worker.pid}/fd").iterdir()
    )
    synthesis.stop()


def test_a_held_save_is_tried_again_and_saving_is_said_to_be_back(monkeypatch):
    real, refusals = Path.replace, iter([1, 1, 0, *[1] * 6])

    def held(draft, target):
        if next(refusals, 0):
            raise PermissionError
        return real(draft, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr("narrator.storage.files._PAUSES", [0] * 5)
    assert "not being saved" not in run("play", "--players", 3).out
    refusals = iter([1] * 18)
    out = run("play", "--players", 3, "--seed", 3, lines=["save", "auto", "auto", "save"]).out
    assert out.count("not being saved") == 2
    assert out.index("being saved again") < out.index("saved by itself")


def test_the_systems_language(monkeypatch, tmp_path):
    monkeypatch.setenv("LANGUAGE", "uk:ru")
    assert system_language() == "ru"
    monkeypatch.delenv("LANGUAGE")
    monkeypatch.delenv("LANG")
    (tmp_path / "defaults").write_text("""#!/bin/sh\necho '("de-DE", "lv-LV", en)'""")
    (tmp_path / "defaults").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("sys.platform", "darwin")
    assert system_language() == "lv"
