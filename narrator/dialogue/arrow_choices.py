"""What the arrows step through."""

from typing import TypeVar

from engine import Card
from narrator.devices.device import Icon, Look, Prompt
from narrator.dialogue.question import Label, Question, plain
from narrator.dialogue.scene import ASKING, COACHING
from narrator.dialogue.session import Session, Then
from narrator.language.catalogue import spoken_in
from narrator.language.lexicon import answer_words, labelled_in, lexicon, tokens
from narrator.language.message import AnswerWord, Msg, Sentence, Way
from narrator.language.persona import Persona
from narrator.understanding.intent import Answer, Intent, Offer, Request

T = TypeVar("T")
ArrowChoices = list[tuple[Label, Intent[T]]]
_AFTER_THE_CHOICES = {"say-again": "repeat", "help-me": "help", "more": "more"}
# The page folds these into one button each, and has buttons of its own for the last.
_GROUPS = {"about-game": ASKING, "about-coach": COACHING}
_ON_THE_PAGE = ("hand", "hint", "wait", "menu")


def arrow_choices(
    session: Session, question: Question[T], offer: Offer[T] | None
) -> ArrowChoices[T]:
    stops: ArrowChoices[T] = []
    if offer:
        stops += (AnswerWord("yes"), offer.intent), (AnswerWord("no"), None)
    details = question.details
    for label, value in () if offer and session.device.draws else question.choices:
        stops.append((details.get(value, label) if details else label, Answer(value)))
    if session.untold:
        stops.append((plain_label(session, "tell-more"), Request("tell-more")))
    stops += [(AnswerWord(word), Request(c)) for word, c in _AFTER_THE_CHOICES.items()]
    return stops + _spots(session, question) if session.device.draws and not offer else stops


def _spots(session: Session, question: Question[T]) -> ArrowChoices[T]:
    """Return what else can be tapped on a stage: the question's things, and anyone's face."""
    scene, spots = session.scene, [(label, Answer(value)) for label, value in question.spots]
    asking: ArrowChoices[T] = []
    if scene.has_cards and not question.board:
        asking += [(plain(who), Request("look", who.name)) for who in scene.personas]
        if scene.place:
            asking.append((plain_label(session, "goal"), Request("goal")))
    return [*spots, *asking]


def other_choices(session: Session, more: Request) -> ArrowChoices[T]:
    """Return the choices under "something else"."""
    scene = session.scene
    names = [*scene.extras, *scene.on_the_arrows]
    stops: ArrowChoices[T] = []
    if session.device.draws:
        refused, commands = session.refusals(), session.commands
        names = [n for n in names if commands[n].then is not Then.GO_ON and n not in refused]
        unwanted = *_ON_THE_PAGE, *["quit"] * session.device.in_app  # An app is simply closed.
        names = [name for name in names if name not in unwanted]
        for group, members in _GROUPS.items():
            if group == more.words:
                names, stops = [name for name in names if name in members], []
                break
            if len({*names} & {*members}) > 2:
                names = [name for name in names if name not in members]
                stops.append((AnswerWord(group), Request("more", group)))
    for name in names:
        stops.append((plain_label(session, name), guarded(session, Request(name))))
    return [*stops, (AnswerWord("back"), None)]


def plain_label(session: Session, command: str) -> Msg:
    label = plain(lexicon(session.language, "commands").labels[command]).with_sight(command)
    return label.in_way(Way(labelled_in(session.language, command, "commands"), None))


_PLAYING_ON = Request("switch-to", "play"), Request("switch-to", "resume")


def guarded(session: Session, request: Request, typed: str = "") -> Request | Offer[T]:
    """Turn a request that would end a game, or close a page's host, into a question."""
    name, labels = request.command, lexicon(session.language, "commands").labels
    activity = answer_words(session.language).labels.get(request.words or "menu")
    if request in _PLAYING_ON and session.scene.asks_before_leaving:
        return Request("turn")  # "Let's play" is what they are doing already.
    command = session.commands[name]
    if command.leaves and command.fits(session.scene) and session.scene.asks_before_leaving:
        return Offer(request, Msg(f"prompt.leave-to-{name}", name=activity))
    spelt_out = tokens(typed) in ([name], tokens(labels[name]))
    has_host = session.device.draws and not session.device.in_app
    if name == "quit" and has_host and not (session.guest or spelt_out):
        return Offer(request, Msg("prompt.close-host"))
    return request


def prompt_for(
    session: Session, question: Question[T], stops: ArrowChoices[T], screen: str
) -> Prompt:
    own, player = screen == question.screen, session.player
    scene, draws = session.scene, session.device.draws
    usual = (n for n, (_, intent) in enumerate(stops) if own and intent == Answer(question.default))
    return Prompt(
        session.dialogue.audience,
        history=(),
        choices=[_choice(session, label) for label, _ in stops],
        idle=question.idle and own,
        default=next(usual, None),
        looks=_looks(session, question, stops, own) if draws else (),
        charts=[*filter(None, [scene.chart(), question.chart if own else None])] if draws else (),
        board=question.board,
        has_hint="hint" in scene.on_the_arrows and not question.idle,
        wants_text=question.wants_text and own,
        players=[player.name_of(each) for each in player.everyone],
        drawing=scene.drawing,
        screen=screen,
        sends=question.sends if own else "",
        toward=question.toward if own else None,
        wants_file=question.wants_file and own,
        faces={player.name_of(each): each.face for each in player.everyone if each.face},
    )


def _choice(session: Session, label: Label) -> Sentence:
    if isinstance(label, AnswerWord):
        spoken = labelled_in(session.language, label.meaning, "activities", "answers")
    else:
        spoken = spoken_in(session.language, label.key)
    language, rate = getattr(label, "way", None) or (spoken, None)
    return Sentence(session.label(label), language, cue=getattr(label, "cue", None), rate=rate)


def _looks(
    session: Session, question: Question[T], stops: ArrowChoices[T], own: bool
) -> list[Look]:
    intents = [intent for _, intent in stops]
    first_spot = intents.index(Request("more")) + 1 if Request("more") in intents else len(stops)
    is_advised = own and question.is_a_move and session.scene.advised
    advised = Answer(question.advised_choice()) if is_advised else Request("")
    looks = []
    for number, (label, intent) in enumerate(stops):
        look = _look(session, question, label, intent, own)._replace(spot=number >= first_spot)
        looks.append(look._replace(mark="hint") if intent == advised else look)
    return looks


def _look(
    session: Session, question: Question[T], label: Label, intent: Intent[T], own: bool
) -> Look:
    if not (own and isinstance(intent, Answer)):
        return Look(_icon(label), "", "")
    value = intent.value
    short = next(each for each, choice in (*question.choices, *question.spots) if choice == value)
    icon = question.icons.get(value) if question.icons else None
    mark = question.marks.get(value, "") if question.marks else ""
    return Look(icon or _icon(short), "" if short is label else session.label(short), mark)


def _icon(label: Label) -> Icon:
    if isinstance(label, AnswerWord):
        return label.meaning
    shown = (value for value in label.values.values() if isinstance(value, Card | Persona))
    return label.sight if isinstance(label.sight, str) else next(shown, "")
