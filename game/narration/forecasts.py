"""Forecasts in words: a few for a menu's margin, and a few lines for the option in hand."""

from dataclasses import replace

from game.engine.forecasts import (
    Berth,
    Casualties,
    Course,
    Deal,
    Errand,
    Gamble,
    Improvement,
    Odds,
    Refit,
    Stakes,
)
from game.engine.game import Situation
from game.engine.prompts import Invoking, Option, Standing
from game.engine.state import Officer
from game.engine.view import View
from game.fate.actions import Result
from game.fate.contests import VICTORIES
from game.narration import fight_options, words
from game.narration.affairs import errand_line
from game.narration.lines import Line, passing
from game.narration.offices import differences, officer_lines
from game.narration.options import cost, explanation
from game.narration.passages import course_lines, deal_line

_RESULT_NAMES: dict[Result, str] = {
    "style": "Style",
    "success": "Success",
    "tie": "Tie",
    "fail": "Failure",
}
_PLOTTED: dict[Result, str] = {
    "fail": "off course, with worse events",
    "tie": "on course, at a small cost",
    "success": "on course",
    "style": "a league saved",
}
_SUFFERED = {
    "hull": "you take {} harm",
    "crew": "you lose {} crew",
    "terror": "you take {} Terror",
    "units": "the group takes {} harm",
}


def brief(situation: Situation, option: Option, plain: bool = False) -> str:
    """`plain` leaves out what invokes could add."""
    if option.locked:
        return "locked" if situation.prompt.phase == "fight" else cost(option) * (option.price > 0)
    match situation.forecast(option.id):
        case Course() as course:
            return f"{course.bearing.upper()} {course.leagues}"
        case Gamble(odds, form="contest" | "challenge"):
            return words.percent(odds.holds)
        case Gamble(odds):
            return f"{odds.skill.capitalize()} {odds.bonus:+} vs {odds.against:+}"
        case Odds() as odds:
            return _range_of(replace(odds, backed=None) if plain else odds, option)
    return cost(option) or ("sure" if option.verb in fight_options.SURE else "")


def _range_of(odds: Odds, option: Option) -> str:
    """From no invokes to all the free ones that fit."""
    ends = [odds, odds.backed] if odds.backed else [odds]
    if odds.mean_harm is None:
        return "-".join(dict.fromkeys(words.percent(_comes_off(end, option)) for end in ends))
    return "-".join(dict.fromkeys(f"{end.mean_harm:.1f}" for end in ends)) + " harm"


def _comes_off(odds: Odds, option: Option) -> float:
    return odds.holds - odds.chances["tie"] * (option.verb in fight_options.NEED_A_SUCCESS)


def detail(situation: Situation, option: Option) -> list[Line]:
    view, question = situation.view, situation.prompt.question
    if option.locked:
        about = [passing("note", view.named(option.about))] if option.about else []
        return [passing("bad", f"{option.locked}."), *about, *_out_of_reach(situation, option)]
    lines = [
        passing("note", view.named(text)) for text in [explanation(view.rules, option)] if text
    ]
    match situation.forecast(option.id):
        case Course() as course:
            lines += course_lines(view, course)
        case Gamble() as gamble:
            lines += _gamble(view, gamble)
        case Odds() as odds:
            lines += _odds(view, odds, option)
        case Stakes() as found:
            lines.append(passing("note", f"{words.sentence(stakes(view, found))}."))
        case Deal() as deal:
            lines.append(passing("note", deal_line(view, deal)))
        case Improvement() as improvement if isinstance(question, Invoking):
            lines.append(passing("note", _improvement(question, improvement)))
        case Casualties(hurt, down, wound):
            also = f", and {wound} harm to the officer" if wound else ""
            lines.append(passing("note", f"Leaves {hurt} hurt and {down} down{also}."))
        case Errand() as errand:
            lines.append(errand_line(view, errand))
        case Refit() as refit:
            lines.append(passing("note", differences(view, refit)))
        case Berth() as berth if option.verb != "sign":
            lines += officer_lines(view, berth.officer, berth.replaces)
    if option.verb == "damage":
        station = view.content.station[option.target]
        hit = words.listed(tag.capitalize() for tag in (station.drives, *station.hinders))
        there = (
            each.name for each in view.state.fit_officers if view.station_of(each) == option.target
        )
        lines.append(
            passing(
                "note", f"Weakens {hit} until repaired, and hurts {words.listed(there, 'nobody')}."
            )
        )
    return lines


def _odds(view: View, odds: Odds, option: Option) -> list[Line]:
    def chance(end: Odds) -> str:
        harm = "" if end.mean_harm is None else f", mean harm {end.mean_harm:.1f}"
        return words.percent(_comes_off(end, option)) + harm

    backed = f"; with your free invokes, {chance(odds.backed)}" if odds.backed else ""
    lines = [passing("bad", f"Then: {stakes(view, odds.costs)}.")] if odds.costs else []
    if odds.brings:
        when = "Ends in" if option.verb == "hail" else "If it comes off"
        lines.append(passing("note", f"{when}: {stakes(view, odds.brings)}."))
    return [*lines, passing("roll", f"{_contest(odds)}: {chance(odds)}{backed}.")]


