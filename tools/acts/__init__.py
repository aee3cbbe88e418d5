"""Makes maps/prison-break.tmx and maps/getaway.tmx from the other maps' props: `python -m tools.acts`."""
