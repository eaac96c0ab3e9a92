"""Fixed ways to fight, against which careful play is measured."""

from dataclasses import dataclass

from game.engine.game import Situation
from game.engine.prompts import ShipActing


@dataclass(frozen=True)
class Tactic:
    """Each list is in order of liking, and the first that can be done is done."""

    orders: tuple[str, ...]
    actions: tuple[str, ...]
    # It climbs while the foe's rung less the ship's is at least this.
    climbs_from: int | None = None
    # It concedes when a careful captain would, and does not fight to the end.
    gives_up: bool = False

    def order(self, situation: Situation) -> str:
        fight = situation.view.fight.state
        climbs = self.climbs_from is not None and fight.gap(fight.foe) >= self.climbs_from
        orders = [verb for verb in self.orders if not (verb == "aim" and fight.foe.aimed_at)]
        return _first_of(situation, [*["climb"] * climbs, *orders, "prepare", "move", "wait"])

    def action(self, situation: Situation) -> str:
        question = situation.prompt.question
        assert isinstance(question, ShipActing)
        return "wait" if question.extra else _first_of(situation, [*self.actions, "gather", "wait"])


TACTICS = {
    "gunner": Tactic((), ("fire",)),
    "rammer": Tactic((), ("ram", "fire"), climbs_from=1),
    "boarder": Tactic((), ("board", "fire"), climbs_from=1),
    "sniper": Tactic(("aim", "read"), ("fire",)),
    "hunter": Tactic(("tail",), ("fire",), climbs_from=1),
    "turtle": Tactic(("evade", "patch"), ("fire",)),
    "runner": Tactic(("evade",), ("flee", "cut", "shake", "manoeuvre"), -1, gives_up=True),
}


def _first_of(situation: Situation, verbs: list[str]) -> str:
    options = [option for option in situation.prompt.options if option.enabled]
    liked = (option for verb in verbs for option in options if option.verb == verb)
    return next(liked, options[0]).id
