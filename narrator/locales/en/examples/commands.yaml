# Model-written lines, one a line, by what they are for.
help: |
  do the computer ones count
  i dont know what im supposed to type
  help
  help me
  what can i say
  what can i do
  commands
  list commands
  how does this program work
  i'm lost
  i'm confused
  what do i type
  how do i use this
  what can i ask
  instructions for the app
  what are you able to do
  i need help
  show help
  what words do you understand
  help please
  i don't know what to say
  how do i talk to you
  what am i supposed to type here
  give me some example commands
  user guide
  what does this app do
  can you help
  assistance
  halp
  hlep
  what questions can i ask
  how do i control this
  i don't get how this thing works
  what sort of things can i tell you
  usage
  manual
  what commands are there
  explain the interface
  how do i answer you
  help menu
  we're new to this app what do we say
  what are your features
  i have no idea how to operate this
  do i type or speak
  what do you understand
  how do i work it
  command list
  need a hand with this program
  sos
  how do i get around in here
  tell me what i can say
  what's possible here
  can i use my own words
  what kind of answer do you want
  i'm not sure how to respond
  she doesn't know what to say to you
  what should i be typing
  how to use
  remind me of the commands
  i can't figure out this app
  a bit of help here
  is there any help
  what can you do for me
  show me how to use the program
  help screen
  um what do i say now
  which phrases work
  i'm baffled by this thing
  available commands
  mummy how does it work
  how do i ask you things
  get help
  i'm a bit lost what sort of thing can i say to you
  what can i type
  what do i say
  what are my options
  options
  what are the commands
  instructions
  how does this work
  how do i answer
  how do i pick a card
  how do i choose a player
  i don't understand
  okay so um what can i say
  she doesn't know what to say
  sorry what are the options again
  we need some help here
  do i just type the card
  what can i type here
  verbs
  what commands do you understand
  help we're lost
  list the commands
  what can i do here
  um i don't know what to type
  instructions please
  what can i ask you
  i don't get how to work this
  give me a list of things to say
  what are the possible answers
  what can you do
  sorry i'm new to this thing
  how do i control it
  what verbs do you know
  is there a help page
  how do i enter my move
  nothing i type works
  you don't understand anything i say
  how should i phrase it
  i forgot the commands
  we need some assistance
  show usage
  what can i choose from
  read me my choices
  wait how do i operate this
  where's the manual
  i have no idea how to use it
  give me an example of what to type
  we're totally lost here
  what are the controls
  available actions
  can you tell me the options again
  how do i get around in this app
  what buttons are there
  i can't figure this out
  do i just write the name
  a little help here
more: |
  something different
  lets do something different
  what else is there
  what else can we do
  is there anything else here
  more choices
  other options
  what else is there
  anything else
  what other choices are there
  more options
  is that all
  show the rest
  any others
  what else can i pick
  list the other choices
  something else
  are there more
  the rest of the list
  further options
  what are the alternatives
  none of those what else
  other choices please
  see more
  any more to choose from
  give me other options
  what else have you got
  are those the only ones
  additional choices
  read the remaining options
  expand the list
  show all choices
  others
  is there anything besides those
  more things to pick
  what else could i choose
  full list please
  next page of choices
  got anything different
  extra options
  what's not on this list
  i want to hear the other ones
  alternatives
  keep listing
  moor choices
  what else
  there must be more options
history: |
  history
  read back the last few sentences
  what did you say earlier
  scroll back
  last ten sentences
  message history
  show the log
  earlier messages
  go over your last few lines
  read the backlog
  i missed the last several things you said
  previous messages
  speech history
  what were the last five lines
  read me what came before that
  scrollback
  recent messages
  play back the recent sentences
  everything you just said from a while back
  what was said before
  review the messages
  i was out of the room read back what you said
  older lines
  conversation history
  reread the earlier text
  list recent announcements
  the last few things please
  let me hear past messages
  back through what was spoken
  show previous output
  what have you been saying
  read the log aloud
  histery
  recent lines
  say the last three sentences again
  what did you say a minute ago
  message buffer
  earlier sentences
  chat history
  read back
transcript: |
  script on
  transcript
  save a transcript
  write the game to a file
  make a text file of this
  save the log
  export the transcript
  write it all down
  i want a written record
  put everything said in a file
  dump the text to disk
  log to file
  save this conversation as text
  can i get a printout
  transcribe this game
  keep a copy of the narration
  write out the session
  create a game log file
  give me a text copy
  save what was said
  i'd like to read this later in a file
  print the game
  download the transcript
  store the dialogue in a document
  transcript please
  record this in a txt
  write a log
  tran script
  can you type it all up
  save the text so i can email it
  file of everything you said
  make a written copy for her teacher
  output the game as text
  session transcript
  save the commentary
  get this game in writing
  a document of the whole game
  copy the messages to a file
  generate a transcript
  i want to print out what was said
  text file please
tell-more: |
  tell me more
  more about that
  go into detail
  elaborate
  explain further
  can you expand on that
  say more about it
  more detail on that
  and the rest of the answer
  is there more to it
  go deeper
  i'd like the longer answer
  details please
  what else about that
  keep explaining
  tell me the rest
  more info
  further information
  that's interesting tell me more
  give me the full explanation
  where does that come from
  what's the source for that
  anything more on that rule
  explain that a bit more
  could you be more specific
  flesh that out
  the long version of that answer
  i want to know more
  dig into that
  carry on explaining
  finish the explanation
  in more depth
  unpack that for me
  how so
  give me an example of that
  she wants to hear more about it
  more on this
  expand
  any more details
  that didn't quite cover it say more
  tell me moor
  clarify that further
who-am-i: |
  who am i
  what's my name
  what is my name
  say my name
  do you know my name
  who am i playing as
  which player am i
  whose profile is this
  who's logged in
  current player
  what do you call me
  who do you think i am
  am i NAME
  is this NAME's profile
  which profile is active
  tell me my name
  remind me who i am
  what name do you have for me
  who is signed in
  do you remember me
  do you know who i am
  what am i called
  my name
  whose account is open
  who's using this now
  which one is me
  what name did i give
  am i playing as NAME
  who have you got me down as
  what name am i under
  active profile
  whoami
  who i am
  which user is this
  current user
  is it me or NAME logged in
  whose name is on this
  did you get my name
  what's my player name
  what's my username
  who are you talking to
  guess my name
  have you forgotten my name
  is it set to me
  is this on my daughter's profile
  what name is she playing under
  who's the current player on this device
  am i still NAME
  check my name
  read my name
  what did i call myself
  which of us is signed in
  who is this set up for
  what's my nickname here
  you know me right
  under whose name are we playing
  who am eye
  wait who am i again
  whats my name again
  name check
  show my name
  which character am i
  who does the game think is playing
  am i on my own profile
  whose progress is loaded
  do you recognise me
  which name is saved
  what name are you using for me
  am i logged in as me
  identify me
change-player: |
  its my brothers go now
  now my brother is going to play
  someone else wants a go
  its my brothers turn now
  my sister wants a go now
  its someone elses turn to play
  let my brother play now
  now my daughter wants to play
  someone else
  change player
  switch player
  switch user
  different player
  switch to NAME
  it's NAME's go on the tablet
  my sister wants a go now
  another person is playing now
  change profile
  log out
  sign in as NAME
  load NAME's profile
  i'm handing over to NAME
  swap user
  NAME is taking over the computer
  this isn't my profile
  i'm not NAME
  new user
  someone else wants to use it
  let my brother use his profile
  switch accounts
  dad's using it now
  change who is playing
  pick another profile
  log me in instead
  a different child now
  hand the device to NAME
  other user
  go to NAME's account
  sign out
  choose who's playing
  it's somebody else now
  wrong person
  my friend wants her own profile
  use my wife's profile
  NAME has the phone now
  change to NAME
  i'm done it's my son's go on this
  new profile
  select user
  back to my own profile
  swap to the other kid
  switch over to mum
  you've got the wrong player
