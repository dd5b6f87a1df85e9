# One sentence each: the cause, then the way out.
at-line: "{file}, rinda {line}: {what}"
in-file: "{file}: {what}"

game-over: Spēle ir beigusies, tāpēc gājienu vairs nav.
not-your-turn: Tagad nav tava kārta, tāpēc pagaidi pārējos.
stale-move: Šis gājiens ir nokavēts, tāpēc atbildi uz pašreizējo jautājumu.
wrong-phase: Šis gājiens pieder citai raunda daļai.
not-your-cards: Padodot jāizmanto tieši tās trīs kārtis, kas tev ir rokā.
not-on-offer: Tādas kārts uzbrucējam nav.
must-attack: Šajā spēlē vilkam ir jāuzbrūk, tāpēc kādu izvēlies.
attack-self: Tavs vilks nevar uzbrukt tev, tāpēc izvēlies kādu citu.
no-such-seat: Pie šī galda tādas vietas nav.

player-count: "Vajag trīs līdz piecus spēlētājus, bet to skaits ir {count}, tāpēc maini vietu skaitu."
too-few-seats: "Spēlētāju skaits ir {count}, bet vietu skaits {players}, tāpēc palielini --players vai kādu izlaid."
same-name: "Diviem cilvēkiem ir vārds {name}, tāpēc vienam izdomā citu."
empty-name: Vārds ir tukšs, tāpēc ieraksti vismaz vienu burtu.
long-name: "Zīmju skaits vārdā nedrīkst pārsniegt {limit}, tāpēc saīsini to."
unknown-bot: 'Bota "{word:short}" nav; botu saraksts izvēlnē pateiks, kuri ir.'
unknown-bot-near: 'Bota "{word:short}" nav; vai tu domāji {near}?'
unknown-seat: 'Pēc "{word:short}" nevaru noteikt vienu spēlētāju, tāpēc izvēlies: {seats:or}.'
unknown-argument: 'Es nezinu, ko te nozīmē "{word:short}"; pieliec --help, lai uzzinātu iespējas.'
bad-arguments: Šo komandu es nesapratu; pieliec --help, lai uzzinātu iespējas.
flag-value: "Aiz {word} vērtības trūkst vai tā ir lieka; pieliec --help, lai uzzinātu, kas tur der."
bots-usage: Raksti swipsheep bots, swipsheep bots check FAILS vai swipsheep bots new VĀRDS.
voices-usage: Raksti swipsheep voices vai swipsheep voices add un balss nosaukumu vai mapi.
nothing-finished: Vēl nav pabeigta neviena spēle, tāpēc izspēlē kādu vai norādi ieraksta failu.

