# Model-written lines, one a line, by what they are for.
advice: |
  go with your suggestion
  do that
  do what you said
  do as you suggest
  follow the hint
  go with the hint
  take the hint
  use the hint
  play the hint
  follow your advice
  take your advice
  i'll take your advice
  go with your suggestion
  use your suggestion
  accept the suggestion
  play the suggested move
  make that move
  play that
  play it your way
  as you say
  as suggested
  as you advise
  as recommended
  what you said
  like you said
  your way
  your move it is
  go with that
  let's go with that
  i'll go with that
  we'll do that then
  okay do that
  fine do what you recommend
  sounds wise do it
  good tip do it
  good advice let's use it
  i trust your advice
  i trust you do that
  you've convinced me
  i'm convinced play it
  you're right do that
  okay coach do it
  listen to the coach
  do what the coach says
  follow the coach
  the coach's move
  the recommended move
  the suggested one
  the one you suggested
  the one you recommended
  keep what you said to keep
  attack who you said
  pass them like you said
  send it where you suggested
  apply the hint
  apply that
  carry out your plan
  go with your plan
  stick with your idea
  let's try your idea
  i like your idea do it
  try it your way
  i'll follow that
  follow that
  follow the recommendation
  act on the hint
  take the suggestion
  hint accepted
  advice taken
  do the hint
  do the hint thing
  do the thing you told me
  she wants to do what you said
  he'll go with your tip
  we'll follow the tip
  she agrees with the hint
  that makes sense play it
  makes sense do that
  alright have it your way
  if you say so do it
  exactly as you said please
  just as you described
  please play what you advised
  can you make the move you suggested
  go ahead with your recommendation
  take your advise
  do wat you said
  i'll do as i'm told
  heed the advice
  your suggestion please
  um okay what you just suggested
