import pytest

from game.content import cache
from game.content.cache import cached_content
from game.content.faults import ContentError
from game.content.schema.fields import Line, Table
from tests.content.samples import STORY
from tests.support import base_content, write_mod


@pytest.fixture(autouse=True)
def kept(tmp_path, monkeypatch):
    """An empty cache, which trusts even a file that has just been written."""
    monkeypatch.setattr(cache, "user_cache_path", lambda name: tmp_path / name)
    monkeypatch.setattr(cache, "_SETTLED_SECONDS", -60)
    return tmp_path / "zeefarer"


@pytest.fixture
def mod(tmp_path):
    return write_mod(tmp_path / "mine", stories=STORY)


@pytest.fixture
def readings(monkeypatch):
    """Stands in for the loader, which is slow. Each reading is the text of the mods' files."""
    made = []

    def read(mods):
        made.append([file.read_text() for mod in mods for file in sorted(mod.rglob("*.*"))])
        return made[-1]

    monkeypatch.setattr(cache, "_load", read)
    monkeypatch.setattr(cache, "_packed", list)
    monkeypatch.setattr(cache, "BASE_FOLDERS", [])
    return made


def test_the_cache_gives_the_same_content_without_reading_it_again(monkeypatch):
    monkeypatch.setattr(cache, "_load", lambda mods: base_content())
    cached_content()
    monkeypatch.setattr(cache, "_load", lambda mods: pytest.fail("It was read again"))
    assert cached_content() == base_content()


CHANGES = {
    "an edit": lambda mod: (mod / "stories.toml").write_text(STORY.replace("A hat", "A bonnet")),
    "a new file": lambda mod: (mod / "more.toml").write_text("# More."),
    "a new folder": lambda mod: write_mod(mod / "below"),
    "a deleted file": lambda mod: (mod / "stories.toml").unlink(),
}


@pytest.mark.parametrize("change", CHANGES)
def test_it_notices(mod, readings, change):
    before = cached_content([mod])
    assert (cached_content([mod]), len(readings)) == (before, 1)
    CHANGES[change](mod)
    assert cached_content([mod]) != before
    assert len(readings) == 2


def test_one_mod_is_not_taken_for_another(mod, readings, tmp_path):
    assert cached_content([mod]) != cached_content([write_mod(tmp_path / "other")])


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[:-9],
        lambda data: data[:70] + b"rubbish",
        lambda data: data.replace(b"A hat", b"A cat"),
    ],
    ids=["empty", "cut short", "rubbish", "one letter"],
)
def test_a_corrupt_cache_is_passed_over_and_mended(mod, readings, kept, spoil):
    sound = cached_content([mod])
    (file,) = kept.iterdir()
    file.write_bytes(spoil(file.read_bytes()))
    assert cached_content([mod]) == cached_content([mod]) == sound
    assert len(readings) == 2


def test_a_cache_that_cannot_be_written_does_not_stop_play(mod, readings, kept):
    kept.write_text("A file is in the way.")
    assert STORY in cached_content([mod])


def test_files_that_have_only_just_changed_are_not_cached(mod, readings, kept, monkeypatch):
    monkeypatch.setattr(cache, "_SETTLED_SECONDS", 60)
    assert STORY in cached_content([mod])
    assert not kept.exists()


def test_a_faulty_mod_is_refused_and_not_kept(mod, kept):
    (mod / "stories.toml").write_text("[story")
    with pytest.raises(ContentError):
        cached_content([mod])
    assert not kept.exists()


def test_a_table_that_was_never_validated_can_still_be_written_out():
    class Cached(Table):
        name: Line

    assert Cached.model_construct(name="N").model_dump_json() == '{"name":"N"}'
