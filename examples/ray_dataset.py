"""Tracking as a step of a Ray Data pipeline.

    python examples/ray_dataset.py

For an archive, begin with ray.data.read_parquet and end with write_parquet.
"""

import json

import ray.data

from slotwise import Schema
from slotwise.integrations.ray import track

schema = Schema.from_dict(
    {"slots": {"repair": {"question": "Which repair is needed?", "choices": ["brakes", "gears"]}}}
)
asked = {"role": "assistant", "content": "Which repair is needed?"}
calls = ray.data.from_items(
    [
        {"call": 1, "messages": [asked, {"role": "user", "content": "The brakes."}]},
        {"call": 2, "messages": [{"role": "usr", "content": "It is the gears."}]},
    ]
)
for row in sorted(track(calls, schema, workers=1).take_all(), key=lambda row: row["call"]):
    print(f"call {row['call']}:", row["error"] or json.loads(row["states"])[-1]["state"])
