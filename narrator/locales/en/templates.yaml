# Whole lines that may make a move or an entry, as hassil templates. A line is a row of clauses.
# They are written in the symbols of words.yaml, so every language has these and adds its own.
# Each file's tests are in spoken.yaml beside it. docs/languages.md says more.
lists:
  card: wolf dog 1 2 3
  one: one                           # a card, unless it is the one of "that one"
  digit: 1 2 3
  sounds: won to too free            # what dictation makes of one, two and three
  size: big small
  place: first second third last
  between: middle
  flock: sheep
  vague: that other
  player: p0 p1 p2 p3 p4
  side: left right
  me: me
  him: him
  again: again
  both: both
  rank: leader trailer fullest emptiest
  deed: robber across bare laden
  unit: sheep wolf card people
  plural: ones twos threes
  ordinal: first second third fourth last this
  else: else
  most: leader trailer               # of sheep, on a card
  taking: take want get
  beast: wolf dog
  heard: to too for
  lone: wolf
  nil: "no"
  lacks: lacks
  pronoun: i he
  standing: first last
  giver: me
  species: wolf

rules:
  dont: [dont]
  the: [the, a, my, that, other, the other]
  kind:
    - "{card} [sheep]"
    - "sheep {digit}"
    - "({sounds}|{one}) sheep"
    - "({size}|{place}|{between}) [sheep]"
    - "{flock}"
    - "(big|small) ({digit}|{one}|{size}) sheep"
    - "(big|small) {beast}"
    - "({digit}|{one}) (big|small) sheep"
  card:
    - "[<the>] <kind> [card]"
    - "[the|a|my] {one} [card]"
    - "<the> (<kind>|{sounds}|{one}) one"
    - "({size}|{place}|{between}) [sheep] one"
    - "[<the>] {sounds} card"
    - "the {sounds}"
    - "[<the>] (one|card) (with|that has) [only] [<the>] (<kind>|{sounds}|{one}) [on (it|that)]"
    - "[<the>] [one|card] (with|where [is]) [the] {most} [on [it]]"
    - "[the] {vague} [one|card]"
    - "[the] one of <the> {digit} [sheep] [card]"
  neighbour:
    - "{player}"
    - "(the|that) {player} [{player}] [one|player]"   # by species or nature
    - "[the|my] {side} [player]"
    - "{player} (on|to) [the|my] {side}"
    - "{side} [to] {player}"
    - "[the|my] (one|player) (on|to) [the|my] {side}"
    - "{him}"
  to: [to, for, on, at]
  whoever: ["(whoever|[the] (one|player) [who|that]) [is|has|with]"]
  deed: ["[me] [my] [<loot>] {deed} [from] [me] [my] [<loot>]"]
  quality: ["[who [is|has]] [the] ({rank}|<deed>)"]  # alone, it would be a question or a remark
  target:
    - "<neighbour>"
    - "{me}"
    - "(<whoever> [the]|the) ({rank}|<deed>) [one|player]"
    - "<whoever> (gave|has my) [the|a|my] ({card}|{one}) [sheep] [card] [to]"
    - "<whoever> gave {giver} [the|a|that] ({card}|{one}) [sheep] [card]"
    - "(whoever [is]|[the] (one|player) (who|that) [is]) {standing}"
    - "<whoever> [only] [has] [only] ({number}|{one}) {unit} [left]"
    - "[the] {place} [one|player]"
    - "the {vague} [one|player]"
    - "{vague} (one|player)"
    - "[the] {again} [one|player]"
  wolf: ["[<the>|the other|my other] [first|second|last] wolf", "{both} [of] [<the>] [wolf|it]", it]
  loot: ["[<the>] (card|sheep|dog|one)", it]

joints:
  and: [and]
  so: [so]
  actually: [actually, "{nil}"]
  hedge: [hedge]
  soft: [soft, right]

passing:
  keep:
    - "[will] (keep|{taking}) <card> [(for|to) me] [instead]"
    - "(keep|take|want) {sounds}"
    - "keep one {digit} [sheep] [card]"
    - "[keep|take|give] [for|to] me <card>"
    - "<card> (keep|stays [with me]|[is] [for|to] me)"
    - "[keep|take] [the] {card} one"
    - "[the] (one|card) (keep|want) is <card>"
  give:
    - "[give] [<to>] <neighbour> [gets] <card>"
    - "[give|rid|want] <card> [goes|is] [<to>] <neighbour>"
    - "give <card> (2|too) {player}"
    - "{side} {sounds}"
  card: ["[choose] <card> [instead|then]", "[the] {card} one", "it is <card>"]
  away: ["(give|rid) <card> [away]", "<card> goes [away]"]
  not: ["not <card>"]
  none: ["no (<kind>)", "<dont> choose <card>"]
  dont-keep: ["<dont> (keep|take|want) <card>"]
  dont-give:
    - "<dont> [want] give [<to>] <neighbour> <card>"
    - "no <kind> [<to>] <neighbour>"
    - "(<dont> [want] give|not) <card> [<to>] <neighbour>"
  hold: ["<dont> [want] (give|rid) <card> [away]"]
  remainder: ["(give|rid) [the] (others|rest|other 2) [on|away]"]
  verb: [keep, give, "(keep|give) <to> <neighbour>", "{side}"]
  attack: ["attack [<to>] [<target>]", "give {both} [wolf] <to> <target>"]
  rest: [rest]

attacking:
  attack:
    - "[[with] <wolf>] (attack|get|choose) [<to>|from] <target> [{again}|instead|too] [with <wolf>] [{both}]"
    - "[give|take] <wolf> [goes] [to attack|attack|<to>|get] <target> [{again}]"
    - "(give|goes) [<to>] <target> [<wolf>]"
    - "(attack|take|want) [<loot>] from <target> [{again}]"
    - "(attack|take|get) {player} [last] (card|sheep)"
    - "(attack [<to>|from]|<to>) <quality> [one|player]"
    - "[attack] [it] {both} [<to>] <target>"
    - "(attack|get) [<to>] [the] [{player}] {species}"
    - "the {player} wolf"
  each: ["[give|attack] [one [wolf]] [<to>] each"]
  target: ["[<to>|from] <target> [{again}|instead|too|then] [{both}]", "it is <target>"]
  perhaps: ["(want|take|no) <target>", "[<to>] [the] {species}"]
  not: ["not [<to>] <target>"]
  dont: ["<dont> [want] (attack|get|choose|take) [<to>|from] <target>", "spare <target>"]
  rest: ["[attack] [<wolf>] (rest|spare) [<wolf>]", "<dont> attack [anyone]"]
  keep: ["keep <card>"]
  verb: ["attack [with <wolf>]", "give <wolf>"]

counting:
  number: ["[a] {number} [{unit}]", "a {unit}", "{nil} {unit}", "a {number} sheep card", "number {number}", "{heard} {unit}"]
  same: ["same {player}"]
  cards: ["{number} {plural}", "{number} {digit} sheep card"]
  dog: ["[a|{number}] dog"]
  owner: ["[for|to|from] ({player}|{pronoun}) [has] [to]"]
  owned:
    - "[a] {number} [{unit}] (for|to) ({player}|{pronoun})"
    - "[from] ({player}|{pronoun}) ({nil}|{lacks}) [a] [{unit}]"
  everyone: ["everyone [{else}] [has]", "[the] {else} [has]"]
  nobody: ["nobody [{else}] [has] [a] [{unit}]"]
  round: ["[in|for] [the] {ordinal} round", "[in|for] round {number}"]
  mend: ["mend [to]", too, "not {number} [{unit}]"]
  only: [only]
  mine: ["[it] has"]
