# For a five-year-old: one idea at a time, and no sentence over 20 words.
title: "Lesson {number}: {title}."
title-sheep: sheep
title-passing: passing
title-call: the call
title-raid: a wolf's raid
title-dog: the dog
title-pack: two wolves
title-winning: winning
pick: "Which lesson: sheep, passing, call, raid, dog, two wolves, winning, or guided game?"
go-on:
  full: "Press Enter for the next lesson. Or say again, pick, or stop."
  brief: "Enter: next. Or again, pick, stop."
  touch: "That lesson is done! Shall we go on to the next?"
right: [That's right!, "Yes, well done!", Exactly!]
try-again: Have another try.
hint:
  full: "Have a guess, and I will help. Or say auto, and I will answer."
  touch: "Have a guess, and I will help."
one-more-sheep: "{total:sheep}."
count-with-me: Count your sheep with me.
cards-ask: How many cards are in your hand now?
resting: In your box a wolf may rest. This time, let us see it attack.

sheep-intro: You are a shepherd, and you want lots of sheep. A sheep card shows one, two or three sheep.
sheep-ask:
  full: "How many sheep is that? Press the Right arrow to find your number, then Enter."
  touch: "How many sheep is that? Choose your number."
sheep-wrong: Not quite. Let us count them together.
sheep-not-cards: That is how many cards you have. Count the sheep on them instead.
sheep-done: The player with the most sheep wins the game.
passing-intro: >-
  Everyone gets three cards. You keep one, and give one to each neighbour.
  {left} sits on your left, and {right} on your right.
passing-wrong: You kept one card, and each neighbour gave you one. That is one, and one, and one.
passing-done: Everyone passes at the same time, without peeking.
call-intro: After passing, the first player asks who has wolves. Every wolf must come out on the table.
call-ask: How many wolves must you show?
call-wrong: Show just the wolves in your hand. The sheep stay hidden.
no-hiding: It would be fun to hide it! But every wolf must come out.
call-cards-wrong: You had three cards. Your wolf is on the table now, so it has left your hand.
raid-intro: Your wolf is on the table, and it is hungry. It takes one card from another player, without looking.
raid-wrong: You had two cards, and your wolf brought you one more.
dog-intro: >-
  A dog guards your hand. It stops a wolf, and you take a card from the wolf's owner.
  {left} is sending a wolf at you!
dog-ask: "Who gets to take a card: you, {left}, or {right}?"
dog-wrong: You have a dog, so the wolf gets nothing. The dog's owner takes a card instead.
dog-done: A dog barks by itself. It stops one wolf, and then it goes to bed.
pack-intro: >-
  You have two wolves, so you attack twice. {right} showed three wolves, and has no cards left.
  Send your first wolf at {right}, to see what happens.
pack-try-empty: "That would be a good raid! But first, try {right}, who has no cards."
pack-ask: How many cards will your wolf get?
pack-wrong: "{right} has no cards at all. A wolf cannot take what is not there."
pack-second: Now send your second wolf at someone who has cards.
pack-still-empty: "{right} still has no cards. {left} has some."
pack-done: Two wolves can attack the same player, or different players.
winning-intro: When the wolves have finished, everyone counts their sheep.
winning-turns: >-
  The youngest player goes first, and this time that was you. Next round, the player on your left goes first.
  {left} sits on your left, and {right} on your right.
first-ask: Who goes first next?
first-wrong: "{right} is on your right. The turn goes the other way, to the left."
not-you-again: You have just had your turn at going first. Now it moves to your left.
winning-later: Three players play four rounds. Let us jump to the end.
winner-ask: Who wins?
winner-wrong: Someone else has more sheep. The biggest flock wins.

guided: Now for a real game. Your opponents will be gentle. I will remind you of the rules as we go.
recall-pass: Keep one card, and give one to each neighbour. Lots of sheep are good to keep.
recall-swap: Those two cards join the one you kept.
recall-call: Every wolf must leave its hand and lie on the table.
recall-wolf-must: Every wolf must attack someone.
recall-wolf-may: A wolf may attack someone, or it may rest.
recall-pack: A player with more wolves attacks once with each.
recall-raid: With no dog there, a wolf takes one card without looking.
recall-dog-blind: A dog's owner takes one card from the attacker, without looking.
recall-dog-chosen: A dog's owner looks at the attacker's cards, and chooses one.
recall-empty: Nothing can be taken from an empty hand.
recall-count: Counted sheep are safe for the whole game. Wolves and dogs go back in the deck.
recall-first: Each round, the next player to the left goes first.
recall-win: After the last round, the most sheep wins.
recall-tie: Players with equally big flocks share the win.
sounds:
  full: "Here are my sounds. The arrows play each one, and stop ends this."
  touch: "Here are my sounds. Choose one to hear it, and stop ends this."
sounds-next:
  full: "Press Enter for the next sound."
  touch: "Which sound will you hear?"
sounds-done:
  full: "That is all. Press Enter to finish."
  touch: "That is all."
sound-turn: "It is your turn."
sound-deal: "The cards are dealt."
sound-wolf: "A wolf attacks."
sound-dog: "A dog stops a wolf."
sound-sheep: "Sheep are counted."
sound-slip: "That line did not work."
sound-win: "The game is won."
sound-left: "A wolf from the player on your left."
sound-right: "A wolf from the player on your right."
is-done: "{name}, done"
