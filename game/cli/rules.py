"""`rules`: the rulebook's contents, one entry, the matches for some words, or the whole book as HTML."""

from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from game.cli.output import print_json, print_table, print_text
from game.core.errors import BadInput
from game.rules.rulebook import Entry, chapters, rulebook
from game.rules.rulebook_text import BULLET, blocks
from game.storage.outputs import RULEBOOK, Outputs
from game.storage.typed.spelling import recognise
from game.teaching.rule_search import LONGEST_QUERY, Search
from game.teaching.rulebook_html import rulebook_html

_EXCERPT = 70  # letters


def run(args: Namespace) -> None:
    book = rulebook()
    entries = list(book.values()) if args.id is None else [book[recognise(args.id, book, "rule")]]
    if args.search is not None:
        _search(args)
    elif args.html:
        _export(args.html, args)
    elif args.json:
        print_json([_described(entry) for entry in entries])
    elif args.id is None:
        for chapter, within in chapters().items():
            print_table((chapter, "Id"), ((entry.title, entry.id) for entry in within))
    else:
        _print_entry(entries[0])


def _search(args: Namespace) -> None:
    if args.id is not None or args.html:
        raise BadInput("--search looks through the whole rulebook, so it takes no ID and no --html.")
    if len(args.search) > LONGEST_QUERY:
        raise BadInput(f"--search takes at most {LONGEST_QUERY} characters.")
    if not (search := Search(args.search)):
        raise BadInput("--search needs a word to look for.")

    if args.json:
        print_json([_described(entry) for entry in search.found])
    elif search.found:
        excerpts = ((each, search.excerpt(each.id, _EXCERPT)) for each in search.found)
        rows = ((_starred(e.title, search.title_marks), e.id, _starred(says, search.marks)) for e, says in excerpts)
        print_table(("Rule", "Id", "Says"), rows)
    else:
        print_text("No rule has those words.")


def _starred(text: str, marks: Callable[[str], list[tuple[int, int]]]) -> str:
    for start, end in reversed(marks(text)):
        text = f"{text[:start]}*{text[start:end]}*{text[end:]}"
    return text


def _export(path: Path, args: Namespace) -> None:
    if args.id is not None:
        raise BadInput("--html writes the whole rulebook, so it takes no ID.")
    Outputs().file("--html", path, RULEBOOK).write(rulebook_html().encode())
    if args.json:
        print_json({"html": str(path), "entries": len(rulebook())})
    else:
        print_text(f"Wrote {len(rulebook())} entries to {path}.")


def _described(entry: Entry) -> dict[str, object]:
    fields = {key: getattr(entry, key) for key in entry.__struct_fields__}
    return {key: value for key, value in fields.items() if value or (key, value) == ("cost", 0)}


def _print_entry(entry: Entry) -> None:
    print_text(entry.title if entry.cost is None else f"{entry.title} ({entry.cost} credits)")
    for kind, rows in blocks(f"{entry.text}\n\nRuling: {entry.ruling}" if entry.ruling else entry.text):
        if kind == "table":
            print_table(rows[0], rows[1:])
        else:
            print_text("".join(f"\n{BULLET * (kind == 'list')}{row[0]}" for row in rows))
    if entry.see:
        print_text(f"\nSee also: {', '.join(entry.see)}")
