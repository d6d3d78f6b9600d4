"""Endir: a small tabletop system in which Speed decides nearly everything."""
