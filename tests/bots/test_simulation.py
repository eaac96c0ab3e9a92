from game.bots import simulation
from game.bots.simulation import play_out, simulate
from game.engine.campaign import Setup
from tests.support import base_content


def test_the_result_is_the_same_for_one_job_and_for_two():
    one, two = (simulate([], "random", Setup(1), 3, jobs) | {"seconds": 0} for jobs in (1, 2))
    assert one == two
    assert one["campaigns"] == sum(one["endings"].values()) == 3
    assert one["won"] + len(one["lost_seeds"]) == 3


def test_a_campaign_that_will_not_end_is_cut_short(monkeypatch):
    monkeypatch.setattr(simulation, "MOST_DECISIONS", 5)
    record = play_out(base_content(), "careful", Setup(1))
    assert (record.ending, record.won, record.decisions) == ("unfinished", False, 5)
