"""The Hellhammer in three acts: each is a set-up that is worked out from the last one's final state."""
