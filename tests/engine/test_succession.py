from copy import deepcopy
from dataclasses import fields

import pytest

from game.engine import numbers
from game.engine.play import RefusedError
from game.engine.prompts import Inheriting, InPort, Over
from game.engine.state import Acquaintance, Forebear, Swing
from tests.engine.support import act, arranged, of, one
from tests.engine.wide import act_and_reload, reloaded, wide

ROUND_TRIP = "course:alder course:haven"
HEIR = "pursue:get-by write:Ada"


def retired(game):
    game = arranged(game, leagues=max(game.view.state.leagues, 10))
    act(game, "retire")
    game.pass_on("Went home.")
    return game


def test_a_captain_can_retire_only_at_home_and_after_ten_leagues():
    game = wide(leagues=6)
    assert not game.prompt.option("retire")
    act(game, ROUND_TRIP)
    assert game.view.state.leagues == 10 and game.prompt.option("retire")
    act(game, "course:alder")
    assert not game.prompt.option("retire")
    act(game, "course:haven retire")
    assert game.prompt.question.ending == game.view.rules.endings.retired


def test_there_is_no_heir_before_an_ending():
    with pytest.raises(RefusedError):
        wide().pass_on("Too soon.")


def test_an_heir_keeps_what_was_known_of_the_world_and_nothing_else():
    game = wide("H!!!!!!!A!!!B......", flags="work news world-bell", charted=["alder"])
    act(game, "story:found choose:1 commission:letter commission:parcel course:alder")
    act(game, "deliver:letter sell:fuel course:birch course:haven")
    bestiary = {"snapper": Acquaintance(met=2, beaten=1, read=True)}
    game = retired(
        arranged(game, echoes=250, debt=50, terror=5, favour={"guild": 3}, bestiary=bestiary)
    )
    old, seen = deepcopy(game.view.state), game.view.charted.fog.known.copy()
    act(game, HEIR)
    state, fresh = game.view.state, wide().view.state
    differing = {f.name for f in fields(state) if getattr(state, f.name) != getattr(fresh, f.name)}
    kept = {"known_ports", "lanes", "regions", "reported_on", "swings", "day"}
    # The pond arranges its own ship, officers and cargo.
    assert differing - {"ship", "officers", "cargo"} == kept | {
        *("ledger", "bestiary", "echoes", "began_on", "forebears")
    }
    assert all(getattr(state, name) == getattr(old, name) for name in kept)
    assert (game.view.charted.fog.known == seen).all()
    assert state.ledger["birch"] == old.ledger["birch"]
    assert state.bestiary == {"snapper": Acquaintance(met=2, beaten=0, read=True)}
    assert (state.echoes, state.ship.hold, state.cargo) == (100, 10, {"food": 4, "fuel": 4})
    assert [each.name for each in state.officers] == ["Ada", "Navigator", "Gunner", "Engineer"]
    assert state.forebears == [
        Forebear("Captain", old.ship.name, 24, 10, state.forebears[0].fate, "Went home.")
    ]
    assert game.play.secrets.flags == {"world-bell": 1}
    assert numbers.read(game.play, "captains") == 1


@pytest.mark.parametrize("echoes, debt, left", [(59, 0, 30), (63, 0, 31), (100, 500, 30)])
def test_an_heir_has_half_the_money_less_debts_or_the_usual_thirty(echoes, debt, left):
    game = retired(wide(echoes=echoes, debt=debt))
    act(game, HEIR)
    assert (game.view.state.echoes, game.view.state.debt) == (left, 0)


def test_the_heir_of_a_captain_who_ran_out_of_days_at_zee_starts_at_home_with_them_all():
    game = wide(day=398)
    act(game, "course:alder")
    assert isinstance(game.prompt.question, Over)
    game.pass_on("Dawdled.")
    act_and_reload(game, HEIR)
    assert (game.prompt.question, game.view.aim.days_left) == (InPort("haven"), 400)
    act(game, "course:alder")
    assert game.prompt.question == InPort("alder")


def test_a_shortage_that_ended_while_the_last_captain_was_away_is_over_for_the_heir():
    game = wide(day=398, swings=[Swing("haven", "food", 3, until=399)])
    act(game, "course:alder")
    game.pass_on("Dawdled.")
    act(game, HEIR)
    assert game.prompt.option("buy:food").price == 2


LEGACIES = {
    "ship": lambda state: state.ship.design == "collier",
    "fittings": lambda state: state.ship.fittings == ["ward"],
    "officer": lambda state: state.officer("gunner").name == "Stowaway",
    "favour": lambda state: state.favour == {"guild": 3, "admiralty": 0},
    "crew": lambda state: state.competence == 3,
}


@pytest.mark.parametrize("legacy", LEGACIES)
def test_a_legacy_keeps_its_one_thing_and_can_be_saved_at_every_prompt(legacy):
    game = wide(flags="will", favour={"guild": 3, "admiralty": -2}, competence=3)
    act(game, "story:found choose:1")
    game = retired(arranged(game, design="collier", fittings=["ward"]))
    assert game.prompt.question == Inheriting("legacy")
    for option in (f"legacy:{legacy}", *HEIR.split()):
        game = reloaded(game)
        game.apply(option)
    state = reloaded(game).view.state
    assert [name for name, is_kept in LEGACIES.items() if is_kept(state)] == [legacy]
    assert (state.held("candles"), len(state.forebears)) == (1, 1)


def test_going_back_from_the_name_starts_the_choices_again():
    game = retired(wide(flags="will"))
    act(game, "legacy:crew pursue:get-by back")
    assert (game.prompt.question, game.view.state.captain.name) == (Inheriting("legacy"), "Captain")
    assert one(act(game, "legacy:ship pursue:get-by write"), "heir").captain == "Young Captain"


def stories_of_a_round_trip(game, dice):
    """One league each way."""
    told = []
    for course in ROUND_TRIP.split():
        began = of(act(game, course, "0000" + dice), "story")
        act(game, "choose:1" * len(began))
        told += [each.id for each in began]
    return told


def test_an_heir_meets_no_story_of_the_last_captains_while_fresh_ones_remain():
    game, told = wide("H!!!A"), []
    for _ in range(3):
        told += stories_of_a_round_trip(game, "++00")
        game = retired(game)
        act(game, HEIR)
    assert sorted(told) == [f"card-{number}" for number in range(6)]


def test_a_story_that_happens_once_at_zee_stays_told_but_a_ports_begins_again():
    game = wide("H!!!A")
    assert stories_of_a_round_trip(game, "-000") == ["marvel"]
    act(game, "story:local choose:1")
    game = retired(game)
    act(game, HEIR)
    assert game.prompt.option("story:local")
    assert stories_of_a_round_trip(arranged(game, lanes=[]), "-000") == []
