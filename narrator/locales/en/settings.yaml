mode-voice:
  full: "I will read aloud. Escape stops me. Say faster or slower."
  touch: "I will read aloud."
mode-large:
  full: "Large print is on, with my voice. Text waits for Enter."
  touch: "Pictures are on, with my voice."
mode-reader:
  full: "My voice is off. If your reader needs arrows, type arrows off."
  touch: "My voice is off, so your screen reader can speak."
mode-braille: Braille is on, with short lines. My voice is off.
voice-on: Voice on.
voice-off:
  full: "Voice off. Type voice on to get it back."
  touch: "Voice off. You can turn it on again in Settings."
echo-on: Typed keys will be spoken.
echo-off: Typed keys will be silent.
sounds-on: Sounds on.
sounds-off: Sounds off.
characters-on: Each character has a voice.
characters-off: One voice for everyone.
brief-on: Brief. Just the facts.
brief-off: The whole story.
arrows-on: The arrow keys are on.
arrows-off: Plain typing. Enter stops the voice. Type arrows on to change back.
pace-on: I will wait before text scrolls away.
pace-off: I will not wait for you to read.
pictures-on: Big pictures on.
pictures-off: Big pictures off.
rate: "Speed {value}."
volume: "Volume {value}."
sound-volume: "Sound volume {value}."
limit: That is as far as it goes.
summary: "Now set: {states}."
voice-listed: "{number}: {name}."
voice-how: To choose one, type voice and its number at any prompt.
voice-chosen: "This is {name}."
no-voices: "I found no voices. Choose doctor in the menu to mend that."
language: I will speak English.
languages: "Type language, and then {names:or}."
damaged: That file is kept, and I am using the default settings.
set-aside: "Your damaged settings file is kept as {file}."
not-saved: The setting holds until you leave.
pitch: "Pitch {value}."
width: "A braille line has {value} cells."
chatter-on: "The bots will talk."
chatter-off: "The bots will keep quiet."
pronounced: "My voice will say it like this: {name}."
pronounce-how: "Give a name and how it sounds, as in: pronounce Siobhan as Shivawn."
lead-in: "Milliseconds of silence before I speak: {value}."
rest-kept: "The file is kept, and I am using the rest of it."
not-on-page: That is only for the terminal. Settings has what this page can change.
not-in-terminal: "The terminal chooses the size and colours of its text: try Control and plus, or its own menu. For big pictures, say large print."
way:
  full: "Your way to play: {name}. To change it, say {options:or}."
  touch: ""
counting-on: "I will count along with you, and remind you of the rules."
counting-off: "No more counting along, and no reminders."
