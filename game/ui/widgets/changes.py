"""What has changed since the last frame, in as few bytes as the terminal needs."""

from functools import lru_cache
from os.path import commonprefix

from rich.cells import cell_len
from rich.color import Color, ColorSystem
from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from textual._compositor import CompositorUpdate
from textual.strip import Strip

from game.ui.rows import Row

_LONG_TAIL = 10
_BOLD, _DIM, _REVERSE = "1", "2", "7"
# The codes for weight and reversal, for the colour, and for the background.
_Pen = tuple[str, str, str]
_PLAIN: _Pen = ("", "39", "49")


class Changes(CompositorUpdate):
    """Textual's own update resends each row from its left edge, and every colour for every word."""

    def __init__(self, left: int, top: int) -> None:
        self._left, self._top = left, top
        self._runs: list[tuple[int, int, Row]] = []

    def __bool__(self) -> bool:
        return bool(self._runs)

    def compare(self, y: int, old: Strip, new: Strip) -> None:
        """Keeps the runs of segments that are not where they were."""
        ending_at, x = {}, 0
        for segment in old:
            x += cell_len(segment.text)
            if segment.text:
                ending_at[x] = segment
        x, run_ends = 0, -1
        for segment in new:
            end = x + cell_len(segment.text)
            was = ending_at.get(end)
            if was != segment and (piece := _less_its_old_tail(segment, was)).text:
                if x != run_ends:
                    self._runs.append((self._left + x, self._top + y, []))
                self._runs[-1][2].append(piece)
                run_ends = end if piece is segment else -1
            x = end

    def render_segments(self, console: Console) -> str:
        sent, (weight, colour, behind) = [], _PLAIN
        for x, y, run in self._runs:
            sent.append(f"\x1b[{y + 1};{x + 1}H")
            for text, style, _ in run:
                wanted, codes = _pen(style, console._color_system), []
                if wanted[0] != weight:
                    weight, (_, colour, behind) = wanted[0], _PLAIN
                    codes += ["0", weight] if weight else ["0"]
                # Spaces show no colour but their background.
                if wanted[1] != colour and (_REVERSE in weight or not text.isspace()):
                    codes.append(colour := wanted[1])
                if wanted[2] != behind:
                    codes.append(behind := wanted[2])
                sent.append(f"\x1b[{';'.join(codes)}m{text}" if codes else text)
        return "".join(sent) + "\x1b[0m"


def _less_its_old_tail(new: Segment, old: Segment | None) -> Segment:
    """The two end in the same column. A short tail is cheaper to send than to step over."""
    if old is None or len(new.text) < _LONG_TAIL or old.style != new.style:
        return new
    tail = commonprefix([new.text[::-1], old.text[::-1]])
    # An accent goes with the letter before it.
    if len(tail) < _LONG_TAIL or not cell_len(tail[-1]):
        return new
    return Segment(new.text[: -len(tail)], new.style)


@lru_cache(maxsize=4096)
def _pen(style: Style | None, system: ColorSystem | None) -> _Pen:
    if style is None or system is None:
        return _PLAIN
    weights = (_BOLD, style.bold), (_DIM, style.dim), (_REVERSE, style.reverse)
    colour, behind = (
        ";".join((each or Color.default()).downgrade(system).get_ansi_codes(is_ink))
        for each, is_ink in ((style.color, True), (style.bgcolor, False))
    )
    return ";".join(code for code, is_on in weights if is_on), colour, behind