menu: |
  take me back to the start
  back to the main menu
  menu
  main menu
  go to the menu
  back to the menu
  home
  home screen
  take me home
  open the menu
  show the menu
  return to the main menu
  start screen
  top menu
  title screen
  front page
  go home
  menu please
  can i see the menu
  bring up the menu
  exit to menu
  quit to the main menu
  back to the start page
  main screen
  the first screen
  i want the menu
  get me to the menu
  where's the menu
  how do i get to the main menu
  lobby
  back to the lobby
  main page
  menu screen
  top level
  jump to the menu
  leave this and go to the menu
  save and go to menu
  let's go back to the main list
  mane menu
  men you
  menue
  meny
  opening screen
  take us to the home page
  she wants the menu
  pull up the main menu
  head back to home
  the big menu
  go to main
  main
  return home
  starting menu
  back out to the top
  all the way back to the menu
  okay menu now
  could we return to the opening menu
  show me the list of activities
  the screen where you choose what to do
  i want to pick another activity
  game menu
  home menu
  read the main menu
  navigate to the menu
  to the menu
  root menu
  welcome screen
  back to where we choose things
  um the menu please
  drop me at the menu
  main menu thanks
  let me choose from the menu
  go to the home screen
stop: |
  no thank you thatll do
  its bedtime now
  ill leave it there
  lets leave it there
  that will do for now
  thats enough for tonight
  were done its bath time
  thatll do for now
  thats it for tonight time for bed
  no more were done thank you
  thatll do for today were off to the pier
  no more thanks grandad wants his tea
  stop there its past her bedtime
  thats enough puzzles grannys head hurts
  thatll do for today the crumbles ready
  no more thanks back to the menu
  ill stop there the ironing wont do itself
  stop
  stop this
  enough
  that's enough
  enough of this
  i want to stop
  let's stop
  stop the game
  end this
  stop playing
  i'm done with this
  no more of this
  end the lesson
  stop the puzzles
  leave the adventure
  i've had enough
  can we stop now
  finish here
  abandon this game
  call it off
  i don't want to do this any more
  stop it
  cut it short
  we're done here
  end this activity
  get me out of this
  that'll do
  let's pack it in
  she's had enough
  he wants to stop
  no more puzzles
  no more lessons
  enough practice
  stop the story
  halt
  abort
  i give up on this game
  let's wrap this up
  end the game early
  i'm bored of this let's stop
  all done
  i don't wanna play this anymore
  please stop
  stop stop stop
  quit this lesson
  exit the puzzle
  leave this game
  drop this
  knock it off now
  we'll leave it there
  i'm finished with this one
  enough already
  can we end it
  time to stop
  stop the league game
  end practice
  i'm tired of this
  scrap this game
  break off the match
  no more cards
  let's not carry on
  i don't want to continue
  okay that's plenty
  stop keeping score we're finished
  terminate this round
  bail out
  i'm through with this
  stopp
  how do i stop this
  let's call it quits on this one
skip: |
  too easy skip this
  skip this i can add up
  skip this one its for babies
  this ones too babyish can we skip it
  my brains too tired for this one skip it
  we know how to count can we jump past this bit
  dont fancy this one can we skip it
  skip
  skip this
  skip it
  skip this lesson
  skip the puzzle
  skip this chapter
  jump past this
  i know this one already skip
  pass on this puzzle
  miss this one out
  leave this one out
  can we skip ahead
  too hard skip it
  skip this bit
  bypass this
  jump ahead
  fast forward this lesson
  move past this chapter
  i don't want this puzzle give me the next
  skip over it
  let me skip
  she's done this lesson before skip it
  hop over this one
  skip the tutorial part
  not this one skip
  forget this puzzle and move on
  omit this lesson
  can i get past this without finishing
  i'm stuck let me jump this chapter
  skip forward
  skipp
  skip please
  let's miss this part
  go past this section
  boring skip
  we can skip that
  skip to the following lesson
  ditch this puzzle for the next
  may i leave this chapter out
  skip the intro
  give this one a miss
  just skip
pick: |
  anyone you choose
  pick a lesson
  another lesson
  choose a lesson
  different lesson
  list the lessons
  lesson list
  let me choose the lesson
  which lessons are there
  change lesson
  switch lessons
  i want a different lesson
  show all lessons
  select lesson
  can i pick which lesson
  not this lesson another one
  go to the lesson about dogs
  the wolf lesson instead
  lesson menu
  jump to lesson four
  she wants some other lesson
  back to the list of lessons
  what other lessons can i do
  let me do an earlier lesson
  browse lessons
  choose another
  pick a different one from the lessons
  lesson three instead
  swap this lesson
  other lessons
  read out the lesson titles
  i'd like to select my own lesson
  pick lesson
  pick another lessen
  lesson picker
  can we do the passing lesson instead
  wrong lesson
  take me to a particular lesson
  index of lessons
  try some other lesson
  let him choose a lesson
theme: |
  a different kind of puzzle
  can i pick a different theme
  could we have a different kind of puzzle
  can i pick a different theme ive had enough of dogs
  theme
  another kind of puzzle
  change the theme
  different puzzle type
  other sorts of puzzles
  switch puzzle category
  what kinds of puzzles are there
  puzzle themes
  new theme
  give me wolf puzzles instead
  dog puzzles please
  puzzles about passing
  choose a topic
  different topic
  i'm bored of this kind of puzzle
  list the themes
  pick a puzzle type
  not this sort of puzzle
  can i practise something different
  change category
  other puzzle topics
  mix up the puzzle types
  these puzzles are all the same
  attack puzzles instead
  select a theme
  another type
  a different style of problem
  puzzle categories
  let me work on another skill
  swap the theme
  only keeping puzzles
  she wants another sort of riddle
  theme list
  try a new kind
  change what the puzzles are about
  what themes have you got
  practice a different area
  different theme please
  vary the puzzles
  some other variety of puzzle
progress: |
  how am i getting on
  how many have i solved
  how many puzzles have i done
  how good am i
  how far have i got with the puzzles
  how many have i solved by myself
  how are we getting on with these overall
  how am i getting on with these overall
  progress
  my progress
  how good am i
  my rating
  am i improving
  what's my rating
  am i getting better
  my stats
  show my statistics
  skill level
  what level am i
  how am i coming along
  progress report
  rate me
  am i any good
  how far have i come
  my elo
  has my rating gone up
  how strong a player am i
  have i improved
  what have i achieved
  my achievements
  how is she progressing
  is my son getting better
  how many lessons have i finished
  how many puzzles have i solved
  report card
  what's my skill
  am i a good player
  how well do i play overall
  track my improvement
  rating please
  did my rating drop
  what am i good at
  what are my weak spots
  my performance over time
  am i better than last week
  show how i've grown
  how much have i learned
  current rating
  am i still a beginner
  am i an expert yet
  grade me
  evaluate my level
  my puzzle rating
  how am i doing overall
  overall progress
  personal stats
  where am i skill wise
  learning progress
  is he learning anything
  am i good at this game
  am i getting worse
  rating trend
  check my progress
  progres
  my raiting
  how clever am i at this
  tell me how i'm developing
  what have i mastered
  summary of my progress
  how's my training going
  give me my numbers over all games
  is the practice paying off
  how skilled am i
  what do i still need to work on
  my level
  have i got any better lately
  how many stars have i earned
  player stats
