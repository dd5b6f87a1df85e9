# Model-written lines, one a line, by what they are for. A + or - says that the answer is yes or no.
rule-overview: |
  what sort of game is this
  is it like snap
  she wants to know what we do in the sheepy game
  instructions please
  i've never played before. could you give me the gist
  how do you play
  we just opened the box, can you explain it simply for my five year old
  whats this game all abuot
  rules
  what is swipsheep
  is it hard to learn
  we never learned the card game how does it go
  how to play
  how's it played
  explain the game
  what's the idea
  the gist
  basic rules
  game in a nutshell
  what's this game about
  how does it go
  rules in short
  give me the rules in a nutshell
  before we start what sort of game is this
  how is this played
  what is this game
  explain the rules
  give me a quick summary
  the basics please
  what do we do
  i'm new, where do i begin
  we have no idea how this works
  Can you sum it up in a sentence or two?
  what kind of game is it
  tell me about swipsheep
  i don't understand the game
  help me learn to play
  overview
  short version of the rules
  what's the general idea
  first time playing, what do i need to know
  how does the sheep game go
  Could you run through it for a complete beginner?
  we lost the leaflet, how does it work
  read me the instructions
  what's it about
  in a nutshell?
  my son got this for his birthday and we're stuck
  how do i explain it to a small child
  quick start
  remind me how it goes, it's been ages
  i forgot the rules
  what am i meant to do in this game
  is it a hard game to learn
  describe the game
  give me the big picture
  how dose this game work
  what are the rules
  talk me through the whole thing
  i'm confused, start from the beginning
  show me how to play with the lambs and wolves
  What sort of card game is this, roughly?
  grandma has never seen it, what do i tell her
  a quick rundown please
  how do we get started
  what's the premise
  beginner's guide
  i dont get it
  can you teach us
  outline the gameplay
  help, none of us knows how to play
  tell me the main rules in easy words
  how you play this
  so what do you actually do in this
  Could somebody explain SwipSheep from scratch?
  we just unwrapped it, now what
  what's the game like
  give me the two minute version
  how does it all work
  i've not played this one, fill me in
  my niece wants to play and i haven't a clue how
  tell me how to play
  rules of swipsheep
  summary please
  is it like snap or is it something else, how does it go
  what is this
  how do we play the wolf and sheep game
  explain like i'm five
  what's the deal with this game
  Where does a total newcomer start?
  can you go over the rules
  what are the main things to know
  how is swipsheep played
  i want to learn the lamb game
  general rules
  what happens in this game
  a brief introduction would help
  i don't know how to play
  what's it all about then
  I've just sat down with no clue, can you bring me up to speed?
  what's going on in this game
  my grandson wants a go and i've never seen it
  could i have the short tour
  how's it played then
  what do you do with all these cards
  Give me the elevator pitch.
  is there a simple way to describe it to a child
  lamb game how
  we're brand new to this
  what are we supposed to do with the sheep and wolves and dogs
  rules in brief
  tell me everything
  what's swipsheep
  walk us through the game from the top
  about
  i need the rules read out
  how do i play this thing
  what is the story of the game
  never played, quick explanation?
  please tell my daughter how the game works
  game summary
  what sort of thing happens when you play
  the whole game in thirty seconds
  Can you tell us how the game goes?
  we've got the cards out, how do we play
  what's the idea behind swipsheep
  i'm a total beginner
  quick overview please
  my little girl wants to know how to play
  could you explain it in simple words for a four year old
  how dose it work
  what do we do in this lamb game
  teach us the rules
  i just bought this, explain it for the kids
  give me a rough idea of the game
  rules pls
  what is it and how do you play it
  explain the game simply for my six year old
  describe it so a five year old can follow
  can you explain the rules to the children
  how do we play, there are four of us
  what are the rules of the game
  we've never played this, how does it work?
  tell me the rules
  how do you play
  how does the game work
  we've never played how does this work
  we've never played how does it work
rule-winning: |
  object of the game
  how can i beat daddy
  does the biggest flock come first when it's all over
  is the winner the one with the most lambs
  how do i win
  what's the goal
  what am i suposed to be trying to achieve
  who is the champion at the end
  how does a person win at this
  how to win
  what wins
  win condition
  aim of the game
  object of the game
  how's the winner decided
  most sheep wins
  what's the objective
  how does one win
  what decides victory
  what do you have to do to win
  remind me how somebody actually wins this
  how is the winner decided
  what do i need to do to win
  what's the point of the game
  is it most sheep wins +
  who is the winner when we stop
  do i want lots of sheep or few
  how do we know who won
  What decides the victor?
  does the highest total win +
  does the lowest score win -
  is there a target score to reach -
  do i win by having the most cards -
  am i trying to collect lambs +
  what are we playing for
  victory
  objective
  how do you come first
  who comes out on top
  i got the most baa baas, did i win
  Is the winner whoever won the most rounds? -
  what makes someone the best shepherd at the end
  how many sheep do i need to win
  can the wolves win
  who loses
  how do you lose
  is the idea to get the biggest herd +
  after the final round who has won
  she has 14 and i have 12, who won
  how do i beat the others
  is it first to ten -
  what's the purpose of it all
  do you win with more sheep or more cards
  who gets the prize
  what counts as winning
  how does somebody become champion
  is there one winner overall or one each round
  whoever has the largest pile wins, right?
  what should i be collecting
  we finished, how do we tell who did best
  how do i be the winner
  winner?
  what is my mission
  does the person with the fewest lose
  End goal?
  why do i want sheep
  how does someone win
  what wins the game
  who takes the crown
  Is the aim to end up with the most sheep? +
  most lambs or most cards to win
  what do i have to do to be champion
  whats the aim
  how is victory determined
  do you win if you have loads of sheepies
  the game's over, who's the best
  is a high score good +
  what are we all trying to do
  does the one with the biggest pile win
  how do we pick the winner
  can i win by getting rid of all my cards -
  who wins at the end
  what's the winning score
  i want to win, what do i need
  is the last one with sheep the winner -
  what's the end goal
  did i win
  How do we tell who has won once all rounds are played?
  winning
  do wolves help decide who wins
  what am i trying to get
  is it highest or lowest that wins
  Once the last round is scored, how is the result settled?
  is the biggest herd the best +
  what do i need most of
  does whoever has more lambs at the end get to be the winner +
  how do we find out who came top
  is it about getting sheep +
  what does it take to win
  who's the champ
  what's the idea, get the most sheep?
  is the winner decided on cards or on animals
  why are we collecting them
  Do I need to reach a certain number to claim victory? -
  how do i come out ahead at the end
  when it's all added up who wins
  i have more cards but she has more sheep, who wins
  what am i working towards
  is fewest sheep the loser
  do you have to win every round -
  victory condition
  is the best score the biggest one +
  what do we want to end up with
  who ends up winning
  Is it whoever has collected the most? +
  what am i supposed to be going for
  how do we decide the winner at the very end
  do i win if my pile has most lambs +
  what's the objective here
  how do u win
  does the most points win +
  is the goal to have lots of sheep +
  who's the winner
  what determines who comes first overall
  what do you need for victory
  explain how to win
  explain winning
  rules for winning
  how can i beat mummy
  does the biggest flock come first at the end +
  does the most sheep win +
  does the fewest sheep win -
  do the most cards win -
  do the most wolves win -
  do the most dogs win -
  how do you win
  how do i win
  what's the point of a one
  how do i win this game
  um is it most sheep wins
rule-tie: |
  what happens if we finish level
  is there a playoff when the top totals are equal
  me and my sister both got 11 sheep who wins
  can two people win
  tiebreaker
  we have the same score at the end
  what if we end up level
  is a tie possible +
  can there be a tie +
  can it be a draw +
  can two people win +
  what if wed both had twelve who wins then
  ties
  what if we tie
  tie breaker
  can it be a draw
  equal scores
  are draws possible
  same score who wins
  shared win
  dead heat rule
  what if we're level
  if i'd got twelve as well who would have won
  what happens if two of us get the same score
  what would've happened if we'd both had twelve
  tie break rule
  two of us have the same total
  we both ended on nine
  can there be two winners +
  is a draw possible +
  what if the scores are equal
  joint winners?
  it's a dead heat
  do we share the victory +
  we all got the same number of sheep
  same points, who wins
  how do you break a tie
  is there sudden death -
  do we play an extra round if it's even -
  me and daddy have just as many lambs
  neck and neck at the end
  Does the youngest win when totals match? -
  if we're tied does most cards win -
  nobody has more than the other, who is the winner
  can everybody win +
  drawn game
  we drew
  identical scores
  three-way tie
  what if two players have the most
  mum has 13 and so do i
  we're even stevens
  can first place be shared +
  is there a decider -
  equal flocks at the finish
  the top two are level on points
  more than one winner? +
  do we both win
  what settles it when nobody is ahead
  it ended 10 all
  our piles add up the same
  how often do games end in a draw
  stalemate
  my brother got the same as me and says he won
  what if there's no clear winner
  both have most sheep
  must there be a single winner -
  we have matching totals after the last round
  she has as many sheep as me
  tied for the lead, now what
  we got 12 each
  we have the same amount, now what
  two people finished with equal points
  Is there a tie-breaker? -
  what if me and mum both have the most
  can we both be the winner +
  everybody has 8
  it's a tie!
  scores level after the final round
  who wins if it's the same
  can the game end with no single winner +
  do we play again if we draw -
  same number of lambs as my sister
  What happens when the leaders can't be separated?
  nobody won because we got the same
  both on 15, is there a countback -
  are ties allowed +
  in case of a draw
  two winners ok? +
  daddy and i have exactly as many
  equal points
  if two tie does the one with more threes win -
  we came joint first
  the highest score belongs to two people
  what if its even
  Two flocks are exactly the same size at the end. Who takes it?
  me and him got the same
  nobody's in front after the last count
  do we need a rematch if it's level -
  we both have most, do we both get to win +
  what breaks a deadlock
  can it finish all square +
  is the title shared on equal scores +
  twelve apiece
  it's the same for both of us
  what if first and second have the same total
  we counted and it's equal
  does anyone win if it's a draw +
  i got as many as mummy
  is there extra time -
  can three people all win +
  photo finish, same sheep each
  if scores match who is ahead
  we tied
  both got 9 lambs, who's the champion
  can there be co-winners +
  same size piles at the end
  what if two of us end with the same
  Is the win shared if scores are equal? +
  we both have 14 sheep
  tie?
  can two players both win +
  it's a draw, who gets the prize
  how are ties resolved
  what if nobody wins because we're level
  same total as my dad
  do we need a tiebreak round -
  me and my friend have equal lambs
  can there be more than one champion +
  explain ties
  rule for a draw
  can two people win together +
  could both of us win +
  can three players share first place +
  can two people win +
  can we tie +
  does a tie mean we both lose -
  does a tie mean we both win +
  what would have happened if we'd tied?
  what happens if it's a tie
  what if we both had 12
  what if we'd both had twelve
  what if we'd both got twelve
  what if we'd both had 12
  what if we'd both got 12
  what if two people have the same score
  what if NAME and i tie
  who wins if it's a draw
rule-players: |
  whats the most you can have
  what age is it for
  will it work with five kids at a party
  do we need a third person
  max players
  there are six of us is that too many
  how many people can play
  is it ok for a 4 year old
  whats the most we can have
  how many people at most
  what is the maximum number of players
  how many of us can play
  do the bots count as players
  do i count the bots
  how many of us do you need for it
  how many can play
  player count
  minimum players
  maximum players
  what age
  age range
  can six play
  suitable for four year olds
  how old to play
  number of players allowed
  what's the most people that can play
  what's the most that can play at once
  is it the kind of thing a whole family can play, how many does it take
  number of players
  can two play -
  can i play by myself -
  is it ok with just me and mum -
  we are seven, can we all join in -
  what's the most that can play
  how old do you have to be
  is my three year old too little
  suitable for preschoolers?
  how many can join
  does it work for a couple -
  is four enough +
  can grown ups play too +
  is there a solo mode -
  can a sixth person squeeze in -
  how many friends do i need
  can the whole class play -
  there's only two of us
  who is this game for
  is it for kids or adults
  can we play with 5 +
  What group size does it suit?
  recommended age
  is there room for granny as well, we're already five -
  fewest people needed
  can my baby sister play
  i'm 6, am i big enough +
  we're a family of four, will that do +
  how many seats at the table
  can eight children play at once -
  do i need anyone else to play +
  would a five year old manage it +
  upper limit on participants
  how many of us can have a go
  can it be played one on one -
  three people ok? +
  is it too hard for a toddler
  how many players does it take
  do you have to be able to read to play
  can we add another player
  how many kids at most
  we have 6 players
  is it good for little ones
  head count needed
  how many do you need to play
  can just the two of us play -
  is six too many +
  will my four year old understand it
  can i play on my own -
  What's the player range?
  min and max players
  is it meant for little kids
  we've got ten guests, can they all play -
  is three enough +
  can me and daddy play without anyone else -
  from what age
  are teenagers too old for it -
  how many people is it for
  can granny join, that makes six -
  does it need at least three +
  is it playable with two -
  how young is too young
  number of people
  up to how many can take part
  would it suit a nursery group
  five of us ok? +
  how big a group can play
  is there a two player mode -
  do we have enough people
  can a 7 year old play +
  It's only my son and me tonight. Will that work? -
  is a fourth player necessary -
  we've got a houseful, what's the cap
  will it go over the head of a three year old
  how many chairs do we need
  can all six cousins play -
  is it any good with a pair of players
  do i have to find more people
  he's only four, can he join
  what's the smallest group
  can i play it with just my teddy -
  how many does it take
  who can play
  am i too old for this -
  is it aimed at young children
  could a class of twenty play -
  can we do teams if there are eight of us
  players?
  what ages
  is five the limit +
  we're one short of three, can we still play -
  can another friend join in
  can we play with only two -
  how many people do we need
  Is it suitable for a six-year-old? +
  we're 6, can we still play -
  what's the maximum number of players
  can i play alone -
  is three the minimum +
  would my toddler cope
  how many can play at once
  ages?
  is it ok for a big family
  do you need four to play -
  can we play with two -
  can we play with three +
  can we play with four +
  can we play with five +
  can we play with six -
  can one person play -
  can three people play +
  can five people play +
  can six people play -
  can a five year old play +
  how many people can play
  can you play with two players
rule-deck: |
  how many wolves in the pack
  i want to check none are lost, how many sheep cards should we have
  what animals are on the cards
  are there more baddies than puppies in the game
  list the contents of the box
  how many wolfs are in the pack
  how many doggies are there altogether
  total number of cards
  what cards are there
  how many wolves are in the pack
  what kinds of cards are there
  how many wolves are in the pack altogether
  what cards exist
  card types
  kinds of cards
  deck contents
  how many cards altogether
  total wolves in deck
  how many dogs total
  what's in the pack
  full deck list
  what sorts of cards
  how many wolves are there in the whole pack of cards
  how many cards in the deck
  how many wolves are there
  how many dogs are in the game
  what's in the box
  what types of card exist
  deck composition
  components
  number of wolves
  how many sheep cards altogether
  is it 32 cards +
  how big is the pack
  what different pictures are there
  are there any other animals
  is there a fox or a cat card -
  are there any special cards
  i think we lost a card, how many should there be
  we only count 31, is one missing +
  are there as many dogs as wolves -
  how many baddies in the whole set
  how many puppies come with it
  card list
  What is the pack made up of?
  which creatures appear in the game
  are there jokers -
  is there a shepherd card -
  are there six wolves +
  only four dogs? +
  what should a complete set contain
  how many of each animal
  are dogs rarer than wolves +
  are most of the cards sheep +
  wolf to dog ratio
  tell me about the cards
  what kinds of cards can i get
  how many cards are there in total
  how many cards aren't sheep
  i found five wolves in the box, is that all of them -
  what comes with the game
  do we need dice or a board -
  how many cards does the game use
  how many guard dogs exist
  what do the cards look like
  are there lots of wolves in the pack
  name the three sorts of card
  How many of the 32 are sheep?
  how many wolves in total
  number of dogs
  how many cards come in the box
  what sorts of cards are in it
  are there only sheep wolves and dogs +
  count of each card type
  Is the deck complete with 30 cards? -
  how many doggies are there
  how many bad wolves does the game have
  are there more wolves or more dogs
  what is the deck made of
  is there a farmer card -
  how many sheep cards are in the deck
  box contents
  what other cards are there besides sheep
  the dog chewed a card, how many should we have
  are there any action cards
  how many puppies could there be
  size of the deck
  how many different cards are there
  do you get many wolves in a pack
  list all the cards
  what's the total card count
  I bought it second hand, how can I tell it's all there?
  what will i find when i open the box
  how many woofs are there
  is there anything apart from sheep +
  do the wolves outnumber the dogs +
  how many nasty cards are there
  what's the make-up of the pack
  how thick is the deck
  are there pigs or cows -
  i can only find three dogs, should there be more +
  how many cards is a full set
  how many wolfies live in the pack
  what characters are there
  inventory of the cards
  how many lamb cards are there in all
  which cards exist
  what's printed on the cards
  is there just one wolf in the game -
  how many wolves and how many dogs
  are there enough dogs for everyone to have one
  total sheep cards
  what do you get in the set
  how many wolves does the deck have
  what cards do you get
  How many dogs are included?
  how many cards total
  what's inside the box
  are there any cards besides wolves dogs and sheep -
  how many sheep cards are there
  number of baddies in the pack
  are there fewer dogs than wolves +
  i think some are missing, how many should there be
  what's in the deck
  how many doggys
  explain the cards
  describe the deck
  how many sheep cards does the game have
  i want to check nothing is lost, how many cards should there be
  how many sheep cards should we have
  are there four dogs +
  are there six dogs -
  are there four wolves -
  are there more wolves than dogs +
  are there more dogs than wolves -
  are there 32 cards +
  are there 52 cards -
  is there a card with three sheep +
  is there a card with four sheep -
  what cards are in the deck
  how many cards are in the deck
  how many wolves are in the game
  how many dogs are in a deck
  list all card types
  how many wolves come in the deck
