"""A Road War campaign: the 2018 post-battle sequence, in the Ash Wastes."""
