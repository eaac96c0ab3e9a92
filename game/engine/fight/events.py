"""What happens in a fight. Each `type` and field is public, through `play --json`."""

from dataclasses import dataclass
from typing import Literal

from game.engine.events import Event, Party
from game.engine.fight.state import FightResult, MeleeResult

Turning = Literal[
    "aimed",
    "boat-sunk",
    "decoy",
    "foe-ward-down",
    "foe-ward-up",
    "found",
    "freed",
    "gripped",
    "held",
    "hidden",
    "jammed",
    "joined",
    "left",
    "loosed",
    "mended",
    "persuaded",
    "read",
    "spoiled",
    "sunk",
    "tail-lost",
    "tailed",
    "tailing",
    "taken",
    "treated",
    "unpersuaded",
    "untailed",
    "vanished",
    "ward-down",
    "ward-up",
    "wound-up",
]


@dataclass
class FightBegan(Event):
    type = "fight"
    foe: str
    text: str


@dataclass
class RoundBegan(Event):
    type = "round"
    number: int


@dataclass
class FoeMoved(Event):
    type = "move"
    foe: str
    label: str


@dataclass
class Acted(Event):
    """An order or a ship's action is about to be carried out."""

    type = "action"
    who: str
    action: str
    subject: str
    by: Literal["officer", "ship", "group"] = "ship"


@dataclass
class Climbed(Event):
    type = "gauge"
    who: Party
    rung: int
    foe: str | None = None


@dataclass
class Attacked(Event):
    type = "attack"
    by: Party
    harm: int
    harms: str
    calamities: list[str]
    foe: str = ""


@dataclass
class Struck(Event):
    """An officer's own blow, which is too small to cause a Calamity."""

    type = "strike"
    officer: str
    harm: int


@dataclass
class CalamityChanged(Event):
    type = "calamity"
    calamity: str
    zone: str
    change: Literal["struck", "worsened", "spread", "cleared"]


@dataclass
class Exposed(Event):
    type = "exposed"


@dataclass
class FightEnded(Event):
    type = "fight_over"
    foe: str
    result: FightResult
    rounds: int
    fate_points: int


@dataclass
class Turned(Event):
    """Something about the ship or a foe has changed, other than harm and the gauge."""

    type = "condition"
    condition: Turning
    foe: str
    detail: str = ""


@dataclass
class BoardingBegan(Event):
    type = "boarding"
    foe: str
    by: Party
    units: int
    foe_units: int
    hands_a_unit: int


@dataclass
class ExchangeBegan(Event):
    type = "exchange"
    number: int


@dataclass
class UnitsActed(Event):
    type = "units"
    of: Party
    action: Literal["advance", "brawl", "shoot", "driven", "staggered", "rallied", "leader-down"]
    zone: str


@dataclass
class UnitsHarmed(Event):
    type = "casualties"
    of: Party
    zone: str
    hurt: int
    down: int


@dataclass
class BoardingEnded(Event):
    type = "boarding_over"
    by: Party
    result: MeleeResult


@dataclass
class Saved(Event):
    type = "saved"
    by: Literal["surgeon", "rescue", "lifeboats"]
    hands: int
    of: int
