"""The title and ending pictures: one diorama at two hours of the day."""
