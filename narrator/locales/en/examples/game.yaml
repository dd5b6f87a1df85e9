# Model-written lines, one a line, by what they are for.
said: |
  what was that NAME said about padlocks
  what did NAME say about padlocks
  what did NAME say
  what did NAME just say
  what was that NAME said
  repeat what NAME said
  i missed NAME's comment
  what did he say
  what did she just say
  NAME said what
  say NAME's line again
  did NAME say something
  what did the wolf say
  what did the lamb just say
  i didn't catch NAME
  what was NAME's remark
  NAME's last words
  what did they say
  read NAME's message again
  what was NAME muttering
  what did the bot say
  who said that
  what was NAME's joke
  tell me again what NAME said
  i didn't hear what NAME told me
  what did NAME shout
  what was NAME saying
  repeat NAME
  what did NAME reply
  sorry what did NAME answer
  what'd NAME say
  quote NAME
  last thing NAME said
  what did the fox tell me
  she missed what NAME said
  what was that comment
  repeat the banter
  what did NAME call me
  what's NAME just said
  wot did NAME say
  was NAME talking to me
  what did NAME whisper
  what did she say
  what did NAME write
  say what NAME said again
  what did NAME tell me
  i missed what NAME said
  what did NAME say to me
  read the last message
  what was the last message
  what did NAME say at the end
  what did NAME say about me earlier
  what has NAME said
scores: |
  what are the scores now
  whats the score now
  how are the scores
  read out the final scores
  give me everyones totals
  read out the totals so far
  read out everybodys totals for me would you
  scores
  the scores
  all scores
  everyone's scores
  read the scores
  scoreboard
  what are the scores
  score check
  how many sheep does everyone have
  show the scoreboard
  give me the totals
  tally
  how do we all stand
  points for everyone
  what's everybody got in points
  run through the scores
  current scores
  scores please
  tell me all the points
  score update
  totals so far
  how's everyone doing
  what's the tally
  read out everybody's total
  list the scores
  scores so far
  score sheet
  how many points do we each have
  everyone's flocks
  how big is each flock
  sheep totals
  where does everyone stand in this game
  state of the scores
  can i hear the scores
  remind us of the scores
  what are we all on
  points table for this game
  scorecard
  running totals
  announce the scores
  who has how many points
  who's got what score
  each player's score
  full scores
  scores on the doors
  let's hear the points
  how many sheepies has everybody got
  she wants to know everyone's points
  what do the scores look like
  latest scores
  skores
  scors
  call out the totals
  score rundown
  compare our scores
  all the players' points
  how are the points looking
  okay what are the scores now
  the score for all of us
  everybody's sheep so far
  how many have we all scored
  update me on the totals
  points all round
  what's the score between us
  go round the table with the scores
  show points
  banked sheep for each player
  scores again
  mine and the others' scores
  give us a score check
remember: |
  remember
  what cards do i know about
  which cards do i know others have
  known cards
  what do i know about their hands
  remind me what i know they hold
  card memory
  what have i seen in other hands
  which of their cards do i know
  what do we know so far about the hands
  tracked cards
  do i know any of their cards
  list the known cards
  what can i be sure they have
  help me remember who has what
  where are the cards i know
  what cards have been revealed to me
  memory aid
  my notes on their hands
  what's known about the opponents' cards
  which cards can i place
  jog my memory about their cards
  who has what as far as i know
  what should i remember
  known holdings
  cards i'm certain of
  what have i learned about their hands
  keep track for me what do they hold
  any cards i know for sure
  tell me what i've worked out about the others
  card tracker
  what information do i have on their cards
  recall the known cards
  remember cards
  which hands do i know something about
  i forget which cards i know are out there
  what do i know
  she forgot what cards we know they have
  what intel have i got
  known cards in other hands
count-sheep: |
  help me count them
  count my sheep
  count sheep
  count them with me
  let's count my sheep
  count them out loud
  count my flock
  can you count my sheep aloud
  one two three count them
  help me count
  count the sheepies
  count them one by one
  i want to count my sheep
  count up my lambs
  count for me
  let's count
  count them again
  say the numbers for my sheep
  number my sheep out loud
  she wants to count her sheep now
  count his sheep with him
  add up my sheep aloud
  count out my flock
  can we count them
  do a sheep count
  count my baa baas
  count each sheep i have
  go through my sheep one at a time
  count now
  count please
  tot up my sheep out loud
  counting time
  count all my sheep
  cound my sheep
  count my ship
  i wanna count them
  count aloud what i've got
  let me hear you count my sheep
  headcount of my flock
  count mine
  count these sheep
look: |
  have a look around
  who are NAME and NAME
  lets have a look around the garden first
  look
  look around
  describe the table
  what's around me
  where am i
  describe the scene
  what can i see
  what does it look like here
  survey the table
  describe my surroundings
  what's on the table
  have a look round
  set the scene
  paint me a picture of the table
  what's here
  take a look
  describe this place
  look about
  table overview
  how does the table look
  what's in front of me
  tell me what you see
  give me the lay of the land
  glance around
  describe the room
  what's nearby
  look again
  show me the table
  what is this place
  scan the area
  overview please
  she wants to know what's around us
  what's the scenery like
  describe where we are
  look at the table
  i look around
  view surroundings
  how are things laid out
  luk around
  what's the situation at the table
  orient me
  let me see the whole table
  anything to see here
last-move: |
  what did i just do
  my last move
  last move
  what was my last move
  what did i do
  remind me what i just did
  what did i just play
  what move did i make
  my previous move
  what did i choose just now
  what have i just done
  did my move go through
  what did i pick a second ago
  repeat my move
  tell me my last action
  what was my last choice
  i forgot what i did
  what did i do last turn
  read back my move
  what did i press
  which move did you take from me
  what did she just do on her go
  my latest play
  what did i end up doing
  oops what did i just do
  what did you put me down for
  confirm what i just did
  previous action
  what was it i chose
  how did i just play
  my most recent move
  what'd i do
  wat did i just do
  say my last move
  what did that do for my move
  did i just make a move
  what was my decision
  recall my last play
  last thing i did
  what did we just choose
dealt: |
  what was my hand in round 1
  what was my hand in round 2
  what was my hand in the first round
  what cards did i have in round one
  what was my hand last round
  what did i have at the start
  what was i dealt
  my deal
  what did i get dealt
  starting hand
  my original cards
  what did i start with
  which cards was i dealt this round
  opening hand
  what were my first three cards
  what did i have before passing
  cards dealt to me
  remind me of my deal
  what did the dealer give me
  my hand at the start of the round
  initial cards
  what did i draw this round
  what did i begin with
  what came to me in the deal
  original hand
  what were my cards before the swap
  dealt cards
  what was i delt
  read my starting cards
  was i dealt a wolf
  did i start with a dog
  what was she dealt
  what did i hold at first
  the three i was dealt
  what was my hand originally
  before the pass what did i have
  tell me my opening cards
  what did you deal me
  which three did i get first
  my cards as dealt
  what did i have to begin with
  i forgot what i was dealt
  first hand this round
  how did my hand start out
  pre pass hand
  what cards did he start the round with
hand: |
  what were the cards
  name the cards again
  say the cards again
  what have i got again
  tell me the cards again
  read me my cards again love
  tell us the cards one more time
  my cards
  my hand
  hand
  cards please
  what have i got
  read my cards
  what am i holding
  list my hand
  what's mine
  cards in hand
  check my cards
  which cards are mine
  say my cards
  current hand
  our cards
  what's she holding for us
  tell me my hand
  my three cards
  got what cards
  remind me my cards
  do i have wolves
  have i a dog
  my animals
  view hand
  wots in my hand
  what were the cards again
  read me my cards again i was tucking her in
  um, how many wolves do i have left?
  do we have any sheep in our hand right now
  sorry, what were the three cards again?
  what have i got left in my hand
  sorry i was letting the cat in what have i got
  what cards do i have
  what do i have
  what are my cards
  what cards have i got
  what's in my hand
  show my cards
  show me my cards
  tell me my cards
  which cards do i have
  look at cards
  check hand
  list cards
  what were my cards again
  what do i have now
  what cards do i have left
  i forgot my cards
  can you read my cards again
  okay so um what do i have
  what i got
  what cards i got
  she wants to know what cards she has
  remind me what i have
  can i see my cards
  say my cards again please
  what's my hand
  wait what are my cards
  what do we have in our hand
  examine hand
  what have i got left
  i
  sorry what were my cards again
  what have i got left to pass
  how many wolves have i got left
  what did i get
  do i have a doggy
  what were our cards again
  sorry what are my three cards
  how many wolfs have i got
  have we got any sheep in our hand
  um remind me what i'm holding
  sorry what were my three cards
  have i got a doggy
  can you read her cards out again
  x my cards
  was that a two sheep or a three sheep
  what have i got left to give
  what cards do i have now
  do i have any sheep in my hand
  sorry what were my three cards again
  sorry what were our three cards
  how many wolfs do i have
  remind me what i'm holding
  cards
  show me my hand
  list my cards
  look at my cards
  check my hand
  x cards
  let me hear my hand
  read out what i'm holding
  which cards did you deal me
  what do i hold
  what cards have i got left
  what's left in my hand
  what do i still have
  what am i left with
  um what have i got again
  sorry, what were my cards
  wait, which ones do i have
  can you tell me what's in my hand
  what are my three cards
  name my cards
  go through my cards one by one
  i want to see my cards
  i wanna look at mine
  what's on my cards
  what pictures are on my cards
  what animals have i got
  which ones are mine
  what've i got
  wot cards do i have
  display hand
  view cards
  take inventory
  describe my hand
  describe the cards i hold
  speak my hand
  announce my cards
  what does my hand look like
  how does my hand look
  what is my hand made up of
  contents of my hand
  i can't remember what i have
  i don't know what cards i've got
  i didn't catch my cards
  what did you say i was holding
  okay so what do i have in my hand right now
  let's see what we've got
  what cards do we have
  what's in our hand
  read us our cards
  what did i end up with
  what do i have after the passing
  what's my hand after that attack
  which cards remain in my hand
  what are my other cards
  what else do i have
  what's my last card
  what's my first card
  what was the third card i have
  and my other two are
  give me a rundown of my hand
  i'd like to hear my cards
  may i have a look at my hand
  peek at my cards
  turn my cards over so i can see
  show mine
  mine are what
  i have what
  i'm holding which cards
  tell me what i got
  what kind of cards do i have
  which sheep cards am i holding
  all my cards please
  read the whole hand
  what's my new hand
