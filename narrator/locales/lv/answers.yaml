# Answers to the commands.
no-game: Spēle vēl nav sākusies.
over: Spēle ir beigusies.
secret: {full: "Kārtis ir noslēpums. Pajautā vēlreiz savā gājienā.", brief: Noslēpums. Jautā savā gājienā.}
no-move: Tagad nav tavs gājiens.
no-undo: {full: 'Pēc šī gājiena atklājās jaunas kārtis, tāpēc to atsaukt nevar. Pēc spēles saki "pārskats" un pamēģini citādi.', brief: "Par vēlu: atklājās jaunas kārtis."}
not-here:
  full: "Šeit tas neder. Saki \"auto\", un es izvēlēšos tavā vietā."
  brief: "Šeit neder. Mēģini \"auto\"."
  touch: "Šeit tas neder."
stop:
  full: "Manu balsi aptur taustiņš Escape. Lai no šejienes aizietu, saki \"izvēlne\" vai \"iziet\"."
  touch: "Lai no šejienes aizietu, saki \"izvēlne\"."
saved: {full: Katra spēle saglabājas pati., brief: Spēles saglabājas pašas.}
review-later: Pārskats būs pēc spēles.
score: {full: ["{who} {total:herds}.", "{who:dat} {total:is-sheep}."], braille: "{who}: {total:sheep}."}
score-you: {full: "Tev {total:is-sheep}.", braille: "Tev: {total:sheep}."}
size: {full: ["{who} {count:holds}.", "{who:dat} {count:is-cards}."], braille: "{who}: {count:cards}."}
size-you: {full: "Tev {count:is-cards}.", braille: "Tev: {count:cards}."}
wolves: ["{who} vēl var sūtīt {wolves:wolves-acc}.", "{who:dat} uz galda gaida {wolves:wolves}."]
wolves-you: "Tev uz galda gaida {wolves:wolves}."
turn-pass: ["Tagad kārtis padod {who}.", "Tagad {who:dat} jāpadod kārtis."]
turn-pass-you: Tagad tev jāpadod kārtis.
turn-attack: ["Tagad uzbrūk {who}.", "Tagad ir {who:gen} kārta uzbrukt."]
turn-attack-you: Tagad ir tava kārta uzbrukt.
turn-take: "{who} izvēlas, ko suns atnesīs."
turn-take-you: Tu izvēlies, ko tavs suns atnesīs.
seating: {full: "Ap galdu, skaitot pa kreisi, sēž {seats}.", brief: "Ap galdu pa kreisi: {seats}."}
seating-you: {full: "Pa kreisi no tevis sēž {left}, bet pa labi — {right}.", brief: "Pa kreisi: {left}. Pa labi: {right}."}
seating-across:
  full: "Pa kreisi no tevis sēž {left}, bet pa labi — {right}. Pretī sēž {across}."
  brief: "Pa kreisi: {left}. Pa labi: {right}. Pretī: {across}."
no-count-yet: Aitiņas vēl nav skaitītas.
last-count: Pēdējā skaitīšanā bija šādas kārtis.
showed: {full: ["{who} parādīja {cards:acc}.", "{who:dat} bija {cards:nom}."], braille: "{who}: {cards}."}
showed-you: {full: "Tu parādīji {cards:acc}.", braille: "Tev: {cards}."}
left-in-play: {full: "{card:pl}, kas vēl ir spēlē: {count}.", brief: "{card:pl}: vēl {count}.", braille: "{card}: spēlē {count}."}
passed: ["{who} no tevis saņēma {card:acc}.", "Tu padevi {who:dat} {card:acc}."]
took: "{who} paņēma tavu {card:acc}."
maybe-gone: Varbūt kāds to jau ir atņēmis.
dogs-played: {full: "Šajā raundā izspēlētie suņi: {dogs} no {all:out-of}.", brief: "Izspēlētie suņi: {dogs} no {all:out-of}."}
nothing-to-remember: {full: "Tu nezini, kādas kārtis ir citiem.", brief: Zināmu kāršu nav.}
says: '{speaker}: "{line}"'
smiles: "{who} tev uzsmaida."

