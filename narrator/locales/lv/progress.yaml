# How a player is coming on.
who: "Kuram tas domāts? Enter nozīmē {usual}."
who-or-new: 'Kurš spēlē? Enter nozīmē {usual}. Vai saki "jauns spēlētājs".'
title: "{name}, lūk, tavs progress."
unrated: 'Es vēl nevaru tevi novērtēt. Izspēlē veselu spēli bez "auto" un padomiem, un pajautā vēlreiz.'
level: "Tu spēlē kā {level}."
level-beginner: "iesācējs"
level-learner: "māceklis"
level-steady: "drošs spēlētājs"
level-skilled: "prasmīgs spēlētājs"
level-expert: "meistars"
cost: "Vidēji katra tava izvēle maksā {games:games-acc} no simt."
no-cost: "Tavas izvēles gandrīz neko nezaudē."
evidence: "Es spriežu nevis pēc uzvarām, bet pēc tavām pēdējām izvēlēm: to ir {all}."
sure: "Šis vērtējums ir diezgan drošs."
fairly-sure: "Vērtējums ir samērā drošs: tu esi {low} vai {high}."
unsure: "Vērtējums vēl ir aptuvens: sliktākajā gadījumā tu esi {low}, labākajā — {high}."
trend-unknown: "Par pārmaiņām vēl ir par agru spriest."
trend-up: "Tu spēlē arvien labāk: jaunās izvēles ir labākas par agrākajām."
trend-down: "Jaunās izvēles tev maksā vairāk nekā agrākās."
trend-level: "Pēdējā laikā skaidru pārmaiņu nav."
solved: "Atrisinātie uzdevumi: {solved} no {all}."
puzzle-level: "Tev ir {number:nth-m} uzdevumu līmenis no pieciem."
weakest: 'Tava vājākā tēma ir "{theme}", tāpēc trenē to.'
no-weakest: "Vājākā tēma vēl nav redzama."
try: 'Pamēģini tēmu "{theme}": tā gadījusies visretāk.'
mistakes: "Kļūdas, kas atgriezīsies kā uzdevumi: {count}."
next: 'Saki "treniņš" vai "aizmirsti mani". Ja spiedīsi tikai Enter, beigsim.'
forget: "Vai izdzēst spēlētāja {name} progresu un visu, ko atceras boti? Saglabātās spēles paliks. Enter nozīmē nē."
forgotten: "Viss ir aizmirsts."