score: |
  how many did i finish with
  can i get everyones totals
  can we have the scores please
  final standings
  what are the totals
  read out everyones totals please
  read out the scores so far please
  show scoreboard
  score
  my score
  my points
  my total
  points so far
  how many sheep banked
  my tally
  sheep total
  my flock size
  what's my score
  NAME's score
  NAME's points
  running total
  what am i on
  what's NAME on
  how many points
  current score
  banked so far
  total for NAME
  my sheep so far
  points please
  her total
  tell me my points
  what have i scored
  what did you put down for NAME just now?
  what's NAME total so far?
  how many sheep have i got, its NAME
  what was my final score again?
  okay, so what's everybody's score?
  how many sheeps do i got
  how many did i end up with
  how many sheep has NAME got already
  what's the score
  what is the score
  the score please
  what is my score now
  what's NAME's score
  what's his score
  what's her score
  show score
  check score
  tell me the score
  how many sheep do i have
  how many sheep have i got
  how many sheep i got
  how much sheep do i have
  how many sheeps do i have
  how many points do i have
  how many points have i got
  how many sheep does NAME have
  how many sheep has NAME got
  how many points does NAME have
  how many sheep does he have
  how many sheep has she got
  how many sheep NAME got
  NAME has how many sheep
  how many points has everybody got
  how many sheep do the others have
  how many sheep do we have
  what's the score now
  what's the score so far
  what was the score
  what's the score again
  what's the total
  what's my total
  what's NAME's total
  what's everyone's score
  final score
  what was the final score
  what is NAME on
  how many sheep do i have altogether
  how many sheep do i have so far
  how many sheep does NAME have in total
  how many sheep are in my flock
  how big is my flock
  how many sheep did i end up with
  okay so um what's the score
  she wants to know how many sheep she has
  he wants to know his score
  can you tell me the scores please
  wait how many sheep do i have now
  sorry how many points does NAME have
  i forgot my score
  remind me of the score
  do i have ten sheep yet
  what's NAME score
  what were the final scores
  how many did NAME get
  does anybody have any points yet
  full score
  how many did i get
  what did NAME finish on
  how many sheep is NAME on
  how many have i got says NAME
  what did you put down for NAME
  has anybody got points yet
  what's NAME total
  is NAME still on seven
  read me the final scores
  how many sheep did i get
  did you say NAME has eleven
  how many has NAME got so far
  how many has NAME got altogether
  how many sheep is NAME on now
  how many sheep do i got
  has NAME got more sheep than me
  how many sheeps did i get
  how many did NAME end up with
  how many sheep has NAME got so far
  how did NAME get to eleven
  how many sheeps have i got
  what's NAME on now
  what's NAME score at the moment
  how many did we end up with
  what were the final scores again
  how many sheep do i have its NAME
  score NAME
  what is NAME's score
  how many sheep has everyone got
  my sheep
  tell me the points
  count everyone's sheep
  how many sheep have i collected
  how many sheep have i banked
  how many sheep are in my pen
  how big is NAME's flock
  what's in my bank
  how many has she banked
  how many points has he got
  um what's the score again
  sorry, how many sheep did i have
  wait, how many points is NAME on
  can you tell me everybody's score
  how many sheepies have i got
  how many lambs do i have
  how many baa baas are mine
  have i got lots of sheep
  do i have any points yet
  has NAME scored anything
  have i got ten sheep yet
  does NAME have 7 sheep
  is my score still 5
  give me the tally
  what's her total
  what's his sheep total
  NAME score
  NAME how many sheep
  i have how many sheep
  how much do i have altogether
  how much has NAME scored
  how many sheep in total for me
  how many sheep each
  how many points does each player have
  can i see the score sheet
  add up my sheep
  add up the points
  what do my sheep add up to so far
  what's the overall score
  final scores
  how many sheep did i finish with
  how many did NAME end up with in total
  how many sheep have we got
  what's our score
  how many sheep are safe in NAME's barn
  what size are the flocks
  number of sheep i own
  how many sheep have i won so far
  how many points have i earned
  okay so how many sheep does that make for me
  whats the scor
  list everyone's points
  how many sheep do NAME and NAME have
  what's my score and what's hers
  how many sheep has the player on my left got
  is NAME still on zero
  how many sheep have i saved up
  what's the count of sheep for each of us
  announce the points
  what score have i got
leader: |
  what do i need to win this
  what do i need to do to win from here
  what do i need to overtake them
  what do i still need to win
  what do i need to win
  how many do i need to win
  what do i need to catch up
  did i win
  did i win or not
  so did we win
  have i won
  did i lose
  who won then
  whos got the most sheep at the minute
  who's winning
  who leads
  who's ahead
  in the lead
  front runner
  top player
  who's on top
  am i winning
  am i first
  first place
  highest score
  who has most
  who's in front
  is NAME winning
  who won
  the winner
  who's beating me
  best score so far
  am i leading
  current leader
  biggest flock
  who's number one
  how far ahead
  whose winning
  who's doing best
  am i ahead of NAME
  am i beating NAME
  is NAME ahead of me
  am i behind NAME
  do i have more sheep than NAME
  are we tied
  did NAME win
  who's winning so far NAME wants to know
  who's in the lead right now
  how far ahead of me is NAME
  who's in the lead at the moment?
  how much did we lose by?
  how far behind NAME are we
  who's in front so far
  am i ahead of NAME or not
  sorry who won i was in the other room
  who's winning i've completely lost track
  who is winning
  who winning
  who's winning now
  who's winning so far
  who is winning the game
  who is ahead
  who's in the lead
  who is leading
  who's in first place
  who's the leader
  leader
  who has the most sheep
  who's got the most sheep
  who has the most points
  who has more sheep
  who has the highest score
  who got the mostest sheep
  am i winning now
  am i still winning
  am i ahead
  am i in the lead
  am i in first place
  are we winning
  is me winning
  do i have the most sheep
  is NAME ahead
  is NAME still in the lead
  is he winning
  is she winning
  is NAME beating me
  does NAME have more sheep than me
  who won the game
  who winned
  did we win
  have i won
  how far behind am i
  how far ahead am i
  how far ahead is NAME
  how much am i winning by
  how much did NAME win by
  how many sheep behind am i
  how many do i need to win
  how many more sheep do i need
  how many sheep do i need to catch up
  what do i need to win
  how many more to beat NAME
  okay so um who's winning
  she wants to know who's winning
  he wants to know if he's winning
  she's asking if she won
  wait who won
  can you tell me who's ahead
  sorry who's in the lead again
  what place am i in
  is it a tie
  who came first
  who's winning me or NAME
  how far behind NAME am i
  how many does NAME need to catch NAME
  how far behind are we
  did we come second
  how far behind NAME is NAME
  whos the winner so far
  how many am i behind the leader
  who came second
  am i winning yet
  how much did NAME beat me by
  who has the most sheepies
  who's got the most sheep so far
  how many do i need to catch up
  who's leading
  am i in front
  who's got the biggest flock
  who is doing best
  has anybody won yet
  who's the champion
  leaderboard
  what's my position
  who's second
  where do i stand
  how am i doing
  um who's winning now
  sorry, who was in the lead
  wait, am i still ahead
  can you tell me who's in front
  i forgot who's leading
  who's ahead please
  is she ahead of me
  is he still in the lead
  who has more sheep, me or NAME
  has NAME got more points than me
  what's the gap
  how big is my lead
  how big is NAME's lead
  by how much is she winning
  winning by how many
  how many sheep behind NAME am i
  how many points ahead is he
  how far off the leader am i
  what's the difference between me and NAME
  how many sheep to overtake NAME
  what would it take to get ahead
  how many more to beat her
  how many to draw level
  how much do i have to make up
  what does NAME need to catch me
  have i caught up
  have i overtaken him
  did i take the lead
  has NAME gone past me
  is NAME catching up
  is it close
  is it a draw
  are we level
  is it neck and neck
  who's tied for first
  who's the one to beat
  who is the front runner
  top score
  who's best so far
  am i the winner
  me winning
  whos wining
  who would win if we stopped here
  which player is out in front
  okay so who's actually winning this thing
  how much did i win by
  how many did i lose by
  who beat who
  who got the most in the end
  tell me who has the lead
  is anyone ahead of me
  how many sheep short of first am i
  who's the richest shepherd
  what score do i have to beat
