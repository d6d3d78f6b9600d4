"""Damages saves, maps and data at random. Each must be refused with a message, or else play and draw on."""
