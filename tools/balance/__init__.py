"""Measures the campaign with bots: `python -m tools.balance`."""
