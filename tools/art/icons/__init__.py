"""Icons, cursors and the full-screen pictures."""
