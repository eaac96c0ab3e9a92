"""The officers: who rolls, whose trouble it is, and their fate points."""

import re
from collections.abc import Iterable
from typing import get_args

from game.content.schema.fields import OfficerSkill
from game.content.text import POSTS, fill
from game.engine.events import Deserved, Refreshed
from game.engine.perks import own_knack
from game.engine.play import Play
from game.engine.record import record
from game.engine.state import Officer
from game.fate.aspects import REFRESH, Aspect

OFFICER_SKILLS: tuple[str, ...] = get_args(OfficerSkill)
# In place of a post, for the hands who work the stations where no officer stands.
CREW = "crew"
_OPENING_A_SENTENCE = re.compile(rf"(?:^|(?<=[.?!] )|(?<=[.?!]\" ))\{{({'|'.join(POSTS)})\}}", re.M)


@record
class Trouble:
    aspect: str
    post: str


def best_at(play: Play, skills: Iterable[str]) -> Officer:
    officers = play.state.fit_officers or play.state.officers
    return max(officers, key=lambda officer: max(map(officer.skill, skills)))


def the_hands(play: Play) -> Officer:
    """The crew as one who rolls: equally competent at everything."""
    skills = dict.fromkeys(OFFICER_SKILLS, play.state.competence)
    nothing = Aspect("", [])
    return Officer(
        "The hands", CREW, play.state.captain.seat, nothing, nothing, nothing, skills, [], 0
    )


def deserve_milestone(play: Play) -> None:
    play.state.milestones += 1
    play.emit(Deserved())


def trouble_with(play: Play, tag: str) -> Trouble | None:
    state = play.state
    for officer in state.fit_officers:
        if tag in officer.trouble.tags:
            return Trouble(officer.trouble.name, officer.post)
    dreads = play.rules.terror.aspects_at(state.terror)
    ships = [(state.ship.trouble.name, state.ship.trouble.tags)]
    ships += [(dread.name, dread.tags) for dread in dreads]
    return next((Trouble(name, "captain") for name, tags in ships if tag in tags), None)


def refresh(play: Play) -> None:
    points, usual = 0, play.rules.fate.recovered + play.difficulty.fate_points
    for officer in play.state.officers:
        luck = own_knack(play, officer, "refresh")
        owed = max(min(REFRESH - officer.fate_points, usual) + luck, 0)
        officer.fate_points, points = officer.fate_points + owed, points + owed
    if points:
        play.emit(Refreshed(points))


def with_names(play: Play, text: str, post: str = "captain", aspect: str = "{aspect}") -> str:
    if "{" not in text:
        return text
    state = play.state
    filled = {officer.post: officer.name for officer in state.officers}
    text = _OPENING_A_SENTENCE.sub(lambda at: at[0] if at[1] in filled else f"The {at[1]}", text)
    names = {each: f"the {each}" for each in POSTS} | filled
    names |= {"ship": state.ship.name, "officer": state.officer(post).name, "aspect": aspect}
    return fill(text, names)
