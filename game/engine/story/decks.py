"""Which story comes next."""

from game.content.catalogue import pile_name
from game.engine import numbers
from game.engine.company import with_names
from game.engine.events import Aside
from game.engine.outcomes import apply_effects
from game.engine.play import Play


def is_open(play: Play, story_id: str) -> bool:
    story = play.content.story[story_id]
    if story_id in play.secrets.told and not story.repeats:
        return False
    dormant = any(port not in play.world.ports for port in story.reveals)
    return not dormant and numbers.hold(play, story.needs)


def deal_story(play: Play, side: str, tier: int) -> str | None:
    pile = pile_name(side, tier)
    stories = [each for each in play.content.stories_at.get(pile, []) if is_open(play, each)]
    return _deal(play, pile, stories)


def take_queued(play: Play) -> str | None:
    queue = play.secrets.queued
    due = next((each for each in queue if each.league <= play.state.leagues), None)
    if due is None:
        return None
    queue.remove(due)
    story = play.content.story.get(due.story)
    return due.story if story and numbers.hold(play, story.needs) else None


def play_vignette(play: Play, side: str) -> None:
    vignettes = play.content.vignette
    fitting = [n for n, v in vignettes.items() if v.side == side and numbers.hold(play, v.needs)]
    if name := _deal(play, f"{side}-vignettes", fitting):
        play.emit(Aside(with_names(play, vignettes[name].text)))
        apply_effects(play, vignettes[name].effects, may_ask=False)


def _deal(play: Play, pile: str, cards: list[str]) -> str | None:
    """No card returns until the pile is spent, and even then not twice running."""
    if not cards:
        return None
    dealt = play.secrets.dealt.setdefault(pile, [])
    seen = set(dealt)
    fresh = [card for card in cards if card not in seen]
    if not fresh:
        fresh = [card for card in cards if card != dealt[-1]] or cards
        dealt.clear()
    dealt.append(play.dice.pick(fresh))
    return dealt[-1]
