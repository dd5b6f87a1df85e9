"""Guides a family that plays with real cards, and keeps its score."""

from dataclasses import replace
from pathlib import Path

from engine.events import Ended
from engine.rules import leaders, rounds_for
from narrator.activities.my_box import offer_box
from narrator.activities.options import Options
from narrator.activities.people import ask_youngest
from narrator.activities.real_cards.entries import MOST, WHO_SPEAKS, SheetQuestion, in_words
from narrator.activities.real_cards.scene import SheetScene
from narrator.activities.real_cards.scoresheet import (
    SHORT_DECK,
    Entry,
    Scoresheet,
    SheetStep,
    next_step,
)
from narrator.activities.seating.asking import set_table
from narrator.dialogue.prompt import ask
from narrator.dialogue.question import Menu, Who
from narrator.dialogue.scene import Detour
from narrator.dialogue.session import Session
from narrator.language.message import Msg
from narrator.table.lineup import Kind, Seating
from narrator.telling.facts import banked, facts
from narrator.understanding.intent import Pending

STYLES = ("teach", "guide", "score")


def real_cards(session: Session, options: Options) -> None:
    if options.name:
        rounds_for(len(options.name))
    offer_box(session)
    seating = options.seating or Seating(tuple(options.name), kind=Kind.REAL_CARDS)
    if not seating.people:
        seating = set_table(session, seating)
    names = [*seating.people]
    first = seating.opener if seating.first in names else ask_youngest(session, names)
    style = ask(session, Menu(Msg("sheet.style"), *STYLES))
    session.say(
        Msg("sheet.welcome", rounds=rounds_for(len(names))), Msg("answers.seating", seats=names)
    )
    keep_score(session, Scoresheet(names, first, session.rules, style))


def keep_score(session: Session, sheet: Scoresheet, resumed: Path | None = None) -> None:
    while Scorekeeper(session, sheet).until_the_end(resumed):
        style = "guide" if sheet.style == "teach" and not next_step(sheet) else sheet.style
        sheet, resumed = replace(sheet, style=style, answers={}), None
        session.say(Msg("sheet.again"))


class Scorekeeper:
    def __init__(self, session: Session, sheet: Scoresheet) -> None:
        self._session, self._sheet = session, sheet
        self._past: list[dict[Entry, int]] = []  # the answers before each line, for undo
        self._introduced: set[Entry] = set()

    def until_the_end(self, resumed: Path | None) -> bool:
        """Keep the score of one game. Return whether they want another."""
        session, sheet, scene = self._session, self._sheet, SheetScene(self._sheet)
        autosave, going, again = session.save_game((), resumed), True, False
        ids = {"ids": [session.player.called(name).id for name in sheet.names]}
        with session.showing(scene):
            if resumed:
                session.say(Msg("play.resumed"), *scene.turn(), *scene.scores())
            try:
                while going and not again:
                    autosave.save(sheet.to_save() | ids)
                    try:
                        going = self._take(step) if (step := next_step(sheet)) else self._finish()
                    except Detour as detour:
                        if not (again := detour.command in ("restart", "new-game")):
                            session.say(self._steer(detour.command))
            finally:  # Until they leave, the last count can still be mended.
                autosave.save(sheet.to_save() | ids, over=not next_step(sheet))
                autosave.close()
        return again

    def _finish(self) -> bool:
        """Name the winner. Return True if a count is mended, so that it must be done again."""
        sheet = self._sheet
        scores, short = tuple(sheet.scores), SHORT_DECK in sheet.given("deal")
        self._session.say(*facts(sheet.viewpoint, [Ended(scores, leaders(scores), short)]))
        end = Entry(max(entry.round for entry in sheet.answers), "end")
        last_step = SheetStep(end, Msg("sheet.all-counted"))
        return self._session.device.interactive and self._take(last_step)

    def _take(self, step: SheetStep) -> bool:
        """Ask a step and enter its answers. Return False if it was the end, and nothing changed."""
        session, sheet = self._session, self._sheet
        if step.entry not in self._introduced:
            session.say(*step.before)
        self._introduced.add(step.entry)
        entries = ask(session, SheetQuestion(sheet, step))
        if entries == WHO_SPEAKS:
            line = session.typed
            sheet.speaker = ask(session, Who(Msg("sheet.who-speaks"), sheet.viewpoint.personas))
            session.pending.append(Pending(line, "sheet"))
        before = dict(sheet.answers)
        for entry, answer in entries:
            if entry.what == "end":
                return False
            doubt = sheet.doubt(entry, answer) if entry.what in MOST else None
            sheet.refused = entry if doubt and not self._is_sure(doubt) else None
            if sheet.refused:
                break
            if not self._past or self._past[-1] != before:
                self._past.append(before)
            mended = sheet.answers.pop(entry, None) is not None
            sheet.answers[entry] = answer
            self._confirm(entry, mended=mended or entry.round < step.entry.round)
        return True

    def _is_sure(self, doubt: Msg) -> bool:
        self._session.say(doubt.with_cue("slip"))
        sure = Menu(Msg("sheet.sure"), "no", "yes")
        sure.automatic = "yes"  # Or `auto` would go round for ever.
        return ask(self._session, sure) == "yes"

    def _confirm(self, entry: Entry, *, mended: bool) -> None:
        sheet, say = self._sheet, self._session.say
        answer, seat = sheet.answers[entry], entry.whose or 0
        if entry.what == "wolves":
            say(sheet.viewpoint.about("story.shows", seat, wolves=answer))
        elif entry.what == "sheep" and mended:
            values = {"round": entry.round, "gain": answer, "total": sheet.scores[seat]}
            say(sheet.viewpoint.about("sheet.mended", seat, **values).with_cue("sheep"))
        elif entry.what == "sheep":
            say(banked(sheet.viewpoint, seat, answer, sheet.scores[seat]).with_cue("sheep"))
            counted = len(sheet.given("sheep", entry.round)) == len(sheet.names)
            if counted and sheet.style != "score" and next_step(sheet):
                say(Msg("sheet.put-away"))

    def _steer(self, command: str) -> Msg:
        sheet = self._sheet
        self._introduced.clear()
        if command != "undo":
            sheet.style = "guide" if command == "guide" else "score"
            return Msg(f"sheet.style-{sheet.style}")
        if not sheet.answers:
            return Msg("sheet.nothing-to-undo")
        entered = [*sheet.answers.items()]
        sheet.answers = self._past.pop() if self._past else dict(entered[:-1])
        parts = in_words(sheet, tuple(e for e in entered if e not in sheet.answers.items()))
        return Msg("sheet.undone-counts", parts=parts) if parts else Msg("sheet.undone")
