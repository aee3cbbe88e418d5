"""Keeps a key that was meant for one question from answering the next, and above all another person's."""

from game.core.questions import Question
from game.ui.kit import Ui

_GLANCE = 0.3  # seconds: a press any sooner was meant for the question before


class Handover:
    def __init__(self) -> None:
        self._side = ""  # the last that a person answered for
        self._topic = ""
        self._first: Question | None = None  # that this side was asked, on taking over from another

    def follow(self, ui: Ui, question: Question | None) -> None:
        if question and question.topic != self._topic:
            if self._topic:
                ui.inputs.hand_over(_GLANCE)
            self._topic = question.topic
        if question and question.side != self._side:
            if self._side:
                self._first = question
                ui.inputs.hand_over()
            self._side = question.side
        elif ui.pressed() and not ui.hasty:  # he has taken up the mouse
            self._first = None

    def is_fresh(self, question: Question | None) -> bool:
        """Whether its player has yet to do anything, so that a key may still be the last player's."""
        return question is self._first
