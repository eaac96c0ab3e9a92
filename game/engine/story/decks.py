"""Which story comes next."""

from typing import get_args

from game.content.catalogue import pile_name
from game.content.schema.fields import Side
from game.engine import numbers
from game.engine.company import with_names
from game.engine.events import Aside
from game.engine.outcomes import apply_effects
from game.engine.play import Play

SIDES: tuple[str, ...] = get_args(Side)
_SOONER = 2


def is_open(play: Play, story_id: str) -> bool:
    story = play.content.story[story_id]
    if not story.repeats and (story_id in play.secrets.told or story_id in play.secrets.outlived):
        return False
    ports = play.world.ports
    has_every_port = len(ports) == len(play.content.port)
    return numbers.hold(play, story.needs) and (
        has_every_port or all(port in ports for port in story.reveals)
    )


def deal_story(play: Play, side: str, tier: int) -> str | None:
    """A pile whose undealt cards are all closed here is not spent, so another pile stands in."""
    own = pile_name(side, tier)
    cards = play.content.stories_at.get(own, [])
    stand_ins = [
        pile_name(each, n) for n in range(tier, 0, -1) for each in sorted(SIDES, key=side.__ne__)
    ]
    for pile in stand_ins if _undealt(play, own) else []:
        if fresh := [each for each in _undealt(play, pile) if is_open(play, each)]:
            return deal_card(play, pile, _weighted(play, fresh))
    return deal_card(play, own, [each for each in cards if is_open(play, each)])


def _undealt(play: Play, pile: str) -> list[str]:
    dealt = set(play.secrets.dealt.get(pile, []))
    return [each for each in play.content.stories_at.get(pile, []) if each not in dealt]


def _weighted(play: Play, stories: list[str]) -> list[str]:
    """One with needs may not be open for long, so it comes up sooner."""
    return [
        *stories,
        *(each for each in stories if play.content.story[each].needs for _ in range(_SOONER)),
    ]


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
    if name := deal_card(play, f"{side}-vignettes", fitting):
        play.emit(Aside(with_names(play, vignettes[name].text)))
        apply_effects(play, vignettes[name].effects, may_ask=False)


def deal_card(play: Play, pile: str, cards: list[str]) -> str | None:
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
