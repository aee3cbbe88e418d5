"""Puts an action's dice, its fight and its results on the table, beside those in it and never over them."""

from collections.abc import Mapping, Sequence

from pygame import Rect, Vector2

from game.core.events import Event
from game.core.melee import Melee
from game.core.views import Model
from game.play.story.actions import unit_of
from game.play.story.melees import is_on_the_panel, melee_of
from game.play.story.results import Result
from game.table.motion import Pose
from game.ui.art import paint
from game.ui.battle.controls.camera import Camera
from game.ui.battle.outcome.melee_panel import draw_melee, melee_size
from game.ui.battle.outcome.rolls_panel import RollRow, draw_rolls, rolls_size, rows_of
from game.ui.battle.playback import Playback
from game.ui.battle.table import models_view
from game.ui.kit import Ui, theme

# These are a reader's seconds, whatever the speed of the animation.
RESULT_SECONDS = 4.0
DICE_SECONDS = 3.0
_FOR_A_RESULT = (170, 40)  # room that is kept over a unit
_ALONG_A_SHOT = 10
_MOST_NAMED = 4
_MOST_IN_FULL = 4  # of more results than this, only the first has its tally


class OutcomeView:
    def __init__(self, playback: Playback, camera: Camera) -> None:
        self._playback, self._camera = playback, camera
        self.rows: list[RollRow] = []
        self.melee: Melee | None = None
        self._about = ""
        self._cast: list[str] = []
        self._read: tuple[object, ...] = ()

    def draw(self, ui: Ui, room: Rect, marked: Sequence[str] = (), *, dice: bool = True) -> None:
        """`marked` are units to point out. Without `dice`, something else is showing them."""
        playback = self._playback
        self._age(ui.dt)
        self._read_the_rolls()
        if not (marked or playback.results or self.rows or self.melee):
            return
        models = {model.id: model for model in playback.models}
        placed = {model.id: model for model in models_view.placed_models(playback)}
        placed |= {m.id: placed[m.carrier] for m in playback.models if not m.pos and m.carrier in placed}
        with ui.clip(room):
            self._mark(ui, [placed[unit] for unit in marked if unit in placed])
            self._draw_results(ui, room, placed, models)
            self._draw_panels(ui, room.inflate(-12, -12), placed, models, dice)

    def _age(self, seconds: float) -> None:
        playback = self._playback
        if playback.results:
            aged = ((unit, result, age + seconds) for unit, (result, age) in playback.results.items())
            playback.results = {unit: (result, age) for unit, result, age in aged if age < RESULT_SECONDS}
        deciding = self.melee and self.melee.measure == "Score" and not self.melee.verdict
        if playback.rolled and (playback.rolled.over or (playback.rolled.results and not (playback.busy or deciding))):
            playback.dice_age += seconds

    def _read_the_rolls(self) -> None:
        playback, tumbling = self._playback, self._playback.tumbling
        action = playback.rolled if playback.dice_age < DICE_SECONDS else None
        if tumbling:
            action = next((last for last in playback.story.actions[-1:] if not last.over), None)
        reading = (action, action and action.end, id(tumbling))
        if reading == self._read:
            return
        self._read, events = reading, action.events if action else []
        self.melee = melee_of(events)
        telling: list[Event] = [*([action.headline] if action and action.lead else []), *filter(None, [tumbling])]
        self._about = next(filter(None, map(unit_of, telling)), "")
        self._cast = [*(action.units if action else ()), self._about]
        rolls = [event for event in events if event.dice and not (self.melee and is_on_the_panel(event))]
        falling = None if tumbling and self.melee and is_on_the_panel(tumbling) else tumbling
        self.rows = rows_of(rolls, falling, self._about, lambda unit: playback.state.unit(unit).name if unit else "")

    def _draw_panels(
        self, ui: Ui, room: Rect, placed: Mapping[str, Model], models: Mapping[str, Model], dice: bool
    ) -> None:
        bodies = {unit: self._body(ui, placed[unit]) for unit in self._cast if unit in placed}
        avoid = [*bodies.values(), *bodies.values()]  # covering one of them is worse than covering a label
        near = None
        if body := bodies.get(self._about):
            near = body.center
            if actor := bodies.get(self._cast[0]):  # and off the line of fire
                line = (Vector2(actor.center).lerp(near, step / _ALONG_A_SHOT) for step in range(1, _ALONG_A_SHOT))
                avoid += (Rect(spot, (1, 1)) for spot in line)
            avoid.append(Rect((0, 0), _FOR_A_RESULT).move_to(midbottom=body.midtop))
        if self.melee:
            frame = ui.placer.panel("melee", melee_size(self.melee), room, avoid, near=near)
            ui.widgets["melee"] = ui.widgets["dice"] = ui.px(frame)
            draw_melee(ui, frame, self.melee, self._playback, models)
        if self.rows and dice:
            frame = ui.placer.panel("dice", rolls_size(self.rows), room, avoid, near=near)
            ui.widgets["dice"] = ui.px(frame)
            draw_rolls(ui, frame, self.rows)

    def _body(self, ui: Ui, model: Model) -> Rect:
        """What it covers on the screen, in logical units."""
        assert model.pos
        x, y = self._camera.pixel(model.pos)
        across = down = models_view.ring_radius(ui, self._camera, model)
        for corner in model.chassis.outline if model.chassis else ():
            right, below = Pose(0, 0, model.facing).to_table(corner)
            across, down = max(across, abs(right) * self._camera.zoom), max(down, abs(below) * self._camera.zoom)
        return Rect([edge / ui.scale for edge in (x - across, y - down, 2 * across, 2 * down)])

    def _draw_results(self, ui: Ui, room: Rect, placed: Mapping[str, Model], models: Mapping[str, Model]) -> None:
        """In a crowd, those who fared alike share a plate. One that has left the table has its result where it was."""
        playback = self._playback
        alike: dict[str, list[tuple[Result, Rect]]] = {}
        for number, (result, _) in enumerate(playback.results.values()):
            model = placed.get(result.unit) or (
                playback.where_last(models[result.unit]) if result.unit in models else None
            )
            if model and room.inflate(80, 0).colliderect(body := self._body(ui, model)):
                shares = len(playback.results) > _MOST_IN_FULL and bool(number and result.words)
                named = model.id != result.unit or shares
                captioned = _captioned(result, named, shares)
                alike.setdefault(result.words if shares else result.unit, []).append((captioned, body))
        plates = []
        for (result, body), *others in alike.values():
            if others:
                result = result._replace(tally=f"{len(others) + 1} of them")
            plate = ui.placer.label_by(_plate(ui, result), body, room)
            ui.widgets[f"result.{result.unit}"] = ui.px(plate)
            plates.append((plate, result))
            for each in (body, *(other for _, other in others)):
                foot = (min(plate.right - 8, max(plate.x + 8, each.centerx)), plate.centery)
                end = each.midtop if plate.y < each.y else each.midbottom
                paint.stroke(ui, [ui.px(foot), ui.px(end)], _ink(result), 1.5)
        for plate, result in plates:
            _draw_plate(ui, plate, result)

    def _mark(self, ui: Ui, models: Sequence[Model]) -> None:
        labels = []
        for model in models:
            models_view.draw_ring(ui, self._camera, model, theme.SELECTED, 3)
            x, y = self._body(ui, model).midbottom
            labels.append(paint.Label(ui.px((x, y + 12)), model.name, "plain"))
        paint.stacked_tags(ui, labels if len(labels) <= _MOST_NAMED else [])


def _captioned(result: Result, named: bool, brief: bool) -> Result:
    """With the small words of its plate as its `tally`, and the large as its `words`."""
    small = [result.name] * named + [result.tally] * bool(result.tally and result.words and not brief)
    return result._replace(tally=", ".join(small), words=result.words or result.tally)


def _ink(result: Result) -> theme.Colour:
    return theme.BRIGHT if result.tone == "plain" else theme.TONES[result.tone]


def _plate(ui: Ui, result: Result) -> Rect:
    small = ui.text_size(f"{result.tally}: ", "body")[0] if result.tally else 0
    return Rect(0, 0, small + ui.text_size(result.words, "heading", size=20)[0] + 20, 28)


def _draw_plate(ui: Ui, plate: Rect, result: Result) -> None:
    ui.box(plate, theme.WELL, _ink(result), radius=6)
    if result.tally:
        ui.text(f"{result.tally}:", (plate.x + 10, plate.centery), "body", theme.BRIGHT, anchor="midleft")
    ui.text(result.words, (plate.right - 10, plate.centery), "heading", _ink(result), anchor="midright", size=20)
