"""What one app keeps: its loaded puzzles, its walks and stories, and its queue of files."""
