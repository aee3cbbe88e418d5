"""A scene as the battle screen's table view shows it, with its labels, over any views from the side."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect, Rect, Surface, Vector2

from game.core.orders import Preview, Stroke
from game.core.space import ahead
from game.scenarios import SCENARIOS
from game.scenarios.match import HUMAN, Match
from game.teaching.diagrams import FINENESS, WIDTH
from game.ui.art import paint
from game.ui.battle.controls.camera import Camera
from game.ui.battle.controls.pointer import Pointer
from game.ui.battle.controls.selection import Selection
from game.ui.battle.panels.cutaway_view import cutaway_height, draw_cutaway
from game.ui.battle.preparing import prepare
from game.ui.battle.session import Session
from game.ui.battle.table.course_view import draw_course
from game.ui.battle.table.layers import Shown
from game.ui.battle.table.models_view import ring_radius
from game.ui.battle.table.preview_view import draw_preview
from game.ui.battle.table.table_view import TableView
from game.ui.kit import Ui, theme
from game.ui.rulebook.show_me.guide_view import GuideView
from game.ui.window import Window
from tools.diagrams.scene import Scene

_PAD, _HEADING = 10, 18
_LABEL = 14
_A_STEP_OUT = 0.9  # the camera zooms in steps, to the next one in


def drawn(window: Window, scene: Scene) -> Surface:
    left, top, right, bottom = scene.figure.view
    area, ui = Rect(0, 0, WIDTH, round(WIDTH * (bottom - top) / (right - left))), Ui()
    ui.scale = FINENESS
    column = (WIDTH - _PAD) // max(1, len(scene.cutaways)) - _PAD
    strip = max((cutaway_height(ui, each, column) + _HEADING + _PAD for _, each in scene.cutaways), default=0)
    picture = Surface(ui.px((WIDTH, area.height + strip)), depth=32)
    session, table, camera = _table(window, scene, ui.px(area))
    areas = tuple(outline for preview in scene.previews for outline in preview.areas)
    marks = tuple(mark for preview in scene.previews for mark in preview.marks)
    table.over_units.append(partial(_draw_orders, scene, session, camera))

    def frame() -> None:
        picture.fill(theme.PANEL)
        ui.begin(picture, FINENESS, 0.0, ())
        with ui.clip(area):
            table.draw(ui, Preview(areas=areas, marks=marks), "")
        session.spare_time.spend(False)

    session.spare_time.settle(frame)
    for number, (heading, cutaway) in enumerate(scene.cutaways):
        x = _PAD + number * (column + _PAD)
        ui.text(f"{heading}, from the side", (x, area.bottom + 6), "label")
        draw_cutaway(ui, cutaway, column, x, area.bottom + 4 + _HEADING)
    return picture


def _table(window: Window, scene: Scene, view: Rect) -> tuple[Session, TableView, Camera]:
    state, (left, top, right, bottom) = scene.game.state, scene.figure.view
    match = Match(SCENARIOS[state.scenario], scene.game, {side.id: HUMAN for side in state.sides}, 0)
    session, scenery, camera = Session(window, match), prepare(state.table), Camera(state.table.size)
    camera.view = view
    camera.set_zoom(_A_STEP_OUT * view.width / (right - left))
    seen = FRect((0, 0), Vector2(view.size) / camera.zoom).move_to(center=((left + right) / 2, (top + bottom) / 2))
    camera.centre = Vector2(seen.clamp((0, 0), state.table.size).center)
    selection = Selection(scenery.storeys)
    for option in scene.reaches:
        selection.question, selection.unit = scene.game.question, option.unit
        selection.use(option)
    table = TableView(session, scenery, camera, selection, Pointer(session, selection, camera, session.give))
    table.featured = {unit.id for unit in state.units() if unit.name in scene.figure.stars}
    GuideView(table, camera).show(scene.guides)
    return session, table, camera


def _draw_orders(scene: Scene, session: Session, camera: Camera, ui: Ui, shown: Shown) -> None:
    labels = []
    for preview in scene.previews:
        draw_preview(ui, camera, session.playback, replace(preview, marks=()), shown.by_id)
    for start, end, radius, label in scene.outcomes:
        x, y = camera.pixel(end)
        if radius:
            paint.tint(ui, camera.pixels([ahead(end, way, radius) for way in range(0, 360, 5)]), theme.BAD, 0.3)
            paint.ring(ui, (x, y), radius * camera.zoom, theme.BAD)
        draw_course(ui, camera, Preview(strokes=(Stroke((start, end), "", "warning", "next"),)), theme.WARNING)
        labels.append(paint.Label((x, y + radius * camera.zoom + 16 * ui.scale), label, "warning"))
    for unit, text, refused, beside in scene.notes:
        model = shown.by_id[unit]
        assert model.pos
        (x, y), radius = camera.pixel(model.pos), ring_radius(ui, camera, model)
        half = (ui.text_size(text, size=_LABEL)[0] / 2 + 10) * ui.scale
        at = (x + radius + half, y) if beside else (x, y - radius - 13 * ui.scale)
        labels.append(paint.Label(at, text, "bad" if refused else "plain"))
    paint.stacked_tags(ui, labels, _LABEL)
