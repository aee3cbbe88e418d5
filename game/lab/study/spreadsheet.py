"""A study as a spreadsheet: a row for each game."""

import codecs
import csv
import io

import msgspec

from game.lab.sim import PlayedGame
from game.lab.study.design import Study
from game.lab.study.measures import LENGTH, is_result, numbers_of
from game.play.setup import as_typed

_STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r")

Row = dict[str, str | int]


class Spreadsheet:
    """The columns are known only at the end, so the rows wait, packed into a few hundred bytes each."""

    def __init__(self, study: Study) -> None:
        self._study = study
        self._columns = dict.fromkeys(("game", "seed"))
        self._rows: list[bytes] = []

    def add(self, game: PlayedGame) -> None:
        row = self._row(game)
        self._columns |= dict.fromkeys(row)
        self._rows.append(msgspec.msgpack.encode([row.get(column, "") for column in self._columns]))

    def as_csv(self) -> bytes:
        text = io.StringIO()
        writer = csv.writer(text)
        writer.writerow(map(_as_text, self._columns))
        for packed in self._rows:
            cells = [_as_text(cell) for cell in msgspec.msgpack.decode(packed)]
            writer.writerow(cells + [""] * (len(self._columns) - len(cells)))
        data = text.getvalue().encode()
        # Excel misreads accents without the mark, and scripts trip over it, so only a file that needs it has it.
        return data if data.isascii() else codecs.BOM_UTF8 + data

    def _row(self, game: PlayedGame) -> Row:
        variant = self._study.variants[game.variant]
        row: Row = {"game": game.number, "seed": game.seed}
        row |= {key: as_typed(value) for key, value in variant.options.items()}
        row |= {"result": game.ending, "winner": game.winner or "", "turns": game.turns, "decisions": game.decisions}
        row["ending"] = game.trace.ending if game.trace else game.error
        if trace := game.trace:
            for side, player in variant.players.items():
                row |= {f"{side}_gang": trace.names[side], f"{side}_player": player}
            row["first_to_fall"] = trace.falls[0].name if trace.falls else ""
            measures = (item for item in numbers_of(game).items() if not is_result(item[0]) and item[0][0] != LENGTH)
            row |= {"_".join(key).replace(" ", "_"): int(value) for key, value in measures}
        return row


def _as_text(cell: str | int) -> str | int:
    """An apostrophe keeps a spreadsheet from running a name as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip(" ").startswith(_STARTS_A_FORMULA) else cell
