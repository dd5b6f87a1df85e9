# What may be typed. The first spelling is the one that is shown. A * stands for any ending.
commands:
  hand: hand, h, say my cards, say my hand, cards, my hand, my cards, what do i have, what are my cards, whats in my hand
  scores: scores, s, say the scores, say the score, score, points, whats the score, what is the score
  turn: turn, t, status, whose turn, whose turn is it, what now, what do i do, what do i do now
  look: >-
    look, l, x, examine, look around, where am i, describe, inspect, look at, examine room, x room, look at
    room, x table, look table, survey
  remember: remember, m, memory, recall
  repeat: repeat, r, say it again, say again, say that again, say it once more, what, pardon, repeat that
  history: history, log
  help: help, help me, commands, options, verbs
  hint: >-
    hint, advice, what should i do, i dont know, i do not know, dont know, dunno, no idea, not sure, hints,
    keep the best, keep the best one
  auto: auto, you choose, choose for me
  rules: rules, rule
  why: why
  wins: wins, record, stats
  review: review
  undo: undo, back, go back, cancel, oops, take back, take it back
  skip: skip, skip lesson
  save: save, save game
  box: my box, box
  quit: quit, q, exit, bye, goodbye, stop playing, save and quit
  stop: stop, stop it, enough
  count-sheep: count sheep, count, count the sheep, count my sheep, banked
  talk: talk to, talk, speak to, chat with, hello, hi, greet, ask, talk with, speak with
  pet: pet, pat, stroke, hug, cuddle, feed, touch, kiss, tickle
  listen: listen
  smell: smell, sniff
  howl: howl, awoo
  bark: bark, woof
  baa: baa, bleat
  sing: sing, dance, whistle
  sleep: sleep, nap
  jump: jump
  walk: walk, north, south, east, west, go north, go south, go east, go west, run, open gate, open the gate
  magic: xyzzy, plugh, abracadabra
  faster: faster, speak faster, talk faster, speed up
  slower: slower, speak slower, talk slower, slow down
  speed: speed, rate
  louder: louder, volume up
  quieter: quieter, softer, volume down
  voices: voices, voice
  voice-on: voice on, speech on, unmute
  voice-off: voice off, speech off, mute
  echo-on: echo on, echo, echo keys
  echo-off: echo off
  sounds-on: sounds on, sound on, cues on
  sounds-off: sounds off, sound off, cues off
  sounds-louder: sounds louder, cues louder
  sounds-quieter: sounds quieter, cues quieter
  characters-on: many voices, character voices
  characters-off: one voice, single voice
  brief-on: >-
    brief, brief on, verbose off, too wordy, you are too wordy, not so verbose, no story,
    skip the story
  brief-off: verbose, brief off, full story, whole story
  arrows-on: arrows on, plain off
  arrows-off: arrows off, plain, plain on, plain input
  pace-on: pace on, pace
  pace-off: pace off
  pictures-on: pictures on, pictures, large on
  pictures-off: pictures off, large off
  mode-voice: voice mode, mode voice, braille off
  mode-large: large print, large, mode large
  mode-reader: screen reader, mode reader, mode screen reader
  mode-braille: braille, braille on, mode braille, turn on braille, turn braille on, use braille
  language: language, lang
  settings: settings, mode, what mode am i in, which mode, accessibility, i am blind, im blind, i cannot see
  pick: pick, pick a lesson, lessons
  just-score: just score, scores only, just keep score
  guide: guide, guide us
  again: again, g
  hand-size: hand sizes
  score: my score
  leader: who is winning, whos winning
  trailing: who is last
  round: what round is it
  dealer: who deals
  seating: who sits where, who do i play next, who am i playing next, who is my next opponent
  in-play: what is still in play
  passed: what did I pass
  kept: who kept what, who kept, who has kept, did anyone keep, did anybody keep, did someone keep, has anyone kept
  given: what was I given
  robbed: who robbed me
  took: who robbed whom
  holds: who has what
  recap: recap, what happened
  last-round: last round
  show-cards: show the cards, show cards, reveal
  raid: what happens in this raid
  define: define, meaning of
  spell: spell
  wait: wait, z, pause, one second, one sec, one moment, one minute, hang on, hold on
  restart: restart, play again, rematch
  restore: saved games, restore, load, load game
  same-deals: same deals
  replay: replay
  opponents: change who plays, other opponents, opponents, change players, change the table
  harder: harder
  easier: easier
  transcript: transcript, script, script on, transcript on, save transcript
  more: something else, more
  keys: keys, keyboard, shortcuts, key help, what are the keys
  higher: higher, pitch up, higher pitch, speak higher
  lower: lower, pitch down, lower pitch, deeper, speak lower
  pitch: pitch, set pitch, set pitch to
  pronounce: pronounce, say my name, my name is pronounced, my name sounds like, pronunciation
  chatter-on: chatter on, chatter, banter on
  chatter-off: chatter off, no chatter, banter off, quiet bots
  learn-sounds: learn sounds, learn the sounds, sound cues, learn game sounds
  wider: wider
  narrower: narrower
  width: width, braille width, cells
  why-not: why not
  what-if: what if
  chances: my chances, chances, odds, what are my chances
  progress: progress, my progress, rating, my rating, my level, how am i improving
  forget-me: forget me, forget about me, wipe my progress, delete my progress, reset my progress
  journal: journal, j, my journal, diary
  goal: goal, my goal, goals, what is my goal, whats my goal, what is the goal
  tip: tip, tips, a tip
  waiting: >-
    who are we waiting for, waiting, waiting for, whom are we waiting for, who is the table waiting for, whom is
    the table waiting for, who are we waiting on, who is left, who is here, whos left, what are we waiting for,
    who hasnt moved, who hasnt passed, who is still thinking
  say: say, chat, tell everyone, tell everybody, tell them, message
  stand-in: stand in, stand in for, bot for, let a bot play for, let a bot play, cover for, cover
  reseat: reseat
  rename: rename
  remove: remove, kick
  address: >-
    address, code, link, what is the code, whats the code, what is the address, whats the address, repeat the
    code, repeat the address, say the code, say the code again
  spell-code: spell the code, spell code
  spell-address: spell the address, spell address
  qr: QR, qr code, show the qr code
  new-code: new code, change the code, another code
  lead-in: lead in
  lead-in-longer: longer lead-in
  lead-in-shorter: shorter lead-in
  new-game: new game
  menu: menu, main menu, home, go home, back to menu
  switch-to: another activity
  change-player: change player, switch player
  bigger: >-
    bigger, bigger text, larger text, text bigger, make it bigger, make text bigger, make the text bigger, zoom in
  smaller: smaller, smaller text, text smaller, make it smaller, make text smaller, make the text smaller, zoom out
  contrast-on: high contrast, contrast, contrast on, high contrast on
  contrast-off: contrast off, high contrast off, usual colours
  stills-on: stills, stills on, no animation, animation off
  stills-off: stills off, animation, animation on
  hush: be quiet, quiet, stop talking, shut up, hush, shush, silence, shh
  tell-more: tell me more, more about that, says who, source
  last-move: my last move, last move
  dealt: what was I dealt
  said: what was said
  who-am-i: who am i, whats my name, what is my name
  upset: someone is upset
  unwilling: it is mean
  give-back: give it back
  dropped: cards dropped
  two-players: only two of us
  challenge: challenge
  inventory: >-
    my bag, inventory, i, inv, bag, what am i carrying, whats in my bag, what is in my bag, look in bag, look in my
    bag, look in the bag, open my bag, my things, pockets
  map: map, chapters, exits, paths, where can i go, where can we go, which way, where next, where to
  story: try something
  seasons: past seasons, my seasons, my cups
  theme: theme, another theme, change theme, different theme
  standings: >-
    standings, league table, the standings, where am i in the league, my place, how many games are left,
    how many games left, when does the season end, what do i need to go up
  cheer: thank you, thanks
  counting-on: counting on, count along, count with me, reminders on
  counting-off: counting off, stop counting, no counting, reminders off
  add-player: add someone, add, add a player
  remove-player: remove someone, remove a player
  open-hands: open hands
  secret-hands: secret hands
