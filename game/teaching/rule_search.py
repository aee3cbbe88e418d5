"""Finds the rulebook's entries by their words, the best first, and says which words of a text matched."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import NamedTuple

from game.rules.rulebook import rulebook
from game.rules.rulebook_text import blocks
from game.teaching.rule_links import is_road_war

LONGEST_QUERY = 100

_WORD = re.compile(r"(?:[^\W_]|[\u0300-\u036f])+")  # an accent may be typed apart from its letter
_SMALL_WORDS = re.compile(r"a|an|and|are|at|can|do|does|for|how|i|in|is|my|of|on|or|rules?|s|the|to|what|when|works?")
_ENDINGS = (  # in turn, each with what takes its place
    (r"(?<=..)ie[sd]$", "y"),
    (r"(?<=..[^su])s$", ""),
    (r"(?<=..[^e])ed$|(?<=...)ing$", ""),
    (r"(?<=...)e$", ""),
    (r"(?<=...)our$", "or"),
)
# What a word is worth, by where an entry has it. Each use in the text adds less than the one before.
_TITLE, _TERM, _ID, _CHAPTER, _MOST_FOR_TEXT = 10.0, 7.0, 5.0, 2.0, 4.0
# And what all the words are worth together: as the title, as a term, or side by side in the text.
_IS_TITLE, _IS_TERM, _IN_A_ROW = 13.0, 12.0, 3.0
_BASIC = 3.0  # for a basic rule of either set, over kit and the rules of one scenario
_OTHER_RULES = 0.6  # the share of its score for a rule of the set that is not being played
_BEGUN = 0.6  # the share of a word's worth for one that is only begun
_SLIP = 0.8  # how alike a mistyped word must be
_LEAD = 14  # letters of an excerpt before its first match

Stems = tuple[str, ...]
Shares = dict[str, float]  # by stem: its share of a whole word's worth


class _Meanings(NamedTuple):
    """What a typed word may stand for."""

    anywhere: Shares
    in_a_title: Shares


class _Indexed(NamedTuple):
    worth: dict[str, float]  # by stem
    title: Stems
    terms: frozenset[Stems]
    text: str  # its stems, with a space on each side of each
    basic: bool


class Search:
    """Letter case, accents, hyphens and endings do not matter. A word may be half typed, or slightly mistyped."""

    def __init__(self, query: str, beside: str = "") -> None:
        """It prefers the rule set of the rule that it is `beside`, if any."""
        book, typed = rulebook(), _words(query)
        self._meanings = [_meanings(word) for word in dict.fromkeys(_telling(typed))]
        self._phrase = tuple(map(_stem, typed))
        scores = {rule: self._score(_indexed(rule)) if typed else 1 for rule in book}
        for rule in book if beside and typed else ():
            scores[rule] *= 1 if is_road_war(rule) == is_road_war(beside) else _OTHER_RULES
        named = query.strip().casefold()
        ranked = sorted(filter(scores.get, book), key=lambda rule: (rule != named, -scores[rule]))
        self.found = [book[rule] for rule in ranked]

    def __bool__(self) -> bool:
        """Whether it has any words. With none it finds the whole book, in order."""
        return bool(self._meanings)

    def marks(self, text: str) -> list[tuple[int, int]]:
        """Where each word that matches starts and ends."""
        return _spans(text, [each.anywhere for each in self._meanings])

    def title_marks(self, title: str) -> list[tuple[int, int]]:
        return _spans(title, [each.in_a_title for each in self._meanings])

    def excerpt(self, rule: str, letters: int) -> str:
        """From just before a match, in the sentence or row that has most of the words."""
        best = max(_sentences(rule), key=lambda each: len({_stem(_folded(each[a:b])) for a, b in self.marks(each)}))
        first = next((start for start, _ in self.marks(best)), 0)
        start = best.rfind(" ", 0, max(0, first - _LEAD)) + 1
        shown = best[start:] if len(best) - start <= letters else best[start : start + letters].rsplit(" ", 1)[0] + "…"
        return "…" * bool(start) + shown

    def _score(self, entry: _Indexed) -> float:
        """0 unless it has every word."""
        total = 0.0
        for anywhere, in_a_title in self._meanings:
            had = (anywhere.keys() & entry.worth.keys()) | (in_a_title.keys() & entry.title)
            best = max((entry.worth[stem] * in_a_title[stem] for stem in had), default=0)
            if not best:
                return 0.0
            total += best
        as_title = _IS_TITLE * self._share_of(entry.title) ** 2
        as_term = _IS_TERM * max(map(self._share_of, entry.terms), default=0) ** 2
        in_a_row = len(self._phrase) > 1 and f" {' '.join(self._phrase)} " in entry.text
        return total + max(as_title, as_term) + _IN_A_ROW * in_a_row + _BASIC * entry.basic

    def _share_of(self, name: Stems) -> float:
        """How much of a name the query is, if all of the query is in it."""
        shares = [each.in_a_title for each in self._meanings]
        if not all(each.keys() & name for each in shares):
            return 0.0
        return sum(max(each.get(stem, 0.0) for each in shares) for stem in name) / len(name)


def read_the_book() -> Iterator[None]:
    """An entry at a time, all that the first search would otherwise have to work out."""
    for rule in rulebook():
        _indexed(rule)
        yield
    _vocabulary()


def front_page(scenario: str, rules: str) -> str:
    """The entry to open in a battle with this title: its scenario's own, or else its rule set's first."""
    of_the_set = [entry for entry in rulebook().values() if is_road_war(entry.id) == (rules == "roadwar")]
    its_own = (entry for entry in of_the_set if scenario in (entry.chapter, entry.title.removeprefix("The ")))
    return next(its_own, of_the_set[0]).id


def _spans(text: str, wanted: list[Shares]) -> list[tuple[int, int]]:
    words = _WORD.finditer(text) if wanted else ()
    return [word.span() for word in words if any(_stem(_folded(word[0])) in stems for stems in wanted)]


@lru_cache(maxsize=256)
def _meanings(word: str) -> _Meanings:
    """A word that the book has is whole, but may still begin one in a title: "over" may yet be "overwatch"."""
    stem, stems = _stem(word), _vocabulary()
    begun = {stems[each]: _BEGUN for each in stems if each.startswith(word)}
    if stem in stems.values():
        return _Meanings({stem: 1.0}, begun | {stem: 1.0})
    meant = begun or {stems[each]: 1.0 for each in get_close_matches(word, stems, 1, _SLIP)}
    return _Meanings(meant, meant)


@cache
def _vocabulary() -> dict[str, str]:
    """Every word of the book with its stem."""
    entries = rulebook().values()
    texts = (" ".join((e.id, e.title, e.chapter, *e.terms, *e.keywords, e.text, e.ruling)) for e in entries)
    words = sorted(set(map(_folded, set(_WORD.findall(" ".join(texts))))))
    return {word: _stem(word) for word in words}


@cache
def _indexed(rule: str) -> _Indexed:
    entry = rulebook()[rule]
    text, names = _stems(f"{entry.text} {entry.ruling}"), (*entry.terms, *entry.keywords)
    places = {entry.chapter: _CHAPTER, rule: _ID, " ".join(names): _TERM, entry.title: _TITLE}
    worth = {stem: weight for words, weight in places.items() for stem in _stems(words)}
    for stem, uses in Counter(text).items():
        worth[stem] = worth.get(stem, 0.0) + _MOST_FOR_TEXT * uses / (uses + 3)
    title, *terms = (tuple(map(_stem, _telling(_words(name)))) for name in (entry.title, *names))
    basic = rule.rpartition(".")[0] in ("classic", "modern")
    return _Indexed(worth, title, frozenset(terms), f" {' '.join(text)} ", basic)


def _sentences(rule: str) -> list[str]:
    entry = rulebook()[rule]
    rows = (", ".join(row) for _, rows in blocks(f"{entry.text}\n\n{entry.ruling}".strip()) for row in rows)
    return [sentence for row in rows for sentence in re.split(r"(?<=\.) ", row)]


def _telling(words: list[str]) -> list[str]:
    return [word for word in words if not _SMALL_WORDS.fullmatch(word)] or words


def _words(text: str) -> list[str]:
    return list(filter(None, map(_folded, _WORD.findall(text))))


def _stems(text: str) -> Stems:
    return tuple(map(_stem, _words(text)))


@lru_cache(maxsize=8192)
def _folded(word: str) -> str:
    return "".join(each for each in unicodedata.normalize("NFKD", word) if not unicodedata.combining(each)).casefold()


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    """The same for "ram", "rams", "rammed" and "ramming"."""
    for ending, instead in _ENDINGS:
        word = re.sub(ending, instead, word)
    return word[:-1] if len(word) > 3 and word[-1] == word[-2] and word[-1].isalpha() else word
