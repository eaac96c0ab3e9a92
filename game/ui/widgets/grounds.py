"""Which look each tile of the chart has: its terrain's, or its region's own water and land."""

import numpy as np

from game.chart.geometry import Window
from game.content.world import Tiles
from game.engine.view import View


class Grounds:
    def __init__(self, view: View) -> None:
        charted, content = view.charted, view.content
        self._charted = charted
        names = sorted({region for row in charted.regions for region in row})
        self.looks = list(charted.terrain)
        # By region and then terrain: a place in `looks`.
        self._table = np.tile(np.arange(len(self.looks), dtype=np.int32), (max(len(names), 1), 1))
        plain = (content.rules.voyage.open_water, content.rules.generation.land)
        for number, name in enumerate(names):
            for terrain, look in zip(
                plain, (content.region[name].water, content.region[name].land), strict=True
            ):
                self._table[number, charted.terrain.index(terrain)] = len(self.looks)
                self.looks.append(look)
        self._squares = np.array(
            [[names.index(each) for each in row] for row in charted.regions] or [[0]]
        )

    def at(self, area: Window) -> Tiles:
        """Each tile's place in `looks`. It means nothing for a tile that is not known."""
        rows, columns = (
            np.minimum(np.arange(length)[span] // self._charted.league, squares - 1)
            for span, length, squares in zip(
                area, self._charted.fog.known.shape, self._squares.shape, strict=True
            )
        )
        grounds: Tiles = self._table[
            self._squares[rows[:, None], columns], self._charted.tiles(area)
        ]
        return grounds
