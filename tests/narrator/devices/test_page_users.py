"""The page as a child, a listener, a screen reader's user and a low-vision player meet it."""

import pytest
from playwright.sync_api import expect

from tests.support.guests import CODE
from tests.support.phone import ANDROID, IOS, SAFARI, Phone, alone

pytestmark = pytest.mark.rig
SMALL = {"width": 360, "height": 640}
GAME = "play", "--seed", 3
IN_VIEW = """(selector) => [...document.querySelectorAll(selector)].every((node) => {
  const { top, bottom } = node.getBoundingClientRect();
  return top > -1 && bottom < innerHeight + 1;
})"""
# Notes each thing that is played out, with the sentence that is being said.
WATCH = """window.flown = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes: [node] } of changes) {
    const thing = target.id === "flights" && node?.querySelector("use")?.getAttribute("href");
    if (thing) flown.push([thing, talking?.text, node.getAnimations().length]);
  }
}).observe(document, { childList: true, subtree: true });"""


@pytest.fixture
def seated(evening, browser):
    def start(way, *args, script="", **options):
        alone(evening, *args)
        script += """localStorage.swipsheep ??= '{"heard en": true}';"""
        phone = Phone(browser, evening.port, script=script, **{"viewport": SMALL} | options)
        phone.turn(lambda: phone.join("Mia", way))
        return phone

    return start


def in_view(phone, selector):
    return phone.page.evaluate(IN_VIEW, selector)


def to_the_end(phone, each_turn=lambda: None):
    while phone.page.get_attribute("body", "data-table") != "ending":
        each_turn()
        phone.say("auto")
        phone.wait_for("!document.querySelector('.playing-out')")


@pytest.mark.parametrize(("way", "locale"), [("pictures", "ru-RU"), ("reader", "lv-LV")])
def test_five_seats_fit_a_small_phone_and_the_winner_is_crowned(seated, way, locale):
    def fits():
        phone.page.evaluate("scrollTo(0, 0)")
        assert in_view(phone, "#question, .choice")
        assert not phone.page.locator(".choice .picture:empty").count()

    phone = seated(way, *GAME, "--players", 5, locale=locale)
    assert phone.page.get_attribute("html", "lang") == locale[:2]
    to_the_end(phone, fits)
    fits()
    phone.check()
    if way == "pictures":
        winner = phone.page.inner_text(".winners .name")
        assert in_view(phone, ".winners, .crown")
        assert winner in phone.log.text_content()[-500:] or winner == "Mia"
    phone.press("menu")
    fits()
    phone.check()


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_raid_is_played_out_with_its_sentence_and_a_tap_hurries_it(seated, motion):
    phone = seated("pictures", "play", "--seed", 4, script=WATCH, reduced_motion=motion)
    phone.say("keep wolf")
    while "attack" not in phone.question.text_content():
        phone.say("auto")
    phone.page.evaluate("ms = 60000; flown = []")
    phone.say("Fang")
    phone.wait_for("flown.length > 1")
    (thing, sentence, animations), *_ = phone.page.evaluate("flown")
    assert (thing, "Fang" in sentence, animations) == ("#running-wolf", True, motion != "reduce")
    assert phone.page.inner_text("#caption").strip() == sentence
    phone.wait_for("!document.querySelector('.resting')")
    phone.page.click("#words")
    assert phone.heard[-2] == sentence


def test_the_second_tap_is_taught_and_no_tap_cuts_off_the_winner(seated):
    phone = seated("pictures", *GAME, "--players", 5)
    phone.choices.first.click()
    assert phone.heard[-1] == "Tap again to choose it."
    phone.page.evaluate("() => { refuse = (u) => { ms = / win/.test(u.text) ? 60000 : 0; }; }")
    while "rematch" not in phone.question.text_content():
        phone.say("auto")
    phone.page.click("#words")
    (rematch := phone.page.get_by_role("button", name="rematch")).click()
    assert " win" in phone.page.evaluate("talking.text")
    phone.page.evaluate("talking.onend()")
    phone.turn(rematch.click)
    expect(phone.page.locator(".winners, #flights *")).to_have_count(0)


def test_no_tool_throws_the_story_away(seated):
    phone = seated("voice", *GAME, script="ms = 60000;")
    cut_off = phone.heard[-1]
    phone.press("slower")
    phone.press("slower")
    phone.page.go_back()
    phone.page.evaluate("ms = 0; spoken = []; talking.onend()")
    assert (phone.heard[0], phone.heard[-1]) == (cut_off, "Which do you keep?")
    assert {round(175 * rate) for _, _, rate in phone.spoken[-2:]} == {125}
    assert "Speed" not in "".join(phone.heard)
    assert phone.press("scores").strip().endswith("Which do you keep?")
    assert "You hold" in phone.turn(phone.page.locator("#again-or-stop").click)
    phone.page.evaluate("""for (const key of ["hint", "scores"]) {
      document.querySelector(`[data-key=${key}]`).click();
    }""")
    expect(phone.log.locator("> *").last).to_contain_text("no sheep")