politeness:
  please: >-
    please, show me, show, tell me, the, my, thanks, um, uh, er, ok, okay, now, just, can you, could you, can i
    have, can i get, can i hear, a, give me, read me, read, then, lets, thank you
# The words round a name. `called` is sure to be followed by one.
introducing:
  name: i am, im, its, it is, this is
  called: >-
    my name is, call me, my names, her name is, his name is, i am called, im called, she is called, he is called,
    calls me, i go by, name is, names
  turn: >-
    wants to play, wants a turn, wants a go, is playing, will play, here, is here, switch to, change to, let,
    play, plays
  filler: hi, hello, hey, no, wait, now, ok, okay, please, but, next
  whose: turn, turn to play, go
asking:
  question: >-
    what, whats, who, whos, whose, whom, when, where, why, how, which, can, cant, may, must, do, does, is, are,
    am, will, should, if, explain, tell, has, have, did, was, were, could, would, hows, wheres, dont, doesnt,
    isnt, whod, whatd
  anywhere: >-
    what, whats, who, whos, whose, whom, when, where, wheres, why, how, hows, which, whether, or, tell, show,
    read, list, check, remind, wonder, wondering, know, forgot, forget, forgotten, remember, advice, advise,
    help, hint, suggest, recommend, decide, explain, describe, missed, recap, score, scores, please, any,
    suppose, should, status, count, chances, odds, catch me up, do i, did i, am i, have i, is it, is there, are
    there, are we
  supposing: what if, if, suppose, supposing, what happens if, what would happen if, and if, but what if
  open: what, whats, who, whos, whom, whose, when, where, why, how, hows, which
