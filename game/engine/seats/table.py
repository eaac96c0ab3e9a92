"""The table's own menu, which is the lobby before a campaign and an aside during one."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, takewhile

from game.engine.company import CREW
from game.engine.fight.orders.turn import OfficerTurn
from game.engine.officers.asking import LONGEST_NAME, Pick, Write
from game.engine.officers.making import Draft, first_draft
from game.engine.play import Ask, Frame, Interjection, Offer, Play
from game.engine.prompts import (
    AtTable,
    AtZee,
    GivingOrders,
    HandingOver,
    InPort,
    Option,
    ShipActing,
)
from game.engine.record import record
from game.engine.seats.aims import aim_of, deal_aim
from game.engine.seats.confidences import Confidence
from game.engine.seats.events import Recapped, Reseated
from game.engine.seats.interjections import Declare, Pen, Propose, has_proposed, richest
from game.engine.seats.roster import change_post, deal_aims, join, leave, why_not_go, why_not_join
from game.engine.seats.turns import first_officer, pass_the_turn, people, present
from game.engine.state import Seat, State

_CAN_BE_COMPELLED = (InPort, AtZee)


def asides(play: Play, ask: Ask, seat: int) -> list[Offer]:
    """What can be done at a prompt besides answer it."""
    if (
        not play.state.seats
        or not ask.offers
        or any(isinstance(f, Interjection) for f in play.stack)
    ):
        return []
    here = people(play.state)
    menu = TableMenu(seat if seat in here else here[0], isinstance(ask.question, _CAN_BE_COMPELLED))
    offers = (
        []
        if isinstance(ask.question, HandingOver)
        else [Offer(Option("table"), partial(play.push, menu))]
    )
    if isinstance(ask.question, InPort | ShipActing) and len(here) > 1:
        offers.append(Offer(Option("hand-on"), partial(pass_the_turn, play, seat)))
    return offers + (_next_offers(play) if isinstance(ask.question, GivingOrders) else [])


def _next_offers(play: Play) -> list[Offer]:
    """Whoever acts picks who goes next. The hands always go last."""
    turns = takewhile(lambda frame: isinstance(frame, OfficerTurn), reversed(play.stack[:-1]))
    waiting = [turn for turn in turns if isinstance(turn, OfficerTurn) and turn.post != CREW]

    def bring_forward(turn: OfficerTurn) -> None:
        play.stack.remove(turn)
        play.stack.insert(-1, turn)

    return [
        Offer(
            Option("next", turn.post, play.state.officer(turn.post).name),
            partial(bring_forward, turn),
        )
        for turn in waiting[1:]
    ]


@record
class TableMenu(Interjection):
    may_compel: bool = False
    is_lobby: bool = False

    def advance(self, play: Play) -> Ask:
        state = play.state
        self.seat = self.seat if self.seat in people(state) else people(state)[0]
        offers = [
            Offer(
                Option("seat", str(number), state.seat(number).name),
                partial(play.push, SeatMenu(self.seat, number, self.may_compel, self.is_lobby)),
            )
            for number in present(state)
        ]
        locked = (
            "Not while something private is being read"
            if play.secrets.confiding
            else why_not_join(play)
        )
        name = Write("player", _free_name(state), LONGEST_NAME)
        offers.append(Offer(Option("join", locked=locked), partial(play.push, name)))
        if self.is_lobby:
            offers.append(Offer(Option("begin"), partial(self._begin, play)))
        else:
            offers += [
                Offer(Option("recap"), partial(_recap, play)),
                Offer(Option("back"), play.finish),
            ]
        return Ask(AtTable(self.is_lobby, None), offers)

    def receive(self, play: Play, result: str) -> None:
        if not result:
            return
        number = join(play, _unique(play.state, result))
        if not self.is_lobby:
            play.finish()
            deal_aim(play, number)
            play.push(Confidence(number))

    def _begin(self, play: Play) -> None:
        play.finish()
        deal_aims(play)


def _recap(play: Play) -> None:
    play.finish()
    play.emit(Recapped())


def _free_name(state: State) -> str:
    taken = [seat.name for seat in state.seats]
    return next(name for n in count(1) if (name := f"Player {n}") not in taken)


def _unique(state: State, name: str, but: int | None = None) -> str:
    """Two players of one name could not be told apart in the banner or the scores."""
    taken = [state.seat(number).name for number in present(state) if number != but]
    return next(each for each in (name, *(f"{name} {n}" for n in range(2, 9))) if each not in taken)


@record
class SeatMenu(Interjection):
    """`subject` is whose menu it is. It has the keyboard, unless it is a bot or a secret is out."""

    subject: int
    may_compel: bool
    is_lobby: bool
    asked: str = ""

    def advance(self, play: Play) -> Ask:
        state, number = play.state, self.subject
        if number in people(state) and not play.secrets.confiding:
            self.seat = number
        seat, alone = state.seat(number), why_not_go(state, number)
        offers = list(self._before_the_start(play) if self.is_lobby else self._in_play(play))
        offers += [
            Offer(
                Option("rename"), partial(self._ask, play, Write("player", seat.name, LONGEST_NAME))
            ),
            self._offer(
                play,
                Option("take-back" if seat.bot else "to-bot", locked=alone),
                partial(_change_hands, play, seat),
            ),
            self._offer(play, Option("get-up", locked=alone), partial(leave, play, number)),
            Offer(Option("back"), play.finish),
        ]
        return Ask(AtTable(self.is_lobby, number), offers)

    def receive(self, play: Play, result: str) -> None:
        if result and self.asked == "player":
            play.state.seat(self.subject).name = _unique(play.state, result, but=self.subject)
        elif result:
            change_post(play.state, self.subject, result)

    def _ask(self, play: Play, question: Write | Pick) -> None:
        self.asked = question.what
        play.push(question)

    def _before_the_start(self, play: Play) -> Iterator[Offer]:
        posts = [officer.post for officer in play.state.officers]
        yield Offer(Option("post"), partial(self._ask, play, Pick("post", "", posts)))
        post = first_officer(play.state, self.subject).post
        yield Offer(Option("make"), lambda: play.push(Draft(first_draft(play, post))))

    def _in_play(self, play: Play) -> Iterator[Offer]:
        state, number = play.state, self.subject
        if state.seat(number).bot or play.secrets.confiding:
            return
        broke = None if richest(state, number).fate_points else "Needs a fate point"
        yield self._starting(play, Option("detail", locked=broke), Declare(number))
        not_now = None if self.may_compel else "Only in port or at the helm"
        not_now = not_now or ("Once a journey" if has_proposed(state, number) else None)
        for officer in state.officers:
            locked = not_now or (None if officer.seat == number else broke)
            option = Option(
                "propose",
                officer.post,
                officer.name,
                locked=locked,
                about=f"Trouble: {officer.trouble.name}.",
            )
            yield self._starting(play, option, Propose(number, officer.post))
        keeper = (
            None
            if state.keeper == number
            else f"{state.seat(state.keeper).name} keeps the log this voyage"
        )
        yield self._starting(play, Option("pen", locked=keeper), Pen(number))
        if aim_of(play, number):
            yield self._starting(play, Option("my-aim"), Confidence(number))

    def _starting(self, play: Play, option: Option, frame: Frame) -> Offer:
        return self._offer(play, option, partial(play.push, frame))

    def _offer(self, play: Play, option: Option, deed: Callable[[], object]) -> Offer:
        """It goes back to the game, or to the lobby."""

        def take() -> None:
            del play.stack[-1 if self.is_lobby else -2 :]
            deed()

        return Offer(option, take)


def _change_hands(play: Play, seat: Seat) -> None:
    seat.bot = not seat.bot
    play.announce(Reseated(seat.name, "bot" if seat.bot else "back"))
