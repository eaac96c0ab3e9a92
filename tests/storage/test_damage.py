"""A bad save gets a message that names the file and the cause, and is left as it was."""

import pytest

from game.storage import shelf
from game.storage.documents import SaveError
from game.storage.formats import FORMAT
from game.table.campaigns import open_campaign
from tests.content.samples import bytes_under
from tests.storage.playing import rewrite, saved_campaign
from tests.support import zeefarer

DAMAGE = {
    "empty": (lambda file: file.write_bytes(b""), "empty"),
    "truncated": (lambda file: file.write_bytes(file.read_bytes()[:200]), "not valid JSON"),
    "not a database": (lambda file: file.write_text("[1, 2]"), "holds no campaign"),
    "wrong shape": (
        lambda file: rewrite(file, lambda d: d.update(state=1, rows=1, entries=1)),
        "should be",
    ),
    "later format": (lambda file: rewrite(file, lambda d: d.update(format=FORMAT + 1)), "Upgrade"),
    "missing": (lambda file: file.unlink(), "cannot be read"),
}
READERS = {
    "head.json": ("play", "voyage", "--json"),
    "world.json": ("play", "voyage", "--json"),
    "log-00001.json": ("log", "voyage"),
}


@pytest.fixture
def folder(monkeypatch):
    monkeypatch.setattr("game.storage.chapters.ENTRIES_A_CHAPTER", 1)
    return saved_campaign()


@pytest.mark.parametrize("name", READERS)
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_named_and_left_alone(folder, name, damage):
    spoil, cause = DAMAGE[damage]
    spoil(folder / name)
    before, done = bytes_under(folder), zeefarer(*READERS[name])
    assert (done.returncode, done.stdout) == (1, "")
    [message] = done.stderr.splitlines()
    assert message.startswith(f"{folder / name}: ")
    assert cause in message.removeprefix(str(folder))
    assert bytes_under(folder) == before


@pytest.mark.parametrize(
    "name, change",
    [
        ("head.json", lambda head: head.pop("format")),
        ("head.json", lambda head: head.pop("stack")),
        ("head.json", lambda head: head.update(stack=[])),
        ("head.json", lambda head: head.update(stack=[["Unheard", {}]])),
        ("head.json", lambda head: head.update(fog="AAAA")),
        ("head.json", lambda head: head["state"].update(position=[9999, 0])),
        ("head.json", lambda head: head["state"].update(officers=[])),
        ("head.json", lambda head: head["state"]["officers"][0].update(post="captaim")),
        ("head.json", lambda head: head["state"].update(echoes="plenty")),
        ("head.json", lambda head: head["state"]["visits"].update(atlantis=1)),
        ("head.json", lambda head: head["state"].update(known_ports=[])),
        ("head.json", lambda head: head["journal"].update(chapters=10**12)),
        ("world.json", lambda world: world["rows"].append("a")),
        ("world.json", lambda world: world.update(home="atlantis")),
        ("world.json", lambda world: world.update(terrain={})),
    ],
)
def test_parts_that_do_not_fit_together_are_damage_too(folder, name, change):
    whole = (folder / name).read_bytes()
    rewrite(folder / name, change)
    with pytest.raises(SaveError, match=f"{name}: this save is damaged"):
        open_campaign("voyage")
    # The refusal let go of the lock, so a copy that is put back opens.
    (folder / name).write_bytes(whole)
    open_campaign("voyage").close()


def test_a_difficulty_that_has_gone_is_asked_for(folder):
    rewrite(folder / "head.json", lambda head: head["state"].update(difficulty="absurd"))
    with pytest.raises(SaveError, match='needs the difficulty "absurd"'):
        open_campaign("voyage")


def test_a_damaged_campaign_is_listed_and_hides_no_other(folder):
    saved_campaign("sound")
    (folder / "head.json").write_bytes(b"\xff\xfe\xfd")
    listed = {each.name: each for each in shelf.listings()}
    assert "day 0" in listed["sound"].summary
    assert "head.json" in listed["voyage"].summary
    assert "damaged" in listed["voyage"].summary
