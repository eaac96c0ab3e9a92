"""Naming a captain and a ship, and choosing what they are for."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import permutations

from rich.segment import Segment
from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from game.content.catalogue import Content
from game.content.generation import RANDOM
from game.content.text import one_line, printable
from game.engine.beginning import SHIP_SKILLS, Setup, SetupError, open_ambitions
from game.engine.checks import LIMITS_OF_THE_HULL
from game.engine.officers.asking import LONGEST_NAME
from game.engine.seats.roster import MOST_SEATS
from game.storage import shelf
from game.table.campaigns import random_seed, start_campaign
from game.table.errors import EXPECTED
from game.table.table import Table
from game.ui.looks import Looks
from game.ui.rows import Row, blank, fit, paragraph
from game.ui.widgets.bars import KeyBar
from game.ui.widgets.pane import Pane

_HOUSE_RULES = (
    ("None", "", ()),
    ("Limits of the hull", "Her size caps Iron and Veils.", (LIMITS_OF_THE_HULL,)),
)
_CHARTS = (
    ("The usual zee", "Home Waters stay put. Most other islands move with the seed.", ""),
    ("A random zee", "The same ports, among new coasts.", RANDOM),
)
_WIDTH, _LABEL = 76, 13
_MOVES = {"up": -1, "shift+tab": -1, "down": 1, "tab": 1}
_TURNS = {"left": -1, "right": 1, "space": 1}
_HINTS = [("↑↓", "move"), ("type or ←→", "change"), ("Enter", "begin"), ("Esc", "back")]
_SKILLS_EXPLAINED = (
    "Iron fires the guns. Veils dodges, climbs and flees. Hearts is the crew, hand to hand."
)


@dataclass
class Field:
    """Either typed into, with `default` standing until it is, or turned through `choices`."""

    label: str
    default: str = ""
    about: str = ""
    longest: int = LONGEST_NAME
    choices: list[tuple[str, str]] = field(default_factory=list)
    typed: str = ""
    chosen: int = 0

    @property
    def value(self) -> str:
        return self.typed.strip() or self.default


class FormPane(Pane):
    DEFAULT_CSS = "FormPane { height: 1fr; }"

    def __init__(self, looks: Looks, fields: list[Field]) -> None:
        super().__init__(looks)
        self.fields = fields
        self.at = 0
        self.error = ""

    def draw(self, width: int, height: int) -> list[Row]:
        looks, room = self.looks, min(width, _WIDTH)
        rows: list[Row] = [[looks.say("chapter", "A new campaign")], *blank()]
        for number, each in enumerate(self.fields):
            rows.append(self._field_row(each, number == self.at, room))
            about = each.choices[each.chosen][1] if each.choices else each.about
            rows += [*(paragraph(looks, "faint", about, room, _LABEL) if about else []), *blank()]
        rows[-1:] = paragraph(looks, "bad", self.error, room)
        # In a small window the blank rows go, from the bottom up.
        for gap in reversed([n for n, row in enumerate(rows) if not row]):
            if len(rows) > height:
                del rows[gap]
        indent = Segment(" " * ((width - room) // 2), looks.style("screen"))
        return blank((height - 26) // 3) + [[indent, *row] for row in rows]

    def _field_row(self, each: Field, current: bool, width: int) -> Row:
        on, say = "cursor" if current else "screen", self.looks.say
        label = fit(f"{self.looks.glyph('cursor') if current else ' '} {each.label}", _LABEL)
        value = (
            f"< {each.choices[each.chosen][0]} >" if each.choices else each.typed or each.default
        )
        value += "_" if current and each.typed else ""
        look = "title" if each.typed or each.choices else "note"
        return [say(on, label), say(look, fit(value, width - _LABEL), on)]


class NewCampaignScreen(Screen[None]):
    def __init__(self, content: Content, looks: Looks, play: Callable[[Table], None]) -> None:
        super().__init__()
        start = content.rules.start
        self._play = play
        self._orders = list(permutations(SHIP_SKILLS))
        self._ambitions = open_ambitions(content, content.chart[start.chart].ports.values())
        builds = [
            ", ".join(f"{s.capitalize()} {n:+}" for s, n in zip(order, start.skills, strict=True))
            for order in self._orders
        ]
        specs = [content.ambition[name] for name in self._ambitions]
        aims = [(s.name + " (one evening)" * (s.length == "short"), s.text) for s in specs]
        tables = [("One", ""), *((f"{n}, at this keyboard", "") for n in range(2, MOST_SEATS + 1))]
        fields = [
            Field("Captain", content.officer[start.officers[0]].name),
            Field("Ship", start.ship),
            Field("Skills", choices=[(build, _SKILLS_EXPLAINED) for build in builds]),
            Field("Ambition", choices=aims),
            Field("Players", choices=tables),
            Field("Chart", choices=[(name, about) for name, about, _ in _CHARTS]),
            Field("House rule", choices=[(name, about) for name, about, _ in _HOUSE_RULES]),
            Field("Save as", shelf.free_name(), longest=shelf.LONGEST_NAME),
            Field("Seed", str(random_seed()), "The same seed and choices give the same campaign."),
        ]
        self._form = FormPane(looks, fields)

    def compose(self) -> ComposeResult:
        yield self._form
        yield KeyBar(self._form.looks, lambda: _HINTS)

    def on_key(self, event: events.Key) -> None:
        event.stop()
        form, key = self._form, event.key
        current, form.error = form.fields[form.at], ""
        if not self.is_current:
            return
        if key == "escape":
            self.app.pop_screen()
        elif key == "enter":
            self._begin()
        elif key in _MOVES:
            form.at = (form.at + _MOVES[key]) % len(form.fields)
        elif current.choices:
            current.chosen = (current.chosen + _TURNS.get(key, 0)) % len(current.choices)
        elif key == "backspace":
            current.typed = current.typed[:-1]
        elif event.is_printable:
            self._type(event.character or "")
        form.redraw()

    def on_paste(self, event: events.Paste) -> None:
        self._type(one_line(event.text))
        self._form.redraw()

    def _type(self, text: str) -> None:
        current = self._form.fields[self._form.at]
        typed = current.typed + printable(text)
        if len(typed) > current.longest:
            self._form.error = f"There is room for only {current.longest} characters."
        current.typed = typed[: current.longest]

    def _begin(self) -> None:
        captain, ship, skills, ambition, players, chart, house_rule, name, seed = self._form.fields
        try:
            if not re.fullmatch("-?[0-9]+", seed.value):
                raise SetupError("The seed should be a whole number")
            setup = Setup(
                int(seed.value),
                chart=_CHARTS[chart.chosen][2],
                ambition=self._ambitions[ambition.chosen],
                seats=players.chosen + 1,
                lobby=players.chosen > 0,
                captain=captain.value,
                ship=ship.value,
                skills=list(self._orders[skills.chosen]),
                house_rules=list(_HOUSE_RULES[house_rule.chosen][2]),
            )
            self._play(start_campaign(name.value, setup))
        except EXPECTED as error:
            self._form.error = printable(str(error))
