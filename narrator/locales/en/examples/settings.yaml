# Model-written lines, one a line, by what they are for.
faster: |
  talk a bit faster
  faster
  speed it up
  you talk too slowly
  quicker please
  talk faster
  speak more quickly
  pick up the pace
  increase the speech rate
  rate up
  more words per minute
  too slow
  you're dragging
  can you read a bit quicker
  this narration is crawling
  double speed
  raise the speed
  bump the rate up a notch
  faster still
  not fast enough
  why do you speak so slowly
  i'm used to much quicker speech
  stop drawling
  speak rapidly
  up the tempo
  accelerate
  snappier speech
  you sound like a snail
  talk really really fast
  go a little faster
  maximum speed
  she gets bored because you read so slowly
  the voice is sluggish
  could you rattle through it
  speed up the narrator
  a brisker pace would be nice
  don't talk so slow
  higher speed
  crank up the speed
  way too slow for me
  speedier
  talk fester
  speak quick
  it takes you forever to say a sentence
  okay now speed up a touch
  hurry up with the talking
  i can follow at twice that rate
  my screen reader goes much faster than this
  fast speech
  turn the rate up
  you slowed down too much
  quicken your speech
  zoom through the words
  no need to go so slowly
  make the voice quicker
  painfully slow
  as fast as you can talk
  a tad quicker
  boost the talking speed
  less slow
  would you mind speeding up
  the pace is glacial
  step on it narrator
  read fast
  increase speed
  still too slow
  talk at a higher rate
  i'm falling asleep between your words
  can it go any faster
  get a move on with the reading
  speech rate is too low
  talk faster i want to finish this before bed
  we know how to play, can you go a bit quicker?
  can you talk a bit faster?
  you can talk a lot faster i'm used to a screen reader
  faster please
  speed up
  speak faster
  go faster
  read faster
  quicker
  talk quicker
  that's too slow
  you're too slow
  you're talking too slowly
  you talk too slow
  a bit faster
  a little faster please
  can you speed up
  can you talk faster
  could you speak more quickly
  hurry up
  say it faster
  fast
  the voice is too slow
  speed up the voice
  voice faster
  not so slow
  okay so um go a bit faster
  she wants it faster
  it's too slow for him
  even faster
  much faster
  make it quicker
  don't talk so slowly
  you can talk faster
  you can talk a bit faster
  can you speed it up a little
  could you talk a bit faster
  can you go a bit faster
  increase the speed
  raise the speech rate
  um speed the voice up
  you're so slow
  turn the speed up
  fast mode
  the voice drags
  stop dawdling
  why do you talk so slowly
  a little quicker
  i'm used to a faster screen reader
  sorry this is painfully slow
  make it talk fast
  don't speak so slowly
  get a move on
  it takes forever to say things
  shorter pauses between words
  say it quickly
  the narrator is sluggish
  could you read at a brisker pace
  top speed
  maximum speed please
  you talk like a snail
  i can listen a lot faster than that
  set the speed to fast
  chop chop
  wait can it speak quicker
  we'd like a speedier voice
  the speech is crawling
  bump the rate a notch
  twice as fast
  it's too slow for me
  spit it out
  now talk really fast
  make it snappy
  she's getting bored with the slow voice
  speed it up a touch
  talk more rapidly
  the pace is too leisurely
  quick quick
  can you hurry it along
  you're taking ages to read
slower: |
  youre talking too quickly for me
  say the names again slowly
  slow down youre too quick
  a bit slower please shes sleepy
  youre going a bit quick for nana
  slow down a touch im seventy eight
  slower
  slow down
  you talk too fast
  not so fast
  speak slowly please
  i can't keep up
  too quick
  lower the speech rate
  rate down
  fewer words per minute
  take your time speaking
  you're gabbling
  stop rushing
  half speed
  reduce the speed
  whoa slow it down
  a bit more slowly
  she can't follow at that speed
  it's all a blur when you talk
  ease off the pace
  nice and slow
  why do you speak so quickly
  the words run together
  talk like a tortoise
  slower still
  decrease speed
  that's way too rapid
  could you read at a gentler pace
  don't go so quick
  you're racing through it
  my son needs it slower
  slow speech
  drop the tempo
  less fast
  you sped up too much
  turn the speed down
  lower speed
  slowly
  go slow
  slow the narrator down
  you're going a mile a minute
  english isn't my first language so speak slowly
  one word at a time please
  a more leisurely pace
  i miss half of it because you're so quick
  not slow enough
  still too fast
  slow dawn
  talk slowlier
  the voice is too speedy
  no need to hurry your words
  minimum speed
  would you mind slowing up
  knock the rate back a notch
  leave more time between words
  steady on you're rattling away
  grandma can't catch it that fast
  decelerate
  a tad slower
  speech rate is too high
  read it out more slowly from now on
  bring the pace down
  um can you go slower
  as slow as you can
  too fast for a five year old
  don't rattle it off
  speak slowly and clearly
  you sound like an auctioneer
  the narration feels rushed
  can it go any slower
  a bit slower please she's NAME
  bit too fast for her, can you slow down
  slow down a little she likes to picture it
  you're going a bit quick for her
  slower please
  slow down please
  talk slower
  speak slower
  go slower
  read slower
  too fast
  that's too fast
  you're too fast
  you're talking too fast
  a bit slower
  a little slower please
  can you slow down
  can you talk slower
  could you speak more slowly
  say it slower
  say it slowly
  slow
  it's too quick
  you're going too quickly
  slow the voice down
  voice slower
  okay so um slow down a bit
  it's too fast for her
  he needs you to talk slower
  wait too fast
  even slower
  don't talk so fast
  can you slow down a bit please
  bit slower please
  say it slower for NAME
  could you slow down a bit she's only five
  bit slower please she's only five
  could you slow down a little bit
  slowly please
  you speak too quickly
  can you slow down a bit
  that's way too quick
  a little slower
  read it slowly
  um slow the voice down
  take it slow
  much slower
  whoa slow down
  sorry that's a bit fast for us
  why do you talk so fast
  could you take your time speaking
  make it talk slow
  the words all run together
  leave more gaps between words
  it's going too quickly for a five year old
  say it nice and slow
  speed down
  slow mode
  you're racing
  wait you're going too fast
  the narrator is too rapid
  a gentler pace please
  no need to hurry so much
  i'd like a slower voice
  not that quick
  don't read so quickly
  slow it right down
  can we have it a touch slower
  the speech is rushed
  it's all a blur at this speed
  bring the pace down a notch
  set the speed to slow
  you talk faster than i can listen
  now speak slow
  it's hard to keep up with you
