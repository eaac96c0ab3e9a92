"""What simulated campaigns reach, how often stories repeat, and if generated charts are fair."""

import argparse
import os
from collections import Counter
from functools import partial
from statistics import mean

from game.bots.advice import Advice
from game.bots.captains import BOTS
from game.bots.simulation import Record, content_with, in_parallel, turns
from game.content.generation import generate
from game.content.survey import first_route_profit, shortcomings
from game.content.world import draw_chart
from game.engine.beginning import Setup
from game.engine.campaign import new_game
from game.engine.events import League, StoryBegan
from game.engine.prompts import STANDING
from game.fate.dice import Dice

BOTS_BY_TURNS = ("curious", "curious", "reckless", "careful", "wayward", "wayward", "random")
LONG_CAMPAIGN, HEIRS_START = 100, 30


def reckless(seed):
    """Curious, but never spends an invoke or leaves a fight, and fights at random."""
    curious, dice = BOTS["curious"](seed), Dice(f"reckless/{seed}")

    def bot(situation):
        prompt = situation.prompt
        if prompt.option("keep"):
            return Advice("keep")
        if prompt.phase != "fight":
            return curious(situation)
        bold = [
            o.id for o in prompt.options if o.enabled and o.verb not in (*STANDING, "flee", "slip")
        ]
        return Advice(dice.pick(bold or ["concede"]))

    return bot


def wayward(seed):
    """Curious in a story, but keeps to its ambition, so that it comes to the rarer endings."""
    curious, careful = (BOTS[name](seed) for name in ("curious", "careful"))
    return lambda situation: (curious if situation.prompt.phase == "story" else careful)(situation)


def dynasty(seed):
    """A captain and an heir. For each: the record, and each zee story with its league."""
    content, bot = content_with(()), BOTS_BY_TURNS[seed % len(BOTS_BY_TURNS)]
    ambition = list(content.ambition)[seed // len(BOTS_BY_TURNS) % len(content.ambition)]
    # Private stories are told only to a table of several.
    seats = 4 if seed % len(BOTS_BY_TURNS) == 0 else 1
    # A wanderer is given the most time that there is.
    longest = max(content.difficulty, key=lambda name: content.difficulty[name].time_percent)
    wanders = bot in ("curious", "wayward")
    setup = Setup(seed, ambition=ambition, seats=seats, difficulty=longest * wanders)
    game, found = new_game(content, setup), []
    captain = (BOTS | {"reckless": reckless, "wayward": wayward})[bot]
    for _ in range(2):
        dealt, league, record = [], 0, Record(seed)
        for events in turns(game, captain(seed), record):
            for event in events:
                league = event.number if isinstance(event, League) else league
                if isinstance(event, StoryBegan) and content.story[event.id].side:
                    dealt.append((league, event.id))
        found.append((record, dealt))
        if game.prompt.options:
            break
        game.pass_on("")
    return bot, ambition, found


def report_reach(dynasties):
    content = content_with(())
    records = [record for _, _, found in dynasties for record, _ in found]
    reached = {
        "port": {port for record in records for port in record.ports},
        "ending": {record.ending for record in records},
        "story": {story for record in records for story in record.stories},
    }
    print(f"{len(records)} captains; {sum(r.ending == 'unfinished' for r in records)} unfinished")
    for kind, names in reached.items():
        missed = sorted(set(getattr(content, kind)) - names)
        total = len(getattr(content, kind))
        print(f"{kind}: {total - len(missed)} of {total} reached; not {' '.join(missed) or 'none'}")
    journeys, compels = (sum(getattr(r, n) for r in records) for n in ("journeys", "compels"))
    print(f"Compels: {compels / journeys:.2f} a journey from port to port")
    for ambition in content.ambition:
        own = [
            found[0][0] for bot, each, found in dynasties if (bot, each) == ("careful", ambition)
        ]
        won = [record.leagues for record in own if record.won]
        lost = dict(Counter(record.ending for record in own if not record.won))
        print(
            f"careful, {ambition}: {len(won)} of {len(own)}, {mean(won or [0]):.0f} leagues; {lost}"
        )


def report_repeats(dynasties):
    long = [found for _, _, found in dynasties if found[0][0].leagues >= LONG_CAMPAIGN]
    shares, overlaps = [], []
    for (_, dealt), *heirs in long:
        stories = [story for league, story in dealt if league <= LONG_CAMPAIGN]
        shares.append(1 - len(set(stories)) / len(stories))
        seen = {story for _, story in dealt}
        firsts = ([story for _, story in theirs[:HEIRS_START]] for _, theirs in heirs)
        overlaps += [sum(s in seen for s in first) for first in firsts if len(first) == HEIRS_START]
    if overlaps:
        print(f"Repeats in 100 leagues, in {len(shares)} campaigns:", end=" ")
        print(f"mean {mean(shares):.1%}, most {max(shares):.1%}")
        print(f"Seen before, of the first 30 of {len(overlaps)} heirs:", end=" ")
        print(f"mean {mean(overlaps):.2f}, most {max(overlaps)}")


def survey(first, number):
    content = content_with(())
    world = generate(content, Dice(str(first + number)))
    is_new = world.rows != draw_chart(content, content.rules.start.chart).rows
    return is_new and not shortcomings(content, world), first_route_profit(content, world)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dynasties", type=int, default=392)
    parser.add_argument("--charts", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1, help="the first")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    given = parser.parse_args()
    if given.dynasties:
        seeds = range(given.seed, given.seed + given.dynasties)
        dynasties = list(in_parallel(dynasty, seeds, given.jobs))
        report_reach(dynasties)
        report_repeats(dynasties)
    if given.charts:
        fair, profits = zip(
            *in_parallel(partial(survey, given.seed), range(given.charts), given.jobs), strict=True
        )
        print(
            f"Charts: {sum(fair)} of {len(fair)} pass; the first route pays {min(profits)} or more"
        )


if __name__ == "__main__":
    main()
