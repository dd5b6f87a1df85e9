# Model-written lines, one a line, by what they are for.
ready: |
  hand out the cards
  give out the cards
  dish them out
  all right NAME youre on deal
  okay NAME youre on
  all right NAME lets play
  give me my cards
  deal them out
  deal me in
  right NAME lets do this
  bring it on NAME
  lets have the cards
  ok done whats next
  we did it whats next
  ready
  we're ready
  done
  finished
  all set
  we've passed
  cards are dealt
  everyone's ready
  dealt
  we did it
  that's done
  ok we're set
  good to go
  ready now
  all passed
  we've shuffled
  wolves are out
  attacks are over
  everybody has cards
  i'm ready
  done that
  we have finished
  set
  ready when you are
  NAME did it
  okay ready
  okay done
  we've done that
  we did that
  did it
  let's go
  okay go
  finished dealing
  we've dealt
  NAME has dealt
  everyone has their cards
  we've all passed our cards
  okay so um we're ready
  she's ready now
  okay she's played it
  ok done
  okay NAME played her wolf carry on
  all sorted next
  okay she's played it what's next
  everyone has three cards
  we've all passed
  everybody's picked up their cards
  shuffled and dealt
  i'm back
  sorry we're back now
  right we've finished that bit
  did that
  NAME is ready now
  she's done it
  the wolves are on the table
  we've played the wolf
  the attack is done
  we've put them back in the deck
  we have our cards
  passing is finished
  you can go on now
  ready steady go
  yep all sorted
  okay let's get on with it
  we've swapped cards
  everyone's chosen
  that's complete
  we've shown our hands
  we're all waiting go ahead
  back from the toilet let's continue
  everybody is set
  we already did that
  finished shuffling
raid: |
  NAME attacks NAME
  NAME raids NAME
  NAME robbed NAME
  NAME attacked me
  NAME steals from NAME
  NAME wolfed NAME
  NAME goes for NAME
  NAME's wolf on NAME
  NAME hit NAME
  NAME targets NAME
  NAME is attacking NAME
  NAME went after NAME
  NAME took NAME's card
  NAME attacks NAME dog
  NAME blocked NAME
  NAME's dog stopped NAME
  NAME raided mum
  dad attacks NAME
  NAME pounced on NAME
  wolf from NAME to NAME
  NAME attacked no dog
  NAME is robbing me
  grandma raids NAME
  NAME picked on NAME
  NAME attacks NAME twice
  NAME attacked NAME and she's got a dog.
  NAME attacked NAME
  NAME's wolf attacks NAME
  NAME's wolf is going for NAME
  NAME attacks NAME what now
  NAME attacked NAME what happens
  NAME attacked NAME and she has a dog
  NAME attacked NAME and he has a dog what now
  NAME attacks NAME but NAME has a dog
  NAME attacked NAME who has no dog
  NAME attacks NAME and she doesn't have a dog
  NAME attacked NAME but he has no cards
  NAME is going for NAME who has no cards left
  NAME wants to attack NAME what do we do
  NAME is stealing from NAME
  NAME picked NAME to attack
  NAME played his wolf on NAME
  NAME sent her wolf to NAME
  he attacked NAME and she's got a dog
  she attacked me and i have a dog what now
  i attacked NAME and he showed a dog
  NAME attacked me what do i do
  NAME's wolf met NAME's dog what happens now
  NAME blocked NAME with a dog
  NAME attacked NAME and took a wolf what now
  NAME stole a dog from NAME what next
  NAME attacks NAME again
  NAME attacked NAME who has two dogs
  okay so um NAME attacks NAME
  so NAME attacked NAME and she has a dog who takes a card
  wait NAME attacked NAME and he only has a wolf
  NAME goes for NAME no dog
  NAME's attacking NAME now what
  NAME got NAME and NAME has a dog
  NAME went for NAME what now
  NAME got my card
  NAME attacked NAME and she has a dog now what
  she's going for NAME
  NAME attacked NAME what do we do now
  NAME is getting NAME
  NAME went for NAME and NAME has a dog what now
  NAME wolf attacked NAME what does she take
  NAME took my card
  NAME attacks NAME and NAME has a dog what now
  NAME got me
  NAME attacked NAME and NAME has a dog now what
  NAME attacked NAME what now
  NAME attacked NAME and she has a dog what now
  NAME's wolf is going for NAME who has no cards
  NAME sent his wolf at NAME
  NAME put her wolf in front of NAME what happens
  NAME attacks NAME and he has no dog
  NAME goes for NAME who's got a dog
  um NAME picked NAME what do they do
  NAME wants to attack NAME
  NAME is raiding NAME
  NAME's wolf met NAME's dog
  NAME played a dog against NAME's wolf
  NAME blocked NAME with a dog who takes a card
  NAME attacks NAME but her hand is empty
  NAME attacked me and i have a dog
  i attacked NAME and he showed a dog what next
  i'm attacking NAME and she has no cards left
  NAME sends both wolves at NAME
  NAME has two wolves on NAME who has one dog
  so NAME chose NAME and there's no dog now what
  NAME is stealing from NAME how does it go
  NAME's going after NAME
  NAME against NAME with a dog
  NAME on NAME no dog
  sorry NAME just attacked NAME who draws
  NAME got attacked by NAME
  NAME is being attacked by NAME and has a dog
  NAME was raided by NAME and has nothing in his hand
  NAME defended against NAME but NAME has no cards
  NAME attacked NAME and they both have dogs
  NAME attacks NAME who has two dogs
  she's attacking NAME what does he do
  he set his wolf on NAME and she's holding a dog
  NAME's wolf pounces on NAME what should she do
  wait NAME attacked NAME and he only has one card
  NAME hits NAME back with her wolf
  NAME's second wolf goes to NAME
  now NAME attacks NAME again
  NAME's dog stopped NAME's wolf so what happens
  NAME played a wolf on NAME does he take a card
  NAME tried to rob NAME but there's a dog
  my son attacked NAME and she has a dog
  my daughter's wolf is going for me and i've no dog
  NAME gave the wolf to NAME as an attack what then
  okay NAME's attacking NAME talk us through it
  NAME went for NAME who picks from whom
  NAME attacks NAME with his last card and she has a dog
  NAME has chosen to raid NAME
  NAME's wolf is at NAME's gate what next
  NAME is after NAME's sheep and NAME has no dog
  NAME attacks NAME and NAME attacks NAME
  can you tell me what to do NAME attacked NAME
  NAME laid a wolf by NAME and he put down a dog
  NAME says she's attacking NAME
  NAME's turn and he's picked on NAME
  we have NAME attacking NAME with no cards to take
  NAME's wolf ran into a dog at NAME's
  NAME attacked NAME she hasn't got a doggy
  NAME wolfs NAME
  NAME is going to steal from NAME but he's out of cards
  NAME bit NAME and the dog came out what do we do