rule-split: |
  of the 22 sheep cards, how many show one, two and three
  are there lots of the ones with two baa baas
  how many cards have three sheep on
  sheep card distribution
  are there more 1s than 2s
  how rare are the triple lamb cards
  how many singel sheep cards are there
  sheep card split
  how many threes exist
  how many ones total
  twos in the deck
  sheep distribution
  ones twos and threes
  are threes rare
  sheep card breakdown
  commonest sheep card
  mix of sheep values
  how many threes are there in the deck
  how many cards show two sheep
  how many triples are there
  number of one sheep cards
  breakdown of the sheep cards
  how many of each sheep card
  which sheep card is most common
  how many doubles in the deck
  how are the 22 divided up
  singles doubles triples counts
  are there equal numbers of ones twos and threes
  how many cards have just one lamb
  how many 3 sheep cards exist
  what are the odds of a three
  i never get the big sheep card, are there only a few
  is there only one card with three lambs
  sheep denominations
  how many of the best sheep cards are in the pack
  what's the mix of sheep values
  are most sheep cards singles
  how many ones
  how many 2s are there
  how many threes
  frequency of each sheep value
  is it ten, eight and four
  proportion of high sheep cards
  are there fewer triples than doubles
  how many lonely sheep cards
  how many have a pair of sheep on them
  How often does a three-lamb card turn up?
  how many big ones and how many little ones
  how many sheep are drawn on all the cards put together
  spread of the sheep numbers
  are the little sheep cards commoner than the big ones
  quantity of each value
  how many cards are worth three
  how many one pointers in the deck
  is the three the scarcest
  sheep split
  how many with 1, how many with 2, how many with 3
  why do i always get the one sheep cards, are there loads
  does the box say how many of each sheep
  are there many cards with three baas
  how many of the sheep cards are twos
  how many cards have two lambs on
  number of triple cards
  are the three sheep cards rare
  how many singles
  What's the distribution of ones, twos and threes?
  is there the same number of each sheep card
  which is more common, one sheep or two
  how many of the threes are in the box
  how many cards with only one sheep
  sheep card counts by value
  are there just four threes
  are doubles common
  how many of each kind of sheep
  do most cards have one sheep
  how likely is a triple
  are there lots of big sheep cards
  how do the sheep cards break down
  how many 1 2 and 3 cards
  how many top value sheep exist
  are there more twos than threes
  how many cards are there with three baa baas
  how are the sheep shared among the cards
  what's the rarest sheep
  how many little sheep cards
  count of double lambs in the pack
  Among the sheep cards, how common is each value?
  are there loads with only one lamb on
  is the triple hard to get
  how many show a trio
  do the singles outnumber the rest
  how many twos should my set have
  what share of the sheep cards are threes
  are there as many threes as ones
  how many fat sheep cards are there
  ones twos threes how many each
  i've only seen one three, are there more
  which sheep card turns up most
  how many cards with a couple of lambs
  how is the flock divided between the cards
  is it an even spread of 1, 2 and 3
  how many high cards are there among the sheep
  number of single lambs
  are the cards with lots of sheep rare
  how many of the 22 are doubles
  tally of each sheep card type in the deck
  how many cards picture three sheep
  are two-sheep cards the usual ones
  how many three-sheep cards are in there
  are single sheep the most common
  How many of each value of sheep are there?
  how many cards with two sheep
  are triples rarer than doubles
  split of sheep cards
  how many ones are there
  are there many threes
  how many cards show only one lamb
  what's the breakdown of 1s 2s and 3s
  how many double sheep
  which sheep cards are there most of
rule-rounds: |
  game length for five
  which round is the last one
  he keeps asking when we'll be finished
  when does the game end
  how long does it go on with four players
  how many rounds
  is it over after we count once or do we play again
  does it take long to play
  how many rounds total
  game length
  rounds per game
  how long's a game
  when does it end
  rounds for four players
  rounds with five
  number of rounds
  is it a long game
  rounds with three people
  is the game over after one round -
  how many rounds is this it's a school night
  do we get fewer rounds with more people
  how long does a game take we've got ten minutes till lights out
  how many rounds does it go on for, lunch is at one
  how many rounds with three players
  rounds for 5 people
  when is the game over
  how long does a game take
  how many times do we deal
  is it nearly finished
  when do we stop
  how many hands do we play
  does it take long
  will we be done before bedtime
  how many minutes
  playing time
  is there more than one round +
  do we play until the cards are gone -
  we've done three rounds with four people, is that it +
  how do we know it's the final round
  what ends the game
  does the number of rounds depend on how many play +
  is it shorter with more people
  how many goes do we have
  do we keep going after the first count +
  is one round the whole game -
  game duration
  how many more rounds
  are we done yet
  we are five, how many times do we play
  how many nights are there
  why only two rounds
  is it a quick game
  can we fit a game into ten minutes
  when does it finish
  is it always four rounds -
  how often do we repeat all this
  how many deals make a game
  three of us, how many rounds
  end of game trigger
  is there another round after this
  how long till we know the winner
  At what point do we pack up?
  round count
  do we go again after scoring
  how many turns in a game
  does it go on forever -
  is round 3 the last
  total rounds for four
  how many rounds do we play
  how long is the game
  when's it over
  is this the last round
  four players, how many rounds
  how many times do we go through it
  does the game end after three rounds
  Roughly how long should we allow?
  do we play just once -
  how many rounds for three of us
  when do we stop playing
  is the game finished now
  have we got time for a game before tea
  how many rounds are left
  do more players mean fewer rounds +
  what makes the game end
  how many deals
  is there a set number of rounds +
  she wants to know if it's nearly the end
  do we keep playing until someone gets 20 -
  length of a game
  how many times do we count before it's over
  when is the final round
  is that the end or is there more
  how many rounds with five children
  Dinner is in fifteen minutes, will we finish?
  how many times round do we go
  are we nearly there yet
  is that it or do we deal again
  what signals the end
  with three of us how long does it last
  do we stop after two
  how many more times do we do this
  does a bigger group play fewer hands +
  when can we say it's finished
  is there a fixed length
  how long will this take
  we've counted twice, is there more
  rounds?
  when do we find out it's over
  how many rounds in one game
  is the fourth round the last
  does it end when the sheep are gone
  can we stop yet
  how many lots of cards do we play
  number of hands for a five player game
  the kids want to know when it ends
  how many rounds with 4
  when does it all end
  How long will a game last?
  is it over yet
  how many times do we play before someone wins
  number of rounds for three
  do we play several rounds +
  is the third round the final one
  how long does it take
  when do we finish
  how many rounds if there's five of us
  does the game stop after one count -
  explain how the game ends
  rule for the number of rounds
  do three players play four rounds +
  do four players play four rounds -
  do four players play three rounds +
  do five players play two rounds +
  do five players play five rounds -
  is there only one round -
  how many rounds are there in a game
  do we have to play all the rounds
  do we add up the rounds
  when does the game end
rule-phases: |
  sequence of play
  what are the five parts of a round
  cards are dealt, so what's the next stage
  can you walk me through the steps of one round
  what comes after passing
  list the phases.
  what order do things happen in a round
  do we swap first or attack first
  what happens after this
  what comes next
  whats after this part
  what comes after the passing
  steps of a round
  round order
  phases
  round structure
  sequence of play
  what follows passing
  stages of a round
  how a round goes
  order of steps
  what comes after dealing
  what happens in a round
  steps in a round
  order of play within a round
  what are the stages
  what do we do first, second and third
  we've passed, now what
  what happens after the wolves attack
  what comes before the count
  do wolves come out before or after the swap
  is scoring before the attacks -
  walk me through a round
  how does one round go
  what's the next step
  what follows the call
  we've shown the wolves, what is next
  deal pass call attack count, is that the right order +
  how many steps are there in a round
  what does a turn look like
  i've got my three cards, now what
  in what order do we do things
  flow of a round
  which bit comes first, stealing or swapping
  when does the attacking happen
  what do we do once everyone has swapped
  give me a checklist for each round
  what is the routine each time
  break a round down for me
  all the wolves have gone, what do we do now
  what's the first thing in a round
  what's the last part of a round
  turn structure
  does passing come before showing wolves +
  what happens between the deal and the count
  at what stage do we steal
  i keep forgetting what comes next
  running order of a round
  take me through a typical turn
  what is phase three
  we finished trading, then what
  do we attack straight after the deal -
  what are the steps
  order of a round
  what happens next after the swap
  what do we do after showing wolves
  does counting come last +
  Can you list what happens each round, in order?
  what's first, passing or wolves
  stages of play
  after the deal what do we do
  what comes after attacks
  how does a round work
  we've all swapped, what's next
  what is the order of things
  round sequence
  what goes before the attack
  take me through one round
  which step are we on after the call
  what happens on a turn
  when do the wolves attack, before or after passing
  the parts of a round
  everyone has their cards, what now
  what's step two
  how is each round organised
  do we pass then attack then count +
  stealing is done, what follows
  what are the phases called
  We've each swapped our cards. What are we meant to do next?
  what's the drill each round
  what order does it all go in
  do the baddies come before the counting +
  everyone's got three, and then?
  lay out a round for me
  which comes first, the call or the pass
  what are the bits of a round
  the wolves are on the table, what's the next thing
  what happens from deal to score
  is attacking the third or fourth step
  after stealing do we count +
  order of events
  how does each round unfold
  what do we do in each round
  what's after the swapping bit
  anatomy of a round
  where does passing fit in the round
  i lost track, what follows the attacks
  what do we do before we count
  name the stages in order
  what happens after we pass
  what's the order in a round
  Which comes first, showing wolves or swapping?
  steps?
  we've dealt, what do we do next
  what do we do after the attacks
  how does a round go
  what's the sequence of play
  do we count before or after the wolves
  take me through a round
  what is the next phase
  do we swap before we attack +
  explain a round
  explain the steps
  order of play in a round
  the cards are dealt, what's the next stage
  do we pass first or show wolves first
  attack first or count first
  do we pass before we attack +
  do we attack before we pass -
  do we attack before we count +
  do we count before we attack -
  what happens to wolves after the round
rule-first: |
  i'm the oldest, can i begin
  does the littlest one start
  who begins the next round
  why does my brother get to go frist
  starting player
  who goes first
  who starts
  starting player rule
  does youngest start
  who begins
  does first player rotate
  how's the starter chosen
  oldest or youngest first
  first player rule
  who starts each round
  who gets to attack first
  first player
  does the youngest go first +
  how do we choose who starts
  can i go first
  i'm the smallest so do i start
  who starts round two
  does the first player change +
  does the start player rotate +
  does the winner start the next round -
  do we roll a dice to see who begins -
  who kicks off
  is it always the little one who starts
  my sister always goes first, it's not fair
  when is it my turn to be first
  who opens the game
  does the eldest begin -
  who has the first turn
  we're twins, who starts
  who's first in the second round
  does the lead move on each round +
  how is the starting player picked
  do we take turns going first +
  who gets to start us off
  can daddy start
  she started last time, who starts now
  me first?
  is it the baby of the family who begins +
  do grown ups or kids go first
  who is player one
  does age decide who starts +
  who takes over as first player
  does the loser go first next time -
  who goes first after the count
  who is the leader this round
  will everyone get a chance to start
  Which of us should begin?
  who's up first
  youngest or oldest first
  does the starter stay the same all game -
  whose turn is it at the very beginning
  who should start
  is it youngest first +
  who starts the second round
  does the oldest start -
  how do you decide who begins
  i'm five and she's seven, who starts
  does the same player always start -
  Who has the opening move?
  can i be first this time
  who's the starting player next round
  does first player pass to the left +
  why does the baby always start
  who gets first go
  who leads the next round
  does the starter change each round +
  we're the same age, who goes first
  do we flip a coin to start -
  who plays first
  does whoever won go first -
  which kid begins
  is the littlest the first player +
  when do i get to start
  start player rule
  who is first
  There are three kids here. Which one kicks things off?
  is it me first because i'm little
  does the honour of starting move around +
  who has first dibs
  i'm the eldest, do i go last
  who sets the ball rolling
  is the opener chosen at random -
  my brother started last round, is it me now
  does the birthday girl start -
  who's in charge of starting next time
  do we cut cards to see who leads -
  does the tiniest person go first
  will i ever get to go first
  who is first in round 3
  who starts the game off
  how does the first player change between rounds
  can grandad begin
  is the starter always the same -
  who do we start with
  who begins when we play the next hand
  first turn goes to whom
  do i begin since i'm four
  who gets to go first
  does the youngest always begin
  Who starts in the following round?
  which of us starts
  is it my turn to start
  who's the first player
  does the first player move round +
  im the littlest can i go first
  who begins the game
  how do we pick who goes first
  does the oldest go first -
  will i start next time
  explain who starts
  rule for going first
  does the youngest start +
  does the oldest player start -
  does the winner go first -
  does someone else start the next round +
  who goes first in a game
rule-deal: |
  how come i didnt get a doggy
  do i begin with three cards or five
  can my little boy be the one to hand the cards round at the start
  do we mix them up again before dealing
  who gives out the cards
  how many cards do we each get
  who shuffles
  why havent i got a doggy
  how to deal
  dealing rules
  how many cards dealt
  who should deal
  cards dealt each
  do we shuffle
  three cards each
  how does dealing work
  shuffle every round
  are we dealt six cards -
  do we get five cards each -
  do we get four cards each -
  how many cards do i get
  who is the dealer
  how do we deal
  how many cards each
  do we shuffle every round +
  hand size
  how do we set up
  who hands out the cards
  who mixes the cards
  do we get new cards each round +
  is it three cards each +
  how many do i give everybody at the start
  do we deal out the whole pack -
  can i shuffle
  does the dealer change +
  are cards dealt face down +
  how many cards do we start with
  do we get more cards with fewer players -
  dealing
  should the deck be shuffled first +
  whose job is it to share out the cards
  what do i do with the rest of the pack after dealing
  i was dealt four cards, is that right -
  how big is my opening hand
  cards per player
  do we redeal for each round +
  who dishes them out
  how do the cards get distributed
  does the first player deal +
  i only got two at the start, should i have another +
  do we get a fresh hand +
  how many cards should everyone be holding to begin
  can mummy do the shuffling
  do i draw cards from the deck -
  where do my cards come from
  how do we get the table ready
  must we jumble the cards up +
  how many to each person
  what does the dealer do
  does everybody get the same number of cards +
  when do we get our cards
  do we reshuffle between rounds +
  who passes out the cards at the beginning
  how many cards in a hand
  how many cards are dealt
  who deals the cards
  how many do we each start with
  do i shuffle first
  how many cards do i hand out
  is it the youngest who deals
  three each?
  do we deal again every round +
  How many cards go to each player?
  can daddy deal
  what's the starting hand
  how do i set the game up
  do all the cards get given out -
  who does the mixing
  do we shuffle again for round two +
  how many cards should i have at the start
  deal
  do we each get five cards -
  how do we share the cards out
  does the deal move round +
  should cards be dealt face up -
  do we get new ones every time +
  number of cards dealt to each
  what happens to the undealt cards
  who gives everyone their cards
  Whose job is the shuffling?
  how many do i count out for each person
  do we all start with the same amount +
  can i be the dealer
  do i get three or four
  is the whole deck handed round -
  do we jumble them before every round +
  how are the cards given out
  how many cards to begin with
  does everyone get a new three each time +
  who doles out the hands
  what's my hand size at the start of a round
  do we take our own cards from the pack -
  can my daughter hand out the cards
  how many each
  preparing to play, what do we do with the deck
  do i deal one at a time
  should i mix the pack up first +
  does the youngest have to shuffle
  how many cards do you hold at the start
  do we draw up to three
  how many cards does everyone get
  who shuffles the pack
  Do we deal three each every round? +
  how many do i deal
  do we shuffle between rounds +
  how many cards do i start with
  who hands the cards out
  can i deal
  cards are dealt by whom
  do we get fresh cards for round two +
  size of starting hand
  explain dealing
  tell me about the deal
  rules for dealing
  how does the dealing part work
  do i get three cards +
  do i get four cards -
  do i get five cards -
  do we start with three cards +
  do we start with two cards -
  do we deal all the cards -
  how many cards do you deal
  do we have to shuffle every round
  does the dealer always attack first
  how many cards do we each get dealt
  any limit on hand size
