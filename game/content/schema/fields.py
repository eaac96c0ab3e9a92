"""The kinds of value that tables are made of."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeVar, cast

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    PlainValidator,
    PydanticUndefinedAnnotation,
    model_validator,
)

from game.content.expressions import Effect, Need, parse_effect, parse_name, parse_need
from game.content.limits import MOST_CHARACTERS
from game.content.text import one_line, paragraphs

T = TypeVar("T")
_defined: set[type] = set()


class _BuiltOnFirstUse:
    """pydantic does this for a validator that it has put off, but not for a serializer."""

    def __get__(self, _: object, model: type[BaseModel]) -> Any:
        model.model_rebuild()
        return model.__pydantic_serializer__


class Table(BaseModel):
    # Without these, pydantic ignores a misspelt key and takes `true` for 1.
    model_config = ConfigDict(
        extra="forbid", strict=True, frozen=True, str_max_length=MOST_CHARACTERS
    )

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any, /) -> Any:
        # Building every validator is a quarter of the start, and cached content needs few of them.
        # pydantic 2.0 puts that off, until first use, only for a class that it thinks unfinished.
        if cls not in _defined:
            raise PydanticUndefinedAnnotation(cls.__name__, "built on first use")
        return super().__get_pydantic_core_schema__(source, handler)

    @classmethod
    def __pydantic_init_subclass__(cls, **_: Any) -> None:
        _defined.add(cls)
        cls.__pydantic_serializer__ = cast(Any, _BuiltOnFirstUse())


@dataclass(frozen=True)
class Names:
    """Marks a string as the id of another entry, so that the checker can follow it."""

    kind: str


# pydantic 2.0's own annotations for these are wrong, so they are retyped here, once.
parsed_by: Callable[..., Any] = PlainValidator
_before: Callable[..., Any] = BeforeValidator
_after: Callable[..., Any] = AfterValidator
_written_by: Callable[..., Any] = PlainSerializer


def whole_table_rule(method: Callable[[T], T]) -> Any:
    """Runs after every key of a table has been checked."""
    return model_validator(mode="after")(cast(Any, method))


def _fold(value: object) -> object:
    return one_line(value).lower() if isinstance(value, str) else value


def _not_blank(text: str) -> str:
    if not text:
        raise ValueError("this cannot be empty")
    return text


def _least_first(bounds: list[int]) -> list[int]:
    if len(bounds) != 2 or bounds[0] > bounds[1]:
        raise ValueError("write the least and then the most, like [1, 3]")
    return bounds


def _text_parsed_by(parse: Callable[[str], Any]) -> Any:
    def validate(value: object) -> Any:
        if not isinstance(value, str):
            raise ValueError("this should be text in quotes")
        if len(value) > MOST_CHARACTERS:
            raise ValueError(f"this is over the limit of {MOST_CHARACTERS:,} characters")
        return parse(one_line(value))

    return parsed_by(validate)


AnyCase = _before(_fold)
_AS_TEXT = _written_by(lambda value: str(value), return_type=str)

Word = Annotated[str, AnyCase]
Line = Annotated[str, AfterValidator(one_line), AfterValidator(_not_blank)]
Prose = Annotated[str, AfterValidator(paragraphs)]
Count = Annotated[int, Field(ge=0, le=1_000_000)]
Positive = Annotated[int, Field(ge=1, le=1_000_000)]
Rating = Annotated[int, Field(ge=-20, le=20)]
Scale = Annotated[int, Field(ge=-2, le=5)]
LeastFirst = _after(_least_first)
Bounds = Annotated[list[Rating], LeastFirst]
Needs = list[Annotated[Need, _text_parsed_by(parse_need), _AS_TEXT]]
Effects = list[Annotated[Effect, _text_parsed_by(parse_effect), _AS_TEXT]]
NumberName = Annotated[Word, AfterValidator(parse_name), Names("number")]

OfficerSkill = Literal[
    "command",
    "navigation",
    "gunnery",
    "engineering",
    "notice",
    "medicine",
    "combat",
    "charm",
    "guile",
    "lore",
]
ShipSkill = Literal["iron", "veils", "hearts"]
Skill = Literal[OfficerSkill, ShipSkill]
Post = Literal["captain", "navigator", "gunner", "engineer", "lookout", "surgeon"]
Side = Literal["internal", "external"]

CalamityId = Annotated[Word, Names("calamity")]
ChartId = Annotated[Word, Names("chart")]
DeckId = Annotated[Word, Names("deck")]
EndingId = Annotated[Word, Names("ending")]
FactionId = Annotated[Word, Names("faction")]
FittingId = Annotated[Word, Names("fitting")]
FoeId = Annotated[Word, Names("foe")]
GoodId = Annotated[Word, Names("good")]
HullId = Annotated[Word, Names("hull")]
LookId = Annotated[Word, Names("look")]
OfficerId = Annotated[Word, Names("officer")]
PortId = Annotated[Word, Names("port")]
RegionId = Annotated[Word, Names("region")]
ShipStuntId = Annotated[Word, Names("ship_stunt")]
StationId = Annotated[Word, Names("station")]
StoryId = Annotated[Word, Names("story")]
StuntId = Annotated[Word, Names("stunt")]
TerrainId = Annotated[Word, Names("terrain")]


class AspectSpec(Table):
    """An aspect: a phrase that is true, and can be invoked or compelled."""

    name: Line
    """The phrase, like "More Patch Than Plate"."""
    tags: list[Word]
    """It can be invoked on a roll that shares one, or on any with `any`. A trouble is compelled by
    a story that asks for one."""


class Trait(Table):
    """A bonus to rolls with one of the tags in `when`, for as long as `needs` hold."""

    when: list[Word]
    """The foe's skills that it helps."""
    needs: Needs = []
    """All must hold for it to count."""
    bonus: Rating
    """Added to the roll."""
    per: NumberName | None = None
    """A named number that the bonus is multiplied by."""
