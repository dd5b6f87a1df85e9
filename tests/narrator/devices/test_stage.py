"""The stage, by taps: at random through every activity, and without seeing or reading."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.guests import CODE
from tests.support.phone import Phone, alone
from tests.support.stage import HASTY, faults_on_the_stage, too_faint, watch_prompts

pytestmark = pytest.mark.rig
SMALL = {"width": 360, "height": 640}
GAME = "play", "--seed", 3
# The lines that lead to each activity, and how many taps are then made at random.
TOUR = [
    (["menu"], 3),
    (["menu", "new game"], 6),
    (["menu", "new game", "five players", "deal"], 12),
    (["menu", "lessons", "pick", "7"], 5),
    (["menu", "adventure", "map"], 2),
    (["menu", "adventure"], 8),
    (["menu", "puzzles"], 4),
    (["menu", "league"], 3),
    (["menu", "real cards", "Ann, Maximilian, Cy, Di and Ed", "yes", "auto", "just score"], 3),
    (["menu", "progress"], 1),
    (["menu", "someone else"], 0),
    (["menu", "replay"], 3),
    (["menu", "saved games"], 1),
    (["menu", "rules"], 1),
    (["menu", "set up"], 0),
    (["menu", "my box"], 1),
]
ON_THE_WAY = ".choice:visible:not(.goal, .seat:not(.target), #others *)"
MASKED = "#stage * { color: transparent !important; }"
SPOKEN = "localStorage.swipsheep ??= '{\"heard en\": true}';"


@pytest.fixture
def staged(evening, browser):
    def start(way, *args, script=HASTY, viewport=SMALL, **options):
        alone(evening, *args)
        phone = Phone(
            browser, evening.port, script=script, viewport=viewport, has_touch=True, **options
        )
        watch_prompts(phone)
        phone.turn(lambda: phone.join("Mia", way))
        return phone

    return start


def at_rest(phone):
    phone.wait_for("!document.querySelector('#caption p, .playing-out, .resting')")


def swipe(phone, by):
    mouse = phone.page.mouse
    mouse.move(180, 400)
    mouse.down()
    mouse.move(180 + 90 * by, 400)
    mouse.up()
    return phone.heard[-1]


@pytest.mark.parametrize(
    ("width", "height", "locale", "scheme"),
    [
        (360, 640, "ru-RU", "light"),
        (640, 360, "ru-RU", "dark"),
        (412, 915, "lv-LV", "dark"),
        (1180, 820, "en-GB", "light"),
    ],
)
def test_at_every_prompt_each_choice_can_be_seen_and_tapped(staged, width, height, locale, scheme):
    script = HASTY.replace('"heard ru"', f'"heard {locale[:2]}"')
    screen = {"viewport": {"width": width, "height": height}, "color_scheme": scheme}
    phone, luck = (
        staged("voice", "--seed", 3, script=script, locale=locale, **screen),
        Random(width),
    )
    faults, checked = set(), set()

    def look():
        at_rest(phone)
        layout = phone.page.get_attribute("#stage", "data-layout")
        faults.update((layout, phone.prompt["question"], f) for f in faults_on_the_stage(phone))
        # axe is slow, so it sees each arrangement of the stage once.
        kinds = phone.page.evaluate("[...stage.querySelectorAll('button')].map((b) => b.className)")
        if (arrangement := (layout, frozenset(kinds))) not in checked:
            checked.add(arrangement)
            phone.check()

    for lines, taps in TOUR:
        for line in lines:
            phone.send(line)
            if "Latviešu izdevumā" in phone.log.locator("> *").last.text_content():
                phone.send("no")
        look()
        for _ in range(taps):
            buttons = phone.page.locator(ON_THE_WAY)
            phone.turn(buttons.nth(luck.randrange(buttons.count())).tap)
            look()
    assert not faults, "\n".join(map(str, sorted(faults)))
    assert {layout for layout, _ in checked} >= {"home", "seats", "table", "place", "map", "chart"}


@pytest.mark.parametrize(
    ("scheme", "contrast"),
    [("light", "no-preference"), ("dark", "no-preference"), ("light", "more")],
)
def test_in_every_look_and_place_the_choices_and_the_words_stand_out(staged, scheme, contrast):
    phone = staged("voice", *GAME, color_scheme=scheme, contrast=contrast, reduced_motion="reduce")
    road = ["travel on", "go lane", "go farm", "go mill", "go fair", *["travel on"] * 4]
    for line in "hint", "menu", "new game", "menu", "league", "menu", "adventure", "map", *road:
        phone.send(line)
        at_rest(phone)
        assert (too_faint(phone), faults_on_the_stage(phone)) == ([], []), line


def test_a_game_is_played_with_the_screen_hidden(staged):
    phone = staged("voice", *GAME, script=SPOKEN)
    assert any("hold a finger anywhere" in text for text in phone.heard)
    mouse = phone.page.mouse
    mouse.move(60, 520)  # A card is under it.
    mouse.down()
    phone.wait_for("spoken.at(-1)[0].startsWith('Swipe')")
    mouse.up()
    phone.page.evaluate("document.documentElement.style.opacity = 0")
    assert phone.prompt["question"] == "Which do you keep?"
    assert [swipe(phone, by) for by in (1, 1, -1)] == [
        f"{n}-sheep card" for n in ("three", "two", "three")
    ]
    while not any("rematch" in text for text in phone.heard):
        phone.page.wait_for_timeout(620)
        phone.turn(lambda: mouse.dblclick(60, 520))
        swipe(phone, 1)
    phone.page.keyboard.press("ArrowLeft")
    assert phone.heard[-1] == "Back to the pictures"
    phone.page.keyboard.press("Enter")
    expect(phone.page.locator("#pad")).to_be_hidden()


def test_with_the_eyes_shut_a_setting_is_changed_on_the_pad(staged):
    phone = staged("voice", script=SPOKEN)
    phone.send("menu")
    phone.use("#eyes-shut")
    phone.send("settings")
    expect(phone.page.locator("#pad")).to_be_visible()
    assert [swipe(phone, -1) for _ in range(5)][-1] == "Just the facts"
    phone.page.wait_for_timeout(620)
    assert "brief" in phone.turn(lambda: phone.page.keyboard.press("Enter")).lower()


def test_open_hands_stay_face_up_and_the_table_turns_to_whoever_is_asked(staged):
    phone = staged("voice", *GAME, "--name", "Mia", "--name", "Dad", "--open-hands", script=SPOKEN)
    own, open_cards = phone.page.locator("#own .name"), phone.page.locator("#scene .fan.open .card")
    expect(own).to_have_text("Mia")
    expect(open_cards).to_have_count(3)
    phone.send("auto")
    expect(own).to_have_text("Dad")
    expect(open_cards).to_have_count(3)


def test_people_who_have_chosen_no_face_get_plain_ones_that_differ(staged):
    people = [f"--name={name}" for name in ("Mia", "Dad", "Tom", "Grandpa")]
    phone = staged("voice", *GAME, *people, "--open-hands", script=SPOKEN)
    faces = phone.page.eval_on_selector_all(
        "#stage .seat .face use", "(all) => all.map((each) => each.href.baseVal)"
    )
    assert {face for face in faces if "person" in face} == {f"#person-{n}" for n in (0, 3, 5, 6)}


def test_a_lesson_is_done_with_all_text_masked(staged, tmp_path):
    phone = staged("pictures", "learn", bypass_csp=True)
    phone.page.add_style_tag(content=MASKED)
    sheep = phone.page.eval_on_selector_all(".hand use", "(u) => u.map((e) => e.href.baseVal)")
    tiles = phone.page.locator(".tile").all()
    (same,) = (
        t for t in tiles if t.locator(".dots .art").count() == sum(int(s[-1]) for s in sheep)
    )
    same.tap()
    phone.turn(same.tap)
    assert '"sheep"' in (tmp_path / "host" / "players.json").read_text()


def test_a_hint_lights_its_card_and_a_face_tells_how_that_player_stands(staged):
    phone = staged("voice", *GAME)
    advice = phone.press("hint")
    assert f"Keep the {phone.page.locator('.hinted').get_attribute('aria-label')}" in advice
    assert "no sheep" in phone.turn(phone.page.get_by_role("button", name="Fang").tap)
    assert phone.question.text_content() == "Which do you keep?"


def test_a_tap_that_hurries_never_chooses(staged):
    phone = staged("voice", *GAME, script=f"{SPOKEN} ms = 60000;")
    phone.choices.first.dblclick(delay=100)
    phone.page.wait_for_timeout(300)
    assert (phone.question.text_content(), phone.page.locator(".playing-out").count()) == (
        "Which do you keep?",
        0,
    )


def test_with_no_voice_the_captions_go_on_whole_and_block_no_choice(staged):
    phone = staged("pictures", "adventure")
    phone.send("voice off")
    phone.send("journal")
    caption = phone.page.locator("#caption")
    expect(caption).to_have_text("Chapter 1: The Garden Gate.")
    expect(caption).to_have_text("Not done yet.")
    (gran := phone.page.get_by_role("button", name="Gran")).tap()
    assert "tea towel" in phone.turn(gran.tap)


def test_back_closes_the_sheet_and_a_line_being_typed_keeps_the_focus(evening, browser):
    host = evening.host("--name", "Ann", "--seed", 3)
    phone = Phone(browser, evening.port, script=SPOKEN, viewport={"width": 320, "height": 256})
    phone.join("Bo", "voice", "pear")
    phone.wait_for("spoken.some(([text]) => text.includes('code'))")
    phone.turn(lambda: phone.join("Bo", "voice", CODE))
    expect(phone.question).to_have_text("Which do you keep?")
    phone.page.keyboard.type("say he")
    phone.turn(lambda: host.type("say hello"))
    assert (phone.focus, phone.page.input_value("#line")) == ("line", "say he")
    phone.page.go_back()
    expect(phone.page.locator("#sheet")).to_be_hidden()
    phone.page.mouse.wheel(0, 2000)
    host.kill()
    expect(status := phone.page.get_by_role("status")).to_contain_text("Not connected")
    expect(status).to_be_in_viewport(ratio=1)
    phone.wait_for("spoken.some(([text]) => text.includes('Not connected'))")


def test_speech_that_never_ends_is_given_up_and_said_if_it_recurs(staged):
    phone = staged("voice", *GAME, script=SPOKEN)
    phone.send("speed 450")
    phone.page.evaluate("ms = 600000; spoken = []")
    phone.press("scores")
    expect(phone.page.get_by_role("status")).to_contain_text("keeps stopping", timeout=20_000)
    assert len(phone.heard) > 2
