# Model-written lines, one a line, by what they are for.
go-play: |
  nu tad uzspelesim
  nu uzspelejam
  vienu atru partiju pirms miega
  uzspelesim vienu partiju kamer ara list
  dali kartis es to jerinu vinnesu
  nu dali mes esam gatavi
  nu uzspelejam vienu kamer kartupeli varas
  labi NAME sarunats dali kartis
  jauna spēle
  gribu spēlēt
  uzspēlēsim
  sākam spēli
  sāc jaunu spēli
  spēlējam
  izveido spēli
  gribu uzspēlēt kārtis
  davai spēlējam
  sarīko partiju
  jaunu partiju
  paspēlēsim
  klāj galdu jaunai spēlei
  vai varam uzspēlēt
  laiks spēlēt
  bērns grib spēlēt
  gribam spēlēt aitiņas
  sagatavo spēli
  uztaisi jaunu spēli
  parasto spēli
  spēlēt ar botiem
  gribu spēlēt pret datoru
  sāksim partiju
  nu ko uzspēlējam
  uzraujam partiju
  uzsitam kārtis
  gribu izvēlēties spēlētājus un sākt
  spēli trijiem
  saliec jaunu galdu
  iesāc spēli
  es nācu spēlēt
  palaid spēli
  startē spēli
  mēs ar meitu gribam uzspēlēt
  spēlēsim swipsheep
  vienu partiju lūdzu
  kā sākt spēli
  gribas paspēlēt
  noorganizē spēli
  ķeramies pie spēles
  atver jaunu spēli
  spēli četriem cilvēkiem
  ejam spēlēt
  varbūt uzspēlējam
  gribu īstu partiju ar botiem
  uzliec spēli
  spēlēt lūdzu
  sākt jaunu
  spēlēsim ar aitām un vilkiem
go-quick: |
  ātrā spēle
  ātru partiju
  uzreiz dali
  vienkārši izdali
  bez jautājumiem sākam
  fiksu spēli
  ātri uzspēlēsim
  spēli uz ātru roku
  dali un viss
  ātrais starts
  neko neprasi tikai dali
  gribu spēlēt tūlīt pat
  zibenspēle
  bez iestatīšanas
  žigli vienu partiju
  man ir piecas minūtes ātru spēli
  sāc uzreiz ar jebkuriem
  vienalga ar ko tikai ātri sākam
  ašo spēli
  bez gatavošanās
  uzreiz pie kārtīm
  fiksi uzmet spēli
  tūlītēju spēli
  spēli bez liekām runām
go-guided: |
  mācību spēle
  spēli ar atgādinājumiem
  spēli ar palīdzību
  spēle iesācējam
  vadīto spēli
  gribu spēlēt ar padomiem
  pirmo spēli ar skaidrojumiem
  spēlēsim un tu saki priekšā
  spēle ar pamācībām
  palīdzi man spēles laikā
  izmēģinājuma spēle
  partiju ar norādēm
  spēli kur viss tiek paskaidrots
  bērnam spēli ar palīgu
  iesācēju partiju
  gribu mācīties spēlējot
  spēli ar treneri
  uzspēlēsim ar paskaidrojumiem
  spēli kurā atgādina noteikumus
  prove ar palīdzību
  parauga spēli ar atbalstu
  izved mani cauri vienai partijai
  spēli ar priekšā teikšanu
  iesildīšanās spēli ar norādēm