hint: |
  dog or wolf
  does it matter which
  give us a clue
  whos my best bet
  whats my best bet
  i give up just tell me
  i cant do it
  dog or wolf
  wolf or sheep
  the one or the three
  NAME or NAME
  dog or sheep
  which is safer
  whos the best one to hit
  i dont know
  i dont know tell me
  i dont know give me a clue
  were new to this which would you keep
  no idea what do you suggest
  grandad and i are stumped give us a clue
  shes stuck can you give her a little clue
  we could do with a nudge
  hint
  a hint please
  give me a clue
  any advice
  advise me
  what's best
  best move
  suggest something
  suggestion
  recommend a move
  i'm stuck
  help me choose
  which should i keep
  who should i attack
  what would you do
  coach me
  nudge me
  a clue
  any ideas
  what's smart here
  your recommendation
  need a pointer
  which card's best
  best target
  hint hint
  just a small hint don't give it away
  give her a little clue
  which one hurts NAME more what would you do
  which one gives me the best shot at winning
  who do i get, you tell me
  is NAME worth attacking
  do you think we should go after NAME
  okay, which one would you give him?
  would the sheep be the safer one to give away?
  which ones the bestest
  is it a bad idea to keep the wolf?
  i'm stumped nudge me in the right direction
  this is too hard can i have a little clue
  i can't decide give me a clue
  which would you hang on to if you were me
  hint please
  can i have a hint
  i need a hint
  any tips
  which one should i keep
  which card should i keep
  what's the best card to keep
  which one is best
  what's the best move
  what should i pick
  which should i choose
  what do you think
  what would you keep
  what do you suggest
  what do you recommend
  help me decide
  i can't decide
  i don't know which to keep
  i don't know who to attack
  not sure what to pick
  should i keep the dog
  should i keep the three
  should i keep the two
  should i keep the one sheep card
  shall i keep the doggy
  is the dog a good idea
  is it good to keep the wolf
  is the three the best one
  dog or wolf
  wolf or three
  should i keep the dog or the three
  which is better the wolf or the two
  is it better to keep the dog
  whom should i attack
  who should my wolf get
  who would you attack
  should i attack NAME
  should i attack NAME or NAME
  shall i go for him
  is it safe to attack NAME
  is NAME a good one to rob
  what should i give NAME
  what should i pass
  which card should i pass left
  who should i give the wolf to
  who should get the dog
  should i give NAME the wolf
  should i give her the one
  should i pass the dog to NAME
  okay so um what should i keep
  she wants to know which one to keep
  he's asking who he should attack
  hmm which one do you think
  can you tell me the best one to keep
  what should i do here
  which one i should keep
  do you think i should keep the wolf
  should i keep the wolf or the three
  which is the best one
  what's the safest thing to give NAME
  who should i get
  who should NAME attack
  is the three better than the wolf
  which would you keep
  would the sheep be safer
  which is better to give away
  is it worth attacking NAME
  who's the safest to go for
  which is the goodest one
  what would you do here
  would it be silly to give him the dog
  dog or sheep which is safer
  i dont know which one help me choose
  should i get NAME
  is NAME a bad idea
  NAME or NAME what do you reckon
  who's the best target
  help me i dont know who
  who should NAME get
  is the three sheep card any good
  which is the bestest
  which would you give him
  who should NAME go for
  should i keep the wolf do you think
  which one is the bestest
  which card would you keep
  is it safer to give him the dog or the sheep
  would it be silly to attack NAME
  what should i do
  who would you go for
  which is better, the two or the dog
  which card should go left
  what's best to pass right
  should i get rid of the wolf
  shall i keep the three
  shall i go for NAME
  ought i to hold on to the dog
  NAME or NAME
  left or right, which is better
  um what should i pick
  sorry, i don't know which to choose
  wait, is the three better
  can you tell me what to keep
  give me a clue please
  who's the best target now
  got any tips for this hand
  suggest a move
  recommend a card
  best play
  what's the right choice here
  what's my best option
  what's the safest thing to keep
  who is safest to attack
  who's worth robbing
  is it wise to give him a dog
  is it a bad idea to pass the three
  is it safe to attack her
  is keeping the wolf good here
  is NAME a good target
  would it be better to keep the sheep
  am i better off with the dog
  do you think i should keep the two
  what do you reckon
  which do you think is best
  i'm not sure what to keep
  i'm torn between the wolf and the three
  i can't make up my mind
  it's too hard to choose, which one
  i could use some advice
  a little nudge
  point me in the right direction
  coach me on this one
  tell me the best card
  tell me who to steal from
  what would a good player do here
  if you were me what would you pick
  how should i play this hand
  how do i best play these cards
  where should my wolf go
  who do i send the wolf to for the best result
  should i split my wolves
  should both wolves go at NAME
  should i take the left card or the right
  which of NAME's cards should i take
  keep the dog or keep the three
  wolf or sheep what's better
  what shall we keep
  who should we attack
  okay so i've got a wolf and a dog which one do i want
  which one's the good one
  what's the optimal move
  is that a good move
  another hint
auto: |
  you pick for us we cant agree
  you choose
  auto
  autoplay
  pick for me
  you decide
  do it for me
  surprise me
  whatever
  whichever
  random
  any card
  anyone will do
  i don't mind
  don't care which
  up to you
  your call
  play my turn
  move for me
  automatic
  computer's choice
  choose randomly
  you go for me
  either one
  autopilot
  handle it for me
  you pick for me i'll beat any of them
  oh, i don't mind, you choose someone.
  oh you pick i've got flour all over my hands
  you pick
  you do it
  choose for me
  decide for me
  play for me
  you choose for me please
  you pick one
  just pick one
  pick any
  any
  anything
  anyone
  either
  i don't care
  pick at random
  pick a random one
  okay so um you choose
  she wants you to pick
  he says he doesn't care
  can you choose for me
  just do the best one
  just do whichever for us
  i don't mind you choose
  you do it for me
  you pick for me
  whichever you decide
  just pick someone at random
  just pick someone for me
  we don't mind you choose
  um just pick one
  your choice
  make the move for me
  play my turn please
  take my go for me
  let the computer decide
  do whatever's best
  just do what you think
  any of them will do
  flip a coin
  roll a dice for it
  eeny meeny miny moe
  sorry can you just choose
  pick somebody for me
  attack whoever you like
  keep whichever you want
  pass anything
  it's all the same to me
  i'll leave it to you
  go with your best move
  decide for us
  she says you pick
  dealer's choice
  lucky dip
  no preference
  either is fine
  makes no difference
  you have a go for me
  handle this one yourself
  just play something
  select one randomly
  okay you take over
  do the passing for me
  sort my cards out for me
  i can't be bothered you do it
  any old card
  whoever
  wait you choose instead
  make the decision yourself
  i trust you pick
  put it on autopilot
  play the best card on my behalf
