mode-voice: "How will you play: my voice, large print, screen reader, or braille? The arrows choose. Enter keeps my voice."
mode-reader: >-
  How will you play: with a screen reader, braille, my voice, or large print?
  Enter alone means screen reader.
  To hear me speak, type: my voice.
saved-game: "{number}: {seats}, in round {round}, {when}. {what}"
saved-table: "{number}: {seats}, with real cards, {when}."
which-save:
  full: "Which number? Enter means 1."
  touch: "Which game?"
your-name:
  full: "What is your name? Enter means {usual}."
  touch: "What is your name?"
friend: Friend
player: "Player {number}"
youngest:
  full: "Who is the youngest, and goes first? Enter means {usual}."
  touch: "Who is the youngest, and goes first?"
players:
  full: "How many seats, counting the bots? Up to 5. Enter means {usual}."
  touch: "How many seats, counting the bots? Up to 5."
bot: "{who}."
which-bot:
  full: "Who is opponent {number}? Enter means {usual}."
  touch: "Who is opponent {number}?"
edition: The Latvian edition differs from our usual rules on two points, about the dog and the wolf.
offer-box:
  full: "Do you want to tell me about your box? Enter means no."
  touch: "Do you want to tell me about your box?"
box: Let us match your box. First, sort its 22 sheep cards into three piles.
box-count:
  full: "How many cards are in the pile with {card:the}? Enter means {usual}."
  touch: "How many cards are in the pile with {card:the}?"
box-total: "That makes {total:cards}, but a box has 22 sheep cards."
box-dog: "When a dog stops a wolf, does its owner look and choose a card? The Latvian edition says choose. {usual}"
box-wolves: "May a wolf rest, and not attack? The Latvian edition says it may. {usual}"
enter-yes:
  full: "Enter means yes."
  touch: "Usually, yes."
enter-no:
  full: "Enter means no."
  touch: "Usually, no."
box-done: Your box is remembered. New games, lessons and answers will follow it.
box-later: "The rules cannot change during a game. Afterwards, choose my box in the menu."
bot-described: "{who}: {text}"
today: "today at {time}"
days-ago: "{count:days} ago at {time}"
which-language:
  full: "Which language: {options:or}? Enter goes back."
  touch: "Which language: {options:or}?"
which-mode:
  full: "How will you play: with my voice, large print, a screen reader, or braille? Enter leaves it as it is."
  touch: "How will you play: with my voice, large print, a screen reader, or braille?"
which-dial: "Choose a change, such as faster, louder or brief. Enter alone goes back."
which-voice:
  full: "The arrows step through the voices. Enter alone goes back."
  touch: "Which voice will you have?"
ask-seed:
  full: "Give any number. The same number always brings the same deals. Enter means 1."
  touch: "Give any number. The same number always brings the same deals."
folder-opened: "I have opened {folder}"
folder: "I could not open it for you, but the folder is {folder}"
box-lost: "You can still play with a card lost: draw one sheep on a spare card, and count it with the one-sheep cards."
box-stand-ins:
  full: "Shall I count what is missing that way? Enter means yes."
  touch: "Shall I count what is missing that way?"
box-again: "Let us count again."
every-card:
  full: "Shall I tell everyone's cards too? Enter means yes."
  touch: "Shall I tell everyone's cards too?"
bots: "You can choose {names:or}."
undated: "some time ago"
finished-game: "{number}: {seats}, {when}. {what}"
new-name:
  full: "What shall I call you? Enter means {usual}."
  touch: "What shall I call you?"
renamed: "Now you are {name}, and all that was yours still is."
which-face:
  full: "Which face is yours: {options:or}? Enter goes back."
  touch: "Which face is yours?"
new-face: "That is your face now: {name}."
seats: "{seats}"
seats-open: "{seats}, with open hands"
seats-secret: "{seats}, with secret hands"
guests: "{count:guests}"
table: "{who}. Deal, or change who plays?"
table-changed: "{who}. Deal?"
table-again: "{who}. Shall I leave this game, and deal again?"
table-guests: "{who}. Open the table, or change who plays?"
table-real: "{who}. Start, or change who plays?"
who-plays: "Who is playing? Three to five can."
who-else: "{seats}, and who else?"
who-joins: {full: "Who joins: {names:or}? Or give a new name.", touch: "Who joins?"}
who-leaves: "Who leaves the table?"
remove: "remove {who}"
person-or-bot: "Is {name} a person, or the computer?"
goes-first: "{who} goes first."
fills-in: "The game needs three, so {who} sits down."
level-gentle: "The computer will play gently."
level-easy: "The computer will play an easy game."
level-fair: "The computer will play a fair game."
level-sharp: "The computer will play its very best."
level-mixed: "Each character will play in their usual way."
offer-add: "Shall I add {word:short}?"
offer-change: "Shall I change the table that way?"
name: "What is the name of person {number}?"
which-character: "Which character: {names:or}?"
is-a-person: "{who} is a person."
is-the-computer: "{who} is the computer."
add: "add {who}"
tried-again: "a second try, {when}"
