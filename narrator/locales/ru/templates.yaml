# Word orders that Russian has beyond the English templates.
rules:
  dont: [not]
  card:
    - "[<the>] [card|sheep] (with|where) [<the>] <kind>"
    - "card <kind>"
    - "1 from {digit}"
    - "[<the>] where ({size}) [sheep]"
    - "sheep {size}"
    - "where {size} sheep that"
  whoever: ["[<to>] that [player] [from] who [is|has]"]

passing:
  keep:
    - "me (keep|take|stays) <card>"
    - "<card> ([me] (keep|{taking})|keep me)"
    - "[from me] stays [from me] <card>"
    - "<card> stays [from] me"
    - "keep from me <card>"
  give:
    - "<card> (give|goes) [<to>] <neighbour>"
    - "[<to>] <neighbour> (give|goes) <card>"
    - "<card> [<to>] <neighbour> give"
  card: ["<card> choose"]
  away: ["<card> (give|rid)"]
  dont-keep: ["<card> me <dont> want", "<card> [me] <dont> (keep|take|want) [keep]", "<dont> want keep <card>", "me <dont> want <card>"]
  dont-give: ["[<to>] <neighbour> <card> <dont> give", "<card> [<to>] <neighbour> <dont> give"]
  hold: ["<card> <dont> give"]
  remainder: ["others give"]

attacking:
  attack:
    - "[from] who [is|has] ({rank}|<deed>|[only] {number} {unit}) <to> that [and] [attack]"
    - "[<wolf>] [{again}] [<to>|from] <target> (attack|give [<wolf>]|take|choose)"
    - "{again} [attack] [<to>|from] <target>"
    - "attack [<wolf>] [{again}] [<to>] <target>"
    - "(take|attack) from <target> <loot>"
    - "<wolf> (give|attack) [<to>] <target>"
  dont: ["[<to>] <target> <dont> (attack|want)"]
  rest: ["<dont> attack [<to>] rest", "<to> rest <dont> attack"]

counting:
  owned: ["{number} [{unit}] (from {player}|{pronoun})"]
  owner: ["(from {player}|{pronoun}) [too] [has]"]
  number: ["{unit} {number}", "{unit} {nil}", "{lone:unit}"]
  everyone: ["from (everyone|{else}) [has]"]
  nobody: ["[{unit}] nobody [{else}] no [{unit}]", "{else} nobody [no] [{unit}]"]
  round: ["{number} round"]
