"""The column beside the chart: the port's menu, the courses, or the state of the ship."""

from game.narration import sheets, words
from game.narration.journal import whereabouts
from game.narration.options import label
from game.narration.questions import aim_line, question_lines
from game.ui.desk import FIGHT_MODES
from game.ui.portraits import bestiary_rows
from game.ui.rows import Row, blank, narration, paragraph
from game.ui.widgets.choices import choice_rows, port_menus
from game.ui.widgets.pane import DeskPane


class SidePane(DeskPane):
    def edge(self) -> Row:
        return [self.looks.mark("rule"), *super().edge()]

    def draw(self, width: int, height: int) -> list[Row]:
        self._width = width
        rows = self._for_the_mode(height)
        # In a tall window there is room to keep the ship's company in sight as well.
        company = self._company()
        if len(rows) + len(company) < height:
            rows += blank(height - len(rows) - len(company)) + company
        return rows

    def _for_the_mode(self, height: int) -> list[Row]:
        desk, width = self.desk, self._width
        match desk.mode:
            case "port" if desk.pointed_at:
                return choice_rows(desk, self._say("title", "Ashore"), width, height, [])
            case "port":
                return [*self._say("title", "Ashore"), *self._ashore(height - 1)]
            case "plot":
                head = [
                    [
                        self.looks.say("title", "Courses"),
                        self.looks.say("faint", "leagues".rjust(width - 7)),
                    ]
                ]
                foot = [
                    *self._say("note", "Pick one to see its route and cost."),
                    *blank(),
                    *self._advice(),
                ]
                return choice_rows(desk, head, width, height, foot + self._aim())
            case "trouble":
                foot = self._say(
                    "note",
                    "Once a journey, an officer can give in to a trouble and gain a fate point.",
                )
                return choice_rows(desk, self._say("title", "Invite trouble"), width, height, foot)
            case "ask":
                head = narration(self.looks, question_lines(desk.situation), width)
                return choice_rows(desk, [*head, *blank()], width, height, [])
            case "chart":
                return [*self._at_the_helm(), *blank(), *self._aim()]
            case "passage":
                return self._say("title", "Under way")
        if desk.mode in FIGHT_MODES:
            return bestiary_rows(self.view, self.looks, str(self.view.fight.state.foe.foe), width)
        return [] if desk.beat or not desk.options else self._aim()

    def _ashore(self, height: int) -> list[Row]:
        """The arrows work the market and cannot scroll this, so the rest gives way to the menu."""
        say, scout = self.looks.say, self._scout()
        keys = self._keys(
            ("c", "Set a course"), ("m", "Chart, and steer"), *scout, ("f", "Invite trouble")
        )
        brief = [("m", "chart"), *[("v", "scout")] * len(scout), ("f", "trouble")]
        row = [part for k, does in brief for part in (say("key", k), say("screen", f" {does}  "))]
        full, useful, terse = port_menus(self.desk, self._width)
        advice, aim = self._advice(), self._aim()
        layouts: list[list[Row]] = [
            [*full, *blank(), *keys, *blank(), *advice, *aim],
            [*useful, *blank(), *keys, *blank(), *advice, *aim],
            [*useful, *blank(), row, *advice, *aim],
            [*useful, row, *advice[:-1], *aim],
            [*useful, row, *advice[:-1]],
            [*terse, row, *advice[:-1]],
        ]
        return next((rows for rows in layouts if len(rows) <= height), terse)

    def _at_the_helm(self) -> list[Row]:
        view, prompt, state = self.view, self.desk.situation.prompt, self.view.state
        resume = [("Enter", label(option)) for option in prompt.with_verb("resume")]
        hunt = [("t", label(option)) for option in prompt.with_verb("hunt")]
        lamp = [("d", label(option)) for option in prompt.with_verb("douse", "light")]
        back = [("Esc", "Back ashore")] if state.port else []
        zoom = "Back to the ship" if self.desk.overview else "See all the ports"
        keys = [
            *resume,
            *hunt,
            ("c", "Set a course"),
            ("x", "Explore"),
            ("m", zoom),
            *self._scout(),
            *lamp,
            *back,
        ]
        rows = self._say("title", view.port_name(state.port) if state.port else whereabouts(view))
        return [
            *rows,
            *narration(self.looks, sheets.reckoning(view), self._width),
            [],
            *self._keys(*keys),
        ]

    def _scout(self) -> list[tuple[str, str]]:
        return [
            ("v", "Scout, for 1 food")
            for each in self.desk.situation.prompt.with_verb("scout")
            if each.enabled
        ]

    def _advice(self) -> list[Row]:
        advice = self.desk.table.suggestion
        option = advice and self.desk.situation.prompt.option(advice.option)
        if not (advice and option):
            return []
        toward = self.view.port_name(advice.toward) if advice.toward else "unknown water"
        if self.desk.mode == "plot":
            return [*self._say("faint", f"Suggested: {toward}."), *blank()] if advice.toward else []
        if not self.desk.table.routine_suggestion:
            return [*self._keys(("Enter", "Ready: set a course")), *blank()]
        purpose = f", for {toward}" if option.verb == "buy" else ""
        return [*self._keys(("Enter", f"Suggested: {label(option)}{purpose}")), *blank()]

    def _aim(self) -> list[Row]:
        return self._say("aside", f"{self.looks.glyph('aim')} {aim_line(self.view)}")

    def _company(self) -> list[Row]:
        view, ship = self.view, self.view.state.ship
        if self.desk.beat:
            return []
        rows = self._say("title", f"The {ship.name}") + self._say("note", sheets.ratings(ship))
        rows += self._say("bad", sheets.damage(view)) if ship.damage else []
        rows += self._say("faint", words.sentence(words.goods(view.content, view.state.cargo)))
        for officer in view.state.officers:
            rows += self._say("note", f"{officer.name}, {officer.post}")
            rows += paragraph(self.looks, "faint", sheets.condition(view, officer), self._width, 2)
        return rows

    def _keys(self, *keys: tuple[str, str]) -> list[Row]:
        rows = []
        for key, does in keys:
            head = f"{key:>3} "
            first, *rest = paragraph(self.looks, "screen", does, self._width, len(head))
            rows += [
                [self.looks.say("key", head), self.looks.say("screen", first[0].text.lstrip())],
                *rest,
            ]
        return rows

    def _say(self, look: str, text: str) -> list[Row]:
        return paragraph(self.looks, look, text, self._width)
