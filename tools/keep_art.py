"""Keeps the art of the game's own maps for the saves that were made on them: `python -m tools.keep_art MAP...`.

Run it before changing the terrain of a map that has been released.
"""

import sys
from pathlib import Path

from game.storage.battles.kept_art import EARLIER, keep
from game.table.tiled import read_map


def main() -> None:
    for name in sys.argv[1:]:
        art = read_map(Path(name))
        keep(art, art.table, EARLIER)


if __name__ == "__main__":
    main()
