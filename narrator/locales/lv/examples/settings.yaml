# Model-written lines, one a line, by what they are for.
faster: |
  runa drusku atrak
  ātrāk lūdzu
  runā ātrāk
  paātrini runu
  tu runā pārāk lēni
  drusku ātrāk
  žiglāk
  raitāk lūdzu
  lasi ātrāk
  palielini ātrumu
  uzdod tempu
  kāpini tempu
  par lēnu
  šausmīgi lēni
  nevelc tā vārdus
  vai vari runāt mazliet ātrāk
  gribu ātrāku balsi
  vēl ātrāk
  daudz ātrāk
  divreiz ātrāk
  maksimālo ātrumu
  paātrināt
  runas ātrumu uz augšu
  tu velcies kā gliemezis
  es aizmigšu kamēr tu pabeigsi teikumu
  fiksāk runā
  davai ātrāk
  ņiprāk
  ašāk lūdzu
  veiklāk lasi
  nerunā tik lēni
  esmu pieradis pie ātrākas runas
  temps ir par zemu
  uzliec lielāku ātrumu
  runājiet ātrāk
  varētu būt straujāk
  atrak
  runa atrak ludzu
  pieliec ātrumu
  kāpēc tu runā tik lēnām
  bišķi ātrāk
  balss ir baigi gausa
  droši vari lasīt žiglāk
  nestiep tā
  klau šitā ir daudz par lēnu
  naskāk
  ātrāku tempu
  vari runāt ātrāk esmu pieradis pie ekrānlasītāja
  lūdzu ātrāk
  saki ātrāk
  mazliet ātrāk
  pārāk lēni
  tu runā par lēnu
  ne tik lēni
  pasteidzies
  vai vari runāt ātrāk
  vai var ātrāk
  paātrini
  runā ātri
  viņam ir par lēnu
  nu ē ātrāk lūdzu
  klau tas ir par lēnu
  vai vari runāt drusku ātrāk
  vari runāt mazliet ātrāk
  balss ir par lēnu
  ē paātrini balsi
  raitāk
  palielināt runas ātrumu
  kāpēc tu tik lēni runā
  uzliec ātrāku balsi
  temps ir par gausu
  nu davai fiksāk
  ātrākā tempā lūdzu
  tu baigi lēni lasi
  lielāku ātrumu
  gribu lai runā ātrāk
  joprojām pārāk lēni
  atvaino vai var ātrāk
  tempu uz augšu
  dubultā ātrumā
  stāsti veiklāk
  tik lēnām ka var aizmigt
  nestiep gumiju
slower: |
  ne tik atri mila
  lenak es nepaspeju
  lenak ludzu vecmamina netiek lidzi
  lenak ludzu vina jau ir miegaina
  runa drusku lenak berns netiek lidzi
  NAME netiek lidzi
  lēnāk lūdzu
  runā lēnāk
  palēnini runu
  tu runā pārāk ātri
  drusku lēnāk
  nesteidzies tā
  ne tik ātri
  lasi lēnām
  samazini ātrumu
  piebremzē
  par ātru
  es netieku līdzi
  nespēju izsekot tik ātrai runai
  neber tā vārdus
  tu ber kā pupas
  vai vari runāt mazliet lēnāk
  bērns nepaspēj saprast
  vēl lēnāk
  daudz lēnāk
  palēnināt
  runas ātrumu uz leju
  mierīgākā tempā
  lēnītēm lūdzu
  pamazām un lēnām
  neskrien tā
  kur tu tā steidzies
  nerunā tik ātri
  temps ir par strauju
  uzliec mazāku ātrumu
  runājiet lēnāk
  lenak
  runa lenak ludzu
  nomet tempu
  kāpēc tu runā tik ātri
  bišķi lēnāk
  tu tarkšķi kā ložmetējs
  meitai tas ir daudz par ātru
  gribu lēnāku balsi
  bez steigas lūdzu
  prātīgāk ar to tempu
  omīte netiek tev līdzi
  uz pusi lēnāk
  lēnāku tempu
  gausāk
  viss aiziet tik ātri ka nepaspēju noklausīties
  pa vienam vārdam lūdzu
  NAME lūdzu viņa jau ir NAME
  runā drusku NAME bērns netiek līdzi.
  lūdzu lēnāk
  lasi lēnāk
  saki lēnāk
  mazliet lēnāk
  pārāk ātri
  tu runā par ātru
  nesteidzies
  vai vari runāt lēnāk
  vai var lēnāk
  palēnini
  runā lēni
  viņai ir par ātru
  nu ē lēnāk lūdzu
  pagaidi tas ir par ātru
  lūdzu runā mazliet lēnāk
  runā lūdzu mazliet lēnāk
  NAME NAME netiek līdzi
  runā lēnāk bērns netiek līdzi
  NAME lūdzu
  runā lūdzu drusku lēnāk
  runā lūdzu drusku lēnāk bērns netiek līdzi
  lēnām
  vari runāt mazliet lēnāk
  balss ir par ātru
  bērns nespēj izsekot tik ātrai runai
  ē palēnini balsi
  neber tik ātri
  samazināt runas ātrumu
  kāpēc tu tik ātri runā
  stāsti lēni un skaidri
  pag pag tas ir daudz par ātru
  uzliec lēnāku balsi
  nejoņo
  lēnākā tempā lūdzu
  tu baigi ātri runā
  nevaru paspēt tev līdzi
  mazāku ātrumu
  pa lēnam
  gribu lai runā lēnāk
  joprojām pārāk ātri
  atvaino vai var lēnāk
  tempu uz leju