why: |
  why doesnt it count
  why was that wrong
  why didnt that count
  i still dont see why it was NAME
  why NAME
  why did NAME attack
  why'd he do that
  why did she pass
  NAME explain yourself
  NAME's reasoning
  why attack me
  why me NAME
  why pick on me
  explain NAME's move
  what was NAME thinking
  why'd NAME keep that
  NAME's reason
  why did he steal
  why rob me
  how come NAME attacked
  why'd she target me
  NAME why that move
  why give me that
  explain his attack
  reason for her pass
  why did they attack
  NAME justify that
  why always me
  what made NAME attack
  why did NAME be mean to NAME
  but why NAME i don't get it
  why does NAME keep picking on NAME
  why did NAME attack me
  why did he attack me
  why did she attack me
  why did NAME do that
  why did he do that
  why did she do that
  why did NAME steal from me
  why did NAME take my sheep
  why did NAME take my card
  why did NAME rob me
  why did NAME pick me
  why me
  why does NAME always attack me
  why does he keep attacking me
  why is NAME picking on me
  why NAME take my sheep
  why did NAME attack NAME
  why didn't NAME attack NAME
  why did NAME give me a wolf
  why did NAME give me the dog
  why did she pass me a one
  why did he give me that
  why did NAME keep the wolf
  why did she keep that
  why did NAME keep the dog
  why did the wolf come to me
  how come NAME attacked me
  why'd he go for me
  okay so um why did NAME attack me
  she wants to know why NAME took her sheep
  wait why did NAME do that
  why didn't he attack me
  why did NAME steal my three
  why did NAME pick on NAME
  why did NAME get NAME
  NAME motive
  why did NAME pick on me
  why did NAME go for NAME twice
  why did NAME do that to NAME
  why did NAME take my cards
  why did she attack NAME
  why did he keep the dog
  why did NAME pass me the one
  why did NAME go for NAME
  why did NAME choose that card
  why did she give away a three
  why did he rob me and not NAME
  why didn't she keep the wolf
  why didn't he go for the leader
  why does NAME keep attacking me
  why does she always pick on me
  why does he always give me ones
  why is NAME after me
  why is NAME being mean to me
  why is everyone attacking me
  why do they all go for me
  why would NAME do that
  why would he pass a dog
  why'd she do that
  why'd NAME rob me
  how come she gave me the three
  how come he left NAME alone
  what did NAME do that for
  um why did NAME go after me
  sorry, why did she pass that
  wait, why did he attack her
  can you tell me why NAME kept the wolf
  explain NAME's move please
  why did NAME rob me again
  what was she thinking when she kept the one
  what was his reason
  what was NAME's reasoning
  what's NAME's reason for attacking me
  what made NAME pick me
  what made her choose the dog
  what was he trying to do
  what was NAME's plan with that move
  what was the point of NAME's attack
  what was the idea behind her pass
  explain that move
  explain his last move
  explain why NAME did it
  explain the bot's decision
  have NAME explain herself
  make NAME explain that attack
  ask NAME why
  ask him why he did it
  NAME why did you do that
  NAME why did you attack me
  NAME why did you take my card
  why did you give me a wolf NAME
  why NAME why
  NAME's reasons
  NAME's motive
  reason for NAME's choice
  why did the bot do that
  why did the computer attack me
  why did they do that
  why did NAME's wolf choose me
  why was i the target
  why was i attacked
  why did i get picked on
  why did NAME send both wolves at me
  why did she split her wolves
  why did NAME attack someone with a dog
  why did he attack an empty hand
  why did NAME let her wolf rest
  why did NAME spare me
  why did she hold on to the two
  why did he get rid of his dog
  why did NAME hand NAME the sheep
  why has NAME given me a dog
  did NAME attack me on purpose
  did she do that because i'm winning
  was that revenge for last round
  was NAME's move random
  did he have a reason
  how did NAME decide who to attack
  how did she choose which to keep
  i don't get why NAME did that
  i want to know why he stole my sheep
  tell me why she went for me
  why NAME take my sheepy
  y did NAME attack
  okay but why on earth did NAME come after me i'm last
  what did i do to make NAME attack me