go-resume: |
  turpinām vakardienas spēli
  pabeigt vakardienas spēli
  turpināt iepriekšējo spēli
  atpakaļ pie manas spēles
  turpināt spēli
  turpinām kur palikām
  kur es paliku
  atsākt
  atsāc spēli
  turpināt iesākto
  atpakaļ pie manas spēles
  gribu pabeigt iesākto
  turpini vakardienas spēli
  kur mēs apstājāmies
  no tās pašas vietas
  atver pēdējo spēli
  man bija nepabeigta spēle
  pabeigsim to partiju
  atgriezties spēlē
  turpināsim no vakardienas
  kur beidzām pagājušoreiz
  ved atpakaļ kur biju
  atsākam
  esmu atpakaļ turpinām spēli
  iesākto partiju lūdzu
  spēlējam tālāk veco spēli
  kur es biju
  ko es pēdējo spēlēju turpinām
  no vietas kur pārtraucām
  atsākt pārtraukto
  gribu turpināt savu spēli
  mēs nepabeidzām
  turpini no pēdējās reizes
  atpakaļ pie partijas
  pie kā mēs palikām
  pusē pamesto spēli
  atsāc kur beidzu
  to pašu spēli kas no rīta
  turpināt iepriekšējo
  vai mana spēle vēl ir gribu turpināt
  paēdām varam turpināt spēli
  ejam atpakaļ pie iesāktā
  izspēlēsim līdz galam to veco
  atgriez mani pie spēles
  turpināsim ko sākām
  pēdējo nodarbi turpināt
  nepabeigto lūdzu
  cik tālu tikām turpinām
  bērns grib turpināt vakardienas partiju
  atsāksim no turienes
  atlikto spēli
  kur biju palikusi
  turpinām veco
go-adventure: |
  gribu to pasaku
  tagad gribu piedzivojumu
  gribu piedzivojumu vakara pasakas vieta
  vina grib to piedzivojumu
  gribu piedzivojumu jo ara tapat nelaiz
  piedzīvojums
  gribu piedzīvojumu
  sākt piedzīvojumu
  stāsta režīms
  ejam kalnos
  gribu pasaku
  pastāsti pasaku
  uz piedzīvojumu
  dodamies ceļojumā
  spēlēt stāstu
  atver piedzīvojumu
  kalnu piedzīvojums
  gribu ceļot pa kalniem
  turpināt piedzīvojumu
  turpinām pasaku
  stāstu lūdzu
  bērns grib pasaku par aitiņām
  teksta piedzīvojums
  kampaņa
  kvestu gribu
  dosimies dēkās
  ejam piedzīvojumos
  spēli ar stāstu
  sižeta režīms
  uz kalniem
  gribu izpētīt pakalnus
  to kur staigā pa kalniem
  pasaku spēle
  atpakaļ uz stāstu
  palaid piedzīvojumu
  sāksim ceļojumu
  vai var spēlēt piedzīvojumu
  gribu uz pasaku
  aizved mani kalnos
  pārgājienā ar aitiņām
  stāstiņu
  to spēli ar nodaļām
  laiks piedzīvojumam
  davai piedzīvojumu
  meita prasa to stāstu
  ieslēdz pasaku
  ceļojums pa ganībām
  mūsu stāstu tālāk
  gribu klaiņot pa kalniem
  lielais ceļojums
  vakara pasaciņu
  piedzīvojumu spēli
  kur ir piedzīvojums
  pārslēdz uz stāstu
go-learn: |
  iemaci mani no sakuma
  iemaci mums no pasa sakuma
  saksim ar nodarbibam mes neko nemakam
  saksim labak ar nodarbibam viss ir aizmirsies
  nodarbības
  gribu mācīties
  iemāci spēlēt
  iemāci mani
  sākt nodarbības
  apmācība
  pamāci bērnu
  iemāci manai meitai spēlēt
  mācīsimies
  pirmo nodarbību
  gribu iemācīties spēli
  tutoriāls
  uz nodarbībām
  mācības
  sāc apmācību
  apmāci mūs
  dēlam jāiemācās spēlēt
  macities
  iemāci no nulles
  mācību stundas
  gribu uz skoliņu
  ievadkurss
  pamatus iemāci
  māci pa solītim
  turpināt nodarbības
  turpinām mācības
  vai vari mani iemācīt
  atver nodarbības
  nodarbības bērniem
  piecgadniekam iemācīt
  sāksim ar mācībām
  vispirms pamācīsimies
  gribu apgūt spēli
  ierādi kā spēlē
  esi mans skolotājs
  apmācību režīms
  iziet apmācību
  mazais grib mācīties
  vajag nodarbību
  pamācies ar mums
  iemāciet lūdzu spēlēt
  laiks mācībām
  mācību kursu
  palīdzi iemācīt mazdēlu
  gribu iziet visas septiņas nodarbības
  davai mācāmies
  iesācēju nodarbības
  ejam mācīties
  paskolo mani
  nodarbibas ludzu
