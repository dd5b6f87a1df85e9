# Model-written lines, one a line, by what they are for.
go-play: |
  lets have a game then
  wanna play sheepies
  i want a proper game now
  okay lets play NAME
  ready lets play
  one quick game before bed
  lets play im going to beat everybody
  deal us in we havent got long
  just a normal game please
  lets just have a game and see how we get on
  a quick game before we go down to the beach
  deal the cards NAME youre going to lose
  okay lets play her
  im ready deal
  get on with the game its nearly bedtime
  okay NAME were ready deal the cards
  she wants to start the game now
  go on then dish them out
  oh lets just have a normal game while the potatoes roast
  go on then deal us in
  lets play lets play lets play
  all right NAME youre on deal the cards
  im ready im ready lets play
  oh go on then start the game before she wanders off
  play
  new game
  let's play
  start a game
  set up a game
  i want to play
  begin a game
  play cards
  card game
  a game please
  can we play
  start playing
  game time
  play a game
  normal game
  regular game
  ordinary game
  standard match
  custom game
  create a game
  make a table
  new table
  set the table up
  start a match
  new match
  single player
  solo game
  play the computer
  versus bots
  offline game
  local game
  free play
  classic mode
  let's have a game
  fancy a game
  shall we play
  i wanna play
  me play
  playtime
  play sheep
  play swipsheep
  play swip sheep
  the sheep game
  launch a game
  get a game going
  knew game
  lets play cards
  kick off a game
  open a new table
  game on
  i'm up for a game
  how do i start a game
  where do i begin a new game
  she wants to play the sheep cards
  my son would like a game
  we'd like to play a proper game
  could you set up a game for us
  i'd like to choose who's at the table and play
  set up a game for four
  a three player game please
  new game with five players
  start a game for me and NAME
  me and NAME want to play
  a game for the whole family on this laptop
  okay we've had tea let's have a game
  right then time for some cards
  i just came here to play
  enough menus i want a game
  can i have a go at the card game
  i feel like playing
  i'm in the mood for cards
  a real game not a lesson
  take me to the game
  go to new game
  i want to play with the animals
  can we do the wolf and sheep game
  let me play against the computer
  put together a new match
  organise a game
  arrange a table for us
  configure a game
  game setup
  a full game
  a friendly match
  a casual game please
  one game before bed
  is it possible to play now
  um i think we'll play a game
  he's begging to play
  let's get playing
go-quick: |
  just a quick game
  just deal me in
  quick game
  quick play
  quickstart
  just deal
  deal now
  instant game
  fast game
  a quickie
  quick match
  deal me in
  play right away
  straight to the cards
  skip the setup
  no setup just play
  deal already
  just start a game
  jump straight in
  default game
  usual table
  quick one
  a speedy game
  express game
  play now no questions
  don't ask just deal
  any opponents just deal
  i've only got five minutes deal
  a quick game before school
  can we squeeze in a fast one
  give me a game right now
  start at once with the defaults
  deal at my last table
  same table as usual and deal
  never mind the options deal the cards
  one quick hand
  quick deal
  quik game
  throw me into a game
  drop me in a game
  get on and deal
  a short game please
  she can't wait just deal the cards
  play immediately
  random table go
  too many questions just give me cards
  i don't care who with just start
  a rapid game
  let's have a swift one
  time for a quick round of cards
  shuffle up and deal
  cut to the game
go-guided: |
  talk me through a game with tips as we go
  talk us through our first game as we play it
  could you walk us through a game and tell us what to do as we go
  guided game
  guided
  guided play
  beginner game
  beginner mode
  a game with reminders
  play with help
  assisted game
  coached game
  walk me through a game
  talk me through a game
  hold my hand for a game
  training wheels
  starter game
  my first game with help
  explain as we play
  learn as i play
  teach me while we play
  a game with explanations
  a game with prompts
  a game for a newcomer
  novice game
  an introductory game
  try the guided one
  guided match please
  guide me through my first game
  can i play with you telling me what to do
  i'd like a game where each step is explained
  show me the ropes in a real game
  play along with me and explain
  step by step game
  a warm up game with guidance
  a trial game with tips
  game with coaching
  guided mode
  guide it game
  start a game and remind me of the rules as we go
  grandma needs a game with reminders
  let's play but explain things
  i learn best by playing so talk me through one
  ease me in with a helped game
  hand holding game
  supported game
  a game with a helper
  another guided game
  is there a game for beginners
  can we do one with the reminders on
  deal and tell me what to do at each step
  i'll pick it up as we play if you explain
  first timer's game
