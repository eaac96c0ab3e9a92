from copy import deepcopy
from dataclasses import replace

import numpy as np
import pytest

from game.bots.captains import BOTS, careful
from game.engine.campaign import Setup, new_game, new_play
from game.engine.game import Game
from game.fate.aspects import Advantage
from game.fate.dice import Dice
from game.storage.snapshots import restore, snapshot
from tests.engine.fight.support import FIRES, SCRATCH, dummy, fitting, with_foe
from tests.engine.support import (
    LEAK,
    act,
    arranged,
    check,
    foe,
    in_fight,
    in_port,
    in_story,
    of,
    result,
    roll,
    sighting,
    stand_by,
    story,
)
from tests.support import base_content

MOD = (
    story("fork", result(ending='"adrift"'), result("echoes -= 5"), result("crew -= 12"))
    + story("task", check('skill = "command", against = 4'))
    + foe("gunboat", 'skill = "iron"')
    + foe(
        "grove",
        gather='{ good = "fuel", against = "iron" }',
        conceded='{ text = "They run.", effects = ["terror += 1", "crew -= 1"] }',
    )
    + LEAK
)


def advice(game):
    return careful(game.situation).option


def with_other_secrets(game, folder):
    """The same game as the players know it, with other dice, decks, markets and unseen tiles."""
    world = game.play.world
    symbols = np.array([list(row) for row in world.rows])
    unseen = ~game.play.charted.fog.known
    symbols[unseen] = np.roll(symbols[unseen], 101)
    # A commission tells how far it is to go, before the port is on the chart.
    offered = game.prompt.with_verb("commission")
    told = [
        *game.view.state.known_ports,
        *(base_content().commission[o.target].to for o in offered),
    ]
    ports = {port: at if port in told else (0, 0) for port, at in world.ports.items()}
    other = replace(world, rows=["".join(row) for row in symbols], ports=ports)
    copy = restore(game.play.content, world, deepcopy(snapshot(game)), folder)
    play = copy.play
    play.world, play.charted = other, type(play.charted)(
        other, play.charted.fog, play.state.known_ports
    )
    play.secrets.dice, play.secrets.dealt, play.secrets.queued = Dice("other"), {}, []
    for port, stalls in play.secrets.markets.items():
        for stall in stalls.values() if port != play.state.port else []:
            stall.price, stall.stock = 99, 0
    return arranged(copy)


def test_advice_and_forecasts_do_not_depend_on_secrets_or_unseen_tiles(tmp_path):
    game, phases = new_game(base_content(), Setup(5)), set()
    for number in range(200):
        choice = advice(game)
        if number % 10 == 0 or choice.startswith(("course", "seek", "resume")):
            other = with_other_secrets(game, tmp_path)
            assert (other.prompt, careful(other.situation)) == (
                game.prompt,
                careful(game.situation),
            )
            for option in game.prompt.options:
                assert other.forecast(option.id) == game.forecast(option.id), option.id
            phases.add(game.prompt.phase)
        game.apply(choice)
        if game.prompt.phase == "ended":
            break
    assert {"port", "story"} <= phases


def test_advising_changes_nothing():
    game = new_game(base_content(), Setup(6))
    for _ in range(80):
        before = deepcopy(snapshot(game))
        choice = advice(game)
        assert (advice(game), snapshot(game)) == (choice, before)
        game.apply(choice)


def test_it_buys_stores_before_it_zails():
    game, events = in_port(cargo={}), []
    for _ in range(30):
        events += [] if of(events, "docked") else act(game, advice(game))
    assert [(each.food, each.fuel) for each in of(events, "league")] == [(1, 1), (1, 1)]


def test_it_hands_in_its_reports():
    game = in_port()
    act(game, "course:alder course:haven")
    assert advice(game) == "reports"


def test_it_takes_the_next_step_of_the_ambition_when_it_can():
    assert advice(in_port(echoes=150)) == "ambition:saved"


def test_it_pays_rather_than_perish():
    assert advice(in_story("fork", MOD)) == "choose:2"


def test_it_turns_a_failure_with_an_invoke():
    game = in_story("task", MOD, fate_points=3)
    roll(game, "choose:1")
    assert advice(game) == "invoke:fate"


def test_it_spends_its_last_fate_point_to_stay_afloat():
    game = in_fight("gunboat", MOD, filled=4, slots=[])
    stand_by(game)
    game.play.state.captain.fate_points = 1
    roll(game, "wait", "--00")
    assert advice(game) == "invoke:fate"


@pytest.mark.parametrize("rungs", [(3, 3), (2, 3)])
def test_it_concedes_only_when_she_is_near_sinking_and_the_foe_is_about_to_act(rungs):
    sound = in_fight("gunboat", MOD, rungs)
    sinking = in_fight("gunboat", MOD, rungs, filled=4, slots=[])
    if rungs == (3, 3):  # She acts first, so the orders can be given safely.
        assert advice(sinking) != "concede"
        stand_by(sound)
        stand_by(sinking)
    assert advice(sound) != "concede"
    assert advice(sinking) == "concede"


def test_it_does_not_concede_into_a_mutiny_at_a_place_that_it_can_simply_leave():
    assert advice(sighting("grove", MOD, terror=9)) != "concede"


def test_the_gunner_bot_only_fires():
    game = in_fight("gunboat", MOD, filled=4, slots=[])
    stand_by(game)
    assert BOTS["gunner"](1)(game.situation).option == "fire"


def test_it_spends_two_free_invokes_where_one_would_do_nothing():
    game = in_fight("brute", LEAK + foe("brute"), advantages=[Advantage("Aimed", ["iron"], 3)])
    stand_by(game)
    roll(game, "fire", "---0")
    assert game.forecast("invoke:free").invokes == 2
    assert careful(game.situation).option == "invoke:free"


def test_it_does_not_go_round_in_circles_over_an_offer_that_it_declines():
    offer = story("offer", result("echoes -= 5"), result(), where='"haven"', repeat="true")
    game = in_port(mod=offer)
    act(game, "story:offer choose:2")
    assert careful(game.situation).option != "story:offer"


def test_it_zails_on_when_the_ambition_waits_on_something_that_money_cannot_buy():
    play = new_play(base_content(), Setup(1, ambition="house-on-the-hill"))
    play.state.steps_done, play.state.echoes = 1, 500
    game = Game(play)
    for _ in range(100):
        if game.view.state.port is None:
            break
        game.apply(careful(game.situation).option)
    assert game.view.state.port is None


def test_it_settles_on_a_target_when_a_fitting_works_only_against_a_level_one():
    mod = SCRATCH + dummy("hulk") + dummy("tender", FIRES, escort='["hulk"]')
    mod += fitting("close", when='["fire"]', needs='["fight.gap == 0"]', weapon=6)
    for boxes in range(4, 40, 4):
        game = in_fight("tender", mod, (3, 1), fittings=["test-close"])
        game = with_foe(with_foe(game, boxes=boxes), 2, rung=3, boxes=1)
        stand_by(game)
        if advice(game).startswith("target"):
            game.apply(advice(game))
        assert not advice(game).startswith("target")
