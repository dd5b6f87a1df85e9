# Model-written lines, one a line, by what they are for.
none: |
  who won the football last night
  why is the sky blue
  take lamp
  sing baa baa black sheep
  my printer isnt working
  where can i buy a real puppy
  tell me a joke
  what do wolves eat in the zoo
  is it bedtime yet
  what is 7 times 8
  can i have a NAME
  how do you castle in chess
  whats the weather today
  go north
  how do i make my screen reader talk slower
  will the fog lift before the school run
  is it cold enough to freeze the pipes tonight
  how much snow fell in aberdeen overnight
  should i bring the washing in before it rains
  when is this heatwave supposed to break
  what's the pollen like in kent this week
  are there gale warnings along the coast
  how humid does singapore get in august
  tell me the forecast for the bank holiday
  show me the rain radar for yorkshire
  why is it always drizzling on my day off
  has the hurricane reached florida yet
  what time does it get dark in november
  any chance of thunderstorms over the weekend
  is the river likely to flood again
  how big were the hailstones in texas
  do i need sunscreen on a cloudy afternoon
  when is high tide at whitby
  give me the temperature in celsius for chicago
  they reckon it'll be a very mild winter
  which way is the wind blowing offshore
  is there black ice on the motorway
  when does the monsoon arrive in kerala
  how bad is the smog in delhi
  it's been bucketing down since breakfast
  how many countries share a border with brazil
  where is the source of the danube
  which ocean lies between africa and australia
  name the largest island in the mediterranean
  what currency do they use in mongolia
  how deep is lake baikal
  is greenland bigger than argentina
  who lives on the faroe islands
  tell me about the atacama desert
  show me the flag of mozambique
  what is the population of greater manchester
  how high is kilimanjaro in feet
  why does bolivia have two capitals
  does the equator run through kenya
  what languages are spoken in switzerland
  how far is lisbon from casablanca
  which american state has the longest coastline
  are there active volcanoes in germany
  where exactly is timbuktu
  how wide is the panama canal
  what time zone is saskatchewan in
  is istanbul in europe or asia
  which african nations are landlocked
  how many people live in antarctica all year
  list the provinces of canada
  who was on the throne during the spanish armada
  when did the ottoman empire collapse
  why did the vikings leave scandinavia
  how many soldiers fought at waterloo
  tell me about the industrial revolution
  what did the aztecs use for money
  who won the battle of hastings
  how were the stones of stonehenge transported
  what year was the berlin wall built
  was cleopatra actually greek
  give me three causes of the great depression
  how long did the siege of troy last
  what happened to the people of pompeii
  who came after queen victoria
  where is genghis khan buried
  did romans really have central heating
  when did women get the vote in france
  explain the cuban missile crisis briefly
  who first sailed around the world
  what was life like for medieval peasants
  how old was mozart when he died
  which pharaoh built the sphinx
  what started the great fire of london
  who invented the ballpoint pen
  when was the printing press developed
  why does ice float on water
  how many electrons does a carbon atom have
  what happens if you mix bleach and vinegar
  explain how photosynthesis works
  is glass a solid or a liquid
  at what temperature does copper melt
  how do magnets attract iron
  what's the chemical symbol for tungsten
  tell me about plate tectonics
  why do onions make your eyes water
  can lightning strike the same tree twice
  how fast does sound travel under water
  what makes fireworks different colours
  who discovered the structure of dna
  is helium lighter than hydrogen
  how does a nuclear reactor make electricity
  show me a diagram of a plant cell
  why do leaves turn red in autumn
  how are diamonds formed underground
  what keeps an aeroplane up in the air
  do bacteria survive in the freezer
  where does natural gas come from
  how accurate is carbon dating
  what causes the northern lights
  describe the water cycle for my homework
  how many moons does neptune have
  when is the next solar eclipse
  why isn't pluto a planet any more
  what happens if you fall into a black hole
  how do astronauts wash their hair
  is there frozen water on mars
  where is the space station right now
  what are saturn's rings made of
  which telescope is good for viewing galaxies
  how long does sunlight take to reach earth
  tell me about the apollo missions
  was the rocket launch postponed again
  can you see venus without binoculars
  will the sun ever burn out
  how old is the universe
  what is the score of the arsenal match
  who won the tour de france last summer
  how many wickets did england lose before tea
  where are liverpool in the premier league
  when do the lakers play boston
  who is leading the monaco grand prix
  show me the wimbledon semi final draw
  did the yankees beat the red sox
  explain the offside rule in football
  how many points is a touchdown worth
  who scored the penalty for barcelona
  what channel is the rugby on
  how many rounds did the heavyweight fight go
  who holds the world record for pole vault
  which city is hosting the winter olympics
  is the marathon route closed to traffic
  why was the goalkeeper sent off
  give me the ice hockey results from finland
  how many players are on a volleyball team
  what's a good golf handicap for a pensioner
  who is the manager of celtic these days
  has the transfer window closed yet
  what are the odds on the grand national favourite
  how heavy is a bowling ball
  who got relegated from the bundesliga
  tell me the snooker scores from sheffield
  what happens if a cricket test is rained off
  how many gold medals did norway take home
  is the quarterback still injured
  how do i improve my tennis backhand
  what size is a badminton court
  who's top scorer in serie a
  that referee on saturday was a disgrace
  how do the nba playoffs work
  what belt comes after green in judo
  how much is left in my current account
  move two hundred pounds into my savings
  has my salary been paid in yet
  my debit card got swallowed by the cash machine
  freeze my credit card immediately
  how do i improve my credit score
  what's the interest rate on a fixed mortgage
  show me last month's bank statement
  why was i charged an overdraft fee
  cancel the direct debit for the gym
  when is my tax return due
  how many yen do i get for a dollar
  open a joint account with my husband
  take fifty euros out of checking
  what happens if i miss a loan repayment
  is bitcoin up or down this morning
  give me the share price of toyota
  where is the nearest branch of my bank
  i've forgotten the pin for my visa
  can you pay the electricity bill
  how much should i put into my pension
  order me a new cheque book
  someone stole my wallet on the tram
  is inflation expected to fall this year
  how long does an international transfer take
  what's the limit for contactless payments
  do i owe capital gains on the flat
  i need to dispute a transaction
  are index funds safer than single stocks
  where do i find my sort code
  help me draw up a monthly budget
  how many reward points are on my mastercard
  my insurance premium has doubled
  send the rent to the landlord on friday
  how much do i tip a hairdresser
  put dishwasher tablets on the shopping list
  where is my parcel from the courier
  find me waterproof boots in size nine
  is the supermarket open on easter sunday
  i want a refund on this toaster
  what's the best deal on a double mattress
  do they have this jumper in navy
  order more printer ink and envelopes
  can i return trainers without a receipt
  show me sofas under five hundred
  how much is a dozen eggs these days
  take the bananas off my grocery order
  is there a discount code for students
  when do the january sales begin
  compare these two vacuum cleaners for me
  the delivery driver left it with the neighbour
  what should i buy my mother in law
  where can i get a birthday card nearby
  does the kettle come with a warranty
  we're out of toilet roll again
  reorder the coffee pods i had before
  is postage free over thirty pounds
  how do i sell an old pram online
  they sent the wrong colour curtains
  renew my magazine subscription for a year
  how long do i roast a leg of lamb
  give me a recipe for lentil soup
  what can i use instead of buttermilk
  why did my sponge sink in the middle
  how many grams in a cup of flour
  can you freeze cooked rice safely
  what goes well with smoked mackerel
  show me how to fold dumplings
  is this yoghurt okay past its date
  what temperature for baked potatoes in an air fryer
  how do i stop pasta sticking together
  i've got leeks and bacon what's for dinner
  which wine suits a mushroom risotto
  take the chicken out to defrost
  my sourdough starter smells of nail varnish
  how much salt goes in pickling brine
  tell me how to poach an egg
  what's in a traditional shepherd's pie
  are kidney beans poisonous when raw
  suggest a vegan pudding for six guests
  the gravy has gone all lumpy
  how do you ripen an avocado quickly
  what spices make up garam masala
  should butter be kept in the fridge
  teach me to make a proper omelette
  how do i open a coconut
  mix me something with gin and elderflower
  is espresso stronger than filter coffee
  book a table for four at the thai place
  is there a kebab shop still delivering
  order a large pepperoni with extra olives
  does that cafe do gluten free toast
  what's on the lunch menu at the bistro
  how long is the wait at the sushi bar
  cancel our dinner reservation for thursday
  where can i get decent fish and chips
  how much ibuprofen can an adult take
  i've had a sore throat since monday
  what are the early signs of diabetes
  book me in with the dentist
  is my blood pressure too high for my age
  why do my knees click on the stairs
  where is the closest late night pharmacy
  can i drink alcohol on antibiotics
  how do i get a splinter out
  what happens if i skip my thyroid tablet
  how many calories in a croissant
  tell me about the side effects of statins
  is chickenpox contagious before the spots
  my lower back aches when i bend
  when is my flu jab due
  give me some stretches for a stiff neck
  how long does a sprained ankle take to heal
  refill my inhaler prescription
  what's a normal resting heart rate
  which foods are rich in iron
  how can i stop snoring
  are my blood test results back
  does coffee make migraines worse
  what do i put on a wasp sting
  i need new lenses for my glasses
  how many steps have i walked today
  is it safe to jog while pregnant
  what are visiting hours on the maternity ward
  how do i give up smoking
  my hay fever is dreadful this spring
  how many bones are in the human foot
  what does the pancreas do
  start a twenty minute yoga workout
  how many push ups should a beginner manage
  is swimming better than cycling for weight loss
  log my weight as seventy kilos
  how much protein do i need after lifting
  when is the pilates class at the leisure centre
  why is the engine light flashing
  how do i change a flat tyre
  what pressure should my rear wheels be
  when is the van due for a service
  where is the cheapest diesel around here
  how many miles can an electric car manage
  what happens if i put petrol in a diesel
  my brakes squeal in wet weather
  can you find a garage that fixes clutches
  open the boot of the car
  how much is my old honda worth
  which oil does a ford fiesta take
  the battery's flat and i've no jump leads
  is there parking near the hospital
  how do i appeal a speeding ticket
  book my driving test for march
  who has priority at a mini roundabout
  show me second hand estate cars
  there's a chip in the windscreen
  where's the nearest used car dealer
  how often should a timing belt be replaced
  my bicycle chain keeps slipping off
  do i need a licence for a moped
  is the ring road jammed this morning
  take me to the airport avoiding tolls
  find a cheap flight to malaga in june
  do i need a visa for vietnam
  when is the last train to brighton
  how much hand luggage can i bring
  which platform for the edinburgh express
  book a hotel near the colosseum
  my suitcase never turned up in dubai
  how do i renew an expired passport
  is the ferry to calais running
  what plugs do they use in japan
  give me directions to the coach station
  tell me about sightseeing in prague
  can i change my seat to a window
  why is our flight delayed three hours
  where can we camp in the lake district
  get me a taxi for half past six
  is tap water drinkable in morocco
  what happens if i miss my connection
  how many stops to oxford circus
  show me beach resorts in crete
  does the hostel include breakfast
  what vaccinations do i need for peru
  how much is a return ticket to leeds
  which deck is our cabin on the cruise
  is a weekly bus pass worth buying
  i'd like to hire a camper in portugal
  how do i get over jet lag
  is the ski lift open in chamonix
  check me in for tomorrow's flight
  what gate does the toronto plane leave from
  move my two o'clock meeting to wednesday
  how many days of annual leave remain
  draft an email to the accounts department
  who is on the night shift this week
  how do i ask for a pay rise
  tell my boss i'm off sick
  when is the quarterly report due
  help me write a cover letter
  what should i wear to a job interview
  show me nursing vacancies in bristol
  take minutes for the board meeting
  is the conference room free after lunch
  submit my travel expenses for october
  why hasn't the client paid our invoice
  how much notice do i have to give
  the office photocopier is jammed again
  give me a slogan for a bakery
  can my employer cut my hours
  what does an electrician earn per year
  set up a video call with marketing
  how does maternity pay work
  my colleague keeps stealing my stapler
  how do i register as self employed
  forward the contract to our solicitor
  put the sales figures in a spreadsheet
  why is my phone battery draining so fast
  how do i reset the wifi router
  open instagram and check my messages
  take a selfie with the front camera
  can you ring the plumber for me
  text my sister that i'm running late
  block this number from calling me
  how much mobile data have i used
  i dropped my iphone in the bath
  show me photos from last christmas
  where is my sim card tray
  read my latest voicemail from the surgery
  how do i delete my facebook account
  my laptop won't connect to the printer
  what's a good antivirus for windows
  pair my smartwatch with the treadmill
  is this email from the bank a scam
  i'm locked out of my gmail
  how many gigabytes are in a terabyte
  unsubscribe me from all these newsletters
  which broadband provider is the fastest
  how do i freeze a row in excel
  write a python function to sort dates
  what happens if i format the hard drive
  switch on the torch on my mobile
  who is calling from this withheld number
  post that sunset on my timeline
  how many followers does my channel have
  is whatsapp down for everyone
  can you scan this barcode
  play some jazz in the kitchen
  who sang the original version of jolene
  put on my running playlist
  how many strings does a mandolin have
  when is adele touring europe
  show me the chords for wonderwall
  what album did queen release first
  tune the radio to the classical station
  who is the drummer in metallica
  how do i tune a ukulele
  give me the lyrics to silent night
  shuffle my motown records
  are there tickets left for glastonbury
  which country won eurovision last year
  tell me about beethoven's late quartets
  find a piano teacher in my area
  what's number one in the charts
  is the cello harder than the violin
  download the new gardening podcast
  why did the beatles split up
  what's showing at the cinema tonight
  who directed the godfather
  how many seasons of friends are there
  recommend a thriller on netflix
  who plays the detective in that danish series
  when does the new bond film come out
  show me the trailer for dune
  is jaws too scary for a teenager
  which actress has the most oscars
  record the baking show at eight
  what happened in eastenders last night
  where was the lord of the rings filmed
  give me a good romantic comedy
  who got voted off the dancing programme
  i can't find the telly remote
  how long is the interval at the opera
  who wrote wuthering heights
  renew my library books online
  summarise the plot of macbeth
  what order do the narnia novels go in
  recommend a biography for the holidays
  where is the mona lisa displayed
  tell me about van gogh's sunflowers
  write a limerick about a dentist
  who won the booker prize
  how does the knight move in chess
  does a flush beat a straight in poker
  how do i craft a pickaxe in minecraft
  what is the letter q worth in scrabble
  how much money do you start with in monopoly
  give me a hint for today's wordle
  when is the new playstation released
  what level does charmander evolve
  how do i solve a rubik's cube
  seven across is a type of antelope
  what were last night's lottery numbers
  is the fortnite server offline
  how many dominoes come in a set
  my xbox controller keeps drifting
  what time is bingo at the social club
  where do i find the master sword in zelda
  who is the world chess champion
  how do i buy robux
  what's the highest checkout in darts
  how many zeros are on a roulette wheel
  how often should i worm my puppy
  can dogs eat grapes or raisins
  why does my cat knead the blanket
  how long do hamsters usually live
  book the spaniel in at the groomer
  what do i feed a bearded dragon
  my goldfish is floating on its side
  where is the nearest emergency vet
  how much does pet insurance cost for a labrador
  how do i teach a budgie to talk
  is lily pollen toxic to kittens
  what size hutch do two guinea pigs need
  which dog breeds don't shed hair
  find a boarding kennel for next weekend
  how often do horses need new shoes
  how many hearts does an octopus have
  why are flamingos pink
  what do hedgehogs eat in winter
  how fast can an ostrich run
  where do swallows migrate to
  tell me about humpback whales
  are there crocodiles in madagascar
  how do bees find their hive
  which snake has the deadliest venom
  do penguins have knees
  what was the tallest dinosaur
  can giraffes swim at all
  why do mosquitoes only bite me
  how long is an elephant pregnant
  show me videos of sea otters
  what are the headlines this evening
  who is the prime minister of sweden
  when is the next general election
  why are the junior doctors striking
  tell me about the earthquake in turkey
  how many seats did labour win
  what did the president say about tariffs
  give me the local news for cardiff
  where is my polling station
  has the ceasefire been signed
  who is ahead in the opinion polls
  what was the verdict in the fraud trial
  how does a bill pass through congress
  are they raising the retirement age
  which countries belong to nato
  what is seventeen times forty three
  work out fifteen percent of eighty
  what's the square root of two hundred
  how do i find the area of a trapezium
  convert nine stone into kilograms
  is ninety one a prime number
  explain long division with remainders
  how many inches make a metre
  give me pi to ten decimal places
  solve this quadratic equation for x
  write three eighths as a decimal
  how many seconds are in a fortnight
  what happens if you divide by zero
  show me the proof of pythagoras
  how many pints to the gallon
  set an alarm for quarter to seven
  remind me to put the bins out
  start a timer for the pasta
  what's the date next tuesday
  how many weeks until halloween
  when do the clocks go forward
  what time is it in auckland
  add the school concert to my calendar
  wake me in forty minutes
  is this a leap year
  turn off the landing light
  set the thermostat to nineteen degrees
  how do i bleed a radiator
  the washing machine won't drain
  get red wine out of a cream carpet
  open the garage door halfway
  why is the boiler making a banging noise
  who is ringing the front doorbell
  can you start the robot hoover
  what day is recycling collected
  how do i descale a shower head
  there's mould behind the wardrobe
  how many rolls of wallpaper for a bedroom
  the smoke detector keeps chirping
  which drill bit do i use on tiles
  where is the stopcock in this flat
  can i tumble dry a wool cardigan
  take the sheets off the spare bed
  my kitchen tap has been dripping for weeks
  how do i get rid of clothes moths
  when should i prune my roses
  why are my tomato leaves curling
  how deep do i plant tulip bulbs
  what kills slugs without chemicals
  the lawnmower needs a new blade
  how often do you water an orchid
  can eggshells go in the compost
  what grows well in a shady border
  do you ever get tired of being software
  are you related to alexa or siri
  what's your favourite pizza topping
  do you dream when you're unplugged
  would you like to have a body
  are you married or single
  do you believe in ghosts
  will robots take over the world
  what did you do at the weekend
  which football club do you support
  have you ever been to paris
  what's your opinion on modern art
  can you taste chocolate
  what star sign are you
  do you get paid for this job
  did you remember to post that letter
  your aunt phoned about the wedding
  i'm popping out to the chemist
  has anyone seen my car keys
  we need to leave for swimming at four
  the man's coming about the gutters tomorrow
  whose muddy wellies are in the hallway
  do you take sugar in your tea
  next door are having an extension built
  i left the casserole on a low heat
  how do i cast off in knitting
  what needle should i use for denim
  show me an easy crochet blanket pattern
  my sewing machine keeps snapping the thread
  how hot does a pottery kiln get
  which glue works on balsa wood
  give me ideas for homemade candles
  how do you thin acrylic paint
  teach me to fold an origami crane
  what aperture is best for portraits
  where can i get film developed
  is oak or walnut easier to carve
  what bait do perch go for
  how do i tie a bowline
  are old stamps worth anything
  can you dye polyester at home
  i'm thinking of taking up salsa dancing
  how do i sharpen a chisel
  what's a sensible first drone to buy
  tell me about metal detecting permits
  what shoes go with a green dress
  how do i tie a windsor knot
  is a fringe flattering on a round face
  book me a haircut and colour
  which moisturiser is good for oily skin
  how do i remove gel nails
  can a tailor shorten these sleeves
  what's my ring size in millimetres
  show me winter coats with a hood
  why does my mascara always smudge
  how long does a tattoo take to heal
  are flared jeans back in fashion
  the zip on my anorak has broken
  give me tips for trimming a beard
  how do i clean suede loafers
  when does the autumn term start
  how do i apply for a student loan
  what grades do i need for veterinary college
  help me revise for my chemistry exam
  how do i cite a website in an essay
  when is parents evening this year
  which universities offer marine biology
  how many words should a dissertation be
  is the school canteen nut free
  where do i buy the uniform blazer
  can you proofread my personal statement
  what happens if i fail my resits
  are there evening classes in bookkeeping
  who is the new head teacher
  my daughter forgot her pe kit
  when do babies start teething
  how do i sterilise feeding bottles
  what's the going rate for a babysitter
  which car seat fits a newborn
  give me advice on potty training
  how much formula at three months
  are cloth nappies really cheaper
  is there a waiting list at the nursery
  how do i get rid of head lice
  what age do milk teeth fall out
  how much deposit for a first house
  show me flats to rent in glasgow
  can my landlord keep the bond
  what does a building survey cost
  do i need planning permission for a shed
  how do i contest a will
  who is responsible for a shared fence
  where do i register a birth
  i've been called up for jury service
  how long does a divorce usually take
  report a pothole on our street
  what council tax band are we in
  can you recommend a removal firm
  how do i trademark a logo
  what are my rights if a builder disappears
  are house prices dropping in dublin
  where can i get a document notarised
  how many stamps for a letter to canada
  redirect my post to the new address
  apply for a resident's parking permit
  what should i write in a sympathy card
  give me an opening for a best man speech
  how many guests fit in a marquee
  send tulips to my grandmother
  what's the gift for a tenth anniversary
  when is diwali this year
  why do people give things up for lent
  tell me about the lunar new year
  what time is midnight mass at the cathedral
  how many candles are on a menorah
  when does ramadan end
  where can i hire a bouncy castle
  suggest a costume for a seventies party
  read my horoscope for capricorn
  what does dreaming about teeth signify
  who is the greek god of the sea
  what do buddhists believe about rebirth
  is free will an illusion
  what did socrates think about democracy
  how do i apologise to my girlfriend
  where should we go on a first date
  my brother never answers my letters
  how do i trace my family tree
  is it rude to decline a christening
  what happens if you swallow chewing gum
  what happens if a lift cable snaps
  what happens if you microwave foil
  what happens if my cheque bounces
  what happens if the moon disappears
  what happens if i overwater a cactus
  what happens if the freezer is left ajar
  what happens when a star explodes
  what happens if nobody wins the election
  what happens if i overstay my visa
  what happens when you donate blood
  what happens if a plane loses an engine
  what happens to recycled plastic bottles
  what happens if you never change the oil
  what if the hotel loses our booking
  what if my tenant stops paying
  what if it snows on the wedding day
  what would happen without any insects
  what if the dinosaurs had survived
  suppose interest rates doubled what then
  how many keys are on a grand piano
  how many floors has the empire state building
  how many teeth does a shark grow
  how many litres does a bathtub hold
  how many symphonies did haydn compose
  how many time zones does russia span
  how many eggs does a hen lay yearly
  how many unread emails do i have
  how many bricks for a garden wall
  how many passengers fit on a jumbo jet
  how many chromosomes do humans have
  how many slices in a large loaf
  how many lanes does the autobahn have
  how many sonnets did shakespeare write
  how many hours should a teenager sleep
  how many air miles have i collected
  how many bridges cross the thames
  how many sausages per person for a barbecue
  how many watts does a hairdryer use
  how many islands make up indonesia
  how many laps is a mile in the pool
  how many senators does each state get
  how many tablets are left in my prescription
  how many sides does a dodecagon have
  how many times has italy won the world cup
  who is the richest woman in asia
  who is the chief executive of samsung
  who is my member of parliament
  who is on the twenty pound note
  who is the patron saint of travellers
  who is taylor swift dating
  who is presenting the breakfast show
  who is the mayor of new york
  who is next in line to the throne
  who is the author of the gruffalo
  who is my energy supplier
  who is batman's butler
  who designed the sydney opera house
  who founded the red cross
  who owns the corner shop now
  who painted the girl with a pearl earring
  who composed the music for star wars
  who was the first woman in space
  who delivers groceries on a sunday
  who makes the most reliable dishwashers
  who left the immersion heater on
  who took my sandwich from the staff fridge
  who has the biggest navy in the world
  who cracked the enigma code
  who repairs antique clocks round here
  where is the nearest launderette
  where is the fuse box usually located
  where is mount fuji on the globe
  where is the appendix in the body
  where is the lost property office
  where is the best curry in birmingham
  where is my tax refund
  where is the united nations headquarters
  where is the spare wheel in a corolla
  where is the charger for my toothbrush
  where do cashew nuts grow
  where did i park at the shopping centre
  where can i dump an old fridge
  where was napoleon exiled
  where are the toilets in the terminal
  where does the number twelve bus terminate
  where do they make parmesan
  where should i invest a small inheritance
  where can i top up my travel card
  where did the tango originate
  why is the sea salty
  why is my internet so sluggish
  why do we get hiccups
  why is olive oil so expensive now
  why does bread go stale
  why do the british drive on the left
  why is the tower of pisa leaning
  why did my payment get declined
  why are barns painted red
  why do my ears pop on planes
  why won't my hydrangea flower
  why does metal feel colder than wood
  why is there a helicopter over town
  why do men go bald
  why did the titanic sink so quickly
  why has my gas bill shot up
  why can't i get a doctor's appointment
  why do zebras have stripes
  why does february have fewer days
  why are the trains cancelled again
  why didn't my alarm go off
  why does my dough never rise
  why do candles flicker
  why is the pavement being dug up
  why does milk boil over
  can you order me a burrito
  can you find a locksmith nearby
  can you dim the bedroom lamps
  can you track my amazon package
  can you convert this invoice to euros
  can you water the ferns while i'm away
  can you recommend a good physiotherapist
  can you check whether the oven is on
  can you pick up milk on your way
  can you book two seats for the ballet
  can you eat the rind on brie
  can you get sunburnt through a window
  can you plan a week of packed lunches
  can you identify this mushroom from a photo
  can you drive in spain at seventeen
  can you lend me a tenner till payday
  could you look up the postcode for the library
  could you reschedule my eye test
  would you mind ironing my blue shirt
  could you drop me at the station
  please arrange a courier for these boxes
  please notify the school about her tonsillitis
  kindly confirm my booking at the spa
  would you preheat the grill for me
  could someone unload the dishwasher
  tell me about the silk road
  tell me about heat pumps and grants
  tell me about marie curie's research
  tell me about keeping chickens in town
  tell me about the mediterranean diet
  tell me about coral reef bleaching
  tell me about life in north korea
  tell me about premium bonds
  tell me about the history of denim
  tell me about frida kahlo
  tell me about hip replacement surgery
  tell me how cheese is matured
  tell me when the pharmacy shuts
  tell me a fact about volcanoes
  tell me if the motorway is clear
  tell me more about quantum computers
  tell me the ingredients of marzipan
  tell me which terminal lufthansa uses
  tell the window cleaner to come friday
  tell the waiter about my shellfish allergy
  show me the quickest route to norwich
  show me my electricity usage this month
  show me bathroom tile ideas
  show me the tube map
  show me how to do a cartwheel
  show me the periodic table
  show me reviews of that steakhouse
  show me the driveway camera
  show me my boarding pass
  show me pictures of santorini
  show me tomorrow's appointments
  show me exercises for tennis elbow
  show me what poison ivy looks like
  show me the timetable for the tram
  show me my recent uber trips
  take a note about the insurance renewal
  take the rubbish out before the lorry comes
  take the second exit towards swindon
  take two paracetamol every six hours
  take my suit to the dry cleaner
  take ten percent off the quoted price
  take me off your mailing list
  take a screenshot of this receipt
  take the lasagne out at half five
  take grandad to his chiropodist appointment
  open my work inbox
  open spotify on the television
  open the living room blinds
  open a new tab and search for plumbers
  open the calculator app
  open youtube and find makeup tutorials
  open a support ticket with the airline
  open the sunroof a little
  open last year's tax spreadsheet
  open an isa for my grandson
  give me a quote for double glazing
  give me the number for the vet
  give me a lift to the office
  give me five names for a coffee shop
  give me a workout for my shoulders
  give me the exchange rate for zloty
  give me a wake up call at dawn
  give me the opening hours of the museum
  give me a packing list for iceland
  give me a cheap dinner idea
  give me the traffic on the bypass
  give me a quotation from churchill
  give the bathroom a quick mop
  give my regards to your parents
  give the old clothes to charity
  how do i unblock a toilet
  how do i become a paramedic
  how do i boil an artichoke
  how do i get to the town hall
  how do i patch a hole in plaster
  how do i parallel park on a slope
  how do i read a gas meter
  how do i put up a tent alone
  how do i cancel my gym membership
  how do i treat a blister
  how do i wire a plug
  how do i fold a fitted sheet
  how do i make cold brew
  how do i claim child benefit
  how do i stop condensation on windows
  how do i join a trade union
  how do i start a small catering business
  how do i carve a turkey
  how do i win an auction on ebay
  how do i pass my theory test
  how do i deal with a noisy upstairs flat
  how do i keep basil alive indoors
  how do i save for retirement
  how do i get chewing gum out of hair
  how do i polish tarnished silver
  what is the score in the ashes
  what is the score of the packers game
  what's the half time score at wembley
  what was the final score in madrid
  what is the score between ireland and wales
  what's a passing score on the ielts
  is djokovic winning the third set
  are chelsea still losing to everton
  who won the super bowl in overtime
  how did the canucks get on last night
  did anyone win the euromillions jackpot
  who's batting for india at the moment
  when is kick off at old trafford
  how far behind is ferrari in the championship
  who came last in the boat race
  what are the rules of water polo
  what are the rules on liquids at airports
  what are the hosepipe ban rules
  is it legal to sleep in your car
  am i allowed to burn garden waste
  is it my turn to clean the stairwell
  whose turn is it to drive to work
  how long does emulsion take to dry
  how long is the flight to johannesburg
  how long will leftovers keep
  how long does a cold sore last
  how long is the great wall of china
  how long should green tea steep
  how long until my bus gets here
  how long do solar panels last
  how much does a blue whale weigh
  how much is a pint in oslo
  how much caffeine is in cola
  how much rain does seattle get
  how much cement for a patio
  how much do braces cost privately
  how much is gold per ounce
  how much water should i drink daily
  how old is the king of spain
  how tall do sunflowers get
  how far can a kangaroo jump
  how often should towels be washed
  how loud is a jet engine in decibels
  how cold does siberia get
  how safe is mexico city for tourists
  how strong is spider silk
  how expensive is childcare in london
  how common is colour blindness in women
  when was the eiffel tower finished
  when are strawberries in season
  when does my phone contract expire
  when will the power come back on
  when is the farmers market
  when did colour television arrive
  when should i switch to winter tyres
  when does the swimming pool close
  when can i draw my state pension
  when is mother's day in america
  which is healthier rice or couscous
  which airline has the most legroom
  which metal conducts heat best
  which side does the fork go on
  which planet spins the fastest
  which bin do pizza boxes go in
  which vitamin comes from sunshine
  which laptop suits an architecture student
  which tree has helicopter seeds
  which paint is best for skirting boards
  is a tomato technically a fruit
  is the post office open on saturdays
  is it worth repairing an old microwave
  is decaf bad for your stomach
  is there a lifeguard at that beach
  is my train running on time
  is leather warmer than nylon
  is the loch ness monster real
  is there vat on children's clothes
  is the museum free for pensioners
  are bats really blind
  are induction hobs cheaper to run
  are the shops shut on boxing day
  are peanuts actually nuts
  are there jellyfish off cornwall
  does honey ever go off
  does my policy cover flood damage
  does the hotel have a sauna
  does cracking knuckles cause arthritis
  does it ever snow in egypt
  do fish feel thirsty
  do i have anything booked on friday
  do bananas ripen faster in paper
  do i need snow chains in austria
  do they still make cassette players
  should i remortgage now or wait
  should i see a doctor about this mole
  should i lease or buy a van
  should i rinse quinoa first
  should we repaint the hallway grey
  should i accept the job in zurich
  should i keep or sell my shares
  did the postman come this morning
  did i leave the iron plugged in
  did einstein really fail maths
  did the parcel clear customs
  has the dry cleaning been collected
  have the exam results been published
  will my pension rise in april
  will there be a tube strike
  i need a new passport photo
  i need someone to fix the roof
  i need a sick note for work
  i need change for the parking meter
  i need to buy a bigger saucepan
  i want to learn to scuba dive
  i want to switch electricity providers
  i want to complain about my hotel room
  i want to donate my old piano
  i'd like a flat white to take away
  i'd like to upgrade to business class
  i'm looking for a reliable cleaner
  i'm trying to cut down on sugar
  i'm stuck in traffic near the tunnel
  i'm allergic to penicillin and latex
  i've lost my railcard somewhere
  i've locked myself out of the house
  i've been offered a promotion at the warehouse
  i think the milk has turned
  i think we've got mice in the loft
  i can't get the lid off this jam
  i can't remember my online banking password
  i keep getting cramp in my calves
  i spilled coffee all over the paperwork
  i bought a lovely rug at the market
  my landlady is putting the rent up
  my nephew just graduated in engineering
  my watch strap has snapped
  my order arrived with two items missing
  my ankle is swollen and purple
  my wife's flight lands at nine
  my credit card expires next month
  my toddler won't touch vegetables
  my cousin is emigrating to new zealand
  my tooth filling fell out at lunch
  our broadband has been patchy all week
  our fence blew down in the storm
  the lift in our building is out of order
  the price of butter is outrageous
  the bus was absolutely packed this morning
  the freezer needs defrosting badly
  the builders didn't show up again
  the meeting overran by an hour
  the queue at the bakery went round the block
  the cat has been sick on the duvet
  there's a wasp nest under the eaves
  there's a funny smell from the drains
  there's a new dentist on the high street
  someone has scratched my bumper
  somebody's car alarm went all night
  cheap hotels near gatwick with parking
  vegetarian restaurants in the old town
  symptoms of vitamin d deficiency
  weather in tenerife in february
  train times from york to durham
  best budget headphones for commuting
  dollar to rupee rate today
  slow cooker beef stew recipe
  emergency plumber open all night
  distance from earth to jupiter
  used caravans for sale in devon
  average rainfall in the amazon basin
  wedding venues with a sea view
  customer service number for british gas
  nutritional value of sweet potato
  dimensions of a king size duvet
  history of the ming dynasty
  part time jobs for retired teachers
  cinema listings for saturday afternoon
  replacement filter for a cooker hood
  hey siri call my accountant
  alexa add cornflakes to my basket
  ok google navigate to the garden centre
  um what's the postage to australia these days
  so anyway she's quitting the bank apparently
  sorry to bother you is the chemist open
  just wondering whether tofu can be grilled
  quick question how do i bleed my brakes
  by the way the gas man is coming
  out of curiosity how do submarines breathe
  random thought do worms have eyes
  listen i need a train to hull
  mummy why do snails have shells
  daddy is the moon made of rock
  can we have fish fingers for tea
  does the tooth fairy have a house
  my teacher has a new baby
  we did finger painting at nursery
  i got a scooter for my birthday
  how does santa fit down chimneys
  she wants to know why grass is green
  he's asking how diggers work
  where does the bath water go
  can i watch peppa pig after supper
  brush your teeth and find your pyjamas
  hang your coat on the peg please
  finish your broccoli or there's no pudding
  have you done your geography homework
  put your football kit in the wash
  don't forget your lunchbox tomorrow
  pass me the ketchup would you
  keep the receipt in case it shrinks
  save me a slice of that quiche
  stop at the petrol station on the way
  skip the starter and order mains
  count the cutlery before the caterers arrive
  repeat my prescription for blood thinners
  look up flights from cork to rome
  check the tyre tread before the trip
  find out who sells propane locally
  make an appointment with the optician
  turn the oven down to one eighty
  switch the hot water on for an hour
  lock the back door and set the burglar alarm
  print two copies of the tenancy agreement
  add paprika and cumin to the list
  remove the dentist from my diary
  change my delivery address to the office
  start the car and warm the seats
  close the greenhouse vents tonight
  send my location to my husband
  call the council about the streetlight
  buy two tickets for the aquarium
  sell half my apple shares
  calculate the mileage for my claim
  explain how compound interest works
  list the ingredients for pesto
  remind me to phone the vet at noon
  what's the tallest waterfall in venezuela
  what's the speed limit on french motorways
  what's the dress code for the gala
  what's the wifi password at this cafe
  what's the minimum wage in ontario
  what's the boiling point of ethanol
  what's the dialling code for belgium
  what's the best fertiliser for lemon trees
  what's the difference between stout and porter
  what's the national dish of hungary
  what's the resale value of a rolex
  what's the shelf life of tinned tuna
  what's the fine for littering
  what's the oldest university in europe
  what's the cheapest way to ship a sofa
  what's causing the tailback on the bridge
  what's that bright light in the eastern sky
  what's wrong with my sourdough crust
  what's on telly after the news
  what's in season at the fishmonger
  what's my checking balance after rent
  what's my blood type likely to be
  what's new in the latest android update
  what's good for a tickly cough
  what's the plan for grandma's ninetieth
  what do koalas drink
  what do i owe the milkman
  what do flight attendants get paid
  what does a carburettor do
  what does a notary charge
  what did the chancellor announce yesterday
  what did the mechanic say about the gearbox
  what should i cook for the in laws
  what should i pack for a hospital stay
  what can i plant in september
  what can i do about damp walls
  what are the symptoms of shingles
  what are the primary colours of light
  what are hot dogs made from
  what are my chances of getting a mortgage
  what kind of bird has a red chest
  what sort of oil for a chainsaw
  what size battery goes in a car fob
  what colour do blue and yellow make
  what year did elvis die
  is there a cure for tinnitus
  is there a toll on the severn crossing
  is there wheelchair access at the theatre
  is there any mustard in the cupboard
  is there a direct coach to heathrow
  is it cheaper to fly midweek
  is it normal for a fridge to hum
  is it too late to sow carrots
  is it true that carrots help eyesight
  is it bad to charge overnight
  are we insured for the rental car
  are these mussels still safe to eat
  are electric scooters legal on pavements
  are the cherry blossoms out in kyoto
  are you coming to the pub after work
  were there any survivors of the shipwreck
  was sherlock holmes based on a real doctor
  wasn't the wedding cake gorgeous
  isn't the dentist on the fourteenth
  haven't they finished those roadworks yet
  didn't you use to live in coventry
  aren't mangoes out of season now
  any idea what diesel costs in france
  any good documentaries about antarctica
  anyone fancy a chinese takeaway tonight
  anything interesting in the sunday papers
  got any tips for cleaning an oven
  know any decent barbers in croydon
  fancy a stroll to the garden centre later
  reckon it'll stay dry for the barbecue
  gonna need a bigger suitcase for canada
  gotta renew the road tax this week
  wanna grab tacos after the gym
  dunno whether to get carpet or laminate
  lemme know when the laundry's done
  y'all want biscuits with that gravy
  the mortgage adviser wants three payslips
  the surgeon said six weeks of rest
  the kids break up on the nineteenth
  the tenants are moving out in july
  the shower runs cold after five minutes
  the stock market tumbled again overnight
  the choir is rehearsing in the church hall
  the ceiling has a brown water stain
  the toaster trips the electrics every time
  the airline lost my golf clubs
  the allotment is overrun with bindweed
  the recipe calls for two egg yolks
  the plasterer quoted nine hundred
  the vending machine ate my coins
  the council is closing the branch library
  she's expecting twins in the spring
  he's retiring from the fire service
  they've moved to a bungalow in norfolk
  we're going to majorca for half term
  we had a lovely carvery on sunday
  we've run out of bin liners
  we ought to get the chimney swept
  you left your umbrella at the restaurant
  you'll need a cardigan it's chilly out
  it took two hours to get through security
  it's our silver wedding next month
  that new supermarket has terrible parking
  that documentary about glaciers was fascinating
  those curtains could do with a wash
  this shampoo makes my scalp itch
  these trousers have shrunk at the waist
  let's get a takeaway and watch a film
  let's paint the nursery pale yellow
  let's go to ikea on saturday
  let's split the restaurant bill evenly
  let me know when the invoice clears
  don't put that bowl in the microwave
  don't forget to validate your train ticket
  never buy prawns from that stall
  always unplug the straighteners after use
  make sure the babysitter has our number
  remember to collect the prescription
  help me choose a washing machine
  help me plan a trip to scotland
  help me word a resignation letter
  help me find a care home for dad
  teach me how to whistle with fingers
  teach me some basic first aid
  walk me through changing a fuse
  guide me through a breathing meditation
  talk me through filing my taxes
  explain how vaccines train the immune system
  explain the electoral college to me
  explain why tides happen twice daily
  describe the climate of patagonia
  describe the architecture of gothic cathedrals
  summarise this article about lithium mining
  compare renting with buying a house
  recommend a perfume for my niece
  suggest a houseplant that tolerates neglect
  name three rivers in poland
  name a cheese from normandy
  list all the tudor monarchs
  rank the safest family cars
  estimate the cost of a loft conversion
  research solar batteries for a cottage
  search for cottages with a hot tub
  google the side effects of melatonin
  browse garden furniture on sale
  locate my missing earbuds
  track my sleep for a week
  schedule a boiler inspection for autumn
  postpone the team lunch until june
  reserve a squash court for seven
  confirm my smear test appointment
  cancel my newspaper delivery while we're away
  book a skip for the renovation
  hire a carpet cleaner for the weekend
  rent a storage unit near the docks
  pay off the balance on my store card
  deposit this cheque into my business account
  withdraw eighty dollars in twenties
  wire some money to my son in perth
  donate ten pounds to the lifeboats
  top up my prepaid meter
  activate my replacement bank card
  report my credit card as stolen
  raise my daily spending limit
  order new business cards for the salon
  replace the graphics card in my desktop
  the memory card in my camera is full
  my library card has expired
  does this shop accept gift cards
  have you written the christmas cards yet
  how do i apply for a green card
  why did the striker get a yellow card
  how do i stain a wooden deck
  how big a dining table seats eight
  what's good for dry cracked hands
  the minute hand on my watch is stuck
  how much is a round trip to denver
  is there a meal deal at the petrol station
  what's the trade deal with india about
  where can i buy a mountain rail pass
  how do i turn a heel on a sock
  what's the point of daylight saving
  who is the leader of the opposition
  what is the wolf of wall street rated
  how much is a sheepskin rug
  where can i buy feta made locally
  how do i renew my dog licence
  what sauce goes with lamb chops
  how do i score pork crackling
  is the steel industry still shrinking
  how do i restart the pilot light
  how do i undo a rusted bolt
  can i restore a faded leather sofa
  should i quit my job and travel
  what's the fastest train in china
  what's the quietest dishwasher on the market
  how do i lower my cholesterol
  why are rents higher in the south
  is a smaller engine cheaper to insure
  how do i get a bigger baggage allowance
  which mattress is harder foam or sprung
  is it easier to ski or snowboard
  how do i become a voice actor
  what's the history of the olympic torch
  who keeps the crown jewels safe
  what are the chances of a white christmas
  what are the best seats at the albert hall
  play the shipping forecast from this morning
  play something by fleetwood mac
  play whale song to help me sleep
  play the latest episode of the archers
  put the cricket commentary on the radio
  stream the budget speech live
  cast my holiday video to the television
  queue up some reggae for the barbecue
  add this track to my favourites
  what band is headlining on sunday
  who produced michael jackson's thriller
  is vinyl really better than digital
  how do bagpipes make that drone
  what key is moonlight sonata in
  how much is a second hand saxophone
  where did hip hop begin
  is there a sequel to paddington
  who voiced the donkey in shrek
  which marvel film should i watch first
  how did they film the chariot race
  when is the season finale airing
  is that sitcom getting cancelled
  what's the review score for the new pixar
  who hosts the late night chat show
  did that celebrity couple get divorced
  what anime is popular right now
  which house is hermione in
  how does moby dick end
  who illustrated winnie the pooh
  find me an audiobook about stoicism
  what's the book club reading in may
  compose a haiku about autumn rain
  write a toast for my sister's engagement
  write a product description for scented soap
  draft a complaint to the water company
  make a logo for my plumbing firm
  draw a floor plan of the kitchen
  design an invitation for a housewarming
  generate a strong password for my router
  fix the formula in column d
  why does my javascript throw an error
  how do i merge two git branches
  what port does a mail server use
  install the driver for my scanner
  my monitor has a dead pixel
  how much ram for video editing
  is linux better than a mac
  clear the cookies from my work computer
  how do i spot a phishing text
  what cable do i need for the projector
  how does satellite navigation know my position
  how do touchscreens sense your finger
  who invented the world wide web
  how does a microwave heat food
  how do wind turbines cope with storms
  how are suspension bridges built
  how is paper made from wood
  how does a zip actually work
  how do they get ships into bottles
  how is whisky distilled
  how does anaesthetic put you under
  how do chameleons change colour
  how do salmon find their home river
  how did people keep food before fridges
  how come the sky is orange at sunset
  how come my toast always burns
  how about sushi for lunch tomorrow
  what about the leak under the sink
  how was your commute this morning
  how's your mother's hip these days
  how did the interview go yesterday
  how is the new kitchen coming along
  how are the roads up your way
  how's business at the florist
  are you an android or an iphone person
  do you prefer the beach or mountains
  do you have any brothers or sisters
  do you celebrate thanksgiving at all
  do you think aliens have visited earth
  do you ever wish you could eat
  do computers have a soul
  have you got a driving licence
  have you seen any good films lately
  have you tried oat milk in coffee
  would you ever go skydiving
  would you rather be rich or famous
  what would you do with a million dollars
  what's your favourite italian city
  what music do you listen to
  what are your political views
  where would you go on holiday
  will you marry me one day
  can you do my ironing for me
  are you afraid of power cuts
  if you were human what job would you do
  which is the driest place on earth
  which gas makes up most of the air
  which organ produces insulin
  which king had six wives
  which country exports the most cocoa
  which sea has no coastline
  which instrument has the most pedals
  which month has the shortest days
  which bank has the best savings rate
  which pharmacy is on duty tonight
  which exit for the retail park
  which wire is live brown or blue
  which apples are best for crumble
  which motorway goes to exeter
  which knee did she have replaced
  in what year did india gain independence
  in which city is the alhambra
  on what date does hanukkah begin
  at what age can you rent a car
  from which station do paris trains leave
  for how long is a passport valid
  by how much did wages rise
  to whom do i address a planning objection
  capital city of burkina faso please
  twelve dozen divided by sixteen
  eight hundred minus three hundred and twelve
  nineteen squared plus forty
  seventy fahrenheit in centigrade please
  five kilometres in miles roughly
  two tablespoons in millilitres
  round this invoice to the nearest pound
  what's the derivative of sine x
  how do you multiply two matrices
  what's the volume of a cylinder
  how do i work out standard deviation
  what do the angles in a triangle total
  write nineteen eighty four in roman numerals
  how do i convert binary to decimal
  what comes after a trillion
  what's the weather doing in the highlands
  gonna be frosty first thing they said
  is the uv index high at noon
  when will the snowplough reach our road
  has the wildfire been contained
  is there an avalanche risk in tyrol
  how strong was the tornado in kansas
  are the reservoirs still low
  is sea level really rising that fast
  how do i cut my carbon footprint
  can polystyrene be recycled anywhere
  where do dead batteries go
  is bamboo more sustainable than cotton
  how much does a tractor cost
  when is barley usually harvested
  how much milk does a dairy cow give
  what's the wholesale price of wheat
  how do i start keeping bees
  what's eating my cabbage seedlings
  how do i graft an apple tree
  is this a weed or a poppy
  do squirrels hibernate in england
  what seed attracts goldfinches
  how do i clean a fish tank filter
  my rabbit has stopped eating hay
  does a tortoise need a heat lamp
  how much is it to microchip a kitten
  what flea treatment works on terriers
  can parrots eat sunflower seeds
  is the zoo open in january
  what time is the dolphin show
  how much is entry to the theme park
  are there boat trips to the lighthouse
  can i take a pushchair on the gondola
  do i need to print my e ticket
  is there a sleeper service to vienna
  how early should i get to the airport
  what's the duty free allowance on spirits
  where can i leave luggage in amsterdam
  can i get a late checkout
  the air conditioning in our room is broken
  could we have extra towels sent up
  is the minibar included in the rate
  a single to paddington please
  two cappuccinos and a blueberry muffin
  half a pound of cheddar thinly sliced
  could i try these on in medium
  do you sell reading glasses here
  keep the change driver thanks
  i'm calling about the advert for the bike
  i'm here to collect a parcel
  is this seat reserved as far as crewe
  please hold while i transfer your call
  your order has been dispatched from our depot
  mind the gap between train and platform
  dear sir i enclose my application
  please find the revised budget attached
  apologies for missing yesterday's webinar
  can we push the deadline to monday
  let's circle back on the rebrand
  who signed off this purchase order
  the auditors arrive first thing tuesday
  payroll got my overtime wrong again
  i'm working from home on thursdays
  set my out of office until august
  how do i give a good presentation
  what questions do recruiters usually ask
  is a forklift certificate hard to get
  how do i calculate redundancy pay
  can i swap my saturday shift
  what's our profit margin on sandwiches
  how many units are in the warehouse
  update my linkedin with the new role
  when is the staff christmas party
  do i need public liability cover
  how do tariffs affect grocery prices
  what caused the banking crash
  is the pound stronger than the franc
  how do dividends get taxed
  can i consolidate my debts
  what's a fair price for firewood
  is travel insurance worth the money
  how do i claim for a burst pipe
  does medicare cover hearing tests
  how long is the wait for cataract surgery
  can you catch measles twice
  why do i feel dizzy standing up
  is a temperature of thirty nine dangerous
  what helps with heartburn at night
  how do i do chest compressions
  should i ice or heat a bruise
  are mouth ulcers caused by stress
  does acupuncture help with sciatica
  how much does laser eye surgery cost
  do i have to fast before the scan
  is intermittent fasting any good
  how do i train for a half marathon
  what muscles do squats work
  which running shoes suit flat feet
  how do i breathe during front crawl
  where can i learn to surf
  is there a climbing wall in town
  how do you wax cross country skis
  what size frame for a road bike
  when does the fishing season open
  how do i restring a racket
  how many innings in a baseball game
  what's par on the eighteenth hole
  how long is each quarter in netball
  who captains the all blacks
  how fast was usain bolt's best sprint
  which horse won the kentucky derby
  who lit the flame at the paralympics
  how much is a season ticket at anfield
  was that goal ruled out by var
  why do curlers sweep the ice
  how do sumo wrestlers train
  when should you double down in blackjack
  how do you castle on the queen's side
  can you stack draw fours in uno
  who was the murderer in cluedo
  what's the best opening in backgammon
  how do i unlock tracks in mario kart
  how do i beat the ender dragon
  is the new fifa worth buying
  why does steam keep crashing
  what's the rarest pokemon card
  how do i get more lives in candy crush
  what dice do i need for dungeons and dragons
  where can i get lego spare parts
  how do i build a house in the sims
  is nintendo making another console
  how do you make yorkshire puddings rise
  can i bake bread without yeast
  what's the trick to crispy tofu
  how do i temper dark chocolate
  why has my mayonnaise split
  how thick should pancake batter be
  what cut of beef for goulash
  how do i fillet a sea bass
  do you peel ginger before grating
  how do i season a cast iron pan
  what herbs go in tabbouleh
  how long does kimchi need to ferment
  can i reheat prawns the next day
  how do i know when jam has set
  is brown sugar just white with molasses
  what can i make with stale bread
  how spicy is a scotch bonnet
  does prosecco need to be chilled
  what's a good mocktail for drivers
  how do i brew beer at home
  which cheese melts best on burgers
  put the kettle on i'm parched
  dinner's in the oven help yourself
  who finished the last of the cereal
  can you get the stains out of this tablecloth
  how do i stop a door squeaking
  what grit sandpaper for floorboards
  how do i hang a heavy mirror
  can i paint over varnish
  why does the circuit breaker keep tripping
  how do i regrout a shower
  is loft insulation easy to lay
  the flat pack is missing four screws
  how high should a kitchen worktop be
  what tog duvet for summer
  how do i declutter the garage
  which setting washes silk safely
  how do i get candle wax off wood
  there are ants all over the pantry
  the septic tank needs emptying
  what bulb fits this bedside lamp
  is the dehumidifier tank full
  run the sprinklers for ten minutes
  arm the security cameras when we leave
  make the lounge two degrees warmer
  is the baby monitor charged
  snooze my alarm for another ten
  how long is left on the egg timer
  what day of the week is new year's eve
  note down that the spare key is with pauline
  what's on my to do list for saturday
  clear my afternoon for the funeral
  when is my brother's birthday again
  invite the accountant to thursday's review
  reply that i'll bring a salad
  ring the takeaway and chase our order
  email the photos to the estate agent
  message the parents group about the bake sale
  did i miss any calls from the garage
  what's the area code for philadelphia
  get me the number of a tow truck
  the exhaust is rattling something awful
  how do i top up the screenwash
  can a hatchback tow a caravan
  where's the closest rapid charger
  what's the fuel economy on a hybrid
  my headlight bulb has blown
  how do i transfer ownership of a motorbike
  is the car wash open this late
  are there speed cameras on this stretch
  what's the congestion charge in london
  how do i get points off my licence
  who pays if a trolley hits my car
  when was the magna carta sealed
  what did samurai wear into battle
  why was the taj mahal built
  how did the black death spread
  who deciphered egyptian hieroglyphs
  what ended the cold war
  where did the incas live
  how long was mandela in prison
  what did the suffragettes actually do
  were gladiators usually slaves
  who unified italy in the nineteenth century
  what was traded at the hanseatic ports
  how did amelia earhart vanish
  how do i winterise an outboard motor
  what's the mooring fee at the marina
  can a canoe be carried on a roof rack
  who maintains the canal towpath
  where do hot air balloons launch from
  how long is pilot training
  why do lorries have so many gears
  what gauge are model railways
  is the tunnel under the alps toll free
  when do the night buses stop running
  how do i whiten yellowed piano keys
  what's the going rate for scrap copper
  where can i get a watch engraved
  is this painting worth having valued
  how can you tell real pearls from fake
  what carat is a typical engagement ring
  does the pawnbroker take power tools
  when is the next car boot sale
  who collects unwanted furniture for free
  can i volunteer at the food bank
  how do i organise a sponsored walk
  what do scouts need for summer camp
  is the village hall available for hire
  who chairs the residents association
  how do i start a petition
  what does a coroner investigate
  can police search a car without a warrant
  how do small claims courts operate
  am i entitled to legal aid
  how long does copyright last on photographs
  what are the requirements for citizenship
  where is the canadian embassy
  how do i enlist in the navy
  what rank is above sergeant
  how do lighthouses get their power
  why do church bells ring on sundays
  how are stained glass windows made
  what's the tallest skyscraper in shanghai
  who sculpted the statue of liberty
  how thick is the earth's crust
  where can i find fossils in dorset
  why do geysers erupt so regularly
  how do icebergs break off glaciers
  what lives in the mariana trench
  how old do giant redwoods get
  are toadstools plants or something else
  why do fireflies glow at dusk
  how do vaccines get approved
  can identical twins have different fingerprints
  why do we have eyebrows
  what causes deja vu in the brain
  how fast do fingernails grow
  is left handedness inherited from parents
  why is yawning so contagious
  how much blood is in an adult
  what's the best position for sleeping
  how do i find a marriage counsellor
  tips for getting through a monday commute
  how do i stop procrastinating at the office
  what's a polite way to ask for rent
  should i bring wine to a dinner party
  how do you eat with chopsticks
  is haggling expected in turkish markets
  why do the spanish eat so late
  what do australians have for christmas lunch
  when is the carnival in rio
  how much beer gets drunk at oktoberfest
  what goes in a picnic hamper
  where can i pick my own raspberries
  does the butcher deliver on fridays
  is organic milk any more nutritious
  why are crisps packets half empty
  how is instant coffee manufactured
  who came up with the sandwich
  does sparkling water damage enamel
  where's the nearest drinking fountain
  is the skate park floodlit
  my umbrella blew inside out on the bridge
  the upholsterer is bringing fabric samples
  what time is it
  what's your name
  who made you
  are you a robot
  hello
  good morning
  i'm hungry
  what's for dinner
  can i have some juice
  where are my shoes
  can i watch tv
  play some music
  sing me a song
  tell me a story
  how do i play monopoly
  what are the rules of poker
  how do you win at snap
  how many players in a football team
  who goes first in checkers
  what beats a full house
  how many cards in a bridge hand
  how does the knight move
  what is the offside rule
  how do i play minecraft
  best pokemon card
  who won the world cup
  what's the capital of france
  how far is the moon
  what is 12 plus 30
  help with my homework
  how many days until christmas
  is it going to rain tomorrow
  set a timer for ten minutes
  how do i install this
  my computer is frozen
  what's the wifi password
  how do i update windows
  how much does it cost
  where can i order it
  can i get a refund
  what do sheep eat
  how long do dogs live
  where do wolves live in the wild
  why do wolves howl at the moon
  what breed is my dog
  can we get a puppy for christmas
  my dog is sick
  how do i train my dog to sit
  can dogs eat chocolate
  what noise does a sheep make
  how is wool made
  how do i cook lamb
  tell me the story of little red riding hood
  who's afraid of the big bad wolf
  mary had a little lamb
  draw me a sheep
  are werewolves real
  i need to walk the dog
  get sword
  xyzzy
  light the torch
  kill troll with axe
  examine mailbox
  asdfgh
  blah blah blah
  qwerty uiop
  banana
  poo poo
  i love you
  how are you
  how old are you
  what's your favourite colour
  do you like pizza
  who is the president
  when is my birthday
  how do i make pancakes
  how many legs does a spider have
  why is the grass green
  how do planes fly
  are dinosaurs real
  call grandma
  send an email
  order a pizza
  what's on the news
  book a flight
  how do i tie my shoelaces
  how do i pass my driving test
  how do i pay by credit card
  where is the nearest bank
  how do i make a birthday card
  what is a heart attack
  is the earth round
  count to a hundred
  how do i build a garden deck
  who stole my sandwich
  which way to the station
  when does school start
  how long do i boil an egg
  can i go outside
  can i stay up late
  my tummy hurts
  where is the cat
  translate this into french
  write me a poem
  recommend a good film
  any tips for sleeping
  what should i wear today
  who was the first man in space
  how many people live in china
  what's the score in the tennis
  how do you shuffle a playlist
  my phone battery ran out
  do you know any riddles
  is santa real
  can you do my maths
  how tall is a giraffe
  what do you get in scrabble for a q
  can you stack draw twos in uno
  how do i deal blackjack
  how do you play go fish
  i spilled my milk
  the car won't start
  can we go to the park
  mummy where is my teddy
  how do i get to level two in mario
  does this work on a mac
  what is love
  nice weather isn't it
  my brother is annoying
  i like trains
  how many sheep are there in wales
  are wolves dangerous to people
  what's a baby sheep called
  why does my dog bark at the postman
  tell me a fun fact
  what is the square root of nine
  can i have a pony
  how do i reset my password
  when is lunch
  what's the time
  who are you
  sing happy birthday
  can i have a sweet
  where's my coat
  how do you play chess
  how many players in rugby
  what are trumps in whist
  rules of snakes and ladders
  how do you win at tic tac toe
  is it raining
  what's two plus two
  my tablet is slow
  how do i print this
  turn off the sound
  how do i uninstall
  what do real wolves eat
  do sheep sleep standing up
  what should i name my puppy
  how much is a sheepdog
  take sword
  drop lantern
  i want ice cream
  when is daddy home
  who won the election
  tell me about dinosaurs
  how big is the sun
  what's the longest river
  how do i bake a cake
  can you dance
  are you alive
  jkl jkl
  what's on telly
  read me a book
  how do i ride a bike
  what colour is a banana
  how many hours in a day
  where do babies come from
  can i play fortnite
  how do i win the lottery
  who deals in poker
  how many cards in a tarot deck
  what's the best pizza topping
  i lost my sock
  my internet is down
  what year is it
  do fish sleep
  how do you say dog in spanish
  the three little pigs
  let's play hide and seek
  can i have a sleepover
  how fast can a cheetah run
  who invented the telephone
  what's a good name for a hamster
  i'm bored
  is there school tomorrow
  how do i charge my headphones
  what is a black hole
  why do cats purr
  how do i get to london
  do my taxes
  who is harry potter
  has the post come
  what's the date
  can i have crisps
  i can't find my glasses
  how do you play rummy
  who starts in chess
  how many dice in yahtzee
  who won the race
  how many points is a try
  what's the tallest mountain
  the screen is too dark
  how do i turn it off and on
  where do i download the app
  is my order on its way
  what do lambs drink
  do wolves hunt in packs in canada
  why is my puppy chewing the sofa
  how often should i wash a dog
  old macdonald had a farm
  twinkle twinkle little star
  take key
  talk to wizard
  attack the dragon
  wear cloak
  i have a wobbly tooth
  can we get a takeaway
  what's nine times six
  what rhymes with cat
  are we going on holiday
  who is your best friend
  do you have a mummy
  make a funny noise
  zzzz
  how do magnets work
  what is the speed of light
  where is australia
  who wrote hamlet
  when does the shop close
  how much is a bus ticket
  should i take an umbrella
  can i have a bath later
  what's the best dinosaur
  how many teeth does a shark have
  how do i draw a horse
  who ate my cake
  my sister pulled my hair
  is it my turn on the swing
  how do i fix a puncture
  remind me to phone the dentist
  what is bitcoin
  do ghosts exist
  how do i grow tomatoes
  why do we dream
  how do you play ludo
  who's the prime minister
  my mouse doesn't work
  what do wolves sound like
  take bottle
  what's five add five
  is it snowing
  tell me a bedtime story
  how do i change my ringtone
  where's the remote
  how many planets are there
  who won the cup final
  do dogs dream
  how many cards in solitaire
  hiya
  what's your favourite animal
  when is the next train
  how do i win an argument
  i need a plaster
  can we go swimming
  how old is the queen
  what does a cow say
  how do you make slime
  who goes first in noughts and crosses
  fghfgh
  why is my wifi slow
  are sheep clever
  one sheep isn't much is it
  is the wolf a boy
  is the dog a girl
  will NAME cry
  can i have a NAME
  what's the wolf's name
  what is the doggy called
  do the sheep have names
  how old is the wolf
  does the wolf have a mummy
  where does the wolf live
  where do the sheep sleep
  what colour is the dog
  what kind of dog is it
  is the dog a puppy
  does the dog like sausages
  does the wolf brush his teeth
  why is the wolf grey
  why do wolves howl
  why do sheep say baa
  are the sheep cold
  are the sheep scared
  is the wolf sad
  is the wolf lonely
  does the wolf have friends
  um is the wolf real
  will the wolf come to my house
  can the wolf see me
  is there a wolf under my bed
  can wolves swim
  can sheep jump on a trampoline
  do sheep dream
  do dogs go to school
  does the wolf wear pyjamas
  how big are the wolf's teeth
  how many legs does a sheep have
  how much does a wolf weigh
  how fast can the dog run
  are the three sheep sisters
  is the one sheep a baby
  are the two sheep married
  which sheep is the fluffiest
  who cuts the sheep's wool
  who feeds the dog
  who drew the wolf
  can i ride a sheep
  can the doggy sleep in my bed
  can we get a dog
  please can i have a wolf for christmas
  can i colour in the sheep
  does the dog have a collar
  has the wolf got a tail
  does the wolf do poos
  do the sheep smell
  is the dog ticklish
  what does the wolf have for breakfast
  is it the wolf from red riding hood
  did the wolf blow the house down
  are the wolf and the dog cousins
  can you tell me if the dog has fleas
  when is the dog's birthday
  does the dog love me
  what is the sheep thinking
  why is the wolf smiling
  what breed are these sheep
  will NAME be cross with me
  will NAME still be my friend
  is NAME going to sulk
  does NAME have a mummy
  what's NAME's favourite colour
  does NAME like pizza
  can NAME come to my party
  can NAME come for a sleepover
  is NAME married
  does NAME have a brother
  what is NAME wearing
  has NAME had his tea
  does NAME go to nursery
  when does NAME go to bed
  is NAME taller than daddy
  can NAME ride a bike
  does NAME snore
  sorry does NAME have a beard
  what car does NAME drive
  is NAME scared of the dark
  does NAME love NAME
  what football team does NAME support
  can NAME speak french
  what did NAME get for her birthday
  has NAME got a wobbly tooth
  does NAME need a hug
  what shoe size is NAME
  wait does NAME have a garden
  will she tell her mum
  does he like dinosaurs
  can i have two biscuits
  may i have a sweetie
  can NAME have an ice cream
  are there any crisps left
  can we have pancakes tomorrow
  who ate my apple
  can i watch cartoons after
  can i sit on your lap
  where's my teddy
  where did i put my glasses
  has anyone fed the dog
  who's walking the dog tonight
  does NAME want a cup of tea
  is it three o'clock yet
  when will i be six
  is it raining on the sheep
  do we have school tomorrow
  am i allowed chocolate
  do i have to have a bath
  do we have to go shopping
  what if the wolf gets a tummy ache
  what if a dinosaur came
  what if the sheep could fly
  could a wolf beat a lion
  who would win a shark or the dog
  why is the moon out
  what's the rooster called
  how far away is that star
  who built the fence
  is there a tractor on the farm
  are there any pigs nearby
  um what are the cards made of
  are the cards waterproof
  how much did these cards cost
  do wolves live in england
  is my jumper made from that sheep
  does the dog get paid
  does the wolf have a backstory
  is the wolf a metaphor
  is there a lamp in the barn
  what lies north of the pasture
  do androids dream of electric sheep
  have you ever met a real wolf
  do you like sheep
  i forgot is NAME vegetarian
  does the wolf say sorry afterwards
