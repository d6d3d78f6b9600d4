"""World time, counted in ticks."""

TICKS_PER_SECOND = 10
# The screen shows world time at double speed.
TICKS_PER_REAL_SECOND = 2 * TICKS_PER_SECOND

ACTION = 20
DELAY = 5
RECOVERY = 40


def ticks(seconds: float) -> int:
    """The one place where seconds are rounded to ticks."""
    return round(seconds * TICKS_PER_SECOND)
