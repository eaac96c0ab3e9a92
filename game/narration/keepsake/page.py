"""The tale as one page, which runs nothing and fetches nothing."""

from collections.abc import Iterator
from importlib.resources import files

from game.narration.keepsake.chart import Chart
from game.narration.keepsake.editing import Block
from game.narration.keepsake.graphs import graphs
from game.narration.keepsake.markup import escaped
from game.narration.keepsake.sources import Sources
from game.narration.keepsake.tale import Chapter, Tale

_PAGE = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
<header><h1>{title}</h1><p>{byline}</p></header>
{figures}
<nav aria-label="Contents">
{contents}
</nav>
<main>
{body}
</main>
<footer>Zeefarer is an unofficial, non-commercial fan work.
Fallen London and Sunless Sea belong to Failbetter Games.</footer>
</body>
</html>
"""


def as_html(tale: Tale, sources: Sources) -> str:
    chart, has_heirs = Chart(sources), len(tale.parts) > 1
    contents, body = [], []
    for captain, part in enumerate(tale.parts):
        if has_heirs:
            contents.append(f"<p>{escaped(part.title)}</p>")
            body.append(f'<h2 class="part">{escaped(part.title)}</h2>')
        contents.append("<ol>")
        for number, chapter in enumerate(part.chapters):
            anchor = f"chapter-{captain + 1}-{number + 1}"
            link = f'<a href="#{anchor}">{escaped(chapter.title)}</a>'
            contents.append(f"<li>{link} <small>{chapter.days}</small></li>")
            body += _chapter(chapter, anchor, 2 + has_heirs, chart.of_voyage(chapter, captain))
        contents.append("</ol>")
    return _PAGE.format(
        title=escaped(tale.title),
        byline=escaped(tale.byline),
        style=files(__package__).joinpath("page.css").read_text(encoding="utf-8"),
        figures=chart.whole([part.captain for part in tale.parts])
        + graphs(sources.fortunes, tale.worded),
        contents="\n".join(contents),
        body="\n".join(body),
    )


def _chapter(chapter: Chapter, anchor: str, depth: int, chart: str) -> Iterator[str]:
    yield f'<section id="{anchor}">'
    yield f'<h{depth} class="chapter">{escaped(chapter.title)}</h{depth}>'
    yield f'<p class="summary">{escaped(chapter.summary)}</p>{chart}'
    for block in chapter.blocks:
        yield from _set(block, depth + 1 + (block.form == "title" and chapter.is_voyage))
    yield "</section>"


def _set(block: Block, depth: int) -> Iterator[str]:
    lead = escaped(block.lead)
    if block.form in ("passage", "title"):
        heading = f"<span>{escaped(block.text)}</span> <small>{block.when}</small>"
        yield f'<h{depth} class="{block.form}">{heading}</h{depth}>'
    elif block.form == "voice":
        yield f"<blockquote><cite>{lead}</cite><p>{escaped(block.text)}</p></blockquote>"
    else:
        for number, text in enumerate(block.text.split("\n\n")):
            opening = f"<b>{lead}</b> " if lead and not number else ""
            yield f'<p class="{block.form}">{opening}{escaped(text)}</p>'