# The symbols of templates.yaml, for cards and targets.
moves:
  keep: >-
    keep, k, hold, save, keeping, keeps, hold on to, hold onto, hang on to, hang onto, stick with, retain, keep hold
    of, im keeping, i am keeping, were keeping, shes keeping, hes keeping, pocket, kept for me
  want: >-
    want, wants, id like, i would like, would like, wed like, shed like, hed like, ill have, will have, let me have,
    lets have, gimme, need, she wants, he wants, she would like, he would like, want to have, she wants, he wants
  take: take, taking, grab, fetch, im taking, i am taking
  choose: >-
    choose, pick, select, go with, go for, going with, going for, prefer, she picks, he picks, she chooses, he
    chooses, pick on, use, do, im going for, im going with, im picking, im choosing, try
  stays: stays, stay, is mine, can stay, is staying, is a keeper, mine, is for me, are mine, is staying with me
  give: >-
    give, pass, send, giving, passing, sending, slide, put, set, toss, unleash, sic, offer, hand over, im
    giving, im passing, im sending, i am giving, i am passing, i am sending, hand
  rid: get rid of, give away, discard, drop, dump, ditch, throw away, give up, lose, pass on
  gets: gets, can have, can get, should get, should have, may have, will get, receives, to have, have
  get: get
  goes: goes, go, can go, should go, will go, going, to go, should go to
  left: left, l, left side, left hand side, leftwards, lefthand
  right: right, r, right side, right hand side, rightwards, write, wright
  attack: >-
    attack, raid, bite, rob, steal, hit, hunt, chase, attacks, attacking, a tack, go after, goes after, target,
    pounce on, pounce, eat, go get, go and get, pinch, nick, should attack, will attack, can attack, strike, ambush,
    gobble, bites, raids, robs, kill, smash, fight, get back at, pay back, hurt, grab from, im attacking, i am
    attacking, were attacking, shes attacking, hes attacking, revenge on, payback, go and bite, try our luck with,
    send him to, send him round to, go round to, visit, go and visit, have a go at, sic him on, set him on
  rest: rest, nobody, no one, none, rests, sleep, stay home, can rest
  spare: spare, leave
  wolf: >-
    wolf, w, wolves, wolfie, wolfy, wolfs, wolfe, wolff, woolf, big bad wolf, one that howls, howly one, baddie,
    scary one, one with teeth, grey one
  dog: >-
    dog, d, dogs, doggy, doggie, puppy, pup, sheepdog, sheep dog, puppy dog, guard dog, one that goes woof, woof
    woof, hound, pooch, woof woof one, one that barks, barky one
  "1": 1, ones, single, 1 s, lonely
  "2": 2, two, twos, double, 2 s, pair, pair of
  "3": 3, three, threes, triple, 3 s
  one: one
  free: free, tree
  sheep: sheep, lamb, lambs, sheeps, sheepy, sheepie, sheepies, ship, cheap, sheet, shape
  card: card, cards, cart, picture
  big: big, biggest, bigger, large, largest, larger, highest, higher, high
  small: small, smallest, smaller, little, littlest, lowest, lower, low, tiny, baby
  first: first, 1 st, first one you said, former
  second: second, 2 nd
  third: third, 3 rd
  last: last, last one you said, latter
  middle: middle
  the: the
  a: a, an
  my: my, our
  that: that, this
  other: other, another, remaining
  others: others, the rest, other cards, other ones, everything else
  me: me, myself, us
  him: him, her, them, he, she
  player: player, neighbour, neighbor, person, guy, chap, fellow, lady
  who: who, whos, thats
  with: with
  where: where
  to: to, towards, onto
  at: at, after, against
  from: from, off
  for: for
  is: is
  has: has, got, has got, holding, holds
  not: >-
    not, anyone but, any one but, anybody but, anything but, except, anyone except, anything except, instead of, everyone but,
    everybody but, everyone except, everybody except, all but, apart from, anyone apart from
  dont: dont, do not, doesnt, does not, never, wont, will not, id rather not, she doesnt, he doesnt, lets not
  unwanted: no keeping, no attacking, no giving, no passing, one second, a second, 1 second, one sec, one more, one last
  withhold: ""
  again: >-
    again, once more, one more time, as before, as last time, like before, same again, the same, same, same as
    before
  both: both, twice, all, all my, every
  instead: instead
  leader: >-
    leader, winning, winner, ahead, leading, in the lead, in front, in first place, most points, highest score, top
    score, most sheep, more sheep, lots of sheep, lots and lots of sheep, lots of sheep*, loads of sheep*, most
    sheep*, lots and lots of sheep*, many sheep*, the most on it, a lot of sheep*, most sheep on, most sheep on it
  trailer: >-
    loser, losing, behind, in last place, last place, lowest score, fewest points, least points, fewest sheep,
    least sheep, fewer sheep
  fullest: most cards, more cards, biggest hand, bigger hand, lots of cards, fullest hand
  emptiest: fewer cards, fewest cards, less cards, least cards, smallest hand, smaller hand
  robber: >-
    robbed me, stole from me, took my card, stole my card, attacked me, thief, took my sheep, stole my sheep,
    took, stole, robbed, nicked, pinched
  across: across, opposite, across the table, across from me, opposite me
  bare: no cards, empty hand, empty handed
  laden: still has cards, any cards, some cards
  only: only, exactly
  whoever: whoever, whoevers, whichever, whichever one, anyone who
  gave: gave, passed, sent, handed
  each: each, each of them, both of them, one apiece, 1 each
