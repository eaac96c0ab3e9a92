"""A player is never left without an officer."""

from game.engine import numbers
from game.engine.play import Play
from game.engine.seats.events import SteppedUp
from game.engine.state import Officer
from game.fate.aspects import Aspect

_CONCEPT = "Promoted in a Hurry"


def step_up(play: Play, officer: Officer) -> bool:
    """The officer dies, and one of the hands takes the post. False if none can be spared."""
    state = play.state
    if not state.seats or state.crew < 2:
        return False
    names = play.rules.table.understudies
    aboard = [each.name for each in state.officers]
    name = play.dice.pick([each for each in names if each not in aboard] or names)
    play.announce(SteppedUp(officer.name, name, officer.post))
    numbers.change(play, "crew", -1)
    # Frames name an officer by post, so the same sheet is written over.
    officer.name, officer.origin, officer.laid_up, officer.stress = name, None, False, 0
    officer.skills = {skill: rating - 1 for skill, rating in officer.skills.items() if rating > 1}
    officer.concept = Aspect(_CONCEPT, officer.concept.tags)
    officer.consequences, officer.stunts, officer.earned = [], [], []
    return True
