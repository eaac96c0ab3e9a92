"""Forecasts in words: a few for a menu's margin, and a few lines for the option in hand."""

from game.engine.forecasts import Course, Deal, Gamble, Improvement, Odds, Stakes
from game.engine.game import Situation
from game.engine.prompts import Invoking, Option, Standing
from game.engine.view import View
from game.fate.actions import Result
from game.fate.aspects import INVOKE_BONUS
from game.narration import words
from game.narration.lines import Line, passing
from game.narration.options import cost, explanation

_RESULT_NAMES: dict[Result, str] = {
    "style": "Style",
    "success": "Success",
    "tie": "Tie",
    "fail": "Failure",
}


def brief(situation: Situation, option: Option) -> str:
    if option.locked:
        return ""
    match situation.forecast(option.id):
        case Course() as course:
            return f"{course.bearing.upper()} {course.leagues}"
        case Gamble(odds):
            return f"{odds.skill.capitalize()} {odds.bonus:+} vs {odds.against:+}"
        case Odds() as odds:
            harm = odds.at_best.mean_harm
            return words.percent(odds.at_best.holds) if harm is None else f"~{harm:.1f} harm"
    return cost(option)


def detail(situation: Situation, option: Option) -> list[Line]:
    if option.locked:
        return [passing("bad", f"{option.locked}.")]
    view, question = situation.view, situation.prompt.question
    lines = [passing("note", text) for text in [explanation(option)] if text]
    match situation.forecast(option.id):
        case Course() as course:
            lines += _course(view, course)
        case Gamble() as gamble:
            lines += _gamble(view, gamble)
        case Odds() as odds:
            backed = f", or {words.percent(odds.at_best.holds)} with your free invokes"
            chance = words.percent(odds.holds) + (backed if odds.backed else "")
            lines.append(passing("roll", f"{_contest(odds)}: {chance}."))
        case Stakes() as found:
            lines.append(passing("note", f"{words.sentence(stakes(view, found))}."))
        case Deal() as deal:
            lines.append(passing("note", _deal(view, deal)))
        case Improvement() as improvement if isinstance(question, Invoking):
            lines.append(passing("note", _improvement(question, improvement)))
    if option.verb == "damage":
        station = view.content.station[option.target]
        lines.append(passing("note", f"Weakens {station.drives.capitalize()} until repaired."))
    return lines


def stakes_at_a_glance(situation: Situation, option: Option) -> list[Line]:
    """The detail, less what `brief` has said already."""
    lines = detail(situation, option)
    return (
        lines[1:] if option.enabled and isinstance(situation.forecast(option.id), Gamble) else lines
    )


def standing(question: Invoking, how: Standing) -> str:
    if how.harm is None:
        return words.RESULTS[how.result]
    return f"you {'deal' if question.action == 'attack' else 'take'} {how.harm or 'no'} harm"


def stakes(view: View, found: Stakes) -> str:
    if found.wins is not None:
        return "you win the campaign" if found.wins else "the campaign is lost"
    foe = view.content.foe[found.fight].name if found.fight else ""
    fate = "fate point" if abs(found.fate_points) == 1 else "fate points"
    parts = [words.change(view.content, name, by) for name, by in found.changes.items()]
    parts += [
        text
        for present, text in (
            (found.fate_points, f"{found.fate_points:+} {fate}"),
            (found.harm, f"{found.harm} harm to the ship"),
            (found.wound, f"{found.wound} harm to an officer"),
            (found.aspect, "a new aspect"),
            (found.reveals, "word of a port"),
            (found.tow, "a tow to port"),
            (found.fight, f"a fight ({foe})"),
            (found.continues, "the story goes on"),
        )
        if present
    ]
    return ", ".join(parts) or "nothing gained or lost"


def _contest(odds: Odds) -> str:
    bonuses = "".join(f", {each.bonus:+} {each.name}" for each in odds.modifiers)
    against = f"a roll at {odds.against:+}" if odds.opposed else words.rated(odds.against)
    return f"{odds.skill.capitalize()} {odds.rating:+}{bonuses} against {against}"


def _gamble(view: View, gamble: Gamble) -> list[Line]:
    """A tie or a style with the stakes of a success is counted as one."""
    chances = dict.fromkeys(_RESULT_NAMES, 0.0)
    for result, chance in gamble.odds.chances.items():
        same = result != "fail" and gamble.stakes[result] == gamble.stakes["success"]
        chances["success" if same else result] += chance
    lines = [passing("roll", f"{gamble.odds.who}: {_contest(gamble.odds)}.")]
    for result, chance in chances.items():
        if chance:
            head = f"{_RESULT_NAMES[result]} {words.percent(chance)}"
            text = f"{head}: {stakes(view, gamble.stakes[result])}."
            lines.append(passing("bad" if result == "fail" else "good", text))
    return lines


def _course(view: View, course: Course) -> list[Line]:
    content, rules = view.content, view.rules.voyage
    stores = words.goods(content, {rules.food: course.food, rules.fuel: course.fuel})
    way = f"{words.counted(course.leagues, 'league')} {words.COMPASS[course.bearing]}"
    text = f"{way}: {stores}, {course.days} days."
    lines = [passing("note", text if course.leagues else "Within the league already paid for.")]
    if course.odds:
        odds = f"{words.percent(course.odds.holds)} against {course.odds.against:+}"
        lines.append(passing("roll", f"Navigation: {odds}."))
    else:
        kept = "on course" if course.on_course else "off course"
        lines.append(passing("roll", f"Navigation is already rolled: {kept}."))
    if course.hazards:
        lines.append(passing("note", f"Through {words.listed(course.hazards)}."))
    if course.unknown_tiles:
        lines.append(passing("note", "Uncharted: it may be longer."))
    if course.lacking:
        return [
            *lines,
            passing("bad", f"Short by {words.goods(content, course.lacking)} to arrive."),
        ]
    if not course.lacking_home:
        return [*lines, passing("good", "Stores enough to get home.")]
    short = words.goods(content, course.lacking_home)
    if any(course.resupply[good] for good in course.lacking_home):
        return [*lines, passing("bad", f"To get home you would need {short} more.")]
    return [*lines, passing("good", f"To get home, buy {short} there.")]


def _deal(view: View, deal: Deal) -> str:
    supply = f"{deal.stock} for sale, {deal.demand} wanted."
    if deal.best is None:
        return f"{supply} Usually about {deal.baseline}; your ledger has no other price."
    where = f"{view.port_name(deal.best.port)}, day {deal.best.day}"
    return f"{supply} Best other price: {deal.best.price} ({where}), a margin of {deal.margin:+}."


def _improvement(question: Invoking, improvement: Improvement) -> str:
    if improvement.standing is None:
        return f"New dice: {words.percent(improvement.chance)} to do better."
    if improvement.invokes > 1:
        return f"Not enough alone: it will take {improvement.invokes} invokes."
    return (
        f"Makes it {question.total + INVOKE_BONUS:+}: {standing(question, improvement.standing)}."
    )
