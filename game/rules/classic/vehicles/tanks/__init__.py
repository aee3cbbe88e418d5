"""Tanks in a classic battle: crews, driving, guns and damage. `attachments` joins them to the base rules."""
