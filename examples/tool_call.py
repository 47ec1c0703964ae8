"""A tool's definition as the schema, and the state back as the arguments of a call.

python examples/tool_call.py
"""

import json
from datetime import datetime

from slotwise import InputError, Schema, Tracker
from slotwise.integrations.tools import to_arguments

PROPERTIES = {
    "sport": {"type": "string", "enum": ["tennis", "squash"], "description": "Which sport?"},
    "minutes": {"type": "integer", "enum": [30, 60, 90], "description": "For how many minutes?"},
    "day": {"type": "string", "format": "date", "description": "On which day is the game?"},
    "coach": {"type": ["boolean", "null"], "description": "Is a coach wanted?"},
}
TOOL = {
    "type": "function",
    "name": "book_court",
    "description": "Book a court at the sports centre",
    "parameters": {"type": "object", "properties": PROPERTIES, "required": list(PROPERTIES)},
}

session = Tracker.load().session(Schema.from_dict(TOOL), now=datetime(2027, 3, 1, 9))
for text in ["I'd like a squash court for 60 minutes.", "Can we play today?"]:
    try:
        print(json.dumps(to_arguments(TOOL, session.user(text))))
    except InputError as error:
        print("Not yet:", error)
