"""The deck plan, with who is where and what is wrong there."""

from itertools import groupby

from rich.segment import Segment

from game.engine.fight.state import HURT
from game.fate.harm import MILD
from game.narration import words
from game.ui.desk import Desk
from game.ui.rows import Row, fit, width_of


def deck_rows(desk: Desk) -> list[Row]:
    """Each block of a station's symbol is filled in: its first row with who, the rest with what."""
    content, melee = desk.view.content, desk.view.fight.state.melee
    deck = melee.deck if melee else content.hull[desk.view.state.ship.design].deck
    stations, started, rows = content.deck[deck].stations, set(), []
    for drawn in content.grids["deck", deck]:
        row: Row = []
        for symbol, run in groupby(drawn):
            length, zone = len(list(run)), stations.get(symbol)
            if zone is None:
                row.append(desk.looks.say("deck", symbol * length))
                continue
            cell = _trouble(desk, zone, length) if zone in started else _post(desk, zone, length)
            row += Segment.adjust_line_length(cell, length, desk.looks.style("screen"))
            started.add(zone)
        rows.append(row)
    return rows


def _is_ours(desk: Desk) -> bool:
    melee = desk.view.fight.state.melee
    return not (melee and melee.attacking)


def _post(desk: Desk, zone: str, width: int) -> Row:
    view, looks, melee = desk.view, desk.looks, desk.view.fight.state.melee
    question = desk.slot.situation.prompt.question if desk.slot else None
    on = (
        "cursor"
        if zone in (getattr(question, "station", ""), getattr(question, "zone", ""))
        else "screen"
    )
    damage = view.state.ship.damage_at(zone) * _is_ours(desk)
    mark = (
        looks.mark("weakened" if damage == MILD else "wrecked", 1, on)
        if damage
        else looks.say(on, " ")
    )
    name = [looks.say("bad" if damage else "title", view.content.station[zone].name, on), mark]
    there = view.fight.officers_at(zone)
    if melee:
        there = [each for each in view.state.fit_officers if melee.officers.get(each.post) == zone]
    surnames = [words.surname(each.name) for each in there]
    text = " ".join(surnames if len(surnames) < 2 else (each[0] for each in surnames))
    return [*name, looks.say("note", fit(text, width - width_of(name)), on)]


def _trouble(desk: Desk, zone: str, width: int) -> Row:
    fight, looks, row = desk.view.fight.state, desk.looks, []
    if melee := fight.melee:
        for ours, side in ((True, "unit"), (False, "enemy")):
            group = melee.group(ours, zone)
            row += [
                looks.mark(f"{'hurt' if unit.harm == HURT else 'fresh'}-{side}") for unit in group
            ]
            row += [looks.mark("enemy-leader", not ours and melee.foe_leader == zone)]
            row += [looks.say("screen", " " * bool(group))]
    if _is_ours(desk) and (stricken := fight.ship.calamities.get(zone)):
        name = desk.view.content.calamity[stricken.calamity].name
        text = looks.glyph("calamity") * stricken.severity + name
        row.append(looks.say("calamity", fit(text, width - width_of(row))))
    return row
