"""What the players can see of a fight."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.content.schema.foes import Foe, Guard, Move
from game.engine import numbers
from game.engine.checks import mean_harm
from game.engine.fight import gauge
from game.engine.fight.attacks import Grapple
from game.engine.fight.blows import Way, attack_check, defence_check, reprisal_stakes
from game.engine.fight.boarding.theirs import next_step
from game.engine.fight.boarding.units import muster_units
from game.engine.fight.figures import hands_of, spec_of
from game.engine.fight.foes import boats_left, endurance_of, is_jammed, skill_of
from game.engine.fight.intent import intended_moves
from game.engine.fight.state import Combatant, Fight
from game.engine.forecasts import Modifier, Odds
from game.engine.play import Play
from game.engine.record import record
from game.engine.state import Officer
from game.engine.stations import officers_at
from game.engine.vessels import Vessel
from game.fate.aspects import INVOKE_BONUS


@record(frozen=True)
class Threat:
    """One of a foe's next moves."""

    foe: Combatant
    # None for a secret move, until the Lookout has read the foe.
    move: Move | None
    # For an attack: with no invokes spent against it, and with one.
    mean_harm: tuple[float, float] | None = None


class FightView:
    def __init__(self, play: Play) -> None:
        self._play = play
        self.state = play.fight

    @property
    def is_at_a_place(self) -> bool:
        return self.spec(self.state.lead).gather is not None

    def spec(self, foe: Combatant) -> Foe:
        return spec_of(self._play, foe)

    def vessel(self, foe: Combatant) -> Vessel:
        return self._play.state.vessel_of(foe)

    def skill(self, foe: Combatant, skill: str) -> int:
        return skill_of(self._play, foe, skill)

    def to_finish(self, foe: Combatant) -> int:
        """The harm that would put it out of the fight."""
        return (
            self.vessel(foe).free_boxes if self.is_at_a_place else endurance_of(self._play, foe) + 1
        )

    def boats(self, foe: Combatant) -> int:
        return boats_left(self._play, foe)

    def hands(self, foe: Combatant) -> int:
        return hands_of(self._play, foe)

    def guards(self, foe: Combatant) -> list[Guard]:
        return [g for g in self.spec(foe).guard if numbers.hold(self._play, g.needs, foe)]

    def is_jammed(self, foe: Combatant) -> bool:
        return is_jammed(self._play, foe)

    def officers_at(self, zone: str) -> list[Officer]:
        return officers_at(self._play, zone)

    def odds_of_boarding(self, foe: Combatant) -> tuple[int, int]:
        """The units that each side would have: the ship's first."""
        return muster_units(self._play, foe)[1:]

    def boarders_next(self) -> list[tuple[str, str]]:
        """What each of the foe's groups would do, and to which zone."""
        zones = self.state.melee.zones_held(False) if self.state.melee else []
        return [next_step(self._play, zone) for zone in zones]

    def threats(self, foe: Combatant | None = None) -> list[Threat]:
        """What one foe, or all of them, would do next if nothing changed."""
        foes = [foe] if foe else self.state.foes
        return [self._threat(each, n) for each in foes for n in intended_moves(self._play, each)]

    def attack(self, foe: Combatant, way: Way, invokes: int) -> Odds | None:
        """How that attack would stand with so many invokes, or None if it could not be made."""
        play = self._play
        if gauge.why_unseen(foe) if way == "fire" else gauge.why_not_close(play, foe):
            return None
        grapple = way == "board" and hands_of(play, foe)
        action = Grapple(self.state.number_of(foe)) if grapple else None
        check = action.check(play) if action else attack_check(play, foe, way)
        odds = check.odds(plus=Modifier("invokes", invokes * INVOKE_BONUS))
        odds.costs = reprisal_stakes(play, foe, check)
        return odds

    @contextmanager
    def supposing(self, subject: Combatant | Fight | Vessel, **changes: object) -> Iterator[None]:
        """Inside it, everything here answers as if those things were so."""
        was = {name: getattr(subject, name) for name in changes}
        vars(subject).update(changes)
        try:
            yield
        finally:
            vars(subject).update(was)

    def _threat(self, foe: Combatant, number: int) -> Threat:
        move = self.spec(foe).move[number]
        if move.secret and not foe.read:
            return Threat(foe, None)
        if move.does != "attack":
            return Threat(foe, move)
        check = defence_check(self._play, foe, move)
        blow, invoke = check.blow, INVOKE_BONUS if check.steps else 0
        return Threat(
            foe, move, (mean_harm(blow, check.throw()), mean_harm(blow, check.throw(invoke)))
        )
