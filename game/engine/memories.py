"""The named numbers that are read from how things stand, and cannot be changed."""

from collections.abc import Callable
from typing import NamedTuple

from game.content.catalogue import Content
from game.engine.play import Play
from game.engine.state import Acquaintance


class Memory(NamedTuple):
    """Both take what follows the dot."""

    read: Callable[[Play, str], int]
    # For one that is only 1 or 0: what it stands for, to follow "Needs".
    thing: Callable[[Content, str], str] | None = None


def _has_trouble(play: Play, tag: str) -> bool:
    state = play.state
    troubles = [state.ship.trouble, *(officer.trouble for officer in state.officers)]
    dreads = play.rules.terror.aspects_at(state.terror)
    return any(tag in each.tags for each in troubles) or any(tag in each.tags for each in dreads)


MEMORIES = {
    "aboard": Memory(
        lambda play, name: any(each.origin == name for each in play.state.officers),
        lambda content, name: f"{content.officer[name].name} aboard",
    ),
    "beaten": Memory(
        lambda play, foe: play.state.bestiary.get(foe, Acquaintance()).beaten,
        lambda content, foe: f"to have beaten the {content.foe[foe].name}",
    ),
    "captains": Memory(lambda play, _: len(play.state.forebears)),
    "damage": Memory(lambda play, _: len(play.state.ship.damage)),
    "fitted": Memory(
        lambda play, name: name in play.state.ship.fittings,
        lambda content, name: f"the {content.fitting[name].name}",
    ),
    "lamp": Memory(lambda play, _: play.state.lamp_lit, lambda content, _: "the lamp lit"),
    "post": Memory(
        lambda play, post: any(each.post == post for each in play.state.officers),
        lambda content, post: f"a {post}",
    ),
    "region": Memory(
        lambda play, region: play.world.region_at(play.state.position) == region,
        lambda content, region: f"to be in {content.region[region].name}",
    ),
    "told": Memory(lambda play, story: story in play.secrets.told),
    "trouble": Memory(_has_trouble, lambda content, tag: "someone with a weakness for it"),
    "wounds": Memory(lambda play, _: sum(len(each.consequences) for each in play.state.officers)),
}
