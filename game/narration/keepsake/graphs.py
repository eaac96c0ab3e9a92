"""Fortunes over time, as small graphs on one axis of days."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from game.content.wording import Wording
from game.narration.keepsake.markup import escaped
from game.narration.keepsake.sources import Standing

_GRAPHS = {
    "Echoes": ("echoes",),
    "Stores": ("food", "fuel"),
    "Hull": ("hull",),
    "Crew": ("crew",),
    "Terror": ("terror",),
}
_WIDTH, _HEIGHT = 600, 40


def graphs(fortunes: Sequence[Standing], worded: Wording) -> str:
    if not fortunes or fortunes[-1].day <= fortunes[0].day:
        return ""
    rows = "\n".join(
        _graph(fortunes, escaped(worded(title)), keys) for title, keys in _GRAPHS.items()
    )
    heirs = " An upright line marks an heir." * (fortunes[0].captain != fortunes[-1].captain)
    return (
        f'<figure class="fortunes">\n{rows}\n<figcaption>Her fortunes, from day {fortunes[0].day} '
        f"to day {fortunes[-1].day}. The broken line is fuel.{heirs}</figcaption></figure>"
    )


def _graph(fortunes: Sequence[Standing], title: str, keys: tuple[str, ...]) -> str:
    values = [getattr(each, key) for each in fortunes for key in keys]
    low, high = min(0, *values), max(1, *values)
    first, days = fortunes[0].day, fortunes[-1].day - fortunes[0].day

    def x(day: int) -> str:
        return f"{(day - first) * _WIDTH / days:.1f}"

    def y(value: int) -> str:
        return f"{(high - value) * _HEIGHT / (high - low):.1f}"

    shapes = []
    for _, group in groupby(fortunes, lambda each: each.captain):
        run = list(group)
        for key in keys:
            line = " ".join(f"{x(each.day)},{y(getattr(each, key))}" for each in run)
            if key == keys[0]:
                base = f"{x(run[-1].day)},{y(0)} {x(run[0].day)},{y(0)}"
                shapes.append(f'<polygon points="{line} {base}"/>')
            shapes.append(f'<polyline class="{key}" points="{line}"/>')
    heirs = (after.day for each, after in pairwise(fortunes) if each.captain != after.captain)
    shapes += [f'<path d="M{x(day)} 0v{_HEIGHT}"/>' for day in heirs]
    span = f"{min(values)} to {max(values)}" if min(values) < max(values) else f"always {values[0]}"
    return (
        f'<div class="{keys[0]}"><p>{title} <small>{span}</small></p>'
        f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" preserveAspectRatio="none" role="img" '
        f'aria-label="{title}, {span}">{"".join(shapes)}</svg></div>'
    )
