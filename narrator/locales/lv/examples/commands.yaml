# Model-written lines, one a line, by what they are for.
help: |
  palīdzība
  ko es varu teikt
  kādas ir komandas
  ko te var darīt
  kā šo lietot
  kā šī programma darbojas
  ko tev var jautāt
  ko tu proti
  komandu saraksts
  lietošanas pamācība
  instrukcija
  vajag palīdzību ar programmu
  es nesaprotu kā te rīkoties
  kā ar tevi runāt
  kādus vārdus tu saproti
  ko man rakstīt
  helps
  parādi komandas
  kā te orientēties
  esmu apjucis kā te viss strādā
  ko es drīkstu prasīt
  nosauc ko tu māki
  kā tevi vadīt
  izskaidro kā lietot aplikāciju
  kādus jautājumus var uzdot
  kā te kaut ko ievadīt
  kur ir palīdzība
  atver palīdzību
  rokasgrāmata
  dod komandu piemērus
  kā tev jāatbild
  nezinu ko tev teikt
  ko šī lietotne prot
  kādas tev ir funkcijas
  palīgā es neko nesaprotu šajā programmā
  vai man jāraksta vai jārunā
  kā tas strādā
  uz ko tu reaģē
  pastāsti kā tevi lietot
  atgādini komandas
  ar ko tu vari palīdzēt
  palīdziet lūdzu
  ko bērns var tev teikt
  uzziņa
  palīdzi
  palīgā
  palīdzi man
  palīdzību lūdzu
  man vajag palīdzību
  ko man teikt
  kas te jāraksta
  ko es varu darīt
  ko var jautāt
  komandas
  kādas man ir iespējas
  no kā es varu izvēlēties
  kā man atbildēt
  kas jāspiež
  kā izvēlēties kārti
  es nesaprotu
  es neko nesaprotu
  esmu apjukusi
  viņa nezina ko teikt
  nu labi ē kā te jāatbild
  vai vari man palīdzēt
  kādas komandas ir
  palīgā nesaprotu kas jāraksta
  ko te vispār var rakstīt
  kādas komandas te var lietot
  ko es varu rakstīt
  es iestrēgu
  kā te jādarbojas
  parādi komandu sarakstu
  ko tev var pajautāt
  nosauc iespējas
  lūdzu palīdziet
  ē kas man te jāieraksta
  lietošanas instrukcija
  esmu pilnīgi apmaldījies
  netieku galā ar šo
  kā lai es tev atbildu
  atvaino es nemāku ar šo rīkoties
  kā ievadīt gājienu
  kur jāspiež
  mēs nesaprotam kā to vada
  kādas atbildes der
  aizmirsu komandas
  help
  vari pastāstīt kā te izvēlēties
  kādus jautājumus drīkst uzdot
  esam sapinušies
more: |
  kas vēl te ir
  darām ko citu
  kas vēl ir
  citas iespējas
  kādi vēl varianti
  vai ir kas cits
  vairāk izvēļu
  rādi pārējos
  pārējās iespējas
  ko vēl var izvēlēties
  kaut ko citu
  vai tas ir viss
  vēl varianti
  citi varianti
  nosauc pārējās izvēles
  un kas vēl
  pilnu sarakstu
  kas vēl sarakstā
  neviens no šiem neder kas vēl ir
  papildu iespējas
  vairāk opciju
  ko vēl piedāvā
  vai ir vēl kāda izvēle
  visas izvēles
  alternatīvas
  kas ir bez šiem
  parādi vēl iespējas
  citas izveles
  piedāvā ko citu
  gribu dzirdēt citus variantus
history: |
  vēsture
  nolasi iepriekšējos teikumus
  pēdējie desmit teikumi
  ko tu teici pirms tam
  sarunas vēsture
  agrākie paziņojumi
  patin atpakaļ tekstu
  pārlasi pēdējās rindas
  parādi vēsturi
  palaidu garām vairākus teikumus
  ko tu stāstīji agrāk
  iepriekšējie ziņojumi
  nolasi vēlreiz pēdējos piecus teikumus
  gribu pārklausīties agrāk teikto
  ritini uz augšu
  vecākās rindas
  paziņojumu vēsture
  kas bija pirms tā teikuma
  izlasi visu ko nesen teici
  dažus teikumus atpakaļ
  biju izgājis nolasi pēdējos paziņojumus
  pēdējās frāzes
  pārlasīt sarunu
  agrāk sacītais
  ziņojumu žurnāls
transcript: |
  saglabat speles pierakstu
  saglabā pierakstu
  ieraksti spēli failā
  transkripts
  sarunu uz failu
  saglabā tekstu
  uztaisi protokolu
  gribu spēli teksta failā
  pieraksti visu failā
  spēles stenogramma
  saglabā visu teikto
  izveido sarunas pierakstu
  gribu šo vēlāk izlasīt failā
  izdrukāt spēles gaitu
  uzraksti atšifrējumu
  teksta kopiju lūdzu
  noglabā sarunu dokumentā
  saglabā logu
  spēles protokols
  vai var dabūt spēles pierakstu
  ieliec sarunu txt failā
  noraksts
  saglabat transkriptu
  eksportē šīs sarunas tekstu
  visu ko teici ieraksti datnē
tell-more: |
  pastāsti vairāk
  pastāsti vēl par to
  sīkāk par šo
  paskaidro plašāk
  un kas vēl par to zināms
  izvērs atbildi
  gribu zināt vairāk
  no kurienes tas ņemts
  kur tas rakstīts
  kāds ir avots
  vairāk par šo
  vari precizēt
  turpini skaidrot
  paskaidro smalkāk
  dod piemēru
  iedziļinies
  vēl par šo noteikumu
  ar to atbildi nepietiek
  pilnu atbildi
  detalizētāk par to
  interesanti stāsti vēl
  izstāsti līdz galam
  kā to saprast sīkāk
  papildini
  vēl kaut kas par to
  izklāsti to tuvāk
  kādas tur ir nianses
who-am-i: |
  kas es esmu
  kā mani sauc
  kāds ir mans vārds
  kurš tagad ir pie ierīces
  ar kādu vārdu es spēlēju
  kura profils šis ir
  vai tu zini manu vārdu
  par ko tu mani uzskati
  vai es esmu NAME
  kurš ir pieslēdzies
  ar ko tu tagad runā
  pasaki manu vārdu
  atceries kā mani sauc
  kurš profils ir atvērts
  kurš es esmu
  kā tu mani sauc
  zem kāda vārda esmu
  pašreizējais lietotājs
  vai tu mani pazīsti
  kā es te esmu pierakstīts
  kura vārdā es spēlēju
  vai šis ir mans profils
  kāds vārds man ielikts
  kurš spēlētājs ir izvēlēts
  kas es te skaitos
change-player: |
  tagad spēlēs brālis
  tagad brāļa kārta
  māsa arī grib spēlēt
  lai tagad spēlē cits
  mainīt spēlētāju
  cits spēlētājs
  tagad spēlēs kāds cits
  pārslēdz lietotāju
  nomaini profilu
  tas neesmu es
  tagad pie datora būs NAME
  pārslēdz uz NAME
  dodu telefonu māsai
  manā vietā nāk NAME
  tagad brālis spēlēs savā profilā
  cits lietotājs
  mēs samainījāmies
  es neesmu NAME
  ielādē NAME profilu
  pie ierīces ir cits cilvēks
  gribu savu profilu
  atdodu planšeti tētim
  izlogoties
  ieiet kā NAME
  samainīt spēlētājus
  tagad meita paspēlēs manā vietā
  jauns lietotājs
  uz citu profilu
  nu NAME pārņem
  šis ir brāļa profils nomaini
  spēlētāja maiņa
  ļauj tagad citam
