"""The screens that the window shows, one module each."""
