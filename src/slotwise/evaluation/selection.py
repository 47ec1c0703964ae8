"""The dialogues, slots and labels of the few-shot, single-domain and held-out experiments."""

import random
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from typing import Literal

from slotwise.dialogue import Dialogue, Message
from slotwise.errors import InputError, suggest
from slotwise.schema import Schema


def domains_of(dialogue: Dialogue) -> tuple[str, ...]:
    """The domains of the goal or, for a dialogue that names none, those of its labels."""
    if dialogue.domains is not None:
        return dialogue.domains
    names = (name for message in dialogue.messages for name in message.state or ())
    return tuple(dict.fromkeys(name.partition(".")[0] for name in names if "." in name))


def check_domain(schema: Schema, domain: str) -> None:
    """Refuse a domain that the schema lacks."""
    if domain not in schema.domains:
        fix = suggest(domain, schema.domains) if schema.domains else "It has one task only."
        raise InputError(f"the schema {schema.name!r} has no domain {domain!r}. {fix}")


def restrict(schema: Schema, domains: Collection[str]) -> Schema:
    """The schema with only these domains, in its own order."""
    for domain in domains:
        check_domain(schema, domain)
    return replace(
        schema,
        slots={name: slot for name, slot in schema.slots.items() if slot.domain in domains},
        domains={name: about for name, about in schema.domains.items() if name in domains},
    )


def with_domain(dialogues: Iterable[Dialogue], domain: str) -> Iterator[Dialogue]:
    """The dialogues that have the domain, whole."""
    return (dialogue for dialogue in dialogues if domain in domains_of(dialogue))


def single_domain(dialogues: Iterable[Dialogue], domain: str) -> Iterator[Dialogue]:
    """The dialogues that have the domain and no other."""
    return (dialogue for dialogue in dialogues if set(domains_of(dialogue)) == {domain})


def few_shot(
    dialogues: Iterable[Dialogue], domain: str, *, percent: float, seed: int = 0
) -> list[Dialogue]:
    """A share of the dialogues that have the domain. With one seed, 5% includes 1%."""
    if not 0 < percent <= 100:
        raise InputError(f"percent must be above 0 and at most 100, not {percent}.")
    pool = list(with_domain(dialogues, domain))
    random.Random(seed).shuffle(pool)
    return pool[: max(1, round(len(pool) * percent / 100))]


def leave_out(
    dialogues: Iterable[Dialogue], domain: str, *, drop: Literal["labels", "dialogues"]
) -> Iterator[Dialogue]:
    """Training data without a domain. Train on it with a schema that lacks the domain too.

    `drop="labels"` keeps the domain's text in dialogues that have other domains, as TRADE does.
    `drop="dialogues"` keeps no dialogue that has the domain, as MA-DST does.
    """
    if drop not in ("labels", "dialogues"):
        raise InputError(f"drop must be 'labels' or 'dialogues', not {drop!r}.")
    for dialogue in dialogues:
        domains = domains_of(dialogue)
        others = tuple(name for name in domains if name != domain)
        if domain not in domains or (drop == "labels" and others):
            messages = tuple(_unlabelled(message, domain) for message in dialogue.messages)
            yield replace(dialogue, messages=messages, domains=others)


def _unlabelled(message: Message, domain: str) -> Message:
    if message.state is None:
        return message
    prefix = f"{domain}."
    return replace(
        message,
        state={name: gold for name, gold in message.state.items() if not name.startswith(prefix)},
        said={name: words for name, words in message.said.items() if not name.startswith(prefix)},
        focus=message.focus and tuple(name for name in message.focus if name != domain),
    )
