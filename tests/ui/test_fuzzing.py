"""A slice of `python -m benchmarks.reliability inputs`."""

from benchmarks.fuzzing import fuzz


def test_random_input_among_hostile_names_neither_crashes_nor_deadens_a_screen(tmp_path):
    sent, seen = fuzz(tmp_path, inputs=300, seed=1, decisions=60, a_visit=30)
    assert all(sent[kind] for kind in ("keys", "clicks", "pastes", "resizes"))
    assert len(seen) >= 6
