"""Fights, boardings, the yard and the wardroom can each be left at any prompt."""

import pytest

from game.storage import shelf
from game.storage.formats import read_record
from tests.storage.playing import line_of
from tests.table.support import facing, in_harbour, reopened

OFFICER = "wardroom make pick:lookout edit:name write:Ada edit:concept write:Keen pick:notice"
OFFICER += " pick:iron edit:skill-1 pick:charm sign promote:lookout earn write:Bold pick:guile"
OFFICER += " pick:charm back"


def fighting(*wishes):
    """Takes what it can of these, and otherwise the suggestion, short of any way out."""

    def choose(table):
        prompt = table.situation.prompt
        if prompt.phase != "fight":
            return None
        wanted = [*wishes, table.suggestion.option, *(option.id for option in prompt.options)]
        options = (prompt.option(each) for each in wanted if each not in ("concede", "settle"))
        return next(option.id for option in options if option and option.enabled)

    return choose


def scripted(choices):
    ahead = iter(choices.split())
    return lambda table: next(ahead, None)


@pytest.mark.parametrize(
    "start, choose, asked",
    [
        pytest.param(
            lambda name: facing("gunboat", name, None, fate_points=3),
            fighting("fire"),
            {"GivingOrders", "ShipActing", "Invoking"},
            id="fight",
        ),
        pytest.param(
            lambda name: facing("trader", name, None, hearts=8),
            fighting("prepare", "board", "keep-prize"),
            {"LeadingGroup", "TakingPrize"},
            id="boarding",
        ),
        pytest.param(
            lambda name: facing("raider", name, None, fate_points=3),
            fighting("prepare", "wait", "keep"),
            {"LeadingGroup"},
            id="boarded",
        ),
        pytest.param(
            lambda name: in_harbour(name, echoes=999),
            scripted("yard:slip hull:barge drill back"),
            {"InYard"},
            id="yard",
        ),
        pytest.param(
            lambda name: in_harbour(name, echoes=999, milestones=1),
            scripted(OFFICER),
            {"InWardroom", "Drafting", "Writing", "Picking", "Advancing"},
            id="wardroom",
        ),
    ],
)
def test_reopened_at_every_prompt_it_equals_the_unbroken_one(start, choose, asked, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda descriptor: None)
    steps, seen = [], set()
    with start("unbroken") as table:
        while table.situation.prompt.options and (choice := choose(table)):
            seen.add(type(table.situation.prompt.question).__name__)
            steps.append((line_of(table), choice))
            table.apply(choice)
    assert seen >= asked

    start("broken").close()
    for line, choice in steps:
        with reopened(monkeypatch, "broken") as table:
            assert line_of(table) == line
            table.apply(choice)
    heads = [read_record(shelf.folder_of(name) / "head.json") for name in ("broken", "unbroken")]
    assert heads[0] | {"label": None} == heads[1] | {"label": None}
