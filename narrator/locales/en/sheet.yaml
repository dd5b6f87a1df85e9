# The host for a game with real cards.
style:
  full: "Shall I teach a first game, guide you, or just keep score? Enter means teach."
  touch: "Shall I teach a first game, guide you, or just keep score?"
style-score: From now on I will just keep score. Say guide to have each step again.
style-guide: I will guide you through each round again.
welcome: "You will play {rounds:rounds}. Say undo to mend a slip, or just score when you know the game."
deal-teach:
  full: "{who} goes first. {who}, shuffle, and give everyone three cards, face down. Look only at your own. Press Enter when that is done."
  touch: "{who} goes first. {who}, shuffle, and give everyone three cards, face down. Look only at your own."
deal:
  full: "{who} deals three cards each. Then press Enter."
  touch: "{who} deals three cards each."
short-deck: If there are not enough cards to go round, say too few.
pass-left: Everyone, choose one card to give away. Put it face down by your neighbour, like this.
pass-right: Do not pick anything up yet. Now choose a second card, for your other neighbour.
give: "{who}, give one card to {other}."
done:
  full: "Press Enter when that is done."
  touch: "Is that done?"
pick-up:
  full: "Keep your last card, and pick up the two that you were given. Then press Enter."
  touch: "Keep your last card, and pick up the two that you were given."
pass:
  full: "Pass one card left and one right, then pick up yours. Then press Enter."
  touch: "Pass one card left and one right, then pick up yours."
call-teach: "{who}, ask the table: any wolves tonight? Everyone, lay all your wolves face up in front of you."
call: "{who} calls for wolves."
wolves:
  full: "How many wolves does {who} show? Enter means none."
  touch: "How many wolves does {who} show?"
wolf-must: Each wolf attacks one other player. Put it in front of them, and take one of their cards without looking.
wolf-may: Each wolf may attack one other player, or rest. Put it in front of them, and take one of their cards without looking.
dog-blind: But if they have a dog, they play it. Then they take one of your cards instead, without looking.
dog-chosen: But if they have a dog, they play it. Then they look at your cards, and choose one instead.
spent: An empty hand gives nothing. Put played wolves and dogs aside.
attack:
  full: "{who}, play your wolf. Then press Enter."
  touch: "{who}, play your wolf."
count-teach: Now everyone shows their cards. Count the sheep in the pictures, not the cards.
count: Time to count.
sheep: "How many sheep does {who} have this round?"
put-away: Keep your sheep cards in your own pile. Put every wolf and dog back in the deck.
hand-limit-wolves: A hand has only three cards, so three wolves is the most.
hand-limit-sheep: A hand holds three cards at most, so nine sheep is the most. Count only this round.
too-many-wolves: That makes more than the six wolves in the box.
too-many-sheep: That makes more sheep than these cards could show. Count only this round.
too-few-sheep: That makes fewer sheep than these cards must show. An earlier count can be mended with undo.
sure:
  full: "Is it right all the same? Enter means no."
  touch: "Is it right all the same?"
all-counted:
  full: "Press Enter to finish, or say undo if a count was wrong."
  touch: "Shall we finish?"
undone: "We go back one step."
nothing-to-undo: There is nothing to take back yet.
real-cards: I cannot see your real cards. Ask me about the rules or the scores.
attack-again:
  full: "{who}, play your next wolf. Then press Enter."
  touch: "{who}, play your next wolf."
again: "A new game, with the same players."
mended: "{who} had {gain:sheep} in round {round}, and now has {total:sheep}."
no-such-round: "We have only come to round {round}, so I have not entered that."
offer: "Shall I enter {parts}?"
offer-sheep: "{count:sheep} for {who} in round {round}"
offer-wolves: "{count:wolves} for {who}"
offer-ready: "Shall I go on?"
raid-no-dog: "{who}, take one card from {other}, without looking."
raid-dog-blind: "{other}, play your dog, and take one card from {who} without looking. Put the wolf and the dog aside."
raid-dog-chosen: "{other}, play your dog, look at {who}'s cards, and choose one. Put the wolf and the dog aside."
raid-if-dog-blind: "But if {other} has a dog, {other} plays it, and takes one card from {who} instead."
raid-if-dog-chosen: "But if {other} has a dog, {other} plays it, and chooses one of {who}'s cards instead."
raid-dog-empty: "{other}, play your dog. {who} has no cards to give, so put the wolf and the dog aside."
raid-empty: "{other} has no cards, so {who} gets nothing. Put the wolf aside."
teddy: Teddy
undone-counts: "Taken back: {parts}."
who-speaks: "Which of you is speaking?"