louder: |
  could you speak up a bit
  a touch louder please
  bit louder please
  could you speak up a bit her nan cant hear you
  turn it up grandad hasnt got his hearing aid in
  louder
  speak up
  turn it up
  volume up
  too quiet
  i can barely hear you
  more volume
  increase the volume
  talk louder please
  you're very faint
  stop whispering
  raise the volume
  crank it up
  full volume
  not loud enough
  a bit louder
  pump up the volume
  could you speak up a little
  the voice is too soft
  grandpa is hard of hearing turn it up
  it's noisy in here talk louder
  use your big voice
  max volume
  boost the voice
  why are you so quiet
  i'm straining to hear
  louder still
  higher volume
  the volume is too low
  make the narrator louder
  can hardly hear the narration
  up the volume a notch
  talk really loud
  amplify the speech
  don't speak so softly
  you're barely audible
  she can't hear you from the sofa
  lowder
  speak loudly
  turn yourself up
  bump the volume
  still too quiet
  we need it louder in the car
  can it go any louder
  you turned it down too far
  less quiet
  as loud as possible
  project your voice
  i can only just make you out
  would you mind turning up the volume
  the telly is drowning you out
  voice louder
  whack it up
  a touch more volume
  don't mumble speak up
  speech volume up
  use your outside voice
  you're too soft spoken
  it's really faint on these headphones
  okay a little bit louder now
  put the volume up
  so the whole room can hear
  twice as loud
  raise your voice
  nice and loud please
  turn up the talking
  i'm a bit deaf speak up
  much much louder
  your voice is too weak to hear
  loud please
  speak up a little, please.
  could you speak up a bit the rain is drumming on the skylight
  louder please
  speak louder
  talk louder
  turn up the volume
  turn the sound up
  i can't hear
  i can't hear you
  we can't hear it
  it's too quiet
  you're too quiet
  a little louder please
  can you speak up
  could you be louder
  make it louder
  say it louder
  increase volume
  it's not loud enough
  okay so um turn it up a bit
  she can't hear you
  he wants it louder
  sorry it's hard to hear
  even louder
  more loud
  too quiet cant hear
  NAME can't hear you
  can you speak up a bit
  speak up for NAME
  speak up a bit NAME can't hear
  can you be a bit louder
  i can barely hear it
  um it's very faint
  make it loud
  the sound is too low
  much louder
  not so quiet
  granny can't hear you
  it's noisy in here speak up
  sorry i'm hard of hearing
  pump it up
  crank the sound up
  could you shout
  a little more sound
  we can hardly hear anything
  boost the audio
  set the volume higher
  use a big voice
  wait i can't hear properly
  you're mumbling
  it's hard to hear over the telly
  put the sound up a notch
  up the volume
  i need it louder
  the narrator is barely audible
  say it loudly
  nice and loud now
  volume's too low
  can't hear a thing
  she says it's too quiet
  bring the level up
  a touch louder
  raise the sound please
  it doesn't carry across the room
  you sound far away
  amplify the voice
  we need more sound
  speak so we can all hear
