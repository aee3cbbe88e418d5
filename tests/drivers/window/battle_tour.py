"""Bots play a battle for people, while the window draws every question and event, and each option is pointed at."""

from collections import Counter
from random import Random

from game.bots import decide
from game.core.questions import Aim, Face
from game.core.space import ahead
from game.ui.battle.controls.selection import needs_pointer
from tests.drivers.window.proofreader import Proofreader

_LONG_FRAME = 0.45  # seconds: about one event


class BattleTour:
    """`hands` is a Driver whose window shows `screen`. `seen` may be shared between battles, to spare frames."""

    def __init__(self, hands, screen, bot="rookie", seen=None):
        self.hands, self.screen, self.bot = hands, screen, bot
        self.session = screen.session
        self.seen = set() if seen is None else seen
        self.topics = Counter()
        self._proofreader = Proofreader(hands.window.ui)
        self._rng = Random(self.session.match.seed)

    def play(self, most_turns=30):
        """Returns whether the battle ended."""
        session, game = self.session, self.session.game
        while self._catch_up() and game.state.turn <= most_turns:
            assert not self.hands.window.messages
            self.topics[game.question.topic] += 1
            self._point_at_the_options(game.question)
            session.answer(decide(session.match, self.bot), hurried=True)
        assert not self._proofreader.faults, self._proofreader.faults
        return game.state.over

    def _catch_up(self):
        """Returns whether a person is then asked something."""
        session = self.session
        self.hands.step(dt=_LONG_FRAME)
        while not session.finished and (session.playback.busy or session.question is None):
            self.hands.step(dt=_LONG_FRAME)
        self.hands.step()
        return not session.finished

    def _point_at_the_options(self, question):
        selection = self.screen.selection
        for unit in (selection.unit, *question.units()):
            model = self.screen.pointer.model(unit)
            for option in (*question.options_for(unit), *question.options):
                state = model and (model.pose, bool(model.carrier), model.chassis and model.chassis.kind)
                kind = (question.topic, type(option), option.label, _without_numbers(option.barred), state)
                if option.listed and not option.ends_phase and kind not in self.seen:
                    self.seen.add(kind)
                    self._point_at(unit, option)
        assert self.session.game.question is question

    def _point_at(self, unit, option):
        selection = self.screen.selection
        if selection.unit != unit:
            selection.pick(unit, self.session.game_models())
            self.hands.step()
        self.hands.point(f"action.{option.action}")
        if needs_pointer(option) and not option.barred:
            selection.use(option)
            for pos in self._places(option):
                self.screen.camera.look_at(pos)
                self.screen.camera.arrive()
                self.hands.point(self.screen.camera.pixel(pos))

    def _places(self, option):
        """Where it would be legal to point, and somewhere that may not be."""
        models = {model.id: model for model in self.session.game_models()}
        standing = [model.pos for model in models.values() if model.pos]
        order = option.sample(self._rng)
        if order and isinstance(option, Aim) and (target := models.get(order.target)) and target.pos:
            yield target.pos
        elif order and isinstance(option, Face) and (mover := models.get(order.unit)) and mover.pos:
            yield ahead(mover.pos, order.facing, 3)
        elif order and order.path:
            yield order.path[-1]
        if standing:
            yield self._rng.choice(standing)


def _without_numbers(reason):
    return "".join(letter for letter in reason if not letter.isdigit())
