"""Prints what a simulation found."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, get_args

from rich.bar import Bar
from rich.console import Console, RenderableType
from rich.table import Table

from game.engine.fight.state import FightResult
from game.narration import words

_BAR = 30
_LEAGUES_A_ROW = 10
_SEEDS_SHOWN = 5


def plain_console(stderr: bool = False) -> Console:
    """Ids and labels come from mods, so nothing is read as markup."""
    return Console(markup=False, highlight=False, emoji=False, stderr=stderr)


def print_sparring(summary: dict[str, Any]) -> None:
    seen = {result for found in summary["foes"].values() for result in found["results"]}
    results = sorted(seen, key=lambda result: (result != "won", result))
    table = _table(f"The {summary['bot']} bot", "Foe", *map(str.capitalize, results), "Rounds")
    for foe, found in summary["foes"].items():
        shares = (words.percent(found["results"].get(r, 0) / summary["fights"]) for r in results)
        table.add_row(foe, *shares, f"{found['median_rounds']:g}")
    plain_console().print(table)


def print_simulation(summary: dict[str, Any]) -> None:
    console = plain_console()
    console.print(*_headlines(summary), sep="\n")
    for table in (*_tables(summary), *_mods(summary)):
        if table.row_count:
            console.print("", table)
    for fault in summary["faults"]:
        console.print(f"Seed {fault['seed']}: {fault['fault']}", style="red")
    console.print("\nTo read any of these campaigns, give the same options and --replay SEED.")


def _rate(found: dict[str, Any]) -> str:
    low, high = found["win_interval"]
    return f"{found['win_rate']:.0%} (95% interval {low:.0%} to {high:.0%})"


def _headlines(found: dict[str, Any]) -> Iterator[str]:
    campaigns = words.counted(found["campaigns"], "campaign")
    yield f"The {found['bot']} bot won {found['won']} of {campaigns}: {_rate(found)}."
    if found["won"]:
        yield (
            f"A win took a median of {found['median_leagues_won']:g} leagues, "
            f"{found['median_days_won']:g} days and {found['median_fights_won']:g} fights."
        )
    for what, key in (("a fitting", "first_fitting"), ("a larger hull", "larger_hull")):
        if (league := found[f"median_league_of_{key}"]) is not None:
            yield f"Half the ships had {what} by league {league:g}."
    yield (
        f"They came to {found['ports_reached']} of {found['ports']} ports and "
        f"{found['stories_reached']} of {found['stories']} stories."
    )
    yield f"{found['decisions']:,} decisions took {found['seconds']:.1f} s."


def _table(title: str, first: str, *figures: str) -> Table:
    table = Table(first, title=title, title_justify="left", title_style="bold", box=None)
    table.columns[0].overflow, table.min_width = "fold", len(title)
    for heading in figures:
        table.add_column(heading, justify="right")
    return table


def _plot(title: str, first: str, second: str, rows: dict[Any, float]) -> Table:
    table, most = _table(title, first, second, ""), max([1, *rows.values()])
    for name, figure in rows.items():
        table.add_row(str(name), f"{figure:g}", Bar(most, 0, max(figure, 0), width=_BAR))
    return table


def _tables(found: dict[str, Any]) -> Iterator[Table]:
    if len(found["ambitions"]) > 1:
        yield (table := _table("Ambitions", "Ambition", "Played", "Won", "Leagues"))
        for name, each in found["ambitions"].items():
            leagues = f"{each['median_leagues_won']:g}" if each["won"] else ""
            table.add_row(name, str(each["campaigns"]), _rate(each), leagues)
    yield (table := _table("Endings", "Ending", "Campaigns"))
    table.add_column("Seeds")
    for ending, seeds in found["seeds_by_ending"].items():
        more = ["..."] * (len(seeds) > _SEEDS_SHOWN)
        table.add_row(ending, str(len(seeds)), " ".join(map(str, seeds[:_SEEDS_SHOWN] + more)))
    yield _plot("Causes of loss", "Cause", "Campaigns", found["causes_of_loss"])
    lengths = Counter[int]()
    for length, count in found["leagues_won"].items():
        lengths[length - length % _LEAGUES_A_ROW] += count
    starts = range(min(lengths), max(lengths) + 1, _LEAGUES_A_ROW) if lengths else ()
    spans = {f"{start}-{start + _LEAGUES_A_ROW - 1}": float(lengths[start]) for start in starts}
    yield _plot("Length of a win", "Leagues", "Campaigns", spans)
    fortunes = {league: each["median"] for league, each in found["fortune_by_league"].items()}
    yield _plot("Median fortune: purse, cargo and reports, less debt", "League", "Echoes", fortunes)
    results = [r for r in get_args(FightResult) if any(r in f for f in found["fights"].values())]
    yield (table := _table("Fights", "Foe", *map(str.capitalize, results)))
    for foe, tally in found["fights"].items():
        table.add_row(foe, *(str(tally.get(result, "")) for result in results))
    if len(seats := found["decisions_by_seat"]) > 1:
        yield _plot("Decisions with more than one answer", "Seat", "Decisions", seats)


def _mods(found: dict[str, Any]) -> Iterator[Table]:
    for mod, stories in found["mods"].items():
        reached = sum(bool(story["told"]) for story in stories.values())
        title = f'The mod "{mod}": {reached} of {len(stories)} stories reached'
        table = _table(title, "Story and choices", "Open", "Times")
        table.add_column("Why never")
        for name, story in stories.items():
            table.add_row(name, "", str(story["told"]), story["blocked"], style="bold")
            for each in story["choices"] if story["told"] else ():
                row: list[RenderableType] = [str(each["open"]), str(each["taken"])]
                table.add_row(f"  {each['label']}", *row, each["blocked"])
        yield table
