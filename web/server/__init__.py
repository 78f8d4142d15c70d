"""The Flask app, and the waitress server that runs it on one machine."""