why-not: |
  why not
  why not NAME
  why not the dog
  why not the wolf
  why that card
  why keep that
  why's that best
  explain the hint
  how come that one
  reasons please
  justify that advice
  why not attack left
  what's wrong with three
  why not the other
  are you sure coach
  is that really better
  why do you suggest
  your reasoning
  why not keep two
  what about the alternatives
  why is it better
  why that target
  explain that suggestion
  why's mine worse
  why not NAME though
  why not the three
  why not the two
  why not the one
  why not him
  why not her
  why that one
  why the dog
  why the wolf
  why the three
  why do you say that
  why do you think so
  why is that better
  why is that the best
  why should i keep the dog
  why should i keep the three
  why should i attack NAME
  why not keep the wolf
  why not attack NAME
  why shouldn't i keep the wolf
  why not the other one
  what's wrong with the wolf
  isn't the three better
  wouldn't NAME be better
  okay but why not the dog
  she wants to know why not the wolf
  um why that one though
  explain your hint
  are you sure about that
  how come not NAME
  why do you say so
  why not keep the three
  why should i keep the wolf
  why should i attack her
  why shouldn't i keep the dog
  why shouldn't i go for him
  why do you suggest that
  why do you recommend the two
  why is that the best move
  why is the wolf better than the three
  why NAME and not NAME
  why the one rather than the two
  why not the big sheep
  why not give NAME the dog
  why not pass it left instead
  why would i give away my three
  why would i want a wolf
  why give NAME the good card
  why attack NAME
  what's wrong with the dog
  what's wrong with attacking NAME
  what's so good about the wolf
  what's bad about keeping the two
  what makes that the best choice
  um why not the sheep
  sorry, why that one
  wait, why not her
  can you tell me why you'd keep the dog
  explain the hint please
  why do you think so again
  explain your advice
  justify that
  give me the reason for the hint
  what's your reasoning
  what's the reason for that advice
  what's the logic behind your tip
  how did you work that out
  how do you know that's best
  what makes you say that
  what makes you think NAME is the right target
  how come you picked the wolf for me
  how come not the three
  how is that better
  how is giving away a three good
  are you sure
  are you sure about the dog
  really, the wolf
  seriously, NAME
  is that really the best
  wouldn't the dog be safer
  wouldn't NAME be a better target
  shouldn't i keep the sheep instead
  surely the three is worth more
  but why
  but why not the doggy
  but NAME has more sheep so why not him
  but she has a dog, why attack her
  but the two is bigger, why the one
  i'd have kept the three, why not
  i thought the dog was better
  i don't get why you suggest that
  i don't understand the hint
  i don't see why i should pass the two
  i disagree with that advice, explain
  that hint makes no sense
  that seems like bad advice, why
  convince me
  why did you say to keep the wolf
  why did you tell me to attack NAME
  why did the hint say dog
  why does the hint prefer NAME
  why do you want me to give her the wolf
  why are you telling me to do that
  why didn't you suggest the three
  why don't you recommend him
  why wouldn't you keep the dog
  why is NAME a worse choice
  why is my idea worse
  why is the two no good
  what have you got against the dog
  how much worse is the other choice
  why this and not that
  why him
  why not both at NAME
  y not wolf
  okay but like why the wolf though
  reason for your recommendation
  on what grounds do you advise that
