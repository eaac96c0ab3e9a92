"""The names of things in a campaign's folder."""

HEAD = "head.json"
WORLD = "world.json"
LOCK = "lock"
# A folder with a synced copy of each file, and of the head as it was last opened.
CHECKPOINT = "checkpoint"
OPENED = "opened.json"


def chapter_name(number: int) -> str:
    return f"log-{number:05}.json"