rule-pass: |
  where do the other two go
  can i keep two of them
  am i allowed to hang on to two and only hand over one
  may i slide the puppy to the person next to me
  explain the trading bit
  how does passing work
  which neighbour gets which card
  how many do i keep and how many do i send
  can i give my wolf away
  do i have to swap if i like all my cards
  what happens to the other two
  where do the other cards go
  what do i do with the other two cards
  does the sheep have to go to NAME
  how passing works
  passing rules
  must i pass
  can i keep two
  how many to pass
  can wolves be passed
  both to one neighbour
  may i keep everything
  why pass cards
  is passing compulsory
  may i keep the dog +
  can i keep the dog +
  can i keep the wolf +
  can i keep a wolf +
  can i pass a dog +
  can i give away the dog +
  can i keep both -
  can i keep them all -
  can i keep all three cards -
  do i have to give cards away +
  what happens to the two i don't keep
  how do we swap cards
  who do i pass to
  how many cards do i pass
  can i keep all three -
  do i pass left or right
  must i give cards away +
  can i pass a wolf +
  can i pass my dog +
  can i give both cards to the same person -
  what is the swap
  do i choose which cards to give +
  which card goes to which side
  do i pass face down +
  i don't want to give my lambs away
  can i pass to someone across the table -
  one left one right? +
  do i keep just one +
  am i allowed to keep the wolf and pass the sheep +
  why do i have to give my cards to my brother
  how does the exchange go
  card drafting
  can i skip the swap -
  do i get cards from my neighbours +
  who gives me cards
  left first or right first when passing
  can i get rid of the baddie by handing it on +
  are there cards that can't be passed -
  what do i do with my three cards
  how many do i have after swapping
  do i have to share my cards
  may i hand mummy a sheep
  can we trade with anybody -
  do we pass every round +
  is the pass secret +
  which way do the cards go
  what do i send to the people beside me
  can i give away a three +
  how many stay with me
  i like my hand, can i stick with it -
  tell me about giving cards to the neighbours
  do i give one to each side +
  can i pass two wolves +
  can i pass only one card -
  does it matter which one i keep, or can it be any
  the bit where we slide cards over
  how do i pass
  who gets my cards
  can i keep everything -
  do i have to give away two +
  can i give the wolf to my sister
  which side do i pass to
  may i pass both to the left -
  how many cards do we swap
  Is it permitted to hand a dog to a neighbour? +
  what's the passing bit
  do i give a card to each neighbour +
  can i refuse to pass -
  how many do i get to keep
  can i pass any card i like +
  do i swap with the person opposite -
  do we pass in secret +
  how does swapping work
  why must i give up two cards
  can i send my sheep to mummy
  one to the left and one to the right, and the third?
  am i allowed to keep the baddie +
  pass
  do we exchange cards with both sides +
  who do my spare cards go to
  can i palm off my wolf on dad
  I love all three of my cards. Do I really have to part with two? +
  who do i slide them to
  does one go each way +
  can the wolf be one of the ones i hand over +
  how does the giving bit work
  is it one card or two that i give away
  may i give mum both -
  can i hold on to the doggy and send the others +
  do my cards go to the people either side +
  what's the swapsies part
  do i get to decide who gets which +
  are the cards passed hidden +
  can i send a card to a player who isn't beside me -
  must i give something to my brother
  how many do i hand on
  is there any card i must keep
  can i keep a pair and give one -
  trading rules
  where do the two i don't keep go
  can i choose not to swap -
  do i pass to both neighbours +
  can i give the nasty wolf to daddy
  which cards do i give away
  do i have to pass two +
  Can I pass both cards to one neighbour? -
  who do i give my cards to
  can i keep all of them -
  explain the swapping part
  may i pass the dog +
  how many do i pass
  do i give one left and one right +
  am i allowed to give mum the wolf
  explain passing
  can i keep more than one -
  what's the trading step
  explain the swap
  explain the trading bit
  describe the passing step
  what are the rules for swapping
  how does the passing phase work
  can i give the dog to my neighbour +
  can a dog be passed to the next player +
  can i keep two cards -
  do i keep one card +
  can i keep three cards -
  do i pass two cards +
  do i pass three cards -
  can i pass just one card -
  do i have to pass +
  can i skip passing -
  can i keep a wolf when we pass +
  can i keep a dog when we pass +
  can i pass a sheep +
  can i pass both cards left -
  what happens to the two cards i don't keep?
  can i keep all my cards
  why can't i keep them all
  why do i have to give my cards away
  how many cards do you keep
  can i give both cards to one person
  he's asking why he has to give cards away
  sorry how does passing work again
  what happens to the two we don't keep
  can i give them both to NAME
  am i allowed to keep two cards
  am i allowed to keep the wolf
  am i allowed to give both cards to NAME
  is he allowed to keep all three
  are we allowed to swap cards
  um are you allowed to pass a wolf
  is it against the rules to keep everything
  do we have to pass cards
  do i have to give NAME a card
  have i got to give two away
  what happens to the cards i don't keep
  who gets the card that's left over
  who gets the two i don't keep
  can i keep none of them
  can i give a card to the person opposite
  can i choose who gets which card
  do i get cards back from my neighbours
  how does the passing work again
  how many cards do i keep
  why can't i keep two
  which way do we pass
  is it one card to each side
  so wait i only keep one
rule-peek: |
  she looked at the one coming to her before choosing hers, is that cheating
  will i be told what i'm receiving ahead of giving mine away
  do we all pass at the same time
  when can i pick up the cards my neighbours sent
  can i peak at the incoming card first
  may i wait for dad's card and then decide what to send
  can i look at what im given before i pass
  can i see what they give me first
  do i get to look at what they send me first
  can i peek
  look before passing
  see incoming cards first
  is peeking allowed
  when to pick up
  pick up before passing
  do we pass simultaneously
  may i look first
  peeking rule
  see theirs before choosing
  can i look at what they give me before i choose
  do i get to see what's coming to me before i decide
  can i see what i get before i choose -
  do i pass first or look first
  is passing simultaneous +
  can i wait to see what comes -
  can i pass on a card i was just given -
  he already slid me a card, can i look at it yet
  when may i look at the new cards
  do i have to pass before picking up +
  can i change my mind after seeing what i got -
  can i peek at the card coming to me -
  do we take turns passing or all together
  may i check what my neighbour sent before deciding -
  no peeking before passing?
  my brother picks up his new cards before he's passed
  can i send along the wolf mum just gave me -
  do i know what's coming -
  look then pass? -
  must i choose without knowing what i'll receive +
  can i hold off passing until the others have -
  is it cheating to look at the passed card early +
  when do i turn over the cards i'm given
  can i have a sneaky look at what's on its way -
  do incoming cards stay face down until i've passed +
  can i swap my choice once i see theirs -
  does everyone swap at once +
  can i use the cards i receive for my own pass -
  she's quicker than me and her card is lying there, may i take a look
  do i get mine before i give -
  preview incoming cards
  can i find out what daddy is giving me first -
  is it all on the count of three or one at a time when we swap
  can i re-pass a received card -
  do i decide before or after the neighbours' cards arrive
  can i pass last so that i see what i get -
  must i commit before seeing +
  are we allowed to look early -
  can i give back the card he just passed me -
  do i pick up first and then give -
  can i see their card before i give mine -
  do i get to look at what's coming first -
  must i pass before i look +
  do we swap at the same time +
  can i pass the card i just received -
  dad has passed already, can i look
  Am I allowed to wait until I've seen my new cards before choosing? -
  when do i pick up the passed cards
  can i take a peep before i pass -
  do i choose my cards blind to what's coming +
  he looked at the card i gave him before passing, is that ok -
  can i change what i passed after looking -
  do we pass one after another or together
  may i see the arriving cards early -
  can i forward a card that was passed to me -
  do i receive first or give first
  can i know what i'm getting -
  should the passed cards stay face down until everyone is ready +
  simultaneous pass?
  can i look at what my neighbour gives me and then decide -
  is it ok to pick up before i've sent mine -
  when am i allowed to see what they gave me
  can i wait for the others to pass first -
  peeking at passed cards
  Her card is already in front of me. May I turn it over before I've chosen? -
  do i have to decide without knowing what i'll get +
  can i stall until i see what he sends -
  is it give first and look after +
  can the card i'm handed go straight on to the next person -
  do we all slide at the same moment +
  my son grabs his new cards before he has given any
  can i base my choice on what i'm given -
  will i know what's arriving when i choose -
  can i take back my pass after seeing the new ones -
  can i sneak a look at what mummy is sending me -
  when can i see my new cards
  must everyone finish passing before anyone looks +
  do we swap in turn or at once
  can i look first and pass second -
  is it fair that he waited to see mine before passing his -
  can i see what i'm getting in advance -
  do the received cards join my hand before i pass -
  early look at incoming
  have i got to give mine away before i see the new ones +
  am i allowed a peep at the one coming my way -
  can i wait for my neighbour to go first in the swap -
  can i look at the cards i get before passing -
  do i pass before i see what's coming +
  May I see my neighbour's card first, then choose? -
  is the passing done at the same time +
  can i pass on what i was just handed -
  when can i pick up my new cards
  she peeked at what i passed before she chose
  do i have to give mine before looking +
  can i wait and see what i'm sent -
  will i see what's coming before i decide -
  can i check the incoming cards first -
  do we all swap together +
  can i see my new cards before i pass -
  can i see my new cards after we pass +
  do we all pass at once +
  do we pass one at a time -
  do i get to see what they pass me before i choose?
  can i look at my cards before passing
  do i see what they pass me before i choose
  can we see what we're getting before we pass
  can i see what they pass me before i choose
  do i get to see what they pass me first
  do we have to pass at the same time
  does NAME have to give me a card
  can i pass on a card NAME just gave me
  can i look at the new cards before passing
  does NAME get to see what i pass
  when do we pick up the passed cards
rule-direction: |
  do turns travel the same way as a clock
  turn order for the baddies
  who attacks after me
  whose wolf attacks first
  three of us have wolves what order do we go in
  does play move left or right
  which way do we go round
  which direction
  which way round
  direction of play
  is it clockwise
  attack order
  does play go left
  whose wolves attack first
  turn order rule
  counterclockwise
  do we go left or right
  who goes next
  whose turn is next
  what order do the wolves go in
  which wolf goes first
  two of us have wolves, who attacks first
  do all wolves attack at the same time -
  who's after me
  does play go to the left +
  which way round the table
  turn order
  do we go anticlockwise -
  does the direction ever reverse -
  when is it my wolf's turn
  mum and i both have a baddie, who steals first
  do we take turns attacking +
  who follows the first player
  in what sequence do people raid
  is the person on my left next +
  after daddy attacks whose go is it
  who gets the first bite
  does the youngest's wolf go before mine
  which way does the turn move
  do we go round like the hands of a clock +
  several players have wolves, how do we decide the order
  who attacks last
  do i have to wait for my turn to attack +
  where do the attacks start from
  the first player has no wolf so who attacks first
  is it fastest wolf first -
  how do turns go round
  who steals second
  which way round the circle
  does my wolf go before hers
  do raids go in seat order +
  left to right or right to left
  who plays after the starter
  order of attacks
  whose wolf is next
  do the wolves go one at a time or all together
  which way does play go
  who's next
  left or right after me
  is it clockwise or the other way
  whose wolf goes first
  what order do we attack in
  In which order are the wolves resolved?
  we both have wolves, who goes first
  who attacks second
  does it go to my left +
  do we attack in turn +
  which way do turns go
  after mum who goes
  who steals first
  order of turns
  when do i get to attack
  does the first player attack first +
  which baddie goes first
  do we go round to the right -
  whose go is it after mine
  how do we know whose turn it is
  do the attacks go round the table +
  which neighbour plays after me
  play direction
  lots of us have wolves, who begins the attacking
  Three wolves are out. Whose is dealt with first?
  is it the person on my left or my right who goes after me
  do we go the way the clock goes +
  which way does it travel
  am i next
  who strikes first
  does the order of attacks follow the seating +
  when does my baddie get its go
  who's after granny
  sunwise or backwards
  do we go round to the left +
  whose attack is it now
  which of us raids first
  in what order are attacks taken
  does play pass to the right -
  i've attacked, who now
  who pounces before whom
  do wolves take turns +
  rotation of play
  does my sister's wolf go before mine
  who goes second
  do we change direction each round -
  which way round do we play
  who attacks first if we both have wolves
  Does play proceed clockwise? +
  whose turn after mine
  left or right
  what order do the wolves attack
  who goes after daddy
  direction?
  which wolf is first
  do we take turns to the left +
  who's next to attack
  is it anticlockwise -
  explain turn order
  rule for who attacks next
  do we go clockwise +
  do we go counterclockwise -
  do we play to the left +
  do we play to the right -
  which way do we go round
  which way round do we go
  do we have to go in order
  who attacks first when we both have wolves
  which way does the deal go round
rule-call: |
  do wolfs go face up on the table
  someone asked who has wolves, what do i do
  what is the call
  can i hide the baddie
  can i fib and say i haven't got a wolf
  may i save my wolf for later
  do i have to show my wolf
  do we have to show them
  do you have to own up if youve got a wolf
  do we show dogs as well or just wolves
  what's the call
  calling wolves
  must i show wolves
  can i hide wolves
  when are wolves shown
  declaring wolves
  wolves face up
  can i save a wolf
  keep a wolf secret
  the wolf call
  when do i show my wolf
  must i reveal wolves +
  can i keep my wolf secret -
  can i hide a wolf in my hand -
  what does any wolves mean
  who asks about the wolves
  do i put my wolf on the table +
  can i lie about having a wolf -
  do i have to own up to my baddie +
  the call
  what do i say when they ask who has a wolf
  can i bluff that i have no wolf -
  does the wolf stay in my hand -
  are wolves shown face up +
  when do the wolves come out
  i don't want anybody to know i have a wolf
  can i keep quiet about my wolf -
  do i show both wolves or just one
  my brother hid his wolf, is that allowed -
  what does the first player shout
  do we have to announce wolves +
  can i surprise them with my wolf later -
  what's the bit where we ask for wolves
  are there any wolves tonight, what do i answer
  where do i put my wolf after the swap
  i forgot to show my wolf
  do i lay the baddie down in front of me +
  wolf reveal
  must i admit it +
  do dogs get shown at the call too -
  what happens in the calling step
  why do we ask who has wolves
  can my wolf stay hidden -
  does everyone get to see who has a wolf +
  do i tell them i got the big bad wolf +
  roll call of wolves
  is it cheating not to say i have a wolf +
  i was passed a wolf, do i have to put it down +
  can i sneak a wolf past the question -
  who does the calling
  can a wolf be stolen from my hand or is it already out
  do we turn the wolves over together
  should i confess to a wolf +
  do i have to say i've got a wolf +
  when do we show wolves
  can i keep the wolf hidden -
  what's the wolf call
  must wolves be face up +
  can i pretend i have no wolf -
  Who asks whether there are wolves?
  do i have to put my baddie out +
  what do i do when they say any wolves
  can i not tell anyone about my wolf
  is it ok to conceal a wolf -
  do wolves stay in the hand -
  do we all show our wolves at once
  reveal wolves when?
  she didn't show her wolf
  do i need to declare both wolves +
  what is calling
  does my wolf go on the table +
  can my wolf be a surprise -
  what does the starter ask everybody
  do i tell the truth about my wolf +
  why do i have to show the baddie
  the first player asked about wolves, what do i say
  can i keep a wolf up my sleeve -
  are wolves secret -
  do i hold my wolf up
  They've just asked if anyone has a wolf. Must I answer honestly? +
  do i have to let on that i've got one of the baddies +
  can the wolf lurk in my hand -
  when does everyone lay their wolves down
  what's the point of asking who has wolves
  can i stay silent when they ask for wolves
  do wolves have to be out in the open +
  he said he had no wolf but he did
  is there a moment when wolves are revealed +
  can i keep one wolf back and show the other -
  do i turn my wolf face up +
  who says any wolves
  show wolf?
  must i come clean about my wolf +
  what's the shouting bit
  can i tuck my wolf away so nobody sees -
  do i put my hand up if i have a wolf
  does everybody find out i have a wolf +
  wolf declaration
  can i spring my wolf on them unannounced -
  what do i do with my wolf when the question is asked
  do i show the wolfie to everybody +
  do i have to show that i have a wolf +
  when do wolves get revealed
  Can I keep my wolf a secret until later? -
  what happens when they ask who has wolves
  can i lie about my wolf -
  must the wolf go face up +
  can i hide my wolfie -
  do i have to tell them about the baddie +
  can i fib and say i have no wolf -
  who asks for the wolves
  do i put my wolves on the table +
  explain the call
  tell me about showing wolves
  how does the calling step work
  can i save my wolf for later -
  can i say i haven't got a wolf when i have -
  can i pretend i didn't get a wolf -
  what is the call
  what does call mean
  what is the call for
  what's a call
  call?
  do i have to show my wolf +
  can i hide my wolf -
  do i show all my wolves +
  can i show just one of my two wolves -
  do i show my sheep at the call -
  do i show my wolves at the call +
  do you have to show your wolf or can you hide it?
  do you have to show your wolves
  she wants to know what the wolf does
  what does calls for wolves mean
  do we have to show our wolves
  what does calling for wolves mean
  am i allowed to hide my wolf
  does NAME have to show his wolf
  must NAME say how many wolves she has
  what if someone forgets to show a wolf
  why do wolves have to be shown
  am i meant to put the wolf on the table
