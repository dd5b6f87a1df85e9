# Each title is a question that finds its own topic.
ask-me: Ask me anything else, such as what a dog does.
not-sure: These are the nearest questions that I can answer.
section: "Part {number} of {all}."
go-on-first:
  full: "Press Enter for the next part. You can also say back, repeat or stop, or ask a question."
  touch: "Shall I go on? You can also ask a question."
go-on: Next, back, repeat or stop?
finished: "That is all of the rules. To try them, choose learn in the menu."
source-both: Both editions say so.
source-ruling: The editions do not spell this out, so it is our ruling.
source-russian: This follows the Russian edition. The Latvian one differs.
source-latvian: This is your house rule, which follows the Latvian edition.
source-edition-partly: Both editions agree, except on whether the card is chosen.
source-editions: Those points come from the Russian and Latvian editions.
source-assumed: The split is not printed, so this is our assumption. Say my box to correct it.
source-your-box: The split is not printed. These numbers are from your house rules.
source-advice: This is our advice, not a rule.

overview-title: How do you play?
overview: "Keep one card, and give one to each neighbour. Wolves steal, dogs guard, and the most sheep wins."
overview-more: "Each round you get three new cards. The sheep that you still hold at its end are counted."
winning-title: Who wins?
winning: After the last round, the player with the most sheep wins. Count the sheep, not the cards.
tie-title: Is a tie possible?
tie: A tie can happen. Everyone with the most sheep shares the win.
players-title: How many people can play?
players: The game is for three to five players, from age five.
deck-title: What cards are there?
deck: "There are 32 cards. Six are wolves, four are dogs, and 22 are sheep cards."
deck-more: "Each sheep card shows one, two or three sheep."
split-title: How are the sheep cards split?
split: "One sheep is on {ones:cards}, two are on {twos:cards}, and three on {threes:cards}."
rounds-title: How many rounds are there?
rounds: "Three players play four rounds. Four players play three rounds, and five players play two."
rounds-more: "Then the game ends."
phases-title: What are the steps of a round?
phases: We deal three cards each, pass two, and show the wolves. Then the wolves attack, and we count the sheep.
first-title: Who goes first?
first: The youngest goes first. Each new round, the next player to the left goes first.
deal-title: Who deals?
deal: Each round, the first player shuffles the deck and gives everyone three cards.
pass-title: How does passing work?
pass: "You must pass one card to your left neighbour, then one to your right, in secret. You keep the third."
pass-more: "Any card can be passed or kept. Then you pick up the two that your neighbours sent."
peek-title: Can I look before I pass?
peek: You cannot see what is coming before you pass. Everyone passes at once, and then picks up.
direction-title: Which way do we go round?
direction: Play goes clockwise, to the left. The first player's wolves attack first, then the next player's.
call-title: What is the call?
call: "After passing, the first player asks who has wolves. Every wolf must leave its hand and lie face up."
call-more: "You cannot hide or save one."
wolf-title: What does a wolf do?
wolf: "A wolf attacks one other player. If they have no dog, you take one card from their hand, without looking."
wolf-more: "Then the wolf is set aside."
target-title: Who can I attack?
target: A wolf can attack any other player, wherever they sit, even one who was just attacked. It cannot attack its owner.
several-wolves-title: What if I have two wolves?
several-wolves: Each of your wolves attacks once. You may send them at different players, or all at the same one.
must-attack-title: Must a wolf attack?
must-attack-must: Every wolf must attack someone. It cannot rest.
must-attack-may: A wolf may attack, or it may rest. A resting wolf is still shown, and used up.
no-wolves-title: What if I have no wolf?
no-wolves: Without a wolf, you do not attack this round, but your sheep still count. If nobody has a wolf, go straight to the count.
dog-title: What does a dog do?
dog-blind: "A dog stops a wolf. The dog is played, and its owner takes one card from the attacker, without looking."
dog-blind-more: "Both animals are set aside."
dog-chosen: "A dog stops a wolf. The dog is played, and its owner looks at the attacker's hand and chooses one card."
dog-chosen-more: "Both animals are set aside."
dog-takes-title: Can the dog choose the card?
dog-takes-blind: The dog's owner takes a card at random, without looking.
dog-takes-chosen: The dog's owner sees the attacker's hand, and chooses a card. Seeing the cards is our reading of the word choose.
hold-dog-title: Must I use my dog?
hold-dog: You cannot hold a dog back. It defends by itself, whenever a wolf attacks you.
dog-once-title: What if I have two dogs?
dog-once: "Each dog stops one wolf, and is then used up for the round. Only one dog plays against each attack."
dog-once-more: "A second dog waits for the next wolf."
own-dog-title: What if the attacker also has a dog?
own-dog: "The attacker's own dog does not stop the other dog. It can even be the card that is taken."
own-dog-more: "A stolen dog guards its new owner."
empty-target-title: What if I attack someone with no cards?
empty-target: A wolf may attack a player with no cards, but nothing happens. The wolf is still used up.
empty-attacker-title: What does a dog get from an empty hand?
empty-attacker: If the attacker has no cards, the dog gets nothing. It still stops the wolf, and is still used up.
steal-again-title: Can a stolen card be stolen again?
steal-again: A stolen card joins its new owner's hand. It can be stolen again, right up to the count.
secrets-title: What is secret?
secrets: "Your hand is secret until the count. Only the two players involved see a card that is taken."
secrets-more: "Everyone may know hand sizes, wolves on the table, played dogs, and counted sheep."
count-title: How do we count?
count: "At the end of a round, everyone shows their hand. Each sheep in the pictures is one point."
count-more: "Wolves and dogs are worth nothing."
banked-title: What are banked sheep?
banked: Counted sheep cards are banked in your own pile. Nobody can steal them, and they never go back in the deck.
return-title: Do wolves and dogs go back?
return: "Played wolves and dogs are set aside. After the count, every wolf and dog goes back in the deck, played or not."
return-more: "You cannot keep one."
short-deck-title: What if the cards run out?
short-deck: "If the deck cannot give everyone three cards, the game ends there. The most sheep wins."
short-deck-more: "This is very rare."
house-rules-title: Can we change the rules?
house-rules: "In the Russian edition, a wolf must attack, and a dog takes blind. In the Latvian, a wolf may attack, and the dog's owner chooses."
house-rules-more: "Say my box to set those two, and your box's sheep cards."
strategy-title: Any tips?
strategy: "Keep your biggest sheep card, or a dog. Remember what you passed, and do not attack a neighbour who has your dog."
strategy-more: "In a game, say hint."
