"""Importing this attaches all that fighters bring with them to a battle: skills, gear, injuries and states of mind."""

__all__ = [
    *("agility", "combat", "ferocity", "leaping", "muscle", "shooting", "stealth", "techno"),
    *("ammunition", "drugs", "gadgets", "gas", "grapnel", "harness", "implants", "sights", "smoke", "web"),
    *("lingering", "toxin", "fear", "hatred", "stupidity", "arbitrators", "old_wounds"),
]