louder: |
  runa ludzu skalak
  runa ludzu skalak opis nedzird
  skaļāk lūdzu
  runā skaļāk
  pagriez skaļāk
  uzgriez skaļāk
  palielini skaļumu
  par klusu
  tu runā pārāk klusi
  tevi slikti dzird
  knapi dzirdu
  drusku skaļāk
  vēl skaļāk
  daudz skaļāk
  pilnā skaļumā
  skaļumu uz augšu
  balsi skaļāk
  nečuksti
  beidz čukstēt
  vai vari runāt skaļāk
  vectēvs tevi lāgā nedzird
  te ir troksnis runā stiprāk
  stiprāk lūdzu
  pastiprini balsi
  pieliec skaļumu
  uzliec skaļāku
  maksimālo skaļumu
  skalak
  runājiet skaļāk
  balss ir ļoti klusa
  kāpēc tu runā tik klusu
  nerunā tik klusi
  bišķi skaļāk
  grūti sadzirdēt
  tik tikko var saklausīt
  esmu vājdzirdīgs vajag skaļāk
  gribu skaļāku balsi
  lielāku skaļumu
  pacel skaļumu
  nemurmini zem deguna
  lasi skaļāk
  varētu būt skaļāk
  no otra istabas gala nevar sadzirdēt
  stāstītāju skaļāk
  klau uztaisi skaļāk
  skaļums par mazu
  pagriez uz pilnu klapi
  vari skaļāk? NAME nedzird.
  runā lūdzu skaļāk lietus tā grab pa jumtu
  lūdzu skaļāk
  saki skaļāk
  mazliet skaļāk
  pārāk klusu
  tu runā par klusu
  es nedzirdu
  es tevi nedzirdu
  neko nevar dzirdēt
  slikti dzirdu
  vai var skaļāk
  uzliec skaļāk
  nerunā tik klusu
  viņa tevi nedzird
  nu ē skaļāk lūdzu
  piedod gandrīz nevar dzirdēt
  neko nevar dzirdēt skaļāk
  nedzirdu pagriez skaļāk
  NAME nedzird skaļāk
  skaļāk lūdzu NAME nedzird
  skaļāk NAME nedzird
  nevar dzirdēt
  uzgriez skaņu
  vari runāt mazliet skaļāk
  slikti dzirdams
  gandrīz neko nedzirdu
  balss ir par klusu
  ē uzliec skaļāk
  vecmāmiņa tevi nedzird
  knapi var sadzirdēt
  kāpēc tik klusi
  skaļākā balsī
  pastiprini skaņu
  te ir troksnis vajag skaļāk
  ne tik klusi
  skaņa ir pārāk vāja
  atvaino vai var skaļāk
  joprojām par klusu
  mēs tevi slikti dzirdam
  tevi ir grūti saklausīt
  nu taisi skaļāku
  tu esi ļoti kluss
  nevaru tevi sadzirdēt
