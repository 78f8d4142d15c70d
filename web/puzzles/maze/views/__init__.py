"""The maze's views, as SVG."""
