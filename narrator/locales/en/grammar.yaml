name: English
called: english, английский, английски, английском, angļu, angliski
letters: ""            # those that tell this language from English
own-alphabet: no       # yes if other languages' voices cannot read those letters
names-decline: no
edition-differs: no    # yes if the box sold in this language differs from our default rules
natural-voice: en_US-ljspeech-medium
joints: {and: and, or: or}
decimal-point: "."
# The first pattern that matches the whole number names its form.
plurals: {one: "1", other: ".*"}
# Words from 0 upwards. After 19 come the tens. Larger numbers stay digits.
numerals:
  small: no one two three four five six seven eight nine
  ordinal: zeroth first second third fourth fifth sixth
nouns:
  nth: {numerals: ordinal, one: "#", other: "#"}
  points: {"0": no points, one: "# point", other: "# points"}
  sheep: {"0": no sheep, one: "# sheep", other: "# sheep"}
  cards: {numerals: small, "0": no cards, one: "# card", other: "# cards"}
  wolves: {numerals: small, "0": no wolves, one: "# wolf", other: "# wolves"}
  dogs: {numerals: small, one: "# dog", other: "# dogs"}
  rounds: {numerals: small, one: "# round", other: "# rounds"}
  games: {one: "# game", other: "# games"}
  guests: {"1": "one guest", other: "# guests"}
  days: {one: "# day", other: "# days"}
  choices: {one: "# choice", other: "# choices"}
# name and braille are needed. Other forms are the language's own, as in {card:the}.
cards:
  wolf: {name: wolf, braille: wolf, a: a wolf, a-again: another wolf, the: the wolf}
  dog: {name: dog, braille: dog, a: a dog, a-again: another dog, the: the dog}
  sheep1:
    {name: one-sheep card, brief: one-sheep, braille: 1-sheep, a: a one-sheep card, a-again: another one-sheep card, the: the one-sheep card}
  sheep2:
    {name: two-sheep card, brief: two-sheep, braille: 2-sheep, a: a two-sheep card, a-again: another two-sheep card, the: the two-sheep card}
  sheep3:
    {name: three-sheep card, brief: three-sheep, braille: 3-sheep, a: a three-sheep card, a-again: another three-sheep card, the: the three-sheep card}
# For the voice alone: what is written, and how to say it.
respell:
  - [SwipSheep, Swip Sheep]
  - [Hmph, Humph]
  - [Grr, Growl]
  - [Biscuit, Bisket]                # or it is heard as "this kid"
  - [three-sheep, ", three-sheep"]   # without the pause it is heard as "free sheep"
  - ["s dog", "s, dog"]              # or "Biscuit's dog" is heard as "biscuit snog"
