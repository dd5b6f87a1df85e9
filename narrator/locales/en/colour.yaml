# What the brief telling leaves out. Nothing here may be needed to play.
last-night: {brief: "", full: ["The last night.", "One night left.", "Snow falls tonight."]}
quiet-night: {brief: "", full: [The flock sleeps soundly., Only an owl answers., The dogs doze by the gate.]}
wasted: {brief: "", full: [All that way for nothing., One wolf goes home hungry., What a waste of a wolf.]}
revenge: {brief: "", full: [Revenge!, That settles a score., One raid deserves another., Tit for tat.]}
stolen-back: {brief: "", full: [Stolen straight back!, That card knows its way home.]}
new-leader: {brief: "", full: ["{who} takes the lead.", "Now {who} is ahead."]}
new-leader-you: {brief: "", full: [You take the lead!, Now you are ahead!]}
comeback: {brief: "", full: "{who} came from behind on the very last night."}
comeback-you: {brief: "", full: You came from behind on the very last night.}
best-stolen-back: {brief: "", full: "The hill will remember round {round}, when {who} stole a card straight back."}
best-stolen-back-you: {brief: "", full: "The hill will remember round {round}, when you stole your card straight back."}
best-revenge: {brief: "", full: "The sheep still whisper about {who}'s revenge in round {round}."}
best-revenge-you: {brief: "", full: "The sheep still whisper about your revenge in round {round}."}
best-dog: {brief: "", full: "{who}'s brave dog from round {round} gets an extra sausage."}
best-dog-you: {brief: "", full: "Your brave dog from round {round} gets an extra sausage."}
best-haul: {brief: "", full: "Best of all was round {round}, when {who} brought home {gain:sheep}."}
best-haul-you: {brief: "", full: "Best of all was round {round}, when you brought home {gain:sheep}."}
says: {brief: "", full: '{speaker}: "{line}"'}
