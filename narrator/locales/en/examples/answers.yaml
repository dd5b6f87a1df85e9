# Model-written lines, one a line, by what they are for.
"yes": |
  that is true
  that's true
  true
  very true
  it is true
  you are right
  you are correct
  you're right
  you got it right
  that is right
  that would be right
  that is accurate
  affirmative
  confirmed
  i confirm
  i agree
  agreed
  i would say yes
  i'd say so
  i think so yes
  i believe so
  my answer is yes
  that's a yes
  it's a yes from me
  yes it is
  yes that is so
  yes indeed
  indeed
  of course it is
  for certain
  certainly
  positively
  exactly so
  precisely
  spot on
  sounds right
  seems right
  that seems correct
  that's the one
  that is what i meant
  yes that's what i want
  sure thing
  sure is
  you bet
  by all means
  uh huh
  mm hmm
  roger
  okey dokey
  works for me
  fine by me
  i'm fine with that
  i accept
  let's do it
  please do
  do it please
  yes that's true
  yeah that's right
  yep correct
  right you are
  definitely yes
  a definite yes
  it's correct
  that checks out
  yes
  yeah
  yep
  yup
  yea
  ya
  yah
  aye
  y
  yes please
  sure
  sure thing
  ok
  okay
  okey dokey
  k
  alright
  all right
  right
  correct
  that's right
  that's it
  exactly
  precisely
  indeed
  absolutely
  definitely
  certainly
  of course
  naturally
  by all means
  affirmative
  roger
  confirm
  confirmed
  i confirm
  agreed
  i agree
  fine
  fine by me
  that's fine
  sounds good
  sounds right
  works for me
  suits me
  go ahead
  go for it
  do it
  please do
  let's do it
  why not sure
  you bet
  you betcha
  for sure
  totally
  uh huh
  mhm
  mm hmm
  yuh huh
  yass
  yesss
  yeh
  yas
  yess please
  yes yes yes
  oh yes
  oh yeah
  ooh yes please
  yes thanks
  yes thank you
  yeah okay
  yeah sure
  yeah go on then
  oh go on then
  i suppose so
  i guess so
  i think so
  might as well
  very well
  righto
  right you are
  spot on
  bingo
  you got it
  that's the one
  that's what i meant
  that's what i said
  true
  that's true
  quite so
  just so
  it is
  i do
  i am
  we are
  we do
  i would
  i will
  i'd love to
  i'd like that
  we'd love that
  gladly
  with pleasure
  happily
  no problem
  no objection
  i don't see why not
  i'm sure
  quite sure
  positive
  i'm certain
  hundred percent
  without a doubt
  no doubt
  obviously
  accept
  i accept
  approved
  granted
  make it so
  good idea
  okay then
  alrighty
  she says yes
  he said yes
  she's nodding
  he nods
  that's a yes
  thumbs up
  big yes
  the answer is yes
  um yes
  well yes
  hmm okay yes
  yes that's correct
  yes i want to
  yes i'm sure
  yes do that
  yes that's what i want
  yes you understood
  yeah that one's right
  yes if you would
  that would be lovely
  please yes
  heck yeah
  yessir
  yes ma'am
  yeppers
  yse
  sure go ahead
  okay i'm happy with that
  we all agree
  i asked her and it's a yes
  after all yes
  count me in
  i'm in
