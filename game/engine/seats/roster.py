"""Who sits at the table, and which officers each has."""

from collections import Counter
from itertools import cycle

from game.engine.officers.berths import holder_of, officer_from
from game.engine.play import Play
from game.engine.seats.aims import deal_aim
from game.engine.seats.confidences import Confidence
from game.engine.seats.events import Reseated
from game.engine.seats.turns import first_officer, least_busy, pass_the_log, people, present
from game.engine.state import Officer, Seat, State

MOST_SEATS = 6


def open_table(play: Play, seats: int) -> None:
    play.state.seats = [Seat(f"Player {number}") for number in range(1, seats + 1)]
    share_officers(play)


def share_officers(play: Play) -> None:
    """Round the table, with more signed on if there are not enough."""
    state, seats = play.state, present(play.state)
    while len(state.officers) < len(seats) and (spare := _spare_officer(play)):
        _sign_on(play, spare)
    for officer, seat in zip(state.officers, cycle(seats)):
        officer.seat = seat


def deal_aims(play: Play) -> None:
    seats = present(play.state)
    play.secrets.aims.clear()
    for seat in seats:
        deal_aim(play, seat)
    play.push(*map(Confidence, seats))


def why_not_join(play: Play) -> str | None:
    state = play.state
    has_room = len(state.officers) > len(present(state)) or _spare_officer(play)
    return None if has_room and len(present(state)) < MOST_SEATS else "Every post has a player"


def join(play: Play, name: str) -> int:
    """The newcomer takes an officer from whoever has the most, or else an empty post."""
    state, seats = play.state, present(play.state)
    number = next((n for n, seat in enumerate(state.seats, 1) if seat.gone), len(state.seats) + 1)
    state.seats[number - 1 : number] = [Seat(name)]
    spare = [each for each in state.officers if each is not first_officer(state, each.seat)]
    if len(state.officers) > len(seats) and spare:
        counts = Counter(officer.seat for officer in state.officers)
        max(spare, key=lambda officer: counts[officer.seat]).seat = number
    elif officer := _spare_officer(play):
        officer.seat = number
        _sign_on(play, officer)
    play.announce(Reseated(name, "joined"))
    return number


def why_not_go(state: State, number: int) -> str | None:
    return "Somebody has to play" if people(state) == [number] else None


def leave(play: Play, number: int) -> None:
    state = play.state
    state.seat(number).gone = True
    for officer in state.officers:
        if officer.seat == number:
            officer.seat = least_busy(state)
    play.announce(Reseated(state.seat(number).name, "left"))
    if state.keeper == number:
        pass_the_log(play)


def change_post(state: State, number: int, post: str) -> None:
    """With whoever has it."""
    own, wanted = first_officer(state, number), state.officer(post)
    own.seat, wanted.seat = wanted.seat, number
    state.seat(number).post = post


def _spare_officer(play: Play) -> Officer | None:
    spares = (officer_from(play.content, name, 1) for name in play.rules.table.officers)
    return next((each for each in spares if holder_of(play, each.post) is None), None)


def _sign_on(play: Play, officer: Officer) -> None:
    play.state.officers.append(officer)
    play.state.hired.append(str(officer.origin))
