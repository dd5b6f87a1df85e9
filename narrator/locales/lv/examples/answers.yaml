# Model-written lines, one a line, by what they are for.
"yes": |
  tā ir taisnība
  pareizi
  tev taisnība
  piekrītu
  apstiprinu
  tieši tā
  tā arī ir
  domāju ka jā
  bez šaubām
  der
  man der
  jā
  jā lūdzu
  jā jā
  nu jā
  protams
  labi
  der
  aha
  mhm
  jap
  okei
  ok
  tieši tā
  pareizi
  lai iet
  noteikti
  piekrītu
  apstiprinu
  skaidrs ka jā
  kāpēc gan ne
  labprāt
  ar prieku
  jā gribu
  jā gribam
  tā ir
  taisnība
  precīzi
  tā gan
  jā gan
  bez šaubām
  droši
  droši vien jā
  laikam jā
  nu labi
  lai būtu
  lai notiek
  sarunāts
  davai
  dari tā
  jā dari
  man der
  mums der
  būs labi
  viss pareizi
  tieši to es domāju
  jā to pašu
  jā tieši to
  esmu par
  neiebilstu
  nav iebildumu
  viņa saka jā
  viņš māj ar galvu
  bērns piekrīt
  jā paldies
  jaa
  jā protams
  nu protams
  kā tad
  kā nu ne
  obligāti
  pilnīgi noteikti
  simts punkti
  esmu pārliecināts
  jā esmu droša
  var
  tā var
  derēs
  labs ir
  nu lai
  atbilde ir jā
  tu pareizi saprati
  oki
  jes
  pats par sevi
  saprotams
  es teicu jā
  tā arī ir
  akurāt
  apstiprināt
  jā ļoti
  labi labi
"no": |
  tā nav taisnība
  nepareizi
  tev nav taisnība
  nepiekrītu
  domāju ka nē
  nemaz ne
  nekādā gadījumā
  ne gluži
  es tā nedomāju
  tā nav
  nē
  nē paldies
  nē nē
  nu nē
  nevajag
  negribu
  neder
  ne tā
  nepareizi
  nekādā gadījumā
  noteikti nē
  ne tagad
  varbūt vēlāk
  citreiz
  šoreiz nē
  labāk nē
  nepiekrītu
  tā nav
  nav pareizi
  tu pārprati
  es to neteicu
  ne to es domāju
  ne jau to
  nea
  nē lūdzu
  nedari tā
  nedari to
  atsakos
  noraidīt
  nē taču
  galīgi nē
  nemaz
  nepavisam
  ne par ko
  ne mūžam
  laikam nē
  diez vai
  nedomāju vis
  paldies nevajag
  iztikšu
  iztiksim
  man neder
  mums nevajag
  viņa saka nē
  viņš purina galvu
  bērns nepiekrīt
  nee
  nē nevajag
  nē negribu
  nav vajadzības
  pagaidām nē
  ne šodien
  garām
  aplami
  kļūdies
  nav tiesa
  tā gluži nav
  ne gluži
  es teicu nē
  atbilde ir nē
  esmu pret
  ai nē
  vai dieniņ nē
  protams ka nē
  nē tas nav tas
  tu nepareizi saprati
  nav
  nebūs
  nebūt ne
  tikai ne to
  neapstiprinu
  nē nekādi
  kādu citu reizi
  neinteresē
  negribas
  nope
  drīzāk nē
  nē jau
  tomēr nē
next: |
  labi ejam talak
  nakamo un soreiz nepalidzi
  dod nakamo tagad mes pasi
  dod nakamo soreiz es pati
  tālāk
  nākamais
  nākamo
  turpini
  turpinām
  ejam tālāk
  uz priekšu
  nākamo lūdzu
  vēl vienu
  dod nākamo
  nākamo uzdevumu
  nākamo nodarbību
  nākamo spēli
  nākamā nodaļa
  nākamais raunds
  kas tālāk
  braucam tālāk
  laižam tālāk
  virzāmies uz priekšu
  varam turpināt
  turpini lūdzu
  pie nākamā
  pārejam pie nākamā
  ķeramies pie nākamā
  un tālāk
  nu tālāk
  labi tālāk
  skaidrs ejam tālāk
  sapratu turpini
  davai tālāk
  davai nākamo
  vēl vienu uzdevumu
  vēl vienu mīklu
  nākamo mīklu
  nākamo stundu
  sekojošo
  nākošais
  nākošo
  nākošo uzdevumu
  gribu nākamo
  rādi nākamo
  ved tālāk
  ej tālāk
  dodamies tālāk
  soli uz priekšu
  nākamais solis
  nākamā daļa
  lasi tālāk
  spēlējam tālāk
  šo pabeidzām nākamo
  ar šo viss dod nākamo
  bērns grib nākamo
  viņa prasa vēl vienu
  kas nākamais
  sāc nākamo
  palaid nākamo
  uz nākamo raundu
  nākamo partiju
  tik tālāk
  tik uz priekšu
  turpiniet
  neapstājies
  ripinām tālāk
  kustamies tālāk
  varam iet tālāk
  pāriet tālāk
  nekst
  nākamo jautājumu
  nākamā lapa
  šķir tālāk
  laid nākamo
  lai nāk nākamais
  tagad nākamo
  tālāk tālāk
  turpinam ludzu
  ņemam nākamo
  labi kas tur tālāk
  nu tad uz priekšu
