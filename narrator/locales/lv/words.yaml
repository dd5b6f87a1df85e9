# What may be typed. The first spelling is the one that is shown. A * stands for any ending.
# S, L and R keep their English meanings, so the dog is su, left is kr and right is la.
commands:
  hand: >-
    kārtis, k, roka, rokā, manas kārtis, kas man ir, kas man rokā, kas man ir rokā, kādas man ir kārtis, kādas
    kārtis man ir
  scores: punkti, p, punktus, rezultāts, rezultātu, kāds ir rezultāts
  turn: >-
    gājiens, kārta, kura kārta, kam gājiens, kura gājiens, kam jāiet, ko tagad, kas tagad, kas jādara, kas man
    jādara
  look: >-
    skaties, skatīties, paskaties, paskatīties, skatos, apskati, apskatīt, skaties apkārt, kur es esmu,
    apraksti, paskatīties apkārt, apskatīt galdu, aplūkot, aplūko, aplūkot galdu
  remember: atmiņa, atceries, atcerēties, atgādini
  repeat: atkārto, a, atkārtot, atkārtojiet, saki vēlreiz, ko, kā lūdzu
  history: vēsture, vēsturi
  help: palīdzība, palīdzību, palīdzi, palīgā, palīdzi man, komandas
  hint: padoms, padomu, dod padomu, ieteikums, iesaki, ko darīt, ko man darīt, nezinu, es nezinu, nav ne jausmas
  auto: auto, izvēlies tu, tu izvēlies, izvēlies manā vietā
  rules: noteikumi, noteikumus, noteikums
  why: kāpēc, kādēļ
  wins: uzvaras, statistika
  review: pārskats, pārskatu, pārskatīt
  undo: atsaukt, atsauc, atpakaļ, atcelt, atcel, ups
  skip: izlaist, izlaid, izlaist nodarbību
  save: saglabāt, saglabā, saglabāt spēli
  box: mana kaste, kaste, mana kastīte
  quit: iziet, izej, beigt, beigt spēli, beidzam, atā, uz redzēšanos, saglabāt un iziet
  stop: stop, pietiek
  count-sheep: skaiti aitiņas, skaitīt aitiņas, skaiti aitas, saskaiti aitiņas, skaiti, skaitīt, saskaiti
  talk: >-
    runā ar, runāt ar, parunā ar, parunāt ar, parunāties ar, parunāt, runā, runāt, sveiki, sveiks, sveika, čau, labdien,
    pajautā, pajautāt, jautā, jautāt
  pet: paglaudi, paglaudīt, glaudi, glaudīt, noglāsti, paijā, samīļo, apskauj, pabaro, pabarot, pakutini
  listen: klausies, klausīties, ieklausies
  smell: paosti, paostīt, osti, ostīt, pasmaržo
  howl: gaudo, gaudot, aū, auu
  bark: rej, riet, vau, vau vau
  baa: bē, bēē, blēj, blēt, mē
  sing: dziedi, dziedāt, dejo, dejot, svilpo
  sleep: guli, gulēt, snaud
  jump: lec, lēkt, lēkā, palecies
  walk: >-
    staigā, staigāt, pastaiga, skrien, skriet, atver vārtus, uz ziemeļiem, uz dienvidiem, uz austrumiem, uz
    rietumiem
  magic: hokus pokus, abrakadabra, simsalabim
  faster: ātrāk, runā ātrāk
  slower: lēnāk, runā lēnāk
  speed: ātrums, ātrumu
  louder: skaļāk, runā skaļāk
  quieter: klusāk, runā klusāk
  voices: balsis, balss, balsi
  voice-on: ieslēgt balsi, ieslēdz balsi, balss ieslēgta
  voice-off: izslēgt balsi, izslēdz balsi, balss izslēgta, bez balss, klusē
  echo-on: ieslēgt atbalsi, ieslēdz atbalsi, atbalss
  echo-off: izslēgt atbalsi, izslēdz atbalsi, bez atbalss
  sounds-on: ieslēgt skaņas, ieslēdz skaņas, ieslēgt skaņu, ieslēdz skaņu
  sounds-off: izslēgt skaņas, izslēdz skaņas, izslēgt skaņu, izslēdz skaņu, bez skaņām
  sounds-louder: skaņas skaļāk
  sounds-quieter: skaņas klusāk
  characters-on: daudz balsu, daudzas balsis, tēlu balsis
  characters-off: viena balss
  brief-on: īsi, īsāk, bez stāsta, pārāk gari, mazāk vārdu
  brief-off: sīki, sīkāk, gari
  arrows-on: ieslēgt bultiņas, ieslēdz bultiņas
  arrows-off: izslēgt bultiņas, izslēdz bultiņas, bez bultiņām
  pace-on: ieslēgt pauzes, ieslēdz pauzes, pauzes
  pace-off: izslēgt pauzes, izslēdz pauzes, bez pauzēm
  pictures-on: ieslēgt attēlus, ieslēdz attēlus, attēli, bildes
  pictures-off: izslēgt attēlus, izslēdz attēlus, bez attēliem
  mode-voice: balss režīms, izslēgt Braila rakstu
  mode-large: lieli burti, lielie burti, liela druka
  mode-reader: ekrāna lasītājs, ekrānlasītājs
  mode-braille: Braila raksts, brails, Braila režīms
  language: valoda, valodu, mainīt valodu
  settings: iestatījumi, iestatījumus, režīms
  pick: izvēlēties nodarbību, nodarbības
  just-score: tikai skaitīt, tikai skaiti, tikai punkti
  guide: vadīt spēli, vadi spēli
  again: vēlreiz, atkal
  hand-size: cik kuram kāršu
  score: mans rezultāts
  leader: kurš ir vadībā
  trailing: kurš atpaliek
  round: kurš raunds ir tagad
  dealer: kurš dala
  seating: kurš kur sēž
  in-play: kas vēl ir spēlē
  passed: ko es padevu, ko es iedevu
  kept: kurš ko paturēja, kurš paturēja, vai kāds paturēja
  given: ko man iedeva
  robbed: kurš mani aplaupīja
  took: kurš kuru aplaupīja
  holds: kam kas ir
  recap: kas notika, kopsavilkums
  last-round: iepriekšējais raunds
  show-cards: atklāt kārtis, atklāj kārtis
  raid: kā beigsies uzbrukums
  define: vārda nozīme
  spell: pa burtiem, burto
  wait: pagaidi, gaidi, gaidīt, pauze
  restart: no sākuma, revanšs, mēģināt vēlreiz
  restore: saglabātās spēles, ielādēt, atjaunot
  same-deals: tās pašas kārtis
  replay: spēles atstāsts, atstāsts
  opponents: mainīt spēlētājus, citi pretinieki, pretinieki, mainām spēlētājus
  harder: grūtāk
  easier: vieglāk
  transcript: sarunas pieraksts, pieraksts, transkripts, saglabāt spēles pierakstu, saglabāt pierakstu, saglabāt transkriptu
  more: kaut kas cits, vēl
  keys: taustiņi, īsinājumtaustiņi, tastatūra
  higher: augstāk, runā augstāk
  lower: zemāk, runā zemāk
  pitch: augstums, balss augstums
  pronounce: izrunā, izruna, manu vārdu izrunā
  chatter-on: ar pļāpām, ieslēdz pļāpas
  chatter-off: bez pļāpām, izslēdz pļāpas, boti klusē
  learn-sounds: mācīties skaņas, iemācīties skaņas, kādas skaņas
  wider: platāk
  narrower: šaurāk
  width: platums, rindas garums
  why-not: kāpēc ne
  what-if: kas būs ja
  chances: manas izredzes, izredzes, kādas ir manas izredzes
  progress: progress, mans progress, reitings, mans līmenis
  forget-me: aizmirsti mani, aizmirst mani, aizmirsti par mani, izdzēs manu progresu
  journal: dienasgrāmata, žurnāls, mana dienasgrāmata
  goal: nodaļas mērķis, mans mērķis, kāds ir mans mērķis, kāds ir mērķis
  tip: viltība, kāda viltība, noslēpums
  waiting: ko gaidām, kuru gaidām, ko mēs gaidām, kurš vēl domā, gaidām
  say: teikt, čats, pasaki visiem, saki visiem, uzraksti, pasaki viņiem
  stand-in: aizvietot, aizvieto
  reseat: pārsēdināt, pārsēdini
  rename: pārdēvēt, pārdēvē, pārsaukt
  remove: izraidīt, izraidi, noņem, noņemt, izņem
  address: adrese, kods, saite, kāds ir kods, kāda ir adrese, atkārto kodu
  spell-code: kods pa burtiem
  spell-address: adrese pa burtiem
  qr: kvadrātkods, qr kods
  new-code: jauns kods, maini kodu, cits kods
  lead-in: pauze pirms runas
  lead-in-longer: garāka pauze
  lead-in-shorter: īsāka pauze
  new-game: jauna spēle
  menu: izvēlne, uz izvēlni, galvenā izvēlne, uz mājām
  switch-to: cita nodarbe
  change-player: mainīt spēlētāju
  bigger: lielāks teksts, lielāks, lielāk, lielākus burtus, palielini tekstu, palielināt tekstu
  smaller: mazāks teksts, mazāks, mazākus burtus, samazini tekstu, samazināt tekstu
  contrast-on: augsts kontrasts, kontrasts, ieslēgt kontrastu
  contrast-off: parastās krāsas, izslēgt kontrastu
  stills-on: bez kustības, bez animācijas, izslēgt animāciju
  stills-off: ar kustību, animācija, ieslēgt animāciju
  hush: klusu, paklusē, apklusti, klusums, beidz runāt
  tell-more: pastāsti vēl, pastāsti vairāk, no kurienes tas
  last-move: mans pēdējais gājiens, mans iepriekšējais gājiens
  dealt: ko man izdalīja
  said: kas tika teikts
  who-am-i: kas es esmu, kā mani sauc
  upset: kāds ir bēdīgs
  unwilling: tas nav godīgi
  give-back: atdod atpakaļ
  dropped: kārtis nokrita
  two-players: mēs esam tikai divi
  challenge: izaicinājums
  inventory: >-
    mana soma, soma, somu, inventārs, kas somā, kas man somā, kas ir somā, kas man ir somā, kas ir manā somā, manas
    mantas, mantas, kabatas, apskati somu, apskatīt somu, atver somu, atvērt somu, paskaties somā, ieskaties somā
  map: karte, nodaļas, ceļi, kur var iet, kur es varu iet, kur iet, uz kurieni iet, kur tālāk, izejas, kalnu karte
  story: pamēģināt kaut ko
  seasons: iepriekšējās sezonas, mani kausi
  theme: tēma, cita tēma, citu tēmu
  standings: tabula, tabulu, līgas tabula, mana vieta, kopvērtējums, kurā vietā es esmu līgā
  cheer: paldies
  counting-on: ar skaitīšanu, skaiti līdzi, skaiti ar mani
  counting-off: bez skaitīšanas, neskaiti līdzi
  add-player: pievienot kādu, pievieno, pievienot
  remove-player: noņemt kādu
  open-hands: atklātas kārtis
  secret-hands: slēptas kārtis
