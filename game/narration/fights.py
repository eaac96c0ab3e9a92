"""What happened in a fight, in words."""

from collections.abc import Iterator

from game.engine import events as ev
from game.engine.fight import events as fe
from game.engine.prompts import Option
from game.engine.view import View
from game.fate.harm import EXTREME, MILD, MODERATE, SEVERE, SEVERITIES
from game.fate.ladder import adjective
from game.narration import fight_options, words
from game.narration.foes import weakness
from game.narration.lines import Kind, Line, passing
from game.narration.options import label

_ENDED = {
    "won": "You have beaten the {foe}, in {rounds}.",
    "fled": "You get clear of the {foe}.",
    "conceded": "You concede to the {foe}, and gain {points}.",
    "left": "The {foe} has had enough.",
    "slipped": "You slip away before the {foe} knows of you.",
    "parleyed": "You come to terms with the {foe}.",
    "beaten": "The {foe} has the better of you.",
}
_TURNED: dict[fe.Turning, tuple[Kind, str]] = {
    "aimed": ("aside", "The guns are laid on its {detail}."),
    "boat-sunk": ("good", "A boat goes down: {detail} left."),
    "decoy": ("good", "It hits the decoy."),
    "foe-ward-down": ("good", "Its ward falls."),
    "foe-ward-up": ("bad", "Its ward is up."),
    "found": ("good", "There it is."),
    "freed": ("good", "The ship is free of it."),
    "gripped": ("bad", "It has hold of the ship."),
    "held": ("good", "The line holds it fast."),
    "hidden": ("bad", "It is out of sight."),
    "jammed": ("good", "It is thrown into confusion."),
    "joined": ("bad", "The {foe} joins the fight."),
    "left": ("note", "The {foe} is gone."),
    "loosed": ("bad", "The line parts."),
    "mended": ("bad", "It recovers {detail} hull."),
    "persuaded": ("good", "It is listening: {detail}."),
    "read": ("good", "Its weak point: {weakness}."),
    "spoiled": ("good", "Its wind-up is spoiled."),
    "sunk": ("good", "The {foe} is finished."),
    "tail-lost": ("bad", "You are off its tail."),
    "tailed": ("bad", "It is on your tail."),
    "tailing": ("good", "You are on its tail."),
    "taken": ("good", "The {foe} strikes her colours."),
    "treated": ("good", "{detail} is patched up."),
    "unpersuaded": ("bad", "The parley is off."),
    "untailed": ("good", "It is off your tail."),
    "vanished": ("good", "The ship is nowhere to be seen."),
    "ward-down": ("bad", "Your ward falls."),
    "ward-up": ("good", "The ward is up, at {detail}."),
    "wound-up": ("bad", "Something worse is coming."),
}
_CALAMITY: dict[str, tuple[Kind, str]] = {
    "struck": ("bad", "Calamity: {}."),
    "worsened": ("bad", "{} worsens."),
    "spread": ("bad", "It spreads: {}."),
    "cleared": ("good", "{}: dealt with."),
}
_DAMAGED = {MILD: "at half strength", MODERATE: "out of action", SEVERE: "wrecked", EXTREME: "gone"}
_DONE = {
    "aim": "aimed",
    "blast": "hit",
    "clear": "tackled",
    "climb": "climbed",
    "demand": "obeyed",
    "hail": "heeded",
    "jam": "jammed",
    "patch": "patched",
    "read": "read",
    "rescue": "picked up",
    "strike": "hit",
    "tail": "tailing",
    "thin": "thinned",
    "treat": "treated",
    "ward": "warded",
}
_FAILED = {
    "prepare": "no invoke",
    "move": "moved, no invoke",
    "blast": "missed",
    "strike": "missed",
}
_UNHARMED = {
    "hull": "No harm to the hull.",
    "crew": "It takes nobody.",
    "terror": "The crew's nerve holds.",
}
_SAVED = {
    "surgeon": "The sick bay saves {} of {} fallen.",
    "rescue": "{} of {} pulled from the water.",
    "lifeboats": "The lifeboats pick up {} of {}.",
}