entry: |
  NAME got two wolfs
  NAME had five last round not four
  NAME got seven
  i have four dear
  she only got one
  NAME six NAME three
  none just dogs
  shes got one
  i havent got any
  one for NAME and none for NAME
  NAME actually had five last round
  NAME four NAME two
  just the one sheep
  NAME got six
  no wolves at all any of us
  none of us have wolves
  no wolves for anybody
  she has for
  none poor thing
  nothing for her
  she didnt get any
  NAME got two of them
  just the won
  not a single wolf between the three of us
  NAME got seven the old shark
  NAME got four
  i have a two and a three so thats five dear
  she has ate sheep
  three for NAME and six for NAME
  oops NAME had seven not six
  put her down for two
  NAME counted his already hes got three
  none for NAME has two
  NAME got two the sneaky thing
  3 and 2 and 2
  2 and 1 and 1
  2 and 2 and 3
  2 and 2 and 1
  3 and 1 and 1
  NAME 2 1
  3 and 2 and 1
  NAME got nine and he can't wait to tell you
  NAME miscounted she had five not six
  NAME has to sheep
  put NAME down for four
  six same as NAME
  nothing at all this time
  she has a three and a two so five
  NAME got seven the NAME shark
  NAME says he had five sheep last round not four
  no wolves no wolves for NAME
  NAME has won wolf
  none for me worse luck
  NAME got two and she's looking smug
  set NAME round 1 to 5
  3+2+2
  i think it's three altogether.
  uh, she's got six, no, seven sheep.
  for.
  2 sheep and a dog
  sorry, NAME should be 5 not 6
  NAME has 4 and NAME has 6
  none the wolf ate them
  NAME got four sheeps
  correction: NAME 0 wolves
  oh, sorry, NAME has two wolves, not one.
  actually NAME has a wolf too
  NAME 2 NAME 0 NAME 1
  NAME actually had three sheep last round, not four.
  um, two. no, sorry, that's a dog. one.
  she's got to wolves.
  one for NAME none for NAME
  two big scary ones
  two sheep and a dog
  sorry NAME had seven not six one was under the teapot
  NAME three and NAME seven
  she has for this time
  none at all poor NAME
  let me find my glasses oh it's six
  looks like four from here
  oh hang on NAME had three sheep last round not four
  not a single wolf she says
  NAME has one wolf and NAME hasn't got any
  none for me this time
  NAME got two the NAME thing
  NAME has 5
  NAME has five sheep this round
  NAME got 4
  NAME got six sheep
  NAME scored 3
  NAME has no sheep
  NAME got zero
  NAME had 5 in the first round
  NAME had 4 last round not 3
  change NAME to 6
  change NAME's score to 7
  make NAME 5
  set NAME to 8
  NAME should have 6
  NAME should be 4
  actually NAME has 5
  no NAME had three
  sorry NAME has 4 not 5
  add 2 to NAME
  take one off NAME
  put down 6 for NAME
  4 for NAME and 5 for NAME
  NAME has a wolf
  NAME has a wolf too
  NAME has two wolves
  NAME has no wolves
  NAME shows one wolf
  nobody has wolves
  no one has a wolf
  only NAME has a wolf
  NAME and NAME have one wolf each
  okay so um NAME has seven sheep
  wait NAME had a wolf after all
  she got 6 this round
  we miscounted NAME has 7
  one
  none this time
  i've got one
  NAME 1 NAME 0 NAME 2
  too
  two sorry no just the one
  nobody has any
  NAME actually had 5 sheep last round
  oops NAME did have a wolf
  NAME has two wolves not one
  4
  NAME has five sheeps
  a three and two ones
  2 2 3
  none poor thing
  NAME 3 and NAME 6
  sorry NAME had seven not six
  same as NAME
  a two a one and a dog
  NAME has one
  no wolfs
  she got two wolfies
  NAME has none and i have one says NAME
  none
  just the one
  one oh no hang on two
  NAME has to wolves
  uh she doesn't have any
  NAME showing a wolf
  one each for NAME and NAME and none for NAME
  sorry NAME actually had five sheep in round one
  0
  NAME shows 2
  a pair
  oops NAME does have a wolf after all
  sorry NAME has two wolves not one
  NAME has four sheeps
  one two three four five she has five
  she hasnt got any
  a big three and a little one
  NAME got 2
  six like NAME
  a two and a three
  NAME 3 NAME 5
  two twos and a dog
  sorry NAME was 5 not 6
  five no six
  NAME has 7
  NAME has for sheep
  um let me see that's three plus two plus one
  ate
  she's got seven this time
  actually NAME only had three in the first round
  NAME and NAME both have four
  3 1 1
  zero
  set NAME to 7
  NAME 2 2 1
  NAME has one wolf
  i've got a wolf this is NAME
  won
  two no sorry one that's a dog
  NAME showing two
  a pair of wolves
  she has to wolves
  no wolfies
  none for NAME this time
  all three are wolves
  NAME has one and NAME has none
  NAME 0 NAME 2 NAME 1
  sorry NAME actually had five sheep last round
  oh wait NAME does have a wolf
  correction NAME has 2 wolves
  sorry NAME has no wolf it was a dog
  two and two
  five no hang on four
  she's got five this round
  a three and a two
  one two three four five
  3 2 1
  two three sheep cards
  um six i think
  put NAME down for 3
  none poor NAME
  she only has a dog left
  ate sheep
  just a couple
  NAME four NAME seven
  NAME and NAME have 2 each
  NAME got five
  sorry NAME had five not six
  change NAME to 7 this round
  NAME first round should have been three
  none for NAME
  NAME has two wolfs
  um she's got to
  not a single one
  NAME and NAME have one each
  NAME actually had 5 sheep last round not 4
  NAME has a wolf too we missed it
  she has for sheep
  2 2 1
  no sheep poor NAME
  NAME has three and NAME has seven
  five no hang on six
  NAME should be 7 i miscounted
  set NAME round 1 to 4
  NAME has 2
  er just one i'm afraid
  she got two
  none for NAME NAME has two
  nobody has any this time
  one each for NAME and NAME
  um just the one
  two no sorry that's a dog one
  sorry NAME did have a wolf after all
  NAME has two wolves actually not one
  NAME has four sheepies
  she got none
  NAME 4 NAME 6
  sorry NAME had 5 not 6
  NAME actually had 3 in the first round
  uh i think she's got seven
  NAME has five no wait six sheep
  three plus two plus two
  2 1 1
  3
  NAME has 4 sheep
  NAME got three
  no wolves for NAME
  NAME scored 7
  make NAME's score 8
  um NAME actually had 4
  NAME should be 5 not 3
  correct NAME to 2
  put NAME down for six
  add one to NAME
  take two off NAME
  NAME has no sheep this round
  zero for NAME
  NAME 5 NAME 3 NAME 4
  NAME has a three and a two
  we all have one wolf
  everyone has a wolf
  NAME and NAME have a wolf each
  sorry NAME had a wolf after all
  NAME doesn't have a wolf
  i forgot NAME's wolf
  NAME found another sheep card
  we miscounted NAME has 9
  fix NAME's round two to 4
  last round NAME had six not five
  set NAME to 10
  NAME's total should be 12
  give NAME two more points
  NAME got nothing
  i have 5 sheep
  i've got two wolves
  mine was 4
  she has three sheep
  he shows one wolf
  wait NAME has 3 not 2
  no wolves this time
  none of us has any wolves
  write down 6 for NAME
  record four sheep for NAME
  NAME banked five
  NAME has 3 plus 2
  that 7 was NAME's not NAME's
  swap NAME's and NAME's scores
  in round 1 NAME got 2
  NAME's count was wrong it's 5
  update NAME to seven please
  one wolf for NAME and two for NAME
  NAME has three wolves and the rest have none
  we each got 3
  NAME ended up with just a dog so zero
  amend my second round to 6
  subtract 1 from NAME's score
  NAME is showing a pair of wolves
  it's four for me and five for her
  you missed NAME's two sheep
  NAME counted eight
  the same for NAME 4
  mark NAME as having no wolves
