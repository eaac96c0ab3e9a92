"""A dataclass that is quick to define.

`dataclass` compiles up to six methods for each class, and for the engine's hundreds of classes that
is a tenth of the time to start. A record has only `__init__` compiled, and shares the others.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import partial
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform, overload

T = TypeVar("T")


@overload
def record(cls: type[T], /) -> type[T]:
    ...


@overload
def record(*, frozen: bool) -> Callable[[type[T]], type[T]]:
    ...


@dataclass_transform(field_specifiers=(field,))
def record(cls: Any = None, /, *, frozen: bool = False) -> Any:
    """A frozen one can be hashed. It is mypy that keeps it from being changed."""
    if cls is None:
        return partial(record, frozen=frozen)
    # Without a docstring, `dataclass` would work one out.
    cls.__doc__ = cls.__doc__ or cls.__name__
    dataclass(cls, eq=False, repr=False)  # type: ignore[call-overload]
    key = attrgetter("__class__", *(each.name for each in fields(cls) if each.compare))
    cls.__eq__ = lambda self, other: type(other) is type(self) and key(self) == key(other)
    cls.__hash__ = (lambda self: hash(key(self))) if frozen else None
    cls.__repr__ = _shown
    return cls


def _shown(self: Any) -> str:
    parts = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__name__}({', '.join(parts)})"