quieter: |
  turn it down a bit
  not so loud the babys having a nap
  quieter
  turn it down
  volume down
  too loud
  not so loud
  softer please
  stop shouting
  lower the volume
  less volume
  speak softly
  you're hurting my ears
  keep it down
  decrease the volume
  a bit quieter
  whisper please
  the baby is asleep talk softly
  use your indoor voice
  that's deafening
  why are you yelling
  reduce the volume
  you're blaring
  keep your voice down
  tone it down a notch
  quieter still
  the volume is too high
  make the narrator quieter
  you'll wake her brother
  ouch that's loud
  talk more quietly
  minimum volume
  half volume
  no need to shout
  drop the volume
  it's booming in my headphones
  could you be a little less loud
  still too loud
  turn yourself down
  voice quieter
  speech volume down
  lower your voice
  you turned it up too far
  quiter
  the neighbours can hear you
  ow my ears
  a touch softer
  bring the volume down
  can it go any quieter
  don't talk so loudly
  low volume please
  it's late so nice and soft
  way too loud for me
  you're too shouty
  dial the volume back
  would you mind turning down the volume
  she's covering her ears it's so loud
  speak in a whisper
  as soft as you can
  put the volume down
  ease off the volume
  the voice is earsplitting
  talk quiet like a mouse
  okay a little softer now
  we're in a library keep it low
  stop bellowing
  less loud
  turn down the talking
  much much quieter
  i'm not deaf you know
  your voice is blasting
  gentler volume
  turn mine down i'm in bed
  can you read it more quietly she's nearly dropping off
  you're too loud you'll wake her brother
  turn it down a bit it's nearly eight o'clock
  can you talk more softly the baby's just gone down
  a bit softer please daddy's asleep on the sofa
  quieter please
  be quieter
  speak quieter
  talk quieter
  turn down the volume
  turn the sound down
  it's too loud
  you're too loud
  that's so loud
  a little quieter please
  can you be quieter
  can you turn it down
  make it quieter
  softer
  decrease volume
  don't shout
  it hurts my ears
  okay so um turn it down a bit
  it's too loud for her
  he wants it quieter
  quieter the baby's asleep
  even quieter
  keep it down please
  turn it down the baby's asleep
  too loud the baby's asleep
  speak more quietly
  can you be a bit quieter
  talk softly
  um that's really loud
  the baby is sleeping keep your voice down
  whisper
  much quieter
  don't yell
  sorry it's a bit noisy turn down the sound
  why are you so loud
  the voice is deafening
  reduce the sound
  make it quiet
  a little softer
  set the volume lower
  you'll wake the baby
  it's blasting in my headphones
  bring the level down
  wait that's way too loud
  could you tone it down
  put the sound down a notch
  the narrator is booming
  i need it quieter
  volume's too high
  say it quietly
  nice and quiet now
  she's covering her ears
  pipe down a bit
  drop the volume please
  you're making too much noise
  people are trying to sleep
  too noisy
  soften the voice
  down with the volume a touch
  it's blaring
  shush a little
  we'd like a softer voice
  you're louder than i'd like
higher: |
  higher
  higher pitch
  pitch up
  raise the pitch
  your voice is too deep
  talk higher
  squeakier
  make it squeaky
  less deep
  increase pitch
  a higher tone please
  too low pitched
  you sound too gruff
  talk like a chipmunk
  go up an octave
  less bass in the voice
  it's too growly
  a bit higher
  higher still
  speak in a high voice
  the pitch is too low
  can you lift the pitch
  brighter tone
  turn the pitch up
  not so deep
  she'd like it more high pitched
  i hear high tones better
  stop rumbling
  talk like you had helium
  more treble
  pitch the voice up a notch
  hire pitch
  why is your voice so deep
  make your voice go up high
  too bassy
  highest pitch
  a lighter higher tone
  squeak like a mouse when you talk
  not high enough
  bump up the pitch
lower: |
  lower pitch
  deeper
  pitch down
  deepen your voice
  too squeaky
  too high pitched
  talk deeper
  drop the pitch
  a deeper tone please
  you sound shrill
  less squeaky
  decrease pitch
  go down an octave
  more bass in the voice
  you sound like a chipmunk
  the pitch is too high
  not so high
  a bit deeper
  deeper still
  speak in a deep voice
  turn the pitch down
  it's too piercing and tinny
  talk deep like a giant
  i hear low tones better
  gruffer
  can you bring the pitch down
  stop squeaking
  your voice is too high
  lower tone
  less treble
  why is your voice so squeaky
  make it low and rumbly
  lowest pitch
  reduce the pitch a notch
  he wants it more growly
  baritone please
  too screechy
  not deep enough
  lower
  pitch the voice lower
hush: |
  shush a minute i think the babys stirring
  shush a minute the phones ringing
  hush
  shush
  shh
  be quiet
  shut up
  stop talking
  quiet a moment
  silence
  zip it
  pipe down
  hush now
  enough talking
  stop speaking for a second
  hold your tongue
  shut it
  button it
  quiet please
  cut the speech short
  stop reading that out
  i've heard enough of that sentence
  shhh i'm thinking
  be quiet a minute
  will you shut up
  give it a rest
  put a sock in it
  don't talk right now
  quiet while i think
  okay okay stop talking
  hush up
  shut your mouth
  no talking for a sec
  be silent for now
  stop yapping
  let me think in peace
  oh do be quiet
  ssh
  quit talking
  shush a moment the phone's ringing
  a moment of silence please
  you can stop reading now
  just stop speaking
  shoosh
  quiet you
  stop the blah blah
  can you hush for a bit
