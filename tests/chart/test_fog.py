import numpy as np
import pytest

from game.chart.fog import Fog
from game.chart.geometry import window

SPOT = window((1, 1), (2, 1), 0)


def test_lifting_the_fog_is_news_only_once():
    fog, lit = Fog(np.zeros((3, 5), bool)), np.array([[True, False]])
    assert (fog.lift(SPOT, lit), fog.lift(SPOT, lit)) == (True, False)
    assert fog.edition == 1


def test_what_was_seen_stays_known():
    fog = Fog(np.zeros((3, 5), bool))
    fog.lift(SPOT, np.array([[True, False]]))
    fog.lift(SPOT, np.array([[False, True]]))
    assert np.argwhere(fog.known).tolist() == [[1, 1], [1, 2]]


def test_packing_keeps_up_with_what_is_known():
    fog = Fog(np.zeros((3, 5), bool))
    fog.pack()
    fog.lift(SPOT, np.array([[True, True]]))
    assert Fog.unpack(fog.pack(), (3, 5)).known.tolist() == fog.known.tolist()


def test_damaged_packing_is_refused():
    with pytest.raises(ValueError, match="cannot be read"):
        Fog.unpack("AAAA", (3, 5))
