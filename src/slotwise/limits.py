"""Sizes past which input is refused. docs/files.md lists them for users."""

MESSAGE_CHARACTERS = 20_000
DIALOGUE_CHARACTERS = 32_000_000
"""One dialogue as JSON. A file may hold any number of them."""
SCHEMA_CHARACTERS = 8_000_000
"""A schema file, both as written and with its YAML aliases written out."""
QUESTION_CHARACTERS = 1_000
ENTRY_CHARACTERS = 300
"""A name, choice, synonym or entry of `values`."""
SLOTS = 1_000
CHOICES_PER_SLOT = 500
SYNONYMS_PER_CHOICE = 200
VALUES_PER_SLOT = 50_000
NESTING = 32
NESTED_OBJECTS = 6
"""Objects inside one another in a JSON Schema, each of which adds a part to a slot's name."""
JSON_SCHEMA_KEYWORDS = 200_000
"""The keywords and `enum` entries of a JSON Schema or tools, with each `$ref` written out."""
LINES_ABOVE_HEADER = 20
"""A title or notes at the top of a CSV file."""