rule-wolf: |
  whats the wolf for
  examine wolf
  is the attacker's draw random
  mummy put her wolf in front of me and i only have sheep
  does the baddie eat my lambs
  do i get to look when my wolf steals a card
  a wolf attacks me and i have no dog. what happens
  how many cards does a woolf take
  what does the wolf do
  is a wolf a good thing to have
  do i get to choose which card i steal
  what do wolves do
  wolf rules
  how wolves work
  wolf card meaning
  how does stealing work
  what's a wolf for
  wolf power
  do wolves steal blind
  how attacks work
  explain the wolf
  does the wolf eat the sheep -
  is the wolf any good what does he do
  what is the wolf for
  how do wolves work
  how do i attack
  wolf
  what happens when i'm attacked
  i have a wolf, what do i do
  how many cards do i steal
  does the wolf take all my sheep -
  can i choose which card my wolf takes -
  do i steal without looking +
  is the wolf's steal blind +
  what does the baddie do
  is the wolf good or bad
  a wolf got me and i have no puppy
  what do i lose when a wolf comes
  do i pick the card or does the victim hand one over
  can i see their hand when i attack -
  explain attacking
  how do i use the wolf
  does the wolf gobble up my lamb
  attack with no dog to defend
  what's the scary grey one do
  how do i get sheep off other people
  daddy sent his wolf at me, what now
  does the wolf steal one card or one sheep
  can my wolf go for the best card -
  do i have to give him a card when he attacks
  tell me about the wolf
  wolf's power
  does the wolf kill the sheep -
  do i close my eyes when my wolf takes a card
  how do i play a wolf card
  what if the person i attack has only sheep
  she has no dog so what do i get
  who picks the card that the wolf steals
  do i fan out my cards for the wolf
  what happens on a successful attack
  look at wolf
  why did he take my card
  can i ask for the three when i attack -
  what does it mean when a wolf is put in front of me
  undefended attack
  does the wolf take from the hand +
  i got the big bad wolf, what's he do
  can i take two cards with one wolf -
  how does the wolf steal
  what happens when a wolf attacks
  do i get to pick the card i steal -
  how many cards does the wolf get
  is stealing random +
  what's the big bad wolf for
  i'm being attacked and have no dog
  How is an attack carried out?
  does the wolf eat my sheep
  can the wolf look at my cards -
  what do i do with my wolf
  wolves
  how do i steal a sheep
  does a wolf take the whole hand -
  do i choose which card to give the wolf -
  what does the wolfie do
  a wolf is attacking me, help
  do i take a card without seeing it +
  explain the wolf card
  attack rules
  he attacked me and i've only lambs
  does the attacker see my cards before taking -
  what does attacking do
  how do i rob someone
  what happens if they don't have a dog
  is the wolf a bad card
  read wolf
  Grandpa has set his wolf on me and I've no guard. What do I lose?
  what's the point of the wolf
  do i get to rummage through their hand when i raid -
  how much does a wolf steal
  is it a lucky dip when the wolf takes +
  does the baddie take my best card
  there's a wolf in front of me, what does that mean
  how does a raid work
  do i hand over a card or does he pull one
  what good is a wolf
  will the wolf get my lambs
  can i pick the sheep i want when i attack -
  does the attacker look -
  inspect wolf
  what does the one with the teeth do
  how do i pinch a card
  does my wolf get me a sheep
  the wolf got me!
  does the wolf take one or all
  nobody has a dog so what does my wolf do
  how do you steal
  wolf ability
  what does a wolf card do
  how does an attack work
  Do I choose the card I steal, or is it random?
  a wolf attacked me, what happens
  how many cards does a wolf steal
  what do i do with the baddie
  can i look at their cards when my wolf attacks -
  does the wolf take my lambs
  dad put his wolf in front of me, what now
  is the attacker's pick blind +
  how do i steal
  i'm attacked and all i have is sheep
  explain stealing
  rules for wolves
  how does the attack phase work
  is the attacker's draw random +
  does the attacker choose the card -
  she put her wolf in front of me and i only have sheep
  does a wolf take one card +
  does a wolf take two cards -
  does a wolf take all my cards -
  can a wolf steal a sheep +
  can a wolf steal a three +
  can a wolf steal a wolf -
  can i look when i steal -
  can i choose the card i steal -
  does the wolf take without looking +
  can one wolf attack twice -
  can one wolf attack two people -
  does NAME get to look at the cards before she takes one?
  examine wolf
  what does the wolf do
  what does a wolf do
  can you steal a wolf
  can i choose which card to steal
  how many cards does a wolf take
  do the wolves eat the sheep
  what do wolfs do
  how does she actually play the wolf
  do i need a wolf to steal
  wait what if a wolf steals a wolf
  can i choose which card i steal
  does the wolf take one card or all of them
  how does attacking work
rule-target: |
  am i free to go after the player across the table
  can a wolf go for someone who has a wolf too
  valid targets
  can we both pick on grandad
  can my wolf get anyone or only the person next to me
  can i attack myself
  am i allowed to attack NAME with only one card left
  who can be attacked
  can i attack anyone
  only neighbours
  can i attack myself
  legal targets
  attack across the table
  attack someone already attacked
  any player a target
  targeting rules
  must targets be adjacent
  who can my wolf attack
  can i attack anybody +
  do i have to attack the person on my left -
  can i attack someone far away +
  can two people attack the same player +
  she was already attacked, can i attack her too +
  do i choose who to attack +
  can i steal from mummy +
  can my wolf attack me -
  can i attack the person who attacked me +
  can a wolf attack another wolf
  is anyone off limits
  who do i steal from
  wolf range
  can everyone gang up on one person +
  everyone keeps picking on me, is that allowed +
  can i go for the leader +
  may i raid the dealer +
  does it matter where they sit -
  can i attack the same person as last round +
  choosing a victim
  can my baddie visit whoever i like +
  must the target be beside me -
  can i rob the one opposite +
  who decides where the wolf goes
  can i attack the one who gave me the wolf +
  is there a limit to how often one player gets attacked -
  can i set my wolf on grandpa +
  can i get my own back on dad with my wolf +
  whom may i target
  can the wolf reach the other end of the table +
  is the youngest safe from attack -
  can i attack two seats away +
  am i allowed to pick on my little brother +
  can i aim at a player who hasn't had a turn yet +
  who does the wolf go to
  is the victim random or my choice
  self attack allowed? -
  can i be attacked twice by different people +
  can i attack a player who also showed a wolf +
  any restrictions on whom i rob
  which players can be attacked
  who can i steal from
  can i attack any player +
  must i attack a neighbour -
  can i attack dad even though he's not next to me +
  can we all attack the same person +
  can i pick who my wolf goes to +
  Is a player who was just robbed a legal target? +
  can i attack my own hand -
  may i attack the first player +
  can my wolf go to the other side of the table +
  who am i allowed to attack
  can i attack her back +
  can i attack someone who has a wolf +
  is it only left and right that i can attack -
  can the same person be attacked twice +
  who do wolves attack
  do i have to attack the next player -
  can i choose mummy for my wolf +
  they both attacked me, is that fair
  which people can i rob
  can i send the wolf to anyone i want +
  targets
  can i go after whoever has most cards +
  is anybody protected from being chosen -
  can my baddie get grandma +
  does my wolf have to go left -
  Must my victim be sitting beside me? -
  can i get anybody i want +
  can my wolfie visit granny over there +
  she's been robbed already this round, can i have a go at her as well +
  can i set the wolf on myself -
  is it ok for all of us to go for daddy +
  who can be raided
  may i take revenge on the one who robbed me +
  does the wolf only go next door -
  do i get to say who my wolf bites +
  are other wolf owners fair targets +
  can i attack across the table +
  is everyone a possible victim +
  can i attack the youngest +
  can i pick on the person who's winning +
  does seating limit who i can attack -
  why is everybody attacking me
  whom does the wolf attack
  can i steal from any of them +
  can two wolves from different players hit one person +
  can i attack somebody who hasn't got a wolf +
  do i have to go for the player on my right -
  can i attack whoever i want +
  does it have to be a neighbour i attack -
  May two players attack the same person? +
  can my wolf go for grandad +
  who can i attack
  can i attack someone who's already been attacked +
  can i attack the player opposite +
  can a wolf attack its owner -
  am i allowed to choose who i rob +
  can i steal from someone with a wolf +
  can i only attack left -
  can we all pick on mummy +
  who may i attack
  whom can i attack
  who could i raid
  can i attack anyone else +
  can i attack my neighbour +
  do i have to attack my neighbour -
  can i steal from myself -
  can i choose who i attack +
  can i attack the dealer +
  can i attack the same person twice
  am i allowed to attack NAME twice
  am i allowed to attack the same person twice
  can she attack anyone or only next to her
  list targets
  am i allowed to attack someone across the table
  is NAME allowed to attack me again
  is it allowed to attack the same person
  sorry do i have to attack a neighbour
  may i attack the player who attacked me
  if i steal a wolf does it attack too
rule-several-wolves: |
  do i get another go for my second wolf
  my whole hand is wolves!
  if i hold a pair of wolves must they share a victim
  do three wolves mean three attacks
  can i send both baddies at daddy
  multiple wolves
  can i split my wolfs between different people
  i have two wolves what do i do
  can both wolves go at the same person
  two wolves
  what about three wolves
  multiple wolves
  can wolves split up
  both at one player
  double wolf rule
  does each wolf attack
  two wolves two attacks
  several wolves
  more than one wolf
  do my two wolves have to attack the same player -
  can two wolves attack the same player +
  can both my wolves go for the same person
  i got three wolves
  what do i do with more than one wolf
  do both my wolves attack +
  can both wolves attack the same person +
  can i attack two different people
  do i get two attacks
  do two wolves take two cards
  double wolf
  i was passed a wolf from each side
  can i use all my wolves +
  can i send one at mum and one at dad +
  does each wolf get its own attack +
  i have a pair of baddies
  all three of my cards are wolves
  can i attack twice
  do my wolves attack together or separately
  must my wolves go to different players -
  is there a limit on how many wolves i can play -
  i kept a wolf and got given another
  extra wolf, what do i do with it
  can my wolves team up on one player +
  do two wolves make a stronger attack
  pack of wolves in my hand
  i have lots of wolves
  can i spread my wolves around +
  one attack per wolf or per player
  can i only use one wolf a turn -
  2 wolves 1 target
  can i hit the same player again with my other wolf +
  nothing but wolves in my hand
  can a player have several wolves +
  i've got a couple of wolfies
  do i steal twice with two
  does my second wolf count too +
  may i divide my attacks +
  wolf wolf sheep, what do i do
  can i see how my first wolf does before aiming the second
  i ended up with too many wolves
  both of my baddies on one person ok? +
  holding multiple wolves
  how many attacks do i get with 3 wolves
  i have 2 wolves
  what if i get three wolves
  can both my wolves go for mum +
  do i attack once for each wolf +
  can i use two wolves in one turn +
  two baddies, two steals?
  May I direct my wolves at separate opponents? +
  i've got more than one wolf
  do i have to use both on the same person -
  can i play all three wolves +
  both neighbours gave me wolves
  how do two wolves work
  does a second wolf give a second attack +
  my hand is all baddies
  can my two wolfies attack different people +
  do both wolves go at once -
  wolf and another wolf
  can i steal two times with two wolves +
  one wolf for daddy and one for mummy? +
  i have a wolf pair
  how many wolves can i use
  three wolves on one player allowed? +
  what about my other wolf
  twin wolves
  I've ended up holding a brace of wolves. How does that work?
  i got wolf wolf wolf
  do i get a steal for each baddie
  can they go to two separate people +
  must both go after one player -
  is it one raid each or one in total
  i kept one wolf and was handed two more
  can i double up on daddy with my two +
  two wolfies!
  does having more wolves mean more turns
  can i send the pair at one victim +
  do i play my wolves one after the other +
  what if every card i have is a wolf
  can i attack mum and then dad
  are two wolves allowed +
  my hand is full of baddies
  do i get another attack with the extra wolf +
  may i share my wolves out among the others +
  three wolves three cards?
  one player with many wolves
  can i use my second wolf on somebody else +
  do i show two and attack with two +
  i have two wolves, do both attack +
  can i send my wolves at different people +
  What happens if I'm holding three wolves?
  two baddies in my hand
  do i get two goes with two wolves +
  can both wolves attack one player +
  i got loads of wolves
  does my second wolf attack too +
  can i split my attacks +
  both my wolves on dad? +
  all my cards are wolves
  can i have two wolves +
  can i have three wolves +
  can two wolves attack two people +
  can two wolves attack one person +
  can i use just one of my two wolves -
  must both wolves attack the same player -
  can both our wolves go to the same person?
  what if i have two wolves
  what if NAME has three wolves
  can both wolves go for the same person
  do i get to use both wolves
  what if NAME has two wolves
  do i have to use both wolves
  what if someone has two wolves
  what if someone has three wolves
  what if someone has only wolves
  can i attack two people with one wolf
  if NAME has two wolves does she go twice
rule-must-attack: |
  can the wolfie just stay asleep
  am i forced to raid someone
  do i have to attack
  my daughter doesnt want to take from anybody, can her wolf have a rest
  skip attack
  is attacking optional
  can my wolf be nice and not steal
  am i allowed not to attack
  can i not attack
  do we have to attack somebody she doesnt want to
  must i attack
  can wolves rest
  is attacking optional
  may i skip attacking
  do wolves have to
  can i not attack
  forced to steal
  attack mandatory
  can a wolf pass
  if i keep the wolf do i have to use it
  do i have to attack i don't want to be mean
  can i choose not to attack -
  i don't want to steal from anyone
  can my wolf do nothing -
  may i pass on my attack -
  does a wolf have to attack +
  can the wolf rest -
  can i just discard my wolf -
  can i be kind and leave everybody alone -
  do i have to use my wolf +
  i'm scared they all have dogs, can i not attack
  optional attack?
  can i decline to raid -
  my child hates taking cards from people, must she +
  can my wolf be friendly
  can i sit this attack out -
  is stealing mandatory +
  what if i refuse to attack
  can the baddie have a day off -
  can i let my wolf sleep -
  do i need to rob someone if i have a wolf +
  can i waste my wolf on purpose
  may i spare everyone -
  can my wolf stay home -
  must every wolf be played +
  can i opt out of attacking -
  is a wolf obliged to bite +
  can i hold my fire -
  what if my wolf isn't hungry
  can i show the wolf but not use it -
  i'd rather not risk my sheep by attacking
  do i really have to take one of mummy's cards +
  can i skip my wolf's turn -
  forced attack
  is it ok to attack nobody -
  can i forfeit the steal -
  peaceful wolf allowed? -
  it makes my brother cry, do i have to steal +
  can i leave my wolf unused -
  is the raid required +
  can i say no thanks to attacking -
  do i have a choice about whether to attack -
  can the wolf go without stealing
  can i not use my wolf
  do i have to steal +
  i don't want to attack my mum
  can the wolf skip its go -
  is the attack voluntary -
  May I forgo my attack? -
  can my wolf take a nap -
  what if i don't want to take a card
  am i made to attack +
  can the baddie be good today
  can i choose nobody -
  does the wolf always have to steal +
  can i pass instead of attacking -
  she doesn't want to rob anyone
  can i put my wolf away without attacking -
  is it ok if my wolf doesn't attack -
  do wolves have to bite +
  can i let everyone off -
  attack required?
  can i give up my attack -
  is there any way to avoid attacking
  can my wolf just not
  i feel bad stealing, can i leave it -
  can we let the wolf stay in bed -
  is the wolf allowed to do nothing -
  My little one gets upset about robbing people. Can she leave her wolf unplayed? -
  do i have to be mean
  can the wolfie have a lie down -
  is there an option not to raid -
  what if i'd rather not steal
  have i got to set my wolf on someone +
  can my wolf be a vegetarian
  may i hold off attacking -
  am i required to pick a victim +
  can i show it and then do nothing -
  does having a wolf force me to attack +
  can the wolf just watch -
  i don't wanna take anyone's lambs
  is it against the rules not to attack +
  can i throw my wolf away instead -
  can i skip stealing -
  must the baddie pounce +
  everyone probably has a dog, am i stuck attacking +
  can we have a wolf that doesn't bite
  wolf rest allowed -
  is raiding a must +
  can i leave them in peace -
  do i have to attack with my wolf +
  can my wolf skip -
  Is it obligatory to attack? +
  can my wolf have a sleep -
  can i choose not to use the wolf -
  must i rob someone +
  may i pass on attacking -
  can the wolf be kind and not take anything -
  what if i dont want to attack anybody
  is the attack optional -
  can my baddie stay at home -
  i do not want to attack
  what if i don't want to raid
  do i have to if i don't want to steal +
  what if i don't want to attack
  i don't feel like attacking
  do i have to attack +
  can my wolf rest -
  must my wolf attack +
  can i skip my attack -
  does every wolf attack +
  can i attack nobody -
  do i have to bite somebody
  can i skip the attack
  does my wolf have to bite someone
  am i allowed to skip my attack
  must i attack if i don't want to
  can i refuse a card
  wolf mandatory or optional
