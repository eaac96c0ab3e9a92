"""What can be played, but is probably not what was meant."""

from collections.abc import Iterator, Sequence
from itertools import islice, product

from game.content.entries import Entry
from game.content.expressions import Comparison, Need
from game.content.faults import Fault, KeyPath
from game.content.loading import Reading
from game.content.schema.affairs import News
from game.content.schema.fields import Table
from game.content.schema.places import Port
from game.content.schema.stories import Choice, Outcome, Story
from game.content.text import did_you_mean

_MOST_CASES = 512
_MOST_GUESSES = 50
_SIGNED = ("flag.", "favour.", "competence", "ship.", "fight.")


def loose_ends(reading: Reading) -> Iterator[Fault]:
    for entry, table in reading.tables():
        if isinstance(table, Story):
            yield from _locks(entry, table)
        if isinstance(table, News):
            yield from _idle_news(reading, entry, table)
    # What cannot be read may be just what would tie these up.
    if reading.is_whole and all(entry.written for entry in reading.each()):
        if not any(entry.remains for entry in reading.each()):
            yield from _unsettled_notes(reading)
        yield from _idle_flags(reading)
        yield from _unreached(reading)


def _advice(entry: Entry, path: KeyPath, message: str, value: str = "") -> Fault:
    return entry.fault(path, message, value, advice=True)


def _locks(entry: Entry, story: Story) -> Iterator[Fault]:
    locks = [_conditions(choice) for choice in story.choice]
    if len(story.needs) > 1 and not _can_happen(story.needs):
        yield _advice(entry, ("needs",), 'these can never all hold; join alternatives with "or"')
    elif all(locks) and _can_happen(story.needs, shut=locks):
        message = "every choice here can be locked; add one with no needs and no cost"
        yield _advice(entry, (), message)
    for number, choice in enumerate(story.choice):
        if len(choice.needs) > 1 and not _can_happen(choice.needs):
            message = 'these can never all hold; join alternatives with "or"'
            yield _advice(entry, ("choice", number, "needs"), message)


def _conditions(choice: Choice) -> list[Need]:
    costs = (Need((Comparison(name, ">=", amount),)) for name, amount in choice.costs.items())
    return [*choice.needs, *costs]


def _can_happen(needs: Sequence[Need], shut: Sequence[list[Need]] = ()) -> bool:
    """Whether `needs` can hold while no list of `shut` does. True if there is too much to try."""
    values: dict[str, set[int]] = {}
    for each in (c for run in (needs, *shut) for need in run for c in need.any_of):
        near = (each.value - 1, each.value, each.value + 1, 0)
        values.setdefault(each.name, set()).update(
            value for value in near if value >= 0 or each.name.startswith(_SIGNED)
        )
    cases = product(*values.values())
    for case in islice(cases, _MOST_CASES):
        read = dict(zip(values, case, strict=True)).__getitem__
        holding = [all(need.holds(read) for need in run) for run in (needs, *shut)]
        if holding[0] and not any(holding[1:]):
            return True
    return next(cases, None) is not None


def _idle_news(reading: Reading, entry: Entry, news: News) -> Iterator[Fault]:
    port = reading.entries["port"].get(news.port, entry).table
    is_good = news.good in reading.entries["good"]
    if isinstance(port, Port) and is_good and news.good not in port.market:
        message = f'this is never heard: "{news.port}" has no "{news.good}" in its market'
        yield _advice(entry, ("good",), message)


def _unsettled_notes(reading: Reading) -> Iterator[Fault]:
    outcomes = [(entry, each) for entry, table in reading.tables() for each in outcomes_in(table)]
    opened = {each.note.id for _, each in outcomes if each.note}
    settled = {each.settles for _, each in outcomes}
    for entry, each in outcomes:
        if each.note and not each.note.days and each.note.id not in settled:
            mend = f'give an outcome settles = "{each.note.id}"'
            yield _advice(entry, (), f'nothing settles the note "{each.note.id}"; {mend}')
        if each.note and each.note.late and not each.note.days:
            yield _advice(entry, (), f'the note "{each.note.id}" can never be late; give it "days"')
        if each.settles and each.settles not in opened:
            mend = did_you_mean(each.settles, opened)
            yield _advice(entry, (), f'no note has the id "{each.settles}"{mend}')


def outcomes_in(value: object) -> Iterator[Outcome]:
    if isinstance(value, Outcome):
        yield value
    elif isinstance(value, Story):
        yield from value.outcomes
    elif isinstance(value, Table | list):
        for member in value if isinstance(value, list) else vars(value).values():
            yield from outcomes_in(member)


def _idle_flags(reading: Reading) -> Iterator[Fault]:
    flags = [(e, each) for e in reading.each() for each in e.references if each.kind == "flag"]
    used = {how: {each.target for _, each in flags if each.changes == how} for how in (True, False)}
    idle = [(entry, each) for entry, each in flags if each.target not in used[not each.changes]]
    for number, (entry, each) in enumerate(idle):
        if each.changes:
            wrong, mend = "set but never tested", f'; test it, like "flag.{each.target} >= 1"'
        else:
            wrong, mend = "tested but never set", f'; set it, like "flag.{each.target} = 1"'
        if number < _MOST_GUESSES:
            mend = did_you_mean(each.target, used[not each.changes], False, 0.85) or mend
        yield _advice(entry, each.path, f"flag.{each.target} is {wrong}{mend}", each.target)


def _unreached(reading: Reading) -> Iterator[Fault]:
    entries, stories = reading.entries, reading.entries["story"]
    waters = (*entries["chart"].values(), *entries["island"].values())
    placed = {each.target for entry in waters for each in entry.references if each.kind == "port"}
    for name, entry in entries["port"].items():
        is_spared = entry in reading.layers.borrowed or ("port", name) in reading.layers.removed
        if name not in placed and entry.table and not is_spared:
            yield _advice(entry, (), "no chart or island has this port; add it to one")
    scenes = {n for n, e in stories.items() if isinstance(e.table, Story) and not e.table.where}
    reached = [entry for entry in reading.each() if entry.kind != "story"]
    reached += [entry for name, entry in stories.items() if name not in scenes]
    for entry in reached:
        for each in entry.references:
            if each.kind == "story" and each.target in scenes and not each.is_memory:
                scenes.remove(each.target)
                reached.append(stories[each.target])
    for name in scenes:
        mend = f'give it a "where", or give an outcome goto = "{name}"'
        yield _advice(stories[name], (), f"nothing leads to this story; {mend}")
