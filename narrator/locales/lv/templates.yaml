# Word orders that Latvian has beyond the English templates.
rules:
  card:
    - "[<the>] [card] (with|where [is]|who [is]) [<the>] <kind>"
    - "card <kind>"
    - "1 (from|no) {digit}"
  whoever: ["[<to>] that [player] [from] who [is|has]"]

joints:
  actually: ["not (not|no|actually)"]  # Without its accent, nē is ne.

passing:
  keep:
    - "me (keep|take|stays) <card>"
    - "<card> ([me] (keep|take|want)|keep me)"
    - "stays [me] <card>"
    - "<card> stays me"
  give:
    - "<card> (give|goes) [<to>] <neighbour>"
    - "[<to>] <neighbour> (give|goes) <card>"
    - "<card> [<to>] <neighbour> give"
  card: ["<card> choose"]
  away: ["<card> (give|rid) [away]"]
  dont-keep: ["<card> me dont want", "[me] unwanted [keep] <card>", "<card> [me] unwanted [keep]"]
  dont-give:
    - "withhold [<to>] <neighbour> <card>"
    - "withhold <card> [<to>] <neighbour>"
    - "[<to>] <neighbour> <card> withhold"
    - "<card> [<to>] <neighbour> withhold"
  hold: ["withhold <card>", "<card> withhold"]
  remainder: ["others give"]

attacking:
  attack:
    - "[from] who [is|has] ({rank}|<deed>|[only] {number} {unit}) <to> that [and] [attack]"
    - "[<wolf>] [{again}] [<to>|from] <target> (attack|give [<wolf>]|take|choose)"
    - "{again} [attack] [<to>|from] <target>"
    - "attack [with] [<wolf>] [{again}] [<to>] <target>"
    - "(take|attack) [from] <target> <loot>"
    - "attack <loot> <target>"
    - "<wolf> (give|attack) [<to>] <target>"
  dont: ["<target> spare", "unwanted [attack] <target>"]
  rest: ["rest spare", "spare rest"]

counting:
  owner: ["({player}|{pronoun}) [too] [has]"]
  number: ["{unit} {nil}", "{lone:unit}"]
  nobody: ["[{unit}] [{else}] nobody [{else}] no [{unit}]"]
  round: ["{number} round"]
