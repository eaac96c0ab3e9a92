"""The journal's open matters, and stories that are still to come."""

from game.engine import numbers
from game.engine.events import Noted
from game.engine.play import Play
from game.engine.state import Matter, Queued
from game.engine.voyage.movement import hear_of

_FAVOUR_FOR_FAILING = -2


def queue_story(play: Play, story: str, leagues: int) -> None:
    if all(each.story != story for each in play.secrets.queued):
        play.secrets.queued.append(Queued(story, play.state.leagues + leagues))


def open_matter(play: Play, name: str, matter: Matter) -> None:
    matter.at = matter.at if matter.at in play.world.ports else None
    play.state.matters[name] = matter
    play.emit(Noted(matter.text, "opened"))
    if matter.at:
        hear_of(play, matter.at)


def lapse_matters(play: Play) -> None:
    state = play.state
    for name, matter in list(state.matters.items()):
        if matter.due is None or state.day <= matter.due:
            continue
        del state.matters[name]
        play.emit(Noted(matter.text, "lapsed"))
        if matter.late:
            queue_story(play, matter.late, 0)
        if matter.commission:
            _default_on(play, matter.commission, matter.fee // 2)


def _default_on(play: Play, commission: str, advance: int) -> None:
    owed = advance + numbers.change(play, "echoes", -advance)
    numbers.change(play, "debt", owed)
    if faction := play.content.commission[commission].faction:
        numbers.change(play, f"favour.{faction}", _FAVOUR_FOR_FAILING)
