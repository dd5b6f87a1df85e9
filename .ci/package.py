"""Builds the Windows zip, on Linux: a Python, our wheel, and pip's own launcher."""

import argparse
import asyncio
import hashlib
import html
import io
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from importlib.metadata import Distribution, distribution
from importlib.resources import files
from pathlib import Path
from urllib.request import urlopen

import rattler
from markdown_it import MarkdownIt

from narrator.language.catalogue import grammar, languages, page

ROOT = Path(__file__).parents[1]
LICENCES = ROOT / ".ci/licences"
PYTHON = "3.12"
PYTHON_ORG = "https://www.python.org/ftp/python/3.12.10/python-3.12.10-embed-amd64.zip"
PYTHON_ORG_SHA256 = "4acbed6dd1c744b0376e3b1cf57ce906f9dc9e95e68824584c8099a63025a3c3"
MOST_BYTES = 25 * 10**6
# conda-forge's Visual C++ runtime (vc*, msvcp*, concrt*) has terms that forbid passing it on.
UNWANTED = """*.pdb api-ms-* ucrtbase.dll Library Scripts Tools conda-meta include libs share etc
    test idlelib tkinter _tkinter.pyd turtledemo ensurepip lib2to3 pydoc_data site-packages
    __pycache__ _test* pythonw.exe vc*.dll msvcp*.dll concrt* CACHEDIR.TAG
    _wmi.pyd"""  # Python does without that one, and it crashes Wine 8.
LIBRARIES = ("ffi", "libssl", "libcrypto", "liblzma", "libbz2", "libexpat", "zlib", "sqlite3")
UNBUNDLED = ("tk", "ucrt", "tzdata", "ca-certificates", "vcomp14", "vc", "vc14_runtime")
UNUSED = "bin [pP]ythonwin win32comext adodbapi isapi */test win32/Demos PyWin32.chm"
# These lack the terms or notices to pass them on with. RapidFuzz's C++ needs its msvcp140.dll,
# and falls back on Python; without hf_xet's Rust libraries, voices come by plain HTTP.
UNLICENSED = "rapidfuzz.libs rapidfuzz/**/*.pyd hf_xet* piper/tashkeel/model.onnx"
# What Python's own licence file leaves out, in one build or both.
PYTHON_PARTS = "python-parts expat hacl mpdecimal unicode uvloop zlib"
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


def build_wheel(folder: Path) -> Path:
    for old in folder.glob("swipsheep-*.whl"):
        old.unlink()
    pip("wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("swipsheep-*.whl"))


def add_python_org(out: Path) -> None:
    """Add python.org's build, whose licence lets its Visual C++ runtime go with it."""
    with urlopen(PYTHON_ORG, timeout=60) as response:
        data = response.read()
    if hashlib.sha256(data).hexdigest() != PYTHON_ORG_SHA256:
        sys.exit(f"{PYTHON_ORG} has the wrong checksum.")
    zipfile.ZipFile(io.BytesIO(data)).extractall(python := out / "python")
    (python / "_wmi.pyd").unlink()  # See UNWANTED.
    add_licence(out, f"python {PYTHON}", None, [python / "LICENSE.txt"])


async def add_conda_python(out: Path, work: Path) -> None:
    """Add conda-forge's build, which needs the Visual C++ runtime to be installed."""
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
    for package in packages:
        if (name := package.name.normalized) not in UNBUNDLED:
            texts = (cache / f"{name}-{package.version}-{package.build}").glob("info/licenses/**/*")
            add_licence(out, f"{name} {package.version}", package.license, texts)


def isolate_python(out: Path) -> None:
    """Make Python ignore PYTHONPATH, the registry and any other Python."""
    name = f"python{PYTHON.replace('.', '')}"
    paths = f"{name}.zip\n.\nDLLs\nLib\nLib\\site-packages\nimport site\n"
    (out / "python" / f"{name}._pth").write_text(paths)


def add_game(out: Path, work: Path, *, piper: bool) -> None:
    wheel, site = build_wheel(work), out / "python/Lib/site-packages"
    # Wine 8 cannot load NumPy 2, so with that the voices could not be tried.
    wanted = [f"{wheel}[piper]", "colorama", "numpy<2"] if piper else [wheel]
    windows = "--platform=win_amd64", f"--python-version={PYTHON}", "--only-binary=:all:"
    pip("install", "--no-compile", *windows, "--target", site, *wanted, *WINDOWS_ONLY)
    for pattern in *UNUSED.split(), *UNLICENSED.split():
        for path in list(site.glob(pattern)):
            (shutil.rmtree if path.is_dir() else Path.unlink)(path)
    for info in site.glob("*.dist-info"):
        add_licence(out, info.stem, None, licences_of(Distribution.at(info)) or [info / "METADATA"])
        (info / "direct_url.json").unlink(missing_ok=True)  # It has this machine's path.
    with zipfile.ZipFile(script := io.BytesIO(), "w") as archive:
        archive.writestr("__main__.py", LAUNCH)
    start = b"#!<launcher_dir>\\python\\python.exe -I\n"
    (out / "SwipSheep.exe").write_bytes(
        (files("distlib") / "t64.exe").read_bytes() + start + script.getvalue()
    )
    texts = licences_of(distribution("distlib"))
    add_licence(out, "distlib, whose launcher is SwipSheep.exe", None, texts)


def licences_of(package: Distribution) -> list[Path]:
    named = re.compile("licen|copying|notice", re.I).search
    return [Path(file.locate()) for file in package.files if named(file.name)]


def add_notices(out: Path, *, piper: bool) -> None:
    """Add the notices that the packages themselves lack, and where to get their source."""
    parts = [LICENCES / f"{name}.txt" for name in PYTHON_PARTS.split()]
    add_licence(out, "parts of Python", None, parts)
    for path in LICENCES.glob("windows/*.txt" if piper else "windows/Sources.txt"):
        shutil.copy(path, out / "Licences")


def add_licence(out: Path, name: str, kind: str | None, texts) -> None:
    parts = [name, kind, *(p.read_text("utf-8", errors="replace") for p in texts if p.is_file())]
    (out / "Licences").mkdir(exist_ok=True)
    (out / "Licences" / f"{name}.txt").write_text("\n\n".join(filter(None, parts)), "utf-8")


def add_reading(out: Path) -> None:
    for code in (code for code in languages() if page(code, "readme")):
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
    parser.add_argument("--piper", action="store_true", help="add natural voices")
    parser.add_argument("--python-org", action="store_true", help="use python.org's Python")
    parser.add_argument("--wheel", action="store_true", help="build only the wheel")
    options = parser.parse_args()
    if options.wheel:
        print(build_wheel(ROOT / "dist").relative_to(ROOT))
        return
    piper = options.piper
    with tempfile.TemporaryDirectory() as folder:
        out = (work := Path(folder)) / "SwipSheep"
        if options.python_org:
            add_python_org(out)
        else:
            asyncio.run(add_conda_python(out, work))
        isolate_python(out)
        add_game(out, work, piper=piper)
        add_notices(out, piper=piper)
        add_reading(out)
        name = ROOT / "dist" / f"SwipSheep-windows{'-piper' if piper else ''}"
        built = Path(shutil.make_archive(str(name), "zip", work, out.name))
    print(f"{built.relative_to(ROOT)}: {built.stat().st_size / 10**6:.1f} MB")
    if not piper and built.stat().st_size > MOST_BYTES:
        sys.exit("That is over the limit of 25 MB.")


if __name__ == "__main__":
    main()