voice-off: |
  switch your voice off my screen reader is doing it already
  i use a screen reader so turn your own voice off
  my screen reader is already reading this so switch your own voice off
  voice off
  turn off the voice
  speech off
  no speech
  disable speech
  mute the narrator
  text only
  i'd rather read it myself
  don't read aloud any more
  switch the narration off
  no voice please
  turn off text to speech
  tts off
  play without the voice
  just print it
  never speak
  kill the voice
  get rid of the narrator
  i don't need it spoken
  mute your voice
  stop speaking altogether
  silence the voice for good
  i'll read it to her so turn the speech off
  can we play with no narration
  disable the synthesiser
  deactivate voice
  narrator off
  write don't speak
  no more reading out loud
  i don't want a voice at all
  how do i turn the speech off
  voice of
  keep the voice muted
  only show the words
  spoken output off
  switch off the talking permanently
  i can read thanks no need to speak
  remove the voiceover narration
  mute speech
  lose the voice
  we prefer reading to listening
  mute
voice-on: |
  voice on
  turn on the voice
  speech on
  enable speech
  unmute
  unmute the narrator
  start talking again
  read aloud please
  switch the narration on
  speak to me again
  turn on text to speech
  tts on
  i want it spoken
  bring the voice back
  you can talk again
  say things out loud
  she can't read so speak it
  narrator on
  activate voice
  i'd rather listen than read
  put the speech back on
  talk out loud
  don't just print it say it
  can you read everything out
  spoken output on
  restore the speech
  how do i turn the speech on
  i miss the narrator
  voice back on please
  reenable narration
  take yourself off mute
  play with the voice
  i muted you by mistake
  speak the text
  we want the talking back
  resume speaking
  enable the synthesiser
  read it to me from now on
  unmute your voice
  with speech please
  start narrating
  okay speak again
voices: |
  is there a different voice
  have you got a different voice
  voices
  list voices
  change the voice
  different voice
  another voice please
  what voices are there
  i don't like this voice
  can you be a woman
  a man's voice
  female voice
  male voice
  switch voice
  choose a voice
  pick a new narrator
  do you have other voices
  next voice
  a british accent please
  american voice
  let me hear the voices
  which voices are installed
  use a lady's voice
  your voice is annoying got another
  swap the narrator
  can you sound like someone else
  try a different accent
  voice list
  select voice
  show available voices
  she wants a girl voice
  go back to the previous voice
  how do i change the voice
  voice options
  is there a friendlier voice
  which voice is this
  how many voices can i choose from
  change your voice
  some other speaker voice
  i'd like a different narrator
  voice three
  use the second voice
  change the synthesiser voice
  talk in a boy voice
sounds-on: |
  sounds on
  turn on the sounds
  sound effects on
  enable sound effects
  bring back the noises
  i want the baas
  sfx on
  cues on
  play the sound cues
  unmute the effects
  switch the beeps on
  put the sounds back
  let me hear the wolf howl again
  she misses the animal noises
  with sound effects please
  activate audio cues
  earcons on
  can we have the barking back
  i'd like the chimes
  restore the effects
  effects on
  noises on
  add sound effects
  turn the jingles back on
  make animal noises when things happen
  i want a ding on my turn
  enable sounds
  how do i turn the effects on
  give me the bleats and howls
  we liked the noises put them on
  start the sound effects again
  use sound cues
  reenable the cues
  sound affects on
  yes to sound effects
  let the dogs woof again
  play with sounds
  audio effects back please
  i turned the sounds off by mistake
  allow the beeps
sounds-off: |
  turn off the sound effects
  sounds off
  turn off the sounds
  sound effects off
  no sound effects
  mute the effects
  no more noises
  sfx off
  cues off
  stop the beeping
  disable sounds
  get rid of the baas
  no howling please
  kill the chimes
  the noises are annoying
  speech only no effects
  switch off the jingles
  i don't want the barking
  earcons off
  silence the sound cues
  effects off
  noises off
  without sound effects
  remove the dings
  keep the voice but lose the sounds
  the bleating is driving me mad
  no beeps
  how do i turn the effects off
  enough of the animal noises
  disable audio cues
  the howl sound frightens her switch it off
  cut the sound effects
  sound affects off
  stop making those noises
  i hate that ding
  don't play the cues
  mute sounds
  the effects distract me
  no more woofs
  can we do without the noises
  deactivate the sounds
sounds-louder: |
  sounds louder
  louder effects
  turn up the sound effects
  effects volume up
  the cues are too quiet
  i can barely hear the beeps
  louder baas
  make the howl louder
  sfx up
  boost the effects
  the noises are too faint
  raise the cue volume
  increase the sounds
  the barking is too soft
  sounds up
  crank up the animal noises
  louder chimes please
  i keep missing the ding it's so quiet
  the voice drowns out the effects
  more volume on the cues
  effects aren't loud enough
  can the sheep noises be louder
  turn the sounds up a bit
  stronger sound cues
  amplify the effects
  she wants big loud woofs
  sound effects at full volume
  bump up the jingles
  only the effects louder
  cues louder
  make the beeps easier to hear
  the bleats are hardly audible
  sound affects louder
  higher effects volume
  noises louder