missing-file: Tāda faila nav, tāpēc pārbaudi nosaukumu un mapi.
not-a-file: Šis nav parasts fails, tāpēc norādi pašu failu.
unreadable-file: Šo failu nevar nolasīt, tāpēc pārbaudi nosaukumu un atļaujas.
file-too-big: "Šis fails pārsniedz {limit} kilobaitu robežu, tāpēc pārbaudi, vai tas ir īstais."
unwritable: Te es nevaru rakstīt, tāpēc pārbaudi, vai mape pastāv un nav tikai lasāma.
disk-full: Disks ir pilns, tāpēc atbrīvo vietu.
encoding: Nevaru noteikt faila kodējumu, tāpēc saglabā to vēlreiz kā UTF-8.
control-character: Te ir neredzama vadības zīme, tāpēc pārraksti rindu un saglabā failu kā UTF-8.
tab: Šīs rindas atkāpē ir tabulācija, tāpēc aizstāj to ar atstarpēm.
not-yaml: Šis nav derīgs YAML, tāpēc pārbaudi atkāpes, kolus un iekavas, bet tekstu ar īpašām zīmēm liec pēdiņās.
two-documents: Te sākas otrs dokuments, tāpēc izdzēs rindu ar svītriņām vai sadali failu.
alias: YAML aizstājvārdi, enkuri un tagi nav atļauti, tāpēc liec pēdiņās tekstu, kas sākas ar *, & vai !.
too-deep: "Ligzdošanas dziļums te pārsniedz {limit}, tāpēc vienkāršo uzbūvi."
want-text: Te vajag vienkāršu tekstu, tāpēc liec pēdiņās visu, kur ir kols vai figūriekava.
want-keys: Te vajag atslēgas ar vērtībām, tāpēc raksti atslēgu, kolu, atstarpi un vērtību.
want-number: '"{word:short}" neder, tāpēc ieraksti veselu skaitli no {low} līdz {high}.'
repeated-key: 'Atslēga "{word:short}" atkārtojas, tāpēc atstāj tikai vienu.'
unknown-key: 'Atslēgu "{word:short}" es nezinu, tāpēc lieto {known:or}.'
unknown-key-near: 'Atslēgu "{word:short}" es nezinu; vai tu domāji {near}?'
unknown-word: 'Es nezinu, kas ir "{word:short}", tāpēc lieto {known:or}.'
unknown-word-near: 'Es nezinu, kas ir "{word:short}"; vai tu domāji {near}?'
unknown-placeholder: 'Vietturis {word:short} šajā rindā neder; vai tu domāji {near}?'
no-name: 'Botam nav vārda, tāpēc pieliec rindu, piemēram, "name: Ilknis".'
long-line: "Zīmju skaits rindā nedrīkst pārsniegt {limit}, tāpēc saīsini to."
circular: Atslēgas based-on ved pa apli, tāpēc vienu no tām izdzēs.
too-many-bases: "Failu skaits based-on ķēdē pārsniedz {limit}, tāpēc saīsini to."
sheep-total: "Aitiņu kāršu kopskaits ir {total}, tāpēc izlabo to, lai sanāk 22."

torn: Šis fails ir aprauts vai nav JSON, tāpēc pārvieto to citur vai ņem citu kopiju.
edited: Šis fails ir mainīts vai nav saglabāta spēle, tāpēc pārvieto to citur vai ņem nemainītu kopiju.
newer-format: Šis fails ir no jaunākas SwipSheep versijas, tāpēc atjaunini programmu.
not-a-record: Šis nav SwipSheep spēles ieraksts, tāpēc pārbaudi, vai fails ir īstais.
impossible-deal: Kāds šīs spēles dalījums ar tās kavu nav iespējams, tāpēc ņem nemainītu kopiju.
impossible-event: "Notikums numur {number} pārkāpj noteikumus, it kā būtu mainīts, tāpēc ņem nemainītu kopiju."
unfinished: "Šī spēle nav pabeigta, tāpēc turpini to un izspēlē līdz galam."

