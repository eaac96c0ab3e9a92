"""What binds everyone is put to the table."""

from collections import Counter
from dataclasses import replace
from functools import partial
from math import dist

from game.engine.outcomes import befall, stakes_of
from game.engine.play import Ask, Frame, Offer, Play
from game.engine.prompts import Option, VoteStage, Voting
from game.engine.record import record
from game.engine.seats.events import Voted
from game.engine.seats.turns import pass_the_turn, present

_DESTINATIONS = ("course", "seek", "explore")
_BINDING = (*_DESTINATIONS, "hull", "keep-prize", "concede", "retire")
AGAINST = "nay"


def vote_on(play: Play, option: Option, proposer: int, options: list[Option]) -> "Vote | None":
    """None if the proposer can simply do it."""
    state = play.state
    if len(present(state)) < 2:
        return None
    if option.verb == "repair":
        engineer = state.officer("engineer").seat
        return None if engineer == proposer else Vote(proposer, [option.id], [engineer], {}, True)
    if option.verb not in _BINDING and not (option.verb == "steer" and state.port):
        return None
    rivals = _other_ports(play, option, options) if option.verb in _DESTINATIONS else []
    seats = present(state)
    voters = [*(n for n in seats if n > proposer), *(n for n in seats if n < proposer)]
    return Vote(proposer, [option.id, *rivals], voters, {proposer: option.id})


def _other_ports(play: Play, proposal: Option, options: list[Option]) -> list[str]:
    """The nearest, by the first way to each that is open."""
    ways: dict[str, str] = {}
    for option in options:
        if (
            option.verb in ("course", "seek")
            and option.enabled
            and option.target != proposal.target
        ):
            ways.setdefault(option.target, option.id)
    nearest = sorted(ways, key=lambda port: dist(play.state.position, play.world.ports[port]))
    return [ways[port] for port in nearest[: play.rules.table.ballot - 1]]


@record
class Vote(Frame):
    """It stands on the frame whose options it is about, and takes the winning one."""

    proposer: int
    ballot: list[str]
    voters: list[int]
    votes: dict[int, str]
    # It is one officer's province, and the captain has no say.
    is_consent: bool = False
    carried: str | None = None

    def advance(self, play: Play) -> Ask | None:
        play.stack.pop()
        if (below := play.stack[-1].advance(play)) is None:
            # An edited mod has overtaken the question, with a mutiny say, so the vote lapses.
            return None
        play.stack.append(self)
        state, offers = play.state, self._offers(play, below)
        first = next(iter(offers.values())).option
        captain, here = state.captain.seat, present(state)
        if voter := next((n for n in self.voters if n in here and n not in self.votes), None):
            cast = [
                replace(o, take=partial(self.votes.__setitem__, voter, name))
                for name, o in offers.items()
            ]
            stage: VoteStage = "consent" if self.is_consent else "vote"
            return Ask(self._question(play, stage, first), cast, seat=voter)
        tally = Counter(
            vote for seat, vote in self.votes.items() if seat in here and vote in offers
        )
        best = [name for name in offers if tally[name] == max(tally.values(), default=0)]
        own = None if self.is_consent else self.votes.get(captain)
        if self.carried not in offers and len(best) > 1 and own not in best:
            tied = [
                replace(offers[name], take=partial(setattr, self, "carried", name)) for name in best
            ]
            return Ask(self._question(play, "tie", first), tied, seat=captain)
        carried = self.carried if self.carried in offers else own if own in best else best[0]
        abide = partial(self._close, play, offers[str(carried)], tally[str(carried)])
        if own not in offers or own == carried or not state.captain.fate_points:
            abide()
            return None
        overrule = partial(self._overrule, play, offers[str(own)])
        price = partial(stakes_of, play, play.rules.table.overrule, -1)
        choices = [Offer(Option("abide"), abide), Offer(Option("overrule"), overrule, price)]
        return Ask(
            self._question(play, "overrule", offers[str(carried)].option), choices, seat=captain
        )

    def _offers(self, play: Play, below: Ask) -> dict[str, Offer]:
        found = {each.option.id: each for each in below.offers if each.option.enabled}
        against = Offer(Option(AGAINST), partial(self._drop, play))
        return {name: found[name] for name in self.ballot if name in found} | {AGAINST: against}

    def _question(self, play: Play, stage: VoteStage, about: Option) -> Voting:
        return Voting(stage, play.state.seat(self.proposer).name, about, list(self.votes.values()))

    def _drop(self, play: Play) -> None:
        pass_the_turn(play, self.proposer)

    def _close(self, play: Play, offer: Offer, votes: int | None) -> None:
        play.finish()
        if not self.is_consent or offer.option.verb == AGAINST:
            option, counts = offer.option, list(Counter(self.votes.values()).values())
            tied = counts.count(votes or 0) > 1
            play.emit(
                Voted(option.verb, option.target, option.subject, votes, len(self.votes), tied)
            )
        offer.take()

    def _overrule(self, play: Play, offer: Offer) -> None:
        play.state.captain.fate_points -= 1
        self._close(play, offer, None)
        befall(play, play.rules.table.overrule)