politeness:
  please: >-
    lūdzu, parādi man, parādi, pasaki man, pasaki, nosauc, manas, mani, manus, paldies, nu, tagad, labi, dod,
    iedod
# The words round a name. `called` is sure to be followed by one.
introducing:
  name: es esmu, es, te ir, šeit ir
  called: mani sauc, mans vārds ir, viņu sauc, sauc
  turn: spēlēs, spēlē, grib spēlēt
  filler: sveiki, labdien, čau, nē, tagad, ir, lūdzu
  whose: kārta
asking:
  question: >-
    kas, ko, kam, kā, kad, kur, kurš, kura, kuru, kuram, kurai, kurā, kuri, kuras, kāds, kāda, kādi, kādas,
    kādu, kādā, kāpēc, cik, vai, ja, bet ja, un ja, drīkst*, var, varu, ar ko, no kā, uz kuru, paskaidro,
    izskaidro, pastāsti, izstāsti
  anywhere: >-
    kas, ko, kam, kā, kad, kur, kurš, kura, kuru, kuram, kurai, kurā, kuri, kuras, kāds, kāda, kādi, kādas,
    kādu, kādā, kāpēc, kādēļ, cik, vai, pasaki, saki, parādi, pastāsti, atgādini, nolasi, nosauc, pārbaudi,
    interesē, zināt, nezinu, aizmirs*, neatceros, padom*, iesaki, ieteik*, palīdzi, paskaidro, apraksti,
    rezultāt*, izredz*, lūdzu
  supposing: ja, bet ja, un ja, kas būs ja, kas notiks ja, kas notiek ja, ja nu, pieņemsim, a ja, un ja nu
  open: kas, ko, kam, kā, kad, kur, kurš, kuru, kuram, kāds, kāda, kāpēc, cik