answers:
  filler: >-
    the, a, please, i, want, to, lets, use, with, would, like, hands, lesson, about, we, me, us, is, it, be,
    will, do, have, some, cards, now, then, make, them, one, can, im, were, are, am, that
  ready: >-
    ready, ok, okay, yes, y, go, done, next, continue, hide, hide my cards, finished, all done, we did it, did
    it, done it, done that, thats done, were done, were ready, go on, carry on, yep, yeah, here, im here,
    played, shes played, hes played, shes played it, hes played it, played it, weve done it, weve done that, did
    that, thats it
  me: me, i, you, myself, i do
  back: go back, back, undo, cancel, oops, previous, b, take back, take it back, never mind, nevermind, forget it, none of them, none of these, neither
  next: >-
    next, n, continue, go on, yes, skip, ok, okay, carry on, more, keep going, next one, next lesson, next part,
    next game, another, another one, one more, keep them coming, more please, next puzzle
  again: again, repeat lesson, once more
  pick: pick a lesson, pick, lessons, list
  stop: >-
    stop, no, finish, done, enough, thats enough, no more, ill stop, thats all, thats it for, enough for, were done,
    im done, call it a day, call it a night, bedtime, time for bed
  rest: rest
  say-again: say it again
  help-me: help me
  mode-voice: my voice, voice, our voice, your voice, 1
  mode-large: large print, large, big, 2
  mode-reader: screen reader, reader, screen, 3
  mode-braille: braille, 4
  resume: go on, resume, continue, yes, y
  older: saved games, saved game, older game, older, other game
  play: new, start, normal game, ordinary game, a game, regular game, deal us in, deal me in, deal, deal the cards
  learn: teach me, teach us, teach, from the beginning
  rules: rules
  table: table, host, actual cards, own cards, physical cards, keep score, the real
  box: my box, box, house rules
  secret: secret hands, secret, hidden, closed
  open: open hands, open
  rematch: >-
    rematch, play again, new game, yes, y, again, one more, another, another game, one more game, once more, one
    more time, more, best of three, another go, go again, new one, deal again, revenge
  same-deals: same deals, same, same deal, retry
  review: review
  teach: teach, first game, teach us, yes
  guide: guide, guide us, no
  score: just keep score, just score, score, keep score, scorekeeping
  short: too few, too few cards, not enough
  lesson-sheep: sheep, counting, 1
  lesson-passing: passing, pass, 2
  lesson-call: call, 3
  lesson-raid: raid, wolf, 4
  lesson-dog: dog, dogs, defence, 5
  lesson-pack: two wolves, pack, wolves, empty hand, 6
  lesson-winning: winning, end, win, 7
  lesson-game: guided game, game, guided, 8
  questions: questions, commands
  keys: keys, keyboard, arrows
  voice: voice, speech, sound, sounds
  display: display, settings, screen
  fun: fun
  choose: choose, chosen, chooses, look
  blind: blind, random, at random
  may: may, it may, rest
  must: must, it must
  more: something else
  lesson-sounds: sounds, sound, cues
  sound-turn: turn
  sound-deal: deal
  sound-wolf: wolf
  sound-dog: dog
  sound-sheep: sheep
  sound-slip: slip, mistake
  sound-win: win
  sound-left: left
  sound-right: right
  practice: train
  theme: >-
    theme, themes, another theme, change theme, different theme, topic, different kind, different sort, other kind
  more-choices: more, more choices, other choices
  someone-new: someone new, somebody new, someone else, new player, new
  wins: wins
  theme-any: a mix, mix, mixed, any, all
  theme-keep: what to keep, keep, keeping
  theme-arm: whom to arm, who to arm, arm
  theme-dog: a known dog, known dog, dog
  theme-thin: the thin hand, thin hand, thin
  theme-last: the last round, last round, last
  progress: progress, my progress, rating, my rating, my level, how am i improving
  forget-me: forget me, forget about me, wipe my progress, delete my progress, reset my progress
  adventure: the adventure, quest
  deal: >-
    deal, play, start, begin, ready, go, yes, ok, deal the cards, lets play, start the game, im ready, were ready,
    bring it on, get on with
  look-round: look round, look around, have a look, what can i see
  talk: talk, chat, natter, speak to, have a word
  journal: journal
  chapters: chapters, chapter, another chapter
  onward: travel on, go on, move on, onward, carry on, continue, next chapter
  try-again: try again, again, retry, rematch, play again, one more
  skip: skip
  waiting: who are we waiting for
  start: start, start now, start early, begin, deal, play
  together: other ways, together, with others, friends, family
  invite: guests, invite*, own device, own phone, own laptop, can join from
  join: connect
  guests: guests, guest, hosting
  phrase-hello: hello, hi
  phrase-well-played: well played
  phrase-moment: one moment
  phrase-thanks: thank you, thanks
  phone: phone
  set-up: options
  finished: finished
  replay: replay
  language: language
  dials: settings
  voices: voices
  mode: mode, how I play
  someone-else: >-
    someone else, somebody else, another player, change player, switch player, new player, someone new, not
    me, thats not me, who is playing
  played: >-
    i have, we have, ive played, i have played, played, played before, lots, many times, a lot, once, a bit, a
    little, a few times, loads, loads of times, lots of times, plenty, all the time, every day, hundreds, before,
    twice, know how, know the, we know, i know, of course, certainly, indeed, she has, he has
  never: >-
    never, not yet, i havent, we havent, i have not, havent, have not, first time, my first time, this is my first
    time, never played, ive never played, first go, very first, afraid not, not this one, new to, brand new, no
    idea, no clue, not before, beginner*, dont know how, never have, dont think so, not really, nope, hasnt, has
    not, she hasnt, he hasnt, only watched
  about-game: about the game
  about-coach: ask the coach
  map: >-
    map, the map, use the map, use map, read the map, read map, look at the map, look at map, exits, where can i go,
    where can we go, which way, where next
  bag: my bag, bag
  tip: tip, a tip
  more-things: more, more things
  set-out: set out again, start again, start over, new trip, begin again, again, restart, play again
  standings: standings, the table, table, league table, scores, score
  seasons: past seasons, seasons, cups, my cups
  other-division: another division, division, divisions, higher division, start higher, harder
  enter-bot: enter a bot, enter my bot, add my bot, my bot, enter
  division-1: the Meadow, meadow, 1, bottom, gentle, bottom division, division 1
  division-2: the Hillside, hillside, 2, middle, middle division, division 2
  division-3: the Summit, summit, 3, top, sharp, top division, division 3
  next-season: next season, new season, yes, again, another season, play
  person-0: ginger hair, ginger
  person-1: two buns, buns
  person-2: a hair clip, hair clip, clip
  person-3: a red cap, red cap, cap
  person-4: glasses
  person-5: curls, curly
  person-6: a woolly hat, woolly hat, hat
  person-7: a headscarf, headscarf, scarf
  "yes": >-
    yes, y, yeah, yep, ok, okay, sure, yup, aye, correct, thats right, do it, go ahead, go on, of course, alright,
    all right, fine, uh huh, exactly, why not, ya, yah, yea, yeh, yas, yess, absolutely, definitely, certainly, indeed,
    affirmative, right, true, thats correct, that is correct, that is right, thats true, that is true, thats it,
    thats the one, you got it, youre right, you are right, you are correct, sure thing, for sure, sounds good,
    sounds great, sounds right, good, good idea, great, perfect, lovely, agreed, i agree, confirm, confirmed, please do,
    by all means, go for it, go on then, i do, i am, i did, it is, i guess so, i think so, i suppose so, mhm, mm hmm,
    okey dokey, roger, you bet, totally, very well, that works, thatll do, do that, do so, lets do it, lets do that,
    ill do that, yes please, thanks, thank you
  "no": >-
    no, n, nope, nah, not that, no way, not really, dont, never mind, no thanks, no thank you, not now, not right now,
    not yet, not today, not at all, not this time, not quite, wrong, thats wrong, that is wrong, thats not right,
    that is not right, thats not it, not that one, incorrect, thats incorrect, that is incorrect, false, thats false,
    that is false, not true, thats not true, negative, never, absolutely not, definitely not, certainly not, of course not,
    i dont think so, rather not, id rather not, better not, please dont, dont do that, nuh uh, uh uh, naw, nay, noo, nooo,
    maybe later, i didnt mean that, thats not what i meant
  advice: do as you say, do what you said, follow the hint, take the hint, take your advice
  add-someone: add someone
  add-child: add a child
  add-guest: another guest
  remove-guest: one guest fewer
  open-table: open the table, invite them
  easier: easier
  harder: harder
  first: who goes first
  a-person: a person, person, human, real, child, my daughter, my son, a real person
  the-computer: the computer, computer, bot, character, robot
