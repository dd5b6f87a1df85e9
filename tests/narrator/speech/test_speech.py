"""The real synthesiser, heard through the virtual loudspeaker."""

import struct
import time
from array import array

import psutil
import pytest

from narrator.language.message import Cue, Sentence
from narrator.speech.cues import CUES, cue_sound
from narrator.speech.link import Link
from narrator.speech.pipes import Fault, Utterance
from narrator.speech.playback import FRAME_BYTES, RATE, decode
from narrator.speech.synthesis import Synthesis
from narrator.speech.voice import Voice
from narrator.storage.home import Home
from narrator.storage.settings import Settings
from tests.support.ear import Ear
from tests.support.games import LANGUAGES
from tests.support.terminal import ESCAPE, SKIP, Terminal, piped

SHORT = Sentence("One wolf and two dogs.", "en")
LONG = Sentence("All my yellow lions are running in a narrow lane all morning, " * 4, "en")


def request(text, language="en", **changes):
    return Utterance(text, language, **changes)


@pytest.fixture
def synthesis():
    yield (synthesis := Synthesis())
    synthesis.stop()


@pytest.fixture
def voice(ear):
    link = Link()
    yield Voice(Settings(), link, Home.usual().voices)
    link.close()


def seconds(file, pitch=1.0):
    return len(decode(file, pitch)) / FRAME_BYTES / RATE


def child(module):
    return next(p for p in psutil.Process().children(True) if module in " ".join(p.cmdline()))


def test_everything_printed_is_heard_to_the_last_word(ear, home, synthesis):
    (home / "settings.yaml").write_text("rate: 400")
    result = piped("rules", "is a tie possible", "--voice")
    ear.wait_for_silence(0.3)
    assert (result.returncode, result.stderr) == (0, "")
    spoken = sum(
        seconds(synthesis.sound_file(request(s, rate=400))) for s in result.stdout.split(". ")
    )
    assert ear.loud_span() == pytest.approx(spoken, rel=0.2)


def test_a_pipe_is_silent_unless_asked(ear):
    assert "Round 1" in piped("play", "--players", 3, "--seed", 3, lines=["auto"]).stdout
    assert ear.sound_seconds() == 0


def test_escape_silences_but_a_stray_key_or_a_skip_does_not(ear):
    game = Terminal("play", "--players", 3, "--seed", 3, "--voice")
    game.prompt()
    assert ear.wait_for_sound(20)
    game.send("zz\x7f\x7f" + SKIP)
    assert ear.wait_for_silence(0.9, timeout=2.5) is None
    game.send(ESCAPE)
    assert ear.wait_for_silence(0.9, timeout=5)
    assert "Which do you keep?" in game.enter("history")
    assert ear.wait_for_sound()
    game.enter("save")  # A command drops the ten sentences of the history.
    assert ear.wait_for_silence(0.9, timeout=8)
    game.close(force=True)


@pytest.mark.parametrize("people", [(), ("--name", "Bo")])
def test_preparing_speech_changes_nothing_in_the_game(ear, people, tmp_path):
    def story(flag):
        home = {"SWIPSHEEP_HOME": str(tmp_path / flag)}
        game = Terminal("play", "--name", "Anna", *people, "--seed", 5, flag, env=home)
        text = game.prompt()
        while "rematch" not in text:
            text = game.enter("auto")
        game.close(force=True)
        return game.seen

    assert story("--voice") == story("--no-voice")


def test_a_sentence_is_whole_after_a_silence(ear, voice):
    lengths = []
    for pause in 0, 2:  # Longer than the speaker waits for a device that has stopped asking.
        time.sleep(pause)
        start = time.monotonic()
        voice.say([SHORT])
        voice.finish()
        lengths.append(ear.sound_seconds(start))
    assert lengths[1] == pytest.approx(lengths[0], rel=0.1)
    assert voice.fault is None


def test_skipping_drops_one_sentence(ear, voice):
    voice.say([LONG, SHORT])
    assert ear.wait_for_sound(20)
    voice.skip()
    voice.finish()
    assert 0.8 < ear.sound_seconds() < 5


def test_typed_keys_are_echoed_when_asked(ear, home):
    (home / "settings.yaml").write_text("echo: on")
    game = Terminal("play", "--players", 3, "--seed", 3, "--voice")
    game.prompt()
    game.send(ESCAPE)
    ear.wait_for_silence(1)
    game.send("w")
    assert ear.wait_for_sound()
    game.close(force=True)


@pytest.mark.parametrize("harm", ["kill", "suspend"])
@pytest.mark.parametrize("module", ["worker", "speaker"])
def test_the_voice_comes_back_after_a_crash_or_a_hang(ear, voice, module, harm):
    voice.say([Sentence("Go.", "en")])
    voice.finish()
    getattr(child(f"narrator.speech.{module}"), harm)()
    start = time.monotonic()
    voice.say([SHORT])
    voice.finish()
    assert ear.sound_seconds(start) > 0.7


def test_the_voice_comes_back_with_the_device(monkeypatch):
    link = Link()
    voice = Voice(Settings(), link, Home.usual().voices)
    for _ in "plugged in", "and again":
        with Ear() as ear:
            for name, value in ear.env.items():
                monkeypatch.setenv(name, value)
            for _ in range(20):
                voice.say([SHORT])
                if heard := ear.wait_for_sound(1):
                    break
            assert heard
        voice.finish()
    link.close()


