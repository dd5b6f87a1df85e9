# The rule book's topics. Their words are in each language's rules.yaml.
# source: both editions, our ruling, partly each, one edition, or advice.
overview: {source: both}
winning: {source: both}
tie: {source: ruling}
players: {source: both}
deck: {source: both}
split: {source: ruling, house-rule: sheep_cards}
rounds: {source: both}
phases: {source: both}
first: {source: both}
deal: {source: both}
pass: {source: both}
peek: {source: ruling}
direction: {source: both}
call: {source: both}
wolf: {source: both}
target: {source: both}
several-wolves: {source: both}
must-attack: {source: edition, house-rule: wolves_attack}
no-wolves: {source: both}
dog: {source: edition-partly, house-rule: dog_takes}
dog-takes: {source: edition, house-rule: dog_takes}
hold-dog: {source: ruling}
dog-once: {source: ruling}
own-dog: {source: ruling}
empty-target: {source: both}
empty-attacker: {source: ruling}
steal-again: {source: ruling}
secrets: {source: ruling}
count: {source: both}
banked: {source: both}
return: {source: both}
short-deck: {source: ruling}
house-rules: {source: editions}
strategy: {source: advice}
