"""Teaching the game: lessons, the coach, and positions that show a rule."""
