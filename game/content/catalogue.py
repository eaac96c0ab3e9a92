"""All the content of one game, by kind and id."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from game.content.packed import Packed
from game.content.schema.affairs import Commission, Faction, Legacy, News, Roamer
from game.content.schema.difficulties import Difficulty
from game.content.schema.fields import Table
from game.content.schema.foes import Calamity, Foe
from game.content.schema.lessons import Lesson
from game.content.schema.perks import Fitting, ShipStunt, Stunt, Upgrade
from game.content.schema.places import Chart, Good, Island, Port, Region, Terrain
from game.content.schema.presentation import Art, Help, Look, Term, Theme
from game.content.schema.rules import Rules
from game.content.schema.seats import Aim, Epilogue
from game.content.schema.ships import Deck, Hull, Officer, Station, Yard
from game.content.schema.stories import (
    ZEE,
    Ambition,
    Complication,
    Ending,
    Story,
    Vignette,
)
from game.content.wording import Wording

KINDS: dict[str, type[Table]] = {
    "aim": Aim,
    "ambition": Ambition,
    "art": Art,
    "calamity": Calamity,
    "chart": Chart,
    "commission": Commission,
    "complication": Complication,
    "deck": Deck,
    "difficulty": Difficulty,
    "ending": Ending,
    "epilogue": Epilogue,
    "faction": Faction,
    "fitting": Fitting,
    "foe": Foe,
    "good": Good,
    "help": Help,
    "hull": Hull,
    "island": Island,
    "legacy": Legacy,
    "lesson": Lesson,
    "look": Look,
    "news": News,
    "officer": Officer,
    "port": Port,
    "region": Region,
    "roamer": Roamer,
    "ship_stunt": ShipStunt,
    "station": Station,
    "story": Story,
    "stunt": Stunt,
    "term": Term,
    "terrain": Terrain,
    "theme": Theme,
    "upgrade": Upgrade,
    "vignette": Vignette,
    "yard": Yard,
}


def pile_name(side: str | None, tier: int | None) -> str:
    return f"{side}-{tier}"


@dataclass
class Content:
    """Each field is named for its kind, so `[story.x]` is `content.story["x"]`."""

    rules: Rules
    aim: dict[str, Aim]
    ambition: dict[str, Ambition]
    art: dict[str, Art]
    calamity: dict[str, Calamity]
    chart: dict[str, Chart]
    commission: dict[str, Commission]
    complication: dict[str, Complication]
    deck: dict[str, Deck]
    difficulty: dict[str, Difficulty]
    ending: dict[str, Ending]
    epilogue: dict[str, Epilogue]
    faction: dict[str, Faction]
    fitting: dict[str, Fitting]
    foe: dict[str, Foe]
    good: dict[str, Good]
    help: dict[str, Help]
    hull: dict[str, Hull]
    island: dict[str, Island]
    legacy: dict[str, Legacy]
    lesson: dict[str, Lesson]
    look: dict[str, Look]
    news: dict[str, News]
    officer: dict[str, Officer]
    port: dict[str, Port]
    region: dict[str, Region]
    roamer: dict[str, Roamer]
    ship_stunt: dict[str, ShipStunt]
    station: dict[str, Station]
    story: Mapping[str, Story]
    stunt: dict[str, Stunt]
    term: dict[str, Term]
    terrain: dict[str, Terrain]
    theme: dict[str, Theme]
    upgrade: dict[str, Upgrade]
    vignette: dict[str, Vignette]
    yard: dict[str, Yard]
    # The folder of each mod but the base game, by its id.
    mods: dict[str, Path] = field(default_factory=dict, compare=False)
    # The mod that added or last changed each entry, by kind and id.
    origins: dict[tuple[str, str], str] = field(default_factory=dict, compare=False)
    # The rows of each chart, island and deck, by kind and id.
    grids: dict[tuple[str, str], list[str]] = field(default_factory=dict)
    wording: Wording = field(default_factory=Wording)

    def packed(self) -> "Content":
        """The same, but quick to load from the cache however many stories there are."""
        packed = replace(self, story=Packed(self.story))
        packed.stories_at = self.stories_at
        return packed

    def ambitions_among(self, ports: Collection[str]) -> list[str]:
        """Those that need no other port."""
        return [
            name
            for name, ambition in self.ambition.items()
            if all(step.at is None or step.at in ports for step in ambition.step)
        ]

    @cached_property
    def stories_at(self) -> dict[str, list[str]]:
        """Story ids by port, or by pile for those at zee."""
        found: dict[str, list[str]] = {}
        for story_id, story in sorted(self.story.items()):
            place = pile_name(story.side, story.tier) if story.where == ZEE else story.where
            if place:
                found.setdefault(place, []).append(story_id)
        return found
