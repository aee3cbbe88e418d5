"""The Open Highway, which rolls past in a chase: `python -m tools.highway`."""
