"""What a run of simulated campaigns comes to. These keys are public, through `simulate --json`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import inf, sqrt
from statistics import NormalDist, median
from typing import Any

from game.bots.reach import reach_of_mods
from game.bots.simulation import FAULTS, Record
from game.content.catalogue import Content

OUT_OF_TIME = "out-of-time"
_EARLY = 10
_LEAGUES_A_SAMPLE = 10


def findings(content: Content, records: Sequence[Record]) -> dict[str, Any]:
    won, lost = ([each for each in records if each.won is side] for side in (True, False))
    fights = [fight for record in records for fight in record.fights]
    told = Counter(story for record in records for story in record.stories)
    ports = {port for record in records for port in record.ports}
    seats = sum((record.real_decisions for record in records), Counter[int]())
    reaches = (record.reach for record in records if record.reach)
    return {
        **win_rate(records),
        "decisions": sum(record.decisions for record in records),
        "median_leagues_won": _median(record.leagues for record in won),
        "median_days_won": _median(record.days for record in won),
        "median_fights_won": _median(len(record.fights) for record in won),
        "leagues_won": dict(sorted(Counter(record.leagues for record in won).items())),
        "lost_early": sum(record.leagues <= _EARLY for record in lost),
        "median_league_of_first_fitting": _median_league(each.fitted_at for each in records),
        "median_league_of_larger_hull": _median_league(each.enlarged_at for each in records),
        "ambitions": {
            name: win_rate(own) | {"median_leagues_won": _median(r.leagues for r in own if r.won)}
            for name in content.ambition
            if (own := [record for record in records if record.ambition == name])
        },
        "endings": tally(record.ending for record in records),
        "causes_of_loss": tally(_cause(content, record) for record in lost),
        "fortune_by_league": _fortunes(records),
        "fights": {
            foe: tally(result for each, result in fights if each == foe)
            for foe in sorted({foe for foe, _ in fights})
        },
        "ports_reached": len(ports),
        "ports": len(content.port),
        "stories_reached": len(told),
        "stories": len(content.story),
        "stories_missed": sorted(content.story.keys() - told.keys()),
        "decisions_by_seat": dict(sorted(seats.items())),
        "mods": reach_of_mods(content, reaches, told, ports),
        "lost_seeds": [record.seed for record in lost],
        "seeds_by_ending": {
            ending: [record.seed for record in records if record.ending == ending]
            for ending in tally(record.ending for record in records)
        },
        "faults": [
            {"seed": each.seed, "fault": each.crash or each.ending}
            for each in records
            if each.ending in FAULTS
        ],
    }


def win_rate(records: Sequence[Record]) -> dict[str, Any]:
    """The interval is Wilson's, at 95%, which holds for few campaigns and rates near 0 or 1."""
    count, won = len(records), sum(record.won for record in records)
    z = NormalDist().inv_cdf(0.975)
    middle, spread = won + z * z / 2, z * sqrt(won * (count - won) / count + z * z / 4)
    interval = [round(abs(middle + side * spread) / (count + z * z), 4) for side in (-1, 1)]
    return {"campaigns": count, "won": won, "win_rate": won / count, "win_interval": interval}


def tally(things: Iterable[str]) -> dict[str, int]:
    return dict(Counter(things).most_common())


def _cause(content: Content, record: Record) -> str:
    """Each ambition has its own ending for being too late, but it is one cause."""
    ambition = content.ambition.get(record.ambition)
    return OUT_OF_TIME if ambition and record.ending == ambition.too_late else record.ending


def _median(numbers: Iterable[float]) -> float | None:
    every = list(numbers)
    return median(every) if every else None


def _median_league(leagues: Iterable[int | None]) -> float | None:
    """A campaign in which it never happened counts as later than any."""
    found = _median(inf if league is None else league for league in leagues)
    return None if found == inf else found


def _fortunes(records: Sequence[Record]) -> dict[int, dict[str, float]]:
    """Among the campaigns that lasted so long."""
    longest, found = max(len(record.fortunes) for record in records), {}
    for league in (1, *range(_LEAGUES_A_SAMPLE, longest + 1, _LEAGUES_A_SAMPLE)):
        if sums := [each.fortunes[league - 1] for each in records if len(each.fortunes) >= league]:
            found[league] = {"campaigns": len(sums), "median": median(sums)}
    return found
