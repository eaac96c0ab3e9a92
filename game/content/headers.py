"""What to say of a [header] that does not name an entry."""

from collections.abc import Iterable, Mapping

from game.content.catalogue import KINDS
from game.content.entries import Entries, Entry
from game.content.faults import ContentError
from game.content.text import did_you_mean
from game.content.written import Written

# What other games call them.
_USUAL_WORDS = {
    "enemy": "foe",
    "monster": "foe",
    "event": "story",
    "quest": "story",
    "item": "good",
}
_USUAL_WORDS |= {"ship": "hull", "map": "chart", "town": "port", "delete": "remove"}


def is_list_of_tables(value: object) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict)


def unknown_kind(table: Written, entries: Entries, verbs: Iterable[str]) -> ContentError:
    word, above = str(table.path[-1]), table.path[:-1]
    owner = next((kind for kind, model in KINDS.items() if word in model.model_fields), None)
    holder = next((kind for kind, named in entries.items() if word.lower() in named), None)
    guess = did_you_mean(_USUAL_WORDS.get(word.lower(), word), [*entries, *verbs])
    if owner and is_list_of_tables(table.value):
        mend = _whose(owner, word)
    elif above and holder and isinstance(table.value, dict):
        mend = f"; put its kind first, like [{_dotted(*above, holder, word)}]"
    elif above or isinstance(table.value, dict):
        mend = guess or f"; a header has a kind and an id, like [{_dotted(*above, 'story', word)}]"
    else:
        mend = "; is a [header] missing above it?"
    return table.refusal(f'"{word}" is not a kind of entry{mend}')


def without_an_id(kind: str, tables: Written, strays: list[Written]) -> ContentError:
    """`strays` are those under the kind that are not single tables."""
    stray = strays[0] if strays else tables
    word, like = str(stray.path[-1]), _dotted(*tables.path[:-1], kind)
    if not (strays and isinstance(tables.value, dict) and is_list_of_tables(stray.value)):
        return tables.refusal(
            f"each {kind} is a table with an id of its own, like [{like}.my-{kind}]"
        )
    if kind in KINDS and word in KINDS[kind].model_fields:
        return stray.refusal(f"this {word} has no {kind}{_whose(kind, word)}")
    return stray.refusal(f"a {kind} begins with single brackets, like [{like}.{word}]")


def stray_parts(table: Written, known: Mapping[str, Entry]) -> ContentError:
    """For a [[story.x.choice]], say, in a file with no [story.x]."""
    header, key = _dotted(*table.path), next(iter(table.value))
    same, above = known.get(str(table.path[-1]).lower()), next(reversed(known.values()), None)
    mend = "write that above it"
    if same and same.source is not table.source:
        mend = f"to add to the one in {same.source.file}, write [[append.{header}.{key}]]"
    elif above and above.written and above.source is table.source:
        mend = f"if it belongs to the one above, write [[{_dotted(*above.written.path, key)}]]"
    return table.members[key].refusal(f"this file has no [{header}] for this {key}; {mend}")


def _whose(kind: str, key: str) -> str:
    return f"; say whose it is, like [[{kind}.my-{kind}.{key}]]"


def _dotted(*keys: object) -> str:
    return ".".join(map(str, keys))
