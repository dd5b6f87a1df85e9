"""What we ask of the system: its language, console window, file manager and screen reader."""

import locale
import os
import re
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

from narrator.language.catalogue import ENGLISH, languages

_OWN_PROCESSES = 2  # SwipSheep.exe, and its Python
_PATIENCE = 0.1  # seconds, which the synthesiser needs anyway to start
_SPI_GETSCREENREADER = 0x46


def system_language() -> str:
    """The first of the user's preferred languages that we speak, or English."""
    names = [os.environ.get(name, "") for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    wanted = [*os.environ.get("LANGUAGE", "").split(":"), next(filter(None, names), "")]
    codes = (re.split("[-_.@]", name)[0].lower() for name in [*filter(None, wanted)] or _desktops())
    return next((code for code in codes if code in languages()), ENGLISH)


def _desktops() -> list[str]:
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        with suppress(OSError):
            ask = ["defaults", "read", "-g", "AppleLanguages"]
            return re.findall(r"[\w-]+", subprocess.run(ask, capture_output=True, text=True).stdout)
    return []


def has_own_window() -> bool:
    """Whether the window closes with the game, as when it is opened from File Explorer."""
    if sys.platform == "win32":
        import ctypes

        ids = (ctypes.c_ulong * 8)()
        return bool(0 < ctypes.windll.kernel32.GetConsoleProcessList(ids, 8) <= _OWN_PROCESSES)
    return False


def open_folder(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            opener, null = "open" if sys.platform == "darwin" else "xdg-open", subprocess.DEVNULL
            subprocess.Popen(
                [opener, folder], stdin=null, stdout=null, stderr=null, start_new_session=True
            )
    except OSError:
        return False
    return True


def is_reader_running() -> bool:
    answers: list[bool] = []

    def ask() -> None:
        with suppress(Exception):  # Whatever keeps the system from answering, that is a no.
            answers.append(_ask_the_system())

    asking = threading.Thread(target=ask, daemon=True)
    asking.start()
    asking.join(_PATIENCE)
    return any(answers)


def _ask_the_system() -> bool:
    if sys.platform == "win32":
        import ctypes

        flag = ctypes.c_int()
        ctypes.windll.user32.SystemParametersInfoW(_SPI_GETSCREENREADER, 0, ctypes.byref(flag), 0)
        return bool(flag.value)
    if sys.platform == "darwin":
        setting = ["defaults", "read", "com.apple.universalaccess", "voiceOverOnOffKey"]
        return subprocess.run(setting, capture_output=True, check=False).stdout.strip() == b"1"
    return "DBUS_SESSION_BUS_ADDRESS" in os.environ and _ask_the_accessibility_bus()


def _ask_the_accessibility_bus() -> bool:
    from jeepney import DBusAddress, MessageFlag, Properties, message_bus, new_method_call
    from jeepney.io.blocking import open_dbus_connection
    from jeepney.wrappers import unwrap_msg

    launcher = DBusAddress("/org/a11y/bus", "org.a11y.Bus", "org.a11y.Bus")
    status = Properties(launcher.with_interface("org.a11y.Status")).get("ScreenReaderEnabled")
    status.header.flags |= MessageFlag.no_auto_start
    with open_dbus_connection() as session:
        [(_, enabled)] = unwrap_msg(session.send_and_get_reply(status))
        [address] = session.send_and_get_reply(new_method_call(launcher, "GetAddress")).body
    if enabled:
        return True
    with open_dbus_connection(address) as bus:  # An Orca started by hand leaves that flag off.
        [names] = bus.send_and_get_reply(message_bus.ListNames()).body
        owners = [bus.send_and_get_reply(message_bus.GetConnectionUnixProcessID(n)) for n in names]
    return any(Path(f"/proc/{owner.body[0]}/comm").read_text() == "orca\n" for owner in owners)
