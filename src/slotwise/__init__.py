"""Dialogue state tracking for any schema, in milliseconds on a CPU."""

from slotwise.errors import InputError, SlotwiseError
from slotwise.schema import Schema
from slotwise.session import Session
from slotwise.state import SlotValue, State
from slotwise.tracker import Tracker

__all__ = ["InputError", "Schema", "Session", "SlotValue", "SlotwiseError", "State", "Tracker"]
