# Model-written lines, one a line, by what they are for.
upset: |
  she's sad about losing the dog
  she's sad that NAME won
  she's still upset about losing the three
  shes crying because NAME took her sheep
  shes crying about her sheep
  its not fair i never win
  NAME is crying because NAME took his three
  he is crying because she took his card
  she is in tears because the wolf got her
  NAME is sad that NAME robbed him
  but i won thats not fair
  its not fair i wanted to win
  thats not fair i should have won
  he is upset about losing
  i hate losing
  i never win
  this is not fair
  she cheated its not fair
  shes in tears because NAME took all her sheep
  shes still in tears about him taking her sheep
  he says stealing is mean and hes hiding under the table
  hes sobbing because he didnt win
  oh dear shes sobbing because she lost
  NAME having a meltdown because NAME ahead
  NAME in a strop because NAME got more
  oh dear shes in tears because the NAME lost her sheep
  its not fair NAME always wins i hate him
  i'm sad
  she's crying
  he's upset
  i hate losing
  it's not fair
  i'm angry
  i'm scared
  the wolf is scary
  i always lose
  this is so unfair
  waaah
  boo hoo
  i hate this game
  stupid game
  stupid wolf
  my daughter is in tears
  he's having a tantrum
  she's frightened of the wolf
  i never win
  everyone is picking on me
  NAME is mean
  i'm cross
  that made me sad
  i want to cry
  i feel bad
  nobody likes me
  i'm rubbish at this
  he's sulking
  meltdown here
  she doesn't like losing
  no fair
  i'm so mad
  grrr
  you're mean
  why does everyone steal from me it's horrible
  i don't like the wolf
  he threw the tablet in a rage
  can you comfort her
  say something to cheer him up
  she's heartbroken about her sheep
  my poor sheep
  i'm frustrated
  this makes me furious
  i'm afraid
  too scary
  i want my mummy
  i'm not happy
  he's sobbing
  tears here
  i hate you
  i hate NAME
  that hurt my feelings
  i'm a loser
  i can't do anything right
  she's getting really worked up
  he's a sore loser and he's howling
  i'm worried the wolf will eat my sheep
  that's horrible
  i'm grumpy now
  losing is the worst
  argh i lost again
  my little one is distressed
  help me calm her down
  i feel like crying
  bad wolf bad bad wolf
  they're ganging up on me
  he's hiding under the table scared
  i'm fed up of losing
  so unhappy
  this sucks
unwilling: |
  i'm scared of the wolf
  she's scared of wolves
  she's scared of NAME
  i'm not afraid of wolves
  i am scared of the wolf
  the wolf is scary i dont like it
  she is frightened of the wolves
  im scared
  i dont like wolves they are scary
  he is afraid the sheep get eaten
  dont hurt my sheep
  the wolf frightens me
  i dont want to its not kind
  i dont want to steal its not nice
  i don't want to steal
  stealing is wrong
  i don't want to be mean
  i want to keep them all
  i don't want to give any away
  they're all mine
  i won't steal
  that's not nice to do
  i don't want to take her sheep
  she doesn't want to attack anyone
  he won't give up any cards
  i don't wanna share
  no stealing
  i want to be nice
  i don't want to hurt NAME
  but NAME is my friend
  i can't take from mummy
  it's mean to take cards
  i don't like stealing
  i refuse to rob anyone
  i'm not giving my sheep away
  mine mine mine
  i love all my cards too much to pass
  she wants to keep all three
  he refuses to pass
  i don't want to send the wolf
  my wolf is a nice wolf
  i don't want to make anyone sad
  taking things is naughty
  i'm not a thief
  please don't make me steal
  i feel bad taking it
  i don't want to pick on anybody
  nobody gets my cards
  i won't hand them over
  no i'm keeping everything
  she says stealing is bad
  he feels guilty about robbing daddy
  i'd rather not attack
  i want to be a good wolf
  don't make me give them away
  i can't part with any
  i don't want to be the baddie
  we teach her not to steal and she won't
  i don't want to bite anyone
  poor NAME i can't do that to her
  not sharing
  i won't pass
  you can't have my sheep
  he's clutching all his cards
  i only want to be kind
  i hate taking from people
  it's rude to take
  NAME will cry if i take it
  i don't want to upset grandma
  i don't wanna give
  can't bear to give one up
  she won't let go of her sheep
  no attacking my friends
  i want everybody to keep their sheep
  i'm too nice to steal
  i don't like being nasty
  that would be unkind
  he doesn't want to choose a victim
  i want all of them for me
  not giving
  i shan't steal
  let's not rob each other
  my wolf doesn't want to hunt
  i don't want to swipe anything
give-back: |
  i want my three sheep back it was mine
  i want my three sheep back from NAME
  he took my three sheep and i want them back
  give it back
  i want my sheep back
  give me my card back
  that was mine
  return my sheep
  NAME give it back
  can i have it back
  i want it back
  make NAME give it back
  hand it back
  give back my three
  bring my sheep back
  she wants her card back
  he's asking for his sheep back
  that's my sheep give it here
  gimme it back
  return what you stole
  please can i have my lamb back
  the wolf has to give it back
  put it back in my hand
  get my card back for me
  you took mine give it back
  i want my stolen card
  come back sheep
  give back
  back to me with that card
  tell the wolf to return it
  hey that's mine
  i need that sheep back
  let me have my card again
  hand over what you took
  my sheep come home
  could NAME return her card
  give her back the sheep
  give him his card back
  i demand my sheep back
  naughty wolf give it back
  rescue my stolen sheep
  can you get it back from NAME
  giv it back
  i had it first give it back
  return it
