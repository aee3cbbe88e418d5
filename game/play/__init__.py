"""From a player's choices to a match, a campaign in progress, the sandbox, and one shot's odds."""
