"""What vehicle upgrades do in battle."""