dropped: |
  hes dropped his cards everywhere
  hes dropped his cards on the floor
  his cards fell on the floor
  the cards just slid off the bed
  NAME dropped her cards all over the patio
  oops NAME knocked his cards all over the floor
  we dropped the cards
  i dropped my cards
  cards fell on the floor
  the cards got mixed up
  i saw her cards
  he peeked at my hand
  we muddled the hands
  oops dropped them
  the deck fell over
  someone saw my card
  a card flipped over
  we mixed up whose cards are whose
  the baby grabbed the cards
  cards everywhere
  she showed her cards by accident
  i spilled the deck
  the cat knocked the pile off
  we lost track of which cards are ours
  my card fell face up
  i accidentally looked at his cards
  the piles got jumbled
  dropped a card
  NAME dropped his hand
  NAME saw my cards
  our cards are in a mess
  we shuffled the hands together by mistake
  a card was exposed
  i picked up the wrong pile
  the wind blew the cards away
  they're all over the carpet
  he knocked the deck over
  cards are scrambled
  we turned one over by mistake
  everyone saw the wolf in my hand
  what do we do the cards fell
  a card slid under the table
  mixed up
  we messed up the piles
  i caught a glimpse of her hand
  toddler scattered everything
  droped the cards
  cards got seen
two-players: |
  can it be played with just two
  can two of us play
  is it any good with only two of us
  theres only me and NAME here is that enough
  its only me and NAME today is two enough
  there are only two of us
  just two of us
  only two players
  we're only two
  can two people play
  just me and my son
  it's only me and mum
  we don't have a third
  two player game
  only the two of us here
  we're a pair
  we are one player short of three
  no third player
  just me and NAME
  is there a two player version
  can we play with just two
  me and my daughter only
  nobody else is here just us two
  we only have two people
  two of us
  how do we play as a couple
  we need a third person
  one on one
  head to head for two
  there's just my wife and me
  only me and grandpa today
  we can't find a third
  does it work with two
  two player mode
  just us two
  only 2 of us
  what if we're only two
  can you be our third
  a game for two
  we're two not three
  duo
  only too of us
  it's just the pair of us
  two kids and no one else
  not enough people we're two
say: |
  say good luck everyone
  tell NAME im ready
  hurry up NAME
  NAME hurry up
  come on NAME
  NAME be quick
  NAME its your turn
  are you two still there
  are you there NAME
  NAME are you awake
  NAME i gave you a doggy
  NAME i sent you a present
  NAME get a move on
  NAME faster please
  take your time NAME
  NAME dont attack me
  NAME you are so slow
  good luck everyone youll need it
  hurry up NAME were going swimming soon
  NAME i sent you a present
  tell NAME that granny says hello
  NAME are you still there
  NAME we went crabbing today
  NAME can you bring the biscuits when you come up
  good luck everybody
  good luck
  good luck everyone
  well played
  well played NAME
  hurry up NAME
  tell NAME good luck
  good game everyone
  gg
  nice move NAME
  say hello to everyone
  tell everyone i'm ready
  tell NAME to hurry
  sorry NAME
  thanks NAME
  hi everybody
  hello all
  congratulations NAME
  well done NAME
  bad luck NAME
  better luck next time
  take your time NAME
  come on NAME
  tell them i'll be right back
  let NAME know it's her turn
  send a message to the table
  message NAME
  say well done to grandma
  tell dad i love him
  wish everyone luck
  have fun everyone
  may the best shepherd win
  no hard feelings
  you got me NAME
  i'll get you next time NAME
  watch out NAME
  thanks for playing everyone
  thanks for the game all
  tell the others sorry
  say good game
  pass on my congratulations
  tell mum she's going down
  your go NAME
  wake up NAME
  we're waiting for you NAME
  nice try NAME
  you can do it NAME
  go NAME go
  bravo NAME
  unlucky mate
  tell NAME that was sneaky
  say bye to the others
  let everyone know i need a minute
  tell the table thank you
  shout hooray to everyone
  send NAME a hello
  say sorry for stealing
  best of luck folks
  glhf
  wp
  welcome NAME
  glad you could join us NAME
  she says good luck grandpa
  he wants to tell NAME well played
  great game guys
  tell NAME no rush
  chop chop NAME
  hats off to you NAME
  can you tell NAME i said hi
  announce that dinner is in five minutes
  love you granny
cheer: |
  yay
  hooray
  woohoo
  this is fun
  thanks
  thank you
  nice one
  awesome
  cool
  brilliant
  i love this game
  wow
  amazing
  that was great
  hurrah
  yippee
  ha ha
  hahaha
  lol
  that's funny
  i won yay
  i did it
  best game ever
  so much fun
  lovely
  fantastic
  excellent
  sweet
  wheee
  woo
  get in
  what a game
  thanks a lot
  thank you so much
  cheers
  much appreciated
  that helped thanks
  you're the best
  good job narrator
  she's loving this
  he's giggling
  we're having a great time
  i'm so happy
  i like this
  i love sheep
  that's so cute
  phew
  lucky me
  ha take that wolf
  good doggy saved me yay
  i'm the champion
  go me
  super
  wonderful
  delightful
  neat
  epic
  that was close wow
  hee hee
  oh nice
  this is really well made
  my kids adore this
  big smiles here
  what fun
  booyah
  ta very much
  high five
  i'm on fire
  that made my day
  love it
pet: |
  can i stroke button
  i want to stroke button
  pet the dog
  stroke the sheep
  hug NAME
  pat the dog
  cuddle the lamb
  feed the sheep
  give the dog a bone
  scratch his ears
  belly rub
  pet NAME
  can i stroke the wolf
  i want to hug the sheep
  give NAME a treat
  tickle the lamb
  kiss the sheep
  pat NAME on the head
  snuggle the puppy
  feed NAME
  give the lamb some grass
  brush the sheep's wool
  rub the dog's tummy
  she wants to cuddle NAME
  he's petting the doggy
  give the wolf a hug
  stroke NAME
  boop the nose
  offer the dog a NAME
  ruffle his fur
  i pet my sheep
  hugs for the lamb
  can i feed the animals
  give NAME a cuddle
  pet
  fuss the dog
  give the sheep a carrot
  scritch the fox
  groom the dog
  bottle feed the lamb
  nuzzle NAME
  squeeze the fluffy sheep
  pat pat
  may i pet him
  give the doggy a pat
  stroke her gently
  feed the wolf a sausage
