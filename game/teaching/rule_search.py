"""Finds the rulebook's entries by their words, whatever the letter case, accents and hyphens."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

from game.rules.rulebook import Entry, rulebook


def search(query: str) -> list[Entry]:
    """Those that have every word, in the book's order."""
    words = _plain(query).split()
    return [entry for entry in rulebook().values() if all(word in _searched_text(entry.id) for word in words)]


def best_match(query: str, found: Sequence[Entry]) -> Entry:
    """A title counts for more than one of the entry's terms, and a term for more than its text."""
    phrase = _plain(query)

    def fit(entry: Entry) -> tuple[bool, ...]:
        title, terms = _plain(entry.title), [_plain(term) for term in entry.terms]
        in_title = all(f" {word}" in f" {title}" for word in phrase.split())
        return phrase in (title, *terms), in_title, phrase in _searched_text(entry.id)

    return rulebook().get(query.strip()) or max(found, key=fit)


@cache
def _searched_text(rule: str) -> str:
    entry = rulebook()[rule]
    return _plain(" ".join((entry.id, entry.title, entry.chapter, *entry.terms, entry.text, entry.ruling)))


def _plain(text: str) -> str:
    bare = "".join(letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))
    return " ".join(re.findall(r"\w+", bare.casefold()))
