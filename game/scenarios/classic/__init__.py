"""A scenario under the classic rules."""