# These start an activity from any prompt. Looser words for them, for the menu alone, are in `answers`.
activities:
  menu: menu, main menu, home screen
  play: new game, play, game, play cards, another game
  quick: quick game
  guided: guided game, walk us through, walk me through, talk us through, talk me through, with tips
  adventure: adventure, story, adventures
  practice: puzzles, practice, practise, puzzle, practising, practicing, brain teaser*
  learn: lessons, learn, lesson, learn to play, teach me to play, teach me how
  daily: deal of the day, daily, daily deal, todays deal
  table: real cards, actual cards, physical cards
  invite: invite, invite guests
  join: join, join a table
  phone: on a phone
  browser: in the browser, browser
  together: other ways to play
  finished: finished games, my games
  set-up: set up, setup
  sound-and-sight: voice and display
  numbered: numbered deal
  folder: my folder, open my folder, folder
  bots: bots, my bots
  doctor: doctor
  list-bots: list the bots, list bots
  new-bot: new bot, make a bot
  check-bot: check a bot, check bot
  bots-folder: open the bots folder, bots folder
  simulate: simulate
  add-voice: add a natural voice, add a voice, natural voice, natural voices, voices add, piper
  own-files: my files
  export: export, export games, back up, backup, move my games, move my games to my phone
  import: import, import games
  add-file: add a bot or chapter, add a bot, add a chapter, add a file, add bot, add chapter, add file
  league: league, the league, season
  name-and-face: my name and face, name and face
  my-name: change my name, another name, rename me
  my-face: change my face, my face, another face, choose a face
# The words round such a name.
wishing:
  wish: >-
    lets, let us, let me, i want, i wanna, id like, i would like, we want, wed like, can we, can i, could we, could
    i, may i, shall we, how about, what about, time for, switch to, go to, take me, start, begin, open, give me,
    show me, can you, could you, ill have, ill try, fancy, rather, please, try, back to, do some, id rather
  filler: >-
    to, do, some, the, a, an, my, our, with, go, on, back, have, try, take, solve, more, few, now, please,
    instead, again, ok, okay, no, actually, just, next, time, continue, carry on, for, of, in, mode, um, then
speaking:
  speak: speak, talk, in, to, me, us, can, could, you, we, please, switch, change, lets, play, do
things:
  hand: hand, cards
  scores: scores, score
  table: table, around
  wolf: wolf, wolves
  dog: dog, dogs, doggy, puppy
  sheep: sheep, lamb, lambs, flock
  sky: sky, moon, stars, star, weather, clouds, up
  hill: hill, pasture, meadow, grass, barn, gate, river, fence, pen, pens
  me: me, myself, self
numbers:
  "0": >-
    zero, none, no, nothing, doesnt have any, hasnt got any, havent got any, dont have any, has not got any,
    does not have any, not any, nil, nought, not a single one
  "1": one, just me, only myself, only me, myself, on my own, by myself, alone, solo
  "2": two, pair, couple
  "3": three
  "4": four
  "5": five
  "6": six
  "7": seven
  "8": eight, ate
  "9": nine
  "10": ten
  "11": eleven
  "12": twelve
  "13": thirteen
  "14": fourteen
  "15": fifteen
  "16": sixteen
  "17": seventeen
  "18": eighteen
  "19": nineteen
  "20": twenty
  "21": twenty one
  "22": twenty two
