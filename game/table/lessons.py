"""Which lesson fits the moment. It keeps no progress, so nothing can be done out of order."""

from dataclasses import dataclass

from game.content.schema.lessons import Lesson, Moment
from game.engine import prompts
from game.engine.game import Game

_MOMENTS: dict[type, Moment] = {
    prompts.Invoking: "invoke",
    prompts.Unseen: "sighting",
    prompts.GivingOrders: "orders",
    prompts.ShipActing: "action",
    prompts.PlacingDamage: "damage",
}


@dataclass(frozen=True)
class Teaching:
    """What the player should do now, and why."""

    number: int
    count: int
    title: str
    # For the full screen. A key is written in backticks, as it is bound by default.
    text: str
    plain: str
    allows_suggestion: bool


def teaching(game: Game) -> Teaching | None:
    view, lessons = game.view, game.view.content.lesson.values()
    # A lesson's needs could give away what one seat is being told alone.
    if view.confiding is not None or isinstance(game.prompt.question, prompts.HandingOver):
        return None
    lesson = next((each for each in reversed(lessons) if _fits(game, each)), None)
    if lesson is None:
        return None
    titles = list(dict.fromkeys(each.title for each in lessons))
    return Teaching(
        number=titles.index(lesson.title) + 1,
        count=len(titles),
        title=view.named(lesson.title),
        text=view.named(lesson.text),
        plain=view.named(lesson.plain or lesson.text.replace("`", "")),
        allows_suggestion=lesson.suggest,
    )


def _fits(game: Game, lesson: Lesson) -> bool:
    prompt = game.prompt
    now = {prompt.phase, _MOMENTS.get(type(prompt.question))}
    return (
        (not lesson.during or not now.isdisjoint(lesson.during))
        and lesson.at in (None, game.view.state.port)
        and game.holds(lesson.needs)
    )