go-resume: |
  carry on from yesterday
  continue yesterdays game
  finish the game from last night
  carry on with my last game
  continue my last game
  get back to the game i was playing
  pick up my old game
  resume
  resume game
  resume playing
  resume please
  where was i
  where were we
  continue my game
  carry on my game
  back to my game
  pick up where i left off
  go on where we stopped
  carry on from last time
  continue from yesterday
  finish my game
  finish our game
  back to the game
  return to the game
  return to play
  unpause
  continue playing
  keep playing my game
  the game i was in
  my current game
  the one in progress
  game in progress
  ongoing game
  what was i playing
  what was i doing last time
  where did i leave off
  where did we get to
  where had i got to
  where did we stop
  take me back to where i was
  put me back where i was
  get back to it
  let's get back into it
  pick it back up
  pick up from there
  as we were
  same place as last time
  from where we paused
  from where i quit
  continue where i was
  carry on where we were
  go on with what i was doing
  i was in the middle of a game
  we were halfway through
  we didn't finish yesterday
  i had a game going
  let's finish what we started
  can we finish last night's game
  she wants to carry on from bedtime
  he wants to finish his game
  i'm back let's pick up the game
  okay dinner's over back to our game
  resume my session
  resume last activity
  continue last session
  reopen what i was doing
  re zoom
  resume the match
  rezume
  continue the match
  back to our cards
  back into the match
  is my game still there i want to go on
  can i go on from before
  could we pick up from this morning
  i'd like to carry on with my game
  please resume where we broke off
  we got interrupted let's carry on with it
  the battery died mid game take me back
  i closed it by accident get me back in
  i want my game back on
  play the rest of it
  play the rest of our game
  finish it off
  let me finish that game
  jump back in
  dive back in
  go on from my last spot
  continue from the same point
  carry on with the saved game
  continue saved game
  don't start over just carry on from before
  not a new one the one i was playing
  what were we in the middle of
  pick up the thread
  take up where we left it
  resume where i stopped
go-adventure: |
  i want the story one
  i wanna do the story one
  the adventure sounds fun
  can we do the adventure now
  can we do the story one instead of a bedtime book
  start the quest
  she wants to go on the adventure
  the story one please
  advneture please
  lets wind down with the adventure
  now lets do the adventure
  shall we do the adventure now instead
  i want the story one with the adventure
  we cant go to the park so well go on an adventure instead
  embark upon the quest
  adventure
  the adventure
  story mode
  the story
  start the adventure
  go on an adventure
  adventure please
  play the story
  quest
  the quest
  campaign
  campaign mode
  text adventure
  the hills
  to the hills
  seven hills
  the journey
  begin the journey
  story time
  adventure time
  adventure mode
  open the adventure
  continue the adventure
  resume the story
  back to the adventure
  carry on the quest
  i want the story
  storybook game
  the tale
  go exploring
  let's explore the hills
  the exploring game
  the trip
  gran's errand
  the one with gran
  the crook quest
  the hungry sheep story
  advencher
  add venture
  a venture
  adventures
  i wanna go adventuring
  can we do the story one
  she wants the adventure
  he's asking for the story with the sheep
  my daughter loves the hills story can we do that
  take me to the adventure
  switch to story mode
  let's do the quest instead
  i'd like to try the adventure
  is there a story mode
  how do i get to the adventure
  where's the story game
  could we have the story please
  let's go over the hills
  set off on the journey
  set out on the trip
  time for an adventure
  i'm ready for a quest
  the one where you walk around and find things
  the game with places and chapters
  the one where we look for the shepherd's crook
  i want to travel the hills
  play the campaign
  launch the story
  load the adventure
  enter the adventure
  interactive story
  interactive fiction
  the role playing one
  rpg mode
  narrative mode
  the saga
  a bedtime adventure
  story game before bed
  enough cards let's do the story
  okay um the adventure one
  we'd like to go on with our story
  more of the adventure please
  back to the hills
  return to the quest
  let's be explorers
  can i go on a journey with my sheep
  i want to take my sheep on the trip
  the chapters game
  begin the tale
  embark on the quest
  do the big adventure
  mummy says we can do the adventure
  put the story on