trailing: |
  who's losing
  who's last
  am i last
  am i losing
  lowest score
  who's behind
  who has fewest
  bottom place
  who's at the bottom
  who's trailing
  smallest flock
  is NAME last
  who's doing worst
  the loser
  who lost
  fewest sheep
  least points
  worst score
  who came last
  is NAME losing
  who's furthest behind
  bringing up the rear
  whose losing
  tail ender
  are we last?
  who came last in the end
  who is losing
  who is last
  who's in last place
  who has the fewest sheep
  who has the least sheep
  who's got the least points
  who has the lowest score
  am i in last place
  are we losing
  is he losing
  is she last
  did i come last
  who's the loser
  who losing
  last place
  okay so um who's losing
  she wants to know who's last
  wait am i losing
  who's losing now
  can you tell me who has fewest sheep
  do i have the least sheep
  who's coming last
  am i still last
  who's bottom
  who is in last place
  loser
  who is trailing
  who has the fewest points
  who has the smallest flock
  did NAME finish last
  am i the loser
  is he at the bottom
  am i at the back
  who is farthest back
  who's bringing up the rear
  who is lagging behind everyone
  who's falling behind
  um who's losing now
  sorry, who was last
  wait, am i coming last
  can you tell me who has the least
  i forgot who's at the bottom
  who's last again please
  who's got hardly any sheep
  who has no sheep
  who hasn't got any points
  is anyone still on zero
  who's the poorest
  who is the poorest shepherd
  who's worst off
  who's doing badly
  who is having the worst game
  who's struggling
  who's the underdog
  who gets the wooden spoon
  bottom of the table
  bottom of the leaderboard is who
  who's lowest
  which player is last
  which of us is losing
  which one has fewer sheep
  who has less sheep, NAME or NAME
  who has fewer points, me or her
  do i have the fewest sheep
  have i got the least
  is my score the lowest
  is NAME's flock the smallest
  has NAME got the worst score
  am i the worst
  am i still in last place
  is NAME still trailing
  am i behind everybody
  is everyone beating me
  is anybody behind me
  is anyone doing worse than me
  does anyone have fewer sheep than me
  who's below me
  i'm not last am i
  i'm not losing am i
  NAME is last isn't she
  are we in last place
  me losing
  whos loosing
  who last
  tell me who's losing
  name the player with the fewest sheep
  show who is in last position
  what's the lowest score
  what's the smallest number of sheep anyone has
  how many does the last player have
  who's tied for last
  are we joint last
  who finished at the bottom
  who ended up with the least
  who scored the fewest overall
  who would lose if we stopped here
  okay so who is like dead last
  who's got the littlest flock
  who has the tiniest score
  who needs sheep the most
  who is ranked lowest
  who's losing the game so far
round: |
  which round
  what round
  round number
  current round
  rounds left
  rounds to go
  rounds remaining
  final round yet
  last round now
  is it round two
  how many rounds left
  nearly finished
  almost over
  how much longer
  how far along
  what round is this
  still round one
  rounds played
  one more round left
  near the end
  round check
  which round now
  are we halfway
  wot round
  is this the final
  is this the last round it's nearly bedtime
  how many rounds have we still got to go?
  which round are we on now?
  how many more rounds after this one
  is this the second round or the third?
  um, how many rounds are we playing?
  what round is it
  which round is it
  what round are we on
  which round are we in
  round
  how many rounds to go
  is it the last round
  is this the last one
  is this round two
  is it still round one
  are we on round three
  is it nearly over
  is the game almost over
  are we nearly done
  are we almost finished
  is there another round
  how many rounds have we played
  is the game over
  okay so um what round is it
  she wants to know how many rounds are left
  sorry which round is this again
  what round is it now
  is it the final round yet
  any more rounds after this
  when does this game end
  how long till the end
  wait is this the last round
  how many rounds are we playing
  which round is this
  how many rounds have we got to go
  witch round is this
  which round are we on
  how many more rounds after this
  is this the first round
  how many more rounds till the end
  is there another round after this one
  how many more rounds till we finish
  how many rounds have we got to get through
  so how many rounds are left after this one
  what round are we on now
  how many more rounds it's nearly bath time
  how many rounds have we done so far
  is this the final round
  are we on round 3
  last one
  is there one more after this
  any more rounds
  are there more rounds to come
  how many after this one
  how long is left
  how long until the end
  how much of the game is left
  how far through are we
  how far into the game are we
  um what round is this again
  sorry, which round did you say
  wait, is this the last go round
  can you tell me how many rounds remain
  i forgot which round we're on
  round number please
  is it almost the end
  is the game finished yet
  has the game ended
  is that the end
  was that the last round
  when will it be finished
  will it end soon
  does the game end after this
  are we past the halfway point
  are we near the end
  have we only just started
  what night is it
  which night is this
  how many nights are left
  is this the last night
  how many more nights until morning
  how many deals are left
  is this the final deal
  how many more hands do we play
  how many more times do we play before it ends
  what number round
  what round we on
  wich round
  which round are we up to
  what round have we got to
  where are we in the game
  game progress
  i've lost count of the rounds
  remind me what round it is
  tell me the round
  say which round
  is it the third or the fourth round
  round what of four
  this is round what
  is the next round the last
  is this the second to last round
  is it the penultimate round
  do we have two rounds left
  only one round left right
  how many rounds do we still have to play
  how many rounds till we finish
  how many rounds have gone
  how many rounds are behind us
  is there much more to go
  is there long to go, it's nearly bedtime
  okay so like how many more of these are there
  have we started the last round
  has round two begun
  which round comes next
  do i get another round
  are there lots of rounds left
  how close are we to finishing
  how soon is it over
turn: |
  whose turn
  my turn
  whose go
  is it me
  my go
  who's up
  who's next to move
  who moves now
  am i up
  turn
  is it NAME's turn
  me now
  your turn or mine
  what step is this
  which phase now
  what now
  who's to play
  do i go now
  whose move
  who acts now
  when's my turn
  is it her go
  current turn
  who's turn is it
  am i on
  is it my go yet
  whose turn is it
  whose go is it
  whose turn is it now
  is it my turn
  is it my go
  is it my turn yet
  is it me now
  is it her turn
  who goes now
  when is it my turn
  what do i do now
  what am i supposed to do
  what am i meant to do now
  what do we do now
  what are we doing
  what was the question
  what did you ask me
  what are you asking
  what do i have to do
  okay so um whose turn is it
  she wants to know if it's her turn
  sorry where were we
  wait is it my turn
  am i keeping or passing
  what happens now
  why is it asking me again
  what is NAME supposed to do now
  what am i supposed to do now
  is it still her turn
  who goes after NAME
  whose sheep are we counting
  so what am i supposed to do now
  who are you asking
  whose wolf goes next
  when is it NAME turn
  sorry who are you asking
  what am i meant to do
  what am i supposed to be doing
  is it his turn yet
  is it my move
  who is to play
  who plays now
  who attacks next
  whose wolf goes now
  is it my turn to attack
  when do i get a go
  can i go yet
  who goes after me
  um whose go is it
  sorry, what were you asking
  wait, is it me or NAME
  can you tell me whose turn it is
  i forgot what i'm doing
  what's the question again please
  what do you want from me
  what do you need me to answer
  what am i being asked
  what am i choosing
  what am i picking a card for
  what decision is this
  what do i have to decide
  is this the card to keep or to give away
  am i passing left or right at the moment
  is it time to attack
  is it time to pass
  do i have to pick a card now
  do i need to do something
  am i supposed to say something
  what's going on right now
  what phase is it
  which phase are we in
  what stage of the round is this
  what part are we at
  which step are we on
  are we passing or attacking
  are we still passing
  are we counting yet
  is it wolf time
  now what
  okay i'm back what was i doing
  whos turn
  who's go
  it's my turn right
  it's still NAME's go isn't it
  have i had my turn
  did i already go
  has NAME had her go
  is my turn over
  who still has to move
  whose turn is it to attack
  tell me when it's my go
  who is the active player
  is it down to me
  is it our turn
  what's expected of me
  what's the current prompt
  what's my job now