# The symbols of templates.yaml, for cards and targets.
moves:
  keep: >-
    paturu, p, patur*, atstāj*, atstāt, atstāš*, atstās*, saglabāju, grib* patur*, grib* atstāt, vēlos patur*,
    lieku, paliek pie manis, paliks pie manis
  want: gribu, grib*, vēlos, vajag, viņa grib, viņš grib
  take: ņemu, ņem*, paņem*, grib* ņemt, grib* paņemt
  choose: izvēlos, izvēl*, pamēģin*
  stays: paliek, paliks, būs mans, būs mana
  give: >-
    dodu, dod, dot, došu, dodam, dosim, pado*, iedo*, atdo*, sūt*, aizsūt*, laid*, laiž*, uzdāvin*, grib* dot,
    grib* atdot, grib* iedot
  rid: izmet*, met, aizvāc*
  gets: saņem, saņems, dabū, dabūs, tiek
  get: ""
  goes: iet, ej, ies, eju, ejam, skrien
  left: pa kreisi, kreis*, kr, kreis* pus*
  right: pa labi, labi, labo, labā, labais, labajam, labajai, labās, la, lab* pus*
  attack: >-
    uzbrūku, uzbru*, uzsūt*, kod, kost, kož*, iekod, iekož*, aplaup*, zog, zogu, zagt, nozog*, nozag*, apzog*,
    apzag*, atņem*, ķer, apēd*, grib* uzbru*, sit, nogalin*, atrieb*, ķer, sūti virsū, ciemos, atņem*, atrieb*
  rest: atpūta, atpū*, nevien*, guļ
  spare: neuzbrūku, neuzbru*, saudzē*, neaiztiec, neaiztikt
  wolf: vilks, v, vilk*, vilciņ*, vilcēn*, to kas gaudo, pelēk*, pelēc*
  dog: >-
    suns, su, suni, suņa, sunim, suņi, suņu, suņus, sunīt*, sunīš*, šunel*, kucēn*, suņuk*, to kas rej, vau vau
    sunīt*
  "1": 1, viens, viena, vienu, vienas, vieniniek*
  "2": 2, divi, divas, divu, divus, divām, divniek*
  "3": 3, trīs, trim, triju, trijām, trijniek*
  one: ""
  free: ""
  sheep: aitiņa, ait*, jēr*
  card: kārts, kārti, kārtis, kāršu, kartīt*, kartiņ*, karti, bild*
  big: lielākā, visliel*, vērtīg*, liela, lielo, lielā, lielu, lielāk*
  small: mazākā, vientuļ*, maza, mazo, mazā, mazu, mazāko, vismazāko, maziņ*
  first: pirmā, pirm*
  second: otrā, otro, otrais, otrajam
  third: trešā, treš*
  last: pēdējā, pēdēj*
  middle: vidējā, vidēj*
  the: ""
  a: ""
  my: savu, manu, mans, savus, manus, saviem, manam, savam, manas
  that: to, šo, tā, tas, tam, tai, šim, šai
  other: otru, otram, otrai, citu, citam, atlikušo
  others: pārējās, pārējo, pārējos
  me: sev, man, sevi, mani, pati, mums
  him: viņam, viņai, viņu, viņa
  player: kaimiņš, kaimiņ*, spēlētāj*
  who: kurš, kura, kuram, kurai, kam, kas, kuru
  with: ar
  where: kur, uz kuras, kurā
  to: uz, pie, pa
  at: pret, virsū
  from: "no"
  for: priekš
  is: ir, palika, palikusi, palikušas
  has: ""
  not: ne, tikai ne, nevis, izņemot, nē, jebkuram izņemot, visiem izņemot, izņemot
  dont: ""
  unwanted: jau uzbruk*, negribu, negrib*, nepatur*, nevajag, neņem*, neatstā*
  withhold: nedod, nedod*, nedoš*, nedot, neatdo*, nepado*, nesūt*
  again: atkal, vēlreiz, tam pašam, to pašu, tai pašai
  both: abus, abi, abiem, divreiz
  instead: tā vietā, tās vietā
  leader: >-
    līderis, līder*, vadībā, uzvar, priekšā, vairāk aitiņu, visvairāk aitiņu, visvairāk punktu, vairāk punktu, daudz
    aitiņu, daudz aitiņ*, daudz ait*
  trailer: atpaliek, zaudē, zaudētāj*, mazāk aitiņu, vismazāk aitiņu, vismazāk punktu
  fullest: vairāk kāršu, visvairāk kāršu, vairāk kārtis, visvairāk kārtis
  emptiest: mazāk kāršu, vismazāk kāršu, mazāk kārtis, vismazāk kārtis
  robber: aplaupīja, apzaga, zaglim, nozaga, atņēma, paņēma, uzbruka
  across: pretī, pretim, sēž pretī
  bare: nav kāršu, bez kārtīm
  laden: vēl ir kārtis
  only: tikai, tieši
  whoever: ""
  gave: iedevu, padevu, atdevu
  each: katram, katram pa vienam, pa vienam katram, pa vienam
