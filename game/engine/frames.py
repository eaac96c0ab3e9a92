"""Every frame that a campaign can be saved in. Renaming one changes the save format."""

from game.engine.ending import End, Epilogue
from game.engine.fight.attacks import Attack, Grapple
from game.engine.fight.battle import Battle
from game.engine.fight.boarding.action import Boarding, Surgery
from game.engine.fight.boarding.ours import Assault, Drive, Duel, GroupTurn, Rally
from game.engine.fight.boarding.theirs import ShareHarm, Withstand
from game.engine.fight.detection import Detect, FirstSight
from game.engine.fight.foe_turn import Defend, FoeTurn, HoldPosition
from game.engine.fight.manoeuvres import Cut, Flee, Manoeuvre, Muster, Shake, Vanish
from game.engine.fight.orders.aboard import Clear, Patch, Prepare, RaiseWard, Rescue, Treat
from game.engine.fight.orders.outward import (
    Climb,
    Demand,
    Hail,
    Jam,
    Read,
    Strike,
    Tail,
    TakeAim,
    Thin,
)
from game.engine.fight.orders.turn import OfficerTurn
from game.engine.fight.places import Gather
from game.engine.fight.quick import Settle
from game.engine.fight.ship_turn import ShipTurn
from game.engine.fight.spoils import Spoils, TakePrize
from game.engine.harm import PlaceDamage, TakeHarm
from game.engine.officers.advancement import Advance
from game.engine.officers.asking import Pick, Write, WriteAspect
from game.engine.officers.making import Draft
from game.engine.officers.wardroom import Wardroom
from game.engine.outcomes import Sequel
from game.engine.play import Frame
from game.engine.port.customs import CustomsHouse, Smuggle
from game.engine.recovery import Nurse
from game.engine.reprieve import Reprieve
from game.engine.roll import Roll
from game.engine.seats.confidences import Confidence
from game.engine.seats.interjections import Declare, Pen, Propose
from game.engine.seats.table import SeatMenu, TableMenu
from game.engine.seats.votes import Vote
from game.engine.series import Series
from game.engine.story.scene import Chosen, Scene, Tell, Undertaking, Venture
from game.engine.stowage import Stow
from game.engine.succession import Succession
from game.engine.voyage.league import PayLeague
from game.engine.voyage.navigation import Navigate
from game.engine.voyage.voyage import Voyage
from game.engine.yard.shipyard import Shipyard

FRAMES: dict[str, type[Frame]] = {
    frame.__name__: frame
    for frame in (
        *(Voyage, Navigate, PayLeague, CustomsHouse, Smuggle, Succession),
        *(Tell, Scene, Chosen, Venture, Undertaking, Sequel, Series),
        *(Roll, Stow, TakeHarm, PlaceDamage, Nurse, End, Reprieve, Epilogue),
        *(Shipyard, Wardroom, Draft, Advance, Pick, Write, WriteAspect),
        *(Battle, Detect, FirstSight, Settle, Spoils, TakePrize),
        *(OfficerTurn, Prepare, Patch, Clear, Strike, Treat, Rescue, RaiseWard),
        *(Climb, Tail, TakeAim, Thin, Read, Jam, Hail, Demand),
        *(ShipTurn, Attack, Grapple, Manoeuvre, Flee, Shake, Cut, Vanish, Muster, Gather),
        *(Vote, Confidence, TableMenu, SeatMenu, Declare, Pen, Propose),
        *(FoeTurn, HoldPosition, Defend),
        *(Boarding, GroupTurn, Assault, Drive, Rally, Duel, Withstand, ShareHarm, Surgery),
    )
}
