"""What stories remember, hide, and leave in the journal."""


import pytest

from game.engine import numbers
from game.engine.prompts import InPort
from game.engine.state import Acquaintance, Matter
from game.engine.story import decks
from game.engine.vessels import Damage
from tests.engine.support import act, enabled, in_story, of, one, result, story
from tests.engine.wide import reloaded, telling, wide


@pytest.mark.parametrize("day, first", [(0, ""), (1, "\n\nLate.")])
def test_the_first_recall_that_holds_is_added_and_stays_put(day, first):
    game = wide(day=day)
    act(game, "story:diary")
    assert reloaded(game).prompt.question.text == "Something happens." + first
    act(game, "choose:1 story:diary")
    assert game.prompt.question.text == "Something happens.\n\nAgain."


@pytest.mark.parametrize("echoes, shown", [(49, ["choose:2"]), (50, ["choose:1", "choose:2"])])
def test_a_hidden_choice_is_left_out_until_its_needs_hold(echoes, shown):
    game = telling(wide(echoes=echoes), "door")
    assert [option.id for option in game.prompt.options] == enabled(game) == shown


def test_arrival_stories_are_played_on_docking_one_a_call_and_never_offered():
    game = wide(flags="band")
    assert one(act(game, "course:alder choose:1"), "story").id == "welcome"
    assert not game.prompt.option("story:welcome-too")
    assert of(act(game, "steer:w steer:e"), "story") == []
    assert one(act(game, "course:haven course:alder choose:1"), "story").id == "welcome-too"
    assert of(act(game, "course:haven course:alder"), "story") == []


def test_a_recruit_takes_the_post_as_foreseen_and_joins_only_once():
    game = wide()
    act(game, "story:found")
    assert game.forecast("choose:1").recruit.name == "Stowaway"
    joined = one(act(game, "choose:1"), "joined")
    assert (joined.replaces, game.view.state.officer("gunner").name) == ("Gunner", "Stowaway")
    act(game, "course:alder course:haven story:found")
    assert game.forecast("choose:1").recruit is None
    assert of(act(game, "choose:1"), "joined") == []


def test_a_note_opens_a_matter_marks_its_port_moves_on_and_is_settled():
    game = telling(wide("H" + "." * 12 + "A", charted=[]), "loan")
    matters = game.view.state.matters
    assert one(act(game, "choose:1"), "found").port == "alder"
    assert matters == {"debt": Matter("Pay Alder", "alder", 8, "bailiffs")}
    act(telling(game, "loan"), "choose:2")
    assert matters == {"debt": Matter("Wait")}
    act(telling(game, "loan"), "choose:3")
    assert matters == {}


def test_a_note_lasts_through_its_last_day_and_then_brings_its_late_story():
    game = telling(wide(), "loan")
    act(game, "choose:1 course:alder")
    assert (game.view.state.day, game.prompt.question) == (8, InPort("alder"))
    events = act(game, "course:haven")
    assert (one(events, "journal").change, one(events, "story").id) == ("lapsed", "bailiffs")
    assert game.view.state.matters == {}


def test_a_story_with_needs_is_three_times_as_likely_while_they_hold():
    play = wide().play
    stories = play.content.story
    needy = stories["card-0"].model_copy(update={"needs": stories["welcome"].needs})
    play.content.story = stories | {"card-0": needy}
    play.secrets.flags["band"] = 1
    dealt = []
    for _ in range(800):
        play.secrets.dealt.clear()
        dealt.append(decks.deal_story(play, "external", 2))
    assert dealt.count("card-0") / len(dealt) == pytest.approx(3 / 8, abs=0.05)


def setting(name, value):
    return lambda game: setattr(game.view.state, name, value)


BECOMING_ONE = {
    "aboard.stowaway": "story:found choose:1",
    "trouble.hungry": "story:found choose:1",
    "trouble.uneasy": setting("terror", 4),
    "told.local": "story:local",
    "region.far": "course:birch",
    "commissions": "commission:letter course:alder deliver:letter",
    "beaten.snapper": setting("bestiary", {"snapper": Acquaintance(met=3, beaten=1)}),
    "favour.guild": setting("favour", {"guild": 1}),
    "fitted.ward": lambda game: game.view.state.ship.fittings.append("ward"),
    "wounds": lambda game: game.view.state.captain.consequences.append(4),
    "post.surgeon": lambda game: setattr(game.view.state.officers[-1], "post", "surgeon"),
    "damage": lambda game: game.view.state.ship.damage.append(Damage("helm", 2)),
}


@pytest.mark.parametrize("name", BECOMING_ONE)
def test_a_named_number_follows_play(name):
    game, deed = wide("H!!!!!!!A!!!B", flags="work"), BECOMING_ONE[name]
    assert numbers.read(game.play, name) == 0
    act(game, deed) if isinstance(deed, str) else deed(game)
    assert numbers.read(game.play, name) == 1


def test_the_lamp_is_one_while_it_is_lit():
    game = wide()
    assert numbers.read(game.play, "lamp") == 1
    act(game, "douse")
    assert numbers.read(game.play, "lamp") == 0


def test_favour_stops_at_nine_either_way():
    play = wide().play
    assert [numbers.change(play, "favour.guild", by) for by in (20, -20)] == [9, -18]


@pytest.mark.parametrize(
    "need, reason",
    [
        ("beaten.giant-crab >= 1", "Needs to have beaten the Giant Crab"),
        ("beaten.giant-crab >= 2", "Needs to have beaten the Giant Crab again"),
        ("post.navigator == 0", "Needs not a navigator"),
        ("told.tale == 0", "Needs something that has not come to pass"),
    ],
)
def test_a_lock_on_a_memory_says_what_is_wanted(need, reason):
    game = in_story("tale", story("tale", f'needs = ["{need}"]\n' + result()))
    assert game.prompt.option("choose:1").locked == reason
