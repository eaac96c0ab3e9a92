"""Whether the campaign is a game of skill that is fair on every seed. docs/balance.md quotes it."""

import argparse
import os
import time
from dataclasses import replace
from functools import partial
from itertools import combinations
from statistics import mean

from game.bots.advice import Advice
from game.bots.captains import BOTS, careful
from game.bots.findings import findings
from game.bots.goals import apart
from game.bots.ports import at_zee, in_port
from game.bots.simulation import content_with, fortune_of, in_parallel, simulate
from game.content.survey import round_trip_profit
from game.engine.beginning import Setup
from game.engine.campaign import new_game, new_play
from game.engine.port.market import open_market
from game.engine.prompts import AtZee, InPort

ROUND = 5
# Both the trader and the explorer keep the first ship, and leave the ambition alone.
LEFT_ALONE = ("ambition", "yard", "wardroom", "hunt")


class Run:
    def __init__(self, given):
        self.given, self.content, self.played, self.faults = given, content_with(()), 0, []

    def play(self, bot, campaigns, skip=0, **setup):
        first = Setup(self.given.seed + skip, **setup)
        records = list(simulate([], bot, first, campaigns, self.given.jobs))
        found = findings(self.content, records)
        self.played += campaigns
        self.faults += [(bot, setup, fault) for fault in found["faults"]]
        return found | {"cpu_seconds": sum(record.seconds for record in records)}


def row(measure, figure):
    print(f"| {measure} | {figure} |", flush=True)


def rate(found):
    low, high = found["win_interval"]
    return f"{found['win_rate']:.1%} ({low:.1%} to {high:.1%}) of {found['campaigns']}"


def length(found):
    return f"{found['median_leagues_won']} leagues, {found['median_fights_won']} fights"


def standard(run):
    found = run.play("careful", run.given.campaigns)
    row("careful, standard", rate(found))
    row("median win", length(found))
    row("lost within 10 leagues", found["lost_early"])
    row("median league of the first fitting", found["median_league_of_first_fitting"])
    row("median league of a medium hull", found["median_league_of_larger_hull"])
    row("causes of loss", found["causes_of_loss"])
    row("decisions a CPU second", round(found["decisions"] / found["cpu_seconds"]))


def rivals(run):
    for bot in ("gunner", "random"):
        row(f"{bot}, standard", rate(run.play(bot, run.given.campaigns)))


def difficulties(run):
    for name in run.content.difficulty:
        if name != run.content.rules.start.difficulty:
            row(f"careful, {name}", rate(run.play("careful", run.given.campaigns, difficulty=name)))


def ambitions(run):
    for name in list(run.content.ambition)[1:]:
        found = run.play("careful", run.given.each_ambition, ambition=name)
        hull = found["median_league_of_larger_hull"]
        row(name, f"{rate(found)}; {length(found)}; hull at {hull}; {found['causes_of_loss']}")


def paying_routes(seed):
    """At the prices that this seed rolls, and by the water that is charted at the start."""
    play = new_play(content_with(()), Setup(seed))
    charted, prices, count = play.charted, {}, 0
    for port, at in charted.ports.items():
        open_market(play, port)
        prices[port] = {good: seen.price for good, seen in play.state.ledger[port].items()}
        if back := charted.to_home.distance(at):
            leagues = charted.leagues(max(back, charted.distance(play.state.position, at)))
            count += (
                round_trip_profit(play.content, prices[charted.home], prices[port], leagues) > 0
            )
    return count


def opening(run):
    seeds = range(run.given.seed, run.given.seed + run.given.campaigns)
    row("fewest routes from home that pay a first ship", min(map(paying_routes, seeds)))


def bound_for(game, port, is_direct):
    """Yields after each decision, until she is in that port. A direct passage calls at no other."""
    while game.prompt.options and not (game.view.state.port == port and is_free(game)):
        situation = game.situation
        if is_free(game) or isinstance(game.prompt.question, AtZee):
            options = [
                each
                for each in game.prompt.options
                if each.verb not in LEFT_ALONE
                and not (is_direct and each.verb in ("course", "seek") and each.target != port)
                and not (is_direct and each.verb in ("commission", "scout"))
            ]
            situation = replace(situation, prompt=replace(game.prompt, options=options))
            chosen: Advice = (in_port if is_free(game) else at_zee)(situation, goal=port)
        else:
            chosen = careful(situation)
        game.apply(chosen.option)
        yield