quieter: |
  mazliet klusak opis aizsnaudas
  klusāk lūdzu
  runā klusāk
  pagriez klusāk
  nogriez klusāk
  samazini skaļumu
  par skaļu
  tu runā pārāk skaļi
  nekliedz
  nebļauj tā
  drusku klusāk
  vēl klusāk
  daudz klusāk
  skaļumu uz leju
  balsi klusāk
  runā čukstus
  vai vari runāt klusāk
  mazais guļ runā klusāk
  ausis sāp no tā skaļuma
  ne tik skaļi
  pieklusini balsi
  pieklusināt
  noņem drusku skaļumu
  uzliec klusāku
  minimālo skaļumu
  klusak
  runājiet klusāk
  balss ir ļoti skaļa
  kāpēc tu tā kliedz
  nerunā tik skaļi
  bišķi klusāk
  tu pamodināsi brāli
  austiņās ir baigi skaļi
  gribu klusāku balsi
  mazāku skaļumu
  pusbalsī lūdzu
  lasi klusiņām
  varētu būt klusāk
  kaimiņi sūdzēsies par skaļumu
  stāstītāju klusāk
  klau uztaisi klusāk
  skaļums par lielu
  neauro
  ausis krīt ciet
  uz pusi klusāk
  piegriez skaļumu mazāku
  nogriez klusāk es jau esmu gultā
  runā klusāk mazais brālis jau guļ
  mazliet klusāk opis aizmiga dīvānā
  lūdzu klusāk
  saki klusāk
  mazliet klusāk
  pārāk skaļi
  tu runā par skaļu
  nebļauj
  vai var klusāk
  uzliec klusāk
  klusāk mazais guļ
  viņai ir par skaļu
  nu ē klusāk lūdzu
  oi cik skaļi ausis sāp
  klusāk lūdzu mazā māsa guļ
  klusāk mazais brālis guļ
  mazliet klusāk mazais guļ
  klusāk lūdzu mazais brālis guļ
  pieklusini
  vari runāt mazliet klusāk
  balss ir par skaļu
  ē uzliec klusāk
  mazais guļ runā klusiņām
  man sāp ausis
  kāpēc tik skaļi
  klusākā balsī
  noņem skaļumu
  paklusini skaņu
  tu pamodināsi māsu
  skaņa ir pārāk stipra
  atvaino vai var klusāk
  joprojām par skaļu
  lasi klusāk
  nu taisi klusāku
  tu esi ļoti skaļš
  beidz kliegt
  tss klusiņām
  piegriez skaņu mazāku
higher: |
  augstāku balsi
  runā augstāk
  augstāku toni
  pacel toni
  balss ir par zemu
  smalkākā balsī
  runā tievākā balsī
  paaugstini balsi
  tembru augstāk
  pārāk zems tonis
  nerunā basā
  tu dūc kā lācis
  vēl augstāk
  drusku augstāku
  palielini balss augstumu
  runā kā pelīte
  spalgāk
  gaišāku tembru
  balss ir pārāk rupja
  vai vari runāt smalkāk
  toni uz augšu
  mazāk basa
  pīkstošāku balsi
  augstak
  tā resnā balss lai ir tievāka
  paaugstināt toni
  pārāk dobji skan
  man labāk patīk augstāks tonis
lower: |
  zemāku balsi
  runā zemāk
  zemāku toni
  nolaid toni
  balss ir par augstu
  dobjākā balsī
  runā resnākā balsī
  pazemini balsi
  tembru zemāk
  pārāk augsts tonis
  nepīksti
  tu pīksti kā pele
  vēl zemāk
  drusku zemāku
  samazini balss augstumu
  runā basā
  dziļāku balsi
  tumšāku tembru
  balss ir pārāk spalga
  vai vari runāt dobjāk
  toni uz leju
  vairāk basa
  nespiedz tā
  zemak
  tā balss ir pārāk tieva
  pazemināt toni
  pārāk smalki skan
  man labāk patīk zemāks tonis
hush: |
  kuš
  klusu
  paklusē
  apklusti
  ciet klusu
  beidz runāt
  mirkli paklusē
  nerunā tagad
  tss
  klusumu lūdzu
  aizveries
  muti ciet
  pietiek runāt
  pārstāj runāt
  tālāk nelasi
  beidz lasīt
  paklusē man zvana
  uz brīdi apklusti
  ļauj padomāt klusumā
  pieveries
  rimsties
  kuš kuš
  vari brītiņu nerunāt
  turi muti
  izbeidz muldēt
  paturi mēli aiz zobiem
  paklusējiet lūdzu
  nu apklusti taču beidzot
voice-off: |
  izslēdz balsi
  bez balss
  atslēdz runu
  balsi nevajag
  izslēgt stāstītāju
  es lasīšu pats
  tikai tekstu
  nelasi man priekšā
  vispār nerunā
  noņem balsi
  runu izslēgt
  gribu spēlēt bez balss
  raksti nevis runā
  slēdz ārā balsi
  atslēgt ierunāšanu
  mēs paši izlasīsim
  turpmāk nerunā vispār
  balsi nost
  diktoru nevajag
  izslēdz runas sintezatoru
  vai var bez runāšanas
  nevajag lasīt skaļi
  balsi ārā
  man pietiek ar tekstu ekrānā
  atspējo runu
  novāc to balsi pavisam
  es lasīšu bērnam pati balsi nevajag
voice-on: |
  ieslēdz balsi
  ar balsi
  pieslēdz runu
  atkal runā
  ieslēgt stāstītāju
  lasi man priekšā
  lasi skaļā balsī
  gribu tevi dzirdēt
  runu ieslēgt
  balsi atpakaļ
  vari atkal runāt
  slēdz iekšā balsi
  ieslēgt ierunāšanu
  es nemāku lasīt runā ar mani
  bērns vēl nelasa lasi priekšā
  sāc runāt
  uzliec balsi
  ieslēdz runas sintezatoru
  vai vari visu lasīt balsī
  gribu klausīties nevis lasīt
  iespējo runu
  atjauno runu
  beidz klusēt
  lai stāstītājs runā
  vajag ierunāt tekstu
  atsāc runāt
  diktoru ieslēgt
