"""Planning from the ghost: what a move would let a unit do, what it would risk, and why a phase was skipped."""