what-if: |
  what if i give him the dog
  what if i give her the wolf
  what if i pass him the sheep
  suppose i went for NAME what then
  if i get NAME will he be NAME and get me back
  what if i attack
  what if NAME instead
  suppose i keep dog
  if i keep three
  what if the wolf
  if i attack NAME
  and if i pass
  suppose i hit NAME
  what about keeping two
  say i keep wolf
  would the dog work
  is attacking NAME good
  if i gave dog
  imagine i keep one
  what if left
  is keeping wolf okay
  weigh up attacking NAME
  how about the dog instead
  if both hit NAME
  what if i rest
  supposing i passed three
  would NAME be better
  is the three safe
  evaluate keeping the dog
  if i swap them
  what would happen if i went for NAME
  if NAME gets eight, would she be winning?
  if i attack NAME will she have anything left?
  what happens if we pick NAME
  suppose i pass the sheep left
  if NAME gets the dog will it stop our wolf?
  will NAME eat the sheep
  what would happen if i gave NAME the wolf?
  if we keep the wolf can we still get sheep?
  suppose i did attack NAME what then
  what if i keep the wolf
  what if i keep the dog
  what if i keep the three
  what if i keep the two
  what if i keep the one
  what if i keep the three sheep card
  what if i kept the wolf
  what if i kept the dog
  what if we keep the sheep
  what if i keep the doggy
  what happens if i keep the wolf
  what happens if i keep the dog
  what happens if i keep the three
  what happens if i keep the two sheep card
  what would happen if i kept the wolf
  what would happen if i kept the one
  what will happen if i keep the dog
  what happen if i keep wolf
  if i keep the wolf what happens
  if i keep the dog what then
  if i keep the three will i lose it
  if i keep the wolf who gets the dog
  and if i keep the two
  and if i kept the dog instead
  suppose i keep the wolf
  supposing i kept the three
  say i keep the dog what happens
  what if i pick the wolf
  what if i choose the three
  what if i don't keep the dog
  what if wolf
  what if dog
  what if NAME
  what do i get if i keep the three
  how would it go if i kept the wolf
  what if i keep the wolf instead
  what if i attack NAME
  what if i attacked NAME
  what if i attack him
  what if i attack her
  what happens if i attack NAME
  what would happen if i attacked NAME
  what will happen if i attack her
  what if i steal from NAME
  what if i rob NAME
  what if my wolf goes to NAME
  what if i go for NAME instead
  if i attack NAME what happens
  if i attack NAME what could i get
  and if i attack NAME
  suppose i attacked NAME
  what if i pick NAME
  what if i give NAME the wolf
  what if i give NAME the dog
  what if i give the one to NAME
  what if i gave him the three
  what if i pass the wolf left
  what if i pass the dog to NAME
  what happens if i give NAME the wolf
  what would happen if i gave her the dog
  if i give NAME the wolf will he attack me
  suppose i gave NAME the two
  what if i give away the wolf
  okay so um what if i keep the wolf
  she wants to know what happens if she keeps the dog
  he's asking what if he attacks NAME
  wait what if i keep the three
  can you tell me what happens if i attack NAME
  hmm what if i gave the wolf to NAME
  just wondering what if i kept the dog
  if i pass the wolf left can NAME use it on me
  if i give NAME the dog will it block my wolf
  what if i go for NAME
  would attacking NAME again be a mistake
  will NAME dog bite me
  if NAME gets 5 will she be ahead
  what happens if we keep the wolf
  if i keep the three can somebody steal it
  suppose i gave NAME the wolf
  if we give NAME the dog will it stop our wolf
  what if NAME gets the dog
  what happens if we go for NAME
  if i attack NAME will he get me back
  what would attacking NAME get me
  if NAME gets 9 is she ahead
  if i kept the three how many points would that be
  suppose i give NAME the wolf
  if NAME gets the dog can he block my wolf
  what if i give him the sheep
  if i get NAME will he be cross and get me back
  what would happen if i took NAME last card
  say i went for NAME what could i get
  if NAME has the dog does my wolf get bitten
  if NAME gets five will she be ahead
  if i give NAME the wolf can he use it on me
  would the dog protect NAME from my wolf
  what if we give him the sheep
  if i hit NAME will there be any cards left for my second wolf
  would 8 put NAME level with NAME
  if we keep the wolf who gets the three
  if we give him the dog can he block our wolf
  what happens if i give NAME the sheep
  what if we went for NAME
  if NAME had eight would she be winning
  suppose i gave NAME the dog
  what if i pass the three
  what happens if i keep the dog now
  what if i give her the one
  what if i kept the two instead
  what if i go for him
  if i keep the three what happens
  if i attack NAME what then
  and if i keep the sheep
  and if i attacked her instead
  what about if i pass the wolf left
  how about if i gave the two to NAME, what would happen
  supposing i keep the doggy
  say i attack NAME, what happens
  let's say i keep the wolf
  imagine i gave him the three
  pretend i kept the one
  assume i pass the dog right
  assuming i go after NAME, how does it look
  hypothetically if i robbed NAME
  just hypothetically, keeping the dog
  in theory if i passed the three to NAME
  what would keeping the wolf do
  what would giving away the dog lead to
  what would i get if i stole from her
  what could i lose if i attack him
  what might happen if i send my wolf at NAME
  what could go wrong if i keep the three
  what's the risk if i go for NAME
  what's the worst that could happen if i pass the dog
  um what if i keep the two
  sorry, what if i went for NAME
  wait, what if i give NAME the wolf
  can you tell me what happens if i rob her
  what if i pass the one left now
  okay but what if i held on to the dog
  how would it go if i kept the sheep
  how would it turn out if i attacked left
  how would i do if i kept the wolf
  how good would it be if i kept the three
  what are my chances if i keep the dog
  what are the odds if i attack NAME
  would i win if i kept the two
  would i still be ahead if i gave NAME the three
  would i get a sheep if i attacked him
  would NAME rob me if i passed her the wolf
  will i lose my three if i keep it
  will his dog get me if i attack NAME
  if i pass her the dog can i still rob her
  if i keep the dog will i be safe
  if i were to attack NAME
  were i to keep the wolf, what then
  if i chose the one, where would that leave me
  where would i stand if i robbed NAME
  what if both wolves go at NAME
  what if i split my wolves between them
  what if i send one wolf at each
  what if my wolf rests this time
  what if i don't attack NAME
  what if i don't keep the three
  what if i get rid of the wolf
  what if i throw away the little sheep
  what if NAME gets my dog
  what if the three goes right and the one goes left
  what if i keep the dog and give NAME the two
  what if i did it the other way round
  what if i picked the other card
  what if i take the middle card
  what if i choose NAME
  if keep dog
  wat if i keep the big one
  what'll happen if i pick the wolfie
  what's gonna happen if i steal from NAME
  what would be the result of passing the two
  what's the outcome if i target her
  consequences of attacking NAME
  evaluate keeping the wolf
  simulate attacking NAME
  predict what happens if i keep the two
  preview passing the dog to NAME
  rate the move where i keep the one
  without doing it, what would attacking NAME do
  don't do it yet but what if i keep the dog
  just asking, what if i gave him the wolf
  i wonder what would happen if i kept the three
  i'm curious what happens if i raid NAME
  suppose we went after the leader
  what would change if i passed left instead
  does it make a difference if i give the dog to NAME
  then what if i hang on to the wolf
  how does it play out if i hit NAME
