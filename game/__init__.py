"""Sump & Ash."""

import gc

# Rules make many short-lived objects and few cycles. Python's default of 700 spends up to a tenth of a game collecting.
gc.set_threshold(10_000)
