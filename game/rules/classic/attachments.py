"""Importing this attaches all that fighters bring with them to a battle: skills, gear, injuries and states of mind."""

# ruff: noqa: F401
from game.rules.classic import arbitrators, old_wounds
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
from game.rules.classic.psychology import fear, hatred, stupidity
from game.rules.classic.skills import agility, combat, ferocity, leaping, muscle, shooting, stealth, techno
