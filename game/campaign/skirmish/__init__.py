"""One fight of the player's own choosing, under any rule system."""
