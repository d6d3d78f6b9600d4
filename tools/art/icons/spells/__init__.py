"""Spell tiles, one module to a domain."""
