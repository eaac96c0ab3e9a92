"""Changes one table of a TOML file through tomlkit, and leaves every other byte alone."""

import tomllib
from collections.abc import Iterator
from typing import Any

import tomlkit
from tomlkit.container import Container
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AbstractTable, Array, InlineTable, Item, Table

from game.ui.editor.errors import RefusalError

Keys = tuple[str, ...]
_LONGEST_INLINE = 80


def table_at(document: dict[str, Any], path: Keys) -> dict[str, Any] | None:
    """Kinds and ids may be written in any case."""
    for step in path:
        tables = [each for key, each in document.items() if key.lower() == step]
        if not (tables := [each for each in tables if isinstance(each, dict)]):
            return None
        document = {key: value for each in tables for key, value in each.items()}
    return document


def amended(text: str, path: Keys, old: dict[str, Any], new: dict[str, Any]) -> str:
    """`old` is the table as the game reads it. What is the same in `new` stays as it is spelt."""
    for key, value in new.items():
        if isinstance(value, dict) and key in (table_at(tomllib.loads(text), path) or {}):
            for symbol in {**old[key], **value}:
                if old[key].get(symbol) != value.get(symbol):
                    text = _with(text, (*path, key), symbol, value.get(symbol))
        elif isinstance(value, dict) and value != old[key]:
            news = {symbol: name for symbol, name in value.items() if old[key].get(symbol) != name}
            text = _with(text, path, key, news)
        elif value != old[key]:
            text = _with(text, path, key, value)
    return text


def written(value: Any, tall: bool = False) -> str:
    if isinstance(value, dict):
        return _braced([_pair(key, each) for key, each in value.items()], " ")
    if isinstance(value, list):
        members = [written(each) for each in value]
        if tall or len(", ".join(members)) > _LONGEST_INLINE:
            return "[\n" + "".join(f"    {each},\n" for each in members) + "]"
        return f"[{', '.join(members)}]"
    return str(tomlkit.item(value).as_string())


def block(path: Keys, table: dict[str, Any]) -> str:
    """A new table, without the keys that say nothing. A long legend has a line for each symbol."""
    given = {
        key: value for key, value in table.items() if value or value == [] and key == "charted"
    }
    long = [k for k, v in given.items() if type(v) is dict and len(written(v)) > _LONGEST_INLINE]
    lines = [header(*path), *(_pair(key, value) for key, value in given.items() if key not in long)]
    return "\n".join([*lines, *("\n" + block((*path, key), given[key])[:-1] for key in long), ""])


def header(*path: str) -> str:
    return f"[{'.'.join(tomlkit.key(step).as_string() for step in path)}]"


def _with(text: str, path: Keys, key: str, value: object) -> str:
    """Sets one key, or with None removes it. The result is read back before it is trusted."""
    try:
        document = tomlkit.parse(text)
        _change(document, path, key, value)
        result = tomlkit.dumps(document)
        expected = tomllib.loads(text)
        table = next(each for each in _plain_tables(expected, path))
        table.pop(key) if value is None else table.update({key: value})
        if tomllib.loads(result) == expected:
            return result
    except (TOMLKitError, tomllib.TOMLDecodeError):
        pass
    raise RefusalError(
        f'"{key}" cannot be changed as it is written; put it under a {header(*path)} line.'
    )


def _plain_tables(table: dict[str, Any], path: Keys) -> Iterator[dict[str, Any]]:
    if not path:
        yield table
    for key, each in table.items() if path else ():
        if key.lower() == path[0] and isinstance(each, dict):
            yield from _plain_tables(each, path[1:])


def _pieces(container: Container, path: Keys) -> Iterator[tuple[Container, str, AbstractTable]]:
    """Dotted keys and scattered headers split a table into pieces. Each comes with its parent."""
    for key, item in container.body:
        if key is not None and key.key.lower() == path[0] and isinstance(item, AbstractTable):
            yield from _pieces(item.value, path[1:]) if path[1:] else [(container, key.key, item)]


def _change(document: Container, path: Keys, key: str, value: object) -> None:
    pieces = list(_pieces(document, path))
    holders = [piece for piece in pieces if key in piece[2]]
    with_keys = [
        piece
        for piece in pieces
        if any(name and not isinstance(item, Table) for name, item in piece[2].value.body)
    ]
    parent, name, table = (holders or with_keys or pieces)[-1]
    old = table.value.item(key) if holders else None
    if isinstance(old, Array) and isinstance(value, list):
        _change_array(old, value)
    elif holders and value is not None:
        table[key] = _item(value)
    elif isinstance(table, InlineTable):
        parent[name] = _changed_inline(table, key, value)
    elif value is None:
        del table[key]
    else:
        _append(table, key, _item(value, tall=key == "region_rows"))


def _item(value: object, tall: bool = False) -> Item:
    return tomlkit.value(written(value, tall))


def _append(table: AbstractTable, key: str, item: Item) -> None:
    """Straight after the last key: the comments below that are about the next table."""
    body, tail = table.value.body, []
    while body and body[-1][0] is None and body[-1][1].as_string():
        tail.append(body.pop())
    table[key] = item
    body.extend(reversed(tail))


def _changed_inline(table: InlineTable, key: str, value: object) -> Item:
    """tomlkit would leave the spaces and commas astray."""
    pairs = [
        f"{name.as_string()}{'.' * name.is_dotted()}{name.sep}{item.as_string()}"
        for name, item in table.value.body
        if name is not None and name.key != key
    ]
    pad = " " if table.as_string().startswith(("{ ", "{}")) else ""
    return tomlkit.value(_braced(pairs + ([] if value is None else [_pair(key, value)]), pad))


def _change_array(array: Array, values: list[Any]) -> None:
    """In place, so that the comments among its members stay."""

    def plain(member: Any) -> Any:
        return list(map(plain, member)) if isinstance(member, list) else member.strip().lower()

    if len(values) < len(array):
        kept = plain(values)
        gone = [n for n, member in enumerate(array.unwrap()) if plain(member) not in kept]
        for place in reversed(gone if len(array) - len(gone) == len(values) else []):
            del array[place]
    while len(array) > len(values):
        del array[len(array) - 1]
    for place, value in enumerate(values):
        if place == len(array):
            array.append(_item(value))
        elif isinstance(value, list):
            _change_array(array[place], value)
        elif array[place] != value:
            array[place] = _item(value)


def _pair(key: str, value: object) -> str:
    return f"{tomlkit.key(key).as_string()} = {written(value, tall=key == 'region_rows')}"


def _braced(pairs: list[str], pad: str) -> str:
    return f"{{{pad}{', '.join(pairs)}{pad}}}" if pairs else "{}"
