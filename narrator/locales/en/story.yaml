# The facts. "-you" tells it to the one who acts, and "-at-you" to the one acted upon.
round: {full: "Round {round} of {rounds}."}
deals: {full: "{who} deals."}
deals-you: {full: "You deal."}
holds: {full: "{who} holds {cards:a}.", brief: "{who}: {cards}."}
holds-you: {full: ["You hold {cards:a}.", "You have {cards:a}."], brief: "Hand: {cards}."}
holds-nothing: "{who} holds no cards."
holds-nothing-you: "You hold no cards."
passed:
  full:
    - "{who} keeps {keep:the}. {to_left:a} goes to {left}, and {to_right:a} to {right}."
    - "{who} keeps {keep:the}. {left} gets {to_left:a}, and {right} gets {to_right:a}."
  brief: "{who} keeps {keep}. {left} gets {to_left}. {right} gets {to_right}."
passed-you: {full: ["You keep {keep:the}. {to_left} to {left}, {to_right} to {right}."], brief: "Kept {keep}. {to_left} left, {to_right} right."}
received:
  full: "{who} gets {from_left:a} from {left}, and {from_right:a} from {right}."
  brief: "{who} gets {from_left} from {left}. {who} gets {from_right} from {right}."
received-you: {full: ["{from_left} from {left}, {from_right} from {right}.", "From {left}, {from_left}; from {right}, {from_right}."], brief: "{left} sends {from_left}, {right} {from_right}.", braille: "{from_left} from {left}. {from_right} from {right}."}
calls: {full: ["{who} calls: any wolves tonight?", "{who} asks: who has wolves?"], brief: ""}
calls-you: {full: ["You call: any wolves tonight?", "You ask: who has wolves?"], brief: ""}
shows: "{who} shows {wolves:wolves}."
shows-you: "You show {wolves:wolves}."
no-wolves: {full: "No wolves tonight.", brief: "No wolves."}

# who owns the wolf, and other is attacked.
raid:
  full:
    - "{who}'s wolf takes {card:a} from {other}."
    - "{who} sends a wolf at {other}, and takes {card:a}."
    - "{other} loses {card:a} to {who}'s wolf."
  brief: "{who} robs {other}: {card}."
raid-you: {full: ["You take {card:a} from {other}.", "Your wolf takes {other}'s {card}."], brief: "You take {other}'s {card}."}
raid-at-you: {full: ["{who}'s wolf takes your {card}.", "{who}'s wolf steals your {card}."], brief: "{who} takes your {card}."}
raid-unseen: {full: ["{who}'s wolf robs {other}.", "{who}'s wolf raids {other}, and takes a card.", "{who} robs {other}."], brief: "{who} robs {other}."}
raid-empty:
  full: ["{who}'s wolf finds {other} empty-handed.", "{who} attacks {other}, who has no cards."]
  brief: "{who} attacks {other}: no cards."
raid-empty-you:
  full: ["Your wolf finds {other} empty-handed.", "You attack {other}, who has no cards."]
  brief: "You attack {other}: no cards."
raid-empty-at-you:
  full: ["{who}'s wolf finds you empty-handed.", "{who} attacks you, but you have no cards."]
  brief: "{who} attacks you: no cards."
dog:
  full:
    - "{other}'s dog stops {who}'s wolf. {other} takes {card:a} from {who}."
    - "{other}'s dog chases {who}'s wolf home. {who} loses {card:a} to {other}."
  brief: "{other}'s dog stops {who}, takes {card}."