rule-no-wolves: |
  do i just sit and wait if i didnt get a wolfie
  everyone said no when we asked about wolves. do we go straight to counting
  no baddies came out this round, now what
  can i attack without a wolf
  i dont have a wolf what do i do
  what if nobody has a wolf
  ive only got sheep do i get a turn
  what do we do if nobody has one
  no wolf then what
  without a wolf
  if nobody has wolves
  no wolves rule
  attack without wolves
  wolfless round
  what if no wolves
  no wolf no turn
  zero wolves
  do i need a wolf
  what do we do if nobody's got a wolf
  no wolves
  nobody showed a wolf
  what if there are no wolves this round
  i didn't get a wolf
  what do i do without a wolf
  do i miss my turn if i have no wolf
  all my cards are sheep, what do i do
  can i steal if i have no wolf
  none of us has a baddie
  no one put a wolf down, do we redeal -
  do we skip the attack if no wolves appear +
  zero wolves at the call
  i have sheep and a dog but no wolf, do i do anything
  can i still score without a wolf +
  it's my turn and i haven't got a wolf
  a round with no attacks
  what if all the wolves are still in the deck
  not a single wolf turned up
  do i need a wolf to take a card
  can my dog attack if i have no wolf -
  everyone has only sheep
  we asked and nobody answered
  what do players without wolves do
  i passed my wolf away, do i still get to attack
  three lambs in my hand, is there anything to do on my go
  can sheep attack -
  is it possible that nobody gets a wolf +
  the wolves didn't come tonight
  am i out if i have no wolf -
  do i just watch when i have no baddie
  there weren't any wolves, do we just count +
  i never get a wolf, do i get a go
  what do i say if i haven't any wolves
  no wolf no attack?
  quiet night with no wolves, what happens
  nobody can attack, what now
  does the round count if no wolf was dealt +
  i have nothing to attack with
  no wolfies anywhere
  what if neither of us has a wolf
  what if no one has a wolf
  i have no wolf
  there are no wolves this time
  nobody got a baddie
  what do i do on my turn with no wolf
  can i take a card without a wolf
  What if the call turns up no wolves at all?
  i only have lambs, do i do anything
  do we deal again if there are no wolves -
  no wolves were shown
  i didn't get any baddies, am i skipped
  can i attack with a sheep -
  do my sheep still count if i had no wolf +
  none of us got a wolf
  a round without wolves
  i've no wolf to play
  what happens when nobody attacks because there's no wolf
  do i get a go without a wolfie
  all sheep and no wolves
  we all said no wolves
  not one wolf came out
  everybody has a wolf except me
  without a wolf am i just waiting
  wolves didn't show up
  no wolf in my hand, what now
  The call came and the table was silent. What now?
  i haven't got a baddie so what's my job
  nobody's got one of the wolves
  is there anything for me to do with no wolf
  it's all lambs this time for everybody
  do we jump to scoring when no wolf shows +
  can i pinch a card even though i have no wolf
  everyone says they have no wolves
  i wasn't given a wolf, do i lose my go
  what if the wolves all stay in the pack
  no baddies!
  i'm wolfless, now what
  do people with no wolf take a turn
  no one can raid this round
  is the round void if there are no wolves -
  only sheep and dogs came out
  do i sit out the attacks if i didn't get a wolf +
  there isn't a wolf anywhere
  what if we don't get any wolves
  i have three sheep cards and no wolf, can i attack -
  not a wolf in sight
  we've no wolves between us
  what if i don't get a wolf
  nobody has any wolves
  What happens when no wolves are shown?
  i've only got sheep, what do i do
  no wolves this round
  do i get a turn with no wolf
  none of us have a baddie, do we just count +
  can i steal without a wolf
  no one showed a wolf
  i have no wolfie
  what if there's no wolf at all
  do we skip attacks if nobody has one +
  can i attack without a wolf -
  do i need a wolf to attack +
  can i win without a wolf +
  do i need a wolf to win -
  what if nobody has a wolf
  what if none of us has a wolf
  what if everybody has a wolf
rule-dog: |
  whats the dog do
  what happens if they have a dog
  does a dog always stop a wolf
  x dog
  does the guard dog block a steal
  i attacked mum and she had a puppy
  how do i protect my lambs
  can my doggy bite the wolf
  what does the dog do
  what happens when a wolf meets a sheepdog
  what will NAME do with a dog
  what happens if i hit a dog
  what do the dogs do
  if he has the dog does it stop my wolf
  what do dogs do
  dog rules
  how dogs work
  what's a dog for
  dog power
  do dogs block wolves
  explain the dog
  dog versus wolf
  how does guarding work
  dog card meaning
  what do i lose if i run into a dog
  if i give him the dog will it stop my wolf
  while we wait how does the dog work
  if he has a dog what does it do to my wolf
  what is the dog for
  how do dogs work
  dog
  what happens if i attack someone with a dog
  i'm attacked and i have a dog
  how do i defend
  can i stop a wolf +
  does the dog protect my sheep +
  what does the puppy card mean
  how do i block an attack
  wolf vs dog
  does the dog beat the wolf +
  do i get a card when my dog defends +
  what's the counter attack
  my wolf ran into a dog
  why did i lose a card when i was the one attacking
  is there any defence against wolves +
  how do i keep the wolf away
  does the doggy chase the baddie off +
  explain the sheepdog
  dog's power
  when do i play my dog
  i got a puppy, what does he do
  does the dog steal back +
  what happens to the attacker when there's a dog
  do i lose a sheep if i have a dog -
  is the dog a goodie +
  tell me about the guard dog
  can a dog attack -
  how can i stop daddy taking my sheep
  what does woof woof do
  she showed a dog when i attacked, what now
  does a dog cancel the attack +
  look at dog
  can an attack backfire +
  how many cards does the dog take
  who takes from whom when a dog blocks
  does the wolf still get a card if there's a dog -
  am i safe with a dog in my hand
  what use is the hound
  is there a penalty for attacking a dog +
  how does the counter-steal work
  can i fight back
  what saves my lambs from the wolf
  dog card effect
  a wolf is at my door but i've got a doggy
  what beats a wolf
  does the dog bark at the wolf
  how does the dog protect me
  what happens when a dog stops a wolf
  i have a dog and got attacked
  can the dog scare the wolf +
  How does one defend against an attack?
  does the dog take a card from the wolf player +
  i attacked and he had a dog
  dogs
  how do i stop the baddie
  is the dog good +
  what does my doggy do when the wolf comes
  do i steal from the attacker if i have a dog +
  can anything stop a wolf +
  does a dog save my lambs +
  explain the dog card
  why did she take my card when i attacked her
  what if they have a dog
  how does blocking work
  wolf attacks dog, who wins
  what is the sheepdog's job
  how do i guard my flock
  does the puppy keep my sheep safe +
  defence rules
  what happens to my wolf if it meets a puppy
  examine dog
  do i get anything for blocking +
  I raided Mum and she turned over a dog. What happens to me?
  what good is a puppy
  does the doggy look after my lambs +
  how can i keep the baddie out
  does the hound see off the wolf +
  what do i do with my dog when a wolf comes
  is there a way to stop being robbed +
  does the attacker get punished by the dog +
  what's the point of the dog
  my wolf got barked at
  who wins, dog or wolf
  does my dog give me one of their cards +
  inspect dog
  dog ability
  will my puppy save me +
  what does the one with the collar do
  he blocked me, what does that mean
  does the wolf run away from the dog +
  how does the guard work
  a wolf attacked and i've got a pup, do i lose a card -
  can a raid be stopped +
  does the sheepdog turn the tables on the thief +
  what does a dog card do
  how does the dog stop the wolf
  What happens if the player I attack has a dog?
  does the doggy protect me +
  i have a puppy and a wolf is attacking
  what's the dog for
  how do i defend myself
  does a dog block the attack +
  can my dog steal from the attacker +
  does the guard dog stop a steal +
  can the puppy bite the baddie
  can anything stop the wolf +
  explain defending
  rules for dogs
  describe the dog
  does a dog block a steal +
  can my dog bite the wolf
  does the dog stop them taking a card +
  can my dog stop a wolf +
  what does my dog do
  does my dog stop the steal +
  x puppy
  does a dog stop a wolf +
  does a wolf beat a dog -
  does a dog beat a wolf +
  can a wolf steal a dog -
  can a wolf take my dog -
  can a wolf get past a dog -
  does the dog take a card +
  does the dog take two cards -
  does the dog take all their cards -
  can a sheep stop a wolf -
  can a dog start an attack -
  do i lose a card if my dog stops the wolf -
  do i lose a card if their dog stops my wolf +
  what happens if the person i attack has a dog?
  what does the dog do
  what does the doggy do
  what if i have a dog and a wolf
  what happens when a wolf meets a dog
  what happens if you attack someone with a dog
  does the dog stop the wolf
  okay so um what does the dog do
  what do doggies do
  what happens if the person has a dog
  what if NAME has a dog
  does the dog bite
  can the doggy get my wolf
  does the dog stop a wolf completely
  what happens if they've got a dog
  remind me what the dog is for
  what if someone has a wolf and a dog
  what happens when someone has a dog
  who gets the wolf when the dog wins
  does the dog guard all my sheep
  does NAME lose a card when my dog barks
  i forgot what the dog is for
  how do i stop a wolf
  why does the dog take a card
  if NAME has a dog do i lose a card
  please remind me how the dog works
rule-dog-takes: |
  is the counter-steal random or chosen
  my puppy scared the wolf off, may i peek at which card i'm taking
  does my doggy pick with its eyes shut
  can the dog owner see the attackers hand
  do i get to choose the card when my dog wins
  is the dog's steal blind
  after defending can i look through his cards and take the best
  can the dog choose
  does the dog look
  dog takes blind
  dog's pick random
  dog picks which card
  is the dog's prize chosen
  defender sees the hand
  how dogs take cards
  blind or chosen
  may the defender choose
  does the dog take at random +
  can i look when my dog takes a card -
  does the defender choose the card -
  is the dog's card picked blind +
  can i see the attacker's cards after i block -
  my dog won, can i pick the best one -
  who chooses which card the dog gets
  does the attacker have to show me his hand when my dog defends -
  dog steal blind or chosen
  can my puppy pick the three -
  do i have to close my eyes when the doggy takes one
  does the dog get to peek -
  when i defend do i draw face down +
  can the dog sniff out the card it wants -
  i blocked the wolf, do i get my pick of her cards -
  does the wolf's owner choose what to give the dog -
  is the counter attack a lucky dip +
  how is the card selected when a dog steals back
  may the defender inspect the hand -
  does the dog see what it's taking
  can i ask for a particular card with my dog -
  dog picks or random
  is the payback card chosen or drawn
  do i have to show my cards to the dog's owner -
  she blocked me and wants to look through my hand
  which card does the dog take
  can doggy have whichever card he likes -
  does the guard dog take a card unseen +
  is the dog's reward random +
  after the bark do i choose or guess
  face up or face down for the dog's steal
  can the dog go for the biggest sheep -
  when stealing back can i look first -
  does my dog take without looking like the wolf +
  do i select the card when i counter -
  does the defender get a free choice -
  can my hound rummage through their cards -
  can the dog look before taking -
  does my dog choose or is it random
  do i see his cards when my dog takes one -
  can my puppy pick which card -
  is the dog's take blind too +
  when i block can i choose the card -
  Does the defender get to view the attacker's hand? -
  does the doggy take any card or the one it wants
  do i pick without looking after defending +
  who picks the card when the dog wins
  can i take the best card with my dog -
  dog draws randomly? +
  must the attacker show their hand to the dog -
  my dog stopped the wolf, do i get to see what i take
  is the steal back random +
  does the dog peek -
  can the defender select a card -
  how does the dog pick its card
  eyes open or shut when the puppy takes
  does the attacker decide what the dog gets -
  can my guard dog choose the three sheep -
  do i look at her hand when i counter -
  blind or chosen for the dog
  is it pot luck what my dog gets +
  When my dog sees off a wolf, do I get to browse the raider's cards? -
  is it a lucky dip for the doggy +
  can the pup have the card it likes best -
  do i draw unseen after a block +
  does the attacker fan their cards face up for the dog -
  may i name the card my dog takes -
  dog's pick: open or hidden
  who decides what the dog wins
  can i look at daddy's cards when my puppy beats his wolf -
  is the retaliation card random +
  does defending let me choose my prize -
  must the dog take without peeking +
  can the dog aim for the triple -
  is the dog allowed to look -
  when i take a card back do i see it first -
  my guard worked, do i choose or take any
  can the defender see the hand they take from -
  does the dog grab blindly +
  she had a dog, does she get to pick from my cards -
  random draw for the defender? +
  do i shut my eyes for the dog's go
  can my doggy choose -
  does the dog get to choose the card -
  can i look when my dog steals -
  Is the card the defender takes chosen or random?
  does my puppy pick blind +
  can i see their hand after my dog blocks -
  who chooses the card for the dog
  is the counter steal blind +
  can the doggy take the one he wants -
  do i peek when my dog wins -
  dog takes at random? +
  does the defender look at the cards -
  can my dog pick the best sheep -
  does the dog take blind +
  does the dog choose -
  does the dog take without looking +
  can the dog look at the cards -
  does the dog get to pick which card it takes
  does a dog get to choose which card it takes
  does the dog get to choose which card
  who picks the card me or NAME
  who chooses which card gets stolen
  does my dog get a card from NAME
