"""Pictures: geometry, Graphviz, the SVG views and their exports."""
