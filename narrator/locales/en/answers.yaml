# Answers to the commands.
no-game: No game is on yet.
over: The game is over.
secret: {full: "Cards are secret. Ask again on your own turn.", brief: Secret. Ask on your turn.}
no-move: You have no move to make now.
no-undo: {full: "That move has shown new cards, so it stays made. After the game, review lets you try again.", brief: "Too late: new cards were shown."}
not-here:
  full: "That does not apply here. Say auto, and I will choose for you."
  brief: "Not here. Try auto."
  touch: "That does not apply here."
stop:
  full: "Escape stops my voice. To leave this, say menu or quit."
  touch: "To leave this, say menu."
saved: {full: Every game is saved by itself as you play., brief: Games save themselves.}
review-later: The review comes after the game.
score: "{who} has {total:sheep}."
score-you: "You have {total:sheep}."
size: {full: "{who} holds {count:cards}.", brief: "{who}: {count:cards}."}
size-you: {full: "You hold {count:cards}.", brief: "You: {count:cards}."}
wolves: "{who} has {wolves:wolves} waiting."
wolves-you: "You have {wolves:wolves} waiting."
turn-pass: "It is {who}'s turn to pass."
turn-pass-you: It is your turn to pass.
turn-attack: "It is {who}'s turn to attack."
turn-attack-you: It is your turn to attack.
turn-take: "{who} is choosing the dog's prize."
turn-take-you: You are choosing your dog's prize.
seating: {full: "Going round to the left sit {seats}.", brief: "Seats, going left: {seats}."}
seating-you: {full: "{left} sits on your left, and {right} on your right.", brief: "Left: {left}. Right: {right}."}
seating-across:
  full: "{left} sits on your left, and {right} on your right. Across the table: {across}."
  brief: "Left: {left}. Right: {right}. Across: {across}."
no-count-yet: No cards have been counted yet.
last-count: At the last count, these were shown.
showed: {full: "{who} showed {cards:a}.", brief: "{who}: {cards}."}
showed-you: {full: "You showed {cards:a}.", brief: "You: {cards}."}
left-in-play: {full: "{card}s still in play: {count}.", brief: "{card}: {count} in play."}
passed: "You passed {who} {card:a}."
took: "{who} took your {card}."
maybe-gone: It may have been stolen since.
dogs-played: {full: "Dogs played this round: {dogs} of {all}.", brief: "Dogs played: {dogs} of {all}."}
nothing-to-remember: {full: You know of no card in anyone else's hand., brief: No cards known.}
says: '{speaker}: "{line}"'
smiles: "{who} smiles at you."

look-around: You are on a hill pasture, with sheep pens, a barn, and a table for cards.
look-nothing: It is too dark to make that out.
look-wolf: Yellow eyes shine at the edge of the wood.
look-dog: The farm dog lies by the gate, with one ear up.
look-sheep: The sheep are round, woolly, and busy chewing.
look-sky: The sky is wide, and the weather is changing.
look-hill: Grass slopes down to the river, past the barn and the gate.
look-me: You have muddy boots, and a good head for cards.
talk-wolf: The wolf grins, and asks how many sheep you have.
talk-dog: The dog tilts its head. Woof!
talk-sheep: Baa, says the sheep. It keeps your secrets.
talk-nothing: Nobody answers. Try talk to, and a name.
pet-wolf: You think better of it. The wolf looks disappointed.
pet-dog: The farm dog thumps its tail.
pet-sheep: The wool is warm, and a little damp.
pet-nothing: A sheep pushes in, and gets the attention instead.
listen: You hear the river, and a great deal of chewing.
smell: Clover, wood smoke and wet wool.
howl: You howl. Far away, a wolf answers politely.
bark: You bark. The dog looks impressed.
baa: The whole flock answers you at once.
sing: You sing. The sheep join in, on one note.
sleep: You start counting sheep, and wake up just in time.
jump: You jump. So does a lamb.
walk: You stroll round the pens, and come back to the table.
magic: A hollow voice says baa.
wait:
  full: "Take your time. Enter brings the question back."
  touch: "Take your time."
more:
  full: "The Right arrow now steps through other things to ask or do."
  touch: "What else would you like?"
replay-later: "The replay comes after the game."
same-deals-later: "You can have the same deals again after the game."
nothing-saved: "There is no saved game to go back to."
transcript: "What I have said so far is written down in {file}"
which-word: "Which word? Ask again, with the word itself."
no-meaning: "I cannot explain that word. I can explain the words of the game, such as flock."
spelt: "{word} is spelt {letters}."
no-guests: "That is for a table with guests, which you can open from the menu."
hush: {full: "Quiet now. Voice off keeps me quiet, and Escape stops me at any time.", touch: "Quiet now. Voice off keeps me quiet."}
yes: "Yes."
no: "No."
ask-them: "{who} is a real person, so ask them yourself."
nothing-said: "{who} has said nothing that I heard."
you-are: "You are {name}."
no-more: That is all that I have on that.
say-more:
  full: "Say more for the rest."
  touch: "There is more to tell."
upset: It hurts to lose sheep, and it is all right to be sad. Have a hug and a break, and the game will wait. Counted sheep are safe for good, and everyone gets new cards next round.
upset-bots: For gentler opponents, say easier.
upset-real: It may help to play with open cards, or as a team with a grown-up.
unwilling: "It is only pretend, and no sheep gets hurt: it just visits another pen. Everyone gets wolves sometimes, and everyone gets visits."
unwilling-bots: If you would rather not choose, say auto.
give-back: Not by asking, but your own wolf or dog can win a card back. The sheep is safe and well, and you get new cards next round.
dropped: No harm done. Everyone looks away while the cards are picked up, and play goes on. If the hands are mixed up, shuffle them and deal this round again; counted sheep stay.
dropped-bots: Here I hold the cards for you, so none can be lost.
two-players: The game needs three, so two of you need one more.
two-players-bots: "A bot can take that seat: say add, and the other's name."
two-players-real: With real cards, deal a hand to a teddy. Pass its cards without looking, and take turns to send its wolves.
cheer: ["I am glad.", "That is good to hear."]
