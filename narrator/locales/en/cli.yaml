menu: >-
  SwipSheep is a card game that you can play by ear. Run swipsheep alone, and it asks what you want.
  The commands are play, resume, replay, review, adventure, practice, league, progress, invite, join, learn, rules, table, box, wins, bots, export, import, simulate, voices and doctor.
  Add --help after one to hear more.
everywhere: "Every command takes --voice or --no-voice, --lang en, ru or lv, --braille, --brief, and --house-rules FILE."
play: >-
  Play a game. Give --name NAME once for each person, and --bots with ids or files, separated by commas.
  Set the seats with --players N, the deals with --seed N, and a record with --record FILE.
  There are also --open-hands, and --difficulty gentle, easy, fair or sharp.
resume: Go on with the last unfinished game, or with a save that you name. It takes --name NAME and --record FILE.
replay: "Tell a recorded game again, from the file that you name, or the last one finished. It takes --name NAME, and --seat NAME or --all for every card."
review: "Hear which choices mattered in the last finished game, or in a file that you name. It takes --name NAME."
learn: Take the lessons. Add a lesson's name or number to go straight to it. It takes --name NAME and --seed N.
rules: Hear the rules. Add a question to have just that answered.
table: Host a game with real cards. Give --name NAME once for each player, going round to the left.
box: Set the house rules by answering a few questions.
wins: "Hear your record against each opponent. It takes --name NAME."
bots: List the bots. Use bots check FILE to hear how one will play, and bots new NAME to start your own.
simulate: >-
  Let bots play each other. Give --bots with 3 to 5 ids or files, separated by commas.
  It takes --games N, --seed N, --jobs N, --difficulty, --json, and --records FILE.
voices: List the voices. Use voices add, with a Piper voice's name or folder, to install a natural one.
doctor: "Test the voice, and hear how to mend it. With --report it also writes a report that has no personal details."
practice: "Solve puzzles, one decision at a time. Add a theme (keep, arm, dog, thin or last), or daily for the deal of the day. It takes --name NAME and --seed N."
progress: "Hear your level apart from luck, the trend, and what to practise next. It takes --name NAME."
adventure: "Cross the hills in a story, or go on where you stopped. Add a chapter's number or file to go straight to it. It takes --name NAME and --seed N."
invite: "Host a game for guests on their own devices. It takes --guests N, --no-seat to only narrate, --listen ADDRESS, --port N and --code WORDS. As for play, there are --name, --bots, --players, --seed, --record, --difficulty and --open-hands."
join: "Take a seat at another computer's table. Give its address, --code WORDS and --name NAME, or nothing for the last table."
browser: "With --browser it runs on a page in this computer's browser. For a phone, add --listen ADDRESS. There are also --port N and --code WORDS."
export: "Write everyone's games, progress, adventures, bots and chapters to the zip that you name."
import: "Read the export that you name. It replaces what is here, which is first kept as an export of its own."
league: "Play a season against the cast, or go on with one. Add meadow, hillside or summit to start in that division. It takes --name NAME, --seed N, and --bots to enter your own."
