"""A value that remembers which file wrote each part of it, through any number of patches."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from game.content.faults import ContentError, Fault, KeyPath, Source
from game.content.text import did_you_mean


@dataclass(eq=False)
class Written:
    value: Any
    source: Source
    path: KeyPath
    # A table's or a list's members, taken apart only once something reaches inside.
    _members: dict[Any, "Written"] | None = None

    @property
    def members(self) -> dict[Any, "Written"]:
        """A list's are keyed by their first places, which stand while others come and go."""
        if self._members is None:
            value = self.value
            pairs = enumerate(value) if isinstance(value, list) else _items(value)
            self._members = {k: Written(v, self.source, (*self.path, k)) for k, v in pairs}
        return self._members

    @property
    def place(self) -> str:
        return f"{self.source.file}:{self.source.line_of(self.path)}"

    def plain(self) -> Any:
        if self._members is None or not isinstance(self.value, list | dict):
            return self.value
        plain = {key: member.plain() for key, member in self._members.items()}
        return list(plain.values()) if isinstance(self.value, list) else plain

    def at(self, path: KeyPath) -> "Written":
        """What stands at `path` in the plain value; or where it would have been written."""
        found = self
        for depth, key in enumerate(path):
            if (held := found.key_of(key)) is None:
                return Written(None, found.source, found.path + path[depth:])
            found = found.members[held]
        return found

    def key_of(self, key: str | int) -> str | int | None:
        keys: list[str | int] = list(self.members)
        if isinstance(self.value, list):
            return keys[key] if isinstance(key, int) and key < len(keys) else None
        # The symbols of a legend differ by case. No other key does.
        same = (k for k in map(str, keys) if len(k) > 1 and k.lower() == str(key).lower())
        match = next(same, None)
        return key if key in self.members else match

    def fault(self, path: KeyPath, message: str, value: str = "", advice: bool = False) -> Fault:
        found = self.at(path)
        return found.source.fault(found.path, message, value, advice)

    def refusal(self, message: str) -> ContentError:
        return ContentError(
            [self.fault((), message, self.value if type(self.value) is str else "")]
        )

    def parts(self) -> Iterator["Written"]:
        """Itself, and each member that may have been written somewhere else."""
        yield self
        for member in (self._members or {}).values():
            yield from member.parts()

    def merge(self, patch: "Written", appending: bool) -> Iterator["Written"]:
        """Tables are merged, and anything else replaced or added to. Yields what is overwritten."""
        for key, new in patch.members.items():
            held = self.member_named(key, new) if isinstance(self.value, list) else self.key_of(key)
            old = None if held is None else self.members[held]
            if old and isinstance(new.value, dict) and isinstance(old.value, list | dict):
                yield from old.merge(new, appending)
            elif old and appending:
                old._extend(new)
            else:
                if old:
                    _refuse_to_drop_tables(old, new)
                    yield old
                self.members[key if held is None else held] = new
        # What is wrong with the table as a whole is now the patch's doing.
        self.source, self.path = patch.source, patch.path

    def _extend(self, more: "Written") -> None:
        if not (isinstance(self.value, list) and isinstance(more.value, list)):
            raise more.refusal("only a list is added to a list; to change a value, use [patch]")
        self.members.update(enumerate(more.members.values(), max(self.members, default=-1) + 1))

    def member_named(self, name: str, asker: "Written") -> str | int:
        """A table's key; or of a list, a place counted from 1, or the text that stands there."""
        named: dict[str, str | int] = {key: key for key in self.members}
        if isinstance(self.value, list):
            texts = ((key, member.value) for key, member in self.members.items())
            named = {str(place): key for place, key in enumerate(self.members, 1)}
            named |= {text.lower(): key for key, text in texts if isinstance(text, str)}
        found = named.get(name, named.get(name.lower()))
        if found is None:
            raise asker.refusal(f'"{self.path[-1]}" has no "{name}"{did_you_mean(name, named)}')
        return found


def _items(value: object) -> Any:
    return value.items() if isinstance(value, dict) else ()


def _refuse_to_drop_tables(old: Written, new: Written) -> None:
    """A [[double]] header adds to a list everywhere else, so here it could be meant either way."""
    are_lists = old.value and new.value and isinstance(new.value, list)
    if are_lists and new.fault((), "").text.lstrip().startswith("[["):
        rest = ".".join(map(str, new.path[1:]))
        raise new.refusal(
            f"this would drop the {len(old.members)} that are there; to add one, write "
            f"[[append.{rest}]], and to change the first, [patch.{rest}.1]"
        )
