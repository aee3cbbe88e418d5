"""Shots, impacts and fire, in screen pixels. Each is a function of its progress `t`, 0 to 1, and keeps no state."""

from game.ui.art.effects.impacts import IMPACT_STYLES, draw_impact
from game.ui.art.effects.lasting import draw_burning, draw_scorch, draw_wreck_fire
from game.ui.art.effects.shots import SHOT_STYLES, draw_shot

__all__ = ["IMPACT_STYLES", "SHOT_STYLES", "draw_burning", "draw_impact", "draw_scorch", "draw_shot", "draw_wreck_fire"]
