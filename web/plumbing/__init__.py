"""What any program needs. Nothing here knows a puzzle."""
