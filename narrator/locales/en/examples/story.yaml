# Model-written lines, one a line, by what they are for.
journal: |
  open my journal and read it
  read whats in my journal
  lets see whats written in my journal
  journal
  read my journal
  the story so far
  adventure log
  my diary
  what's happened in the adventure
  open the journal
  recap the adventure
  what have i done in the story
  quest log
  which chapters have i finished
  where have we been so far
  remind me of the story
  summarise my journey
  adventure so far
  read the diary
  travel log
  catch me up on the tale
  what happened in earlier chapters
  my adventure notes
  who have i met in the hills
  previously in the adventure
  journal entries
  tell our journey so far
  she forgot the story so far
  check journal
  logbook
  how did we get here in the story
  what have we discovered on our travels
  story summary
  last journal entry
  jurnal
  show my notebook
  review my quests
  go over the plot
  what places have i visited
  chronicle
  completed chapters
  what's written in my journal
  retell the adventure up to now
goal: |
  how do i get the star
  what do i need for a star
  how do i earn the stars
  what must i do to get past
  what do i have to do here to pass
  what do i have to do to get past here
  what are we meant to be doing in this chapter
  sorry what am i meant to be doing here again
  goal
  what's the goal here
  my objective
  chapter goal
  what's my mission
  what do i need to do in this chapter
  current quest
  what's the task
  how do i finish this chapter
  objective please
  remind me of the goal
  what am i trying to achieve here
  what's needed to clear this place
  what's the challenge in this chapter
  aim of this chapter
  what must i do to pass
  target for this chapter
  what's my quest
  mission
  what do we have to do to move the story on
  state the objective
  what counts as beating this chapter
  why am i here in the story
  what's our job here
  tell me the goal again
  what does this chapter want from me
  chapter requirements
  what unlocks the next place
  win condition for this chapter
  she forgot what the mission is
  what am i aiming for
  current goal
  read the task
  what's the point of this chapter
  what was i asked to do
  gole
  what do i have to manage here
  how do i complete the quest
  today's mission in the hills
  purpose of this level
tip: |
  ill take the tip
  how do i beat her
  how do i beat him
  how can i beat NAME
  any tips for beating NAME
  whats the trick to beating her
  how do i win against him
  give me a tip for this one
  what is her weakness
  any tips for beating NAME
  tip
  chapter tip
  what's the tip
  tip for this chapter
  read the tip again
  any tips for this place
  what was the tip
  give me the chapter's tip
  remind me of the tip
  is there a trick to this chapter
  what's the secret to this level
  tip please
  advice for this chapter
  a pointer for this place
  how should i approach this chapter
  show tip
  the tip for here
  what's the knack in this chapter
  repeat the tip
  did this chapter have a tip
  top tip
  she wants the tip
  chapter advice
  any pointers for this part of the adventure
  what's this chapter's trick
  i missed the tip
  tell me the tip
  level tip
  adventure tip
  what does the tip say
  clue for this chapter
  words of wisdom for this place
  best approach to this level
  handy tip
  got a tip for this stage
  what's the lesson of this chapter
  local tip
  let's hear that tip
  story tip
  tipp
map: |
  show me the map
  where are we on the map
  show me where we are
  unfold the map
  how far have we got on the road
  map
  show the map
  where can i go
  exits
  which ways can i go
  open the map
  read the map
  what places are there
  list the places
  where can we travel
  which paths are open
  destinations
  look at the map
  what's unlocked on the map
  where to from here
  available locations
  what roads lead from here
  check the map
  directions
  where else can i visit
  map of the hills
  which way is open
  describe the map
  where am i on the map
  what places are near
  possible routes
  she wants to see the map
  where could we walk
  any other places to go
  list exits
  world map
  ways out
  where do the paths lead
  get the map out
  which locations can i reach
  what's further up the hill
  places
  map please
  where are we allowed to go next
  can i go anywhere else
  mapp
inventory: |
  inventory
  what's in my bag
  my bag
  what am i carrying
  my items
  check my pockets
  open my bag
  list my things
  backpack
  what have i collected
  show inventory
  my stuff
  look in my bag
  what items do i have
  belongings
  what's in my pack
  inv
  contents of my satchel
  what did i pick up so far
  my treasures
  anything in my pockets
  what objects have i got
  rucksack
  what things have we found
  she wants to see her bag
  is my bag empty
  do i still have the key
  am i carrying anything
  my possessions
  equipment
  gear
  take stock of my bag
  read my inventory
  what's in the sack
  bag please
  show my loot
  item list
  inventry
  what goodies do i have
  empty out my bag and tell me
  my keepsakes
  have i got the lantern with me
