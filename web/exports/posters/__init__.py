"""One frame as a plain SVG, which every picture, slide and film is made from."""
