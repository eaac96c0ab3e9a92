"""A boarding, in words."""

from collections.abc import Iterator

from game.engine import events as ev
from game.engine.fight import events as fe
from game.engine.fight.state import HURT, Melee
from game.engine.view import View
from game.narration import words
from game.narration.lines import Kind, Line, passing

_UNITS: dict[str, tuple[Kind, str]] = {
    "advance": ("choice", "They push on to the {}"),
    "brawl": ("choice", "They attack at the {}"),
    "shoot": ("choice", "They shoot into the {}"),
    "driven": ("good", "They are driven to the {}."),
    "staggered": ("good", "Those at the {} will lose their turn."),
    "rallied": ("good", "A unit at the {} is fresh again."),
    "leader-down": ("good", "Their leader falls at the {}."),
}
_ENDED: dict[tuple[str, str], tuple[Kind, str]] = {
    ("ship", "won"): ("good", "Her deck is yours."),
    ("ship", "lost"): (
        "bad",
        "Your boarders are thrown back, and the fallen are left where they lie.",
    ),
    ("ship", "parted"): ("note", "Your boarders come back over the rail."),
    ("foe", "won"): ("good", "The boarders break, and go over the side."),
    ("foe", "lost"): ("bad", "The boarders have the ship."),
    ("foe", "parted"): ("note", "The grapnels part, and the boarders scramble home."),
}


def boarding_lines(view: View, event: ev.Event) -> Iterator[Line]:
    stations = view.content.station
    match event:
        case fe.BoardingBegan(foe, by, units, foe_units, hands):
            name = view.content.foe[foe].name
            yield Line(
                "note", f"You board the {name}." if by == "ship" else f"The {name} boards you."
            )
            sides = f"{words.counted(units, 'unit')} against {foe_units}"
            yield passing("note", f"{sides}, of {words.counted(hands, 'hand')} each.")
        case fe.ExchangeBegan(number):
            yield passing("title", f"Exchange {number} of {view.rules.boarding.exchanges}")
        case fe.UnitsActed(_, action, zone):
            kind, text = _UNITS[action]
            yield passing(kind, text.format(stations[zone].name))
        case fe.UnitsHarmed(of, zone, hurt, down):
            toll = words.listed(f"{n} {how}" for n, how in ((hurt, "hurt"), (down, "down")) if n)
            whose = "Yours" if of == "ship" else "Theirs"
            yield passing(
                "bad" if of == "ship" else "good", f"{whose} at the {stations[zone].name}: {toll}."
            )
        case fe.BoardingEnded(by, result):
            yield Line(*_ENDED[by, result])


def aim_of(view: View, melee: Melee) -> str:
    bridge = view.content.station[view.rules.boarding.objective].name
    goal = f"Clear her {bridge} and hold it" if melee.attacking else f"Keep a unit on the {bridge}"
    to_go = sum(not unit.ours for unit in melee.units) // 2 + 1 - melee.fallen(False)
    exchange = f"Exchange {melee.exchange} of {view.rules.boarding.exchanges}"
    return f"{goal}, or down {to_go} more of theirs. {exchange}."


def next_steps(view: View) -> str:
    verbs = {"advance": "make for", "brawl": "fight at", "shoot": "shoot into"}
    steps = dict.fromkeys(view.fight.boarders_next())
    plans = (f"{verbs[step]} the {view.content.station[zone].name}" for step, zone in steps)
    return words.listed(plans, "do nothing")


def boarding_sheet(view: View, melee: Melee) -> Iterator[str]:
    yield aim_of(view, melee)
    for zone, station in view.content.station.items():
        sides = [
            (name, melee.group(ours, zone)) for name, ours in (("yours", True), ("theirs", False))
        ]
        counts = [
            f"{len(g)} of {name} ({sum(u.harm == HURT for u in g)} hurt)" for name, g in sides if g
        ]
        if counts := counts + ["their leader"] * (melee.foe_leader == zone):
            yield f"{station.name}: {words.listed(counts)}."
    yield f"They will {next_steps(view)}."