dealer: |
  dealer
  who's dealing
  who's the dealer
  current dealer
  who dealt this
  who shuffled
  is NAME dealing
  whose deal
  next dealer
  who deals next
  am i dealing
  who started this round
  first player now
  who's first this round
  am i first player
  did NAME deal
  who opened this round
  who starts next round
  did i deal
  dealer please
  name the dealer
  is NAME first player
  who's shuffling now
  whose the dealer
  do i go first
  is NAME the dealer
  am i dealing next
  are we the dealer
  who was meant to deal this round?
  who deals
  who's the dealer now
  who dealt
  who dealt this round
  who dealt the cards
  who's dealing next round
  who deals this time
  am i the dealer
  do i deal
  is it my deal
  is it my turn to deal
  whose deal is it
  whose turn is it to deal
  does she deal next
  when do i deal
  who goes first this round
  who starts this round
  who goes first next round
  who went first
  do i go first this time
  who's shuffling
  okay so um who's dealing
  he wants to know who deals next
  sorry who's the dealer again
  wait who dealt
  who gives out the cards now
  who starts the next round
  who dealt these
  who is dealer
  who's dealing this time
  was it me that dealt
  was NAME supposed to deal this one
  whose deal was it
  am i the dealer this time
  who was supposed to deal this one
  who is dealing this round
  who dealt these cards
  who dealt this hand
  is she dealing
  is it his deal
  whose turn to shuffle
  who shuffles
  who's shuffling this time
  is it NAME's turn to shuffle
  do i deal next
  when is it my deal
  when do i get to shuffle
  who's the next dealer
  who will deal the next round
  um who's dealing again
  sorry, whose deal
  wait, who dealt this one
  can you tell me who the dealer is
  i forgot who shuffled
  who deals now please
  who is first player this round
  who's the first player now
  who is the starting player this time
  who starts the next one
  who begins next round
  do i start this round
  does NAME go first next
  will i be first next round
  who went first this round
  who leads off this round
  who kicks off the next round
  who opens this round
  who gives out the cards
  who hands out the cards this time
  who gave out the cards
  who's doing the cards
  who mixes the cards now
  who mixed them up
  do i give the cards out
  who has the deck
  who gets the deck next
  who do i hand the deck to
  who does the deal pass to
  has the deal moved to NAME
  who deals after NAME
  who deals after me
  who deals the last round
  who deals in round three
  who's dealer for the final round
  who dealt last round
  who dealt first in this game
  was it me who dealt
  was NAME the one who shuffled
  NAME dealt didn't she
  it's my deal right
  i'm dealing aren't i
  which of us deals
  which player is dealer
  which one of us should shuffle
  who should deal this time
  who's meant to be dealing
  who is supposed to shuffle and deal
  tell me who deals
  remind me whose deal it is
  who delt
  dealer is who
  who calls for wolves this round
  who asks about wolves this time
  okay so who's gonna deal the next lot
  have i dealt yet
  will i get to deal again
  has NAME been dealer yet
  is it me or NAME dealing
  who's first tonight
seating: |
  who did you say was on my left
  seating
  seats
  who's on my left
  who's on my right
  my neighbours
  left neighbour
  right neighbour
  who sits where
  seating order
  who's beside me
  who's next to me
  where's NAME sitting
  who's opposite
  who's across from me
  order round the table
  where do i sit
  NAME's neighbours
  who's at this table
  seat plan
  is NAME beside me
  who's left of NAME
  my neighbors
  table order
  which side is NAME
  who's either side
  is NAME on my left
  is NAME on my right
  who's sitting on my left again
  remind me who's sitting on my right.
  who gets the card we pass to the left?
  where's NAME sitting again
  who did you say was on my right
  who is on my left
  who is on the right
  who's to my left
  who sits on my right
  who is sitting next to me
  who's opposite me
  who are my neighbours
  where is NAME
  where does NAME sit
  which side is NAME on
  is she left or right
  who's playing
  who is playing with me
  who am i playing against
  who are the players
  who else is playing
  who's at the table
  how many players are there
  how many of us are playing
  list players
  what are their names
  okay so um who's on my left
  she wants to know who's playing
  sorry who's on my right again
  who's on NAME's left
  who sits next to NAME
  i forgot where everyone sits
  where is NAME sitting
  who is left NAME or NAME
  who's on our left
  who gets the other card
  is NAME on my left or my right
  who gets the card i pass to the left
  and who's on my right
  who is sitting opposite me
  who is on NAME left
  who's on our left again
  which one is opposite us
  who sits left of NAME
  who gets the one that's left over
  who's sitting opposite me
  who is on my right
  who is next to me
  who am i playing with
  who are my neighbors
  who's my left neighbour
  who is my right hand neighbour
  who sits to my left
  who's sitting to the right of me
  who is beside me
  who's either side of me
  who sits across from me
  where's she sitting
  is he to my right
  is NAME left or right
  is NAME next to me
  am i sitting by NAME
  where am i sitting
  which seat is mine
  who is in this game
  um who's on my left again
  sorry, which side was NAME
  wait, who's on the right
  can you tell me who's playing
  list the players please
  who else is here
  who's here
  who are the other players
  who are my opponents
  what are the players called
  name everyone at the table
  say everybody's names
  how many of us are there
  how many people are at this table
  how many opponents do i have
  how many bots are in this game
  are there three of us
  are we four or five players
  player list
  is NAME playing
  is NAME in this game
  is she at our table
  who sits to the right of NAME
  who is next to her
  who are NAME's neighbours
  who's between me and NAME
  who sits after NAME
  what order are we sitting in
  what's the order round the table
  go round the table clockwise and name everyone
  how are we seated
  how are we arranged
  table layout
  where is everybody
  tell me the seating plan
  show the seats
  left is who
  who's left and who's right
  which one is on the left
  which player is to the right
  who is on the other side
  who's two seats away
  who's furthest from me
  who gets the card i pass left
  if i pass right who is that
  who am i passing to
  who's my other neighbour
  does NAME sit beside NAME
  are NAME and NAME neighbours
  NAME's on my right isn't he
  NAME's seat
  what position at the table is NAME in
  okay so who have i got on each side
  remind me who's sat on my left
  who are we playing with today
  which shepherds are in the game
  who's in the circle
in-play: |
  any dogs still out there
  wolves left
  dogs left
  cards left
  what's left
  any dogs left
  any threes left
  deck size
  cards in the deck
  remaining cards
  wolves remaining
  threes remaining
  dogs played
  wolves played so far
  what's been played
  what's still out
  unseen cards
  how many twos remain
  discards
  deck count
  sheep left in deck
  are the threes gone
  any wolves still out
  what's gone already
  dogs used up
  still in play
  how many wolves are left
  how many dogs are left
  how many threes are left
  how many twos are left
  how many ones are left
  how many sheep cards are left
  how many cards are left
  how many cards are left in the deck
  are there any wolves left
  are there any dogs left
  are there any threes left
  any more wolves out there
  how many wolves are still out there
  how many dogs are still in play
  how many wolves are in play
  what cards are left
  what's left in the deck
  how many wolves have been played
  how many dogs have been played
  how many threes have gone
  how many threes have we seen
  which cards have been played
  are all the threes gone
  are all the wolves used up
  is there still a dog out there
  cards remaining
  okay so um how many wolves are left
  she wants to know if there are any dogs left
  wait how many threes are still in the game
  how many wolves so far
  how many wolves are there this round
  can you tell me what's still in play
  are there more wolves coming
  how many dogs are still in the deck
  how many dogs are still out there
  how many other wolves are out there
  are there any three sheep cards left
  how many dogs remain in play
  what cards are still in play
  cards in play
  what's still out there
  are there any dogs still out there
  how many wolves are still in play
  how many ones are still in the game
  how many three sheep cards are still around
  how many wolves have been played so far
  what cards are gone
  what's been used up
  which sheep cards are out of the game
  how many sheep cards have been banked
  have all the threes gone
  are the big sheep all gone
  are all the dogs used
  have all the wolves come out
  is there still a three to be had
  any twos left
  threes left
  um how many dogs are still around
  sorry, how many threes were left
  wait, are there any wolves left
  can you tell me what's still in the deck
  i forgot how many twos have gone
  how many cards in the pile now
  deck status
  count the deck
  count the cards for me, what's not been seen
  what haven't we seen yet
  which cards are unaccounted for
  how many dogs are unaccounted for
  how many dogs haven't shown up
  how many wolves have we seen
  how many dogs have turned up this round
  how many wolves are on the table
  how many wolves are out tonight
  how many wolves still have to attack
  how many dogs have been spent
  what's been set aside
  what's in the discard pile
  how many cards have been discarded
  how big is the deck at this point
  how thick is the pile
  is the deck running out
  are we running low on sheep
  are there enough cards left for another round
  how many sheep are left to win
  how many sheep are still up for grabs
  how many points are left in the deck
  how many sheep are still in the pack
  how many sheep haven't been collected
  are there still lots of sheep left
  are there more doggies in the pile
  how many little sheep are left
  any good cards left
  what could still come up
  what can still be dealt
  which cards remain undealt
  how many cards weren't dealt this round
  what does the deck still contain
  what's the makeup of the remaining deck
  break down the cards that are left
  list what's still in circulation
  how many of each card are left
  how many of each kind remain
  are there more ones or twos left
  is it mostly wolves left
  was that the last three
  was that the last dog
  has the last two been taken out
  is there another dog somewhere
  how many other wolves could be out there
  how many threes have been scored already
  how many twos are out of play
  have any dogs been played yet
  has a three come out yet
  no more threes right
  okay so like how many of the big ones are still going
  tell me the number of dogs remaining
  remind me which cards have gone already
  how many cards remain in the game
  what sheep are still available
  how many wolfs left
