# PyInstaller's recipe for dist/sump-and-ash, a folder that needs no Python. `make bundle` runs it.

import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules, copy_metadata

ROOT = Path(SPECPATH).parent

# The commands and the rule sets import their modules by name, which PyInstaller cannot follow.
modules = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in (ROOT / "game").rglob("*.py")
]
# A player's own bot may import any of the standard library, but for these.
left_out = ["antigravity", "distutils", "ensurepip", "idlelib", "lib2to3", "pydoc_data", "readline", "this"]
left_out += ["tkinter", "turtle", "turtledemo", "venv"]
for name in sorted(sys.stdlib_module_names.difference(left_out)):
    if name[0] != "_" and find_spec(name):
        modules += collect_submodules(name, lambda each: not {"test", "__main__"} & {*each.split(".")}, on_error="ignore")
# The libraries import these if they are there, as they are in a developer's environment.
left_out += ["mypy", "pkg_resources", "pytest", "setuptools"]

analysis = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    hiddenimports=modules,
    excludes=left_out,
    datas=[
        (str(ROOT / "assets"), "game/assets"),  # as in a wheel, by which game.folders knows not to save here
        (str(ROOT / "maps"), "game/maps"),
        *copy_metadata("sump-and-ash", recursive=True),  # for the libraries' licences
    ],
)
# Every Linux desktop has these, and its graphics driver and browser would fail on older ones.
binaries = [each for each in analysis.binaries if not each[0].startswith(("libstdc++.so", "libgcc_s.so"))]
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    name="sump",
    exclude_binaries=True,
    hide_console="hide-early" if sys.platform == "win32" else None,  # unless it was started from one
)
COLLECT(program, binaries, analysis.datas, name="sump-and-ash", upx=False)
