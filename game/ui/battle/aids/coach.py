"""The companion that explains each rule once, and speaks before a plain mistake."""

import pygame
from pygame import Rect

from game.core.events import Event
from game.core.orders import Order
from game.core.questions import Question
from game.scenarios.match import HUMAN
from game.teaching.coach.cautions import bottle_notice, cautions
from game.teaching.coach.tips import CoachRemark, tip_for_event, tip_for_question
from game.ui.battle.aids import coach_cards
from game.ui.battle.companion import Companion
from game.ui.battle.layout import Layout
from game.ui.kit import Ui
from game.ui.saved_progress import SavedProgress
from game.ui.window import Window

READING_SECONDS = 12.0  # for which no other tip takes a card's place
MOST_IN_A_TURN = 3
_NOTICED_SECONDS = 4.0  # on screen for this long, a rule counts as explained
_LONGEST_SECONDS = 45.0


class Coach(Companion):
    """Its card takes room from the log and stops nothing. A tip that finds no room waits for its rule's next time."""

    def __init__(self, window: Window) -> None:
        self._window, self._saved = window, SavedProgress(window)
        self.card: CoachRemark | None = None
        self.caution: CoachRemark | None = None
        self._held = Order("")
        self._age = 0.0
        self._place = Rect()
        self._said: set[tuple[str, str]] = set()  # in this battle: the title of each warning, and the side warned
        self._turn, self._told = (0, ""), 0
        self._asked: Question | None = None

    @property
    def _on(self) -> bool:
        """It keeps quiet for someone who is testing or presenting, and for a battle between bots."""
        match = self.screen.session.match
        return (
            self._window.settings.coach
            and HUMAN in match.players.values()
            and not (match.sandbox or self.screen.demo.on)
        )

    @property
    def _has_room(self) -> bool:
        state = self.screen.session.playback.state
        if (state.turn, state.active) != self._turn:
            self._turn, self._told = (state.turn, state.active), 0
        return self._on and self._told < MOST_IN_A_TURN and (self.card is None or self._age > READING_SECONDS)

    def see(self, event: Event) -> None:
        if self._has_room:
            self._show(tip_for_event(event, self._saved.progress.explained))

    def _show(self, remark: CoachRemark | None) -> None:
        if remark:
            self.card, self._age, self._told = remark, 0.0, self._told + 1

    def _is_news(self, remark: CoachRemark, side: str) -> bool:
        known = (remark.title, side) in self._said
        self._said.add((remark.title, side))
        return not known

    def allows(self, order: Order) -> bool:
        game = self.screen.session.game
        if self._on and (question := game.question):
            found = (each for each in cautions(game.state, question, order) if self._is_news(each, question.side))
            self.caution, self._held = next(found, None), order
        return self.caution is None

    def arrange(self, ui: Ui, layout: Layout) -> Layout:
        """Here, as a card that came or went later in the frame would not match the room kept for it."""
        if not self._on:
            self.card = None
        elif (question := self.screen.session.question) and question is not self._asked and self._has_room:
            self._asked = question
            tip = tip_for_question(question, self.screen.session.match.scenario.id, self._saved.progress.explained)
            self._show(tip or (None if question.setup else self._notice(question.side)))
        height = coach_cards.tip_height(ui, layout.log.width, self.card) if self.card else 0
        self._place = layout.log.move_to(height=height)
        return layout._replace(log=layout.log.move_to(height=layout.log.height - height, bottom=layout.log.bottom))

    def _notice(self, side: str) -> CoachRemark | None:
        notice = bottle_notice(self.screen.session.game.state, side)
        return notice if notice and self._is_news(notice, side) else None

    def draw(self, ui: Ui, layout: Layout) -> None:
        if self.card and self._place:
            self._draw_tip(ui, self.card)
        if self.caution:
            self._draw_caution(ui, layout.table, self.caution)

    def _draw_tip(self, ui: Ui, card: CoachRemark) -> None:
        clicked = coach_cards.draw_tip(ui, self._place, card)
        self._age += ui.dt
        if (clicked or self._age > _NOTICED_SECONDS) and card.rule not in self._saved.progress.explained:
            self._saved.note(explained=[card.rule])
        if clicked == "yes" or self._age > _LONGEST_SECONDS:
            self.card = None
        self._act_on(clicked, card)

    def _draw_caution(self, ui: Ui, table: Rect, caution: CoachRemark) -> None:
        """It keeps clear of where the move would end."""
        path = self._held.path
        low = bool(path) and self.screen.camera.pixel(path[-1])[1] < ui.px(table).centery
        with ui.modal("caution", dim=False):
            clicked = coach_cards.draw_caution(ui, table, caution, low=low)
            if ui.key(pygame.K_RETURN) or ui.key(pygame.K_ESCAPE):
                clicked = "yes"
        if clicked in ("yes", "anyway", "off"):
            self.caution = None
        if clicked in ("anyway", "off"):
            self.screen.session.release()
        self._act_on(clicked, caution)

    def _act_on(self, clicked: coach_cards.Clicked, remark: CoachRemark) -> None:
        if clicked == "rule":
            self.screen.dialogs.read(remark.rule)
        elif clicked == "off":
            self._window.change_settings(coach=False)
            self._window.toast("The coach is off. Settings turns it on again.")