"no": |
  that is false
  that's false
  false
  untrue
  that's not true
  it isn't true
  that is not right
  that is incorrect
  incorrect
  you are wrong
  you're wrong
  you got it wrong
  that would be wrong
  negative
  i disagree
  i don't agree
  i would say no
  i'd say not
  i think not
  i don't think so
  i don't believe so
  my answer is no
  that's a no
  it's a no from me
  no it isn't
  no it is not
  no that is not so
  not at all
  certainly not
  definitely not
  absolutely not
  no way
  not really
  not quite
  that's not it
  that isn't what i meant
  that is not what i want
  that's not correct
  that isn't accurate
  doesn't sound right
  seems wrong
  by no means
  nuh uh
  naw
  i decline
  let's not
  please don't
  don't do that
  i'll pass
  no that's false
  nope wrong
  a definite no
  not the case
  that's not the case
  hardly
  no
  nope
  nah
  naw
  n
  nay
  no thanks
  no thank you
  not now
  not yet
  not today
  not really
  not at all
  no way
  never ever do that
  absolutely not
  definitely not
  certainly not
  of course not
  negative
  wrong
  that's wrong
  incorrect
  not right
  that's not right
  that's not it
  not that
  not that one
  not what i meant
  that's not what i said
  i didn't say that
  i didn't mean that
  you misheard
  you misunderstood
  you got it wrong
  false
  untrue
  don't
  do not
  please don't
  don't do that
  don't do it
  i'd rather not
  rather not
  better not
  let's not
  i don't think so
  i think not
  i guess not
  probably not
  afraid not
  i'm afraid not
  sorry no
  no sorry
  um no
  well no
  hmm no
  oh no no
  no no no
  nooo
  noo
  nuh uh
  uh uh
  mm mm no
  no siree
  no chance
  not a chance
  by no means
  under no circumstances
  no need
  not necessary
  don't bother
  no i'm good
  no we're fine
  i'm alright thanks
  thanks but no
  maybe later
  later perhaps
  another time
  some other time
  not this time
  not right now
  not at the moment
  not just now
  not tonight
  decline
  i decline
  refuse
  reject
  deny
  disagree
  i disagree
  i don't agree
  i don't want that
  don't want to
  i don't wanna
  we don't want it
  not interested
  not for me
  no i don't
  no i'm not
  no it isn't
  no we aren't
  it's not
  i won't
  i wouldn't
  she says no
  he said no
  she's shaking her head
  he shakes his head
  that's a no
  thumbs down
  big no
  the answer is no
  hard no
  heck no
  no way jose
  nopey
  nah thanks
  nah mate
  no ta
  no please
  not quite
  not exactly
  close but no
  way off
  wrong guess
  nothing like that
  that isn't correct
  that's a mistake
  neither
  neither of those
  none of those
  none of them
  no not that
  no that's not what i want
  actually no
  on balance no
  i said no
  still no
  no and no
  nno
  no don't change it
  no leave it as it is
  bad idea
  i'd prefer not to
  we'll do without
  i asked him and it's a no
  goodness no
  not likely
  hardly
next: |
  another one please
  ok keep going
  okay keep them coming
  next one and no helping this time
  one more puzzle then bed
  give me another i want one that counts
  another one and no helping this time
  yes weve time for one more puzzle
  go on give us another
  one more and ill do it by myself this time
  keep them coming its not like im going anywhere
  next
  next one
  next please
  the next one
  go on
  continue
  carry on
  keep going
  move on
  onward
  onwards
  forward
  proceed
  advance
  go forward
  moving on
  on we go
  on you go
  press on
  push on
  keep on
  keep it going
  keep them coming
  another
  another one
  one more
  next up
  what's next
  bring on the next
  on to the next
  onto the next one
  next game
  next lesson
  next puzzle
  next chapter
  next part
  next page
  next section
  next question
  next match
  next set
  next bit
  next step
  next item
  next level
  next problem
  next exercise
  next rule
  following one
  the following lesson
  the one after
  the one after this
  another puzzle
  one more puzzle
  give me another
  give me the next one
  hit me with the next
  let's have the next
  let's move on
  let's continue
  let's go on
  let's keep going
  let's press ahead
  shall we go on
  can we move on
  could we continue
  please continue
  please go on
  do go on
  do continue
  continue please
  carry on please
  go on please
  okay next
  ok continue
  right next
  good next one
  got it next
  understood go on
  done next
  finished what's next
  alright move along
  move along
  and next
  and then
  then what
  next next
  nex
  necks
  neks one
  nxt
  contine
  continue on
  keep reading
  read on
  read the next part
  go on reading
  go to the next
  take me to the next lesson
  start the next one
  begin the next puzzle
  load the next
  show the next one
  play the next game
  on to the next game
  ready for the next
  i'm ready for the next lesson
  we're ready for another
  she wants the next one
  he's ready for the next lesson
  she's done that one go on
  we've finished this so next
  that was fun next one
  that was easy give me the next
  i want the next puzzle
  i wanna do the next one
  can i have another puzzle
  may we have the next part
  time for the next
  how about the next one
  what comes after this
  turn the page
  step forward
  go further
  further
  further on
  ahead
  roll on
  crack on
  let's crack on
  get on with it
  on with it
  on with the show
  don't stop
  keep rolling
  keep at it
  go right on
  continue to the next part
  proceed to the next lesson
  advance to the next chapter
  um okay go on
  yes yes next
  i heard that go on
  next in line
  next round of puzzles
  a further one
  following please