go-practice: |
  gribu patreneties
  man japatrenejas lai varu omi sakaut
  drusku patreneties gribetos
  treniņš
  gribu trenēties
  uzdevumi
  dod uzdevumu
  patrenēsimies
  mīklas
  gribu risināt uzdevumus
  vingrinājumi
  pavingrināties
  treniņa režīms
  uz treniņu
  uzdod mīklu
  atver uzdevumus
  prāta mežģi
  puzles
  gribu palauzīt galvu
  pārbaudi mani ar uzdevumiem
  dod kādu situāciju ko atrisināt
  man jāpatrenējas
  sākt treniņu
  parisināsim
  dažus uzdevumus lūdzu
  taktikas uzdevumi
  gribu uztrenēt prasmes
  praktizēties
  prakse
  kāršu mīklas
  atrodi labāko gājienu uzdevumi
  turpināt treniņu
  bērns grib uzdevumus
  uzdevumiņu
  trenē mani
  vai ir kādi vingrinājumi
  ejam trenēties
  laiks treniņam
  davai uzdevumus
  slīpēt gājienus
  atjautības uzdevumi
  pildīt uzdevumus
  iesildīties ar mīklām
  gribu vingrināties
  palaid treniņu
  risināt mīklas
  kādu cietu riekstu
  patrenē manu izvēli
  atpakaļ pie uzdevumiem
  īsu treniņu
  kur ir uzdevumi
  uztaisi man viktorīnu par gājieniem
go-league: |
  līga
  gribu spēlēt līgā
  uz līgu
  sākt sezonu
  līgas spēle
  atver līgu
  čempionāts
  spēlēt čempionātā
  turpināt līgu
  turpinām sezonu
  nākamo līgas maču
  gribu sacensties par kausu
  sacensības
  piesaki mani līgai
  ejam uz līgu
  līgas režīms
  jaunu sezonu
  gribu cīnīties par titulu
  spēlēt divīzijā
  līgas kārtu
  meistarsacīkstes
  piedalīties līgā
  sezonas spēli
  davai līgu
  palaid čempionātu
  laiks līgai
  gribu kļūt par čempionu
  kausa izcīņa
  atpakaļ līgā
  uzspēlēsim līgas partiju
  vai var līgu
  iestāties līgā
  spēli uz līgas punktiem
  gribu kāpt pa divīzijām
  sāksim čempionātu
  dēls grib līgu
  līgas maču lūdzu
  nospēlēt sezonas kārtu
  aitu līga
  gribu sacensībās
  kur ir līga
  pārslēdz uz līgu
  startēt sezonā
  manu līgu
  spēlēšu līgu
  gribu izcīnīt kausu
  ieiet līgā
  ved uz sacensībām
  sezonu lūdzu
go-daily: |
  sodienas dienas speli vel neesmu izspelejis
  pameginasim to dienas speli
  pameginasu to dienas speli
  dienas spēle
  šodienas spēle
  dienas dalījums
  šīsdienas kārtis
  dienas izaicinājums
  gribu dienas spēli
  ikdienas partija
  kāds šodien dalījums
  šodienas izaicinājumu
  dienas partiju lūdzu
  to kas šodien visiem vienāda
  atver dienas dalījumu
  spēlēt šodienas dalījumu
  dienas uzdevums
  šodienas partiju
  ikdienas spēli
  vai ir jauna dienas spēle
  vēl neesmu spēlējis šodienas spēli
  dienas kārtis
  uz dienas spēli
  davai dienas dalījumu
  šīs dienas īpašo spēli
  katras dienas spēle
  palaid šodienas
