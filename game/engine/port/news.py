"""Shortages, gluts, and the rivals that a worked route draws."""

from game.engine import numbers
from game.engine.company import with_names
from game.engine.events import Heard
from game.engine.matters import queue_story
from game.engine.play import Play
from game.engine.port.market import price_of
from game.engine.state import Swing
from game.engine.story.decks import deal_card, is_open
from game.engine.voyage.movement import hear_of


def settle_prices(play: Play, port: str) -> None:
    """On docking, before the market opens."""
    state, rules = play.state, play.rules.port
    over = [swing for swing in state.swings if swing.until < state.day]
    state.swings[:] = [swing for swing in state.swings if swing.until >= state.day]
    for swing in over:
        _amend_ledger(play, swing)
    since = state.leagues - rules.overworked_leagues
    for good in play.content.port[port].market:
        sales = state.sales.get(key := f"{port}/{good}", {})
        state.sales[key] = sales = {call: units for call, units in sales.items() if call >= since}
        if (
            sum(units >= rules.overworked_units for units in sales.values())
            >= rules.overworked_sales
        ):
            sales.clear()
            _draw_rivals(play, port, good)
        if not sales:
            del state.sales[key]


def _draw_rivals(play: Play, port: str, good: str) -> None:
    rules = play.rules.port
    days = rules.overworked_leagues * play.rules.voyage.days_a_league
    _swing(play, Swing(port, good, -rules.rivals_cut, play.state.day + days), "")
    if story := deal_card(play, "rivals", [each for each in rules.rivals if is_open(play, each)]):
        queue_story(play, story, 1)


def hear_news(play: Play, here: str) -> None:
    state, world = play.state, play.world
    swinging = {(swing.port, swing.good) for swing in state.swings}
    likely = [
        name
        for name, news in play.content.news.items()
        if news.port != here
        and news.port in world.ports
        and world.leagues_apart(state.position, world.ports[news.port])
        <= play.rules.port.news_travels
        and news.good in play.content.port[news.port].market
        and (news.port, news.good) not in swinging
        and numbers.hold(play, news.needs)
    ]
    if not likely or not play.dice.one_in(play.rules.port.news_odds):
        return
    news = play.content.news[str(deal_card(play, "news", likely))]
    _swing(
        play,
        Swing(news.port, news.good, news.price, state.day + news.days),
        with_names(play, news.text),
    )
    hear_of(play, news.port)


def _swing(play: Play, swing: Swing, text: str) -> None:
    play.state.swings.append(swing)
    play.emit(Heard(swing.port, swing.good, swing.by, text))
    _amend_ledger(play, swing)


def _amend_ledger(play: Play, swing: Swing) -> None:
    if seen := play.state.ledger.get(swing.port, {}).get(swing.good):
        seen.price = price_of(play, swing.port, swing.good)
