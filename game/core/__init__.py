"""Dice, orders, questions, events and the turn controller. Knows no rule."""
