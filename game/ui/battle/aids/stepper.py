"""Takes a battle an action at a time, forward and back. Going back changes nothing: the same events play again."""

from collections.abc import Callable, Iterator

import pygame
from pygame import Rect

from game.core.events import Event
from game.core.orders import Order
from game.core.questions import Question
from game.core.recording import Recording
from game.play.story.actions import Action, is_experience, is_heading, unit_of
from game.scenarios.match import HUMAN
from game.ui.art import paint
from game.ui.battle.companion import Companion
from game.ui.battle.layout import Layout
from game.ui.battle.table.models_view import draw_ring
from game.ui.kit import Ui, theme

_HEIGHT = 48
_GLANCE, _LETTERS_A_SECOND = 1.0, 40  # how long Play waits after each action


def opens_a_turn(action: Action) -> bool:
    event = action.lead
    return bool(event and event.cue and is_heading(event) and event.cue.style == "turn")


def _is_a_step(action: Action) -> bool:
    return action.over and (action.kind in ("move", "routine", "deed") or opens_a_turn(action))


def _leads_to_a_step(event: Event) -> bool:
    return bool(event.text and event.turn) and not (is_heading(event) or is_experience(event))


class Stepper(Companion):
    def __init__(self) -> None:
        self.playing = False  # it takes each step by itself
        self._goal: Callable[[Action], bool] | None = None  # the kind of step that it is hurrying to
        self._from: int | None = None  # the place in the log from which it was told to go on
        self._furthest = 0  # that has been shown
        self._reasons: dict[int, str] = {}  # bots', by the length of the log when each gave its order
        self._rested = 0.0  # seconds at this step
        self._looked: Action | None = None
        self._place = Rect()

    @property
    def on(self) -> bool:
        """A replay has controls of its own."""
        game = self.screen.session.game
        return self.screen.demo.on and not (isinstance(game, Recording) or game.halted)

    @property
    def hurrying(self) -> bool:
        return self._goal is not None

    def _steps(self) -> Iterator[Action]:
        """Those that have been shown, latest first."""
        return filter(_is_a_step, reversed(self.screen.session.playback.story.actions))

    @property
    def step(self) -> Action | None:
        return next(self._steps(), None)

    @property
    def reason(self) -> str:
        """Why bots did what the last step shows."""
        steps = self._steps()
        step, before = next(steps, None), next(steps, None)
        if step is None or opens_a_turn(step):
            return ""
        return " ".join(filter(None, map(self._reasons.get, range(before.end if before else 0, step.end))))

    @property
    def stopped(self) -> bool:
        """A person who is to decide next is asked at once, unless there is a bot's reason to read."""
        if not self.on:
            return False
        if self._from is not None and not ((step := self.step) and step.end > self._from):
            return False
        return bool(self.reason) or not self._is_up_to_a_person

    @property
    def _is_up_to_a_person(self) -> bool:
        session, question = self.screen.session, self.screen.session.game.question
        asked = question is not None and session.match.players[question.side] == HUMAN
        return asked and not (self._is_behind or any(map(_leads_to_a_step, session.playback.waiting)))

    @property
    def _is_behind(self) -> bool:
        return self.screen.session.playback.shown < self._furthest

    def pauses(self, coming: Event | None) -> bool:
        return self.stopped

    def holds_the_table(self) -> bool:
        return self.stopped or (self.on and self._is_behind)

    def wants_reasons(self) -> bool:
        return self.on

    def answering(self, question: Question, order: Order, reason: str) -> None:
        place, option = len(self.screen.session.game.log), question.option(order.action, order.unit)
        if not reason:
            self._from = place
        elif option and not (option.ends_phase or question.setup or question.routine):  # they are no steps
            self._reasons[place] = f"{self._reasons.get(place, '')} {reason}".strip()

    def see(self, event: Event) -> None:
        self._furthest = max(self._furthest, self.screen.session.playback.shown)

    def rewound(self) -> None:
        logged = len(self.screen.session.game.log)
        self._furthest = min(self._furthest, logged)
        self._reasons = {place: reason for place, reason in self._reasons.items() if place < logged}
        self.playing, self._goal = False, None
        self._from, self._looked = logged if self._is_up_to_a_person else None, None

    def go_on(self) -> None:
        """To the next step, or to the end of one that is being played out."""
        playback, stopped = self.screen.session.playback, self.stopped
        playback.skip()
        if stopped:
            self._from, self._rested = playback.shown, 0.0
            playback.results, playback.rolled = {}, None

    def go_back(self, wanted: Callable[[Action], bool] = lambda step: True) -> None:
        session = self.screen.session
        shown = session.playback.shown
        self._furthest = max(self._furthest, shown)
        latest = shown if self.reason and not self.stopped else shown - 1  # a question has taken its reason's place
        session.rewind(next((step.end for step in self._steps() if step.end <= latest and wanted(step)), 0))
        self._from = None

    def arrange(self, ui: Ui, layout: Layout) -> Layout:
        if not self.on:
            return layout
        self._place = layout.log.move_to(height=_HEIGHT, bottom=layout.log.bottom)
        return layout._replace(log=layout.log.move_to(height=layout.log.height - _HEIGHT))

    def take_input(self, ui: Ui) -> None:
        session, playback, step = self.screen.session, self.screen.session.playback, self.step
        if self._awaits_dice:  # whoever types them has moved on from the last action
            self._from = playback.shown
        if self._goal:
            if (
                (self.stopped and step and self._goal(step))
                or session.question
                or session.finished
                or self._awaits_dice
            ):
                self._goal = None
            else:
                self.go_on()
        elif self.stopped:
            playback.dice_age = 0.0  # its dice and results stay for as long as it does
            playback.results = {unit: (result, 0.0) for unit, (result, _) in playback.results.items()}
            if self.playing and not (playback.animating or self.screen.dialogs.showing or self._is_held_by_another):
                self._rested += ui.dt * self.screen.window.settings.animation_speed
                if self._rested > _GLANCE + len(self.reason) / _LETTERS_A_SECOND:
                    self.go_on()

    @property
    def _awaits_dice(self) -> bool:
        session = self.screen.session
        return bool(session.game.wanted) and not (session.playback.busy or self.stopped)

    @property
    def _is_held_by_another(self) -> bool:
        return any(each.holds_the_table() for each in self.screen.session.companions if each is not self)

    def draw_on_table(self, ui: Ui, layout: Layout) -> None:
        """Who acted, and the way that he went or shot."""
        screen, step = self.screen, self.step
        if not (self.stopped and step) or screen.session.playback.animating:
            return
        event, models = step.headline, screen.session.playback.models
        path = event.cue.path if event.cue and event.cue.kind in ("move", "shot") else ()
        if path[1:]:
            paint.stroke(ui, screen.camera.pixels(path), theme.BRIGHT, 2)
        for unit, colour in ((unit_of(event), theme.WARNING), (event.actor, theme.BRIGHT)):
            if (model := screen.pointer.model(unit)) and model.pos:
                draw_ring(ui, screen.camera, model, colour, 3)
        if step is not self._looked and not self._is_held_by_another:
            self._looked = step
            if places := [*path, *screen.director.places(event.actor, unit_of(event), models=models)]:
                screen.camera.frame(places)
            if screen.pointer.model(unit := event.actor or unit_of(event)):
                screen.selection.pick(unit, models)

    def draw(self, ui: Ui, layout: Layout) -> None:
        if not self.on:
            return
        session = self.screen.session
        turn = session.playback.banner.turn_name.lower()
        no_way_back = "" if session.playback.shown else "This is the start of the battle."
        no_way_on = "It is a player's decision." if session.question else "The battle is over." * session.finished
        playing = ("pause", "Stop after each action") if self.playing else ("play", "Take each step by itself")
        buttons: tuple[tuple[str, str, str, str, str, int, Callable[[], None]], ...] = (
            ("earlier", "", "skip-back", f"The {turn} before ([)", no_way_back, pygame.K_LEFTBRACKET, self._turn_back),
            ("back", "Back", "", "An action back (,). Nothing is undone.", no_way_back, pygame.K_COMMA, self.go_back),
            ("play", "", *playing, "", 0, self._play_or_stop),
            ("step", "Next", "", "An action on (.)", no_way_on, pygame.K_PERIOD, self._step_on),
            ("later", "", "skip", f"On to the next {turn} (])", no_way_on, pygame.K_RIGHTBRACKET, self._turn_on),
        )
        ui.panel(self._place, border=None, radius=0)
        row = self._place.inflate(-16, -12)
        x, wide = row.x, (row.width - 3 * 34 - 4 * 3) // 2
        for id, label, icon, tip, barred, key, act in buttons:
            rect = row.move_to(x=x, width=wide if label else 34)
            selected = (id == "play" and self.playing) or (id == "later" and self.hurrying)
            clicked = ui.button(f"demo.{id}", rect, label, icon=icon, tooltip=tip, barred=barred, selected=selected)
            if clicked or (key and ui.key(key) and not barred):
                act()
            x = rect.right + 3

    def _turn_back(self) -> None:
        self.go_back(opens_a_turn)

    def _turn_on(self) -> None:
        self._hurry_to(opens_a_turn)

    def pass_plain_moves(self) -> None:
        self._hurry_to(lambda step: step.kind == "deed")

    def _play_or_stop(self) -> None:
        self.playing, self._goal, self._rested = not self.playing, None, 0.0

    def _step_on(self) -> None:
        self.playing, self._goal = False, None
        self.screen.demo.go_on()

    def _hurry_to(self, goal: Callable[[Action], bool]) -> None:
        """A second press stops it."""
        self.playing, self._goal = False, None if self._goal else goal
        if self._goal:
            self.go_on()
