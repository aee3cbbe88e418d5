"""A few words on a rule, for the first time that it comes up."""

import re
from collections.abc import Container
from functools import cache
from typing import NamedTuple

import msgspec
from msgspec import Struct

from game.core.events import Event
from game.core.questions import Question
from game.folders import ASSETS
from game.rules.rulebook import rulebook
from game.rules.rulebook_text import blocks

LONGEST_TIP = 230
_SENTENCE_END = re.compile(r'(?<=\.)\s+(?=[A-Z"])')


class CoachRemark(NamedTuple):
    """Something that the coach says."""

    title: str
    text: str
    rule: str
    occasion: str = ""  # the line of the log that brought it up


class Tips(Struct, frozen=True, forbid_unknown_fields=True):
    silent: frozenset[str]
    asked: dict[str, str]
    set_up: dict[str, str]
    tips: dict[str, str]


@cache
def written() -> Tips:
    return msgspec.toml.decode((ASSETS / "lessons/coach/tips.toml").read_bytes(), type=Tips)


def tip_for_event(event: Event, explained: Container[str]) -> CoachRemark | None:
    """On its own rule, or else on that of one of its modifiers."""
    rules = (event.rule, *(modifier.rule for modifier in event.modifiers)) if event.text else ()
    return next(filter(None, (_tip(rule, event.text) for rule in rules if rule not in explained)), None)


def tip_for_question(question: Question, scenario: str, explained: Container[str]) -> CoachRemark | None:
    rule = written().set_up.get(scenario, "") if question.setup else written().asked.get(question.topic, "")
    return None if rule in explained else _tip(rule, "")


def _tip(rule: str, occasion: str) -> CoachRemark | None:
    text = gist(rule)
    return CoachRemark(rulebook()[rule].title, text, rule, occasion) if text else None


def gist(rule: str) -> str:
    """A sentence or two; none of a rule that is too plain to explain."""
    entry = rulebook().get(rule)
    if entry is None or rule in written().silent:
        return ""
    return written().tips.get(rule) or _opening(entry.text)


def _opening(text: str) -> str:
    """As many whole sentences of its first paragraph as fit."""
    prose = (block.rows[0][0] for block in blocks(text) if block.kind != "table")
    opening = ""
    for sentence in _SENTENCE_END.split(next(prose, "")):
        if len(opening) + len(sentence) >= LONGEST_TIP:
            break
        opening = f"{opening} {sentence}".strip()
    return opening
