"""New tables from a seed, laid out with the game's props."""

from game.table.new.making import THEMES, check_size, make_plan, make_table, size_from

__all__ = ["THEMES", "check_size", "make_plan", "make_table", "size_from"]
