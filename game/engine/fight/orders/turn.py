"""What each officer can be told to do."""

from collections.abc import Callable, Iterator
from functools import partial

from game.content.schema.ships import StationOrder
from game.engine.company import CREW, with_names
from game.engine.fight import gauge
from game.engine.fight.blows import ward_rating
from game.engine.fight.events import Acted
from game.engine.fight.figures import spec_of
from game.engine.fight.foes import is_jammed, is_over
from game.engine.fight.orders.aboard import (
    Clear,
    Patch,
    Prepare,
    RaiseWard,
    Rescue,
    Treat,
    command,
    patient,
)
from game.engine.fight.orders.order import Order, worker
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
    why_not_demand,
)
from game.engine.fight.standing import standing_offers, withdraw_offer
from game.engine.perks import knack, uses_left
from game.engine.play import Ask, Duty, Offer, Play
from game.engine.prompts import GivingOrders, Option
from game.engine.record import record
from game.engine.stations import rating_of, station_of, unmanned, why_not_work

_AFLOAT_ONLY = ("hail", "climb", "evade", "steady", "tail", "aim", "thin")


@record
class OfficerTurn(Duty):
    post: str

    def ask(self, play: Play) -> Ask | None:
        if is_over(play) or (self.post != CREW and play.state.officer(self.post).laid_up):
            return None
        if not (zones := self._zones(play)):
            return None
        orders, at_a_place = _Orders(play, self.post), spec_of(play, play.fight.lead).gather
        offers = [orders.prepare(zones[0])]
        for zone in zones:
            for name in play.content.station[zone].orders:
                offers += [] if at_a_place and name in _AFLOAT_ONLY else orders.of(name, zone)
        offers += orders.calamities()
        if self.post != CREW:
            offers += [*([] if at_a_place else orders.strikes(zones[0])), *orders.moves()]
        if offers[0].option.locked:
            offers.append(Offer(Option("wait"), play.finish))
        offers += [withdraw_offer(play)] if at_a_place else []
        question = GivingOrders(self.post, zones[0], orders.name)
        return Ask(question, [*offers, *standing_offers(play)], self.post)

    def _zones(self, play: Play) -> list[str]:
        """The hands can work any empty station, and prepare at the best of them."""
        if self.post != CREW:
            return [station_of(play, self.post)]
        ship = play.state.ship
        empty = [zone for zone in unmanned(play) if not why_not_work(play, zone)]
        return sorted(empty, key=lambda zone: -(rating_of(play.content, ship, zone) or 0))


class _Orders:
    def __init__(self, play: Play, post: str) -> None:
        self.play, self.post = play, post
        self.name = worker(play, post).name

    def prepare(self, zone: str) -> Offer:
        station = self.play.content.station[zone]
        option = Option("prepare", subject=station.order, locked=why_not_work(self.play, zone))
        return self._offer(option, Prepare(self.post, zone))

    def of(self, name: StationOrder, zone: str) -> list[Offer]:
        """Those that could do nothing in this fight are left out; the rest say what they need."""
        offers = [self._offer(*each) for each in self._station_orders(name, zone)]
        if offers and (wrecked := why_not_work(self.play, zone)):
            for offer in offers:
                offer.option.locked = wrecked
        return offers

    def calamities(self) -> Iterator[Offer]:
        content = self.play.content
        for zone, stricken in self.play.fight.ship.calamities.items():
            subject = f"{content.calamity[stricken.calamity].name} ({content.station[zone].name})"
            yield self._offer(Option("clear", zone, subject), Clear(self.post, zone))

    def strikes(self, zone: str) -> Iterator[Offer]:
        play, foe = self.play, self.play.fight.foe
        opening, unseen = next(iter(foe.calamities), None), gauge.why_unseen(foe)
        massive = None if opening else "It is massive: needs a Calamity on it to exploit"
        option = Option("strike", subject=opening or "", locked=unseen or massive)
        yield self._offer(option, Strike(self.post, zone, opening))
        if play.state.held(powder := play.rules.fight.powder):
            option = Option("blast", subject=play.content.good[powder].name, locked=unseen)
            yield self._offer(option, Strike(self.post, zone, None))

    def moves(self) -> Iterator[Offer]:
        for zone in unmanned(self.play):
            if not why_not_work(self.play, zone):
                option = Option("move", zone, self.play.content.station[zone].name)
                yield self._offer(option, Prepare(self.post, zone, on_the_run=True))

    def _station_orders(self, name: StationOrder, zone: str) -> Iterator[tuple[Option, "_Deed"]]:
        play, fight, at = self.play, self.play.fight, (self.post, zone)
        foe, spec = fight.foe, spec_of(play, fight.foe)
        match name:
            case "command" if uses_left(play, "commands", without_it=1) > 0:
                yield Option(name), partial(command, play)
            case "hail":
                if not fight.lead.out and (parley := spec_of(play, fight.lead).parley):
                    yield Option(name, subject=with_names(play, parley.label)), Hail(*at)
                if spec.prize:
                    yield Option("demand", locked=why_not_demand(play, foe)), Demand(*at)
            case "climb":
                yield Option(name, locked=gauge.why_not_climb(play)), Climb(*at)
            case "evade" | "steady":
                option = Option(name, locked=gauge.why_gripped(play))
                yield option, partial(fight.stances.append, name)
            case "tail" if not foe.tailed:
                pursued = "It is on yours" if foe.tailing else gauge.why_gripped(play)
                yield Option(name, locked=pursued or gauge.why_not_close(play, foe)), Tail(*at)
            case "aim" if play.state.vessel_of(foe).free_slots:
                for number, part in enumerate(spec.zones, 1):
                    if part in spec.drives and part != foe.aimed_at:
                        option = Option(name, str(number), part, locked=gauge.why_unseen(foe))
                        yield option, TakeAim(*at, part)
            case "thin" if spec.swarm:
                yield Option(name, locked=gauge.why_unseen(foe)), Thin(*at)
            case "patch" if play.state.ship.filled > fight.patchable_to:
                yield Option(name), Patch(*at)
            case "reroute":
                for skill in ("iron", "veils"):
                    option = Option(name, skill, skill.capitalize())
                    yield option, partial(fight.stances.append, skill)
            case "ward" if knack(play, "ward") and (fight.ship.ward or 0) < ward_rating(play):
                yield Option(name), RaiseWard(*at)
            case "read" if foe.hidden or not foe.read:
                yield Option(name), Read(*at)
            case "jam" if not is_jammed(play, foe):
                wise = (
                    "It is wise to that until next round"
                    if foe.jammed_in == fight.round - 1
                    else None
                )
                yield Option(name, locked=wise), Jam(*at)
            case "treat" if hurt := patient(play):
                yield Option(name, subject=hurt.name), Treat(*at)
            case "rescue" if fight.overboard:
                yield Option(name), Rescue(*at)

    def _offer(self, option: Option, deed: "_Deed") -> Offer:
        play = self.play

        def take() -> None:
            play.finish()
            play.emit(Acted(self.name, option.verb, option.subject, "officer"))
            if isinstance(deed, Order):
                play.push(deed)
            else:
                deed()

        return Offer(option, take, partial(deed.foresee, play) if isinstance(deed, Order) else None)


# An order is rolled for, or else is sure.
_Deed = Order | Callable[[], object]
