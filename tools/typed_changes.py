"""A mypy plugin. It gives `change(unit, ...)` and its like the fields of their subject as keywords.

The type system cannot say that, and a TypedDict for each struct would state every field twice.
`wrong_changes.py` holds it to its job.
"""

from collections.abc import Callable
from functools import partial, reduce

from mypy.meet import meet_types
from mypy.nodes import ARG_NAMED_OPT, ARG_STAR2
from mypy.plugin import FunctionSigContext, MethodSigContext, Plugin
from mypy.subtypes import find_member
from mypy.types import CallableType, FunctionLike, Instance, Type, TypeVarType, UnionType, get_proper_type

# By the end of each one's full name: the attribute of its first argument, or of `self`, whose fields it takes.
_FUNCTIONS = {
    "events.change": "",
    "structs.replace": "",
    "books.revised": "recruit",
    "scenario_table._fixed": "battle",
    "rigs.with_seat": "seats",
    "rigs.with_mount": "mounts",
    "rigs.with_fitting": "upgrades",
}
_METHODS = {"Piece.set": "unit", "Rig.with_part": "components", "Window.change_settings": "settings"}


class TypedChanges(Plugin):
    def get_function_signature_hook(self, fullname: str) -> Callable[[FunctionSigContext], FunctionLike] | None:
        return next((partial(_function, part) for end, part in _FUNCTIONS.items() if fullname.endswith(end)), None)

    def get_method_signature_hook(self, fullname: str) -> Callable[[MethodSigContext], FunctionLike] | None:
        return next((partial(_method, part) for end, part in _METHODS.items() if fullname.endswith(end)), None)


def _function(part: str, context: FunctionSigContext) -> FunctionLike:
    if not context.args[0]:
        return context.default_signature
    return _signature(context.default_signature, context.api.get_expression_type(context.args[0][0]), part)


def _method(part: str, context: MethodSigContext) -> FunctionLike:
    return _signature(context.default_signature, context.type, part)


def _signature(usual: CallableType, subject: Type, part: str) -> CallableType:
    """With a keyword for each field in place of `**fields`."""
    if (fields := _fields(subject, part)) is None:
        return usual
    kept = usual.arg_kinds.index(ARG_STAR2)
    return usual.copy_modified(
        arg_types=[*usual.arg_types[:kept], *fields.values()],
        arg_kinds=[*usual.arg_kinds[:kept], *[ARG_NAMED_OPT] * len(fields)],
        arg_names=[*[None] * kept, *fields],
    )


def _fields(subject: Type, part: str = "") -> dict[str, Type] | None:
    """None where the subject's type is not known. Of a tuple, its items'; of a union, those that all members have."""
    match get_proper_type(subject):
        case Instance() as whole if part:
            return _fields(inner) if (inner := find_member(part, whole, whole)) else None
        case Instance() as items if items.type.fullname == "builtins.tuple":
            return _fields(items.args[0])
        case Instance() as struct:
            names = (each["name"] for each in struct.type.metadata.get("dataclass", {}).get("attributes", ()))
            return {name: kind for name in names if (kind := find_member(name, struct, struct))}
        case TypeVarType(upper_bound=bound):
            return _fields(bound, part)
        case UnionType(items=members):
            each = [fields for member in members if (fields := _fields(member, part)) is not None]
            shared = (name for name in each[0] if all(name in fields for fields in each)) if each else ()
            return {name: reduce(meet_types, (fields[name] for fields in each)) for name in shared} if each else None
    return None


def plugin(version: str) -> type[Plugin]:
    return TypedChanges