back: |
  soli atpakaļ lūdzu
  vienu soli atpakaļ
  uz iepriekšējo jautājumu
  ej atpakaļ
  atpakaļ
  atcelt
  atcel
  ej atpakaļ
  soli atpakaļ
  iepriekšējais
  uz iepriekšējo
  aizmirsti
  lai paliek
  vienalga atstāj
  pārdomāju
  nekas
  nav svarīgi
  atstāj kā bija
  atgriezties
  ejam atpakaļ
  aizver sarakstu
  ārā no saraksta
  iziet no šī saraksta
  neko no šī
  neko neizvēlēšos
  es te nokļuvu nejauši
  ne tur iegāju
  ne to atvēru
  atpakaļ lūdzu
  vienu līmeni augstāk
  iepriekšējā lapa
  iepriekšējais jautājums
  pie iepriekšējā jautājuma
  atgriez atpakaļ
  gribu atpakaļ
  ved atpakaļ
  laid atpakaļ
  atceļam
  atcelt izvēli
  atcel šo
  aizmirsti par to
  aizmirsti ko prasīju
  liec mierā
  neko nemaini
  lai paliek kā ir
  tomēr neko
  ai lai paliek
  nu neko
  atmet šo
  aizvērt
  aizver šo
  taisi šo ciet
  prom no šī saraksta
  uz iepriekšējo ekrānu
  atkāpties
  kāpjamies atpakaļ
  vienu atpakaļ
  pašķir atpakaļ
  iepriekšējo soli
  bek
  eskeip
  kancel
  ups ne šeit
  es negribēju šo atvērt
  kļūdījos ej atpakaļ
  nepareizā sadaļa
  atgriežamies
  griežamies atpakaļ
  var atpakaļ
  kā tikt atpakaļ
  tomēr atcel
  neņem vērā
  ignorē to
  es tikai paskatījos atpakaļ
  bērns nejauši nospieda atcel
  iepriekšējās izvēles
  uz iepriekšējo sarakstu
  davai atpakaļ
  atpakaļ atpakaļ
  pamest šo sadaļu
  izej no šīs sadaļas
  miers lai paliek
  vairs nav aktuāli
played: |
  ja pie omes spelejam
  noteikumus zinu
  tikai ar īstām kārtīm
  jā pie omes
  dārziņā spēlējām
  mums mājās ir kaste
  protams es vakar teti uzvareju
  ja mes katru vakaru spelejam
  ja vakar ar omiti uzspelejam
  ja pagajuso svetdien pie omes spelejam
  nu skaidrs ka maku es pat teti uzvareju
  esmu spēlējis
  esmu spēlējusi
  esam spēlējuši
  jau spēlēju agrāk
  es zinu šo spēli
  māku spēlēt
  protu
  mēs protam
  noteikumus zinu
  zinām noteikumus
  daudz reižu
  simtiem reižu
  pāris reizes
  vienreiz spēlēju
  dažas reizes esmu
  mazliet māku
  man ir pieredze
  esmu pieredzējis
  neesmu iesācējs
  nav pirmā reize
  šī nav mana pirmā spēle
  spēlējam katru vakaru
  mājās bieži spēlējam
  spēlēju ar īstām kārtīm agrāk
  pazīstu spēli
  pazīstama spēle
  jā esmu spēlējis
  protams ka māku
  mācīt nevajag es protu
  es jau visu zinu
  esmu profiņš
  esmu vecs buks
  veterāns
  viņa jau ir spēlējusi
  dēls māk
  bērni zina kā spēlē
  bērnudārzā spēlējām
  pie omes spēlējām
  vakar spēlēju
  sen atpakaļ spēlēju
  atceros kā spēlē
  maku
  zinu zinu
  labi pārzinu
  noteikumi ir skaidri
  esmu jau mēģinājis
  ir nācies spēlēt
  ir gadījies
  ne reizi vien
  spēlēju jau gadiem
  mēs visi mākam
  man jau iemācīja
  tētis man iemācīja
  esmu apguvusi
  zinu no galvas
  man šī spēle nav sveša
  esam lietas kursā
  diezgan daudz spēlēts
  ir spēlēts
  regulāri spēlēju
  spēlēju pagājušonedēļ
  es te jau esmu bijis un spēlējis
  pamatus zinu
  tīri labi protu
  nevajag skaidrot esmu spēlējusi
  esmu eksperts
  mums šī ir mīļākā spēle jau sen
  es māku es māku
  jau protam
  kādas desmit reizes
  drusku esam spēlējuši
  ar draugiem spēlēju
  skolā iemācījos
  roka ir piešauta
  zinu kā tas notiek
  meita prot labāk par mani
  neesam jauniņi
  agrāk daudz spēlējām
  pieredze ir