voices: |
  vai ir kada cita balss
  kādas ir balsis
  nomaini balsi
  citu balsi
  balsu saraksts
  gribu sievietes balsi
  vīrieša balsi lūdzu
  man nepatīk šī balss
  vai ir cita balss
  izvēlēties balsi
  parādi balsis
  runā citā balsī
  nākamo balsi
  pārslēdz balsi
  citu stāstītāju
  šī balss kaitina uzliec citu
  kādas balsis tev vēl ir
  pamēģināsim citu balsi
  mainīt runātāju
  cik balsu ir pieejamas
  nosauc balsis
  vai vari runāt meitenes balsī
  balss izvēle
  citu diktoru
  uzliec iepriekšējo balsi
  gribu paklausīties visas balsis
  samaini balsi
  kura balss tagad izvēlēta
  lai lasa tante nevis onkulis
sounds-on: |
  ieslēdz skaņas
  ar skaņām
  skaņas atpakaļ
  gribu skaņu efektus
  ieslēgt efektus
  uzliec trokšņus
  lai aitiņas blēj
  gribu dzirdēt kā vilks gaudo
  pieslēdz skaņas
  skaņas iekšā
  ieslēdz signālus
  atjauno skaņu efektus
  vai var ar skaņām
  dzīvnieku skaņas ieslēgt
  bez skaņām ir garlaicīgi
  lai suns atkal rej
  iespējo efektus
  pietrūkst skaņu efektu
  bērns grib dzīvnieku skaņas
  atskaņo efektus
  ar efektiem lūdzu
  ieslēdz pīkstienus
  fona skaņas ieslēgt
  lai ir trokšņi
  spēlēsim ar skaņu efektiem
  atdod skaņas
  skaņas signālus vajag
sounds-off: |
  izsledz tas skanas
  izslēdz skaņas
  bez skaņām
  skaņas nost
  negribu skaņu efektus
  izslēgt efektus
  noņem trokšņus
  lai aitas vairs neblēj
  gaudošanu nevajag
  atslēdz skaņas
  skaņas ārā
  izslēdz signālus
  novāc skaņu efektus
  vai var bez trokšņiem
  dzīvnieku skaņas izslēgt
  tie pīkstieni kaitina
  lai suns vairs nerej
  atspējo efektus
  atstāj tikai balsi bez efektiem
  apnikusi tā blēšana
  neatskaņo efektus
  bez efektiem lūdzu
  izslēdz pīkstienus
  fona skaņas izslēgt
  nekādu trokšņu
  skaņu efekti traucē
  izslēdz riešanu
  skaņas signālus nevajag
sounds-louder: |
  skaņas skaļāk
  efektus skaļāk
  skaņu efekti par klusu
  pagriez efektus skaļāk
  trokšņus skaļāk
  blēšanu gandrīz nedzird
  lai vilks gaudo skaļāk
  palielini efektu skaļumu
  signālus skaļāk
  skaņas ir pārāk klusas
  pastiprini skaņas
  skaļākas skaņas
  riešanu skaļāk
  efektus knapi var dzirdēt
  dzīvnieku skaņas skaļāk lūdzu
  uzgriez efektus
  pīkstieni ir par klusu
  efektu skaļumu uz augšu
  balss ir laba bet skaņas vajag skaļāk
  lai aitiņas blēj stiprāk
  fona skaņas skaļāk
sounds-quieter: |
  skaņas klusāk
  efektus klusāk
  skaņu efekti par skaļu
  nogriez efektus klusāk
  trokšņus klusāk
  blēšana ir pārāk skaļa
  lai vilks gaudo klusāk
  samazini efektu skaļumu
  signālus klusāk
  skaņas ir pārāk skaļas
  pieklusini skaņas
  klusākas skaņas
  riešanu klusāk
  efekti nomāc balsi
  dzīvnieku skaņas klusāk lūdzu
  maigākus efektus
  pīkstieni ir par skaļu
  efektu skaļumu uz leju
  balss ir laba bet skaņas vajag klusāk
  lai suns nerej tik skaļi
  fona skaņas klusāk
