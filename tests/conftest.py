import gc
import os
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

from narrator.table import table
from tests.support.ear import Ear
from tests.support.guests import Evening
from tests.support.phone import chromium
from tests.support.static_host import packager

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=150)
settings.register_profile("long", deadline=None, database=None, max_examples=40_000)
settings.load_profile("quick")
gc.set_threshold(50_000)  # Or a worker spends its time looking through the loaded catalogues.


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="with the rigs, add Firefox and WebKitGTK")


def pytest_ignore_collect(collection_path, config):
    other_engines = collection_path.name == "test_other_engines.py"
    return (other_engines and not config.getoption("--all")) or None


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The app's folder."""
    packager().build(folder := tmp_path_factory.mktemp("web"))
    return folder


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def browser(playwright):
    return chromium(playwright)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real settings, saves or loudspeaker."""
    for name in "ACCESSIBLE", "NO_COLOR", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "COLUMNS", "LINES":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("SWIPSHEEP_RAISE", "1")  # No last resort may hide a fault from a test.
    monkeypatch.setenv("SWIPSHEEP_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/no-sound")
    monkeypatch.setenv("ALSA_CONFIG_PATH", os.devnull)
    (tmp_path / "home").mkdir()
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def same_luck(monkeypatch):
    """In this process, games with no --seed differ from each other, but not from run to run."""
    monkeypatch.setattr(table, "os", SimpleNamespace(urandom=Random(1).randbytes))


@pytest.fixture
def ear(monkeypatch):
    with Ear() as ear:
        for name, value in ear.env.items():
            monkeypatch.setenv(name, value)
        yield ear


@pytest.fixture
def evening(tmp_path):
    yield (evening := Evening(tmp_path))
    evening.close()