answers:
  filler: >-
    lūdzu, es, mēs, gribu, gribam, vēlos, ar, par, uz, kārtis, kārtīm, nodarbīb*, līmen*, esam, esmu, jau, būs,
    spēlēt
  ready: >-
    gatavs, gatav*, labi, jā, j, darīts, izdarīts, tālāk, turpin*, aiziet, paslēpt, izdarījām, izdalījām,
    padevām, ir, viss, esmu šeit, ok
  me: es, tu, man, es pats, es pati
  back: atpakaļ, atsaukt, atsauc, atcelt, atcel, iepriekšēj*, ups, nav svarīgi, aizmirsti, nevienu, pārdomāju
  next: tālāk, nākam*, turpin*, jā, izlaist, labi, ok, vēl, nākam*, vēl vienu
  again: vēlreiz, atkal, no sākuma
  pick: izvēlēties, izvēlē*, izvēlos, izvēle, nodarbības, saraksts
  stop: beigt, beidz*, pietiek, nē, viss, pietiks, šodienai pietiks, beigsim, laiks gulēt
  rest: atpūta, atpū*
  say-again: saki vēlreiz
  help-me: palīdzi man
  mode-voice: mana balss, bals*, manu balsi, tavu balsi, tava balss, 1
  mode-large: lieli burti, liel*, burt*, 2
  mode-reader: ekrāna lasītājs, ekrān*, lasītāj*, 3
  mode-braille: Braila raksts, brail*, brail* rakst*, 4
  resume: turpināt, turpin*, jā, j
  older: saglabātās spēles, saglabāt* spēl*, vecāk*, vecāk* spēl*, cit* spēl*
  play: jaun*, spēl*, sākt, sākam, parastu spēli, partiju, dali
  learn: māc*, iemāc*, iemāci
  rules: noteikumi, noteikum*
  table: īst*, galds, pie galda
  box: mana kaste, kast*, man* kast*, mājas noteikumi
  secret: slēptas kārtis, slēpt*, slepen*, paslēpt*
  open: atklātas kārtis, atklāt*, vaļā
  rematch: >-
    revanšs, revanš*, vēlreiz, spēlēt vēlreiz, jaun* spēl*, jā, j, vēl vienu, vēl, atkal, vēl vienu spēli, no
    sākuma, revanš*, vēl vienu, vēlreiz, atspēlē*
  same-deals: tās pašas kārtis, tās pašas, tām pašām, tāpat
  review: pārskats, pārskat*
  teach: mācīt, māc*, iemāc*, māc* pirmo spēli, pirmā spēle, jā
  guide: vadīt, vad*, nē
  score: tikai skaitīt, tikai skait*, skait*, skait* punktus, tikai punkt*, punkt*
  short: par maz, par maz kāršu, nepietiek, trūkst
  lesson-sheep: aitiņas, ait*, 1, pirm*
  lesson-passing: padošana, pado*, 2, otr*
  lesson-call: saukšana, sauk*, vilku sauk*, 3, treš*
  lesson-raid: uzbrukums, uzbruk*, vilka uzbruk*, vilks, vilku, 4, ceturt*
  lesson-dog: suns, sun*, 5, piekt*
  lesson-pack: divi vilki, div* vilk*, vilki, bars, 6, sest*
  lesson-winning: uzvara, uzvar*, beigas, 7, septīt*
  lesson-game: mācību spēle, mācību spēl*, spēl*, 8, astot*
  questions: jautājumi, jautājum*, komand*
  keys: taustiņi, taustiņ*, tastatūr*, bultiņ*
  voice: balss, bals*, skaņ*, runa
  display: ekrāns, ekrān*, iestatījum*
  fun: joki, jok*, izklaid*, jautrīb*
  choose: izvēlas, izvēlēties, apskata
  blind: akli, uz labu laimi
  may: atpūšas, drīkst atpūsties
  must: jāuzbrūk, obligāti
  more: kaut kas cits
  lesson-sounds: skaņas, skaņ*
  sound-turn: gājiens
  sound-deal: dalīšana
  sound-wolf: vilks
  sound-dog: suns
  sound-sheep: aitiņas
  sound-slip: kļūda
  sound-win: uzvara
  sound-left: pa kreisi
  sound-right: pa labi
  practice: vingrināties
  theme: tēma, tēm*, cit* tēm*, tēm*
  more-choices: vēl, citas iespējas, citas izvēles, vairāk, citas
  someone-new: jauns spēlētājs, jauns, kāds cits
  wins: uzvaras
  theme-any: pamīšus, visu pamīšus, jebkur*, visas
  theme-keep: ko paturēt, paturēt
  theme-arm: kam ko padot, kam padot, padot
  theme-dog: zināms suns, zinām* sun*, suns
  theme-thin: maz kāršu, maz
  theme-last: pēdējais raunds, pēdēj* raund*, pēdēj*
  progress: progress, mans progress, reitings, mans līmenis
  forget-me: aizmirsti mani, aizmirst mani, aizmirsti par mani, izdzēs manu progresu
  adventure: stāst*, pasak*
  deal: dalīt, dali, spēlēt, sākt, sākam, jā, gatav*, dali, dalām, sākam, spēlējam, spēlēsim
  look-round: palūkoties, apkārt
  talk: parunāt, parunā*, papļāpā*
  journal: dienasgrāmata
  chapters: nodaļas, nodaļ*, cit* nodaļ*
  onward: doties tālāk, tālāk, ejam tālāk, uz priekšu, turpin*
  try-again: mēģināt vēlreiz, vēlreiz, atkal, mēģin*, revanšs
  skip: izlaist
  waiting: ko gaidām
  start: sākt, sākam, sāc, dalīt
  together: cit* veid*, kopā, ar draugiem, ar ģimeni
  invite: uzaicin*, aicināt, uzaicin*
  join: pievieno*
  guests: viesi, vies*
  phrase-hello: sveiki
  phrase-well-played: malacis
  phrase-moment: mirklīti
  phrase-thanks: paldies
  phone: tālrun*, telefon*
  set-up: uzstādīt
  finished: pabeigt*
  replay: atstāsts
  language: valoda
  dials: iestatījumi
  voices: balsis
  mode: režīms
  someone-else: cits spēlētājs, cit* spēlētāj*, kāds cits, mainīt spēlētāju, jauns spēlētājs, tas neesmu es
  played: >-
    esmu, esmu spēlēj*, spēlēj*, daudz, mazliet, māku, mākam, protu, protam, zinu, zinām, skaidrs, daudz reižu,
    spēlējām, spēlēju, pazīstam*
  never: >-
    neesmu, neesmu spēlēj*, nekad, vēl ne, vēl nē, pirmo reizi, nemāku, nemākam, neprotu, nezinu, kur nu, ne reizi,
    pirmo reizi, pirmā reize, iesācēj*, nepazīst*
  about-game: par spēli
  about-coach: jautāt trenerim
  map: >-
    karte, karti, apskati karti, apskatīt karti, paskaties kartē, izmanto karti, izmantot karti, ceļi, kur var iet,
    kur iet, kur tālāk, parādi karti, parādīt karti
  bag: mana soma, soma, somu
  tip: viltība, viltību
  more-things: vēl, citas lietas
  set-out: atkal ceļā, jauns ceļojums, no sākuma, sākt no jauna, sākt no sākuma, no jauna, vēlreiz
  standings: tabula, tabulu, rezultāts, punkti, līgas tabula
  seasons: iepriekšējās sezonas, sezonas, kausi, mani kausi
  other-division: cita divīzija, cit* divīzij*, divīzij*, augstāk, grūtāk
  enter-bot: pieteikt botu, piesaki botu, pieteikt savu botu, mans bots, pievienot botu
  division-1: Pļava, pļav*, 1, zemāk*, zemāk* divīzij*, viegl*
  division-2: Nogāze, nogāz*, 2, vidēj*, vidēj* divīzij*
  division-3: Virsotne, virsotn*, 3, augstākā, augstāko, augstāk* divīzij*
  next-season: nākamā sezona, nākam* sezon*, jaun* sezon*, vēl vienu sezonu, jā, vēl, vēlreiz
  person-0: rudi mati, rudi
  person-1: divi mezgliņi, mezgliņi
  person-2: matu sprādze, sprādze
  person-3: sarkana cepure, sarkana
  person-4: brilles
  person-5: cirtas, sprogas
  person-6: silta cepure, silta
  person-7: lakats
  "yes": >-
    jā, j, labi, protams, der, gribu, drīkst, aha, jap, okei, ok, tieši tā, pareizi, tā, lai iet, nu jā, noteikti, skaidrs,
    piekrītu, piekrītam, sarunāts, derēs, lieliski, taisnība, tā ir, tieši, apstiprinu, kāpēc ne, mhm, jā jā, dari, dari tā,
    tā arī dari, darām tā, darīšu tā, lai būtu, lai notiek, aiziet, davai, var, paldies
  "no": >-
    nē, n, negribu, neder, nedrīkst, nevajag, nē nē, ne, ne tā, nē paldies, ne tagad, vēl nē, pagaidām nē, nekādā gadījumā,
    noteikti nē, protams ka nē, nepareizi, nav pareizi, ne to, labāk nē, labāk nevajag, nepiekrītu, negribam, diez vai,
    vēlāk, citreiz, nea
  advice: dari kā iesaki, kā iesaki, pēc padoma, kā tu teici
  add-someone: pievienot kādu
  add-child: pievienot bērnu
  add-guest: vēl viens viesis
  remove-guest: par vienu viesi mazāk
  open-table: atvērt galdu, atveram
  easier: vieglāk
  harder: grūtāk
  first: kurš sāk
  a-person: cilvēks, īst*, bērns
  the-computer: dators, bots, tēls
# These start an activity from any prompt. Looser words for them, for the menu alone, are in `answers`.
activities:
  menu: izvēlne, izvēln*, galven* izvēln*
  play: jauna spēle, jaun* spēl*, spēlēt, spēli, spēlēsim, uzspēl*, paspēl*
  quick: ātrā spēle, ātr* spēl*
  guided: mācību spēle, mācību spēl*
  adventure: piedzīvojums, piedzīvojum*, pasaka, pasaku
  practice: uzdevumi, treniņš, treniņ*, trenē*, patrenē*, uzdevum*, jāpatrenē*, jātrenē*
  learn: nodarbības, mācīties, nodarbīb*, pamācīties, iemāc* spēlēt
  daily: dienas spēle, dienas spēl*, dienas dalījum*
  table: īstas kārtis, īst* kārt*
  invite: uzaicināt, uzaicin* vies*
  join: pievienoties
  phone: tālrunī
  browser: pārlūkā, pārlūk*
  together: citi spēles veidi
  finished: pabeigtās spēles, manas spēles
  set-up: iestatīšana, uzstādīšana
  sound-and-sight: balss un ekrāns
  numbered: spēle pēc numura
  folder: mana mape, mape
  bots: boti, mani boti
  doctor: pārbaude, dakteris
  list-bots: botu saraksts
  new-bot: jauns bots, izveidot botu
  check-bot: pārbaudīt botu
  bots-folder: botu mape
  simulate: botu turnīrs, turnīrs
  add-voice: pievienot dabisku balsi, pievienot balsi, dabisk* bals*
  own-files: mani faili
  export: eksportēt, eksports, eksportē
  import: importēt, imports, importē
  add-file: pievienot botu vai nodaļu, pievienot botu, pievienot nodaļu, pievienot failu
  league: līga, līgu, līgā, sezona
  name-and-face: vārds un seja, mans vārds un seja
  my-name: mainīt vārdu, cits vārds, nomainīt vārdu
  my-face: mainīt seju, mana seja, cita seja, izvēlēties seju