menu: |
  izvēlne
  uz izvēlni
  galvenā izvēlne
  atpakaļ uz izvēlni
  atver izvēlni
  uz sākumlapu
  sākuma ekrāns
  menu
  uz galveno
  parādi izvēlni
  gribu uz galveno lapu
  aizved uz izvēlni
  iziet uz izvēlni
  galvenais ekrāns
  atgriezties sākumlapā
  kur ir izvēlne
  kā tikt uz izvēlni
  ejam uz izvēlni
  sākuma izvēlni lūdzu
  uz pirmo ekrānu
  mājas ekrāns
  galvenais saraksts
  pie visām nodarbēm
  gribu izvēlēties citu nodarbi
  saglabā un uz izvēlni
  ved mani uz sākuma lapu
  davai uz menu
  vai var atpakaļ uz galveno izvēlni
  pamatizvēlne
  starta ekrāns
  uz titullapu
  met mani uz izvēlni
  parādi galveno lapu
  pārej uz izvēlni
  atpakaļ uz galveno
  uz turieni kur visu izvēlas
  labi tagad uz izvēlni
  bērns grib uz sākuma ekrānu
  galvena izvelne ludzu
  nolasi galveno izvēlni
  lielā izvēlne
  man vajag izvēlni
  izej sākuma logā
stop: |
  ar to pietiks
  viss jaiet gulet
  viss pietiek laiks cucet
  sodienai pietiks ejam uz juru
  sovakaram beidzam acis lip ciet
  pietiks omei jau galva kup
  sodienai pietiks zupa jau galda
  stop
  pietiek
  pietiks
  beidzam šo
  izbeidz
  gana
  man pietiek
  vairs negribu
  apnika
  pārtrauc
  pārtraukt šo
  metam mieru
  beigsim ar šo
  šim pietiks
  negribu turpināt
  pārtrauc nodarbību
  beigt treniņu
  pietiek uzdevumu
  apturi šo
  izbeigt piedzīvojumu
  man šis apnicis
  liekam punktu
  diezgan
  būs gana
  viss pietiek
  mēs vairs negribam šo darīt
  bērnam apnika
  stop stop
  ar šo esam beiguši
  nu jau pietiks
  met nost šito
  vairs nespēlēšu šo
  gribu beigt šo nodarbi
  izbeidzam
  pārtraucam
  laid mani ārā no šī
  pietiks mācīties
  nav vairs spēka beidzam
  šito vairāk nē
  stopē
  beidz nu
  man ir diezgan
  pametam šo
  uz šo reizi gana
  varam šo izbeigt
skip: |
  sito izlaizam
  sito var izlaist
  so izlaizam es jau maku skaitit
  skaitit mes makam sito var izlaist
  izlaist
  izlaid šo
  pārlec pāri
  izlaid nodarbību
  izlaid uzdevumu
  izlaist nodaļu
  šo es jau zinu izlaid
  laižam šo garām
  skipot
  skip
  šo nepildīšu dod citu
  lecam pāri
  vai var šo izlaist
  apejam šo
  šis par grūtu izlaižam
  pārlēkt šai daļai
  izlaid ievadu
  negribu šo uzdevumu
  atstāsim šo neizpildītu
  šo nodaļu nevajag
  patin šim pāri
  izlaižam
  šo mēs jau mācījāmies izlaid
  ejam šim garām
  izlaid lūdzu
  noskipo
  gribu tikt pāri šai nodaļai nespēlējot
  padodos šo uzdevumu izlaid
pick: |
  citu nodarbību
  izvēlēties nodarbību
  nodarbību saraksts
  kādas ir nodarbības
  gribu citu mācību
  parādi visas nodarbības
  nomaini nodarbību
  ļauj izvēlēties stundu
  citu stundu
  uz nodarbību sarakstu
  kuras nodarbības vēl ir
  es pats izvēlēšos nodarbību
  ne šo nodarbību bet citu
  pārslēgt nodarbību
  nosauc nodarbības
  gribu nodarbību par suni
  labāk to mācību par vilku
  citu lekciju
  nodarbību izvēle
  vai var ņemt citu nodarbību
  mācību saturs
  kādas stundas var izvēlēties
  pāriet uz citu nodarbību
  mācīsimies ko citu
  atlasīt nodarbību
theme: |
  gribu citu temu
  gribu kadu citu temu
  gribam uzdevumus par citu temu
  var kadu citu temu tie suni apnika
  citu tēmu
  nomaini tēmu
  cita veida uzdevumus
  kādas ir tēmas
  uzdevumu tēmas
  citādus uzdevumus
  gribu uzdevumus par suni
  uzdevumus par pēdējo raundu
  tēmu saraksts
  izvēlēties tēmu
  šie uzdevumi visi vienādi
  citu uzdevumu veidu
  trenēsim ko citu
  mainīt kategoriju
  kādi uzdevumu veidi ir
  cita tipa mīklas
  šī tēma apnika
  uzdevumus par padošanu
  pārslēdz tematu
  dod jauktas tēmas
  par citu tematu lūdzu
  vai ir citādas mīklas
  gribu trenēt citu prasmi
  uzdevumu kategorijas
  visas tēmas pamīšus
progress: |
  ka man sokas
  cik esmu atrisinājis
  cik uzdevumu jau izpildīju
  cik es jau esmu atrisinajusi
  ka man vispar ar tiem uzdevumiem sokas
  mans progress
  kāds ir mans reitings
  cik labi es spēlēju
  vai es kļūstu labāks
  mans līmenis
  kā man sokas kopumā
  vai es progresēju
  vai esmu uzlabojies
  parādi manu izaugsmi
  cik stiprs spēlētājs esmu
  mana meistarība
  novērtē manas prasmes
  vai es spēlēju labāk nekā agrāk
  reitings
  kāds man rangs
  vai reitings ir audzis
  ko esmu apguvis
  manas sekmes
  kā meitai veicas ar mācīšanos
  vai dēls kļūst prasmīgāks
  cik tālu esmu ticis mācībās
  vai es esmu laba spēlētāja
  progresa atskaite
  kāds ir mans vērtējums
  mans elo
  vai man sāk sanākt
  kas man padodas vislabāk
  kur man vēl jāuzlabojas
  manas vājās vietas
  manas stiprās puses
  vai es vispār attīstos
  cik man reitinga punktu
  kā mainījies mans līmenis
  vai esmu vēl iesācējs
  mani sasniegumi
  kads mans reitings
  prasmju līmenis
  vai treniņi palīdz
  cik daudz esmu iemācījusies
  kā es spēlēju pēdējā laikā
  vai reitings nokrita
  pastāsti par manu progresu
  cik labs es esmu
  vai ir kāds uzlabojums
  mana attīstība
forget-me: |
  aizmirsti mani
  izdzēs manu progresu
  dzēst manus datus
  notīri manu vēsturi un reitingu
  izdzēs manu profilu
  atiestati progresu
  nonullē reitingu
  aizmirsti visu par mani
  gribu izdzēst savus rezultātus
  nodzēs manus sasniegumus
  izdzēs mani
  dzēst kontu
  likvidē manu profilu
  iztīri visu ko par mani zini
  progresu uz nulli
  negribu ka glabā manus datus
  nomet manu statistiku
  noņem visus manus ierakstus
  resetot progresu
  izmet manu reitingu
  lai no manis nepaliek ne pēdas
  dzēs visu manu
  anulē manu progresu
  izdzēs bērna datus
  gribu tīru lapu izdzēs manu līmeni
standings: |
  līgas tabula
  kurā vietā esmu līgā
  kopvērtējums
  turnīra tabula
  cik man līgas punktu
  mana vieta tabulā
  kurš ir pirmais līgā
  kāpēc man nav līgas punktu
  sezonas stāvoklis
  nolasi tabulu
  kā man iet līgā
  kurš vada sezonā
  cik līdz pirmajai vietai tabulā
  vai es tikšu augstākā divīzijā
  kāpēc šo spēli neieskaitīja līgā
  divīzijas tabula
  līgas rezultāti
  kurš tabulā pēdējais
  vai man draud izkrišana
  sezonas punkti
  mana pozīcija līgā
  kāpēc nesaņēmu punktus tabulā
  kur NAME ir tabulā
  čempionāta stāvoklis
  vietu sadalījums līgā
  vai esmu pakāpies tabulā
  parādi kopvērtējumu
  cik spēļu palicis sezonā
  kad beigsies sezona
  kas man vajadzīgs lai tiktu augstāk
  cik vēl spēļu līgā
  cik spēļu palicis
