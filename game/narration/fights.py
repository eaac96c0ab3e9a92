"""What happened in a fight, in words."""

from collections.abc import Iterator

from game.engine import events as ev
from game.engine.prompts import Option
from game.engine.view import View
from game.fate.harm import MILD, SEVERITIES
from game.narration import words
from game.narration.lines import Line, passing
from game.narration.options import label

_ENDED = {
    "won": "You have beaten the {foe}, in {rounds}.",
    "fled": "You get clear of the {foe}.",
    "conceded": "You concede to the {foe}, and gain {points}.",
    "left": "The {foe} has had enough.",
    "slipped": "You slip away before the {foe} knows of you.",
}


def fight_lines(view: View, event: ev.Event) -> Iterator[Line]:
    content = view.content
    match event:
        case ev.FightBegan(foe, text):
            yield from (Line("title", content.foe[foe].name), Line("prose", text))
        case ev.RoundBegan(number):
            yield passing("title", f"Round {number}")
        case ev.Acted(who, action, subject):
            yield passing("choice", f"{who}: {label(Option(action, subject=subject))}")
        case ev.FoeMoved(foe, move):
            yield passing("choice", f"The {content.foe[foe].name} {move}")
        case ev.Climbed(who, rung):
            yield passing("note", f"{'You are' if who == 'ship' else 'It is'} on rung {rung}.")
        case ev.Attacked("ship", harm, _, zones):
            hit = f"You deal {harm} harm" if harm else "No harm done"
            yield passing(
                "good" if harm else "note", f"{hit}. Calamity on the foe: {', '.join(zones)}."
            )
        case ev.Attacked("foe", 0):
            yield passing("note", "No harm done.")
        case ev.Attacked("foe", harm, "hull"):
            yield passing("bad", f"You take {harm} harm.")
        case ev.Struck(_, harm):
            yield passing("good" if harm else "note", f"That deals {harm or 'no'} harm.")
        case ev.CalamityChanged(calamity, zone, change):
            what = f"{content.calamity[calamity].name} ({content.station[zone].name})"
            texts = {
                "struck": "Calamity: {}."
                if content.calamity[calamity].worst
                else "Calamity: {}, soon over.",
                "worsened": "{} worsens.",
                "cleared": "{}: dealt with.",
            }
            yield passing("good" if change == "cleared" else "bad", texts[change].format(what))
        case ev.Damaged("ship", zone, shifts):
            state = "at half strength" if shifts == MILD else "out of action"
            name = content.station[zone].name
            yield Line("bad", f"{SEVERITIES[shifts].capitalize()} damage: {name} {state}.")
        case ev.Exposed():
            yield passing("bad", "The foe gains a free invoke.")
        case ev.FightEnded(foe, result, rounds, points):
            text = _ENDED[result].format(
                foe=content.foe[foe].name,
                rounds=words.counted(rounds, "round"),
                points=words.counted(points, "fate point"),
            )
            yield Line("good" if result == "won" else "note", text)
