"""Actor Information, and the other screens that know SENG characters."""
