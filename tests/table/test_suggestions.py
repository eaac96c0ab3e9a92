from game.bots.simulation import play_out
from game.engine.campaign import Setup
from game.engine.prompts import AtZee, InStory
from game.table.campaigns import start_campaign
from tests.support import base_content
from tests.table.support import in_harbour

DOORS = ("yard", "wardroom")


def test_the_careful_bot_reaches_an_ending_on_twelve_seeds_and_wins_some():
    records = [play_out(base_content(), "careful", Setup(seed)) for seed in range(1, 13)]
    assert [each.seed for each in records if each.ending not in base_content().ending] == []
    assert any(each.won for each in records)


def test_enter_takes_routine_matters_but_never_a_story_or_a_destination():
    routine, left = set(), set()
    with start_campaign("voyage", Setup(1)) as table:
        while table.suggestion and len(table.view.state.visits) < 3:
            prompt, advice = table.situation.prompt, table.suggestion
            if advice.option.partition(":")[0] not in DOORS:
                assert table.routine_suggestion in (None, advice)
            if isinstance(prompt.question, InStory | AtZee):
                assert table.routine_suggestion is None
            (routine if table.routine_suggestion else left).add(prompt.option(advice.option).verb)
            table.apply(advice.option)
    assert "buy" in routine
    assert {"choose", "course"} <= left - routine


def test_enter_neither_stops_at_a_door_nor_spends_behind_one():
    with in_harbour(milestones=1) as table:
        while table.suggestion.option != "wardroom":
            table.apply(table.suggestion.option)
            assert table.view.state.port
        assert table.routine_suggestion != table.suggestion
        table.apply("wardroom")
        assert table.suggestion and table.routine_suggestion is None
