"""A small immediate-mode kit: a control is drawn and made clickable in one call, every frame."""
