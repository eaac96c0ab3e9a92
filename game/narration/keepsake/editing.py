"""One passage or stay of the log, edited: what is told, what is joined, and what is left out."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal

from game.narration import words
from game.narration.keepsake.sources import Logged

Form = Literal["passage", "title", "prose", "aside", "setting", "note", "voice", "private"]

# Book-keeping, which a reader does not miss.
_UNTOLD = {"advanced", "milestone", "seat"}
# These break off a story. Anything else that follows one is part of it.
_OPENERS = {"story", "fight", "docked", "vignette", "region", "sighted", "news", "words", "aim"}
_OPENERS |= {"taken", "delivered", "trade", "service", "refit", "customs", "plotted", "epilogue"}
_BUSINESS = {"taken", "trade", "service", "refit", "found"}


@dataclass
class Block:
    form: Form
    text: str
    # Set before the text: the choice that it came of, or the player who wrote it.
    lead: str = ""
    # The days of a heading.
    when: str = ""


@dataclass
class Editor:
    """Remembers what has been told, so that nothing is told twice at length."""

    players: list[str]
    _told: set[str] = field(default_factory=set)

    def edit(self, entries: list[Logged], left_on: int) -> list[Block]:
        blocks: list[Block] = []
        business: list[Logged] = []
        again: Counter[str] = Counter()
        for scene in _scenes(entries):
            first = scene[0]
            business += [each for each in scene if each.event in _BUSINESS]
            scene = [each for each in scene if each.event not in _BUSINESS]
            if first.event == "docked":
                blocks += _repeats(again)
            if first.kind == "title":
                told = self._story(scene)
                again.update([first.text] * (not told))
            else:
                told = self._join(scene, left_on)
            if told and first.audience:
                told.insert(first.kind == "title", Block("private", self._only_to(first.audience)))
            blocks += told
        return _run_together([*blocks, *_repeats(again), *_business(business)])

    def _only_to(self, seat: int) -> str:
        player = self.players[seat - 1] if 0 < seat <= len(self.players) else "one player"
        return f"Known at the time only to {player}."

    def _story(self, scene: list[Logged]) -> list[Block]:
        """Nothing, if it has all happened before."""
        title, *rest = scene
        is_new = self._is_new(f"title {title.text}")
        blocks = self._join(rest, title.day)
        if is_new:
            return [Block("title", title.text, when=f"Day {title.day}"), *blocks]
        if not any(block.text for block in blocks):
            return []
        return [
            Block("title", f"{title.text.rstrip('.')}, again", when=f"Day {title.day}"),
            *blocks,
        ]

    def _join(self, entries: list[Logged], left_on: int) -> list[Block]:
        blocks, choice = [], ""
        for entry in entries:
            if entry.kind == "choice":
                blocks += [Block("prose", "", choice)] * bool(choice)
                choice = words.stopped(entry.about or entry.text)
            elif block := self._retold(entry, left_on):
                if block.form == "prose":
                    block.lead, choice = choice, ""
                elif choice:
                    blocks.append(Block("prose", "", choice))
                    choice = ""
                blocks.append(block)
        return blocks + [Block("prose", "", choice)] * bool(choice)

    def _retold(self, entry: Logged, left_on: int) -> Block | None:
        match entry.event, entry.kind:
            case "words", _:
                verb, _, text = entry.text.removeprefix(entry.about).partition(": ")
                return Block("voice", text, f"{entry.about}{verb}")
            case "docked", "note":
                days = words.counted(entry.day - left_on, "day")
                after = f", {days} out" * (entry.day > left_on)
                return Block("note", f"You make fast at {words.in_a_sentence(entry.about)}{after}.")
            case "delivered", _ if entry.about:
                return Block("note", f"You deliver {_quoted(entry.about)}.")
            case "news", _ if entry.about:
                is_new = self._is_new(entry.about)
                return Block("aside", f"The talk on the quay: {entry.about}") if is_new else None
            case event, _ if event in _UNTOLD:
                return None
            case "plotted", _:
                return Block("note", entry.text) if self._is_new(entry.text) else None
            case "aim", "prose":
                return Block("prose", entry.text)
            case _, "prose" | "aside" | "setting" as form:
                fresh = [each for each in entry.text.split("\n\n") if self._is_new(each)]
                return Block(form, "\n\n".join(fresh)) if fresh else None
        return Block("aside" if entry.event == "sighted" else "note", entry.text)

    def _is_new(self, text: str) -> bool:
        is_new = text not in self._told
        self._told.add(text)
        return is_new


def _scenes(entries: list[Logged]) -> Iterator[list[Logged]]:
    scene: list[Logged] = []
    for entry in entries:
        last = scene[-1] if scene else entry
        goes_on = last.event == entry.event and (last.kind == "title" or entry.kind != last.kind)
        opens = entry.kind == "title" or (entry.event in _OPENERS and not goes_on)
        if scene and (opens or (entry.day, entry.audience) != (last.day, last.audience)):
            yield scene
            scene = []
        scene.append(entry)
    if scene:
        yield scene


def _quoted(title: str) -> str:
    return f"“{title}”"


def _repeats(again: Counter[str]) -> list[Block]:
    """Empties the count."""
    times = {1: "once", 2: "twice"}
    each = [f"{_quoted(title)} {times.get(n, f'{n} times')}" for title, n in again.items()]
    again.clear()
    return [Block("note", f"The log repeats itself: {words.listed(each)} more.")] if each else []


def _business(entries: list[Logged]) -> list[Block]:
    """All the small change of a call, as one paragraph."""
    taken = [_quoted(each.about) for each in entries if each.event == "taken"]
    ports = [words.in_a_sentence(each.about) for each in entries if each.event == "found"]
    fitted = [each.about for each in entries if each.event == "refit" and each.about]
    texts = [each.text for each in entries if not each.about]
    texts += [f"The yard fits {words.listed(map(_quoted, fitted))}."] * bool(fitted)
    texts += [f"You take on {words.listed(taken)}."] * bool(taken)
    texts += [f"The chart gains {words.listed(ports)}."] * bool(ports)
    return [Block("note", text) for text in dict.fromkeys(texts)]


def _run_together(blocks: list[Block]) -> list[Block]:
    joined = []
    for are_notes, run in groupby(blocks, lambda block: block.form == "note"):
        if are_notes:
            joined.append(Block("note", " ".join(dict.fromkeys(block.text for block in run))))
        else:
            joined += run
    return joined
