"""The command line. docs/commands.md is its manual."""

import errno
import io
import multiprocessing
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game.cli.parser import build_parser
from game.core.errors import BadInput
from game.storage.files import WriteFailed

_BAD_INPUT = 2
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(arguments: Sequence[str] | None = None) -> None:
    multiprocessing.freeze_support()  # a bundle starts each worker by running itself again
    _print_any_name()
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # or pygame greets standard output
    try:
        args = build_parser().parse_args(arguments)
        # Each command has a module of its own, so that it pays only for the libraries that it uses.
        import_module(f"game.cli.{args.module}").run(args)
        print(end="", flush=True)  # under pythonw there is no sys.stdout to flush
    except (BadInput, WriteFailed) as error:
        print(error, file=sys.stderr)
        sys.exit(_BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except OSError as error:
        if not _is_a_closed_pipe(error):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python fails again as it exits
        sys.exit(_PIPE_CLOSED)


def _print_any_name() -> None:
    """Windows writes to a file or a pipe in a code page, which holds few of the letters that players use."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if is_chosen else "utf-8", errors="backslashreplace")


def _is_a_closed_pipe(error: OSError) -> bool:
    """Windows reports one as an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or on_windows
