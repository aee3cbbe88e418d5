"""Importing this attaches all that fighters bring with them to a battle: skills, gear, injuries and states of mind."""