holds: |
  who has wolves
  who's got a dog
  NAME's cards
  NAME's hand
  what has NAME got
  does NAME have dogs
  has NAME a wolf
  who holds the three
  where's the dog
  what's NAME holding
  any dog on NAME
  is NAME guarded
  who's got wolves
  NAME got a three
  who has my dog
  anyone holding a dog
  what does she have
  his cards
  who owns the wolf
  NAME's wolves
  is NAME protected
  who has big sheep
  where's that three now
  has he got sheep
  who's holding what
  who showed wolves in round 1
  what did NAME show in round one
  did NAME have a dog last round
  who had a dog in round 1
  has NAME still got a dog
  how many wolves did we say NAME had?
  has NAME got any sheep
  does anybody else have a wolf?
  do i have a dog
  do i have a wolf
  do i have a three
  do i have a two
  do i have a one
  have i got a dog
  have i got a wolf
  have i got the three sheep card
  do i still have my dog
  do i still have the three
  do i have any wolves
  do i have any sheep cards
  i got a doggy or not
  is there a dog in my hand
  am i holding a wolf
  did i get a dog
  have i still got my wolf
  do we have a dog
  who has a dog
  who has the dog
  who has a wolf
  who has the wolf
  who has a three
  who has the three sheep
  who has a two
  who has the one sheep card
  who's got the wolf
  who's got the three
  who got the doggy
  who else has a wolf
  does anyone have a dog
  has anybody got a wolf
  does anyone else have wolves
  which player has the dog
  does NAME have a dog
  does NAME have a wolf
  does NAME have a three
  does NAME have a two
  does NAME have a one sheep card
  has NAME got a dog
  has NAME got a wolf
  has NAME got any sheep cards
  does he have a dog
  does she have a wolf
  has she got a dog
  does NAME still have the dog
  do NAME got a wolf
  is NAME holding a dog
  what cards does NAME have
  what does NAME have
  what's in NAME's hand
  what are NAME's cards
  what is he holding
  how many wolves does NAME have
  how many wolves do i have
  how many dogs do i have
  how many dogs has NAME got
  okay so um does NAME have a dog
  she wants to know who has the dog
  he's asking if NAME has a wolf
  wait do i have a dog
  can you tell me who has a wolf
  sorry who has wolves again
  does NAME have another wolf
  do you know if NAME has a dog
  who has the doggy
  what is in NAME hand
  x NAME cards
  how many wolves did NAME say
  has NAME got a wolf too
  peek at NAME cards
  does NAME already have a dog
  does anyone else have a wolf
  has NAME still got my dog
  what's in NAME hand
  what's NAME last card
  who showed wolves again
  does NAME have a wolf too
  does NAME still have that dog
  list NAME cards
  who's got wolves this round
  does NAME have a wolf as well
  who has my doggy
  what is NAME holding
  show me NAME's hand
  does he have any wolves
  is she holding a three
  who is holding the three sheep card
  any dogs in NAME's hand
  is NAME protected by a dog
  am i protected
  which players have dogs
  which of them has a wolf
  who showed a wolf
  did NAME show a wolf
  how many wolves have i got
  how many wolves did she put down
  um does NAME still have that dog
  sorry, who had the wolves
  can you tell me if NAME has a two
  wait, do i still have my three
  i forgot whether i have a dog
  who's got a doggy now
  where is the dog
  where's the three at the moment
  whose hand is the dog in
  whose wolf is that
  what do i know about NAME's cards
  what cards do i know NAME has
  do we know what he's holding
  what might NAME have
  could NAME have a dog
  is NAME likely to have a dog
  what are the odds she has a dog
  do you think he's got a three
  is NAME hiding a dog
  i wonder if NAME has a wolf
  can i peek at NAME's cards
  let me see her hand
  read NAME's cards
  tell me what he has in his hand
  what have the others got
  what are the other players holding
  has anybody got a big sheep card
  who has the good cards
  does NAME have any sheep cards in her hand
  has he got anything worth stealing
  who doesn't have a dog
  who has no wolf
  is anyone without a dog
  am i the only one with a wolf
  does NAME have two wolves
  who has the most wolves
  have i any dogs
  do i hold a two sheep card
  is one of my cards a wolf
  got any wolves NAME
  NAME do you have a dog
  NAME got a dog
  has NAME still got the card i gave her
  is the three still with NAME
  who owns a dog
  who's keeping a puppy in their hand
  does she have a guard dog
  has NAME a wolf left to attack with
  who still has a wolf
  do i have another wolf
  how many threes am i holding
  how many dogs has he got
  number of wolves NAME has
  which cards does the player on my left have
  does the one on my right have a dog
  do either of them have a dog
  do they both have wolves
  okay so like does anybody have the three or not
  check if i have a dog please
  is NAME's last card a dog
  what kind of cards has she got
  did i get a wolf
  who has what
  are there any wolves in my hand
hand-size: |
  how many cards has everyone got
  hand sizes
  card counts
  cards each
  NAME's card count
  how many cards NAME
  NAME's hand size
  who has most cards
  who has fewest cards
  who's empty handed
  is NAME empty
  anyone out of cards
  who has no cards
  cards per hand
  biggest hand
  smallest hand
  thinnest hand
  how many's NAME holding
  has NAME cards left
  everyone's card count
  number of cards held
  who has two cards
  count their cards
  how big's his hand
  NAME any cards left
  how many cards each now
  who's holding the most cards right now?
  how many cards has NAME got?
  how many cards is NAME holding now
  how many cards does NAME have
  how many cards do i have
  how many cards have i got
  how many cards does he have
  how many cards does she have
  how many cards has he got
  how many cards has she got left
  how many cards does NAME have left
  how many cards do i have left
  how many cards does everyone have
  how many cards has everybody got
  how many cards do they have
  how many cards do they each have
  how many cards do the others have
  how many cards is NAME holding
  how many cards am i holding
  how many cards in my hand
  how many cards are in NAME's hand
  how many cards NAME got
  how many cards i got
  how much cards does NAME have
  NAME has how many cards
  NAME how many cards
  how many cards for NAME
  card count
  count cards
  card counts please
  number of cards
  count my cards
  count NAME's cards
  who has the most cards
  who's got the most cards
  who has more cards
  who has the fewest cards
  who has the least cards
  who's got less cards
  who still has cards
  who has cards left
  who has three cards
  who has only one card
  who has four cards
  does NAME have any cards
  does NAME have any cards left
  has NAME got any cards
  has he got any cards left
  do i have any cards left
  is NAME out of cards
  does NAME still have three cards
  does NAME only have one card
  does everyone have three cards
  does NAME have more cards than me
  who has more cards NAME or NAME
  okay so um how many cards does NAME have
  she wants to know how many cards NAME has
  he's asking who has the most cards
  wait how many cards do i have now
  sorry how many cards did NAME have
  tell me how many cards everyone has
  can you tell me how many cards she's got
  how many cards does NAME have again
  and how many cards does NAME hold
  how many cards does each player have
  is NAME's hand empty
  how many cards do we have
  how many cards has NAME got left
  who has the most cards right now
  count NAME cards
  how many cards has NAME got now
  run through how many cards everybody's holding
  has NAME got any cards left
  how many cards has she got
  how many cards is he holding
  how many cards are in my hand
  how many cards in NAME's hand
  how big is NAME's hand
  size of my hand
  count everybody's cards
  number of cards NAME holds
  how many is NAME holding
  how many am i holding
  how many cards have i got left
  is her hand empty
  is NAME empty handed
  does he have any cards
  am i out of cards
  who's run out of cards
  has anyone got an empty hand
  does everybody still have cards
  um how many cards has NAME got
  sorry, how many cards was she holding
  wait, who has more cards
  can you tell me how many cards they each hold
  i forgot how many cards he has
  how many cards do the others have now
  does NAME have three cards
  does she only have one card
  is NAME down to one card
  has he still got two cards
  who has just one card
  who's got four cards
  who has the biggest hand
  who has the smallest hand
  who's holding the least cards
  who has less cards
  which one has fewer cards
  who has lots of cards
  has NAME got lots of cards
  do i have fewer cards than NAME
  who holds more, NAME or NAME
  do they have the same number of cards
  are their hands the same size
  compare hand sizes
  how many cards do NAME and NAME have
  how many cards have we all got
  how many cards has each person got in their hand
  tell me the number of cards in each hand
  read out the card counts
  everyone's card count please
  NAME hand size
  how many cards me
  how many cards you got NAME
  i've got how many cards
  how many cards does the player on my left hold
  how many cards has the leader got
  how many cards can i pick from in NAME's hand
  does NAME have any cards to steal
  is there anything left in his hand
  has she got nothing in her hand
  did NAME lose all his cards
  how many cards remain in her hand
  how many cards is NAME left with
  how many cards after that attack does he have
  how full is NAME's hand
  how large are the hands
  what's the size of her hand
  what number of cards do i hold
  what amount of cards does NAME have
  okay and how many cards does that leave me
  how many cards are they holding
  does NAME have a full hand
  do i still have all three cards
  is it two cards or three that NAME has
  remind me how many cards everybody's holding
  who has the longest hand of cards
  anyone with zero cards
  how many in each hand
  how many cards do my opponents have
