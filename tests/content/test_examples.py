from game.content.checking import check_content
from game.content.loading import load_content
from game.content.world import draw_chart, with_islands
from game.fate.dice import Dice
from tests.support import SALT_WIDOW, base_content


def test_salt_widow_adds_to_the_base_game_with_no_fault_or_advice():
    assert check_content([SALT_WIDOW]).faults == []
    content, base = load_content([SALT_WIDOW]), base_content()
    assert set(content.story) - set(base.story) == {"widow-bell", "widow-ring", "widow-waits"}
    assert "widow-bell" in content.stories_at["external-2"]
    assert content.stories_at["widows-rock"] == ["widow-waits"]
    assert content.port["widows-rock"].market == {"fuel": "rolled", "food": 5, "mushroom-wine": 4}


def test_its_island_lies_within_its_leagues_and_cuts_no_port_off():
    content = load_content([SALT_WIDOW])
    chart = content.rules.start.chart
    bare, sites = draw_chart(content, chart), set()
    for seed in range(60):
        world = with_islands(content, draw_chart(content, chart), Dice(str(seed)))
        site = world.ports["widows-rock"]
        assert 1 <= world.from_home.distance(site) / world.league_length <= 3
        assert world.cut_off() == []
        assert world.ports == bare.ports | {"widows-rock": site}
        assert not world.costs[bare.costs == 0].any()
        sites.add(site)
    assert len(sites) > 5


def test_its_island_is_not_stamped_on_a_chart_that_has_the_port():
    content = load_content([SALT_WIDOW])
    drawn = draw_chart(content, "millpond")
    assert "widows-rock" in drawn.ports
    assert with_islands(content, drawn, Dice("1")) == draw_chart(content, "millpond")
