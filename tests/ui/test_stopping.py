"""However the real program is stopped, the terminal is restored and the last choice is kept."""

import os
import signal
import sys
import termios

import pytest

from benchmarks.ptybench import Session
from game.engine.game import Game
from game.table.campaigns import open_campaign
from tests.cli.pipes import running, zeefarer
from tests.storage.disks import eventually
from tests.storage.playing import saved_campaign
from tests.support import COMMAND
from tests.ui.test_terminal import wait_for

# The alternate screen, the cursor, the mouse and bracketed paste.
RESTORING = (b"\x1b[?1049l", b"\x1b[?25h", b"\x1b[?1003l", b"\x1b[?2004l")
SECOND_CHOICE_CRASHES = """
from game.cli.main import main
from game.engine.game import Game
real = Game.apply
def once(game, option_id):
    Game.apply = lambda *_: 1 / 0
    return real(game, option_id)
Game.apply = once
main()
"""


def food():
    with open_campaign("voyage") as table:
        return table.view.status.cargo["food"]


@pytest.fixture
def bought():
    """How much food there will be once one has been bought."""
    saved_campaign()
    return food() + 1


def buy_food(session, bought):
    wait_for(session, "Fuel")
    session.send("+")
    wait_for(session, f"Food {bought}")


def last_words(session):
    said = session.child.read()
    assert all(sequence in said for sequence in RESTORING)
    assert termios.tcgetattr(session.child.child_fd)[3] & termios.ECHO
    session.child.wait()
    return said.rpartition(RESTORING[0])[2].decode()


@pytest.mark.parametrize("ending", [None, signal.SIGTERM], ids=["Ctrl+C", "SIGTERM"])
def test_after_odd_input_keys_still_work_and_it_stops_when_told(bought, ending):
    with Session([*COMMAND, "play", "voyage"]) as session:
        wait_for(session, "Fuel")
        os.write(session.child.child_fd, b"\x1bq\xff\x1b[99z\xc3")
        buy_food(session, bought)
        session.child.kill(ending) if ending else session.send("\x03")
        last_words(session)
        assert session.child.exitstatus == 0
    assert food() == bought


def test_it_ends_when_its_terminal_closes_even_if_no_signal_comes(bought, home):
    deaf = "from signal import *; pthread_sigmask(SIG_BLOCK, [SIGHUP]); import game.__main__"
    with Session([sys.executable, "-c", deaf, "play", "voyage"]) as session:
        buy_food(session, bought)
        session.child.ptyproc.fileobj.close()
        eventually(lambda: not session.child.isalive())
        assert session.child.exitstatus == 0
    assert food() == bought
    assert not (home / "crashes").exists()


def check_report(told, home):
    [report] = (home / "crashes").iterdir()
    assert str(report) in told and '"voyage" is saved' in told and "Traceback" not in told
    assert all(part in report.read_text() for part in ("Seed 1,", "ZeroDivisionError"))


def test_a_crash_on_the_full_screen_exits_1_with_a_report(bought, home):
    with Session([sys.executable, "-c", SECOND_CHOICE_CRASHES, "play", "voyage"]) as session:
        wait_for(session, "Fuel")
        session.send("++")
        check_report(last_words(session), home)
        assert session.child.exitstatus == 1
    assert food() == bought


@pytest.mark.parametrize("front_end", ["--json", "--plain"])
def test_so_does_one_in_the_other_front_ends(bought, home, monkeypatch, front_end):
    real, divisors = Game.apply, iter([1, 0])
    monkeypatch.setattr(Game, "apply", lambda *given: 1 / next(divisors) and real(*given))
    done = zeefarer("play", "voyage", front_end, typed="buy:food\nbuy:food\n")
    assert done.returncode == 1
    check_report(done.stderr, home)
    assert food() == bought


def test_ctrl_c_in_plain_play_is_as_good_as_quit(bought, home):
    head = home / "saves" / "voyage" / "head.json"
    before = head.read_bytes()
    with running("play", "voyage", "--plain", encoding="utf-8") as game:
        print("buy:food", file=game.stdin, flush=True)
        eventually(lambda: head.read_bytes() != before)
        game.send_signal(signal.SIGINT)
        assert (game.wait(60), game.stderr.read()) == (0, "")
    assert food() == bought
