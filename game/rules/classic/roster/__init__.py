"""Gangs on paper, and the lists that they are bought from."""