forget-me: |
  forget me
  wipe my progress
  delete my profile
  erase my data
  reset my progress
  clear my record
  remove my account
  delete everything about me
  start me from zero
  erase all my games
  reset my rating
  wipe my stats
  forget everything i've done
  delete my saved data
  clear my profile
  i want a clean slate
  remove me from this device
  purge my data
  erase me
  reset my profile
  throw away all my progress
  delete my account
  get rid of my records
  forget i ever played
  wipe her progress
  delete my son's profile
  clear all my achievements
  factory reset my player
  don't keep anything about me
  how do i delete my data
  scrub my history and rating
  zero my stats
  unregister me
  destroy my saves
  forget about me completely
  reset all my lessons and rating
  wipe the slate clean
  take my details off this computer
  erase my progres
  delete me
standings: |
  standings
  league table
  show the league table
  where am i in the league
  my league position
  league points
  how many league points do i have
  who's top of the league
  rankings
  the ladder
  what place am i in the league
  why did i get no points
  why no league points
  season standings
  read the standings
  who leads the league
  am i going to be promoted
  am i near relegation
  league leaderboard
  how's the season going
  who's bottom of the league
  where is NAME in the league
  my rank this season
  how far behind the league leader am i
  current league order
  points this season
  did that game count for the league
  why didn't my league points go up
  division table
  league ranking
  what division am i in
  how many points to top the league
  did i move up the table
  league places
  am i first in the league
  who's above me in the standings
  tell me the league positions
  leeg table
  standing's please
  how does the league look
  my spot on the ladder
  how come i scored nothing in the league
  championship table
seasons: |
  seasons
  past seasons
  previous seasons
  my cups
  how many cups have i won
  trophy cabinet
  who won last season
  season history
  show my trophies
  old league results
  how did i finish last season
  list of champions
  have i ever won the league
  earlier seasons
  cups won
  how many seasons have i played
  my best season
  hall of fame
  past winners
  league archive
  what trophies do i have
  last season's result
  titles i've won
  roll of honour
  did i win a cup
  former champions
  tell me about my past seasons
  silverware
  who took the cup last time
  results of finished seasons
  how many championships
  where did i place in season one
  season by season
  my medals and cups
  she wants to hear her cups
  completed seasons
  league history
  when did i last win the cup
  all my seasons
  trophies
just-score: |
  just do the scores
  we know it now just do the scoring
  only do the scores from now on
  just do the counting
  we know the rules so only the scores
  just the scores from here
  you only need to do the points
  we have got it now just add up
  just score
  just keep score
  only keep score
  stop guiding us
  scores only
  no guidance
  we know how to play just score
  don't walk us through it
  skip the steps and just add up
  only do the scoring
  guide off
  we don't need instructions
  just be the scorekeeper
  no step by step
  just write down the points
  stop telling us what to do
  only ask for the totals
  we'll play you count
  scorekeeping only
  no prompts just points
  leave the steps to us
  just tally for us
  we can run the round ourselves
  turn off the guidance
  score only mode
  just take our numbers
  stop the walkthrough
  all we need is the score kept
  quit coaching us through each phase
  we'll tell you the sheep at the end
  no need to guide
  just do the adding up
  be a score pad
  just track points
  unguided
  drop the instructions keep the tally
  we've got the hang of it just score now
  less directing just scoring
  don't call out the phases
  simply record the scores
guide: |
  guide us
  guide
  walk us through it
  step by step please
  talk us through the round
  tell us each step
  guidance on
  lead us through the game
  we need the steps
  call out the phases
  guide us again
  don't just score guide us
  tell us what to do with the cards as we go
  turn the guidance back on
  take us through each stage
  prompt us at every step
  be our game master
  run the round for us
  we forgot the steps lead us
  give us instructions as we play
  direct us
  bring back the walkthrough
  coach us through the round
  announce each step
  we need more than scoring
  help us through the steps
  tell us when to deal and pass
  guided scoring
  lead the way through the round
  hold our hands through it
  say what comes next each time
  steer us through
  can you guide the table
  full guidance
  start guiding
  narrate the steps for our real cards
  we're lost take us step by step
  keep us on track through the phases
  guide mode
  gide us
waiting: |
  whys nothing happening
  why is nothing happening
  whats the hold up
  who hasnt chosen yet
  who are we still waiting on
  who are we waiting for
  who's holding us up
  what's the hold up
  who hasn't moved
  who hasn't passed yet
  waiting for whom
  why are we waiting
  is someone still choosing
  who's still thinking
  are we waiting on NAME
  who isn't ready
  has everyone gone
  is NAME still there
  who's not done
  what's taking so long
  why is nothing happening
  who is still to choose
  is everybody in
  are they waiting for me
  anyone still deciding
  who's the slow one
  has NAME passed yet
  still waiting
  who are we stuck on
  which guest hasn't answered
  did NAME disconnect
  is everyone connected
  who's left to pass
  how many are we waiting for
  what are we waiting for
  who's keeping us
  have the others finished
  is NAME done yet
  why the delay
  waiting list for this move
  who still needs to pick
  whose move are we waiting on
  has the other phone answered
  are the guests ready
  who's lagging
  who we waiting on
add-player: |
  add a player
  add NAME
  can NAME play too
  NAME wants to join
  deal NAME in
  one more player
  let NAME play
  add another person
  my sister wants to play too
  include NAME
  bring in NAME
  make room for NAME
  add a bot
  another opponent at this table
  put NAME in the game
  NAME is playing too
  we have one more
  can daddy join in
  grandma wants to play with us
  seat NAME
  add a seat
  count NAME in
  NAME is joining us
  room for one more
  add my friend
  can my brother join this game
  extra player
  i want NAME to play with us as well
  let's add the fox
  get NAME in on this
  add one more character
  we forgot NAME
  don't forget NAME she's playing
  plus NAME
  and NAME too
  NAME also wants cards
  someone else wants to join in
  a friend just arrived can she play
  pull up a chair for NAME
  add a fourth
  add a fifth player
  can we have another player
  mummy play too
  can teddy play too
  put another bot in
  throw in NAME as well
  sign NAME up for this game
  NAME would like to be dealt in
  how do i add someone
  new player joining
  squeeze NAME in
  add my son to the table
  there's one more of us now
  let him join
  let her play too
  add a human
  add a computer player
  ad NAME
  at a player
  can NAME sit with us
  NAME's in
  bring another animal to the table
  more players please
  his cousin wants in
  we'd like NAME at the table too
  join NAME to our game
  give NAME a hand of cards too
  is it too late for NAME to join
  add two more people
  fit another kid in
remove-player: |
  remove NAME
  take NAME out
  NAME is not playing
  remove a player
  NAME is leaving
  drop NAME
  kick NAME
  NAME has gone to bed
  deal NAME out
  count NAME out
  one less player
  play without NAME
  NAME doesn't want to play any more
  get rid of NAME
  my brother left
  take out a bot
  NAME had to go
  delete NAME from the table
  NAME quit
  leave NAME out
  daddy isn't playing now
  we're one fewer
  NAME is sitting this out
  boot NAME
  remove the fox
  i don't want NAME in this game
  take a seat away
  NAME went home
  exclude NAME
  fewer players please
  NAME is out
  scratch NAME from the list
  we added NAME by mistake
  grandma's dropping out
  how do i remove someone
  carry on minus NAME
  send NAME away from the table
  no NAME this time
  unseat NAME
  lose one of the bots
  she's left the game take her off
  someone has to leave
  cross NAME off
