"""The JSON Schema of any file of a mod, for editors that complete and check TOML."""

from game.content.catalogue import KINDS
from game.content.describing.shapes import Schema, only, pointer, table_named_by, tables
from game.content.entries import RULE_SECTIONS, RULES
from game.content.layering import NEVER_REMOVED, REMOVE
from game.content.schema.mods import Manifest

_CHANGE = "Change"
_VERBS = {
    "patch": "Changes entries: tables are merged, and any other value is replaced.",
    "append": "Adds to the lists of entries.",
    "replace": "Writes entries afresh, under the ids that they had.",
    REMOVE: 'Takes out entries ("ID"), parts of them ("ID.choice.2"), or all that match ("*").',
}


def file_schema() -> Schema:
    whole = tables()
    ids = {"type": "array", "items": {"type": "string"}}
    verbs = {
        "patch": _entries(_CHANGE),
        "append": _entries(_CHANGE),
        "replace": _entries(""),
        REMOVE: {kind: ids for kind in KINDS if kind not in NEVER_REMOVED},
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A file of a Zeefarer mod",
        **only(
            {"mod": pointer(Manifest.__name__), **_entries("")}
            | {verb: only(keys) | {"description": _VERBS[verb]} for verb, keys in verbs.items()}
        ),
        "definitions": whole | {name + _CHANGE: _as_change(each) for name, each in whole.items()},
    }


def _entries(form: str) -> dict[str, Schema]:
    sections = {name: pointer(model.__name__ + form) for name, model in RULE_SECTIONS.items()}
    return {
        kind: {
            "type": "object",
            "description": model.__doc__,
            "additionalProperties": pointer(model.__name__ + form),
        }
        for kind, model in KINDS.items()
    } | {RULES: only(sections) | {"description": "The numbers that can be tuned."}}


def _as_change(schema: Schema) -> Schema:
    """A change gives only some keys, and may reach into a list by number."""
    change = {k: v for k, v in schema.items() if k not in ("required", "minItems", "default")}
    if name := table_named_by(schema):
        change |= pointer(name + _CHANGE)
    elif "properties" in schema:
        change["properties"] = {key: _as_change(v) for key, v in schema["properties"].items()}
    elif "items" in schema:
        change["type"] = ["array", "object"]
        change["additionalProperties"] = _as_change(schema["items"])
        if table_named_by(schema["items"]):
            change["propertyNames"] = {"pattern": "^[1-9][0-9]*$"}
    return change
