"""A loaded model, ready to follow any number of conversations."""

import hashlib
import os
import threading
from collections import OrderedDict
from collections.abc import Mapping
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any

from slotwise.calibration import UNCHANGED, Calibration
from slotwise.dialogue import USER, Dialogue
from slotwise.errors import InputError
from slotwise.models.folder import Manifest, find_model, load_model
from slotwise.models.interface import Model, ResumableReader
from slotwise.models.rereading import Rereader
from slotwise.saving import parse_session
from slotwise.schema import Schema
from slotwise.session import Session
from slotwise.state import State

_CACHED_SLOTS = 600


class Tracker:
    """Share one between sessions and threads: it holds nothing of any conversation."""

    def __init__(
        self, model: Model, *, calibration: Calibration = UNCHANGED, folder: Path | None = None
    ) -> None:
        self._model, self.calibration, self._folder = model, calibration, folder
        self._readers: OrderedDict[Schema, ResumableReader] = OrderedDict()
        self._lock = threading.Lock()

    @classmethod
    def load(cls, model: str | os.PathLike[str] | None = None, *, threads: int = 1) -> "Tracker":
        """Load the bundled model, or one by name or folder. A turn runs on `threads` threads."""
        if not isinstance(threads, int) or threads < 1:
            raise InputError(f"threads must be a whole number above 0, not {threads!r}.")
        folder = find_model(model)
        manifest = Manifest.read(folder)
        loaded = load_model(folder, manifest, threads=threads)
        return cls(loaded, calibration=manifest.calibration, folder=folder.absolute())

    @cached_property
    def version(self) -> str:
        """A digest of the model's files, which saved sessions record; "unknown" without them."""
        digest = hashlib.sha256()
        try:
            paths = sorted(self._folder.iterdir()) if self._folder else []
            for path in filter(Path.is_file, paths):
                with path.open("rb") as file:
                    digest.update(hashlib.file_digest(file, "sha256").digest())
        except OSError:
            paths = []
        return digest.hexdigest()[:12] if paths else "unknown"

    def session(self, schema: Schema, *, now: datetime | None = None) -> Session:
        """Begin a conversation. `now` is its clock for relative dates; by default, the present."""
        if not isinstance(schema, Schema):
            raise InputError(
                f"expected a Schema, not {type(schema).__name__}. "
                "Use Schema.load(path) or Schema.from_dict(data)."
            )
        if now is not None and not isinstance(now, datetime):
            raise InputError(f"now must be a datetime, not {type(now).__name__}.")
        self.reader(schema)  # so that the first turn does not wait for it
        return Session(self, schema, now or datetime.now())

    def restore(self, saved: str | bytes | Mapping[str, Any]) -> Session:
        """Carry on from `Session.to_json` or `to_dict`, with the state that was saved."""
        schema, now, journal = parse_session(saved)
        session = Session(self, schema, now)
        session.follow(journal)
        return session

    def track(
        self, schema: Schema, dialogue: Dialogue, *, now: datetime | None = None
    ) -> list[State]:
        """The state after each user message. The dialogue's own clock wins over `now`."""
        session = self.session(schema, now=dialogue.now or now)
        states = ((m.role, session.add(m.role, m.content)) for m in dialogue.messages)
        return [state for role, state in states if role == USER]

    def reader(self, schema: Schema) -> ResumableReader:
        """A schema's questions are encoded once, and kept while it is among the latest used."""
        with self._lock:
            if schema in self._readers:
                self._readers.move_to_end(schema)
                return self._readers[schema]
        plain = self._model.reader(schema)
        reader = plain if isinstance(plain, ResumableReader) else Rereader(plain)
        with self._lock:
            self._readers[schema] = reader
            while sum(len(kept.slots) for kept in self._readers) > max(
                _CACHED_SLOTS, len(schema.slots)
            ):
                self._readers.popitem(last=False)
        return reader
