import pytest

from game.engine.vessels import Damage
from tests.engine.support import RULES, act, arranged, enabled, in_port, of, one

PORT = RULES.port
FIRST_FEE = PORT.first_report + 2 * PORT.report_a_league


def points(game):
    return [officer.fate_points for officer in game.view.state.officers]


def test_fate_points_top_up_to_three_at_home_after_a_journey_and_nowhere_else():
    game = in_port(fate_points=1)
    game.play.state.captain.fate_points = 5
    act(game, "course:alder")
    assert points(game) == [5, 1, 1, 1]
    act(game, "course:haven")
    assert points(game) == [5, 3, 3, 3]


def test_stepping_out_of_harbour_and_in_again_is_no_journey():
    game = in_port(terror=5)
    act(game, "steer:e steer:w")
    assert (points(game), game.view.state.terror) == ([0, 0, 0, 0], 5)
    assert game.view.state.visits == {"haven": 1}


def test_coming_home_by_way_of_a_close_port_still_tops_up_fate_points():
    game = in_port("HA......B")
    act(game, "course:birch course:alder course:haven")
    assert points(game) == [3, 3, 3, 3]


def test_a_first_report_is_written_on_docking_and_paid_once_at_home():
    game = in_port()
    assert one(act(game, "course:alder"), "report").fee == FIRST_FEE
    assert game.prompt.option("reports") is None
    assert of(act(game, "course:haven reports"), "report") == []
    assert game.view.state.echoes == 30 + FIRST_FEE
    assert "reports" not in enabled(game)


def test_a_port_is_worth_a_smaller_report_once_the_last_is_stale():
    def fees(days_since):
        game = in_port()
        act(game, "course:alder course:haven reports")
        game = arranged(game, day=days_since, cargo={"food": 2, "fuel": 2})
        return [report.fee for report in of(act(game, "course:alder"), "report")]

    assert fees(PORT.report_stale_days - 1) == []
    assert fees(PORT.report_stale_days) == [FIRST_FEE // PORT.later_report_share]


def test_a_report_still_in_hand_is_not_replaced_by_a_cheaper_one():
    game = in_port()
    act(game, "course:alder steer:w")
    game = arranged(game, day=200)
    act(game, "steer:e")
    assert game.view.state.reports == {"alder": FIRST_FEE}


def test_a_dock_mends_the_worst_station_first_and_then_the_hull():
    damage = [Damage("helm", 2), Damage("guns", 6)]
    game = in_port(slots=[2, 4, 6], damage=damage, filled=3, echoes=500)
    assert [each.zone for each in of(act(game, "repair repair"), "mended")] == ["guns", "helm"]
    act(game, "repair")
    assert game.view.state.echoes == 500 - 8 * PORT.damage_a_shift - 3 * PORT.hull_box
    assert (game.view.status.hull, "repair" in enabled(game)) == (4, False)


def test_a_thin_purse_mends_as_many_boxes_as_it_can():
    game = in_port(filled=4, echoes=2 * PORT.hull_box)
    act(game, "repair")
    assert (game.view.status.hull, game.view.state.echoes) == (2, 0)
    assert "repair" not in enabled(game)


def test_hull_boxes_can_be_mended_when_a_station_cannot_be_afforded():
    game = in_port(filled=4, damage=[Damage("guns", 4)], echoes=PORT.hull_box)
    assert any(option.enabled for option in game.prompt.with_verb("repair"))


def test_hands_can_be_hired_up_to_a_full_crew_of_sixteen():
    game = in_port(crew=15)
    act(game, "hire")
    assert (game.view.state.crew, game.view.state.echoes) == (16, 30 - PORT.hand)
    assert "hire" not in enabled(game)


def test_the_surgeon_treats_the_worst_wound_first():
    game = in_port()
    captain, _, gunner, _ = game.play.state.officers
    assert "surgeon" not in enabled(game)
    captain.consequences, gunner.consequences = [4], [2, 6]
    act(arranged(game), "surgeon")
    assert (captain.consequences, gunner.consequences) == ([4], [2])
    assert game.view.state.echoes == 30 - 6 * PORT.wound_a_shift


def test_shore_leave_eases_terror_once_a_visit():
    game = in_port(terror=8)
    act(game, "leave steer:e steer:w")
    state = game.view.state
    assert (state.terror, state.echoes) == (8 - PORT.leave_relief, 30 - PORT.leave)
    assert "leave" not in enabled(game)


@pytest.mark.parametrize("debt, left, owed", [(20, 10, 0), (50, 0, 20)])
def test_debt_is_repaid_at_home_as_far_as_the_purse_goes(debt, left, owed):
    game = in_port(debt=debt)
    act(game, "repay")
    assert (game.view.state.echoes, game.view.state.debt) == (left, owed)
    assert "repay" not in enabled(game)


def test_a_port_offers_only_its_own_services():
    game = in_port(debt=5, filled=1, terror=5)
    act(game, "course:alder")
    assert game.prompt.with_verb("repair", "hire", "surgeon", "leave", "repay") == []
