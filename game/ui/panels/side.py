"""The column beside the chart: the port's menu, the courses, or the state of the ship."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from game.narration import sheets, words
from game.narration.journal import whereabouts
from game.narration.options import label
from game.narration.questions import aim_line
from game.table.stores import why_not_buy
from game.ui.desk import Desk
from game.ui.hints import hint, lamp, odd_jobs
from game.ui.menu import INDENT, Item
from game.ui.modes import FIGHT_MODES, other_way
from game.ui.panels.choices import (
    asked,
    choice_rows,
    detail_rows,
    invoke_dice,
    item_of,
    numbered_rows,
)
from game.ui.panels.legend import legend_rows, spot_rows
from game.ui.panels.portraits import bestiary_rows
from game.ui.panels.vitals import company, vitals
from game.ui.rows import (
    Row,
    blank,
    clickable,
    headed,
    heading,
    narration,
    packed,
    paragraph,
    width_of,
    wrap_row,
)
from game.ui.widgets.bars import hint_row

_SERVICES = ("reports", "repair", "hire", "gang", "surgeon", "leave", "repay")
_ROOM_TO_SPARE, _RECKONING = 34, 5
_HEADINGS = {"story": "Stories", "ambition": "Stories", "commission": "Commissions"}


class SidePanel:
    """What the mode needs comes first, and then as much else as there is room for."""

    def __init__(
        self, desk: Desk, width: int, height: int, legend: Callable[[], Mapping[str, str]]
    ) -> None:
        self._desk, self._view, self._looks = desk, desk.view, desk.looks
        self._width, self._height, self._legend = width, height, legend

    def rows(self) -> list[Row]:
        desk, width = self._desk, self._width
        aboard = [partial(vitals, desk, width), partial(company, desk, width)]
        match desk.mode:
            case "port" if desk.pointed_at:
                return self._menu(self._heading("Ashore"), detail_rows(desk, width))
            case "port":
                return self._stack(self._ashore(), self._aim, self._port_keys, *aboard)
            case "plot":
                return self._stack(self._courses(), self._key)
            case "warning":
                return self._warning()
            case "trouble":
                about = "Once a journey, an officer can give in to a trouble and gain a fate point."
                foot = detail_rows(desk, width) or self._say("note", about)
                return self._menu(self._heading("Invite trouble"), foot)
            case "ask":
                return self._stack(self._question(), *aboard)
            case "chart":
                more = (self._helm_keys, self._aim, aboard[0], self._steady_key, aboard[1])
                return self._stack(self._steady(self._reckoning(), _RECKONING), *more)
            case "look":
                return self._stack(spot_rows(desk, width), self._key, *aboard)
            case "overview":
                return self._stack(
                    self._heading(self._view.charted.name), self._key, self._aim, *aboard
                )
            case "passage":
                return self._stack(self._heading("Under way"), aboard[0])
            case "page":
                return self._stack(self._ambition(), *aboard)
        if desk.mode in FIGHT_MODES:
            foe = bestiary_rows(self._view, self._looks, str(self._view.fight.state.foe.foe), width)
            return self._stack(foe[: self._height], aboard[1], aboard[0])
        return self._stack(self._ambition(), *aboard)

    def _stack(self, rows: list[Row], *sections: Callable[[], list[Row]]) -> list[Row]:
        for section in sections:
            more = section() if len(rows) + 1 < self._height else []
            if more and len(rows) + 1 + len(more) <= self._height:
                rows = [*rows, [], *more]
        return rows

    def _menu(self, head: list[Row], foot: list[Row]) -> list[Row]:
        return choice_rows(self._desk, head, self._width, self._height, foot)

    def _question(self) -> list[Row]:
        desk = self._desk
        head = [*narration(self._looks, asked(desk), self._width), *blank()]
        rows, dice = self._menu(head, detail_rows(desk, self._width)), invoke_dice(desk)
        return dice + rows if len(dice + rows) <= self._height else rows

    def _ashore(self) -> list[Row]:
        """Where room is short, the services that are no use go, and then the headings."""
        desk, advice = self._desk, self._advice()
        blocks = [
            (option, numbered_rows(desk, number, item_of(desk, option), self._width))
            for number, option in enumerate(desk.options)
        ]
        useful = [each for each in blocks if each[0].enabled or each[0].verb not in _SERVICES]
        spare = len(self._aim()) + len(self._port_keys()) + 2
        for shown, has_headings, kept in (
            (blocks, True, spare),
            (useful, True, 0),
            (useful, False, 0),
        ):
            rows, last = self._heading("Ashore"), None
            for option, block in shown:
                if has_headings and last != (last := _HEADINGS.get(option.verb)):
                    rows.append(heading(self._looks, last or "", self._width, look="faint"))
                rows += block
            rows += blank(has_headings) + advice
            if len(rows) + kept <= self._height:
                return rows
        return self._menu(self._heading("Ashore", "Tab for more"), advice)

    def _advice(self) -> list[Row]:
        desk, view = self._desk, self._view
        advice = desk.table.routine_suggestion
        option = advice and desk.situation.prompt.option(advice.option)
        if (lesson := desk.table.lesson) and not lesson.allows_suggestion:
            return []
        text = "Ready: set a course"
        if advice and option:
            toward = view.port_name(advice.toward) if advice.toward else "unknown water"
            text = f"Suggested: {label(option)}" + f", for {toward}" * (option.verb == "buy")
        row = hint_row(self._looks, hint(desk, "enter", text))
        return [clickable(each, "enter") for each in wrap_row(row, self._width)]

    def _courses(self) -> list[Row]:
        desk, advice = self._desk, self._desk.table.suggestion
        foot = detail_rows(desk, self._width)
        if other := other_way(desk.situation, desk.shown):
            way = "Dark way" if other.verb == "seek" else "Charted way"
            course = desk.course_of(other)
            far = f"{way}: {words.counted(course.leagues if course else 0, 'league')}"
            foot += self._keys([("right", far)])
        if not desk.shown:
            foot = self._say("note", "Pick one to see its route and cost.")
            if advice and advice.toward:
                foot += self._say("faint", f"Suggested: {self._view.port_name(advice.toward)}.")
        return self._menu(self._heading("Courses", "leagues"), foot)

    def _warning(self) -> list[Row]:
        desk, view, shortfall = self._desk, self._view, self._desk.shortfall
        assert shortfall
        purposes = {"explore": "to explore and get back", "steer": "for one league"}
        purpose = purposes.get(shortfall.option.verb, "to arrive")
        lacking = words.goods(view.content, shortfall.lacking)
        prices, why_not = view.status.prices, why_not_buy(view, shortfall.lacking)
        cost = sum(prices.get(good, 0) * units for good, units in shortfall.lacking.items())
        buy = Item("Buy it, and zail", "" if why_not else words.echoes(cost), not why_not)
        buy.notes = paragraph(self._looks, "faint", why_not, self._width, INDENT) if why_not else []
        items = [buy, Item("Zail anyway")]
        return [
            heading(self._looks, "Short of stores", self._width, look="bad"),
            *self._say("bad", f"You need {lacking} more {purpose}."),
            *self._say("note", "Without food the crew starves. Without fuel she drifts."),
            [],
            *(row for each in enumerate(items) for row in numbered_rows(desk, *each, self._width)),
        ]

    def _reckoning(self) -> list[Row]:
        view, port = self._view, self._view.state.port
        title = self._heading(view.port_name(port) if port else whereabouts(view))
        return title + narration(self._looks, sheets.reckoning(view), self._width)

    def _helm_keys(self) -> list[Row]:
        prompt = self._desk.situation.prompt
        named = {"resume": "enter", "hunt": "target"}
        ways = [(named[option.verb], label(option)) for option in prompt.with_verb(*named)]
        back = [("escape", "ashore")] * bool(self._view.state.port)
        return self._keys(
            [*ways, ("chart", "whole zee"), lamp(self._desk), *odd_jobs(self._desk), *back]
        )

    def _port_keys(self) -> list[Row]:
        keys = [("course", "course"), ("explore", "explore"), ("chart", "chart")]
        return self._keys([*keys, *odd_jobs(self._desk)])

    def _keys(self, keys: Iterable[tuple[str, str]]) -> list[Row]:
        rows: list[Row] = []
        for command, does in keys:
            wrapped = wrap_row(hint_row(self._looks, hint(self._desk, command, does)), self._width)
            # One that takes two rows shares neither.
            rest = self._width - width_of(wrapped[-1]) if wrapped[1:] else 0
            wrapped[-1].append(self._looks.say("screen", " " * rest))
            rows += [clickable(row, command) for row in wrapped]
        return packed(self._looks, rows, self._width)

    def _aim(self) -> list[Row]:
        return self._say("aside", f"{self._looks.glyph('aim').strip()} {aim_line(self._view)}")

    def _ambition(self) -> list[Row]:
        """The pages that lead to an ending have no next step to show."""
        is_over = not self._desk.table.situation.prompt.options
        return headed(self._looks, self._view.ambition.name, self._width) + (
            [] if is_over else self._aim()
        )

    def _key(self) -> list[Row]:
        return self._heading("Legend") + legend_rows(self._looks, self._legend(), self._width)

    def _steady_key(self) -> list[Row]:
        return self._steady(self._key(), self._height // 5)

    def _steady(self, rows: list[Row], usual: int) -> list[Row]:
        """Where there is room, so that what is under them does not jump from step to step."""
        return rows + blank((usual - len(rows)) * (self._height >= _ROOM_TO_SPARE))

    def _heading(self, title: str, margin: str = "") -> list[Row]:
        return [heading(self._looks, title, self._width, margin)]

    def _say(self, look: str, text: str) -> list[Row]:
        return paragraph(self._looks, look, text, self._width)
