"""The deck plan, with who is where and what is wrong there; and beside it, the gauge."""

from itertools import groupby

from rich.cells import cell_len
from rich.segment import Segment

from game.content.schema.ships import Deck
from game.engine.fight.state import HURT, Melee
from game.fate.harm import MILD
from game.narration import sheets, words
from game.ui.desk import Desk
from game.ui.rows import Row, beside, blank, fit, packed, width_of

_GAUGE = " the gauge"


def deck_band(desk: Desk, width: int) -> list[Row]:
    melee, deck = desk.view.fight.state.melee, _deck_rows(desk)
    margin = max(map(width_of, deck)) + 2
    right = _legend(desk, melee) if melee else _gauge(desk, width - margin)
    return beside(desk.looks, deck, margin, right + _in_hand(desk))


def deck_in_brief(desk: Desk, width: int) -> list[Row]:
    """All that the plan and the gauge would show, but for where the officers stand."""
    view, looks, fight = desk.view, desk.looks, desk.view.fight.state
    parts = []
    if fight.round and not (fight.melee or view.fight.is_at_a_place):
        rungs = [(fight.ship.rung, "ship", "You")]
        rungs += [(foe.rung, "foe", view.fight.spec(foe).name) for foe in fight.foes]
        parts = [[looks.say("rung", "Gauge")]] + [
            [looks.say("rung", f"{rung}{looks.glyph('rung')}"), looks.say(look, name)]
            for rung, look, name in sorted(rungs, key=lambda each: -each[0])
        ]
    total, usable = sheets.invokes_by_skill(view)
    parts += [[looks.say("good", f"{words.counted(total, 'invoke')}: {usable}")]] * bool(total)
    for zone in _deck(desk).stations.values():
        name, trouble = _name(desk, zone, "screen"), _trouble(desk, zone, width)
        if width_of(trouble) or name[-1].text.strip():
            parts.append([*name, *trouble])
    return packed(looks, parts, width)


def _deck(desk: Desk) -> Deck:
    return desk.view.content.deck[_deck_id(desk)]


def _deck_id(desk: Desk) -> str:
    melee = desk.view.fight.state.melee
    return melee.deck if melee else desk.view.content.hull[desk.view.state.ship.design].deck


def _deck_rows(desk: Desk) -> list[Row]:
    """Each block of a station's symbol is filled in: its first row with who, the rest with what."""
    stations, started, rows = _deck(desk).stations, set(), []
    for drawn in desk.view.content.grids["deck", _deck_id(desk)]:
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
    name = _name(desk, zone, on)
    there = view.fight.officers_at(zone)
    if melee:
        there = [each for each in view.state.fit_officers if melee.officers.get(each.post) == zone]
    surnames = [words.surname(each.name) for each in there]
    initials, room = [each[0] for each in surnames], width - width_of(name)
    ways = " ".join(surnames), " ".join(initials), "".join(initials)
    text = next((each for each in ways if cell_len(each) <= room), ways[-1])
    return [*name, looks.say("note", fit(text, room), on)]


def _name(desk: Desk, zone: str, on: str) -> Row:
    looks, damage = desk.looks, desk.view.state.ship.damage_at(zone) * _is_ours(desk)
    mark = looks.mark("weakened" if damage == MILD else "wrecked", 1, on)
    name = looks.say("bad" if damage else "title", desk.view.content.station[zone].name, on)
    return [name, mark if damage else looks.say(on, " ")]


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
        marks = looks.glyph("calamity") * stricken.severity
        (name,) = _to_fit([name], width - width_of(row) - cell_len(marks))
        row.append(looks.say("calamity", marks + name))
    return row


def _legend(desk: Desk, melee: Melee) -> list[Row]:
    mark, say = desk.looks.mark, desk.looks.say
    rows = [
        [
            mark(f"fresh-{side}"),
            say("note", f" {whose}, "),
            mark(f"hurt-{side}"),
            say("note", f" hurt; {melee.fallen(ours)} down"),
        ]
        for ours, side, whose in ((True, "unit", "yours"), (False, "enemy", "theirs"))
    ]
    return [*rows, [mark("enemy-leader"), say("note", " their leader")], *blank(2)]


def _gauge(desk: Desk, width: int) -> list[Row]:
    fight, say, rows = desk.view.fight, desk.looks.say, []
    if fight.is_at_a_place:
        return [[say("note", "A place: no gauge.")], *blank(4)]
    for rung in range(desk.view.rules.fight.rungs, 0, -1):
        row = [say("rung", f"{rung}{desk.looks.glyph('rung')} ")]
        foes = [foe for foe in fight.state.foes if fight.state.round and foe.rung == rung]
        if fight.state.round and fight.state.ship.rung == rung:
            row += [say("ship", "You"), say("screen", ", " * bool(foes))]
        names = _to_fit([fight.spec(foe).name for foe in foes], width - width_of(row))
        for foe, name in zip(foes, names, strict=True):
            look = "foe" if foe is fight.state.foe else "bad"
            row.append(say(look, name + ", " * (foe is not foes[-1])))
        rows.append(row)
    # Its name goes on the highest rung that has room for it.
    for row in [row for row in rows if width_of(row) + len(_GAUGE) <= width][:1]:
        row.append(say("faint", _GAUGE.rjust(width - width_of(row))))
    return rows


def _to_fit(names: list[str], width: int) -> list[str]:
    """In full, or each by its last word, or by its initials."""
    last = [name.split()[-1] for name in names]
    initials = ["".join(word[0] for word in name.split()) for name in names]
    return next((some for some in (names, last) if cell_len(", ".join(some)) <= width), initials)


def _in_hand(desk: Desk) -> list[Row]:
    say, (total, usable) = desk.looks.say, sheets.invokes_by_skill(desk.view)
    if not total:
        return [[say("faint", "No invokes in hand")]]
    return [
        [say("good", f"{words.counted(total, 'invoke')}, usable on")],
        [say("good", usable)],
    ]
