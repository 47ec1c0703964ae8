"""Pydantic models as schemas, and states as their instances."""

import subprocess
import sys
from collections.abc import Callable
from datetime import date, datetime, time
from decimal import Decimal
from enum import IntEnum
from typing import Literal

import pytest
from pydantic import BaseModel, ConfigDict, Field, create_model, field_validator

from slotwise import InputError, Schema, SlotValue, State
from slotwise.integrations.pydantic import to_instance, to_schema


class Beds(IntEnum):
    ONE = 1
    TWO = 2


class Guest(BaseModel):
    full_name: str = Field(alias="fullName", description="Who is staying?")

    @field_validator("full_name")
    @classmethod
    def has_two_words(cls, name):
        if " " not in name:
            raise ValueError("give both names")
        return name


class Stay(BaseModel):
    """Book a room"""

    model_config = ConfigDict(strict=True)
    guest: Guest
    day: date
    at: time | None
    beds: Beds = Beds.ONE
    budget: Decimal | None = Field(None, ge=20, decimal_places=2)
    extras: set[Literal["cot", "desk"]] = set()


def state(values):
    return State(
        {
            name: SlotValue(value=value, text=None, confidence=1, evidence=None)
            for name, value in values.items()
        }
    )


def test_a_field_is_a_slot():
    assert to_schema(Stay).to_dict() == {
        "name": "Stay",
        "description": "Book a room",
        "slots": {
            "guest.full_name": {"question": "Guest: Who is staying?", "required": True},
            "day": {"question": "What is the day?", "type": "date", "required": True},
            "at": {"question": "What is the at?", "type": "time"},
            "beds": {"question": "What is the beds?", "type": "integer", "choices": ["1", "2"]},
            "budget": {"question": "What is the budget?", "type": "number", "min": 20},
            "extras": {
                "question": "What is the extras?",
                "choices": ["cot", "desk"],
                "multiple": True,
            },
        },
    }


def test_a_state_is_an_instance():
    least = {"guest.full_name": "Kim Lee", "day": "2027-03-02"}
    plain = Stay(guest=Guest(fullName="Kim Lee"), day=date(2027, 3, 2), at=None)
    assert to_instance(Stay, state(least | {"beds": "dontcare"})) == plain
    rest = {"at": "18:30", "beds": "2", "budget": 80.1, "extras": ["cot"]}
    typed = {"at": time(18, 30), "beds": Beds.TWO, "budget": Decimal("80.1"), "extras": {"cot"}}
    assert to_instance(Stay, state(least | rest)) == plain.model_copy(update=typed)


def test_the_models_own_validators_run():
    with pytest.raises(InputError, match=r"'guest\.full_name': .*give both names"):
        to_instance(Stay, state({"guest.full_name": "Kim", "day": "2027-03-02"}))


@pytest.mark.parametrize(
    ("kind", "named"),
    [
        (datetime, "'x'.*date-time"),
        (list[Guest], "'x'.*array of objects"),
        (dict[str, int], "'x'.*additionalProperties"),
        (int | str, "'x'.*integer or string"),
        (Callable, "Odd has no JSON Schema"),
    ],
)
def test_what_no_slot_can_stand_for_is_named(kind, named):
    with pytest.raises(InputError, match=named):
        to_schema(create_model("Odd", x=(kind, ...)))


def test_an_instance_is_not_a_model():
    with pytest.raises(InputError, match="subclass of BaseModel"):
        to_schema(Guest(fullName="Kim Lee"))


def test_a_model_in_a_file(tmp_path, capsys):
    (tmp_path / "hire_kinds.py").write_text("from datetime import date as Day")
    (tmp_path / "models.py").write_text(
        "from __future__ import annotations\n"
        "from pydantic import BaseModel\nfrom hire_kinds import Day\nprint('loaded')\n"
        "class Hire(BaseModel):\n    when: When\nclass When(BaseModel):\n    day: Day\n"
    )
    assert Schema.load(f"{tmp_path}/models.py:Hire").slots["when.day"].type == "date"
    assert capsys.readouterr().out == ""
    with pytest.raises(InputError, match="Did you mean 'Hire'"):
        Schema.load(f"{tmp_path}/models.py:Hirre")


@pytest.mark.parametrize(
    ("source", "code", "message"),
    [
        ("m.py", "1 / 0", "name the Pydantic model"),
        ("m.py:A", "\n1 / 0", r"m\.py, line 2: running this file failed \(ZeroDivisionError"),
        ("m.py:A", "\n\nclass", r"m\.py, line 3: .*SyntaxError"),
        ("m.py:A", "A = 1", "no Pydantic model 'A'"),
        ("other.py:A", "", "no such file"),
    ],
)
def test_faults_in_a_python_file(tmp_path, source, code, message):
    (tmp_path / "m.py").write_text(code)
    with pytest.raises(InputError, match=message):
        Schema.load(f"{tmp_path}/{source}")


def test_the_bare_install_does_not_import_pydantic():
    code = (
        "import sys, slotwise.integrations.tools, slotwise.formats.dialogues;"
        "slotwise.Schema.load('multiwoz'); sys.exit('pydantic' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
