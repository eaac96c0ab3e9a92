"""Private aims: dealing them, and judging them at the ending."""

from game.content.schema.seats import Aim
from game.engine import numbers
from game.engine.company import with_names
from game.engine.play import Play
from game.engine.prompts import GoalStanding
from game.engine.seats.events import Remembered, Revealed
from game.engine.seats.turns import first_officer, present


def deal_aim(play: Play, seat: int) -> None:
    aims = play.secrets.aims
    aims.pop(seat, None)
    if free := [name for name in play.content.aim if name not in aims.values()]:
        aims[seat], play.secrets.confided[seat] = play.dice.pick(free), 0


def aim_of(play: Play, seat: int) -> Aim | None:
    """None also if a mod has dropped it."""
    return play.content.aim.get(play.secrets.aims.get(seat, ""))


def standing_of(play: Play, aim: Aim) -> list[GoalStanding]:
    return [
        GoalStanding(goal.text, goal.points, numbers.hold(play, goal.needs)) for goal in aim.goal
    ]


def reveal_aims(play: Play, won: bool) -> dict[str, int]:
    """Every officer gets an epilogue. Returns the scores, by player."""
    state, scores, spoken_for = play.state, {}, []
    for seat in present(state):
        if (aim := aim_of(play, seat)) is None:
            continue
        goals, officer = standing_of(play, aim), first_officer(state, seat)
        points, most = sum(g.points for g in goals if g.met), sum(g.points for g in goals)
        epilogue = with_names(
            play, aim.achieved if 2 * points >= most else aim.missed, officer.post
        )
        name, met = state.seat(seat).name, [goal.text for goal in goals if goal.met]
        play.emit(
            Revealed(
                name,
                aim.name,
                with_names(play, aim.text, officer.post),
                met,
                points,
                most,
                epilogue,
            )
        )
        scores[name] = points
        spoken_for.append(officer.post)
    unused = [each.text for each in play.content.epilogue.values() if each.won in (None, won)]
    for officer in state.officers:
        if state.seats and unused and officer.post not in spoken_for:
            unused.remove(text := play.dice.pick(unused))
            play.emit(Remembered(with_names(play, text, officer.post)))
    return scores
