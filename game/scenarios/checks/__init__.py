"""What can be wrong with a script. Each check yields a `Fault`: the path to a key, and the cause."""
