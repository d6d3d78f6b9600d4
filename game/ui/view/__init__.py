"""The isometric picture of the world."""