story: |
  i wanna swing on the gate
  open gate
  play hide and seek
  lets play hide and seek
  play catch
  play tag
  eat the other bun
  give NAME a bun
  climb over the gate while she isnt looking
  unfold the map
  give button a cuddle
  can i swing on the gate too
  climb on the tree stump
  climb over the gate
  unfold map
  look under the bridge
  look under the bed
  look behind the barn
  look in the well
  look inside the chest
  look through the window
  look up the chimney
  look beneath the stone
  peek in the basket
  peer into the cave
  search the hay
  search the bushes
  rummage in the sack
  check under the mat
  examine the stump
  inspect the gate
  study the signpost
  read the sign
  read the note
  read the letter
  x stump
  feel the wall
  touch the stone
  smell the flowers
  sniff the cheese
  taste the honey
  listen at the door
  listen to the stream
  take the butter
  take the key
  take lantern
  take all
  get rope
  get the bucket
  grab the broom
  pick up the stick
  pick up the feather
  pick an apple
  pick berries
  pluck a flower
  gather firewood
  collect the eggs
  pocket the coin
  fetch water
  carry the ladder
  lift the rock
  steal the pie
  borrow the spade
  drop the stick
  put down the basket
  leave the bun here
  put the key in the lock
  put butter on the hinge
  place the plank across
  hang the bell up
  give the bun to NAME
  give NAME the apple
  give her the scarf
  hand over the letter
  offer him some cheese
  show NAME the button
  show the map to the miller
  return the bell to NAME
  trade the egg for bread
  share my sandwich
  pay the ferryman
  buy a bun
  open the gate
  open door
  open the chest
  open the jar
  unlock the shed
  close the gate
  shut the window
  lock the door
  knock
  knock on the door
  ring the bell
  bang on the shutters
  push the cart
  pull the rope
  pull the lever
  turn the wheel
  turn the handle
  move the boulder
  roll the barrel
  shake the tree
  kick the door
  poke the nest
  tug the root
  break the ice
  smash the pot
  cut the rope
  chop wood
  dig
  dig a hole
  dig under the tree
  climb
  climb the tree
  climb up
  climb down
  climb over the wall
  scramble up the rocks
  crawl through the hedge
  squeeze under the fence
  jump
  jump over the stream
  hop across the stones
  leap the ditch
  swim
  swim across
  wade in
  paddle in the pond
  dive in the lake
  row the boat
  get in the boat
  cross the bridge
  cross the river
  ride the cart
  slide down the hill
  roll in the grass
  swing on the gate
  sit on the bench
  sit by the fire
  lie in the hay
  sleep in the barn
  stand on the stump
  hide behind the tree
  hide in the haystack
  sneak past the geese
  tiptoe inside
  run away
  run down the lane
  chase the butterfly
  catch a fish
  go fishing
  follow the tracks
  follow the path
  follow the stream
  go to the mill
  go to the orchard
  go north
  go south
  go east
  go west
  north
  south
  head uphill
  walk to the village
  walk down to the river
  travel to the market
  visit the bakery
  enter the cottage
  go inside
  go outside
  go in the cave
  go upstairs
  down to the cellar
  take the side path
  take the left fork
  go home to gran
  into the woods
  explore the ruins
  leave the hut
  ask NAME about the key
  ask NAME about the crook
  ask about the bridge
  ask the miller about flour
  ask her about the lost lamb
  ask him the way
  ask NAME for a bun
  ask gran about the hills
  tell NAME about the bell
  tell the guard the password
  beg the goat to move
  thank the baker
  wave to the farmer
  bow to the owl
  hug the tree
  hug gran
  kiss the frog
  tickle the troll
  wake the miller
  shout
  shout hello into the cave
  yell for help
  call across the valley
  whistle
  whisper to the tree
  sing
  sing a song
  sing a lullaby
  hum a tune
  dance
  clap my hands
  howl at the moon
  blow the horn
  play the flute
  beat the drum
  use the broom
  use key
  use the rope on the well
  use butter on the gate
  sweep the floor
  light the lantern
  light a fire
  blow out the candle
  put out the fire
  fill the bucket
  pour the water
  empty the sack
  water the plants
  plant the seed
  milk the cow
  churn the butter
  bake a cake
  stir the pot
  eat the bun
  eat an apple
  drink from the spring
  drink the milk
  wash my hands in the brook
  wear the hat
  put on the boots
  take off my coat
  tie the rope to the post
  untie the boat
  mend the fence
  fix the wheel
  oil the hinge
  grease the axle
  build a raft
  build a snowman
  throw a stone
  throw the stick
  toss a coin in the well
  skim pebbles
  make a wish
  fly the kite
  wave the flag
  wind the clock
  free the bird
  rescue the kitten
  help the hedgehog out
  scare the crows
  shoo the geese
  lure the goat with the carrot
  lead my sheep over the bridge
  what's under the rock
  what's in the barrel
  what's behind that door
  is there anything in the hollow
  can i climb the tower
  can we go in the windmill
  could i open that box
  let's look in the shed
  let's try the other path
  let's knock and see who's home
  i want to pick the apples
  i wanna splash in the puddle
  i'd like to cross the ford
  i try the handle
  try the key in the door
  maybe the broom can reach it
  what if we dig here
  how about climbing the haystack
  she wants to go in the cave
  he wants to poke the beehive
  she says give the flower to NAME
  he says throw the rope
  we should take the lantern with us
  please open the little door
  okay now go up the hill
  um look under the bucket
  first take the rope then climb down
  clime the tree
  open the gait
  go to the meal by the river
  pick up the flour sack
  knock the apple down with the stick
  reach into the hole
  lift the lid
  unwrap the parcel
  ring the doorbell
  wait for the ferry
  shelter from the rain
  look at the waterfall
  watch the clouds
  count the stepping stones
  draw water from the well
  lower the bucket
  dust the shelf
  brush away the cobwebs
  pry the board loose
  carve my name on the oak
  comb the wool
  spin the yarn
