"""A mod's own words for the game's."""

import pytest

from game.content.loading import load_content
from game.content.wording import Wording
from game.narration.lookup import terms_in
from tests.content.samples import STORY, edited
from tests.support import base_content, write_mod

SAY = {"zee": "sea", "echoes": "coins", "lamp": "oil lamp", "the zee wall": "the dyke"}
WORDING = Wording(SAY).sparing(["zee", "A cliff echoes.\n\nThe {ship}  echoes\nback."])


@pytest.mark.parametrize(
    "text, wanted",
    [
        ("Zee, zee-faring, Zeefarer", "Sea, sea-faring, Zeefarer"),
        ("The zee wall, the zee", "The dyke, the sea"),
        ("Light the lamp", "Light the oil lamp"),
        ("A cliff echoes. +2 echoes", "A cliff echoes. +2 coins"),
        ("The Ark echoes back. 1 zee", "The Ark echoes back. 1 sea"),
        ("The Zee Queen is at zee", "The Zee Queen is at sea"),
        ("`lamp` is the lamp", "`lamp` is the oil lamp"),
        ('zee.toml:1: did you mean "echoes"?\n    | echoes', None),
    ],
)
def test_only_the_games_own_words_change_and_only_once(text, wanted):
    once = WORDING(text, ["Zee Queen"])
    assert once == WORDING(once, ["Zee Queen"]) == (wanted or text)


def test_the_glossary_knows_the_new_word_and_the_mods_own_story_keeps_the_old(tmp_path):
    story = edited(STORY, "Something floats by.", "A terror floats by.")
    words = '[patch.rules.words.say]\nTerror = "dread"'
    content = load_content([write_mod(tmp_path / "mine", stories=story, words=words)])
    assert [term.name for term in terms_in(content, "+1 Dread")] == ["Dread"]
    assert content.wording("A terror floats by. +1 Terror") == "A terror floats by. +1 Dread"
    assert base_content().wording("+1 Terror") == "+1 Terror"