no-piper: "Šī kopija nevar darbināt dabiskās balsis, tāpēc paņem versiju ar Piper, kā paskaidrots aprakstā."
no-voice-here: Te vajag tieši vienu .onnx failu un tam blakus .onnx.json, tāpēc pārbaudi mapi.
voice-language: 'Balss "{word:short}" nerunā nevienā no mūsu valodām, tāpēc izvēlies tādu, kuras nosaukums sākas ar {known:or}.'
voice-broken: 'Balss "{word:short}" nerunāja un netika uzstādīta, tāpēc lejupielādē to no jauna.'
download-failed: Lejupielāde neizdevās, un nekas nav mainīts, tāpēc pārbaudi savienojumu un mēģini vēlreiz.
would-overwrite: Šajā failā ir kas cits, nevis spēles ieraksts, tāpēc izvēlies citu nosaukumu.
want-seed: '"{word:short}" neder kā --seed, tāpēc norādi jebkuru veselu skaitli.'
nothing-saved: "Nevienu saglabāto spēli nevar atvērt, tāpēc sāc jaunu."
one-name: "Tas domāts vienam spēlētājam, tāpēc norādi --name tikai vienreiz."
progress-damaged: "Progresa fails bija bojāts, tāpēc sāku jaunu, bet vecais ir saglabāts kā {kept}"
progress-newer: "Šis progress ir no jaunākas SwipSheep versijas, tāpēc es to neaiztieku, kamēr neatjaunināsi spēli."
progress-busy: "Šo failu ir aizņēmusi cita programma, tāpēc aizver to, un progress tiks papildināts."
missing-key: 'Atslēgas "{word}" nav vai tā ir tukša, tāpēc pievieno to.'
unknown-speaker: "Šeit var runāt tikai {known:or}, tāpēc norādi vienu no tiem vai liec rindu ar kolu pēdiņās."
thing-name: '"{word:short}" nevar uzrakstīt, tāpēc uzskaiti vārdus, atdalot ar komatiem.'
adventure-damaged: "Piedzīvojuma fails bija bojāts, tāpēc piedzīvojums sākas no jauna, bet vecais fails ir saglabāts kā {kept}"
port-busy: "Ports {port} ir aizņemts, tāpēc aizver otru galdu vai izvēlies citu ar --port."
port-barred: "Sistēma neļauj man lietot portu {port}, tāpēc ar --port izvēlies lielāku par 1024."
not-our-address: '"{word:short}" nav šī datora adrese, tāpēc maini vai izlaid --listen.'
bad-address: '"{word:short}" nav adrese, tāpēc uzraksti to tā, kā to nosauc saimnieks, piemēram, 192.168.1.5:7447'
unreachable: "Adresē {word:short} neviens neatbild, tāpēc pārbaudi, vai tā ir pareiza, vai galds ir atvērts un vai esat vienā tīklā."
not-a-table: "Adresē {word:short} neatbild SwipSheep galds, tāpēc pārbaudi adresi un portu."
join-usage: "Norādi galda adresi un --code, kā tos nosauc saimnieks."
want-code: "Kodā jābūt burtiem vai cipariem un ne vairāk par {limit} zīmēm, tāpēc izvēlies citu."
wrong-code: "Tas nav īstais kods, tāpēc palūdz saimniekam to atkārtot vai nosaukt pa burtiem."
table-full: Visas vietas, uz kurām saimnieks aicināja, ir aizņemtas, tāpēc palūdz viņam vietu vai pagaidi, līdz kāds aiziet.
table-busy: "Spēle ir sākusies bez tevis, tāpēc pievienojies, kad tā būs beigusies."
name-taken: 'Šis vārds ir aizņemts, tāpēc izvēlies citu vai, ja vieta ir tava, palūdz saimniekam teikt "pārsēdināt".'
other-version: "Saimniekam ir cita SwipSheep versija, tāpēc atjauniniet abas uz jaunāko."
removed: "Saimnieks tevi izraidīja no šī galda, tāpēc parunā ar viņu par atgriešanos."
junk: "Galds nesaprata šo ierīci, tāpēc atjaunini SwipSheep abās ierīcēs un pievienojies atkal."
piper-broken: "Ar balsi viss ir kārtībā, bet pašu Piper neizdodas palaist, tāpēc izpako vai instalē SwipSheep no jauna."
download-damaged: "Lejupielāde pienāca bojāta, un nekas netika mainīts, tāpēc mēģini vēlreiz."
hub-busy: "Balsu serveris ir aizņemts, un nekas netika mainīts, tāpēc mēģini pēc dažām minūtēm."
hub-refused: "Balsu serveris šo failu nedod, un nekas netika mainīts, tāpēc izvēlies citu balsi vai mēģini citu dienu."
output-full: "Izvadei nav vietas, tāpēc atbrīvo vietu diskā vai sūti izvadi citur."
system: 'Sistēma mani apturēja ar paziņojumu "{word:short}", tāpēc novērs to un mēģini vēlreiz.'
cut-at-hash: 'YAML uzskata "{word:short}" par komentāru, tāpēc liec visu frāzi pēdiņās, ja tam ir jāskan.'
cut-at-comma: 'Komats pirms "{word:short}" sadala vienu frāzi divās, tāpēc liec katru frāzi pēdiņās.'
needs-computer:
  full: "Tam vajag pašu datoru, tāpēc izvēlies to tur."
  app: "Tam vajag datorā instalētu SwipSheep, tāpēc šajā lietotnē tā nav."
