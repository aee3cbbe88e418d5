"""The rookie's objectives on foot: a few run for each, and the rest cover them."""