go-table: |
  mums ir savas kārtis skaiti punktus
  mums ir istas kartis skaiti punktus
  mums ir istas kartis tu tikai skaiti punktus
  mums laukos ir istas kartis vari skaitit punktus
  mums uz galda ir istas kartis vai vari paskaitit punktus
  īstas kārtis
  mums ir īstas kārtis
  skaiti mums punktus
  spēlējam ar īstām kārtīm
  punktu skaitītājs
  esi mūsu rezultātu pierakstītājs
  mums ir kaste ar kārtīm
  spēlēsim pie galda
  fiziskās kārtis
  papīra kārtis
  mēs spēlējam dzīvē
  pieraksti mūsu punktus
  ģimenes spēle ar īstu kavu
  kārtis mums ir pašiem
  mēs paši dalīsim tu skaiti
  galda režīms
  ved punktu uzskaiti
  nopirkām spēli palīdzi skaitīt
  mums ir sava kava
  ar kartona kārtīm
  esi tiesnesis pie galda
  sēžam pie galda ar kārtīm
  vajag punktu lapu
  rezultātu blociņš
  palīdzi spēlēt ar īstajām
  spēlēsim galda spēli ar savām kārtīm
  kārtis jau uz galda skaiti
  atver punktu skaitītāju
  gribam lai uzskaiti punktus
  mums rokās īstās kārtis
  ne ekrānā bet ar īstām
  īsto kāršu režīms
  izņēmām kārtis no kastes
  būsi mūsu sekretārs
  ar taustāmām kārtīm
  spēle klātienē ar kavu
  turi mums rezultātu
  nav papīra kur pierakstīt punktus
  palīgs galda spēlei
  spēlējam virtuvē ar kārtīm pieraksti
  mums ir drukātās kārtis
  ar dzīvām kārtīm
  sākt punktu uzskaiti
  mēs četri ar īstu kavu
  reālās kārtis
  skaitīt punktus ģimenei
  uzdāvināja kārtis gribam ar tām spēlēt
  pavadi mūsu galda spēli
  īstā kava
go-invite: |
  gribu spēlēt ar māsu tīklā
  spēlēt ar draugu no cita datora
  gribam uzaicinat teti lai piesledzas no rigas
  gribu uzaicinat masu lai piesledzas no sava datora
  uzaicināt draugus
  aicināt viesus
  gribu uzaicināt omi
  izveido galdu viesiem
  lai katrs spēlē savā telefonā
  es būšu saimnieks
  atver galdu citiem
  nosūti ielūgumu
  spēlēt ar draugiem tīklā
  uztaisi istabu
  hostot spēli
  kā uzaicināt draugu
  dod saiti draugiem
  lai citi pieslēdzas man
  katram sava ierīce
  ielūgt viesus
  uzaicinat
  gribu spēlēt attālināti ar brāli
  uzņemt viesus
  izveido kodu draugiem
  sarīkot tiešsaistes spēli
  uzaicini NAME no viņa telefona
  pasauc draugus no viņu ierīcēm
  vairāku ierīču spēle
  ielūgums
go-join: |
  draugs atsūtīja kodu
  man ir kods
  mani uzaicināja
  pievienoties
  pievienoties galdam
  man ir kods
  mani uzaicināja
  pieslēgties drauga spēlei
  ievadīt kodu
  gribu pie NAME galda
  ieiet istabā
  esmu viesis
  man atsūtīja saiti
  pievienoties NAME spēlei
  kur ievadīt ielūguma kodu
  draugs jau izveidoja galdu
  pieslēgties
  saņēmu ielūgumu
  kā tikt drauga spēlē
  pievienoties ar kodu
  gribu iet ciemos pie cita galda
  pieslēdz mani mammas spēlei
  mani gaida pie galda tīklā
  atrast drauga galdu
  piebiedroties citu spēlei
  savieno ar saimnieku
  pieņemt ielūgumu
  ienākt kā viesim
go-phone: |
  spēlēt telefonā
  tālrunī
  gribu uz telefona
  kā spēlēt mobilajā
  pārcelt uz telefonu
  atver manā tālrunī
  vai var planšetē
  telefona versija
  gribu spēlēt aifonā
  androidā
  sūti uz manu telefonu
  mobilā versija
  kā dabūt šo telefonā
  turpināt viedtālrunī
  labāk no telefona
  savieno ar manu tālruni
  vai ir lietotne telefonam
  gribu spēlēt dīvānā ar telefonu
  uz mobilo
  palaist planšetē
  bērns grib uz planšetes
  lietot tālruni datora vietā
  pārslēgties uz telefonu
  spēle mobilajā
