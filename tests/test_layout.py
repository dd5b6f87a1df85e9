import ast
import subprocess
import sys
from pathlib import Path

from personalities.roster import bot_files, load_bot

ROOT = Path(__file__).parents[1]
PACKAGES = "engine", "personalities", "narrator"


def imports(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_the_engine_needs_only_the_standard_library():
    assert {name.split(".")[0] for name in imports("engine")} <= {
        "engine",
        *sys.stdlib_module_names,
    }


def test_only_the_table_holds_a_game():
    others = {path.parent for path in ROOT.glob("narrator/*/*.py")} - {ROOT / "narrator/table"}
    for folder in "personalities", *others:
        assert not [name for name in imports(folder) if name.endswith(".Game")]


def test_no_python_names_a_character():
    source = "".join(p.read_text("utf-8") for name in PACKAGES for p in (ROOT / name).rglob("*.py"))
    assert not [id for id in bot_files() if id in source or load_bot(id).name in source]


def test_an_installed_wheel_plays_from_any_folder(tmp_path):
    site = tmp_path / "site"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", site, ROOT]
    subprocess.run(pip, check=True)
    assert not [*site.glob("narrator/locales/*/examples")]
    (tmp_path / "engine.py").write_text("raise SystemExit('a stranger')")
    code = (
        f"import sys; sys.path.insert(0, {str(site)!r}); import narrator.cli as cli;"
        f"assert cli.__file__.startswith({str(site)!r});"
        "cli.main(['learn', '--lang', 'en', '--seed', '3'])"
    )
    options = {"cwd": tmp_path, "input": "auto\n" * 80, "text": True, "capture_output": True}
    assert "Round 4 of 4" in subprocess.run([sys.executable, "-P", "-c", code], **options).stdout
