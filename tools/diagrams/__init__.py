"""Draws the rulebook's diagrams with the game's own table view. docs/rulebook.md describes their keys."""