# Round any answer. What is skipped is dropped wherever it stands.
padding:
  skip: >-
    please, pls, um, umm, uh, uhh, er, erm, hmm, hm, mm, well, ok, okay, alright, all right, yes, yeah, yep, just,
    now, right now, for now, really, definitely, obviously, of course, i think, i guess, i suppose, i reckon, i say,
    this time, this turn, ill, i will, i shall, id, i would, im going to, im gonna, i am going to, gonna, going to,
    i want to, want to, wanna, i wanna, id like to, i would like to, would like to, like to, ive decided to, i need
    to, we will, we want to, wed like to, we would like to, she wants to, he wants to, she says, he says, she said,
    he said, shed like to, hed like to, she would like to, he would like to, shell, hell, hes going to, lets, let
    us, let me, let, lets see, let me see, let me think, go ahead and, go on, can you, could you, would you, will
    you, i want you to, id like you to, kindly, try and, try to, you know, over, comma, full stop, period, sure,
    fine, were going to, im afraid, shes shouting, it has to be, its got to be, gotta be, lets go with, then please,
    for a change, this round, ill risk it and, id better, i had better, i choose to, i decided to, for sure, after
    all, anyway, obviously, i believe, we reckon, oh go on, go and, lets try, dear, love, darling, pen, lol,
    easy, payback time, risk it with, risk it
  and: and, also, plus, but, and then, next
  so: so, in that case, then, that makes, which makes, making
  actually: >-
    actually, wait, no wait, hang on, hold on, sorry, oops, whoops, i mean, i meant, rather, scratch that, make
    that, make it, on second thoughts, on second thought, ive changed my mind, i changed my mind, changed my
    mind, or rather, correction, nope, nah, im wrong, my mistake, my bad
  "no": "no"
  hedge: >-
    maybe, perhaps, probably, possibly, i might, might, can i, may i, could i, can we, how about, what about,
    can i have, may i have, could i have, can i get, can we have
  soft: oh, ooh, ah, aha, wow, yay, hey, ha, haha, good, great
  because: because, cos, coz, cause, cuz, since, so that, so i can, so he, so she, to protect, to guard, in case
  opener: i, we, thanks, thank you
  assent: ""
# With these, a move may end in a question mark.
asking-nicely:
  request: can you, could you, would you, will you
# The same, for numbers and for real cards.
pronouns:
  i: i, me, ive, im, myself
  he: he, she, hes, shes, him, her
counts:
  a: a, an
  has: >-
    has, have, got, has got, have got, had, gets, shows, show, showed, scored, banked, there are,
    there is, theres, there were, we are, were, it is, its, it was, thats, that is, that makes, makes, count,
    counted, with, s, each, both, the answer is, i see,
    playing, in total, altogether, all together, too many, did have, does have, forgot, showing, holding,
    pulled, drew
  sheep: sheep, sheeps, lambs, lamb, points, point, sheepies
  wolf: wolf, wolves, wolfs, wolfies, wolfie
  dog: dog, dogs, doggy
  card: card, cards
  people: people, players, player, of us, persons, person, seats, humans
  ones: ones, 1 s
  twos: twos, 2 s
  threes: threes, 3 s
  first: first, 1 st
  second: second, 2 nd
  third: third, 3 rd
  fourth: fourth, 4 th
  last: last, previous
  this: this
  round: round, time
  in: in
  to: to
  for: for
  from: from
  too: too, as well, after all
  mend: >-
    change, make, fix, correct, set, should be, should have, should have been, really had, really has, put,
    correction
  not: not
  everyone: everyone, everybody, we all, all, all of us
  else: else, others, other, rest, rest of us, more
  nobody: nobody, no one, noone, none of us, nobodys
  only: only
  skip: any, of them, hand, in my hand, left, the, big, little, says, poor, whole
  same: same as, same number as, as many as, like
  lacks: hasnt, hasnt got, has not got, doesnt have, havent, havent got, dont have, has none, have none
# Whom and what a question about the game is about.
pointing:
  skip: >-
    tell me, remind me, show me, read me, let me, give me the, help me, for me, i forgot, i forget, ive
    forgotten, i wonder, i want to know, i need to know, id like to know, i cant remember, i dont remember, i
    missed, can i ask, can i hear, i mean, i think, excuse me, right now, left over, that one, which one, the
    one who, one of, no one, have to, supposed to
  me: i, me, my, mine, ive, im, myself, our, we, us
  everyone: everyone, everybody, everyones, everybodys, each, all, others, anyone, anybody, they
  him: he, she, him, her, his, hers, hes, shes
  on-left: >-
    on my left, to my left, on the left, to the left, from the left, from my left, left neighbour, left
    neighbor, pass left, passed left, give left, went left, send left
  on-right: >-
    on my right, to my right, on the right, to the right, from the right, from my right, right neighbour, right
    neighbor, pass right, passed right, give right, went right, send right
  next: next, after this
  keep: keep, kept, hold on to
  by: attacked by, raided by, robbed by, hit by
  at: ""
  dogless: >-
    no dog, no dogs, doesnt have a dog, does not have a dog, hasnt got a dog, has not got a dog, without a dog,
    dont have a dog
  bare: no cards, nothing, empty, any cards, out of cards
  "1": a one, one sheep, ones, the one
  round-1: round one, round 1, first round
  round-2: round two, round 2, second round
  round-3: round three, round 3, third round
  ahead: ahead, winning, win, won, leading, lead, in front, beating, beat, more, most, first
  behind: behind, losing, lose, lost, fewer, less
  last: last, final, last one
  level: tied, tie, level, draw, same, even, equal
  last-round: last round, previous round, round before, last time, last night
  this-round: this round, this time, tonight
  round-4: round four, round 4, fourth round
  attack: attack*, raid*, rob*, steal*, stole, go for, went for, pick on
  give: give, gave, pass, passed
# The words round a name, when a name is all that is asked for.
naming:
  naming: >-
    it is, its, is, the, youngest, goes first, first, starts, wins, won, does, gets to, has, most, takes, a
    card, next, goes, play, against, with, i want, id like, choose, pick, will, thats, that is
# So that mummy may mean a player called Mum.
kin:
  mother: mum, mom, mummy, mommy, mama, mamma, mother, mam, ma, mums, moms, mummys, mommys
  father: dad, daddy, papa, father, pa, dads, daddys
  grandmother: granny, grandma, gran, nana, nan, nanny, grandmother, grannie, grannys, grandmas
  grandfather: grandpa, grandad, granddad, gramps, grandfather, grampa, grandpas
  sibling: brother, sister, cousin
  child: son, daughter
  grandchild: grandson, granddaughter
  ourselves: ourselves
