"""Makes maps/tank-park.tmx: `python -m tools.tank_park`."""
