"""Aspects, the invokes that lie on them, and the limits on spending those."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

INVOKE_BONUS = 2
REFRESH = 3
COMPEL_POINTS = 1


def fits(tags: Iterable[str], roll_tags: Collection[str]) -> bool:
    return any(tag == "any" or tag in roll_tags for tag in tags)


@dataclass
class Aspect:
    name: str
    tags: list[str]


@dataclass
class Advantage(Aspect):
    """An aspect with free invokes on it. A boost has one, and buys nothing but the bonus."""

    invokes: int = 1
    boost: bool = False


def points_for_conceding(consequences: int) -> int:
    return 1 + consequences