seasons: |
  iepriekšējās sezonas
  mani kausi
  cik kausu man ir
  sezonu vēsture
  kā beidzās pagājusī sezona
  manas trofejas
  vecās sezonas
  kurš uzvarēja pagājušajā sezonā
  cik sezonas esmu nospēlējis
  kausu plaukts
  vai esmu ieguvis kausu
  agrāko sezonu rezultāti
  sezonu arhīvs
  mani tituli
  cik reizes biju čempions
  parādi kausus
  līgas vēsture
  kurā vietā biju iepriekšējā sezonā
  izcīnītie kausi
  bijušie čempioni
  mana labākā sezona
  pagajusas sezonas
  medaļas un kausi
  pabeigtās sezonas
  kā man gāja pirmajā sezonā
  nosauc manas trofejas
just-score: |
  mēs jau protam tikai skaiti punktus
  tālāk tikai skaiti
  noteikumus zinām skaiti tikai punktus
  tikai skaiti punktus
  nevadi mūs
  mēs zinām ko darīt tikai pieraksti
  bez vadīšanas
  tikai punktu uzskaiti
  beidz stāstīt soļus
  pieraksti tikai rezultātu
  mums nevajag norādes
  paši spēlēsim tu skaiti
  tikai rezultātu turi
  nesaki kas jādara tikai skaiti
  izslēdz vadīšanu
  esi tikai punktu skaitītājs
  bez instrukcijām tikai punktus
  mēs paši tiksim galā skaiti punktus
  nekomandē mūs
  prasi tikai punktus
  soļus vairs nesauc
  tikai uzskaite
  pietiek vadīt
  tikai skaitit
  raunda beigās pateiksim punktus un viss
  vienkārši pieraksti punktus
  nevajag katru soli priekšā teikt
  pārej uz punktu skaitīšanu vien
  tikai protokolē punktus
guide: |
  vadi mūs
  vadi spēli
  saki mums katru soli
  soli pa solim lūdzu
  izved mūs cauri raundam
  ieslēdz vadīšanu
  saki priekšā kas jādara pie galda
  mums vajag norādes
  esi spēles vadītājs
  ne tikai skaiti arī vadi
  sauc soļus
  komandē mūs
  atkal vadi
  mēs jaucam secību vadi mūs
  pasaki kad dalīt un kad padot
  ar vadīšanu
  palīdzi mums iziet soļus
  diriģē spēli
  vadi raundu
  gribam lai tu vadi
  vadit speli
  dod norādījumus pie galda
  stāsti mums pēc kārtas ko darīt
  pārņem vadīšanu
  ved mūs pa soļiem
  pārej uz vadīto režīmu
waiting: |
  kāpēc nekas nenotiek
  uz ko mes vel gaidam
  ko mēs gaidām
  kuru gaidām
  kurš vēl domā
  kurš kavējas
  kurš vēl nav padevis
  uz ko jāgaida
  kāpēc nekas nenotiek kuru gaidām
  kurš vēl nav gatavs
  vai visi ir gatavi
  kurš aizkavē spēli
  vai gaidām NAME
  vai NAME vēl domā
  kas mūs aiztur
  cik ilgi vēl jāgaida
  kurš nav izdarījis gājienu
  vai kāds vēl izvēlas
  kurš bremzē
  vai visi gaida mani
  ko gaidam
  kura dēļ stāvam
  vai NAME vēl ir pieslēdzies
  kurš viesis vēl nav atbildējis
  kas par aizķeršanos
  kuri vēl nav beiguši
  vai pārējie jau padeva
  kurš tur čammājas
add-player: |
  vai NAME var spēlēt arī
  pievieno NAME
  pieliec vēl vienu spēlētāju
  NAME arī grib spēlēt
  ņemam NAME klāt
  pievienot spēlētāju
  mamma arī spēlēs
  vēl viens cilvēks
  pieliec botu pie galda
  NAME pievienojas
  mums nāk klāt brālis
  vai māsa var piedalīties
  ieliec NAME spēlē
  izdali arī NAME
  vēl vienu vietu pie galda
  lai NAME spēlē ar mums
  pasauc arī lapsu pie galda
  atnāca tētis viņš arī grib
  pieraksti klāt NAME
  paņem spēlē omi
  iesēdini NAME pie galda
  vajag vēl vienu pretinieku klāt
  NAME būs ar mums
  pievieno manu draugu
  vai ir vieta vēl vienam
  mūsu tagad ir par vienu vairāk
  pieskaiti arī NAME
  piemet vēl vienu botu
  gribu lai NAME arī piedalās
  aizmirsām pievienot NAME
  pievieno speletaju
  un vēl NAME arī spēlē
  uzņem NAME
  draudzene grib piebiedroties
  NAME nāk mums pulkā
  plus viens spēlētājs
  vai vectēvs drīkst pievienoties šai spēlei
  liec klāt NAME
  ielaid NAME spēlē
  papildini galdu ar NAME
  mazais arī grib kārtis
  iekļauj NAME
  vēl viens dalībnieks
  var pielikt vēl kādu zvēru
  dod vietu arī NAME
remove-player: |
  NAME nespēlē
  izņem NAME
  noņem NAME no galda
  NAME aizgāja
  bez NAME
  NAME vairs nespēlēs
  izmet NAME no spēles
  noņemt spēlētāju
  tētis vairs nepiedalās
  par vienu mazāk
  NAME jāiet gulēt izņem viņu
  izsvītro NAME
  aizvāc vienu botu
  negribu lai NAME spēlē
  NAME izstājas
  māsa aizgāja prom
  turpināsim bez NAME
  NAME nedali
  lai NAME iet prom no galda
  viens spēlētājs ir lieks
  izslēdz NAME no spēles
  dzēs NAME no galda
  NAME šodien nepiedalīsies
  mīnus viens spēlētājs
  atbrīvo NAME vietu
  brālis pameta spēli
  ņem to lapsu ārā no galda
open-hands: |
  atklātas kārtis
  spēlēsim atklāti
  ar atklātām kārtīm
  kārtis vaļā
  mums nav noslēpumu
  lai visi redz viens otra kārtis
  neslēp kārtis
  spēlējam ar vaļējām kārtīm
  drīkst lasīt kārtis visiem dzirdot
  nevajag slēpt
  atklātā spēle
  gribu redzēt bērna kārtis visu laiku
  bez slēpšanas
  nevajag padot ierīci
  bez austiņām sauc visu kārtis skaļi
  atklāto režīmu
  mēs rādām kārtis viens otram
  izslēdz slēptās kārtis
  spēlēt ar kārtīm uz augšu
  lai mamma dzird manas kārtis
  pārslēdz uz atklātām rokām
  mums vienalga ka otrs dzird kārtis
  visu spēli vaļā
secret-hands: |
  slēptas kārtis
  spēlēsim slepeni
  ar slēptām kārtīm
  kārtis ciet
  paslēp manas kārtis
  lai neviens neredz manas kārtis
  slēp kārtis
  turi kārtis noslēpumā
  nelasi manas kārtis visiem dzirdot
  negribu ka brālis dzird manas kārtis
  slepenā spēle
  katrs redz tikai savas
  ar slēpšanu
  padosim ierīci pēc kārtas
  klausīsimies kārtis austiņās
  slepeno režīmu
  mēs nerādām kārtis viens otram
  izslēdz atklātās kārtis
  aizklātas kārtis
  lai tētis nezina kas man ir
  pārslēdz uz slēptām rokām
  privāti lūdzu
  lai citi nevar špikot
