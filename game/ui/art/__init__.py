"""Pictures of the table and of all that stands on it. Nothing here knows a screen."""