def is_free(game):
    return isinstance(game.prompt.question, InPort)


def worked(route, seed):
    """The league and the fortune before and after that round, unless she is lost first."""
    game, marks = new_game(content_with(()), Setup(seed)), []
    for port in [route[0], *[route[1], route[0]] * ROUND]:
        for _ in bound_for(game, port, is_direct=True):
            pass
        marks += [(game.view.state.leagues, fortune_of(game.view))] * (port == route[0])
    return marks[-2:] if game.prompt.options else None


def explored(leagues, seed):
    """The fortune at each league, always making for the nearest port that she has not seen."""
    game, fortunes = new_game(content_with(()), Setup(seed)), {}
    view, state = game.view, game.view.state
    while game.prompt.options and state.leagues <= leagues:
        others = [port for port in view.charted.ports if port != state.port]
        port = min(others, key=lambda each: (state.visits.get(each, 0), apart(view, each)))
        for _ in bound_for(game, port, is_direct=False):
            fortunes.setdefault(state.leagues, fortune_of(view))
    return fortunes


def routes(run):
    seeds = range(run.given.seed, run.given.seed + run.given.each_route)
    start = new_play(run.content, Setup(run.given.seed))
    explorers = dict(
        zip(seeds, in_parallel(partial(explored, 45), seeds, run.given.jobs), strict=True)
    )
    for route in combinations(start.state.known_ports, 2):
        worker, explorer = [], []
        for seed, marks in zip(
            seeds, in_parallel(partial(worked, route), seeds, run.given.jobs), strict=True
        ):
            if marks and all(league in explorers[seed] for league, _ in marks):
                (first, before), (last, after) = marks
                worker.append((after - before) / (last - first))
                explorer.append((explorers[seed][last] - explorers[seed][first]) / (last - first))
        if worker:
            figures = f"{mean(worker):.1f} against {mean(explorer):.1f} ({len(worker)} seeds)"
            row(
                f"echoes a league, round {ROUND} of {' and '.join(route)}, against exploring",
                figures,
            )


def advice(run):
    """With the forecasts that it calls for. A campaign of each ambition, three times over."""
    times = []
    for number, name in enumerate([*run.content.ambition] * 3):
        game = new_game(run.content, Setup(run.given.seed + number, ambition=name))
        while game.prompt.options:
            started = time.process_time()
            choice = careful(game.situation).option
            times.append(1000 * (time.process_time() - started))
            game.apply(choice)
    row(f"slowest of {len(times)} pieces of advice, CPU ms", f"{max(times):.1f}")


def faults(run):
    """Every bot has a share, on other seeds and at every difficulty. `random` makes up the rest."""
    skip = run.given.campaigns
    for number, bot in enumerate(BOTS):
        for turn, difficulty in enumerate(run.content.difficulty):
            setup = {"ambition": "all", "difficulty": difficulty, "seats": 1 + (number + turn) % 6}
            run.play(bot, run.given.each_bot, skip, **setup)
            skip += run.given.each_bot
    if (rest := run.given.in_all - run.played) > 0:
        run.play("random", rest, skip, ambition="all")
    row(f"crashed, stuck or unfinished, of {run.played}", run.faults or 0)


PARTS = {
    each.__name__: each
    for each in (standard, difficulties, rivals, ambitions, opening, routes, advice, faults)
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"by default, all of: {' '.join(PARTS)}")
    parser.add_argument("--campaigns", type=int, default=1000, help="on the first ambition")
    parser.add_argument("--each-ambition", type=int, default=1000)
    parser.add_argument("--each-route", type=int, default=50)
    parser.add_argument("--each-bot", type=int, default=10, help="at each difficulty, for faults")
    parser.add_argument("--in-all", type=int, default=10_000, help="campaigns, for faults")
    parser.add_argument("--seed", type=int, default=1, help="the first")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    run = Run(parser.parse_args())
    for part in run.given.parts or PARTS:
        PARTS[part](run)
    if "faults" not in (run.given.parts or PARTS) and run.played:
        row(f"crashed, stuck or unfinished, of {run.played}", run.faults or 0)


if __name__ == "__main__":
    main()
