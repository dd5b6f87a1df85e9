"""Starts the program in a browser's worker. narrator/devices/worker/app/worker.js calls it."""

from pathlib import Path

from narrator.activities.options import Options
from narrator.app.program import run
from narrator.devices.worker.device import Page, WorkerDevice
from narrator.jobs import Jobs
from narrator.storage.home import Home
from narrator.storage.settings import Settings, stored_settings


def main(page: Page, folder: str, seed: str = "") -> None:
    """Run it for whoever comes through the first screen, and again after each `quit`."""
    home, jobs = Home(Path(folder)), Jobs()
    while True:
        settings = Settings()
        settings.update(stored_settings(home).values)
        device = WorkerDevice(settings, page, jobs)
        device.wait_for_player()
        run(device, home, jobs, Options(seed=int(seed) if seed else None))
        device.dismiss("done")
