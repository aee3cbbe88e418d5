"""The links between the rulebook's entries. An entry's `terms` link to it wherever another entry first uses one."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple

from game.rules.rulebook import Entry, rulebook
from game.rules.rulebook_text import blocks

_APART = ("tank", "bike", "bridge")  # families whose everyday words, such as "alarm", mean something else elsewhere


class TextSpan(NamedTuple):
    words: str
    rule: str = ""


Cell = tuple[TextSpan, ...]


class LinkedBlock(NamedTuple):
    kind: Literal["paragraph", "list", "table"]
    rows: tuple[tuple[Cell, ...], ...]


class Page(NamedTuple):
    text: tuple[LinkedBlock, ...]
    ruling: tuple[LinkedBlock, ...]


@cache
def page_of(rule: str) -> Page:
    entry = rulebook()[rule]
    linked = {rule}

    def link(prose: str) -> tuple[LinkedBlock, ...]:
        found = []
        for kind, rows in blocks(prose):
            header = _plain(rows[: kind == "table"])
            body = tuple(tuple(_spans(cell, entry, linked) for cell in row) for row in rows[len(header) :])
            found.append(LinkedBlock(kind, header + body))
        return tuple(found)

    return Page(link(entry.text), link(entry.ruling))


def unlinked(prose: str) -> tuple[LinkedBlock, ...]:
    return tuple(LinkedBlock(kind, _plain(rows)) for kind, rows in blocks(prose))


def _plain(rows: Iterable[Iterable[str]]) -> tuple[tuple[Cell, ...], ...]:
    return tuple(tuple((TextSpan(cell),) for cell in row) for row in rows)


def _spans(text: str, entry: Entry, linked: set[str]) -> Cell:
    """Adds what it links to `linked`, so that a page links to each entry once."""
    pattern, meanings = _glossary(is_road_war(entry.id))
    spans, done = [], 0
    for match in pattern.finditer(text):
        # "Out of control" is one rule for a tank and another for a bike.
        meant = min(meanings[match[0]], key=lambda other: (other is not entry, _family(other) != _family(entry)))
        apart = _family(meant) in _APART and _family(meant) != _family(entry) and match[0].lower() in meant.terms
        if meant.id not in linked and not apart and match[0].casefold() not in entry.title.casefold():
            linked.add(meant.id)
            spans += [TextSpan(text[done : match.start()]), TextSpan(match[0], meant.id)]
            done = match.end()
    return tuple(span for span in (*spans, TextSpan(text[done:])) if span.words)


@cache
def _glossary(road_war: bool) -> tuple[re.Pattern[str], dict[str, list[Entry]]]:
    """The name of a trait, a skill or a piece of kit is a term too. Those are the ids in three parts."""
    meanings: dict[str, list[Entry]] = {}
    for entry in rulebook().values():
        if is_road_war(entry.id) == road_war:
            for term in (*entry.terms, *[entry.title] * (entry.id.count(".") > 1)):
                for spelling in {term, term[0].upper() + term[1:]}:
                    meanings.setdefault(spelling, []).append(entry)
    longest_first = "|".join(map(re.escape, sorted(meanings, key=len, reverse=True)))
    return re.compile(rf"(?<![\w-])(?:{longest_first})(?![\w-])"), meanings


def _family(entry: Entry) -> str:
    return entry.id.partition(".")[0]


def is_road_war(rule: str) -> bool:
    return rule.startswith(("modern.", "road."))