# The words round such a name.
wishing:
  wish: >-
    gribu, gribam, es gribu, mēs gribam, vēlos, vai var, vai varam, vai drīkst, ejam, iesim, pāriesim, atver,
    sāksim, sākam, sākt, davai, parādi, atgriez*, labāk, dod, pamēģin*, gribētu
  filler: >-
    uz, ar, pie, man, mums, manu, lūdzu, tagad, labāk, vēl, dažus, kādu, mazliet, risin*, parisin*, pildīt,
    turpin*, atpakaļ, nu, nē, labi, atkal
speaking:
  speak: runā, runāt, runāsim, vai, vari, tu, lūdzu, valoda, valodā, ar mani
things:
  hand: kārtis, kārt*, rok*
  scores: punkti, punkt*, rezultāt*
  table: galds, gald*, apkārt
  wolf: vilks, vilk*, vilciņ*
  dog: suns, sun*, kucēn*
  sheep: aitiņa, ait*, jēr*, ganāmpulk*
  sky: debesis, debes*, mēnes*, zvaig*, mākoņ*, augšu
  hill: kalns, kaln*, ganīb*, pļav*, zāl*, kūt*, vārt*, upe, upi, žog*, aplok*
  me: sevi, mani, sev
numbers:
  "0": nulle, nulli, nevien*, nav nevien*, nav, neko, nekas, nekā, nemaz
  "1": viens, viena, vienu, vienam, vienai, vienas, vienā, viena pati, viens pats, tikai es, pirm*, vieniniek*
  "2": >-
    divi, divas, divus, divu, diviem, divām, divos, divās, divatā, otrais, otrā, otro, otrajā, otrajam, divniek*,
    viens pret otru
  "3": trīs, trim, triju, trijiem, trijām, trijos, trijās, trijatā, treš*, trijniek*
  "4": četri, četr*, ceturt*
  "5": pieci, piec*, piekt*
  "6": seši, seš*
  "7": septiņi, septiņ*
  "8": astoņi, astoņ*
  "9": deviņi, deviņ*
  "10": desmit
  "11": vienpadsmit
  "12": divpadsmit
  "13": trīspadsmit
  "14": četrpadsmit
  "15": piecpadsmit
  "16": sešpadsmit
  "17": septiņpadsmit
  "18": astoņpadsmit
  "19": deviņpadsmit
  "20": divdesmit
  "21": divdesmit viens, divdesmit vien*
  "22": divdesmit divi, divdesmit div*
# Round any answer. What is skipped is dropped wherever it stands.
padding:
  skip: >-
    lūdzu, nu, emm, ē, ēē, ēēē, ēm, hmm, mm, nu labi, okei, lai, ļauj*, arī, tagad, šoreiz, pagaidām, domāju, es
    domāju, manuprāt, protams, noteikti, vienkārši, tātad, viņa saka, viņš saka, vai vari, vai tu vari, vai varētu,
    vai tu varētu, gan, taču, pašu, pats, davai, būs, komats, punkts, vispirms, ai, riskēšu, nu ko, tomēr jau, jau,
    tad jau, viņš saka ka, viņa saka ka, sēž, skaidrs ka
  and: un, bet, pēc tam, plus
  so: tad, nu tad, kopā, tātad kopā
  actually: >-
    ai, oi, ups, tas ir, labāk, pagaidi, pag, pagaidiet, stop, tomēr, pārdomāju, piedod, atvaino, īstenībā,
    patiesībā, kļūdījos, pārdomājām
  "no": nav
  hedge: varbūt, laikam, iespējams, drīkst, vai drīkst, vai drīkstu, vai varu, vai es varu, šķiet, man liekas, liekas, vai var, droši vien
  soft: o, oho, urā, hei, ak
  because: jo, tāpēc ka, tādēļ ka
  opener: es, mēs, paldies
  assent: jā
# With these, a move may end in a question mark.
asking-nicely:
  request: vai vari, vai tu vari, vai varētu, vai tu varētu
# The same, for numbers and for real cards.
pronouns:
  i: es, man, manis
  he: viņš, viņa, viņam, viņai
counts:
  a: ""
  has: >-
    ir, bija, mums, sanāk, sanāca, dabūja, saskaitīj*, parād*, esam, kopā, pa, te, tur, tās,
    spēlē*
  sheep: aitiņa, ait*, jēr*, punkti, punktus, punktu
  wolf: vilks, vilk*, vilciņ*
  dog: suns, suni, suņi, sunīt*
  card: kārts, kārtis, kārti, kāršu
  people: cilvēki, cilvēk*, spēlētāj*, viet*
  ones: vieninieki
  twos: divnieki
  threes: trijnieki
  first: pirmajā
  second: otrajā
  third: trešajā
  fourth: ceturtajā
  last: iepriekšējā, pagājušajā, pēdējā
  this: šajā
  round: raunds, raund*, reiz*
  in: iekš
  to: uz, par
  for: priekš
  from: ""
  too: arī, izrādās
  mend: izlabo, izlabo*, labo, nomain*, izmain*, main*, jābūt, ieliec, ieraksti, labojums, kļūda
  not: nevis, ne, tās nav, tas nav, te nav
  everyone: visiem, visi, katram
  else: pārējiem, citiem, citam, vairāk, vairs
  nobody: nevienam, nevienai
  only: tikai
  skip: gabal*, veseli, veselas
  same: tikpat cik, tikpat kā, tāpat kā
  lacks: bez
# Whom and what a question about the game is about.
pointing:
  skip: >-
    pasaki man, atgādini man, parādi man, pastāsti man, es aizmirsu, es neatceros, es gribu zināt, man interesē,
    es nesapratu
  me: es, man, mani, manis, mans, mana, manu, manas, manā, mums, mēs
  everyone: visiem, visi, katram, citiem, pārējiem, kādam
  him: viņš, viņa, viņam, viņai, viņu, viņas
  on-left: pa kreisi, kreis*
  on-right: pa labi, labaj*, labās
  next: nākam*, pēc tam
  keep: patur*, atstāj*
  by: ""
  at: "no"
  dogless: nav suņa, bez suņa, suņa nav, nav suns
  bare: nav kāršu, kāršu nav, bez kārtīm, tukš*, nav nevienas, nekā nav
  "1": vieniniek*
  round-1: pirm* raund*
  round-2: otr* raund*
  round-3: treš* raund*
  ahead: priekšā, vadībā, uzvar*, vinn*, apsteidz*, vairāk, visvairāk
  behind: atpalie*, zaudē*, aizmugur*, mazāk
  last: pēdēj*
  level: vienādi, neizšķirt*, tikpat
  last-round: iepriekšēj* raund*, pagājuš* raund*, pagājušoreiz
  this-round: šajā raundā, šai raundā
  round-4: ceturt* raund*
  attack: uzbru*, aplaup*, nozag*
  give: iedev*, padev*, deva, atdev*
# The words round a name, when a name is all that is asked for.
naming:
  naming: ir, tas, tā, jaunāk*, pirm*, sāk*, iet, uzvar*, ņem*, paņem*, pret, ar, gribu, mums
