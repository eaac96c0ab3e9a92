"""The memory of the full screen, over a long campaign played by its keys. Linux only."""

import asyncio

from textual import events

from benchmarks import inputs
from benchmarks.key_scripts import keys_for_one_choice
from game.table.campaigns import open_campaign
from game.ui.app import Zeefarer

_REPORTS = 5


def megabytes():
    with open("/proc/self/status") as status:
        return next(int(line.split()[1]) for line in status if line.startswith("VmRSS")) / 1024


async def _play(app, decisions):
    async with app.run_test(size=(120, 40)) as pilot:
        await pilot.pause()
        screen, made = app.screen, 0
        while made < decisions:
            asked = app.table.situation.prompt
            is_over = not (screen.desk.beat or app.table.suggestion)
            for key in "1" if is_over else keys_for_one_choice(screen.desk):
                screen.on_key(events.Key(key, key if len(key) == 1 else None))
                await asyncio.sleep(0)
                screen._on_timer_update()
            if app.table.situation.prompt is not asked:
                made += 1
                if made == 100 or made % (decisions // _REPORTS) == 0:
                    print(f"decision {made:>6,}: {megabytes():.0f} MB", flush=True)


def watch_memory(decisions):
    with open_campaign(inputs.begin("long")) as table:
        app = Zeefarer(table)
        app.settings.animations = False
        asyncio.run(_play(app, decisions))
