"""A mod's own words for the game's, as in `[patch.rules.words.say]`.

Text is reworded once it is whole, just before it is laid out or logged, so that no sentence in the
code need know of this. By then it holds what mods and players wrote, which must be told apart.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from game.content.text import PLACEHOLDER, paragraphs

# A key in backticks; and in a fault's message, an id in quotes, a file's name or its line.
_AS_TYPED = r'`[^`]*`|(?<!\S)"[a-z][^"]*"|(?<!\S)\S+\.(?:toml|txt)\b|(?<!\S)\| .*'


@dataclass(frozen=True)
class Wording:
    # By the game's word or phrase, in lower case.
    say: Mapping[str, str] = field(default_factory=dict)
    # What mods wrote that has one of those words in it, in lower case.
    passages: tuple[str, ...] = ()

    def sparing(self, texts: Iterable[str]) -> Self:
        # The new words are spared too, so that rewording twice is the same as once.
        pieces = (
            piece.strip().lower()
            for text in (*texts, *self.say.values())
            if self._words.search(text)
            for paragraph in paragraphs(text).split("\n\n")
            for piece in PLACEHOLDER.split(paragraph)[::2]
        )
        # A word alone is an id or the like, and sparing it would spare every use.
        found = {p for p in pieces if self._words.search(p) and p.strip(".,!?") not in self.say}
        return replace(self, passages=tuple(sorted(found)))

    def __call__(self, text: str, names: Iterable[str] = ()) -> str:
        """`names` are the players' own. They are read only if there is something to reword."""
        if not (self.say and self._words.search(text)):
            return text
        spared = list(self._spans_to_spare(text, names))

        def reworded(found: re.Match[str]) -> str:
            if any(start <= found.start() and found.end() <= end for start, end in spared):
                return found[0]
            new = self.say.get(found[0].lower(), found[0])
            return new[:1].upper() + new[1:] if found[0][0].isupper() else new

        return self._words.sub(reworded, text)

    def _spans_to_spare(self, text: str, names: Iterable[str]) -> Iterator[tuple[int, int]]:
        lower = text.lower()
        patterns = [_AS_TYPED, *(re.escape(name) for name in names if name in text)]
        patterns += [f"(?i){re.escape(each)}" for each in self.passages if each in lower]
        return (found.span() for each in patterns for found in re.finditer(each, text))

    @cached_property
    def _words(self) -> re.Pattern[str]:
        longest_first = sorted(self.say, key=len, reverse=True)
        return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)", re.I)
