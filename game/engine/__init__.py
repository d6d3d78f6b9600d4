"""When, where and who. The engine knows no rule system, no file and no window."""
