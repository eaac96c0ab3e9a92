"""Which story comes next."""

from collections.abc import Iterable
from itertools import chain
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
    return bool(open_among(play, [story_id]))


def open_among(play: Play, story_ids: Iterable[str]) -> list[str]:
    secrets, stories = play.secrets, play.content.story
    key = len(secrets.told), len(secrets.outlived), len(play.state.forebears)
    over = play.recall("over", key, set, chain(secrets.told, secrets.outlived))
    dormant = play.recall("dormant", None, _dormant, play)
    return [
        name
        for name in story_ids
        if (name not in over or stories[name].repeats)
        and name not in dormant
        and numbers.hold(play, stories[name].needs)
    ]


def _dormant(play: Play) -> set[str]:
    """The stories that would send the ship to a port that this chart lacks."""
    lacking, stories = play.content.port.keys() - play.world.ports.keys(), play.content.story
    return {n for n in (stories if lacking else ()) if not lacking.isdisjoint(stories[n].reveals)}


def deal_story(play: Play, side: str, tier: int) -> str | None:
    """A pile whose undealt cards are all closed here is not spent, so another pile stands in."""
    own = pile_name(side, tier)
    cards = play.content.stories_at.get(own, [])
    stand_ins = [
        pile_name(each, n) for n in range(tier, 0, -1) for each in sorted(SIDES, key=side.__ne__)
    ]
    for pile in stand_ins if _undealt(play, own) else []:
        if fresh := open_among(play, _undealt(play, pile)):
            return deal_card(play, pile, _weighted(play, fresh))
    return deal_card(play, own, open_among(play, cards))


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
