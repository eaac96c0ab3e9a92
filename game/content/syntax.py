"""Parsing TOML, and going on past a slip to find the others."""

import re
import tomllib
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from game.content.faults import HEADER, LONG_QUOTES, Fault, Source, keys_in
from game.content.limits import MOST_KEY_PARTS, line_too_deep

CHANGES = ("replace", "patch", "append")
# What tomllib says, what the line looks like, and the mend.
_SLIPS = (
    ("", r"=[\s\[]*[“”‘’]", 'use straight quotes (") around text, not curly ones'),
    ("", r'^[^"]*"[^"]*”\s*$', 'end the text with a straight quote ("), not a curly one'),
    ("", r"^\{\\rtf", "this file is rich text; save it as plain text"),
    ("", r"^\s*```", "delete this line, which only marks where an example begins or ends"),
    ("", r"^[^\"']*\u00a0", "this line has a no-break space; type an ordinary one"),
    ("", r"^\s*(//|;|--)", "a comment begins with #"),
    ("", r"^\s*\[[^\"']*[^\x00-\x7f]", 'put an id with accents in quotes, like [story."café"]'),
    ("", r"^\s*\[[^\]\"']*\w \w", "an id has no spaces; join its words with hyphens"),
    ("", r"^\s*\[+[\w.-]+[^\w\s.\]\"-]", "a header is like [story.my-id], with no other signs"),
    ("Expected '\\]", r"^\s*\[", "close the header with as many ] as it has ["),
    ("Expected '='", r"^\s*[\w.-]+\s*:", 'write "=" after a key, not ":"'),
    ("Expected '='", r"^\s*\w+ \w+\s*=", "a key has no spaces; its parts are joined by a dot"),
    ("Expected '='", r"^\s*\w+(\.[\w-]+)+\s*$", "a header goes in [square brackets]"),
    ("Expected '='", r"^[^=]*$", 'text on several lines goes between """ and """, a note after #'),
    ("Invalid value", r"(?i)=\s*(yes|no)\s*$", "write true or false"),
    ("Invalid value", r"^[^\"']*=\s*\(", "a table goes in { }, and a list in [ ]"),
    ("Invalid value", r"^[^\"']*=[\s\[]*(True|False)\b", "write true and false in lower case"),
    ("Invalid value", r"^[^\"']*=[\s\[]*[^\W\d]", 'put text in "quotes"'),
    ("Invalid value", r"=\s*$", "the value goes on the same line as its key"),
    ("Unescaped|hex value", r"\\", "write / in a path, and \\\\ for a backslash in text"),
    ("Cannot overwrite", r"^\s*\[\[", "every header of this list needs [[double]] brackets"),
    ("Cannot overwrite", "", "this key is set twice; is a [header] missing above it?"),
    ("Cannot declare", "", "use another id; or, for one of a list, a [[double]] header"),
    ("Illegal character|Unterminated", '"', 'end the text with ", or put """ around several lines'),
    ("Unclosed array", r"^\s*(\[|[\w.-]+\s*=[^\[]*$)", "close the list above this line with ]"),
    ("Unclosed array", "", "put a comma between the items of a list, and ] after the last"),
    ("Unclosed inline|initial character", "{", "keep { } on one line, with commas between keys"),
    ("Expected newline", r'".*".*"', 'a quote ends the text early; put """ around the whole'),
    ("Expected newline", r"=\s*'.*'.*'", 'an apostrophe ends the text early; use "double" quotes'),
    ("Expected newline", r",\s*$", "there is no comma at the end of a line"),
)


@dataclass
class Parsed:
    documents: list[dict[str, Any]] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    # The entries that do not parse, by kind and id.
    broken: list[tuple[str, ...]] = field(default_factory=list)


def parse(source: Source) -> Parsed:
    if line := line_too_deep(source.text):
        message = f"this key is over the limit of {MOST_KEY_PARTS} parts"
        return Parsed(faults=[source.fault_at(line, message)])
    try:
        return Parsed([_document(source.text)])
    except (ValueError, RecursionError) as error:
        parsed = _parse_apart(source)
        every_line = list(range(1, len(source.lines) + 1))
        parsed.faults = parsed.faults or [_fault(source, every_line, str(error))]
        return parsed


@lru_cache(maxsize=256)
def _document(text: str) -> dict[str, Any]:
    """Kept, so that a reload parses only the file that was saved. Nothing may change it."""
    return tomllib.loads(text)


def forget_documents() -> None:
    _document.cache_clear()


def _parse_apart(source: Source) -> Parsed:
    """tomllib stops at the first slip, so each entry is given to it alone."""
    entries: dict[tuple[str, ...], list[int]] = {}
    entry: tuple[str, ...] = ()
    for number, line in enumerate(source.lines, 1):
        if header := HEADER.match(line) or re.match(r"(\[\[?)([\w.-]+\.[\w-]+)", line):
            keys = keys_in(header[2])
            entry = keys[:1] if keys[0] in ("mod", "remove") else keys[: 2 + (keys[0] in CHANGES)]
        entries.setdefault(entry, []).append(number)
    parsed = Parsed()
    for entry, numbers in entries.items():
        try:
            parsed.documents.append(tomllib.loads(_text_of(source, numbers)))
        except (ValueError, RecursionError) as error:
            parsed.faults.append(_fault(source, numbers, str(error)))
            parsed.broken.append(entry)
    return parsed


def _text_of(source: Source, numbers: list[int]) -> str:
    return "".join(source.lines[number - 1] + "\n" for number in numbers)


def _fault(source: Source, numbers: list[int], complaint: str) -> Fault:
    at = re.search(r"at line (\d+), column (\d+)", complaint)
    text, said = _text_of(source, numbers).rstrip(), complaint.partition(" (at ")[0]
    message, last = f"this is not valid TOML: {said}", text.count("\n")
    quotes = list(LONG_QUOTES.finditer(text))
    if len(quotes) % 2 and (not at or text.count("\n", 0, quotes[0].start()) < int(at[1])):
        unclosed = numbers[text.count("\n", 0, quotes[-1 if not at else 0].start())]
        return source.fault_at(unclosed, f"{message}; close this text with {quotes[-1][0]}")
    number = numbers[min(int(at[1]) - 1, last) if at else last]
    for heard, written, mend in _SLIPS:
        if re.search(heard, said) and re.search(written, source.lines[number - 1][:500]):
            message += f"; {mend}"
            break
    return source.fault_at(number, message, column=int(at[2]) if at else None)