rule-hold-dog: |
  does the dog jump out even if i dont want it to
  i'd rather let the wolf through and not play my puppy. may i
  can i save my doggy for the next wolf
  do i have to use my dog
  can i pretend i dont have a dog when im attacked
  is defending automatic
  hold dog back
  must i use dogs
  can i save my dog
  is the dog automatic
  hold the dog back
  is defending optional
  can i not defend
  dog compulsory
  keep the dog hidden
  must dogs bark
  may i withhold a dog
  can she choose not to use her dog
  can i choose not to use my dog -
  must i defend +
  can i keep my dog hidden when attacked -
  can i save my dog for a later attack -
  do i have to show my puppy when the wolf comes +
  can i let the wolf steal even though i have a dog -
  is blocking optional -
  i don't want to play my doggy
  can my dog stay asleep -
  may i decline to defend -
  can i lie and say i've no dog
  is using the dog compulsory +
  can i hold on to the dog and take the hit -
  does the dog always defend +
  i forgot to play my dog
  my brother had a dog and didn't use it, is that allowed -
  can i keep the dog in reserve -
  do i get a choice about defending -
  forced block?
  can i tell my puppy not to bark -
  i only have a one, can i let him take it and keep the dog -
  must the dog come out on the first attack +
  can i wait for a better moment to use the dog -
  does my dog work by itself +
  am i obliged to reveal the dog +
  can i skip defending -
  can i be nice and not set my dog on mummy's wolf -
  can i bluff that i'm unguarded
  do i need to say i have a dog when attacked +
  can the dog sit this one out -
  what if i'd prefer not to block
  can i pick which attack to block -
  is it up to me whether the dog is played -
  withhold dog
  can i let the baddie win on purpose and keep my pup -
  has the dog got to fight +
  can i leave my guard unused when raided -
  may i keep quiet about my dog
  can my dog ignore the wolf -
  is defence mandatory +
  must i play my dog +
  can i keep my dog instead of defending -
  do i have to block +
  can i hide my puppy when the wolf comes -
  is the dog optional -
  can i save the dog for a bigger threat -
  May I decline to use my guard dog? -
  does my dog have to bark +
  can i let the wolf take a card and keep my dog -
  i don't want to use my puppy yet
  does the dog defend automatically +
  can i pretend not to have a doggy
  can i choose when to use my dog -
  what if i don't show my dog
  can my doggy sleep through the attack -
  am i forced to defend +
  is it cheating to not use your dog +
  can i hold my dog for the second wolf -
  do i have to tell the attacker i have a dog +
  can the puppy stay in my hand when i'm attacked -
  can i just let him steal even with a dog -
  can i refuse to block -
  do i decide if the dog fights -
  can i keep my dog back -
  A wolf's come for me, but I'd like to keep my dog under wraps. Can I? -
  does the puppy leap out on its own +
  can i take the loss and keep my guard -
  have i any say in whether the dog defends -
  can i leave the doggy in his kennel -
  do i have to own up to my dog
  may i allow the steal although i hold a dog -
  is it my choice to block -
  can i save the pup for daddy's wolf -
  must a dog be played if you have one +
  can i keep the dog for later in the round -
  does the dog trigger automatically +
  what if i want the wolf to get through
  can my dog stay quiet -
  i'd rather not defend
  can i act as if i had no dog
  do i need to use my puppy straight away +
  is it allowed to sit on a dog
  can the dog have a rest -
  he kept his dog secret when i attacked him
  optional defence?
  can i not play the dog
  do i have to use my dog when attacked +
  Is defending compulsory if I have a dog? +
  can i keep my puppy hidden and let the wolf steal -
  does the dog go automatically +
  i don't want to use my doggy
  can i choose not to block -
  must i show my dog
  can i hold back my dog -
  can i pretend i have no puppy
  is the dog forced +
  may i keep the dog for a later wolf -
  hold dog back
  can a dog be held back -
  holding a dog back
  do i have to use my dog +
  does my dog have to defend +
  can my dog rest -
  can my dog skip its turn -
  does NAME have to use her dog if she's attacked?
  do i have to show my dog
  do we have to show dogs as well
  does NAME have to use her dog if she's got one
  does NAME have to use her dog
  do we have to show our dogs too
  am i allowed to lie about my dog
  do we have to show dogs too
  does she have to use her dog
  does the dog work by itself
rule-dog-once: |
  does one guard last the whole round
  a second baddie is coming and my puppy already chased one, am i still safe
  one wolf against a pair of dogs
  do 2 dogs let me take 2 cards
  i have two dogs, do both get played
  can my dog stop two wolves
  how many times does a dog work
  is the doggy used up after it barks
  can a dog be used more than once
  two dogs
  does a dog block twice
  is the dog used up
  one dog two wolves
  can dogs be reused
  multiple dogs
  dog lasts all round
  do both dogs play
  second dog
  how many blocks per dog
  can a dog block twice -
  does the dog protect me all round -
  can i use my dog again -
  how many wolves can one dog stop
  is the dog discarded after it defends
  i'm attacked a second time, does my dog still work -
  do two dogs block two wolves +
  do i lose both dogs to one wolf -
  does the dog go back in my hand after blocking -
  one dog against two wolves
  i have three puppies
  is the dog one use only +
  double dog, double steal?
  my doggy already barked, can he bark again -
  does my spare dog stay in my hand +
  can i play both dogs at once -
  two wolves attack me and i have a single dog
  does the dog get tired
  is a dog good for more than one attack -
  dad used his dog on mum, is he unprotected now
  do i need a dog for each wolf +
  does the guard stay after the first attack -
  am i immune once my dog is out -
  what's the second dog for
  dog reusable? -
  i got a pair of doggies, what happens when attacked
  can my first wolf use up the dog and my second get through +
  how long does the dog's protection last
  do extra dogs help +
  does one puppy stop all the baddies -
  after my dog has been played can i be robbed +
  do i keep the dog after it stops a wolf -
  one block per dog? +
  another wolf came after my dog was used
  does each dog work just once +
  do dogs stack
  can the same dog defend against the next player too -
  is my dog finished after one fight +
  all my cards are dogs
  how many attacks does a dog block
  i've a couple of guard dogs, am i safe twice +
  does a dog work more than once -
  can one dog stop both wolves -
  what if i have 2 dogs
  is my dog gone after one attack +
  attacked twice with one dog
  do both my dogs defend
  Does a dog keep guarding after it has repelled a wolf? -
  can my puppy bark twice -
  do i use one dog or both
  my dog is used, now another wolf attacks
  does the dog stay for the next attack -
  can i reuse my dog this round -
  how many times can the doggy save me
  two puppies in my hand
  do two dogs protect me twice +
  does the dog protect against every wolf -
  is one dog enough for three wolves -
  does a second dog do anything +
  do i get two cards with two dogs
  dog single use? +
  is the guard spent after one block +
  can the dog defend again -
  i blocked once, am i still protected
  one wolf and i have two dogs, do i lose both -
  does the dog last all round -
  My dog has already seen off one wolf. Will it deal with the next? -
  how many baddies can my puppy chase
  is the guard good for the entire round -
  i have a dog and a spare
  does the doggy go away after one bark +
  two attacks, one dog
  do both puppies jump out at the same wolf -
  is it one dog per wolf +
  can my dog do it again -
  am i defenceless after the first block
  if i have two dogs is the steal doubled -
  does the dog wear out
  she sent two wolves at my one dog
  can a used dog still guard -
  do i pick my dog back up after it blocks -
  three dogs three blocks? +
  is protection permanent -
  another attack is coming and i've used my dog
  does a dog only work one time +
  what do i do with a pair of puppies
  will one dog hold off a whole pack -
  does the dog keep working -
  can my dog block more than one wolf -
  i have two dogs, what happens
  Is a dog used up after defending? +
  can the puppy defend twice -
  two wolves and one dog
  does my dog protect me the whole round -
  do both dogs get used
  my dog already stopped one, can it stop another -
  how many attacks can one dog stop
  can i use the same dog again -
  does a second dog help +
  will my dog stop both wolves -
  can my dog stop two wolves -
  can my puppy stop a second wolf -
  does my dog block both wolves -
  can one dog stop one wolf +
  can one dog stop two wolves -
  can two dogs stop two wolves +
  can i have two dogs +
  can i use my dog twice -
  do i need two dogs to stop one wolf -
  do i need two dogs to stop two wolves +
  can a dog be used twice
  what if someone has two dogs
  what happens to the dog after it barks
  can i use the dog twice
  does my dog stop both wolves
  are two dogs better than one
  dog single use or not
rule-own-dog: |
  we both have puppies and i attacked her, does mine help me
  can i lose my own dog when my raid backfires
  attacker also has dog
  i have a wolf and a dog, does my dog stop their dog
  does a stolen dog guard its new owner
  can a wolf steal my doggy
  attacker has a dog
  both have dogs
  dog against dog
  does my dog shield attacks i make
  can dogs take dogs
  attacker's own dog
  do dogs cancel out
  does a stolen dog guard
  attacking while holding a dog
  counter a dog with mine
  we both have dogs
  can my dog block the counter-steal -
  i attack and have a dog myself, does it protect me from theirs -
  can a dog take a dog +
  can the defender take the attacker's dog +
  can a dog be stolen +
  i stole a dog, can i use it +
  does the dog i just took protect me +
  can i counter the counter -
  the attacker has a dog too
  my wolf hit a dog but i have a puppy as well
  does my dog guard me while i'm attacking -
  what if the card the dog draws is a dog
  do the two dogs cancel out -
  her doggy took my doggy
  can i defend against a dog -
  whose side is a stolen dog on
  i hold a wolf and a dog, am i safe from their dog -
  do the dogs fight each other -
  can i stop the steal back with my own guard -
  i defended and pulled his puppy, does it work for me now +
  can my dog bark back at her dog -
  attacker and defender each have a dog
  does the raider's dog do anything
  could i lose my puppy by attacking +
  is my dog safe when i get countered -
  does a captured dog defend straight away +
  the wolf's owner has a dog, does that matter
  can a dog stop a dog -
  my dog got a dog from the attacker
  if i attack with a dog in my hand can they still take a card +
  does having my own dog help my attack -
  can dogs change owners +
  he blocked me and i want to block him back
  both players have a guard, who takes the card
  does a nicked puppy still bark +
  can the other dog grab my dog +
  is the attacker protected by his dog -
  dog on both sides
  what if we both have a dog
  does my dog help when i attack -
  can their dog take my dog +
  the attacker has a puppy too
  can i block the dog with my dog -
  i took a dog from him, does it guard me +
  If I raid someone with a dog while holding one myself, what happens?
  dog versus dog
  can my dog be stolen +
  can a stolen puppy defend +
  does my own dog stop the steal back -
  i have a wolf and a dog and she has a dog
  do two dogs cancel each other -
  my dog drew his dog
  can the attacker defend against the counter -
  is my puppy at risk if i attack +
  whose dog wins
  does the attacker's dog count
  can i use the dog i just stole +
  he has a doggy and so do i
  does my guard protect me from her guard -
  can the defender end up with my dog +
  attacker with dog
  if their dog bites can mine bite back -
  I attacked and met a dog, but I've a dog of my own. Does it cancel theirs? -
  her puppy and my puppy, who wins
  can my guard stop the revenge steal -
  could the defender walk off with my dog +
  i pulled a dog out of his hand, is it mine to use +
  do dogs work against dogs -
  we've each got a doggy
  is an attacker's dog any use
  can i bark back
  my dog was taken by her dog, does it guard her now +
  does a dog in the raider's hand block anything
  can the counter steal be blocked -
  can my puppy get pinched +
  both sides have dogs
  i have a dog too, so she can't take my card, right?
  does a dog switch sides when it's taken +
  can i shield myself from the dog with a dog -
  what if the dog steals a dog
  i'm the wolf but i also hold a puppy
  does the dog i won protect me from the next wolf +
  am i covered by my dog if my attack goes wrong -
  two dogs facing each other
  what if the attacker has a dog as well
  can my dog stop their dog -
  Does my own dog protect me when I attack? -
  can a dog be taken by a dog +
  we both have a dog
  if i steal a dog can i use it +
  can i lose my dog when i attack +
  dog vs dog
  does a stolen puppy protect me +
  i attacked with a dog in my hand and she had one too
  can the wolf's owner block the dog -
  can the dog steal my puppy +
  can a dog steal a dog +
  can a dog block a dog -
  does a stolen dog work +
  what if they both have a dog
  do we show dogs too
  is she allowed to take my dog
  do i lose my dog when i use it
rule-empty-target: |
  all my cards are gone and now im being atacked again
  is a wolf wasted on an empty-handed player
  target has nothing left. what then
  the wolf came but my hands are empty
  daddy has no cards for my wolf to take
  what if i attack someone with no cards
  can i send my baddie at somebody whos got no cards
  attacking an empty hand
  target has no cards
  nothing to steal
  rob someone with nothing
  victim has no cards
  wolf finds nothing
  can i attack empty players
  wolf wasted on empty hand
  empty target
  if they've no cards
  the player i attack has no cards
  can i attack someone with nothing +
  what if there's nothing to steal
  i have no cards and a wolf attacks me
  victim has no cards left
  do i get to choose again if they have nothing -
  she's been cleaned out, can i still attack her +
  everyone else is out of cards, what does my wolf do
  do i owe a card if i'm attacked with none -
  can the wolf take from the deck if the hand is empty -
  my brother has run out of cards and i want to rob him
  do i keep my wolf if the target has no cards -
  all my sheep were stolen and here comes another wolf
  can you steal from someone with zero cards
  he put down three wolves so has no hand, can i attack him +
  is a player with no cards safe
  what does my wolf get from an empty hand
  nothing left to take from me
  i've got nothing, what can the baddie do to me
  raid on a cardless player
  mummy's hands are empty, can my wolf go there +
  is the attack lost if they hold nothing +
  target empty
  may i aim at a person who has nothing so that nobody gets hurt +
  what happens when a wolf visits somebody without any cards
  i lost my last card, can i still be attacked +
  nobody has any cards for me to steal
  does the wolf go hungry if they have none +
  can i redirect my wolf when the victim has nothing -
  robbing a player who is broke
  they took everything and now attack me again
  defender has no cards
  what if my opponent isn't holding anything
  am i out when i have no cards left in my hand -
  my second wolf has nothing left to take from him
  what if they have no cards to steal
  can i attack a player with an empty hand +
  i've no cards left and the wolf attacks me
  she has nothing, what does my wolf take
  attacking someone who has run out of cards
  the victim's hand is empty
  What becomes of an attack on a player holding nothing?
  nothing for my wolf to steal
  can i pick someone else if he has no cards
  i don't have any cards for the wolf
  everyone's hands are empty, who do i attack
  wolf on empty hand
  mum has zero cards, can i attack her +
  do i lose anything if i'm attacked with no cards -
  my cards have all been taken and another baddie comes
  is my wolf used up if they have nothing +
  can you rob someone who has nothing
  he's got no cards left for me to take
  what if the person has no sheep or anything to take
  no cards to give the wolf
  target without cards
  does the wolf get anything if i have none -
  daddy is all out of cards and i have a wolf
  the wolf came and i had nothing
  My chosen victim isn't holding any cards. What then?
  there's nothing in his hand to pinch
  the baddie came to me but i'm all out
  can i waste my wolf on someone with no cards +
  she hasn't any cards so what do i steal
  do i get another try if their hand is empty -
  they've already taken all my cards, what can the next wolf do
  is an empty handed player a legal target +
  the wolf arrives and the cupboard is bare
  no one has anything left to take
  can a wolf take from someone who has none
  i'm out of cards and being attacked
  what does a raid on an empty hand achieve
  he has no sheep left, can my wolf still go +
  does the wolf come away with nothing if they're out of cards +
  i have zero cards, can they attack me +
  attack player with no cards
  my sister's got nothing left and i picked her
  wolf but nothing to eat
  do i have to pay later if i have no cards when attacked -
  the person i want to rob only had wolves and now has no hand
  i've been robbed of everything and there's another wolf
  what if the person i attack has no cards
  i have no cards and i'm attacked
  Can a wolf attack an empty hand? +
  nothing to steal from mum
  he has no cards left for my wolf
  what does the wolf get if they have nothing
  can i attack someone who has run out +
  my hand is empty and a baddie comes
  victim has nothing
  is my wolf wasted if she has no cards +
  they have zero cards, do i pick again -
  the wolf wants a card but i have none
  what if he has no cards
  and if she has no cards
  what if they have no cards
  can i attack someone with no cards +
  do i get a card if they have none -
  am i out if i lose all my cards -
  do i still play if i lose all my cards +
  what if someone has no cards
  what if someone has no cards left
  what happens if somebody has no cards left
  what if the person has no cards left
  can a player with no cards be attacked
  what if nobody has any cards to steal
  who gets the last card
  is NAME out if he has no cards
