"""Whole players. They keep no state, roll none of the game's dice, and know only what the party knows."""
