"""Ground, scenery and fixtures, and the pictures that Tiled shows for them."""
