"""Drawings whose walls are whole characters, such as #."""