# So that mummy may mean a player called Mum.
kin:
  mother: mamma, mamm*, māmiņ*, māte, mātei, māti
  father: tētis, tēt*, tēv*, pap*
  grandmother: vecmāmiņa, vecmām*, vecmamm*, ome, omei, omi, omīt*
  grandfather: vectētiņš, vectēt*, vectēv*, opis, opim, opi, opīt*
  sibling: brāl*, mās*
  child: dēl*, meit*
  ourselves: mēs
  grandchild: mazdēl*, mazmeit*
about-a-word:
  asking: >-
    kas, ko, ir, tas, tā, šis, nozīmē, vārds, vārdu, vārda, nozīme, kā, raksta, rakstās, uzrakstīt, pa, burtiem,
    burto, izburto, pasaki, nosauc, viņa, viņas, man, nezinu, nesaprotu, paskaidro, tāds, tāda, par
# The entries of glossary.yaml, the hardest first.
terms:
  pasture: ganīb*, pļav*
  dusk: krēsl*
  dawn: rītausm*, ausm*
  flock: ganāmpulk*, bars
  shepherd: gans, gani, gana
  clover: āboliņ*
  lantern: latern*, luktur*
  mist: migl*
  frost: saln*, sarm*
  crickets: circe*, sienāz*, sienāž*
  barn: kūts, kūt*, šķūn*
  pen: aplok*
  revenge: atrieb*, atmaks*
  rematch: revanš*
  raid: uzbrukum*, laupījum*, sirojum*
  bank: kaudzīt*
  empty-handed: tukšām rokām
  opponent: pretiniek*
  neighbour: kaimiņ*
  bot: bots, boti, botu
  tie: neizšķirt*
  deck: kava, kavu, kavā
  shuffle: sajauc*, sajaukt, jauc
  deal: dala, dalīt, izdal*, dalīšan*
  call: saukšan*
  pass: padošan*, padot
  round: raund*
  hand: roka, rokā
  hint: padom*
  auto: auto
oops:
  oops: ups, oi
sounds:
  "1": ""
  "2": ""
  "3": ""
  "4": ""
  "6": ""
  "8": ""
  "0": nē, nav
  "7": ""
pronouncing:
  as: kā
  me: mani, manu vārdu, vārdu
supposing:
  why-not: kāpēc ne, kādēļ ne, bet kāpēc ne, kāpēc gan ne, kāpēc lai ne
  what-if: kas būs ja, kas notiks ja, ja nu, un ja, bet ja, ja, pieņemsim, un, bet, es, mēs
asking-about:
  me: par mani
renaming:
  to: par
code:
  words: >-
    ābols, citrons, ķirsis, tomāts, sīpols, kāposts, medus, sviests, cukurs, piens, zupa, kūka, tīģeris, lauva,
    zebra, trusis, pērtiķis, kamielis, varde, pīle, zivs, kaķis, cūka, govs, zirneklis, ērglis, pūķis, pingvīns,
    upe, mežs, dārzs, sala, kalns, okeāns, mākonis, sniegs, mēness, zvaigzne, vējš, uguns, logs, durvis, krēsls,
    spilvens, spogulis, svece, grozs, karote, pudele, āmurs, zīmulis, grāmata, bungas, klavieres, raķete,
    vilciens, laiva, traktors, pils, tornis, karalis, ārsts, pirāts, robots, cepure, zeķe, kabata, pirksts,
    vasara, ziema, rīts, zelts
challenging:
  challenge: spēl*, uzspēl*, paspēl*, pret, izaicin*, sacenst*
  filler: un, es, mēs, partiju
yes-or-no:
  opens: vai, drīkst*, var, varu
  particle: ""
  other: >-
    kas, ko, kam, kā, kad, kur, kurš, kura, kuru, kuram, kāds, kāda, kādi, kādas, kādu, kāpēc, cik, vai vari, vai tu
    vari, ne, nav, nedrīkst*, nevar*, pastāsti
plain-answers:
  plain: jā, nē, ne, labi, nu, vēl, tālāk, atkal, gribu, viss, spēli, spēlēt, protams, galds, nav
