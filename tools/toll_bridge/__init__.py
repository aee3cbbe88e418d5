"""Lays out maps/toll-bridge.tmx. Run it with `python -m tools.toll_bridge`."""
