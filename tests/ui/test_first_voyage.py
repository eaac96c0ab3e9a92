"""The first voyage on the smallest screen, by the keys that its lessons name."""

from game.table.campaigns import start_tutorial
from tests.ui.support import playing, words_of

ASHORE = {
    "Stores": ["down", "right", "right", "right"],
    "Cargo": ["down", "right", "right"],
    "Steering": ["m", "right"],
    "Selling": ["down", "down", "left", "["],
    "Courses": ["c", "1", "+", "enter"],
}


def keys_for(table):
    lesson, prompt, view = table.lesson, table.situation.prompt, table.view
    if prompt.phase == "zee" and lesson.title == "Steering":
        (x, y), (port_x, port_y) = view.state.position, view.charted.ports[view.aim.port]
        return ["n" if (port_x - x, port_y - y) == (1, 1) else "right"]
    if prompt.phase == "zee":
        return ["c", "1", "enter"]
    if prompt.phase == "port":
        return ASHORE.get(lesson.title)
    return ["enter" if prompt.phase == "fight" else "1"]


async def test_it_is_passed_and_every_lesson_can_be_read_in_full():
    table, titles = start_tutorial(seed=1), []
    async with playing(table) as player:
        for _ in range(100):
            await player.skip_beats()
            lesson, prompt = table.lesson, table.situation.prompt
            titles.append(lesson.title)
            assert all(
                part.strip() in words_of(player.text) for part in lesson.text.split("`")[::2]
            )
            if not prompt.options:
                break
            if keys := keys_for(table):
                await player.press(*keys)
            else:
                await player.choose(prompt.with_verb("ambition")[0].id)
    assert table.situation.prompt.question.won
    assert len(set(titles)) == lesson.count
