"""The ship's turn: one free action, and more for officers' invokes."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine import numbers
from game.engine.fight import gauge
from game.engine.fight.attacks import Attack, Grapple
from game.engine.fight.events import Acted
from game.engine.fight.figures import hands_of, spec_of
from game.engine.fight.foes import is_over
from game.engine.fight.manoeuvres import Cut, Flee, Manoeuvre, Muster, Shake, Vanish, dive
from game.engine.fight.places import Gather
from game.engine.fight.standing import standing_offers, withdraw_offer
from game.engine.invokes import action_buyer, spend_free
from game.engine.perks import uses_left
from game.engine.play import Ask, Frame, Offer, Play
from game.engine.prompts import Option, ShipActing
from game.engine.record import record
from game.engine.roll import Attempt


@record
class ShipTurn(Frame):
    def advance(self, play: Play) -> Ask | None:
        if is_over(play):
            play.finish()
            return None
        actions = _Actions(play)
        gather = spec_of(play, play.fight.lead).gather
        offers = _place_offers(actions) if gather else [*_attacks(actions), *_manoeuvres(actions)]
        if play.fight.ship.calamities:
            offers.append(actions.offer(Option("muster"), "hearts", Muster()))
        if actions.extra and not any(each.option.enabled for each in offers):
            play.finish()
            return None
        offers += [Offer(Option("wait"), play.finish), *standing_offers(play)]
        return Ask(ShipActing(actions.extra, actions.buyer is not None), offers)


class _Actions:
    """Makes the offers of one prompt, which all cost the same."""

    def __init__(self, play: Play) -> None:
        self.play = play
        self.extra = bool(play.fight.ship.used_skills)
        self._on_the_house = self.extra and uses_left(play, "free-actions") > 0
        self.buyer = action_buyer(play) if self.extra and not self._on_the_house else None

    def offer(self, option: Option, skill: str, action: Attempt | Callable[[], object]) -> Offer:
        play, used = self.play, self.play.fight.ship.used_skills
        if skill in used:
            option.locked = f"{skill.capitalize()} has been used this round"
        elif self.extra and not (self.buyer or self._on_the_house):
            option.locked = "Needs an officer's invoke"

        def take() -> None:
            if self.buyer:
                spend_free(play, self.buyer)
            play.fight.spent += ["free-actions"] * self._on_the_house
            used.append(skill)
            play.emit(Acted(play.state.ship.name, option.verb, option.subject))
            if isinstance(action, Attempt):
                play.push(action)
            else:
                action()

        if not isinstance(action, Attempt):
            return Offer(option, take)
        return Offer(option, take, partial(action.foresee, play, self.buyer))


def _attacks(actions: _Actions) -> Iterator[Offer]:
    play = actions.play
    foe, number = play.fight.foe, play.fight.target
    unseen, apart = gauge.why_unseen(foe), gauge.why_not_close(play, foe)
    yield actions.offer(Option("fire", locked=unseen), "iron", Attack("fire", number))
    yield actions.offer(Option("ram", locked=apart), "veils", Attack("ram", number))
    crewed = bool(hands_of(play, foe))
    option = Option("board", subject=spec_of(play, foe).name * crewed, locked=apart)
    yield actions.offer(option, "hearts", Grapple(number) if crewed else Attack("board", number))
    for name in play.state.ship.fittings:
        if arm := play.content.fitting[name].arm:
            unloaded = numbers.why_not_pay(play, {f"cargo.{arm.spends}": 1} if arm.spends else {})
            label, about = (
                f"{arm.label} ({arm.skill.capitalize()})",
                play.content.fitting[name].text,
            )
            option = Option("use", name, label, locked=unseen or unloaded, about=about)
            yield actions.offer(option, arm.skill, Attack("arm", number, name))


def _manoeuvres(actions: _Actions) -> Iterator[Offer]:
    play, fight = actions.play, actions.play.fight
    gripped = gauge.why_gripped(play)
    yield actions.offer(Option("manoeuvre", locked=gauge.why_not_climb(play)), "veils", Manoeuvre())
    yield actions.offer(Option("flee", locked=gauge.why_not_flee(play)), "veils", Flee())
    if fight.ship.rung > 1 and not gripped:
        yield actions.offer(Option("dive"), "veils", partial(dive, play))
    if any(foe.tailing for foe in fight.foes):
        yield actions.offer(Option("shake"), "veils", Shake())
    if gripped:
        yield actions.offer(Option("cut"), "hearts", Cut())
    if uses_left(play, "cloak") > 0:
        yield actions.offer(Option("vanish", locked=gripped), "veils", Vanish())


def _place_offers(actions: _Actions) -> list[Offer]:
    play = actions.play
    gather = spec_of(play, play.fight.lead).gather
    assert gather is not None
    subject = f"{play.content.good[gather.good].name.lower()} ({gather.skill.capitalize()})"
    action = Gather(gather.good, gather.against, gather.skill)
    offers = [actions.offer(Option("gather", subject=subject), gather.skill, action)]
    # A place gets its answer to each action before the ship can go.
    return offers if actions.extra else [*offers, withdraw_offer(play)]
