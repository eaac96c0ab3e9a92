"""How the fights are balanced, and how many keys a round takes. docs/balance.md quotes it."""

import argparse
import os
from collections import Counter
from functools import partial
from statistics import median

from game.bots.advice import Advice
from game.bots.captains import BOTS, careful
from game.bots.simulation import content_with, in_parallel
from game.bots.sparring import LOST, fights_with
from game.bots.tactics import TACTICS
from game.engine.beginning import Setup
from game.engine.campaign import new_play
from game.engine.prompts import Settling, Unseen
from game.table.campaigns import trial_table
from game.ui import keys
from game.ui.desk import Desk

FIXED = [name for name, tactic in TACTICS.items() if not tactic.gives_up]
SKILLS = ("iron", "veils", "hearts")
# A foe is taken to be beyond a first ship if careful play wins under this share of the fights.
UNBEATABLE = 0.25


def hasty(seed):
    """Settles every fight quickly, in whichever way has the best odds."""

    def bot(situation):
        if isinstance(situation.prompt.question, Settling):
            ways = situation.prompt.with_verb("quick")
            return Advice(max(ways, key=lambda way: situation.forecast(way.id).odds.holds).id)
        return Advice("settle") if situation.prompt.option("settle") else careful(situation)

    return bot


def keys_by_round(foe, seed):
    """Enter, and nothing else, through the real key handlers. A boarding's exchange is a round."""
    desk, counts = Desk(trial_table(content_with(()), f"foe.{foe}", Setup(seed))), Counter()
    while fight := desk.view.state.fight:
        if desk.beat:
            desk.next_beat()
        elif isinstance(desk.situation.prompt.question, Unseen):
            desk.take("engage")
        elif desk.mode == "orders" and desk.table.suggestion.option in ("concede", "withdraw"):
            break
        else:
            counts[fight.round + fight.exchanges] += 1
            if desk.mode == "fight" and not desk.pointed_at:  # Enter never jettisons cargo.
                desk.take(desk.table.suggestion.option)
            else:
                keys.press(desk, "enter")
    return [count for number, count in counts.items() if number]


def measure(seeds, foe):
    play = new_play(content_with(()), Setup(1))
    found = {bot: fights_with(play, foe, BOTS[bot], seeds) for bot in ("careful", *FIXED)}
    found["hasty"] = fights_with(play, foe, hasty, seeds)
    if share(found["careful"], "won") < UNBEATABLE and not play.content.foe[foe].gather:
        found["runner"] = fights_with(play, foe, BOTS["runner"], seeds)
    found["keys"] = [n for seed in seeds[: len(seeds) // 20 + 1] for n in keys_by_round(foe, seed)]
    return found


def share(bouts, result):
    return sum(bout.result == result for bout in bouts) / len(bouts)


def report(found):
    specs, bots = content_with(()).foe, ["careful", *FIXED, "hasty"]
    print(
        "| Foe | Rank |", " | ".join(bots), "| careful: lost | rounds | Iron, Veils, Hearts best |"
    )
    print("|---" * (len(bots) + 5) + "|")
    for foe, each in found.items():
        wins = " | ".join(f"{100 * share(each[bot], 'won'):.0f}" for bot in bots)
        ours = each["careful"]
        lost, rounds = 100 * share(ours, LOST), median(bout.rounds for bout in ours)
        rank = "place" if specs[foe].gather else specs[foe].rank
        print(f"| {foe} | {rank} | {wins} | {lost:.1f} | {rounds:g} | {by_build(ours, 0)} |")
    leads = {
        foe: share(each["careful"], "won") - share(each["gunner"], "won")
        for foe, each in found.items()
        if specs[foe].rank == "serious"
    }
    if leads:
        least = min(leads, key=leads.get)
        print(
            f"\nLeast lead of careful over gunner, serious foes: {100 * leads[least]:.1f} ({least})"
        )
    best = Counter()
    for each in found.values():
        wins = {bot: share(each[bot], "won") for bot in FIXED}
        best.update(bot for bot in FIXED if wins[bot] == max(wins.values()))
    print(f"Foes of {len(found)} against which each tactic is best or equal best: {dict(best)}")
    bouts = [bout for each in found.values() for bout in each["careful"]]
    print(f"Careful wins with Iron, Veils, Hearts best: {by_build(bouts, 1)}")
    print(f"Median rounds: {median(bout.rounds for bout in bouts):g}")
    pressed = [count for each in found.values() for count in each["keys"]]
    print(f"Keys a round: median {median(pressed):g}, mean {sum(pressed) / len(pressed):.1f}")
    for foe, each in found.items():
        if runs := each.get("runner"):
            ends = Counter(bout.result for bout in runs)
            print(
                f"Running from {foe}:",
                {end: round(100 * n / len(runs), 1) for end, n in ends.items()},
            )


def by_build(bouts, places):
    builds = ([bout for bout in bouts if bout.best == skill] for skill in SKILLS)
    return ", ".join(f"{100 * share(build, 'won'):.{places}f}" for build in builds)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("foes", nargs="*", help="by default, all of them")
    parser.add_argument("--fights", type=int, default=1002, help="for each foe and bot")
    parser.add_argument("--seed", type=int, default=1, help="the first")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    given = parser.parse_args()
    foes, seeds = given.foes or list(content_with(()).foe), range(
        given.seed, given.seed + given.fights
    )
    report(dict(zip(foes, in_parallel(partial(measure, seeds), foes, given.jobs), strict=True)))


if __name__ == "__main__":
    main()