# What can be tried in the adventure. A chapter's own phrases are read with these too.
# Diacritics are dropped, so a verb that begins like a noun (kāp, kāpnes) has its forms spelt out.
deeds:
  look: >-
    apskatīt, apskat*, paskat*, skaties, skatīties, skatos, skatāmies, aplūko*, palūko*, izpēt*, papēt*, pētī*, pēti,
    izlas*, palas*, lasi, lasīt, lasu, pārbaud*, vēro, vērot, pavēro*, apraksti, kas ir, kas tas ir, kas tā ir, kas tas
    par, kur ir, pastāsti par, pastāsti man par
  search: >-
    meklēt, mekl*, pamekl*, pārmekl*, samekl*, uzmekl*, paskat* zem, apskat* zem, skat* zem, palūko* zem, pārbaud* zem,
    kas ir zem, kas zem, paskat* aiz, skat* aiz, ieskat*, ielūko*, atrast, atrod*, pacel*, rakt, roc, izrak*, izroc,
    parakt, paroc, rakņā*, parakņā*
  take: >-
    paņemt, ņem*, paņem*, noņem*, izņem*, aizņem*, iedod man, dod man, grāb*, pagrāb*, paķer*, noķer*, ķer, ķert, ķeru,
    izvēlēties, izvēlies, izvēlos, izvēlēšos, nest, nes, nesu, panes*, aiznes*, atnes*, zagt, zodz, nozag*, nozodz,
    dabū*, izvilk*, izvelc, izvelk*, novilk*, novelc, noplūk*, noplūc*, noraut, norauj*, smel*, izsmel*, pasmel*,
    izzvejo*, izcel*, savāk*, savāc*, patur*
  give: >-
    iedot, iedo*, dod, dot, dodu, došu, dodam, dosim, atdo*, padod, padot, padodu, dāvin*, uzdāvin*, piedāvā*, pasnie*,
    baro, barot, baroju, pabaro*, iebaro*, cienā*, pacienā*, uzcienā*, parādu, samain*, apmain*,
    iemain*, padal*, te tev būs, vai gribi
  use: >-
    izmantot, izmanto*, lieto, lietot, lietoju, pielieto*, likt, liec, lieku, ielik*, ieliec, ieliek*, uzlik*, uzliec,
    uzliek*, pielik*, pieliec, piesiet, piesien, uzsiet, uzsien, ziest, zied, uzzie*, maisi, maisīt, maisu, samais*,
    apmais*, izmais*, izkās*, izkāš*, sijā*, izsijā*
  mend: >-
    salabot, salabo*, labot, remontē*, saremontē*, eļļo*, ieeļļo*, saeļļo*, smērē*, iesmērē*, sasmērē*, uzsmērē*,
    nosmērē*, iezie*, apzie*, atbrīvo*, iedarbin*
  drop: nomest, nomet*, nolik*, noliec, noliek*, izmest, izmet*, atstāj*, atstāt
  open: >-
    atvērt, atver*, attais*, atslēgt, atslēdz, atslēdzu, atslēgšu, aizver*, aiztais*, aizslēg*, aizslēdz*, slēdz, slēgt,
    ver, vērt
  push: >-
    stumt, stum*, pastum*, iestum*, grūst, grūd, grūžu, pagrū*, atgrū*, iegrū*, vilkt, velc, velku, pavilk*, pavelc,
    pavelk*, raut, rauj*, parau*, kustin*, pakustin*, iekustin*, izkustin*, pārlik*, pārliec, pārliek*, pārvieto*,
    pārcel*, pārnes*, bīd*, pabīd*, pārbīd*, pārstād*, griez, griezt, griežu, pagriez*, iegriez*, purin*, papurin*,
    nopurin*, sapurin*, krati, kratīt, pakrat*, nokrat*, ripin*, nospie*, piespie*
  hit: >-
    sist, sit, situ, iesist, iesit*, nosist, nosit*, uzsist, uzsit*, sasist, sasit*, klauv*, pieklauv*, pieklaudz*,
    dauz*, sper, spert, iesper*, lauz*, salauz*, uzlauz*, baksti, bakstī*, pabakst*, iebakst*, nobakst*, notrie*, nogāzt,
    nogāz, nogāžu, cirst, cērt, nocirs*, nocērt*, apgriez*, apcirp*, kauties, nogalin*, baid*, nobaid*, aizbaid*, padzī*,
    padzen*, aizdzī*, aizdzen*
  tidy: >-
    sakārtot, sakārto*, kārto*, pārkārto*, piekārto*, slauk*, slauc*, noslau*, saslau*, izslau*, paslau*, tīri, tīrīt,
    tīru, notīr*, iztīr*, satīr*, mazgā*, nomazgā*, izmazgā*, šķiro*, sašķiro*, sarindo*, salik*, saliec, spodrin*
  eat: >-
    ēst, ēd, ēdu, ēdīšu, ēdam, apēst, apēd*, paēst, paēd*, dzer*, izdzer*, padzer*, iedzer*, nogaršo*, pagaršo*, kost,
    kod, nokost, nokod, iekost, iekod, laiz*, nolaiz*, palaizi, palaizīt, košļā*, pakošļā*, grauz*
  climb: >-
    kāpt, kāp, kāpju, kāpšu, kāpjam, uzkāp*, pakāp*, pārkāp*, rāp*, uzrāp*, ierāp*, pārrāp*, jāt, jāj, jāju, uzjā*, pajāt,
    pajāj, braukt, brauc, braucu, pabrauk*, pabrauc*, nobrauk*, nobrauc*, vizin*, pavizin*, šūpo*, pašūpo*, šļūk*, šļūc*,
    nošļū*
  sit: sēdēt, sēdi, sēžu, sēdies, sēsties, sēžos, apsē*, uzsē*, piesē*, pasēd*, iesē*, apgul*, atgul*, atpūsties, atpūties
  enter: >-
    ieiet, ieej, ieeju, ieejam, ieiešu, iet iekšā, ej iekšā, eju iekšā, iekāp*, ielīst, ielien*, līst, lien, lienu, izlīst,
    izlien
  pet: >-
    paglaudīt, glaud*, paglaud*, noglaud*, glāst*, noglāst*, paijā*, papaijā*, samīļo*, apmīļo*, apskau*, apkamp*, bučo*,
    nobučo*, sabučo*, skūpst*, noskūpst*, aiztik*, aiztie*, pieskar*, taust*, pataust*, aptaust*, kutin*, pakutin*,
    apseg*, apsedz*, sild*, sasild*, pasild*, žāvē*, nožāvē*, modin*, pamodin*
  throw: mest, met, metu, metīšu, iemest, iemet*, uzmest, uzmet*, aizmest, aizmet*, sviest, svied, sviežu, aizsvie*, iesvie*
  wear: uzvilkt, uzvilk*, uzvelc, uzvelk*, uzģērb*, apģērb*, pielaiko*, uzlaiko*, uzmauk*, uzmauc*
  talk: >-
    runāt, runā*, parunā*, aprunā*, uzrunā*, sarunā*, papļāpā*, sveiki, sveiks, sveika, sveicin*, sasveicin*, pasveicin*,
    čau, labdien, labrīt, labvakar, teikt, saki, saku, pateikt, pasaki, pasaku, pastāst*, izstāst*, brīdin*,
    pabrīdin*, kā tevi sauc, kā tev iet, kā klājas
  ask: pajautāt, pajautā*, jautā, jautāt, jautāju, jautāšu, apjautā*, izjautā*, vaicā*, pavaicā*, pras*, papras*, lūgt, lūdz, palūg*, palūdz*
  call: >-
    saukt, sauc, saucu, pasauk*, pasauc*, uzsauk*, uzsauc*, klieg*, kliedz*, paklie*, iekliegties, bļau*,
    svilpo*, svilpt, svilp, svilpju, pasvilp*, uzsvilp*, nosvilp*, iesvilp*, ehei, hallo*, ūū*
  thank: pateikties, pateicies, pateicos, paldies, atvaino*, piedod, uz veselību, apsveic*, apsveikt, daudz laimes
  wave: pamāt, pamāj*, māt, māj, pavicin*
  listen: klausīties, klaus*, paklaus*, ieklaus*, noklaus*
  smell: paostīt, ost*, paost*, apost*, paod, ožu, ošņā*, paošņā*, pasmaržo*
  sing: dziedāt, dzied*, nodzied*, padzied*, uzdzied*, iemidzin*, dungo*, padungo*, aijā*, ieaijā*, šūpuļdziesm*, lā lā
  dance: dejot, dejo*, padejo*, uzdejo*, danco*, plaukšķin*, aplaudē*, gavilē*, smieties, smejies, smejos
  howl: gaudot, gaudo*, pagaudo*, uzgaudo*, aū, auu*
  bark: riet, rej, reju, ierieties, vau, vau vau
  baa: blēt, blēj*, bē, bēē*, mē, mēē*
  jump: lēkt, lec, lecu, lēkā*, palēk*, palec*, uzlēk*, uzlec*, ielēk*, ielec*, pārlēk*, pārlec*
  sleep: gulēt, guli, guļu, gulēšu, pagul*, aizmig*, aizmie*, snaud, snaust, snaužu, nosnaus*, nosnaud*
  swim: peldēt, peld*, papeld*, nopeld*, izpeld*, pārpeld*, nirt, nirst, ienir*, brist, brien*, iebri*, pabradā*, bradā*, plunčā*
  ring: zvanīt, zvani, zvanu, zvanīšu, pazvan*, nozvan*, iezvan*, piezvan*, skandin*, paskandin*, noskandin*, ieskandin*
  blow: pūst, pūt, pūšu, pūtīšu, iepūs*, iepūt*, uzpūs*, uzpūt*, papūs*, papūt*, nopūs*, nopūt*
  write: rakstīt, rakst*, uzrakstīt, uzraksti, uzrakstu, uzrakstīšu, ierakst*, pierakst*, parakst*, zīmēt, zīmēju, uzzīmē*, ieskrāpē*
  fish: makšķerēt, makšķerē, makšķerēju, makšķerēšu, izmakšķerē*, pamakšķerē*, zvejo*, ķer* ziv*, noķer* ziv*
  light: apgaismot, apgaismo*, izgaismo*, spīdin*, paspīdin*, uzspīdin*, iespīdin*, iedeg*, iededz*, aizdeg*, aizdedz*
  buy: pirkt, pērc, pērku, nopirk*, nopērc, nopērk*, maksā*, samaksā*, pārdot, pārdod*
  follow: sekot, seko*, iet pakaļ, ej pakaļ, eju pakaļ, dzīties pakaļ
  count: skaitīt, skait*, saskait*, pārskait*, izskait*
  hide: slēpties, slēpies, slēpjos, paslēp*, noslēpties, noslēpies
  help: palīdzēt, palīdzi, palīdzu, palīdzēšu, glāb*, izglāb*, uzmundrin*
  magic: burt, buru, uzbur*, hokus pokus, abrakadabra, simsalabim
  make: uztaisīt, tais*, uztais*, būvē*, uzbūvē*, uzcel*, velt, uzvelt, uzvel, savelt, savel, cept, cep, cepu, izcep*, uzcep*, pagatavo*
  cheat: šmaukties, šmauk*, šmauc*, krāp*, blēdīties, blēdies, špiko*
  comfort: >-
    mierināt, mierin*, nomierin*, samierin*, nebaidies, neraudi, nebēdā*, neskumsti, neuztraucies, bail, baisi, baidos,
    nabadziņ*, nabadzīt*, skumji, ilgojos, man pietrūkst, viss būs labi, viss kārtībā, pažēlo*
  grumble: negodīgi, nav godīgi, es zaudēju, mēs zaudējām, par grūtu, pārāk grūti
  praise: >-
    malacis, malacīt*, malači, paslavē*, uzslavē*, slavē*, urā*, bravo, super, forši, lieliski, es uzvarēju, mums izdevās,
    man izdevās, gudrinie*, mīlu, man patīk, skaist*, smuk*, draudzēsimies, labāk* draug*, labāk* draudzen*
  noise: >-
    rūkt, rūc, rūcu, rēkt, rēc, rrr*, kvā*, kurkst*, pēk pēk, mū, mūū*, ņau*, ruk ruk, uhū*, bzz*, bū, klipu klapu, ha ha,
    hi hi, hihi*
  farewell: atā, atā atā, ardievu, uz redzēšanos, visu labu, arlabunakti, ar labu nakti, saldus sapņus, atvad*
  wish: vēlēties, vēlēšanos, ievēl*, lidot, lido, lidoju, palido*, aizlido*
  tired: man nāk miegs, nāk miegs, noguris, nogurusi, garlaicīgi, apnika, apnicis
  go: >-
    iet, ej, eju, ejam, iešu, iesim, aiziet, aizej, aizeju, aizejam, doties, dodies, dodos, dodamies, skriet, skrien*,
    aizskrie*, staigā*, ceļot, ceļo, apciemo*, apmeklē*, šķērso*, pāriet, pārej, pāreju, atgriez*, atpakaļ uz, atpakaļ pie,
    ved mani, aizved mani, ziemeļ*, dienvid*, austrum*, rietum*
  about: par, kas, ko, kāpēc, kādēļ, kur, kā, kurš, kura, kad, vai
  stuck: netieku tālāk, netieku galā, mājien*, ko lai dara, ko lai es daru, nezinu ko darīt, kā dabūt, kā lai dabū, kā lai es dabūju
  you: tu, tev, tevi, tevis, tavs, tava, tavu, tavi, tavas, jūs, jums, jūsu
  not: >-
    ne, nevaru, negribu, nevajag, nekad, nedod*, nedot, nedoš*, neiedo*, neatdo*, neņem*, nepaņem*, neaiztie*, neaiztik*, neēd*,
    neatver*, nepūt*, nezvani*, nedzied*, neraksti*
  filler: >-
    uz, pie, ar, no, pa, pāri, pār, caur, cauri, zem, virs, aiz, gar, līdz, līdzi, pret, priekš, pēc, iekš, ap, apkārt,
    iekšā, ārā, laukā, augšā, lejā, zemē, nost, prom, projām, vaļā, ciet, virsū, klāt, pakaļ, atpakaļ, vietā, es, mēs,
    man, mums, sev, viņš, viņa, viņu, viņam, viņai, viņas, viņiem, tas, tā, tam, tai, tie, tajā, šo, šis,
    šī, šos, šīs, savu, savus, savas, savā, savai, savam, manu, mans, mana, manas, lūdzu, gribu, gribam, gribētu, vēlos,
    varu, vai varu, vai es varu, vai var, vai drīkst*, drīkst*, mēģin*, pamēģin*, lai, nu, tagad, tad, un, arī, vēl, vēlreiz,
    atkal, tikai, tomēr, jau, pat, labi, ļoti, ir, te, šeit, tur, turp, visas, vienu, kādu, kaut ko, maz*, vismaz*,
    sīko, liel*, pēdējo, garo, pareiz*, nepareiz*, secīb*, tuvāk, kārtīgi, uzmanīgi, klusi, klusiņām, skaļi, stipri, dziesm*,
    ak, ai, oi
  it: to, tos, tās
  all: visu, visus, visas
