"""Bodies, the gear they hold, and their portraits. Every model here faces -Y, with its left at +X."""
