"""A state as the arguments of a tool call."""

from collections.abc import Mapping, Sequence
from typing import Any

from slotwise.errors import InputError, suggest
from slotwise.formats.fields import Field
from slotwise.formats.references import Keywords, References
from slotwise.formats.text import show
from slotwise.formats.tools import is_foreign, parse_foreign, read_tasks
from slotwise.state import DONTCARE, SlotValue, State

__all__ = ["to_arguments"]


def to_arguments(
    tools: Mapping[str, Any] | Sequence[Mapping[str, Any]], state: State, *, name: str | None = None
) -> dict[str, Any]:
    """The arguments for the tool `name`, from the data that `Schema.from_dict` was given.

    They keep to the tool's parameters. If the state cannot, an `InputError` names the slots.
    """
    if not is_foreign(tools):
        raise InputError("expected tools or a JSON Schema. Give what Schema.from_dict was given.")
    schema = parse_foreign(tools, default_name="schema")
    if stray := next((slot for slot in state if slot not in schema.slots), None):
        raise InputError(
            f"the state has the slot {show(stray)}, which is not a parameter. Give the same "
            "definition that the session's schema was made from."
        )
    tasks = {task.name: task for task in read_tasks(tools, default_name="schema")}
    if name is None and len(tasks) > 1:
        raise InputError(f"there are several tools. Give name=, one of: {', '.join(tasks)}.")
    if name is not None and name not in tasks:
        raise InputError(f"there is no tool {show(name)}. {suggest(str(name), tasks)}")
    task = tasks[name or next(iter(tasks))]
    filler = _Filler(References(task.parameters), state)
    keys, _ = filler.references.resolve(task.parameters)
    arguments, faults = filler.fill(keys, f"{task.name}." if len(tasks) > 1 else "")
    if faults:
        raise InputError(f"{'; '.join(faults)}. Ask the user, or use session.set or session.clear.")
    return arguments


class _Filler:
    def __init__(self, references: References, state: State) -> None:
        self.references, self.state = references, state

    def fill(self, parent: Keywords, prefix: str) -> tuple[dict[str, Any], list[str]]:
        """An object's arguments, and what keeps them from being valid."""
        arguments: dict[str, Any] = {}
        faults: list[str] = []
        properties = parent.get("properties", Field({}))
        required = parent["required"].data if "required" in parent else ()
        for key in properties.data:
            slot, field = prefix + Field(key).name(), properties.child(key)
            keys, nullable = self.references.resolve(field)
            is_needed = key in required and not nullable
            if "properties" in keys:
                if is_needed or self._has_begun(f"{slot}."):
                    arguments[key], inner = self.fill(keys, f"{slot}.")
                    faults += inner
            elif (found := self.state.get(slot)) is None:
                faults += [f"{show(slot)} has no value"] * is_needed
            elif unresolved := [item for item in found.items or (found,) if item.value is None]:
                faults.append(f"{show(unresolved[0].text)} is not a value of {show(slot)}")
            elif (value := self._value(found, keys, slot)) is not None:
                arguments[key] = value
            elif is_needed:
                faults.append(f"{show(slot)} is required, but the user has no preference")
            if key in required:
                arguments.setdefault(key, "" if "" in field.data.get("enum", ()) else None)
        return arguments, faults

    def _has_begun(self, prefix: str) -> bool:
        return any(
            name.startswith(prefix) and slot.value not in (DONTCARE, [DONTCARE])
            for name, slot in self.state.items()
        )

    def _value(self, found: SlotValue, keys: Keywords, slot: str) -> Any:
        """The value with each choice as the `enum` has it; None for no preference."""
        item = self.references.resolve(keys["items"])[0] if "items" in keys else keys
        entries = {Field(entry).text(): entry for entry in item.get("enum", Field([])).data}
        said = found.value if isinstance(found.value, list) else [found.value]
        values: list[Any] = [value for value in said if value != DONTCARE or value in entries]
        if entries and (strays := [value for value in values if value not in entries]):
            raise InputError(
                f"{show(strays[0])} is not in the enum of {show(slot)}. Add it, or set another."
            )
        values = [entries.get(value, value) for value in values]
        is_list = "items" in keys or isinstance(found.value, list)
        return None if not values else values if is_list else values[0]