open-hands: |
  open hands
  play with open cards
  cards face up
  let us see each other's cards
  no secrets
  show our hands to each other
  we don't need to hide cards
  open hands on
  play openly
  everyone can hear the cards
  stop hiding our hands
  turn off secret hands
  no need for headphones
  we share our cards
  i need to see my child's cards to help
  face up game
  read everyone's hand aloud as we play
  hands visible
  we don't mind seeing each other's
  switch to open hands
  skip the handover we play open
  public hands
  no more passing the device secretly
  open play
  cards on the table style
  make our hands open
  she's little so let's play face up
  nothing hidden between us
  unhide the hands
  we'll look at the cards together
  transparent hands
  don't keep them private
  open cards please
  opened hands
  disable privacy between players
  let's all play showing
  shared hands
  we want to help each other so cards open
  stop clearing the screen between us
  reveal mode for us humans
secret-hands: |
  secret hands
  hide our cards
  keep my cards secret
  play with hidden hands
  cards face down
  private hands
  don't let NAME hear my cards
  secret hands on
  no peeking mode
  we want to hide our hands
  turn off open hands
  use headphones for each hand
  don't read my cards to everyone
  keep hands private
  closed hands
  conceal the cards
  switch to secret hands
  pass the device between turns
  my brother shouldn't see my cards
  stop showing our cards to each other
  hidden cards please
  make the hands secret
  each of us hears only our own
  i don't want them to know my hand
  privacy on
  clear the screen between players
  play it properly with cards hidden
  hide my hand from the others
  nobody else should hear my cards
  secret mode
  we'll take turns with the earphones
  keep them hidden
  she wants her cards to be a secret
  no more open cards
  confidential hands
  hands hidden
  secrete hands
  don't reveal our hands
  cover the cards between goes
  let's play closed
replay: |
  replay
  replay the game
  watch it again
  play it back
  playback
  retell the game
  whole game again narrated
  show the replay
  action replay
  move by move
  relive the game
  tell the whole game
  game replay please
  run the replay
  narrate it all back
  full game story
  rewatch
  replay with every card
  blow by blow
  recount the whole game
  see it all back
  re play
  watch the match back
  hear the game back
  replay from the start
  replay please
  replay the whole game
  watch the replay
  show me a replay
  can i hear the replay
  watch the game again
  tell the game again
  tell me the whole game
  tell me the whole game again
  read the whole game back
  go through the whole game
  play back the game
  i want to hear the game again
  let me hear it all again
  tell the story of the game
  tell me the story again
  tell it from the beginning
  what happened in the whole game
  read all the rounds again
  go through every round
  game history
  show all the moves
  full replay
  okay so um replay the game
  she wants to hear the whole game again
  he wants to watch it again
  can we watch it back
  tell me everything from the start
  recap the whole game
  game log
  replay the game move by move
  take me through the whole game again move by move
  take me through the whole game from the start
  watch replay
  tell the whole game again
  show me the whole game
  tell me the story of the game
  read the game from the start
  i want to hear it all again
  go through the entire game
  um can i watch the replay
  recount every round
  let me listen to the whole thing
  show the replay please
  narrate it from the beginning
  run through all the rounds
  full game history
  move by move from the start
  play by play
  tell our game like a story
  can daddy hear the whole game
  sorry can you read out everything that happened in the game
  watch it back
  show every move of the match
  i'd like to relive that game
  tell it from start to finish
  read the game log
  let's see that game from round one
  wait play the recording
  give me the full story
  she wants to hear the game again
  repeat the entire game for me to listen
  show how the game went
  replay all four rounds
  take me through the match from the top
  recite the whole match
  the complete account please
  can we watch what everyone did all game
  tell the tale again
  replay my last game
  watch yesterday's game
  let me just watch it over
  read back all the moves
  show it again like a film
  whole game recap
  summarise the entire game
  i want the bedtime story of our game
  now tell it all over again
  go round by round through the game
  describe the game from beginning to end
  could you retell all the nights
  view replay
  start the replay
  hear the match again
  show mummy how the whole game went
  list everything that was played from the start
  run the tape
  read me the transcript
  how did the whole thing unfold
  tell me the game once more
same-deals: |
  same cards as last time
  same cards i can do better
  can we try it over with exactly the same cards
  same deals please granny thinks she can do better
  same deals
  same cards
  same shuffle
  same deal again
  identical cards
  repeat the deal
  retry this deal
  those cards again
  same hands again
  redo that deal
  same seed
  exact same game
  duplicate game
  reuse the shuffle
  try those cards again
  deal the same
  don't reshuffle
  keep the same deals
  rematch with same cards
  that deal once more
  identical deal please
  same deels
  same starting cards
  another try same cards
  rerun this deal
  same deals please i want to try keeping the wolf
  give me the exact same cards i know i can beat him
  let's try that again with the same cards.
  same deals please i know what i'd do differently
  can i try that again with exactly the same cards
  same deal
  same deals please
  the same deals
  same cards again
  same hands
  play the same deals
  play again with the same cards
  play with the same cards
  rematch with the same cards
  rematch same deals
  can i have the same cards
  can we do the same deals
  i want the same cards
  let's do the same cards again
  deal the same cards
  give me the same cards again
  try again with the same cards
  try the same deals again
  use the same cards
  replay the same deals
  repeat the deals
  same game with the same cards
  start over with the same hands
  okay so um same deals
  she wants the same cards again
  he wants to try those cards again
  yes same deals
  again but same cards
  do the same deal again
  let me try those hands again
  the exact same cards please
  new game same cards
  can we try again with the same cards
  replay with identical shuffle
  same cards again please
  replay with the same deals
  can i try the same hands again
  use the same shuffle
  um the same game again with the same cards
  i want those exact cards again
  let me retry this deal
  start over with identical cards
  don't shuffle just deal it the same
  give me the same hands
  try that very game again
  another go with those cards
  same cards please
  could i do better with the same deal let me try
  restart with the same seed
  keep the deck in the same order and play again
  exactly the same game again
  sorry can we have the same cards as before
  redo this game with the same hands
  deal what you dealt last time
  let me play those cards differently
  i'd like a second try at the same deals
  identical deal
  run the same shuffle again
  play it over without reshuffling
  she wants the same cards as last game
  retry same cards
  wait use the same deck order
  everyone gets the same cards again
  one more with the cards unchanged
  same starting hands
  can we reuse that deal
  again but don't change the cards
  i want to try again with what i was dealt
  the very same cards
  give us last game's cards
  play this seed again
  rerun those deals so i can choose differently
  okay same hands one more time
  let's see if i win with the same cards
  deal it exactly like before
  same shuffle same players
  reset but keep the deals
  no new cards the old ones again
  from the top with the same deck
  second attempt at this deal
  is it possible to get the same cards again
  match the previous deals
  please redeal the identical hands
  have another crack at those hands
  play the same cards over
  same setup same cards
  i want to beat NAME with those same cards
  start again with the cards i had
  the same deals once more
  let me redo that exact game
