"""The real program in a pseudo-terminal."""

import time

from benchmarks.ptybench import Session
from game.storage import shelf
from tests.support import COMMAND

LEAVES_THE_ALTERNATE_SCREEN = b"\x1b[?1049l"


def wait_for(session, *texts):
    deadline = time.monotonic() + 30
    while time.monotonic() < deadline:
        session.read_burst(0.2, 0.2)
        screen = session.text()
        if any(text in screen for text in texts):
            return screen
    raise AssertionError(f"never saw {texts}:\n{screen}")


def press(session, keys, *then):
    session.send(keys)
    session.read_burst(2, 0.2)
    return wait_for(session, *then)


def exits(session):
    last_words = session.child.read()
    session.child.wait()
    assert LEAVES_THE_ALTERNATE_SCREEN in last_words
    return session.child.exitstatus


def test_from_the_title_to_zee_to_port_then_quit_and_resume():
    with Session(COMMAND) as session:
        wait_for(session, "New campaign")
        press(session, "2", "Save as")
        press(session, "\x1b[A", "▸ Seed")
        press(session, "5\r", "Ashore")
        press(session, "c", "Courses")
        press(session, "1", "Navigation")
        screen = press(session, "\r", "? help")
        for _ in range(100):
            if "Ashore" in screen:
                break
            screen = press(session, "\r", "? help", "yours to choose")
            if "yours to choose" in screen:
                screen = press(session, "1", "? help")
        [saved] = shelf.listings()
        port = saved.label.place
        assert "Ashore" in screen and saved.label.day and port in screen.split("\n")[1]
        press(session, "q", "Continue")
        session.send("q")
        assert exits(session) == 0
    with Session(COMMAND) as session:
        wait_for(session, port)
        assert press(session, "\r", "Ashore") == screen
