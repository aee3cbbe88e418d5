"""Importing this attaches what any battle may have: night, and fighters' skills, gear, injuries and states of mind."""

# ruff: noqa: F401
from game.rules.classic import arbitrators, night
from game.rules.classic.gear import (
    ammunition,
    drugs,
    gadgets,
    gas,
    grapnel,
    harness,
    implants,
    lingering,
    melta_bomb,
    sights,
    smoke,
    toxin,
    web,
)
from game.rules.classic.nerve import fear, hatred, stupidity
from game.rules.classic.skills import agility, combat, ferocity, leaping, muscle, shooting, stealth, techno
from game.rules.classic.wounds import old_wounds
