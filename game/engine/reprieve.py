"""The way back from a lost campaign, on a difficulty that has one."""

from functools import partial

from game.content.expressions import Effect
from game.content.schema.stories import Outcome
from game.engine.company import with_names
from game.engine.ending import End
from game.engine.forecasts import Stakes
from game.engine.outcomes import befall, stakes_of
from game.engine.play import Ask, Frame, Offer, Play
from game.engine.port.harbour import dock
from game.engine.prompts import Option, Reprieving
from game.engine.record import record
from game.engine.state import Journey
from game.engine.yard.shipyard import working_crew


@record
class Reprieve(Frame):
    phase = "story"

    ending: str

    def advance(self, play: Play) -> Ask | None:
        state, price = play.state, play.difficulty.way_back
        end = partial(play.push, End(self.ending, is_final=True))
        if price is None:  # An edit has removed it since the campaign was saved.
            end()
            return None
        delay = Effect("day", "+=", play.days_allowed * play.difficulty.way_back_percent // 100)
        price = price.model_copy(update={"effects": [*price.effects, delay]})
        ending = play.content.ending[self.ending]
        port = state.port or (state.journey.origin if state.journey else play.world.home)
        offers = [
            Offer(
                Option("go-back", subject=play.content.port[port].name),
                partial(_go_back, play, port, price),
                partial(stakes_of, play, price),
            ),
            Offer(Option("give-up"), end, partial(Stakes, wins=False)),
        ]
        question = Reprieving(with_names(play, ending.title), with_names(play, ending.text))
        return Ask(question, offers, "captain")


def _go_back(play: Play, port: str, price: Outcome) -> None:
    play.finish()
    state, ship = play.state, play.state.ship
    ship.filled, ship.scuffed, ship.damage, ship.founders_at = 0, 0, [], None
    state.crew = max(state.crew, working_crew(play.content.hull[ship.design]))
    for officer in state.officers:
        officer.stress, officer.consequences, officer.laid_up = 0, [], False
    state.advantages.clear()
    befall(play, price)
    # As if she had turned back at the harbour mouth, so that it earns no rest.
    state.position, state.paid, state.journey = play.world.ports[port], 0, Journey(port, 0)
    dock(play, port)
    state.journey = None