learn-sounds: |
  ko nozīmē skaņas
  kas tā par skaņu
  iemāci skaņas
  ko nozīmē tas pīkstiens
  izskaidro signālus
  nospēlē visas skaņas
  skaņu saraksts
  kāda skaņa ko nozīmē
  kas tas bija par troksni
  gribu iepazīt skaņas
  skaņu nozīmes
  ko nozīmē zvaniņš
  kā skan mans gājiens
  kā skan vilks
  atskaņo skaņas pēc kārtas
  es nesaprotu tos signālus
  kā atšķirt skaņas
  parādi skaņu paraugus
  kas tur nopīkstēja
  skaņu pamācība
  pastāsti par skaņām
  kādi ir skaņas signāli
  kāpēc tur nozvanīja
  iepazīstini ar efektiem
  kura skaņa ir sunim
  ko tas dzinkstiens nozīmē
  skaņu vārdnīca
  ļauj noklausīties katru skaņu
chatter-on: |
  ieslēdz pļāpas
  ar pļāpām
  lai boti runā
  lai zvēri pļāpā
  gribu botu jokus
  ieslēgt komentārus
  lai pretinieki sarunājas
  botu piezīmes atpakaļ
  lai viņi atkal joko
  kāpēc boti klusē lai runā
  atļauj botiem runāt
  ieslēdz replikas
  gribu dzirdēt ko zvēri saka
  vairāk pļāpu
  lai tēli komentē
  bez viņu jokiem ir garlaicīgi
  pļāpāšanu ieslēgt
  lai dzīvnieki atkal runājas
  boti drīkst pļāpāt
  man patika viņu čalas ieslēdz
  ar botu komentāriem
  lai NAME atkal pļāpā
  atjauno botu sarunas
  runīgākus botus
  lai viņi ķircinās
chatter-off: |
  lai tēli mazāk pļāpā
  boti par daudz runā
  lai tie zveri tik daudz neplapa
  izslēdz pļāpas
  bez pļāpām
  lai boti klusē
  lai zvēri nepļāpā
  negribu botu jokus
  izslēgt komentārus
  lai pretinieki nerunā
  botu piezīmes nost
  lai viņi beidz jokot
  boti pārāk daudz runā
  apklusini botus
  izslēdz replikas
  apnikusi viņu muldēšana
  mazāk pļāpu
  lai tēli nekomentē
  tie joki kaitina
  pļāpāšanu izslēgt
  lai dzīvnieki spēlē klusējot
  botiem muti ciet
  novāc tās čalas
  bez botu komentāriem
  lai NAME beidz pļāpāt
  atslēdz botu sarunas
  pietiek botu lielīšanās
  lai viņi neķircinās
characters-on: |
  katram savu balsi
  tēlu balsis
  dažādas balsis
  ieslēdz tēlu balsis
  lai katrs runā savā balsī
  runā pa lomām
  lasi lomās
  daudz balsu
  botiem atšķirīgas balsis
  lai vilkam ir sava balss
  gribu zvēru balsis
  varoņu balsis ieslēgt
  atdarini tēlus
  katram dzīvniekam citu balsi
  lai visi neskan vienādi
  vairākās balsīs
  ar tēlu balsīm
  lai var atšķirt pēc balss kurš runā
  personāžu balsis atpakaļ
  lai NAME runā savā balsī
  kā teātrī dažādās balsīs
  atsevišķas balsis pretiniekiem
characters-off: |
  viena balss
  visiem vienu balsi
  izslēdz tēlu balsis
  bez tēlu balsīm
  lasi visu vienā balsī
  nerunā pa lomām
  nemaini balsis
  tikai stāstītāja balsi
  dažādās balsis jauc galvu
  negribu zvēru balsis
  varoņu balsis izslēgt
  neatdarini tēlus
  lai visi skan vienādi
  pietiek ar vienu balsi
  botiem savas balsis nevajag
  personāžu balsis nost
  vienādu balsi visiem
  pārāk daudz balsu
  beidz mainīt balsi katram zvēram
  bez lomām
  tās jocīgās tēlu balsis noņem
  lai visu saka viens runātājs
echo-on: |
  ieslēdz atbalsi
  nosauc taustiņus kad rakstu
  saki ko es rakstu
  lasi burtus kad spiežu
  taustiņu atbalss
  izrunā katru burtu
  gribu dzirdēt ko drukāju
  ierunā ievadi
  ar atbalsi
  rakstzīmju atbalsi ieslēgt
  atkārto nospiestos taustiņus
  nedzirdu ko ierakstu
  balso taustiņus
  eho ieslēgt
  lai burti skan rakstot
  atbalsi atpakaļ
  sauc līdzi burtus
  ievades atbalsi lūdzu
echo-off: |
  izslēdz atbalsi
  nesauc taustiņus
  nesaki ko es rakstu
  nelasi burtus kad spiežu
  bez taustiņu atbalss
  neizrunā katru burtu
  negribu dzirdēt ko drukāju
  klusu rakstīšanu
  atbalsi nost
  rakstzīmju atbalsi izslēgt
  beidz atkārtot taustiņus
  burtu saukšana traucē
  eho izslēgt
  lai burti neskan rakstot
  atbalsi nevajag
  nesauc līdzi burtus
  atslēdz ievades atbalsi
  klusē kamēr rakstu