def test_a_locked_screen_a_call_and_a_reload_pick_up_where_they_stopped(seated):
    phone = seated("voice", *GAME, script=f"ms = 60000; {ANDROID}")
    phone.page.evaluate("talking.onend()")
    cut_off = phone.heard[-1]
    phone.page.evaluate("spoken = []; lock(true)")
    phone.page.evaluate("lock(false)")
    assert phone.heard == [cut_off]
    phone.page.evaluate("cut('interrupted')")
    phone.wait_for("spoken.length === 2")
    phone.page.add_init_script("refuse = () => !window.tapped && 'not-allowed';")
    phone.page.reload()
    expect(phone.page.get_by_role("status")).to_have_text("Tap anywhere for sound.")
    assert phone.focus == "question"
    phone.page.click("#words")
    assert phone.heard == [cut_off]


def test_an_iphone_speaks_with_a_real_voice_and_a_failure_is_shown(seated):
    phone = seated("pictures", *GAME, script=IOS + SAFARI, locale="en-GB")
    phone.page.evaluate("ms = 60000")
    phone.press("hand")
    chosen = phone.page.evaluate("[talking.voice.name, talking.lang, navigator.audioSession.type]")
    assert chosen == ["Kate", "en-GB", "playback"]
    phone.page.evaluate("() => { refuse = () => 'synthesis-failed'; }")
    phone.press("scores")
    expect(phone.page.get_by_role("status")).to_contain_text("not working")
    expect(phone.page.locator("#caption")).to_contain_text("no sheep", timeout=15_000)


def test_an_open_question_outlives_the_tools_and_the_focus_lands_on_no_move(seated):
    phone = seated("reader", *GAME)
    phone.say("adventure")
    for tool in "hand", "scores", "turn":
        phone.press(tool)
        expect(phone.question).to_contain_text("Leave this game")
    phone.turn(phone.choices.last.click)
    assert (phone.focus, phone.question.text_content()) == ("question", "Which do you keep?")
    phone.press("more")
    assert phone.choices.count() < 9
    phone.check()
    phone.turn(phone.choices.first.click)
    assert "winning" in "".join(phone.choices.all_text_contents())
    phone.turn(phone.choices.first.click)
    assert phone.focus == "question"
    assert phone.page.locator("#story .asked").last.bounding_box()["width"] <= 1
    phone.press("menu")
    expect(phone.choices.first).to_have_accessible_description("The usual choice.")


def test_only_a_fresh_press_shows_the_next_hand(seated):
    phone = seated("reader", *GAME, "--name", "Ann", "--name", "Bo", "--players", 3)
    keys, pause = phone.page.keyboard, phone.page.wait_for_timeout
    phone.turn(phone.choices.first.click)
    pause(700)
    keys.press("Enter")
    pause(150)
    keys.press("Enter")
    pause(600)
    expect(phone.question).to_contain_text("left")
    phone.turn(lambda: keys.press("Enter"))
    pause(700)
    keys.down("Enter")
    expect(phone.question).to_contain_text("Give this device to Bo")
    for _ in range(6):
        pause(250)
        keys.down("Enter")  # It is held.
    keys.up("Enter")
    box = phone.choices.first.bounding_box()
    for _ in range(4):
        pause(450)
        phone.page.mouse.click(box["x"] + 20, box["y"] + 20)
    assert (phone.page.locator(".card").count(), "You h" in phone.log.text_content()) == (0, False)
    assert "You h" in phone.turn(phone.choices.first.click)


def test_typed_lines_are_never_dropped(seated):
    phone = seated("reader", *GAME)
    phone.page.evaluate("""for (const text of ["hint", "keep 3", "dog"]) {
      document.getElementById("line").value = text;
      document.getElementById("say").requestSubmit();
    }""")
    expect(phone.log).to_contain_text("You keep the three-sheep card")


def test_enlarged_the_focus_leads_through_a_game_and_answers_come_to_the_eye(seated):
    phone = seated("pictures", *GAME, "--players", 5, viewport={"width": 640, "height": 400})
    for _ in range(6):
        said = phone.say("bigger")
    assert "300 per cent" in said
    phone.say("high contrast")
    phone.check()
    phone.press("hint")
    assert -1 < phone.page.locator("#answer").bounding_box()["y"] < 200
    phone.page.reload()
    expect(phone.question).to_contain_text("keep")
    assert phone.page.evaluate("getComputedStyle(document.body).fontSize") == "54px"
    while "rematch" not in phone.question.text_content():
        assert phone.focus == "words"
        assert abs(phone.page.locator("#words").bounding_box()["y"]) < 2
        while not phone.page.locator(".choice:focus[aria-pressed]").count():
            phone.page.keyboard.press("Tab")
        expect(phone.page.locator(":focus")).to_be_in_viewport()
        phone.page.wait_for_timeout(600)
        phone.page.keyboard.press("Enter")
        phone.turn(lambda: phone.page.keyboard.press("Enter"))
    phone.check()


