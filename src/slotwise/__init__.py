"""Dialogue state tracking for any schema, in milliseconds on a CPU."""

from slotwise.schema import Schema

__all__ = ["Schema"]