dog-you: {full: ["{other}'s dog stops you, and takes your {card}.", "{other}'s dog leaps out, and takes your {card}."], brief: "{other}'s dog takes your {card}."}
dog-at-you: {full: ["Your dog stops {who}, and takes {card:a}.", "Your dog chases {who} off, and fetches {card:a}."], brief: "Your dog stops {who}, takes {card}."}
dog-unseen: {full: ["{other}'s dog stops {who}, and takes a card.", "{who} meets {other}'s dog, and loses a card."], brief: "{other}'s dog robs {who}."}
dog-empty: {full: ["{other}'s dog stops {who}, who has no cards.", "{other}'s dog chases {who} off, but finds nothing."], brief: "{other}'s dog stops {who}: nothing."}
dog-empty-you:
  full: "{other}'s dog stops your wolf, but you have no cards to lose."
  brief: "{other}'s dog stops you: no cards."
dog-empty-at-you:
  full: "Your dog stops {who}'s wolf, but {who} has no cards to lose."
  brief: "Your dog stops {who}: no cards."
# Under the house rule, the dog's owner chooses a prize.
challenged: "{other}'s dog stops {who}'s wolf."
challenged-you: "{other}'s dog stops your wolf."
challenged-at-you: "Your dog stops {who}'s wolf."
prize: {full: "{other} picks {card:a} from {who}'s hand.", brief: "{other} takes {card}."}
prize-you: {full: "{other} picks your {card}.", brief: "{other} takes {card}."}
prize-at-you: {full: "You take {who}'s {card}.", brief: "You take {card}."}
prize-unseen: {full: "{other} picks one of {who}'s cards.", brief: "{other} takes a card."}
rests: "{who} lets a wolf rest."
rests-you: "You let your wolf rest."
# Told in private. who took the card, and other lost it.
secret-you: {full: "You took {card:a} from {other}.", brief: "You took {other}'s {card}."}
secret-at-you: "{who} took your {card}."
old-secret-you:
  full: "Last round, you took {card:a} from {other}."
  brief: "Last round: took {other}'s {card}."
old-secret-at-you: {full: "Last round, {who} took your {card}.", brief: "Last round: {who} took {card}."}

count: {full: "Count.", brief: ""}
banks: {full: "{who} has {total:sheep}.", brief: "{who}: {total:sheep}."}
banks-you: {full: "You have {total:sheep}.", brief: "You: {total:sheep}."}
adds:
  full: "{who} adds {gain:sheep}, making {total:sheep}."
  brief: "{who}: {total:sheep}, up {gain}."
adds-you: {full: "You add {gain}, making {total:sheep}.", brief: "You: {total:sheep}."}
adds-none: {full: "{who} stays on {total:sheep}.", brief: "{who}: still {total:sheep}."}
adds-none-you: {full: "You stay on {total:sheep}.", brief: "You: {total:sheep}."}
short-deck:
  full: The deck has too few cards for another round, so the game ends here.
  brief: Too few cards left. The game ends.
wins: "{who} wins, with {total:sheep}!"
wins-you: "You win, with {total:sheep}!"
tie: {full: "{winners} share the win, with {total:sheep} each!", brief: "Tie at {total:sheep}. Winners: {winners}."}
tie-you: {full: "You share the win with {winners}, at {total:sheep} each!", brief: "Tie at {total:sheep}. You win with {winners}."}
well-played: Well played, everyone!
wolves: {full: "Wolves: {names}."}
with-wolves: {full: "{who}"}
with-wolves-you: {full: "you"}
with-a-pack: {full: "{who} with {wolves}", brief: "{who} {wolves}"}
with-a-pack-you: {full: "you with {wolves}", brief: "you {wolves}"}
total: {full: "{who}, {total:sheep}.", brief: "{who}: {total:sheep}."}
sizes: {full: ["Cards held: {parts}.", "Hand sizes: {parts}."], brief: "Cards: {parts}."}
size-part: {full: "{who} {count}"}
most-sheep: "Most sheep: {names}, with {total}."
praise-round: "Well played, {who}! In round {round}, you got the most sheep."
praise-dog: "Well played, {who}! Your dog chased a wolf away."
praise-wolf: "Well played, {who}! Your wolf came home with a card."
praise-flock: "Well played, {who}! You brought {total:sheep} safely home."
praise-patience: "Well played, {who}! You kept going to the very end."