brief-on: |
  mazāk runas tikai gājienus
  runa isak mums pec desmit minutem jagul
  runā īsāk
  īsi un konkrēti
  tikai faktus
  mazāk vārdu
  bez liekiem vārdiem
  pārāk gari stāsti
  kodolīgāk
  lakoniski lūdzu
  īsais režīms
  tikai galveno
  bez aprakstiem
  neizplūsti
  par daudz teksta
  saīsini paziņojumus
  bez liekvārdības
  tu pārāk daudz runā
  pie lietas
  īsākus teikumus
  bez izpušķojumiem
  man vajag tikai būtību
  nevajag tik sīki
  mazāk detaļu
  īso versiju
  ieslēdz īsos paziņojumus
  bez ūdens
  nestāsti katru sīkumu
  strupāk
  izlaid tos dabas aprakstus turpmāk
brief-off: |
  runā garāk
  pilno stāstu
  ar visiem aprakstiem
  vairāk vārdu
  izslēdz īso režīmu
  pārāk īsi
  turpmāk stāsti sīkāk
  detalizētu režīmu
  garo versiju
  pilnus teikumus
  nesaīsini
  tu runā pārāk sausi
  gribu visu stāstījumu
  aprakstus atpakaļ
  krāšņāk stāsti
  vienmēr ar detaļām
  izvērstus paziņojumus
  nerunā tik strupi
  ar pliku faktu nepietiek
  stāsti kā pasaku
  garais režīms
  pilnais režīms
  man pietrūkst aprakstu
  neizlaid sīkumus
  bagātīgāk lūdzu
  vairs nevajag īsi
  stāsti visu kā agrāk
  daudzvārdīgāk
counting-on: |
  ieslēdz skaitīšanu
  skaiti vienmēr līdzi
  skaitīsim aitiņas kopā katru reizi
  ar skaitīšanu
  palīdzi bērnam skaitīt katrā raundā
  ieslēdz atgādinājumus
  viņa vēl mācās skaitīt
  vienmēr skaiti pa vienai
  dēls nemāk skaitīt skaiti līdzi
  gribu atgādinājumus
  līdzi skaitīšanu ieslēgt
  turpmāk skaiti skaļi
  skaitīšanu atpakaļ
  mazajam vajag atgādinājumus
  katru reizi saki viens divi trīs
  bērnu skaitīšanas režīms
  atgādini bērnam katru soli
  lai aitas tiek skaitītas balsī
  uzliec skaitīšanas palīgu
  atkal skaiti mums līdzi
  skaiti kopā ar meitu visu spēli
  atgādinājumus ieslēgt
counting-off: |
  izslēdz skaitīšanu
  neskaiti līdzi
  bez skaitīšanas
  es pats māku skaitīt
  izslēdz atgādinājumus
  viņa jau prot skaitīt
  neskaiti pa vienai
  beidz skaitīt aitas
  negribu atgādinājumus
  līdzi skaitīšanu izslēgt
  turpmāk neskaiti skaļi
  skaitīšanu nost
  atgādinājumi vairs nav vajadzīgi
  nevajag to viens divi trīs
  saki uzreiz summu bez skaitīšanas
  neesmu mazs nevajag skaitīt
  apnikusi tā skaitīšana
  bez atgādinājumiem
  noņem skaitīšanas palīgu
  mēs saskaitīsim paši
  beidz visu laiku atgādināt
  atslēdz aitu skaitīšanu
mode-large: |
  lieli burti
  lielā druka
  lielo burtu režīms
  esmu vājredzīgs
  man ir vāja redze
  ieslēdz lielo druku
  vājredzīgo režīms
  gribu lasīt lieliem burtiem
  pārslēdz uz lielajiem burtiem
  es slikti redzu
  omei vajag lielo druku
  lielburtu skats
  palielinātās drukas režīms
  esmu vājredzīga
  lietoju ekrāna lupu
  ar lieliem burtiem
  režīms sliktai redzei
  liela druka ludzu
  redzu tikai milzīgus burtus
  lielā šrifta režīms
mode-reader: |
  es lietoju ekrana lasitaju
  ekrāna lasītājs
  es lietoju ekrānlasītāju
  man ir nvda
  izmantoju jaws
  man ieslēgts voiceover
  lietoju talkback
  ekrānlasītāja režīms
  lai lasa mans ekrāna lasītājs
  pārslēdz uz ekrānlasītāju
  tu runā reizē ar manu lasītāju
  man ir savs lasītājs
  strādāju ar orca
  skrīnrīderis
  sūti tekstu ekrāna lasītājam
  man ir sava runājošā programma
  nvda režīms
  džoss man visu nolasa
  ar ekrāna lasīšanas programmu
  gribu spēlēt ar savu ekrānlasītāju
