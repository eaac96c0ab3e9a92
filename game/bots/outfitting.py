"""The careful captain at the yard and in the wardroom."""

from game.bots.advice import Advice
from game.bots.worth import wants, worth
from game.engine.forecasts import Stakes
from game.engine.game import Situation
from game.engine.officers.wardroom import for_hire
from game.engine.prompts import InWardroom, Option
from game.engine.view import View

# What is kept back for a cargo, besides whatever the ambition asks for.
_CAPITAL = 70


def spare_echoes(view: View) -> int:
    return view.state.echoes - view.state.debt - _CAPITAL - wants(view).get("echoes", 0)


def in_yard(situation: Situation) -> Advice:
    view = situation.view

    def profit(option: Option) -> float:
        drill = Stakes({"competence": 1}) if option.verb == "drill" else None
        return worth(view, drill or situation.forecast(option.id)) - option.price

    spare, deals = spare_echoes(view), situation.prompt.options
    sound = [
        each for each in deals if each.enabled and 0 < each.price <= spare and profit(each) > 0
    ]
    return Advice(max(sound, key=profit).id if sound else "back")


def wanted_officer(view: View) -> str | None:
    filled = {officer.post for officer in view.state.officers}
    hopefuls = for_hire(view.content, view.state, view.state.port).items()
    return next(
        (n for n, s in hopefuls if s.post not in filled and s.fee <= spare_echoes(view)), None
    )


def in_wardroom(situation: Situation) -> Advice:
    view, prompt = situation.view, situation.prompt
    if promotions := prompt.with_verb("promote"):
        weakest = min(
            promotions,
            key=lambda each: max(view.state.officer(each.target).skills.values(), default=0),
        )
        return Advice(weakest.id)
    if isinstance(prompt.question, InWardroom) and (name := wanted_officer(view)):
        return Advice(f"engage-officer:{name}")
    ways = (each.id for each in prompt.with_verb("raise", "earn", "sign") if each.enabled)
    return Advice(next(ways, "back"))
