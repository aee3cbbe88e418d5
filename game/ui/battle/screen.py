"""Puts the battle screen's parts together, a frame at a time."""

from pathlib import Path

import pygame
from pygame import Rect

from game.core.orders import Order, Preview
from game.core.questions import Path as PathOption
from game.core.questions import Place
from game.core.space import inches
from game.core.views import Berth
from game.scenarios.match import Match
from game.ui.art.scenery import Scenery
from game.ui.battle.aids.demo import Demo
from game.ui.battle.aids.hint import Hint
from game.ui.battle.companion import BattleExtras
from game.ui.battle.controls.camera import Camera
from game.ui.battle.controls.handover import Handover
from game.ui.battle.controls.pointer import Pointer
from game.ui.battle.controls.ruler import Ruler
from game.ui.battle.controls.selection import Selection
from game.ui.battle.layout import Layout
from game.ui.battle.menus.dialogs import Dialogs
from game.ui.battle.objectives.news import News
from game.ui.battle.objectives.panel import ObjectivesPanel
from game.ui.battle.outcome.view import OutcomeView
from game.ui.battle.panels.action_bar import ActionBar
from game.ui.battle.panels.banners import Banners
from game.ui.battle.panels.bar import draw_thinking, empty_bar
from game.ui.battle.panels.card_panel import CardPanel
from game.ui.battle.panels.edge_marks import draw_edge_marks
from game.ui.battle.panels.log_panel import LogPanel
from game.ui.battle.panels.previewer import Previewer
from game.ui.battle.panels.roster_panel import RosterPanel
from game.ui.battle.panels.target_strip import TargetStrip
from game.ui.battle.panels.tool_rail import RAIL_WIDTH, draw_tool_rail
from game.ui.battle.panels.top_bar import draw_situation, draw_top_bar
from game.ui.battle.panels.view_controls import draw_view_controls
from game.ui.battle.prospects.skipped_phase import SkippedPhase
from game.ui.battle.session import Session
from game.ui.battle.sides import side_colour
from game.ui.battle.table.director import Director
from game.ui.battle.table.objectives_view import places_of
from game.ui.battle.table.table_view import TableView
from game.ui.battle.tool import Tool
from game.ui.kit import Ui, theme
from game.ui.kit.flood import flood
from game.ui.results.screen import ResultsScreen
from game.ui.window import Screen, Window

_UNNOTICED_SECONDS = 0.15  # of thinking: any sign of it would only flicker
_SITUATION_HEIGHT = 38