sounds-quieter: |
  turn the sound effects down
  sounds quieter
  softer effects
  turn down the sound effects
  effects volume down
  the cues are too loud
  the beeps hurt my ears
  quieter baas
  make the howl softer
  sfx down
  lower the effects
  the noises are too loud
  reduce the cue volume
  decrease the sounds
  the barking is deafening
  sounds down
  tone down the animal noises
  gentler chimes please
  that ding is so loud it makes me jump
  the effects drown out the voice
  less volume on the cues
  effects are overpowering
  can the sheep noises be quieter
  turn the sounds down a bit
  subtler sound cues
  keep the effects but softer
  she wants little quiet woofs
  sound effects at half volume
  dial back the jingles
  only the effects quieter
  cues quieter
  make the beeps less harsh
  the bleats are blaring
  sound affects quieter
  lower effects volume
  noises softer
learn-sounds: |
  learn sounds
  what do the sounds mean
  what was that noise
  explain the sound cues
  teach me the sounds
  what's that beep for
  play each sound
  sound guide
  what does the chime mean
  go through the effects
  demo the cues
  which sound is which
  what does the wolf sound like
  let me hear all the noises
  why did it ding
  list the sound effects
  sound legend
  what was that sound
  i don't know what the beeps mean
  tour of the sounds
  what noise means my turn
  preview the cues
  what does the howl signal
  help me recognise the sounds
  describe the earcons
  sound glossary
  what's the bark sound for
  play me the winning sound
  how do i tell the cues apart
  she wants to hear every animal noise
  meaning of the tones
  what did that jingle mean
  run through the audio cues
  sample the sounds
  what are all these noises
  introduce the sound effects
  which cue is the dog
  why was there a buzz
  what's that little tune mean
  show me what each sound is for
chatter-on: |
  chatter on
  banter on
  let the bots talk
  turn on the banter
  i want the characters to chat
  bring back the jokes
  enable chatter
  let the animals speak
  more banter
  the bots are too silent
  i miss their comments
  let NAME talk again
  unmute the characters
  table talk on
  allow trash talk
  make the opponents chatty
  she likes it when the animals say things
  put the quips back
  bot comments on
  why don't the bots say anything any more
  let them tease me
  more chit chat from the bots
  switch the chatter back on
  i want to hear their remarks
  unmute the bots
  give the characters their lines back
  the animals can talk again
  with banter please
  taunts on
  liven up the bots with some talk
  restore the wisecracks
  can the opponents comment on the game
  chatty bots please
  turn character remarks on
  let them natter
  chatter back
  i enjoy the banter switch it on
  activate bot chat
  have the animals joke around
  unmute NAME
chatter-off: |
  make them stop chatting
  less talking from the characters
  make the characters talk less
  the bots talk too much
  stop the animals chatting
  stop the animals talking its winding her up
  can the animals stop chatting it muddles NAME
  could the characters stop nattering between turns
  chatter off
  banter off
  no banter
  stop the bots talking
  mute the characters
  the animals talk too much
  no more jokes from the bots
  disable chatter
  shut the bots up
  quiet the opponents
  no trash talk
  i'm sick of their comments
  make NAME stop talking
  table talk off
  cut the chit chat
  bot comments off
  silence the animals
  enough of the quips
  the banter is annoying
  stop them teasing me
  mute the bots
  less chatter
  no taunting
  i don't want to hear their remarks
  opponents should play in silence
  turn off the wisecracks
  can the characters keep quiet
  without banter please
  mute NAME
  the bots are too chatty
  get rid of the small talk
  stop their nattering
  the character comments distract him
  no gloating from the bots
  keep the narrator but lose the banter
  chatter of
  switch off character remarks
  silent opponents
  those animals never shut up
  kill the chatter
characters-on: |
  many voices
  character voices on
  give everyone their own voice
  do the voices
  a voice for each character
  different voices for the animals
  let each bot sound different
  separate voices
  use funny voices for the characters
  multiple voices
  they all sound the same
  i want NAME to have his own voice
  distinct voices per player
  enable character voices
  bring back the animal voices
  act out the characters
  individual voices please
  a different pitch for each bot
  she loves it when you do all the voices
  turn on the cast voices
  make the wolf sound like a wolf when he talks
  lots of voices
  vary the voice by speaker
  unique voices for opponents
  characters on
  own voices on
characters-off: |
  one voice
  character voices off
  single voice
  same voice for everyone
  stop doing the voices
  no funny voices
  just the narrator's voice for all
  don't change voice for the bots
  disable character voices
  keep to one pitch
  the different voices confuse me
  make them all sound alike
  read their lines in your normal voice
  no separate voices
  too many voices
  only one voice please
  stop switching voices
  drop the silly animal voices
  everyone in the same voice
  turn off the cast voices
  don't act out the characters
  uniform voice
  i can't understand the character voices use yours
  NAME shouldn't have a special voice
  characters off
  own voices off
