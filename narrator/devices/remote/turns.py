"""Passages and a prompt as plain data, and a terminal's way back from it."""

from engine import Card, Problem
from engine.record import Fields, expect
from engine.rules import MOST_SHEEP
from narrator.devices.device import Icon, Prompt
from narrator.devices.remote.messages import number, text
from narrator.language.catalogue import languages
from narrator.language.message import (
    Board,
    Chart,
    Cue,
    HandPicture,
    Motion,
    Passage,
    Picture,
    QrPicture,
    ScorePicture,
    Sentence,
    Sight,
    Speaker,
)
from narrator.language.persona import Persona
from narrator.speech.cues import CUES
from personalities.profile import MAX_PITCH, PACES

_LONGEST_SENTENCE = 1000
_MOST_CARDS, _MOST_SEATS = 9, 5


def passage_data(passage: Passage, language: str) -> Fields:
    pictures = [_picture(picture, language) for picture in passage.pictures]
    return {"sentences": [*map(_sentence, passage.sentences)], "pictures": pictures}


def prompt_data(prompt: Prompt, language: str, *, draws: bool) -> Fields:
    choices = [*map(_sentence, prompt.choices)]
    data: Fields = {"question": prompt.question, "cue": prompt.cue, "idle": prompt.idle}
    if not draws:
        return data | {"choices": choices, "words": prompt.words}
    for choice, look in zip(choices, prompt.looks, strict=False):
        choice |= _icon(look.icon, language) | _given(
            label=look.label, mark=look.mark, spot=look.spot
        )
    board = prompt.board and _board(prompt.board, language)
    data |= _given(
        charts={chart.kind: _chart(chart, language) for chart in prompt.charts},
        has_hint=prompt.has_hint,
        wants_text=prompt.wants_text,
        wants_file=prompt.wants_file,
        players=prompt.players,
        faces=prompt.faces,
        drawing=prompt.drawing,
        screen=prompt.screen,
        sends=prompt.sends,
        toward=prompt.toward and _face(prompt.toward, language),
        private=prompt.audience is not None,
    )
    return data | {"choices": choices, "default": prompt.default, "board": board}


def passage_from(data: object) -> Passage:
    fields = expect(data, dict)
    sentences = [*map(_sentence_from, expect(fields.get("sentences"), list))]
    pictures = map(_picture_from, expect(fields.get("pictures"), list))
    return Passage(sentences, [picture for picture in pictures if picture] if sentences else [])


def prompt_from(data: object) -> Prompt:
    fields = expect(data, dict)
    choices = [*map(_sentence_from, expect(fields.get("choices"), list))]
    words = [*map(text, expect(fields.get("words"), list))]
    prompt = Prompt(None, (), choices, words, text(fields.get("question")), text(fields.get("cue")))
    return prompt._replace(
        number=number(fields.get("number"), 1, 10**13), idle=fields.get("idle") is True
    )


def _given(**fields: object) -> Fields:
    return {name: value for name, value in fields.items() if value}


def _sentence(sentence: Sentence) -> Fields:
    text, language, speaker, _, cue, rate, role, sight, named = sentence
    seen = sight and _sight(sight, language)
    extras = _given(cue=cue, speaker=speaker, rate=rate, role=role, sight=seen, named=named)
    return {"text": text, "language": language} | extras


def _sight(sight: Sight, language: str) -> Fields:
    if isinstance(sight, Motion):
        return {"steps": sight.steps, "board": _board(sight.board, language)}
    if isinstance(sight, Chart):
        return {"chart": _chart(sight, language)}
    return {"drawing": sight}


def _chart(chart: Chart, language: str) -> Fields:
    faces = [_face(persona, language) for persona in chart.personas]
    return {"kind": chart.kind, **chart.data} | _given(faces=faces)


def _icon(icon: Icon, language: str) -> Fields:
    if isinstance(icon, Persona):
        return {"face": _face(icon, language)}
    return (
        {"icon": icon} if isinstance(icon, str) else {"faces": [_face(p, language) for p in icon]}
    )


def _face(persona: Persona, language: str) -> Fields:
    bot = persona.bot and persona.bot.id
    return {"name": persona.shown(language), "bot": bot} | _given(copy=persona.copy)


def _picture(picture: Picture, language: str) -> Fields:
    if isinstance(picture, HandPicture):
        return {"hand": picture.cards}
    if isinstance(picture, ScorePicture):
        return {"scores": picture.scores, "players": [_face(p, language) for p in picture.personas]}
    if isinstance(picture, QrPicture):
        return {}
    players = [_face(persona, language) for persona in (picture.attacker, picture.target)]
    return {"raid": players, "dog": picture.dog, "taken": picture.taken, "card": picture.card}


def _board(board: Board, language: str) -> Fields:
    counts = zip(board.personas, board.scores, board.hand_sizes, board.wolves, strict=True)
    players = [_face(p, language) | {"sheep": s, "cards": c, "wolves": w} for p, s, c, w in counts]
    own = {"me": board.listener, "hand": board.hand, "round": (board.round, board.rounds)}
    return {"players": players} | own | _given(winners=board.winners, face_up=board.face_up)


def _sentence_from(data: object) -> Sentence:
    fields, speaker, cue = expect(data, dict), None, None
    if (language := fields.get("language")) not in languages():
        raise Problem("not-a-record")
    match fields.get("speaker"):
        case [id, pitch, pace] if pace in PACES:
            speaker = Speaker(text(id), number(pitch, -MAX_PITCH, MAX_PITCH), pace)
    match fields.get("cue"):
        case [str(name), side] if name in CUES:
            cue = Cue(name, number(side, -1, 1))
    words, role = text(fields.get("text"), _LONGEST_SENTENCE), text(fields.get("role", ""))
    return Sentence(words, text(language), speaker, None, cue, role=role)


def _picture_from(data: object) -> Picture | None:
    match data:
        case {"hand": list(cards)} if 0 < len(cards) <= _MOST_CARDS and all(
            c in [*Card] for c in cards
        ):
            return HandPicture([*map(Card, cards)])
        case {"scores": list(scores), "players": list(players)}:
            names = [Persona(text(expect(player, dict).get("name")) or "?") for player in players]
            if 0 < len(names) == len(scores) <= _MOST_SEATS:
                return ScorePicture(names, [number(score, 0, MOST_SHEEP) for score in scores])
    return None
