move-pass: {full: "Keep {keep:the}, and give {left} {to_left:the}.", brief: "Keep {keep}. Left {to_left}."}
move-attack: "Attack {who}."
move-rest: Let the wolf rest.
move-take: "Take {card:the}."
odds: {full: "I estimate you would win about {games:games} in 100 from here.", brief: "About {games} wins in 100."}

# A bot explains itself, in the first person.
why: "{who} explains a move from round {round}."
why-kept: "I kept {card:the}."
why-took: "I took {card:the}."
why-rested: I let my wolf rest.
why-attacked: "I attacked {who}."
why-behind: I was behind, and then I play differently.
why-keep: Of those cards, it is the one I like best.
why-has-cards: I go for players who have cards.
why-most-cards: I go for whoever holds the most cards.
why-fewest-cards: I go for the smallest hand.
why-leader: I go for whoever has the most sheep.
why-last-place: I go for whoever has the fewest sheep.
why-left: I go for my left neighbour.
why-right: I go for my right neighbour.
why-grudge: I go for whoever robbed me last.
why-forced: I had no other choice.
why-gentle: It seemed the kindest thing to do.
why-easy: I did not think hard. I just felt like it.
why-fair: After a quick think, it looked best.
why-sharp: I counted the cards, and it gave me the best chance of winning.
why-rest-gentle: For the rest, I did what seemed kindest.
why-rest-easy: The rest I left to chance.
why-rest-fair: The rest took a quick think.
why-rest-sharp: For the rest, I counted the cards and played to win.
why-not-yet: The bots explain themselves once the round is counted.
why-no-bot: Only a bot can tell me why.

whose:
  full: "Whose game shall we review? Enter means {usual}."
  touch: "Whose game shall we review?"
choice: "Round {round}."
good-call: "That was a good call. It wins about {games:games} in 100, and the worst choice about {worst}."
cost: "About {games} wins in 100, against {made}."
skill: "As for skill, you chose about as well as I would in {good} of {all:choices}."
luck-deal: "As for luck, you were dealt {dealt:sheep}, and the table's average was {usual}."
draws-even: The blind draws came out about even.
draws-lucky: "The blind draws left you about {swing:sheep} better off than usual."
draws-unlucky: "The blind draws left you about {swing:sheep} worse off than usual."
go-back: {full: "Next, try again, or stop?"}
wins: "{who} against {other}: won {won} of {games:games}."
no-wins: No games have been finished yet.
why-level: The targets all looked alike to me.
all-equal: {full: "But the choices are about equal here.", brief: "All are about equal."}
that-wins: "That wins about {games:games} in 100."
expect: "You could expect {gain:sheep} this round."
agreed: "That is my choice too."
no-worse: "That is about as good as my choice."
can-do-better: "There is a better move."
instead-card: "With {card:the}, about {games}."
instead-attack: "Against {who}, about {games}."
instead-rest: "If the wolf rests, about {games}."
instead-sides: "The other way round, about {games}."
as-good-card: "Choosing {card:the} is about as good."
as-good-attack: "Attacking {who} is about as good."
as-good-rest: "Resting is about as good."
as-good-sides: "The other way round is about as good."
chance-held: "I estimate that {who} holds {card:a} about {times} times in 100."
name-a-move: "Name a move that you could make now, and I will weigh it up."
did-pass: {full: "You kept {keep:the}, and gave {left} {to_left:the}.", brief: "You kept {keep}. Left {to_left}."}
did-attack: "You attacked {who}."
did-rest: "You let your wolf rest."
did-take: "You took {card:the}."
would-have-said: "Here is a better move."
some-helped: "I left out {count:choices} that I helped with."
all-helped: "I helped with every choice that mattered, so there is nothing of yours to judge."
no-choices: "No choice of yours made much difference in this game."
help-unknown: "This game does not say which moves I helped with."
why-give-leader: "I like to pass {card:a} to the neighbour with more sheep."
why-give-last-place: "I like to pass {card:a} to the neighbour with fewer sheep."
why-give-left: "I like to pass {card:a} to my left."
why-give-right: "I like to pass {card:a} to my right."
why-give-grudge: "I like to pass {card:a} to the neighbour who robbed me last."
why-attacked-you: I attacked you.
move-keep: "Keep {keep:the}."
chance-held-none: "There is next to no chance that {who} holds {card:a}."
no-mistakes: "You made no mistake worth telling."
go-on: {full: "Next, or stop?"}
never-met: "You have not finished a game with {who} yet."
