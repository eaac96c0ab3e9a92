"""Whose decision it is."""

from collections import Counter

from game.engine.play import Ask, Play
from game.engine.prompts import AtZee, InPort, InYard
from game.engine.seats.events import Reseated
from game.engine.state import Officer, State

# A bot sees to its own officers, but does not spend the company's money or pick its way.
_FOR_PEOPLE = (InPort, AtZee, InYard)


def present(state: State) -> list[int]:
    return [number for number, seat in enumerate(state.seats, 1) if not seat.gone]


def people(state: State) -> list[int]:
    return [number for number in present(state) if not state.seat(number).bot]


def first_officer(state: State, seat: int) -> Officer:
    """The one whom the player is; any others are only looked after."""
    own = [officer for officer in state.officers if officer.seat == seat] or [state.captain]
    picked = state.seat(seat).post if state.seats else None
    return next((officer for officer in own if officer.post == picked), own[0])


def least_busy(state: State) -> int:
    """The seat with the fewest officers."""
    counts = Counter(officer.seat for officer in state.officers)
    return min(present(state), key=counts.__getitem__, default=1)


def longest_waiting(state: State) -> int:
    return min(people(state), key=lambda number: state.seat(number).decided_at, default=1)


def spotlight(play: Play) -> int:
    """What is nobody's in particular stays with a seat for a turn, and then passes on."""
    state = play.state
    latest = max(people(state), key=lambda number: state.seat(number).decided_at, default=1)
    return latest if 0 < state.run < play.rules.table.turn else longest_waiting(state)


def speaker(play: Play) -> int | None:
    """The seat that has the keyboard to itself, if one has."""
    return next(filter(None, (frame.speaker for frame in reversed(play.stack))), None)


def seat_asked(play: Play, ask: Ask) -> int:
    state = play.state
    if not state.seats:
        return 1
    if seat := ask.seat or speaker(play):
        return seat
    owner = next((each.seat for each in state.officers if each.post == ask.post), None)
    if owner is None or (owner not in people(state) and isinstance(ask.question, _FOR_PEOPLE)):
        return spotlight(play)
    return owner


def note_decision(state: State, number: int) -> None:
    latest = max(seat.decided_at for seat in state.seats)
    state.run = state.run + 1 if state.seat(number).decided_at == latest else 1
    state.seat(number).decided_at = latest + 1


def pass_the_turn(play: Play, number: int) -> None:
    note_decision(play.state, number)
    play.state.run = play.rules.table.turn


def post_in_hand(play: Play) -> str:
    """The officer of the seat that would be asked something that is nobody's in particular."""
    return first_officer(play.state, speaker(play) or spotlight(play)).post


def pass_the_log(play: Play) -> None:
    state = play.state
    if here := people(state):
        state.keeper = next((number for number in here if number > state.keeper), here[0])
        play.announce(Reseated(state.seat(state.keeper).name, "keeper"))
