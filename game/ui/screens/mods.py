"""Switching mods on and off for the campaigns that are begun from the title."""

from functools import partial

from game.content.faults import ContentError
from game.content.text import one_line
from game.storage.mod_choices import mod_places, switch_on_only, switched_on
from game.table.mod_shelf import Installed, installed_mods, with_required
from game.ui.kit import Kit
from game.ui.rows import Row, blank, heading, paragraph
from game.ui.screens.chooser import Choice, ChooserScreen
from game.ui.widgets.bars import Hints

_WIDTH = 74


class ModsScreen(ChooserScreen):
    def __init__(self, kit: Kit) -> None:
        super().__init__(kit, self._head, self._choices, _WIDTH)
        self._mods = installed_mods()

    def hints(self) -> Hints:
        return [("1-9 Enter", "switch", "enter"), ("↑↓", "point"), ("Esc", "back", "escape")]

    def obey(self, command: str) -> None:
        super().obey("enter" if command == "space" else command)

    def _head(self) -> list[list[Row]]:
        looks, width = self.kit.looks, min(_WIDTH, self.app.size.width)
        about = (
            "These are for your next new campaign. One under way keeps those that it began with."
        )
        where = one_line(f"To add one, put its folder in {mod_places()[0]}")
        notes = [row for text in (about, where) for row in paragraph(looks, "note", text, width)]
        return [[heading(looks, "Mods", width, look="chapter"), *blank(), *notes]]

    def _choices(self) -> list[Choice]:
        on = with_required(switched_on(), self._mods)
        return [self._choice(mod, mod.id in on) for mod in self._mods.values()]

    def _choice(self, mod: Installed, is_on: bool) -> Choice:
        box, manifest = "[x]" if is_on else "[ ]", mod.manifest
        switch = partial(self._switch, mod.id, is_on)
        if isinstance(manifest, ContentError):
            fault = manifest.faults[0]
            why = one_line(f"{fault.file.name}, line {fault.line}: {fault.message}")
            return Choice(f"{box} {one_line(mod.id)}", switch, "broken", why, "" if is_on else why)
        needs = [
            f"Needs {name}{', which is not here' * (name not in self._mods)}."
            for name in manifest.requires
            if name != "base"
        ]
        alone = ["It takes the place of the base game."] * manifest.standalone
        note = one_line(" ".join([manifest.text[:400], *alone, *needs]))
        margin = f"version {one_line(manifest.version)[:12]}" * bool(manifest.version)
        return Choice(f"{box} {manifest.name}", switch, margin, note)

    def _switch(self, name: str, was_on: bool) -> None:
        """What it requires goes on with it, and what requires it goes off with it."""
        on = with_required([*switched_on(), name], self._mods)
        if was_on:
            on = {each for each in on if name not in with_required([each], self._mods)}
        switch_on_only(on)
        self.choices = self._choices()
        self.cursor.point_at(list(self._mods).index(name))
