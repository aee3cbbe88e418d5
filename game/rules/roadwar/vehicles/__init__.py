"""Road War's vehicles: what they are built from, and all that they and their crews do."""
