"""Whatever users and mods wrote stays text in an exported log."""

from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from game.narration.exports import as_html, as_markdown
from game.storage.records import Entry

KINDS = {"chapter": "h2", "title": "h3", "choice": "p strong", "aside": "p em", "prose": "p"}
TEXTS = [
    "<script>alert(1)</script> &amp; <!-- -->",
    "*stars* _lines_ `code` ~~out~~ a|b",
    "[link](x) ![image](x) <http://x>",
    "# Not a heading #",
    "> Not a quote",
    "- Not a list",
    "+ Not a list",
    "---",
    "1. Not a list",
    "12) Not a list",
    "{title} {} {0} ends in \\",
]


class Page(HTMLParser):
    """The text of each block, with the tags around it."""

    def __init__(self, source):
        super().__init__()
        self.open, self.blocks = [], []
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.open.append({"b": "strong", "i": "em"}.get(tag, tag))

    def handle_endtag(self, tag):
        del self.open[-1:]

    def handle_data(self, data):
        if data.strip():
            self.blocks.append((" ".join(self.open), data))


def read_markdown(title, entries):
    renderer = MarkdownIt("commonmark").enable(["strikethrough", "table"])
    return Page(renderer.render(as_markdown(title, entries))).blocks


def read_html(title, entries):
    page = as_html(title, entries)
    return Page(page[page.index("<h1>") :]).blocks


@pytest.mark.parametrize("read", [read_markdown, read_html])
@pytest.mark.parametrize("text", TEXTS)
def test_text_is_shown_as_typed(read, text):
    shown = [(tags, f"Day 4: {text}" if tags[0] == "h" else text) for tags in KINDS.values()]
    assert read(text, [Entry(4, kind, text) for kind in KINDS]) == [("h1", text), *shown]


def test_a_paragraph_that_opens_with_a_year_is_not_a_list():
    text = "1887. A bad year for eels."
    assert read_markdown("Log", [Entry(0, "prose", text)])[1:] == [("p", text)]


@pytest.mark.parametrize("read", [read_markdown, read_html])
def test_each_paragraph_is_a_block_of_its_own(read):
    blocks = read("Log", [Entry(0, "aside", "One.\n\n- Two.")])
    assert blocks[1:] == [("p em", "One."), ("p em", "- Two.")]


def test_the_title_of_the_page_is_text():
    assert "<title>&lt;/title&gt;</title>" in as_html("</title>", [])
