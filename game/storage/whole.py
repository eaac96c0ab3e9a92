"""All that a campaign has to tell. It needs no lock and no content, so it can be read in play."""

from dataclasses import dataclass
from pathlib import Path

from game.chart.fog import Fog
from game.chart.geometry import Mask
from game.content.world import World
from game.engine.state import State
from game.storage.formats import fitting_together, load_part, read_record
from game.storage.layout import HEAD
from game.storage.reading import journal_in, read_chapter, read_world
from game.storage.records import Entry, Fortune, Label, Leg, readable


@dataclass
class Whole:
    state: State
    outcome: str | None
    world: World
    known: Mask
    port_names: dict[str, str]
    entries: list[Entry]
    track: list[Leg]
    fortunes: list[Fortune]
    words: dict[str, str]


def read_whole(folder: Path) -> Whole:
    file = folder / HEAD
    head = read_record(file)
    label = load_part(Label, head, file, "label")
    journal = journal_in(head, file)
    state = load_part(State, head, file, "state")
    world, port_names = read_world(folder)
    with fitting_together(file):
        known = Fog.unpack(head["fog"], world.tiles.shape).known
        if not (known.any() and state.officers):
            raise ValueError("there is no ship on the chart")
    chapters = [read_chapter(folder, number + 1) for number in range(journal.chapters)]
    chapters.append(journal.open_chapter)
    return Whole(
        state,
        label.outcome,
        world,
        known,
        port_names,
        readable([entry for chapter in chapters for entry in chapter.entries], label),
        [leg for chapter in chapters for leg in chapter.track],
        [each for chapter in chapters for each in chapter.fortunes],
        label.words,
    )
