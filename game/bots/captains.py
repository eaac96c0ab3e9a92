"""The bots. The careful one also gives the game's suggestions."""

from collections.abc import Callable, Collection
from functools import partial

from game.bots import ports
from game.bots.actions import choose_action, way_out
from game.bots.advice import Advice, Bot
from game.bots.boarding import lead_group, share_harm
from game.bots.curious import curious
from game.bots.goals import is_the_next_step, step_worth
from game.bots.invokes import choose_invoke
from game.bots.orders import choose_order
from game.bots.outfitting import in_wardroom, in_yard
from game.bots.tactics import TACTICS, Tactic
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
        case prompts.GivingOrders() | prompts.LeadingGroup():
            return Advice(way_out(situation) or choose_duty(situation))
        case prompts.ShipActing():
            return Advice(way_out(situation) or choose_action(situation))
        case prompts.Unseen():
            spec = view.fight.spec(view.fight.state.lead)
            return Advice("engage" if fight_worth(view, spec) > -4 else "slip")
        case prompts.Voting() | prompts.HandingOver() | prompts.ReadingAim():
            # The proposal is first on a ballot, and to abide by the vote is first after one.
            return Advice(situation.prompt.options[0].id)
        case prompts.AtTable():
            return Advice(situation.prompt.options[-1].id)
        case prompts.SharingHarm():
            return share_harm(situation)
        case prompts.InYard():
            return in_yard(situation)
        case prompts.InWardroom() | prompts.Advancing() | prompts.Drafting():
            return in_wardroom(situation)
        case prompts.Picking() | prompts.Writing():
            return Advice(
                situation.prompt.options[0].id if question.what not in ("post", "price") else "back"
            )
        case prompts.InStory(title) if is_the_next_step(view, title):
            return _best(situation, lambda option: step_worth(view, situation.forecast(option.id)))
        case prompts.Jettisoning(good):
            return _best(situation, lambda o: change_worth(view, f"cargo.{o.target or good}", -1))
        case prompts.PlacingDamage():
            return _best(situation, lambda option: -_importance(situation, option.target))
    return _best(situation, lambda option: worth(view, situation.forecast(option.id)))


def choose_duty(situation: Situation, planned: Collection[str] = ()) -> str:
    """`planned` are the orders that others have been given, and have not yet carried out."""
    if isinstance(situation.prompt.question, prompts.LeadingGroup):
        return lead_group(situation)
    return choose_order(situation, planned)


def with_tactic(tactic: Tactic) -> Bot:
    """Careful, except that it fights every foe in the same way."""

    def bot(situation: Situation) -> Advice:
        match situation.prompt.question:
            case prompts.GivingOrders() | prompts.ShipActing() if tactic.gives_up and (
                out := way_out(situation)
            ):
                return Advice(out)
            case prompts.GivingOrders():
                return Advice(tactic.order(situation))
            case prompts.ShipActing():
                return Advice(tactic.action(situation))
            case prompts.LeadingGroup():
                return Advice(lead_group(situation))
        return careful(situation)

    return bot


def random_bot(dice: Dice) -> Bot:
    return lambda situation: Advice(
        dice.pick([o.id for o in situation.prompt.options if o.enabled])
    )


def _fixed(tactic: Tactic, seed: int) -> Bot:
    return with_tactic(tactic)


BOTS: dict[str, Callable[[int], Bot]] = {
    "careful": lambda seed: careful,
    **{name: partial(_fixed, tactic) for name, tactic in TACTICS.items()},
    "curious": lambda seed: curious(careful, Dice(f"bot/{seed}")),
    "random": lambda seed: random_bot(Dice(f"bot/{seed}")),
}


def _best(situation: Situation, score: Callable[[Option], float]) -> Advice:
    return Advice(max((each for each in situation.prompt.options if each.enabled), key=score).id)


def _importance(situation: Situation, zone: str) -> int:
    state, station = situation.view.state, situation.view.content.station[zone]
    manned = any(officer.post == station.post for officer in state.officers)
    return state.ship.skills.get(station.drives, 0) + 2 * manned - state.ship.damage_at(zone)
