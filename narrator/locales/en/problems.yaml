# One sentence each: the cause, then the way out.
at-line: "{file}, line {line}: {what}"
in-file: "{file}: {what}"

game-over: The game is over, so no more moves can be made.
not-your-turn: It is not your turn, so wait for the others.
stale-move: That move came too late, so answer the question that is open now.
wrong-phase: That move belongs to another part of the round.
not-your-cards: A pass must use exactly the three cards that you hold.
not-on-offer: That card is not in the attacker's hand.
must-attack: A wolf must attack in this game, so choose someone.
attack-self: Your wolf cannot attack you, so choose someone else.
no-such-seat: There is no such seat at this table.

player-count: "SwipSheep is for 3 to 5 players, not {count}, so change the seats."
too-few-seats: "There are {count} players for {players} seats, so raise --players or leave someone out."
same-name: "Two people are called {name}, so give one of them another name."
empty-name: A name is empty, so give it at least one letter.
long-name: "A name can be {limit} characters long at most, so shorten it."
unknown-bot: 'There is no bot called "{word:short}"; the menu''s list of bots says who there is.'
unknown-bot-near: 'There is no bot called "{word:short}"; did you mean {near}?'
unknown-seat: 'No single player fits "{word:short}", so choose {seats:or}.'
unknown-argument: 'I do not know "{word:short}" here; add --help to hear what is possible.'
bad-arguments: I could not read that command; add --help to hear what is possible.
flag-value: "{word} has a missing or unwanted value; add --help to hear what it takes."
bots-usage: Use swipsheep bots, swipsheep bots check FILE, or swipsheep bots new NAME.
voices-usage: Use swipsheep voices, or swipsheep voices add with a voice's name or folder.
nothing-finished: No game has been finished yet, so play one or name a record file.

missing-file: There is no such file, so check its name and folder.
not-a-file: This is not an ordinary file, so name the file itself.
unreadable-file: This file cannot be read, so check its name and permissions.
file-too-big: "This file is over the limit of {limit} kilobytes, so check that it is the right one."
unwritable: I cannot write here, so check that the folder exists and is not read-only.
disk-full: The disk is full, so free some space.
encoding: I cannot tell this file's encoding, so save it again as UTF-8.
control-character: There is an invisible control character here, so retype the line and save the file as UTF-8.
tab: This line is indented with a tab, so use spaces instead.
not-yaml: This is not valid YAML, so check the indent, colons and brackets, and put quotes round text with signs in it.
two-documents: A second document begins here, so remove the line of dashes or split the file.
alias: YAML aliases, anchors and tags are not allowed, so put quotes round text that begins with *, & or !.
too-deep: "This is nested more than {limit} levels deep, so flatten it."
want-text: Plain text is wanted here, so put quotes round anything with a colon or a brace in it.
want-keys: "Keys with values are wanted here, so write each as a key, a colon, a space and its value."
want-number: '"{word:short}" will not do, so give a whole number from {low} to {high}.'
repeated-key: 'The key "{word:short}" is repeated, so keep only one of them.'
unknown-key: 'I do not know the key "{word:short}", so use {known:or}.'
unknown-key-near: 'I do not know the key "{word:short}"; did you mean {near}?'
unknown-word: 'I do not know "{word:short}", so use {known:or}.'
unknown-word-near: 'I do not know "{word:short}"; did you mean {near}?'
unknown-placeholder: 'The placeholder {word:short} is not known in this line; did you mean {near}?'
no-name: 'The bot has no name, so add a line such as "name: Fang".'
long-line: "A line can be {limit} characters long at most, so shorten it."
circular: The based-on keys go round in a circle, so remove one of them.
too-many-bases: "The chain of based-on files is longer than {limit}, so shorten it."
sheep-total: "The sheep cards add up to {total}, so change them to make 22."

torn: This file is cut short or is not JSON, so move it away or use another copy.
edited: This save was edited or is not a save, so move it away or use an unchanged copy.
newer-format: This file comes from a newer SwipSheep, so upgrade to open it.
not-a-record: This is not a record of a SwipSheep game, so check that it is the right file.
impossible-deal: A deal in this game is impossible with its deck, so use an unchanged copy.
impossible-event: "Event {number} breaks the rules, as if it was edited, so use an unchanged copy."
unfinished: "This game is not finished, so resume it and play it to the end."

