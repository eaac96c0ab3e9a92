"""What happens in a fight. Each `type` and field is public, through `play --json`."""

from typing import Literal

from game.engine.events import Event, Party
from game.engine.fight.state import FightResult, MeleeResult
from game.engine.record import record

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


@record
class FightBegan(Event):
    type = "fight"
    foe: str
    text: str


@record
class RoundBegan(Event):
    type = "round"
    number: int


@record
class FoeMoved(Event):
    type = "move"
    foe: str
    label: str


@record
class Acted(Event):
    """An order or a ship's action is about to be carried out."""

    type = "action"
    who: str
    action: str
    subject: str
    by: Literal["officer", "ship", "group"] = "ship"


@record
class Climbed(Event):
    type = "gauge"
    who: Party
    rung: int
    foe: str | None = None


@record
class Attacked(Event):
    type = "attack"
    by: Party
    harm: int
    harms: str
    calamities: list[str]
    foe: str = ""


@record
class Struck(Event):
    """An officer's own blow, which is too small to cause a Calamity."""

    type = "strike"
    officer: str
    harm: int


@record
class CalamityChanged(Event):
    type = "calamity"
    calamity: str
    zone: str
    change: Literal["struck", "worsened", "spread", "cleared"]


@record
class Exposed(Event):
    type = "exposed"


@record
class FightEnded(Event):
    type = "fight_over"
    foe: str
    result: FightResult
    rounds: int
    fate_points: int


@record
class Turned(Event):
    """Something about the ship or a foe has changed, other than harm and the gauge."""

    type = "condition"
    condition: Turning
    foe: str
    detail: str = ""


@record
class BoardingBegan(Event):
    type = "boarding"
    foe: str
    by: Party
    units: int
    foe_units: int
    hands_a_unit: int


@record
class ExchangeBegan(Event):
    type = "exchange"
    number: int


@record
class UnitsActed(Event):
    type = "units"
    of: Party
    action: Literal["advance", "brawl", "shoot", "driven", "staggered", "rallied", "leader-down"]
    zone: str


@record
class UnitsHarmed(Event):
    type = "casualties"
    of: Party
    zone: str
    hurt: int
    down: int


@record
class BoardingEnded(Event):
    type = "boarding_over"
    by: Party
    result: MeleeResult


@record
class Saved(Event):
    type = "saved"
    by: Literal["surgeon", "rescue", "lifeboats"]
    hands: int
    of: int
