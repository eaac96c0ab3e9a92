"""Who stands where, and how well each station serves them."""

from game.content.catalogue import Content
from game.content.schema.ships import Deck
from game.engine.checks import Check
from game.engine.play import Play
from game.engine.state import Officer
from game.engine.vessels import Ship, weakened
from game.fate.harm import MODERATE


def deck_of(play: Play) -> Deck:
    return play.content.deck[play.content.hull[play.state.ship.design].deck]


def station_of(play: Play, post: str) -> str:
    if play.state.fight and post in play.fight.stands:
        return play.fight.stands[post]
    return next(zone for zone, station in play.content.station.items() if station.post == post)


def officers_at(play: Play, zone: str) -> list[Officer]:
    return [each for each in play.state.fit_officers if station_of(play, each.post) == zone]


def unmanned(play: Play) -> list[str]:
    manned = {station_of(play, officer.post) for officer in play.state.fit_officers}
    return [zone for zone in play.content.station if zone not in manned]


def rating_of(content: Content, ship: Ship, zone: str) -> int | None:
    """As she was built, with her yard's house style."""
    rating = content.hull[ship.design].ratings.get(zone)
    if rating is None or ship.yard is None:
        return rating
    style = content.yard[ship.yard].style
    return rating + (zone == style.raises) - (zone == style.lowers)


def add_station(play: Play, check: Check, zone: str) -> None:
    """A station better than its worker helps, and a worse one hinders."""
    ship = play.state.ship
    if (rating := rating_of(play.content, ship, zone)) is None:
        return
    if shifts := ship.damage_at(zone):
        rating = weakened(rating, shifts)
    name = f"{play.content.station[zone].name} rated {rating:+}"
    check.add(name, (rating > check.rating) - (rating < check.rating))


def why_not_work(play: Play, zone: str) -> str | None:
    if play.state.ship.damage_at(zone) >= MODERATE:
        return f"The {play.content.station[zone].name} is out of action"
    return None
