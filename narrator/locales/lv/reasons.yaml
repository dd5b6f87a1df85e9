# The fact that decides a choice. personalities/mind/facts.py finds and tests each.
none: "Viena galvenā iemesla te nav, bet manis iztēlotajās spēlēs šis gājiens bija labākais."
sides-none: "Svarīgi ir arī, kam ko padot, lai gan viena galvenā iemesla te nav."
sides: "Tagad par to, kam ko padot. {fact}"
not-dog-passed: ["Tikai ne {who}: tu turp padevi suni, un tas vēl ir tur.", "Tikai ne {who:dat}: tu {who:viņam|viņai} padevi suni, un tas vēl ir tur."]
not-dog-took: ["Tikai ne {who}: tur nonāca tavs suns, un tas vēl ir tur.", "Tikai ne {who:dat}: {who:viņš|viņa} paņēma tavu suni, un tas vēl ir tur."]
not-dog-maybe: ["Tikai ne {who}: tur nonāca tavs suns, un varbūt tas vēl ir tur.", "Tikai ne {who:dat}: tur nonāca tavs suns, un varbūt tas vēl ir tur."]
mind-dog-passed: "{who} vēl tur rokā suni, ko tu padevi, un es to ņemu vērā."
mind-dog-took: "{who} vēl tur rokā tavu suni, un es to ņemu vērā."
mind-dog-maybe: "Varbūt {who} vēl tur rokā tavu suni, un es to ņemu vērā."
known: ["Tu zini, ka {who} tur rokā {card:acc}.", "Tu zini, ka {who:dat} ir {card:nom}."]
not-known: ["Tikai ne {who}: tu zini, ka tur var izvilkt tikai {card:acc}.", "Tikai ne {who:dat}: tu zini, ka tur var izvilkt tikai {card:acc}."]
known-maybe: "Varbūt {who} vēl tur rokā tavu {card:acc}."
unguarded: "{who} šajā raundā jau zaudēja kārti vilkam, tāpēc suņa tur, visticamāk, nav."
thin: "{who} tur rokā mazāk kāršu nekā {other}, tāpēc ir mazāks risks uzskriet sunim."
empty: ["{who} ir bez kārtīm, tāpēc suņa tur nav.", "{who:dat} nav kāršu, tāpēc suņa tur nav."]
not-empty: ["Tikai ne {who}: tur nav ko ņemt.", "Tikai ne {who:dat}: tur nav ko ņemt."]
nothing-to-lose: "Tev nav kāršu, tāpēc neviens suns tev neko neatņems."
at-risk: "Tev ir {card:nom}, ko svešs suns var atņemt."
armed: "Svarīgi, ka {who} vēl sūtīs savu vilku."
leader:
  - "{who} gana par {gap:sheep-with} vairāk nekā {other}, tāpēc jāuzbrūk lielākajam ganāmpulkam."
  - "{who:dat} ir par {gap:sheep-with} vairāk nekā {other:dat}, tāpēc uzbrūc {who:dat}."
score:
  - "Izšķir rezultāts: {who} gana par {gap:sheep-with} vairāk nekā {other}."
  - "Izšķir rezultāts: {who:dat} ir par {gap:sheep-with} vairāk nekā {other:dat}."
ahead: "Izšķir rezultāts: tu esi vadībā, un {other} atpaliek par {gap:sheep-with}."
behind: "Izšķir rezultāts: vadībā ir {other}, un tu atpaliec par {gap:sheep-with}."
first: "Izšķir secība: šajā raundā tavi vilki uzbruktu pirmie."
last: "Izšķir secība: šajā raundā tavi vilki uzbruktu pēdējie."
before: "Izšķir secība: šajā raundā {who} uzbrūk agrāk nekā {other}."
keeps: "Šķiet, ka {who} vienmēr patur {card:acc}."
hunts-most-cards: "Šķiet, ka {who} uzbrūk tam, kam visvairāk kāršu."
hunts-fewest-cards: "Šķiet, ka {who} uzbrūk tam, kam vismazāk kāršu."
hunts-leader: "Šķiet, ka {who} uzbrūk tam, kam visvairāk aitiņu."
hunts-left: "Šķiet, ka {who} uzbrūk tikai pa kreisi."
more-sheep: "{keep:nom} ir vērtīgāka nekā {card:nom}."
fewer-sheep: "Šeit izdevīgāk ir atdot {card:acc} nekā {keep:acc}."
card-sheep: "{keep:nom} pati dod punktus, bet {card:nom} var neatnest neko."
card-wolf: "Vilks var atņemt pretiniekam kārti, un šeit tas ir vērtīgāk nekā {card:nom}."
card-dog: "Suns aptur vilku un atņem kārti, un šeit tas ir vērtīgāk nekā {card:nom}."
