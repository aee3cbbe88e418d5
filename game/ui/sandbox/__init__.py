"""The sandbox on the battle screen. What an edit may do is decided in `game.play.sandbox`."""