def _out_of_reach(situation: Situation, option: Option) -> list[Line]:
    """What a refit would be, for a captain who means to come back with its price."""
    found = situation.forecast(option.id)
    changes = found.changes if isinstance(found, Stakes) else {}
    refit = {name: by for name, by in changes.items() if name.startswith("ship.")}
    return [passing("note", f"For {stakes(situation.view, Stakes(refit))}.")] if refit else []


def stakes_at_a_glance(situation: Situation, option: Option) -> list[Line]:
    """The detail, less what `brief` has said already."""
    lines = detail(situation, option)
    gamble = situation.forecast(option.id)
    is_check = option.enabled and isinstance(gamble, Gamble) and gamble.form == "check"
    return lines[1:] if is_check else lines


def standing(question: Invoking, how: Standing) -> str:
    if how.harm is None:
        return (_PLOTTED if "plot" in question.tags else words.RESULTS)[how.result]
    if question.action == "attack":
        return f"you deal {how.harm or 'no'} harm"
    return _SUFFERED[how.harms].format(how.harm or "no")


def stakes(view: View, found: Stakes) -> str:
    if found.wins is not None:
        return "you win the campaign" if found.wins else "the campaign is lost"
    foe = view.content.foe[found.fight].name if found.fight else ""
    sinks = " (she would sink)" * (found.harm > view.state.ship.endurance)
    fate = "fate point" if abs(found.fate_points) == 1 else "fate points"
    parts = [words.change(view.content, name, by) for name, by in found.changes.items()]
    parts += [
        text
        for present, text in (
            (found.fate_points, f"{found.fate_points:+} {fate}"),
            (found.harm, f"{found.harm} harm to the ship{sinks}"),
            (found.wound, f"{found.wound} harm to an officer"),
            (found.overflows, "more than the hold has room for"),
            (found.advances, "a step of your ambition"),
            (found.milestone, "a milestone"),
            (found.errand, "an errand"),
            (found.recruit, _recruit(view, found.recruit) if found.recruit else ""),
            (found.aspect, f"the aspect {found.aspect}"),
            (found.reveals, "word of a port"),
            (found.tow, f"a tow to {view.port_name(found.tow)}" if found.tow else ""),
            (found.fight, f"a fight{' with no quarter' * found.no_quarter} ({foe})"),
            (found.continues, "the story goes on"),
        )
        if present
    ]
    return ", ".join(parts) or "nothing gained or lost"


def _recruit(view: View, officer: Officer) -> str:
    leaving = "".join(
        f" in place of {each.name}" for each in view.state.officers if each.post == officer.post
    )
    return f"{officer.name} as {officer.post}{leaving}"


def _contest(odds: Odds) -> str:
    bonuses = "".join(f", {each.bonus:+} {each.name}" for each in odds.modifiers)
    against = f"a roll at {odds.against:+}" if odds.opposed else words.rated(odds.against)
    bonuses += (
        f", {words.counted(odds.maximized, 'die', 'dice')} maximized" if odds.maximized else ""
    )
    bonuses += f", at most {odds.cap:+}" if odds.cap is not None else ""
    notes = f" ({', '.join(odds.notes)})" if odds.notes else ""
    return f"{odds.skill.capitalize()} {odds.rating:+}{bonuses} against {against}{notes}"


def _gamble(view: View, gamble: Gamble) -> list[Line]:
    """A tie or a style with the stakes of a success is counted as one."""
    chances = dict.fromkeys(_RESULT_NAMES, 0.0)
    for result, chance in gamble.odds.chances.items():
        same = result != "fail" and gamble.stakes[result] == gamble.stakes["success"]
        chances["success" if same else result] += chance
    rolls = "; ".join(
        f"{each.skill.capitalize()} {each.bonus:+} vs {each.against:+}" for each in gamble.rolls
    )
    heads = {
        "check": f"{gamble.odds.who}: {_contest(gamble.odds)}.",
        "contest": f"A contest to {VICTORIES}: {rolls}.",
        "challenge": f"A challenge: {rolls}.",
    }
    lines = [passing("roll", heads[gamble.form])]
    for result, chance in chances.items():
        if chance:
            head = f"{_RESULT_NAMES[result]} {words.percent(chance)}"
            text = f"{head}: {stakes(view, gamble.stakes[result])}."
            lines.append(passing("bad" if result == "fail" else "good", text))
    return lines


def _improvement(question: Invoking, improvement: Improvement) -> str:
    payer, needed = improvement.payer, improvement.invokes
    purse = f" {payer.name} has {words.counted(payer.fate_points, 'fate point')}." if payer else ""
    if improvement.standing is None:
        return f"New dice: {words.percent(improvement.chance)} to do better.{purse}"
    makes = "Makes" if needed == 1 else f"One is not enough. {needed} invokes make"
    return f"{makes} it {improvement.total:+}: {standing(question, improvement.standing)}.{purse}"
