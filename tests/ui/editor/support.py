"""A modder at the editor, without a terminal."""


from game.content.checking import check_content
from game.ui.editor import keys
from game.ui.editor.layout import Layout
from game.ui.editor.starting import start
from game.ui.editor.workshop import Workshop
from game.ui.looks import Looks

TOML = """\
# My pond.
[chart.pond]  # the first I drew
name = 'The Pond'
grid = "pond.txt"
league = 4   # small
home = "london"
terrain = { "." = "zee", "#" = "land" }  # no shoals yet
ports = { L = "london", Q = "quay" }

# Where it is quiet.
[port.quay]
name = "Quay"
text = "Quiet."
"""
GRID = """\
###########
#.........#
#L.......Q#
#.........#
###########
"""


def make_mod(folder, toml=TOML, grid=GRID):
    folder.mkdir(exist_ok=True)
    files = {"mod.toml": '[mod]\nid = "mine"\nname = "Mine"\n', "pond.toml": toml, "pond.txt": grid}
    for name, text in files.items():
        if text is not None:
            (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def files_of(folder):
    return {each.name: each.read_bytes() for each in folder.iterdir() if each.is_file()}


def faults_in(folder):
    return [fault.message for fault in check_content([folder]).faults if not fault.advice]


class Modder:
    def __init__(self, folder, wanted="pond"):
        self.folder, self.session = folder, start(Workshop(folder), wanted)
        self.layout = Layout(Looks(self.session.workshop.content.look), self.session)

    @property
    def bench(self):
        return self.session.bench

    @property
    def rows(self):
        return list(self.bench.sketch.drawn.rows)

    @property
    def faults(self):
        return [flaw.text for flaw in self.bench.surveyed().faults]

    def press(self, pressed):
        """Keys with spaces between them."""
        for key in pressed.split():
            if self.session.opened:
                self.bench.surveyed()
            keys.press(self.session, key)
            self.session.work()
        return self

    def answer(self, text):
        self.session.question.type(text)
        return self.press("enter")

    def choose(self, label):
        [choice] = [each for each in self.session.question.shown if label in each.label]
        self.session.settle(choice.act)
        self.session.work()
        return self

    def at(self, x, y, paint=None):
        self.bench.move_to((x, y))
        self.bench.choose(paint or self.bench.paint)
        return self

    def screen(self, width=80, height=24):
        if self.session.opened:
            self.bench.surveyed()
        return "\n".join("".join(s.text for s in row) for row in self.layout.draw(width, height))

    def read(self, name):
        return (self.folder / name).read_text()