go-learn: |
  id better start with the lessons
  teach us how to play
  teach me how
  lessens please
  start from the first lesson
  shed better have the lessons first
  teach me how to play
  wed better have the lessons as none of us has a clue
  can you teach me and my grandad
  start lesson one
  i think we need those lessons after all
  i think wed better do the lessons were all a bit rusty
  can you teach me how from the very beginning
  lessons
  learn
  lesson
  tutorial
  the tutorial
  teach me
  start the lessons
  learn to play
  teach my child
  teach her
  teach him to play
  lessons please
  first lesson
  begin lessons
  kids lessons
  children's tutorial
  learning mode
  school
  sheep school
  the course
  beginner course
  classes
  take a lesson
  do a lesson
  i want to learn
  teach us
  teach me the game
  teach me from scratch
  start with the basics
  the basics course
  tutorials
  tutor me
  lessens
  less ons
  lern
  go to lessons
  open the lessons
  continue the lessons
  back to the lessons
  resume the tutorial
  lesson time
  learning time
  the seven lessons
  the teaching bit
  the learning part
  little lessons
  baby steps lessons
  show my son how to play
  can you teach a five year old
  my daughter needs to learn the game
  i'd like to teach my grandson
  help me teach my kid
  she needs teaching first
  he should do the lessons first
  is there a tutorial
  do you have lessons
  are there lessons for children
  where are the lessons
  how can my child learn this
  something to teach a little one
  we want to learn it bit by bit
  teach it one step at a time
  let's learn first
  let's do the tutorial before playing
  could we have a lesson please
  i wanna learn the sheep game
  can you be my teacher
  i want to do my lessons
  time for today's lesson
  carry on with her lessons
  take us to the lessons
  switch to the tutorial
  run the tutorial
  play the tutorial
  launch learning mode
  i need some lessons
  give me a lesson
  give us a crash course
  introductory lessons
  lessons for a young child
  start from lesson one
  the kiddie course
  okay so we'd like to learn
  um the learning one
  my little boy wants to be taught
  can NAME do the lessons
  teach NAME how to play
  let the kids learn it
  walkthrough for children
  instruct my child
go-practice: |
  practise please
  got any puzzles
  give me some puzzles
  i want to practice so i can beat daddy
  give me some puzzles to sharpen up on
  have you got some puzzles to warm up on
  a spot of practice would do me good
  give me some puzzles to chew on with my tea
  practice
  practise
  puzzles
  puzzle
  practice mode
  puzzle mode
  do puzzles
  give me a puzzle
  some puzzles please
  drills
  exercises
  training
  train
  brain teasers
  brainteaser
  quiz me
  test me
  a quiz
  problems to solve
  tactics
  tactics trainer
  let's practise
  i want to practice
  start practice
  open puzzles
  go to puzzles
  solve puzzles
  puzzle time
  practice session
  training session
  a set of puzzles
  five puzzles
  card puzzles
  card problems
  practice positions
  decision drills
  workout
  sharpen my skills
  hone my play
  work on my game
  test my skills
  drill me
  set me a problem
  pose me a puzzle
  puzzels
  pussles
  practis
  back to puzzles
  continue practising
  resume the puzzles
  i need practice
  i'm rusty let me practise
  i could do with some training
  i'd like to try some puzzles
  can i do a few exercises
  are there any puzzles
  where are the puzzles
  do you have practice problems
  how do i get to practice
  take me to training
  switch to puzzles
  she wants to do puzzles
  he likes the puzzle ones
  can we do the thinking questions
  the what would you keep questions
  give me tricky situations to solve
  let me practise my passing
  i want to train my attacks
  practise my weak spots
  let me redo my mistakes as puzzles
  i want exercises to get better
  help me improve with some drills
  no game today just puzzles
  a few puzzles before bed
  okay um practice please
  i fancy a brain teaser
  got any riddles about the cards
  something to solve
  time to train
  let's do some drills
  a bit of practice
  warm up with puzzles
  put me through my paces
  try me on some positions
  launch the trainer
  begin the exercises
  the practice area
  puzzle set
  i feel like puzzling
  run a quiz on my play