move: |
  NAME shes winning
  NAME hes winning
  NAME shes ahead
  NAME hes in front
  NAME shes got the most
  NAME hes leading
  the one with lots of sheep
  i want the woof
  wolf obviously
  keep three and give NAME the one
  wolf left one right
  i think the three sheep card please
  the wolf no wait the three
  get rid of the one
  highest sheep
  give NAME the little sheep
  the one sheep
  NAME gets the won
  sheep for NAME dog for NAME
  pass the sheep to thang
  he doesnt want to give the dog away
  go get NAME
  ill try NAME please
  NAME got too many so him
  bite bwamble
  steal from NAME lol
  send it to NAME
  not NAME shes got my dog NAME
  lets raid the one with one card
  its got to be NAME
  try NAME
  any one but NAME
  go for pennie
  NAME has got too many so him
  NAME has a dog so NAME
  leave NAME alone go for NAME
  get NAME shes got more cards
  the wolf
  keep three
  ill hang on to the three
  the one with the most sheep
  keep 3 wolf left
  wolf to NAME and the one to NAME
  give NAME the single sheep
  she says the three sheeps
  wolf for me three goes right
  just the little one sheep
  three no wait the wolf
  the big sheep card
  keep the woolf
  im keeping the baby sheep all by hisself
  give him the doggy
  one to NAME dog to NAME
  NAME gets the dog
  send the puppy over
  sheep left
  the sheep can go to NAME
  actually i want to keep the dog
  i dont want to give my doggy away
  NAME pen
  ill raid NAME
  attack thang
  go wolfie go eat NAME sheep
  not NAME hes got my dog NAME
  send it at NAME
  both on NAME
  um NAME
  id go for NAME
  get my sheep back off NAME
  attack any
  NAME i reckon
  NAME he only has one card
  NAME shes winning
  NAME hes winning
  NAME hes ahead
  NAME she is in the lead
  NAME he took my sheep
  NAME he deserves it
  NAME she has the most
  NAME hes got lots
  NAME i think she has no dog
  has to be NAME
  it has to be the wolf
  lets risk NAME
  i will risk NAME
  NAME has the dog so NAME
  get him back get NAME
  he can have the sheep
  she can have the dog
  let him have the wolf
  the one without the dog
  i want NAME to lose a card
  NAME serves him right
  ill hang on to the three sheep
  the wolf because he goes awoo
  granny says keep the three
  i want the little sheep thats all on its own
  three sheep
  keep the three and give the wolf to NAME
  NAME can have the single sheep
  wolf stays with me one sheep goes left
  well risk the wolf and see what happens
  pass the wolf to my right
  one sheep for NAME and the wolf for NAME
  i suppose the 3 is the sensible one
  keep the one no wait keep the three
  mines the woolf
  sheep for NAME
  give him the one sheep
  NAME gets the sheep hes not having my doggy
  let him have the dog it might bite him
  dog can go to NAME
  grandad reckons the dog should go left
  just the little sheep for NAME
  send the sheep right and the dog left
  the second one you said
  get NAME he pinched my sheep
  go and visit the NAME
  granny thinks we should go for NAME
  send it after whoever is winning
  leave poor NAME alone and do NAME
  lets try the NAME
  my wolf wants to eat NAME sheep
  a tack NAME please
  NAME got the dog so it had better be NAME
  set wolf on NAME
  NAME um no make it NAME
  shes shouting for NAME so NAME it is
  well have a card off NAME thank you
  raid the player to my right
  time to get our own back on NAME
  NAME because NAME has our dog
  grandad says NAME as she has more cards
  go for the NAME
  steal that sheep back off NAME
  well guess pennie
  um the dog yes the dog for NAME
  the woof one
  he can have the baa
  the woof
  eat NAME nom
  shes shouting NAME
  my wolf eats NAME nom
  the NAME one who took my three
  send it to NAME pen final answer
  NAME has more cards so her
  i'll take the sure sheep off NAME
  the one i didn't give the dog to
  go for NAME she's right behind me
  easy it's the NAME
  NAME because NAME has the dog
  sorry NAME it has to be you
  my wolf attacks brambel
  sic him on NAME and no mercy
  let's do NAME no wait NAME
  hit the player with only one card
  she wants to get the one who robbed her
  i'll risk it with NAME
  the NAME she hasn't got a dog
  take NAME last card
  not NAME he's got my dog so NAME
  send my wolf at the one on my left
  attack NAME he's got NAME cards now
  payback time NAME
  go for whoever's winning
  get NAME he stole my sheep
  slide the dog left please
  the little sheep can go to him
  sheep sheep for NAME
  he can have the dog i don't want him scoring
  dog to NAME because i want to raid NAME
  doggy goes to NAME
  give him the one it's only one point
  the dog
  NAME gets the sheep he's not having my dog
  take wolf and put it in my pocket
  hold the big flock and send the wolf left
  i'll keep the wolf no actually the three
  pass the one to my left
  three sheep are mine nobody's having them
  keep the one sheep they'll never expect it
  not the wolf it'll give me bad dreams
  wolf to NAME single sheep to NAME
  i'm keeping the wolf and NAME can have the measly one
  keep three wolf to the right
  she says the wolf is staying with her
  keep the tree sheep card
  i'll hang on to the the three sheep
  the one with the most sheep on it
  i want the wolf so i can get NAME
  keep the three obviously
  first wolf NAME second wolf NAME
  raid across the table
  sorry, NAME but it's going to be you.
  the player on my right, i think.
  i gave NAME the dog, so i'll go for NAME
  attack fan.
  send my wolf to NAME pen, please.
  NAME it's payback time.
  um, let's attack NAME
  can we go for NAME please?
  NAME no hang on, make that NAME
  send both wolves after NAME
  let's try whoever is winning
  she wants to get her own back on NAME
  not NAME shes sad do NAME
  bikkit
  i want my wolf to bite NAME on the bottom
  the naughty one who took my sheep
  give NAME dog, NAME sheep
  he can have the guard dog, thanks.
  NAME can have the sheep.
  let's give NAME the dog. no, wait, the sheep.
  uh, the won sheep card.
  sheep to NAME and dog to NAME
  the dog i suppose
  give him the sheep please
  puppy goes to NAME
  NAME can have the baby sheep
  i dont want the wolf hes scary
  hand the one-sheep to NAME
  keep highest sheep card
  keep 3. pass 1 left. pass wolf right
  well, definitely not the one sheep.
  i'll take the wolf, i guess.
  okay, so the wolf stays with me, and NAME can have the one sheep.
  keep the free sheep.
  um, i think i'll keep the three sheep card.
  could we have the single sheep please
  wolf, no sorry, he's changed his mind, three sheep
  keep the 3 and give NAME the wolf
  we'll go with the wolf this time
  she'd like to hang on to the three sheep
  just the little lonely sheep for me
  me keep wolfie
  i want the big bad wolf
  the three one please
  the one i passed the sheep to
  oh i'll risk it and go for NAME
  steer clear of the dog and raid NAME
  go get the NAME
  NAME she's got more cards
  it has to be NAME doesn't it
  NAME because NAME got my dog
  NAME i think although i'll probably regret it
  pinch one off whoever is in the lead
  let's try our luck with the chap on my right
  leave NAME alone she's suffered enough go for NAME
  my wolf wants to eat the other wolf's sheep
  atack NAME please
  um sorry i'm back i'll raid NAME
  unleash wolf on NAME
  whoever's only got one card left
  go and bite the NAME
  not NAME i gave him the dog so NAME
  she's shouting NAME NAME
  the one on my left
  send him round to NAME
  oh NAME definitely he's had it coming all afternoon
  poor NAME but it's got to be her
  let's go after the NAME for a change
  get NAME he took all my sheep
  slide the sheep over to the NAME
  um the the dog yes the dog for NAME
  anything but the dog i want to raid him later
  he gets the dog and NAME gets the sheep
  send the won sheep left
  just the measly little sheep after what he did
  dog goes to NAME
  oh the one sheep i suppose
  give him the doggy so he has a friend
  NAME can have the sheep he's not getting my dog
  the big flock is mine they need to come in out of the rain
  NAME can have the wolf
  the one no sorry i mean the three
  pass the wolf to my left and i'll hold the three
  kepe the wolf please
  pocket the wolf
  three sheep for me obviously
  wolf stays with me and the three goes right
  give NAME the single sheep he doesn't deserve any more
  not the wolf he's too scary
  i'll have the free sheep card
  um where were we oh yes i'm keeping the wolf
  keep the three, wolf to NAME one to NAME
  the little sheep on his own because he's lonely
  she wants the one with the most sheep on
  the wolf the wolf i want the wolf awoooo
  i'll hang on to the three sheep i think
  i'll keep the wolf
  i want to keep the dog
  i think i'll keep the three
  let's keep the two
  keep the one sheep card please
  i want the doggy
  i'll take the three
  i choose the wolf
  i'll go with the dog
  me keep wolf
  the three sheep one please
  i'm keeping the dog
  okay so um keep the three
  she wants to keep the wolf
  he picks the dog
  hold on to the three
  give the wolf to NAME
  give NAME the one
  NAME can have the dog
  NAME gets the two
  pass the wolf left
  send the one to the right
  she wants to give NAME the wolf
  keep the three and give NAME the wolf
  get rid of the wolf
  attack NAME
  i want to attack NAME
  let's get NAME
  go for NAME
  steal from NAME
  send my wolf to NAME
  take a card from NAME
  um i'll attack NAME i think
  he wants to attack NAME
  my wolf goes to NAME
  i want the wolf
  the three sheep one
  keep the one with lots of sheep
  wolfie please
  um i think i'll hang on to the three sheep card
  she says the wolf
  take wolf
  keep 3 pass wolf right
  the wolf no wait the three sheep
  the little sheep all by himself
  i'll keep the free sheep
  let's go with the 3
  keep the wolf and give the one sheep to NAME
  can i have the wolf please
  not the wolf hes scary
  3 for me 1 for NAME wolf for NAME
  okay so the middle one i guess
  keep highest sheep
  the doggy
  the sheep
  give NAME the one sheep card please
  dog to NAME
  pass sheep left dog right
  NAME can have the little sheep
  uh the dog actually no the sheep
  won sheep
  don't give NAME the dog
  give dog to NAME
  NAME gets the puppy because shes nice
  i suppose the dog will have to go left
  actually can i keep the dog instead
  the one that goes woof
  get NAME again
  NAME
  attack NAME with wolf
  go and bite NAME
  um let's go for NAME this time
  the one who stole my sheep
  NAME no hang on NAME
  she wants to get NAME
  sic wolf on NAME
  the player on my right
  my wolf eats NAME nom nom
  send it too NAME
  not NAME she has the dog go for NAME
  the one with only one card
  steal from the leader
  could you send my wolf over to NAME
  sorry NAME it's you
  NAME NAME NAME
  raid NAME pen
  i guess NAME maybe
  brambel
  let's try the one across the table
  take another card off NAME
  kill NAME
  the big sheep one
  i want the wolfie
  wolf wolf wolf
  the one with lots of sheeps
  can i have the three sheep please
  the little baby sheep
  big bad wolf is mine
  i wanna keep all three sheepies
  keep the three
  3 sheep
  we'll hang on to the wolf thanks
  let's go with the highest one
  keep the 3 and give NAME the 1
  three for us wolf to NAME
  wolf no sorry she wants the three
  anything but the one sheep
  the single sheep please
  um i'll keep the three sheep card
  i think i'm going to keep the wolf
  keep the free sheep card
  okay so the last one you said
  the three actually no make that the wolf
  i'll keep the won sheep card
  keep the wolf pass the one to the left and the three to the right
  well i don't want to keep the wolf
  give away both sheep cards please
  keep 3
  k wolf
  keep three pass wolf right
  give wolf to NAME
  hold three sheep card
  pass 1 left 3 right
  give him the little sheep
  NAME gets the puppy
  no doggy for NAME
  the woof woof one
  he can have the baa baa
  dog to NAME please
  one sheep for NAME dog for NAME
  she says give him the dog
  not the dog
  dog no wait sheep
  actually can we keep the dog instead
  uh the one sheep card i guess
  let's give NAME the dog
  the dog goes to the write
  NAME stole from me so he only gets the one
  send the sheep to NAME
  i'd rather NAME had the dog
  the sheep is four NAME
  dog left
  give sheep to NAME
  1
  pass dog right sheep left
  hand NAME the hound
  get NAME
  eat NAME
  go wolfie go get NAME
  NAME because he was mean to me
  the one who took my sheep
  bite NAME on the bottom
  bwamble
  i want my sheep back from NAME
  biskit
  can my wolf go to NAME house
  she wants to go for NAME
  let's try NAME
  whoever's winning
  leave poor NAME alone do NAME
  NAME sorry no NAME
  send both after NAME
  the player on our right
  not NAME and not NAME
  we'll pinch one off NAME
  i'm going to go with NAME i think
  my wolf attacks NAME
  NAME has my dog so i'll go for NAME
  could you send my wolf over to NAME please
  okay the person across the table
  sorry NAME but it's got to be you
  it's payback time NAME
  steel from NAME
  use wolf on NAME
  wolf raid NAME
  attack left
  rob the leader
  unleash wolf at NAME
  atack NAME
  i want the three sheeps
  the big sheep card please
  um i think i'll hang on to the three
  keep three sheep card
  the one with lots of sheep on
  wolf no sorry the three sheep
  i'll keep the free sheep card
  the last one you said
  she's going with the 3 sheep
  take highest
  three for me thanks
  wolfie
  i want to be the wolf awoooo
  let's go with the wolf please
  get wolf
  he says the wolf
  okay so keep the wolfe
  i was going to keep the three but i'll have the wolf instead
  the scary one with teeth
  i'll just keep the single sheep
  keep the one sheep
  keep 3 1 left wolf right
  i'll keep the three give NAME the one and NAME can have the wolf
  keep wolf give one sheep to NAME give three sheep to NAME
  three sheep for me and the wolf for NAME
  keep the wolf and pass the one to my left
  hand wolf to NAME
  NAME can have the little one
  i dont want the wolf hes mean
  anything but the wolf
  definitely not the one sheep
  the wolf stays with me
  give the dog to NAME
  uh the dog i guess
  dog goes left
  the woof woof
  the sheep actually no make it the dog
  the sheep one
  give him the one sheep please
  pass sheep left
  the won sheep card
  he can have the baby sheep
  let's give NAME the sheep he's got enough of an advantage
  send the dog to my right
  give NAME the sheep
  sheep to NAME dog to NAME
  dog left and the one right
  wait i'd rather keep the dog
  no i want the doggy for me
  actually keep dog sheep to NAME wolf to NAME
  well not the dog
  he's not having my sheep
  i'd like to attack NAME please
  um let's go after NAME
  whoever's in the lead
  the player on my left
  NAME no wait NAME
  attack NAME it's payback time
  she wants to get NAME back
  send it to fung
  leave NAME alone go for NAME
  kill NAME with wolf
  NAME i suppose since he's winning
  the greedy one who took my three
  eat NAME up
  attack the player opposite
  steal NAME last card
  bisquit
  not NAME NAME
  the one across the table please
  my wolf goes to NAME house
  okay so NAME i think
  send wolf right
  the one on my write
  he's picked NAME
  NAME uh no scratch that NAME
  let's try NAME and see what happens
  the one i gave the dog to
  neither NAME nor NAME i want NAME
  NAME first and then NAME
  both wolves on NAME
  it's got to be NAME hasn't it
  pounce on NAME
  the three
  um i'll keep the three sheep card please
  keep wolf
  she's going with the wolf
  the one with lots and lots of sheep
  hold on to the wolf
  let's hang on to the 3 this time
  the wolf no sorry the three sheep
  keep 3 wolf left 1 right
  give the wolf to NAME and keep the three
  NAME can have the one sheep
  i guess the highest one
  three sheeps for me
  okay so i'm keeping the wolf and NAME gets the three
  pass wolf right
  we'd like the last one please
  doggy
  give NAME the one sheep card
  he can have the little sheep
  uh the dog i suppose
  sheep left dog right
  dont give NAME my doggy
  NAME should get the sheep please
  the won sheep
  dog no wait give him the sheep
  hand NAME the dog
  send the dog to the right
  um let's go for NAME
  whoever has the most points
  go eat NAME sheep
  attack NAME and get my sheep back
  i think we'll try NAME this time
  the one with only one card left
  leave NAME alone and get NAME
  send it to NAME house
  could you send the first wolf after NAME
  thang
  NAME had it easy so NAME
  i want the one with the most sheepies
  the big bad wolf is mine
  can i have the little lamb all by itself
  three sheeps please
  she's pointing at the wolf so we'll keep that
  let's hang on to the three
  we'll keep the wolf and give NAME the one
  i think the 3 sheep card
  keep the three wolf to NAME
  anything except the wolf he's scared of it
  um i'll keep the wolf please
  okay i'm going to go with the middle one
  i don't want to keep the one sheep
  NAME can have the sheepy
  give him the baby sheep
  no doggy for NAME hes mean
  the one sheep i suppose
  dog to NAME and the sheep to NAME
  let him have the dog
  give NAME the dog wait no the sheep
  i'll send the sheep to the right
  the first one please
  pass dog left
  dog right
  eat NAME nom nom
  go wolfie go and bite NAME
  i want to do NAME
  NAME please she wants revenge
  leave poor NAME alone go for NAME
  um i guess i'll attack NAME
  send my wolf two NAME
  the player on my right please
  attack fong
  NAME has got the most so i'm going for him
  can i steal from NAME please
  rob NAME
  dont hurt NAME
  not NAME
  i'm not attacking NAME that would be cruel
  i think i'll keep the wolf
  i'll have the dog please
  let's go with the three
  i'd like to attack NAME
  give the one to NAME
  keep the dog because he's cute
  i want the wolf because he's scary
  the three please it's the biggest
  i'll hang on to the two just in case
  i'd better keep the dog to be safe
  i suppose it has to be the three
  oh go on then the wolf
  all right the dog it is
  may as well keep the two
  i'm sticking with the sheep
  the doggy stays with me
  the wolf is mine this time
  i'm not letting go of that three
  nobody's getting my dog i'm keeping him
  could you keep the three for me
  would you mind holding on to the dog
  she wants to keep the doggy
  he's chosen the wolf
  my daughter would like the three sheep
  we've decided on the dog
  we'll take the two thank you
  um yeah so keep the wolf i guess
  okay okay the three final answer
  after much thought the dog
  against my better judgement keep the wolf
  it's risky but i'll take the wolf
  boring i know but keep the three
  sorry sheep i'm keeping the wolf
  sorry doggy i choose the three
  NAME has wolves so i'll keep the dog
  i'm behind so give me the wolf
  since i'm winning i'll play safe with the dog
  i need points so the three
  i lost my sheep last time so dog please
  mummy says the dog so i'll keep the dog
  dad says three but i'm keeping the wolf
  you said the two so let's do that
  i kept the wolf before so now the dog
  keep the one with the big teeth
  i want the one that goes woof
  the fluffy one with three on it please
  i'll have the card with the most sheep
  keep the big bad wolf
  save the little lamb for me
  i pick the lovely brown doggy
  keep the one that howls
  the biggest sheep card for me
  i'll take the guard dog for protection
  me want wolf
  doggy for me cos i love him
  bagsy the three
  dibs on the wolf
  gimme the dog he's the best
  i fancy the wolf this round
  put me down for the two
  let's try the wolf and see
  let's risk it with the three
  my choice is the dog
  i'm going for the sheep obviously
  retain wolf
  pocket the three
  take dog and drop the rest
  hold wolf pass the others
  stash the two for safety
  i shall keep the hound
  not the wolf the dog please
  the two no wait the three keep the three
  wolf or dog hmm okay i'll keep the dog
  they're all ones so just keep a one
  keep one of the wolves doesn't matter which
  i love the dog but i'll keep the three
  the wolf is scary but i want him anyway
  right let's have the three and get on
  if you don't mind i'll hold the two
  i'd rather have the dog thanks
  NAME can have the one
  NAME gets the wolf sorry NAME
  give NAME the dog because she's nice
  pass the two to NAME he needs it
  send the wolf left
  the one goes to my right
  let NAME have the little sheep
  hand the dog over to NAME please
  slide the one across to NAME
  i'll give NAME the rubbish one
  dump the one on NAME
  palm the wolf off on NAME
  NAME is losing so give her the three
  poor NAME can have my two
  a present for NAME the doggy
  here you go NAME have a sheep
  the wolf is for NAME because he likes them
  sorry NAME you're getting the one
  i hate to do it but the three goes to NAME
  um pass the dog to the left please
  could you send NAME the two
  she'd like NAME to have the dog
  he says give the wolf to NAME so do that
  i don't need the one so NAME can take it
  get rid of the wolf give it to NAME
  offload the one to my left
  chuck NAME the single sheep
  the smaller one goes to NAME
  give the scary one to NAME
  NAME may have the woofy one
  to be kind i'll pass NAME the two
  left gets the dog right gets the one
  wolf to NAME and sheep to NAME
  keep the three and give NAME the dog
  dog for me wolf for NAME
  i'll keep the wolf and the others can go
  give away both sheep and keep the dog
  pass the one left and hold the three
  so the two for NAME and i'll have the wolf
  let's not give NAME the wolf give him the one
  i guess NAME had better have the dog
  NAME was nice to me so she gets the two
  donate the one to NAME
  toss dog left
  offer the sheep to NAME
  drop the wolf on my left neighbour
  NAME is welcome to the one
  off you go doggy go to NAME
  bye bye wolf you're going to NAME
  the dog can go and live with NAME
  attack NAME because he took my sheep
  sorry NAME but i'm attacking you
  i'm afraid it has to be NAME
  nothing personal NAME i'm robbing you
  go get NAME wolfie
  set the wolf on NAME
  my wolf wants to visit NAME
  let's raid NAME she's got loads
  NAME is winning so go for NAME
  NAME has the most cards so attack him
  steal from NAME please he deserves it
  i'll pinch a card from NAME
  nick one off NAME
  take a card from NAME and say sorry
  get NAME back for last time
  revenge on NAME right now
  it's payback time attack NAME
  gobble up NAME's sheep
  eat NAME's sheep yum yum
  jump over NAME's fence
  sneak into NAME's pen
  sic the wolf on NAME
  hit NAME with the wolf
  target NAME since she has no dog
  i'll chance it with NAME
  NAME might have a dog but attack him anyway
  i don't want to be mean but rob NAME
  forgive me NAME my wolf is coming for you
  with apologies i choose NAME
  i love you NAME but i'm taking a card
  um let's do NAME this time
  go after NAME again please
  NAME again he's still got two cards
  leave NAME alone and attack NAME
  not NAME she's sad get NAME instead
  spare NAME and raid NAME
  attack the one on my left
  go for the person across the table
  rob whoever has the most sheep
  get the greedy one who took my three
  attack the one with only one card
  raid the leader obviously
  he wants to get NAME
  she's picked NAME for her wolf
  we're going for NAME aren't we yes attack NAME
  can my wolf go to NAME please
  would you attack NAME for me
  i reckon we'll try NAME
  it'll have to be NAME then
  NAME's turn to be robbed
  let the wolf loose on NAME's flock
  pay NAME a little visit with the wolf
  i want my three back so attack NAME
  daddy says NAME and i agree get NAME
  fine have it your way attack NAME
  so yeah anyway steal from NAME
  NAME or NAME oh all right attack NAME
  look out NAME here comes my wolf
  swipe a sheep from NAME
  grab one of NAME's cards quick
  help myself to a card from NAME
  i'll take NAME's middle card
  the wolf is hungry so send him to NAME
  just to be fair i'll attack NAME now
  NAME hasn't been robbed yet so pick NAME
  aim for NAME she looks guilty
  wait i know attack NAME
  sorry i was away keep the dog
  sorry for the delay we'll have the three
  oh is it me then i'll keep the wolf
  i forgot to say give NAME the one
  like i said keep the two
  i said the dog please keep the dog
  for the third time attack NAME
  i'm five so i'm keeping the big sheep
  it's nearly bedtime so just keep the three
  we have a dog at home so i choose the dog
  three is my lucky number so i'll keep it
  the dog will do nicely
  i'll settle for the two
  i'll plump for the wolf why not
  lock in the three
  no contest keep the three
  be brave and keep the wolf
  last round so all in on the wolf
  keep the wolf
  i'll keep the dog
  give NAME the three
  pass the one to NAME
  take the two
  i want to keep the big one
  i think i'll hang on to the dog
  let's go with the wolf
  i'll have the three sheep
  um keep the doggy please
  hold on to the two
  i'm keeping the three
  i choose the dog
  i pick the wolfie
  my choice is the two sheep card
  save the three for me
  the dog is for me
  i'd like the wolf please
  can i keep the puppy
  could you please keep the wolf
  let me have the one with three sheep
  gimme the dog
  i wanna keep the woof woof
  he picks the three
  she's going with the dog
  we'll stick with the two
  i guess the wolf then
  okay the dog i suppose
  go for the three
  i'll hold the wolf back for myself
  retain dog
  keep hold of the little one
  keep the too sheep card
  keep the tree
  keep the won sheep
  kep the wolf
  the one with the wolf on it
  i want the one with the most sheep
  keep the highest
  i'll take the first one
  the last card please
  mine's the three
  actually keep the two
  no wait i'll keep the dog instead
  yeah so i'm gonna keep the wolf i think
  put the dog in my pocket
  leave me the three
  i've decided on the wolf
  make it the dog
  wolf for me
  don't give away the three
  let's keep the sheep this time
  NAME gets the wolf
  send the dog left
  the two goes right
  hand the wolf to NAME
  slide NAME the small one
  pass the dog to my left
  give her the one sheep
  let him have the two
  the one is for NAME
  i don't want the dog
  ditch the one
  dump the little one on NAME
  throw away the single sheep
  chuck the two to NAME
  toss him the wolf
  offload the one to the right
  i'll give the doggy to NAME
  sorry give the two to NAME
  pass along the smallest
  NAME should get the one so give it to her
  wolf to NAME and dog to NAME
  keep the three pass the one left and the two right
  dog left wolf right
  give both ones away
  i'll let NAME take the dog
  share the two with NAME
  pop the one over to NAME
  can you pass NAME my wolf
  stick NAME with the worst card
  she's giving the one to NAME
  discard the dog
  drop the two
  the other card goes to NAME
  go after NAME
  sic him
  let's raid NAME
  my wolf goes for NAME
  bite NAME
  eat NAME's sheep
  hit NAME
  target NAME
  i'm going for NAME
  um i think i'll attack her
  go get him wolfie
  attack whoever is winning
  go for the one with the most cards
  attack the player on my left
  the one on the right
  him again
  not NAME the other one
  send both wolves at NAME
  one wolf each
  unleash the wolf on NAME
  i pick on NAME
  NAME is my target
  hunt NAME
  chase NAME's sheep
  pinch a card from NAME
  swipe from NAME
  take NAME's card
  let's try NAME this time
  get my sheep back from NAME
  take revenge on NAME
  a tack NAME
  wolf NAME
  put my wolf in front of NAME
  could you send it at NAME please
  it has to be NAME
  okay so NAME i guess
  strike the leader
  my wolf visits NAME
  aim at NAME
  now gobble up NAME's flock
  i'll take the three from him
  grab the dog
  snatch her wolf
  draw the middle card
  i'll steal the two
  pick the biggest card he has
  help myself to the three
  yoink the sheep
  let my wolf rest
  don't attack anyone
  leave NAME alone and go for NAME
  wait go for NAME instead
