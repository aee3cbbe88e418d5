"""The defaults that a Tiled project gives its classes. A map's own file holds none of them."""

import json
from collections.abc import Iterator
from os.path import normpath
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct, field

from game.core.errors import BadInput
from game.table.tiled.document import Documents, Node
from game.table.tiled.model import Properties
from game.table.tiled.properties import class_of, properties_of, slug

T = TypeVar("T")
_BLANK = (None, "", 0, "0", "false")


class _Member(Struct):
    name: str
    type: str = "string"
    value: object = ""


class _Class(Struct, rename="camel"):
    name: str
    members: list[_Member] = []
    use_as: list[str] = []


class _ObjectType(Struct):
    """A class, before Tiled 1.9."""

    name: str
    properties: list[_Member] = []


class _Project(Struct, rename="camel"):
    folders: list[str] = []
    classes: list[_Class] = field(default_factory=list, name="propertyTypes")
    object_types_file: str = ""


class Defaults:
    def __init__(self, map_path: Path, documents: Documents) -> None:
        self._documents = documents
        self._classes: dict[str, list[tuple[Path, _Class]]] = {}
        self._known: dict[tuple[str, ...], Properties] = {}
        for path, project in self._projects(Path(normpath(map_path.absolute())).parent):
            for each in (*project.classes, *self._object_types(path, project)):
                self._classes.setdefault(slug(each.name), []).append((path, each))

    def of(self, node: Node, use: str) -> Properties:
        """A map's or a layer's own properties, over those of its class."""
        return self.for_class(class_of(node), use) | properties_of(node)

    def for_class(self, name: str, *uses: str) -> Properties:
        if (name, *uses) not in self._known:
            classes = [(path, each) for path, each in self._classes.get(name, ()) if {*uses} & {*each.use_as}]
            found = [properties_of(_as_node(path, each)) for path, each in classes]
            if any(each != found[0] for each in found):
                paths = " and ".join(dict.fromkeys(str(path) for path, _ in classes))
                raise BadInput(f"{paths}: the class {name} has two different sets of defaults; keep only one")
            self._known[name, *uses] = found[0] if found else {}
        return self._known[name, *uses]

    def _projects(self, home: Path) -> list[tuple[Path, _Project]]:
        """Those beside the map, or else the nearest above it that list a folder which holds it."""
        for folder in (home, *home.parents):
            paths = sorted(path for path in folder.glob("*.tiled-project") if not path.name.startswith("."))
            projects = [(path, self._read(path, _Project)) for path in paths]
            if found := [
                (path, project)
                for path, project in projects
                if folder == home or any(home.is_relative_to(normpath(folder / each)) for each in project.folders)
            ]:
                return found
        return []

    def _object_types(self, path: Path, project: _Project) -> Iterator[_Class]:
        link = Node("project", {"file": project.object_types_file}, path, str(path))
        if not link.path("file").is_file():
            return
        if link.path("file").suffix.lower() == ".json":
            for each in self._read(link.path("file"), list[_ObjectType]):
                yield _Class(each.name, each.properties, ["object"])
            return
        for node in self._documents.linked(link, "file", "objecttypes").all("objecttype"):
            members = [
                _Member(each.get("name"), each.get("type"), each.get("default")) for each in node.all("property")
            ]
            yield _Class(node.get("name"), members, ["object"])

    def _read(self, path: Path, shape: type[T]) -> T:
        try:
            return msgspec.convert(json.loads(self._documents.contents(path, str(path))), shape)
        except (ValueError, RecursionError, msgspec.ValidationError) as error:
            raise BadInput(f"{path}: this file of the map's Tiled project is damaged ({error})") from error


def _as_node(path: Path, given: _Class) -> Node:
    """As a map would hold its members. Tiled starts each at nothing, zero or false, which says nothing."""
    place = f'{path}, class "{given.name[:40]}"'
    node, holder = Node("class", {}, path, place), Node("properties", {}, path, place)
    node.children.append(holder)
    for member in given.members:
        if member.value not in _BLANK:
            attributes = {"name": member.name, "type": member.type, "value": str(member.value)}
            holder.children.append(Node("property", attributes, path, place))
    return node