rule-empty-attacker: |
  he only had wolves so there's nothing for my puppy to grab
  counter-steal from an empty hand
  is my dog still spent if theres nothing to take back
  i attacked with an empty hand and hit a dog. do i owe anything
  dog vs attacker with no cards left
  what does the doggy get if the wolf's owner has nothing
  attacker has no cards
  dog gets nothing
  empty handed attacker
  nothing for the dog
  dog versus empty hand
  raider has nothing left
  is the dog still spent
  wolf's owner has nothing
  dog with nothing to take
  attacking with no cards left
  the attacker has no cards for my dog to take
  dog blocks but the wolf's owner has nothing
  what does my dog take if they have no cards
  i have no cards and my wolf hit a dog
  nothing to steal back
  attacker empty handed, dog defends
  is my dog wasted if the attacker has nothing
  she played three wolves and has no hand, what does my puppy get
  does the dog still block if there's no card to win +
  can my dog take from his pile if his hand is empty -
  do i keep my dog if the raider has no cards -
  my doggy barked but daddy has no cards
  counter attack with nothing to take
  i've only wolves, so what do i lose to a dog
  does the dog get an iou -
  can the dog take a wolf if that's all they have -
  i defended and he's holding nothing
  the thief has zero cards, what's my reward for blocking
  do i draw from the deck when the attacker has none for my dog -
  is attacking risk free when my hand is empty +
  what if i can't pay the dog
  dog wins but there's no prize
  empty attacker
  the one who attacked me has run out of cards and i have a dog
  i blocked, but her hand is bare
  my wolf was stopped and i have nothing to give
  does the defender get anything from a cardless attacker -
  puppy has nothing to grab
  no cards behind the wolf, does the guard still get used +
  the baddie's owner hasn't got any cards left for the doggy
  what if the dog has nothing to take
  i attacked with my last card and she had a dog
  the dog wants a card but i have none
  blocked an attacker who has nothing left
  steal back from nobody's cards, he has none
  what if the attacker has no cards and i have a dog
  my dog has nothing to take
  dog blocks an empty handed attacker
  i attacked with no cards left and met a dog
  does the dog get anything if the wolf player has nothing -
  the attacker only had a wolf, what does my dog steal
  What does the defender receive when the raider's hand is empty?
  nothing for the doggy to take back
  is the dog used up even if it gets no card +
  i blocked but he has no cards
  my hand is empty and her dog stopped my wolf
  can't steal back, she has none
  puppy wins but the baddie's owner has no cards
  do i owe the dog a card if i have none -
  attacker has nothing, dog?
  dog against someone with no hand
  all his cards were wolves so what can my dog have
  no card to give the dog
  does my dog still stop the wolf if the attacker is out of cards +
  counter steal with no cards
  the raider is empty, does my guard get a prize -
  what does the pup take from an attacker with zero cards
  i have nothing for their dog to take
  My dog blocked, but the raider's hand is bare. Do I get anything? -
  the doggy wants a card and he's got none
  i raided with nothing in my hand and she has a dog
  is the dog spent for nothing if the attacker is out of cards
  there's no card for my puppy to win
  dog bites but the thief has nothing
  what do i forfeit to a dog when i hold no cards
  he attacked with his only card, what does my dog take
  can my dog take a banked sheep if the attacker has no hand -
  steal back from an empty hand
  the wolf's owner is cardless and i defend
  does a block still count with nothing to take in return +
  she has just wolves on the table, so what's for my dog
  nothing to counter steal
  attacker out of cards, dog played
  my guard stopped him but he's holding none
  what happens if the dog's victim has no cards
  i have no cards so can the dog hurt me -
  does the defender go without if the attacker has none +
  puppy gets nothing?
  no reward for my dog because her hands are empty
  the dog turned on someone with no cards
  what does the dog take if the attacker has no cards
  my dog blocked but he has nothing
  If the attacker's hand is empty, is the dog still used? +
  nothing for my puppy to take
  i attacked with no cards and she had a dog
  attacker has no cards, dog
  the dog can't steal because there are no cards
  he only had wolves, what does my dog get
  i defended but the attacker is empty
  no cards for the doggy
  do i owe the dog anything if my hand's empty -
  blocking someone with no cards
  does my dog get a card if they have none -
  is my dog used up if they have no cards +
  if i have no cards what does the dog take
rule-steal-again: |
  where does the loot go
  could another wolf snatch what my wolf just got
  can a stolen card be stolen again
  can i pinch my lamb back
  is a card safe once ive nicked it
  does the sheep i stole go in my hand or my pile
  where do i put the card i took
  can i steal back
  stolen twice
  can loot be stolen
  is a stolen card safe
  restealing allowed
  steal a stolen card
  same card stolen again
  can they take it back
  are stolen sheep protected
  double theft
  can i steal the card he just stole
  can i steal a card that he's just stolen
  can someone steal the card i just stole +
  can i steal it back
  where does a stolen card go
  does the card i take go in my hand +
  can the same sheep be stolen twice +
  do i bank a stolen sheep straight away -
  he took my three, can i get it back
  can a card change hands more than once +
  is my loot protected -
  what do i do with the card i stole
  can i lose the lamb my wolf caught +
  do stolen cards go on the table -
  re-steal
  is the sheep i pinched mine for good -
  can a later wolf take my prize +
  do i mix the stolen card in with my others +
  can the card my dog won be taken off me +
  can mummy take back what i took
  does a taken card stay with me
  are stolen sheep immune -
  i just grabbed a sheep and now i'm attacked, is it at risk +
  can a sheep go round several people in one round +
  no take backs?
  do i keep what i steal
  does my haul go straight to my score pile -
  can my wolf win back the card i lost +
  can you rob a robber +
  is what i nicked up for grabs again +
  what happens to a sheep after it's stolen
  does the stolen one join my hand +
  she stole it from me and then dad stole it from her, is that ok +
  may i set the stolen card aside so nobody gets it -
  can my dog take back the sheep he stole earlier
  are the spoils safe until the count -
  can i hold four cards after stealing -
  once stolen always mine? -
  can i recover my stolen lamb
  is a freshly taken card fair game +
  the card i won, where do i put it
  can a card be stolen twice +
  can i take back my sheep
  is the card i stole safe now -
  where do i put a stolen sheep
  can somebody nick the one i nicked +
  does a stolen card go into my hand +
  Can a card I've just acquired by attacking be taken from me? +
  she took my lamb, can i take it back
  do stolen cards count as safe -
  can the next wolf get the sheep i just took +
  do i put the stolen card in my pile -
  is stealing back allowed +
  can a stolen sheep move again +
  what i stole, is it mine now
  can i lose what i just won +
  can my stolen three be stolen +
  does the taken card get mixed into my hand +
  where does the sheep my wolf got go
  can dad rob the card i robbed from mum +
  is the loot safe -
  can the same card keep getting stolen +
  do i get to keep the card i took
  can i win my card back
  stolen card goes where
  My wolf just brought me a three. Could I still lose it this round? +
  is what i grabbed mine for keeps -
  can she pinch it right back
  does the booty go in with my other cards +
  can a lamb be taken over and over +
  he nicked my sheep, may i nick it back
  are freshly stolen cards protected -
  where do i keep the one i took
  can the next attacker get my winnings from this raid +
  can a card bounce between players +
  do i score a stolen card at once or hold it
  can somebody rob me of what i robbed +
  is a card only stealable once -
  what my dog took, can it be taken again +
  i want my lamb back
  does the swiped card sit on the table or in my hand
  can it be stolen a second time +
  can my brother take the card i just got from him +
  is stolen stuff safe -
  after i steal a card can another wolf have it +
  do i add the stolen card to my hand +
  can a taken sheep be retaken +
  can the card i stole be stolen from me +
  can i steal my sheep back
  is a stolen lamb safe -
  can someone take what i just took +
  does the stolen card go in my hand +
  can a card get stolen twice in a round +
  she pinched my three, can i pinch it back
  could a second wolf take the card my wolf won +
  do i bank the card i steal right away -
  is my loot safe from other wolves -
  what do i do with a stolen card
  could another wolf snatch what my wolf just got +
  can another wolf take my stolen sheep +
  can a stolen sheep be stolen again +
  is a stolen sheep safe -
  can a stolen card be stolen again
  can NAME steal it back
  can i steal a card that's already been stolen
  can stolen cards be stolen back
  is it legal to rob someone with one card
  can i steal my card back
  can NAME steal the card i kept
  can NAME take a card i just stole
  can a wolf be stolen
  do i keep the card i steal
  is the card i keep safe from wolves
rule-secrets: |
  will the other players hear which card i lost
  should i keep my hand hidden
  are everybody's scores secret
  do i have to tell everyone what i stole
  can i look at my sisters cards
  am i allowed to know how many cards other people are holding
  what information is public
  can the others see what ive got
  what's secret
  what's public
  are hands hidden
  who sees stolen cards
  may i show my cards
  is hand size public
  hidden information
  can others see mine
  are scores secret
  what may everyone know
  can i look at other people's cards -
  can i look at his cards -
  can i see her cards -
  can NAME see my cards on his tablet
  can NAME see what i'm keeping
  can NAME see my cards
  can i show my cards
  who sees the stolen card
  do i show the card i took -
  can other people see my hand -
  is my score public +
  can i ask how many cards someone has +
  what can everyone see
  can i look at daddy's cards -
  my brother keeps peeking at my hand
  do i keep my cards to myself +
  can i tell people what i have
  do we play with cards face up -
  do i have to say what was taken from me -
  is the stolen card revealed -
  can i check someone's pile +
  am i allowed to know the scores +
  do i have to say how many cards i hold
  what am i allowed to know
  open hands or closed
  can i see who has a dog -
  is it a secret what i stole +
  do the others find out what my dog took -
  should i hide my cards +
  does the victim see which card went +
  what's private
  can i look at how many sheep the others have banked +
  must i let mum see my lambs
  is the taken card shown to the table -
  do i hold my cards so nobody can see +
  when do we get to see each other's cards
  can i spy on my neighbour's hand -
  who knows what got stolen
  are played dogs visible to all +
  is it ok to whisper what i've got
  can the rest of the table watch what i draw -
  do i announce my loot -
  what stays hidden
  can i keep my total secret -
  is hand size open knowledge +
  can my sister look at my cards -
  do they know i have a puppy
  no one should see my cards, right?
  can i ask what she's holding
  can others see my cards -
  is the stolen card shown -
  do i keep my hand secret +
  can i see how many sheep she has
  who gets to see what was taken
  are scores hidden -
  Is the number of cards in my hand public? +
  can i show mummy my cards
  do i tell everybody what i got
  am i allowed to look at other people's hands -
  what is hidden
  can i ask who has a dog
  does everyone know what i stole -
  should my cards be face down
  he's looking at my cards
  can i count someone else's pile +
  is it ok to tell my cards
  do the others see the card the wolf took -
  what can i know about the others
  are our hands open -
  can i say what card i lost
  do i need to hide my sheep
  is my pile visible to everyone +
  can i peek at my brother's hand -
  who is allowed to see my cards
  public or private information
  When a card is stolen, does the rest of the table learn what it was? -
  must i keep my cards close to my chest +
  can mummy see my hand to help me
  is anyone allowed to know my total +
  do i show what i pinched -
  can i ask how many cards he's got left +
  are the banked piles face up for all to see +
  who's allowed to know what
  my sister is trying to see my cards
  is it private which card i lost +
  do we hide our hands +
  can i tell daddy i have a dog
  does the narrator say what was stolen
  are the scores out in the open +
  may i find out what the others are holding -
  do onlookers see the theft -
  should nobody see my lambs
  can i look at the card she stole from him -
  what's common knowledge
  do i have to reveal my hand
  will everyone know what my wolf got -
  is it cheating to look at someone's cards +
  can i see other people's cards -
  does everyone see the stolen card -
  Are the scores public? +
  do i have to show what i took -
  should i hide my hand +
  can i ask how many cards she has +
  who sees the card that's taken
  can i show my cards to dad
  is my hand private +
  can they look at my cards -
  am i allowed to say what i have
  explain what is hidden
  rules about looking at cards
  are my cards secret +
  is my score secret -
  can i look at my own cards +
  can i look at your cards -
  can i see the score +
  can NAME see my cards on his tablet
  can NAME see what i'm keeping
  are the cards secret
  does NAME get to look at my cards
  do the others get to see which card i keep
  can NAME look at my cards
  am i allowed to look at my cards
  am i allowed to show NAME my hand
  is NAME allowed to peek
  does NAME have to hold the cards face down
  can NAME see my cards
  does NAME know what i kept
  is the stolen card random
  should NAME be showing us his cards
rule-count: |
  i have a 2 and a 3 how many points is that
  card values
  do wolves take points off my total
  is a dog worth any points
  do we count cards or sheep
  how much is the card with three lambs worth
  how does scoring work
  how do we add up at the end of the round
  do dogs count for anything
  does the three sheep card count as three points
  does her dog score anything
  how scoring works
  how to count
  scoring rules
  do dogs score
  are wolves worth points
  cards or sheep
  what's a three worth
  when do we count
  points per sheep
  how are points earned
  does her dog count for anything
  do i count the cards or the sheep
  is a wolf worth any points at the end
  does a dog count for anything when we add up
  do we count the cards or the sheep on them
  scoring
  how do i score
  how many points is a sheep
  what is a wolf worth
  is each card one point -
  does a three sheep card count as three +
  how do i add up my sheep
  do leftover dogs give a bonus -
  are wolves minus points -
  what do the numbers of sheep on a card mean
  i have two twos and a one, what's my score
  do we show our hands at the end of the round +
  how do we work out the points
  points per card
  is a card with two lambs better than one with one +
  what are sheep for
  what does a sheep card do
  do we score after every round +
  do i count the pictures +
  how many did i get this round
  does an unused dog count for anything -
  is there a bonus for three of a kind -
  do stolen sheep count for points +
  what scores
  do i count every lamb or just the cards
  why do some cards have more sheep on them
  how do we keep score
  do i get points for attacking -
  what's the doggy worth at the end
  value of a double
  which cards give points
  i ended the round with no sheep, do i get zero +
  do we need pen and paper for the score
  sheep
  what happens at the count
  is a big sheep worth more
  how do i total my flock
  do baddies count -
  penalty for holding a wolf? -
  three cards with one sheep each, how much is that
  counting up
  look at sheep
  does a triple score 3 or 1
  what do i get for my lambs
  how do points work
  how many points is a two sheep card
  do wolves count at the end -
  is a dog worth anything -
  do i count sheep or cards
  how do we add up
  What is each card's value?
  i have a three and a one, how many is that
  when do we score
  does a puppy give points -
  do i lose points for a wolf -
  how are sheep scored
  what's my score with two doubles
  is every sheep one point +
  how do we do the counting
  points
  does the card with 3 lambs count three +
  what do i get for a dog left in my hand
  do we count at the end of each round +
  how much is a lamb
  do the sheep i stole count +
  what are the sheep cards worth
  how to tally up
  are baddies worth minus -
  do we show our cards to count +
  what do the little pictures of sheep mean
  I'm left holding a dog and two sheep cards. What does that come to?
  does each lamb in the picture count +
  is the wolf a minus -
  do i get anything for the puppy at the end -
  how do i know how many i got
  is a triple three points +
  what's a card worth
  one point per card or per sheep
  how is a round scored
  do dogs add to my score -
  let's count, how
  a one and a three makes what
  do baddies cost me points -
  how do we tot up
  sheep values
  is the picture with two baas worth two +
  when do we add up our lambs
  does everybody show their cards for scoring +
  what counts towards my total
  do i score the sheep in my hand +
  are all sheep cards worth the same -
  how do we score
  how many points is the three sheep card
  Are wolves and dogs worth anything? -
  do we count the sheep or the cards
  what's a double worth
  how do i add up my points
  is each sheep one point +
  does my dog score -
  how much is a card with two lambs worth
  when do we count our sheep
  do wolves lose me points -
  how many points do i have with a 1 and a 3
  explain scoring
  explain the counting part
  rules for points
  how many points for a dog
  how many points for a wolf
  how much is the three lamb card worth
  what is a two worth
  how many points does a single give
  does my dog score anything -
  do sheep give points +
  do dogs give points -
  do wolves give points -
  is a sheep worth one point +
  is a dog worth one point -
  do we count the sheep +
  do we count the wolves -
  do we count the dogs -
  what do the sheep cards do
  what is a three sheep card worth
  is a wolf worth any points
  does the dog count as a sheep
  how does scoring work
  does a doggy count as a sheep
  can you tell me if dogs count as points
  does a wolf count as a sheep
  does my wolf score anything
  does the three count as three points
  do i count cards or sheep
  do stolen sheep count for me
  what's a dog worth at the end
  how do we count the sheep
  why don't dogs score
  is a wolf worth minus points
