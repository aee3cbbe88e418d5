"""Objectives on the battle screen: their panel, their ground, and the news of them."""
