"""Entries that are unpacked only when they are wanted, so that a larger game starts as quickly."""

import pickle
from collections.abc import Iterator, Mapping
from typing import TypeVar

T = TypeVar("T")


class Packed(Mapping[str, T]):
    def __init__(self, entries: Mapping[str, T]) -> None:
        self._packed = {name: pickle.dumps(entry) for name, entry in entries.items()}
        self._unpacked: dict[str, T] = {}

    def __getitem__(self, name: str) -> T:
        try:
            return self._unpacked[name]
        except KeyError:
            entry: T = pickle.loads(self._packed[name])
            return self._unpacked.setdefault(name, entry)

    def __contains__(self, name: object) -> bool:
        return name in self._packed

    def __iter__(self) -> Iterator[str]:
        return iter(self._packed)

    def __len__(self) -> int:
        return len(self._packed)
