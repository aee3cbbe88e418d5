"""Toll Bridge: a Gang Fight across the Sump River, for a swing bridge that neither gang controls."""

from game.scenarios.toll_bridge.scenario import TollBridge

__all__ = ["TollBridge"]
