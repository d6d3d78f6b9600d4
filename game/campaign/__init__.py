"""A whole game: its fights and the inn, their scripts, the party's progress, and saves."""
