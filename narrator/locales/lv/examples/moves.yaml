# Model-written lines, one a line, by what they are for.
ready: |
  nu dali tik ārā
  labi NAME spēlējam
  nu NAME dali
  dali kārtis
  dod manas kārtis
  viss izdarijam ejam talak
  viss karti panemu varam iet talak
  gatavs ejam talak
  viss ejam talak
  esam gatavi
  izdarīts
  viss izdalīts
  padevām
  kārtis rokā
  varam sākt
  visi gatavi
  paņēmu kārti
  samainījāmies
  esmu gatava
  viss padarīts
  sajaucām
  visi padeva
  nu esam
  izvilku
  pabeidzām
  kartītes izdalītas
  gatavībā
  vilki nolikti
  mēs tikām galā
  gatavs
  gatava
  gatavi
  esmu gatavs
  es esmu gatava
  mēs esam gatavi
  aiziet
  darīts
  izdarījām
  izdalījām
  kārtis ir izdalītas
  NAME izdalīja
  visi ir padevuši
  esam samainījušies
  saskaitījām
  viss gatavs
  esmu atpakaļ
  viņa ir gatava
  NAME jau paņēma kārti
  NAME jau paņēma turpini
  NAME jau paņēma kārti turpinām
  viss kārti izvilku varam iet tālāk
  kārtis izdalītas
  esam padevuši kārtis
  mēs to izdarījām
  nu viss gatavs
  es esmu gatavs
  pabeidzām dalīt
  visiem ir trīs kārtis turpini
  sajaucu un izdalīju
  kārtis paceltas
  ē jā tas ir izdarīts
  visi ir izvēlējušies
  vilki ir nolikti
  uzbrukums pabeigts
  viss kārtībā braucam
  padots
  esmu beidzis dalīt
  nolikām
raid: |
  NAME apzog NAME
  NAME iet pie NAME
  NAME vilks uzbrūk NAME
  NAME zog no NAME
  NAME uzbrūk man
  NAME sūta vilku NAME
  NAME laupa NAME
  NAME uzskrēja NAME sunim
  mamma uzbrūk tētim
  NAME metas virsū NAME
  NAME velk no NAME
  NAME izvēlējās uzbrukt NAME
  NAME kož NAME
  NAME vilciņš pie NAME
  tētis uzbrūk NAME
  NAME uzbrūk omītei
  NAME apzaga NAME
  NAME ņem no NAME
  NAME medī pie NAME
  NAME uzbruk NAME
  NAME uzbruka NAME bet NAME ir suns, ko tagad?
  NAME uzbruka NAME
  NAME uzbruka NAME ko tagad
  NAME uzbrūk NAME kas tālāk
  NAME vilks iet pie NAME
  NAME sūta vilku pie NAME
  NAME grib uzbrukt NAME
  NAME uzbruka NAME un viņai ir suns
  NAME uzbrūk NAME bet viņam ir suns ko darīt
  NAME uzbruka NAME kam nav suņa
  NAME uzbrūk NAME un suņa nav
  NAME uzbrūk NAME bet viņai nav kāršu
  NAME uzbruka NAME kam ir tikai viena kārts
  NAME uzbruka man ko tagad
  NAME uzbrūk man un man ir suns
  es uzbruku NAME un viņam ir suns kas tagad
  viņš uzbruka mammai un viņai ir suns
  mamma uzbrūk omei
  vilks uzbruka NAME un viņa parādīja suni
  NAME parādīja suni ko tagad dara vilks
  NAME vilks satika NAME suni kas tālāk
  NAME izvilka no NAME vilku ko tagad
  NAME uzbrūk NAME ar diviem vilkiem
  NAME uzbruka NAME kam ir divi suņi
  nu labi ē NAME uzbrūk NAME
  tātad NAME uzbruka NAME ko mums darīt
  NAME uzbruka NAME un NAME ir suns ko tagad
  NAME vilks nāk pie manis
  NAME uzbruka NAME bet viņam ir suns ko tagad
  NAME vilks nāk pie manis ko man darīt
  sūtīt NAME vilku pie NAME
  NAME uzbrūk NAME ko tagad darīt
  NAME vilks iet pie NAME bet NAME ir suns
  NAME uzbruka NAME un viņai ir suns ko tagad
  NAME vilks uzbrūk NAME kuram nav kāršu
  NAME uzbrūk NAME bet viņam ir suns
  NAME uzbruka NAME un suņa nav
  NAME uzrīdīja vilku NAME
  NAME nolika vilku priekšā NAME ko darīt
  ē NAME uzbrūk NAME un viņai tukša roka
  NAME uzbruka man ko man tagad darīt
  es uzbruku NAME un viņš parādīja suni kas tagad
  NAME ar abiem vilkiem uzbrūk NAME
  NAME otrais vilks iet uz NAME
  NAME uzbrūk NAME kurai ir divi suņi
  NAME vilks satika NAME suni kurš velk kārti
  NAME aizstāvas ar suni pret NAME
  NAME izspēlēja suni bet NAME vairs nav kāršu
  NAME uzbruka NAME kurš no kura ņem
  pag NAME uzbrūk NAME ko viņi dara
  viņa uzbrūk NAME un viņam nav suņa
  viņš uzsūtīja vilku NAME kas notiek tālāk
  NAME velk kārti no NAME vai pareizi
  NAME uzbrūk NAME kam palikusi viena kārts
  tātad NAME laiž vilku pie NAME
  NAME vilks pret NAME
  NAME uzbrūk atpakaļ NAME
  NAME uzbruka NAME un izvilka suni ko tagad
  NAME tikko uzbruka NAME lūdzu pasaki kas jādara
  NAME vienu vilku sūta NAME otru NAME
  meita uzbrūk tētim un viņam ir suns
  dēla vilks uzbruka NAME kā rīkoties
  NAME uzbruks NAME
  NAME saņēma uzbrukumu no NAME un viņai ir suns
  NAME iet virsū NAME bet tur nav ko ņemt
  tagad NAME uzbrūk NAME bez suņa
  NAME vilks uzskrēja NAME sunim
  mums NAME uzbruka NAME un abiem ir suņi