go-league: |
  ill try the league
  league
  the league
  play the league
  league mode
  league game
  league match
  start a season
  new season
  season
  season mode
  tournament
  the tournament
  championship
  competition
  ranked
  ranked game
  ranked play
  ladder
  climb the ladder
  career mode
  the cup
  play for the cup
  compete
  go to the league
  open the league
  enter the league
  join the league
  sign me up for the league
  continue the league
  resume my season
  back to the league
  carry on the season
  my next league game
  play my next fixture
  league fixture
  league please
  league time
  leage
  leeg
  the leak game
  divisions
  play in my division
  the meadow league
  hillside division
  play the summit division
  go for promotion
  i want to get promoted
  i want to compete
  competitive mode
  something competitive
  a serious competition
  i'd like to play a season
  can i enter the tournament
  is there a league
  do you have a championship
  how do i start the league
  where's the tournament
  take me to the league
  switch to league play
  let's do the league
  let's go for the trophy
  i want to win the cup
  try for NAME's cup
  he wants to play in the league
  she wants to be champion in the tournament
  my son's asking for the cup games
  put me in the competition
  enrol me in the season
  kick off the season
  begin a league campaign
  play a ten game season
  one league game before bed
  okay on with the season
  time for my league match
  i've a season to finish
  finish the season
  play for league points
  a game that counts for the league
  match day
  tourney
  start a tourney
  cup run
  the contest
  enter the contest
  i fancy some league games
  get me into ranked
  could we have the championship please
  um league i guess let's play it
  let me fight for the title
go-daily: |
  do todays deal
  let me try the daily one
  i havent done todays daily deal yet
  is there a deal of the day
  lets have a crack at the deal of the day
  lets see todays deal
  is there one of those daily deals today ill have that
  lets try that deal of the day thing
  daily
  daily deal
  deal of the day
  today's deal
  daily game
  daily challenge
  game of the day
  today's game
  today's challenge
  the daily
  today's cards
  hand of the day
  daily hand
  today's hand
  play the daily
  do my daily
  daily puzzle
  challenge of the day
  daily match
  today's special
  day's deal
  dailey deal
  deal of the date
  daily deel
  open today's deal
  start the daily game
  what's today's deal
  is there a new deal today
  i haven't done today's yet
  let me try today's
  the one everyone plays today
  the same deal everybody gets today
  the once a day game
  the everyday challenge
  time for my daily
  give me the deal of the day
  can i play today's shuffle
  i'd like the daily one please
  take me to the daily
  she wants today's special game
  this morning's deal
  tonight's daily
  let's see what today's cards are like
  has the daily changed yet let's play it
  go to deal of the day
  bring up the daily challenge
  shuffle of the day
  the one that changes at midnight
  my game for today
  okay daily deal please
go-table: |
  we have our own cards keep score for us
  weve got the real cards can you keep score
  weve got the real cards out on the duvet can you keep score
  we found the actual box in the cottage can you keep score for us
  weve got the actual cards out on the kitchen table can you keep score
  keep score
  scorekeeper
  score keeper
  real cards
  we have real cards
  we have the cards
  physical cards
  paper cards
  actual cards
  the real deck
  table mode
  scorepad
  scorekeeping
  keep score for us
  be our scorekeeper
  do the scoring
  score our game
  track our points
  tally for us
  keep the tally
  count for our table
  we've got the box
  we own the game
  we bought the game
  boxed game
  tabletop mode
  tabletop game
  board game mode
  kitchen table game
  playing in person
  face to face game
  real life game
  companion mode
  referee us
  be the referee
  be our umpire
  host our card night
  keeps core
  reel cards
  cardboard version
  printed cards
  our own deck
  with our own cards
  start a scorecard
  new score sheet
  open the scorekeeper
  go to the scorepad
  real table
  score tracker
  we're playing with the real cards
  we have the deck out on the table
  we've got the actual game here
  can you keep score while we play
  could you add up our sheep for us as we play
  we need someone to write down the scores
  we don't have pen and paper can you score
  we'll deal ourselves you do the points
  we're sitting round the table with the cards
  the family is playing with the box
  we got it for christmas and want to play it
  the kids have the cards out
  help us play with the physical deck
  i want to use my own cards
  play with cards we can hold
  not on the screen with proper cards
  we have our own pack
  can you run our real game
  talk us through with our real cards
  narrate our tabletop game
  log the scores for our family game
  record points for four of us
  three of us with real cards
  mark the scores for us
  act as scorer
  you be the scorer
  i need a score counter
  is there a scorekeeper
  how do i use this with the real cards
  does it work with the boxed game
  okay we've shuffled the real deck keep track for us
  grandma's here and we're using the real pack
  we're playing on the floor with the cards
  use my braille cards and keep score
  back to our real card game
  continue scorekeeping
  take down our scores
  chalk up our points
  we just opened the box and want to play
  family game night with the real thing
