"""A player's own bot: a Python file that defines `choose(position)`."""

import importlib.util
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from pathlib import Path

from game.bots.position import Bot, Position
from game.core.errors import BadInput
from game.core.orders import Order


class BotFile(str):
    """A player that the command line named by its path. A name read from any file is a plain string, and never run."""


class BotFault(Exception):
    """A player's bot failed, or gave no legal order."""


@cache
def load(path: BotFile) -> Bot:
    """Runs the file, once in each process. Raises BadInput."""
    file = Path(path).resolve()
    spec = importlib.util.spec_from_file_location(f"{file.stem}_as_a_bot", file) if file.is_file() else None
    if spec is None or spec.loader is None:
        raise BadInput(f"{path}: {'a bot must be a .py file' if file.exists() else 'there is no such file'}.")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    sys.path.append(str(file.parent))  # so that it can import the files beside it
    with _running(path, BadInput):
        spec.loader.exec_module(module)
    bot: Bot | None = getattr(module, "choose", None)
    if not callable(bot):
        raise BadInput(f"{path}: a bot must define choose(position).")
    return bot


def ask(path: BotFile, position: Position) -> Order:
    bot, question = load(path), position.question
    with _running(path, BotFault):
        order: object = bot(position)
        refusal = question.refusal(order) if isinstance(order, Order) else "That is not an order."
    if refusal or not isinstance(order, Order):
        raise BotFault(f'{path} answered {order!r} to the question "{question.topic}". {refusal}')
    return order


@contextmanager
def _running(path: BotFile, fault: type[Exception]) -> Iterator[None]:
    """What it prints must not spoil a command's JSON, and what it raises is told with its own line."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        file = str(Path(path).resolve())
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file]
        raise fault(f"{path}{f', line {lines[-1]}' if lines else ''}: {type(error).__name__}: {error}") from error
