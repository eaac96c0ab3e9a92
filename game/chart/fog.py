"""The fog of war."""

import base64
import zlib

import numpy as np

from game.chart.geometry import Mask, Window


class Fog:
    """Which tiles have been seen."""

    def __init__(self, known: Mask) -> None:
        self.known = known
        # Where more has come to be known, in order, so that what is worked out can be kept up.
        self.lifted: list[Window] = []
        self._packed: str | None = None

    @classmethod
    def unpack(cls, packed: str, shape: tuple[int, ...]) -> "Fog":
        try:
            data = zlib.decompress(base64.b64decode(packed))
        except zlib.error as error:
            raise ValueError(f"the charted tiles cannot be read ({error})") from error
        bits = np.unpackbits(np.frombuffer(data, dtype=np.uint8))
        return cls(bits[: shape[0] * shape[1]].reshape(shape).astype(bool))

    @property
    def edition(self) -> int:
        return len(self.lifted)

    def pack(self) -> str:
        if self._packed is None:
            data = zlib.compress(np.packbits(self.known).tobytes(), level=1)
            self._packed = base64.b64encode(data).decode()
        return self._packed

    def lift(self, area: Window, seen: Mask) -> bool:
        """Returns whether anything new was seen."""
        if not (seen & ~self.known[area]).any():
            return False
        self.known[area] |= seen
        self.lifted.append(area)
        self._packed = None
        return True
