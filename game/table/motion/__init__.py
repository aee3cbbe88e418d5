"""How a hull moves over the table and what it meets. The rules say what comes of it."""

from game.table.motion.contacts import Contact, first_contact, overlapping, sweep
from game.table.motion.course import Course
from game.table.motion.dodging import step_aside
from game.table.motion.hull import Hull
from game.table.motion.pose import Pose, carried
from game.table.motion.shapes import Thing
from game.table.motion.shoving import shove

__all__ = [
    "Contact",
    "Course",
    "Hull",
    "Pose",
    "Thing",
    "carried",
    "first_contact",
    "overlapping",
    "shove",
    "step_aside",
    "sweep",
]
