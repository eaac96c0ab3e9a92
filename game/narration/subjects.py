"""What the log keeps of an event besides its line, so that the tale can retell it."""

from game.engine import events as ev
from game.engine.seats.events import Penned
from game.engine.view import View
from game.narration import words


def subject_of(view: View, event: ev.Event) -> tuple[str, str]:
    """The sort of event, and whom or what it concerns."""
    match event:
        case ev.Departed(port) | ev.Docked(port) | ev.Found(port):
            return event.type, view.port_name(port)
        case ev.Commissioned(name, change):
            return change, view.named(view.content.commission[name].title)
        case ev.Compelled(officer, aspect):
            return event.type, f"{officer} gives in to {aspect}"
        case ev.Refitted("fit" | "upgrade" | "stunt", name):
            return event.type, name
        case ev.Heard(text=text):
            return event.type, text
        case Penned(player):
            return event.type, player
    return event.type, ""


def dealings(view: View, units: dict[str, int]) -> str:
    """One call's trade, stores apart. Blank if there was none."""
    stores, goods = (view.rules.voyage.food, view.rules.voyage.fuel), view.content.good
    deeds = []
    for verb, sign in (("sell", -1), ("buy", 1)):
        dealt = [good for good, n in units.items() if n * sign > 0 and good not in stores]
        if names := [goods[good].name.lower() for good in dealt if good in goods]:
            deeds.append(f"{verb} {words.listed(names)}")
    return f"You {', and '.join(deeds)}." if deeds else ""
