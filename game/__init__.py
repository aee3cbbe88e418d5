"""Sump & Ash."""

import gc
import os

# Rules make many short-lived objects and few cycles. Python's default of 700 spends up to a tenth of a game collecting.
gc.set_threshold(10_000)
# Its matrices are small. Numpy's threads only spin over them, and stall a frame whenever another core is busy.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
