"""A road that rolls back each round, so that whoever stops falls behind."""
