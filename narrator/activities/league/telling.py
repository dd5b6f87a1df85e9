"""The league in words: what is at stake, the standings, past seasons, and the members' talk."""

from collections.abc import Sequence

from narrator.activities.league.seasons import (
    DAYS,
    MEMBERS,
    PLAYER,
    TOP,
    Career,
    Fixture,
    Past,
    Season,
    places_down,
    places_up,
)
from narrator.language.message import Chart, Msg, Quote
from narrator.language.persona import Persona
from narrator.telling.banter import says
from personalities.roster import cast_lists

_MOST_SEASONS = 4  # that are read out
_SPEAKERS = 2
# Each has its drawing, what the rivals say at the time, and what they say in later seasons.
_HONOURS = {"up": ("star", "you-go-up", "recalls-rise"), "cup": ("cup", "your-cup", "recalls-cup")}


def division_name(division: int) -> Msg:
    return Msg(f"league.division-{division + 1}")


def heading(season: Season) -> Msg:
    division, number = division_name(season.division), season.played + 1
    return Msg("league.game", division=division, number=number, all=len(DAYS))


def coming(season: Season) -> list[Msg]:
    """Tell which game is next, and against whom."""
    if not (fixture := season.coming):
        return [Msg("league.over")]
    personas = season.members()
    return [
        heading(season),
        Msg("league.against", names=[personas[m] for m in fixture.members if m]),
    ]


def stake(name: str, season: Season) -> Msg:
    """Say in one sentence which line the player is near, and who is across it."""
    goal = "cup" if season.division == TOP else "up"
    if not season.results:
        return Msg(f"league.stake-first-{goal}")
    rows, place, up = season.standings(), season.place(), places_up(season.division)
    safe = MEMBERS - places_down(season.division)
    if place <= up:
        kind, rival = f"hold-{goal}", rows[up]
    elif place > safe:
        kind, rival = "escape", rows[safe - 1]
    else:
        kind, rival = f"chase-{goal}", rows[up - 1]
    gap = abs(rows[place - 1].points - rival.points)
    chasers = rows[up:] if place <= up else [rows[place - 1]]
    target = rows[place - 1] if place <= up else rival
    if all(row.points + season.points_left(row.member) < target.points for row in chasers):
        return Msg(f"league.stake-{kind.partition('-')[0]}-settled")
    who = season.members(name)[rival.member]
    return Msg(f"league.stake-{kind}" if gap else f"league.stake-{kind}-level", who=who, gap=gap)


def drawn(name: str, season: Season) -> Chart:
    personas, rows, division = season.members(name), season.standings(), season.division
    data = {"points": [row.points for row in rows], "me": season.place() - 1}
    data |= {"up": places_up(division), "down": places_down(division), "division": division + 1}
    return Chart("standings", data, [personas[row.member] for row in rows])


def standings(name: str, season: Season, *, in_full: bool = True) -> list[Msg]:
    """Tell the player's own place first, and then, in full, the others in order."""
    personas, rows = season.members(name), season.standings()
    order = [personas[row.member] for row in rows]
    if not season.results:
        return [Msg("league.members", division=division_name(season.division), names=order[1:])]
    place = season.place()
    own = Msg("league.own", place=place, points=rows[place - 1].points, games=season.played)
    others = [Msg("league.row", who=personas[m], points=points) for m, points, _ in rows if m]
    behind = [personas[m] for m, _, _ in rows if season.games(m) < season.played]
    mine = rows[place - 1]
    level = [row for row in rows if row is not mine and row.points == mine.points]
    ties = []
    if level and season.played >= len(DAYS) - 1:  # Earlier, it decides nothing.
        who, sheep = personas[level[0].member], level[0].sheep
        ties.append(Msg("league.by-sheep", who=who, own=mine.sheep, other=sheep))
    own = own.with_sight(drawn(name, season))
    if not in_full:
        return [own, *ties]
    in_hand = [Msg("league.in-hand", names=behind)] if behind else []
    return [own, Msg("league.rows", rows=others), *ties, *in_hand]


