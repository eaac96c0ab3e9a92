"""The bots. The careful one also gives the game's suggestions."""

from collections.abc import Callable

from game.bots import fights, ports
from game.bots.advice import Advice, Bot
from game.bots.invokes import choose_invoke
from game.bots.worth import change_worth, fight_worth, worth
from game.engine import prompts
from game.engine.game import Situation
from game.engine.prompts import Option
from game.fate.dice import Dice


def careful(situation: Situation) -> Advice:
    view, question = situation.view, situation.prompt.question
    match question:
        case prompts.InPort():
            return ports.in_port(situation)
        case prompts.AtZee():
            return ports.at_zee(situation)
        case prompts.Invoking():
            return choose_invoke(situation, question)
        case prompts.GivingOrders() | prompts.ShipActing():
            return fights.choose_action(situation)
        case prompts.Unseen():
            return Advice("engage" if fight_worth(view, view.foe) > -4 else "slip")
        case prompts.Jettisoning(good):
            return _best(situation, lambda o: change_worth(view, f"cargo.{o.target or good}", -1))
        case prompts.PlacingDamage():
            return _best(situation, lambda option: -_importance(situation, option.target))
    return _best(situation, lambda option: worth(view, situation.forecast(option.id)))


def gunner(situation: Situation) -> Advice:
    """Careful, except that in a fight the ship only ever fires."""
    prompt = situation.prompt
    if not isinstance(prompt.question, prompts.GivingOrders | prompts.ShipActing):
        return careful(situation)
    liked = ["fire", "prepare", "withdraw", "wait"]
    return _best(situation, lambda o: -liked.index(o.verb) if o.verb in liked else -len(liked))


def random_bot(dice: Dice) -> Bot:
    return lambda situation: Advice(
        dice.pick([o.id for o in situation.prompt.options if o.enabled])
    )


BOTS: dict[str, Callable[[int], Bot]] = {
    "careful": lambda seed: careful,
    "gunner": lambda seed: gunner,
    "random": lambda seed: random_bot(Dice(f"bot/{seed}")),
}


def _best(situation: Situation, score: Callable[[Option], float]) -> Advice:
    return Advice(max((each for each in situation.prompt.options if each.enabled), key=score).id)


def _importance(situation: Situation, zone: str) -> int:
    state, station = situation.view.state, situation.view.content.station[zone]
    manned = any(officer.post == station.post for officer in state.officers)
    return state.ship.skills.get(station.drives, 0) + 2 * manned - state.ship.damage_at(zone)
