"""docs/reference.md, made from the same schema that editors are given."""

import json
import re
from collections.abc import Iterator

from game.content.catalogue import KINDS
from game.content.describing.shapes import Schema, table_named_by, tables
from game.content.entries import RULE_SECTIONS, RULES
from game.content.schema.mods import Manifest

COMMAND = "zeefarer mod schema --markdown > docs/reference.md"
_OPENING = f"""\
# Reference

Every table that a mod can hold, and its keys; [Modding](modding.md) says how they fit together.
An entry of each kind is written `[KIND.ID]`, and the parts go inside entries. A key in **bold** is
required. This page is made from the docstrings in `game/content/schema/` by
`{COMMAND}`.
"""
_OF_RULES = """\
Change these with `[patch.rules.SECTION]`. The base game's values are in
[`assets/rules.toml`](../assets/rules.toml).
"""
_PLAIN = {"string": "text", "boolean": "`true` or `false`", "integer": "number"}
# A bound this far out is there to stop a slip, and would only clutter the page.
_FAR = 1000


def reference() -> str:
    return "\n".join(_Page().lines()).rstrip() + "\n"


class _Page:
    def __init__(self) -> None:
        self._tables = tables()
        self._kinds = {Manifest.__name__: "mod"} | {m.__name__: k for k, m in KINDS.items()}
        self._rules = {m.__name__: f"{RULES}.{name}" for name, m in RULE_SECTIONS.items()}
        self._parts = {
            name: re.sub(r"(?<=.)(?=[A-Z])", " ", name.removesuffix("Spec")).lower()
            for name in sorted(self._tables.keys() - {*self._kinds, *self._rules})
        }
        self._headings = self._kinds | self._rules | self._parts

    def lines(self) -> Iterator[str]:
        groups = {"Kinds": self._kinds, "Parts": self._parts, "Rules": self._rules}
        yield _OPENING
        for title, names in groups.items():
            yield f"- **{title}:** {', '.join(map(self._link, names))}"
        yield ""
        for title, names in groups.items():
            yield f"## {title}\n"
            yield from [_OF_RULES] * (names is self._rules)
            for name in names:
                yield from self._section(name)

    def _link(self, name: str) -> str:
        heading = self._headings[name]
        return f"[{heading}](#{heading.replace('.', '').replace(' ', '-')})"

    def _section(self, name: str) -> Iterator[str]:
        table = self._tables[name]
        yield f"### {self._headings[name]}\n\n{table['description']}\n"
        yield "| Key | Value | Meaning |\n|---|---|---|"
        for key, value in table["properties"].items():
            mark = "**" * (key in table.get("required", ()))
            usual = value.get("default")
            default = f" (default `{json.dumps(usual)}`)" if usual else ""
            cells = f"{mark}`{key}`{mark}", self._value(value) + default, value["description"]
            yield f"| {' | '.join(cells)} |"
        yield ""

    def _value(self, value: Schema) -> str:
        if name := table_named_by(value):
            return self._link(name)
        if kind := value.get("x-names"):
            if kind in KINDS:
                return f"{self._link(KINDS[kind].__name__)} id"
            return f"[{kind}](modding.md#named-numbers)"
        if "anyOf" in value:
            return "; or ".join(map(self._value, value["anyOf"]))
        if words := value.get("enum"):
            return ", ".join(f"`{word}`" for word in words)
        if "items" in value:
            count = _range(value.get("minItems"), value.get("maxItems"))
            return f"list{count}: {self._value(value['items'])}"
        if "propertyNames" in value:
            keys, each = value["propertyNames"], value["additionalProperties"]
            return f"table: {self._value(keys)} = {self._value(each)}"
        return _PLAIN[value["type"]] + _range(value.get("minimum"), value.get("maximum"))


def _range(least: int | None, most: int | None) -> str:
    if most is None or most > _FAR:
        return "" if least is None else f", {least} or more"
    return f", {most}" if least == most else f", {least or 0} to {most}"