# What may follow a command such as look or help, besides a name, a thing or a number.
arguments:
  word: uz, ar, par, ne, manas, manu, lūdzu, jautājumi, taustiņi, balss, ekrāns, viesi, izklaide, viņu
# A choice by its place in a list.
places:
  first: pirm*
  second: otr*
  third: treš*
  fourth: ceturt*
  last: pēdēj*
  other: variant*, izvēl*, to, ņemu, ņemšu, gribu, atver, pārspēlēt
seating:
  add: arī, vēl, vēl viens, vēl vienu, vēl viena, plus, pievienojas, pievienosies, klāt, piedalī*, atnāca
  fetch: pievieno, pievienot, pieliec, ieliec, ņem*, paņem*
  called: sauc
  i: es gribu, es būšu
  start: sākt, sāc
  with: ar, gribu
  deal: dal*, izdal*, sākam, aiziet, nemain*, neko nemain*
  remove: >-
    noņem*, izņem*, izmet*, aizvāc*, izsvītro*, bez, ne, nē, nespēlē*, negrib*, nevajag, nebūs, nepiedal*, aizgāja,
    mazāk, skatās, tikai skatās, nevis
  swap: vietā, nomain*, samain*, aizvieto*, aizstāj*
  first: pirm*, sāk, sāks, jaunāk*, mazākais
  only: tikai
  against: pret
  and: un
  but: bet, tad
  me: es, mani, es viens, es viena
  child: bērn*, mazul*
  person: draug*, draudz*, cilvēk*, īst*, pieaug*, mēs esam, esam
  bot: bots, botu, boti, botus, botiem, dator*, robot*, tēl*, pretinie*
  guest: vies*
  seats: spēlētāji, vietas
  age: viņam, viņai, gadi, gadiņi, viņam tikai, viņai tikai, viņam ir tikai, viņai ir tikai
  easier: vieglāk*, vienkāršāk*, par grūtu, ne tik grūti
  harder: grūtāk*, stiprāk*, par vieglu
  gentle: saudzīg*, ļoti viegl*, visvieglāk*
  easy: viegl*
  fair: vidēj*
  sharp: grūt*, stipr*
  mixed: kā ir, kā parasti, parast*
  open: atklāt*, vaļā, vaļēj*, neslēp*
  secret: slēp*, slepen*, paslēp*, ciet
  make: uztaisi, padari, vai var, lai
  filler: >-
    tomēr, davai, ies, iet,
     spēl*, uzspēl*, paspēl*, grib, gribam, gribētu, var, varētu, drīkst, vai, būs, ir, lūdzu, mēs, mums,
    mans, mana, manu, mūsu, viņš, viņa, viņu, tas, tā, šis, šī, pie, no, uz, gald*, kārt*, līmen*, šodien, tagad,
    jā, nu, labi, kādu, mazliet, drusku, jaun*, vairs, labāk
endings:
  declined: u, i, as, es, a
telling:
  verb: pasaki, saki, nodod, uzraksti, aizsūti
  whom: visiem, viņiem, pārējiem
