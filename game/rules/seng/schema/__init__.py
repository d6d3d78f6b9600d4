"""The shapes of SENG's data files."""
