"""The key bar."""

from collections.abc import Sequence

from game.ui.looks import Looks
from game.ui.rows import Row, clickable, fit, width_of

# A key, what it does, and perhaps the command that a click on it gives.
Hints = Sequence[tuple[str, ...]]


def hint_row(looks: Looks, hint: tuple[str, ...], on: str = "screen") -> Row:
    key, does, *command = hint
    row = [looks.say("key", key, on), looks.say(on, f" {looks.worded(does)}")]
    return clickable(row, *command) if any(command) else row


def key_bar(looks: Looks, hints: Hints, notice: str, width: int) -> Row:
    """As many as fit, and always the last."""
    if notice:
        return [looks.say("warning", fit(f" {looks.worded(notice)} ", width).rstrip() + " ")]
    if not hints:
        return []
    *parts, last = (hint_row(looks, hint, "bar") for hint in hints)
    row = spread(looks, parts, width - width_of(last) - 2)
    return [*row, looks.say("bar", " " * (width - width_of(row) - width_of(last))), *last]


def spread(looks: Looks, parts: list[Row], width: int, keep: int = 0) -> Row:
    """Parts beyond the first `keep` are dropped sooner than close up the gaps."""
    widths = list(map(width_of, parts))

    def needed(gap: int) -> int:
        return sum(widths) + gap * (len(widths) - 1)

    while needed(2) > width and len(widths) > keep or needed(1) > width and len(widths) > 1:
        widths.pop()
    gap = looks.say("bar", " " * next((gap for gap in (3, 2) if needed(gap) <= width), 1))
    return [segment for part in parts[: len(widths)] for segment in (gap, *part)][1:]
