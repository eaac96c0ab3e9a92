"""Holds mods to their limits first of all, so that a refusal waits for nothing else."""

from collections.abc import Iterable, Iterator

from game.content.faults import ContentError, OverLimitError, Source
from game.content.grids import read_grid_of
from game.content.limits import MOST_TILES
from game.content.mods import over_the_limit
from game.content.syntax import CHANGES, parse
from game.content.written import Written


def measure_grids(sources: Iterable[Source]) -> None:
    tiles = 0
    for table in (table for source in sources for table in _with_grids(source)):
        try:
            _, rows, _ = read_grid_of(table)
        except OverLimitError:
            raise
        except ContentError:
            # Reported later, with all the rest.
            continue
        if (tiles := tiles + len(rows) * max(map(len, rows))) > MOST_TILES:
            raise over_the_limit(table.source.file, f"{MOST_TILES:,} tiles")


def _with_grids(source: Source) -> Iterator[Written]:
    for document in parse(source).documents if "grid" in source.text else ():
        for key, top in Written(document, source, ()).members.items():
            kinds = top.members.values() if key.lower() in CHANGES else [top]
            for table in (table for kind in kinds for table in kind.members.values()):
                if isinstance(table.value, dict) and isinstance(table.value.get("grid"), str):
                    yield table
