"""`rules`: the rulebook's contents, or one entry."""

from argparse import Namespace
from itertools import groupby

from game.cli.output import print_json, print_table, print_text
from game.rules.rulebook import Entry, rulebook
from game.rules.rulebook_text import COLUMN_BREAK
from game.storage.spelling import recognise


def run(args: Namespace) -> None:
    book = rulebook()
    entries = list(book.values()) if args.id is None else [book[recognise(args.id, book, "rule")]]
    if args.json:
        print_json([_described(entry) for entry in entries])
    elif args.id is None:
        for chapter, within in groupby(entries, lambda entry: entry.chapter):
            print_table((chapter, "Id"), ((entry.title, entry.id) for entry in within))
    else:
        _print_entry(entries[0])


def _described(entry: Entry) -> dict[str, object]:
    fields = {key: getattr(entry, key) for key in entry.__struct_fields__}
    return {key: value for key, value in fields.items() if value not in ("", None, ()) and value is not False}


def _print_entry(entry: Entry) -> None:
    print_text(entry.title if entry.cost is None else f"{entry.title} ({entry.cost} credits)")
    prose = f"{entry.text}\n\nRuling: {entry.ruling}" if entry.ruling else entry.text
    for block in prose.split("\n\n"):
        if COLUMN_BREAK in block:
            header, *rows = (line.split(COLUMN_BREAK) for line in block.splitlines())
            print_table(header, rows)
        else:
            print_text(f"\n{block}")
