"""What the chart's glyphs mean, and what lies under the look cursor."""

from collections.abc import Mapping

from rich.segment import Segment

from game.chart.geometry import bearing
from game.content.schema.places import Terrain
from game.narration import words
from game.table.stores import leagues_in_store
from game.ui.controls.helm import port_at
from game.ui.desk import Desk
from game.ui.looks import Looks
from game.ui.rows import Row, fit, headed, packed, paragraph, width_of

_COLUMN = 14


def legend_rows(looks: Looks, meanings: Mapping[str, str], width: int) -> list[Row]:
    entries = []
    for look, meaning in meanings.items():
        glyph, meaning = looks.glyph(look), looks.worded(meaning)
        glyph = glyph if glyph.strip() or looks.has_backgrounds else looks.glyph("water")
        entries.append(
            [Segment(fit(glyph, 2), looks.style(look)), looks.say("faint", f" {meaning}")]
        )
    # Each is padded to whole columns, so that they line up.
    column = width // max(width // _COLUMN, 1)
    padded = (
        [*each, looks.say("screen", " " * (-(width_of(each) + 1) % column))] for each in entries
    )
    return packed(looks, padded, width, gap=1)


def spot_rows(desk: Desk, width: int) -> list[Row]:
    view, looks, spot = desk.view, desk.looks, desk.spot
    terrain, port = view.charted.terrain_at(spot), port_at(desk, spot)
    title = words.sentence(terrain.name) if terrain else "Uncharted"
    lines = [("note", _nature(terrain))]
    if port:
        title = view.port_name(port)
        lines = [("setting", view.named(view.content.port[port].text))] * (
            port in view.state.ledger
        )
        lines += [("note", _market(desk, port))]
    elif (roamer := view.roamer) and roamer.at == spot:
        spec = view.content.roamer[roamer.name]
        title, lines = spec.name, [("bad", "It hunts by your lamp.")] * spec.hunts
    elif spot == desk.position:
        title = f"The {view.state.ship.name}"
    if terrain and (region := view.charted.region_at(spot)):
        lines.append(("faint", f"{view.content.region[region].name}."))
    if spot != desk.position and not (terrain and not terrain.cost):
        lines.append(_distance(desk))
    texts = (row for look, text in lines if text for row in paragraph(looks, look, text, width))
    return [*headed(looks, title, width), *texts]


def _nature(terrain: Terrain | None) -> str:
    if terrain is None:
        return "Nobody aboard has seen it."
    facts = (
        (not terrain.cost, "There is no way through."),
        (terrain.current, f"It flows {words.COMPASS.get(terrain.current or '')}, and speeds you."),
        (terrain.cost > 1, f"Counts {terrain.cost} times{' against it' * bool(terrain.current)}."),
        (terrain.hazard, "A hazard: Navigation is 1 harder."),
        (terrain.opaque and terrain.cost, "The lamp cannot pierce it."),
        (terrain.lit, "A league begun in its light adds no Terror."),
    )
    return " ".join(text for holds, text in facts if holds)


def _market(desk: Desk, port: str) -> str:
    view, voyage = desk.view, desk.view.rules.voyage
    if (seen := view.state.ledger.get(port)) is None:
        return "You have not called there."
    stores = (
        f"{view.content.good[good].name} {seen[good].price if good in seen else 'not sold'}."
        for good in (voyage.fuel, voyage.food)
    )
    return " ".join(stores)


def _distance(desk: Desk) -> tuple[str, str]:
    view, here = desk.view, desk.position
    owed = view.charted.distance(here, desk.spot, dark=True) - view.state.paid
    leagues, way = view.charted.leagues(owed), words.COMPASS[bearing(here, desk.spot)]
    if leagues > leagues_in_store(view):
        return "bad", f"{words.counted(leagues, 'league')} {way}, beyond your stores."
    far = words.counted(leagues, "league") if leagues else "Within this league, to the"
    return "good", f"{far} {way}."
