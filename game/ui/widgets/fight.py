"""A fight at a glance: the foe, the deck plan, the gauge, and the invokes in hand."""

from itertools import groupby

from game.content.schema.foes import Foe
from game.engine.prompts import GivingOrders
from game.engine.state import Fight, Vessel
from game.fate.harm import MILD
from game.narration import sheets
from game.ui.rows import Row, beside, blank, boxes, fit, paragraph, width_of
from game.ui.widgets.pane import DeskPane


class FightPane(DeskPane):
    def draw(self, width: int, height: int) -> list[Row]:
        view, looks, fight = self.view, self.looks, self.view.state.fight
        if fight is None:
            return []
        spec, foe = view.foe, view.foe_vessel
        deck = self._deck(fight)
        deck_width = max(map(width_of, deck)) + 2
        right = (
            self._gauge(fight, foe)
            if not spec.gather
            else [[looks.say("note", "A place: no gauge.")], *blank()]
        )
        if fight.round and view.foe_intent:
            right += paragraph(looks, "bad", f"Next: {sheets.intent(view)}", width - deck_width)
        in_hand = looks.say("faint", "No free invokes in hand. Officers' orders make them.")
        if view.state.advantages:
            in_hand = looks.say("good", f"In hand: {sheets.invokes_in_hand(view)}")
        rows = [
            self._foe_line(fight, spec, foe, width),
            [looks.say("faint", fit(self._figures(fight, foe), width))],
            [looks.say("note", fit(view.named(spec.manner), width))],
        ]
        rows += beside(looks, deck, deck_width, right)[: max(height - len(rows) - 1, len(deck))]
        return [*rows, [in_hand]]

    def _figures(self, fight: Fight, foe: Vessel) -> str:
        stricken = ", ".join(fight.foe.calamities)
        return sheets.ratings(foe) + (f". Calamities: {stricken}" if stricken else "")

    def _foe_line(self, fight: Fight, spec: Foe, foe: Vessel, width: int) -> Row:
        say, total = self.looks.say, foe.boxes + sum(foe.slots)
        invokes = f"  Invokes {fight.foe.invokes}" if fight.foe.invokes else ""
        state = [
            say("note", "Left " if spec.gather else "Hull "),
            *boxes(self.looks, foe.endurance, total),
            say("bad", invokes),
        ]
        name = say("foe", f"{foe.name}  ")
        return [name, say("aside", fit(spec.aspect, width - width_of([name, *state]))), *state]

    def _gauge(self, fight: Fight, foe: Vessel) -> list[Row]:
        say, rows = self.looks.say, []
        for rung in range(self.view.rules.fight.rungs, 0, -1):
            row = [say("rung", f"{rung}{self.looks.glyph('rung')} ")]
            if fight.round and fight.ship.rung == rung:
                row += [say("ship", "You"), say("screen", " ")]
            if fight.round and fight.foe.rung == rung:
                row.append(say("foe", foe.name))
            rows.append(row)
        return rows

    def _deck(self, fight: Fight) -> list[Row]:
        """Each block of a station's symbol is filled in: who is there, and then what is wrong."""
        content = self.view.content
        deck_id = content.hull[self.view.state.ship.design].deck
        stations, started, rows = content.deck[deck_id].stations, set(), []
        for drawn in content.grids["deck", deck_id]:
            row: Row = []
            for symbol, run in groupby(drawn):
                length, zone = len(list(run)), stations.get(symbol)
                if zone is None:
                    row.append(self.looks.say("deck", symbol * length))
                else:
                    row += (
                        self._calamity(fight, zone, length)
                        if zone in started
                        else self._post(zone, length)
                    )
                    started.add(zone)
            rows.append(row)
        return rows

    def _post(self, zone: str, width: int) -> Row:
        state, station, looks = self.view.state, self.view.content.station[zone], self.looks
        question, damage = self.desk.situation.prompt.question, state.ship.damage_at(zone)
        on = (
            "cursor"
            if isinstance(question, GivingOrders) and question.station == zone
            else "screen"
        )
        mark = (
            looks.mark("weakened" if damage == MILD else "wrecked", 1, on)
            if damage
            else looks.say(on, " ")
        )
        name = [looks.say("bad" if damage else "title", station.name, on), mark]
        surnames = [
            each.name.split()[-1] for each in state.fit_officers if each.post == station.post
        ]
        return [*name, looks.say("note", fit(" ".join(surnames), width - width_of(name)), on)]

    def _calamity(self, fight: Fight, zone: str, width: int) -> Row:
        stricken, text = fight.ship.calamities.get(zone), ""
        if stricken:
            name = self.view.content.calamity[stricken.calamity].name
            text = self.looks.glyph("calamity") * stricken.severity + name
        return [self.looks.say("calamity", fit(text, width))]