go-invite: |
  can my friend join on her phone
  i want to play with my sister online
  play with a friend on another computer
  can grandad join from his house
  set up a game over the network
  play online with family
  set up a game so dad can join from his laptop
  id like her dad to join in from home on his computer
  id like to invite my sister to play from her own laptop
  invite
  invite friends
  invite guests
  host
  host a game
  host a table
  invite someone
  multiplayer
  play online with friends
  create a room
  open a lobby
  start a server
  share a link
  send an invite
  get an invite link
  make a join code
  let others join
  guests
  host on wifi
  lan game
  network game
  remote players
  everyone on their own phone
  each on their own device
  i'll be the host
  invite NAME
  send NAME a link
  invite grandma to play from her tablet
  how do my friends connect to me
  can my cousin join from his phone
  i want to host for my family
  set up a table others can join
  open my table to guests
  give me a code for my friends
  we each have a tablet can we play together
  play with people on other devices
  let my sister connect to this game
  show the qr code for guests
  can i play with a friend remotely
  start hosting
  hosting please
  ask friends over to my table
  in vite a friend
  make a private room
  i'd like to have guests
  we want separate screens
  share this table over the network
  how do i invite people
  she wants her friend to join from another computer
  party mode on several phones
go-join: |
  my friend sent me a code
  i have a code from my friend
  i was given a room code
  somebody invited me
  where do i type the code
  join
  join a game
  join a table
  join a friend
  join NAME
  join NAME's game
  join room
  enter a code
  i have a code
  i got an invite
  i was invited
  connect to a host
  connect to a game
  be a guest
  guest mode
  accept the invitation
  use my invite link
  join by code
  join online
  join the lobby
  find a table
  look for a host
  sit at NAME's table
  NAME is hosting
  my friend is hosting
  dad sent me a link
  where do i type the code
  how do i join someone
  let me into their game
  i want to join my sister's table
  connect me to grandma's game
  someone else has started a table and i want in
  i've been given an address to connect to
  can i join a game on another computer
  get me into NAME's room
  joint a game
  join in remotely
  hop into my friend's game
  i'm the guest not the host
  log in to their table
  type in the table code
  paste the invitation
  here's my join code
  they're waiting for me at their table
  she has an invite from her cousin
  enter someone's room
  link up with the host
  join over wifi
  i'd like to join an existing table
  take a seat at a friend's game
go-phone: |
  phone
  on my phone
  play on my phone
  mobile
  mobile version
  use my phone
  switch to phone
  phone mode
  on the tablet
  play on ipad
  iphone
  android
  send it to my phone
  move to my mobile
  open on my phone
  smartphone
  cell phone
  use the tablet instead
  on my fone
  is there a phone version
  can i play this on my mobile
  does this work on an iphone
  how do i get this on my android
  i'd rather use my phone
  put the game on my tablet
  she wants it on the ipad
  i want to play from the sofa on my phone
  connect my phone
  pair my phone
  link for my phone
  qr code for my phone
  continue on mobile
  get it on my cell
  is there a mobile app for this game
  touch screen version
  handheld version
  can he play on the tablet in bed
  take this to my phone
  let me use my handset
  serve it to my phone
  show this on my mobile
  i don't want to sit at the computer can i use my phone
  play by touch on my phone
  phone instead of laptop
  transfer play to the ipad
  could we do this on a smartphone
  set up my phone for this
  swipsheep on my phone
  run it on a tablet
  my phone please