rule-banked: |
  do we put the sheep back for round two
  where do the counted lambs live for the rest of the game
  can i ever lose points i've already scored
  can the wolf take sheep from my pile
  do i keep my sheepies forever after counting
  what does banked mean
  do the sheep get shuffled back in
  can i pinch the sheep he won last round
  are counted sheep safe
  banking rule
  can banked sheep go
  steal from my pile
  where do counted sheep go
  do sheep carry over
  are old sheep stealable
  how banking works
  do sheep get reshuffled
  banked for good
  can i get at the sheep he scored last round
  can my wolf get at the sheep they counted last round
  what happens to my sheep after the round
  can a wolf steal sheep from earlier rounds -
  do sheep go back in the deck -
  where do i put my scored sheep
  do i keep my sheep between rounds +
  what is the bank
  score pile
  do my points carry over +
  can my pile be raided -
  are last round's lambs still mine +
  do i have to give my sheep back -
  do we start from zero each round -
  can banked cards be stolen -
  do scored sheep stay in my hand -
  are sheep reshuffled -
  do i pass the sheep i won last round -
  when are my sheep safe for good
  can my score go down -
  do the sheep leave the game once counted
  can the baddie get the ones i already counted -
  banking
  do old sheep get dealt again -
  is my stash protected +
  where do the sheep go after scoring
  are my saved sheep locked in +
  can a dog take from my pile -
  do i hold on to my lambs for the next round
  why is the deck getting smaller
  can anybody touch the sheep i've put away -
  do the sheep from round one count at the end +
  do we collect the sheep in when we deal again -
  are my sheep safe in the barn +
  what do i do with the sheep cards once we've added them
  are points permanent +
  can i lose sheep i won before -
  do i set my sheep aside +
  he wants to steal from my won cards
  do sheep return to the pack -
  does my flock build up over the rounds +
  are the sheep in my pen out of reach +
  do the lambs get mixed back in with the rest -
  once scored always scored? +
  can i use my banked sheep again -
  are my sheep safe after counting +
  can wolves take my banked sheep -
  do sheep get shuffled in again -
  where do my sheep go at the end of the round
  do i keep my lambs for the whole game +
  can someone steal from my score pile -
  Are sheep from previous rounds vulnerable? -
  do scores carry over +
  what does it mean to bank
  do we hand the sheep back after each round -
  can i lose the sheep from round one -
  are the counted ones out of the game
  do my old sheep go in my hand -
  can the baddie eat the sheep i saved -
  do sheep come back next round -
  is my pile safe +
  what do i do with my sheep after scoring
  do points reset each round -
  can my points be stolen -
  do the sheep i won stay mine +
  are scored cards put aside +
  can a wolf get last round's sheep -
  do i start the next round with my sheep
  banked sheep
  once they're counted can anyone take them -
  Are the sheep I scored earlier at any risk? -
  what becomes of the lambs once we've counted them
  do i give my sheep back for the next deal -
  can a raid reach my pile -
  are my points safe +
  do we start fresh with no sheep each round -
  do the sheep i've won get shuffled -
  can the wolfie get my old lambs -
  where do i store my sheep
  are scored sheep out of play
  do i still have my sheep from before +
  is what i've banked mine for ever +
  do the sheep stay out of the deck +
  can my total ever drop -
  do i hold my counted sheep in my hand next round -
  can anyone pinch from the sheep i put to one side -
  do we keep a running total +
  what's a banked card
  will the same sheep be dealt again -
  the sheep from the first round, can they be stolen -
  do i get to keep my lambs when the round ends +
  once in my pile always in my pile? +
  can my counted sheep be stolen -
  do i keep my sheep for the next round +
  Do sheep cards go back into the deck? -
  is my score pile safe +
  where do my lambs go after counting
  can a wolf take sheep from last round -
  what does banking mean
  do we give the sheep back -
  are my old sheep safe +
  do my points stay +
  do scored sheep get reshuffled -
  where do the counted sheep stay
  explain banking
  where do the counted lambs stay for the rest of the game
  do the sheep cards return to the deck -
  do sheep cards go back in the pack -
  are banked sheep safe +
  can banked sheep be stolen -
  do i keep my points +
  do i lose my points next round -
  can a wolf steal from my pile -
  can wolves take sheep from earlier rounds
  can they take the sheep we've already counted
  does she include the ones in her pile from before
  is my sheep from the last round safe
  do we include the ones in her pile
  do we count the sheep from last round's pile too
  can NAME steal from my pile
  can NAME take sheep from earlier rounds
  do my sheep carry over
  when are my sheep safe
  are banked sheep stealable
  are we supposed to keep our sheep in a pile
rule-return: |
  do the dogs go back in
  is a spent wolf out of the game for good
  i never needed my dog. does it carry over
  can i keep my doggy for next round
  do the baddies come back next time
  where do used dogs go
  do wolves and dogs go back in the deck
  where do the dogs go now
  do i keep my wolves for next time
  do wolves go back
  do dogs return
  keep dogs next round
  are wolves reshuffled
  where do used wolves go
  unused dog after counting
  do dogs carry over
  played dogs go where
  animals back in deck
  wolves recycled
  do the dogs go back in the pack afterwards
  what happens to a wolf after it attacks
  where do played wolves go
  do dogs get reshuffled +
  can i keep my wolf for the next round -
  does an unused dog stay with me -
  do the wolves come back +
  is there a discard pile
  are used dogs out for the whole game -
  do we put the wolves back in the pack +
  what do we do with wolves and dogs at the end of the round
  are there six wolves every round
  do i have to give my puppy back +
  which cards get shuffled back in
  can i bank a dog -
  do i keep the wolf after using it -
  does the doggy come back next round +
  are wolves recycled +
  leftover dog, what happens to it
  where does the baddie go when he's finished
  do played cards return to the deck +
  nobody attacked me, do i keep my dog for later rounds -
  do wolves get removed from the game -
  can the same wolf turn up again next round +
  what goes back into the deck
  do i throw away the wolf afterwards
  where do we put the dog and wolf after they fight
  do dogs go in my score pile -
  will there be fewer wolves next round -
  discarded wolves
  clean up between rounds
  do the animals that aren't sheep go back +
  is my puppy mine for the whole game -
  do spent guards get dealt again +
  can i save a dog from one round to the next -
  are the baddies gone forever once used -
  do we mix the dogs and wolves in again +
  what about the dog still in my hand after counting
  do wolves stay on the table for the next deal -
  i want to keep my doggy forever
  do used up cards come back +
  does the wolf go to the person i attacked afterwards -
  do wolves go back in the pack +
  what happens to used dogs
  can i keep my dog for the next round -
  where does the wolf go after attacking
  are wolves shuffled back +
  do unused dogs go back too +
  Are played wolves and dogs gone for the rest of the game? -
  do i hand in my puppy at the end of the round +
  will the wolves be back next round +
  where do we put spent cards
  do i get my wolf back -
  does the dog stay with me after the count -
  do the baddies get dealt again +
  what do i do with my wolf once it has attacked
  are dogs out for good once played -
  can i carry a wolf over -
  which cards go back for the next deal
  does the doggy go in my pile -
  do we discard the wolves
  i didn't use my dog, can i keep it -
  are all six wolves in every round
  what happens to dogs and wolves after scoring
  do the puppies return +
  used wolf goes where
  do we reuse the wolves +
  Once a wolf has attacked, is that the last we see of it? -
  what do i do with the puppy i never used
  do the baddies go back in for next time +
  where do the used ones go
  can my dog stay with me for round two -
  are dogs and wolves mixed back into the pack +
  is a played dog gone for ever -
  do the wolves run out as the game goes on -
  do i hand my dog back after scoring +
  what becomes of the wolf afterwards
  will the doggy be dealt again
  do spent wolves sit in a discard pile
  can i stash a dog for a future round -
  do we gather up the wolves at the end of the round +
  are guards reused in later rounds +
  does my wolf come home to me -
  what happens to the non-sheep cards after the count
  do i keep unplayed dogs -
  is the wolf thrown out after its raid
  do wolves reappear +
  does the dog go back in the box -
  can i take my puppy into the next hand -
  do the wolves go back in +
  can i keep my dog for next time -
  What happens to played wolves and dogs?
  where does my wolf go after it attacks
  do dogs come back next round +
  is a used wolf gone for good -
  does my unused puppy carry over -
  are the baddies shuffled back in +
  where do spent dogs go
  do i give my dog back at the end of the round +
  do wolves get used again +
  can i keep a wolf until the next round -
  does the dog die -
  does the wolf die -
  does the dog come back +
  does the wolf come back +
  is the dog gone for good -
  do dogs go back in the deck +
  do wolves go back in the deck +
  do the dogs go back in the deck afterwards
  do we have to put the wolves back
  do i have to give the dog back afterwards
  what happens to my wolf after it attacks
  can i save my wolf for next round
  do the dogs go back in the deck
  what do we do with used wolves
rule-short-deck: |
  what happens if the dealer comes up short
  only 11 cards left and four of us, what now
  why did the game stop early saying too few cards
  there arent enough cards to give everyone three
  can the pack get too small to deal
  deck empty
  deck runs out
  not enough cards
  out of cards to deal
  empty deck rule
  can the deck run dry
  too few to deal
  short deck
  if cards run out
  deck exhausted
  can't deal three each
  not enough cards to deal
  the deck ran out
  what if we run out of cards
  there are too few cards for another round
  can't give everyone three
  the pack is nearly empty
  we're one card short for the last round
  do we deal two each if there aren't enough -
  the game ended early, why
  only ten cards remain and we need twelve
  what if the draw pile is used up
  do we put banked sheep back if the deck is too small -
  insufficient cards
  the cards ran out halfway through dealing
  no cards left in the middle
  somebody didn't get three because the pack finished
  will there always be enough cards -
  we can't deal round three
  the deck is too thin to go round
  what if there aren't twelve cards left
  all the sheep are gone from the deck and we can't deal
  why did we stop before the last round
  out of cards
  the pile in the middle is all gone
  dealer has run out
  do we finish if a full deal is impossible +
  card shortage
  there's hardly any cards left to hand out
  we need more cards than are left
  the cards won't stretch to everybody
  last player only got two, the deck's empty
  no more cards to deal
  what if the pack gets low
  is it over when the deck can't supply everyone +
  not enough left for all of us
  can we deal a smaller hand when cards are lacking -
  we've used up nearly all the cards and there's a round to go
  what if there aren't enough cards
  we ran out of cards to deal
  the deck is empty
  not enough for three each
  too few cards left for the last round
  what happens when the pack runs out
  Suppose the deck can't cover a full deal?
  only 9 cards left for four players
  can we run out of cards +
  the game stopped because of the cards
  we're short of cards
  i can't give everybody three cards
  no cards left to deal, what now
  the pile's too small
  do we add the sheep back if we run short -
  deck runs low
  there are only a few cards left in the pack
  dealing and the cards ran out
  what if the cards are all used up before the end
  is the game over if we can't deal +
  we don't have enough cards for round three
  one person is missing a card because the deck finished
  empty draw pile
  not enough in the deck
  The pack won't go round everyone three times. What do we do?
  we've only eight cards and three players
  the dealer ran out before reaching me
  there's not enough left to play the last round
  what if the cards don't last
  the stack is finished and i have just two
  is it possible to be short when dealing +
  do we stop if the deck can't manage another deal +
  hardly anything left in the pack
  i went to deal and there weren't enough
  why did it end a round early
  the cards are all gone from the middle
  we need 12 and have 11
  deck too small
  do we reshuffle the scored sheep if we run out -
  no cards for the last person
  what if the supply dries up
  the pack's used up but we have a round left
  can't complete the deal
  ran out
  too few to go round
  the deck has fewer cards than we need
  not enough cards for everyone
  What if we can't deal three each?
  we've run out of cards
  too few cards left
  the pack is empty, what now
  only seven cards left to deal
  does the game end if the cards run out +
  there aren't enough for the last round
  we're short a card when dealing
  can the deck get too small +
  why did the game end early
  what happens when NAME runs out of cards
rule-house-rules: |
  which version of the rulebook do you follow
  what optional settings are there
  can we make up our own rule
  are there any variants
  my box says something diffrent, can we play it our way
  how do the russian and latvian editions differ
  can we change the rules
  house rules
  are there variants
  do editions differ
  can rules be changed
  which house rules exist
  russian versus latvian
  any optional rules
  edition differences
  are house rules allowed
  other ways of playing
  what variations are there
  can i customise the rules +
  what house rules are there
  my leaflet says something else
  which edition is this
  are there different versions +
  can we play it differently
  how do i change a rule
  what can be configured
  russian rules
  latvian rules
  our family plays it another way
  can we tweak the game
  is there an alternative way to play +
  why are your rules different from mine
  how do i set my own rules
  can i switch to the other edition +
  are these the official rules
  where do these rules come from
  my box has different sheep cards, can i enter them +
  can we make attacking optional as a house rule +
  can i turn on the rule where the dog chooses +
  which rules can be adjusted
  the instructions in my copy don't match
  do the translations disagree +
  game settings for rules
  can we bend the rules for the little one
  can we invent rules
  optional rules
  we learnt it differently at school
  is there an easier variant
  how do i tell you what my box says
  modify rules
  what's the difference between the editions
  can we use our own version
  grandma's rules aren't the same
  toggle rules
  advanced rules?
  are the rules the same in every country -
  homemade rules allowed?
  the printed rules contradict you
  what are the default rules and can i alter them
  can i match the game to my set at home +
  can we use house rules +
  are there other ways to play +
  my rules say the dog chooses
  what variants do you support
  can i change how it's played
  which rules can i switch
  Do the editions differ? +
  can we add our own rule
  how do i set up custom rules
  we play it differently at home
  is this the russian or latvian version
  can the rules be changed +
  the leaflet says wolves may rest but you say must
  are there any options +
  whose rules are these
  can i alter the number of sheep cards +
  can we make the rules easier
  different editions
  my friend plays with other rules
  can we agree to change something
  alternative rules
  how do i make it match my box
  is there more than one version of the rules +
  The sheet in our box doesn't agree with you. Can we go by ours?
  are we allowed to do it our own way
  what can i tweak
  is there a gentler version for little ones
  which printing do you use
  can i set it so that wolves may rest +
  we always let the dog choose, can you do that +
  any alternative rules
  do different countries have different rules +
  how do i switch editions
  can the rules be adapted
  what settings can i change
  i learnt other rules from my cousin
  can i tell you my sheep card numbers +
  are there expansions or variants
  can we add a twist
  why does my leaflet differ
  is there a way to play by the latvian rules +
  custom game options
  must we stick to the rules exactly
  can we play with made up rules
  rule variations
  can we play with our own rules
  what variants are there
  Which edition's rules are these?
  my box says different
  can i change a rule +
  are there house rules +
  what options are there
  latvian or russian rules
  can we do it another way
  how do i customise the game
  is there another version +
  our instructions say something else
  explain the variants
  explain house rules
rule-strategy: |
  is it clever to give a wolf to my neighbour
  hint
  what's a good tactic for a beginner
  whats the best card to keep
  i keep loosing how do i get better
  any tips
  should i keep the dog or the three sheep
  who is it smartest to attack
  how do i get better at this
  strategy
  any general tips
  best strategy
  how to play well
  tactics for winning
  what's usually best
  tips and tricks
  how to get better
  good rule of thumb
  secret to winning
  what's the trick to winning this
  any general tactics for doing better at this
  what should i keep
  which card should i pass
  how do i get good at this
  give me some advice
  is it better to keep a dog or a wolf
  should i pass the wolf
  is keeping the three a good idea
  how can i win more often
  what's the smart move
  i always lose, help
  any tricks
  is a dog better than a two
  what's the strongest card
  should i attack the leader
  is it worth keeping a wolf
  what's the worst card to give away
  how do i avoid attacking a dog
  is it all luck or is there skill
  how do i outsmart my brother
  what do good players do
  recommend a card to keep
  is it risky to pass my dog
  who is the best person to steal from
  should i give away my small sheep
  how do i improve my chances
  what mistakes should i avoid
  does it help to remember what i passed +
  i have a wolf a dog and a three, which do i keep
  is it wise to hang on to the puppy
  optimal play
  suggestions for a new player
  how do i guess who has a dog
  which is the safest player to raid
  is it silly to give mummy my dog
  pointers please
  what's a good move
  how do i stop losing
  does it pay to attack the one with most cards
  clue please
  how do i play well
  should i hold the big sheep or the guard
  what's the best way to beat the bots
  is it a mistake to keep a single
  what's the best card to pass
  should i keep the wolf
  who's best to attack
  how do i win more
  is it good to keep the dog
  What would an expert keep?
  tips for beginners
  which one should i give away
  how do i beat my sister, she always wins
  is it smart to pass a three
  what's better, wolf or dog
  should i attack the one i gave my dog to -
  give me a hint
  how can i play better
  good strategy?
  is there a trick to it
  what should i do with a dog and two sheep
  which card is best
  is it a bad idea to pass the puppy
  who should my wolf go for
  what's the cleverest thing to keep
  how do i get more sheep than everyone
  does skill matter +
  best opening
  I've been dealt a wolf, a dog and a two. What's my best option?
  how do i stop my brother beating me
  what's worth holding on to
  is passing a dog a blunder
  who's the juiciest target
  am i better off with a wolf or a three
  teach me to be good
  any secrets for winning
  what's the sensible card to hand on
  how do the clever players do it
  is there any skill in it +
  i keep coming last
  should i be greedy and keep the big sheep
  would you attack the player with more cards
  how can i tell who's safe to attack
  advice
  is it wise to raid the neighbour i passed to
  what should i do to get more lambs
  does it matter what i pass if i want to win +
  help me win
  best card?
  is keeping the wolf any good
  what's the best thing to keep
  any tips for winning
  Should I pass my wolf or keep it?
  who should i steal from
  how do i get better
  is it smart to keep the dog
  what's a good strategy
  which card should i give away
  help me beat my brother
  is a three better than a dog
  what would you recommend
  explain the strategy
  any tips for beating them next time
