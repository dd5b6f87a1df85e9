import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.games import AUTO
from tests.support.guests import CODE, until
from tests.support.phone import Phone, alone

pytestmark = pytest.mark.rig


def test_a_whole_game_by_taps_alone_and_aloud(evening, browser, tmp_path):
    opener = tmp_path / "opener"
    opener.write_text(f'#!/bin/sh\necho "$1" > {tmp_path}/opened')
    opener.chmod(0o755)
    host = alone(evening, "play", "--seed", 3, env={"BROWSER": str(opener)})
    phone = Phone(browser, evening.port, f"#{CODE}", has_touch=True)
    expect(phone.page.locator("[name=code]")).to_have_value(CODE)
    assert until((tmp_path / "opened").read_text) == f"http://127.0.0.1:{evening.port}/#{CODE}\n"
    assert (phone.page.evaluate("isSecureContext"), phone.spoken) == (False, [])
    phone.check()
    phone.turn(lambda: phone.join("<i>Ann</i>", "pictures"))
    for number in 2, 1, 0:  # Exploring is never a move.
        phone.choices.nth(number).tap()
        expect(phone.choices.nth(number)).to_have_attribute("aria-pressed", "true")
    assert "left" in phone.turn(phone.choices.first.tap)
    while "rematch" not in phone.question.text_content():
        phone.check()
        phone.tap_twice()
    assert "<i>Ann</i>" in phone.page.locator("#scene .name").all_text_contents()
    assert "Round 4 of 4." in [text for text, *_ in phone.spoken]
    loaded = phone.page.evaluate("performance.getEntries().map((e) => e.transferSize ?? 0)")
    assert 50_000 < sum(loaded) < 300_000
    assert "Will you" in phone.say("stop")
    phone.say("quit")
    assert host.status() == 0
    phone.check()


def test_a_whole_game_by_keyboard_with_a_screen_reader(evening, browser):
    host = evening.host("--name", "Ann", "--seed", 3)
    phone = Phone(
        browser, evening.port, viewport={"width": 320, "height": 256}, color_scheme="dark"
    )
    keys = phone.page.keyboard
    expect(phone.page.locator("[name=name]")).to_be_visible()
    for name, code, field in ("Bo", "pear", "code"), ("ann", CODE, "name"), ("Bo", CODE, None):
        phone.type("name", name)
        phone.type("code", code)
        keys.press("Enter")
        if field:
            expect(phone.page.locator(f"[name={field}]")).to_be_focused()
            expect(phone.page.locator(f"[name={field}]")).to_have_accessible_description(
                re.compile(", so ")
            )
            phone.check()
    expect(phone.question).to_have_text("Which do you keep?")
    expect(phone.log).to_contain_text("Which do you keep?")
    keys.press("Tab")
    phone.page.evaluate("window.kept = document.activeElement")
    assert "<b>hi</b>" in phone.turn(lambda: host.type("say <b>hi</b>"))
    host.type(*AUTO)
    while host.poll() is None and "closed" not in phone.page.inner_text("#status"):
        # Only the game's end may move the focus, and that can come at any moment.
        over, kept, focus = phone.page.evaluate(
            """[document.body.dataset.screen != 'game' || document.body.dataset.table == 'ending',
                kept.matches(':focus'), document.activeElement.id]"""
        )
        assert kept or over, (focus, phone.log.text_content()[-300:])
        phone.check()
        phone.page.wait_for_timeout(600)
        keys.press("Enter")
    expect(phone.log).to_contain_text("Round 4 of 4")
    assert (host.status(), phone.spoken, phone.log.locator("b").count()) == (0, [], 0)


def test_a_lesson_in_russian_with_forced_colours(evening, browser, tmp_path):
    alone(evening, "learn", "--lang", "ru", "--seed", 3)
    phone = Phone(browser, evening.port, forced_colors="active", reduced_motion="reduce")
    phone.turn(lambda: phone.join("", "pictures"))
    assert phone.page.get_attribute("html", "lang") == "ru"
    assert {language for _, language, _ in phone.spoken} == {"ru-RU"}
    phone.tap_twice()
    for _ in range(4):
        phone.check()
        phone.say("auto")
    assert '"sheep"' in (tmp_path / "host" / "players.json").read_text()


def test_a_reload_a_dead_socket_and_a_restarted_host_bring_the_seat_back(
    evening, browser, tmp_path
):
    host = evening.host("--no-seat", "--seed", 3, "--record", tmp_path / "r")
    phone = Phone(browser, evening.port)
    phone.join("Bo", "reader")
    expect(phone.question).to_have_text("Which do you keep?")
    phone.choices.first.dblclick(delay=60)
    expect(phone.question).to_contain_text("left")
    phone.page.wait_for_timeout(300)
    assert [e.get("seat") for e in json.loads((tmp_path / "r").read_text())["events"]].count(0) == 0
    phone.page.reload()
    expect(phone.log).to_contain_text("Welcome back")
    phone.check()
    host.send_signal(19)  # Stopped, its socket still looks open.
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(phone.page.get_by_role("status")).to_contain_text("Not connected")
    phone.check()
    host.kill()
    host.wait()
    assert "You hold a three-sheep card" in phone.turn(lambda: evening.start("host", "resume"))
    expect(phone.page.get_by_role("status")).to_be_empty()
    assert "You keep" in phone.say("auto")


def test_a_game_alone_comes_back_with_resume(evening, browser):
    host = alone(evening, "play", "--seed", 3)
    phone = Phone(browser, evening.port)
    phone.turn(lambda: phone.join("Ann", "reader"))
    host.kill()
    host.wait()
    assert "Welcome back" in phone.turn(lambda: evening.start("host", "resume"))


def test_only_the_voice_speaks_at_a_shared_table_and_it_asks_first(evening, browser):
    evening.host("--no-seat", "--guests", 2, "--seed", 3)
    child, adult = Phone(browser, evening.port), Phone(browser, evening.port, locale="lv-LV")
    child.join("Bo", "pictures")
    adult.join("Ilze", "voice")
    expect(adult.page.locator("#trial")).to_contain_text("klusuma slēdzi")
    adult.check()
    adult.page.click("#heard")
    expect(adult.question).to_contain_text("paturēsi")
    adult.press("faster")
    child.tap_twice()
    assert (adult.spoken[-1][1], round(adult.spoken[-1][2], 2), child.spoken) == ("lv-LV", 1.14, [])
    adult.check()
