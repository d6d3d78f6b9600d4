"""One module for each kind of effect, each with a table `RECIPES`."""
