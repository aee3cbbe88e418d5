"""Finding a fair fight: the value of one setting that gives even odds."""
