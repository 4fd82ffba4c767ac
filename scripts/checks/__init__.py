"""Checks of the public headers and the built library. Run them with `python -m checks`."""
