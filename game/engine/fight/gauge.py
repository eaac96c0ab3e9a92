"""Position: the rungs of the gauge, and who is on whose tail."""

from game.engine.fight.events import Climbed
from game.engine.fight.figures import spec_of
from game.engine.fight.state import Combatant
from game.engine.perks import knack
from game.engine.play import Play
from game.fate.actions import create_advantage


def rungs_climbed(margin: int) -> int:
    """One, or two with style."""
    return create_advantage(margin, existing=True).invokes


def move_to(play: Play, combatant: Combatant, rung: int) -> None:
    """Whoever is on its tail follows it up, and a grip takes both along."""
    fight, rung = play.fight, min(max(rung, 1), play.rules.fight.rungs)
    if rung == combatant.rung:
        return
    place(play, combatant, rung)
    followers = [fight.ship] * combatant.tailed
    followers += [foe for foe in fight.foes if foe.tailing and combatant is fight.ship]
    for follower in followers:
        move_to(play, follower, max(follower.rung, rung))
    for foe in fight.foes:
        if foe.gripping and (combatant is foe or combatant is fight.ship):
            move_to(play, fight.ship if combatant is foe else foe, rung)


def place(play: Play, combatant: Combatant, rung: int) -> None:
    combatant.rung = rung
    play.emit(Climbed("foe" if combatant.foe else "ship", rung, combatant.foe))


def slip(play: Play) -> None:
    fight = play.fight
    steady = "steady" in fight.stances and not why_gripped(play)
    for combatant in fight.foes if steady else [fight.ship, *fight.foes]:
        keeps_up = steady and combatant.tailing
        combatant.rung = max(combatant.rung - (not keeps_up), 1)


def leave_tails(play: Play) -> None:
    for foe in play.fight.foes:
        foe.tailed = False


def why_gripped(play: Play) -> str | None:
    grips = (foe for foe in play.fight.foes if foe.gripping)
    return next((f"The {spec_of(play, foe).name} has hold of you" for foe in grips), None)


def why_not_climb(play: Play) -> str | None:
    on_top = play.fight.ship.rung >= play.rules.fight.rungs
    return why_gripped(play) or ("Already at the top of the gauge" if on_top else None)


def why_unseen(foe: Combatant) -> str | None:
    return "It is hidden: the Lookout can find it" if foe.hidden else None


def why_not_close(play: Play, foe: Combatant) -> str | None:
    """From above, she dives to come alongside."""
    gap = play.fight.gap(foe)
    below = "Needs you level or above on the gauge" if gap > 0 else None
    return why_unseen(foe) or below or (why_gripped(play) if gap else None)


def why_not_flee(play: Play) -> str | None:
    fight = play.fight
    if any(foe.tailing for foe in fight.foes):
        return "Needs the foe off your tail"
    if any(fight.gap(foe) >= 0 for foe in fight.foes):
        return why_gripped(play) or "Needs you above every foe on the gauge"
    return None


def ship_is_desperate(play: Play, foe: Combatant) -> bool:
    gap = play.fight.gap(foe)
    return foe.tailing or (gap > 0 and gap > knack(play, "turret"))


def foe_is_desperate(play: Play, foe: Combatant) -> bool:
    return foe.tailed or play.fight.gap(foe) < 0
