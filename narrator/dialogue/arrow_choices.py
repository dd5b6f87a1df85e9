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
# The page folds these into one button each.
_GROUPS = {"about-game": ASKING, "about-coach": COACHING}


def arrow_choices(
    session: Session, question: Question[T], offer: Offer[T] | None
) -> ArrowChoices[T]:
    stops: ArrowChoices[T] = []
    draws = session.device.traits.draws
    if offer:
        stops += (AnswerWord("yes"), offer.intent), (AnswerWord("no"), None)
    if not (offer and draws):
        for label, value in question.choices:
            stops.append((question.details.get(value, label), Answer(value)))
    if session.untold:
        stops.append((plain_label(session, "tell-more"), Request("tell-more")))
    stops += [(AnswerWord(word), Request(c)) for word, c in _AFTER_THE_CHOICES.items()]
    if draws and not offer:
        stops += _spots(session, question)
    return stops


def _spots(session: Session, question: Question[T]) -> ArrowChoices[T]:
    """Return what else can be tapped on a stage: the question's things, and anyone's face."""
    scene, spots = session.scene, [(label, Answer(value)) for label, value in question.spots]
    asking: ArrowChoices[T] = []
    if scene.has_cards and not question.board:
        asking += [(plain(who), Request("look", who.name)) for who in scene.personas]
        if "goal" in scene.extras:
            asking.append((plain_label(session, "goal"), Request("goal")))
    return [*spots, *asking]


def other_choices(session: Session, more: Request) -> ArrowChoices[T]:
    """Return the choices under "something else"."""
    names, groups = [*session.scene.extras, *session.scene.on_the_arrows], list[str]()
    if session.device.traits.draws:
        names, groups = _folded([n for n in names if _wants_a_button(session, n)], more.words)
    stops: ArrowChoices[T] = [(AnswerWord(group), Request("more", group)) for group in groups]
    for name in names:
        stops.append((plain_label(session, name), guarded(session, Request(name))))
    return [*stops, (AnswerWord("back"), None)]


def _wants_a_button(session: Session, command: str) -> bool:
    if command in session.device.traits.own_buttons or command in session.refusals():
        return False
    return session.commands[command].then is not Then.GO_ON  # The settings have their own screen.


def _folded(names: list[str], opened: str) -> tuple[list[str], list[str]]:
    """Return the commands that stand alone, and the groups that hold the rest."""
    if opened in _GROUPS:
        return [name for name in names if name in _GROUPS[opened]], []
    groups = [group for group, members in _GROUPS.items() if len({*names} & {*members}) > 2]
    return [name for name in names if not any(name in _GROUPS[each] for each in groups)], groups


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
    if name == "quit" and session.device.traits.has_host and not (session.guest or spelt_out):
        return Offer(request, Msg("prompt.close-host"))
    return request


def prompt_for(
    session: Session, question: Question[T], stops: ArrowChoices[T], screen: str
) -> Prompt:
    own, player = screen == question.screen, session.player
    scene, draws = session.scene, session.device.traits.draws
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