back: |
  go back a step
  one step back
  back one question
  go to the previous question
  take me back one
  can we go back one
  back
  go back
  cancel
  never mind
  nevermind
  nvm
  forget it
  forget that
  previous
  previous one
  previous page
  previous part
  previous question
  previous list
  previous screen
  previous step
  prev
  back up a step
  step back
  one step back
  back one
  back a page
  back a level
  up a level
  go up one
  level up one menu
  back please
  take me back
  get me back
  let's go back
  can we go back
  could you go back
  i want to go back
  back out
  back out of this
  back out of here
  escape
  esc
  dismiss
  close this
  close the list
  close this list
  leave this list
  exit this list
  out of this list
  get me out of this list
  leave this page
  leave these options
  close these choices
  return
  return to the previous page
  go backwards
  backwards
  backward
  backtrack
  retreat
  the one before
  the page before
  the part before
  the question before
  the earlier list
  the earlier page
  last page
  back to the last question
  back to the list before
  back to the other choices
  back to the first page
  cancel this
  cancel it
  cancel please
  please cancel
  cancel the question
  cancel selection
  just cancel
  oh never mind
  oh forget it
  ah forget about it
  forget i asked
  forget i said anything
  doesn't matter
  it doesn't matter now
  no matter
  leave it
  just leave it
  leave it be
  let it go
  drop it
  scrap that
  scratch that
  disregard
  disregard that
  ignore that
  ignore what i said
  nothing
  nothing after all
  actually nothing
  actually never mind
  on second thought cancel
  on second thoughts leave it
  i don't want any of these
  i don't want to choose anything
  i didn't want this list
  i didn't mean to open this
  i opened this by mistake
  wrong menu
  wrong page
  wrong list
  wrong screen
  oops wrong section
  this isn't where i wanted to be
  i came here by accident
  she pressed it by accident go back
  he tapped the wrong thing go back
  we don't need this page
  i was just looking
  just browsing go back
  how do i go back
  how do i get out of this list
  where's the back button
  back button
  back back
  go back go back
  bak
  bac
  go bak
  cancle
  cansel
  never mined
  okay back
  um go back
  sorry go back
  no wait go back
  hang on back one
  back again
  back once more
  back a bit
  flip back
  turn back a page
  page back
  preceding one
  prior page
  rewind one section
  go to the previous section
  back to the previous choice
  not here go back
  withdraw the question
played: |
  yeah loads of times
  i played it at nanas house
  i know the rules thanks
  yeah at grannys house
  only with the real cards
  yes with real cards
  at school we have
  yes at my friends
  i know the rules
  with the box version
  we have the card game at home
  yes and i always win
  loads of times at grandmas
  yeah we played last night
  of course i have im the family champion
  i know the rules backwards thanks
  yes once last night with grandad
  we had a quick go on the ferry
  yeah she has
  yes we had a go last sunday when it was also raining
  i have i have i played it at grannys
  oh loads of times
  yeah i know the drill
  weve practically worn the cards out
  i have played
  i've played before
  played before
  played it
  i know it
  i know the game
  i know the rules
  i know how
  i know how to play
  we know how
  we've played
  we play a lot
  many times
  lots of times
  loads of times
  plenty of times
  a few times
  once or twice
  a couple of times
  all the time
  every day
  every weekend
  for years
  hundreds of games
  experienced
  i'm experienced
  i'm an expert
  i'm a pro
  veteran
  old hand
  seasoned player
  regular player
  returning player
  not my first time
  not a beginner
  i'm no novice
  i'm not new
  not new to this
  been there done that
  familiar with it
  i'm familiar with the game
  know it well
  know it by heart
  know it inside out
  i know the ropes
  i know the drill
  i know what i'm doing
  i remember how
  i remember the rules
  i already know
  already learned it
  already played
  no need to explain
  no need to teach me
  i don't need the tutorial
  we don't need lessons
  yes i have
  yes i've played
  yes many times
  yeah we know it
  oh yes loads
  sure i've played it
  of course i have
  she has played before
  she knows the game
  he knows how to play
  he's played at school
  the kids know it already
  we all know the rules
  we play it at home
  we played at grandma's
  i played it yesterday
  i played last week
  i used to play
  i played as a kid
  i've played the card version
  i've played with the real cards
  my friend taught me already
  i did the lessons already
  i've had a few games
  i've done this before
  done it before
  i played it lots
  i knowed it already
  i'm good at this game
  we're old pros
  it's our favourite we play often
  i have plaid before
  a bit yes i've tried it
  i've got the hang of it
