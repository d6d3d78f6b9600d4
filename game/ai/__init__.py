"""Tactics for monsters, summons, companions and bots. They give the same orders that a player gives."""
