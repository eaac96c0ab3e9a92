"""The named numbers that content tests and changes."""

import sys
from collections.abc import Callable, Collection, Iterable
from functools import cache
from operator import attrgetter
from typing import get_args

from game.content.catalogue import Content
from game.content.expressions import Comparison, Need
from game.content.schema.fields import ShipSkill
from game.engine.events import Changed
from game.engine.fight.figures import fight_figure
from game.engine.fight.state import Combatant
from game.engine.memories import MEMORIES
from game.engine.play import Play

_ON_THE_STATE = {"ambition": "steps_done"} | {
    name: name
    for name in ("echoes", "debt", "terror", "crew", "day", "leagues", "competence", "commissions")
}
_WORDS = {
    "terror": "Terror",
    "hull": "hull",
    "crew": "crew",
    "competence": "crew competence",
    "day": "days",
    "leagues": "leagues zailed",
    "ports": "ports visited",
    "ambition": "steps of your ambition",
    "wounds": "wounds among the officers",
    "damage": "damaged stations",
    "captains": "captains before you",
    "commissions": "commissions delivered",
    "ship.boxes": "hull boxes",
    "ship.hold": "hold",
}
_SIGNS = {
    ">=": "{}",
    ">": "over {}",
    "<": "under {}",
    "<=": "at most {}",
    "==": "exactly {}",
    "!=": "other than {}",
}
_NO_LIMIT = sys.maxsize


def read(play: Play, name: str, foe: Combatant | None = None) -> int:
    """In a fight, `foe` is whom the number is about; by default, the ship's target."""
    return play.pretended[name] if name in play.pretended else _reader(name)(play, foe)


@cache
def _reader(name: str) -> Callable[[Play, Combatant | None], int]:
    """Needs are tested at every prompt, so a name is taken apart only once."""
    family, _, member = name.partition(".")
    match family:
        case "cargo" | "visits" | "favour":
            tally = attrgetter(f"state.{family}")
            return lambda play, _: tally(play).get(member, 0)
        case "flag":
            return lambda play, _: play.secrets.flags.get(member, 0)
        case "ports":
            return lambda play, _: len(play.state.visits)
        case "ship" if member in get_args(ShipSkill):
            return lambda play, _: play.state.ship.skills[member]
        case _ if family in MEMORIES:
            return lambda play, _: int(MEMORIES[family].read(play, member))
        case "fight" | "foe":
            return lambda play, foe: (
                fight_figure(play, name, foe or play.fight.foe) if play.state.fight else 0
            )
    number = attrgetter("state." + (_ON_THE_STATE | {"hull": "ship.free_boxes"}).get(name, name))
    return lambda play, _: number(play)


def change(play: Play, name: str, by: int, quietly: bool = False) -> int:
    """Stops at the number's limits, and returns how far it went."""
    if by and (by := _room(play, name, old := read(play, name), by)):
        _write(play, name, old + by)
        if not quietly and is_visible(name):
            play.emit(Changed(name, by))
    return by


def within_limits(play: Play, name: str, by: int) -> int:
    return _room(play, name, read(play, name), by)


def _room(play: Play, name: str, old: int, by: int) -> int:
    least, most = _limits(play, name)
    return min(max(old + by, min(least, old)), max(most, old)) - old


def is_visible(name: str) -> bool:
    return name != "ambition" and not name.startswith("flag.")


def hold(play: Play, needs: Collection[Need], foe: Combatant | None = None) -> bool:
    # Plain loops, since every story in a pile is tested at every league.
    for need in needs:
        for each in need.any_of:
            if each.is_met_by(read(play, each.name, foe)):
                break
        else:
            return False
    return True


def unmet(play: Play, needs: Iterable[Need]) -> list[Need]:
    return [need for need in needs if not hold(play, [need])]


def why_not(play: Play, needs: Iterable[Need]) -> str | None:
    wanting = [
        " or ".join(describe(play, each) for each in need.any_of) for need in unmet(play, needs)
    ]
    return "Needs " + " and ".join(wanting) if wanting else None


def why_not_pay(play: Play, costs: dict[str, int]) -> str | None:
    for name, amount in costs.items():
        if read(play, name) < amount:
            return "Needs " + describe(play, Comparison(name, ">=", amount))
    return None


def describe(play: Play, comparison: Comparison) -> str:
    if comparison.name.startswith(("flag.", "told.")):
        return "something that has not come to pass"
    family, _, member = comparison.name.partition(".")
    if family in MEMORIES and (thing := MEMORIES[family].thing):
        unwanted = comparison.holds(lambda name: 0)
        again = " again" * (not unwanted and not comparison.holds(lambda name: 1))
        return f"{'not ' * unwanted}{thing(play.content, member)}{again}"
    amount = _SIGNS[comparison.sign].format(comparison.value)
    have = read(play, comparison.name)
    return f"{amount} {in_words(play.content, comparison.name)} (you have {have})"


def in_words(content: Content, name: str) -> str:
    family, _, member = name.partition(".")
    if family == "cargo":
        return content.good[member].name.lower()
    if family == "favour":
        return f"favour with {content.faction[member].name.replace('The ', 'the ', 1)}"
    if family == "visits":
        return f"visits to {content.port[member].name}"
    return _WORDS.get(name) or member.capitalize() or name


def _limits(play: Play, name: str) -> tuple[int, int]:
    state, ship = play.state, play.state.ship
    if name.startswith("cargo."):
        return 0, read(play, name) + state.room
    if name.startswith("flag."):
        return -_NO_LIMIT, _NO_LIMIT
    if name.startswith("favour."):
        return -play.rules.port.most_favour, play.rules.port.most_favour
    match name:
        case "terror":
            return play.least_terror(state.leagues), play.rules.terror.most
        case "hull":
            return 0, ship.boxes
        case "crew":
            return 0, play.content.hull[ship.design].full_crew
        case "competence":
            least, most = play.rules.ships.competence
            return least, most
        case "ambition":
            # The last step is finished by an ending.
            return 0, len(play.content.ambition[state.ambition].step) - 1
        case "ship.hold":
            return sum(state.cargo.values()), _NO_LIMIT
        case "ship.boxes":
            return max(ship.filled, 1), 20
    return 0, _NO_LIMIT


def _write(play: Play, name: str, value: int) -> None:
    state, ship = play.state, play.state.ship
    family, _, member = name.partition(".")
    if family == "cargo":
        state.cargo[member] = value
    elif family == "flag":
        play.secrets.flags[member] = value
    elif family == "favour":
        state.favour[member] = value
    elif family == "hull":
        ship.filled = ship.boxes - value
    elif family == "ship" and member in ship.skills:
        ship.skills[member] = value
    elif family == "ship":
        setattr(ship, member, value)
    else:
        setattr(state, _ON_THE_STATE[name], value)