echo-on: |
  echo on
  key echo on
  speak my keys
  say the letters as i type
  read what i type
  typing echo
  enable keyboard echo
  announce keystrokes
  i want to hear my typing
  speak each key
  turn on character echo
  tell me which letter i pressed
  echo my typing
  i can't tell what i'm typing say it
  voice the keypresses
  spoken typing please
  call out letters when she types
  typing feedback on
  start echoing keys
  bring back the echo
  talk as i type
  eco on
  read each character typed
  let me hear the keys
  switch echo on
echo-off: |
  echo off
  key echo off
  stop speaking my keys
  don't say the letters as i type
  stop reading what i type
  no typing echo
  disable keyboard echo
  silent typing
  i don't want to hear my typing
  mute keystrokes
  turn off character echo
  quit announcing every letter
  no echo
  hearing each key is annoying
  don't voice the keypresses
  let me type in silence
  stop calling out letters
  typing feedback off
  stop echoing
  get rid of the echo
  don't talk while i type
  eco off
  no need to read each character
  keys shouldn't speak
  switch echo off
brief-on: |
  less talking just the moves
  just the moves please
  keep the announcements short
  shorter messages please we need to be done by eight
  keep the announcements short from now on
  brief
  be brief
  fewer words
  just the facts
  keep it short
  less wordy
  terse mode
  too verbose
  cut the waffle
  get to the point
  shorter messages
  concise please
  you talk too much
  low verbosity
  skip the flowery stuff
  only the essentials
  less detail
  brief mode on
  no storytelling
  spare me the descriptions
  minimal narration
  say less
  too long winded
  bare bones please
  short sentences only
  reduce verbosity
  trim the narration
  i don't need all the colour
  stop rambling
  succinct
  less talk more play
  keep announcements short
  verbose off
  just tell me what matters from now on
  no fluff
  make it snappy and short
  too many words
  she loses interest in long sentences
  cut to the chase
  condense the commentary
  less narration
  compact messages
  breef
  stop over explaining
  drop the padding
brief-off: |
  verbose
  brief off
  full story
  more words
  full narration
  be more descriptive
  longer messages
  high verbosity
  too terse
  don't be so brief
  tell it like a story
  bring back the descriptions
  more detail from now on
  wordy mode
  turn off brief mode
  i want the whole narration
  full sentences please
  you're too curt
  put the colour back in
  increase verbosity
  stop abbreviating
  storytelling on
  don't leave things out
  detailed mode
  richer commentary
  i liked the long version better
  not just the facts
  she likes the storytelling bits
  verbose on
  your messages are too short
  narrate everything
  more flavour text
  unabridged please
  long form
  stop being concise
  describe things fully as we go
  it's too dry like this
  no more short mode
  expand the narration
  talk more during the game
  chattier narrator
  give me all the trimmings
counting-on: |
  counting on
  count along
  count along with her
  turn on counting
  always count the sheep out loud
  help him count each round
  reminders on
  enable counting aloud
  count one by one every time
  she's learning to count so count with her
  give my child reminders
  bring back the counting
  count together at the end of rounds
  switch on count along
  i like it when you count
  do the one two three each time
  remind him what to do each turn
  child reminders please
  start counting along again
  counting mode
  we want counting practice as we play
  keep counting aloud from now on
  add the reminders
  turn the prompts for kids on
  he needs reminding of the steps
  let's always count together
  count slowly each round for my daughter
  put the reminders back
  activate counting help
  don't just give totals count them up every time
  sheep counting on
  kid helper on
  with counting please
  use count along for the little one
  she forgets so give reminders
counting-off: |
  counting off
  stop counting along
  no counting aloud
  turn off counting
  don't count every sheep
  reminders off
  no more reminders
  i can count by myself
  she can count already
  disable count along
  just give totals instead of counting
  enough of the one two three
  the counting is babyish
  stop reminding me
  skip the counting from now on
  no need to count them out
  he's too old for counting along
  drop the reminders
  counting takes too long
  switch off the kid prompts
  don't count with me
  without the counting
  i don't need reminding
  quit counting one by one
  get rid of the count along
  sheep counting off
  kid helper off
  the reminders are annoying
  i'm not a baby don't count for me
  no counting
  counting of
  we can do the adding ourselves
  remove the child reminders
  never count out loud
  less hand holding and no counting
mode-large: |
  large print
  large print mode
  switch to large print
  low vision mode
  i have low vision
  i'm partially sighted
  big print
  use the large print display
  my eyesight is poor
  i use a magnifier
  large type mode
  giant print
  turn on large print
  i can see a little
  visually impaired but i can read big print
  grandma needs large print
  magnifier mode
  big print version please
  is there a large print option
  i use zoomtext
  set it up for weak eyes
  large text mode
  enable low vision display
  i'm sight impaired not blind
  lodge print
  play in large print
  i have macular degeneration
  go to big print mode
  screen magnification user
  mode large
  i've got some usable sight
  large print layout
  can we have the low vision view
  partial sight setting
  i'd like to read it in large print
