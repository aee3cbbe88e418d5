"""What the screens outside a battle are made of."""