replay: |
  atstāsti partiju
  visa spēles gaita
  visi gājieni pēc kārtas
  spēles atkārtojums
  atskaņo partiju
  izstāsti visus raundus
  parādi spēles ierakstu
  kā gāja visa spēle
  spēles hronika
  raundu pa raundam
  pārstāsti spēli
  gribu dzirdēt visu partiju
  gājienu pa gājienam
  nolasi spēles gaitu
  pilns spēles atstāsts
  noskatīties partiju
  izej cauri visai spēlei
  partijas stāsts
  atstāsti no pirmā raunda
  visas spēles notikumi
  izstāsti visu spēli
  atstāsti spēli
  atstāsti visu spēli
  pastāsti visu spēli vēlreiz
  izstāsti spēli no sākuma
  parādi visu spēli
  parādi spēli vēlreiz
  noskatīties spēli
  gribu noskatīties spēli vēlreiz
  gribu dzirdēt visu spēli
  noklausīties spēli vēlreiz
  parādi atkārtojumu
  atskaņo spēli
  spēles ieraksts
  nolasi visu spēli
  nolasi visus gājienus
  spēles gaita
  pastāsti kā gāja visa spēle
  kas notika visā spēlē
  visu no sākuma līdz beigām
  atstāsti gājienu pa gājienam
  vai var noskatīties visu spēli
  izstāsti mūsu spēli kā pasaku
  viņa grib dzirdēt visu spēli vēlreiz
  nu labi ē atstāsti visu partiju
  lūdzu izstāsti visu no sākuma
  izspēlē man to spēli vēlreiz pa gājienam
  izstāsti visu spēli pa gājieniem
  gribu noskatīties visu spēli
  atstāsti spēli no sākuma
  atskaņo visu spēli
  gribu dzirdēt visu spēli vēlreiz
  nolasi visu partiju
  parādi ierakstu
  visus gājienus pēc kārtas
  lūdzu atstāsti visus raundus
  izstāsti spēli kā pasaku
  no sākuma līdz beigām izstāsti
  ē parādi atkārtojumu
  noskatīties vēlreiz
  vai var noklausīties visu partiju
  izstāsti mūsu spēles stāstu
  gājienu pa gājienam visu spēli
  raundu pa raundam pastāsti
  attin uz sākumu un parādi
  gribu redzēt kā viss notika
  parādi tētim visu mūsu spēli
  atskaņot ierakstu
  paskatīsimies spēli no sākuma
  nolasi spēles protokolu
  pilnu atstāstījumu
  vari vēlreiz izstāstīt visu stāstu
  nu palaid atkārtojumu
  pārstāsti partiju
  gribu vēlreiz paklausīties kā mēs spēlējām
  visu četru raundu notikumi
  šīs spēles hronika
  rādi visu kā filmu
  izlasi spēli no pirmā raunda
  pag parādi visu no paša sākuma
  apraksti visu spēles norisi
  noklausāmies spēli vēlreiz
  pilna gājienu vēsture
same-deals: |
  ar tam pasam kartim ludzu
  davai ar tam pasam kartim
  to pašu dalījumu
  tās pašas kartītes
  identiskas kārtis
  atkārto izdali
  pārspēlēt šo dalījumu
  vēlreiz ar šīm kārtīm
  tādas pašas kārtis
  dali tieši tāpat
  ar iepriekšējām kārtīm
  tās pašas rokas
  nemaini kārtis spēlējam vēlreiz
  revanšs ar tām pašām
  to pašu kavu
  šo pašu partiju vēlreiz
  vecās kārtis vēlreiz
  tas pats izdalījums
  gribu tās pašas aitiņas
  nejauc dali to pašu
  tādu pašu dalījumu
  tas pasas kartis
  dod tās pašas kārtis tagad es zinu kā viņu pieveikt
  pamēģināsim vēlreiz ar tām pašām kārtīm.
  var vēlreiz ar tām pašām kārtīm
  ar tām pašām kārtīm
  vēlreiz ar tām pašām kārtīm
  spēlēt ar tām pašām kārtīm
  spēlējam ar tām pašām
  tās pašas
  gribu tās pašas kārtis
  dod tās pašas kārtis
  izdali tās pašas kārtis
  izdali tāpat
  ar tādām pašām kārtīm
  tas pats dalījums
  atkārtot dalījumu
  revanšs ar tām pašām kārtīm
  to pašu spēli vēlreiz
  gribu pārspēlēt šo pašu spēli
  pamēģināšu vēlreiz ar šīm pašām kārtīm
  vai var ar tām pašām kārtīm
  no sākuma bet tās pašas kārtis
  atkal tās pašas kārtis
  kārtis tās pašas
  tās kārtis kas bija iepriekš
  vēlreiz nejaucot kārtis
  viņš grib tās pašas kārtis
  nu labi ē ar tām pašām kārtīm
  tās pašas kārtis lūdzu
  gribu pamēģināt vēlreiz ar to pašu dalījumu
  pamēģināsim ar tām pašām kārtīm
  to pašu dalījumu vēlreiz
  spēlējam ar to pašu dalījumu
  gribu tās pašas kārtis vēlreiz
  izdali tieši tās pašas
  pārspēlēt šo pašu partiju
  lūdzu tādas pašas kārtis
  atkārto dalījumu
  tie paši dalījumi
  no sākuma bet kārtis nemaini
  vai var izspēlēt to pašu vēlreiz
  gribu pamēģināt citādi ar šīm pašām kārtīm
  ē ar to pašu kavu
  nejauc kārtis spēlējam to pašu
  identisku spēli
  jauna spēle ar vecajām kārtīm
  dod man tās kārtis kas bija pagājušajā spēlē
  vēl vienu ar tādu pašu izdali
  tā pati sēkla
  sākam no jauna ar tiem pašiem dalījumiem
  lai visiem ir tās pašas kārtis
  kārtis tādā pašā secībā
  pārspēlēsim ar to pašu roku
  nu mēģinām to pašu dalījumu
  ar šīm kārtīm es varētu labāk dod tās vēlreiz
  izdali kā iepriekšējā spēlē
  tieši tādu pašu partiju
  atstāj tās pašas kārtis un sākam
  pag gribu to pašu izdalījumu
  var vēlreiz ar iepriekšējām kārtīm
  spēlēt ar vienādiem dalījumiem
  otru mēģinājumu ar tām pašām
  tādas pašas kārtis kā tikko
  šo pašu spēli no sākuma
  izspēlēsim tos pašus raundus
  atkārtot spēli ar nemainītām kārtīm
  dali tāpat kā pirmīt
  to pašu sadalījumu lūdzu
restart: |
  vēl vienu partiju
  gribu vel vienu speli
  vēlreiz šoreiz uzvarēšu
  gribu atspēlēties
  vel vienu reizi un tad gulet
  gribu revansu pret NAME
  vel gribu vel spelet
  vel gribu vel
  vel gribu velreiz spelet
  ja uzspelejam vel vienu partiju
  ja uzspelesim vel vienu partiju
  no sākuma
  sākam no jauna
  revanšs
  vēl vienu partiju
  spēlējam vēlreiz
  restarts
  pa jaunam
  vēl vienu spēlīti
  sākt pa jaunu
  gribu atspēlēties
  davai no sākuma
  uzspēlējam atkal
  pārsākt spēli
  visu no gala
  vēl reizīti uzspēlējam
  restartē
  metam šo sākam citu
  no nulles
  atkal spēlēt
  sakam no sakuma
  vēlreiz es neiešu gulēt kamēr neuzvarēšu
  vēl vēl gribu vēlreiz spēlēt
  gribu revanšu tūlīt pat
  davai vēl vienu tāpat vēl līst
  vēlreiz spēlēt
  spēlēt vēlreiz
  spēlēsim vēl
  sākt no jauna
  sāksim no sākuma
  gribu revanšu
  vēl vienu spēli
  gribu vēl
  es gribu spēlēt vēlreiz
  uzspēlējam vēl
  davai vēl vienu
  vai varam spēlēt vēlreiz
  vai var sākt no jauna
  restartēt
  viņa grib spēlēt vēl
  nu labi ē vēl vienu spēli
  vēl vēl gribu vēl
  jā uzspēlēsim vēl vienu reizi
  vēl vienu reizi
  jā uzspēlēsim vēl
  sākam visu no sākuma
  vēl vēl vēl
  jā davai vēl vienu partiju
  viņa grib spēlēt vēlreiz
  vēl vēl gribu vēl spēlēt
  no jauna
  gribu spēlēt vēl
  uzspēlēsim vēlreiz
  pārstartē spēli
  sāc no gala
  vai varam spēlēt vēl
  davai vēl vienu partiju
  visu no sākuma
  ē sākam pa jaunam
  spēlēt atkal
  vēl vēl
  vēl vienu pirms gulētiešanas
  metam šo nost un sākam jaunu
  mēs gribam vēl vienu reizi spēlēt
  sāksim no nulles
  jaunu spēli ar jaunām kārtīm
  nu labi pēdējo spēlīti
  mēģinām vēlreiz
  bērns grib spēlēt vēlreiz
  palaid spēli no jauna
  var vēl vienu partiju
  sākam citu spēli
  pag sāksim visu no jauna
  es gribu sākt par jaunu
  otru spēli
  aiziet jauna partija
