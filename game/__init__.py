"""Ten Fights: a real-time, pausable party-combat game."""

import os

# Or pygame greets on standard output, which belongs to the command line.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
