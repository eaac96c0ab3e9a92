"""Whatever a terminal sends, and however it is cut up, the next key still works."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events

from game.ui.keyboard import FAR, NEAR, Keyboard

SILENCE = None


def heard(*reads):
    keyboard, found = Keyboard(), []
    for data in reads:
        found += keyboard.give_up() if data is SILENCE else keyboard.feed(data)
    return [named(event) for event in found]


def named(event):
    if isinstance(event, events.Paste):
        return f"paste {event.text}"
    return event.key if isinstance(event, events.Key) else type(event).__name__


@pytest.mark.parametrize(
    "reads, keys",
    [
        pytest.param([b"l\x1b[A\r"], ["l", "up", "enter"], id="plain keys"),
        pytest.param([b"\x1b", SILENCE, b"l"], ["escape", "l"], id="Esc"),
        pytest.param([b"\x1b", b"l"], ["escape", "l"], id="Esc and a key hard after it"),
        pytest.param([b"\x1b\x1b", SILENCE], ["escape", "escape"], id="Esc twice"),
        pytest.param([b"\x1bq", b"l"], ["l"], id="Alt and a letter"),
        pytest.param([b"\x1b[1;3A", b"l"], ["l"], id="Alt and an arrow"),
        pytest.param([b"\x1b[", SILENCE, b"l"], ["l"], id="Alt and a bracket"),
        pytest.param([b"\x1b[", b"\x03"], ["ctrl+c"], id="Ctrl+C in a sequence"),
        pytest.param([b"\xff", b"\xc3", b"l"], ["l"], id="stray bytes"),
        pytest.param([b"\x1b[99;99z", b"\x1b[M q!l"], ["l"], id="unknown sequences"),
        pytest.param([b"\x1b", SILENCE, b"[A"], ["escape", "up"], id="a very late tail"),
        pytest.param([b"\x1b[200~q\x1b[A\x1b[201~l"], ["paste q\x1b[A", "l"], id="a paste"),
        pytest.param([b"\x1b[200~q", SILENCE, b"l"], ["paste q", "l"], id="an endless paste"),
    ],
)
def test_what_is_heard(reads, keys):
    assert heard(*reads) == keys


@pytest.mark.parametrize(
    "sent", ["\x1b[A", "\x1bOB", "\x1b[6~", "船", "\x1b[<0;12;5M", "\x1b[200~Ada\x1b[201~"]
)
def test_a_sequence_means_the_same_wherever_it_is_cut(sent):
    data = sent.encode()
    [whole] = heard(data)
    for cut in range(1, len(data)):
        assert heard(data[:cut], data[cut:]) == [whole]
    assert heard(*(bytes([byte]) for byte in data)) == [whole]


def test_esc_waits_longer_on_a_line_that_has_proved_slow_and_nothing_else_waits():
    keyboard = Keyboard()
    assert (list(keyboard.feed(b"\x1b")), keyboard.patience) == ([], NEAR)
    [*keyboard.give_up(), *keyboard.feed(b"[A")]
    assert keyboard.patience is None
    assert (list(keyboard.feed(b"\x1b")), keyboard.patience) == ([], FAR)


PIECES = [b"\x1b", b"[", b"O", b"M", b"<", b"1;", b"200~", b"201~", b"$", b"\xe8", SILENCE]


@given(st.lists(st.sampled_from(PIECES) | st.binary(min_size=1, max_size=4), max_size=30))
def test_no_input_deadens_the_next_key(reads):
    assert heard(*reads, SILENCE, SILENCE, b"l")[-1] == "l"