restore: |
  ielādē saglabāto
  atver saglabāto
  atjauno spēli
  saglabātā spēle
  ielādē partiju
  ielādē vakardienas spēli
  atrodi saglabāto
  atjauno saglabāto partiju
  gribu saglabāto spēli
  ielādē pēdējo
  paņem no saglabātā
  atgriez saglabāto spēli
  lādē iekšā
  ielādē manu spēli
  atjauno no saglabājuma
  kur mans saglabājums
  atver noglabāto partiju
  palaid saglabāto
  ielādē seivu
  ielade speli
  ielādēt
  ielādēt spēli
  ielādē saglabāto spēli
  atjaunot
  atjaunot saglabāto
  atver saglabāto spēli
  turpināt saglabāto spēli
  atgriezties pie iepriekšējās spēles
  atgriezies pie saglabātās
  ielādē pēdējo spēli
  ielādē iepriekšējo
  kur ir mana saglabātā spēle
  saglabātās spēles
  parādi saglabātās spēles
  vai var ielādēt spēli
  kā ielādēt saglabāto
  atrodi manu veco spēli
  nu labi ē ielādē to veco
  lūdzu atjauno manu spēli
  ielādēt saglabāto spēli
  atjaunot spēli
  atgriezties pie vecās spēles
  gribu vakardienas spēli
  atjauno iepriekšējo spēli
  lūdzu ielādē pēdējo saglabājumu
  kur ir mana vecā spēle
  atver iepriekšējo partiju
  atpakaļ uz saglabāto vietu
  ē ielādē seivu
  atsākt saglabāto
  atrodi manu saglabāto spēli
  atdod veco spēli
  ielādē no faila
  kā ielādēt spēli
  atgriez spēli kas bija pirms šīs
  mums bija iesākta spēle atver to
  ejam atpakaļ pie agrākās spēles
  ielādēsim vecāku spēli
  atsākam no saglabātās vietas
  kādas spēles man ir saglabātas
  dabū atpakaļ pārtraukto spēli
  palaid to ko saglabāju
  turpini pagājušās reizes spēli
  vari atvērt vakardienas partiju
  ielāde
  uzliec veco spēli
  pārslēdz uz saglabāto spēli
  atjaunojiet mūsu partiju
  paņem to spēli ko toreiz saglabājām
opponents: |
  gribam citus pretiniekus
  nomaini pretiniekus
  citus botus
  gribu ar citiem
  jauni pretinieki
  citu kompāniju
  šie pretinieki apnika
  samaini botus
  dod citus spēlētājus
  pret kādu citu
  citus zvērus pretī
  citu sastāvu
  ne ar šiem
  pretinieku maiņa
  svaigus pretiniekus
  izvēlēties citus pretiniekus
  gribu citus spēles biedrus
  nomaini visus
  citus sāncenšus
  negribu šos botus
  spēlēt pret citiem
  negribu vairs pret NAME dod citus pretiniekus
  citi pretinieki
  citus pretiniekus
  gribu citus pretiniekus
  mainīt pretiniekus
  nomaini spēlētājus
  nomaini botus
  jaunus pretiniekus
  gribu spēlēt ar citiem
  gribu spēlēt ar kādu citu
  gribu spēlēt ar NAME
  es gribu spēlēt pret NAME
  vai varu spēlēt ar NAME
  negribu spēlēt ar NAME
  es vairs negribu ar viņu spēlēt
  spēlējam bez NAME
  nomaini NAME
  nomaini NAME pret NAME
  lai NAME vietā spēlē NAME
  izņem NAME no spēles
  ar ko vēl var spēlēt
  izvēlēties pretiniekus
  gribu tikai ar NAME
  viņa grib spēlēt ar citiem
  nu labi ē nomainām pretiniekus
  lūdzu citus spēlētājus
  gribu spēlēt ar citiem ne ar NAME
  gribu spēlēt ar citiem bez NAME
  gribu spēlēt ar citiem zvēriem
  nākamreiz gribu citus pretiniekus
  mainīt botus
  vai var citus spēlētājus
  nomaini NAME pret kādu citu
  NAME vietā gribu NAME
  lūdzu jaunus pretiniekus
  kādi vēl pretinieki ir
  paaicini NAME pie galda
  lai NAME arī spēlē
  ē citus botus
  pievieno vēl vienu spēlētāju
  gribu vairāk pretinieku
  spēlēsim četratā
  mazāk botu
  man šie pretinieki apnikuši
  nākamreiz pret citiem
  samaini spēlētājus
  gribu citus draugus ar ko spēlēt
  bez NAME lūdzu
  vai drīkstu spēlēt pret viņu nevis NAME
  aizstāj viņu ar citu
  pag pasauc kādu citu spēlēt
  noņem vienu botu
  uzaicini citus kaimiņus
  jaunu spēli ar citiem spēlētājiem
  es labāk spēlētu ar NAME
  lai NAME iet prom un nāk cits
  gribu citu sāncensi
  ieliec NAME viņas vietā
  mainām sastāvu
  spēlējam pret NAME un NAME
  dod citus partnerus
harder: |
  par vieglu
  stiprākus pretiniekus
  sarežģītāk
  gudrākus botus
  paaugstini grūtību
  gribu izaicinājumu
  visgrūtāko
  grūtais līmenis
  pārāk viegli
  boti par vāju
  bez žēlastības spēlējiet
  padari grūtāku
  vēl grūtāk
  augstāku līmeni
  nopietnākus pretiniekus
  uzliec grūto
  drusku grūtāk
  lai boti cenšas
  tas ir bērnu līmenis
  grutak
  nākamreiz dod stiprākus pretiniekus
  grūtāk lūdzu
  gribu grūtāk
  gribu grūtāku spēli
  uzliec grūtāk
  uztaisi grūtāku
  padari spēli grūtāku
  grūtāku līmeni
  mazliet grūtāk
  tas bija par vieglu
  tas bija pārāk viegli
  šī spēle ir par vieglu
  vai var grūtāk
  palielini grūtību
  gribu stiprākus pretiniekus
  gudrākus pretiniekus
  lai viņi spēlē labāk
  viņi spēlē pārāk vāji
  nepadodieties man
  viņam ir par vieglu
  nu labi ē tagad grūtāk
  nākamreiz lūdzu grūtāku
  uztaisi grūtāku lūdzu
  grūtāks līmenis
  lai boti spēlē labāk
  lūdzu sarežģītāk
  boti ir par vāju
  viņi spēlē pārāk slikti
  es visu laiku uzvaru tas ir par vienkāršu
  uzliec grūto režīmu
  visgrūtāko līmeni
  ē var mazliet grūtāk
  paaugstini līmeni
  spēlējiet pa īstam
  bez žēlastības
  eksperta līmenis
  nākamo spēli grūtāku
  šis ir bērnu spēle dod ko nopietnāku
  vai ir grūtāks līmenis
  pārāk viegli uzvarēt
  grūtību uz augšu
  sarežģī spēli
  ne tik viegli
  nu šitas bija galīgi viegli
  pretinieki ir pārāk dumji
  lai viņi vairāk cenšas
  gribu spēcīgākus sāncenšus
  augstāku grūtības pakāpi
  nesaudzē mani
  spēlē pilnā spēkā
  man vajag ko grūtāku
  pag uzliec sarežģītāku
  viņam tas jau ir par vieglu
  grūts režīms
