"""An archive on Ray Data: one task reads it, and actors that each hold the model track it."""

from collections.abc import Generator, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import pyarrow as pa
import ray
from ray.data import ActorPoolStrategy, DataContext, Datasource, ReadTask
from ray.data.block import BlockMetadata

from slotwise.archives.job import Job
from slotwise.archives.records import Record, parse_record, read_records
from slotwise.errors import InputError, SlotwiseError

BLOCK_BYTES = 32 << 10
"""A block is what an actor takes at once, and what is done again if the actor is killed."""
_READ = pa.schema(
    {"number": pa.int64(), "place": pa.string(), "data": pa.binary(), "problem": pa.string()}
)
_TRACKED = pa.schema({"text": pa.string(), "problem": pa.string()})


def track_files(
    job: Job, files: Sequence[Path], *, workers: int | None
) -> Generator[str | InputError, None, None]:
    """For each record, in order, its text or the reason why it was set aside."""
    context = DataContext.get_current()
    context.execution_options.preserve_order = True
    context.target_max_block_size = BLOCK_BYTES
    context.enable_progress_bars = False
    workers = workers or max(1, int(ray.cluster_resources().get("CPU", 0)))
    try:
        # The reader mostly waits, so it takes no core from the actors.
        records = ray.data.read_datasource(Archive(files), override_num_blocks=1, num_cpus=0)
        tracked = records.map_batches(
            TrackRecords,
            fn_constructor_args=(job,),
            batch_format="pyarrow",
            compute=ActorPoolStrategy(size=workers),
            num_cpus=1,
        )
        for block in tracked.iter_batches(batch_size=None, batch_format="pyarrow"):
            for row in pa.table(block).to_pylist():
                yield InputError(row["problem"]) if row["problem"] else row["text"]
    except ray.exceptions.RayError as error:
        cause = str(error).strip().splitlines()[-1]
        raise SlotwiseError(
            f"Ray gave up: {cause} (Every node needs slotwise, and the model at the same path.)"
        ) from error


class Archive(Datasource):
    """Ray's own readers give up a file for one bad line, and do not say which line it was."""

    def __init__(self, files: Sequence[Path]) -> None:
        super().__init__()
        self._files = [(file.absolute(), str(file)) for file in files]

    @property
    def supports_distributed_reads(self) -> bool:
        return False

    def estimate_inmemory_data_size(self) -> None:
        return None

    def get_read_tasks(self, *_: Any, **__: Any) -> list[ReadTask]:
        unknown = BlockMetadata(num_rows=None, size_bytes=None, input_files=None, exec_stats=None)
        return [ReadTask(self._blocks, unknown)]

    def _blocks(self) -> Iterator[pa.Table]:
        rows, size = [], 0
        records = chain.from_iterable(read_records(*file) for file in self._files)
        for number, record in enumerate(records, start=1):
            rows.append({"number": number, **record._asdict()})
            size += len(record.place) + len(record.data)
            if size >= BLOCK_BYTES:
                yield pa.Table.from_pylist(rows, _READ)
                rows, size = [], 0
        yield pa.Table.from_pylist(rows, _READ)


class TrackRecords:
    def __init__(self, job: Job) -> None:
        self._job = job

    def __call__(self, block: pa.Table) -> pa.Table:
        rows = [self._track(row.pop("number"), Record(**row)) for row in block.to_pylist()]
        return pa.Table.from_pylist(rows, _TRACKED)

    def _track(self, number: int, record: Record) -> dict[str, str]:
        try:
            dialogue = parse_record(record)
        except InputError as error:
            return {"problem": f"{record.place}: {error.problem}"}
        return {"text": self._job.run(number, dialogue)}
