"""Naming a captain and a ship, and choosing what they are for."""

import re
from collections.abc import Callable
from itertools import permutations

from game.content.catalogue import Content
from game.content.generation import RANDOM
from game.engine.beginning import SHIP_SKILLS, Setup, SetupError
from game.engine.checks import LIMITS_OF_THE_HULL
from game.engine.officers.asking import LONGEST_NAME
from game.engine.seats.roster import MOST_SEATS
from game.storage import shelf
from game.table.campaigns import random_seed, start_campaign
from game.table.table import Table
from game.ui.kit import Kit
from game.ui.screens.chooser import attempt
from game.ui.screens.form import Field, FormScreen
from game.ui.widgets.bars import Hints

_HOUSE_RULES = (
    ("None", "The rules as they are written.", ()),
    ("Limits of the hull", "Her size caps Iron and Veils.", (LIMITS_OF_THE_HULL,)),
)
_CHARTS = (
    ("The usual zee", "Home Waters stay put. Most other islands move with the seed.", ""),
    ("A random zee", "The same ports, among new coasts.", RANDOM),
)
_RENAME = "Type another name, or keep this one. Enter begins, with everything as it stands."
_SEED_EXPLAINED = "The same seed and choices give the same campaign."
_SKILLS_EXPLAINED = (
    "Iron fires the guns. Veils dodges, climbs and flees. Hearts is the crew, hand to hand."
)


class NewCampaignScreen(FormScreen):
    def __init__(self, kit: Kit, content: Content, play: Callable[[Table], None]) -> None:
        start = content.rules.start
        self._play, self._mods = play, list(content.mods.values())
        others = ((chart.name, "A mod's own chart.", name) for name, chart in content.chart.items())
        self._charts = [*_CHARTS, *(each for each in others if each[2] != start.chart)]
        self._orders = list(permutations(SHIP_SKILLS))
        self._ambitions = content.ambitions_among(content.chart[start.chart].ports.values())
        builds = [
            ", ".join(f"{s.capitalize()} {n:+}" for s, n in zip(order, start.skills, strict=True))
            for order in self._orders
        ]
        if not self._ambitions:
            raise SetupError(f'Every ambition needs a port that the chart "{start.chart}" lacks')
        specs = [content.ambition[name] for name in self._ambitions]
        aims = [(s.name + " (one evening)" * (s.length == "short"), s.text) for s in specs]
        tables = [("One", ""), *((f"{n}, at this keyboard", "") for n in range(2, MOST_SEATS + 1))]
        self._difficulties = list(content.difficulty)
        levels = [(each.name, each.text) for each in content.difficulty.values()]
        fields = [
            Field("Captain", content.officer[start.officers[0]].name, _RENAME, LONGEST_NAME),
            Field("Ship", start.ship, _RENAME, LONGEST_NAME),
            Field("Skills", choices=[(build, _SKILLS_EXPLAINED) for build in builds]),
            Field("Ambition", choices=aims),
            Field("Difficulty", choices=levels, chosen=self._difficulties.index(start.difficulty)),
            Field("Players", about="Several take a post or two each, and vote.", choices=tables),
            Field("Chart", choices=[(name, about) for name, about, _ in self._charts]),
            Field("House rule", choices=[(name, about) for name, about, _ in _HOUSE_RULES]),
            Field("Save as", shelf.free_name(), "Saved after every choice.", shelf.LONGEST_NAME),
            Field("Seed", str(random_seed()), _SEED_EXPLAINED, LONGEST_NAME),
        ]
        mods = f", with {', '.join(content.mods)}" * bool(content.mods)
        super().__init__(kit, f"A new campaign{mods}", fields)

    def hints(self) -> Hints:
        change = ("←→", "change", "right") if self.current.choices else ("type", "to change")
        return [("↑↓", "move"), change, ("Enter", "begin", "enter"), ("Esc", "back", "escape")]

    def enter(self) -> None:
        self.error = attempt(self._begin)

    def _begin(self) -> None:
        captain, ship, skills, ambition, level, players, chart, house_rule, name, seed = self.fields
        if not re.fullmatch("-?[0-9]+", seed.value):
            raise SetupError("The seed should be a whole number")
        is_other = chart.chosen >= len(_CHARTS)
        setup = Setup(
            int(seed.value),
            chart=self._charts[chart.chosen][2],
            # Another chart may lack the first one's ports, and then has a first of its own.
            ambition=self._ambitions[ambition.chosen] if ambition.chosen or not is_other else "",
            difficulty=self._difficulties[level.chosen],
            seats=players.chosen + 1,
            lobby=players.chosen > 0,
            captain=captain.value,
            ship=ship.value,
            skills=list(self._orders[skills.chosen]),
            house_rules=list(_HOUSE_RULES[house_rule.chosen][2]),
        )
        self._play(start_campaign(name.value, setup, self._mods))
