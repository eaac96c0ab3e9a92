"""The tale as Markdown. Whatever users and mods wrote stays text."""

import re
from collections.abc import Iterator

from game.content.text import one_line
from game.narration.keepsake.editing import Block
from game.narration.keepsake.tale import Part, Tale

_FORMS = {"aside": "*{}*", "setting": "*{}*", "private": "*({})*"}
_COLUMNS = ("day", "echoes", "food", "fuel", "hull", "crew", "terror")


def as_markdown(tale: Tale) -> str:
    blocks = [f"# {_escaped(tale.title)}", f"*{_escaped(tale.byline)}*"]
    depth = 2 + (len(tale.parts) > 1)
    for part in tale.parts:
        blocks += [f"## {_escaped(part.title)}"] * (len(tale.parts) > 1)
        for chapter in part.chapters:
            blocks.append(f"{'#' * depth} {_escaped(chapter.title)}")
            blocks += [f"*{_escaped(chapter.summary)}*"] * chapter.is_voyage
            for block in chapter.blocks:
                blocks += _set(block, depth + 1 + (block.form == "title" and chapter.is_voyage))
        blocks += _fortunes(tale, part, depth)
    return "\n\n".join(blocks) + "\n"


def _set(block: Block, depth: int) -> Iterator[str]:
    lead = _escaped(block.lead)
    if block.form in ("passage", "title"):
        when = f" ({block.when.lower()})" * (block.form == "passage")
        yield f"{'#' * depth} {_escaped(block.text)}{when}"
    elif block.form == "voice":
        yield f"> **{lead}:** {_escaped(block.text)}"
    else:
        for number, text in enumerate(map(_escaped, block.text.split("\n\n"))):
            opening = f"**{lead}** " if lead and not number else ""
            if paragraph := opening + (_FORMS.get(block.form, "{}").format(text) if text else ""):
                yield paragraph.rstrip()


def _fortunes(tale: Tale, part: Part, depth: int) -> list[str]:
    rows = [
        [chapter.title, *(str(getattr(chapter.standing, column)) for column in _COLUMNS)]
        for chapter in part.chapters
        if chapter.standing
    ]
    names = (_escaped(tale.worded(column.capitalize())) for column in _COLUMNS)
    head = [["After", *names], ["---", *["---:"] * len(_COLUMNS)]]
    table = "\n".join(f"| {' | '.join(row)} |" for row in (*head, *rows))
    return [f"{'#' * depth} Fortunes", table] if rows else []


def _escaped(text: str) -> str:
    text = re.sub(r"[\\`*_\[\]#|~]|^[-+=]", r"\\\g<0>", one_line(text))
    text = re.sub(r"^(\d+)([.)])", r"\1\\\2", text)
    return re.sub(r"&(?! )", "&amp;", text).replace("<", "&lt;").replace(">", "&gt;")
