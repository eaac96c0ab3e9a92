"""What a captain starts with."""

from dataclasses import field
from typing import get_args

from game.content.catalogue import Content
from game.content.schema.fields import ShipSkill
from game.content.text import did_you_mean, one_line
from game.content.world import World
from game.engine.events import Begun
from game.engine.officers.asking import LONGEST_NAME
from game.engine.officers.berths import officer_from
from game.engine.play import Play
from game.engine.record import record
from game.engine.state import State
from game.engine.voyage.movement import hear_of, note_region
from game.engine.yard.building import aspect_of, launch

SHIP_SKILLS: tuple[str, ...] = get_args(ShipSkill)


class SetupError(Exception):
    """A campaign cannot be started as asked."""


@record
class Setup:
    """What a player may choose. Anything left blank comes from the content."""

    seed: int
    chart: str = ""
    ambition: str = ""
    captain: str = ""
    ship: str = ""
    # The ship's skills, best first.
    skills: list[str] = field(default_factory=lambda: list(SHIP_SKILLS))
    seats: int = 1
    # The players name themselves and pick their posts first.
    lobby: bool = False
    length: str = "full"
    house_rules: list[str] = field(default_factory=list)
    difficulty: str = ""


def first_state(content: Content, setup: Setup, world: World) -> State:
    start, ambitions = content.rules.start, content.ambitions_among(world.ports)
    ambition = setup.ambition.lower() or next(
        (each for each in ambitions if content.ambition[each].length == setup.length), ""
    )
    if not ambition:
        raise SetupError(f"There is no ambition for a {setup.length} campaign on this chart")
    if ambition not in ambitions:
        mend = did_you_mean(ambition, ambitions)
        raise SetupError(f'There is no ambition "{ambition}" on this chart{mend}')
    difficulty = setup.difficulty.lower() or start.difficulty
    if difficulty not in content.difficulty:
        mend = did_you_mean(difficulty, content.difficulty)
        raise SetupError(f'There is no difficulty "{difficulty}"{mend}')
    skills = {skill: start.skills[setup.skills.index(skill)] for skill in SHIP_SKILLS}
    concept, trouble = aspect_of(start.concept), aspect_of(start.trouble)
    ship = launch(content, start.hull, _name(setup.ship) or start.ship, skills, concept, trouble)
    officers = [officer_from(content, officer, seat=1) for officer in start.officers]
    officers[0].name = _name(setup.captain) or officers[0].name
    return State(
        ship,
        officers,
        ambition,
        position=world.ports[world.home],
        port=world.home,
        echoes=start.echoes + content.difficulty[difficulty].echoes,
        crew=start.crew,
        cargo=dict(start.cargo),
        known_ports=[world.home],
        visits={world.home: 1},
        competence=start.competence,
        house_rules=list(setup.house_rules),
        difficulty=difficulty,
    )


def _name(typed: str) -> str:
    name = one_line(typed)
    if len(name) > LONGEST_NAME:
        raise SetupError(f"A name can have at most {LONGEST_NAME} characters")
    return name


def take_up_ambition(play: Play) -> None:
    state, events = play.state, list(play.events)
    hear_of(play, play.content.ambition[state.ambition].step[0].at or play.world.home)
    note_region(play)
    # The chart shows both already.
    play.events = [*events, Begun(state.ambition)]
