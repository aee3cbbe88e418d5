"""What happens between battles: gangs that grow, their territories, and the league."""
