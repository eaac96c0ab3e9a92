"""The foes in a fight: how they stand, and what they mean to do."""

from rich.cells import cell_len

from game.engine.fight.state import Combatant, Melee
from game.narration import words
from game.narration.boarding import aim_of, next_steps
from game.narration.foes import conditions, defences, figures, intent, ship_conditions
from game.narration.lines import passing
from game.ui.desk import Desk
from game.ui.pictures import gauge
from game.ui.rows import Row, beside, clickable, fit, narration, paragraph, width_of, wrap_row

_MOST_BOXES = 16


def foe_rows(desk: Desk, width: int, room: int) -> list[Row]:
    """It is more than `room` rows only if it cannot be less."""
    melee = desk.view.fight.state.melee
    return _boarding(desk, melee, width, room) if melee else _foes(desk, width, room)


def _foes(desk: Desk, width: int, room: int) -> list[Row]:
    view, state = desk.view, desk.view.fight.state
    foe, aboard = state.foe, ", ".join(ship_conditions(view))
    others = [row for each in state.foes if each is not foe for row in _other(desk, each, width)]
    texts = {
        "faint": ". ".join([figures(view, foe), *map(words.sentence, conditions(view, foe))]),
        "note": view.named(view.fight.spec(foe).manner),
        "calamity": words.sentence("; ".join(defences(view, foe))),
        "bad": f"Next: {intent(view, foe)}" if state.round else "",
        "choice": aboard and f"You: {aboard}",
    }

    def rows() -> list[Row]:
        blocks = (paragraph(desk.looks, look, t, width) for look, t in texts.items() if t)
        return [_heading(desk, foe, width), *(row for block in blocks for row in block)]

    # Where room is short, names go before figures do, and the bestiary has whatever goes.
    terse = words.sentence("; ".join(defences(view, foe, named=False)))
    for look, shorter in (("calamity", terse), ("note", ""), ("faint", "")):
        if len(rows()) + len(others) > room:
            texts[look] = shorter
    shown = rows()
    own = len(shown) - bool(texts["choice"])
    return [*shown[:own], *others, *shown[own:]]


def _hull(desk: Desk, foe: Combatant) -> Row:
    fight = desk.view.fight
    left, vessel = fight.to_finish(foe), fight.vessel(foe)
    lost = vessel.full_endurance - vessel.endurance
    count = f" {left}" + " to gather" * fight.is_at_a_place
    return [
        *gauge(desk.looks, "foe", left, left + lost, _MOST_BOXES),
        desk.looks.say("note", count),
    ]


def _heading(desk: Desk, foe: Combatant, width: int) -> Row:
    spec, say, hull = desk.view.fight.spec(foe), desk.looks.say, _hull(desk, foe)
    name = say("foe", f"{spec.name}  ")
    room = width - width_of([name, *hull])
    return [name, say("aside", fit(spec.aspect * (cell_len(spec.aspect) < room), room)), *hull]


def _other(desk: Desk, foe: Combatant, width: int) -> list[Row]:
    say, hull = desk.looks.say, _hull(desk, foe)
    plan = intent(desk.view, foe) if desk.view.fight.state.round else ""
    room = width - width_of(hull)
    text = wrap_row([say("foe", f"{desk.view.fight.spec(foe).name}: "), say("bad", plan)], room - 1)
    return [clickable(row, "target") for row in beside(desk.looks, text, room, [hull])]


def _boarding(desk: Desk, melee: Melee, width: int, room: int) -> list[Row]:
    view, foe = desk.view, desk.view.fight.state.combatants[melee.foe]
    spec = view.fight.spec(foe)
    title = f"Aboard the {spec.name}" if melee.attacking else f"Boarded by the {spec.name}"
    leader = (
        f". {spec.leader.name}: Combat {spec.leader.combat:+}"
        if spec.leader and melee.foe_leader
        else ""
    )
    lines = [
        passing("title", title),
        passing("roll", f"Their Hearts {view.fight.skill(foe, 'hearts'):+}{leader}."),
        passing("note", aim_of(view, melee)),
        passing("bad", f"Next: they {next_steps(view)}"),
        passing("aside", "Units in one zone fight as a group, at +1 for each after the first."),
    ]
    rows = narration(desk.looks, lines, width)
    return rows if len(rows) <= room else narration(desk.looks, lines[:-1], width)
