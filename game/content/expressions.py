"""`needs` and `effects`: tests of named numbers, and changes to them. Nothing is executed."""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass

from game.content.text import POSTS, did_you_mean

CHANGEABLE = (
    "echoes",
    "debt",
    "terror",
    "hull",
    "crew",
    "competence",
    "day",
    "ambition",
    "ship.iron",
    "ship.veils",
    "ship.hearts",
    "ship.weapon",
    "ship.armor",
    "ship.hold",
    "ship.boxes",
)
_OF_A_FIGHT = "gap round gathered broken rung calamities fired tailing"
_OF_A_FOE = "rung hull harm stung broken charge hidden warded tailing gripping allies crew"
READ_ONLY = (
    *("leagues", "ports", "ship.scale", "wounds", "damage", "lamp", "captains", "commissions"),
    *(f"fight.{name}" for name in _OF_A_FIGHT.split()),
    *(f"foe.{name}" for name in _OF_A_FOE.split()),
)
# Each is followed by a dot and an id.
CHANGEABLE_FAMILIES = ("cargo", "flag", "favour")
READ_ONLY_FAMILIES = ("visits", "fitted", "beaten", "region", "told", "aboard", "post", "trouble")

_COMPARE: dict[str, Callable[[int, int], bool]] = {
    "<=": operator.le,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
}
_CHANGES = ("+=", "-=", "=")
_LOOKALIKES = str.maketrans({"–": "-", "—": "-", "−": "-", "≥": ">=", "≤": "<=", ",": ""})
_EXPRESSION = re.compile(r"\s*([\w.-]*\w)\s*([-+<>=!]?=|[<>])\s*([+-]?[0-9]{1,9})\s*")


@dataclass(frozen=True)
class Term:
    name: str
    sign: str
    value: int

    def __str__(self) -> str:
        return f"{self.name} {self.sign} {self.value}"


class Comparison(Term):
    def holds(self, read: Callable[[str], int]) -> bool:
        return self.is_met_by(read(self.name))

    def is_met_by(self, number: int) -> bool:
        return _COMPARE[self.sign](number, self.value)


class Effect(Term):
    def applied_to(self, number: int) -> int:
        return self.value if self.sign == "=" else number + self.change

    @property
    def change(self) -> int:
        """How much it adds, whatever the number was; 0 for an effect that sets it."""
        return {"+=": self.value, "-=": -self.value}.get(self.sign, 0)


@dataclass(frozen=True)
class Need:
    any_of: tuple[Comparison, ...]

    def holds(self, read: Callable[[str], int]) -> bool:
        return any(comparison.holds(read) for comparison in self.any_of)

    def __str__(self) -> str:
        return " or ".join(map(str, self.any_of))


def parse_need(text: str) -> Need:
    parts = re.split(r"(?<=\d)\s+or\s+", text.lower())
    return Need(tuple(Comparison(*_parse(part, tuple(_COMPARE), "==")) for part in parts))


def parse_effect(text: str) -> Effect:
    effect = Effect(*_parse(text.lower(), _CHANGES, "+="))
    if not is_changeable(effect.name):
        raise ValueError(f'"{effect.name}" can be tested in needs, but not changed')
    return effect


def parse_setting(text: str) -> Effect:
    """For a trial, which may also pretend that a number that cannot be changed has been."""
    return Effect(*_parse(text.lower(), _CHANGES, "="))


def is_changeable(name: str) -> bool:
    return name in CHANGEABLE or name.partition(".")[0] in CHANGEABLE_FAMILIES


def parse_name(name: str) -> str:
    family, _, member = name.partition(".")
    families = CHANGEABLE_FAMILIES + READ_ONLY_FAMILIES
    if family == "post" and member not in POSTS:
        raise ValueError(f'"{member}" is not a post{did_you_mean(member, POSTS)}')
    if name in CHANGEABLE or name in READ_ONLY or (member and family in families):
        return name
    known = [*CHANGEABLE, *READ_ONLY, *(f"{each}.{member}" for each in families if member)]
    usual = f'; money is "echoes", a good "cargo.{name}", and one of your own "flag.{name}"'
    mend = did_you_mean(name, known, likeness=0.7) or usual
    raise ValueError(f'"{name}" is not a number that the game keeps{mend}')


def _parse(text: str, signs: tuple[str, ...], usual_sign: str) -> tuple[str, str, int]:
    match = _EXPRESSION.fullmatch(text)
    if not match and re.search(r"\d\s*(,|&|and\s)\s*[^\W\d]", text.replace("&&", "&")):
        raise ValueError(f'"{text}" is more than one entry; give each its own quotes in the list')
    if not match:
        like = _as_meant(text, signs) or f"terror {usual_sign} 1"
        raise ValueError(f'"{text}" should be a name, a sign and a whole number, like "{like}"')
    if "+=" in signs and re.search(r"\s=[+-]", text):
        name, _, value = match.groups()
        ways = f'"{name} {value[0]}= {value[1:]}" to change it, or "{name} = {value}" to set it'
        raise ValueError(f'"{text}" could mean two things; write {ways}')
    name, sign, value = match.groups()
    if sign not in signs:
        raise ValueError(f'"{text}" cannot use "{sign}" here; use one of: {" ".join(signs)}')
    return parse_name(name), sign, int(value)


def _as_meant(text: str, signs: tuple[str, ...]) -> str | None:
    """The same parts, put in order: "+5 echoes" is "echoes += 5"."""
    text = re.sub(r"\btrue\b", "1", re.sub(r"\bfalse\b", "0", text[:100])).translate(_LOOKALIKES)
    words = re.findall(name := r"[^\W\d](?:[\w.-]*\w)?", text)
    rest = re.sub(name, "", text)
    if re.search(rf"{name}\s*[-+<>=!]*[<>=]\s*{name}", text):
        return None
    marks, number = set(re.sub(r"[\d\s]", "", rest)), re.sub(r"\D", "", rest) or "1"
    fitting = [sign for sign in signs if set(sign) == marks | {"="}]
    return f"{'-'.join(words)} {fitting[0]} {number}" if words and fitting else None
