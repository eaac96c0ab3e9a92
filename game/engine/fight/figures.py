"""The named numbers of a fight."""

from collections.abc import Callable

from game.content.schema.foes import Foe
from game.engine.fight.state import Combatant
from game.engine.play import Play
from game.engine.vessels import Vessel


def spec_of(play: Play, foe: Combatant) -> Foe:
    return play.content.foe[str(foe.foe)]


def hands_of(play: Play, foe: Combatant) -> int:
    return max(spec_of(play, foe).crew - foe.lost_hands, 0)


def _harm(vessel: Vessel) -> int:
    return vessel.full_endurance - vessel.endurance


_FIGURES: dict[str, Callable[[Play, Combatant], int]] = {
    "fight.gap": lambda play, foe: play.fight.gap(foe),
    "fight.round": lambda play, foe: play.fight.round,
    "fight.gathered": lambda play, foe: play.fight.gathered,
    "fight.broken": lambda play, foe: play.fight.broken,
    "fight.rung": lambda play, foe: play.fight.ship.rung,
    "fight.calamities": lambda play, foe: len(play.fight.ship.calamities),
    "fight.fired": lambda play, foe: play.fight.fired_in
    in (play.fight.round, play.fight.round - 1),
    "fight.tailing": lambda play, foe: foe.tailed,
    "foe.rung": lambda play, foe: foe.rung,
    "foe.hull": lambda play, foe: play.state.vessel_of(foe).endurance,
    "foe.harm": lambda play, foe: _harm(play.state.vessel_of(foe)),
    "foe.stung": lambda play, foe: foe.stung,
    "foe.broken": lambda play, foe: len(play.state.vessel_of(foe).damage),
    "foe.charge": lambda play, foe: foe.charge,
    "foe.hidden": lambda play, foe: foe.hidden,
    "foe.warded": lambda play, foe: foe.ward is not None,
    "foe.tailing": lambda play, foe: foe.tailing,
    "foe.gripping": lambda play, foe: foe.gripping,
    "foe.allies": lambda play, foe: sum(each is not foe for each in play.fight.foes),
    "foe.crew": hands_of,
}


def fight_figure(play: Play, name: str, foe: Combatant) -> int:
    return int(_FIGURES[name](play, foe))
