"""An agent that asks for what is missing and confirms what is unsure.

    python examples/agent.py

`converse` needs only two coroutines, so a web socket or a speech service can stand in for the
terminal. Conversations can run side by side on one tracker.
"""

import asyncio
import re
import sys
from collections.abc import Awaitable, Callable

from slotwise import Schema, State, Tracker

SCHEMA = Schema.from_dict(
    {
        "description": "Book a bicycle repair",
        "slots": {
            "repair": {
                "question": "Which repair does the bicycle need?",
                "choices": ["puncture", "brakes", "gears"],
                "required": True,
            },
            "day": {"question": "On which day is the repair?", "type": "date", "required": True},
            "name": {"question": "What name is the booking under?", "required": True},
        },
    }
)
SURE = 0.7
YES = re.compile(r"\W*(yes|yeah|yep|right|correct|that's right)\b", re.IGNORECASE)


async def converse(
    tracker: Tracker, listen: Callable[[], Awaitable[str]], say: Callable[[str], Awaitable[None]]
) -> State:
    # The model runs in a thread, so that other conversations and the audio are not held up.
    session = await asyncio.to_thread(tracker.session, SCHEMA)

    async def ask(question: str) -> str:
        session.assistant(question)
        await say(question)
        answer = await listen()
        await asyncio.to_thread(session.user, answer)
        return answer

    await ask("Hello, how can I help?")
    while True:
        state = session.state
        if unsure := [n for n, s in state.items() if s.value is not None and s.confidence < SURE]:
            name, value = unsure[0], state[unsure[0]].value
            answer = await ask(f"So the {name} is {value}?")
            if name not in session.state.changed:  # otherwise the user has corrected it
                session.set(name, value if YES.match(answer) else None)
        elif state.missing:
            name = state.missing[0]
            sorry = f'Sorry, I did not follow "{state[name].text}". ' if name in state else ""
            await ask(sorry + SCHEMA.slots[name].question)
        else:
            await say("Booked: " + ", ".join(str(slot.value) for slot in state.values()))
            return state


async def read_line() -> str:
    if not (line := await asyncio.to_thread(sys.stdin.readline)):
        raise EOFError
    return line.strip()


async def write_line(text: str) -> None:
    print(text, flush=True)


if __name__ == "__main__":
    try:
        asyncio.run(converse(Tracker.load(), read_line, write_line))
    except EOFError:
        print("Goodbye.")
