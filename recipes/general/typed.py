"""Tasks in the files that users write, whose labels are typed values."""

from pathlib import Path

from recipes.general.public import Labelled
from slotwise import Schema
from slotwise.formats.dialogues import read_dialogues

FOLDER = Path(__file__).parent.parent / "typed"


def read_folder(folder: Path = FOLDER) -> list[Labelled]:
    """Each NAME.yaml is a schema, and NAME.jsonl has its dialogues."""
    schemas = {path: Schema.load(path) for path in sorted(folder.glob("*.yaml"))}
    return [
        (schema, dialogue)
        for path, schema in schemas.items()
        for dialogue in read_dialogues(path.with_suffix(".jsonl"), schema=schema)
    ]