about-a-word:
  asking: >-
    what, whats, does, do, did, is, a, an, the, that, this, it, word, words, mean, means, meant, meaning, you,
    by, how, spell, spelt, spelled, spelling, written, write, name, his, her, for, me, out, of, can, dont, know,
    understand, letters, letter, tell, explain, define, last, big
# The entries of glossary.yaml, the hardest first.
terms:
  pasture: pasture*, meadow*
  dusk: dusk
  dawn: dawn
  flock: flock*, herd
  shepherd: shepherd*
  clover: clover
  lantern: lantern*
  mist: mist
  frost: frost
  crickets: cricket*
  barn: barn*
  pen: pen, pens
  revenge: revenge, tit for tat, settles a score
  rematch: rematch
  raid: raid*
  bank: bank*
  empty-handed: empty handed
  opponent: opponent*, rival*
  neighbour: neighbo*
  bot: bot, bots
  tie: tie, draw
  deck: deck
  shuffle: shuffl*
  deal: deal*
  call: call, calls
  pass: pass, passing, slide
  round: round, rounds
  hand: hand
  hint: hint
  auto: auto
oops:
  oops: oops, o
sounds:
  "1": won
  "2": to, too
  "3": free, tree
  "4": for, fore
  "6": sicks
  "8": ate
  "0": nun, no, nope
  "7": ""
pronouncing:
  as: as, like
  me: me, my name, it, mine
# What comes before the move in a question to the coach.
supposing:
  why-not: why not, why dont i, why shouldnt i, why wouldnt i, and why not, but why not
  what-if: >-
    what if, and if, if, suppose, supposing, what happens if, what would happen if, what about, how about, say,
    and, but, i, we
asking-about:
  me: about me, of me, about my, about us, think of my
renaming:
  to: to, as
code:
  words: >-
    apple, lemon, cherry, tomato, onion, cabbage, honey, butter, sugar, milk, soup, cake, tiger, lion, zebra,
    rabbit, monkey, camel, frog, duck, fish, cat, pig, cow, spider, eagle, dragon, penguin, river, forest,
    garden, island, mountain, ocean, cloud, snow, moon, star, wind, fire, window, door, chair, pillow, mirror,
    candle, basket, spoon, bottle, hammer, pencil, book, drum, piano, rocket, train, boat, tractor, castle,
    tower, king, doctor, pirate, robot, hat, sock, pocket, finger, summer, winter, morning, gold
challenging:
  challenge: play, playing, challenge, take on, beat, versus, vs, against, game against, game with, fight
  filler: and, game, new, me, us, i, we, one, mr, please
yes-or-no:
  opens: am, is, are, was, were, do, does, did, has, have, can, may, must, will, would, could, should, shall
  particle: ""
  other: >-
    what, whats, who, whos, whose, whom, when, where, wheres, why, how, hows, which, or, can you, could you, would
    you, will you, tell, explain, not, cant, dont, doesnt, isnt, didnt, wont, arent, havent, hasnt
plain-answers:
  plain: >-
    yes, y, yeah, yep, ok, okay, sure, no, n, nope, nah, go, go on, done, next, more, again, same, one, new, start,
    begin, fine, all right, alright, dont, enough, once, a bit, a little, a lot, i have, we have, continue, carry
    on, back, talk, play, game, look, table, rules, here, exactly, correct, finish, finished
# What can be tried in the adventure. A chapter's own phrases are read with these too.
deeds:
  look: >-
    look, look at, examine, x, inspect, read, watch, see, describe, check, study, peer, admire, observe, view, what is,
    whats, what are, who is, whos, tell me about, where is, wheres
  search: search, look under, look in, look inside, look into, look behind, look for, lift, rummage, dig, find, explore
  take: can i have, may i have, take, get, grab, pick, pick up, choose, carry, steal, borrow, catch, fetch, collect, scoop, pull out, remove, take off, keep
  give: give, offer, hold out, can have, here is, heres, present, do you want, feed, show, hand over, share, swap, trade, return
  use: use, put, tie, rub, spread, apply, stir, wind
  mend: mend, fix, repair, oil, grease, free
  drop: drop, put down, leave behind, discard
  open: open, unlock, close, shut, lock
  push: push, pull, move, turn, shake, roll, spin, tug, press, swap round
  hit: bang, hit, knock, kick, break, poke, cut, punch, smash, bash, whack, fight, kill, attack, prod, scare, chase, shoo
  tidy: tidy, sweep, clean, wash, sort, straighten, dust, arrange, rearrange, wipe, polish
  eat: eat, drink, taste, bite, lick, nibble, chew
  climb: have a go, bounce, sledge, climb*, ride, swing*, get on, go on the, stand on, slide
  sit: sit, lie down, lie on, rest
  enter: enter, go in, go inside, go into, get in, crawl
  pet: pet, pat, stroke, hug, cuddle, kiss, touch, tickle, feel, hold, tuck, dry, warm, wake
  throw: throw, toss, chuck, skim
  wear: wear, put on, try on
  talk: talk, speak, chat, hello, hi, greet, say, tell, warn, good morning, good evening
  ask: ask, question
  call: helloo*, call, shout, yell, whistle, scream, echo
  thank: thank, thanks, sorry, apologise, bless you, happy birthday
  wave: wave
  listen: listen, hear
  smell: smell, sniff
  sing: sing*, hum, lullaby, twinkle, la la, rock a bye
  dance: dance, clap, cheer, laugh
  howl: howl, awoo*
  bark: bark, woof
  baa: baa, bleat
  jump: jump, hop
  sleep: sleep, nap, go to sleep, go to bed
  swim: swim*, paddle, dive, wade, splash
  ring: ring, jingle
  blow: blow
  write: write, sign, draw, carve
  fish: fish, fishing, fishy, catch a fish*
  light: light, shine
  buy: buy, pay, sell
  follow: follow
  count: count
  hide: hide
  help: help, rescue, save, cheer up
  magic: xyzzy, plugh, abracadabra
  make: make, build, bake, cook
  cheat: cheat, peek
  comfort: >-
    dont be scared, dont be afraid, dont be sad, dont cry, dont worry, scared, scary, afraid, frightened, i miss, poor,
    are you ok, are you all right, look after, never mind, its ok, there there, sad, want my mum*, want my dad*,
    feel sick, hurt*, im cold, i am cold, fell off
  grumble: not fair, unfair, i lost, we lost, waa*, boo hoo, i hate, too hard, i never win
  praise: >-
    well done, yay, hooray, hurray, i won, i did it, we did it, good girl, good boy, clever, the best, i love, i like,
    pretty, lovely, cute, be my friend, best friend*
  noise: roar*, rawr*, achoo, atishoo, ding, buzz*, ribbit, twit twoo, quack*, moo, meow, miaow, oink, grr*, boo, wheee*, whee, trip trap, haha*, hehe*
  farewell: bye, bye bye, goodbye, see you, night night, good night, goodnight
  wish: wish, i want to fly, fly
  tired: im tired, i am tired, im bored, boring, im sleepy
  go: >-
    go, walk, run, travel, head for, head to, visit, cross, leave, return to, go back to, back to, north, south, east, west,
    take me, take the path, take the lane, follow the path, follow the lane
  about: about, regarding, what, why, where, how, who, if, whether
  stuck: stuck, clue, what do i do, how do i get, i need something, i need a
  you: you, your, yours
  not: dont, do not, never, wont, cant, cannot
  filler: >-
    the, a, an, to, at, on, onto, in, into, with, for, from, of, up, down, over, out, off, under, my, his, her,
    its, their, some, this, that, those, these, him, i, we, please, lets, let us, can i, can we, may i,
    could i, i want, i wanna, id like, ill, i will, try, now, then, and, again, just, little, tiny, small, smallest, big,
    last, old, one, very, gently, back, here, there, s, is, are, um, ok, okay, oh, grans, wrong, order, round,
    pretty please, around, through, too, so, mr, mister, closer, closely, carefully, nice, song, hard, loudly
  it: it, them, that one
  all: all, everything, it all, them all
