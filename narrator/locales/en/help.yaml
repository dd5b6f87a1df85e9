now-choose: "Now you can say {options:or}."
now-enter:
  full: "Now press Enter to go on."
  touch: "Now choose the button to go on."
now-number: Now give a number.
now-name:
  full: "Now give a name, or press Enter for the usual one."
  touch: "Now give a name, or choose the usual one."
now-pass:
  full: "Now name the card to keep: {options:or}. A digit means the sheep on a card. One line can do it all, as in: keep wolf, left 1."
  brief: "Name the card to keep. Cards: w, d, 1, 2, 3. Or all at once: keep w, left 1."
now-pass-begun: "Now you can say {options:or}."
now-attack: {full: "Now name a target: {options:or}. Left and right work too.", brief: "Name a target: {options:or}."}
always:
  full: "The Left and Right arrows step through your choices, and Enter takes one. In a game you can say hand, scores, look, repeat, hint, auto, menu or quit, or ask about the rules. For more, say help questions, help keys, help voice, help display or help fun."
  brief: "Left and Right list the choices. Ask: hand, scores, look, repeat. Also: hint, auto, rules, menu, quit. More: help questions, help keys. Or: help voice, display or fun."
  touch: "Choose a button, or type or dictate in your own words. You can ask about the game or the rules."

# Each command names its entry, and `help` with a page's name reads that page's entries.
hand: 'Hand, or H: your cards.'
scores: 'Scores, or S: everyone''s sheep.'
turn: 'Turn, or T: whose move it is.'
look: 'Look, or L: the table.'
remember: 'Remember, or M: cards you know.'
count-sheep: 'Count sheep: cards shown and left.'
repeat: 'Repeat, or R: hear it again.'
history: 'History: the last ten sentences.'
hint: 'Hint: advice.'
auto: 'Auto: choose for me.'
why: "Why: the reasons for a hint, or a bot explains its move."
wins: 'Wins: your record so far.'
rules: 'Rules: ask any question.'
undo: "Undo: take back a pass that has shown nothing new."
skip: 'Skip: leave a lesson.'
box: 'My box: set the house rules.'
quit: 'Quit: save and leave.'
keys: "Enter: take the choice. Tab: finish a word. Escape: clear the line. Page Up, Page Down: the history. Control C: save and leave."
arrows: 'Arrows off: plain typing. Arrows on: all the keys.'
speed: Say faster, slower, or speed 300.
volume: Say louder or quieter.
voice: Say voice on or voice off.
voices: Voices lists the other voices.
characters: Say one voice or many voices.
echo: Echo on speaks typed keys. Echo off stops that.
sounds: Say sounds on or sounds off.
sound-volume: Say sounds louder or sounds quieter.
brief: Say brief or verbose.
mode: Say voice mode or large print. Say screen reader or braille.
pictures: Say pictures on or pictures off.
pace: Pace on waits for you to read. Pace off does not.
language: Language changes the language.
settings: Settings tells what is set.
talk: "Try look at, or talk to, with a name. Or ask one bot about another."
pastimes: Try pet dog, listen, smell or sing. Try howl, bark or baa.
again: "Again: the last command once more."
table: "Ask about this game in your own words, such as: who is ahead?"
words: "Ask what a word means, or how to spell a name."
wait: "Wait: I will wait for you."
restart: "New game: start afresh. Saved games: go back to one."
opponents: "Change who plays, add or remove with a name, harder or easier: a new deal at another table."
transcript: "Transcript: write down what was said."
arrow-keys: "Right or Down: the next choice. Left: the one before. Up: lines you typed."
reader-arrows: "Down or Right: the next choice. Up or Left: the one before. Control P: lines you typed."
asking-keys: "F2: hand. F3: scores. F4: turn. F7: repeat. F8: help."
voice-keys: "While I speak, Escape stops me. Control N: skip one sentence."
plain-keys: "The arrows are off, so type a line and press Enter."
letters: "A letter and Enter: H, hand. S, scores. T, turn. R, repeat."
pitch: "Say higher, lower, or pitch 7."
pronounce: "Pronounce: teach me to say your name."
chatter: "Chatter off keeps the bots quiet."
learn-sounds: "Learn sounds: what each sound means."
width: "Say wider, narrower, or width 32, for braille."
what-if: "Ask why not, or what if, with a move. Or ask: my chances."
progress: "Progress: how your play is coming on."
forget-me: "Forget me: wipe what is known of you."
journal: "In the adventure, say goal, tip, map, inventory or journal. Try take, use, give, go, and ask someone about something."
now-waiting: "Now we are waiting. You can say {options:or}, or help guests."
now-text:
  full: "Now type it, or press Enter to leave."
  touch: "Now type or dictate it, or go back."
waiting: "Who are we waiting for: those who have yet to move."
say: "Say, and some words: tell everyone."
stand-in: "Stand in: the host lets a bot play for someone who is away."
guest: "The host can also reseat, rename or remove a guest."
address: "The host can say address, spell the code, spell the address, QR, or new code."
lead-in: "If a speaker clips my first word, say longer lead-in."
menu: "Menu: save, and choose something else."
look-of-page: Bigger and smaller change the text. High contrast and stills change the look.
troubles: You can tell me of a trouble, such as tears, dropped cards or only two players.
challenge: Play, and a character, starts a game against them.
standings: "In the league, standings reads the table. Past seasons tells how you did before."
counting: "Counting off stops the counting along and the reminders."
now-table:
  full: "Say who plays, or add or remove with a name. You can also say easier, harder, open hands or secret hands."
  touch: "Choose a face to free its seat, or add someone. Easier and harder change the computer's play."