go-browser: |
  pārlūkā
  atver pārlūkā
  spēlēt pārlūkprogrammā
  tīmekļa versija
  brauzerī
  atver hromā
  gribu mājaslapā
  web versija
  pārej uz pārlūku
  palaid firefox logā
  vai var interneta pārlūkā
  ne terminālī bet pārlūkā
  atver kā tīmekļa lapu
  pārlūka režīms
  rādi pārlūka logā
  gribu spēlēt ar peli pārlūkā
  atvērt safari
  uz pārlūku
  spēli cilnē
  interneta lapā lūdzu
  pārslēdz uz web lapu
go-rules: |
  izlasi noteikumus
  nolasi noteikumus
  visus noteikumus
  izlasi visus noteikumus
  noteikumu grāmata
  pilnie noteikumi
  gribu dzirdēt visus noteikumus
  noteikumus no sākuma līdz galam
  atver noteikumus
  lasi noteikumus skaļi
  noteikumi pilnībā
  nolasi spēles instrukciju no kastes
  noteikumu lapa
  izej cauri visiem noteikumiem
  noteikumus pēc kārtas
  visu noteikumu tekstu
  nolasi noteikumu bukletu
  oficiālie noteikumi
  gribu noklausīties noteikumus
  uz noteikumiem
  nolasi mums noteikumus lūdzu
  noteikumu saraksts
  pārlasi noteikumus
  spēles nolikums
  lasīt noteikumus
  visas noteikumu nodaļas
go-box: |
  mana kaste
  mājas noteikumi
  mainīt noteikumus
  mūsu kastē ir citādi
  mums ir citas kārtis kastē
  iestatīt mājas noteikumus
  mēs spēlējam citādi
  pielāgot kavu
  manā komplektā ir vairāk vilku
  kastes iestatījumi
  mums ir cits izdevums
  nomainīt kāršu skaitu
  savus noteikumus
  mūsu instrukcijā rakstīts citādi
  kastītē trūkst viena suņa
  rediģēt kavas sastāvu
  gribu mainīt raundu skaitu
  noteikumu varianti
  mūsu ģimenē ir savi noteikumi
  atver manu kasti
  uzliec ka vilks drīkst atpūsties
  mana versija atšķiras
  pielabot noteikumus
  saskaņot ar manu kasti
go-export: |
  eksportēt
  rezerves kopija
  uztaisi dublējumu
  eksportē manas spēles
  pārnest spēles uz citu datoru
  dublēt datus
  saglabā visu zip failā
  bekaps
  gribu paņemt spēles līdzi
  izveido arhīvu
  nokopē manu progresu
  pārvācos uz jaunu datoru
  datu eksports
  sapako manus failus
  kā nezaudēt spēles mainot ierīci
  izvadi visus datus
  kopiju zibatmiņā
  rezerves kopiju lūdzu
  lejupielādēt savus datus
  arhivē visu
  pārcelt progresu prom
  taisi bekapu
  izeksportē profilus
  drošības kopija
go-import: |
  importēt
  importē manas spēles
  atjaunot no rezerves kopijas
  ielādē dublējumu
  man ir zip fails ar spēlēm
  ielasīt arhīvu
  datu imports
  atnesu spēles no vecā datora
  atjauno no bekapa
  ielādēt eksportu
  ieliec manu veco progresu no faila
  atpako manu kopiju
  paņem datus no zibatmiņas
  augšupielādēt kopiju
  man ir rezerves kopija
  ievietot eksportētās spēles
  ieimportē profilus
  dabūt atpakaļ datus no arhīva
  ielasi datus no citas ierīces
  kā importēt
  atver dublējuma failu
  ielādē zip
  pārnest šurp no vecā telefona
  imports lūdzu
go-add-file: |
  pievienot failu
  pievienot botu no faila
  pievienot nodaļu
  man ir bota fails
  ielādē jaunu nodaļu
  instalēt botu
  draugs atsūtīja botu
  uzstādīt nodaļu no faila
  ieliec manu nodaļu
  lejupielādēju jaunu nodaļu
  pievieno bota failu
  paša rakstītu nodaļu pievienot
  ielasi botu no datnes
  pievienot botu vai nodaļu
  jauns stāsta fails
  kā pievienot svešu botu
  iekopē šo botu spēlē
  pievienot failu ar tēlu
  papildu nodaļas fails
  augšupielādēt botu
  instalē papildinājumu
  man ir fails ar jaunu piedzīvojumu
