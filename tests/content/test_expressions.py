import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.expressions import CHANGEABLE, parse_effect, parse_need

NAMES = st.sampled_from([*CHANGEABLE, "cargo.red-honey", "flag.a-or-b", "flag.2"])
SCRAPS = [*"<>=!+-.,&()_ \t\n\0", " or ", " and ", "flag.", "cargo", "1", "9" * 5000, "٣", "²", "İ"]
SOUP = st.lists(NAMES | st.sampled_from(SCRAPS) | st.text(max_size=2), max_size=8).map("".join)
NEARLY = st.tuples(NAMES | SOUP, st.sampled_from(["=", "+=", ">", "=="]), st.just("1") | SOUP)


@pytest.mark.parametrize("parse", [parse_need, parse_effect])
@settings(max_examples=200)
@given(text=SOUP | NEARLY.map(" ".join))
def test_any_text_is_refused_with_a_value_error_or_survives_being_saved(parse, text):
    try:
        parsed = parse(text)
    except ValueError as refusal:
        assert str(refusal).startswith('"')
    else:
        assert parse(str(parsed)) == parsed


@given(NAMES, st.integers(-999, 999), st.integers(-999, 999), st.sampled_from(["", " ", "  "]))
def test_effects_do_their_arithmetic(name, old, value, gap):
    for sign, new in {"+=": old + value, "-=": old - value, "=": value}.items():
        effect = parse_effect(f"{name}{gap}{sign}{gap}{value}")
        assert (effect.name, effect.applied_to(old)) == (name, new)


@pytest.mark.parametrize(
    "text, holds_at",
    [
        ("day < 2", [0, 1]),
        ("day <= 2", [0, 1, 2]),
        ("day == 2", [2]),
        ("day != 2", [0, 1, 3]),
        ("day >= 2", [2, 3]),
        ("day > 2", [3]),
        ("day < 1 OR day > 2 or day == -1", [0, 3]),
    ],
)
def test_needs_compare(text, holds_at):
    assert [day for day in range(4) if parse_need(text).holds({"day": day}.get)] == holds_at


@pytest.mark.parametrize("text", ["day > len('x')", "day > 1 + 1", "day > crew", "ship.name > 1"])
def test_nothing_is_evaluated(text):
    with pytest.raises(ValueError):
        parse_need(text)
