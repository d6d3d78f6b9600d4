"""Benchmarks. docs/speed.md has the last figures, and how each is measured."""
