"""What a mod says of itself."""

from game.content.schema.fields import Line, Table, Word


class Manifest(Table):
    id: Word
    name: Line
    requires: list[Word] = []