go-browser: |
  browser
  open in browser
  web version
  play in the browser
  web page
  open the page
  in chrome
  use firefox for this
  play in safari
  browser mode
  web mode
  graphical version
  switch to the browser
  launch the web interface
  i'd rather have a web page
  can i play this in edge
  get me out of the terminal into a browser
  is there a version with buttons to click
  i want to use the mouse in a window
  show it as a website
  open the game in a tab
  browzer
  web view
  gui please
  could you put this in my browser
  she'd like the page with the buttons
go-rules: |
  read me the rules
  rules
  the rules
  read the rules
  all the rules
  rulebook
  read the rulebook
  full rules
  rules please
  rules aloud
  rule book
  complete rules
  read out the rules
  recite the rules
  go through the rules
  list the rules
  open the rules
  show the rules
  the whole rulebook
  every rule
  rules from the top
  official rules
  the rule sheet
  read the leaflet
  read the game booklet
  rules in full
  hear the rules
  rools
  read me all of the rules
  i want to hear the complete rules
  can you read the rules from start to finish
  take us through every rule
  let's listen to the rules first
  we lost the rule leaflet can you read it
  read what's in the booklet
  give me the entire set of rules
  i'd like the long version of the rules
  go over all the rules with us
  she wants to hear the rules read out
  rules section by section
  read the rules to the family
  where are the rules
  go to the rules
  narrate the rules
  tell me all the rules
  the detailed rules please
  run through the rulebook
  start reading the rules
  okay first read us the rules
  don't leave any rule out
  i need a refresher on all the rules
go-box: |
  my box
  house rules
  set house rules
  change the rules
  edit house rules
  my box is different
  our box differs
  box settings
  rule settings
  rule options
  custom rules
  variants
  set a variant
  my edition
  latvian edition
  use the latvian rules
  use the russian rules
  switch edition
  configure the deck
  change the card mix
  set the sheep split
  customise the deck
  match my box
  our own rules
  family rules
  we play it differently
  our deck has different cards
  my box has more threes
  our set has twelve ones
  my copy says wolves may rest
  make attacking optional
  let the dog choose its card from now on
  set wolves to must attack
  we play that the dog picks
  i want to enter our house rules
  the leaflet in my box says otherwise
  your cards don't match ours
  let me tell you what's in my box
  adjust the rules to our version
  i have the other edition
  reset the house rules
  back to the standard rules
  tweak the rules
  alter the sheep card numbers
  hows rules setup
  set up my box
  correct the deck to match mine
  in our house wolves don't have to attack
  open the house rules
  i'd like to change a rule
go-export: |
  export
  export my games
  back up
  backup
  make a backup
  back up my progress
  export everything
  zip my data
  download my data
  copy my saves out
  save everything to a zip
  move my games to another computer
  i'm getting a new laptop and want to keep my games
  take my progress with me
  archive my games
  export profiles
  create an export
  how do i back this up
  can i copy our games to a usb stick
  pack up my files
  ex port
  transfer my saves elsewhere
  a safety copy of all my games please
  bundle up everyone's progress
  dump my data to a file
go-import: |
  import
  import games
  import my data
  import a backup
  load a backup
  restore from backup
  restore my zip
  bring in my saves
  read my export
  load the zip
  upload my backup
  unpack my archive
  i have a backup file
  i've got an export from my old computer
  bring my progress over from the old laptop
  put my exported games here
  how do i import
  can you load my data from a usb stick
  recover from the zip file
  import profiles
  im port
  copy my saves in
  use my backup
  this is a new computer get my games from the export
  replace everything with my backup
go-add-file: |
  add a file
  add a bot file
  add a chapter
  install a bot
  install a chapter
  load a bot from a file
  load a custom chapter
  import a bot
  import a chapter
  add a mod
  install an add on
  upload a bot
  add a bot or chapter
  i downloaded a new chapter
  my friend sent me a bot file
  i wrote a chapter how do i add it
  put this character file in
  copy in a chapter file
  add extra content
  load my yaml bot
  check and add my file
  new chapter from file
  can i install someone else's bot
  plug in a custom story chapter
  i have a bot in a file