chances: |
  what are the odds if i go for NAME
  odds
  my odds
  my chances
  chances
  can i still win
  will i win
  win probability
  how likely
  what are the odds
  any hope
  percent to win
  chance of a dog
  odds of winning
  likelihood
  am i doomed
  is it hopeless
  can i catch up
  NAME's chances
  probability please
  do i stand a chance
  winning percentage
  how's it looking
  got a shot
  who's favourite
  risk of a dog
  what are my odds if i go for NAME
  can i still win this?
  what are the chances that NAME has a dog?
  what are the odds NAME hiding a dog
  can i win
  could i still win
  can we still win
  what are my chances
  what are my chances of winning
  what are my odds
  what are the odds i win
  do i have a chance
  do i still have a chance
  have i got any chance
  is there any way i can win
  is it still possible to win
  am i going to win
  am i gonna win
  do you think i'll win
  how likely am i to win
  can i still catch NAME
  can i still beat NAME
  is it too late to win
  am i going to lose
  can NAME still win
  okay so um can i still win
  she wants to know if she can still win
  what are my chances now
  tell me my odds please
  chance of winning
  wait can i even win
  will NAME beat me
  what are the odds of being passed a dog
  what are the chances NAME has a dog
  how likely is it that i get attacked
  will somebody steal my three sheep if i keep it
  what are the odds someone passes me a dog
  how likely is it that NAME has a dog
  odds of getting a sheep from NAME
  can i still catch up
  what are the odds that NAME has a dog
  can we still catch NAME up
  what are the odds that i run into a dog
  could i still win this
  is there any hope
  have i got any chance left
  do i still have a shot
  am i still in it
  am i out of the running
  is it too late for me to win
  can i catch NAME
  can i still beat her
  is a comeback possible
  can i turn this around
  winning chances
  probability of me winning
  what's the likelihood i win
  what percent chance do i have
  give me a percentage
  how many games in 100 would i win from here
  um can i still win
  sorry, what were my odds
  wait, do i even have a chance
  can you tell me how likely a win is
  my chances please
  what are the odds now
  estimate my chances
  rate my chances
  calculate my odds of victory
  how good are my chances
  how are my prospects
  what's my outlook
  how's it looking for me
  is it looking good for me
  do you reckon i can win
  do you think i'm going to lose
  am i gonna lose
  will i lose
  am i likely to lose
  am i bound to lose
  have i already lost
  is the game already decided
  is it a lost cause
  is there any point carrying on, can i win
  can i mathematically still win
  is my lead safe
  am i sure to win
  is it in the bag
  can i still lose
  can anyone still catch me
  could NAME still beat me
  what are NAME's chances
  will NAME win
  is she going to win
  does he have any chance
  how likely is NAME to win
  who's going to win
  who will win
  who is most likely to win
  who's the favourite
  who has the best odds
  what are everyone's chances
  predict the winner
  what's your prediction
  forecast the result
  would you bet on me
  is it fifty fifty
  are the odds against me
  are the odds in my favour
  have my chances gone up
  did my odds get worse
  how probable is a win
  what chance of a tie
  can i at least get a draw
  might i win
  are we gonna win
  will i be the winner
  me gonna win
  what r my chanses
  okay so realistically can i win this or not
  honestly do i have a hope
