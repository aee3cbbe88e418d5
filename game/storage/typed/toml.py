"""TOML as a person types or pastes it."""

import re
import tomllib
from functools import partial
from pathlib import Path
from typing import Any

from game.core.errors import BadInput
from game.storage.files import read_bytes
from game.storage.typed.spelling import quoted, stem

LARGEST_FILE = 65_536
# What TOML would refuse or misread. Other strings, and comments, are matched only to be passed over.
_LOOSE = re.compile(
    r'"""(?s:.*?)(?:"""|\Z)|\'\'\'(?s:.*?)(?:\'\'\'|\Z)|(?P<text>"(?:\\.|[^"\\\n])*+"?)|\'[^\'\n]*\'?|#.*'
    r"|(?:^|(?<=[{,]))[ \t]*+(?P<key>\w[\w\u0300-\u036f-]*+(?: +[\w\u0300-\u036f-]++)*+)(?=[ \t]*=)"
    r"|^[ \t]*+\[\[?[ \t]*+(?P<table>[A-Za-z][\w-]*+)(?=[ \t]*[].])"
    r"|(?<==)[ \t]*+(?P<signed>\+[0-9]++)(?![\w.])",
    re.MULTILINE,
)
_FILE_NAME = re.compile(r'\.(?:tm[xj]|toml|json|png)"$', re.IGNORECASE)
_MEANT_ESCAPE = re.compile(r'\\(?:[\\"]|u[0-9a-fA-F]{4})')
_HINTS = {
    "[“”‘’„]": 'Text needs straight quotes, "like these".',
    "^```": "Remove the ``` lines.",
    r"""^[^"'#]*=\s*[^\W\d]""": 'Text needs quotes, "like these", and a switch is true or false.',
    r"^[\w -]+:": "A value follows its key after =.",
}


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(read_bytes(path, LARGEST_FILE), path)


def parse_toml(data: bytes, path: Path) -> dict[str, Any]:
    """Raises BadInput, which shows the line at fault."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadInput(f"{path}: line {line} is not UTF-8 text. Save the file as UTF-8.") from error
    if not text.strip():
        raise BadInput(f"{path} is empty.")
    # Text pasted from a web page has no-break spaces, which TOML refuses and nobody can see.
    text = re.sub("\r\n?", "\n", text.replace("\N{NO-BREAK SPACE}", " "))
    try:
        return tomllib.loads(_LOOSE.sub(partial(_mended, path, {}), text))
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{path} is not valid TOML: {error}.{_about_the_line(text, str(error))}") from error


def _mended(path: Path, tables: dict[str, str], found: re.Match[str]) -> str:
    """`tables` remembers how each table's name was first spelt."""
    part = found[found.lastgroup] if found.lastgroup else ""
    match found.lastgroup:
        case "key" if " " in part or not part.isascii():
            return found[0].replace(part, f'"{part}"')
        case "table":  # or [[Fighters]] would begin a second list
            return found[0].replace(part, tables.setdefault(stem(part), part))
        case "signed":  # TOML drops the sign, and then bs = +1 would be read as 1
            return f' "{part}"'
        case "text" if _FILE_NAME.search(part) and "\\" in _MEANT_ESCAPE.sub("", part):  # "maps\new.tmx" is even valid
            line = found.string.count("\n", 0, found.start()) + 1
            raise BadInput(f"{path}: line {line}: write the path with / in place of \\, or in 'single quotes'.")
    return found[0]


def _about_the_line(text: str, error: str) -> str:
    if not (place := re.search(r"\(at line (\d+)|\(at end of document", error)):
        return ""
    lines = text.split("\n")
    line = (lines[int(place[1]) - 1] if place[1] else lines[-1]).strip()
    hint = next((f" {hint}" for sign, hint in _HINTS.items() if re.search(sign, line[:200])), "")
    return f" The line is {quoted(line)}.{hint}" if line else ""
