# How a player is coming on.
who:
  full: "Kuram tas domāts? Enter nozīmē {usual}."
  touch: "Kuram tas domāts?"
title: "{name}, lūk, tavs progress."
unrated: 'Lai saņemtu vērtējumu, izspēlē veselu spēli bez "auto" un padomiem.'
level: "Tu spēlē kā {level}."
level-rough: "Pagaidām tu spēlē apmēram kā {level}."
level-beginner: "iesācējs"
level-learner: "māceklis"
level-steady: "stabils spēlētājs"
level-skilled: "prasmīgs spēlētājs"
level-expert: "meistars"
cost: "Katras izvēles dēļ tu vidēji zaudē {games:games-acc} no simt."
no-cost: "Savu izvēļu dēļ tu gandrīz neko nezaudē."
evidence: "Es spriežu nevis pēc uzvarām, bet pēc tavām pēdējām izvēlēm: to ir {all}."
sure: "Šis vērtējums ir drošs."
fairly-sure: "Vērtējums ir samērā drošs: tu spēlē kā {low} vai {high}."
unsure: "Vērtējums vēl ir aptuvens: sliktākajā gadījumā tu spēlē kā {low}, labākajā — kā {high}."
trend-unknown: "Par pārmaiņām vēl ir par agru spriest."
trend-up: "Tu spēlē arvien labāk."
trend-down: "Pēdējā laikā tu spēlē mazliet vājāk."
trend-level: "Pēdējā laikā skaidru pārmaiņu nav."
solved: "Atrisinātie uzdevumi: {solved} no {all}."
puzzle-level: "Uzdevumu līmenis: {number:nth-m} no pieciem."
weakest: 'Patrenē savu vājāko tēmu: {theme}.'
try: 'Tagad patrenē tēmu "{theme}".'
days: "Treniņu dienas: {count}."
daily-played: "Šodienas spēle ir izspēlēta."
daily-waits: "Šodienas spēle tevi gaida."
mistakes: "Kļūdas, kas atgriezīsies kā uzdevumi: {count}."
next:
  full: "Saki \"uzdevumi\" vai \"aizmirsti mani\". Ja spiedīsi tikai Enter, beigsim."
  touch: "Ko tagad darīsi?"
forget:
  full: "{name}, vai izdzēst tavu progresu un visu, ko atceras boti? Saglabātās spēles paliks. Enter nozīmē nē."
  touch: "{name}, vai izdzēst tavu progresu un visu, ko atceras boti? Saglabātās spēles paliks."
forgotten: "Viss ir aizmirsts."
