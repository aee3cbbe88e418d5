"""The command line. docs/commands.md is its manual."""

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
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # or pygame greets standard output
    try:
        args = build_parser().parse_args(arguments)
        # Each command has a module of its own, so that it pays only for the libraries that it uses.
        import_module(f"game.cli.{args.module}").run(args)
        sys.stdout.flush()
    except (BadInput, WriteFailed) as error:
        print(error, file=sys.stderr)
        sys.exit(_BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python fails again as it exits
        sys.exit(_PIPE_CLOSED)
