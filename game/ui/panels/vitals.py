"""How the ship and her company stand: gauges, and a line for each officer."""

from rich.cells import cell_len

from game.narration import sheets, words
from game.table.stores import leagues_in_store
from game.ui.desk import Desk
from game.ui.pictures import gauge
from game.ui.rows import Row, fit, headed, heading, paragraph, width_of

_NAME, _FIGURE, _LONGEST_BAR = 7, 10, 20


def gauge_rows(desk: Desk, width: int) -> list[Row]:
    view, status, looks = desk.view, desk.status, desk.looks
    rules, hull = view.rules, view.content.hull[view.state.ship.design]
    bar = min(width - _NAME - _FIGURE, _LONGEST_BAR)

    def row(name: str, look: str, value: int, most: int, figure: str = "") -> Row:
        cells = gauge(looks, look, value, most, bar)
        figure = "low " * (look == "bad") + (figure or f"{value}/{most}")
        figure = figure.rjust(width - _NAME - width_of(cells))
        return [
            looks.say("note", fit(looks.worded(name), _NAME)),
            *cells,
            looks.say("title", figure),
        ]

    stores = {good: status.cargo.get(good, 0) for good in (rules.voyage.fuel, rules.voyage.food)}
    days_left = view.days_left + view.state.day - status.day
    short = view.lacking(view.leagues_home)
    return [
        *(
            row(view.content.good[good].name, "bad" if good in short else "store", n, bar, str(n))
            for good, n in stores.items()
        ),
        row("Hull", "box", status.hull, status.hull_boxes),
        row(
            "Crew", "bad" if status.crew <= hull.least_crew else "box", status.crew, hull.full_crew
        ),
        row("Terror", "terror", status.terror, rules.terror.most),
        row("Days", "roll", days_left, view.days_allowed, f"{max(days_left, 0)} left"),
    ]


def vitals(desk: Desk, width: int) -> list[Row]:
    # A page or a passage may be leagues behind the state that the reach is worked out from.
    is_now = desk.status.day == desk.view.state.day
    reach = f"reach {words.counted(leagues_in_store(desk.view), 'league')}" * is_now
    return [heading(desk.looks, "Aboard", width, reach), *gauge_rows(desk, width)]


def company(desk: Desk, width: int) -> list[Row]:
    view, looks, ship = desk.view, desk.looks, desk.view.state.ship
    rows = headed(looks, f"The {ship.name}", width)
    rows += paragraph(looks, "note", sheets.ratings(ship), width)
    rows += paragraph(looks, "bad", sheets.damage(view), width) if ship.damage else []
    cargo = words.sentence(words.goods(view.content, desk.status.cargo))
    rows += paragraph(looks, "faint", cargo, width)
    for officer in view.state.officers:
        fate = f" fate {officer.fate_points}"
        names = (f"{officer.name}, {officer.post}", officer.name, words.surname(officer.name))
        name = next((each for each in names if cell_len(each + fate) <= width), officer.post)
        rows.append([looks.say("note", fit(name, width - len(fate))), looks.say("roll", fate)])
        if officer.stress or officer.consequences or officer.laid_up:
            hurts = sheets.condition(view, officer).partition(", ")[2]
            rows += paragraph(looks, "bad", hurts, width, 2)
    return rows