look-around: Tu esi kalna ganībās. Te ir aitu aploki, kūts un galds kāršu spēlei.
look-nothing: Ir par tumšu, lai to saskatītu.
look-wolf: Mežmalā spīd dzeltenas acis.
look-dog: Sētas suns guļ pie vārtiem, vienu ausi saslējis.
look-sheep: Aitiņas ir apaļas un pūkainas, un tās cītīgi gremo.
look-sky: Debesis ir plašas, un laiks mainās.
look-hill: Zaļa nogāze stiepjas gar kūti un vārtiem līdz pašai upei.
look-me: Tev ir dubļaini zābaki un gudra galva.
talk-wolf: Vilks smīn un prasa, cik tev ir aitiņu.
talk-dog: Suns piešķiebj galvu. Vau!
talk-sheep: Bē, saka aitiņa. Tavus noslēpumus tā neizpaudīs.
talk-nothing: Neviens neatbild. Saki "runā ar" un pieliec vārdu.
pet-wolf: Tu tomēr pārdomā. Vilks izskatās vīlies.
pet-dog: Sētas suns luncina asti.
pet-sheep: Vilna ir silta un mazliet mitra.
pet-nothing: Priekšā aizspraucas aitiņa, un visi glāsti tiek viņai.
listen: Tu dzirdi, kā čalo upe un gremo aitiņas.
smell: Smaržo āboliņš, dūmi un slapja vilna.
howl: Tu iegaudojies. Tālumā pieklājīgi atsaucas vilks.
bark: Tu ierejies. Suns uz tevi skatās ar cieņu.
baa: Tev vienā balsī atbild viss ganāmpulks.
sing: Tu dziedi. Aitiņas velk līdzi, visas vienu noti.
sleep: Tu sāc skaitīt aitiņas un pamosties tieši laikā.
jump: Tu palecies. Jēriņš palecas līdzi.
walk: Tu apstaigā aplokus un atgriezies pie galda.
magic: Dobja balss nosaka "bē".
wait:
  full: "Nesteidzies. Spied Enter, un es atkārtošu jautājumu."
  touch: "Nesteidzies."
more:
  full: "Tagad labā bultiņa rāda citus jautājumus un darbības."
  touch: "Ko vēl tu gribētu?"
replay-later: "Atstāsts būs pēc spēles."
same-deals-later: 'Kad spēle beigsies, saki "tās pašas kārtis".'
nothing-saved: "Saglabātu spēļu nav."
transcript: "Viss, ko līdz šim teicu, ir pierakstīts failā {file}"
which-word: "Kuru vārdu? Pajautā vēlreiz un nosauc to."
no-meaning: 'Šo vārdu es paskaidrot nevaru. Es skaidroju spēles vārdus, piemēram, "ganāmpulks".'
spelt: "{word} raksta šādi: {letters}."
no-guests: "Tas der tikai spēlē ar viesiem. To var sākt no izvēlnes."
hush: {full: 'Klusēju. "Izslēgt balsi" mani apklusina pavisam, bet Escape aptur jebkurā brīdī.', touch: 'Klusēju. "Izslēgt balsi" mani apklusina pavisam.'}
yes: "Jā."
no: "Nē."
ask-them: "{who} ir īsts cilvēks, tāpēc pajautā tieši."
nothing-said: "{who} pagaidām neko nav teicis vai teikusi."
you-are: "Tu esi {name}."
no-more: Par to man vairs nav ko piebilst.
say-more:
  full: "Saki \"vēl\", un es pastāstīšu pārējo."
  touch: "Var pastāstīt vēl."
upset: Zaudēt aitiņas ir bēdīgi, un paskumt drīkst. Samīļojieties un atpūtieties, spēle pagaidīs. Saskaitītās aitiņas neviens vairs neatņems, un nākamajā raundā visiem būs jaunas kārtis.
upset-bots: Lai pretinieki būtu saudzīgāki, saki "vieglāk".
upset-real: Var palīdzēt spēle ar atklātām kārtīm vai pārī ar pieaugušo.
unwilling: "Tas ir tikai pa jokam, un aitiņai nesāp: tā aiziet ciemos uz citu aploku. Vilki reizēm tiek visiem, un ciemos iet pie visiem."
unwilling-bots: Ja negribi izvēlēties, saki "auto".
give-back: Tāpat vien ne, bet tavs vilks vai suns var kārti atgūt. Aitiņa ir sveika un vesela, un nākamajā raundā būs jaunas kārtis.
dropped: Nekas traks. Visi novēršas, kārtis paceļ, un spēle turpinās. Ja kārtis sajukušas, sajauciet tās un izdaliet šo raundu no jauna, bet saskaitītās aitiņas paliek.
dropped-bots: Bet šeit kārtis turu es, tāpēc tās nepazudīs.
two-players: Spēlei vajag trīs, tāpēc diviem vajag vēl vienu.
two-players-bots: "To vietu var ieņemt bots: saki \"pievieno\" un otra spēlētāja vārdu."
two-players-real: Ar īstām kārtīm izdaliet trešo roku lācītim. Tā kārtis padodiet neskatoties, bet tā vilkus sūtiet pārmaiņus.
cheer: ["Prieks dzirdēt.", "Cik jauki."]
