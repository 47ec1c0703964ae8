"""Schemas and examples that ship with slotwise."""
