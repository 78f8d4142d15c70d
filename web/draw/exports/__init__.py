"""A show as files: SVG, PNG, GIF, a sheet to print, a page that works offline, and Markdown."""
