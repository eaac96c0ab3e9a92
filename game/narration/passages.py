"""What a course would take and a deal would bring, in words."""

from game.engine.forecasts import Course, Deal
from game.engine.view import View
from game.narration import words
from game.narration.lines import Line, passing


def course_lines(view: View, course: Course) -> list[Line]:
    content, rules = view.content, view.rules.voyage
    stores = words.goods(content, {rules.food: course.food, rules.fuel: course.fuel})
    way = f"{words.counted(course.leagues, 'league')} {words.COMPASS[course.bearing]}"
    text = f"{way}: {stores}, {course.days} days."
    lines = [passing("note", text if course.leagues else "Within the league already paid for.")]
    if course.odds:
        odds = f"{words.percent(course.odds.holds)} against {course.odds.against:+}"
        lines.append(passing("roll", f"Navigation: {odds}."))
    else:
        kept = "holds" if course.on_course else "falls short, so events will be worse"
        lines.append(
            passing("roll", f"Against {course.against:+}, this journey's Navigation roll {kept}.")
        )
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


def deal_line(view: View, deal: Deal) -> str:
    supply = f"{deal.stock} for sale, {deal.demand} wanted."
    if deal.best is None:
        return f"{supply} Usually about {deal.baseline}; your ledger has no other price."
    where = f"{view.port_name(deal.best.port)}, day {deal.best.day}"
    return f"{supply} Best other price: {deal.best.price} ({where}), a margin of {deal.margin:+}."