restart: |
  go on then one more
  run it back
  go again
  re match please
  i want to beat NAME this time
  one more i will win this time
  same again please
  let me get my own back
  again i nearly won
  again i want to beat NAME
  go on then were getting the hang of it
  yeah go on then rematch
  again i want another go
  restart
  start over
  rematch
  play again
  again
  another game
  one more game
  from the top
  begin again
  fresh start
  reset the game
  redeal
  new deal
  start afresh
  restart please
  scrap it start over
  go again
  do over
  from scratch
  wipe this and redeal
  once more
  restart the match
  re start
  deal a fresh one
  let's go again
  best of three NAME
  one more and then it's definitely lights out
  i'm not going to bed on a loss deal again
  again again i nearly won
  one more and then it's bath time
  more sheep game please
  deal again i was only two behind
  right NAME best of three
  well it's still pouring so we may as well have one more
  again again i want another go
  let's play again
  can we play again
  i want to play again
  start again
  let's start over
  can we start again
  restart the game
  i want a rematch
  rematch please
  let's do another
  can we have another go
  again again
  play another game
  start from the beginning
  okay so um let's play again
  she wants to play again
  he wants another game
  can i try again
  me play again
  let's have one more please
  i want to start again
  yeah go on then one more game
  can we just start over
  i want another go
  one more and then bed
  start all over again
  again again again
  yes let's have another game
  i want revenge on NAME
  yeah go on one more game
  one more and then it's bed
  yeah let's have a rematch
  can we play another
  another game please
  from the beginning
  um let's start over
  fresh game
  best of three
  let's have another go
  scrap this and start afresh
  sorry can we restart
  she wants another game
  shall we go again
  start from scratch
  back to the start
  wipe this game and begin anew
  i demand a rematch
  play once more
  can i have another try
  restart from round one
  give me a brand new game
  same players new game
  i want revenge let's play again
  time for one more before bed
  set up another game
  start the whole thing over
  reshuffle and start again
  we'd like a second game
  how do i start a new one
  wait let's begin a different game
  more please let's play more
  this game's ruined start over
  up for another
  kick off a new one
  play some more
  another round of the whole game
  do it all again with different cards
  could we begin from the top
  fancy a rematch
restore: |
  restore
  load
  load game
  load a save
  reload
  my saved games
  older game
  restore my game
  load my save
  open a saved game
  get my old game
  earlier save
  bring back that game
  recover my game
  list saves
  previous saved game
  the game before restart
  retrieve my game
  load checkpoint
  saved games
  unfinished games
  switch to older game
  restore the last save
  other saved game
  load the old one
  load my game
  load the saved game
  load save
  restore game
  restore the saved game
  open my saved game
  continue my saved game
  continue the last game
  continue our old game
  go back to my saved game
  go back to the old game
  can i load a game
  how do i load my game
  load the last game
  load yesterday's game
  carry on yesterday's game
  bring back my game
  get my old game back
  where's my saved game
  i want my old game
  okay so um load my game
  she wants her saved game
  he wants the game from yesterday
  please load the one we saved
  list saved games
  resume the previous game
  back to the game i saved
  continue my old game
  go back to the saved game
  open my save
  um load the last one
  bring back my old game
  can i get my previous game back
  list my saved games
  what saves are there
  show saved games
  load an older game
  return to the unfinished game
  get the earlier game back
  sorry can you restore my progress
  open the one we saved
  quick load
  it crashed get my game back
  we had a game going last night
  do i have a saved game
  is there an old game to continue
  switch to my other game
  go back to my checkpoint
  fetch the stored game
  wait i want my old one back
  let's finish the one we started
  she wants her game from before
  load NAME's game
  how do i load a save
  reopen the last game
  continue from the save
  take me to where i saved
  retrieve my saved position
  back to the game before this one
  load up tuesday's game
  find my unfinished game
  please bring up the previous save
  revert to the saved version
  i saved one earlier open it
  load it again
  use my save file
  continue the game i quit
  pull up that half finished game
  go to my bookmark
  i'd like to return to an earlier game
  loadgame
opponents: |
  i want to play different people
  can we play somebody else instead of that wolf
  other opponents
  change opponents
  different opponents
  new opponents
  different bots
  swap the bots
  new rivals
  someone different to play
  other animals
  switch opponents
  replace NAME
  not these bots
  fresh opponents
  different characters please
  change the lineup
  mix up the opponents
  other players please
  new faces
  bored of these bots
  pick other rivals
  swap NAME for another
  different table mates
  shuffle the opponents
  another set of bots
  change who i play
  i want to play somebody else not NAME
  which of them is hardest to beat
  who's the toughest one to play against
  i wanna play with different animals
  can we play against somebody else i've gone off NAME
  change players
  change the bots
  different players
  new players please
  opponents
  play against someone else
  play with someone else
  i want to play with someone else
  can i play against different people
  can i choose who i play
  i want to play with NAME
  i want to play against NAME
  can i play with NAME instead
  let's play against NAME and NAME
  i don't want to play with NAME
  swap NAME for someone else
  swap NAME for NAME
  add another player
  can we have fewer players
  who else can i play against
  okay so um change the players
  she wants to play with NAME instead
  he doesn't want NAME in the game
  can we have different bots please
  pick new opponents
  switch players
  i want new friends to play with
  i want to play with somebody else
  can i play with somebody else
  can we play without NAME
  i'd like some different opponents
  i want to play with somebody else not NAME
  play someone else
  i want to play with NAME instead
  can i play against NAME
  um other players please
  choose my opponents
  who else can i play
  switch the bots
  get rid of NAME and bring someone new
  let me pick who i play with
  more opponents
  fewer bots
  can NAME join us
  i want NAME in the next game
  sorry can we have different friends
  play with other animals
  i'm bored of these two
  someone new
  kick NAME out
  swap NAME with NAME
  a game against NAME and NAME
  what other bots are there
  list the opponents i can choose
  change who's playing
  next time without NAME
  wait i want different rivals
  she wants to play with NAME
  pick new characters
  mix up the players
  random opponents
  let's play against three bots
  make it a five player game
  remove one bot
  can somebody else play
  not these players again
  give me another lineup
  substitute him
  i'd rather face NAME
  take NAME out of the game
  new game with other people
  rematch but with different bots
  challenge NAME to a game
  please change the table
  are there any other characters
  i want to try a different opponent
  put NAME in instead of her
  send NAME home
  let NAME play too
  switch partners
  could we have somebody other than NAME
  select players
  play versus NAME
  a fresh set of rivals
  can i play with just NAME and NAME
harder: |
  whos the hardest
  give me tougher opposition next time
  harder
  make it harder
  too easy
  tougher
  tougher bots
  more difficult
  raise the difficulty
  hard mode
  smarter opponents
  stronger bots
  more challenge
  difficulty up
  step it up
  expert mode
  sharper bots
  it's a walkover
  not challenging enough
  up the level
  bots are too weak
  play properly bots
  trickier please
  crank up difficulty
  max difficulty
  no mercy
  cleverer animals
  i want tougher opponents next time
  i'd like tougher opposition next time
  harder please
  can you make it harder
  i want it harder
  a bit harder
  hard
  play on hard
  make it more difficult
  increase difficulty
  turn up the difficulty
  that was too easy
  this is too easy
  it's so easy
  way too easy
  harder opponents
  make the bots smarter
  make them better
  stronger players
  i want a challenge
  give me a harder game
  level up
  try a harder level
  don't let me win
  okay so um make it harder
  she wants it harder
  it's too easy for him
  can we do a harder one
  tougher please
  the hardest level
  more hard
  tougher opponents
  can you make them a bit tougher
  give me tougher opponents
  make them harder
  increase the difficulty
  um make the bots smarter
  next level please
  these bots are too weak
  i always win it's too easy
  turn the difficulty up
  give me stronger players
  don't go easy on me
  stop letting me win
  play your best
  can it be a bit trickier
  sorry this is not challenging enough
  they play so badly make them better
  hardest level
  maximum difficulty
  not hard enough
  much harder
  even harder
  still too easy
  easy peasy give me a hard one
  this is baby level
  raise the level
  make NAME cleverer
  i need more of a challenge
  wait can they try harder
  she finds it too simple
  set it to difficult
  bring on the best bots
  less easy
  the bots are pushovers
  i'd like a tougher game
  is there a harder setting
  advanced level
  make it more competitive
  make winning more difficult
  sharper opponents please
  they're too dumb
  that was a piece of cake
  ramp up the difficulty
  i'm too good for them
  play properly against me
  take the training wheels off
  a notch harder
  can you make them play better
  now a really hard game
  beating them is no effort
  strongest bots
  he's outgrown this level
  grown up difficulty
  toughen them up
  why is it so easy
  higher difficulty
