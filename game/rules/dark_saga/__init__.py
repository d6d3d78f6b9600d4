"""Dark Saga: a small tabletop system of ten-sided dice, in which a blow or two kills."""