class BattleScreen(Screen):
    survives_errors = False
    clears_itself = True

    def __init__(self, window: Window, match: Match, scenery: Scenery, extras: BattleExtras) -> None:
        self.window = window
        self.session = session = Session(window, match, extras.autosave)
        self.camera = Camera(match.game.state.table.size)
        self.selection = Selection(scenery.storeys)
        self.demo = Demo()
        self.dialogs = Dialogs(window, session, self.demo, extras.way_out)
        self.pointer = Pointer(session, self.selection, self.camera, self.dialogs.give)
        self.table = TableView(session, scenery, self.camera, self.selection, self.pointer)
        self.ruler = Ruler()
        self.log = LogPanel(session)
        self.objectives, self.news = ObjectivesPanel(session), News(session)
        self.outcome = OutcomeView(session.playback, self.camera)
        self._previewer = Previewer(session, self.selection, self.pointer, self.camera)
        self._banners, self._handover = Banners(session, self.camera), Handover()
        self.foreseer, self.skipped = self._previewer.foreseer, SkippedPhase(session, self.camera)
        self._roster = RosterPanel(session, self.selection)
        self._card = CardPanel(session, self.selection, self.table.aiming)
        self._targets = TargetStrip(session, self.table.aiming, self.selection, self.camera)
        self._actions = ActionBar(session, self.selection)
        self._results_shown = False
        self._viewed: object = None  # where the camera was in the last frame
        self.director = Director(session, self.camera)
        session.companions = self.companions = (*self.demo.parts, *extras.companions, self.demo, Hint())
        for companion in self.companions:
            companion.join(self)

    def closing(self) -> None:
        self.session.autosaver.save()

    def rescue(self) -> Path | None:
        return self.session.autosaver.rescue()

    def frame(self, ui: Ui) -> None:
        self.session.spare_time.begin()
        layout, companions = Layout.of(ui.area), self.companions
        for companion in companions:
            layout = companion.arrange(ui, layout)
        if layout != Layout.of(ui.area) or ui.px(ui.area) != ui.surface.get_rect():  # the panels may leave a gap
            flood(ui.surface, theme.BACKDROP, ui.surface.get_rect())
        self.camera.view, self.camera.covered = ui.px(layout.table), ui.px(RAIL_WIDTH)
        for companion in companions:
            companion.take_input(ui)
        self._take_input(ui)
        considered = self._actions.considered or self._targets.considered or self._card.diagram.considered
        preview = None if self.dialogs.showing else self._previewer.current(considered)
        pointed_at = self.pointer.hovered.id if self.pointer.hovered else self._roster.pointed_at
        self.table.aiming.update(ui, self._targets.pointed_at or pointed_at)
        self.table.named, self.table.lit = self._named, self.objectives.pointed_at
        if self._targets.taken:  # they are drawn last, but have the first claim
            ui.placer.take(self._targets.taken)
        with ui.clip(layout.table):
            self.table.draw(ui, preview, pointed_at, self._actions.pointed_at)
            self._previewer.draw_prospect(ui, considered, preview)
            self.ruler.draw(ui, self.camera, large=self.large_type)
            for companion in companions:
                companion.draw_on_table(ui, layout)
        self._name(draw_view_controls(ui, layout.table, self.camera, self.selection, self.ruler, self._named))
        tools = (tool for each in reversed(companions) for tool in each.tools())
        draw_tool_rail(ui, layout.table, [*self.dialogs.tools(), self._seen_tool(), *tools])
        self._draw_plates(ui, layout.table, preview)
        self._banners.draw(ui, layout.table, self.selection.question)
        self._draw_panels(ui, layout)
        for companion in companions:
            companion.draw(ui, layout)
        self.dialogs.draw(ui)
        before, self._viewed = self._viewed, (self.camera.origin, self.camera.zoom)
        self.session.spare_time.spend(bool(ui.motion_px), animated=self.session.playback.busy or before != self._viewed)

    @property
    def _named(self) -> bool:
        return self.demo.names if self.demo.on else self.window.settings.names

    def _name(self, named: bool) -> None:
        if self.demo.on:
            self.demo.names = named
        elif named != self._named:
            self.window.change_settings(names=named)

    def _seen_tool(self) -> Tool:
        overlays = self.table.overlays
        tip = "Shade all that the enemy side can see. Rest the pointer on any unit for its own sight and ranges."
        return Tool("Seen", "eye", "v", tip, overlays.toggle_enemy_sight, selected=overlays.enemy_sight)

    def _take_input(self, ui: Ui) -> None:
        session, selection, playback = self.session, self.selection, self.session.playback
        if ui.key(pygame.K_SPACE) or ui.key_held(pygame.K_SPACE):
            session.skip()
        if not self.dialogs.showing and not self.window.messages:
            session.update(ui.dt * self.window.settings.animation_speed)
        self._follow_the_game(ui)
        for step in (1, -1):
            if ui.key(pygame.K_TAB, shift=step < 0):
                selection.cycle(step, playback.models)
        if ui.key(pygame.K_ESCAPE):
            if self.ruler.on:
                self.ruler.toggle()
            elif not self.pointer.let_go() and not selection.cancel():
                self.dialogs.showing = "menu"
        self.director.heed(ui, selection)
        self.camera.update(ui)
        if self.ruler.on:
            self.pointer.rest()
            self.ruler.update(ui, self.camera, self.pointer)
        else:
            self.pointer.update(ui)
        self._follow_the_game(ui)

    def _follow_the_game(self, ui: Ui) -> None:
        session, selection, question = self.session, self.selection, self.session.question
        self.director.begin_play(ui.scale)
        changed = question is not selection.question
        opens_a_phase = changed and selection.follow(question, session.game_models())
        self.director.follow(selection, opens_a_phase=opens_a_phase)
        self._banners.follow(question)
        self._handover.follow(ui, question)

    def _draw_plates(self, ui: Ui, table: Rect, preview: Preview | None) -> None:
        """Those that lie on the table. The preview needs the whole height, so it may cover the situation."""
        situation = self.session.playback.banner.situation
        self._spare_the_units(ui)
        rule = draw_situation(ui, table, situation) if situation else ""
        below = _SITUATION_HEIGHT * bool(situation)
        strip = self._targets.draw(ui, Rect(table.x, table.y + below, table.width - RAIL_WIDTH, table.height - below))
        draw_edge_marks(ui, table, self.camera, self.session.playback)
        room = Rect(table.x + 40, table.y + below, table.width - 40 - RAIL_WIDTH, table.height - below)
        self.news.draw(ui, room)
        if preview:
            top = strip.bottom - 6 if strip and strip.centery < table.centery else table.y
            bottom = table.bottom - 44 * (top == table.y)
            area = Rect(table.x + 40, top, table.width - 40 - RAIL_WIDTH, bottom - top)
            rule = self._previewer.draw_panel(ui, area, preview, self.table.reach) or rule
        self._banners.keep_clear(ui, table)
        self.outcome.draw(ui, room, self.log.pointed_at, dice=not self.demo.rolls.holds_the_table())
        self.skipped.draw(ui, room)
        if rule:
            self.dialogs.read(rule)

    def _spare_the_units(self, ui: Ui) -> None:
        """Floating panels keep off everyone if they can, and off the enemy above all."""
        models = [model for model in self.session.playback.models if model.pos and model.pose != "out"]
        models += [model for model in models if model.side != self.session.deciding]
        ui.placer.spare((x / ui.scale, y / ui.scale) for x, y in self.camera.pixels([m.pos for m in models if m.pos]))

    def _draw_panels(self, ui: Ui, layout: Layout) -> None:
        session, selection, dialogs = self.session, self.selection, self.dialogs
        draw_top_bar(ui, layout.top, layout.table, session)
        on_table = self.pointer.hovered.id if self.pointer.hovered else ""
        self._roster.draw(ui, self._card.draw(ui, layout.left, on_table or selection.unit, self._roster.pointed_at))
        if berth := self._card.berth:
            self._take_seat(ui, berth)
        self.log.draw(ui, self.objectives.draw(ui, layout.log))
        if (goal := self.objectives.clicked) and (places := places_of(session.playback, goal)):
            self.camera.steered += 1
            self.camera.frame(places)
        acting = self._draw_bar(ui, layout)
        if unit := self._roster.clicked:
            if ui.ctrl:
                selection.toggle_in_group(unit)
            else:
                selection.pick(unit, session.game_models())
        if rule := self._roster.rule or self._card.rule or self.log.rule or (acting and self._actions.rule):
            dialogs.read(rule)
        order = (acting and self._actions.chosen) or self._targets.chosen or self._card.diagram.chosen
        if order and session.question is selection.question:
            dialogs.give(order, stray=acting and self._actions.entered and self._handover.is_fresh(session.question))
        if ui.button("menu", (10, 7, 36, 32), icon="menu", tooltip="Menu (Esc)"):
            dialogs.showing = "menu"
        barred = session.barred("undo") or ("" if session.game.has_history else session.undo_barred())
        if ui.button("undo", (52, 7, 92, 32), "Undo", icon="undo", barred=barred, tooltip="Ctrl+Z") or ui.key(
            pygame.K_z, ctrl=True
        ):
            dialogs.undo()
        if ui.button("rules", (150, 7, 36, 32), icon="book", tooltip="The rules"):
            dialogs.read(selection.tool.rule if selection.tool else "")
        if ui.button("keys", (192, 7, 36, 32), icon="help", tooltip="Mouse and keys (F1)"):
            dialogs.showing = "keys"

    def _draw_bar(self, ui: Ui, layout: Layout) -> bool:
        """Whether it was the action bar."""
        session, self._actions.pointed_at = self.session, None
        if any(companion.draw_bar(ui, layout) for companion in self.companions):
            return False
        if (thought := session.thought) and thought.seconds > _UNNOTICED_SECONDS:
            colour = side_colour(session.playback, session.deciding)
            draw_thinking(ui, empty_bar(ui, layout), f"{thought.thinker} is thinking", colour)
            return False
        self._actions.draw(ui, layout, self._hint())
        if session.finished:
            self._offer_results(ui, layout.foot)
        return True

    def _take_seat(self, ui: Ui, berth: Berth) -> None:
        """A click on the diagram answers a question about seats, picks whoever sits there, or moves someone there."""
        session, question = self.session, self.selection.question
        if question and question.option(berth.action):
            session.give(Order(berth.action))
        elif berth.occupant:
            self.selection.pick(berth.occupant, session.game_models())
        elif question and not question.option(berth.asked_by, self.selection.unit):
            ui.toast("To fill a seat, click someone aboard and then the seat, in your movement phase.")
        elif question and (refusal := question.refusal(Order(berth.asked_by, self.selection.unit))):
            ui.toast(refusal)
        elif question:
            session.give(Order(berth.asked_by, self.selection.unit))
            if (following := session.game.question) and following.option(berth.action):
                session.give(Order(berth.action))

    def _hint(self) -> str:
        if self.ruler.on:
            return "Ruler: drag between any two places or units. R puts it away."
        if self.selection.tool is None and (question := self.selection.question) and question.actors:
            return "" if self.selection.unit in question.actors else "Click a ringed unit, or press Tab."
        picker = self.pointer.picker
        if picker.aimed and picker.other and picker.other != self.pointer.spot and not self.pointer.hovered:
            where = f"the floor {inches(picker.other[2])} up" if picker.other[2] else "the ground"
            return f"Hold Alt to point at {where} here." if isinstance(self.selection.tool, (PathOption, Place)) else ""
        return ""

    def _offer_results(self, ui: Ui, foot: Rect) -> None:
        clicked = ui.button("results", foot.inflate(-16, -54).move(0, 19), "Results", icon="trophy", primary=True)
        if clicked or ui.key(pygame.K_RETURN) or not self._results_shown:
            self._results_shown = True
            if not any(companion.finish() for companion in self.companions):
                self.window.sounds.play("victory")
                self.window.push(ResultsScreen(self.window, self.session.match))
