"""The log as a tale, in which whatever users and mods wrote stays text."""

from dataclasses import replace
from html.parser import HTMLParser
from pathlib import Path

import numpy as np
import pytest
from markdown_it import MarkdownIt

from game.content.text import one_line
from game.engine.beginning import Setup
from game.engine.state import Seat
from game.narration.keepsake.markdown import as_markdown
from game.narration.keepsake.outlines import outline
from game.narration.keepsake.page import as_html
from game.narration.keepsake.sources import Sources
from game.narration.keepsake.tale import tell
from game.storage import shelf
from game.storage.records import Entry
from game.storage.whole import read_whole
from game.table.campaigns import start_campaign

RELEASED = sorted((Path(__file__).parents[1] / "storage" / "released").glob("format-*"))
TEXTS = [
    "<script>alert(1)</script> &amp; <!-- --> </title></text>",
    '" onload="x',
    "*stars* _lines_ `code` ~~out~~ a|b",
    "[link](x) ![image](x) <http://x> [/]",
    "# Not a heading #",
    "> Not a quote",
    "- Not a list",
    "---",
    "1887. Not a list",
    "{ship} {title} {} {0} Bob\\",
    "\x1b[31mRed\x1b[0m\x07",
    "海龙王",
    "W" * 300,
]


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, data):
        self.text += data


def from_markdown(sources):
    renderer = MarkdownIt("commonmark").enable(["strikethrough", "table"])
    return Page(renderer.render(as_markdown(tell(sources))))


def from_html(sources):
    return Page(as_html(tell(sources), sources))


def read(folder):
    return Sources(**vars(read_whole(folder)))


@pytest.fixture
def new():
    start_campaign("voyage", Setup(1)).close()
    return read(shelf.folder_of("voyage"))


def passage(day, origin, port, *between):
    return [
        Entry(day, "chapter", "From here", event="departed", about=origin),
        *between,
        Entry(day + 4, "note", "Made fast.", event="docked", about=port),
    ]


def story(day, title, text, choice, outcome):
    return [
        Entry(day, "title", title, event="story"),
        Entry(day, "prose", text, event="story"),
        Entry(day, "choice", choice, event="chose"),
        Entry(day, "prose", outcome, event="outcome"),
    ]


def everywhere(sources, text):
    sources.state.ship.name = sources.state.captain.name = text
    sources.state.seats = [Seat(text)]
    entries = passage(
        0,
        text,
        f"x{text}",
        *story(1, text, text, text, f"x{text}"),
        Entry(2, "aside", f"y{text}", event="vignette"),
        Entry(2, "aside", f"{text} writes: {text}", event="words", about=text),
    )
    return replace(sources, entries=entries, port_names=dict.fromkeys(sources.port_names, text))


@pytest.mark.parametrize("export", [from_markdown, from_html])
def test_text_is_shown_as_typed_wherever_it_stands(new, export):
    harmless = export(everywhere(new, "HARMLESS"))
    for text in TEXTS:
        page = export(everywhere(new, text))
        assert (page.tags, page.attributes) == (harmless.tags, harmless.attributes)
        assert "\x1b" not in page.text
        if export is from_markdown:
            assert page.text == harmless.text.replace("HARMLESS", one_line(text))
        else:
            assert f"{one_line(text)} writes{one_line(text)}" in page.text


def test_the_page_runs_nothing_and_fetches_nothing(new):
    page = as_html(tell(new), new)
    assert not Page(page).tags & {"script", "link", "img", "iframe"}
    assert "url(" not in page and "://" not in page


def test_a_voyage_lasts_until_she_leaves_home_again(new):
    home = new.port_name(new.world.home)
    calls = [(home, "Far"), ("Far", "The End"), ("The End", home), (home, "Far")]
    entries = [each for n, call in enumerate(calls) for each in passage(4 * n, *call)]
    [part] = tell(replace(new, entries=entries)).parts
    assert [(chapter.title, chapter.summary) for chapter in part.chapters] == [
        ("The First Voyage", "Days 0 to 12, by way of Far and the End."),
        ("The Second Voyage", "Days 12 to 16, by way of Far."),
    ]


def test_nothing_is_told_twice_but_what_is_new_in_it_is_kept(new):
    wound = Entry(4, "bad", "Ann is struck down.", event="wound")
    entries = passage(
        0,
        "Here",
        "There",
        *story(1, "Eels", "They come.", "Run", "You run."),
        *story(2, "Eels", "They come.", "Run", "You run."),
        *story(3, "Eels", "They come.", "Stay", "You stay."),
        *story(4, "Eels", "They come.", "Run", "You run."),
        wound,
    )
    text = as_markdown(tell(replace(new, entries=entries)))
    told = ("They come.", "You run.", "**Stay.** You stay.", wound.text, "“Eels” once more")
    assert [text.count(each) for each in told] == [1] * len(told)


def test_a_campaign_has_its_track_its_ending_and_its_heir(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda descriptor: None)
    with start_campaign("voyage", Setup(3, length="short")) as table:
        while table.view.state.leagues < 6:
            table.answer(table.suggestion.option)
        table.view.state.day = 9999
        while table.suggestion:
            table.answer(table.suggestion.option)
        ending = table.situation.prompt.question.title
        table.pass_on()
        while table.situation.prompt.phase != "port":
            table.answer(table.suggestion.option)
    sources = read(shelf.folder_of("voyage"))
    first, heir = tell(sources).parts
    assert (first.chapters[-1].title, heir.captain) == (ending, sources.state.captain.name)
    drawn = [leg for chapter in first.chapters for leg in chapter.track]
    assert drawn == [leg.points for leg in sources.track]
    home = sources.world.ports[sources.world.home]
    assert all(each.track[0][0] == home for each in first.chapters if each.is_voyage)


@pytest.mark.parametrize("folder", RELEASED, ids=lambda folder: folder.name)
def test_a_released_save_is_told_in_voyages(folder):
    sources = read(folder)
    titles = {each.text for each in sources.entries if each.kind == "title"}
    for page in (from_markdown(sources), from_html(sources)):
        assert "The First Voyage" in page.text and all(title in page.text for title in titles)


def test_an_island_with_a_lake_has_two_shores():
    tiles = np.ones((3, 3), bool)
    tiles[1, 1] = False
    assert outline(tiles).count("Z") == 2 and not outline(np.zeros((3, 3), bool))
