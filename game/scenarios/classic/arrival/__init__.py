"""How fighters and vehicles come on to the table, before the battle and during it."""
