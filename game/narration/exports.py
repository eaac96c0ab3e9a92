"""The ship's log as a document. Whatever users and mods wrote stays text."""

import html
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Protocol


class Logged(Protocol):
    day: int
    kind: str
    text: str


_MARKDOWN = {
    "chapter": "## {}",
    "title": "### {}",
    "choice": "**{}**",
    "aside": "*{}*",
    "setting": "*{}*",
}
_HTML = {
    "chapter": "<h2>{}</h2>",
    "title": "<h3>{}</h3>",
    "choice": "<p><b>{}</b></p>",
    "aside": "<p><i>{}</i></p>",
    "setting": "<p><i>{}</i></p>",
}
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
body {{ max-width: 38em; margin: 2em auto; padding: 0 1em; font: 1.1em/1.5 Georgia, serif; }}
h2 {{ margin-top: 2em; border-bottom: 1px solid; }}
</style>
<h1>{title}</h1>
{body}
</html>
"""


def as_markdown(title: str, entries: Iterable[Logged]) -> str:
    blocks = _blocks(entries, _MARKDOWN, "{}", _escape_markdown)
    return "\n\n".join([f"# {_escape_markdown(title)}", *blocks]) + "\n"


def as_html(title: str, entries: Iterable[Logged]) -> str:
    body = "\n".join(_blocks(entries, _HTML, "<p>{}</p>", html.escape))
    return _PAGE.format(title=html.escape(title), body=body)


def dated(entry: Logged) -> str:
    return f"Day {entry.day}: {entry.text}" if entry.kind in ("chapter", "title") else entry.text


def _blocks(
    entries: Iterable[Logged], forms: dict[str, str], usual: str, escape: Callable[[str], str]
) -> Iterator[str]:
    for entry in entries:
        for paragraph in dated(entry).split("\n\n"):
            yield forms.get(entry.kind, usual).format(escape(paragraph))


def _escape_markdown(text: str) -> str:
    text = re.sub(r"[\\`*_\[\]#|~]|^[-+=]", r"\\\g<0>", text)
    text = re.sub(r"^(\d+)([.)])", r"\1\\\2", text)
    return html.escape(text, quote=False)
