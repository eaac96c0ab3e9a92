"""What a new player is told, and when."""

from game.content.schema.fields import Prose, Table


class Lesson(Table):
    text: Prose
