welcome:
  full: "Welcome to SwipSheep. Say help at any time."
  brief: "SwipSheep. Try help."
  touch: "Welcome to SwipSheep."
resumed: Welcome back.
goodbye: Goodbye.
not-saved: Play goes on, but the game is not being saved.
not-recorded: Play goes on, but the record is not being written.
nothing-to-resume: "There is no unfinished game, so start a new one."
ask-pass: {full: "Which do you keep?", brief: "Keep?"}
ask-keep: {full: "Which do you keep: {cards:or.the}?", brief: "Keep {cards:or}?"}
ask-left:
  touch: "Which goes left, to {left}?"
  full:
    - "Which goes left, to {left}: {cards:or.the}?"
    - "Which do you pass left, to {left}: {cards:or.the}?"
    - "Which is for {left}, on your left: {cards:or.the}?"
  brief: "Left, to {left}?"
ask-right: {full: "Which goes right, to {right}: {cards:or.the}?", brief: "Right, to {right}?", touch: "Which goes right, to {right}?"}
ask-attack: {full: "{who}, whom does your wolf attack?", brief: "{who}: attack whom?"}
ask-attack-you: {full: "Whom do you attack?", brief: "Target?", braille: "Attack whom?"}
ask-attack-or-rest: {full: "{who}, whom does your wolf attack? Or does it rest?", brief: "{who}: attack whom, or rest?"}
ask-attack-or-rest-you: {full: "Whom does your wolf attack? Or does it rest?", brief: "Attack whom, or rest?"}
ask-take: {full: "Which do you take: {cards:or.the}?", brief: "Take {cards:or}?"}
forced: There is only one choice.
forced-pass: {full: "All alike, so no choice.", brief: "All alike."}
taken-back: {full: "Taken back. You hold {cards:a}.", brief: "Taken back. Hand: {cards}."}
not-held: {full: "You have no {card}. You hold {cards:a}.", brief: "No {card}. Hand: {cards}."}
only-one: {full: "You have too few of those. You hold {cards:a}.", brief: "Too few of that card. Hand: {cards}."}
no-sheep: {full: "You have no sheep card to spare. You hold {cards:a}.", brief: "No spare sheep card. Hand: {cards}."}
one-card-each: {full: "You keep one card, pass one left, and pass one right.", brief: "One card each: keep, left, right."}
which-card: {full: "Name a card too, as in: keep wolf.", brief: Name a card too.}
two-readings: "That could mean two things, so name one card at a time."
not-a-neighbour: "You can pass only to {left} and {right}."
not-attacking: {full: "Wolves attack later. First we pass cards.", brief: "Pass first, attack later."}
not-passing: {full: "The passing is over. Now your wolf needs a target.", brief: Passing is over.}
hand-over:
  full: "Give {who} the keyboard and headphones. Everyone else, look away. {who}, press Enter."
  brief: "{who} alone: press Enter."
  touch: "Give this device to {who}, with headphones if it speaks. Everyone else, look away. {who}, are you ready?"
hide:
  full: "Press Enter to hide your cards."
  touch: "Shall I hide your cards now?"
again:
  full: "Say rematch, same deals, review, or something else. Enter alone stops."
  brief: "Rematch, same deals or review? Enter stops."
  braille: "Enter stops. Rematch, same deals or review?"
  touch: "Will you have a rematch, or stop here?"
replay: Here is the game again, with every card shown.
replay-as: "Here is the game again. This time, you are {who}."
replay-unfinished: That is as far as this game has been counted.
next-round:
  full: "Press Enter for the next round."
  touch: "Shall I tell the next round?"
to-whom: "Say who gets it too: {left} on your left, or {right} on your right."
which-one: "I cannot tell which one you mean."
name-a-target: "Name a player too."
keeping: "So you will keep {card:the}."
offer-pass: "Keep {keep:the}, and pass {to_left:the} to {left}?"
offer-keep: "Keep {card:the}?"
offer-give: "Pass {card:the} to {who}?"
offer-narrow: "Choose between {cards:the}?"
offer-attack: "Attack {who}?"
offer-rest: "Let the wolf rest?"
offer-take: "Take {card:the}?"
pass-taken-back: "The last pass is taken back."
harder: "The bots will play better now."
easier: "The bots will go easier on you now."
cue-keep: "Keep?"
cue-left: "Left?"
cue-right: "Right?"
cue-attack: "Attack?"
cue-take: "Take?"
cue-hand-over: "{who}?"
target: {"full": "{who}: {count:cards}, and {total:sheep} in the flock", "braille": "{who}: {count:cards}, {total:sheep}"}
not-saved-mended: "The game is being saved again."
saved: "Your game is saved."
help-hint:
  full: "Say help or menu at any time."
  brief: "Say help or menu."
  touch: ""
after-guided: {full: "You have played a whole game. Well done! Enter starts the adventure in the hills. Or say rematch, or stop.", touch: "You have played a whole game. Well done! Shall we go on an adventure in the hills?"}
