from game.fate.aspects import fits, points_for_conceding


def test_an_aspect_applies_where_one_of_its_tags_fits():
    assert fits(["iron", "veils"], ["veils", "defend"])
    assert not fits(["iron"], ["veils", "defend"])
    assert not fits([], ["veils"])


def test_the_tag_any_fits_every_roll():
    assert fits(["any"], ["lore"])


def test_conceding_is_worth_one_point_and_one_for_each_consequence():
    assert [points_for_conceding(taken) for taken in range(3)] == [1, 2, 3]
