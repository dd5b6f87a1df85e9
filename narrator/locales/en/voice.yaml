no-synthesiser-linux: "I have no speech synthesiser, so I will go on in print. To mend it, run: sudo apt-get install libespeak-ng1"
no-synthesiser-windows: "Windows speech did not answer, so I will go on in print. Restart the computer, and check that Narrator can speak."
no-synthesiser-macos: "The Mac's speech did not answer, so I will go on in print. To mend it, run: brew install espeak-ng"
no-device-linux: >-
  I found no sound device, so I will go on in print.
  To mend it, plug in speakers or headphones, or run: sudo apt-get install pipewire-pulse libpulse0
no-device-windows: I found no sound device, so I will go on in print. To mend it, choose an output in Settings, System, Sound.
no-device-macos: I found no sound device, so I will go on in print. To mend it, choose an output in System Settings, Sound.
no-language-linux: "This computer has no {name} voice, so I will go on in print. Install the espeak-ng package, or add a natural voice under voices in the menu."
no-language-windows: "Windows has no {name} voice, so I will go on in print. In the SwipSheep edition with natural voices, you can add one under voices in the menu. Or, if Windows offers it, add it in Settings, Time and language, Speech, and open SwipSheep again."
no-language-macos: "This Mac has no {name} voice, so I will go on in print. Install espeak-ng with Homebrew, or add a natural voice under voices in the menu."
natural-failed: "The natural voice failed, so the system voice takes over. To mend it, add it again under voices in the menu."
test: This is the voice of SwipSheep. One wolf, two dogs, three sheep.
works: The synthesiser and the sound device both work. If you heard nothing, check the volume and the headphones.
settings-file: "Your settings are in {file}"
how-to-add: "A natural voice can be added under voices in the menu."
fetching: "Fetching the voice. Its size in megabytes is {megabytes}."
progress: "{percent}%."
licence: "The licence of the recordings that this voice was made from: {licence}"
licence-unknown: "This voice came without its licence. Please read it at {page}"
added: "The voice {name} is installed and chosen. It needs no network now."
language-en: "English"
language-ru: "Russian"
language-lv: "Latvian"
natural-too-slow: "The natural voice is sound, but took too long to start on this computer. It is kept, and tried again at the next launch."
natural-not-installed: "This copy of SwipSheep cannot run natural voices, so the system voice takes over. Your voice is kept for the edition that can."
disk-full: "The disk is full, and my voice needs a little of it, so free some space."
ask-report: "Shall I write a report that you could send us? It has no personal details. Enter means no."
reported: "The report is in {file}"
trained: "If it was tuned from another voice, that one's terms may apply too. Its card says: {how}"
ask-download: "That downloads a voice of about 60 megabytes from the internet. Go on?"
