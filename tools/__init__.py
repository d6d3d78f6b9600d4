"""Developer tools: art baking, screenshots, benchmarks and the practice saves."""

import os

# Its greeting would spoil what a tool prints as JSON.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
