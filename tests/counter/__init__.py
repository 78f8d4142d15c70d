"""The smallest puzzle: count up to a number. No file of the product knows it."""
