"""The map. A view is laid out once as a scene of plain shapes, then painted as PNG or written as SVG."""
