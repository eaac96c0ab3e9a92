"""What is being asked, in words."""

from game.engine import prompts
from game.engine.game import Situation
from game.engine.view import View
from game.fate.harm import MILD, SEVERITIES
from game.narration import words
from game.narration.forecasts import standing
from game.narration.lines import Line, passing

_PRESSING_DAYS = 120
_PURPOSES = {
    "plot": "Plotting the course",
    "detect": "To see it first",
    "climb": "To climb",
    "block": "To stop it climbing",
    "flee": "To get away",
    "clear": "The Calamity",
    "muster": "The Calamity",
    "gather": "Gathering",
    "attack": "Attack",
    "defend": "Defence",
}


def question_lines(situation: Situation) -> list[Line]:
    """A title, and then what the player needs to know."""
    title, *rest = _question(situation.view, situation.prompt.question)
    return [passing("title", title), *(passing("prose", text) for text in rest if text)]


def aim_line(view: View) -> str:
    aim = view.aim
    parts = [view.named(aim.step.text).rstrip("."), aim.wanting]
    if aim.days_left <= _PRESSING_DAYS:
        parts.append(f"Only {words.counted(aim.days_left, 'day')} left")
    return ". ".join(filter(None, parts)) + "."


def _question(view: View, question: prompts.Question) -> list[str]:
    content, state = view.content, view.state
    match question:
        case prompts.InPort(port):
            return [content.port[port].name, view.named(content.port[port].text)]
        case prompts.Compelling(title, text, officer, aspect):
            return [title, text, f"This compels {aspect}. {officer} must answer for it."]
        case prompts.InStory(title, text) | prompts.Over(_, title, text):
            return [title, text]
        case prompts.Invoking():
            purpose = next(
                (_PURPOSES[tag] for tag in question.tags if tag in _PURPOSES), "As it stands"
            )
            roll = f"{question.skill.capitalize()} {words.dice(question.dice)}"
            contest = f"{words.rated(question.total)} against {words.rated(question.against)}"
            return [
                f"{purpose}: {standing(question, question.standing)}. Invoke?",
                f"{question.who}, {roll}: {contest}.",
            ]
        case prompts.Jettisoning(good, units):
            name = content.good[good].name.lower()
            return [
                "The hold is full",
                f"There is no room for the {name} ({words.counted(units, 'unit')}).",
            ]
        case prompts.PlacingDamage(shifts):
            effect = "at half strength" if shifts == MILD else "out of action"
            return [f"{SEVERITIES[shifts].capitalize()} damage: where?", f"It will be {effect}."]
        case prompts.Unseen():
            return ["You have seen it first"]
        case prompts.GivingOrders(post, station):
            return [f"{state.officer(post).name}, at the {content.station[station].name}"]
        case prompts.ShipActing(extra):
            return ["Another action, for one invoke?" if extra else f"The {state.ship.name} acts"]
    home = words.counted(view.leagues_home, "league")
    return ["At zee", f"{view.port_name(view.charted.home)} is {home} away."]
