"""Prints a campaign's log."""


from game.content.text import did_you_mean, one_line
from game.narration.exports import as_html, as_markdown
from game.storage import shelf
from game.storage.campaign_files import read_log
from game.storage.records import readable


def print_log(name: str, form: str) -> None:
    if not shelf.exists(name):
        mend = did_you_mean(name, [each.name for each in shelf.listings()])
        raise shelf.BadNameError(f'There is no campaign "{one_line(name)}"{mend}')
    folder = shelf.folder_of(name)
    title = f"The Log of the {shelf.read_label(folder).ship}"
    entries = readable(read_log(folder), shelf.read_label(folder))
    print((as_html if form == "html" else as_markdown)(title, entries), end="")