entry: |
  NAME divi vilki
  NAME pirmaja raunda bija piecas
  NAME ir cetras aitinas
  NAME piecas NAME tris
  kluda NAME bija septinas
  man nav neviena
  NAME viens NAME divi
  NAME pagajusaja raunda bija piecas
  NAME divnieks un vieninieks
  soreiz nevienas
  oi NAME bija piecas nevis sesas
  nevienam nav vilku
  viņai nekas netika
  nevienas
  NAME trapijas divi
  NAME nav neviena bet NAME viens
  man soreiz vilku nav
  man ir piecas delin
  NAME tris un viena tatad cetras
  nevienas pasas nabaga NAME
  izlabo NAME bija septinas nevis sesas
  3 and 2 and 1
  3 and 3 and 2
  izlabo NAME bija piecas nevis sešas
  apaļa nulle
  trīs un divas tātad piecas
  NAME ir septiņas viņa mūs tūlīt panāks
  šoreiz man nav neviena
  NAME divi tagad sargieties
  nevienas, viņai tikai suņi.
  oi, NAME bija septiņas, ne sešas
  NAME ir divas kārtis ar divām aitiņām un sunītis
  tā, NAME sanāk piecas, un NAME ir septiņas.
  NAME tomēr arī ir viens vilks, nepamanīja
  izlabo, NAME pirmajā raundā bija piecas aitas, nevis četras
  viens, ā, nē, te ir vēl viens, tātad divi.
  NAME divi, NAME nav, NAME viens
  šoreiz neviena, tikai aitas.
  man ir viens
  oi NAME bija septiņas nevis sešas viena zem krūzes palika
  nabaga NAME nav nevienas
  NAME ir trijnieks un vēl viena aitiņa
  tūlīt uzlikšu brilles tā piecas
  NAME viens un NAME nav neviena
  man šoreiz neviena
  NAME ir divi ak tu viltniece
  NAME ir piecas aitiņas
  NAME saskaitīja četras
  NAME dabūja sešas aitiņas
  NAME šajā raundā ir trīs
  NAME bija 5 pirmajā raundā
  NAME otrajā raundā bija četras
  NAME nav nevienas aitiņas
  NAME nulle
  NAME 4
  izlabo NAME uz 6
  nomaini NAME uz piecām
  ieraksti NAME septiņas
  pieskaiti NAME vēl vienu aitiņu
  noņem NAME divas aitiņas
  NAME ir sešas nevis piecas
  īstenībā NAME bija trīs
  nē viņai bija četras
  man bija piecas nevis četras
  NAME arī ir vilks
  NAME parāda vienu vilku
  NAME parāda divus vilkus
  NAME nav vilka
  nevienam nav vilku
  vilku nav
  vilks ir tikai NAME
  mammai ir 5 un omei 3
  nu labi ē NAME sanāca astoņas
  piedod NAME tomēr ir viens vilks
  viens
  nevienu
  NAME ir divi vilciņi
  man šoreiz nav neviena vilka
  NAME 1 NAME 0 NAME 2
  divi nē viens otrs ir suns
  NAME viens NAME nav
  pirmajā raundā NAME bija piecas aitas nevis četras
  NAME tomēr arī ir viens vilks
  labojums NAME 2 vilki
  4
  trīs plus divi plus viens
  nu viņai sanāk septiņas
  nevienas
  divi trijnieki un suns
  NAME 4 NAME 5
  četras nē atvaino piecas
  NAME bija septiņas nevis sešas
  tikpat cik NAME
  vienu
  NAME ir divi vilki
  man nav neviena vilka
  0
  NAME viens NAME neviena
  divi nē viens
  NAME rāda divus
  NAME 1 NAME 1 NAME 0
  nu viņai ir viens vilciņš
  pirmajā raundā NAME bija trīs aitas nevis četras
  veseli trīs
  NAME šoreiz nav
  pagaidi NAME arī ir viens vilks
  NAME īstenībā ir divi vilki
  kļūda NAME nav neviena vilka
  labo NAME pirmajā raundā 4 aitas
  četras
  5
  NAME ir trīs aitiņas
  divas plus trīs
  trijnieks un divi vieninieki
  ē sešas nē septiņas
  NAME 4 NAME 2
  NAME bija piecas nevis sešas
  NAME divas
  3 3 2
  NAME saskaitīja septiņas
  viena aitiņa un divi suņi
  pieraksti lūdzu NAME deviņas
  izlabo NAME pirmo raundu uz piecām
  NAME ir viens vilciņš
  man viens
  divi ai nē viens
  veseli divi
  nav neviena
  NAME šoreiz vilku nav
  tikai aitiņas
  3 vilki
  NAME 0 NAME 2 NAME 1
  NAME un NAME katram pa vienam
  pag NAME tomēr ir viens vilks
  labojums NAME ir divi vilki
  NAME sajauca viņam nav neviena vilka
  NAME četras aitiņas
  nu tā kā četras sanāk
  viens divi trīs četri
  trīs plus divi
  četras nē piecas
  5 gab
  divi trijnieki
  NAME 1 2 un 3
  NAME nav nevienas
  nulle tikai suņi
  trijnieks un divi suņi
  NAME saskaitīja septiņas aitiņas
  NAME divas NAME piecas
  NAME un NAME abiem pa trim
  izlabo NAME uz septiņām
  pagājušajā raundā NAME bija divas mēs kļūdījāmies
  viens vilciņš
  NAME šoreiz nav neviena
  divi
  divi oi nē tikai viens
  NAME rāda divus vilkus
  NAME pirmajā raundā bija trīs aitas nevis četras
  pag NAME tomēr arī ir viens vilks
  NAME bija divi vilki es kļūdījos
  nu viņai ir divnieks un trijnieks
  nevienas tikai suņi
  NAME 3 NAME 7
  piecas nē pagaidi četras
  divas kārtis pa divām aitām
  šoreiz neviena
  NAME viens NAME nav neviena
  divi ai nē tikai viens
  patiesībā NAME arī ir viens vilks
  NAME bija divi vilki nevis viens
  nu NAME sanāca piecas aitiņas
  3 2 1
  divnieks un vieninieks
  NAME 2 NAME 7
  pagaidi NAME bija piecas nevis sešas
  trīs nē četras
  1
  divus oi nē tas otrs ir suns tātad vienu
  šoreiz vilku nav nevienam
  izlabo NAME pirmajā raundā bija trīs aitiņas nevis četras
  labot NAME 2 vilki
  piecas
  NAME sanāca septiņas aitiņas
  NAME ir divas un vēl divas
  nu divi trijnieki un viens vieninieks
  NAME trīs NAME piecas
  nekā nav tikai suņi
  četras nē pārskaitījām sešas
  NAME pirmajā raundā bija 5
  NAME ir 4 aitiņas
  NAME dabūja trīs
  pieraksti NAME piecas aitiņas
  nomaini NAME rezultātu uz 8
  NAME bija četras nevis trīs
  NAME šajā raundā nulle
  NAME 3 NAME 5 NAME 2
  ieraksti NAME 6
  pieliec NAME vēl vienu aitiņu
  patiesībā NAME bija sešas
  ē NAME otrajā raundā bija 2
  pag NAME tomēr ir vilks
  mēs nepareizi saskaitījām NAME ir 7
  NAME kopā jābūt 12
  lūdzu labo NAME pagājušo raundu uz četri
  vilku šoreiz nav nevienam
  visiem pa vienam vilkam
  tikai NAME ir vilks
  NAME un NAME katram pa vilkam
  aizmirsu pateikt ka NAME ir vilks
  viņai sanāca piecas aitas
  viņam bija 3 nevis 4
  man šajā raundā sešas aitiņas
  man pieraksti 4
  visiem pa trim aitiņām
  NAME trešajā raundā jābūt deviņām
  NAME ir viens vilks nevis divi
  NAME atrada vēl vienu vilku
  uzliec NAME 10
  atvaino NAME ir astoņi punkti
  pieskaiti NAME divus punktus
  labojums NAME 5
  NAME savāca 6 aitas
  pārējiem vilku nav
  NAME šoreiz neko nedabūja
