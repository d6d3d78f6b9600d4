"""Synthesises every effect and every piece of music."""