easier: |
  can i have easier opponents
  could you make it a bit gentler shes only five
  easier
  make it easier
  too hard
  too difficult
  easy mode
  gentler bots
  weaker opponents
  lower the difficulty
  go easy
  go easy on her
  difficulty down
  simpler please
  less tough
  bots are too good
  softer opponents
  let her win
  it's too tricky
  dial down difficulty
  kinder bots
  sillier opponents
  not so hard
  drop the level
  easiest please
  less challenging
  take it easy bots
  can they be a bit easier she needs a win before bed
  could you make them a bit easier she's only five
  easier please
  can you make it easier
  i want it easier
  a bit easier
  easy
  play on easy
  less difficult
  turn down the difficulty
  that was too hard
  this is too hard
  it's too difficult
  way too hard
  they're too good
  easier opponents
  make the bots easier
  make them worse
  weaker players
  go easy on me
  give me an easier game
  let me win
  beginner level
  try an easier level
  okay so um make it easier
  she wants it easier
  it's too hard for him
  can we do an easy one
  the easiest level
  more easy
  can we make it easier for her
  can you make it easier she's only five
  make NAME not so good
  an easier one next time please
  can you make it easier she's getting upset
  can you make it easier for her
  could you make it a bit easier for her
  make them easier
  um go easy on me
  level down
  beginner level please
  these bots are too good
  i always lose it's too hard
  turn the difficulty down
  give me gentler players
  make the bots sillier
  can it be a bit simpler
  sorry this is too tough for her
  they're too clever
  easiest level
  minimum difficulty
  much easier
  even easier
  still too hard
  i can never beat them
  make NAME worse
  kid mode
  set it to easy
  wait can they play nicer
  he keeps losing can you ease up
  give me a chance to win
  is there an easier setting
  make it right for a five year old
  they're too strong for me
  i'd like a gentle game
  have mercy
  don't play so well
  tone the bots down
  it's impossible to win
  dumb them down
  less challenging please
  a notch easier
  can you let her win one
  make winning easier
  too tricky
  novice difficulty
  the bots are unbeatable
  be kinder to my little one
  now an easy game
  decrease difficulty
  could they make more mistakes
  why is it so hard
  weakest bots
  take it easy on us
  i need a simpler level
  give them a handicap
  stop trying so hard to beat me
  this level is beyond me
  baby level please
undo: |
  oops take that back
  can i change my card
  can i still change my mind
  i want to choose differently
  take that back
  can i redo my pass
  oh can i go back i pressed the wrong card
  scrub that last number i typed it wrong
  can i take that back i wanted the dog
  oops go back
  i didnt mean it go back
  take back my last move
  back one step
  go back a step
  oops wrong number go back
  undo
  undo that
  take it back
  take back
  undo my move
  undo my pass
  oops wrong card
  i changed my mind
  reverse that
  revert
  redo my pass
  wrong card
  misclick
  let me rechoose
  unpass
  retract that
  mulligan
  control z
  not that card oops
  cancel my move
  roll that back
  un do
  change my move
  i passed wrong
  can i undo
  can i change my mind and keep the dog
  no go back i didn't mean to keep the wolf
  scratch that last one.
  oops, she didn't mean that, can we go back
  oh no can i change my mind about that
  scrap that last one i typed it wrong
  actually can i go back i picked the wrong one to keep
  undo please
  undo last move
  take that back
  can i take that back
  i made a mistake
  oops
  oops wrong one
  that was a mistake
  i didn't mean to
  can i change my mind
  i picked the wrong one
  i pressed the wrong thing
  okay so um undo that
  she changed her mind
  he didn't mean to do that
  sorry i typed it wrong
  let me choose again
  i didn't want that one
  can i take that last move back
  i didn't mean to keep that undo it please
  undo that last one
  oops didn't mean the wolf go back
  whoops wrong one
  can i take it back
  i pressed the wrong key
  um undo please
  i typed it wrong
  you misheard me
  can i redo my move
  wait i didn't want that
  i picked the wrong person
  sorry that was an accident
  she hit enter by accident
  undo my last move
  rewind one move
  take back the last entry
  strike that
  i didn't mean to keep the wolf
  i didn't mean to attack NAME
  give me my card back i chose wrong
  can i change my answer
  that's the wrong number
  oh no i messed up
  my bad undo it
  i want a do over on that move
  let me try that move again
  forget what i just said
  that was a typo
  please put it back how it was
  he tapped the wrong thing
  is it too late to change
  i take it back
  ctrl z
  unpick that card
  mistake
  hang on that's wrong
  i said the wrong name
  roll back a turn
wait: |
  give me a moment
  hang on the kettles boiling
  wait shes still counting
  i need the toilet
  i need a wee
  she needs the loo
  toilet break
  i have to go to the bathroom
  back in a minute
  just getting a drink
  someone is at the door
  hang on im looking for my glasses
  one moment ill ask if NAME wants to join in
  hold on she needs the loo
  give us a sec were still swapping cards
  hang on someones at the door
  hold on NAME dropped his cards
  wait i dropped my cards
  pause NAME dropped his cards
  wait
  hold on
  hang on
  pause
  one moment
  just a sec
  one minute
  give me a second
  be right back
  brb
  time out
  take a break
  break time
  wait a bit
  hold it
  let me think
  thinking
  bear with me
  toilet break
  wait for me
  stand by
  two ticks
  not so soon wait
  pause the game
  back in five
  give us a second NAME looking for her glasses
  hold on she needs a drink of water
  wait a sec i'll see if her brother's still awake
  hang on she's still brushing her teeth
  one sec, she's looking for her glasses
  hang on, NAME still passing
  pause please, someone's at the door
  give me a second to think about it.
  hold on i need a wee
  give us a minute NAME nodded off
  hold on a tick the washing's still out
  one sec i'll go and ask who wants to
  hang on he's gone off to find his socks
  wait please
  wait wait
  wait a minute
  wait a second
  wait a sec
  wait a moment
  hold on a second
  hold on a minute
  hang on a sec
  hang on a minute
  one sec
  just a second
  just a minute
  just a moment please
  give me a minute
  give me one second
  give us two minutes
  gimme a sec
  two seconds
  five minutes
  let me think about it
  i'm thinking
  still thinking
  hmm let me see
  she's thinking
  he's still deciding
  i need to think
  pause please
  can we pause
  can you wait
  let's take a break
  i need a break
  back in a minute
  i'll be back in a sec
  i need a wee
  i have to go to the bathroom
  i need to go potty
  she needs the toilet
  he's gone to the loo
  i need a drink
  i'm getting some water
  we're getting a snack hang on
  hold on the phone's ringing
  i'm not ready
  we're not ready yet
  okay so um hold on
  okay wait a second
  sorry one moment
  wait for NAME
  NAME will be right back
  hang on we're still counting
  wait we're still dealing
  hang on she needs the toilet
  one second someone's at the door
  hold on let me think
  give us a minute we've dropped the cards
  hang on she's finding her glasses
  hang on she's getting a drink
  one sec doorbell
  hold on she's thinking
  two secs cards on the floor
  hang on a minute the kettle's boiling
  hang on he needs a wee
  let me think for a minute
  pause we're getting a drink
  give us a minute
  wait im counting
  one sec getting her a drink
  one moment NAME needs her glasses
  NAME is still counting
  hang on she needs the loo
  give me one second there's someone at the door
  hold on i'm thinking
  wait a sec NAME finding her glasses
  not done yet
  two minutes she's still counting
  just a moment
  um hang on a tick
  pause the game please
  i have to go potty
  the phone's ringing hold on
  we're not done yet
  still shuffling
  let's take a short break
  i'm getting a snack back soon
  she's gone to the bathroom
  NAME isn't back yet
  hold your horses
  give me a chance to think
  i need more time
  don't go on yet
  stay there i'll be back
  can we pause for a bit
  freeze
  let me get some water
  we're still counting
  i need the loo
  wait wait wait
  gimme a minute
  stop for a second
  five minute break
  half a mo
  hold that thought
  we'll carry on after a quick snack
  afk
  i've got to blow my nose
  don't rush me
  can you wait for me
  now hold on while i find my glasses
  put it on hold
  we haven't finished passing
  i need to pee