players-damaged: "Spēlētāju saraksts bija bojāts, tāpēc ir sākts jauns, bet vecais saglabāts kā {kept}"
import-usage: "Norādi arhīvu, piemēram: swipsheep import FILE."
import-torn: "Tas nav vesels arhīvs, tāpēc nekas nav mainīts; nokopē vai eksportē to vēlreiz."
import-foreign: "Šis nav SwipSheep eksports, tāpēc nekas nav mainīts; izvēlies eksporta arhīvu vai tā mapi."
import-outside: "Šajā arhīvā ir ceļš ārpus tā mapes, tāpēc nekas nav mainīts; izvēlies to, ko izveidojis eksports."
import-faulty: "Šajā arhīvā nevaru izmantot {word}, tāpēc nekas nav mainīts; eksportē to vēlreiz."
export-too-big: "Arhīvā drīkst būt ne vairāk kā {limit} MB un {high} failu, tāpēc nekas nav mainīts; izdzēs daļu pabeigto spēļu un eksportē vēlreiz."
export-would-overwrite: "Šajā failā ir nevis eksports, bet kas cits, tāpēc izvēlies citu nosaukumu."
base-outside: "Šis bots balstās uz failu citā mapē, tāpēc vispirms pievieno to botu un norādi tā id."
bad-token: Šīs ierīces vietas atslēga ir bojāta, tāpēc izdzēs mapi tokens vai pārlūkā šīs vietnes datus un pievienojies atkal.
unknown-fact: 'Nevienā failā nav fakta "{word:short}"; vai tu domāji {near}?'
unknown-item: 'Nevienā failā sadaļā items nav lietas "{word:short}"; vai tu domāji {near}?'
unknown-place: 'Citas vietas ar nosaukumu "{word:short}" nav; vai tu domāji {near}?'
league-damaged: "Tavas līgas fails bija bojāts, tāpēc tas ir saglabāts kā {kept}, un līga sākas no jauna."
overtaken: "Citā logā spēle ir pavirzījusies tālāk, tāpēc es ņemu to, kas saglabāts tur."
overtaken-game-kept: "Citā logā spēle ir pavirzījusies tālāk, tāpēc skaitās tur saglabātais, bet šī partija paliek pie saglabātajām spēlēm."
save-damaged: "Šīs partijas fails bija bojāts, tāpēc tā ir saglabāta no jauna, bet vecais fails ir {kept}"
home-busy: "Ar šiem failiem strādā cits logs, tāpēc ļauj tam pabeigt vai aizver to."
went-wrong: "Man gadījās kļūda, un tās cēlonis ir failā errors.log; spēles ir saglabātas, tāpēc mēģini vēlreiz."
import-names: "Nevaru izlasīt failu nosaukumus šajā arhīvā, tāpēc nekas nav mainīts; atarhivē to un importē mapi."
no-free-seat: "Spēlēt var ne vairāk kā pieci, tāpēc vispirms kādu noņem."
no-bots-here: "Pie šī galda nav datora spēlētāju, tāpēc vispirms pievieno kādu tēlu."
no-harder: "Dators jau spēlē no visa spēka."
no-easier: "Saudzīgāk dators vairs nevar spēlēt."
nobody-plays: "Jāspēlē vismaz vienam cilvēkam, tāpēc vispirms pievieno kādu citu."
not-seated: "Pie galda nav neviena ar vārdu \"{word:short}\", tāpēc nosauc kādu, kas te ir."
people-go-first: "Sāk jaunākais cilvēks, tāpēc nosauc cilvēku."
guests-are-invited: "Viesi spēlē savās ierīcēs, tāpēc tam saki \"uzaicināt\"."
