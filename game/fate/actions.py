"""The four outcomes, and what each is worth in the four actions."""

from dataclasses import dataclass
from typing import Literal

Result = Literal["fail", "tie", "success", "style"]
Action = Literal["overcome", "advantage", "attack", "defend"]
RESULTS: tuple[Result, ...] = ("fail", "tie", "success", "style")

# The least margin that gives each result.
TIE, SUCCESS, STYLE = 0, 1, 3
LEAST_MARGINS: dict[Result, int] = {"fail": TIE - 1, "tie": TIE, "success": SUCCESS, "style": STYLE}


def result_of(margin: int) -> Result:
    if margin < TIE:
        return "fail"
    if margin < SUCCESS:
        return "tie"
    return "success" if margin < STYLE else "style"


@dataclass(frozen=True)
class Gain:
    """What creating an advantage earns."""

    invokes: int = 0
    boost: bool = False
    foe_invokes: int = 0


def create_advantage(margin: int, existing: bool) -> Gain:
    match result_of(margin):
        case "fail":
            return Gain(foe_invokes=1 if existing else 0)
        case "tie":
            return Gain(invokes=1) if existing else Gain(boost=True)
        case "success":
            return Gain(invokes=1)
    return Gain(invokes=2)


@dataclass(frozen=True)
class Hit:
    """What an attack and its defence come to."""

    harm: int = 0
    attacker_boost: bool = False
    defender_boost: bool = False


def attack_on_ward(margin: int, span: int, weapon: int) -> Hit:
    """`margin` is over the ward's stability, and its rating is `span` above that."""
    if margin < TIE:
        return Hit()
    return Hit(1 if margin <= span else margin - span + weapon)


def attack(margin: int, weapon: int = 0, armor: int = 0, trade: bool = False) -> Hit:
    """`margin` is the attacker's. With style, `trade` gives up a shift for a boost."""
    if margin < TIE:
        return Hit(defender_boost=result_of(-margin) == "style")
    traded = trade and result_of(margin) == "style"
    harm = max(0, margin - traded + weapon - armor)
    return Hit(harm, attacker_boost=traded or harm == 0)