mode-reader: |
  screen reader
  screen reader mode
  i use a screen reader
  i use nvda
  i'm on jaws
  voiceover is running
  i have talkback
  orca user
  let my screen reader do the talking
  switch to screen reader
  nvda mode
  jaws mode
  you're talking over my screen reader
  i hear everything twice
  use my own screen reader
  send the text to nvda
  my reader will read it
  work with voiceover
  i've got windows narrator running
  enable screen reader support
  screenreader
  screen reeder
  two voices at once yours and jaws
  leave the speech to orca
  reader mode
  make it screen reader friendly
  my screen reader
  output to talkback
  i prefer my own reading software
  does this work with nvda
  you clash with voiceover
  hand over to my screen reader
  i'm a jaws user
  n v d a
  turn on reader mode
  i already have speech software
  use voice over instead
  mode reader
  supernova is reading the screen
  set up for a screen reader
mode-braille: |
  switch to my braille display
  braille
  braille mode
  i use a braille display
  switch to braille
  braille output
  i read braille
  refreshable braille
  turn on braille
  brail mode
  i have a braille line
  format for my braille display
  i'm deafblind
  use my focus forty
  brailliant connected
  orbit reader user
  enable braille support
  i read with my fingers
  braille please
  short lines for braille
  does this work with braille
  i'm on a braillenote
  put it in braille
  braille terminal
  brltty is running
  i prefer braille to speech
  forty cell display
  my daughter reads braille
  tactile display
  mode braille
  send it to my braille device
  brayle
  braille friendly layout
  i've plugged in my braille display
  go over to braille
  can i play by braille
mode-voice: |
  voice mode
  back to voice mode
  use your own voice
  self voicing
  use the game's voice
  built in speech
  switch to voice mode
  leave screen reader mode
  i'm not using a screen reader
  exit braille mode
  no more large print
  normal speaking mode
  go back to the built in voice
  you do the talking instead of nvda
  self voicing mode please
  screen reader off
  braille off
  large print off
  the game should speak for itself
  i closed jaws so you speak
  talking mode
  spoken mode
  default mode with the narrator
  use the app's own speech
  i picked screen reader by mistake
  mode voice
  audio mode
  i unplugged my braille display so talk
  your voice rather than voiceover
  return to the ordinary spoken way
  internal voice
  i don't have a screen reader
  play by ear mode
  game voice instead of my reader
  standard voice mode
bigger: |
  make the writing larger
  i cant make out the print
  make the letters bigger weve only got the night light on
  the writing is too tiny for grandad
  make the letters larger so NAME can read along
  can you make the writing larger ive left my glasses upstairs
  bigger
  bigger text
  larger font
  increase the text size
  zoom in
  the writing is too small
  enlarge
  make the letters bigger
  font size up
  i can't read this tiny text
  magnify
  bigger words please
  larger
  text up
  the print is tiny
  blow the text up
  scale up
  a bit bigger
  even larger letters
  huge letters
  i'm squinting at the screen
  not big enough
  raise the font size
  can the words be larger
  grow the text
  biggest font
  make it bigger
  she needs bigger writing
  too small to read
  bump up the type size
  double the text size
  still too small
  bigga letters
  the font is minuscule
  increase zoom
  enlarge the writing
  i forgot my glasses make it larger
  go up a size
  text bigger
  why is the text so little
smaller: |
  smaller
  smaller text
  smaller font
  decrease the text size
  zoom out
  the writing is too big
  shrink
  make the letters smaller
  font size down
  the text is enormous
  reduce the font
  littler words please
  text down
  the print is huge
  shrink the text
  scale down
  a bit smaller
  even smaller letters
  tiny letters please
  the words don't fit on the screen
  fit more text on screen
  lower the font size
  can the words be smaller
  less magnification
  smallest font
  make it smaller
  i don't need such big writing
  too large
  knock down the type size
  halve the text size
  still too big
  not so big
  the font is gigantic
  decrease zoom
  reduce the writing size
  you zoomed in too far
  go down a size
  text smaller
  why is the text so massive
  more compact font
contrast-on: |
  high contrast
  contrast on
  more contrast
  increase the contrast
  turn on high contrast
  the text is washed out
  stronger colours
  white on black please
  the letters blend into the background
  boost contrast
  the grey text is hard to see
  enable high contrast mode
  starker colours
  yellow on black
  make the text stand out
  colours are too pale
  i need better contrast
  not enough contrast
  hi contrast
  the screen looks faded
  maximum contrast
  bold black and white
  contrast up
  use the high visibility colours
  sharper contrast please
contrast-off: |
  contrast off
  normal contrast
  less contrast
  turn off high contrast
  normal colours
  the contrast is too harsh
  softer colours
  back to the usual colours
  disable high contrast mode
  reduce contrast
  too stark
  regular colour scheme
  i don't need high contrast
  the black and white is glaring
  default colours please
  no high contrast
  gentler colours
  contrast down
  too much contrast
  bring the pretty colours back
  standard contrast
  leave high contrast
  lower the contrast
  ordinary palette
  get rid of the harsh colours
stills-on: |
  no animation
  animations off
  stop the animations
  reduce motion
  still pictures
  stills on
  keep the pictures still
  the movement makes me dizzy
  disable animation
  stop things moving
  freeze the images
  no moving pictures
  less motion
  static images only
  the bouncing is distracting
  i get motion sick
  turn off motion
  stop the sheep jumping about
  no flashing or wiggling
  don't animate
  make the cards hold still
  stills please
  too much movement on screen
  kill the transitions
  without animations
