"""A Rasa action that fills the slots of a bicycle repair. Serve it from this folder:

python -m rasa_sdk --actions rasa_actions
"""

from slotwise import Schema
from slotwise.integrations.rasa import SlotwiseAction


class TrackRepair(SlotwiseAction):
    schema = Schema.from_dict(  # or the path of a schema file, or of the Rasa domain
        {
            "slots": {
                "repair": {
                    "question": "Which repair does the bicycle need?",
                    "choices": ["puncture", "brakes", "gears"],
                },
                "day": {"question": "On which day is the repair?", "type": "date"},
            }
        }
    )

    def name(self) -> str:
        return "action_track_repair"