mode-braille: |
  braila raksts
  braila režīms
  man ir braila displejs
  lasu brailā
  ieslēdz brailu
  lietoju braila rindu
  pārslēdz uz braila rakstu
  punktraksts
  es lasu ar pirkstiem
  izvadi uz braila displeja
  brailā lūdzu
  pielāgo braila rindai
  gribu braila izvadi
  pieslēdzu braila ierīci
  neredzīgo rakstā
  vai ir braila atbalsts
  braila rakstā rādi
  taustāmais displejs
mode-voice: |
  balss režīms
  atpakaļ uz tavu balsi
  spēles pašas balsi
  izmanto savu balsi
  vairs nelietoju ekrānlasītāju
  izslēdz braila režīmu
  izslēdz ekrāna lasītāja režīmu
  parastais runas režīms
  iebūvēto balsi
  lasi tu nevis mans lasītājs
  pārslēdz uz balss režīmu
  man nav ekrāna lasītāja
  brailu vairs nevajag
  gribu spēles balsi
  atgriezties balss režīmā
  lai spēle runā pati
  ārā no lielo burtu režīma
  pašrunājošais režīms
bigger: |
  burti ir par mazu
  uztaisi lielakus burtus mums deg tikai naktslampina
  burti par siku ome nevar salasit
  uztaisi lielakus burtus nevaru brilles atrast
  lielāku tekstu
  palielini burtus
  burti par mazu
  lielāku šriftu
  teksts ir pārāk sīks
  pietuvini
  vēl lielākus
  nevaru salasīt tik mazus burtus
  palielināt fontu
  drusku lielāk
  tuvināt
  uztaisi lielākus burtus
  šriftu uz augšu
  burtiņi pārāk sīki
  lielaks teksts
  palielini mērogu
  vai var tekstu lielāku
  bez brillēm šito sīkumu neredzu
  divreiz lielāku
  burtus prāvākus
  iezūmo
  teksta izmēru lielāku
  kāpēc burti tik mazi
  fonts par sīku
  pacel burtu izmēru
  visu lielāku lūdzu
smaller: |
  mazāku tekstu
  samazini burtus
  burti par lielu
  mazāku šriftu
  teksts ir pārāk liels
  attālini
  vēl mazākus
  teksts neietilpst ekrānā
  samazināt fontu
  drusku mazāku
  tālināt
  uztaisi mazākus burtus
  šriftu uz leju
  burti ir milzīgi
  mazaks teksts
  samazini mērogu
  vai var tekstu mazāku
  gribu lai ekrānā salien vairāk rindu
  uz pusi mazāku
  burtus sīkākus
  atzūmo
  teksta izmēru mazāku
  kāpēc burti tik lieli
  fonts par lielu
  nevajag tik lielus burtus
  visu mazāku lūdzu
contrast-on: |
  augstu kontrastu
  ieslēdz kontrastu
  kontrastaināk
  vairāk kontrasta
  baltu uz melna
  teksts saplūst ar fonu
  krāsas ir pārāk blāvas
  palielini kontrastu
  dzeltenu uz melna
  nevaru atšķirt krāsas
  kontrasta režīms
  asākas krāsas
  burti ir pārāk bāli
  gribu kontrastainu ekrānu
  pastiprini kontrastu
  grūti saskatīt uz šī fona
  uzliec kontrastainās krāsas
  izteiktākas krāsas
contrast-off: |
  izslēdz kontrastu
  parastās krāsas
  mazāk kontrasta
  normālas krāsas lūdzu
  kontrasts griež acīs
  bez augstā kontrasta
  samazini kontrastu
  maigākas krāsas
  vecās krāsas atpakaļ
  kontrastu nost
  pārāk kontrastaini
  nevajag baltu uz melna
  standarta krāsas
  atslēdz kontrasta režīmu
  krāsas ir pārāk asas
  gribu atkal krāsainu
  atjauno sākotnējās krāsas
  kontrastu vairs nevajag
stills-on: |
  bez animācijas
  izslēdz animāciju
  lai nekas nekustas
  mazāk kustības
  nekustīgus attēlus
  apturi animācijas
  no kustības reibst galva
  lai bildes stāv mierā
  statiskas bildes
  mirgošana traucē
  lai kārtis nelido
  animāciju nost
  samazini kustību
  beidz visu kustināt
  negribu kustīgas bildes
  atslēdz kustības
  lai aitas nelēkā pa ekrānu
  ņirb gar acīm