easier: |
  var kaut ka vieglak
  dod vieglakus pretiniekus
  var kaut ka vieglak bernam tikai pieci
  par grūtu
  vājākus pretiniekus
  vienkāršāk
  boti par stipru
  zemāku līmeni
  vieglais līmenis
  padari vieglāku
  lai boti padodas
  ne tik grūti
  pārāk sarežģīti pretinieki
  bērnam par grūtu
  drusku vieglāk
  maigākus pretiniekus
  uzliec vieglo
  dumjākus botus
  pazemini grūtību
  ļauj man uzvarēt
  saudzīgāk spēlējiet
  iesācēju līmeni
  vieglak
  vai var vieglākus pretiniekus lai bērns pirms miega uzvar
  vai var nākamreiz mazliet vieglākus pretiniekus?
  vieglāk lūdzu
  gribu vieglāk
  gribu vieglāku spēli
  uzliec vieglāk
  uztaisi vieglāku
  padari spēli vieglāku
  vieglāku līmeni
  mazliet vieglāk
  vēl vieglāk
  vienkāršāku spēli
  pārāk grūti
  tas bija par grūtu
  tas ir pārāk grūti
  šī spēle ir par grūtu
  vai var vieglāk
  samazini grūtību
  gribu vājākus pretiniekus
  vieglākus pretiniekus
  lai viņi spēlē sliktāk
  viņi ir pārāk stipri
  visvieglāko
  viņai ir par grūtu
  nu labi ē tagad vieglāk
  nākamreiz lūdzu vieglāku
  vai var mazliet vieglāk bērns bēdājas
  vai var vieglākus pretiniekus
  par grūtu vajag vieglāk
  vai var vieglāk viņai ir tikai pieci
  uztaisi lūdzu vieglākus pretiniekus
  vai var dabūt vieglākus pretiniekus
  vai var mazliet vieglāk bērns raud
  vai var uzlikt vieglāku viņa visu laiku zaudē
  lai boti spēlē sliktāk
  lūdzu vienkāršāk
  padodieties man mazliet
  boti ir par stipru
  viņi spēlē pārāk labi
  es visu laiku zaudēju tas ir par sarežģītu
  uzliec vieglo režīmu
  visvieglāko līmeni
  ē var mazliet vieglāk
  ne tik gudrus botus
  pazemini līmeni
  pažēlojiet mani
  iesācēja līmenis
  nākamo spēli vieglāku
  bērnam tas ir par grūtu
  vai ir vieglāks līmenis
  viņus nav iespējams uzvarēt
  grūtību uz leju
  atvieglo spēli
  nu šitas bija galīgi grūti
  pretinieki ir pārāk gudri
  lai viņi tik ļoti necenšas
  zemāku grūtības pakāpi
  spēlē saudzīgāk
  man vajag ko vieglāku
  pag uzliec vienkāršāku
  piecgadniekam piemērotu līmeni
  viegls režīms
  lai mazais arī kādreiz vinnē
  dod man atlaides
undo: |
  vai varu vēl pārdomāt
  gribu izvēlēties citādi
  vai varu mainīt gājienu
  oi ne to nospiedu var atpakal
  atcelt pedejo
  ne nepareizi atcel
  atsauc gājienu
  ņem gājienu atpakaļ
  ne to nospiedu
  kļūdījos atsauc
  gribu pāriet
  gājienu atpakaļ
  ups ne to kārti
  atcel manu gājienu
  attin gājienu
  ļauj pārspēlēt gājienu
  es pārteicos
  netīšām izvēlējos
  atsauc uzbrukumu
  atcel padošanu
  ne tam iedevu atsauc
  izlabot gājienu
  anulē gājienu
  gribēju citu kārti
  paņemu gājienu atpakaļ
  atsauc to
  ai nē atsauc es negribēju paturēt vilku
  atsaukt pēdējo gājienu
  oi nē ņem atpakaļ es ne to paturēju
  atsaukt
  atsauc
  atcel pēdējo gājienu
  ņemu atpakaļ
  paņem to atpakaļ
  es kļūdījos
  kļūda
  es pārdomāju
  es tā negribēju
  es nospiedu nepareizi
  tas bija netīšām
  gribu izvēlēties citu
  vai var atsaukt
  vai varu paiet atpakaļ
  mēs sajaucām
  viņa pārdomāja
  nu ē nē atsauc to
  oi piedod es kļūdījos
  atsaukt pēdējo
  oi nē es negribēju to paturēt
  paņem atpakaļ manu pēdējo gājienu
  oi es pārteicos ejam soli atpakaļ
  atcelt pēdējo gājienu
  atsauc pēdējo lūdzu
  atsaukt gājienu
  atcel pēdējo ierakstu
  atpakaļ es negribēju paturēt vilku
  atcelt gājienu
  tā nebija domāts
  nospiedu nepareizi
  lūdzu atcel pēdējo
  atgriez pēdējo gājienu
  gribu pāriet citādi
  tā bija kļūda
  es sajaucu
  ne to kārti izvēlējos
  tu mani pārprati
  pag es pārdomāju
  netīšām uzspiedu
  drīkst paņemt gājienu atpakaļ
  ups nepareizi
  pārrakstījos
  attin vienu gājienu
  gribu mainīt savu izvēli
  bērns nospieda nepareizo pogu
  atvaino es ne to domāju
  anulē to
  tas neskaitās
  vai drīkstu izvēlēties vēlreiz
  es negribēju uzbrukt NAME atsauc
  negribēju atdot suni ņem atpakaļ
  atliec kā bija
  ē man misējās
  atsaucam
  ievadīju greizi
wait: |
  pagaidi japadoma
  man vajag uz tualeti
  tūlīt atgriezīšos
  viņai jāpadzeras
  kāds zvana pie durvīm
  pagaidi aiziesu pec brillem
  uzgaidi kads zvana pie durvim
  pagaidi
  uzgaidi
  mirklīti
  sekundīti
  pauze
  pag pag
  tūlīt būšu
  ļauj padomāt
  es domāju vēl
  vienu brīdi
  iepauzē
  nesteidzini
  dod laiku
  momentiņu
  tūlīt tūlīt
  pagaidiet mani
  īss pārtraukums
  acumirkli
  mēs vēl domājam
  drusku pacieties
  uzgaidi viņa aizskrēja padzerties
  pagaidi paprasīšu vai tētis nāks
  pagaidi, NAME kārtis nokrita zem galda
  uzgaidi mazliet, viņa aizskrēja padzerties
  pagaidi aiziešu pajautāšu kurš grib
  pagaidi lūdzu
  pagaidiet
  pagaidi mazliet
  pagaidi drusku
  pagaidi bišķi
  pagaidi mirklīti
  pagaidi vienu sekundi
  pagaidi mani
  paga
  paga paga
  uzgaidi brītiņu
  gaidi
  gaidīt
  vienu mirkli
  vienu sekundi
  vienu minūti
  minūtīti
  momentu
  tūlīt
  nopauzē
  uzliec pauzi
  paņemsim pauzi
  mazu pārtraukumu
  ļauj man padomāt
  es domāju
  es vēl domāju
  man jāpadomā
  dod man minūti
  dod divas minūtes
  es vēl neesmu gatava
  mēs vēl neesam gatavi
  man vajag uz tualeti
  man vajag čurāt
  gribu padzerties
  aiziešu pēc ūdens
  tūlīt būšu atpakaļ
  tūlīt atnākšu
  būsim pēc piecām minūtēm
  pagaidi man zvana
  viņa vēl domā
  viņam vajag uz podiņa
  NAME aizgāja uz tualeti pagaidi
  pagaidi mēs vēl dalām
  pagaidi mēs vēl skaitām
  nu labi ē pagaidi drusciņ
  vai vari mazliet pagaidīt
  pagaidi NAME vēl domā
  pagaidi bērns vēl domā par vilku
  man vajag uz podiņa
  vienu mirklīti man zvana
  vēl neesam gatavi
  pauze ejam padzert tēju
  NAME vēl skaita
  pagaidi man vajag čurāt
  mirklīti mēs apspriežamies
  pagaidi es domāju
  pagaidi vēl neesam padevuši kārtis
  pauze NAME aizgāja uzlikt tēju
  pagaidi NAME vēl skaita
  pagaidi mums jāaiziet pačurāt
  mirklīti man zvana telefons
  uztaisīsim pauzi tēja vārās
  uzgaidi mēs apspriežamies
  vienu mirklīti
  vienu mirklīti NAME meklē brilles
  es tūlīt būšu atpakaļ
  gribu padzerties tūlīt nākšu
  pag
  vēl domāju
  ieturēsim pauzi
  paņemsim pārtraukumu
  pagaidiet lūdzu
  man jāčurā
  zvana telefons vienu brīdi
  ē sekundīti
  nesteidzini mani
  būsim atpakaļ pēc piecām minūtēm
  apturi uz brīdi
  NAME aizgāja uz podiņa
  jāpagaida NAME
  mēs paēdīsim un tad turpināsim
  dod laiku apdomāties
  nekur neej
  atvaino man uz brītiņu jāaiziet
  kārtis nokrita pagaidi
  mazu atpūtas brīdi
  vēl dalām uzgaidi
  hmm jāpadomā
  stop uz mirkli
