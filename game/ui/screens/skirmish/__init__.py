"""Setting up a skirmish. These screens know no rule system."""