go-list-bots: |
  pret ko var spēlēt
  kādi pretinieki ir
  botu saraksts
  kādi ir boti
  ar ko var spēlēt
  kādi tēli te ir
  nosauc visus pretiniekus kas pieejami
  parādi botus
  kas ir spēles varoņi
  iepazīstini ar tēliem
  kādi zvēri te spēlē
  pret ko es varu spēlēt
  visi boti
  cik botu ir
  tēlu saraksts
  kādus pretiniekus var izvēlēties
  uzskaiti personāžus
  kadi boti
  kuri dzīvnieki māk spēlēt
  pieejamie boti
  pastāsti par visiem botiem
  gribu iepazīt varoņus
  kādi datora spēlētāji ir
  kurus var izaicināt
  botu galerija
  kā sauc visus tēlus
  kas te vispār dzīvo un spēlē
go-new-bot: |
  jauns bots
  izveidot botu
  gribu savu botu
  uztaisīt savu tēlu
  programmēt botu
  kā uzrakstīt botu
  radīt pretinieku
  taisīsim botu
  veidot jaunu personāžu
  savs robots
  bota sagatave
  gribu uzbūvēt botu
  izdomāt savu zvēru
  izveidot botu no nulles
  uzkodēt savu stratēģiju
  botu redaktors
  dēls grib uztaisīt savu botu
  izveido bota veidni
  gribu pats radīt spēlētāju datoram
  jaunu botu lūdzu
  izveidot botu ludzu
  botu darbnīca
  vai var uztaisīt savu pretinieku
  konstruēt botu
  sākt rakstīt botu
go-simulate: |
  botu turnīrs
  lai boti spēlē savā starpā
  simulācija
  palaid simulāciju
  bots pret botu
  gribu skatīties kā boti spēlē
  simulēt spēles
  salīdzini botus spēlēs
  lai NAME spēlē pret NAME
  botu cīņa
  izspēlē simts spēles starp botiem
  lai zvēri sacenšas bez manis
  tikai boti pie galda
  pārbaudi kurš bots stiprāks
  sarīko botu maču
  dators pret datoru
  es tikai skatīšos lai spēlē paši
  botu sacensības
  nosimulē tūkstoš partiju
  laid botus vienu pret otru
  automātiskās spēles
  izmēģini manu botu pret citiem
  botu kauja
  lai viņi izspēlē paši savā starpā
go-doctor: |
  neko nedzirdu
  nav skaņas
  pārbaudi skaņu
  skaņas tests
  skaņa nestrādā
  balss nedarbojas
  pazuda skaņa
  diagnostika
  kāpēc nekas neskan
  skaļruņi klusē
  austiņās nekā nav
  notestē audio
  kaut kas nav kārtībā ar skaņu
  pilnīgs klusums nekas neskan
  pārbaudīt vai viss strādā
  salabo skaņu
  audio problēma
  teksts ir bet balss nav
  skaņa raustās
  palaid pārbaudi
  tevi vispār nedzird
  skaļruņu pārbaude
  runa ir salūzusi
  dakteris
go-add-voice: |
  pievienot balsi
  lejupielādēt balsi
  dabisku balsi
  gribu cilvēciskāku balsi
  instalē labāku balsi
  tu skani kā robots
  novelc jaunu balsi
  uzstādīt dabisko balsi
  kur dabūt labāku balsi
  kvalitatīvāku balsi lejupielādē
  neironu balss
  ielādē balss pakotni
  gribu lai skan kā īsts cilvēks
  dabiska balss ludzu
  balss ir pārāk mehāniska
  instalēt runas modeli
  pievieno jaunu balsi
  lejuplādē latviešu balsi
  reālistiskāku balsi
  vai var nokačāt balsi
  dzīvāku balsi robota vietā
  papildu balsu lejupielāde
  ieinstalē balsi
  sintētiskā balss griež ausīs vajag dabisku
