"""The screens on which a gang is built, and what they share."""
