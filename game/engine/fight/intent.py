"""What a foe means to do: the first of its moves that it can, and would get something from."""

from game.content.schema.foes import MOST_FOES, Move
from game.engine import numbers
from game.engine.fight.figures import hands_of, spec_of
from game.engine.fight.foes import has_lost, is_jammed
from game.engine.fight.state import Combatant
from game.engine.play import Play

_HELD_BACK = ("climb", "dive", "tail", "shake", "hide", "leave")
_NEEDS_SIGHT = ("attack", "board", "grip", "tail", "dive")
_NEEDS_NO_STRENGTH = ("leave", "surrender")


def intended_moves(play: Play, foe: Combatant) -> list[int]:
    """What it would still do this round if nothing changed, as places in its list."""
    spec, used, intended = spec_of(play, foe), list(foe.used_skills), []
    actions = spec.actions - is_jammed(play, foe)
    for number, move in enumerate(spec.move):
        has_time = move.free or (len(used) < actions and move.skill not in used)
        if not has_time or number in foe.used_moves or not numbers.hold(play, move.needs, foe):
            continue
        if _is_able(play, foe, move) and _is_any_use(play, foe, move):
            intended.append(number)
            used += [] if move.free else [move.skill]
            if move.does in _NEEDS_NO_STRENGTH:
                break
    return intended


def _is_able(play: Play, foe: Combatant, move: Move) -> bool:
    if foe.held and move.does in _HELD_BACK:
        return False
    if "vanished" in play.fight.stances and move.does in _NEEDS_SIGHT:
        return False
    return move.does in _NEEDS_NO_STRENGTH or not has_lost(play, foe, move.skill)


def _is_any_use(play: Play, foe: Combatant, move: Move) -> bool:
    gap = play.fight.gap(foe)
    match move.does:
        case "climb":
            return foe.rung < play.rules.fight.rungs
        case "dive":
            return gap > 0
        case "tail":
            return gap >= 0 and not (foe.tailing or foe.tailed)
        case "shake":
            return foe.tailed
        case "grip":
            return not any(each.gripping for each in play.fight.foes)
        case "board":
            return gap == 0 and hands_of(play, foe) > 0
        case "hide":
            return not (foe.hidden or foe.gripping)
        case "mend":
            return play.state.vessel_of(foe).filled > 0
        case "ward":
            return foe.ward is None
        case "call":
            return len(play.fight.foes) < MOST_FOES and not is_jammed(play, foe)
    return True