stills-off: |
  animations on
  stills off
  turn on animation
  make the pictures move
  bring back the animations
  enable motion
  moving pictures please
  let the sheep jump about
  animate the cards
  i want movement
  unfreeze the images
  no more stills
  reduced motion off
  why aren't the pictures moving
  she likes it when they bounce
  full motion
  allow animations
  restore the transitions
  the pictures are too static
  with animations
  let things move again
  motion on
  make the animals wiggle
  animated please
  put the movement back
pictures-on: |
  can i see the sheep pictures
  pictures on
  show pictures
  turn on the images
  i want pictures
  enable graphics
  draw the cards
  bring back the drawings
  with pictures please
  she can't read so show pictures
  illustrations on
  add the artwork
  display card art
  can we have pictures
  where did the pictures go
  images on
  not just text pictures too
  put the pics back
  graphics on
  i like seeing the sheep drawings
  show the icons
  pitchers on
  use picture cards
  let me see the art
  restore the images
  switch the visuals on
pictures-off: |
  pictures off
  hide the pictures
  turn off the images
  no pictures
  disable graphics
  don't draw the cards
  get rid of the drawings
  without pictures please
  i can't see them so drop the pictures
  illustrations off
  remove the artwork
  no card art
  the pictures take up too much room
  words instead of pictures
  images off
  the drawings are distracting
  lose the pics
  graphics off
  i don't need the images
  hide the icons
  pitchers off
  no ascii art
  stop showing pictures
  enough of the artwork
  switch the visuals off
language: |
  do you speak russian
  can we do it in russian
  can you talk latvian her grandma would prefer it
  can we have it in latvian for granny
  language
  change language
  speak russian
  in latvian please
  switch to english
  what languages do you speak
  another language
  do you speak spanish
  can we play in french
  language settings
  russian
  latvian
  english please
  list languages
  my child doesn't understand english
  talk in german
  set the language to russian
  i want a different language
  wrong language
  translate the game
  is there a latvian version
  go back to english
  choose language
  which languages are available
  grandma only speaks russian
  put it in our language
  other languages
  langwidge
  can you talk latvian
  use english
  not in english
  how do i change the language
  switch language
  we speak ukrainian at home
  narrate in russian
  po russki
  latviski
  play in my own language
  language menu
  do you know any other languages
  i'd prefer it in polish
  swap to russian for her
  pick a language
settings: |
  settings
  show settings
  preferences
  accessibility
  accessibility options
  open the settings
  what are my settings
  setup
  configuration
  read my current settings
  what can i adjust
  settings menu
  how is it set up
  change settings
  config
  customise
  speech settings
  audio settings
  display options
  what's turned on
  list my preferences
  i want to tweak some things
  where are the settings
  what speed and volume am i on
  take me to set up
  access features
  prefs
  setings
  let me configure it
  check my setup
  what accessibility features are there
  adjust preferences
  which settings can be changed
  current configuration
  options screen
  go to settings
  personalise the app
  what mode am i in
  review the settings
  sound and display settings
  is there a settings page
  control panel
keys: |
  which is the right arrow
  what are the keyboard shortcuts
  which ones the right arrow
  which key do i press
  where is the arrow key
  what buttons do i use
  keys
  shortcuts
  keyboard shortcuts
  which keys do i use
  hotkeys
  list the keys
  what do the arrows do
  key commands
  what does f2 do
  keyboard help
  what buttons do i press
  function keys
  key bindings
  is there a shortcut for scores
  which key repeats
  what does escape do
  how do i use the keyboard
  keystrokes list
  tell me the hot keys
  what's the key for my hand
  keyboard controls
  what does tab do
  which button is help
  quick keys
  short cuts
  key map
  what does enter do
  remind me of the shortcuts
  can i play with the arrow keys
  what key silences you
  read out the key list
  keyboard layout for this game
  any shortcut keys
  what do i press
  explain the f keys
  page up does what
  key guide
  how do i navigate by keyboard
  which keys work here
  control key commands
pronounce: |
  pronounce
  you're saying my name wrong
  that's not how you say it
  pronunciation
  you mispronounced NAME
  fix how you say my name
  say my name as NAME
  pronounce NAME as NAME
  it's pronounced NAME
  you say her name funny
  my name doesn't sound like that
  wrong pronunciation
  learn to say my name
  the stress is on the first syllable
  you keep mangling my name
  say NAME properly
  can i teach you to say a name
  correct the pronunciation
  it should sound like NAME
  you butchered his name
  that's not how NAME is said
  the h is silent in my name
  my name rhymes with day
  change how NAME is pronounced
  you said it wrong it sounds like NAME
  pronounciation
  say my name right
  spelled right but said wrong
  she giggles at how you say her name
  how do i fix a mispronounced name
  the emphasis in my name is off
  phonetic name
  NAME is said differently
  you can't say my name
  stop mispronouncing it
  the voice garbles our surname
  add a pronunciation
  it's a long a in NAME
  names sound wrong
  please say it like NAME
