"""Reads and checks TOML data and Tiled maps. Content is data, and never runs code."""