quit: |
  i want to stop playing now
  thats enough for today
  well come back after lunch bye for now
  night sheep
  bye sheep
  all done bye
  quit
  exit
  goodbye
  bye bye
  close the game
  shut down
  quit game
  exit program
  good night
  see you
  see you tomorrow
  log off
  close the app
  switch off
  i'm leaving
  gotta go
  done for today
  bedtime bye
  that's all bye
  sign off
  power off
  end program
  cheerio
  night night
  close swipsheep
  actually it's too late we're going to sleep
  i dont wanna play any more
  actually the sun's come out so close the game
  exit the game
  i want to quit
  i'd like to stop now
  i'm done
  we're done
  we're done for today
  that's all for today
  i don't want to play any more
  i don't wanna play anymore
  no more
  bye
  it's bedtime
  time for bed
  we have to go now
  okay so um we're going to stop
  he doesn't want to play anymore
  turn it off
  i give up
  sorry we need to stop for dinner
  we need to stop it's bath time
  no thanks bedtime
  q
  bye bye sheep
  that's enough for tonight thanks
  no more it's bath time
  no thanks i'm done
  all done bye bye
  no thanks that's enough for tonight
  we're going to stop here
  we have to stop it's bath time
  that's all for tonight thank you
  night night sheep
  that's us done for tonight thanks
  bedtime
  um can we stop
  i resign
  leave the game
  get me out of here
  dinner's ready we need to stop
  that's all for tonight
  let's call it a day
  sorry i've got to leave
  i'm done playing
  how do i quit
  she doesn't want to play anymore
  pack it up
  switch off please
  i'm tired let's finish here
  enough for one day
  no more games thanks
  time to go to school
  i quit
  can i go now
  finish for today
  end session
  it's bath time so we're stopping
  i don't wanna play
  let me out
  exit the program
  stop the game please
  we're leaving
  see you later
  wrap it up we're off
  i'm out
  let's do something else instead of playing
  that'll do for today
  okay we're quitting
  he's fallen asleep so that's it
  farewell
  put the game away
save: |
  save it ive got to go
  save it ill finish later
  fish and chips are here can you save it for later
  save
  save game
  save it
  save now
  save please
  save my place
  save progress
  is it saved
  did it save
  quick save
  keep this for later
  store the game
  bookmark this
  save our spot
  remember this game
  make a save
  will it save
  autosave on
  save for tomorrow
  don't lose this game
  checkpoint
  safe the game
  save here
  keep my place
  hold our place
  save our place for tomorrow night
  save it here and we'll finish after breakfast
  can we save this and finish tomorrow
  lunch is ready can you save this for later
  save the game
  save my game
  save this
  can you save
  can you save the game
  can i save
  can we save it
  how do i save
  i want to save
  let's save
  is the game saved
  did you save it
  will it be saved
  does it save automatically
  save for later
  save it for tomorrow
  save my progress
  save our place
  save where we are
  keep this game for later
  okay so um save the game
  she wants to save it
  wait save first
  please save our game
  make sure it's saved
  save the scores
  can we save and carry on later
  can we save this and finish after tea
  can we save it and carry on tomorrow
  it's bedtime can we finish this tomorrow
  can you save this dinner's ready
  dinner's ready can we save this for later
  can you save this
  did you save
  save it for later
  remember where we are
  keep this game for tomorrow
  um how do i save
  is there an autosave
  bookmark this spot
  don't lose my game
  will it remember this game
  will my progress be kept
  write it to disk
  has the game been saved
  sorry did that get saved
  will this still be here tomorrow
  create a checkpoint
  back up this game
  save to a file
  where is it saved
  when did it last save
  do i need to save
  let's save here
  save what we've done so far
  hang on to this game for me
  is my game safe if i close the lid
  will i lose everything if the battery dies
  could you store our progress
  record this position
  save state
  preserve the game
  please remember this for next time
  she wants it saved
  have you been saving
  save it just in case
  i forgot to save
  save again
  can the game be saved
  put this game by for later
  savegame
  is saving possible
  mark where we got to
  we'd better save
  don't forget where we were
  save this one under my name
  is everything stored
  take a snapshot of the game
  saved yet
repeat: |
  played what sorry
  read me those choices again
  how many what
  read the whole thing again
  tell the story again
  read the puzzle once more
  read that story again
  sorry have i what
  sorry what was the question
  list them again
  name them all again
  read the question again
  say the names again
  what were the choices again
  pardon me i missed that
  sorry the kettle was on what was the question
  say that again i missed the end
  read those names out once more
  that was a lot to take in can we have it again
  repeat
  say again
  pardon
  what
  sorry what
  come again
  once more please
  repeat that
  say that again
  huh
  eh
  didn't catch that
  i missed that
  what was that
  excuse me
  read it again
  one more time
  beg your pardon
  repeat the question
  didn't hear
  what did you say
  again please
  repeat last
  run that by again
  tell me again
  tell that bit again she was under the covers
  read the whole position again
  say that again i was yawning
  sorry what did you ask i was closing the curtains
  sorry, i didn't catch the question.
  say it again again
  sorry, could you say all that again?
  read the story again i missed the start
  run that by me again somebody was hoovering
  tell us the cards once more he was under the table
  read me those names again i only caught the first two
  how many what sorry
  sorry what were the options the dog was barking
  sorry played what i was looking out of the window
  repeat please
  say it again
  can you repeat that
  can you say that again
  could you say that again please
  pardon me
  what you say
  i didn't hear
  i didn't hear that
  i didn't catch that
  i didn't hear you
  read that again
  repeat the last bit
  okay so um say that again
  she didn't hear that
  he wants to hear it again
  wait what did you just say
  sorry i missed the last part say it again
  sorry what were the options
  could you say all that one more time
  what were those choices again
  sorry who was that for
  sorry i missed all of that
  say the choices again
  what were those options again
  NAME didn't catch that
  can you say all that one more time
  say it again i wasnt listening
  say it again please
  could you repeat the last bit
  i beg your pardon
  can you say it one more time
  um i didn't hear you
  repeat the last sentence
  reread the last line
  what did you just say
  excuse me what
  i wasn't listening say it again
  tell me that again
  run that by me again
  didn't get that
  sorry someone was talking over you
  the phone rang what did you say
  last message
  would you mind repeating yourself
  wait what did it say
  what was the last thing you said
  i only heard half of that
  didn't catch the end
  you what
  say what
  please repeat
  let me hear that again
  read it back to me
  i need to hear it once more
  you cut out
  the sound dropped say it over
  can i have that again
  what were those last words
  say that line again for him
  speak that again
  my screen reader skipped that
  i missed what you said
  go over that sentence again
  hmm what was that you said
  same sentence again
  we never heard that
  how was that again
  say the whole sentence over
  i sneezed say it again
  sorry didn't quite hear
  re-read that
