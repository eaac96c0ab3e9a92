"""Every frame that a campaign can be saved in. Renaming one changes the save format."""

from game.engine.ending import End, Epilogue
from game.engine.fight.battle import Battle, Detect, FirstSight
from game.engine.fight.foe_turn import Defend, FoeTurn, HoldPosition
from game.engine.fight.orders import Clear, Climb, OfficerTurn, Patch, Prepare, Strike
from game.engine.fight.ship_turn import Attack, Flee, Gather, Manoeuvre, Muster, ShipTurn
from game.engine.harm import PlaceDamage, TakeHarm
from game.engine.outcomes import Sequel
from game.engine.play import Frame
from game.engine.roll import Roll
from game.engine.story.scene import Chosen, Scene, Tell, Venture
from game.engine.stowage import Stow
from game.engine.voyage.league import PayLeague
from game.engine.voyage.navigation import Navigate
from game.engine.voyage.voyage import Voyage

FRAMES: dict[str, type[Frame]] = {
    frame.__name__: frame
    for frame in (
        *(Voyage, Navigate, PayLeague),
        *(Tell, Scene, Chosen, Venture, Sequel),
        *(Roll, Stow, TakeHarm, PlaceDamage, End, Epilogue),
        *(Battle, Detect, FirstSight),
        *(OfficerTurn, Prepare, Climb, Patch, Clear, Strike),
        *(ShipTurn, Attack, Manoeuvre, Flee, Muster, Gather),
        *(FoeTurn, HoldPosition, Defend),
    )
}
