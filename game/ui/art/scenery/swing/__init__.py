"""The swing bridge, which is drawn over the bake because it turns."""
