"""The window. It reads the game and sends it commands, and never writes to it."""
