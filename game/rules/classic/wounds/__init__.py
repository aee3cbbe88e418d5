"""Being hit, hurt and helped."""
