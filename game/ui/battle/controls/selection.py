"""Which unit the player has picked, which of its options he is using, and which storey he is looking at."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.orders import Order
from game.core.questions import Aim, Face, Option, Path, Place, Question
from game.core.space import Pos
from game.core.views import Model


def needs_pointer(option: Option) -> bool:
    return isinstance(option, (Aim, Face, Path, Place))


def _is_a_phase(question: Question) -> bool:
    return any(option.ends_phase for option in question.options)


def _leads(option: Option | None) -> bool:
    return isinstance(option, Path) or (
        isinstance(option, Place) and bool(option.area) and not option.free and not option.weapon
    )


def _could_attack(question: Question, unit: str, models: Sequence[Model]) -> bool:
    enemies = {model.id for model in models if model.side != question.side and not model.chassis}
    return any(not enemies.isdisjoint(aim.targets) for aim in question.open_options(Aim, unit) if not aim.boards)


class Selection:
    def __init__(self, storeys: Sequence[float]) -> None:
        self.storeys = storeys
        self.storey = storeys[-1]
        self.question: Question | None = None
        self.unit = ""
        self.group: list[str] = []  # those who move with him
        self.tool: Option | None = None
        self.waypoints: list[Pos] = []
        self._resume = ("", "", "")  # the side and topic of the last phase, and the unit picked in it
        self._actors: tuple[str, ...] = ()  # when that phase last asked
        self._passed = ""  # the last to give way to the next
        self._parties: dict[tuple[str, str], tuple[str, ...]] = {}  # by side and phase: the group that last moved
        self._marched = False  # and has not been asked since

    @property
    def options(self) -> list[Option]:
        """What the action bar offers."""
        if self.question is None:
            return []
        own = self.question.options_for(self.unit)
        answers = [option for option in self.question.options if option.listed and not option.ends_phase]
        return sorted((*own, *answers), key=lambda option: option.rank)

    @property
    def preselected(self) -> Order | None:
        """What is shown and given if the player points at nothing."""
        return (self.tool and self.tool.best_order()) or (self.question.default if self.question else None)

    def follow(self, question: Question | None, models: Sequence[Model]) -> bool:
        """Take up a new question. Returns whether it opens a phase.

        The player keeps his unit through a phase, even across other questions, until it is done.
        """
        if self.question and _is_a_phase(self.question):
            self._resume = (self.question.side, self.question.topic, self.unit)
        self.question, self.tool, self.waypoints, self.group = question, None, [], []
        if question is None:
            return False
        side, topic, before = self._resume
        resumes = (side, topic) == (question.side, question.topic)
        unit = question.subject or (self._go_on_from(before, question, models) if resumes else "")
        self.pick(unit or self._next_up(models, ""), models)
        if _is_a_phase(question):
            self._regroup(question, models, opens=not resumes)
            self._actors = question.actors
        if question.alternates and not question.subject:
            self._pick_someone_with_work(question, models)
        return _is_a_phase(question) and not resumes

    def _regroup(self, question: Question, models: Sequence[Model], *, opens: bool) -> None:
        """A group is picked again in its next turn, or after an undo. After its move, whoever was left is."""
        party, marched, self._marched = self._parties.get((question.side, question.topic), ()), self._marched, False
        movers = self.movers() if party and not question.alternates else []
        afoot = {model.id for model in models if not model.carrier}
        able = [unit for unit in party if unit in movers and unit in afoot]
        undone = any(unit not in self._actors for unit in able)
        if not (able and (opens or undone or marched)):
            return
        if marched or not any(_could_attack(question, unit, models) for unit in able):
            self.pick_group(able, models)
            self.group += [unit for unit in party if opens and unit not in able and self.may_join(unit)]
        else:  # a stray click would end the chance to charge
            self.pick(able[0], models)

    def keep_group(self) -> None:
        """As it moves off. Those who were left over from a larger group still belong to that."""
        assert self.question
        key, units = (self.question.side, self.question.topic), (self.unit, *self.group)
        party = self._parties.get(key, ())
        spent = set(party) - set(units) and not (set(party) - set(units)) & set(self.question.actors)
        self._parties[key], self._marched = party if spent and set(units) <= set(party) else units, True

    def _disband(self) -> None:
        if self.question and self.group:
            self._parties.pop((self.question.side, self.question.topic), None)
        self.group = []

    def _go_on_from(self, unit: str, question: Question, models: Sequence[Model]) -> str:
        """One who has just acted gives way to the next, unless something such as hiding is still open to him."""
        if self._passed in question.actors and self._passed not in self._actors:  # his move was undone
            return self._passed
        usable = [option for option in question.options_for(unit) if not option.barred]
        just_acted = unit in self._actors and unit not in question.actors
        crawls = any(model.id == unit and model.pose == "down" for model in models) and len(question.actors) > 1
        if usable and not crawls and not (just_acted and question.actors and all(option.adjusts for option in usable)):
            return unit
        self._passed = unit
        return self._next_up(models, unit)

    def _next_up(self, models: Sequence[Model], after: str) -> str:
        """Those who can only crawl come last."""
        able = [model for model in models if model.pose != "down" or model.id == after]
        first = self._next_actor(able, 1, after)
        return first or self._next_actor(models, 1, after)

    def _pick_someone_with_work(self, question: Question, models: Sequence[Model]) -> None:
        """Such as the one of a crew who has a shot. Failing that, the first stays picked."""
        for unit in (self.unit, *question.actors, self.unit):
            self.pick(unit, models)
            if self.tool and not self.tool.barred:
                return

    def pick(self, unit: str, models: Sequence[Model]) -> None:
        self.unit, self.group, self.waypoints = unit, [], []
        self.tool = self._usual_tool()
        carrier = next((model.carrier for model in models if model.id == unit), "")
        if pos := next((model.pos for model in models if model.id == (carrier or unit)), None):
            self.storey = max(
                self.storey, *(s for s in self.storeys if s <= pos[2] + 0.05)
            )  # his own floor is put back

    def keep_to(self, unit: str, models: Sequence[Model]) -> None:
        """Picks him, even while there is no question to be answered, and he is still picked when it is back."""
        self.pick(unit, models)
        self._resume = (*self._resume[:2], unit)

    def _usual_tool(self) -> Option | None:
        """The default order's option, or else the first that the unit can use. Turning must be asked for."""
        question = self.question
        if question is None:
            return None
        default = question.option(question.default.action, question.default.unit) if question.default else None
        if default and needs_pointer(default) and default.unit == self.unit:
            return default
        tools = [option for option in self.options if needs_pointer(option) and not isinstance(option, Face)]
        tools = [option for option in tools if option.weapon or question.setup or not option.free]
        tools = sorted((option for option in tools if not option.deliberate), key=lambda option: not option.usual)
        # A barred aim still explains itself over each target.
        explains = (option for option in tools if isinstance(option, Aim) and option.weapon)
        return next((option for option in tools if not option.barred), None) or next(explains, None)

    def mover(self, models: Sequence[Model]) -> Model | None:
        """The selected unit, or its vehicle when the tool is one that they share, as a rider shares his bike's."""
        by_id = {model.id: model for model in models}
        model = by_id.get(self.unit)
        if model and model.carrier and not model.pos and isinstance(self.tool, Face):
            return replace(model, pos=by_id[model.carrier].pos)  # he faces from inside it
        if model and model.carrier and self.question and self.tool and not isinstance(self.tool, Aim):
            return by_id[model.carrier] if self.question.option(self.tool.action, model.carrier) else model
        return model

    def use(self, option: Option) -> None:
        self.tool, self.waypoints = option, []

    def cancel(self) -> bool:
        """Steps back from whatever was begun. Returns whether there was anything."""
        usual = self._usual_tool()
        begun = bool(self.waypoints or self.group) or self.tool is not usual
        self._disband()
        self.waypoints, self.tool = [], usual
        return begun

    def cycle(self, step: int, models: Sequence[Model]) -> None:
        self.pick(self._next_actor(models, step, self.unit) or self.unit, models)

    def _next_actor(self, models: Sequence[Model], step: int, after: str) -> str:
        if self.question is None:
            return ""
        actors = self.question.actors or (self.question.units() if self.question.setup else ())
        ids = [model.id for model in models][::step]
        start = ids.index(after) + 1 if after in ids else 0
        return next((unit for unit in (*ids[start:], *ids[:start]) if unit in actors), "")

    def may_join(self, unit: str) -> bool:
        """Whether the unit moves as the picked one does. If it cannot just now, the group's preview says why."""
        if self.question is None or self.tool is None or not self.can_lead_a_group or unit == self.unit:
            return False
        return type(self.question.option(self.tool.action, unit)) is type(self.tool)

    def movers(self) -> list[str]:
        """Those who could lead a group now."""
        question = self.question
        if question is None or question.setup:
            return []
        return [u for u in question.actors if any(_leads(each) and not each.barred for each in question.options_for(u))]

    @property
    def can_lead_a_group(self) -> bool:
        return _leads(self.tool)

    def pick_group(self, units: Sequence[str], models: Sequence[Model]) -> None:
        """The picked unit leads if it is one of them, and otherwise the first on foot."""
        if units:
            afoot = (model.id for model in models if model.id in units and not (model.chassis or model.carrier))
            self.pick(self.unit if self.unit in units else next(afoot, units[0]), models)
            self.group = [unit for unit in units if self.may_join(unit)]

    def toggle_in_group(self, unit: str) -> None:
        if unit in self.group:
            self.group.remove(unit)
        elif self.may_join(unit):
            self.group.append(unit)

    def group_everyone(self) -> None:
        if self.group:
            self._disband()
        else:
            self.group = [unit for unit in self.movers() if self.may_join(unit)]

    def change_storey(self, step: int) -> None:
        place = self.storeys.index(self.storey) + step
        self.storey = self.storeys[min(len(self.storeys) - 1, max(0, place))]