never: |
  this is our first go
  once but ive forgotten it all
  i played long ago and forgot
  i have forgotten how
  its her first go
  not this one
  no this is our first go
  never but i pick things up fast
  know i havent
  she hasnt shes only watched her brother
  not yet no
  no we only found it this morning
  never in my life dear
  not this one weve only done snap
  its the first time for both of us
  know we havent
  im afraid im a complete beginner
  no never it was a present from her auntie
  this is our very first go so be gentle
  only snap and happy families not this one
  afraid not love
  never
  never played
  never played it
  never before
  i've never played
  first time
  my first time
  it's our first time
  first timer
  first go
  beginner
  i'm a beginner
  total beginner
  complete beginner
  absolute novice
  novice
  newbie
  noob
  rookie
  newcomer
  i'm new
  new here
  new to this
  brand new
  we're new
  new player
  not once
  not ever
  never ever
  never in my life
  never tried it
  never heard of it
  never seen it
  haven't played
  i haven't
  no i haven't
  no never
  nope first time
  not played before
  haven't tried it yet
  not played yet
  no experience
  zero experience
  inexperienced
  i don't know the game
  i don't know this one
  i don't know the rules yet
  don't know it at all
  i know nothing about it
  no idea how it goes
  unfamiliar with it
  i'm not familiar with it
  it's new to me
  all new to us
  this is my first game
  just starting out
  just getting started
  starting from zero
  i only just installed it
  just downloaded it
  we just got it today
  only just heard of it
  she's never played
  he has never played it
  it's her first time
  his first go
  she's a beginner
  he's new to card games
  my son hasn't played before
  the kids don't know it
  none of us has played
  neither of us knows it
  nobody here has tried it
  we're all beginners
  i never played this
  i never did it before
  i not played
  i didn't ever play
  nobody taught me
  never learned it
  i've only watched
  i've seen it but not played
  can't say i have
  afraid i haven't
  sorry never
  um no this is the first time
  never plaid
  furst time
  i'm green at this
  haven't had the chance
choice: |
  only me
  im on my own dear
  me daddy grandma and NAME
  myself and my grandson
  i want NAME
  go with NAME
  four sheepies
  is it four
  that makes four altogether
  NAME sounds nice
  NAME sounds good
  i like the sound of NAME
  NAME will do
  just me
  theres three of us
  im on my own tonight
  only me and the computer
  ill have NAME
  lets try this all
  NAME fine
  i think its four
  five sheeps
  put NAME in
  i want NAME shes nice
  lets have NAME
  add NAME
  four including me
  two one grown up and one child
  me daddy and grandma
  there are three of us tonight
  just me against the computer
  me and my daughter
  theres three of us in the bed
  me mummy daddy and NAME
  only me everyone else is asleep
  all five of us tonight
  two of us and its a grudge match
  we are three
  me and my granny
  theres three of us with grandad
  just me nanas only watching
  to people
  two grown ups and one little girl
  all five of us are playing
  me mum NAME and granny
  three no sorry two grandads nodded off
  im on my own today
  NAME because i owe him one
  i want the NAME
  give me NAME i hear hes good
  the NAME because he stays up late like me
  lets have the little lamb i can beat her
  NAME the NAME
  shed like the little lamb
  NAME because he sounds like NAME
  can we have the NAME we saw one in the garden
  lets try NAME please
  NAME will do nicely
  rusty i mean NAME
  thats four easy peasy
  she says three
  4 sheep
  is it five
  four i said it first
  i counted on my fingers and got four
  three no four
  she counted four on her fingers
  is it three
  i make it 4
  he says five
  um i think its four granny
  one two three four
  three no four i forgot the last one
  theres three of us now that dads woken up
  just me everyone else is watching the film
  me and my mummy
  um four i think yes four
  all five of us since nobodys going out in this
  me NAME and granny
  for people
  only myself thanks
  two of us the cat doesnt count
  i want the NAME because hes got a fluffy tail
  lets have NAME he sounds like my name
  the NAME one please
  oh go on then NAME
  shes pointing at the NAME
  ill take on NAME for a change
  one two three four its four
  i think its three
  um five like me im five
  for sheep
  one and two and one makes four
  three no wait four
  thatd be 4 altogether
  the first one
  the second one
  the third one
  the fourth one
  the last one
  first
  second
  third
  the middle one
  the top one
  the bottom one
  the other one
  the former
  the latter
  option one
  option two
  option three
  number one
  number two
  number four
  choice two
  second option
  last option
  first please
  the second please
  let's go with the second one
  i'll take the first
  i'll have the third
  i pick the last
  i choose the second
  we'll go for the first option
  give me the third one
  go with number two
  make it the first
  put me down for the second
  i'd prefer the last one
  i'd rather have the first
  the second sounds good
  the third sounds fun
  that first one you said
  the one you said last
  the one in the middle please
  probably the second
  maybe the first
  definitely the third
  um the second i guess
  she wants the first one
  he picks the second
  she's pointing at the last one
  he says number three
  we vote for the second
  select the first
  choose option three
  the easy one
  the hard one
  the gentle one
  the medium one
  the sharp ones
  the short one
  the long one
  the normal one
  i'd like the easy one please
  let's try the hard one
  we'll have gentle
  medium i think
  go for the tricky one
  easy will do
  i fancy the middle level
  sharp please
  the gentle ones for us
  three of us
  four of us
  five of us
  make it four of us
  make it three
  make it five
  there are three of us
  we are four
  we'll be five
  four players
  three players please
  five i think
  let's say four
  four will do
  just three
  three should be enough
  go with five
  how about four
  a table of five
  i think it's five
  i think three
  it's four
  is it six
  maybe two
  i'd say three
  the answer is four
  my answer is two
  it must be five
  that makes six
  i reckon seven
  i count four
  i guess three
  she says five
  he thinks it's three
  she's holding up four fingers
  um two
  it's three isn't it
  NAME i think
  i think NAME
  i think it's NAME
  it's NAME
  probably NAME
  maybe NAME
  NAME i guess
  NAME please
  i pick NAME
  i choose NAME
  let's say NAME
  let's go with NAME
  i'd say NAME
  it must be NAME
  NAME of course
  definitely NAME
  she says NAME
  he chooses NAME
  my vote is NAME
  we'll have NAME
  i'll go for NAME
  make it NAME
  that would be NAME
  the answer is NAME
  the meadow one
  hillside please
  i'll take the summit
  the red one
  the blue one please
  i like the second best
  my pick is the third
  i'll settle for the first
  i'm going with the last
  let it be the second
  can i have the first one
  could we do the third
  second one then
  okay the last one
  not the first the second
  the furst one
  the forth one
  number to
  i opt for the latter
  the second to last
