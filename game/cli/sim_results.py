"""What `sim` prints and writes once its games are played."""

from typing import Any

from msgspec.structs import asdict

from game.cli.output import console, print_json, print_table, print_text
from game.lab.sim import PlayedGame, Totals
from game.lab.study import spreadsheet, wording
from game.lab.study.design import Study, Variant
from game.lab.study.estimates import share_of
from game.lab.study.gathering import Gathering
from game.lab.study.splits import Splits
from game.storage.outputs import Output


class Results:
    def __init__(self, study: Study, report: Output | None, csv: Output | None) -> None:
        self._study, self._report, self._csv = study, report, csv
        self._all = Totals(tuple({side: 0 for variant in study.variants for side in variant.players}))
        self._each = [Totals(tuple(variant.players)) for variant in study.variants]
        self._splits = [Splits(variant.sides) for variant in study.variants]
        self._gathering, self._sheet = Gathering(study), spreadsheet.Spreadsheet(study)

    @property
    def played(self) -> int:
        return self._all.endings["games"]

    @property
    def failed(self) -> int:
        return self._all.endings["errors"]

    def add(self, game: PlayedGame) -> None:
        self._all.add(game)
        self._each[game.variant].add(game)
        self._splits[game.variant].add(game)
        if self._report:
            self._gathering.add(game)
        if self._csv:
            self._sheet.add(game)

    def publish(self, *, as_json: bool) -> None:
        """A full disk does not lose the figures, nor a closed pipe the files."""
        try:
            if self.played:
                self._write()
        finally:
            if as_json:
                print_json(self._json())
            elif self.played:
                self._print()

    def _write(self) -> None:
        try:
            if self._csv:
                self._csv.write(self._sheet.as_csv())
        finally:
            if self._report:
                from game.ui.lab.page import report_page  # only a report pays for pygame
                from game.ui.lab.pictures import map_pictures

                with console(stderr=True).status("Writing the report"):
                    self._report.write(report_page(self._gathering.report(map_pictures(self._study))))

    def _json(self) -> dict[str, Any]:
        result = {"seed": self._study.seed, **self._all.result()}
        if self._study.variants[0].options:
            result["variants"] = [
                {"options": variant.options, **totals.result(), "splits": _splits_json(variant, splits)}
                for variant, totals, splits in zip(self._study.variants, self._each, self._splits, strict=True)
            ]
        else:
            result["splits"] = _splits_json(self._study.variants[0], self._splits[0])
        return result | ({"cancelled": True} if self.played < self._study.total else {})

    def _print(self) -> None:
        for variant, totals, splits in zip(self._study.variants, self._each, self._splits, strict=True):
            if totals.endings["games"]:
                _print_variant(variant, totals)
                for split in splits.telling():
                    print_text(wording.split(split))
        result, seed = self._all.result(), self._study.seed
        print_text(f"{result['decisions']:,} decisions in {result['cpu_seconds']:.1f} CPU seconds. Seed {seed}.")
        print_text(f"Digest {result['digest']}")


def _splits_json(variant: Variant, splits: Splits) -> list[dict[str, Any]]:
    return [asdict(each) | {"side": variant.sides[each.side], "text": wording.split(each)} for each in splits.telling()]


def _print_variant(variant: Variant, totals: Totals) -> None:
    games = totals.endings["games"]
    endings = {f"{side} ({variant.players[side]}) wins": wins for side, wins in totals.wins.items()}
    endings |= {key: totals.endings[key] for key in ("draws", "unfinished", "errors")}
    shares = ((ending, count, share_of(count, games)) for ending, count in endings.items())
    rows = (
        (ending, count, f"{each.value:.0%}", f"{each.low:.0%} to {each.high:.0%}") for ending, count, each in shares
    )
    print_table((variant.label or "Result", "Games", "Share", "95% interval"), rows)
    if totals.tallies:
        print_table(
            ("Measure", "Total", "Mean"),
            (
                (f"{name} {key}".replace("_", " "), count, f"{count / totals.tallied[name, key]:.2f}")
                for name, counts in totals.tallies.items()
                for key, count in counts.items()
            ),
        )
