"""Sizes past which input is refused. docs/files.md lists them for users."""

MESSAGE_CHARACTERS = 20_000
QUESTION_CHARACTERS = 1_000
SLOTS = 1_000
CHOICES_PER_SLOT = 500
VALUES_PER_SLOT = 50_000
NESTING = 32
