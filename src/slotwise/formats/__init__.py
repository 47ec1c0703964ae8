"""Schema and dialogue files, read and written. docs/files.md describes them."""
