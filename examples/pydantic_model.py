"""A Pydantic model as the schema, and the state back as an instance of it.

python examples/pydantic_model.py
"""

from datetime import date, datetime
from typing import Literal

from pydantic import BaseModel, Field

from slotwise import InputError, Tracker
from slotwise.integrations.pydantic import to_instance, to_schema


class Hire(BaseModel):
    """Hire a boat on the lake"""

    boat: Literal["canoe", "kayak", "dinghy"] = Field(description="Which kind of boat is wanted?")
    day: date = Field(description="On which day is the boat hired?")
    people: int = Field(1, ge=1, le=6, description="How many people are going?")


if __name__ == "__main__":
    session = Tracker.load().session(to_schema(Hire), now=datetime(2027, 3, 1, 9))
    for text in ["I'd like a canoe for two people.", "Can we have it today?"]:
        try:
            print(repr(to_instance(Hire, session.user(text))))
        except InputError as error:
            print("Not yet:", error)
