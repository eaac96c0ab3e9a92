"""The editor as Textual runs it."""

import signal

from benchmarks.ptybench import Session
from tests.support import COMMAND
from tests.ui.editor.support import GRID, Modder


def drag(*cells, button=0):
    """As a terminal reports it. Cells count from 0."""
    codes = [(button, *cells[0], "M"), *((32 + button, *each, "M") for each in cells[1:])]
    codes.append((button, *cells[-1], "m"))
    return "".join(f"\x1b[<{code};{x + 1};{y + 1}{end}" for code, x, y, end in codes)


def click(session, text):
    y, row = next((y, row) for y, row in enumerate(session.text().split("\n")) if text in row)
    session.send(drag((row.index(text), y)))


def test_by_mouse_alone(mod):
    with Session([*COMMAND, "mod", "edit", str(mod)]) as session:
        session.wait_for("pond")
        click(session, "pond")
        session.wait_for("No faults")
        session.send(drag((10, 2), (10, 4)))
        session.wait_for("Quay is cut off")
        session.send(drag((18, 3), (6, 2)) + drag((4, 2), button=2) + drag((10, 3)))
        session.wait_for("No faults")
        click(session, "q leave")
        session.wait_for("Save and leave")
        click(session, "Save and leave")
        assert b"--chart pond" in session.child.read()
    assert Modder(mod).rows[1:4] == ["#..Q.#....#", "#L........#", "#....#....#"]


def test_keys_typed_ahead_keep_their_order_and_a_closed_terminal_loses_nothing(mod):
    with Session([*COMMAND, "mod", "edit", str(mod), "pond"]) as session:
        session.wait_for("No faults")
        session.send(drag((200, 200), button=1))  # Off the window, which must not cost the keys.
        session.read_burst(0.3, 0.1)
        session.send("\x1b[A3f \x13\x1a\x19b2 \x03")
        session.wait_for("You have changes")
        session.child.kill(signal.SIGHUP)
        assert b"unsaved work is kept" in session.child.read()
    assert (mod / "pond.txt").read_text() == GRID.replace(".", "~")
    assert Modder(mod).choose("Go on").rows[1] == "##~~~~~~~~#"
