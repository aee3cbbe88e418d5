"""A classic fight between more than two sides."""