review: |
  lets hear the review
  any tips for next time
  what did i do wrong
  what could i do better next time
  go through my moves
  talk us through where we went wrong
  lets hear the revue
  review
  review my game
  analyse my game
  analysis
  my mistakes
  where'd i go wrong
  how did i play
  feedback please
  critique my play
  my blunders
  worst move
  my best move
  post mortem
  debrief
  grade my game
  rate my moves
  did i play well
  what could be better
  any errors
  key decisions
  go over my choices
  analyze that game
  turning points
  what cost me
  assess my play
  let's go over my mistakes
  show me where i threw it away
  can you tell me where i went wrong?
  go on let's hear the review while i put the kettle on
  talk me through where i went wrong
  review please
  review the game
  review my moves
  can i have a review
  let's review
  give me a review
  how did i do
  did i do well
  did i do good
  how was my game
  what did i do wrong
  where did i go wrong
  did i make any mistakes
  what were my mistakes
  go over my mistakes
  what could i have done better
  what should i have done
  how could i have won
  why did i lose
  what was my best move
  what was my worst move
  analyze the game
  any feedback
  okay so um how did i do
  she wants to know how she played
  tell me what i did wrong please
  how did we do
  rate my play
  how can i do better next time
  do the review
  let's have the review
  where did we go wrong
  let's have a look at the review
  let's do the review
  tell me where i went wrong
  um how did i do
  give me feedback
  check my moves
  show me my blunders
  game analysis please
  were my choices good
  could i have won that
  coach me on that game
  sorry can you go through my decisions
  which move cost me the game
  was keeping the wolf a mistake
  should i have attacked NAME instead back then
  was i unlucky or did i play badly
  tell me what i got right
  critique my moves
  how well did she play
  teach me from that game
  any lessons from that one
  evaluate my performance
  let's look at my errors
  how can i improve on that game
  wait where did i slip up
  did i miss anything better
  how many mistakes did i make
  assess how i played
  was that good play
  what would you have done differently
  point out my bad moves
  did i pick the right cards
  mark my moves
  can you tell me how i could have won
  analyze my choices
  what was the turning point for me
  how accurate was i
  i'd like a review
  walk me through what i did badly
  did i throw it away
  was i any good
  give me a report card
  look back at my decisions
  now review it
  were there better moves
  which round did i mess up
  score my decisions
  did i do a good job
  what went wrong
  help me learn from my mistakes
