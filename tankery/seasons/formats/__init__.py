"""Tournament formats, one to a file. To add one, copy a neighbour and name it in `known.py`."""
