"""Whether each hull, fitting and stunt is ever worth its price, and whether any is always best.

A fight is scored in echoes: the change in fortune, less what it would cost to put her right. An
item's gain is against the same fights without it. The serious foes and the build that suit it are
picked on one set of seeds, and it is measured against them on another.
"""

import argparse
import os
from collections import Counter
from copy import deepcopy
from dataclasses import replace
from functools import cache, partial
from itertools import permutations
from statistics import mean, stdev

from game.bots.captains import careful
from game.bots.simulation import MOST_DECISIONS, content_with, fortune_of, in_parallel
from game.engine.beginning import SHIP_SKILLS, Setup
from game.engine.campaign import new_play
from game.engine.game import Game
from game.engine.outcomes import Sequel
from game.engine.prompts import Unseen
from game.engine.voyage.league import SAVING_SPAN
from game.engine.yard.building import rehulled, why_not_fit, with_fitting, with_stunt
from game.engine.yard.shipyard import working_crew
from game.fate.dice import Dice

# What is left of a campaign after a first visit to a yard, and what a unit of hold clears a league.
FIGHTS, LEAGUES, A_UNIT_OF_HOLD = 10, 60, 1.0
# Far less than a lost campaign is worth, so that a few sinkings cannot carry an item.
SINKING = 150
FOES_PICKED = 3
BUILDS = [list(order) for order in permutations(SHIP_SKILLS)]


def items():
    content = content_with(())
    every = [
        (kind, name)
        for kind in ("hull", "fitting", "ship_stunt")
        for name in getattr(content, kind)
    ]
    return [item for item in every if item != ("hull", content.rules.start.hull)]


def groundwork(item):
    """What a ship must have before she can take the item."""
    content, (kind, name) = content_with(()), item
    if kind != "fitting":
        return ()
    needed = [("fitting", each) for each in [content.fitting[name].requires] if each]
    if why_not_fit(content, fitted(0, tuple(needed)).state.ship, name) is None:
        return tuple(needed)
    larger = (
        n for n, hull in content.hull.items() if hull.scale >= content.fitting[name].least_scale
    )
    return (("hull", next(larger)), *needed)


@cache
def fitted(build, outfit):
    content = content_with(())
    play = new_play(content, Setup(1, skills=BUILDS[build]))
    state = play.state
    # Only powder, for whatever fires it, so that a larger hold is not counted twice.
    state.cargo = {content.rules.fight.powder: 2}
    for kind, name in outfit:
        if kind == "hull":
            state.ship = rehulled(content, state.ship, name, None)
            state.crew = max(state.crew, working_crew(content.hull[name]))
        else:
            state.ship = (with_fitting if kind == "fitting" else with_stunt)(
                content, state.ship, name
            )
    return play


def standing(game):
    state, prices = game.view.state, game.view.rules.port
    bill = prices.hull_box * state.ship.filled
    bill += prices.damage_a_shift * sum(each.shifts for each in state.ship.damage)
    bill += prices.wound_a_shift * sum(sum(each.consequences) for each in state.officers)
    bill += state.terror * prices.leave / prices.leave_relief - prices.hand * state.crew
    points = sum(each.fate_points for each in state.officers)
    return fortune_of(game.view) - bill + game.view.rules.fate.bribe * points


@cache
def score(outfit, foe, build, seed):
    play = fitted(build, outfit)
    secrets = replace(play.secrets, dice=Dice(f"{foe}/{seed}"), flags={}, queued=[])
    game = Game(replace(play, state=deepcopy(play.state), secrets=secrets, stack=list(play.stack)))
    before = standing(game)
    game.play.push(Sequel(foe, None))
    game = Game(game.play)
    for _ in range(MOST_DECISIONS):
        if game.prompt.phase in ("port", "ended"):
            return -SINKING if game.prompt.phase == "ended" else standing(game) - before
        is_unseen = isinstance(game.prompt.question, Unseen)
        game.apply("engage" if is_unseen else careful(game.situation).option)
    raise RuntimeError(f"The fight with {foe} does not end: {outfit}, build {build}, seed {seed}")


def voyage_gain(item):
    content, (kind, name) = content_with(()), item
    hold = (
        fitted(0, (*groundwork(item), item)).state.ship.hold
        - fitted(0, groundwork(item)).state.ship.hold
    )
    knacks, rules = getattr(getattr(content, kind)[name], "knacks", {}), content.rules.voyage
    saved = sum(
        knacks.get(knack, 0) / SAVING_SPAN * content.good[good].baseline
        for knack, good in (("rations", rules.food), ("thrift", rules.fuel))
    )
    return LEAGUES * (hold * A_UNIT_OF_HOLD + saved)


def measure(seed, trials, fights, hull, item):
    content, without = content_with(()), (*[("hull", hull)] * bool(hull), *groundwork(item))
    foes = [name for name, foe in content.foe.items() if foe.rank == "serious" and not foe.gather]

    def gain(foe, build, seed):
        return score((*without, item), foe, build, seed) - score(without, foe, build, seed)

    by_foe, by_skill = Counter(), Counter()
    for foe in foes:
        for number in range(trials):
            found = gain(foe, number % len(BUILDS), -seed - number)
            by_foe[foe] += found
            by_skill[BUILDS[number % len(BUILDS)][0]] += found
    picked, skill = [foe for foe, _ in by_foe.most_common(FOES_PICKED)], by_skill.most_common(1)[0][
        0
    ]
    builds = [number for number, build in enumerate(BUILDS) if build[0] == skill]
    gains = [gain(picked[n % FOES_PICKED], builds[n % 2], seed + n) for n in range(fights)]
    error = FIGHTS * stdev(gains) / fights**0.5
    return item, by_foe, picked, skill, FIGHTS * mean(gains), error


def report(found):
    content, best, unproved = content_with(()), {}, []
    allowed = content.hull[content.rules.start.hull].price // content.rules.ships.trade_in_share
    print("| Item | Price | From the voyage | From 10 fights | With this best | Against |")
    print("|---|---|---|---|---|---|")
    for item, by_foe, foes, skill, gain, error in found:
        price, voyage = getattr(content, item[0])[item[1]].price, voyage_gain(item)
        price -= allowed * (item[0] == "hull")
        print(
            f"| {item[1]} | {price} | {voyage:.0f} | {gain:.0f} ± {error:.0f} | {skill} |"
            f" {', '.join(foes)} |",
            flush=True,
        )
        unproved += [item[1]] * (voyage + max(gain, 0) < price)
        for foe, total in by_foe.items():
            best[item[0], foe] = max(best.get((item[0], foe), (total, item[1])), (total, item[1]))
    print("Did not repay its price:", ", ".join(unproved) or "none")
    for kind in dict.fromkeys(kind for kind, _ in best):
        winners = Counter(name for (each, _), (_, name) in best.items() if each == kind)
        print(f"The best {kind}, by foes: {dict(winners.most_common())}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("items", nargs="*", help="by default, all of them")
    parser.add_argument("--trials", type=int, default=6, help="against each foe, to pick")
    parser.add_argument("--fights", type=int, default=150, help="against those picked")
    parser.add_argument("--hull", help="to fit them to, in place of the first ship")
    parser.add_argument("--seed", type=int, default=1, help="the first")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    given = parser.parse_args()
    chosen = [item for item in items() if item[1] in (given.items or [item[1]])]
    report(
        in_parallel(
            partial(measure, given.seed, given.trials, given.fights, given.hull), chosen, given.jobs
        )
    )


if __name__ == "__main__":
    main()
