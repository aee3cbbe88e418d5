"""The Learn screen, lessons in play, the coach and the review of a battle."""