never: |
  nekad neesmu spelejusi
  ne pirma reize
  spēlēju bet aizmirsu
  pirmo reizi dzirdu
  ne sovakar pirmo reizi
  vel neprotu bet atri iemacisos
  ne mes to tikai sorit atradam
  kur nu pirmo reizi redzam
  vel neprotu
  ne pirmo reizi redzam
  kur nu mums to tikai vakar uzdavinaja
  nekad
  nekad neesmu spēlējis
  neesmu spēlējusi
  neesam spēlējuši
  pirmo reizi
  šī ir pirmā reize
  esmu iesācējs
  esmu iesācēja
  nemāku
  neprotu spēlēt
  mēs nemākam
  nezinu šo spēli
  noteikumus nezinu
  ne reizi
  vēl ne reizi
  vēl neesmu
  nav nācies
  nav gadījies
  pirmoreiz dzirdu
  pirmo reizi redzu
  esmu jauniņais
  esmu te jauna
  man nav pieredzes
  pilnīgs iesācējs
  galīgi zaļš
  nekad mūžā
  nē nekad
  nē neesmu spēlējis
  viņa nekad nav spēlējusi
  dēlam pirmā reize
  bērns vēl nemāk
  mēs tikko nopirkām un neesam spēlējuši
  tikko izpakojām
  nav ne jausmas kā to spēlē
  neko par šo spēli nezinu
  man viss ir jauns
  sāku no nulles
  pirma reize
  neesmu mēģinājis
  nav sanācis pamēģināt
  spēle man sveša
  nepazīstu šo spēli
  neviens no mums nav spēlējis
  visi esam iesācēji
  tikai dzirdējis esmu bet ne spēlējis
  tikai skatījos kā citi spēlē
  man neviens nav mācījis
  vēl neprotam
  šodien pirmoreiz
  mana pirmā spēle
  debija
  nulle pieredzes
  nav spēlēts
  nekad agrāk
  līdz šim ne reizi
  es vēl esmu maziņš un nemāku
  neesmu pat redzējusi
  pirmo reizi mūžā
  tikko uzinstalēju neko nezinu
  nemāku nemaz
  galīgi neprotu
  neesam vēl mācījušies
  neesmu lietas kursā
  mums tā ir jauna spēle
  nekad neesmu turējis šīs kārtis
  vēl tikai sāku
  pavisam jauns spēlētājs bez pieredzes
  neesmu saskāries
  meita spēlēs pirmo reizi
  kur nu nekad
  diemžēl neesmu
  atzīšos ka nemāku
  pirmais mēģinājums
  nezinām kā spēlē
  tā arī neesmu uzspēlējis
  nekad par tādu neesmu dzirdējusi
  esam jauniņie
  nevienu partiju neesmu spēlējis
