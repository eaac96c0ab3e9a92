"""Which of a mod's stories and choices the bots came to, and what kept them from the rest."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from game.content.catalogue import Content
from game.content.expressions import Need
from game.content.schema.stories import ZEE
from game.engine import numbers
from game.engine.game import Game
from game.engine.prompts import Compelling
from game.engine.story.scene import Scene


@dataclass
class Reach:
    """What one campaign saw of the stories that mods wrote. A choice is a story and a number."""

    # By where they are told.
    watched: dict[str | None, list[str]]
    offered: Counter[tuple[str, int]] = field(default_factory=Counter)
    taken: Counter[tuple[str, int]] = field(default_factory=Counter)
    # Each need that was seen to hold; with number 0, for the story itself.
    held: set[tuple[str, int, Need]] = field(default_factory=set)
    # The stories whose needs all held at once, where they are told.
    opened: set[str] = field(default_factory=set)
    # Those that came as far as their choices, and were not ended by a compel.
    asked: set[str] = field(default_factory=set)
    _looked: object = None

    @classmethod
    def for_mods(cls, content: Content) -> "Reach | None":
        watched: dict[str | None, list[str]] = {}
        for name in _stories_of_mods(content):
            watched.setdefault(content.story[name].where, []).append(name)
        return cls(watched) if watched else None

    def note(self, game: Game, choice: str) -> None:
        play, frame = game.play, game.play.stack[-1]
        state = play.state
        # At zee a story is dealt only as a league begins; in port, a deal may open one.
        if state.port or self._looked != state.leagues:
            self._looked = None if state.port else state.leagues
            for name in self.watched.get(state.port or ZEE, ()):
                if name not in self.opened and self._test(
                    game, name, 0, play.content.story[name].needs
                ):
                    self.opened.add(name)
        if isinstance(frame, Scene) and frame.name in self.watched.get(frame.story.where, ()):
            self.asked.update([] if isinstance(game.prompt.question, Compelling) else [frame.name])
            for number, each in enumerate(frame.story.choice, 1):
                self._test(game, frame.name, number, each.needs)
                option = game.prompt.option(f"choose:{number}")
                self.offered[frame.name, number] += bool(option and option.enabled)
                self.taken[frame.name, number] += choice == f"choose:{number}"

    def _test(self, game: Game, story: str, number: int, needs: list[Need]) -> bool:
        holding = [need for need in needs if numbers.hold(game.play, [need])]
        self.held.update((story, number, need) for need in holding)
        return len(holding) == len(needs)


def _stories_of_mods(content: Content) -> list[str]:
    return [name for name in content.story if content.origins.get(("story", name)) in content.mods]


def reach_of_mods(
    content: Content, reaches: Iterable[Reach], told: Counter[str], ports: set[str]
) -> dict[str, dict[str, Any]]:
    """By mod and story. `told` and `ports` are what all the campaigns came to."""
    whole, found = Reach({}), {mod: dict[str, Any]() for mod in content.mods}
    for each in reaches:
        whole.offered += each.offered
        whole.taken += each.taken
        whole.held |= each.held
        whole.opened |= each.opened
        whole.asked |= each.asked
    for name in _stories_of_mods(content):
        found[content.origins["story", name]][name] = {
            "told": told[name],
            "blocked": None if told[name] else _why_not_told(content, whole, name, ports),
            "choices": [
                {
                    "label": choice.label,
                    "open": whole.offered[name, number],
                    "taken": whole.taken[name, number],
                    "blocked": _why_not_taken(content, whole, name, number) if told[name] else None,
                }
                for number, choice in enumerate(content.story[name].choice, 1)
            ],
        }
    return found


def _never_held(reach: Reach, story: str, number: int, needs: list[Need]) -> str | None:
    never = [f'"{need}"' for need in needs if (story, number, need) not in reach.held]
    return f"{' and '.join(never)} never held" if never else None


def _why_not_told(content: Content, reach: Reach, name: str, ports: set[str]) -> str:
    story = content.story[name]
    if story.where is None:
        leaders = [
            f'"{other}"'
            for other, each in content.story.items()
            for outcome in each.outcomes
            if name in (outcome.goto, outcome.later and outcome.later.story)
        ]
        leaders += [
            f'step {number} of the ambition "{ambition}"'
            for ambition, each in content.ambition.items()
            for number, step in enumerate(each.step, 1)
            if step.story == name
        ]
        sources = " or ".join(dict.fromkeys(leaders))
        return f"nothing led on to it from {sources}" if sources else "nothing called for it"
    if story.where != ZEE and story.where not in ports:
        return f'no ship called at "{story.where}"'
    if name in reach.opened:
        return (
            "it was open, but was not dealt" if story.where == ZEE else "it was open, but passed by"
        )
    never = _never_held(reach, name, 0, story.needs) or "its needs never held together"
    return f"{never} {'at zee' if story.where == ZEE else 'there'}"


def _why_not_taken(content: Content, reach: Reach, name: str, number: int) -> str | None:
    choice = content.story[name].choice[number - 1]
    if reach.taken[name, number]:
        return None
    if reach.offered[name, number]:
        return "the bot chose otherwise"
    if name not in reach.asked:
        return "the bot always gave in to the compel"
    return _never_held(reach, name, number, choice.needs) or (
        "it could not be paid for" if choice.costs else "it was never open"
    )
