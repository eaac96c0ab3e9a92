"""Where the panels of the play screen go, for a mode and a size of window."""

from collections.abc import Callable

from textual.geometry import Region

from game.chart.geometry import Point
from game.ui.beats import NoRoomError, Page
from game.ui.desk import Desk
from game.ui.menu import tab_row
from game.ui.modes import ENDING_TABS, FIGHT_MODES
from game.ui.panels.bars import lesson_rows, seat_row, status_row
from game.ui.panels.chart import ChartPanel
from game.ui.panels.feed import earlier_rows, feed_rows, rows_of_news
from game.ui.panels.fight import fight_parts
from game.ui.panels.gazetteer import gazetteer_rows
from game.ui.panels.legend import legend_rows
from game.ui.panels.market import Market
from game.ui.panels.office import office_rows
from game.ui.panels.side import SidePanel
from game.ui.panels.tale import scrolled, tale_rows
from game.ui.panels.voyage import Retrospect
from game.ui.rows import Row, blank, indented
from game.ui.widgets.pane import Placed

# From these the side column is always there; and then the chart, in a column of its own.
WIDE, WIDEST = 118, 170
TALL = 34
_TEXT_COLUMN = 88
# The most that each is given, where there is a chart or a log to have the rest.
_ROWS_FOR_A_TALE, _ROWS_FOR_AN_OFFICE = 24, 25
_LEAST_TALE = 18
_LEAST_CHART = 9
_ROWS_OF_FEED, _ROWS_OF_LEGEND = 4, 2
# In the side column some of them take two rows.
_ROWS_A_COURSE, _ROWS_UNDER_THE_COURSES = 1.25, 5
_WITH_A_COLUMN_OF_TEXT = ("port", "story", "page", "office", "write", *FIGHT_MODES)


