"""How hard a campaign is."""

from game.content.schema.fields import Line, Prose, Table


class Difficulty(Table):
    name: Line
    text: Prose
