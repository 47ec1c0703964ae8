"""How dialogues are put together in batches."""

from itertools import islice
from random import Random
from types import SimpleNamespace

import pytest

from slotwise import Schema
from slotwise.dialogue import Dialogue, Message
from slotwise.training.batches import Cursor, batches
from slotwise.training.finetune import source_for
from slotwise.training.settings import Settings

LISTER = SimpleNamespace(
    encode=lambda schema, length, rng: SimpleNamespace(name=schema.name, sizes=(length,)),
    cost=lambda sizes: sizes[0],
    collate=lambda examples: {"names": [each.name for each in examples], "examples": examples},
)


def runs_of_four(rng, wanted):
    """A length stands for each dialogue."""
    schemas = [
        Schema.from_dict({"name": f"s{n}", "slots": {"a": "A?"}}) for n in range(wanted // 4)
    ]
    return [(schema, rng.randint(10, 100)) for schema in schemas for _ in range(4)]


def drawn(**options):
    stream = batches(
        LISTER, runs_of_four, Settings(minutes=1, **options), process=0, start=Cursor()
    )
    return [batch for batch, _ in islice(stream, 20)]


def test_dialogues_drawn_for_one_schema_stay_together():
    for batch in drawn(batch_dialogues=8, batch_cost=800):
        assert [batch["names"].count(name) for name in batch["names"]] == [4] * 8


def test_a_run_is_split_where_it_would_cost_too_much():
    for batch in drawn(batch_dialogues=8, batch_cost=250):
        assert len(batch["examples"]) * max(each.sizes[0] for each in batch["examples"]) <= 250


@pytest.mark.parametrize(
    ("family", "towns"),
    [("stream", {"York", "Leeds"}), ("madst", {"York", "Leeds"}), ("starc", {"York"})],
)
def test_which_families_train_on_other_values(family, towns):
    town = {"question": "Which town?", "values": ["York", "Leeds"]}
    schema = Schema.from_dict({"slots": {"town": town}})
    dialogue = Dialogue(messages=(Message("user", "To York", {"town": "York"}),))
    source = source_for(family, schema, [dialogue])
    seen = {(m.content, m.state["town"]) for _, one in source(Random(0), 40) for m in one.messages}
    assert seen == {(f"To {town}", town) for town in towns}
