"""What interrupts a battle."""
