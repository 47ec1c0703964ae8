"""One node of a JSON Schema as plain keywords: `$ref` followed, and unions taken apart."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeAlias
from urllib.parse import unquote

from slotwise import limits
from slotwise.formats.fields import Field
from slotwise.formats.text import show

Keywords: TypeAlias = dict[str, Field]

# These say nothing about which values are allowed.
ANNOTATIONS = (
    *("description", "title", "default", "examples", "example", "deprecated", "readOnly"),
    *("writeOnly", "propertyOrdering", "definitions", "$defs", "$schema", "$id", "$comment"),
)


class References:
    """Resolves the nodes of one JSON Schema. Nothing outside it is ever read."""

    def __init__(self, root: Field, *, steps: int = 0) -> None:
        self.root = root
        self.steps = steps
        """The keywords and `enum` entries read so far, with those of earlier tools."""

    def resolve(self, field: Field, depth: int = 0) -> tuple[Keywords, bool]:
        """A node's keywords, with `const` as `enum`, and whether it allows null."""
        keys = self._keywords(field, depth)
        nullable = "nullable" in keys and keys.pop("nullable").flag()
        if "const" in keys:
            const = keys.pop("const")
            keys = _merge(keys, {"enum": replace(const, data=[const.data])})
        if "type" in keys:
            kinds = _listed(keys["type"])
            names = {kind.text().lower() for kind in kinds if not kind.is_null}
            nullable |= any(kind.is_null for kind in kinds)
            keys["type"] = _one_type(keys["type"], names)
        if "enum" in keys:
            entries = keys["enum"].items(most=limits.CHOICES_PER_SLOT)
            self.steps += len(entries)
            # YAML's null arrives as text, which is a choice only if the type rules null out.
            is_text = "type" in keys and not nullable
            kept = [
                e.data for e in entries if e.data not in (None, "") and (is_text or not e.is_null)
            ]
            nullable |= len(kept) < len(entries)
            keys["enum"] = replace(keys["enum"], data=kept)
        parts = [self._target(keys.pop("$ref"))] if "$ref" in keys else []
        parts += _listed(keys.pop("allOf")) if "allOf" in keys else []
        resolved = [self.resolve(part, depth + 1) for part in parts]
        resolved += [self._union(keys.pop(key), depth) for key in ("anyOf", "oneOf") if key in keys]
        for inner, allows_null in resolved:
            keys, nullable = _merge(keys, inner), nullable or allows_null
        return keys, nullable

    def _keywords(self, field: Field, depth: int) -> Keywords:
        if not isinstance(field.data, Mapping):
            raise field.error(
                f'expected a map such as {{"type": "string"}}, not {show(field.data)}.'
            )
        self.steps += 1 + len(field.data)
        if depth > limits.NESTING or self.steps > limits.JSON_SCHEMA_KEYWORDS:
            raise field.error(
                "its '$ref' leads back to itself, or to too many others. Write the definition out."
            )
        return {
            str(key): field.child(key)
            for key in field.data
            if not str(key).startswith("x-")
            and (key in ("type", "const") or not field.child(key).is_null)
        }

    def _target(self, field: Field) -> Field:
        address, target = field.text(), self.root
        if address != "#" and not address.startswith("#/"):
            raise field.error(f"'$ref' {show(address)} is not in this file. Copy it into '$defs'.")
        for part in unquote(address).split("/")[1:]:
            key = part.replace("~1", "/").replace("~0", "~")
            if isinstance(target.data, Mapping) and key in target.data:
                target = target.child(key)
            elif isinstance(target.data, list) and key in map(str, range(len(target.data))):
                target = target.child(int(key))
            else:
                raise field.error(f"'$ref' {show(address)} names nothing. Define it in '$defs'.")
        return replace(target, owner=field.owner)

    def _union(self, field: Field, depth: int) -> tuple[Keywords, bool]:
        """The one node that stands for all the branches other than null."""
        resolved = [self.resolve(branch, depth + 1) for branch in _listed(field)]
        nullable = any(allows_null for _, allows_null in resolved)
        branches = [keys for keys, _ in resolved if not _is_only_null(keys)]
        if len(branches) == 1:
            return branches[0], nullable
        shapes = [keys.keys() - set(ANNOTATIONS) for keys in branches]
        names = {keys["type"].data for keys in branches if "type" in keys}
        if shapes and all(shape == {"type"} for shape in shapes):
            return {"type": _one_type(field, names)}, nullable
        if shapes and all(shape - {"type"} == {"enum"} for shape in shapes):
            entries = [entry for keys in branches for entry in keys["enum"].data]
            typed = {"type": _one_type(field, names)} if names else {}
            return {"enum": replace(field, data=entries), **typed}, nullable
        raise field.error(
            f"no slot can stand for this {field.label}. Keep one alternative, and null if it is "
            "optional."
        )


def _listed(field: Field) -> list[Field]:
    is_list = isinstance(field.data, list | tuple)
    return field.items(most=limits.CHOICES_PER_SLOT) if is_list else [field]


def _one_type(field: Field, names: set[str]) -> Field:
    if names == {"integer", "number"}:
        names = {"number"}
    if len(names) > 1:
        raise field.error(
            f"a slot has one type, but {field.label} allows {show(' or '.join(sorted(names)))}. "
            "Keep one."
        )
    return replace(field, data=next(iter(names), "null"))


def _is_only_null(keys: Keywords) -> bool:
    return ("type" in keys and keys["type"].is_null) or ("enum" in keys and not keys["enum"].data)


def _merge(outer: Keywords, inner: Keywords) -> Keywords:
    """Keywords that must all hold. The outer node's description wins."""
    for key in outer:
        if key in inner and key not in ANNOTATIONS and outer[key].data != inner[key].data:
            raise outer[key].error(
                f"{show(key)} is given twice, with different values. Write the two as one."
            )
    return inner | outer
