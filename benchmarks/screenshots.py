"""Plays the real game, and draws the README's pictures of it: python -m benchmarks.screenshots"""

import asyncio
import os
import tempfile
from itertools import count
from pathlib import Path

from benchmarks.key_scripts import keys_for_one_choice
from benchmarks.svg import svg_of
from game.engine.beginning import Setup
from game.engine.prompts import InStory, ShipActing
from game.table.campaigns import start_campaign
from game.ui.app import Zeefarer

FOLDER = Path(__file__).parents[1] / "docs" / "screenshots"
SIZE, FIRST_SEED = (120, 40), 3
# Later days would give away the stories.
LAST_DAY = 70


def question(desk):
    return desk.situation.prompt.question


def seen(desk) -> int:
    """How much of the chart round the ship is known."""
    x, y = desk.position
    near = desk.known[max(y - 12, 0) : y + 12, max(x - 20, 0) : x + 20]
    return int(near.sum()) * (desk.status.day <= LAST_DAY)


# By picture: what it shows, and how well a moment would serve. The campaign's best is kept.
MOMENTS = {
    "chart": (
        "A course across the chart, under the lamp",
        lambda d: d.mode == "chart" and d.view.state.heading and seen(d),
    ),
    "port": (
        "A port and its market",
        lambda d: d.mode == "port" and not d.pointed_at and len(d.goods) < 8 and seen(d),
    ),
    "story": (
        "A story, with the odds and stakes of each choice",
        lambda d: d.mode == "story"
        and isinstance(question(d), InStory)
        and len(d.options) > 2
        and not d.status.port
        and seen(d),
    ),
    "fight": (
        "A fight: the foe, the deck plan and the gauge",
        lambda d: d.mode == "fight"
        and isinstance(question(d), ShipActing)
        and bool(d.view.state.fight.ship.calamities),
    ),
    "ending": (
        "The end of a campaign: her track over the chart",
        lambda d: d.mode == "ending" and d.tab == 1 and question(d).won,
    ),
}


def picture(app, title: str) -> str:
    return svg_of(app.screen._compositor.render_strips(), title)


async def title_picture() -> str:
    async with Zeefarer(None).run_test(size=(SIZE[0], 26)) as pilot:
        await pilot.pause()
        return picture(pilot.app, "The title screen")


def keys_to_the_track(desk):
    while desk.beat or desk.table.suggestion:
        yield from keys_for_one_choice(desk)
    yield "right"


async def campaign_pictures(seed: int) -> dict[str, str]:
    pictures, best = {}, dict.fromkeys(MOMENTS, 0)
    with start_campaign(f"pictures-{seed}", Setup(seed)) as table:
        app = Zeefarer(table)
        app.settings.animations = False
        async with app.run_test(size=SIZE) as pilot:
            await pilot.pause()
            desk = app.screen.desk
            for key in keys_to_the_track(desk):
                app.screen.press(key)
                app.screen.show()
                for name, (title, merit) in MOMENTS.items():
                    if (score := merit(desk) or 0) > best[name]:
                        app.screen._on_timer_update()
                        best[name], pictures[name] = score, picture(app, title)
    return pictures


async def main() -> None:
    """Takes the first campaign that has every moment in it."""
    title = await title_picture()
    for seed in count(FIRST_SEED):
        if len(pictures := await campaign_pictures(seed)) == len(MOMENTS):
            break
    FOLDER.mkdir(exist_ok=True)
    for name, svg in (pictures | {"title": title}).items():
        (FOLDER / f"{name}.svg").write_text(svg, encoding="utf-8")
        print(f"{name}.svg: {len(svg.encode()) // 1000} KB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(ZEEFARER_HOME=home, COLORTERM="truecolor", NO_COLOR="")
        asyncio.run(main())
