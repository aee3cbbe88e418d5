"""Tiled's XML files, read so that every element can say where it came from."""

import os
from pathlib import Path
from xml.parsers import expat

from game import folders
from game.core.errors import BadInput
from game.table.tiled import limits

PROPS_FOLDER = "sump-props"  # beside a map that the game wrote: copies of the pictures that it uses from `maps`


class Node:
    """An XML element. `place` starts any message about it."""

    __slots__ = ("attributes", "children", "file", "place", "tag", "text_parts")

    def __init__(self, tag: str, attributes: dict[str, str], file: Path, place: str) -> None:
        self.tag = tag
        self.attributes = attributes
        self.file = file
        self.place = place
        self.children: list[Node] = []
        self.text_parts: list[str] = []

    @property
    def text(self) -> str:
        return "".join(self.text_parts)

    def get(self, name: str, default: str = "") -> str:
        return self.attributes.get(name, default)

    def all(self, *tags: str) -> list["Node"]:
        return [child for child in self.children if child.tag in tags]

    def first(self, *tags: str) -> "Node | None":
        return next((child for child in self.children if child.tag in tags), None)

    def refusal(self, cause: str) -> BadInput:
        return BadInput(f"{self.place}: {cause}")

    def number(
        self, name: str, default: float | None = None, least: float = -limits.PIXELS, most: float = limits.PIXELS
    ) -> float:
        if name not in self.attributes:
            if default is None:
                raise self.refusal(f"<{self.tag}> has no {name}")
            return default
        return checked_number(self.attributes[name], name, self.place, least, most)

    def whole(self, name: str, default: int | None = None, least: int = 0, most: int = limits.PIXELS) -> int:
        value = self.number(name, default, least, most)
        if value != int(value):
            raise self.refusal(f"{name} must be a whole number, not {value}")
        return int(value)

    def path(self, name: str) -> Path:
        """The file that an attribute names, which is relative to this element's own file.

        Where a copy of one of the game's pictures has been left behind, it is the game's own.
        """
        path = Path(os.path.normpath(self.file.parent / self.get(name).replace("\\", "/")))
        own = copied_from(path)
        return own if own and not path.is_file() and own.is_file() else path


def copied_from(path: Path) -> Path | None:
    """The game's own picture, if this is where a copy of one belongs."""
    return folders.MAPS.joinpath(*path.parts[-2:]) if path.parts[-3:-2] == (PROPS_FOLDER,) else None


def checked_number(value: str | float, name: str, place: str, least: float, most: float) -> float:
    refusal = f"{place}: {name} must be a number from {least:,} to {most:,}, not {str(value)[:40]!r}"
    try:
        number = float(str(value))
    except ValueError:
        raise BadInput(refusal) from None
    if not least <= number <= most:  # NaN fails this too
        raise BadInput(refusal)
    return number


class Documents:
    """The files of one map. Each is read once."""

    def __init__(self, map_path: Path, text: bytes | None = None) -> None:
        self._map_path, self._text = map_path, text
        self._bytes = limits.Allowance(limits.MEGABYTES * 2**20, f"bytes ({limits.MEGABYTES} MB)")
        self._elements = limits.Allowance(limits.ELEMENTS, "XML elements")
        self.roots: dict[Path, Node] = {}

    def map(self) -> Node:
        if self._text is not None:
            self.roots[self._map_path.absolute()] = self._parse(self._text, self._map_path, self._map_path.name)
        return self._read(self._map_path.absolute(), "map", str(self._map_path))

    def linked(self, link: Node, attribute: str, tag: str) -> Node:
        return self._read(link.path(attribute), tag, f"{link.place}, {tag} {link.get(attribute)}")

    def _read(self, path: Path, tag: str, label: str) -> Node:
        if path not in self.roots:
            self.roots[path] = self._parse(self.contents(path, label), path, label)
        root = self.roots[path]
        if root.tag != tag:
            raise root.refusal(f"this is not a Tiled {tag}: it starts with <{root.tag}>")
        return root

    def contents(self, path: Path, label: str) -> bytes:
        try:
            if not path.is_file():
                raise BadInput(f"{label}: " + ("this is a folder, not a file" if path.is_dir() else "no such file"))
            self._bytes.spend(path.stat().st_size, label)
            return path.read_bytes()
        except OSError as error:
            raise BadInput(f"{label}: cannot be read: {error.strerror}") from error

    def _parse(self, contents: bytes, path: Path, label: str) -> Node:
        parser = expat.ParserCreate()
        open_nodes = [Node("", {}, path, label)]

        def place() -> str:
            return f"{label}, line {parser.CurrentLineNumber}"

        def start(tag: str, attributes: dict[str, str]) -> None:
            node = Node(tag, attributes, path, place())
            self._elements.spend(1, node.place)
            if tag == "image" and node.whole("width", 0) * node.whole("height", 0) > limits.PICTURE_PIXELS:
                raise node.refusal(f"the picture is over the limit of {limits.PICTURE_PIXELS:,} pixels")
            open_nodes[-1].children.append(node)
            open_nodes.append(node)

        def refuse_entity(*_: object) -> None:
            raise BadInput(f"{place()}: XML entities are not allowed; Tiled writes none")

        parser.buffer_text = True
        parser.StartElementHandler = start
        parser.EndElementHandler = lambda _: open_nodes.pop()
        parser.CharacterDataHandler = lambda text: open_nodes[-1].text_parts.append(text)
        parser.EntityDeclHandler = refuse_entity
        try:
            parser.Parse(contents, True)
        except expat.ExpatError as error:
            cause = (
                f"the XML is damaged or cut short ({expat.ErrorString(error.code)})"
                if open_nodes[0].children
                else "this is not XML; save it from Tiled as .tmx (a tileset as .tsx, a template as .tx)"
            )
            raise BadInput(f"{label}, line {error.lineno}: {cause}") from error
        except (LookupError, ValueError) as error:
            raise BadInput(f"{label}, line 1: its text encoding cannot be read; save it as UTF-8") from error
        return open_nodes[0].children[0]