# What may follow a command such as look or help, besides a name, a thing or a number.
arguments:
  word: the, a, my, at, to, with, about, of, in, please, is, questions, keys, voice, display, guests, fun, not, him, her
# A choice by its place in a list.
places:
  first: first, 1 st, top
  second: second, 2 nd
  third: third, 3 rd
  fourth: fourth, 4 th
  last: last, final, bottom
  other: the, one, that, you said, option, choice, take, pick, choose, do, redo, try, have, go with, open
# What may be wished of the table. narrator/understanding/wishes.py reads these.
seating:
  add: >-
    forgot,
    add, adding, too, also, as well, join, joins, joining, join in, include, bring in, bring, deal in, another, one
    more, extra, plus, is in, count in, room for, a seat for, seat, is here
  fetch: ""
  called: called, named, name is, call him, call her
  i: i
  with: with
  start: start, begin
  deal: deal, go, off we go, ready, gimme, give me, no changes, no change, fine, everyone
  remove: >-
    taking, takes,
    remove, without, no, not, dont, doesnt, isnt, arent, cant, wont, out, take out, take away, away, kick, drop,
    rid, lose, instead of, in place of, rather than, is leaving, leaves, has left, has gone, gone to bed, only
    watching, just watching, watching, fewer, less, minus, except
  swap: swap, replace, switch, change, exchange
  first: first, goes first, go first, starts, begins, youngest, smallest
  only: just, only
  against: against, versus, vs, take on
  and: and
  but: but, though, then
  me: me, myself, i am playing, im playing, ill play
  child: child, kid, little one, toddler
  person: person, people, human, humans, real, of us, adult, adults, grown up, grown ups, friend, someone new
  bot: bot, bots, computer, computers, robot, robots, character, characters, opponent, opponents
  guest: guest, guests, phones, devices
  seats: players, seats
  age: >-
    hes, shes, he is, she is, years old, year old, aged, hes only, shes only, he is only, she is only
  easier: >-
    easier, gentler, too hard, too difficult, not too hard, not so hard, less hard, too good, simpler, kinder
  harder: harder, sharper, tougher, too easy, more difficult, stronger, smarter
  gentle: gentle, gently, very easy, really easy, easiest, super easy
  easy: easy
  fair: fair, medium
  sharp: sharp, hard, difficult, hardest, expert, tough
  mixed: as they are, mixed, normal, usual
  open: open, openly, face up, no secrets, not secret
  secret: secret, hidden, hide, closed, private, face down, not open
  make: make, can we, could we, can you, could you, can i
  filler: >-
    place, wait, you, any more, anymore,
    the, a, an, im, i am, id, ill, it, its, is, are, am, be, will, would, like, want, wants, wanna, to, play,
    plays, playing, can, could, may, let, lets, please, we, were, us, our, my, his, her, him, he, she, they, them,
    this, that, thats, there, theres, in, on, of, for, at, get, have, has, game, table, hands, hand, cards, card,
    level, mode, now, today, tonight, time, ok, okay, yes, yeah, um, uh, er, oh, so, well, actually, instead, bit,
    little, new, someone, somebody, player, take, put, do, should, going, gonna, keep, all, both, more,
    thanks, hi, hello, too please
# A new name with one of these, after a `fetch` word, is asked for again in its plain form.
endings:
  declined: ""
# The words round a line of chat.
telling:
  verb: tell
  whom: everyone, everybody