quit: |
  iziet
  aizver spēli
  atā
  uz redzēšanos
  šodienai pietiks
  beidzu spēlēt
  izslēdz spēli
  ejam gulēt
  visu labu
  ar labu nakti
  taisi ciet
  es eju prom
  aizver programmu
  līdz rītam
  beidzam šovakar
  gribu iziet
  man jāskrien
  slēdz ārā
  uz šodienu viss
  čau līdz nākamajai reizei
  paldies, šovakar pietiks, ejam gulēt
  beidzam
  beigsim
  beigt spēli
  iziet no spēles
  es gribu beigt spēli
  es vairs negribu spēlēt
  negribu vairs
  es vairs nespēlēšu
  šodienai pietiek
  viss beidzam
  šodien viss
  laiks gulēt
  mums jāiet gulēt
  vai varam beigt
  viņa vairs negrib spēlēt
  nu labi ē beigsim šodien
  paldies mums pietiks
  mums jāiet vakariņās beigsim spēli
  paldies šodien pietiks
  atā aitiņas
  beigsim spēli bērns ir noguris
  paldies šodienai pietiks
  mums jāiet gulēt beidzam
  paldies šovakar pietiks
  mums jāiet vakariņās beidzam spēli
  negribu vairs spēlēt
  laiks iet gulēt
  izslēdz
  mēs beidzam
  man jāiet prom
  es vairs nespēlēju
  gribu ārā no spēles
  kā iziet no spēles
  lūdzu izbeidz spēli
  pārtraucam spēlēt pavisam
  es padodos
  nu labi turpināsim rīt
  bērnam jāiet gultā
  šovakar vairs nespēlēsim
  izeja
  ē es laikam beigšu
  atvaino mums jābeidz
  gana spēlēts
  es izstājos
  aizvērt programmu
  ejam čučēt
  paldies šodien viss
  laid mani ārā
  līdz nākamajai reizei
  pamest spēli
save: |
  mus sauc pusdienas saglaba speli
  saglabā spēli
  noglabā
  saglabā partiju
  pieglabā šo
  saglabā uz vēlāku
  iegaumē šo vietu
  noseivo
  gribu saglabāt
  saglabā lūdzu
  nepazaudē šo spēli
  saglabā rītdienai
  vai saglabāji
  piefiksē kur palikām
  saglabā stāvokli
  noglabā partiju
  paturi spēli atmiņā
  vari saglabāt
  saglabāšana
  saglabā tagad
  saglabā pabeigsim rīt no rīta
  saglabā spēli, mums jāiet vakariņās
  saglabā spēli mūs sauc pusdienās
  saglabā
  saglabāt
  saglabāt spēli
  lūdzu saglabā šo spēli
  saglabājiet
  saglabāsim
  es gribu saglabāt spēli
  vai var saglabāt
  vai vari saglabāt spēli
  kā saglabāt
  vai spēle ir saglabāta
  vai tas saglabājās
  vai tu saglabāji
  vai spēle saglabāsies
  saglabā uz vēlāku laiku
  saglabā līdz rītdienai
  saglabā rezultātu
  saglabā kur esam
  noglabā spēli
  atceries šo spēli
  pieglabā lai rīt var turpināt
  viņa grib saglabāt spēli
  nu labi ē saglabā to
  pagaidi vispirms saglabā
  saglabā turpināsim rīt
  mums jāiet gulēt turpināsim rīt
  saglabā pabeigsim pēc vakariņām
  saglabā rīt turpināsim
  lūdzu saglabā
  kā saglabāt spēli
  seivot
  pieglabā šo spēli
  atceries kur mēs palikām
  vai tu atcerēsies šo spēli
  saglabā progresu
  vai mans progress nepazudīs
  ieraksti spēli atmiņā
  ē saglabā šo vietu
  vari saglabāt rītdienai
  vai spēle saglabājas automātiski
  vajag noglabāt spēli
  izveido saglabājumu
  uztaisi seivu
  pag vispirms saglabā
  vai viss ir saglabāts
  negribu pazaudēt šo spēli
  paglabā līdz rītam
  vai varēs vēlāk turpināt no šīs vietas
  saglabā failā
  kur spēle tiek saglabāta
  piefiksē pašreizējo stāvokli
  saglabājiet mūsu partiju
  drošības pēc saglabā
  vai man pašam jāsaglabā
  aizmirsu saglabāt
  ja aizvēršu vai spēle pazudīs
  iegaumē šo partiju
  neaizmirsti saglabāt
repeat: |
  nosauc vēlreiz visus
  nolasi uzdevumu vēlreiz
  pastāsti stāstu vēlreiz
  kāds bija jautājums
  ko ko
  atkarto uzdevumu mes neatceramies
  atkārto lūdzu
  ko teici
  nedzirdēju
  saki vēlreiz
  pasaki atkal
  nesadzirdēju
  kāds bija jautājums
  atkārto jautājumu
  ko tu tur teici
  nolasi vēlreiz
  ko lūdzu
  pēdējo teikumu vēlreiz
  palaidu gar ausīm
  atkārtojiet
  ko tu jautāji
  neuztvēru atkārto
  vēlreiz pasaki
  vari atkārtot
  ko tu sacīji
  atkarto
  nolasi uzdevumu vēl vienu reizi
  pasaki to pēdējo vēlreiz, lūdzu.
  nolasi vēlreiz viņš bija palīdis zem galda
  ko tu prasīji man tējkanna svilpa
  lūdzu atkārto
  atkārtot
  atkārto vēlreiz
  pasaki vēlreiz
  pasaki to vēl vienu reizi
  vai vari atkārtot
  vai varat lūdzu atkārtot
  ko tu teici
  ko tu tikko teici
  kā lūdzu
  ko ko
  es nedzirdēju
  piedod nedzirdēju
  atkārto pēdējo
  atkārto pēdējo teikumu
  ko viņš tur pateica
  vēlreiz to pašu teikumu
  viņa nedzirdēja pasaki vēlreiz
  nu ē atkārto ko teici
  pagaidi ko tu saki
  vēlreiz mēs nedzirdējām
  atvaino nesadzirdēju jautājumu
  nolasi beigas vēlreiz
  ko tu prasīji
  vēlreiz jautājumu lūdzu
  atkārto lūdzu pēdējo teikumu
  ko viņa prasīja
  atvaino nesadzirdēju vēlreiz
  pasaki to pēdējo vēlreiz
  pasaki vēlreiz es nesadzirdēju
  par kuru tu jautāji
  atvaino nesadzirdēju pasaki vēlreiz
  vēlreiz
  ko
  piedod ko
  saki vēl vienu reizi
  nolasi to vēlreiz
  ko tu tikko pateici
  es nesaklausīju
  palaidu garām ko tu teici
  ē kā tu teici
  izlasi pēdējo rindu
  pēdējos vārdus vēlreiz
  neklausījos pasaki atkal
  te bija troksnis nedzirdējām
  ko viņa tur teica
  gribu to dzirdēt vēlreiz
  pag ko tu saki
  vari to pašu pateikt otrreiz
  kā kā
  neuztvēru beigas
  bērns runāja virsū atkārto
  ko sacīji
  es nepaspēju noklausīties
  atskaņo pēdējo frāzi
  kas tur bija teikts
  atvaino nedzirdēju pēdējo vārdu
  nu saki vēlreiz
  man paskrēja gar ausīm
  ko jūs teicāt
  lūdzu to teikumu no jauna
  pārlasi
