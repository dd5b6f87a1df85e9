listed: "{who}, with the id {id}."
how:
  full: "Choose them when you set up a game, or by their ids. Your own go in {folder}"
  app: "Choose them when you set up a game. To bring in your own, choose \"add a bot or chapter\"."
keep: "It keeps the first of these that it holds: {cards}."
keep-any: It has no favourite card to keep.
attack: "Its wolves go for {whom}."
attack-any: Its wolves have no favourite target.
attack-has-cards: "players who have cards"
attack-most-cards: "whoever holds the most cards"
attack-fewest-cards: "whoever holds the fewest cards"
attack-leader: "whoever has the most sheep"
attack-last-place: "whoever has the fewest sheep"
attack-left: "its left neighbour"
attack-right: "its right neighbour"
attack-grudge: "whoever robbed it last"
when-behind: When someone has more sheep, it plays like this instead.
skill-gentle: "Its skill is gentle: what its habits leave open, it settles in the others' favour."
skill-easy: "Its skill is easy: what its habits leave open, it settles at random."
skill-fair: "Its skill is fair: what its habits leave open, it settles after a quick think."
skill-sharp: "Its skill is sharp: what its habits leave open, it settles by counting cards and playing to win."
lines: "Lines that it can say: {count}."
voice: "Its voice has pitch {pitch} and a {pace} pace."
pace-slow: slow
pace-steady: steady
pace-quick: quick
usual-name: My Bot
made: "Your bot is in {file}. Edit it in any text editor, and then check it from the menu."
progress: "{done} of {all} games played."
played: "They played {done:games}."
stopped: "Stopped early, after {done:games}."
share: "{who} won {share}%, with a 95% interval from {low} to {high}."
other-language: "Its lines seem to be in another language, so in English it plays without talking. If that is wrong, add the line language: en"
starter: |
  # A SwipSheep bot. Only the name is needed. A line that begins with # is a comment.
  name: NAME
  description: A newcomer to the hill.

  # To start from another character, remove the # below. Your own keys win.
  # based-on: greedy-wolf

  # It keeps the first of these that it holds. A digit is the sheep on a card.
  keep: [3, 2, dog, wolf, 1]

  # Each word narrows its targets: has-cards, most-cards, fewest-cards, leader,
  # last-place, left, right, grudge.
  attack: [has-cards, leader]

  # Other habits, for when someone has more sheep.
  # when-behind:
  #   keep: [wolf, 3]

  # How it settles what its habits leave open: gentle, easy, fair or sharp.
  skill: easy

  # Pitch runs from -5 to 5. Pace is slow, steady or quick.
  voice: {pitch: 1, pace: steady}

  # {other} is the other player, and {me} is this bot.
  says:
    robs: ["Thank you, {other}!"]
    robbed: ["Oh no!"]
    guards: ["Good dog!"]
    wins: ["Hooray!"]
    loses: ["Well played."]
    chat: ["Lovely weather for sheep."]
give-leader: "It passes {card:a} to the neighbour with more sheep."
give-last-place: "It passes {card:a} to the neighbour with fewer sheep."
give-left: "It passes {card:a} to its left."
give-right: "It passes {card:a} to its right."
give-grudge: "It passes {card:a} to the neighbour who robbed it last."
attack-then: "If that leaves a choice, they go for {whom}."
lacks-everyday: "For everyday play, it lacks lines under {known}."
lacks-greetings: "To greet you by your shared past, it lacks lines under {known}."
lacks-moments: "To notice a moment or answer another bot, it lacks lines under {known}."
lacks-traits: "To remark on how you play, it lacks lines under {known}."
lacks-about: "It has nothing to say of other players, which goes under the key about."
ask-name:
  full: "What is the bot's name? Enter means {usual}."
  touch: "What is the bot's name?"
ask-which:
  full: "Which bot, such as {usual}? Enter goes back."
  touch: "Which bot, such as {usual}?"
made-app: "Your bot is in your downloads, as {file}. Edit it, and then choose \"add a bot or chapter\"."
lacks-league: To talk about the standings in the league, it lacks lines under {known}.
lacks-honours: "It has no lines for a rise or a cup in the league: {known}."
