"""A story being played."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.content.schema.stories import Choice, Outcome, Story
from game.engine import numbers
from game.engine.checks import Check, add_teamwork, make_check
from game.engine.company import Trouble, trouble_with, with_names
from game.engine.events import Chose, Compelled, StoryBegan
from game.engine.forecasts import Gamble, Stakes
from game.engine.invokes import gain_boost
from game.engine.outcomes import befall, stakes_of
from game.engine.play import Ask, Frame, Offer, Play
from game.engine.prompts import Compelling, InStory, Option
from game.engine.record import record
from game.engine.roll import Attempt, Settled
from game.engine.seats.turns import first_officer, longest_waiting, post_in_hand
from game.engine.series import Series, Tally, Trial
from game.engine.state import Officer
from game.engine.stowage import Stow
from game.fate.actions import (
    LEAST_MARGINS,
    STYLE,
    SUCCESS,
    Result,
    create_advantage,
    result_of,
)
from game.fate.aspects import COMPEL_POINTS


@record
class Tell(Frame):
    story: str

    def advance(self, play: Play) -> None:
        play.finish()
        story = play.content.story.get(self.story)
        if story is None:  # An edit has removed it since the campaign was saved.
            return
        # It is settled now, since playing the story changes what there is to recall.
        story = _with_recall(play, story)
        if play.state.seats:
            story = story.model_copy(update={"post": _concerned(play, story)})
        if self.story not in play.secrets.told:
            play.secrets.told.append(self.story)
        text = with_names(play, story.text, story.post)
        play.emit(StoryBegan(self.story, with_names(play, story.title), text))
        play.push(
            Scene(self.story, story, trouble_with(play, story.compel.tag) if story.compel else None)
        )


def _with_recall(play: Play, story: Story) -> Story:
    recall = next((each for each in story.recall if numbers.hold(play, each.needs)), None)
    return story.model_copy(update={"text": f"{story.text}\n\n{recall.text}"}) if recall else story


def _concerned(play: Play, story: Story) -> str:
    """The post that it names, if that is filled. One at zee goes to whoever has waited longest."""
    state = play.state
    is_named = "post" in story.model_fields_set and state.officer(story.post).post == story.post
    if is_named and not play.secrets.confiding:
        return story.post
    return first_officer(state, longest_waiting(state)).post if story.side else post_in_hand(play)


@record
class Scene(Frame):
    """Holds its own copy of the story, so that editing the file cannot strand a save."""

    phase = "story"
    name: str
    story: Story
    compelled: Trouble | None = None

    def advance(self, play: Play) -> Ask:
        story = self.story
        title, text = with_names(play, story.title), with_names(play, story.text, story.post)
        trouble = self.compelled
        # A seat that is told something alone cannot answer for another's fate points.
        if trouble and play.secrets.confiding in (None, play.state.officer(trouble.post).seat):
            return self._ask_compel(play, trouble, title, text)
        offers = [
            self._offer(play, number, choice)
            for number, choice in enumerate(story.choice, 1)
            if not choice.hidden or numbers.hold(play, choice.needs)
        ]
        if not any(offer.option.enabled for offer in offers):
            offers.append(Offer(Option("pass"), play.finish, Stakes))
        return Ask(InStory(title, text), offers, story.post)

    def read_again(self, play: Play) -> None:
        """Takes up the story as it is now written, if it still is."""
        if story := play.content.story.get(self.name):
            post = self.story.post if play.state.seats else story.post
            self.story = _with_recall(play, story).model_copy(update={"post": post})
            self.compelled = self.compelled if story.compel else None

    def _offer(self, play: Play, number: int, choice: Choice) -> Offer:
        label = with_names(play, choice.label, self.story.post)
        option = Option("choose", str(number), label, locked=_lock(play, choice))
        return Offer(
            option, partial(self._choose, play, choice, label), partial(_foresee, play, choice)
        )

    def _choose(self, play: Play, choice: Choice, label: str) -> None:
        play.emit(Chose(label))
        # `Chosen` keeps the phase for whatever the outcome goes on to ask.
        play.stack[-1] = Chosen()
        if choice.result and choice.result.is_only_words and play.state.port:
            play.state.declined.append(self.name)
        if choice.result:
            befall(play, choice.result, self.story.post)
        elif choice.check:
            play.push(Venture(choice, self.story.post))
        else:
            play.push(Undertaking(choice, self.story.post))

    def _ask_compel(self, play: Play, trouble: Trouble, title: str, text: str) -> Ask:
        compel, officer = self.story.compel, play.state.officer(trouble.post)
        assert compel is not None
        temptation = with_names(play, compel.text, trouble.post, trouble.aspect)

        def answer(accepted: bool) -> None:
            officer.fate_points += COMPEL_POINTS if accepted else -COMPEL_POINTS
            play.emit(Compelled(officer.name, trouble.aspect, accepted, temptation))
            self.compelled = None
            if accepted:
                play.stack[-1] = Chosen()
                befall(play, compel.accept, trouble.post, is_owed=True)

        offers = compel_offers(play, officer, compel.accept, answer)
        text += f"\n\n{temptation}"
        return Ask(Compelling(title, text, officer.name, trouble.aspect), offers, trouble.post)


def compel_offers(
    play: Play, officer: Officer, outcome: Outcome, answer: Callable[[bool], object]
) -> list[Offer]:
    broke = None if officer.fate_points else f"{officer.name} has no fate point to pay"
    refused = partial(Stakes, fate_points=-COMPEL_POINTS, continues=True)
    return [
        Offer(
            Option("accept"),
            partial(answer, True),
            partial(stakes_of, play, outcome, COMPEL_POINTS),
        ),
        Offer(Option("refuse", locked=broke), partial(answer, False), refused),
    ]


@record
class Chosen(Frame):
    phase = "story"

    def advance(self, play: Play) -> None:
        play.finish()


@record
class Venture(Attempt):
    """A choice that is left to the dice."""

    choice: Choice
    post: str

    def check(self, play: Play) -> Check:
        return _check(play, self.choice)

    def resolve(self, play: Play, roll: Settled) -> None:
        post = self.post if roll.check.by_ship else roll.check.post
        befall(play, self.choice.outcome(roll.result), post)
        if good := _gathered_good(self.choice):
            play.push(Stow(good, _units_gathered(roll.margin)))
        elif roll.result == "style":
            gain_boost(play, "A Job Well Done")


@record
class Undertaking(Frame):
    """A choice that is left to a contest or a challenge."""

    choice: Choice
    post: str

    def advance(self, play: Play) -> None:
        play.push(_series(play, self.choice))

    def receive(self, play: Play, result: Tally) -> None:
        play.finish()
        befall(play, self.choice.outcome(result.result), self.post)


def _harder(play: Play) -> int:
    return play.difficulty.stories + (0 if play.state.port else play.peril)


def _series(play: Play, choice: Choice) -> Series:
    specs = [choice.contest] if choice.contest else choice.challenge or []
    harder = _harder(play)
    trials = [Trial(s.skill, (s.against or 0) + harder, list(s.tags), s.teamwork) for s in specs]
    return Series("challenge" if choice.challenge else "contest", trials)


def _lock(play: Play, choice: Choice) -> str | None:
    if unmet := numbers.why_not(play, choice.needs):
        return with_names(play, choice.locked) if choice.locked else unmet
    return numbers.why_not_pay(play, choice.costs)


def _check(play: Play, choice: Choice) -> Check:
    spec, good = choice.check, _gathered_good(choice)
    assert spec is not None
    against = play.content.good[str(good)].baseline if spec.against is None else spec.against
    against += _harder(play)
    check = make_check(play, "advantage" if good else "overcome", spec.skill, against, spec.tags)
    if spec.teamwork:
        add_teamwork(play, check)
    check.steps += [SUCCESS] if choice.tie else []
    check.steps += [STYLE] if choice.style or good else []
    return check


def _gathered_good(choice: Choice) -> str | None:
    return choice.check.gather if choice.check else None


def _units_gathered(margin: int) -> int:
    # A good is an aspect that already exists, and each free invoke on it is a unit.
    return create_advantage(margin, existing=True).invokes


def _foresee(play: Play, choice: Choice) -> Stakes | Gamble:
    if choice.result:
        return stakes_of(play, choice.result)
    stakes: dict[Result, Stakes] = {}
    by_outcome = {id(outcome): stakes_of(play, outcome) for outcome in choice.outcomes}
    for margin in LEAST_MARGINS.values():
        found = by_outcome[id(choice.outcome(result_of(margin)))]
        if (good := _gathered_good(choice)) and (units := _units_gathered(margin)):
            name = f"cargo.{good}"
            found = replace(
                found, changes=found.changes | {name: found.changes.get(name, 0) + units}
            )
        stakes[result_of(margin)] = found
    if not choice.check:
        return _series(play, choice).gamble(play, stakes)
    return Gamble(_check(play, choice).odds(), stakes)
