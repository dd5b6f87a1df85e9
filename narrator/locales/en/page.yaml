# The page's own labels. The page fills in {value} itself.
language: "Language"
name: "Your name"
code: "The code"
how: "How will you play?"
pictures: "Pictures"
voice: Voice
reader: "My screen reader"
test: "Hello! This is how I sound. Can you understand me?"
heard: "Did you hear that clearly, in English?"
not-heard: "If not, turn the volume up, and check the silent switch on an iPhone. The phone's settings may also need to download a voice for this language."
yes: "Yes, play"
test-again: "Say it again"
other-way: "Play another way"
joining: "Joining…"
lost: "Not connected. I keep trying, and your seat is safe."
tap-for-sound: "Tap anywhere for sound."
story: Story
asking: Ask
tap-again: Tap again to choose it.
line: "Type or dictate"
send: Send
hand: "Hand"
scores: "Scores"
repeat: "Repeat"
hint: "Hint"
help: "Help"
more: Something else
stop: Stop talking
slower: "Slower"
faster: "Faster"
menu: "Menu"
unofficial: "This is an unofficial game, and is not made or approved by Djeco."
unsupported: "This browser cannot run SwipSheep. Use Safari 16.4, Chrome 112, Firefox 121 or newer, with JavaScript on."
cannot-speak: "This browser has no voice, so open the page in Safari, Chrome or Firefox to hear me."
install: "To keep your games safe, choose Add to Home Screen in the browser's menu, or under Share. On an iPhone that starts empty, so export any games first."
loading-0: "Loading the game. This is needed only once."
loading-1: "A quarter is loaded."
loading-2: "Half is loaded."
loading-3: "Three quarters are loaded."
loading-4: "The game is starting."
not-loaded: "The game could not be loaded, so check the connection and start again."
not-here: "The game cannot run in this window. Open its https address in an ordinary window of the browser, not a private one, and let it store data."
not-started: "The game did not start. Close other tabs and start again, or try a newer browser."
crashed: "Something went wrong, and the game has stopped. Your moves are saved."
other-tab: "SwipSheep is open in another tab. Play there, or play here instead."
not-stored: "This browser's storage is full or forbidden, so your moves last only until you close the page. You can still play, and export keeps them."
start-again: "Start again"
from-save: "Start again from the save"
play-here: "Play here"
file: "Choose a file"
to-voice: "Read aloud"
to-pictures: "Show pictures"
licences: "Licences"
turn: Turn
places: Go to
settings: Settings
back: Back
usual: The usual choice.
unreachable: Nothing answers here yet. Check that the table is open, and that you are on its network.
voice-failed: This device's voice is not working, so read the words here, or try another voice in its settings.
sight: What you see
hearing: What you hear
bigger: Bigger text
smaller: Smaller text
size: "The text is at {value} per cent."
contrast: High contrast
stills: Still pictures
contrast-on: High contrast is on.
contrast-off: High contrast is off.
stills-on: The pictures keep still.
stills-off: The pictures move.
sounds: Sounds
chatter: The bots talk
brief: Just the facts
louder: Louder
quieter: Quieter
change-name: Change name
cloud-question: "This device has no voice of its own for that. May I use one on the internet? Its maker would get all that I say, names and cards too."
cloud-yes: "Yes, use it"
cloud-no: "No, send nothing"
cloud-voice: "{value}, on the internet"
only-cloud: "I am silent, because this device has no voice of its own for this language. Its settings can download one."
folder: "Or choose an unzipped folder"
share: "Share or save the export"
share-how: "If no file arrives, choose Share or save the export."
may-be-cleared: "This browser may clear your games if it runs short of room. To keep them, add SwipSheep to the Home Screen, or choose export under my files."
counting: "Count along, with reminders"
name-0: "Pip"
name-1: "Lulu"
name-2: "Mimi"
name-3: "Sam"
name-4: "Dot"
name-5: "Coco"
name-6: "Finn"
name-7: "Noor"
sheet: "More things"
who: "Who is playing?"
someone-new: "Someone new"
pick-face: "Choose a face, or give your name."
type: "Type it"
next-page: "Next page"
taps: "One tap says what a picture is, and a second tap chooses it."
eyes-shut: "Eyes shut"
eyes-open: "Back to the pictures"
pad-offer: "To play with your eyes shut, hold a finger anywhere for two seconds."
pad-how: "Swipe to hear each choice, and tap twice to take it. Hold a finger down to stop."
pad-off: "The pictures are back."
voice-stuck: "This device's voice keeps stopping. I will go on, but another voice in its settings may do better."
days: "Days"
solved: "Puzzles"
cups: "Cups"
not-whole: "The game's files did not arrive as they were made, so start again, or tell whoever runs this site."
