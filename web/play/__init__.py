"""One player for all puzzles: what a puzzle must offer, and an adapter for each."""
