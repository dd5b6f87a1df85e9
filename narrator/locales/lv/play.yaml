welcome:
  full: "Sākas Aitiņu pārdzīšana! Ja vajag, saki \"palīdzība\"."
  brief: "Aitiņu pārdzīšana. Ja vajag, saki \"palīdzība\"."
  touch: "Laipni lūdzam spēlē!"
resumed: Prieks tevi atkal satikt.
goodbye: Uz redzēšanos.
not-saved: Spēle turpinās, bet netiek saglabāta.
not-recorded: Spēle turpinās, bet netiek ierakstīta.
nothing-to-resume: "Nepabeigtu spēļu nav, tāpēc sāc jaunu."
ask-pass: {full: "Kuru kārti paturēsi?", brief: "Ko paturi?"}
ask-keep: {full: "Ko paturēsi: {cards:or.acc}?", brief: "Paturi {cards:or.acc}?", braille: "Ko paturi: {cards:or}?"}
ask-left:
  touch: "Kuru dosi pa kreisi? Tur ir {left}."
  full:
    - "Pa kreisi sēž {left}. Ko padosi: {cards:or.acc}?"
    - "Ko saņems {left}, kas sēž pa kreisi: {cards:or.acc}?"
    - "Pa kreisi kārti gaida {left}. Ko dosi: {cards:or.acc}?"
    - "Ko padosi pa kreisi, {left:dat}: {cards:or.acc}?"
    - "Ko dosi pa kreisi, {left:dat}: {cards:or.acc}?"
    - "Ko sūtīsi pa kreisi, {left:dat}: {cards:or.acc}?"
  brief: ["Pa kreisi sēž {left}. Ko dosi?", "Ko pa kreisi, {left:dat}?"]
ask-right:
  touch: "Kuru dosi pa labi? Tur ir {right}."
  full: ["Pa labi sēž {right}. Ko padosi: {cards:or.acc}?", "Ko padosi pa labi, {right:dat}: {cards:or.acc}?"]
  brief: ["Pa labi sēž {right}. Ko dosi?", "Ko pa labi, {right:dat}?"]
ask-attack: {full: "{who}, kam uzbruks tavs vilks?", brief: "{who}, kam uzbrūc?"}
ask-attack-you: {full: "Kam tu uzbrūc?", brief: "Kam uzbrūc?"}
ask-attack-or-rest: {full: "{who}, kam uzbruks tavs vilks? Vai varbūt lai atpūšas?", brief: "{who}, kam uzbrūc? Vai atpūta?"}
ask-attack-or-rest-you: {full: "Kam uzbruks tavs vilks? Vai varbūt lai atpūšas?", brief: "Kam uzbrūc? Vai atpūta?"}
ask-take: {full: "Ko ņemsi: {cards:or.acc}?", brief: "Ņem {cards:or.acc}?", braille: "Ko ņem: {cards:or}?"}
forced: Ir tikai viena iespēja.
forced-pass: {full: "Visas kārtis ir vienādas, nav ko izvēlēties.", brief: Visas vienādas.}
taken-back: {full: "Atsaukts. Tev ir {cards:nom}.", brief: "Atsaukts. Rokā: {cards}."}
not-held: {full: "Tev nav {card:gen}. Tev ir {cards:nom}.", brief: "Nav {card:gen}. Rokā: {cards}."}
only-one: {full: "Tik daudz šādu kāršu tev nav. Tev ir {cards:nom}.", brief: "Tik daudz tādu nav. Rokā: {cards}."}
no-sheep: {full: "Tev nav brīvas aitiņu kārts. Tev ir {cards:nom}.", brief: "Nav brīvas aitiņu kārts. Rokā: {cards}."}
one-card-each: {full: "Vienu kārti paturi, vienu padod pa kreisi un vienu pa labi.", brief: "Pa vienai: sev, pa kreisi, pa labi."}
which-card: {full: 'Nosauc arī kārti, piemēram: "paturu vilku".', brief: Nosauc arī kārti.}
two-readings: "To var saprast divējādi, tāpēc nosauc kārtis pa vienai."
not-a-neighbour: "Padot var tikai kaimiņiem, un tie ir {left} un {right}."
not-attacking: {full: "Vilki uzbruks vēlāk. Vispirms padodam kārtis.", brief: "Vispirms padod, tad uzbrūc."}
not-passing: {full: "Kārtis jau ir padotas. Tagad pasaki, kam uzbruks tavs vilks.", brief: Kārtis jau ir padotas.}
hand-over:
  full: "Tastatūru un austiņas tagad ņem {who}. Pārējie, neskatieties! {who}, spied Enter."
  brief: "Tikai {who}: spied Enter."
  touch: "Ierīci tagad ņem {who}, un, ja tā runā, arī austiņas. Pārējie, neskatieties! {who}, vai sākam?"
