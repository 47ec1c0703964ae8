"""A loaded model, ready to follow any number of conversations."""

import os
import threading
from collections import OrderedDict
from datetime import datetime

from slotwise.calibration import UNCHANGED, Calibration
from slotwise.dialogue import USER, Dialogue
from slotwise.errors import InputError
from slotwise.models.folder import Manifest, find_model, load_model
from slotwise.models.interface import Model, Reader
from slotwise.schema import Schema
from slotwise.session import Session
from slotwise.state import State

_CACHED_SLOTS = 600


class Tracker:
    """Share one between sessions and threads: it holds nothing of any conversation."""

    def __init__(self, model: Model, *, calibration: Calibration = UNCHANGED) -> None:
        self._model, self._calibration = model, calibration
        self._readers: OrderedDict[Schema, Reader] = OrderedDict()
        self._lock = threading.Lock()

    @classmethod
    def load(cls, model: str | os.PathLike[str] | None = None, *, threads: int = 1) -> "Tracker":
        """Load the bundled model, or one by name or folder. A turn runs on `threads` threads."""
        if not isinstance(threads, int) or threads < 1:
            raise InputError(f"threads must be a whole number above 0, not {threads!r}.")
        folder = find_model(model)
        manifest = Manifest.read(folder)
        return cls(load_model(folder, manifest, threads=threads), calibration=manifest.calibration)

    def session(self, schema: Schema, *, now: datetime | None = None) -> Session:
        """Begin a conversation. `now` is its clock for relative dates; by default, the present."""
        if not isinstance(schema, Schema):
            raise InputError(
                f"expected a Schema, not {type(schema).__name__}. "
                "Use Schema.load(path) or Schema.from_dict(data)."
            )
        if now is not None and not isinstance(now, datetime):
            raise InputError(f"now must be a datetime, not {type(now).__name__}.")
        return Session(schema, self._reader(schema), now or datetime.now(), self._calibration)

    def track(
        self, schema: Schema, dialogue: Dialogue, *, now: datetime | None = None
    ) -> list[State]:
        """The state after each user message. The dialogue's own clock wins over `now`."""
        session = self.session(schema, now=dialogue.now or now)
        states = ((m.role, session.add(m.role, m.content)) for m in dialogue.messages)
        return [state for role, state in states if role == USER]

    def _reader(self, schema: Schema) -> Reader:
        """A schema's questions are encoded once, and kept while it is among the latest used."""
        with self._lock:
            if schema in self._readers:
                self._readers.move_to_end(schema)
                return self._readers[schema]
        reader = self._model.reader(schema)
        with self._lock:
            self._readers[schema] = reader
            while sum(len(kept.slots) for kept in self._readers) > max(
                _CACHED_SLOTS, len(schema.slots)
            ):
                self._readers.popitem(last=False)
        return reader
