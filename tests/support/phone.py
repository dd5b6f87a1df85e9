"""Debian's Chromium, at a name that is not localhost, as a phone on a home network would be."""

import shutil

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.guests import CODE

HOST = "sheep.test"
FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
]
VIEWPORT = {"width": 390, "height": 780}
RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "wcag2aaa", "best-practice"]
# Headless Chromium has no voice, so this stands in for its synthesiser. A sentence lasts `ms`,
# and `refuse` may give an error for it, or "ignored" for no event at all.
LISTENING = """
Object.assign(window, { spoken: [], ms: 0, refuse: () => null, talking: null });
Object.defineProperty(speechSynthesis, "speaking", { get: () => Boolean(talking) });
speechSynthesis.cancel = () => { talking = null; };
window.voiceList = ["en-US", "ru-RU", "lv-LV"].map(
  (lang) => ({ name: lang, lang, localService: true, voiceURI: lang }));
speechSynthesis.getVoices = () => voiceList;
window.SpeechSynthesisUtterance = function (text) { this.text = text; };
speechSynthesis.speak = (u) => {
  const error = refuse(u);
  if (error) return error === "ignored" || setTimeout(() => u.onerror?.({ error }));
  if (!u.text) return;
  spoken.push([u.text, u.lang, u.rate]);
  talking = u;
  const end = () => { if (talking === u) { talking = null; u.onend?.(); } };
  ms ? setTimeout(end, ms) : queueMicrotask(end);
};
"""
# As WebKit's source has it: `speak` does nothing until it has been called inside a tap.
IOS = """
refuse = () => !(window.woken ||= /click|keydown/.test(window.event?.type)) && "ignored";
"""
# Safari calls every voice local and default, its joke voices too.
SAFARI = """
speechSynthesis.getVoices = () => [["Bells", "en-GB"], ["Sam", "en-US"], ["Kate", "en_GB"]].map(
  ([name, lang]) => ({ name, lang, localService: true, default: true, voiceURI: `apple.${name}` }));
navigator.audioSession = {};
"""
# As Chromium's source has it: out of sight, speech stops and each `speak` fails.
ANDROID = """
refuse = () => document.hidden && "synthesis-failed";
window.cut = (error) => { const u = talking; talking = null; u?.onerror({ error }); };
window.lock = (hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  cut("synthesis-failed");
  document.dispatchEvent(new Event("visibilitychange"));
};
addEventListener("click", () => { window.tapped = true; }, true);
"""
TOO_SMALL = """[...document.querySelectorAll('button, input, select')]
    .filter((e) => e.offsetParent && Math.min(e.offsetWidth, e.offsetHeight) < 48).length"""


def chromium(playwright, *flags, **options):
    return playwright.chromium.launch(
        executable_path=shutil.which("chromium"), args=[*FLAGS, *flags], **options
    )


class Phone:
    def __init__(self, browser, port, link="", script="", **options):
        context = browser.new_context(**{"viewport": VIEWPORT} | options)
        self.open(context, f"http://{HOST}:{port}/{link}", LISTENING + script)

    def open(self, context, address, script=LISTENING):
        self.context, self.page, self.errors = context, context.new_page(), []
        self.page.add_init_script(script)
        self.page.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.goto(address)
        self.log, self.question = self.page.get_by_role("log"), self.page.locator("#question")
        self.choices = self.page.locator(".choice:visible:not(.seat:not(.target), .goal)")

    def type(self, field, text):
        """Key by key, because `fill` would get past a handler that swallows them."""
        self.page.fill(f"[name={field}]", "")
        self.page.locator(f"[name={field}]").press_sequentially(text)

    def join(self, name, way, code=CODE):
        expect(self.page.locator("#join")).to_be_visible()
        self.type("name", name)
        self.type("code", code)
        self.page.click(f"button[data-way={way}]")

    def turn(self, action):
        """Do it, and return the one node that the log gains."""
        self.page.evaluate("for (const node of story.children) node.dataset.old = true")
        action()
        try:
            expect(new := self.log.locator("> :not([data-old])").first).to_be_attached(
                timeout=60_000
            )
        except AssertionError as error:
            raise AssertionError(self.errors) from error
        return new.text_content()

    @property
    def is_staged(self):
        return self.page.evaluate("document.body.classList.contains('staged')")

    def say(self, text):
        if self.is_staged:
            self.page.keyboard.press("a")  # Any letter opens the box.
        self.type("line", text)
        return self.turn(lambda: self.page.press("[name=line]", "Enter"))

    def send(self, text):
        """Give a line without typing it, where the typing is not what is tried."""
        script = "(text) => { line.value = text; line.form.requestSubmit(); }"
        return self.turn(lambda: self.page.evaluate(script, text))

    def tap_twice(self, number=0):
        self.choices.nth(number).click()
        return self.turn(self.choices.nth(number).click)

    def press(self, key):
        return self.turn(lambda: self.use(f"[data-key='{key}']"))

    def use(self, selector):
        """Press a tool. On the stage it may be in the sheet, where a key needs no second tap."""
        if not (button := self.page.locator(f"{selector}:visible")).count():
            self.page.click("[data-panel=sheet]")
        button.last.press("Enter")

    def wait_for(self, test):
        self.page.wait_for_function(f"() => {test}")

    @property
    def focus(self):
        return self.page.evaluate("document.activeElement.id || document.activeElement.innerText")

    @property
    def heard(self):
        return [text for text, *_ in self.spoken]

    @property
    def spoken(self):
        return self.page.evaluate("spoken")

    def check(self):
        options = {"runOnly": RULES, "resultTypes": ["violations"]}
        results = Axe().run(self.page, options=options)
        assert not results.violations_count, results.generate_report()
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert (self.page.evaluate(TOO_SMALL), self.errors) == (0, [])


def alone(evening, *args, **options):
    host = evening.start("host", *args, "--browser", *evening.door[2:], **options)
    host.expect("http://127.0.0.1")
    return host