talk: |
  tell NAME well played
  say hello to the lamb
  i want a chat with NAME
  congratulate NAME
  talk to NAME
  hello NAME
  hi NAME
  chat with NAME
  speak to NAME
  hey there NAME
  how are you NAME
  NAME say something
  greet NAME
  good morning NAME
  NAME are you happy
  NAME talk to me
  what's up NAME
  ask NAME about me
  chat
  talk
  NAME do you like me
  say hi to NAME
  a word with NAME
  NAME tell a joke
  hello little lamb
  hi fox
  NAME you there
  NAME how's it going
  talk with the wolf
  i want to say hello to NAME
  talk to the lamb
  have a natter with NAME
  i want to say hello to the lamb
  ask NAME about NAME
  ask NAME what he thinks of NAME
  ask NAME what she thinks of me
  what does NAME think of NAME
  what does NAME think about NAME
  what does NAME think of me
  what does NAME say about NAME
  NAME what do you think of NAME
  NAME what do you think about me
  NAME tell me about NAME
  NAME do you like NAME
  does NAME like NAME
  does NAME like me
  NAME do you remember me
  does NAME remember me
  talk to NAME about NAME
  hey NAME
  talk to him
  speak to her
  say hello to NAME
  wave at NAME
  NAME how are you
  ask NAME how she is
  can i talk to NAME
  NAME are you hungry
  NAME you're a thief
  NAME you're mean
  you're naughty NAME
  NAME don't attack me
  leave me alone NAME
  thank you NAME
  good game NAME
  i love you NAME
  okay so um hi NAME
  she wants to say hello to NAME
  tell NAME he's silly
  NAME will you be my friend
  ask NAME about sheep
  ask NAME about dog
  tell NAME its ok dont cry
  NAME give me back my sheep
  um hello everybody
  tell NAME i like him
  tell NAME he's naughty
  NAME i'm going to get you
  can i talk to NAME please
  NAME what's your favourite food
  nice to meet you NAME
  NAME do you want to be my friend
  say thanks to her
  bad NAME you stole my card
  NAME tell me a joke
  hiya NAME how's it going
  tease NAME
  high five NAME
  NAME please don't eat my sheep
  you can't catch me NAME
  wait i want to say something to NAME
  ask him if he's having fun
  NAME you cheeky thing
  howdy folks
  shake hands with NAME
  NAME can you hear me
  have a word with NAME
  say boo to NAME
  NAME how was your day
  hi guys
  apologise to NAME
  NAME you smell
  ha ha NAME got you
  she says hello to NAME
  taunt him
  NAME be nice to me
  okay NAME let's be friends