def test_no_device_is_said_once_with_no_driver_noise():
    result = piped("play", "--players", 3, "--seed", 3, "--voice", lines=["auto"] * 40)
    assert (result.returncode, result.stderr, result.stdout.count("no sound device")) == (0, "", 1)
    assert "Round 4 of 4" in result.stdout
    assert "no sound device" in piped("doctor").stdout


def test_no_synthesiser_is_said_once_with_the_line_that_mends_it(ear, tmp_path):
    for name in "libespeak-ng.so.1", "libespeak.so.1":
        (tmp_path / name).write_text("This is no library, and it is found first. " * 9)
    broken = {"LD_LIBRARY_PATH": str(tmp_path)}
    for args in ("play", "--players", 3, "--seed", 3, "--voice"), ("doctor",):
        result = piped(*args, lines=["auto"] * 3, env=broken)
        assert (result.stderr, result.stdout.count("apt-get install libespeak-ng1")) == ("", 1)


def test_doctor_speaks(ear, home):
    (home / "settings.yaml").write_text("rate: 450\nvoice: off")
    assert "both work" in piped("doctor").stdout
    assert ear.sound_seconds() > 1


def test_cues_sound_without_the_voice_and_from_their_side(ear):
    link = Link()
    voice = Voice(Settings(voice=False), link, Home.usual().voices)
    voice.say([LONG._replace(cue=Cue("wolf", -1))])
    voice.finish()
    link.close()
    assert 0.2 < ear.sound_seconds() < 0.6
    samples = array("h", cue_sound("wolf", -1, 50, RATE))
    assert max(samples[::2]) > 4 * max(samples[1::2])
    assert len({cue_sound(name, 0, 50, RATE) for name in CUES}) == 7


def test_rates_pitches_and_languages(synthesis):
    text = "Your wolf takes a card from the player on your left and then the dog runs home to bed"
    usual, fast = (synthesis.sound_file(request(text, rate=rate)) for rate in (175, 450))
    assert 60 * len(text.split()) / seconds(fast) > 450
    assert seconds(usual, pitch=1.25) == pytest.approx(seconds(usual) / 1.25, rel=0.01)
    counts = {synthesis.sound_file(request("1 2 3", language=code)) for code in LANGUAGES}
    assert len({round(seconds(file), 2) for file in counts}) == len(LANGUAGES)
    with pytest.raises(Fault, match="no-language"):
        synthesis.sound_file(request("1", language="xx"))


def test_every_listed_voice_speaks(synthesis):
    voices = synthesis.voices("en")
    assert "en-us" in voices
    assert len(
        {synthesis.sound_file(request("Water for the car", voice=v)) for v in voices}
    ) == len(voices)


def test_a_russian_name_is_never_read_by_the_english_voice(ear, voice, synthesis):
    name = "Александра Владимировна"
    russian, spelt = (seconds(synthesis.sound_file(request(name, code))) for code in ("ru", "en"))
    voice.say([Sentence(f"{name}!", "en")])
    voice.finish()
    assert spelt > 2 * russian  # The English voice spells it out.
    assert ear.loud_span() == pytest.approx(russian, rel=0.3)


def aiff(samples, compression):
    """As macOS saves speech, whatever the file is called."""
    common = struct.pack(">hIh", 1, len(samples), 16) + bytes.fromhex("400dac44000000000000")
    common += compression and compression + b"\0\0"
    chunks = (
        (b"COMM", common),
        (b"FLLR", bytes(12)),
        (b"SSND", bytes(8) + struct.pack(f">{len(samples)}h", *samples)),
    )
    body = (b"AIFC" if compression else b"AIFF") + b"".join(
        n + struct.pack(">I", len(c)) + c for n, c in chunks
    )
    return b"FORM" + struct.pack(">I", len(body)) + body


@pytest.mark.parametrize("compression", [b"", b"NONE", b"twos"])
def test_aiff_is_decoded(compression):
    samples = [1000, -2000, 3000] * 50
    assert list(array("h", decode(aiff(samples, compression), 1.0))[::2]) == samples


def test_the_pitch_and_a_names_sound_reach_the_synthesiser():
    link, said = Link(), []
    link.say = said.extend
    sound = [{"name": "Siobhan (2)", "as": "Shivawn \\1"}]
    for settings in Settings(), Settings(pitch=8, pronounce=sound):
        Voice(settings, link, Home.usual().voices).say([Sentence("siobhan (2)'s turn.", "en")])
    assert [part.text for part in said] == ["siobhan (2)'s turn.", "Shivawn \\1's turn."]
    assert said[1].pitch > 1.15 * said[0].pitch


def test_slower_goes_on_from_the_sentence_that_it_cut_off(ear, home, synthesis):
    def heard_after(line):
        game = Terminal("play", "--name", "Anna", "--seed", 3, "--voice")
        game.prompt()
        game.enter(line)
        since = time.monotonic()
        ear.wait_for_sound()
        ear.wait_for_silence(1)
        game.close(force=True)
        return ear.loud_span(since)

    (home / "settings.yaml").write_text("rate: 450\nsounds: off")
    assert heard_after("slower") > 2 * heard_after("hand")