stills-off: |
  ar animāciju
  ieslēdz animāciju
  lai viss kustas
  vairāk kustības
  kustīgus attēlus
  animācijas atpakaļ
  lai bildes kustas
  gribu kustīgas bildes
  lai kārtis atkal lido
  atdzīvini bildes
  atļauj kustību
  kāpēc nekas nekustas
  lai aitiņas lēkā pa ekrānu
  uzliec animācijas
  pietiek nekustīgu attēlu
  animē
  bērns grib lai zvēri kustas
  pieslēdz kustības
pictures-on: |
  ieslēdz attēlus
  rādi bildes
  ar bildēm
  gribu bildītes
  attēlus atpakaļ
  kur pazuda bildes
  parādi zīmējumus
  ar ilustrācijām
  ieslēgt grafiku
  bērns grib redzēt bildītes
  zīmē kārtis
  uzliec bildes
  vai var ar attēliem
  gribu redzēt aitiņu zīmējumus
  bez bildēm ir garlaicīgi
  lai ir bildes
  ne tikai tekstu arī attēlus
  atjauno ilustrācijas
  kārtis ar bildītēm
  pieslēdz zīmējumus
  attēli lai rādās
pictures-off: |
  izslēdz attēlus
  nerādi bildes
  bez bildēm
  negribu bildītes
  attēlus nost
  paslēp bildes
  novāc zīmējumus
  bez ilustrācijām
  izslēgt grafiku
  bildes man traucē
  nezīmē kārtis
  noņem bildes
  vai var bez attēliem
  es bildes tāpat neredzu
  attēli aizņem vietu
  bildes nevajag
  tekstu bez zīmējumiem
  aizvāc ilustrācijas
  bildes ārā
  atslēdz zīmējumus
  attēli lai nerādās
language: |
  vai vari runat krieviski vectevam ta vieglak
  nomaini valodu
  citu valodu
  runā angliski
  runā krieviski
  latviski lūdzu
  angļu valodā
  krievu valodu
  pārslēdz uz angļu
  kādas valodas ir
  vai tu proti krieviski
  pa angliski
  pa krievam
  valodas izvēle
  gribu spēlēt angliski
  omīte saprot tikai krieviski
  uz latviešu valodu
  vai ir vāciski
  mainīt spēles valodu
  kādās valodās tu runā
  es nesaprotu latviski
  runāsim citā valodā
  uzliec angļu
  nomainit valodu
  vari lietuviski
  pārej uz krievu valodu
  viņš nerunā latviešu valodā
  valodu saraksts
  atpakaļ uz latviešu
settings: |
  iestatījumi
  atver iestatījumus
  parādi uzstādījumus
  opcijas
  pieejamība
  piekļūstamības iestatījumi
  ko var noregulēt
  kādi man ir iestatījumi
  gribu pamainīt iestatījumus
  konfigurācija
  setingi
  kur ir iestatījumi
  nolasi iestatījumus
  pielāgot spēli sev
  parametri
  balss un ekrāna iestatījumi
  ko te var pielāgot
  pašreizējie uzstādījumi
  kas tagad ir ieslēgts
  preferences
  uz iestatījumiem
  regulēšana
  pieejamības iespējas
  vajag kaut ko pārregulēt
  kāds režīms man uzlikts
  skaņas iestatījumi
  kur maina uzstādījumus
keys: |
  kuru taustiņu spiest
  kur ir bultiņa pa labi
  kādi ir taustiņi
  īsinājumtaustiņi
  ko spiest
  kuras pogas jāspiež
  taustiņu saraksts
  karstie taustiņi
  kā lietot tastatūru
  ko dara bultiņas
  ko dara enter
  kam domāta atstarpe
  klaviatūras komandas
  saīsnes
  kādas ir taustiņu kombinācijas
  nosauc īsceļus
  ar kuru pogu atkārto
  kā vadīt ar klaviatūru
  ko dara escape
  pastāsti par taustiņiem
  taustini
  vai var ar bultiņām
  kurš taustiņš ko dara
  pogu nozīmes
  šortkati
  tastatūras palīdzība
  ar kuru taustiņu apstiprina
  ātrie taustiņi
  ko dara tab
  atgādini pogas
pronounce: |
  tu nepareizi izrunā manu vārdu
  manu vārdu tā nesaka
  izruna ir nepareiza
  izlabo izrunu
  NAME izrunā citādi
  tu kropļo manu vārdu
  uzsvars nav pareizs
  iemācies izrunāt manu vārdu
  saki NAME pareizi
  vārds skan greizi
  tā to neizrunā
  nepareizs uzsvars vārdā NAME
  mainīt izrunu
  tu jocīgi saki viņas vārdu
  manā vārdā jāsaka garais a
  izrunā NAME kā NAME
  vārda izruna
  es tev iemācīšu kā to izrunā
  tu šķībi izrunā NAME
  meitas vārdu tu saki nepareizi
  vārdā ir platais e
  neizlauzi manu vārdu
  raksta pareizi bet skan nepareizi
  pielabo kā skan mans vārds