define: |
  kas ir līga
  ko nozīmē revanšs
  ko nozīmē tie paši dalījumi
  ko nozime spiekis mazdels prasa
  kas ir aploks
  ko nozīmē raunds
  kas ir kava
  kas ir ganāmpulks
  ko nozīmē dalītājs
  izskaidro vārdu
  kas ir trijnieks
  ko nozīmē padot
  nesaprotu šo vārdu
  kas ir līderis
  vārda nozīme
  ko nozīmē bots
  kas ir jērs
  kas tas revanšs
  definē gans
  ko sauc par kavu
  kas ir vieninieks
  ko nozīmē izredzes
  kas ir ganības
  paskaidro vārdu kaimiņš
  kas ir aizbīdnis
  ko tas nozīmē
  ko nozīmē šis vārds
  kas tas par vārdu
  es nezinu tādu vārdu
  ko nozīmē aploks
  kas ir gans
  ko nozīmē ganīt
  kas ir raunds
  kas ir revanšs
  ko nozīmē revanšs
  ko nozīmē neizšķirts
  kas ir kaimiņš
  ko nozīmē izdalīt
  ko nozīmē sajaukt
  kas ir pretinieks
  kas ir bots
  ko nozīmē atmaksa
  kas ir krēsla
  ko nozīmē pārdzīšana
  ko nozīmē pārskats
  viņa grib zināt kas ir aploks
  nu labi ē kas tas revanšs tāds ir
  paskaidro lūdzu vārdu atsaukt
  ko nozīmē rēķini ir nokārtoti
  ko nozīmē klabina
  ko nozīmē sabiedēt
  ko nozīmē sabiedēji
  ko nozīmē gana
  ko nozīmē uzbrukt
  apskatīt vilku
  kas tās tādas ganības
  ko nozīmē vārds kaimiņš
  paskaidro vārdu izdalīt
  kas ir sirojums
  kas tā par krēslu
  kas tas tāds revanšs
  kā saprast vārdu sajaukt
  ko sauc par pretinieku
  atriebība kas tas ir
  mammu kas ir kūts
  ē ko nozīmē kava
  izskaidro lūdzu ko nozīmē raunds
  šo vārdu es nesaprotu
  ko tu domā ar vārdu gājiens
  vārda aploks nozīme
  definē ganāmpulks
  kāda ir ganību definīcija
  bērns prasa kas ir šķūnis
  ko nozīmē uz labu laimi
  nekad neesmu dzirdējusi vārdu kava
  pag ko nozīmē rijīgs
  kā tas ir luncināt
  ko tas vārds nozīmēja
  kā citiem vārdiem pateikt uzbrukums
  vai vari pastāstīt kas ir jērs
  kas domāts ar pārdzīšanu
  aizmirsu ko nozīmē dalītājs
  kas ir auns
  ganīt tas ir kā
  ko apzīmē vārds mijkrēslis
  nepazīstams vārds
  kas tas aploks tāds ir
  kā bērnam izskaidrot vārdu sāncensis
  kas ir kaudzīte
  ko nozīmē noguldīt
  kas ir laupījums
spell: |
  pa burtiem
  izburto
  kā raksta vilks
  kā rakstās suns
  burto aita
  nosauc burtus
  izburto vārdu aitiņa
  kā uzrakstīt sunītis
  NAME pa burtiem
  kādi tur burti
  burtu pa burtam
  kā pareizi rakstīt
  noburto to
  pareizrakstība vārdam gans
  ar kādiem burtiem
  kā raksta kārts
  izburto manu vārdu
  vari izburtot
  kā raksta raunds
  ka to raksta
  kā raksta NAME
  kā rakstās NAME
  kā tas rakstās
  kā uzrakstīt NAME
  kā pareizi raksta NAME
  nosauc pa burtiem
  pasaki pa burtiem NAME
  izburto NAME
  izburto to
  burtot NAME
  kā raksta viņa vārdu
  kā rakstās viņas vārds
  kā raksta suns
  kā raksta aitiņa
  kā rakstās revanšs
  kā raksta vārdu aploks
  kā uzrakstīt trijnieks
  ar kādiem burtiem raksta NAME
  kādi burti ir vārdā NAME
  ar kādu burtu sākas NAME
  vai vari nosaukt pa burtiem
  viņa grib zināt kā raksta suns
  nu labi ē kā to uzrakstīt
  lūdzu pa burtiem to vārdu
  kā raksta vārdu NAME
  kā raksta vārdu vilks
  kā rakstās vilks
  kā uzrakstīt aitiņa
  pasaki pa burtiem ganāmpulks
  kā pareizi raksta vārdu suns
  burto
  noburto šo vārdu
  lūdzu NAME pa burtiem
  kā viņas vārdu raksta
  viņa vārdu pa burtiem
  kāda ir pareizrakstība
  vai NAME raksta ar garumzīmi
  vai aitiņa rakstās ar mīksto ņ
  ē kā rakstīt aploks
  vari izburtot vārdu kārts
  es nemāku uzrakstīt NAME
  kā jāraksta raunds
  no kādiem burtiem sastāv vārds gans
  nodiktē pa burtiem
  ar vienu vai diviem burtiem to raksta
  pag kā to vārdu rakstīja
  izlasi pa vienam burtam
  kā raksta manu vārdu
  rakstība vārdam revanšs
  saburto man vilku
  kāds ir pirmais burts
  kurš burts tur ir beigās
  vai tur ir garais ā
  aizmirsu kā NAME rakstās
  burtojiet lūdzu
  kā tas vārds ir uzrakstīts
  palīdzi izburtot kaimiņš
  cik burtu ir vārdā NAME
wins: |
  manas uzvaras
  cik reižu vinnēju
  uzvaru skaits
  cik spēļu esmu uzvarējis
  cik partiju vinnēts
  cik reizes zaudēju
  mana uzvaru bilance
  cik uzvaru NAME
  cik man zaudējumu
  vai esmu kādreiz uzvarējusi
  cik uzvaru šodien
  mans labākais rezultāts
  cik reizes NAME vinnēja
  uzvaru statistika
  cik vinnestu man ir
  kam vairāk uzvaru
  cik bieži es uzvaru
  cik reižu pieveicu NAME
  garākā uzvaru sērija
  cik uzvaru kopā
  cik reizes es jau esmu uzvarējusi
  cik reižu es pavisam esmu uzvarējusi?
  cik reizes es esmu uzvarējis
  cik reizes es esmu uzvarējusi
  cik reizes es uzvarēju
  cik reižu esmu vinnējis
  cik spēles es uzvarēju
  cik spēles esmu vinnējusi
  cik man ir uzvaru
  cik man uzvaras
  uzvaras
  mana statistika
  statistika
  parādi statistiku
  kāds ir mans rekords
  mans rekords
  cik spēles es zaudēju
  cik reizes esmu zaudējis
  cik spēles esmu izspēlējis
  cik spēles mēs jau spēlējām
  cik reizes NAME ir uzvarējis
  cik reizes es uzvarēju NAME
  vai es kādreiz esmu uzvarējusi
  cik uzvaras pēc kārtas
  cik man uzvaru un zaudējumu
  viņa grib zināt cik reizes ir uzvarējusi
  nu labi ē cik man kopā uzvaru
  pasaki lūdzu cik spēles esmu uzvarējis
  cik reizes es esmu vinnējusi
  cik reizes esmu uzvarējusi
  cik reizes es vispār esmu uzvarējusi
  cik spēles esmu uzvarējis
  cik spēļu esmu uzvarējusi
  cik reižu esmu zaudējis
  uzvaras un zaudējumi
  cik spēles esmu nospēlējis
  parādi manus sasniegumus
  lūdzu uzvaru skaitu
  ē cik partijas esmu vinnējis
  mans labākais rezultāts visās spēlēs
  cik uzvaru pēc kārtas
  kāda ir mana bilance
  cik reizes esmu pieveicis NAME
  cik spēles NAME ir uzvarējusi
  kurš ir uzvarējis visvairāk spēļu
  cik spēles šodien vinnēju
  mans uzvaru procents
  rekordi
  pastāsti cik man kopā uzvaru
  vai tu skaiti manas uzvaras
  kā man gājis iepriekšējās spēlēs
  aizmirsu cik reižu esmu vinnējusi
  kura uzvara man šī ir
  cik spēles mēs pavisam esam spēlējuši
  vai man vairāk uzvaru vai zaudējumu
  visu laiku rezultāti
  mana uzvaru sērija
  nu cik reižu es jau vinnēju
  cik neizšķirtu man ir bijis
  kopējais spēļu rezultāts
  vai šī ir mana pirmā uzvara
  nosauc manu rekordu
  cik partiju esmu paspēlējis