def when_asked(name: str, season: Season) -> list[list[Msg]]:
    """Answer a question about the season: the table, then which game it is and what is at stake."""
    table = standings(name, season)
    if season.played == len(DAYS):
        return [table]
    return [table, [heading(season), stake(name, season)]]


def talk(name: str, season: Season, fixture: Fixture) -> list[Quote]:
    """Return what the table might say of the standings, the nearest rival first."""
    personas, own = season.members(name), season.place()
    quotes = []
    for member in sorted(fixture.members[1:], key=lambda each: abs(season.place(each) - own)):
        gentle = season.bots[member - 1].skill == "gentle"
        moods = {
            "league-grudge": season.was_beaten(member),
            "league-gloats": season.place(member) < own and not gentle,
            "league-worries": season.place(member) > own,
        }
        quotes += [Quote(personas[member], mood, personas[PLAYER]) for mood in moods if moods[mood]]
    return quotes if season.results else []


def is_an_honour(past: Past) -> bool:
    return past.outcome in _HONOURS


def ending(past: Past, name: str, season: Season, cast: Sequence[Persona]) -> list[list[Msg]]:
    """Tell how the season came out. Going up, or the cup, is a scene with the nearest rivals."""
    told = Msg(f"league.end-{past.outcome}", division=division_name(past.next_division))
    if not is_an_honour(past):
        return [[told]]
    sight, occasion, _ = _HONOURS[past.outcome]
    player, *members = season.members(name)
    ranked = [members[row.member - 1] for row in season.standings() if row.member != PLAYER]
    today = {who.bot.id: who for who in cast if who.bot}  # A season keeps their lines as they were.
    rivals = [today.get(who.bot.id, who) for who in ranked if who.bot]
    # The cup is the master's to give, so he speaks first.
    giver = [who for who in rivals if who.bot and who.bot.id in cast_lists()["master"]]
    speakers = [*giver, *(who for who in rivals if who not in giver)][:_SPEAKERS]
    scene = [[told.with_sight(sight).with_cue("win")]]
    scene += [[says(Quote(who, occasion, player))] for who in speakers]
    if past.place == 1 and not past.helped:
        scene.append([Msg("league.alone")])
    return scene


def remembered(career: Career, season: Season) -> list[Quote]:
    """Return what a new season's members may say of the last one's rise, or of a cup."""
    if not career.past:
        return []
    honour = "cup" if career.cups else career.past[-1].outcome
    if season.results or honour not in _HONOURS:
        return []
    player, *rivals = season.members(career.name)
    turn = len(career.past) % len(rivals)
    return [Quote(who, _HONOURS[honour][2], player) for who in rivals[turn:] + rivals[:turn]]


def seasons(career: Career) -> list[Msg]:
    if not career.past:
        return [Msg("league.no-seasons")]
    told = [Msg("league.seasons", count=len(career.past), cups=career.cups)]
    for number, past in [*enumerate(career.past, 1)][::-1][:_MOST_SEASONS]:
        division = division_name(past.division)
        told += [Msg("league.past", number=number, division=division, place=past.place)]
        if past.outcome == "cup":
            told.append(Msg("league.past-cup"))
        if past.place == 1 and not past.helped:
            told.append(Msg("league.past-alone"))
    return [told[0].with_sight("cup" if career.cups else None), *told[1:]]


def in_short(career: Career) -> list[Msg]:
    """Return the league's part of `progress`."""
    cups = [Msg("league.cups", count=career.cups)] if career.cups else []
    if (season := career.season) and season.results:
        return [
            Msg("league.now", division=division_name(season.division), place=season.place()),
            *cups,
        ]
    division = season.division if season else career.division
    return [Msg("league.waiting", division=division_name(division)), *cups]
