"""The base game in a small and a middling window, with the longest names that can be typed."""


import pytest
from rich.cells import cell_len
from textual.geometry import Region

from benchmarks.key_scripts import keys_for_one_choice
from game.engine.beginning import Setup
from game.engine.campaign import new_play
from game.engine.game import Game
from game.engine.officers.asking import LONGEST_NAME
from game.engine.outcomes import Sequel
from game.engine.staging import Staging, stage
from game.storage.records import Journal, Label
from game.table.table import Table
from game.ui import keys
from game.ui.books.ledger import ledger_book
from game.ui.books.log import log_book
from game.ui.books.ship import journal_book, ship_book
from game.ui.desk import Desk
from game.ui.kit import Kit
from game.ui.layout import Layout
from game.ui.modes import YARD_TABS
from game.ui.screens.reader import ReaderScreen
from game.ui.settings import Settings
from game.ui.widgets.pane import Placed
from tests.support import base_content

SIZES = (80, 24), (120, 40)
NAMES = {
    "narrow": "Wolfeschlegelsteinhausenbergerdorff"[:LONGEST_NAME].ljust(LONGEST_NAME, "f"),
    "wide": ("黑海之船" * LONGEST_NAME)[:LONGEST_NAME],
}
sizes = pytest.mark.parametrize("size", SIZES, ids=str)


def cut_off(parts):
    """Each row that runs past its panel, below it, or into a mark that text is missing."""
    for (_, _, width, height), rows, _ in parts:
        for number, row in enumerate(rows):
            text = "".join(segment.text for segment in row).rstrip()
            is_shortened = any(each.text.strip()[1:].endswith("…") for each in row)
            if cell_len(text) > width or text and number >= height or is_shortened:
                yield text


class Sitting:
    def __init__(self, size, name=NAMES["wide"], at="", foe=None, seed=1, seats=1):
        play = new_play(base_content(), Setup(seed, captain=name, ship=name, seats=seats))
        stage(play, Staging(at), None)
        play.state.echoes += 9000
        if foe:
            play.push(Sequel(foe, None))
        game, label = Game(play), Label("voyage", "1", "", {}, name, name, 0, "", None)
        self.table = Table(game, label, Journal(), None)
        self.table.record(game.opening, day=0)
        self.desk = Desk(self.table, Kit.of(base_content(), Settings(animations=False)))
        self._layout, self._area = Layout(self.desk), Region(0, 0, size[0], size[1] - 1)
        self.lost = set(cut_off(self._layout.parts(self._area)))

    def press(self, *pressed):
        for key in pressed:
            keys.press(self.desk, key)
            self.lost |= set(cut_off(self._layout.parts(self._area)))

    def point_at_each(self):
        self.press(*["down"] * len(self.desk.options))

    def play(self, choices):
        for _ in range(choices):
            if self.desk.beat or self.table.suggestion:
                for key in keys_for_one_choice(self.desk):
                    self.press(key)

    def read_the_books(self):
        for book in (each(self.desk) for each in (ship_book, journal_book, ledger_book, log_book)):
            reader = ReaderScreen(self.desk.kit, book)
            for _ in book.pages:
                self.lost |= set(cut_off(reader.parts(self._area)))
                reader.obey("right")


def test_the_check_sees_each_way_of_losing_text():
    say = Kit.of(base_content()).looks.say
    rows = [[say("note", text)] for text in ("fits", "黑海之", "lo…", "low")]
    assert list(cut_off([Placed(Region(0, 0, 5, 3), rows)])) == ["黑海之", "lo…", "low"]


@sizes
def test_every_port_with_its_menu_and_its_yard(size):
    content, lost = base_content(), set()
    yards = {yard.port: name for name, yard in content.yard.items()}
    for port in new_play(content, Setup(1)).world.ports:
        sitting = Sitting(size, at=port)
        sitting.press("tab")
        sitting.point_at_each()
        if port in yards:
            assert sitting.desk.take(f"yard:{yards[port]}")
            for _ in YARD_TABS:
                sitting.point_at_each()
                sitting.press("right")
        lost |= sitting.lost
    assert lost == set()


@sizes
def test_the_first_rounds_against_every_foe(size):
    lost = set()
    for foe in base_content().foe:
        sitting = Sitting(size, foe=foe)
        sitting.play(6)
        lost |= sitting.lost
    assert lost == set()


@sizes
@pytest.mark.parametrize("name, seats", [("narrow", 1), ("wide", 3)])
def test_a_voyage_and_its_books(size, name, seats):
    sitting = Sitting(size, NAMES[name], seats=seats)
    sitting.play(150)
    sitting.read_the_books()
    assert sitting.table.view.state.leagues
    assert sitting.lost == set()
