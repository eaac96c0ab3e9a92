from game.bots.simulation import play_out
from game.engine.beginning import Setup
from game.engine.prompts import AtZee, InPort, InStory
from game.table.campaigns import start_campaign
from tests.support import base_content
from tests.table.support import in_harbour

NEVER_ROUTINE = ("yard", "wardroom", "commission", "scout")


def test_the_careful_bot_reaches_an_ending_on_three_seeds_and_wins_some():
    records = [play_out(base_content(), "careful", Setup(seed)) for seed in range(2, 5)]
    assert [each.seed for each in records if each.ending not in base_content().ending] == []
    assert any(each.won for each in records)


def test_enter_takes_routine_matters_but_never_a_story_or_a_destination():
    routine, left = set(), set()
    with start_campaign("voyage", Setup(1)) as table:
        while table.suggestion and len(table.view.state.visits) < 3:
            prompt, advice = table.situation.prompt, table.suggestion
            if advice.option.partition(":")[0] not in NEVER_ROUTINE:
                assert table.routine_suggestion in (None, advice)
            elif isinstance(prompt.question, InPort):
                assert table.routine_suggestion != advice
            if isinstance(prompt.question, InStory | AtZee):
                assert table.routine_suggestion is None
            taken = routine if table.routine_suggestion == advice else left
            taken.add(prompt.option(advice.option).verb)
            table.apply(advice.option)
    assert "buy" in routine
    assert {"choose", "course", "commission"} <= left - routine


def test_enter_neither_stops_at_a_door_nor_spends_behind_one():
    with in_harbour(milestones=1) as table:
        while table.suggestion.option != "wardroom":
            table.apply(table.suggestion.option)
            assert table.view.state.port
        assert table.routine_suggestion != table.suggestion
        table.apply("wardroom")
        assert table.suggestion and table.routine_suggestion is None