class Layout:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._chart = ChartPanel(desk)
        self._chart_area = Region()
        self._retrospect: Retrospect | None = None
        # Where the last tale was told, and its height.
        self._tale = (0, 0), 0

    def parts(self, area: Region) -> list[Placed]:
        desk = self._desk
        try:
            parts = self._parts(area)
        except NoRoomError as lack:
            desk.make_page(lack.lines)
            return self.parts(area)
        desk.has_news &= bool(desk.beat)
        return parts

    def _parts(self, area: Region) -> list[Placed]:
        desk, looks, room = self._desk, self._desk.looks, area.width - 2
        self._chart_area = Region()
        top, area = area.split_horizontal(1)
        parts = [Placed(top, [[looks.say("bar", " "), *status_row(desk, room)]], "bar")]
        if desk.view.state.seats:
            banner, area = area.split_horizontal(1)
            parts.append(_padded(banner, [seat_row(desk, room)]))
        if lesson := lesson_rows(desk, room):
            area, band = area.split_horizontal(-min(len(lesson), area.height // 4))
            margin = looks.say("lesson", " ")
            parts.append(Placed(band, [[margin, *row] for row in lesson], "lesson"))
        if desk.mode == "ending":
            return parts + self._ending(area)
        self._retrospect = None
        overflows = len(desk.options) * _ROWS_A_COURSE + _ROWS_UNDER_THE_COURSES > area.height
        if desk.mode == "plot" and overflows and not desk.pointed_at:
            ports = gazetteer_rows(desk, room, area.height)
            if area.height - len(ports) < _LEAST_CHART:
                return [*parts, _padded(area, ports)]
            chart, area = area.split_horizontal(-len(ports))
            return [*parts, self._charted(chart), _padded(area, ports)]
        return parts + self._body(area)

    def tile_at(self, x: int, y: int) -> Point | None:
        area = self._chart_area
        return self._chart.tile_at(x - area.x, y - area.y) if area.contains(x, y) else None

    def _body(self, area: Region) -> list[Placed]:
        desk, width = self._desk, area.width
        has_text = desk.mode in _WITH_A_COLUMN_OF_TEXT
        if has_text and desk.mode != "port" and width < WIDE:
            return self._text(area)
        if desk.mode == "overview" and width < WIDE:
            chart, foot = area.split_horizontal(-_ROWS_OF_LEGEND)
            drawn = self._charted(chart)
            return [drawn, _padded(foot, legend_rows(desk.looks, self._chart.legend(), width - 2))]
        area, side = area.split_vertical(-(42 if width >= WIDEST else 38 if width >= WIDE else 32))
        if not has_text:
            parts = self._with_feed(area)
        elif width >= WIDEST:
            chart, text = area.split_vertical(-_TEXT_COLUMN)
            rule, text = text.split_vertical(1)
            parts = [self._charted(chart), self._rule(rule), *self._text(text, has_chart=True)]
        else:
            parts = self._text(area)
        rule, side = side.split_vertical(1)
        rows = SidePanel(desk, side.width - 2, side.height, self._chart.legend).rows()
        return [*parts, self._rule(rule), _padded(side, rows)]

    def _with_feed(self, area: Region) -> list[Placed]:
        desk = self._desk
        if desk.mode == "overview":
            return [self._charted(area)]
        # News rises over the chart's margin, so that the chart itself need not move.
        usual, width = _ROWS_OF_FEED + 2 * (area.height >= TALL), area.width - 2
        most = usual + desk.view.lamp_radius - 1
        height = max(usual, rows_of_news(desk, width, most) * (desk.mode in ("chart", "ask")))
        chart, (_, feed) = area.split_horizontal(-usual - 1)[0], area.split_horizontal(-height - 1)
        rows = [[desk.looks.mark("line", width)], *feed_rows(desk, width, height)]
        return [self._charted(chart), Placed(feed, indented(desk.looks, rows, 1))]

    def _text(self, area: Region, has_chart: bool = False) -> list[Placed]:
        desk, width = self._desk, area.width - 2
        if desk.mode in FIGHT_MODES:
            return fight_parts(desk, area.shrink((0, 1, 0, 1)))
        if desk.mode == "port":
            return self._market(area, has_chart)
        is_office = desk.mode in ("office", "write")
        most = _ROWS_FOR_AN_OFFICE if is_office else _ROWS_FOR_A_TALE
        lay_out = office_rows if is_office else tale_rows
        has_spare = area.height - most >= _LEAST_CHART
        rows = lay_out(desk, width, most if has_spare else area.height)
        if has_chart and has_spare:
            area, log = area.split_horizontal(most + 1)
            return [_padded(area, rows), _padded(log, earlier_rows(desk, width, log.height))]
        if isinstance(page := desk.beat, Page) and page.is_news:
            height = len(rows) + has_spare
        else:
            height = area.height if not has_spare else most if is_office else self._held_for(rows)
        if has_chart or area.height - height < _LEAST_CHART:
            return [_padded(area, rows)]
        chart, area = area.split_horizontal(-height)
        return [self._charted(chart), _padded(area, rows)]

    def _held_for(self, rows: list[Row]) -> int:
        """While she lies still it only grows, so a title stays put from choice to outcome."""
        here, (where, held) = self._desk.position, self._tale
        height = min(max(len(rows) + 1, _LEAST_TALE, held * (here == where)), _ROWS_FOR_A_TALE)
        self._tale = here, height
        return height

    def _market(self, area: Region, has_chart: bool) -> list[Placed]:
        desk, width = self._desk, area.width - 2
        feed = _ROWS_OF_FEED + (3 if area.height >= TALL else -1)
        market, parts = Market(desk, width, area.height - feed), []
        if not has_chart and area.height - market.height - feed >= _LEAST_CHART:
            chart, area = area.split_horizontal(-market.height - feed)
            parts.append(self._charted(chart))
        rows = market.rows(area.height - rows_of_news(desk, width, area.height - market.least))
        return [*parts, _padded(area, rows + feed_rows(desk, width, area.height - len(rows)))]

    def _ending(self, area: Region) -> list[Placed]:
        """A page at a time; or in a large window the ending beside her track, over her fortunes."""
        desk = self._desk
        past = self._retrospect = self._retrospect or Retrospect(desk)
        if area.width >= WIDE and area.height >= TALL and desk.tab == 0:
            text, track = area.split_vertical(min(area.width * 2 // 5, _TEXT_COLUMN))
            ending, split = [*blank(), *past.ending(text.width - 2)], area.height * 2 // 3
            track, below = track.split_horizontal(split)
            if len(ending) <= split:
                text, below = text.split_horizontal(split)[0], area.split_horizontal(split)[1]
            fortunes = past.fortunes(below.width - 2, below.height)
            return [
                _padded(text, scrolled(desk, ending, text.height)),
                Placed(track, past.track(*track.size)),
                _padded(below, fortunes),
            ]
        tabs, page = area.split_horizontal(1)
        width, height = page.width - 2, page.height
        pages: tuple[Callable[[int, int], list[Row]], ...] = (
            lambda width, height: scrolled(desk, [[], *past.ending(width)], height),
            past.track,
            past.fortunes,
        )
        titles = tab_row(desk.looks, ENDING_TABS, desk.tab, width)
        return [_padded(tabs, [titles]), _padded(page, pages[desk.tab](width, height))]

    def _charted(self, area: Region) -> Placed:
        self._chart_area = area
        return Placed(area, self._chart.draw(*area.size))

    def _rule(self, area: Region) -> Placed:
        return Placed(area, [[self._desk.looks.mark("rule")]] * area.height)


def _padded(area: Region, rows: list[Row]) -> Placed:
    return Placed(area.shrink((0, 1, 0, 1)), rows)
