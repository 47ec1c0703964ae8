"""Tracking as a step of a Ray Data pipeline."""

import json
import os
from collections.abc import Sequence
from datetime import datetime

from slotwise.archives.job import Job, portable
from slotwise.dialogue import Dialogue
from slotwise.errors import InputError, needs_extra
from slotwise.schema import Schema
from slotwise.state import State

with needs_extra("ray", "slotwise.integrations.ray"):
    import pyarrow as pa
    from ray.data import ActorPoolStrategy, Dataset

    from slotwise.archives.records import parse_row

__all__ = ["track"]

_ADDED = pa.schema({"states": pa.string(), "error": pa.string()})
_BATCH_ROWS = 64


def track(
    dataset: Dataset,
    schema: Schema,
    *,
    model: str | os.PathLike[str] | None = None,
    now: datetime | None = None,
    workers: int | None = None,
) -> Dataset:
    """Add two columns to a dataset with a dialogue a row, of which one is null.

    `states` is JSON text, the `turns` that `slotwise track` writes. `error` is why the row is not
    a dialogue. Each worker loads the model once; unless `workers` is given, Ray scales them.
    """
    return dataset.map_batches(
        TrackRows,
        fn_constructor_args=(portable(Job(schema=schema, model=model, now=now, render=_turns)),),
        batch_format="pyarrow",
        batch_size=_BATCH_ROWS,
        compute=ActorPoolStrategy(size=workers),
        num_cpus=1,
    )


class TrackRows:
    def __init__(self, job: Job) -> None:
        self._job = job

    def __call__(self, batch: pa.Table) -> pa.Table:
        added = pa.Table.from_pylist([self._track(row) for row in batch.to_pylist()], _ADDED)
        batch = batch.select([name for name in batch.column_names if name not in _ADDED.names])
        for field in _ADDED:
            batch = batch.append_column(field, added[field.name])
        return batch

    def _track(self, row: object) -> dict[str, str]:
        try:
            dialogue = parse_row(row)
        except InputError as error:
            return {"error": error.problem}
        return {"states": self._job.run(1, dialogue)}


def _turns(number: int, dialogue: Dialogue, states: Sequence[State]) -> str:
    return json.dumps([state.to_dict() for state in states])
