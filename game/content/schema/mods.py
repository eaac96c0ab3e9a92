"""What a mod says of itself."""

from game.content.schema.fields import Line, Prose, Table, Word


class Manifest(Table):
    """The `[mod]` table of `mod.toml`."""

    id: Word
    """What saves and other mods know it by."""
    name: Line
    """Shown on the Mods screen."""
    text: Prose = ""
    """What it is, for the Mods screen."""
    version: str = ""
    """Shown beside its name."""
    requires: list[Word] = []
    """The mods that must be loaded with it. They are read first, so it can change them."""
    standalone: bool = False
    """Leaves out the base game, but for its rules, difficulties, looks, themes, help and terms."""
    borrows: list[Word] = []
    """What a standalone mod keeps of the base game: `KIND` or `KIND.ID`, with all that it names."""
