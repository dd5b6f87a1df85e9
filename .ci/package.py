"""Builds the Windows zip, on Linux: conda-forge's Python, our wheel, and pip's own launcher."""

import argparse
import asyncio
import html
import io
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from importlib.metadata import distribution
from importlib.resources import files
from pathlib import Path

import rattler
from markdown_it import MarkdownIt

from narrator.language.catalogue import languages, page
from narrator.language.grammar import grammar

ROOT = Path(__file__).parents[1]
PYTHON = "3.12"
MOST_BYTES = 25 * 10**6
UNWANTED = """*.pdb api-ms-* ucrtbase.dll Library Scripts Tools conda-meta include libs share etc
    test idlelib tkinter _tkinter.pyd turtledemo ensurepip lib2to3 pydoc_data site-packages
    __pycache__ _test* pythonw.exe vcamp* vccorlib* vcomp* concrt* CACHEDIR.TAG
    _wmi.pyd"""  # Python does without that one, and it crashes Wine 8.
LIBRARIES = ("ffi", "libssl", "libcrypto", "liblzma", "libbz2", "libexpat", "zlib", "sqlite3")
UNBUNDLED = ("tk", "ucrt", "tzdata", "ca-certificates", "vcomp14", "vc")
# pip reads its markers for Linux, so what only Windows needs must be named.
WINDOWS_ONLY = ("comtypes", "pywin32")
LAUNCH = """\
import sys
import traceback

if __name__ == "__main__":
    try:
        from narrator.cli import main

        sys.exit(main())
    except Exception:  # The window must outlast even a fault of ours.
        traceback.print_exc()
        input()
        sys.exit(1)
"""


def pip(*args: object) -> None:
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *map(str, args)], check=True)


async def add_python(out: Path, work: Path) -> None:
    packages = await rattler.solve(
        ["conda-forge"], [f"python={PYTHON}"], platforms=["win-64", "noarch"]
    )
    source, cache, python = work / "python", work / "cache", out / "python"
    platform = rattler.Subdir("win-64")
    await rattler.install(packages, source, cache_dir=cache, platform=platform, show_progress=False)
    shutil.copytree(source, python, ignore=shutil.ignore_patterns(*UNWANTED.split()))
    for name in LIBRARIES:
        for library in (source / "Library/bin").glob(f"{name}*.dll"):
            shutil.copy(library, python)
    # With this file, Python ignores PYTHONPATH, the registry and any other Python.
    paths = ".\nDLLs\nLib\nLib\\site-packages\nimport site\n"
    (python / f"python{PYTHON.replace('.', '')}._pth").write_text(paths)
    for package in packages:
        if (name := package.name.normalized) not in UNBUNDLED:
            texts = (cache / f"{name}-{package.version}-{package.build}").glob("info/licenses/**/*")
            add_licence(out, f"{name} {package.version}", package.license, texts)


def add_game(out: Path, work: Path, *, piper: bool) -> None:
    pip("wheel", "--no-deps", "--wheel-dir", work, ROOT)
    (wheel,), site = work.glob("*.whl"), out / "python/Lib/site-packages"
    # Wine 8 cannot load NumPy 2, so with that the voices could not be tried.
    wanted = [f"{wheel}[piper]", "colorama", "numpy<2"] if piper else [wheel]
    windows = "--platform=win_amd64", f"--python-version={PYTHON}", "--only-binary=:all:"
    pip("install", "--no-compile", *windows, "--target", site, *wanted, *WINDOWS_ONLY)
    for info in site.glob("*.dist-info"):
        texts = [p for p in info.rglob("*") if re.search("licen|copying|notice", p.name, re.I)]
        add_licence(out, info.stem, None, texts or [info / "METADATA"])
        (info / "direct_url.json").unlink(missing_ok=True)  # It has this machine's path.
    for pattern in (
        "bin",
        "[pP]ythonwin",
        "win32comext",
        "adodbapi",
        "isapi",
        "*/test",
        "win32/Demos",
    ):
        for folder in site.glob(pattern):
            shutil.rmtree(folder)
    (site / "PyWin32.chm").unlink(missing_ok=True)
    with zipfile.ZipFile(script := io.BytesIO(), "w") as archive:
        archive.writestr("__main__.py", LAUNCH)
    start = b"#!<launcher_dir>\\python\\python.exe -I\n"
    (out / "SwipSheep.exe").write_bytes(
        (files("distlib") / "t64.exe").read_bytes() + start + script.getvalue()
    )
    texts = [
        Path(file.locate()) for file in distribution("distlib").files if "LICENSE" in file.name
    ]
    add_licence(out, "distlib, whose launcher is SwipSheep.exe", None, texts)


def add_licence(out: Path, name: str, kind: str | None, texts) -> None:
    parts = [name, kind, *(p.read_text("utf-8", errors="replace") for p in texts if p.is_file())]
    (out / "Licences").mkdir(exist_ok=True)
    (out / "Licences" / f"{name}.txt").write_text("\n\n".join(filter(None, parts)), "utf-8")


def add_reading(out: Path) -> None:
    for code in languages():
        text = "\n\n".join(paragraph.text() for paragraph in page(code, "readme").values())
        path = out / f"Read me - {grammar(code).name if code == 'en' else code}.txt"
        path.write_text(f"{text}\n", "utf-8-sig", newline="\r\n")
    shutil.copytree(ROOT / "docs", out / "Manual/docs", ignore=shutil.ignore_patterns("*.md"))
    for source in ROOT / "README.md", *(ROOT / "docs").glob("*.md"):
        text = source.read_text("utf-8")
        body = MarkdownIt().enable("table").render(re.sub(r"(\]\([\w/.]+)\.md", r"\1.html", text))
        body = re.sub(r"<(h\d)>(.*?)<", lambda m: f'<{m[1]} id="{_anchor(m[2])}">{m[2]}<', body)
        title = html.escape(text.partition("\n")[0].lstrip("# "))
        head = f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>'
        (out / "Manual" / source.relative_to(ROOT)).with_suffix(".html").write_text(
            head + body, "utf-8"
        )


def _anchor(heading: str) -> str:
    return "-".join(re.findall(r"\w+", heading.lower()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--piper", action="store_true")
    piper = parser.parse_args().piper
    with tempfile.TemporaryDirectory() as folder:
        out = (work := Path(folder)) / "SwipSheep"
        asyncio.run(add_python(out, work))
        add_game(out, work, piper=piper)
        add_reading(out)
        name = ROOT / "dist" / f"SwipSheep-windows{'-piper' if piper else ''}"
        built = Path(shutil.make_archive(str(name), "zip", work, out.name))
    print(f"{built.relative_to(ROOT)}: {built.stat().st_size / 10**6:.1f} MB")
    if not piper and built.stat().st_size > MOST_BYTES:
        sys.exit("That is over the limit of 25 MB.")


if __name__ == "__main__":
    main()