passed: |
  what did i give him last time
  who did i give that dog to
  what did i pass
  what i passed
  my passes
  what went left
  what went right
  what did i keep
  what i kept
  who got my wolf
  who got my dog
  what did i send
  what i gave NAME
  what did i give
  did i pass dogs
  which card went left
  my pass
  cards i gave away
  what i sent right
  did i keep sheep
  where'd i send it
  my kept card
  passed what
  remind me my pass
  what'd i hand NAME
  did i give NAME three
  outgoing cards
  what did i keep last round
  what did i pass in round 1
  did i pass NAME a dog
  did i give NAME the wolf
  did i keep the wolf
  remind me which one i kept
  what did i give NAME last round?
  which card did we just keep?
  which card did i end up giving NAME
  what was it i passed to NAME
  who did i give that dog to again
  wait which one did i keep i got distracted
  what did i give away
  what cards did i pass
  what did i give NAME
  what did i give to NAME
  what did i pass to NAME
  what did i pass NAME
  what card did i give NAME
  which card did i pass to NAME
  what did i send NAME
  what did i give him
  what did i give her
  what did i pass to him
  what did i pass left
  what did i pass right
  what did i pass to the left
  what did i give to the right
  who did i give the dog to
  who did i give the wolf to
  who did i give the three to
  who did i give the two to
  who did i give the one to
  who did i pass the dog to
  who did i pass the wolf to
  who did i pass the one sheep card to
  who got my dog when i passed
  who got the wolf i passed
  where did i pass the wolf
  where did i send the dog
  did i give NAME the dog
  did i give NAME a wolf
  did i give the three to NAME
  did i pass the wolf
  did i pass the dog to him
  did i give away my dog
  which card did i keep
  which one did i keep
  what card did i keep
  what have i kept
  what i keeped
  did i keep the dog
  did i keep the three
  what did we keep
  what did i gave to NAME
  what have i passed
  what did NAME get from me
  which card went to NAME
  what did NAME keep
  what did she keep
  what did NAME pass to NAME
  what did NAME give NAME
  did NAME keep the wolf
  cards passed
  okay so um what did i give NAME
  she wants to know what she gave NAME
  he's asking who he gave the wolf to
  wait what did i keep
  sorry what did i pass again
  i forgot what i gave NAME
  remind me what i passed
  can you tell me what i kept
  what did i just give her
  what was the card i gave NAME
  what did we pass to NAME
  i can't remember who i gave the dog to
  i gave NAME the dog didn't i
  remind me what i passed to NAME
  what did we give NAME last time
  where did my dog go
  who did we give the dog to
  which card did i give to NAME
  which one did i keep again
  what did i pass NAME last round
  what did i send to NAME
  what did we give him last time
  what cards did i send
  who got my wolf when i passed
  whom did i pass the three to
  which way did i pass the wolf
  did i give NAME a dog
  did i pass the two to her
  have i given him a sheep
  what did i hand NAME
  what did i slide to the left
  what did i send to my right neighbour
  what did she receive from me
  what went to the right
  cards i passed
  passed
  what i gave
  show my passes
  um what did i give her again
  sorry, which one did i keep
  wait, who did i send the wolf to
  can you tell me what i passed him
  remind me what i kept please
  what have i passed so far
  what have i given away this round
  which two did i get rid of
  what did i throw away
  which did i hold on to
  what did i hang on to
  which one did i save for myself
  what card did i choose to keep
  which one did i pick for me
  what did i choose for NAME
  what was my pass
  what was the card i gave him
  what was it i sent NAME
  which card was it that i kept
  was it the dog i gave NAME
  was it NAME i passed the three to
  did the dog go left or right
  did my one go to NAME
  who did i hand the puppy to
  who'd i give the big sheep to
  to whom did i give the two
  which neighbour got the dog from me
  who did i give what
  how did i split my cards
  where did i pass my cards
  what did i do with the dog
  what did i do with my three
  did i give away my wolf
  did i already pass a card to NAME
  i gave NAME what
  i kept what
  i passed her the one didn't i
  i did keep the three right
  what'd i give NAME
  wat did i pass
  what did we give NAME
  tell me what i sent each of them
  list the cards i gave out
  i can't remember which card i passed left
  i don't remember what i kept
  okay so what did i end up giving to NAME
  what present did i give NAME
  what did i let NAME have
  what did she pass to him
  what did he send to NAME
  which card did NAME keep for herself
  did NAME keep a wolf
  did NAME give NAME a dog
  what did NAME get from NAME
  what did they pass each other
  what did the others keep
  who did NAME pass the dog to
  what did NAME pass to his other neighbour
  what did he hold back
  what did NAME hand over to NAME
  which sheep did i give him
  what did i swap away
  what did i pass to the player on my left
given: |
  what did i receive
  what was i given
  what came in
  what arrived
  incoming cards
  cards received
  what NAME gave me
  what NAME sent me
  who gave me this
  who passed the dog
  who sent this wolf
  what came from left
  from the right what
  what did NAME pass me
  my gifts
  passed to me
  who gave me three
  what came my way
  got what from NAME
  what neighbours sent
  where's this dog from
  did NAME send sheep
  which cards arrived
  what was sent me
  received from whom
  did NAME give me a wolf
  did NAME pass me the dog
  what did i get in round 1
  what did NAME pass me again?
  what did those two pass me just now
  what did NAME give me
  what did NAME pass to me
  what did NAME send me
  what card did NAME give me
  which card did NAME pass me
  what did he give me
  what did she give me
  what did he pass me
  what did she pass to me
  what did they give me
  what did they pass me
  what did i get from NAME
  what card did i get from NAME
  what did i get from him
  what did i get from the left
  what did i get from the right
  what came from my left
  what was passed to me
  what cards were passed to me
  what was i passed
  what cards did i get given
  which cards did i receive
  what did i get in the pass
  what are my new cards
  what has NAME given me
  what did NAME gave me
  what NAME gived me
  what did NAME give us
  what came from NAME
  who gave me what
  what did my neighbours give me
  who gave me the wolf
  who gave me the dog
  who gave me the three
  who gave me the two
  who gave me the one
  who gave me this wolf
  who gave me a dog
  who gave me this card
  who passed me the wolf
  who passed me the dog
  who passed me the one sheep card
  who sent me the wolf
  who gived me the doggy
  where did this wolf come from
  where did the dog come from
  where did i get the three
  how did i get this wolf
  who did i get the two from
  did NAME give me the wolf
  did NAME give me a dog
  did NAME pass me the three
  did she give me a sheep
  did he pass me a wolf
  was the dog from NAME
  is this wolf from NAME
  okay so um what did NAME give me
  she wants to know what NAME gave her
  he's asking who gave him the wolf
  wait who gave me the dog
  sorry what did NAME pass me again
  i forgot what NAME gave me
  remind me what i was passed
  can you tell me what i got from NAME
  what did NAME just give me
  has anyone passed me anything yet
  what did NAME pass us
  who sent me the second wolf
  what did NAME just pass me
  where did my other wolf come from
  what did NAME send us
  where did this card come from
  what did he send me
  what did NAME hand me
  which card came from NAME
  what came from the left
  what came from my right
  what did my left neighbour give me
  what did my neighbours send
  which cards did i get in the pass
  what cards were handed to me
  who sent me the three
  who handed me a one
  who gave me the doggy
  who's this wolf from
  who is the two from
  from whom did i get the dog
  where did i get this three
  where did my wolf come from
  how did i get this dog
  how come i have a wolf, who gave it to me
  did she pass me a sheep
  did the dog come from NAME
  was it NAME who gave me the one
  um what did NAME give me again
  sorry, what did he pass me
  wait, who gave me that
  can you tell me what i was passed
  i forgot what she sent me
  what did i receive from NAME please
  received
  given to me
  what i was given
  NAME's pass to me
  what was NAME's gift to me
  what present did NAME give me
  what did NAME slide me
  what did NAME slip over to me
  what did NAME let me have
  what have i been passed
  what have they sent over to me
  which card was NAME's before it was passed to me
  which of my cards came from him
  which one did she give me
  which two cards arrived
  what arrived from the right
  what did i pick up from my neighbours
  what are the new cards they gave me
  what did i get in return
  what did i get back from NAME
  what did i get in the swap
  who passed me which card
  which neighbour sent the wolf
  which side did the dog come from
  did the three come from the left or the right
  did anyone give me a dog
  did anybody pass me something good
  has NAME passed me anything yet
  did they both give me wolves
  was i passed a wolf
  was this dog dealt to me or passed to me
  who do i thank for the three
  who dumped this wolf on me
  who stuck me with the one
  who palmed this off on me
  who gave me this rubbish card
  NAME gave me what
  NAME what did you give me
  i got what from NAME
  i got the two from NAME didn't i
  what'd she give me
  who gived me the wolf
  who passed us the sheep
  tell me what each of them passed me
  remind me which card he handed me
  i didn't catch what NAME sent me
  i can't remember who gave me the dog
  okay so what was it that NAME passed over to me
  what was the card i got from the player on my right
  where's this sheep from
  whose card was this before i got it
