"""What the plain and JSON front ends share."""

import select
import sys
from collections.abc import Iterator

from game.content.stamps import Watch
from game.content.text import one_line
from game.narration.foes import fight_sheet
from game.narration.questions import question_lines
from game.narration.seats import owner_line
from game.table.table import Table

LONGEST_ANSWER = 1000


def answers() -> Iterator[str]:
    for line in sys.stdin.buffer:
        yield one_line(line[:LONGEST_ANSWER].decode("utf-8-sig", errors="replace"))


def answers_or_reloads(watch: Watch) -> Iterator[str]:
    """For a terminal, which gives a line at a time. Saving a file is as good as typing `reload`."""
    typed = answers()
    while True:
        if select.select([sys.stdin], [], [], Watch.SECONDS_APART)[0]:
            yield next(typed, "quit")
        elif watch.has_news():
            print("reload")
            yield "reload"


def prompt_text(table: Table) -> list[str]:
    """What has just happened, and then the question, with nothing said twice."""
    told = [entry.text for entry in table.fresh_lines]
    if table.trial_is_over:
        return told
    asked = [table.view.worded(line.text) for line in question_lines(table.situation)]
    paragraphs = [paragraph for text in told for paragraph in text.split("\n\n")]
    asked = [each for text in asked for each in text.split("\n\n") if each not in paragraphs]
    just_met = any(event["type"] == "fight" for event in table.journal.happened)
    is_owned = table.view.state.seats and table.situation.prompt.options
    asked[:0] = [owner_line(table.view, table.situation.prompt)] if is_owned else []
    return [*paragraphs, *fight_sheet(table.view, just_met), *asked]


def warn_if_unsaved(table: Table) -> None:
    if table.unsaved:
        print(f"Not saved: {table.unsaved}", file=sys.stderr)
