"""Phones curl the quotes that people type."""

STRAIGHT = str.maketrans("‘’ʼ´“”", "''''\"\"")
"""For `str.translate`. Every character stays where it was, so offsets hold."""
