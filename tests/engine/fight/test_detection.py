import pytest

from game.engine.vessels import Damage
from tests.engine.fight.support import SCRATCH, dummy, ending, knack, rungs
from tests.engine.support import enabled, of, one, sighting

# The hands' Notice ties with a dozer's Mirrors.
MOD = (
    dummy("dozer", skills="{ iron = 2, veils = 2, mirrors = 1 }")
    + dummy("watcher", skills="{ iron = 2, veils = 9, mirrors = 5 }")
    + dummy("convoy", skills="{ iron = 2, veils = 2, mirrors = 1 }", escort='["watcher"]')
    + knack("high-start")
    + SCRATCH
)


def test_with_nobody_at_the_lookout_the_hands_roll_against_the_foes_mirrors():
    rolled = one(sighting("watcher", MOD, "+000 -000", competence=2).opening, "roll")
    assert (rolled.who, rolled.skill, rolled.total, rolled.against) == ("The hands", "notice", 3, 4)


@pytest.mark.parametrize("laid_up, who, total", [(False, "Navigator", 3), (True, "The hands", 1)])
def test_a_fit_officer_posted_at_the_lookout_rolls_instead(laid_up, who, total):
    officers = sighting("dozer", MOD).view.state.officers
    officers[1].post, officers[1].laid_up = "lookout", laid_up
    rolled = one(sighting("watcher", MOD, officers=officers).opening, "roll")
    assert (rolled.who, rolled.total) == (who, total)


def test_the_sharpest_eyes_among_the_foes_oppose_it():
    assert one(sighting("convoy", MOD).opening, "roll").against == 5


def test_a_foe_that_sees_first_starts_on_top():
    assert rungs(sighting("dozer", MOD, "-000")) == (2, 5)


def test_a_ship_that_sees_first_may_start_on_top_however_nimble_the_foe():
    game = sighting("watcher", MOD, "++++ -000")
    assert enabled(game) == ["engage", "slip"]
    game.apply("engage")
    assert rungs(game) == (5, 4)


def test_a_ship_that_sees_first_may_slip_away_for_nothing():
    game = sighting("dozer", MOD, "+000")
    events = game.apply("slip")
    assert (ending(events), of(events, "change"), game.prompt.phase) == ("slipped", [], "port")


def test_when_neither_sees_first_veils_sets_the_start():
    assert rungs(sighting("dozer", MOD, "0000 0000 ++00 ----")) == (4, 1)


def test_a_high_start_is_a_rung_higher():
    assert rungs(sighting("dozer", MOD, fittings=["test-high-start"])) == (3, 2)


def test_a_doused_lamp_hides_the_ship():
    assert one(sighting("dozer", MOD, lamp_lit=False).opening, "roll").total == 1 + 2


def test_a_wrecked_lookout_sees_nothing():
    game = sighting("dozer", MOD, competence=3, damage=[Damage("lookout", 4)])
    assert one(game.opening, "roll").total == 0


def test_its_text_is_shown_when_it_appears():
    assert one(sighting("dozer", MOD).opening, "fight").text == "It is there."