define: |
  whats the league
  what is the league
  what does same deals mean
  what does rematch mean
  what is a rematch
  what does that word mean
  what is the deal of the day
  what do you mean by review
  what does raid mean shes asking
  define flock
  what's a raid
  what's a crook
  meaning of banked
  what does blind mean
  define neighbour
  what is a pasture
  what's a shepherd
  definition of opponent
  what's rematch mean
  what's a bot
  explain the word raid
  flock meaning
  what means guard
  what's a fold
  define shuffle
  what's a meadow
  what does summit mean
  what's a seed
  what is a ewe
  what's clockwise
  that word means what
  define that
  what's a division
  glossary
  what's a padlock
  what's a rooster, she's asking
  what's a crook when it's at home
  what's a NAME
  what does bot mean
  what's a flock
  what is a flock
  what does flock mean
  what's a pen
  what is a sheep pen
  what does raid mean
  what does deal mean
  what's a dealer
  what does shuffle mean
  what's a rematch
  what does rematch mean
  what's a tie
  what is a bot
  what's an opponent
  what does revenge mean
  what's dusk
  what's a neighbour
  what's a barn
  what's a rooster
  what does whom mean
  what does that mean
  what does that word mean
  i don't know that word
  define raid
  meaning of pasture
  okay so um what's a flock
  she wants to know what revenge means
  he's asking what a pen is
  sorry what do you mean by raid
  what does same deals mean
  what rattles means
  what does rattles mean
  what does settles a score mean
  whats whom
  x wolf
  examine three sheep card
  x dog
  what do you mean by show
  what's a sheep pen
  what do you mean by raids
  what does raids mean
  whats revenge
  what does pasture mean
  what is dusk
  meaning of raid
  what do you mean by bank
  what does the word tie mean
  sorry what does shuffle mean
  opponent means what
  what is revenge
  um what's a barn
  can you tell me what deal means
  explain the word dawn
  i've never heard of a meadow
  what's that word mean
  she's asking what a fence is
  he doesn't know what greedy means
  is a flock a group of sheep
  does dusk mean evening
  what are pastures
  what are shepherds
  give me a simpler word for estimate
  what's meant by clockwise
  i don't understand the word cautious
  flock what's that
  wait what's an owl
  how would you explain revenge to a child
  what does banked mean
  look up pasture
  whats a neighbor
  what kind of thing is a gate
  another word for raid please
  what is the meaning of random
  that's a new word for me
  what's a lamb
  what does howl mean
  what does it mean to prowl
  i forgot what a bot is
  tell me what a shepherd is
  what's supper
  risky what does that mean
  what do you mean
  what did that last word mean
  what's a deck
  is a pen like a cage
  what's fleece
  what does trot mean again
  what does face down mean
  what is a hill
  we don't know what a target is
  translate dusk into easy words
  what does the term seed refer to
  what's a thief
  sly meaning
  what does bleat mean
  could you define that
  what's a farmer
spell: |
  how do you spell button she wants to write it down
  spell it
  spell that
  spell NAME
  spell wolf
  spell sheep
  spelling please
  how's that spelled
  how's it spelt
  letter by letter
  spell it out
  what letters
  spell my name
  spell shepherd
  spell the last word
  NAME spelling
  how to spell flock
  which letters in NAME
  spell neighbour
  give me the letters
  spell her name
  can you spell raid
  write it in letters
  spell that word
  how's NAME written
  spell meadow please
  how do you spell NAME
  how do i spell NAME
  how is NAME spelled
  how is NAME spelt
  can you spell NAME
  spell NAME's name
  spell his name
  how do you spell her name
  how do you spell that
  can you spell that please
  how is it written
  how do you write NAME
  spell dog
  how do you spell wolf
  how do you spell sheep
  how do you spell wolves
  spell flock
  how do you spell rematch
  spell shepherd for me
  what letters are in NAME
  what letter does NAME start with
  okay so um how do you spell NAME
  she wants to know how to spell wolf
  sorry spell that again
  spelling of NAME
  how to spell dog
  how you spell NAME
  say it letter by letter
  spell NAME for me
  how is that spelled
  can you spell shepherd
  how do i write NAME
  what letters are in sheep
  spelling of neighbour
  how's NAME spelt
  um how do you spell her name
  spell his name please
  how do i spell dog
  is wolves spelled with a v
  what's the spelling
  could you spell that word for me
  sorry how is pasture written
  say the letters of NAME
  read it out one letter at a time
  how do you write flock
  NAME how's that spelt
  i can't spell NAME
  i don't know how to spell attack
  help me spell rematch
  which letters make dog
  what's the first letter of wolf
  does NAME have a double letter
  is that with a c or a k
  one l or two
  how does one spell swipsheep
  spell the name of the game
  spell out NAME's name
  wait spell it again
  how are their names spelled
  spell the players' names
  she wants to know how to write sheep
  tell me the spelling of dusk
  what are the letters in his name
  sound out the letters
  spell barn for me
  how would i write that down
  i need that spelled out
  correct spelling for opponent
  can you tell me how revenge is spelt
  how many letters in NAME
  what does NAME end with
  is there a silent letter in it
  i forgot how to spell three
  character by character
  spell it phonetically
  how is the word meadow spelled
  how do i type her name
  would you mind spelling NAME
  wolves spelt how
  teach me to write wolf
  how's it spelled
  spell
wins: |
  wins
  my wins
  my record
  win count
  games won
  wins and losses
  stats
  statistics
  head to head record
  record against NAME
  how many wins
  times i beat NAME
  win rate
  victories
  total victories
  games lost
  games played
  win loss
  have i beaten NAME
  NAME's wins against me
  my win streak
  all time record
  match record
  how often i win
  tally of wins
  what's my win record now
  so how many games have i won so far?
  have i ever actually won one of these
  how many games have i won so far then
  how many games have i won
  how many times have i won
  how many wins do i have
  what's my record
  show my record
  show statistics
  how many games did i win
  how many have i won so far
  how many games have we played
  how many games have i lost
  how many times did i lose
  have i ever won
  have i won any games
  how many games has NAME won
  how many times have i beaten NAME
  who has won the most games
  what's my best score ever
  what's my high score
  what's my winning streak
  how many times i winned
  okay so um how many games have i won
  she wants to know how many times she's won
  tell me my record please
  how many did we win today
  how often do i win
  total wins
  how many wins is that now
  how many games has she won now
  how many games have i won so far
  how many games have i played
  how many have i lost
  um what's my win rate
  have i ever beaten NAME
  my record against NAME
  how many in a row have i won
  overall tally of games
  all time results please
  high score
  personal best
  how many times has NAME beaten me
  sorry how many victories is that
  is that my first win
  how many games did we play altogether
  lifetime stats
  what percentage of games do i win
  can you tell me my track record
  how have i done over all my games
  wait how many did i win today
  how many games has she won
  read my results history
  how many matches have i taken
  do i win more than i lose
  when did i last win
  i forgot how many games i've won
  how many ties have i had
  what's the series score in games
  show the hall of fame
  my past results
  number of victories
  how many times did i come first
  what's my longest streak
  career record
  did i break my record
  what's the most sheep i ever got
  tell me my wins so far
  how many losses
  have i won more games than NAME
  how many did i win this week
  are you keeping track of my wins
  now what's my tally of wins
  what's my history like
  how many times have i been champion
  won lost record
