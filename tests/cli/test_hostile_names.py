"""Whatever things are called, every way of printing them gives text."""

import json
import random
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from benchmarks.hostile import BRACED, TAGGED, hostile_campaign, play_wildly, write_hostile_mod
from game.cli.json_play import describe
from game.content.text import printable
from tests.cli.pipes import zeefarer

NAME = "../<script>[/]\\"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("seats", [1, 3])
def test_names_stay_text_in_both_exports_and_both_streams(tmp_path, home, seats):
    with hostile_campaign(NAME, 1, seats, [write_hostile_mod(tmp_path / "mod")]) as table:
        said = [
            json.dumps(describe(table), ensure_ascii=False)
            for number, _ in enumerate(play_wildly(table, random.Random(1), 250))
            if number % 5 == 0
        ]
    assert not any("\\u001b" in line for line in said)
    html, markdown = (zeefarer("log", NAME, "--format", form).stdout for form in ("html", "md"))
    for page in (Page(html), Page(MarkdownIt().enable("table").render(markdown))):
        assert TAGGED in page.text and BRACED in page.text and "<script>" in page.text
        assert "script" not in page.tags
        assert "Щ[b]" not in page.text
    assert "*a* [b](c)" in markdown.replace("\\", "") and 'href="c"' not in MarkdownIt().render(
        markdown
    )
    plain = zeefarer("play", NAME, "--plain", typed="ship\nledger\njournal\nlog\nbestiary\n")
    for printed in (html, markdown, plain.stdout):
        assert TAGGED in printed.replace("\\", "") and printed == printable(printed)
    assert zeefarer("saves").stdout.startswith(f"{NAME}: ")
    assert [each.parent for each in home.glob("*/*")] == [home / "saves"]
