"""A classic campaign: the 1995 post-battle sequence, with bikers, the toll bridge and the house rules."""