choice: |
  kopa sanak 4
  man liekas tris
  NAME izklausās labi
  es viena pati
  mes ar teti
  busim trijata
  nemsu NAME
  gribu ar NAME
  laikam tris aitinas
  liec NAME
  gribu NAME viņa ir jauka
  četri ar mani
  mes ar delu viens pret otru
  tris cilveki
  es viena pati parejie jau gul
  busim cetrata
  es un opitis
  busim trijata ar omi
  tikai es vecmamma skatisies
  cetri mes esam cetri
  dod NAME man ar vinu janorekinas
  es gribu to NAME
  nemsu NAME to es varu uzvaret
  nemsim NAME vins ir ka musu opis
  gribu to NAME
  cetras tas tacu ir viegli
  vina saka ka tris
  viens un divi un viens sanak 4
  laikam piecas
  vina uz pirkstiniem saskaitija cetras
  laikam tris
  viens un divi un viens sanak cetri
  busim tris tetis ari pamodas
  es viena pati parejie skatas multeni
  mes ar mammu
  ta cetri laikam ja cetri
  gribu NAME vina ir NAME
  nu lai iet NAME
  to NAME ludzu
  viens divi tris cetri cetras aitinas
  laikam piecas ne cetras
  ņemsim otro
  pirmo lūdzu
  es izvēlos trešo
  lai būtu pēdējais
  to vidējo
  gribu vieglo
  vieglo lūdzu
  labāk grūto
  vidējo līmeni
  saudzīgo lūdzu
  būsim četri
  mēs esam trīs
  pieci spēlētāji
  lai ir četri
  manuprāt pieci
  man šķiet ka trīs
  domāju ka divi
  laikam seši
  sanāk četras
  atbilde ir septiņi
  NAME laikam
  domāju ka NAME
  lai būtu NAME
  es teiktu NAME
  tas ir NAME manuprāt
  otro variantu
  pirmais variants
  trešais der
  numur divi
  ceturto
  to pirmo ko nosauci
  to pēdējo ko teici
  palikšu pie pirmā
  man patīk otrais
  viņa izvēlas pirmo
  dēls grib otro
  ejam ar trešo
  pamēģināsim vieglāko
  es ņemšu parasto
  davai otro
  varbūt pirmo
  drīzāk otrais
  noteikti trešo
  nu tad pēdējo
  priekšpēdējo
  augšējo
  apakšējo
  to sarkano
  to ar brillēm
  izvēlos pļavu
  ņemam virsotni
  lai ir nogāze
  man lūdzu to otro
  es balsoju par pirmo
  mana izvēle ir trešais
  uzliec četrus
  trijatā
  četratā lūdzu
  piecatā
  mums der vidējais
  sāksim ar vieglo
  to grūtāko no šiem
  es teiktu četri
  varētu būt trīs
  šķiet ka viens
  kādi pieci
  mans minējums ir divi
  viņš saka ka trīs
  hmm laikam NAME
  droši vien NAME
  izvēlamies NAME
  otrā iespēja
  variants viens
  pirmo no tiem
  no šiem ņemšu otro
  labi lai ir trešais
  tad jau labāk pirmo
  liec piekto
  man derēs vienkāršākais
  otrais izklausās labi
introduce: |
  mani sauc NAME un man ir pieci
  es esmu NAME man ir pieci
  sauc mani vienkarsi NAME
  te ir NAME mamma palīdz
  tagad spēlē NAME
  dēlu sauc NAME
  mani sauc NAME un es vinnesu
  mazmeitu sauc NAME
  es esmu NAME un man ir pieci gadi
  nu raksti NAME
  tagad speles NAME NAME aizgaja tirit zobus
  tagad speles NAME
  nu labdien mani sauc NAME
  es esmu NAME un man jau ir pieci gadi
  NAME aizskreja tagad speles NAME
  es esmu NAME
  mani sauc NAME
  mans vārds ir NAME
  sauc mani par NAME
  te NAME
  šeit NAME
  šis ir NAME
  šī ir NAME
  viņu sauc NAME
  viņas vārds ir NAME
  viņa vārds ir NAME
  es NAME
  esmu NAME
  sveiki es esmu NAME
  čau te NAME
  labdien mani sauc NAME
  vari mani saukt par NAME
  visi mani sauc par NAME
  draugi mani sauc NAME
  mans vārdiņš ir NAME
  man vārdā NAME
  vārds NAME
  vārdā NAME
  manu meitu sauc NAME
  dēlu sauc NAME
  mana meita NAME
  mans dēls NAME
  bērna vārds ir NAME
  mazo sauc NAME
  iepazīsties tas ir NAME
  iepazīsimies es esmu NAME
  pieraksti mani kā NAME
  raksti NAME
  ieraksti vārdu NAME
  es būšu NAME
  runā NAME
  ar tevi runā NAME
  tas esmu es NAME
  NAME mani sauc
  NAME ir mans vārds
  NAME te
  NAME esmu
  vienkārši NAME
  saki man NAME
  uzrunā mani kā NAME
  mana iesauka ir NAME
  mans segvārds NAME
  es saucos NAME
  mani dēvē par NAME
  mani sauc NAME un man ir pieci gadi
  es esmu NAME man ir seši
  esmu mamma NAME
  es esmu tētis NAME
  šī ir mana māsa NAME
  tas ir mans brālis NAME
  omi sauc NAME
  mazdēls NAME
  viņa ir NAME
  viņš ir NAME
  puiku sauc NAME
  meitenīti sauc NAME
  mani sauc NAME prieks iepazīties
  manis sauc NAME
  nu es esmu NAME
  ā mani sauc NAME
  hei es NAME
  labvakar te NAME
  mūs sauc NAME un NAME
  mēs esam NAME un NAME
  atļauj stādīties priekšā NAME
  stādos priekšā NAME
  sauciet mani NAME
  lai mans vārds ir NAME
  spēlēšu ar vārdu NAME
  viņš saka ka viņu sauc NAME
  manam draugam vārds NAME
  īsumā NAME
  pilnā vārdā NAME
  tavs jaunais draugs NAME
