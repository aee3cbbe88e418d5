"""Being hit and hurt."""
