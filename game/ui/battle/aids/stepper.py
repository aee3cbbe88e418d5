"""Takes a battle or a replay an action at a time. Going back changes nothing: the same events play again."""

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


def _is_headline_news(action: Action) -> bool:
    """A new turn, or the dawn."""
    event = action.lead
    return bool(event and event.cue and is_heading(event) and event.cue.style == "turn")


def opens_a_turn(action: Action) -> bool:
    changes = action.lead.changes if action.lead and _is_headline_news(action) else ()
    return any("turn" in change.fields for change in changes)


def _is_a_step(action: Action) -> bool:
    """A phase in which nobody can do anything is none."""
    happens = action.kind in ("routine", "deed") or (action.kind == "move" and bool(action.units))
    return action.over and (happens or _is_headline_news(action))


def _leads_to_a_step(event: Event) -> bool:
    idle = event.rule.endswith(".turn") and not (unit_of(event) or event.dice)
    return bool(event.text and event.turn) and not (idle or is_heading(event) or is_experience(event))


class Stepper(Companion):
    def __init__(self) -> None:
        self.playing = False  # it takes each step by itself
        self._goal: Callable[[Action], bool] | None = None  # the kind of step that it is hurrying to
        self._from: int | None = None  # the place in the log from which it was told to go on
        self._furthest = 0  # that has been shown
        self._reasons: dict[int, str] = {}  # bots', by the length of the log when each gave its order
        self._rested = 0.0  # seconds at this step
        self.looked: Action | None = None  # the step that the camera last went to
        self._place = Rect()

    @property
    def on(self) -> bool:
        return (self.screen.demo.on or self._is_a_replay) and not self.screen.session.game.halted

    @property
    def _is_a_replay(self) -> bool:
        return isinstance(self.screen.session.game, Recording)

    @property
    def _flows(self) -> bool:
        """Outside demo mode, a replay that is playing leaves no time to read."""
        return self.playing and not self.screen.demo.on

    @property
    def _has_ended(self) -> bool:
        session, game = self.screen.session, self.screen.session.game
        return session.playback.shown == len(game.events) if isinstance(game, Recording) else session.finished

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
    def caption(self) -> str:
        """What the last step did, and what came of it."""
        if not (step := self.step):
            return ""
        what, outcome = step.headline.text, step.outcome
        return f"{what.removesuffix('.')}. {outcome}." if outcome else what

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
        if not self.on or self._flows:
            return False
        if self._from is not None and not ((step := self.step) and step.end > self._from):
            return False
        return bool(self.reason) or not self._is_up_to_a_person

    @property
    def _is_up_to_a_person(self) -> bool:
        session, question = self.screen.session, self.screen.session.game.question
        asked = question is not None and session.match.players[question.side] == HUMAN
        return asked and not (self.is_behind or any(map(_leads_to_a_step, session.playback.waiting)))

    @property
    def is_behind(self) -> bool:
        """Whether the table shows the past of a battle that is in play."""
        return self.on and not self._is_a_replay and self.screen.session.playback.shown < self._furthest

    def pauses(self, coming: Event | None) -> bool:
        return self.stopped

    def holds_the_table(self) -> bool:
        return self.stopped or self.is_behind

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
        self._from, self.looked = logged if self._is_up_to_a_person else None, None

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

    def catch_up(self) -> None:
        self.screen.session.rewind(self._furthest)

    def arrange(self, ui: Ui, layout: Layout) -> Layout:
        if not self.on:
            return layout
        self._place = layout.log.move_to(height=_HEIGHT, bottom=layout.log.bottom)
        return layout._replace(log=layout.log.move_to(height=layout.log.height - _HEIGHT))

    def take_input(self, ui: Ui) -> None:
        session, playback, step = self.screen.session, self.screen.session.playback, self.step
        if self._awaits_dice:  # whoever types them has moved on from the last action
            self._from = playback.shown
        if self._is_a_replay and self._has_ended:
            self.playing, self._from = False, None
        if self.playing or self._goal:
            ui.stir()
        if self._goal:
            arrived = self.stopped and step and self._goal(step)
            if arrived or session.question or self._has_ended or self._awaits_dice:
                self._goal = None
            else:
                self.go_on()
        elif self.stopped:
            playback.dice_age = 0.0  # its dice and results stay for as long as it does
            playback.results = {unit: (result, 0.0) for unit, (result, _) in playback.results.items()}
            if self.playing and not (playback.animating or self.screen.dialogs.showing or self._is_held_by_another):
                self._rested += ui.dt * self.screen.window.settings.animation_speed * playback.speed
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
        if self.is_behind:
            top = (layout.table.centerx, layout.table.y + 28)
            plate = ui.placer.take(Rect(0, 0, 250, 34).move_to(center=top))
            ui.box(plate, theme.ACCENT, radius=8)
            ui.text("Looking back: no orders", plate.center, "heading", theme.INK, anchor="center", size=20)
        if not (self.stopped and step) or screen.session.playback.animating:
            return
        event, models = step.headline, screen.session.playback.models
        path = event.cue.path if event.cue and event.cue.kind in ("move", "shot") else ()
        if path[1:]:
            paint.stroke(ui, screen.camera.pixels(path), theme.BRIGHT, 2)
        for unit, colour in ((unit_of(event), theme.WARNING), (event.actor, theme.BRIGHT)):
            if (model := screen.pointer.model(unit)) and model.pos:
                draw_ring(ui, screen.camera, model, colour, 3)
        if step is not self.looked and not self._is_held_by_another:
            self.looked = step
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
        no_way_on = "It is a player's decision." if session.question else "The battle is over." * self._has_ended
        playing = ("pause", "Stop after this action") if self.playing else ("play", "Take each step by itself")
        earlier, later = f"Back to the start of a {turn}. Key: [", f"On to the next {turn}. Key: ]"
        back, on = "Show the action before. Nothing is undone. Key: comma", "Play the next action. Key: full stop"
        buttons: tuple[tuple[str, str, str, str, str, int, Callable[[], None]], ...] = (
            ("earlier", "", "skip-back", earlier, no_way_back, pygame.K_LEFTBRACKET, self._turn_back),
            ("back", "Back", "", back, no_way_back, pygame.K_COMMA, self.go_back),
            ("play", "", *playing, "", 0, self.play_or_stop),
            ("step", "Next", "", on, no_way_on, pygame.K_PERIOD, self._step_on),
            ("later", "", "skip", later, no_way_on, pygame.K_RIGHTBRACKET, self._turn_on),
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

    def play_or_stop(self) -> None:
        """A replay that has ended begins again."""
        if self._is_a_replay and self._has_ended:
            self.screen.session.rewind(0)
        self._pace(playing=not self.playing)

    def _pace(self, *, playing: bool = False, goal: Callable[[Action], bool] | None = None) -> None:
        if self._flows:  # the action that is being played out is the next to stop at
            self._from = self.screen.session.playback.shown - 1
        self.playing, self._goal, self._rested = playing, goal, 0.0

    def _step_on(self) -> None:
        self._pace()
        self.screen.demo.go_on()

    def _hurry_to(self, goal: Callable[[Action], bool]) -> None:
        """A second press stops it."""
        self._pace(goal=None if self._goal else goal)
        if self._goal:
            self.go_on()