def test_every_choice_in_the_settings_is_remembered(seated):
    phone = seated("pictures", *GAME)
    assert "pictures off" not in phone.say("settings")
    assert phone.focus == "settings-title"
    phone.check()
    phone.turn(phone.page.locator("[data-switch=voice]").click)
    phone.press("language ru")
    phone.page.reload()
    expect(phone.question).to_contain_text("себе")
    assert phone.spoken == []
    phone.use("[data-panel=story]")
    phone.check()
    phone.open(phone.context, phone.page.url)
    expect(phone.page.locator("html")).to_have_attribute("lang", "ru")
    phone.page.click("button[data-way=pictures]")
    phone.wait_for("spoken.length")


def test_a_second_tab_takes_the_seat_over_and_a_name_can_be_corrected(evening, browser):
    host = evening.host("--name", "Ann", "--guests", 2, "--seed", 3)
    first = Phone(browser, evening.port)
    (second := Phone.__new__(Phone)).open(first.context, first.page.url)
    for tab in first, second:
        tab.turn(lambda tab=tab: tab.join("Bp", "reader"))
    expect(first.page.get_by_role("status")).to_contain_text("another window")
    first.check()
    second.page.click("#game [data-panel=settings]")
    second.page.click("#change")
    second.join("Bo", "reader", CODE)
    host.expect("Bp is now called Bo")
    assert "Bo has joined" not in host.out


def test_with_no_table_no_seat_is_promised_and_a_refusal_follows_the_language(evening, browser):
    host = evening.host("--name", "Ann", "--seed", 3)
    phone = Phone(browser, evening.port)
    phone.join("Bo", "reader", "pear")
    expect(phone.page.locator("#code-fault")).to_contain_text("code")
    phone.page.select_option("#language", "ru")
    expect(phone.page.locator("#code-fault")).to_contain_text("Код")
    host.kill()
    phone.join("Bo", "reader")
    expect(phone.page.get_by_role("status")).to_contain_text("никто не отвечает")


CLOUD_ONLY = "voiceList[0].localService = false;"


@pytest.mark.parametrize("yes", [True, False])
def test_no_word_goes_to_a_voice_elsewhere_without_a_yes(browser, evening, yes):
    alone(evening, "play", "--name", "Mia", "--seed", 3)
    phone = Phone(browser, evening.port, script=CLOUD_ONLY)
    phone.join("Mia", "pictures")
    expect(question := phone.page.get_by_role("dialog")).to_contain_text("on the internet")
    phone.wait_for("spoken.length")
    assert [language for _, language, _ in phone.spoken] == ["lv-LV"]  # only the question
    phone.check()
    question.get_by_role("button", name="Yes" if yes else "No").click()
    if yes:
        phone.wait_for("spoken.some(([text]) => text.includes('Which do you keep'))")
    else:
        expect(phone.page.get_by_role("status")).to_contain_text("I am silent")
    assert "en-US, on the internet" in phone.say("voices")
    expect(question).to_be_hidden()
    assert any(language == "en-US" for _, language, _ in phone.spoken) == yes


def test_a_yes_to_a_voice_elsewhere_holds_when_a_second_tap_follows_at_once(browser, evening):
    alone(evening, "play", "--name", "Mia", "--seed", 3)
    phone = Phone(browser, evening.port, script=CLOUD_ONLY)
    phone.join("Mia", "pictures")
    expect(question := phone.page.get_by_role("dialog")).to_contain_text("on the internet")
    yes = question.get_by_role("button", name="Yes")
    yes.evaluate("(button) => { button.click(); document.body.click(); }")
    expect(question).to_be_hidden()
    phone.wait_for("spoken.some(([text]) => text.includes('Which do you keep'))")


def test_the_way_language_and_looks_that_each_player_chose_are_theirs(browser, evening):
    def standing():
        return phone.page.evaluate("""[document.body.dataset.way, document.documentElement.lang,
            document.documentElement.classList.contains("stills")]""")

    alone(evening)
    phone = Phone(browser, evening.port)
    phone.page.select_option("#language", "ru")
    phone.turn(lambda: phone.join("Mia", "pictures"))
    phone.say("menu")
    phone.use("[data-panel=settings]")
    phone.page.click("#change")
    phone.page.select_option("#language", "en")
    phone.turn(lambda: phone.join("Leo", "reader"))
    phone.say("stills on")
    assert standing() == ["reader", "en", True]
    phone.say("I am Mia")
    phone.wait_for("document.documentElement.lang === 'ru'")
    assert standing() == ["pictures", "ru", False]
