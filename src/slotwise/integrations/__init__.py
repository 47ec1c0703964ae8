"""Adapters for other libraries. Each is imported by name, so that none is a dependency."""
