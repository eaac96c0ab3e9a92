"""How fairly the decisions are shared round the table, and how long a seat waits."""

import argparse
import os
from collections import Counter
from functools import partial
from statistics import median, quantiles

from game.bots.captains import careful
from game.bots.simulation import content_with, in_parallel
from game.engine.beginning import Setup
from game.engine.campaign import new_game
from game.engine.seats.events import Revealed


def evening(seats, length, seed):
    """Who made each real decision, which is one with two or more options open."""
    content = content_with(())
    ambitions = [name for name, each in content.ambition.items() if each.length == length]
    game = new_game(content, Setup(seed, ambition=ambitions[seed % len(ambitions)], seats=seats))
    deciders, events = [], []
    while options := game.prompt.options:
        deciders += [game.prompt.seat] * (sum(option.enabled for option in options) > 1)
        events = game.apply(careful(game.situation).option)
    scores = [event.points for event in events if isinstance(event, Revealed)]
    return deciders, game.view.state.leagues, game.prompt.question.won, scores


def waits_in(deciders):
    """The others' decisions between one of a seat's and its next. A run of its own is no wait."""
    last, waits = {}, []
    for number, seat in enumerate(deciders):
        waits += [gap] if (gap := number - last.get(seat, -1) - 1) else []
        last[seat] = number
    return waits


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--campaigns", type=int, default=200, help="for each number of seats")
    parser.add_argument("--length", choices=["short", "full"], default="short")
    parser.add_argument("--seed", type=int, default=1, help="the first")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    given = parser.parse_args()
    seeds = range(given.seed, given.seed + given.campaigns)
    print("| Seats | Least share | Most share | 95th percentile wait | Won | Leagues | Points |")
    for seats in range(2, 7):
        found = in_parallel(partial(evening, seats, given.length), seeds, given.jobs)
        deciders, leagues, won, scores = zip(*found, strict=True)
        shares = [
            Counter(each)[n] * seats / len(each) for each in deciders for n in range(1, seats + 1)
        ]
        wait = quantiles([wait for each in deciders for wait in waits_in(each)], n=20)[-1]
        points = median(score for each in scores for score in each)
        figures = (
            seats,
            f"{min(shares):.2f}",
            f"{max(shares):.2f}",
            wait,
            sum(won),
            median(leagues),
            points,
        )
        print("|", " | ".join(map(str, figures)), "|", flush=True)


if __name__ == "__main__":
    main()
