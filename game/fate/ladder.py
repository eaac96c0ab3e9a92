"""The adjectives that Fate gives to its numbers."""

LOWEST = -2
RUNGS = (
    "Terrible",
    "Poor",
    "Mediocre",
    "Average",
    "Fair",
    "Good",
    "Great",
    "Superb",
    "Fantastic",
    "Epic",
    "Legendary",
)


def adjective(rating: int) -> str:
    return RUNGS[min(max(rating - LOWEST, 0), len(RUNGS) - 1)]
