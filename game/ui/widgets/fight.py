"""A fight at a glance: the foes and their intent, the deck plan, the gauge, and the invokes."""

from game.engine.fight.state import Combatant, Melee
from game.narration import sheets, words
from game.narration.boarding import aim_of, next_steps
from game.narration.foes import conditions, defences, figures, intent, ship_conditions
from game.narration.lines import passing
from game.ui.rows import Row, beside, blank, boxes, fit, narration, paragraph, width_of
from game.ui.widgets.deck import deck_rows
from game.ui.widgets.pane import DeskPane

_ROWS_FOR_THE_TARGET, _ROWS_FOR_THE_DECK = 5, 7
# The status bar, the key bar, and the least that the orders can be read in.
_ROWS_FOR_THE_REST = 10


class FightPane(DeskPane):
    def height_wanted(self, screen: int) -> int:
        others = len(self.view.fight.state.foes) - 1
        wanted = _ROWS_FOR_THE_TARGET + _ROWS_FOR_THE_DECK + max(others, 0)
        return max(
            min(wanted + 4 * (screen > 30), screen - _ROWS_FOR_THE_REST), _ROWS_FOR_THE_DECK + 2
        )

    def draw(self, width: int, height: int) -> list[Row]:
        if self.view.state.fight is None:
            return []
        melee, deck = self.view.fight.state.melee, deck_rows(self.desk)
        margin = max(map(width_of, deck)) + 2
        right = self._legend(melee) if melee else self._gauge(width - margin)
        lower = beside(self.looks, deck, margin, right + self._in_hand())
        room = height - len(lower)
        upper = self._boarding(melee, width) if melee else self._foes(width, room)
        return [*upper[:room], *blank(room - len(upper)), *lower]

    def _foes(self, width: int, room: int) -> list[Row]:
        view, state = self.view, self.view.fight.state
        foe, aboard = state.foe, ", ".join(ship_conditions(view))
        others = [self._other(each, width) for each in state.foes if each is not foe]
        texts = {
            "faint": ". ".join([figures(view, foe), *map(words.sentence, conditions(view, foe))]),
            "note": view.named(view.fight.spec(foe).manner),
            "calamity": words.sentence("; ".join(defences(view, foe))),
            "bad": f"Next: {intent(view, foe)}" if state.round else "",
            "choice": aboard and f"You: {aboard}",
        }

        def rows() -> list[Row]:
            blocks = (paragraph(self.looks, look, t, width) for look, t in texts.items() if t)
            return [self._heading(foe, width), *(row for block in blocks for row in block)]

        # Where room is short, names go before figures do, and the intent is the last to be cut.
        terse = words.sentence("; ".join(defences(view, foe, named=False)))
        savings = [("calamity", terse), ("note", ""), ("faint", fit(texts["faint"], width))]
        savings += [("calamity", fit(terse, width).rstrip()), ("choice", ""), ("faint", "")]
        for look, shorter in savings:
            if len(rows()) + len(others) > room:
                texts[look] = shorter
        shown = rows()
        own = len(shown) - bool(texts["choice"])
        return [*shown[:own], *others, *shown[own:]]

    def _hull(self, foe: Combatant) -> Row:
        fight = self.view.fight
        left, vessel = fight.to_finish(foe), fight.vessel(foe)
        lost = vessel.full_endurance - vessel.endurance
        count = f" {left}" + " to gather" * fight.is_at_a_place
        return [*boxes(self.looks, left, left + lost), self.looks.say("note", count)]

    def _heading(self, foe: Combatant, width: int) -> Row:
        spec, say, hull = self.view.fight.spec(foe), self.looks.say, self._hull(foe)
        name = say("foe", f"{spec.name}  ")
        return [name, say("aside", fit(spec.aspect, width - width_of([name, *hull]))), *hull]

    def _other(self, foe: Combatant, width: int) -> Row:
        say, hull = self.looks.say, self._hull(foe)
        name = say("foe", f"{self.view.fight.spec(foe).name}: ")
        plan = intent(self.view, foe) if self.view.fight.state.round else ""
        return [name, say("bad", fit(plan, width - width_of([name, *hull]))), *hull]

    def _boarding(self, melee: Melee, width: int) -> list[Row]:
        view, foe = self.view, self.view.fight.state.combatants[melee.foe]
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
        return narration(self.looks, lines, width)

    def _legend(self, melee: Melee) -> list[Row]:
        mark, say = self.looks.mark, self.looks.say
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

    def _gauge(self, width: int) -> list[Row]:
        fight, say, rows = self.view.fight, self.looks.say, []
        if fight.is_at_a_place:
            return [[say("note", "A place: no gauge.")], *blank(4)]
        for rung in range(self.view.rules.fight.rungs, 0, -1):
            row = [say("rung", f"{rung}{self.looks.glyph('rung')} ")]
            foes = [foe for foe in fight.state.foes if fight.state.round and foe.rung == rung]
            if fight.state.round and fight.state.ship.rung == rung:
                row += [say("ship", "You"), say("screen", ", " * bool(foes))]
            each = (width - width_of(row)) // max(len(foes), 1)
            for foe in foes:
                look = "foe" if foe is fight.state.foe else "bad"
                comma = ", " * (foe is not foes[-1])
                row.append(say(look, fit(fight.spec(foe).name, each - len(comma)).rstrip() + comma))
            rows.append(row)
        return rows

    def _in_hand(self) -> list[Row]:
        say, (total, usable) = self.looks.say, sheets.invokes_by_skill(self.view)
        if not total:
            return [[say("faint", "No invokes in hand")]]
        return [
            [say("good", f"{words.counted(total, 'invoke')}, usable on")],
            [say("good", usable)],
        ]
