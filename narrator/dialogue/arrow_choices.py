"""What the arrows step through."""

from typing import TypeVar

from engine import Card
from narrator.devices.device import Icon, Look, Prompt
from narrator.dialogue.question import Label, Question, plain
from narrator.dialogue.scene import ASKING, COACHING
from narrator.dialogue.session import Session, Then
from narrator.language.catalogue import spoken_in
from narrator.language.lexicon import answer_words, labelled_in, lexicon, tokens
from narrator.language.message import AnswerWord, Chart, Msg, Sentence, Way
from narrator.language.persona import Persona
from narrator.understanding.intent import Answer, Intent, Offer, Request

T = TypeVar("T")
ArrowChoices = list[tuple[Label, Intent[T]]]
_AFTER_THE_CHOICES = {"say-again": "repeat", "help-me": "help", "more": "more"}
# The page folds these into one button each.
_GROUPS = {"about-game": ASKING, "about-coach": COACHING}
_SMALLEST_GROUP = 3  # Fewer commands than this keep their own buttons.


def arrow_choices(
    session: Session, question: Question[T], offer: Offer[T] | None
) -> ArrowChoices[T]:
    stops: ArrowChoices[T] = []
    if offer:
        stops += (AnswerWord("yes"), offer.intent), (AnswerWord("no"), None)
    else:
        for label, value in question.choices:
            stops.append((question.details.get(value, label), Answer(value)))
    if session.untold:
        stops.append((plain_label(session, "tell-more"), Request("tell-more")))
    for word, command in _AFTER_THE_CHOICES.items():
        stops.append((AnswerWord(word), Request(command)))
    if session.device.traits.draws and not offer:
        stops += _spots(session, question)
    return stops


def _spots(session: Session, question: Question[T]) -> ArrowChoices[T]:
    """Return what else can be tapped on a stage: the question's things, and anyone's face."""
    scene = session.scene
    spots: ArrowChoices[T] = [(label, Answer(value)) for label, value in question.spots]
    if scene.has_cards and not question.board:
        spots += [(plain(who), Request("look", who.name)) for who in scene.personas]
        if "goal" in scene.extras:
            spots.append((plain_label(session, "goal"), Request("goal")))
    return spots


def other_choices(session: Session, more: Request) -> ArrowChoices[T]:
    """Return the choices under "something else"."""
    names = [*session.scene.extras, *session.scene.on_the_arrows]
    groups: list[str] = []
    if session.device.traits.draws:
        buttons = [name for name in names if _wants_a_button(session, name)]
        names, groups = _folded(buttons, opened=more.words)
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
    groups = []
    alone = names
    for group, members in _GROUPS.items():
        if len(set(names) & set(members)) >= _SMALLEST_GROUP:
            groups.append(group)
            alone = [name for name in alone if name not in members]
    return alone, groups


def plain_label(session: Session, command: str) -> Msg:
    """Return a command's label, with its drawing and the language in which to speak it."""
    text = lexicon(session.language, "commands").labels[command]
    language = labelled_in(session.language, command, "commands")
    return plain(text).with_sight(command).in_way(Way(language, rate=None))


_PLAYING_ON = Request("switch-to", "play"), Request("switch-to", "resume")


def guarded(session: Session, request: Request, typed: str = "") -> Request | Offer[T]:
    """Turn a request that would end a game, or close a page's host, into a question."""
    name = request.command
    labels = lexicon(session.language, "commands").labels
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
    """Return all that a device needs to show these stops and wait for a line."""
    own = screen == question.screen  # or else another screen covers the question
    player = session.player
    scene = session.scene
    draws = session.device.traits.draws
    return Prompt(
        session.dialogue.audience,
        history=(),
        choices=[_choice(session, label) for label, _ in stops],
        idle=question.idle and own,
        default=_usual_stop(question, stops) if own else None,
        looks=_looks(session, question, stops, own) if draws else (),
        charts=_charts(session, question, own) if draws else (),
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


def _usual_stop(question: Question[T], stops: ArrowChoices[T]) -> int | None:
    """Return the number of the stop that Enter alone means, if there is one."""
    for number, (_, intent) in enumerate(stops):
        if intent == Answer(question.default):
            return number
    return None


def _charts(session: Session, question: Question[T], own: bool) -> list[Chart]:
    charts = [session.scene.chart()]
    if own:
        charts.append(question.chart)
    return [chart for chart in charts if chart]


def _choice(session: Session, label: Label) -> Sentence:
    """Return a label in words, with the language and the rate at which to speak it."""
    if isinstance(label, AnswerWord):
        language = labelled_in(session.language, label.meaning, "activities", "answers")
        return Sentence(session.label(label), language)
    usual_way = Way(spoken_in(session.language, label.key), rate=None)
    way = label.way or usual_way
    return Sentence(session.label(label), way.language, cue=label.cue, rate=way.rate)


def _looks(
    session: Session, question: Question[T], stops: ArrowChoices[T], own: bool
) -> list[Look]:
    """Return how to draw each stop. Those after "something else" are spots on the stage."""
    intents = [intent for _, intent in stops]
    first_spot = intents.index(Request("more")) + 1 if Request("more") in intents else len(stops)
    is_advised = own and question.is_a_move and session.scene.advised
    advised = Answer(question.advised_choice()) if is_advised else None
    looks = []
    for number, (label, intent) in enumerate(stops):
        look = _look(session, question, label, intent, own)._replace(spot=number >= first_spot)
        if advised is not None and intent == advised:
            look = look._replace(mark="hint")
        looks.append(look)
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
    short_text = "" if short is label else session.label(short)
    return Look(icon or _icon(short), short_text, mark)


def _icon(label: Label) -> Icon:
    if isinstance(label, AnswerWord):
        return label.meaning
    if isinstance(label.sight, str):
        return label.sight
    for value in label.values.values():
        if isinstance(value, Card | Persona):
            return value
    return ""