def order_line(events: list[ev.Event]) -> tuple[Line | None, int]:
    """An order, its roll and its invokes make one short line, so that a round fits the feed.

    Also returns how many events it tells.
    """
    match events:
        case [
            fe.Acted(by="officer", action="prepare" | "move") as order,
            ev.Rolled() as roll,
            ev.Gained() as gained,
            *_,
        ]:
            result, told = words.counted(gained.invokes, "boost" if gained.boost else "invoke"), 3
        case [fe.Acted(by="officer") as order, ev.Rolled() as roll, *_]:
            result, told = _outcome(order.action, roll), 2
        case _:
            return None, 1
    who = words.surname(order.who).replace("The hands", "Hands")
    rolled = f"{words.dice(roll.dice)} {adjective(roll.total)} {roll.total:+}"
    return passing("order", f"{who} {rolled}: {result}"), told


def _outcome(order: str, roll: ev.Rolled) -> str:
    done = _DONE.get(order, "done")
    if roll.result == "fail" or (roll.result == "tie" and order in fight_options.NEED_A_SUCCESS):
        return _FAILED.get(order, f"not {done}")
    return done + "!" * (roll.result == "style")


def _deed(event: fe.Acted) -> str:
    deed = label(Option(event.action, subject=event.subject))
    who = words.surname(event.who) if event.by == "officer" else event.who
    return deed if event.by == "ship" else f"{who}, {deed[:1].lower()}{deed[1:]}"


def fight_lines(view: View, event: ev.Event) -> Iterator[Line]:
    content = view.content
    match event:
        case fe.FightBegan(foe, text):
            yield from (Line("title", content.foe[foe].name), Line("prose", text))
        case fe.RoundBegan(number):
            yield passing("title", f"Round {number}")
        case fe.Acted(by="officer"):
            yield passing("order", f"{_deed(event)}.")
        case fe.Acted():
            yield passing("choice", _deed(event))
        case fe.FoeMoved(foe, move):
            yield passing("choice", f"The {content.foe[foe].name} {move}")
        case fe.Climbed(_, rung, foe):
            yield passing(
                "aside", f"{f'{content.foe[foe].name}:' if foe else 'You are on'} rung {rung}."
            )
        case fe.Attacked("ship", harm):
            yield passing("good" if harm else "note", f"You deal {harm or 'no'} harm.")
        case fe.Attacked("foe", 0, harms):
            yield passing("note", _UNHARMED.get(harms, "No harm done."))
        case fe.Attacked("foe", harm, "hull"):
            yield passing("bad", f"You take {harm} harm.")
        case fe.Struck(_, harm):
            yield passing("good" if harm else "note", f"That deals {harm or 'no'} harm.")
        case fe.CalamityChanged(name, zone, change):
            calamity, (kind, text) = content.calamity[name], _CALAMITY[change]
            text = text.format(f"{calamity.name} ({content.station[zone].name})")
            yield passing(kind, text)
            if change == "struck" and calamity.text:
                yield passing("aside", view.named(calamity.text))
        case ev.Damaged("ship", zone, shifts):
            name = content.station[zone].name
            yield Line(
                "bad", f"{SEVERITIES[shifts].capitalize()} damage: {name} {_DAMAGED[shifts]}."
            )
        case ev.Damaged("foe", zone, shifts):
            yield passing("good", f"Its {zone}: {_DAMAGED[shifts]}.")
        case fe.Exposed():
            yield passing("bad", "The foe gains a free invoke.")
        case fe.Turned(condition, foe, detail):
            spec, (kind, text) = content.foe.get(foe), _TURNED[condition]
            names = {"foe": spec.name, "weakness": weakness(view, spec)} if spec else {}
            yield Line(kind, text.format(detail=detail, **names), condition in ("sunk", "taken"))
        case fe.Saved(by, hands, of):
            yield Line("good" if hands else "bad", _SAVED[by].format(hands, of), by == "surgeon")
        case fe.FightEnded(foe, result, rounds, points):
            text = _ENDED[result].format(
                foe=content.foe[foe].name,
                rounds=words.counted(max(rounds, 1), "round"),
                points=words.counted(points, "fate point"),
            )
            yield Line("good" if result == "won" else "note", text)
