"""The shapes of requests and answers, from which the OpenAPI document is made."""

from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, WithJsonSchema

from slotwise.dialogue import ROLES

_TYPES: dict[str, type] = {"string": str, "object": dict, "array": list, "null": type(None)}
_EXAMPLE = {"slots": {"day": {"question": "On which day?", "type": "date", "required": True}}}


def _one_of(*kinds: str) -> tuple[Any, ...]:
    """A union of JSON types whose fault is one sentence, not one for each member."""

    def check(value: Any) -> Any:
        if not isinstance(value, tuple(_TYPES[kind] for kind in kinds)):
            raise ValueError(f"it must be a JSON {' or '.join(kinds)}")
        return value

    return AfterValidator(check), WithJsonSchema({"anyOf": [{"type": kind} for kind in kinds]})


Content = Annotated[Any, *_one_of("string", "array", "null")]
SchemaSource = Annotated[Any, *_one_of("object", "string", "array")]
Choices = Annotated[Any, *_one_of("array", "object")]
Scalar = str | int | float | bool


class _Closed(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewMessage(BaseModel):
    """A message. OpenAI's other keys are accepted."""

    model_config = ConfigDict(extra="allow")
    role: str = Field(description=f"One of: {', '.join(ROLES)}.", examples=["user"])
    content: Content = Field(None, description="Text, or a list of parts.", examples=["Tomorrow"])


class _Conversation(BaseModel):
    source: SchemaSource = Field(
        alias="schema",
        description="A schema, its YAML or JSON text, or the name `multiwoz`. Never a path.",
        examples=[_EXAMPLE],
    )
    now: str | None = Field(
        None, description="The clock for relative dates.", examples=["2027-03-01T09:00"]
    )
    timezone: str | None = Field(
        None, description="The user's time zone.", examples=["Europe/London"]
    )


class NewSession(_Conversation, _Closed):
    pass


class Dialogue(_Conversation):
    """A whole conversation. Other keys, such as a dialogue file's `id`, are ignored."""

    messages: list[dict[str, Any]] = Field(
        description="Each has a `role` and its `content`.",
        examples=[[{"role": "user", "content": "Tomorrow"}]],
    )


class Partial(_Closed):
    content: str = Field(description="What the user has said so far.", examples=["Tomorr"])
    role: Annotated[str, Field(pattern="^user$")] = "user"


class Edit(_Closed):
    clear: list[str] = Field([], description="Slots or domains to empty, before any is set.")
    set: dict[str, Any] = Field(
        {}, description="Values by slot, or maps by domain.", examples=[{"day": "2027-03-02"}]
    )


class NewChoices(_Closed):
    slot: str = Field(examples=["day"])
    choices: Choices = Field(
        description="A list, or a map of choices to synonyms.", examples=[["2027-03-02"]]
    )


class Evidence(_Closed):
    message: int
    start: int
    end: int


class Item(_Closed):
    value: Scalar | None
    text: str | None
    confidence: float = Field(ge=0, le=1)
    evidence: Evidence | None
    currency: str = ""


class SlotValue(Item):
    value: Scalar | list[Scalar | None] | None  # type: ignore[assignment]
    items: list[Item] = []


class _State(_Closed):
    state: dict[str, SlotValue]
    missing: list[str]


class Turn(_State):
    message: int | None = Field(description="The index of the latest user message.")
    changed: list[str]


class Turns(_Closed):
    turns: list[Turn]


class Created(_Closed):
    id: str
    expires_at: str


class Said(_Closed):
    role: str
    content: str


class Stored(Created, _State):
    messages: list[Said]
    source: dict[str, Any] = Field(alias="schema")
    now: str
    timezone: str | None
    model: str = Field(description="The version of the model that served the latest change.")


class Health(_Closed):
    status: str
    model: str


class Error(_Closed):
    detail: str
