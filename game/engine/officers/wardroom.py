"""The officers' affairs in port."""

from functools import partial

from game.content.catalogue import Content
from game.content.schema.ships import Officer as OfficerSpec
from game.content.text import POSTS
from game.engine.officers.advancement import Advance
from game.engine.officers.asking import Pick
from game.engine.officers.berths import berth_offer, officer_from
from game.engine.officers.making import Draft, first_draft
from game.engine.play import Ask, Frame, Offer, Play
from game.engine.prompts import InWardroom, Option
from game.engine.record import record
from game.engine.state import State


def for_hire(content: Content, state: State, port: str | None) -> dict[str, OfficerSpec]:
    """A campaign has only one captain."""
    return {
        name: spec
        for name, spec in content.officer.items()
        if port and spec.port == port and name not in state.hired and spec.post != "captain"
    }


def wardroom_offers(play: Play, port: str) -> list[Offer]:
    state = play.state
    if not (port == play.world.home or state.milestones or for_hire(play.content, state, port)):
        return []
    subject = f"{state.milestones} to advance" if state.milestones else ""
    return [Offer(Option("wardroom", subject=subject), partial(play.push, Wardroom()))]


@record
class Wardroom(Frame):
    def advance(self, play: Play) -> Ask:
        state = play.state
        offers = [
            Offer(Option("promote", each.post, each.name), partial(play.push, Advance(each.post)))
            for each in state.officers
            if state.milestones
        ]
        for name, spec in for_hire(play.content, state, state.port).items():
            option = Option(
                "engage-officer", name, f"{spec.name}, {spec.post}", spec.fee, about=spec.text
            )
            officer = officer_from(play.content, name, state.captain.seat)
            offers.append(berth_offer(play, option, officer))
        if state.port == play.world.home:
            posts = [post for post in POSTS if post != "captain" or not state.leagues]
            offers.append(Offer(Option("make"), partial(play.push, Pick("post", "", posts))))
        return Ask(InWardroom(), [*offers, Offer(Option("back"), play.finish)])

    def receive(self, play: Play, result: str) -> None:
        if result:
            play.push(Draft(first_draft(play, result)))
