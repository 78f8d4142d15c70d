"""What a puzzle offers, and walks, lessons and stories as values. It knows no puzzle by name."""