introduce: |
  this is NAME hes playing with his mum
  hello dear im NAME
  no its NAME not NAME
  no its NAME not NAME
  im NAME and im five
  my name is NAME and im five
  um its NAME
  its not NAME its NAME now
  this is NAME his mum is helping
  its not NAME its NAME now
  this is NAME and she is five
  my son is called NAME
  its NAME playing now
  NAME is playing and i am helping
  my name is NAME and im going to win
  shes called NAME shes five
  um this is NAME speaking
  her name is NAME and shes five
  just put NAME please
  hello this is NAME on grandads laptop
  its leos go now NAME has gone up to bed
  NAME wants a turn now
  its NAME at the keyboard now
  oh hello there im NAME
  my name is NAME and im five and three quarters
  um its NAME sorry the kettle was going
  she says her name is NAME
  everyone just calls me NAME
  put NAME is the one playing
  mayas wandered off so its NAME now
  its grannys go on the computer now
  i'm NAME
  i am NAME
  my name is NAME
  my name's NAME
  name's NAME
  the name is NAME
  call me NAME
  just call me NAME
  you can call me NAME
  please call me NAME
  they call me NAME
  everyone calls me NAME
  friends call me NAME
  people know me as NAME
  i go by NAME
  i'm called NAME
  i'm known as NAME
  this is NAME
  it's me NAME
  it's NAME here
  NAME here
  NAME speaking
  NAME is my name
  NAME that's me
  me NAME
  me i'm NAME
  hi i'm NAME
  hello my name is NAME
  hey it's NAME
  hiya NAME here
  good morning i am NAME
  hello this is NAME
  nice to meet you i'm NAME
  pleased to meet you NAME here
  um i'm NAME
  well my name is NAME
  oh i'm NAME
  okay so i'm NAME
  her name is NAME
  his name is NAME
  her name's NAME
  his name's NAME
  she's NAME
  he's NAME
  she is called NAME
  he is called NAME
  call her NAME
  call him NAME
  we call her NAME
  he goes by NAME
  their name is NAME
  my daughter NAME
  my son NAME
  my daughter is called NAME
  my son's name is NAME
  this is my little girl NAME
  this is my grandson NAME
  meet NAME
  say hello to my boy NAME
  the child's name is NAME
  the player is NAME
  player name NAME
  name NAME
  first name NAME
  nickname NAME
  my nickname is NAME
  put NAME as my name
  put me down as NAME
  write NAME
  sign me in as NAME
  register me as NAME
  enter my name as NAME
  use the name NAME
  address me as NAME
  refer to me as NAME
  i'll be NAME
  i want to be called NAME
  she likes to be called NAME
  i'm NAME and i'm five
  my name is NAME and i am six
  i'm NAME her mum
  i'm NAME i'm new
  NAME for short
  my name NAME
  mine name is NAME
  my naim is NAME
  let me introduce myself i'm NAME
  you're talking to NAME
