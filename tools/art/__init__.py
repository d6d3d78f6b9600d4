"""Bakes every picture in `assets/` from models written in Python. See docs/art.md."""
