"""Objectives on the battle screen: their panel, and the news of them."""
