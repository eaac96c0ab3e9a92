"""What holds at every prompt of the base game, whoever is playing."""

from collections import Counter
from copy import deepcopy
from itertools import chain, product

import pytest

from game.bots.captains import BOTS
from game.engine.campaign import Setup, new_game, trial_game
from game.engine.forecasts import Course, Gamble, Odds
from game.engine.frames import FRAMES
from game.engine.game import Game
from game.engine.play import Frame, RefusedError
from game.storage.snapshots import restore, snapshot
from tests.engine.support import enabled, of
from tests.support import base_content

SUMS = Counter(sum(dice) for dice in product((-1, 0, 1), repeat=4))


def prompts(bot, seed, most, foe=None, seats=3):
    """Yields the game and the bot's choice at each prompt, and then takes that choice."""
    content, setup, choose = base_content(), Setup(seed, seats=seats), BOTS[bot](seed)
    game = trial_game(content, setup, foe) if foe else new_game(content, setup)
    for _ in range(most):
        if game.prompt.phase == "ended" or (foe and game.prompt.phase != "fight"):
            return
        choice = choose(game.situation).option
        yield game, choice
        game.apply(choice)


def mixed_play(most, seats=3):
    yield from prompts("random", 1, most, seats=seats)
    yield from prompts("careful", 2, most, seats=seats)
    for foe in ("giant-crab", "pirate-ship", "mushroom-forest"):
        yield from prompts("careful", 3, most // 5, foe, seats=seats)


def copy_of(game, folder):
    return restore(game.play.content, game.play.world, deepcopy(snapshot(game)), folder)


def test_forecasts_refusals_and_asking_again_change_nothing():
    for game, _ in mixed_play(100):
        before = deepcopy(snapshot(game))
        for option in game.prompt.options:
            game.forecast(option.id)
        for refused in ["mutiny", *(each.id for each in game.prompt.options if each.locked)]:
            with pytest.raises(RefusedError):
                game.apply(refused)
        again = Game(game.play)
        assert (again.prompt, again.opening) == (game.prompt, [])
        assert snapshot(game) == before


def test_every_enabled_option_can_be_forecast_and_taken(tmp_path):
    tried = Counter()
    for game, _ in mixed_play(150):
        for option in game.prompt.options:
            if option.enabled and tried[option.verb] < 6:
                tried[option.verb] += 1
                copy = copy_of(game, tmp_path)
                assert copy.forecast(option.id) == game.forecast(option.id)
                copy.apply(option.id)
                assert snapshot(copy) != snapshot(game), option.id
    assert {"buy", "course", "explore", "steer", "choose", "invoke", "fire", "gather"} <= set(tried)


def test_a_course_that_nothing_interrupts_costs_what_was_forecast(tmp_path):
    checked = 0
    for game, choice in chain(*(prompts("careful", seed, 300, seats=1) for seed in (4, 5))):
        course = game.forecast(choice)
        if not isinstance(course, Course) or course.unknown_tiles or course.lacking:
            continue
        copy = copy_of(game, tmp_path)
        copy.play.dice.face = lambda: 0
        copy.play.secrets.queued.clear()
        events = copy.apply(choice)
        while "keep" in enabled(copy):
            events += copy.apply("keep")
        if copy.view.state.position != course.route[-1] or of(events, "story"):
            continue
        leagues, checked = of(events, "league"), checked + 1
        paid = sum(each.food for each in leagues), sum(each.fuel for each in leagues)
        assert (len(leagues), paid) == (course.leagues, (course.food, course.fuel))
        assert copy.view.state.day - game.view.state.day == course.days
    assert checked >= 5


def test_odds_are_an_exact_count_for_the_roll_that_is_then_made(tmp_path):
    checked = Counter()
    for game, choice in mixed_play(200, seats=1):
        found = game.forecast(choice)
        odds = found.odds if isinstance(found, Course | Gamble) else found
        if isinstance(found, Gamble) and found.rolls:
            odds = found.rolls[0]
        if not isinstance(odds, Odds) or checked[choice] >= 3:
            continue
        checked[choice] += 1
        copy = copy_of(game, tmp_path)
        copy.play.dice.face = lambda: 0
        rolled = (of(copy.apply(choice), "roll") or of(copy.apply("keep"), "roll"))[0]
        ways = Counter()
        for ours, theirs in product(SUMS, SUMS if odds.opposed else [0]):
            margin = rolled.total + ours - rolled.against - theirs
            result = ["fail", "tie", "success", "success", "style"][min(max(margin + 1, 0), 4)]
            ways[result] += SUMS[ours] * SUMS[theirs]
        assert (rolled.who, rolled.skill) == (odds.who, odds.skill)
        assert odds.chances == pytest.approx(
            {each: ways[each] / ways.total() for each in odds.chances}
        )
    assert len(checked) >= 5


def test_every_frame_that_can_be_on_the_stack_can_be_saved():
    frames = [Frame]
    for frame in frames:
        frames += frame.__subclasses__()
    # A frame that others extend is a pattern, and is never pushed.
    pushed = {frame.__name__: frame for frame in frames if not frame.__subclasses__()}
    assert pushed.items() <= FRAMES.items()
