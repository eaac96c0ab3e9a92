"""Finding the game's words in a text, and searching the rules."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from game.content.catalogue import Content
from game.content.schema.presentation import Term

_LONGEST_HEADWORD = 24


@dataclass(frozen=True)
class Finding:
    title: str
    text: str


@dataclass(frozen=True)
class Mention:
    term: Term
    start: int
    end: int


def mentions(content: Content, text: str) -> list[Mention]:
    """In order. Where two overlap, as "free invoke" and "invoke" do, the longer is taken."""
    terms = [term for term in content.term.values() if term.screen is None]
    by_spelling = {each.lower(): term for term in terms for each in (term.name, *term.also)}
    found = []
    for match in _pattern(tuple(by_spelling)).finditer(text):
        term = by_spelling.get(match[1].lower())
        if term and (not term.proper or match[1] in (term.name, *term.also)):
            found.append(Mention(term, *match.span()))
    return found


def terms_in(content: Content, text: str) -> list[Term]:
    return list({each.term.name: each.term for each in mentions(content, text)}.values())


def entry_of(paragraph: str) -> tuple[str, str]:
    """A paragraph of the help as its headword, if it has one, and the rest."""
    head, colon, rest = paragraph.partition(": ")
    return (head, rest) if colon and len(head) <= _LONGEST_HEADWORD else ("", paragraph)


def search(content: Content, query: str, plain: bool = False) -> list[Finding]:
    """Whatever has a word beginning with each of the query's. Titles that match come first."""
    wanted = [re.compile(rf"(?<!\w){re.escape(word)}", re.I) for word in query.split()]
    named = terms_in(content, query.title())
    exact = [Finding(term.name, term.text) for term in named] if len(named) == 1 else []
    found = [
        each
        for each in _everything(content, plain)
        if wanted and all(word.search(f"{each.title} {each.text}") for word in wanted)
    ]
    found.sort(key=lambda each: -sum(bool(word.search(each.title)) for word in wanted))
    return list(dict.fromkeys([*exact, *found]))


def _everything(content: Content, plain: bool) -> Iterator[Finding]:
    for term in content.term.values():
        if not (plain and term.screen):
            yield Finding(term.name, term.text)
    for page in content.help.values():
        for head, text in map(entry_of, page.text.split("\n\n") if page.plain or not plain else []):
            yield Finding(f"{head} ({page.title})" if head else page.title, text)


@lru_cache(maxsize=1)
def _pattern(spellings: tuple[str, ...]) -> re.Pattern[str]:
    choices = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
    return re.compile(rf"(?<!\w)({choices})s?(?!\w)", re.I)