go-list-bots: |
  who can i play against
  what opponents are there
  which characters are there
  who is there to play
  list bots
  the bots
  characters
  list the characters
  who are the characters
  who are the bots
  who can i play
  show the opponents
  available opponents
  all the animals
  meet the characters
  the cast
  roster
  bot list
  character list
  which bots are there
  what characters do you have
  name all the bots
  who is there to play with
  what animals can i play against
  tell me about all the characters
  read out the roster
  introduce all the bots
  how many bots are there
  how many characters does the game have
  who lives in this game
  which animals are in it
  browse opponents
  see every opponent
  what computer players exist
  she wants to know who all the animals are
  can i hear the list of characters
  who are my possible rivals
  give me the line up of bots
  show me the whole cast
  character gallery
  meet the animals
  list computer players
  list bought
  what are the bots called
  what are all their names in the cast
  which opponents are on offer
  who could i challenge
  run through the characters for me
  bots please
  directory of bots
  which characters are easy and which are hard
  who's available
  i'd like to meet everyone i can play
  any other characters
go-new-bot: |
  new bot
  make a bot
  create a bot
  build a bot
  my own bot
  design a character
  create a character
  custom bot
  invent an opponent
  bot maker
  bot editor
  write a bot
  program my own player
  code a bot
  make up a new animal
  i want to make my own character
  can i build my own opponent
  how do i create a bot
  she wants to invent an animal to play against
  start a bot template
  character creator
  craft a computer player
  let me design a rival
  make a bought of my own
  i'd like to write my own ai
go-simulate: |
  simulate
  simulation
  run a simulation
  bots only
  bot versus bot
  bot battle
  let the bots play
  watch the bots play
  bots play each other
  computer against computer
  pit the bots against each other
  simulate a thousand games
  run a hundred bot games
  benchmark the bots
  test my bot against the others
  which bot wins most run them
  make the animals play by themselves
  ai versus ai
  spectate a bot match
  simulate NAME against NAME
  no humans just bots
  have them fight it out without me
  compare bots over many games
  sim some games
  self play
go-doctor: |
  sound test
  test the sound
  audio test
  check the audio
  sound check
  no sound
  no audio
  i can't hear anything
  i hear nothing
  it's silent
  nothing is coming out
  the sound is broken
  audio not working
  speaker test
  test my speakers
  test my headphones
  doctor
  run the doctor
  diagnostics
  troubleshoot
  troubleshoot audio
  fix the sound
  system check
  self test
  the voice isn't working
  speech is broken
  why is there no sound
  why can't i hear anything at all
  there's text but no speech
  it's not making any noise
  the volume is up but still nothing
  my headphones are dead silent
  play a test tone
  is the audio working
  is my sound set up right
  something's wrong with the speakers
  the sound keeps crackling
  audio is cutting out
  she can't hear a thing from it
  we get no sound whatsoever
  diagnose the speech
  check that everything works
  know sound at all
  testing testing
  can you check why it's mute
  the sound stopped working
  help the audio died
  run a health check
  find out what's wrong with the sound
go-add-voice: |
  download a voice
  add a voice
  install a voice
  natural voice
  get a natural voice
  neural voice
  download better speech
  get more voices
  install piper
  voice pack
  fetch a voice
  a human sounding voice
  a realistic voice please
  you sound like a robot can i download something better
  is there a more natural voice to install
  upgrade the voice
  high quality voice download
  how do i add a new voice
  get the lifelike voice
  install new text to speech
  less robotic voice
  down load voice
  can we fetch a nicer voice from the internet
  premium voice
  set up the natural speech