robbed: |
  who robbed me
  was i robbed
  who stole from me
  what did i lose
  who attacked me
  what was stolen
  who took my sheep
  who took my three
  where's my sheep gone
  who raided me
  did i lose anything
  who hit me
  my losses
  who nicked it
  who pinched my card
  who's the thief
  what got taken
  was i attacked
  did NAME steal mine
  which card did i lose
  who swiped my two
  my card's missing why
  who got me
  anything stolen from me
  who targeted me
  did NAME rob me
  did NAME steal from me
  did NAME take my card
  has NAME robbed me
  did anyone rob me
  did NAME attack me
  did NAME attack me last round
  have i been attacked
  did somebody steal from me
  was NAME robbed
  did NAME raid me
  who robbed me in round 1
  did NAME steal my three
  who was it that stole from NAME
  who took my big sheep
  who took my card
  who stole my card
  who stole my sheep
  who stole my three
  who took my two
  who took my one sheep card
  who took my dog
  who stole my wolf
  who stealed my sheep
  who taked my card
  who ate my sheep
  whose wolf attacked me
  whose wolf got me
  what card did i lose
  what was taken from me
  what got stolen from me
  what was stolen from me
  what did NAME take from me
  what did NAME steal from me
  what card did NAME take from me
  what did he take from me
  what did she steal from me
  what did the wolf take from me
  what did NAME's wolf take from me
  which of my cards got taken
  how many sheep did i lose
  how many cards did i lose
  what did they take off me
  what have i lost
  where did my card go
  where did my three go
  where did my sheep go
  where's my three gone
  where did my two go
  what happened to my three
  what happened to my sheep
  did i get attacked
  did i lose a card
  did anyone steal from me
  did someone take my card
  did NAME take my three
  did he steal my sheep
  has anyone attacked me
  who attacked NAME
  who stole from NAME
  who robbed NAME
  who took NAME's card
  what did NAME lose
  what was taken from NAME
  was NAME attacked
  did NAME get robbed
  who got robbed
  okay so um who stole from me
  she wants to know who took her sheep
  he's asking what he lost
  wait who attacked me
  sorry what did i lose again
  can you tell me who took my card
  who just robbed me
  did he take mine
  who took my sheepies
  who made NAME jump
  who was it that robbed me before
  who was it that stole from me last round
  what was stolen from NAME
  did somebody take my sheep
  have i been robbed
  which of my cards got stolen
  what's missing from my hand
  where has my dog gone
  what happened to my card
  who nicked my sheep
  who pinched my two
  who swiped my card
  who snatched my lamb
  um who took my card
  sorry, what did i lose
  wait, where did my two go
  can you tell me who robbed me
  i forgot who attacked me
  what was stolen from me again
  which wolf came to my pen
  who sent a wolf at me
  who came after me
  who raided NAME's pen
  who went for NAME
  who's the thief that took my sheep
  who was it that stole from me
  was it NAME who robbed me
  did she steal from me
  did he attack me
  what did his dog take off me
  which sheep did she grab from me
  how many sheep were stolen from me
  how many times was i attacked
  how many times has NAME been robbed
  why do i only have two cards
  why is my sheep gone
  how come my three is missing
  i had a three, where is it
  my card disappeared, who took it
  my sheep is gone who did it
  stolen from me
  robbed
  who did i lose my card to
  who did NAME lose a card to
  did NAME lose anything
  did she get robbed
  was he attacked
  has NAME been attacked yet
  did anyone go after her
  who stole her sheep
  what was taken from him
  which card did she lose
  where did NAME's three go
  what happened to NAME's sheep
  whose wolf hit NAME
  NAME got robbed by who
  i was attacked by whom
  who got my sheep
  who robbed us
  what did we lose to the wolf
  tell me what got pinched from me
  okay so somebody took something of mine what was it
  did the wolf get any of my sheep
  did my dog stop the attack on me
  who picked on me
took: |
  what did i steal
  what did i take
  my loot
  what i stole
  what did i grab
  what did i nab
  my wolf's catch
  what my dog took
  did i steal anything
  what did NAME steal
  NAME's loot
  who did i rob
  who did i attack
  what did i draw
  my haul
  what did we pinch
  did my raid work
  which card i took
  what did he snatch
  who did NAME rob
  what'd my wolf get
  my dog's prize
  stole what
  did i get sheep stealing
  result of my attack
  the last two raids
  the last raid
  last three raids
  tell me the last two attacks
  what was the last attack
  who attacked whom last round
  who attacked who in round 1
  the raids last round
  did i attack NAME
  did NAME attack NAME
  did NAME rob NAME
  did i rob NAME last round
  who raided whom in the first round
  list the raids
  the previous two raids
  have i attacked NAME yet
  what did my dog get from NAME
  who did NAME just raid i was stirring the gravy
  what card did i steal
  which card did i take
  what did i steal from NAME
  what did i take from NAME
  what card did i take from NAME
  what did i take from him
  what did i steal from her
  what did my wolf get
  what did my wolf take
  what did my wolf steal
  what did my wolf get from NAME
  what did my wolf bring back
  what did my dog take
  what did my dog get
  what have i stolen
  what i stealed
  whom did i attack
  who did i steal from
  who did my wolf attack
  who did my wolf get
  who did i take the three from
  who did i steal the two from
  did i take a card
  did my wolf get anything
  did i steal a three
  did i already attack NAME
  did my wolf get a sheep
  how many sheep did i steal
  what did we steal
  did my attack work
  what did NAME take
  what card did NAME take
  what did he steal
  what did she take
  what did NAME take from NAME
  what did NAME steal from NAME
  what did NAME's wolf get
  what did NAME's wolf take
  what did his wolf get
  who did NAME attack
  who did NAME steal from
  who did he attack
  who did she steal from
  who did NAME's wolf attack
  did NAME steal anything
  did NAME attack anyone
  who attacked who
  who robbed whom
  who stole from who
  who stole what
  who took what
  okay so um what did i steal
  she wants to know what her wolf got
  he's asking what he stole
  wait who did NAME attack
  sorry what did i take again
  can you tell me what NAME stole
  i forgot who i attacked
  what did i just steal
  what did i get from the raid
  what was the card i stole
  what did NAME pinch off me
  what did my wolf take from NAME
  what did i take off NAME
  what did NAME just take off NAME
  what did i take from NAME at the end
  what did i get from my attack
  what did my wolf catch
  did i get a sheep off him
  was my raid successful
  how did my attack go
  whom did i rob
  who did i send my wolf at
  where did my wolf go
  who did my wolf go after
  who did i target
  whose card did i take
  whose sheep did i pinch
  have i robbed NAME yet
  what did my dog win from NAME
  um what did i steal again
  sorry, who did i attack
  wait, what did my wolf grab
  can you tell me what NAME took
  i forgot who i robbed
  what did she steal just now
  what did i nick
  what did i swipe from NAME
  what did i snatch
  which card did i draw from NAME's hand
  what did i pull out of his hand
  what did i get away with
  what was my loot
  my steals
  attacks so far
  list the thefts
  who took what from whom
  which wolves attacked which players
  who did the wolves attack
  what did the wolves get
  who did NAME's wolf go for
  where did NAME send her wolf
  who did he rob
  whom did NAME raid
  who was NAME's target
  who was NAME's victim
  who did NAME pick on
  did he get anything with his wolf
  did she attack NAME
  what did he grab from NAME
  which card did NAME pinch off NAME
  what did NAME's dog take from NAME
  what has NAME stolen so far
  what have i stolen this round
  how many cards did i steal
  how many sheep did my wolf catch
  how many cards has NAME taken
  was it a three that i stole
  did i take a dog from NAME
  what was the card i took
  what did my first wolf get
  who did my second wolf attack
  i stole what
  NAME attacked who
  NAME what did you steal
  what'd i take off her
  what did my wolfie find
  who did our wolf visit
  tell me what my wolf came home with
  remind me who i went after
  okay so what did i actually get when i attacked NAME
  did my wolf come back empty handed
  what did i manage to capture
  what did NAME make off with
  who did the stealing
recap: |
  i missed that what just happened
  i missed all that what happened
  what did i miss i was letting the cat in
  recap
  what happened
  catch me up
  summary
  sum up
  round so far
  summarise this round
  what did i miss
  fill me in
  bring me up to date
  what's happened so far
  recap please
  brief me
  update me
  what went on
  run down the round
  this round's events
  what just happened
  i lost track
  round summary
  the action so far
  rundown
  summarize
  re cap
  what's been going on
  what did i miss i was finding her blanket
  sorry i was in the kitchen, what just happened?
  what happened last round i was answering the door
  what's happened
  what happened there
  what happened just now
  what happened this round
  what has happened this round
  i missed that what happened
  give me a recap
  sum it up
  what's going on
  tell me what happened
  wait what happened
  okay so um what just happened
  she wants to know what happened
  sorry i wasn't listening what happened
  what did NAME just do
  what did he do
  what did they do
  what did everyone do
  what happened with the wolves
  i missed what happened
  can you recap this round
  what happened while i was away
  what was the last move
  remind me what happened
  what happend
  go over what just happened
  wait what just happened
  sorry missed that what just happened
  has NAME used both of his wolves
  i was out of the room catch me up
  what did you just put down for NAME
  sorry we missed that what just happened
  why is NAME scared
  sorry i missed that what just happened
  what's happened this round
  what has happened so far
  summarize what happened
  bring me up to speed
  quick recap
  what was all that
  what just went on
  what went on there
  what was that about
  what's happened since my turn
  what happened after i passed
  i wasn't listening, what happened
  i wasn't paying attention
  i zoned out, what went on
  i was out of the room, did i miss anything
  i've lost track of what happened
  i didn't follow what happened there
  i don't understand what just happened
  explain what just happened
  talk me through this round
  um what happened just then
  sorry, i missed all that
  can you tell me what i missed
  i forgot what's happened this round
  go over this round so far
  run through what's happened
  walk me through the last few moves
  what were the last moves
  last action
  recent events
  latest events
  what's the latest
  what's new
  any news
  give me an update
  what's the story so far this round
  this round so far
  events this round
  round log
  sum up the round for me
  short version of what happened
  give me the gist
  what did she just do
  what did he do on his turn
  what did everybody just do
  what have the others done
  what did the bots do
  what was the last thing that happened
  what has everyone done this round
  did something happen
  did anything happen just now
  has anything changed
  what changed
  what happened with the wolf and the dog just then
  what happened in the attacks
  how did that play out
  how has this round gone
  what happened tonight
  what's happened on the hill tonight
  what took place just now
  what occurred
  wha happened
  huh what just happened there
  whoa what was that
  that all went by me, what happened
  the phone rang and i missed the last bit
  she was talking over it, what did we miss
  okay i'm back catch me up
  we got distracted, what's gone on
  remind me what's happened since the deal
  get me caught up
  what happened a moment ago
