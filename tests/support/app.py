"""The app in Debian's Chromium, with a profile that outlives the browser."""

import shutil
from contextlib import suppress

import psutil
from playwright.sync_api import Error, expect

from tests.support.phone import FLAGS, LISTENING, VIEWPORT, Phone


class Chromium:
    def __init__(self, playwright, profile):
        self._playwright, self._profile = playwright, profile
        self.start()

    def start(self):
        self.context = self._playwright.chromium.launch_persistent_context(
            self._profile, executable_path=shutil.which("chromium"), args=FLAGS, viewport=VIEWPORT
        )

    def kill(self):
        """End it as a flat battery would."""
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                if f"--user-data-dir={self._profile}" in " ".join(process.cmdline()):
                    process.kill()
        with suppress(Error):
            self.context.close()


class App(Phone):
    def __init__(self, browser, address, script=""):
        self.open(browser.context, address, LISTENING + script)
        self.status, self.name = self.page.get_by_role("status"), self.page.locator("[name=name]")

    def enter(self, name=""):
        """Type the name, if any, wherever the focus is, and press Enter."""
        # A kill can lose the first screen's faces, which Chromium writes late. Enter still goes on.
        start = "[name=name]:focus" if name else ":is(#family :first-child, [name=name]):focus"
        expect(self.page.locator(start)).to_be_visible(timeout=30_000)
        self.page.keyboard.type(name)
        return self.turn(lambda: self.page.keyboard.press("Enter"))

    def play_until(self, words, line="auto"):
        said = ""
        for _ in range(80):
            if words in (said := said + self.say(line)):
                return said
        raise AssertionError(said)

    def pick(self, path):
        expect(self.page.get_by_label("Choose a file")).to_be_visible()
        return self.turn(lambda: self.page.set_input_files("#file", path))

    def download(self, line, folder):
        with self.page.expect_download() as download:
            self.say(line)
        download.value.save_as(path := folder / download.value.suggested_filename)
        return path
