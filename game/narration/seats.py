"""A table of several seats, in words."""

from collections.abc import Iterator

from game.engine import events as ev
from game.engine import prompts
from game.engine.prompts import Option, Prompt
from game.engine.seats import events as se
from game.engine.seats.turns import present
from game.engine.view import View
from game.narration import words
from game.narration.lines import Line, passing
from game.narration.options import full_label

_RESEATED = {
    "joined": "{} takes a seat.",
    "left": "{} leaves the table.",
    "bot": "The bot plays for {}.",
    "back": "{} is back.",
    "keeper": "{} keeps the log this voyage.",
}
_PENNED = {"log": "{} writes: {}", "detail": "{} declares: {}", "compel": "{} proposes: {}"}
_VOTES = {
    "vote": ("A vote", "{proposer} proposes: {motion}. {so_far}"),
    "consent": ("The engineer's word", "{proposer} proposes: {motion}."),
    "tie": ("The vote is tied", "The captain settles it."),
    "overrule": ("The table is against the captain", "It has voted for: {motion}."),
}


def seat_lines(view: View, event: ev.Event) -> Iterator[Line]:
    match event:
        case se.Reseated(player, change):
            yield Line("note", _RESEATED[change].format(player), change in ("joined", "left"))
        case se.Voted(verb, target, subject, votes, of, tied):
            motion = full_label(Option(verb, target, subject))
            how = _how_carried(votes, of, tied)
            yield Line("note", f"{how}: {motion}.", logged=votes is None)
        case se.Penned(player, text, purpose):
            yield Line("aside", _PENNED[purpose].format(player, text))
        case se.SteppedUp(dead, officer, post):
            yield Line("bad", f"{dead} is dead. {officer} steps up from the crew as {post}.")
        case se.Recapped():
            yield from recap_lines(view)
        case se.Revealed(player, aim, text, met, points, of, epilogue):
            yield from (Line("title", f"{player}'s aim: {aim}"), Line("prose", text))
            yield Line(
                "good" if met else "bad",
                " ".join([f"{points} of {of} points.", *(f"{m.rstrip('.')}." for m in met)]),
            )
            yield Line("prose", epilogue)
        case se.Remembered(text):
            yield Line("prose", text)


def _how_carried(votes: int | None, of: int, tied: bool) -> str:
    if votes is None:
        return "The captain overrules the table"
    if tied:
        return "The captain breaks the tie"
    return f"By {words.counted(votes, 'vote')} of {of}"


def cover_lines(view: View) -> list[Line]:
    """For a campaign that was left with something private on the screen."""
    if view.confiding is None:
        return []
    title, text = _hand_over(view.state.seat(view.confiding).name)
    return [passing("title", title), passing("prose", text)]


def _hand_over(player: str) -> list[str]:
    return [f"For {player} alone", "Everyone else, look away."]


def seat_title(view: View, number: int) -> str:
    state = view.state
    posts = words.listed(officer.post for officer in state.officers if officer.seat == number)
    return f"{state.seat(number).name}{' (bot)' * state.seat(number).bot}: {posts}"


def owner_line(view: View, prompt: Prompt, named: bool = True) -> str:
    """Whose decision it is."""
    state = view.state
    officer = state.officer(prompt.post)
    points = sum(each.fate_points for each in state.officers if each.seat == prompt.seat)
    fate = f"Fate {officer.fate_points}" + f" of your {points}" * (points != officer.fate_points)
    who = f"{officer.name}, " * named + officer.post
    return f"{state.seat(prompt.seat).name}: {who}. {fate}."


def recap_lines(view: View) -> list[Line]:
    state = view.state
    where = f"at {view.port_name(state.port)}" if state.port else "at zee"
    bound = (
        f", bound for {view.port_name(state.heading.port)}"
        if state.heading and state.heading.port
        else ""
    )
    leagues = words.counted(state.leagues, "league")
    step = f"step {state.steps_done + 1} of {len(view.ambition.step)}"
    texts = [
        f"Day {state.day}. The {state.ship.name} is {where}{bound}, after {leagues}.",
        f"{view.ambition.name}, {step}: {view.named(view.aim.step.text).rstrip('.')}.",
        *(f"Open: {matter.text}" for matter in list(state.matters.values())[-3:]),
        f"{'; '.join(seat_title(view, number) for number in present(state))}.",
    ]
    return [passing("title", "The story so far"), *(passing("note", text) for text in texts)]


def scores_line(scores: dict[str, int]) -> str:
    ranked = sorted(scores.items(), key=lambda each: -each[1])
    return f"Private aims: {', '.join(f'{name} has {points}' for name, points in ranked)}." * bool(
        scores
    )


def seat_question(view: View, question: prompts.Question) -> list[str] | None:
    state = view.state
    match question:
        case prompts.HandingOver(None):
            return ["Hidden again", "Everyone can look."]
        case prompts.HandingOver(str(player)):
            return _hand_over(player)
        case prompts.ReadingAim(name, text, goals):
            lines = (
                f"{'So far, yes' if g.met else 'Not yet'}: {g.text} ({g.points})" for g in goals
            )
            return [f"Your private aim: {name}", text, "\n".join(["Judged at the ending.", *lines])]
        case prompts.Voting(stage, proposer, about, cast):
            title, text = _VOTES[stage]
            so_far = f"So far {cast.count(about.id)} for, {len(cast) - cast.count(about.id)} not."
            return [title, text.format(proposer=proposer, motion=full_label(about), so_far=so_far)]
        case prompts.AtTable(is_lobby, None):
            seated = "; ".join(seat_title(view, number) for number in present(state))
            how = "Pick a player to change the name, the post or the officer." * is_lobby
            return ["Who is playing?" if is_lobby else "The table: who speaks?", f"{seated}.", how]
        case prompts.AtTable(_, int(number)):
            return [seat_title(view, number)]
    return None
