"""Ten Fights: a real-time, pausable party-combat game."""