move: |
  trijnieku sev vilku NAME
  lai paliek tris aitas
  vienu aitinu dodu NAME
  lai nem aitinu
  NAME to vieninieku
  ne es tomer paturesu suni
  ker NAME ciet
  tam kurs vadiba
  zogam no NAME
  pameginasu NAME
  NAME ir suns tātad NAME
  NAME žēl labāk NAME
  to kur daudz aitinu
  tris man vilku pa kreisi
  vilku negribu man no vina bail
  NAME atdod vienu aitinu
  atstaju sev tris aitas
  lai vinam tiek aitina
  suniti NAME
  NAME dodu vieninieku
  ne labak paturesu suni
  sutu pie NAME
  tam kurs ir vadiba
  protams NAME
  NAME viņam ir daudz aitiņu
  NAME viņa ir vadībā
  mēģināšu NAME
  riskēšu ar NAME
  atriebšos NAME
  lai ņem suni
  NAME ir suns tāpēc NAME
  tai kurai nav suņa
  atstasu to vienu aitinu
  paturesu to kur tris aitinas
  vilku jo vinam ir lieli zobi
  ome saka lai nem trijnieku
  tikai ne vilku vinai no ta bail
  tris aitas man un vilku NAME
  NAME atdosim to vienu aitinu
  lai vilcins paliek pie manis
  aitinu vinam pietiks ar to
  suni labak NAME
  opis doma ka pa kreisi jasuta suns
  NAME jo vins nozaga manas aitinas
  NAME ir musu suns tapec NAME
  omite saka uzbruc NAME
  NAME zel ker NAME
  sutam vilku pie NAME
  NAME jo vinai nav suna
  vectetins saka ka NAME
  lai skrien pie NAME
  negribu vilku vins ir NAME
  vilku es gribu vilku
  vilku negribu vins ir NAME
  to kurs saka vau
  suni ne aitinu suti
  nu to vienu aitu ko tad citu
  vau lai iet pie NAME
  suni ne aitinu
  vau suniti
  aped NAME nam
  NAME ne NAME
  ne jau NAME
  NAME viņa man min uz papēžiem
  NAME jo NAME ir suns
  uzbruc NAME bez zelastibas
  sūti vilku pie NAME viņai nav suņa
  NAME nē labāk NAME
  atņemšu NAME pēdējo kārti
  ķer NAME ķer
  uzbrūku tam kurš ir vadībā
  NAME par to ka mani apzaga
  suns lai iet NAME
  lai ņem sunīti punktus viņš nedabūs
  atstāšu to to vienu aitiņu
  vilks paliek man NAME pietiks ar vienu aitu
  tikai ne vilku tas man sapņos rādīsies
  trīs aitas man un vilku pa labi
  vilku paturu lai visi baidās
  skaidrs ka trijnieku
  es domāju, ka ilgnim.
  uzbrūku tam, kas sēž man pa labi.
  NAME liksim mierā, sūti, lūdzu, NAME
  NAME vai nē, zini ko, labāk NAME
  tam, kuram ir visvairāk aitiņu
  nu, lai iet pie NAME
  NAME jo viņš man visu atņēma
  pārdomājām, paturam suni un vilku sūtām pa kreisi
  aitiņu. nē, tomēr suni, lūdzu.
  suni viņam noteikti nedosim
  ē, nu sūti viņam aitu, un suns lai tiek NAME
  to vienu aitiņu
  vilku sev, vieninieku NAME
  atstāj mums, lūdzu, to ar vienu aitiņu
  ņemšu vilku, ai nē, pagaidi, labāk tās trīs aitas.
  paturēt 3, vilku pa labi, 1 pa kreisi
  nu, laikam jau paturēšu trijnieku.
  vilciņš paliks pie manis
  es gribu to kur trīs aitiņas kopā stāv
  tai kurai tikai viena kārts
  nu tai NAME laikam
  ai riskēšu uzbrūku NAME
  NAME jo NAME taču ir mans suns
  lai iet ciemos pie NAME
  tā esmu atpakaļ sūti virsū NAME
  tam kurš man pa labi
  NAME žēl tāpēc ejam pie NAME
  ķer NAME ķer ciet
  pamēģināsim šoreiz NAME
  NAME protams viņš man visu nočiepa
  nu to to vienu aitu ko tad citu
  suns lai tiek NAME
  lai sunītis skrien pie NAME
  aitiņu viņam suni es nedošu
  NAME iedod vienu aitinu
  kur mēs palikām ā jā vilks paliek pie manis
  tikai ne vilku man no viņa bail
  trijnieku man un vilku NAME
  to vienu aitiņu jo viņai ir skumji
  viņa grib to kur visvairāk aitiņu
  vilku vilku es gribu vilku
  paturēšu tās trīs aitiņas protams
  tam kuram mazāk kāršu
  tam kuram ir vismazāk kāršu
  tam kuram vairāk kāršu
  tai kurai mazāk kāršu
  paturu vilku
  es paturēšu suni
  paturēšu trijnieku
  es gribu paturēt sunīti
  atstāju sev divnieku
  atstāj man vieninieku
  ņemu vilku
  es ņemšu trīs aitiņas
  gribu suni
  lai paliek vilks
  es izvēlos triju aitiņu kārti
  laikam paturēšu aitiņu
  dod NAME suni
  iedod vilku NAME
  suni pa kreisi
  sūtu vieninieku pa labi
  lai NAME dabū divnieku
  atdošu viņam vilku
  uzbrūku NAME
  uzbrukt NAME
  es uzbrukšu NAME
  sūti vilku pie NAME
  lai vilks iet pie NAME
  zagšu no NAME
  ņemu vidējo kārti
  viņa grib paturēt suni
  nu labi ē es paturēšu vilku
  viņš saka ka uzbruks NAME
  vilku
  gribu to kur daudz aitiņu
  man vilciņu man vilciņu
  nu es laikam paturēšu triju aitiņu kārti
  paturet 3
  to mazo vientuļo aitiņu
  atstāj mums lūdzu trīs aitiņas
  vilku nē pagaidi labāk trīs aitiņas
  paturēt vilku 1 pa kreisi 3 pa labi
  trīs man vilku NAME
  NAME iedosim vienu aitiņu
  ēē ņemšu to vidējo kārti
  viņa grib to pelēko ar zobiem
  lai paliek trīs aitiņas bet vilks lai iet pie NAME
  negribu vilku
  tikai ne vienu aitiņu
  NAME
  vēlreiz NAME
  ej vilciņ pie NAME
  nu šoreiz sūtīsim vilku pie NAME
  NAME nē viņai jau atņēma labāk NAME
  apēd NAME ņam ņam
  tam kurš nozaga manas aitiņas
  uzbrukt pa labi
  uz brūku NAME
  vai var lūdzu NAME
  ne NAME bet NAME
  aplaupīt NAME
  ēē laikam tai kas sēž pretī
  paturēšu trīs aitiņas
  es gribu vilciņu
  to kur visvairāk aitiņu
  nu laikam jau paturēšu vilku
  trijnieku
  paturēt vilku
  man to mazo vienu aitiņu
  vilku nē pagaidi labāk trīs aitas
  viņa izvēlas vilku
  atstāj man lūdzu triju aitiņu kārti
  trīs sev vilku NAME vienu NAME
  vilku pa labi
  ē es ņemšu to pēdējo
  to kas gaudo auuu
  NAME dodu vienu aitiņu
  paturu vilku un trijnieku padodu pa labi
  tikai ne vilku
  lai paliek tā ar trim aitām
  ņem 3
  vilks būs mans
  vidējo kārti
  vienu aitiņu es negribu
  patur rēšu vilku
  nevis vilku bet vienu aitiņu
  abas aitu kārtis atdodu vilku paturu
  suni
  aitiņu
  lai NAME tiek sunītis
  nu sūtīsim to vienu aitiņu
  suni NAME
  dot aitu NAME
  to kas rej
  suni nē nē aitiņu
  pa kreisi vieninieku pa labi suni
  suni viņam nedošu
  otro
  lūdzu padod viņam suni
  aitiņa lai iet pie NAME
  pārdomāju paturēšu suni
  NAME suni nav pelnījis dod aitu
  ēē droši vien to pirmo
  vau vau sunīti
  viņš saka ka jāsūta aitiņa
  sunni pa kreisi
  lai iet pie NAME
  nu es domāju ka uzbrukšu NAME
  kod NAME dibenā
  tam kurš man nozaga aitiņas
  tam kuram visvairāk punktu
  NAME nē tomēr NAME
  sūti vilku pie NAME lūdzu
  tam pa labi
  uzbrūku kaimiņam pa kreisi
  tai kas sēž pretī
  atriebsimies NAME
  apzagt NAME
  viņa grib uzbrukt NAME
  ilk nim
  ne jau NAME NAME
  abus vilkus NAME
  vispirms NAME pēc tam redzēs
  tam kam palikusi viena kārts
  uzrīdīt vilku NAME
  NAME sargies mans vilks nāk pie tevis
  NAME liksim mierā ejam pie NAME
  gribu paņemt kārti no NAME
  ēm labi lai būtu NAME
  līderim
  pamēģināsim NAME
  daudzim
  ķer NAME
  NAME jo viņam nav suņa
  vai tu varētu aizsūtīt manu vilku pie NAME
  piedod NAME bet es uzbrukšu tev
  ne NAME un ne NAME
  pirmo NAME otro NAME
  manas aitas atpakaļ no NAME atņem
  nu tad uz priekšu virsū NAME
  es gribu tās trīs aitiņas
  nu es laikam paturēšu trijnieku
  ņemt 3
  viņa saka ka lai paliek trīs aitas
  vilku nē tomēr triju aitiņu kārti
  pēdējo lūdzu
  vilciņu man
  labi atstāju sev vilku
  gribu to pelēko ar zobiem
  mēs riskēsim ar vilku
  paturēšu vilku jo gribu kādam kaut ko nozagt
  vai drīkstu paturēt vilku lūdzu
  to mazo vienu aitiņu
  paturu vieninieku
  vientuļo aitiņu man viņas žēl
  trīs man vilku NAME vienu NAME
  trijnieku paturu bet vilks lai iet pie NAME
  padot vilku pa labi
  vilku negribu viņš ir bailīgs
  jebkuru tikai ne vilku
  vieninieku noteikti nepaturēšu
  lai man paliek vērtīgākā aitu kārts
  sunīti
  nu lai NAME tiek suns
  dot suni NAME
  aitiņu nē pagaidi suni
  sūtīsim suni lūdzu
  vau vau lai iet pie NAME
  ē sūtīšu vienas aitiņas kārti
  vieninieku viņam
  lai ņem to mazo aitu
  1 pa kreisi
  laikam jau aitu citādi viņš atgaiņās manu vilku
  suni es gribu dot NAME
  aitiņa lai iet pa labi
  aitu NAME un suni NAME
  pa kreisi suni pa labi vieninieku
  tikai ne aitiņu
  ai es tomēr gribu paturēt suni nevis vilku
  lai apēd NAME
  nu protams ka NAME
  uzbrukt NAME ar vilku
  sūtām vilku pie NAME lūdzu
  NAME nē nē NAME
  tam kam visvairāk punktu
  NAME lai zin
  es gribu atriebties NAME
  kaimiņam pa kreisi
  ilgnim
  vilciņ ķer NAME
  pirmais vilks lai iet NAME virsū
  ēē nu pamēģināsim NAME
  viņa izvēlas NAME
  tam kas pa labi
  nevis NAME bet NAME
  varbūt NAME
  piedod NAME bet tev
  tam kuram es iedevu suni
  lai vilks iet ciemos pie NAME
  uzbrukšu NAME paldies
  tai kurai palika viena kārts
  zagt no NAME
  NAME vai nē labāk NAME
  tikai ne NAME viņa ir mīļa
  NAME es neuzbrukšu
  NAME ne viņam ir suns
  neaiztikt NAME
  es gribu lielo vilciņu sev
  nu ēē es laikam atstāšu sev to trijnieku
  ņemt vilku
  meita izvēlējās vienu aitiņu
  paturēt 3 pa kreisi 1
  lai paliek pelēcis
  vilku atdošu kaimiņam pa labi
  lai NAME tiek tā viena aitiņa
  nu sūtīsim viņam aitu
  aitiņu ai nē tomēr suni
  pa kreisi vieninieku pa labi suni paldies
  suni gan viņam nedošu
  es pārdomāju gribu paturēt suni
  lai vilciņš iet pie NAME
  nu labi sūtām to vilku virsū NAME
  tam kam ir tikai viena kārts
  dēls saka ka NAME
  kod NAME astē
  ēē varbūt pamēģināsim NAME
  aplaupīt līderi
  NAME liekam mierā ejam pie NAME
  dad zim
  gribu atriebties NAME
  vilciņu gribu sev
  nu es laikam paturēšu to trijnieku
  to kur visvairāk aitiņas
  lai mums paliek trīs aitas lūdzu
  vilku ai nē pagaidi labāk trīs aitiņas
  3 sev 1 pa kreisi vilks pa labi
  meita izvēlas vilku
  vilku es paturu un NAME lai tiek viena aitiņa
  ņemt pēdējo kārti
  vilku atdod NAME
  nu lai viņam tiek tā viena aitiņa
  aitu pa kreisi suni pa labi
  suni nē nē aitiņu sūti
  suni mēs gribētu NAME
  vieninieku ludzu
  NAME suni nedošu
  lai sunītis iet pie NAME
  nu sūtīsim to vilku pie NAME
  lai vilks iekož NAME
  tam kurš mani apzaga
  NAME nē viņu žēl tad jau NAME
  tam kuram visvairāk aitiņu
  kaimiņam pa labi
  ē laikam jau ilgnim
  pirmo vilku NAME otro NAME
  ej pie NAME vilciņ
  ņemsim kārti no NAME lūdzu
  gribu to kur visvairāk aitiņu
  man vilciņu auuu
  nu es laikam atstāšu sev to trijnieku
  paturēt 3 vilks pa labi
  vilku ai nē pagaidi labāk trīs aitas
  to mazo aitiņu kas ir viena pati
  meita grib paturēt vilku lūdzu
  nem vilku
  vilks paliek man NAME viena aitiņa un NAME trīs
  vieninieku atdodam NAME
  pa turu triju aitiņu kārti
  negribu vilku viņš ir bailīgs
  vienu aitiņu es noteikti nepaturēšu
  vienu aitiņu
  nu labi sūti viņam to aitu
  1 pa kreisi suns pa labi
  to kurš saka vau vau
  ēē suni nē tomēr aitiņu
  laikam jau vieninieku nav žēl
  zini es pārdomāju vilka vietā paturēšu suni
  suni NAME nedošu
  lai vilciņš iet ciemos pie NAME
  tam kurš man atņēma aitiņas
  nu pamēģināsim varbūt NAME
  sūtām vilku tam kurš ir vadībā
  NAME nē stop viņam taču ir suns NAME
  NAME liec mierā uzbrūc NAME
  vilks pa labi
  uzbrūku ilgnim
  tai kurai palikusi tikai viena kārts
  vai tu lūdzu varētu aizsūtīt manu vilku pie NAME
  es laikam paturēšu vilku
  lai man paliek suns
  atstāj man trijnieku
  paturēšu suni jo viņš ir mīļš
  ņemšu vilku jo gribu zagt
  trijnieku sev jo tur visvairāk aitu
  drošības pēc paturu suni
  labi lai iet divnieks
  nu tad ņemam to vilku
  es gribu to sunīti sev
  to ar trim aitiņām lūdzu
  man to pelēko ar zobiem
  paturi to kas rej
  ņemu to kas gaudo
  atstāj to kurā visvairāk aitiņu
  es palikšu pie vilka
  suns paliek pie manis
  trijnieku nevienam nedošu paturu sev
  piedod aitiņ bet es paturu vilku
  atvaino sunīt šoreiz ņemšu trijnieku
  žēl bet jāpatur divnieks
  mamma saka suni tāpēc paturu suni
  brālis iesaka vilku bet es ņemšu aitiņas
  paklausīšu tevi un paturēšu trijnieku
  pēc ilgām pārdomām izvēlos suni
  riskēšu ar vilku
  lieku uz trijnieku
  mana izvēle ir divas aitiņas
  esmu izlēmusi par labu sunim
  šoreiz iztikšu ar vieninieku
  viņa grib paturēt sunīti tā arī darām
  dēls izvēlējās vilku ņem to
  ēē nu paturēsim to trijnieku vai kā
  vai vari lūdzu atstāt man suni
  es labprāt paturētu vilku paldies
  būtu tik laipns un paturi divnieku
  noslēp trijnieku manā aplokā
  iebāzīšu vilku kabatā
  sunītis nāks ar mani
  lai suns sargā manas aitas paturu viņu
  man bail no vilkiem tāpēc ņemu suni
  pagājušoreiz ņēmu suni tagad ņemšu vilku
  nevis vilku bet suni paturi
  suni nē pagaidi trijnieku paturu
  tās divas pūkainās lai paliek man
  to vienu mazo aitiņu es pieturēšu
  saglabā man vilku
  dod šurp to trijnieku
  vilku paturu pārējās prom
  aitas lai iet suns paliek
  neko darīt ņemšu vieninieku
  zinu ka muļķīgi bet paturu vienu aitiņu
  protams ka paturu trīs aitiņas
  bez šaubām ņemu vilku
  pietaupīšu sev sargsuni
  es pieķēros tam sunim atstāj viņu man
  lai būtu tas lielais ganāmpulks
  pamēģināsim šoreiz ar pelēci
  ņemu vilku lai atriebtos NAME
  paturu suni jo NAME atkal uzbruks
  ātri paturi divnieku kamēr nepārdomāju
  ja drīkst es ņemšu suni
  tā kā man ir pieci gadi es ņemu vilku
  sev rezervēju trijnieku
  rokā atstāšu to ar divām aitām
  vilks man noderēs to arī paturu
  nu labi pierunāji ņemu suni
  iedod suni NAME jo viņa ir jauka
  lai NAME tiek vieninieks
  sūti vilku pa kreisi man viņš nepatīk
  aitiņu pa labi lūdzu
  NAME var ņemt manu divnieku
  uzdāvināšu NAME sunīti
  piedod NAME tev tiks tikai viena aitiņa
  atvaino bet vilku dodu NAME
  pastum to mazo aitu NAME
  to sliktāko aizsūti pa kreisi
  vieninieku nogrūdīšu NAME
  tieku vaļā no vilka lai iet pie NAME
  lai suns aiziet pie kreisā kaimiņa
  labajam kaimiņam atdod divnieku
  NAME ir maz aitu tāpēc dodu viņai trijnieku
  man žēl NAME iedosim viņam suni
  ar smagu sirdi atdodu suni
  atā aitiņ ej pie NAME
  sunīt skrien pie NAME
  še tev NAME vilks
  ņem NAME manu vieninieku
  pa kreisi lai dodas tas kas rej
  suni NAME un aitiņu NAME
  vilku pa labi suni pa kreisi trijnieku man
  paturu vilku un vieninieku dodu NAME
  ēē nu to divnieku tad padod NAME
  vai tu varētu aizsūtīt suni NAME
  es gribētu atdot aitiņu tam kas pa kreisi
  NAME pelnījis tikai vieninieku dod to
  lai NAME priecājas par sunīti sūti
  iesmērē NAME to vienu aitu
  piešķiru divnieku NAME
  nodod vilku tālāk NAME
  man suni nevajag lai tiek NAME
  atlikušo aitiņu padod pa labi
  viņa prasīja suni tad nu dodu viņai
  pateicībā aizsūti NAME divas aitiņas
  NAME vinnē tāpēc viņam vieninieku
  tētis saka dot vilku NAME tā arī darīšu
  bērns grib sūtīt aitiņu NAME lai notiek
  aiznes to pūkaino NAME
  pa kreisi šoreiz laidīšu suni
  atvainojos par kavēšanos dodu NAME divnieku
  lai vilks labāk dzīvo pie NAME
  atsakos no vieninieka par labu NAME
  metu suni pa kreisi
  aitiņa ceļo pie NAME
  dod viņam to mazāko
  nu tad NAME saņems vilku
  pasviežam NAME vienu aitiņu
  negribas bet sūtu trijnieku pa labi
  NAME lai dabū to ar asti un zobiem
  uzbrūku NAME jo viņam ir visvairāk
  piedod NAME bet es tev uzbrūku
  atvaino NAME mans vilks nāk pie tevis
  neņem ļaunā NAME zogu no tevis
  nekā personīga bet uzbrukšu NAME
  sūtu vilku ciemos pie NAME
  uzrīdi vilku NAME
  laid pelēci virsū NAME
  ej un atņem NAME aitiņu
  nozog kaut ko no NAME
  gribu apzagt NAME jo viņš mani apzaga
  atriebšos NAME tūlīt pat
  NAME pats vainīgs uzbrūkam viņam
  laiks atmaksāt NAME uz priekšu vilk
  mans vilks lec pār NAME žogu
  iesim paskatīties NAME aplokā
  mans vilks vakariņos pie NAME
  izvelc kārti no NAME
  paņemšu vienu no NAME ja viņa neiebilst
  mēģināšu laimi pie NAME
  riskēšu un iešu pie NAME
  ceru ka nav suņa uzbrūku NAME
  NAME ir trīs kārtis tāpēc eju pie viņa
  mans mērķis ir NAME
  šoreiz upuris būs NAME
  tēmēju uz NAME
  nu labi lai cieš NAME
  diemžēl jāuzbrūk NAME
  man ļoti žēl bet ņemšu no NAME
  uzbrūc tam kuram visvairāk aitu
  zogam no tā kas vadībā
  ej pie tā kas nozaga manu trijnieku
  uzbrūkam tai kas sēž pretī
  vilku virsū kaimiņam pa kreisi
  aplaupi to pa labi
  nevis NAME bet NAME apzodz
  ēē nu es domāju ka uzbrukšu NAME jā
  vai vari lūdzu aizsūtīt manu vilku pie NAME
  meita saka uzbrukt NAME tad darām tā
  klausīšu padomam un zagšu no NAME
  gribu savu aitiņu atpakaļ uzbrūku NAME
  atgūšu trijnieku no NAME
  NAME par daudz lielās iesim pie viņa
  NAME vēl nav apzagts tāpēc viņu
  sargies NAME es nāku
  turies NAME vilks jau skrien pie tevis
  auuu uzbrūku NAME
  klusiņām ielavies pie NAME
  nočiep NAME vienu kārti
  nospersim kaut ko NAME
  lai mans izsalkušais vilks apciemo NAME
  otru vilku arī sūti pie NAME
  vēlreiz pie NAME jo tur bija labas aitas
  pārbaudīsim NAME ar vilku
  es tevi mīlu NAME bet tomēr uzbrūku
  dodos medībās pie NAME
  veicu uzbrukumu NAME aplokam
  lai nu būtu NAME viņai ir daudz
  taisnīguma pēc tagad uzbrukšu NAME
  piedodiet visi bet es aplaupīšu NAME
  ņemšu vidējo kārti no NAME
  velku to kreiso jo tā izskatās laimīga
  grābju pirmo kārti no viņa rokas
  atņem viņai to malējo
  sabiedē NAME ar manu vilku
  hop pāri sētai pie NAME
  diezgan domāts uzbrūkam NAME
  skaitāmpants izkrita uz NAME ejam tur
  vilkam gribas ēst ved viņu pie NAME
  NAME iedeva man vieninieku par to uzbrūku
  neraudi NAME es paņemšu tikai vienu
  mēs ar mammu nolēmām zagt no NAME
  pēdējais raunds tāpēc droši virsū NAME
  sirds saka suns tāpēc to arī paturu
  piedod ka tik ilgi atstāj man divnieku
  NAME būs bēdīga bet tomēr sūti viņai vieninieku
  cita ceļa nav laižu vilku pie NAME
  gribu paturēt trijnieku
  atstāj man vilku
  atstāšu sev divas aitiņas
  lai man paliek sunītis
  es laikam ņemšu trīs aitiņas
  nu labi lai paliek vilks
  suni sev
  man lūdzu vilciņu
  es izvēlos suni
  ņemu to ar trim aitiņām
  paturam divnieku
  to lielāko aitu kārti paturi
  gribu to sunīti
  es gribu vilku
  domāju ka paturēšu vieninieku
  ē nu paturi to otro
  pirmo kārti atstāj
  pēdējo paturēšu
  vidējo lūdzu
  to ar vienu aitiņu
  vilku nevienam nedošu
  suni neatdošu to paturu
  šoreiz riskēšu ar vilku
  palikšu pie suņa
  pieturi man trijnieku
  labāk tomēr suni
  meita grib paturēt aitiņas
  viņš izvēlas vilku
  vai varu lūdzu paturēt suni
  es gribētu atstāt divnieku
  lai iet vilks
  paturēsim to kur visvairāk aitu
  sev atstāju sargsuni
  dod NAME vilku
  iedod suni NAME
  atdod NAME vienu aitiņu
  padod divnieku pa kreisi
  sūti vilku pa labi
  NAME lai dabū vieninieku
  lai NAME tiek suns
  vilku NAME un suni NAME
  pa kreisi suni pa labi aitu
  es došu viņai divas aitiņas
  viņam to mazāko
  uzdāvini NAME sunīti
  pastum vieninieku kaimiņam pa labi
  kreisajam kaimiņam vilku
  labajam dodu trijnieku
  gribu atdot vilku
  tiec vaļā no vieninieka
  aizsūti to aitu NAME
  nu iemet NAME to divnieku
  NAME var ņemt manu suni
  pasniedz viņai vilku
  lūdzu nodod aitiņu NAME
  suns iet pa kreisi
  atdodu abas aitas un paturu vilku
  paturu trīs dodu NAME vienu un NAME suni
  ē vilku man bet pārējās prom
  aitiņu sev vilku pa labi
  piespēlē NAME vieninieku
  es padošu suni uz kreiso pusi
  otru vilku atdod NAME
  uzbrūc NAME
  uzbrūkam viņai
  uzsūti vilku NAME
  uzrīdi vilku viņam
  lai mans vilks iet pie NAME
  kod NAME
  apēd NAME aitas
  nozog kārti no NAME
  gribu apzagt NAME
  aplaupi NAME
  atņem NAME kārti
  ņemu no NAME
  virsū NAME
  ejam pie NAME
  es izvēlos NAME
  nu tad lai būtu NAME
  laikam jau NAME
  atkal uz NAME
  uzbrūc tam pa kreisi
  tai kas sēž pa labi
  uzbrūc līderim
  klūp virsū tam kam vairāk kāršu
  abus vilkus uz NAME
  otro vilku arī sūti viņam
  atriebšos NAME uzbrūku
  laid vilku NAME aplokā
  ē davai gāžam virsū NAME
  nočiep no viņas kārti
  mēģināšu pie NAME
  vai var lūdzu uzbrukt NAME
  paņem viņa trijnieku
  ņemšu vilku no viņas rokas
  velku pirmo kārti
  izvelc vidējo
  grābju divnieku
  paķer to ar trim aitām
  savācu viņa suni
  lai vilks šoreiz atpūšas
  neuzbrukšu nevienam
  nē nevis vilku bet suni paturu
  pārdomāju uzbrūku NAME
  jāpatur trijnieks tā arī darām
