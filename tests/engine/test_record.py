from dataclasses import dataclass, field, replace

import pytest

from game.engine.record import record


@pytest.mark.parametrize("define", [record, dataclass])
def test_it_compares_hashes_and_shows_as_a_dataclass_does(define):
    @define(frozen=True)
    class Mark:
        x: int
        note: str = field(default="", compare=False, repr=False)

    @define(frozen=True)
    class Buoy(Mark):
        pass

    @define
    class Log:
        marks: list

    assert Mark(1, "a") == replace(Mark(2), x=1) != Mark(2)
    assert len({Mark(1), Mark(1, "b"), Buoy(1)}) == 2 and Mark(1) != 1
    assert Log([Mark(1)]) == Log([Mark(1)]) and repr(Mark(1, "a")).endswith("Mark(x=1)")
    with pytest.raises(TypeError):
        hash(Log([]))
