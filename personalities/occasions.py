"""When a bot may speak, and what each kind of line may name. docs/bots.md describes them."""

EVERYDAY = ("robs", "robbed", "guards", "wins", "loses", "chat")
RIVALRY = ("leads", "trails", "level")
TRAITS = ("keeps-sheep", "keeps-wolves", "keeps-dogs", "hunts-leader", "hunts-me")
KINDS = {
    "everyday": EVERYDAY,
    "greetings": ("meets", "greets", *RIVALRY, "streak", "your-streak"),
    "moments": ("third-raid", "retorts", "comeback", "your-comeback"),
    "traits": TRAITS,
    "league": ("league-worries", "league-grudge"),
    "honours": ("you-go-up", "your-cup", "recalls-rise", "recalls-cup"),
}
GLOATS = "league-gloats"  # A gentle bot has none, so no bot is said to lack them.
OCCASIONS = (*(occasion for occasions in KINDS.values() for occasion in occasions), GLOATS)
ANYONE = "anyone"


def about(subject: str) -> str:
    """The occasion of being asked about a player."""
    return f"about {subject}"


def placeholders(occasion: str) -> tuple[str, ...]:
    """The placeholders that a line may use. None names a card, so no line gives one away."""
    if occasion in ("wins", "loses", "comeback"):
        return ("me",)
    return ("me", "other", "mine", "yours") if occasion in RIVALRY else ("me", "other")