remark: |
  NAME you are a meanie
  NAME you are mean
  NAME you rotter
  NAME youre naughty
  NAME you are a cheat
  go on tell the lady your NAME
  now where did i put my glasses
  are you playing NAME or not
  we saw sheep at the farm
  ooh thats a tricky one
  NAME is so NAME
  thatll be the postman
  this game is rigged
  well that was jolly good fun
  hmm goodness me
  oh i see now
  NAME sit on your chair properly
  anyone want more tea
  my dog is called NAME
  my teddy is called NAME
  our cat is named NAME
  my friend is called NAME
  go on darling tell the lady
  ive got a wobbly tooth
  mummy can i have some juice
  NAME are you playing or not
  those are funny names
  hmm tricky
  nanas dog is called pickle
  poor old NAME
  ooh hes going to regret that
  go and get your pyjamas on
  use your fingers sweetheart
  this looks like a trap
  oh i should have seen that
  NAME stop peeking
  where are my glasses
  dum de dum
  argh so close
  sit on your bottom please
  oh so near
  nearly
  sit still
  put that down
  sit nicely
  were staying at grannys all week
  grandad has got the comfy chair again
  its chucking it down outside
  grandads got sand in his slippers
  my tooth is all wobbly
  we saw real sheep from the train
  nana is making hot chocolate
  my granny used to have a sheepdog
  its windy at our caravan too
  ha poor NAME
  nan says NAME is just like her neighbour
  ooh this is better than the telly
  theres a seagull on our windowsill
  oh look the sun has come out
  not bad for a pair of beginners
  im going to put this on my postcard
  nanas thinking face is funny
  well grandad did say so
  all this counting sheep is making me sleepy
  somebodys got ice cream on the table
  dum de dum de dum
  pet sheep
  my brother is called NAME hahaha
  pet the sheep
  pet wolf
  the blue one
  my cat is called NAME
  my nana has a dog
  NAME took my sheep and im NAME
  dogs go woof
  pet dog
  our dog is called NAME too
  feed dog
  stroke dog
  give it
  count on NAME to be NAME
  ha NAME is NAME
  NAME or NAME or NAME
  shes NAME with NAME now
  feed wolf
  well done NAME good game
  thanks that was fun
  NAME is a NAME guts
  shes NAME that NAME won
  why is NAME still NAME
  NAME thinks one of the wolves looks like grandad
  NAME dropped two cards under the table
  NAME is 72 years old
  no its not four
  it isnt four
  NAME give NAME her card back
  my pillow's gone all warm
  you're welcome for the dog NAME
  NAME have you fallen asleep
  NAME if i win can i stay up later
  tell NAME the loser tidies up
  NAME i'm so going to beat you
  hurry up NAME it's nearly bedtime
  no cheating NAME
  i want a swing on the gate too
  give button a goodnight cuddle
  i knew that anyway
  counting sheep is going to send me to sleep
  well that's enough excitement to keep her up all night
  so close
  daddy is snoring already
  ha ha poor NAME
  it's windy outside our house too
  i'm not even tired
  you're all going down tonight
  teddy is just watching
  loser turns the light off
  i've got my dinosaur pyjamas on
  two minutes till dinner everyone
  it isn't 5
  wow, six is a good round for NAME
  NAME only had 3 last time, didn't she
  she got lots and lots
  NAME is 72 years NAME
  NAME hasn't played her wolf yet.
  NAME hiding his cards under the table
  she hasn't shown us any cards yet.
  NAME thinks one of the wolves looks like NAME
  NAME put those two cards down please
  i don't want the same deals again.
  i got ten sheeps thats loads
  NAME is a big cheater
  count on NAME to have two wolves again
  i should have kept that dog.
  hmm, it's either NAME or NAME
  i'm pretty sure NAME has my dog.
  oh wow, NAME attacked NAME twice.
  she doesn't want to attack NAME
  NAME being very NAME isn't he
  NAME smells like poo
  i got two wolfs awoooo
  give NAME the three-sheep card
  i wish i still had that three sheep card.
  the dog or the sheep, the dog or the sheep, hmm.
  we don't really want to give NAME either of them
  he's barking like a dog now
  i love the doggy so much
  NAME is a meanie he took my sheep
  my NAME has a dog
  keep two-sheep card
  i haven't said i'm keeping the three yet.
  hmm, a wolf and three sheep, that's a tough one.
  we had a wolf first last time too
  she's counting the three sheep on her fingers
  can i have a doggy
  i am five not three
  tell NAME it's his turn to feed the rabbit
  has anyone shut the bathroom window it's raining in
  NAME i love you please don't wolf me
  NAME i sent you something lovely
  NAME can you bring the NAME when you come up
  hurry up NAME you slowcoach
  this tablecloth could do with a wash
  who wants the last crumpet
  we had buns yesterday at swimming
  get the bun back out of button's mouth
  can i have a swing on the gate too
  give button a big cuddle
  next door's cat looks thoroughly soaked
  oh my tea's gone stone cold
  do you know my tooth is wobbly
  well that passed a wet half hour
  ooh i can smell the chicken
  there's a snail going up the window
  i think the gutter's overflowing again
  my raindrop is winning the race down the window
  daddy's snoring sounds like a tractor
  i must remember to ring the dentist tomorrow
  somebody's left a crayon on the radiator
  my feet are freezing
  is that thunder or is it the bins
  i had a real NAME and it fell in my milk
  i saw a real sheep once and it sneezed
  we saw a squirrel on the bins this morning
  it's ever so cosy in here with the lamp on
  goodness it's absolutely chucking it down
  i made a den out of the sofa cushions
  my wellies have got frogs on
  what a miserable day out there
  i'm five
  i am five years old
  i'm four and a half
  i'm nearly six
  my sister is three
  my brother is two
  she's only four
  he just turned five
  the baby is one
  NAME is six
  i can count to ten
  three is my favourite number
  i have two brothers
  it's my birthday tomorrow
  i had two biscuits
  it's seven o'clock
  one of my teeth fell out
  i've got three teddies
  we have a dog
  we have a dog at home
  i have a dog at home
  granny has two dogs
  our dog is barking
  my dog is asleep
  i want a real dog
  i saw a sheep at the farm
  we saw three sheep today
  i have a toy wolf
  we have two cats
  i want a NAME
  i'm tired
  daddy's home
  i love dogs
  i like doggies
  the dog is cute
  good dog
  dogs say woof
  i don't like wolves
  bad wolf
  wolves are cool
  the wolf is hungry
  he loves the dog
  sheep are fluffy
  poor sheep
  sheep go baa
  NAME is so naughty
  NAME is funny
  i like NAME
  i don't like NAME
  NAME is my friend
  poor NAME
  NAME is a cheater
  NAME has my dog
  NAME took my three
  NAME stole my sheep
  NAME always attacks me
  NAME gave me a wolf
  NAME has lots of sheep
  i think NAME has a dog
  i bet NAME has the three
  NAME is winning again
  she's cross with NAME
  i have a wolf
  i've got a dog
  yay i got a three
  oh no a wolf
  ooh two wolves
  i only have one sheep
  i have seven sheep yay
  i never get a dog
  not another one sheep card
  i lost my three
  i kept the wolf last time
  last time i had two dogs
  my brother says keep the three
  mum likes the dog
  three sheep is a lot
  my dog saved me
  i gave NAME the dog before
  that's not fair
  i like this game
  i won
  i'm winning
  that was close
  okay so um that was funny
  she's laughing at NAME
  aww my sheep
  the wolf has big teeth
  my sheep is called NAME
  three sheep is pretty good isn't it
  that one
  i haven't said wolf yet
  NAME sounds like a baddie
  we saw three sheep on the way to school
  keep the dog
  i wish i had a dog
  hmm a wolf and a three tough one
  he is howling like a wolf now
  i love the doggy
  NAME was mean to me
  NAME doesn't deserve anything
  well the dog would have been useful last round
  one sheep isn't much
  ha ha NAME is cross
  don't attack NAME
  serves you right NAME
  NAME or NAME NAME or NAME
  can i have a NAME mummy
  i never said NAME
  NAME only got one card left
  yay two sheep
  NAME attacked NAME twice wow
  i might get NAME next round
  attack the troll
  anyone but NAME
  she feels bad for NAME now
  NAME been awfully quiet
  NAME always wins its not fair
  ten sheep isn't bad
  my dog was so brave
  so close only two in it
  i should have gone for NAME
  NAME is sad
  NAME is hiding her cards
  i hope NAME hasn't got a wolf
  NAME put those two cards down
  i had a wolf last time
  NAME still looking
  dont get me NAME
  NAME looks nervous
  NAME hasn't played it yet
  my wolf is bigger than NAME
  NAME no peeking
  NAME is 72
  six is a lot well done NAME
  lots and lots
  she's holding three cards
  i have a sheep at home hes called woolly
  my brother is three
  is the wolf a boy or a girl
  NAME is a funny name
  she's doing a wolf howl now
  we haven't said wolf yet
  last time she kept the three and lost it
  hmm a wolf and a three that's a tough one
  i was hoping for a dog to be honest
  either the wolf or the three i don't know
  no not you i was telling tom about the wolf
  keep two
  shear sheep
  NAME is a meanie
  he took my three sheep
  whats the dogs name
  i dont want to give him anything
  give him the three
  hmm the dog or the sheep
  i never said the dog
  NAME would love that dog wouldn't he
  count on NAME to be greedy
  NAME is naughty
  i got two wolfs awooo
  get him
  is NAME crying
  eat daddy
  NAME made NAME jump haha
  NAME doing well isn't he
  one of the ones with three cards
  we picked NAME at the weekend
  don't attack NAME yet
  NAME having a rotten night
  her brother says NAME but she hasn't decided
  hmm NAME or NAME
  i don't want to attack NAME
  wow NAME had two wolves again
  i shouldn't have given NAME that dog
  i didn't say NAME
  NAME attacked NAME not me thank goodness
  maybe next round i'll go after NAME
  oh that takes the NAME
  attack troll
  glare at NAME
  attack me
  three cards each interesting
  note NAME has the dog
  attack the other one
  NAME is a greedy guts
  i got ten sheep yay
  she's cross that NAME won
  well that dog really saved me
  i should have gone for NAME more
  why is NAME still hungry
  NAME put that card down
  NAME had one wolf last time
  NAME looking for her glasses
  i bet NAME has two
  um she's got some i think
  NAME howls
  my wolf is going to eat everybody
  NAME it's only a game sweetheart
  NAME hasn't picked anyone yet
  NAME looking very smug
  NAME might go for NAME or maybe NAME
  two wolves on the prowl
  NAME has loads
  NAME is a hundred years old
  i want six sheep too
  not fair NAME has eleven
  she's still counting
  it's not four
  wow six well done NAME
  it's either four or five i can't see from here
  we need to leave at seven by the way
  NAME has three cards
  wolves have big teeth
  i saw three sheep at the farm
  ooh a wolf already
  this one this one
  she's hiding from the wolf under the blanket
  hmm it's either the wolf or the three
  i'm five and a half
  NAME sounds like trouble
  poor little sheep
  i haven't said the wolf yet
  three cards okay right
  put your fork down we'll have one game before bath
  i'll take the two sheep card
  the other thing
  dog or sheep dog or sheep hmm
  she doesn't want to give NAME anything
  that's our dog barking ignore it
  the sheep will be cold
  NAME really cleaned me out last time
  i love NAME
  give him the three sheep
  not NAME shes my friend
  that one there
  the one with three cards
  i bet NAME still has that dog
  it's between NAME and NAME
  my wolf is called kevin
  she's cross with NAME now
  NAME having a rough night
  i might go for NAME but i'm not sure yet
  we picked blackberries off a NAME
  two wolves nice
  i'd never attack NAME
  i should have kept the dog
  attack daddy
  leave your brother alone please
  attack myself
  i dont want to hurt anybody
  NAME hasnt done anything wrong
  ten's not bad
  so close just two sheep
  cock a doodle doo
  my doggy was brave
  she really enjoyed that
  i nearly asked for a rematch there
  poor NAME only got seven
  i don't want a rematch
  maybe we'll play again tomorrow
  NAME wont show me
  NAME don't show us all three cards
  it's nearly two o'clock
  NAME never said two
  NAME does a good wolf noise
  NAME had one wolf last time didn't he
  not me NAME not me
  NAME looking very nervous
  NAME is growling
  don't you dare take my three
  NAME still deciding between NAME and NAME
  NAME is seventy two
  wow six for NAME
  three or four i can't see from here
  i can count to 20
  NAME has too many
  i wish i had nine sheep
  NAME still counting
  i have three sheep in my farm at home
  hmm a wolf already
  is the one sheep lonely
  she can't decide between the wolf and the three
  keep dog
  my brother always keeps the wolf
  NAME will eat the sheep
  i love the dog
  NAME took my three last time
  sorry our dog is barking
  this one here
  NAME is a big meanie
  NAME is my best friend
  can i have a NAME
  NAME or NAME tough one
  my wolves go awoooo
  we'll get NAME next round maybe
  NAME attacked NAME twice
  i bet NAME is hiding something
  NAME cheated
  ah just two sheep short
  i dont want the same deals
  NAME don't show us your cards
  NAME had one last time
  NAME hasn't picked yet
  NAME is laughing
  NAME thinks his wolf is the scariest
  im 5 and a half
  it's not three
  NAME has two cards in her hand
  i want a doggy
  he's doing wolf noises now
  hmm it's between the wolf and the three
  oh i've got a wolf interesting
  i never said i was keeping the three
  our dog is called pickle
  NAME took my sheep and im cross
  dogs go woof woof
  hmm dog or sheep dog or sheep
  i got two wolfs
  NAME is being very quiet
  poor NAME only one card left
  i bet NAME still got that dog
  she can't decide between NAME and NAME
  NAME always seems to get the wolves
  well we know NAME has our one sheep
  wow NAME really went after NAME there
  maybe next round i'll get NAME
  hmm NAME has three and NAME has three
  i hope NAME doesnt have a wolf
  NAME is peeking
  i'm not sure how many NAME has yet
  dont take my three NAME
  my wolf is going to get NAME next
  NAME is hiding his cards behind his back
  i am five and a half
  NAME has lots and lots
  it's not 4 let her count again
  NAME needs nine to get ahead of NAME
  hmm the wolf or the dog
  dog or three dog or three
  maybe the wolf maybe not
  the three is tempting but so is the dog
  i'm torn between the two and the wolf
  on the one hand the dog on the other the three
  could be NAME could be NAME
  um NAME or maybe not NAME
  wolf dog wolf dog wolf dog
  so it's either the one or the two
  well there's the wolf and then there's the sheep
  i might keep the dog i might not
  part of me wants the wolf
  half of me says NAME
  i was leaning towards the three but hmm
  still weighing up the dog
  just thinking out loud about the wolf
  it's a toss-up between NAME and NAME
  eeny meeny miny wolf or dog
  the two is safe but the wolf is fun
  a dog a wolf and a one hmm
  so that's a three and two ones
  NAME has three cards and NAME has one interesting
  decisions decisions sheep or wolf
  ooh two threes tricky
  the dog has its good points
  there's a case for attacking NAME and a case against
  er the wolf though hmm
  or there's always the dog i suppose
  NAME is one possibility
  the three would be the obvious one and yet
  i keep going back and forth on the wolf
  he's dithering between the doggy and the sheep
  she's still looking at the wolf
  i haven't picked the dog yet
  not sure about that two
  wolf's a gamble dog's a gamble
  tempting to go for NAME but risky
  i like the dog and i like the wolf too
  one two or three hmm
  i didn't say wolf
  i never said keep the dog
  i did not say three
  nobody said attack NAME
  i wasn't talking about the wolf
  i haven't said two
  sorry i wasn't telling you to keep the three
  i never asked for the dog
  i'm not saying attack NAME
  i'm not saying i want the wolf
  i only said the wolf looks funny
  i was only joking about NAME
  i was just reading out the three
  that wasn't me saying dog
  it was the telly that said four
  i was talking to NAME not you
  he didn't say sheep he said sleep
  she never mentioned the wolf
  no one told you to pick NAME
  i don't remember saying five
  um i didn't tell you to pass the dog
  i never touched the wolf
  i didn't attack NAME
  it wasn't me who took the three
  i didn't peek at NAME's cards
  i never said she had six
  saying wolf isn't the same as choosing it
  two wasn't my answer i was coughing
  i did not call NAME a cheat
  i'm not picking on NAME honest
  we weren't asking for the sheep
  i never promised NAME the dog
  wait i haven't chosen NAME or anyone
  when i said dog i was calling our dog
  mummy says keep the dog
  daddy says attack NAME
  my brother thinks i should keep the wolf
  granny reckons the three
  NAME says to pick the two
  NAME told me to give her the dog
  my sister wants me to attack NAME
  grandpa would keep the wolf
  dad's whispering wolf
  mum is pointing at the three
  my friend always goes for NAME
  teddy says the doggy
  according to NAME the dog is best
  everyone is shouting attack NAME
  you said keep the dog last time too
  my husband is suggesting the two
  my wife would go after NAME
  um nana thinks the wolf is a bad idea
  NAME keeps telling me to pass the one
  her advice was to hang on to the sheep
  somebody told me never to keep a one
  i've been told to rob NAME
  the baby votes for the wolf apparently
  my cousin swears by the dog
  i read somewhere that you keep threes
  they all want me to steal from NAME
  auntie recommends the wolf but she always loses
  NAME is begging me for the three
  daddy said not to attack NAME yesterday
  his teacher says wolves are shy
  sorry that's my son yelling dog
  the forum says wolf first
  NAME thinks i'll keep the sheep
  mum said be nice to NAME
  last round i attacked NAME
  yesterday i had three wolves
  i shouldn't have attacked NAME
  i wish i'd passed the one
  i could have had that three
  i nearly picked the wolf
  i almost went for NAME
  i was going to keep the two earlier
  if only i'd held on to the dog
  i used to always keep the wolf
  we got NAME good last game
  that three i kept was a waste
  keeping the dog paid off
  attacking NAME was fun
  well giving away the wolf backfired
  NAME took my three and i'm still cross
  i already had a turn with the doggy
  once i got nine sheep in one go
  on sunday NAME won with twenty
  she chose the wolf every time at granny's
  glad i didn't keep the one
  i would have raided NAME if i'd had a wolf
  next time i'll keep the wolf
  next round i'm going to attack NAME
  tomorrow i'm keeping all the dogs
  i'll get NAME later
  one day i'll have three threes
  i'm saving my revenge on NAME for later
  if i get a dog next round i'll keep it
  when i'm bigger i'll pick the wolf
  next game NAME is getting all my ones
  just you wait NAME
  NAME will be sorry one of these days
  in the last round i plan to keep a dog
  i hope i get a wolf
  i hope NAME passes me a three
  fingers crossed for a dog
  i bet NAME is going to attack me
  NAME will probably keep the wolf
  um after tea i'm going to beat NAME
  sooner or later that wolf will come back
  i'm never giving NAME a wolf again
  some other time i might try the dog
  eventually i'll have to deal with NAME
  i usually keep the three
  he always attacks NAME
  she tends to give the wolf away
  NAME has got my three
  i've got a doggy
  look i got two threes
  NAME has loads of sheep
  NAME's got the wolf i gave him
  i know NAME has a dog
  i reckon she's hiding a three
  NAME is down to one card
  so NAME holds three cards
  i've only got ones
  all my cards are sheep
  oh no a wolf again
  yay a three
  ugh another one-sheep card
  NAME has more than me
  i've got more sheep than NAME
  poor NAME has nothing left
  that's my two NAME is holding
  the dog is with NAME now
  NAME gets all the good cards
  i never get the dog
  there's a wolf in my hand
  so the three went to NAME
  NAME is winning as usual
  we both have doggies
  NAME must be sitting on a dog
  mummy i have the big sheep one
  wow NAME is miles ahead
  NAME has my sheep and he knows it
  okay so i'm holding a dog and a two
  no dog for me then
  that wolf belongs to NAME
  NAME ended up with my wolf
  NAME is four years old
  NAME turns seven in june
  the baby is only one
  he's two and he wants to join in
  our dog is twelve
  granny is seventy two
  i was four on my last birthday
  she's only five bless her
  NAME is older than me by two years
  i'm in year one
  it's three o'clock
  it's nearly seven
  it's half past six already
  dinner is at five
  we got up at six this morning
  daddy gets home at eight
  swimming starts at four on tuesdays
  the pasta needs ten minutes
  gosh it's ten to two
  three more sleeps until my party
  NAME has been here for two hours
  um the clock says 7
  my bus comes at 9
  we live at number 3
  i've lost two teeth
  i can count to twenty
  i ate three fish fingers
  i have two cats
  my shoes are size ten
  the battery is on five percent
  it's 2 degrees outside
  i got four stickers at school
  two and two make four
  that's one sugar for granny
  i've been playing text adventures for thirty years
  we're on holiday for one week
  NAME sit down
  NAME sit nicely please
  elbows off the table NAME
  don't chew the wolf
  take the dog out of your mouth
  stop bending the three
  NAME stop kicking your sister
  no peeking NAME
  hold your cards up NAME we can see them
  keep your hands to yourself NAME
  keep your cards off the jam
  pass NAME the juice darling
  give NAME a tissue love
  pass the salt NAME
  NAME say thank you
  say sorry to NAME sweetheart
  we don't throw the sheep
  don't snatch NAME
  wipe your fingers before you touch the wolf
  NAME use your indoor voice
  mind your milk NAME
  NAME leave the cat alone
  finish your peas NAME
  get the dog off the sofa
  somebody let the dog out
  the dog is under the table
  NAME is talking with his mouth full
  oops the wolf fell on the floor
  the three has got yoghurt on it
  NAME spilled her water
  be a good sport NAME
  no gloating NAME
  one NAME each you two
  feet down NAME
  cover your mouth when you cough NAME
  NAME give your brother some room
  take your coat off NAME
  we don't hit NAME in this house
  come on you three settle down
  gently with the doggy card
  look at that one
  that one there is funny
  this one's shiny
  that one over there
  the one with the thing
  you know the whatsit one
  there it is the wolf
  look a sheep
  here's the doggy
  see that three
  this one is upside down
  that one's got a bent corner
  ooh look at him
  she's pointing at something
  he's just waving a card at me
  um the thingy one
  those two look the same
  that's the one i was telling you about
  there's NAME
  mummy look at the wolf's teeth
  it's over there by NAME
  this one and that one and that one
  one of those
  oh that one again
  so that's the famous wolf
  the wolf is scary isn't he
  the dog's cute isn't it
  three is a lot isn't it
  NAME is cheeky isn't she
  NAME likes wolves doesn't he
  we love the doggy don't we
  that was a good wolf wasn't it
  i did well to keep the dog didn't i
  NAME's been lucky hasn't she
  sheep are fluffy aren't they
  you like the three don't you darling
  it's always NAME isn't it
  the wolf's not very polite is he
  NAME won't like that will he
  we'll get NAME next time won't we
  nice card the dog eh
  big bad wolf huh
  i'm five aren't i mummy
  NAME got us there didn't she
  funny old wolf innit
  well two's better than nothing right
  we saw sheep at the farm didn't we
  you're not scared of a wolf are you poppet
  NAME does go on doesn't he
  i love doggies
  wolves are my favourite animal
  the sheep are so cute
  naughty wolf
  silly old NAME
  the dog says woof
  the wolf goes awoo
  baa baa black sheep
  who's afraid of the big bad wolf la la la
  one two three four five once i caught a fish alive
  i'm a wolf grrr
  i'm pretending to be the dog
  my sheep are sleeping
  the wolf has a hungry tummy
  the doggy looks like ours
  i drew a wolf at nursery
  i've got a sheep on my pyjamas
  NAME makes me laugh
  i'm cross with NAME
  i feel sorry for NAME
  there's a NAME in my class
  NAME sounds like my uncle
  three is my lucky number
  seven sheep wow
  only one sheep boo
  five sheep not bad at all
  that wolf made me jump
  the dog saved me
  phew thank goodness for the dog
  it's not fair NAME always wins
  NAME picks on me
  ha ha NAME got bitten
  serves NAME right
  typical another wolf
  so much for my three
  there goes my two
  curse that wolf
  a wolf in sheep's clothing
  every dog has its day
  let sleeping dogs lie as they say
  the boy who cried wolf is her favourite story
  counting sheep makes me sleepy
  third time lucky
  back to square one
  note to self NAME holds grudges
  the wolf is basically a grue
  NAME reminds me of the thief in zork
  nice writing on the wolf bit
  the dog seems underrated
  NAME plays a tight game
  the one is pretty useless
  what a greedy wolf
  what a lot of sheep NAME has
  how sweet that dog is
  how rude of NAME
  sorry the dog is barking
  um NAME just walked in
  NAME has hiccups
  she's cuddling the sheep card
  he's howling like a wolf now
  the three little pigs had a wolf too
  i dreamed about a wolf
  i named my dog card sausage
  anyway NAME seems pleased with herself
  i suppose somebody has to get the one
  it's hard giving away a three
  attacking NAME feels a bit mean
  keeping a wolf takes nerve
  passing the dog always hurts
  stealing from NAME is harder than it looks
  to keep the wolf or not to keep the wolf
  oh well it's only two sheep
  never mind NAME it's just a game
  the wolf and the dog should be friends
  i wish we had a real sheep
  NAME needs a haircut
  honestly that wolf has it in for me
  right so NAME is the one to watch
  i knew NAME had the dog
  i forgot how cute the sheep were
  actually the dog picture is quite good
  thank you for the three NAME
  NAME gave me a rubbish card
  at least i still have my dog
  four of us went to the zoo
  NAME and i are on the same sofa
  two wolves yikes
  i can see NAME smiling
  NAME is pulling faces at me
  that wolf needs a bath
  the sheep is called dolly
  wolf starts with w
  dog rhymes with frog
  i can write a three
  NAME asked me whether i'd keep the wolf
  mum wondered if i'd go for NAME
  dad kept the three when he played
  in my old game i raided NAME twice
  hang on that's the neighbour's dog barking
  so yeah the wolf thing was funny
  i mean the dog is all right as dogs go
  we need two pints of milk
  the kettle's on NAME
  NAME is wearing my jumper
  that's three times she's sneezed
  my tower had eight bricks
  nice
  ugh
  aww
  boo
  uh oh
  oh dear
  yikes
  interesting
  fair enough
  i see
  good to know
  makes sense
  oh well
  darn it
  goodness me
  typical
  what a shame
  thanks a lot that's kind
  baa baa
  woof woof
  awoo
  grr
  hee hee that's silly
  oh my gosh
  bother
  rats
  wolves are mean
  that wolf is hungry
  poor wolf
  the big bad wolf
  wolves live in the forest
  um the wolf looks funny
  my wolf is the best
  so many wolves
  not another wolf
  the wolf ate my sheep
  wolves howl at the moon
  the wolf needs a bath
  i drew a wolf today
  my wolf got nothing
  ha the wolf ran away
  the wolf gives me nightmares
  he's pretending to be a wolf
  wolves are her favourite animal
  i always get wolves
  two wolves wow
  that was a sneaky wolf
  i feel sorry for the wolf
  the wolf is like in red riding hood
  there's a wolf under my bed
  my wolf is called fluffy
  i never get a wolf
  the wolf must be tired by now
  dogs are my favourite
  my dog is called max
  what a brave doggy
  granny has a puppy
  the dog is sleeping on the sofa
  dogs chase cats
  i like the dog's ears
  oh i got a dog
  the dog scared the wolf
  i miss my dog
  that dog was useless
  sorry our dog just walked in
  i want a puppy for my birthday
  dogs are better than cats
  the doggy wags his tail
  a dog bit me once
  lucky i had the dog
  my friend has two dogs
  she loves the dog card
  i took the dog for a walk
  we gave the dog his dinner
  the dog deserves a bone
  i'm allergic to dogs
  nobody ever gives me a dog
  the dog did its job
  my sheep are gone
  the sheep look sleepy
  sheep say baa
  we saw lambs at the farm
  that's a lot of sheep
  my sheep are safe
  the sheep eat grass
  i have a toy sheep
  wool comes from sheep
  oh i lost my three
  the three is so pretty
  a two is not bad
  ones are rubbish
  all ones again
  i got a three
  what a terrible hand
  these are good cards
  um i like my cards
  that little sheep is lonely
  i'm counting sheep in my head
  the sheep are having a party
  there goes my best card
  my flock is huge
  the two sheep are friends
  that was my favourite sheep
  hooray my sheep came home
  i've got loads of sheep
  the sheep must be cold
  NAME is so lucky
  i bet NAME has a dog
  NAME is greedy
  NAME has a silly name
  NAME is going to be sad
  NAME never shares
  NAME is good at this
  she's so sneaky
  he got me again
  he keeps picking on me
  well NAME looks happy
  NAME must love wolves
  NAME sounds like my teacher
  NAME was nice to me
  i don't trust NAME
  NAME's dog is fierce
  NAME is catching up
  i feel bad for NAME
  NAME didn't see that coming
  oh NAME won
  i beat NAME
  NAME talks a lot
  NAME is eating a banana
  NAME is sitting on my lap
  um NAME is being silly
  i knew she had a dog
  he deserved that
  NAME and NAME are ganging up on me
  NAME is my favourite
  that was clever of NAME
  i attacked NAME last time
  yesterday i kept the three
  i nearly kept the dog
  i should have kept the two
  i wish i hadn't attacked NAME
  mummy always keeps the wolf
  my sister would pick the dog
  grandpa never passes threes
  i usually keep the biggest
  last game i stole a three
  glad i kept the dog
  i already gave him a one
  i was going to keep the wolf but didn't
  my friend told me dogs are best to keep
  one day i'll get NAME back
  attacking is mean
  stealing is naughty
  it's sad giving cards away
  passing is the fun bit
  keeping the wolf worked well
  NAME said to give her the three
  i hope NAME doesn't attack me
  i hope i get a dog
  i hope nobody takes my three
  maybe next game i'll get wolves
  i dreamt a wolf took my sheep
  we attacked him twice already
  sharing is caring
  i lost
  i'm the best
  this is boring
  so unlucky
  i knew it
  that was exciting
  i'm nervous
  i'm angry now
  it's so unfair
  what a comeback
  good game
  i'm good at this
  i don't like losing
  never mind it's only a game
  that made her giggle
  he's jumping up and down
  she's a bit upset
  my heart is pounding
  didn't expect that
  that worked
  that hurt
  here we go again
  just my luck
  what a night
  easy come easy go
  sweet revenge
  fingers crossed
  gotcha
  take that
  we tied how funny
  look mummy i got seven
  oh that's annoying
  well that went badly
  wait that's amazing
  sorry i just laughed
  okay that was pretty good
  now that's more like it
  i want a cookie
  i like pizza
  it's raining here too
  it's my birthday soon
  my teddy is watching
  i'm wearing my pyjamas
  we went to the park today
  one of my socks fell off
  my baby brother is one
  daddy is making tea
  the cat is on the table
  i like owls
  i like the snow
  the stars are pretty
  i've got a new bike
  we live near a farm
  my tummy is rumbling
  i left my hat at school
  mum is right
  i want to be a shepherd when i grow up
  i want a hug
  my hands are sticky
  it's dark outside
  we have this game in a box
  i played this at granny's
  i can howl really well
  i run really fast
  my brother is so loud
  snails are slow
  maths is hard
  i helped daddy today
  i can spell my name
  i'm saving my pocket money
  we got a new sofa
  i slept at grandma's again
  um i have a red cup
  you're funny
  i like your voice
  you're a good storyteller
  that's a nice sound
  the owl made me jump
  i like the rain bit
  that's a lovely story
  silly computer
  clever game
  thank you very much
  that was helpful
  you were right
  you were wrong about that
  i thought so
  if you say so
  oh i get it
  that explains it
  no worries
  just saying
  only joking
  i was talking to my son
  not you darling
  sit down sweetheart
  careful with your juice
  la la la
  poo
  abracadabra