hide:
  full: "Spied Enter, lai paslēptu savas kārtis."
  touch: "Vai paslēpt tavas kārtis?"
again:
  full: "Saki \"revanšs\", \"tās pašas kārtis\", \"pārskats\" vai \"kaut kas cits\". Ja spiedīsi tikai Enter, beigsim."
  brief: "Revanšs, tās pašas kārtis vai pārskats? Enter beidz."
  braille: "Enter beidz. Revanšs, tās pašas kārtis, pārskats?"
  touch: "Spēlēsim revanšu vai beigsim?"
replay: Lūk, spēle vēlreiz, ar atklātām kārtīm.
replay-as: "Lūk, spēle vēlreiz. Šoreiz tu esi {who}."
replay-unfinished: Tālāk šajā spēlē aitiņas vēl nav skaitītas.
next-round:
  full: "Spied Enter, un sāksies nākamais raunds."
  touch: "Vai stāstīt nākamo raundu?"
to-whom: "Pasaki arī, kam tu to dod: pa kreisi sēž {left}, pa labi — {right}."
which-one: "Es nesaprotu, kuru tieši."
name-a-target: "Nosauc arī spēlētāju."
keeping: "Tātad tu paturēsi {card:acc}."
offer-pass: ["Vai tu paturi {keep:acc}, un {left} saņem {to_left:acc}?", "Vai paturēt {keep:acc} un padot {left:dat} {to_left:acc}?"]
offer-keep: "Vai paturēt {card:acc}?"
offer-give: ["Vai lai {who} saņem {card:acc}?", "Vai padot {card:acc} {who:dat}?"]
offer-narrow: "Vai izvēlamies no šīm: {cards:nom}?"
offer-attack: ["Vai tavs mērķis ir {who}?", "Vai uzbrukt {who:dat}?"]
offer-rest: "Vai lai vilks atpūšas?"
offer-take: "Vai ņemt {card:acc}?"
pass-taken-back: "Pēdējā padošana ir atsaukta."
harder: "Tagad boti spēlēs labāk."
easier: "Tagad boti spēlēs saudzīgāk."
cue-keep: "Sev?"
cue-left: "Pa kreisi?"
cue-right: "Pa labi?"
cue-attack: "Kam?"
cue-take: "Ņemt?"
cue-hand-over: "{who}?"
target: {"full": "{who}: {count:cards}, ganāmpulkā {total:sheep}", "braille": "{who}: {count:cards}, {total:sheep}"}
not-saved-mended: "Spēle atkal tiek saglabāta."
saved: "Spēle ir saglabāta."
help-hint:
  full: "Jebkurā brīdī vari teikt \"palīdzība\" vai \"izvēlne\"."
  brief: "Ir \"palīdzība\" un \"izvēlne\"."
  touch: ""
after-guided: {full: 'Vesela spēle ir galā. Malacis! Enter sāk piedzīvojumu kalnos. Vai saki "revanšs" vai "beigt".', touch: "Vesela spēle ir galā. Malacis! Vai dosimies piedzīvojumā uz kalniem?"}
