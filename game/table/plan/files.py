"""Plans from Tiled maps, and back."""

from bisect import bisect_right
from pathlib import Path
from xml.etree.ElementTree import Element

from game import folders
from game.core.errors import BadInput
from game.table.plan.parts import Item, Layer, Square
from game.table.plan.plan import Plan
from game.table.plan.props import SETS, Prop, Tileset, points_of, tileset
from game.table.plan.writing import Writer
from game.table.terrain import Table
from game.table.tiled import Flips
from game.table.tiled.drawings import NO_FILE, unpacked
from game.table.tiled.grids import TILE_BITS
from game.table.tiled.model import Properties
from game.table.tiled.normalise import PlainMap, normalise


def load_plan(path: Path) -> Plan:
    """Any map that the game reads. Its groups, templates and project's defaults are dissolved into its objects."""
    return _Loader(normalise(path)).plan(path.stem)


def plan_of(table: Table) -> Plan:
    """The map that a table was made from, whether it carries that or has a file. Raises BadInput if that is gone."""
    if table.drawing:
        return _Loader(normalise(NO_FILE, unpacked(table.drawing))).plan(table.title)
    if not table.source:
        raise BadInput(f"{table.title}: this table has no map to edit.")
    return load_plan(folders.ROOT / table.source)


def map_files(plan: Plan, path: Path) -> dict[Path, bytes]:
    """What to write so that Tiled opens the plan at this path: the map, last, and the pictures not yet beside it.

    They are copies of the game's, in a folder that the maps there share. One that is there already is left as it is.
    Raises BadInput if the plan cannot be played.
    """
    plan.terrain()
    writer = Writer(plan, path.parent)
    text = writer.text()
    wanted = {path.parent / name: source for name, source in writer.copies.items() if source.is_file()}
    return {copy: source.read_bytes() for copy, source in wanted.items() if not copy.exists()} | {path: text}


def write_plan(plan: Plan, path: Path) -> None:
    """Over any file that is there. To write for a player, hand `map_files` to `storage`, which never does that."""
    for each, contents in map_files(plan, path).items():
        each.parent.mkdir(parents=True, exist_ok=True)
        each.write_bytes(contents)


class _Loader:
    def __init__(self, plain: PlainMap) -> None:
        self._plain = plain
        elements = plain.xml.findall("tileset")
        firsts = [int(each.attrib["firstgid"]) for each in elements]
        tiles: list[list[int]] = [[] for _ in elements]
        for gid in plain.tiles:
            index = bisect_right(firsts, gid) - 1
            tiles[index].append(gid - firsts[index])
        self._props: dict[int, Prop] = {}
        for node, element, first, numbers in zip(plain.tilesets, elements, firsts, tiles, strict=True):
            folder = node.file.parent
            if folder.parent == folders.MAPS and folder.name in SETS and node.file.suffix == ".tsx":
                read = tileset(f"{folder.name}/{node.file.stem}")
            else:
                own = {number: plain.tiles[first + number] for number in numbers}
                read = Tileset(node, element, own, plain.pixels_per_inch, linked=node.file != plain.files[0])
            self._props |= {first + number: each for number, each in read.props.items()}

    def plan(self, title: str) -> Plan:
        xml = self._plain.xml
        width, height, across, down = (int(xml.attrib[name]) for name in ("width", "height", "tilewidth", "tileheight"))
        layers = [self._layer(each, width) for each in xml if "order" in each.attrib]
        return Plan(
            (width, height),
            (across, down),
            {"title": title} | _properties(xml),
            tuple(layer for layer in layers if layer),
            max(self._plain.object_properties, default=0) + 1,
            xml.attrib["renderorder"],
        )

    def _layer(self, element: Element, columns: int) -> Layer | None:
        said, data, image = element.attrib, element.findtext("data"), element.find("image")
        if image is not None and not image.get("source"):
            return None
        squares = [self._square(int(gid)) for gid in data.split(",")] if data else []
        return Layer(
            said["name"],
            float(said["base"]),
            tuple(map(self._item, element.findall("object"))),
            tuple(tuple(squares[start : start + columns]) for start in range(0, len(squares), columns)),
            None if image is None else Path(image.attrib["source"]),
            visible=bool(said["shown"]),
            opacity=float(said["opacity"]),
            tint=said["tint"],
            clear=said.get("clear", ""),
            repeats=said.get("repeats", ""),
            # An object has its layer's offset in its place already.
            offset=(0, 0) if element.tag == "objectgroup" else (float(said["left"]), float(said["top"])),
            draw_order=said.get("draworder", "index"),
            properties=_properties(element),
        )

    def _square(self, gid: int) -> Square:
        flips = Flips(bool(gid >> 31 & 1), bool(gid >> 30 & 1), bool(gid >> 29 & 1))
        return (self._props[gid & TILE_BITS], flips) if gid else None

    def _item(self, element: Element) -> Item:
        said, number = element.attrib, int(element.attrib["id"])
        prop, flips = self._square(int(said["gid"])) or (None, Flips())
        given = prop.tile.properties if prop else {}
        properties = self._plain.object_properties[number]
        x, y, width, height, rotation = (float(said[name]) for name in ("x", "y", "width", "height", "rotation"))
        return Item(
            *(number, x, y, width, height, rotation),
            prop=prop,
            flips=Flips(flips.horizontal, flips.vertical),
            kind="" if prop and said["type"] == prop.tile.kind else said["type"],
            name="" if said["name"] == properties.get("name") else said["name"],
            properties={name: value for name, value in properties.items() if given.get(name) != value},
            shape=said["shape"],
            points=points_of(element),
            text=said["text"],
            visible=said["visible"] == "True",
            opacity=float(said["opacity"]),
        )


def _properties(element: Element) -> Properties:
    found: Properties = {}
    for each in element.findall("properties/property"):
        kind, text = each.attrib["type"], each.attrib["value"]
        found[each.attrib["name"]] = text if kind == "string" else text == "True" if kind == "bool" else float(text)
    return found