go-my-name: |
  change my name
  rename me
  rename
  edit my name
  fix my name
  correct my name
  new name
  wrong name
  my name is wrong
  that's not my name
  you got my name wrong
  my name is misspelled
  i typed my name wrong
  there's a typo in my name
  update my name
  different name
  i want another name
  change name
  change my nickname
  set my name
  change username
  rename my profile
  alter my name
  name change
  can i change what you call me
  stop calling me that
  don't call me friend
  i don't like my name
  call me something else
  let me retype my name
  how do i change my name
  her name is spelt wrong
  we put his name in wrong
  she wants a different name
  he wants a silly name instead
  change my name to NAME
  rename me to NAME
  my name should be NAME not NAME
  swap my name for NAME
  i'd like to use a nickname
  use my real name instead
  dictation mangled my name
  chang my name
  edit player name
  redo my name
  my name's missing a letter
  shorten my name
  pick a new name for me
  could you amend my name please
  change my display name
go-my-face: |
  change my face
  change my picture
  my avatar
  new avatar
  change avatar
  different face
  pick a face
  choose my picture
  profile picture
  change my icon
  edit my portrait
  new face please
  my emoji
  i don't like my picture
  can i have another face
  i want to look like a cat
  she wants a different picture for herself
  make my picture a bunny
  swap my avatar
  how do i change my photo
  set my player image
  change how i look
  that picture isn't me
  give me a new icon
  let him choose his own face
go-numbered: |
  numbered deal
  deal by number
  enter a seed
  seed
  use a seed
  set the seed
  game number
  play deal number five
  deal number 42
  seed 1234
  play seed seven
  game number 300
  a specific deal
  pick a deal by its number
  i have a deal number
  my friend gave me a seed
  type in a game number
  load deal 77
  start from a seed
  can i choose the shuffle number
  numbered game
  fixed seed game
  play the deal with this number
  custom seed
  let me enter the deal's number
go-folder: |
  open my folder
  my folder
  files folder
  open the data folder
  show my files
  where are my files
  where are the saves kept
  save location
  data directory
  open the save directory
  show in finder
  open in explorer
  file location
  game folder
  where is my data stored
  which folder has my bots
  where do transcripts go
  path to my files
  browse my game files
  take me to the folder
  reveal the folder
  config folder
  open the chapters folder
  where on disk are my games
  could you open the folder with my stuff
challenge: |
  put me against NAME and NAME
  ill take on NAME and NAME
  i want to take on NAME and NAME
  bring me NAME and old tom ill thrash them both
  i want to play against the fox
  play NAME
  challenge NAME
  versus NAME
  vs NAME
  against NAME
  play against NAME
  a game with NAME
  a match against NAME
  take on NAME
  face NAME
  me versus NAME
  me against NAME
  duel NAME
  i challenge NAME
  bring on NAME
  play the fox
  play the wolf character
  challenge the fox
  versus the owl
  against the lamb
  take on the goat
  face the old shepherd
  play with the lamb
  a game against the fox
  i want to play NAME
  i wanna play with NAME
  can i play NAME
  let me play NAME
  let's play NAME
  i'd like a game against NAME
  could i have a match with NAME
  set me up against NAME
  match me with NAME
  put me up against NAME
  pit me against NAME
  start a game with NAME
  new game against NAME
  deal me a game with NAME
  i want to beat NAME in a game
  i'm ready to take on NAME
  time to face NAME
  i want a crack at NAME
  give me a shot at playing NAME
  let me try my luck against NAME
  NAME i challenge you
  NAME let's have a game
  NAME fancy a match
  i dare NAME to a game
  showdown with NAME
  head to head with NAME
  go up against NAME
  square off with NAME
  battle NAME at cards
  compete against NAME
  NAME as my opponent
  i want NAME for an opponent
  she wants to play against NAME
  he wants a game with the fox
  my son wants to challenge NAME
  can she play with the little lamb
  we want to take on NAME
  we'd like to play NAME and NAME
  play NAME and NAME
  me against NAME and NAME
  challenge NAME and the fox
  a grudge match with NAME
  i want a revenge game against NAME
  is NAME up for a game
  will NAME play me
  get NAME for a game
  fetch the fox i want to play him
  i want to play the sly one
  let me play the old man
  play the champion
  challenge the best bot
  take on the boss
  i want to play the cat
  a game with the piggy
  can i play against the bear
  verse NAME
  verses NAME
  chalenge NAME
  play again st NAME
  okay now i'll play NAME
  today i feel like playing NAME
  how about a game with NAME
  how do i play against NAME
  i bet i can beat NAME let's play
  throw down the gauntlet to NAME
  cards with NAME please
