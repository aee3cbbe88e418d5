"""What a form is made of. The window draws each kind of control, and knows nothing of what it sets."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, Literal, NamedTuple

from game.play.editor.work import Work

Kind = Literal["heading", "note", "text", "prose", "switch", "choice", "number", "several", "button"]


class Control(NamedTuple):
    kind: Kind
    key: str  # within its part, such as `arrive.count`
    label: str
    value: Any = None
    put: Callable[[Any], Work] | None = None  # a number is given as it was typed
    choices: Mapping[Any, str] = {}
    help: str = ""
    limit: int = 40  # letters
    placeholder: str = ""
    setting: str = ""  # the name of the one that gives its value
    switch_setting: Callable[[], Work] | None = None  # makes it a setting, or a plain value again
    is_missing: bool = False
    is_rare: bool = False


Controls = Iterator[Control | None]


def instead(control: Control | None, put: Callable[[Any], Work]) -> Control | None:
    """With another edit in place of its own."""
    return control and control._replace(put=put)


def then(control: Control | None, after: Callable[[Work], Work]) -> Control | None:
    """With a second edit after its own."""
    put = control.put if control else None
    return instead(control, lambda value: after(put(value))) if put else control