no-piper: "This copy cannot run natural voices, so get the edition with Piper, as the read-me explains."
no-voice-here: I need exactly one .onnx file here with its .onnx.json beside it, so check the folder.
voice-language: 'The voice "{word:short}" is not for one of our languages, so choose one whose name begins with {known:or}.'
voice-broken: 'The voice "{word:short}" could not speak and was not installed, so fetch a fresh copy.'
download-failed: The download failed and nothing was changed, so check the connection and try again.
would-overwrite: This file holds something other than a record, so choose another name.
want-seed: '"{word:short}" is not a seed, so give any whole number.'
nothing-saved: "No saved game can be opened, so start a new one."
one-name: "This is for one player, so give --name only once."
progress-damaged: "The progress file was damaged, so I have started a new one and kept the old as {kept}"
progress-newer: "This progress comes from a newer SwipSheep, so it is left alone until you upgrade."
progress-busy: "Another program is holding this file, so close it, and your progress will be caught up then."
missing-key: 'The key "{word}" is missing or empty, so add it.'
unknown-speaker: "Only {known:or} can speak here, so use one of those, or put quotes round a line that has a colon."
thing-name: '"{word:short}" cannot be typed, so give words with commas between them.'
adventure-damaged: "Your adventure's file was damaged, so it starts afresh, and the old one is kept as {kept}"
port-busy: "Port {port} is in use, so close the other table or choose another with --port."
port-barred: "This system will not let me use port {port}, so choose one above 1024 with --port."
not-our-address: '"{word:short}" is not an address of this computer, so change --listen or leave it out.'
bad-address: '"{word:short}" is not an address, so give it as the host hears it, such as 192.168.1.5:7447'
unreachable: "Nothing answers at {word:short}, so check the address, that the host has invited, and that you are on the same network."
not-a-table: "What answers at {word:short} is not a SwipSheep table, so check the address and its port."
join-usage: "Give the table's address and --code, as the host hears them."
want-code: "A code needs letters or digits, and at most {limit} characters, so choose another."
wrong-code: "That is not the code, so ask the host to say it again or spell it."
table-full: Every seat that the host invited someone to is taken, so ask the host for one or wait until someone leaves.
table-busy: "The game has begun without you, so join again when it is over."
name-taken: "That name is taken, so choose another, or if the seat is yours ask the host to say reseat."
other-version: "The host has another version of SwipSheep, so upgrade both to the latest."
removed: "The host has removed you from this table, so speak to them about coming back."
junk: "The host could not follow this device, so upgrade both to the latest SwipSheep and join again."
piper-broken: "The voice is fine, but Piper itself would not start, so unpack or install SwipSheep again."
download-damaged: "The download arrived damaged and nothing was changed, so try again."
hub-busy: "The voices' server is busy and nothing was changed, so try again in a few minutes."
hub-refused: "The voices' server would not give that file and nothing was changed, so choose another voice or try another day."
output-full: "There is no room for my output, so free some space or send it elsewhere."
system: 'The system stopped me with "{word:short}", so mend that and try again.'
cut-at-hash: 'YAML takes "{word:short}" for a comment, so put the whole line in quotes if that is meant to be said.'
cut-at-comma: 'The comma before "{word:short}" makes two lines of one, so put each line in quotes.'
needs-computer:
  full: "That needs the computer itself, so choose it there."
  app: "That needs SwipSheep installed on a computer, so it is not in this app."
players-damaged: "The list of players was damaged, so I have started a new one and kept the old as {kept}"
import-usage: "Name the zip to read, as in swipsheep import FILE."
import-torn: "This is not a whole zip, so nothing was changed; copy it or export it again."
import-foreign: "This is not an export from SwipSheep, so nothing was changed; choose a zip that export made, or its folder."
import-outside: "This zip names a path outside its folder, so nothing was changed; choose one that export made."
import-faulty: "I cannot use {word} in this zip, so nothing was changed; export it again."
export-too-big: "An export holds at most {limit} megabytes in {high} files, so nothing was changed; remove some finished games and export again."
export-would-overwrite: "This file holds something other than an export, so choose another name."
base-outside: "This bot is based on a file in another folder, so add that bot first, and name it by its id."
bad-token: This device's key to its seat is damaged, so delete the tokens folder, or this site's data in a browser, and join again.
unknown-fact: 'No file has the fact "{word:short}"; did you mean {near}?'
unknown-item: 'No file has "{word:short}" under items; did you mean {near}?'
unknown-place: 'There is no other place called "{word:short}"; did you mean {near}?'
league-damaged: "Your league's file was damaged, so it is kept as {kept}, and the league starts afresh."
overtaken: "Another window has played on from here, so I go by what it has saved."
overtaken-game-kept: "Another window has played on from here, so what it has saved counts, and this game is kept among your saved games."
save-damaged: "This game's file was damaged, so I have saved the game anew and kept the old file as {kept}"
home-busy: "Another window is busy with these files, so let it finish, or close it."
went-wrong: "I went wrong, and have written the cause in errors.log; your games are saved, so try again."
import-names: "I cannot read the names in this zip, so nothing was changed; unzip it, and import the folder."
no-free-seat: "Five is the most that can play, so remove someone first."
no-bots-here: "The computer has no seat at this table, so add a character first."
no-harder: "The computer already plays its very best."
no-easier: "The computer is already as gentle as it can be."
nobody-plays: "One person must play, so add someone else first."
not-seated: "Nobody at this table is called {word:short}, so name one who is."
people-go-first: "The youngest person goes first, so name a person."
guests-are-invited: "Guests play on their own devices, so say invite for that."
