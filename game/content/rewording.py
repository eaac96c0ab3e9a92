"""Gives loaded content the wording that its mods ask for."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from game.content.catalogue import Content
from game.content.mods import BASE
from game.content.wording import Wording
from game.content.written import Written


def reworded(content: Content, entries: Iterable[Written]) -> Content:
    if not (say := content.rules.words.say):
        return content
    wording = Wording(say).sparing(text for entry in entries for text in _by_mods(entry))
    # These are searched as well as shown, so they must hold the words that the player sees.
    pages = {
        name: page.model_copy(update={"title": wording(page.title), "text": wording(page.text)})
        for name, page in content.help.items()
    }
    terms = {
        name: term.model_copy(
            update={
                "name": wording(term.name),
                "text": wording(term.text),
                "also": list(map(wording, term.also)),
            }
        )
        for name, term in content.term.items()
    }
    return replace(content, wording=wording, help=pages, term=terms)


def _by_mods(written: Written) -> Iterator[str]:
    if isinstance(written.value, str) and written.source.mod != BASE:
        yield written.value
    for member in written.members.values():
        yield from _by_mods(member)
