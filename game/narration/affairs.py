"""The wider world in words: regions, roamers, news, commissions and the customs."""

from collections.abc import Iterator

from game.engine import events as ev
from game.engine.forecasts import Errand
from game.engine.numbers import in_words
from game.engine.view import View
from game.narration import words
from game.narration.lines import Kind, Line, passing

_SEARCHED: dict[str, tuple[Kind, str]] = {
    "declared": ("note", "You pay the duty, and are given a stamp."),
    "forfeited": ("note", "The customs take it away, and sign for rather less."),
    "smuggled": ("good", "The customs officer sits on it to write you a clearance."),
    "caught": ("bad", "The probe goes in, and comes out interested."),
}


def affair_lines(view: View, event: ev.Event) -> Iterator[Line]:
    content = view.content
    match event:
        case ev.Entered(region):
            yield Line(
                "aside", f"{content.region[region].name}. {view.named(content.region[region].text)}"
            )
            if peril := content.region[region].peril:
                yield Line("note", f"In these waters, foes and stories at zee are at {peril:+}.")
        case ev.Sighted(name, way):
            spec = content.roamer[name]
            yield Line(
                "bad" if spec.hunts else "note",
                f"To the {words.COMPASS[way]}: {view.named(spec.text)}",
            )
        case ev.Eluded(name):
            yield passing("note", f"The {content.roamer[name].name} is lost in the dark.")
        case ev.Scouted(found):
            how = (
                "with soot on its wings" if found else "with nothing: there is no unknown port near"
            )
            yield passing("note", f"The scout comes back {how}.")
        case ev.Noted(text, "opened"):
            yield passing("good", f"In the journal: {text.rstrip('.')}.")
        case ev.Noted(text):
            yield Line("bad", f"Too late: {text.rstrip('.')}.")
        case ev.Heard(port, good, by, text):
            told = text or "Others have noticed your route, and got here first."
            yield Line("aside", f"News: {told} ({swing_in_words(view, port, good, by)})")
        case ev.Commissioned(name, change, paid):
            title = view.named(content.commission[name].title)
            deed = "Taken on" if change == "taken" else "Delivered"
            yield Line(
                "good",
                f"{deed}: {title}, and {words.echoes(paid)} paid.",
            )
        case ev.Searched(result):
            yield Line(*_SEARCHED[result])
        case ev.Inherited(captain, forebear):
            yield Line("note", f"{captain} has the chart and the ledger of {forebear}.")


def swing_in_words(view: View, port: str, good: str, by: int) -> str:
    return f"{view.content.good[good].name} {by:+} at {view.port_name(port)}"


def bring(view: View, wants: dict[str, int]) -> str:
    wanted = [f"{n} {in_words(view.content, name)}" for name, n in wants.items()]
    return f" Bring {words.listed(wanted)}." if wanted else ""


def errand_line(view: View, errand: Errand) -> Line:
    where = f"{view.port_name(errand.to)}, about {words.counted(errand.leagues, 'league')}"
    fee = f"Pays {words.echoes(errand.fee)}, half now."
    return passing("roll", f"To {where}, in {errand.days} days.{bring(view, errand.wants)} {fee}")
