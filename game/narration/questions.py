"""What is being asked, in words."""

from game.engine import prompts
from game.engine.company import CREW
from game.engine.game import Situation
from game.engine.view import View
from game.fate.harm import EXTREME, MILD, MODERATE, SEVERE, SEVERITIES
from game.narration import words
from game.narration.forecasts import standing
from game.narration.lines import Line, passing
from game.narration.offices import office_question
from game.narration.seats import scores_line, seat_question

_PRESSING_DAYS = 120
_PURPOSES = {
    "plot": "Plotting the course",
    "smuggle": "The search",
    "detect": "To see it first",
    "contest": "This exchange",
    "climb": "To climb",
    "tail": "To get on its tail",
    "shake": "To shake it off",
    "cut": "To cut free",
    "vanish": "To vanish",
    "repel": "To keep them off",
    "block": "To stop it",
    "flee": "To get away",
    "hail": "The hail",
    "read": "To read it",
    "jam": "To jam it",
    "clear": "The Calamity",
    "muster": "The Calamity",
    "gather": "Gathering",
    "board": "To get aboard",
    "drive": "To drive them out",
    "rally": "To rally them",
    "duel": "The duel",
    "surgery": "Saving the fallen",
    "attack": "Attack",
    "defend": "Defence",
}
_DAMAGE = {
    MILD: "It will be at half strength.",
    MODERATE: "It will be out of action.",
    SEVERE: "It will be wrecked until she docks.",
    EXTREME: "It will be gone, and she will be going down.",
}


def question_lines(situation: Situation) -> list[Line]:
    """A title, and then what the player needs to know."""
    title, *rest = _question(situation.view, situation.prompt.question)
    return [passing("title", title), *(passing("prose", text) for text in rest if text)]


def aim_line(view: View) -> str:
    aim = view.aim
    parts = [view.named(aim.step.text).rstrip("."), aim.wanting]
    if aim.days_left <= min(_PRESSING_DAYS, view.days_allowed // 2):
        parts.append(f"Only {words.counted(aim.days_left, 'day')} left")
    return ". ".join(filter(None, parts)) + "."


def _question(view: View, question: prompts.Question) -> list[str]:
    content, state = view.content, view.state
    match question:
        case prompts.InPort(port):
            return [content.port[port].name, view.named(content.port[port].text)]
        case prompts.Compelling(title, text, officer, aspect):
            return [title, text, f"This compels {aspect}. {officer} must answer for it."]
        case prompts.InStory(title, text):
            return [title, text]
        case prompts.Over(_, title, text, _, scores):
            return [title, text, scores_line(scores)]
        case prompts.Invoking():
            purpose = next(
                (_PURPOSES[tag] for tag in question.tags if tag in _PURPOSES), "As it stands"
            )
            roll = f"{question.skill.capitalize()} {words.dice(question.dice)}"
            contest = f"{words.rated(question.total)} against {words.rated(question.against)}"
            contest += f"; her hull's limit is {question.cap:+}" if question.cap is not None else ""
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
            return [f"{SEVERITIES[shifts].capitalize()} damage: where?", _DAMAGE[shifts]]
        case prompts.Unseen():
            return ["You have seen it first"]
        case prompts.GivingOrders(post, station, who):
            return [who if post == CREW else f"{who}, at the {content.station[station].name}"]
        case prompts.LeadingGroup(zone, units, leader):
            under = f", under {leader}" if leader else ""
            return [f"{words.counted(units, 'unit')} at the {content.station[zone].name}{under}"]
        case prompts.SharingHarm(zone, shifts):
            return [f"{shifts} harm at the {content.station[zone].name}: who takes it?"]
        case prompts.ShipActing(extra, bought):
            another = f"Another action, for {'one invoke' if bought else 'nothing'}?"
            return [another if extra else f"The {state.ship.name} acts"]
        case prompts.Settling():
            return [
                "Settle it quickly",
                "The ship rolls, and her officers help. She cannot sink this way.",
            ]
        case prompts.TakingPrize(foe):
            return [f"The {content.foe[foe].name} is your prize"]
        case prompts.AtCustoms(goods):
            return [
                "The customs",
                f"A man comes aboard with a probe. You have {words.goods(content, goods)}.",
            ]
        case prompts.Inheriting("legacy"):
            return [
                f"The will of {state.captain.name}",
                "You have the chart, the ledger and a share of the money. Choose one thing more.",
            ]
        case prompts.Inheriting():
            return ["And what do you want?"]
        case prompts.AtZee():
            pass
        case _:
            return seat_question(view, question) or office_question(view, question)
    home = words.counted(view.leagues_home, "league")
    return ["At zee", f"{view.port_name(view.charted.home)} is {home} away."]