last-round: |
  last round
  previous round
  last round's results
  last round's scores
  the round before
  recap last round
  how was last round
  prior round
  what happened last round
  who won last round
  sheep last round
  my last round
  NAME's last round
  previous round summary
  last round's count
  round one results
  how did round two go
  earlier round
  points last round
  last round's tally
  the round just gone
  previous round's sheep
  last round again please
  gains last round
  results of previous round
  what did everyone get in that final round
  who had a wolf last round
  what happened in round one?
  what did everyone get in that last round
  what happened in the last round
  what happened in the previous round
  what happened in round two
  what happened the round before
  tell me about last round
  how did last round go
  what did i score last round
  how many sheep did i get last round
  how many did i get last time
  what did NAME score last round
  how many sheep did NAME get last round
  what did everyone get last round
  what were the scores last round
  what did NAME have last round
  what did i have last round
  what cards did NAME show last round
  who had wolves last round
  who had the dog last round
  who got the most last round
  how many did i get in round one
  how many did she get in the first round
  okay so um what happened last round
  he wants to know what he got last round
  sorry what did NAME get last round
  remind me about the last round
  how did i do last round
  did NAME have a wolf last round
  what did we get in the round before
  what happened in round 2
  what did NAME get last round
  recap round 1
  what happened in that last round
  remind us what happened in round one
  how did the previous round go
  remind me what happened in the first round
  what did i lose last round
  recap final round
  what did everyone score last round
  what did NAME show last round
  what did people show at the last count
  how many did NAME get last round
  how did the previous round end
  summarise the previous round
  tell me about the last round
  last round's cards
  last count
  previous count
  what was the last count
  what was shown at the count
  what cards were shown
  what did everybody show
  what did they reveal last round
  what were my cards last round
  what was in her hand at the last count
  what did he end the last round with
  what did i bank last round
  how many sheep did NAME bank last time
  how many did i add last round
  how many points did she gain in the previous round
  um what happened last round again
  sorry, what did i get last round
  wait, what did NAME show at the count
  can you tell me how the round before went
  i forgot what we scored last round
  previous round's scores please
  who won the last round
  who did best last round
  who got the most sheep last round
  who got nothing last round
  did i score last round
  did NAME get any sheep last round
  did anyone show a three last round
  who had a dog last round
  who had wolves in the previous round
  who attacked last round
  was i robbed last round
  what about the round before this one
  and the round before
  what went on in the prior round
  what happened one round ago
  what happened last night
  how many sheep did i get last night
  what did they show the night before
  what did i score in round 2
  how did the first round go
  what did NAME get in the second round
  results of round three
  round one scores
  what were the scores for the round we just finished
  how did the round that just ended turn out
  what did we all get in that round
  how many sheep did that round give me
  what did i make last hand
  what happened on the previous hand
  what happened in the last deal
  go over the last round
  run through the previous round for me
  read out the last count
  read me the hands from last round
  show last round
  show the previous round's hands
  list what was banked last round
  remind me what happened last round
  remind me what NAME showed
  i missed the count, what did everyone get
  i didn't hear the end of last round
  what did the counting say
  how many did everyone add at the count
  which sheep cards were banked last time
  what cards came out last round
  what did people have last time round
  how well did i do last round
  was last round good for me
  how did NAME do in the previous round
  what did she finish the round with
  what were the hands at the end of the round
  okay so in the round before this what did everybody get
  prev round
  last rounds score
  earlier round results
  look back at the last round
  what was the outcome of the preceding round
show-cards: |
  show all cards
  reveal hands
  reveal the cards
  everyone's cards
  show all hands
  flip them over
  turn them over
  what did everyone have
  show their hands
  reveal all
  lay them down
  let's see the hands
  final hands
  what were they holding
  show me theirs
  expose the cards
  all hands please
  read everyone's hands
  uncover the cards
  show your cards
  display every hand
  what everybody had
  reveal
  turn up the cards
  show cards
  show all the cards
  show everyone's cards
  show me everyone's cards
  show everybody's hands
  show their cards
  show me their cards
  show the hands
  reveal cards
  reveal all the cards
  reveal everyone's hands
  what cards did everyone have
  what did they all have
  what cards did the others have
  what were their cards
  can i see everyone's cards
  can i see their hands
  let me see all the cards
  i want to see their cards
  tell me everyone's cards
  read out all the hands
  turn the cards over
  cards on the table
  show the hidden cards
  okay so um show everyone's cards
  she wants to see everybody's cards
  now show me what they had
  please reveal their hands
  what was everybody holding
  who had which cards
  everyone show your cards
  reveal all hands
  show me everybodys cards
  can i see what cards everybody had
  show all the hands
  turn all the cards over
  let me see everybody's cards
  um show their cards
  lay them all face up
  now that it's over show the hands
  what were they all holding
  uncover everything
  flip all the cards please
  show the secret cards
  can i see what they had
  tell me everyone's hands now the game is finished
  expose all cards
  show what everybody was dealt
  sorry what cards did the others really have
  let's see all the cards
  no more secrets show me
  show the bots' cards
  i want to peek at all their cards
  everyone show your hands
  reveal who had what
  display every player's hand
  what were they hiding
  wait show the cards they held
  disclose the hands
  face up everyone
  replay with all cards showing
  show the game with open cards
  unhide the cards
  can you reveal the deals
  list each player's cards for every round
  she wants to see all the cards
  let me look at the other hands
  show us what was secret
  who had which cards in the end
  turn over their hands
  full reveal
  spill the beans on everyone's cards
  all hands visible please
  what was in everybody's hand all game
  reveal NAME's cards too
  show me all the secret passes
  x-ray the hands
  the game's done so what did they have
  make all the cards visible
  give away everybody's cards now
  put every hand on show
  let's have a look at what they all got
  could you unveil the hands
  showdown
  open up all the cards
  i'd like to see the opponents' hands
  tell me all the hidden stuff
  show theirs as well as mine
describe: |
  tell me about NAME first
  describe NAME
  who's NAME
  about NAME
  tell me about NAME
  what's NAME like
  NAME's looks
  is NAME nice
  is NAME clever
  what animal is NAME
  describe the fox
  describe the wolf
  NAME's personality
  how does NAME play
  NAME's style
  is NAME friendly
  describe the dog card
  what's she look like
  NAME's profile
  who is that
  picture NAME for me
  is NAME scary
  describe him
  what colour is NAME
  NAME's bio
  is NAME any good
  describe where i'm standing
  l
  what can i see from here
  have a good look around the garden
  what's NAME like is she nice
  who is NAME
  what is NAME like
  what's he like
  what is she like
  is NAME mean
  is he friendly
  is NAME a boy or a girl
  is NAME a wolf
  is NAME a dog
  what does NAME look like
  examine NAME
  look at NAME
  x NAME
  tell me more about her
  who is he
  is NAME good at this game
  is NAME a baddie
  how old is NAME
  is NAME a real person
  okay so um who is NAME
  she wants to know who NAME is
  can you tell me about NAME please
  sorry who's NAME again
  tell me about the other players
  what is NAME
  is she clever
  is NAME a girl
  inspect NAME
  NAME info
  who is she
  who's he
  tell me about her
  tell me more about him
  describe her
  what kind of animal is NAME
  what sort of player is NAME
  what kind of person is she
  is NAME a dog or a sheep
  is NAME a robot
  is she friendly
  is he mean
  um who is NAME again
  sorry, who's NAME
  wait, what is NAME exactly
  can you tell me about NAME
  i forgot who NAME is
  describe him please
  is NAME a goodie
  is NAME kind
  is she naughty
  is he greedy
  how good is NAME
  is he a strong player
  is she hard to beat
  is NAME a beginner
  is NAME dangerous
  is NAME aggressive
  is she careful
  is he sneaky
  can i trust NAME
  does NAME hold a grudge
  how does she usually play
  what's NAME's style
  what's his strategy
  what are NAME's habits
  what does NAME usually keep
  who does NAME tend to attack
  what does NAME like
  does NAME like dogs
  what's her favourite card
  what's NAME's weakness
  where does NAME live
  where is she from
  is NAME big
  what's NAME's story
  give me some background on NAME
  introduce NAME
  introduce the other players
  describe my opponents
  tell me about the others
  what are the bots like
  what are they like
  tell me about the one on my left
  what's the player on my right like
  what do you know about NAME
  what should i know about him
  i want to know about NAME
  i'd like to learn more about her
  give me a description of NAME
  what's NAME's character
  say something about NAME
  who exactly is this NAME
  who on earth is NAME
  what's the deal with NAME
  okay so this NAME what's he all about
  remind me what she's like
  what type of bot is NAME
  how is NAME different from NAME
  bio of NAME
