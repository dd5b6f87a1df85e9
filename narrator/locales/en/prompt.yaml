plain: "{text}"
out-of-range: "Give a number from {low} to {high}."
which-name: "Do you mean {names:or}?"
did-you-mean: 'Did you mean "{near}"?'
not-understood: "I did not follow that."
options: "{options:or}"
history-start: That is the beginning.
history-end: That is the latest.
more: Press Enter for more.
space: space
erased: "{text} erased"
use-arrows: "Press the Right arrow to hear {options:or}, and Enter to choose."
never-mind: "All right, nothing is changed."
other-thing: "That is not what I am counting now, so I have not entered it."
offer-auto: "Shall I choose for you?"
leave-to-restart: "Leave this game, and start afresh?"
leave-to-restore: "Leave this game, for a saved one?"
leave-to-harder: "Leave this game, and start a harder one?"
leave-to-easier: "Leave this game, and start an easier one?"
cleared: "The line is cleared."
together: "{first} {second}"
close: "Press Enter to close this window."
not-utf8: "This terminal is set to {word}, which turns some of my signs into question marks, so set it and LANG to UTF-8."
leave-to-new-game: "Leave this game, and start afresh?"
leave-to-pick: "Leave this game, for the lessons?"
leave-to-switch-to: "Leave this game for \"{name}\"?"
close-host: "That closes SwipSheep on the computer too. Are you sure?"
leave-to-change-player: "Leave this game, and change player?"
leave-to-challenge: Leave this game, for that one?
offer-say: Shall I send that to the others?
piece-not-understood: "I did not follow that. The part I missed was \"{word:short}\"."
offer-rule: "Are you asking this: {title}"
leave-to-menu: "Leave this table?"
cue: "Next?"
