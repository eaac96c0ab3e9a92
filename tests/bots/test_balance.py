"""A quick slice of benchmarks/balance.py. The bounds are wide, since the seeds are few."""

from dataclasses import replace

import pytest

from game.bots.findings import findings
from game.bots.simulation import play_out
from game.engine.campaign import Setup
from tests.support import base_content


def found_for(bot, seeds, content=None, **setup):
    content = content or base_content()
    return findings(content, [play_out(content, bot, Setup(seed, **setup)) for seed in seeds])


def test_careful_play_wins_some_and_loses_some_in_a_campaign_of_the_right_length():
    found = found_for("careful", range(1, 13))
    assert 2 <= found["won"] <= 10
    assert 60 <= found["median_leagues_won"] <= 120
    assert 6 <= found["median_fights_won"] <= 15
    assert found["median_league_of_first_fitting"] <= 10
    assert found["median_league_of_larger_hull"] <= 40
    assert (found["lost_early"], found["faults"]) == (0, [])


def test_a_short_campaign_is_one_evening():
    found = found_for("careful", range(1, 7), length="short")
    assert 18 <= found["median_leagues_won"] <= 35


def test_random_play_always_ends_and_never_wins():
    found = found_for("random", range(1, 31))
    assert (found["won"], found["faults"]) == (0, [])


def without(*kinds):
    """The base game with no entry of these kinds, and nothing left that would call for one."""
    content = base_content()
    ambition = next(each for each in content.ambition.values() if not any(s.at for s in each.step))
    called_for = [ambition.step[0].story, content.rules.terror.mutiny, content.rules.voyage.no_fuel]
    called_for += [each.story for each in content.terrain.values() if each.story]
    return replace(
        content,
        ambition={"plain": ambition.model_copy(update={"step": ambition.step[:1], "days": 60})},
        story={name: content.story[name] for name in called_for},
        officer={name: content.officer[name] for name in content.rules.start.officers},
        rules=replace(content.rules, port=content.rules.port.model_copy(update={"rivals": []})),
        **{kind: {} for kind in kinds},
    )


@pytest.mark.parametrize("bot", ["careful", "curious", "random"])
@pytest.mark.parametrize("has_markets", [True, False])
def test_the_bots_play_a_game_that_has_almost_nothing_in_it(bot, has_markets):
    kinds = "foe roamer yard fitting ship_stunt upgrade vignette news commission complication"
    content = without(*kinds.split(), "aim", "legacy", "island", "calamity", "epilogue")
    if not has_markets:
        bare = {"market": {}, "services": [], "customs": None}
        ports = {name: port.model_copy(update=bare) for name, port in content.port.items()}
        content = replace(content, port=ports)
    assert found_for(bot, range(1, 4), content)["faults"] == []
