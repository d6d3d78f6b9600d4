"""The panels round the edge of the main screen."""