go-my-name: |
  mainīt vārdu
  nomaini manu vārdu
  gribu citu vārdu
  mans vārds ir nepareizi uzrakstīts
  izlabo manu vārdu
  pārdēvē mani
  vārdā ir kļūda
  sauc mani citādi
  rediģēt vārdu
  jauns vārds man
  mainīt segvārdu
  negribu saukties draugs
  es ierakstīju nepareizu vārdu
  nomainit vardu
  pārrakstīt vārdu
  citu iesauku
  meitas vārds ierakstīts ar kļūdu
  labot profila vārdu
  vai var nomainīt vārdu
  manā vārdā trūkst burta
  samaini manu niku
  gribu pārsaukties
  lietotājvārda maiņa
  man nepatīk mans vārds spēlē
  uzlikt savu īsto vārdu
go-my-face: |
  mainīt seju
  citu bildi man
  nomaini manu attēlu
  mans avatars
  gribu citu seju
  izvēlēties seju
  nomainīt profila bildi
  man nepatīk mana bilde
  gribu izskatīties citādi
  jaunu avataru
  mainīt izskatu
  gribu seju ar brillēm
  uzliec man cepuri bildē
  citu ģīmīti
  mana ikona
  meita grib citu sejiņu
  tā bilde neizskatās pēc manis
  kādas sejas var izvēlēties
  nomaini manu portretu
  gribu rudus matus
  samainīt manu bildīti
  profila attēls
  citu frizūru manam tēlam
  izvēlēties savu attēlu
go-numbered: |
  spēle pēc numura
  dalījums pēc numura
  ievadīt spēles numuru
  man ir dalījuma numurs
  spēle numur 42
  dalījums 1234
  sēkla 7
  spēlēt ar sēklu
  gribu konkrētu dalījumu
  numurēta spēle
  draugs iedeva spēles numuru
  izdali numuru 500
  seed 99
  partija ar numuru
  ievadīšu sēklas skaitli
  dalījumu numur pieci
  atver spēli ar numuru simts
  izvēlēties dalījuma numuru
  gribu to pašu numuru ko draugs spēlēja
  kārtis pēc skaitļa
  uzliec sēklu
  numurētais dalījums
  noteiktu spēles numuru
go-folder: |
  atver mapi
  mana mape
  kur ir mani faili
  parādi failu mapi
  kur glabājas spēles
  atvērt datu mapi
  spēles direktorija
  kurā mapē viss saglabāts
  atver folderi
  failu atrašanās vieta
  ceļš uz maniem failiem
  parādi failu pārlūkā
  kur diskā ir mani dati
  atver manu failu mapi
  saglabāto failu mape
  uz mapi
  kur tu liec failus
  gribu redzēt savus failus
  kur meklēt pierakstu failu
  atver katalogu
  mapi lūdzu
  kur datorā ir mana mape
  datņu mape
  parādi direktoriju
challenge: |
  gribu spēlēt pret NAME
  izaicinu NAME
  spēlēt ar lapsu
  pret NAME
  uzspēlēsim ar NAME
  gribu pieveikt NAME
  dod man NAME par pretinieku
  izaicināt lapsu
  spēle pret vilku
  es pret NAME
  cīņa ar NAME
  gribu sacensties ar NAME
  NAME es tevi izaicinu
  vai varu spēlēt pret NAME
  partiju ar NAME
  duelis ar NAME
  gribu uzvarēt lapsu
  spēlēšu pret veco runci
  sarīko maču ar NAME
  NAME nāc spēlēt pret mani
  mēroties spēkiem ar NAME
  gribu pretī NAME
  pret lapsu lūdzu
  bērns grib spēlēt pret NAME
  izaicinājums NAME
  gribu spēlēt ar jēriņu
  jaunu spēli pret NAME
  pamēģināšu pret NAME
  laid mani pret NAME
  sakaušu NAME
  stāšos pretī NAME
  davai pret NAME
  gribu spēkoties ar vilku
  mans pretinieks būs NAME
  spelet pret NAME
  metu izaicinājumu NAME
  gribu apspēlēt NAME
  šodien pret NAME
  uzliec spēli ar NAME
  sauc šurp NAME uz partiju
  vai NAME uzspēlēs pret mani
  gribu cīnīties ar lapsu
  pret NAME un NAME
  maču pret pūci
  izsaucu NAME uz divkauju
  pārbaudīšu sevi pret NAME
  gribu spēlēt ar to viltīgo lapsu
  spēle ar NAME
  NAME pret mani
  laiks pieveikt NAME
