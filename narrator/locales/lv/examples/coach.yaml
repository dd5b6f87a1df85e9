# Model-written lines, one a line, by what they are for.
advice: |
  dari kā ieteici
  darīsim kā tu saki
  ņemu tavu padomu
  sekošu padomam
  pēc tava padoma
  lai būtu kā iesaki
  izpildi ieteikumu
  spēlē ieteikto
  ieteikto gājienu
  klausīšu tevi
  paklausīšu padomam
  uzticos tavam padomam
  tā arī darīsim kā teici
  izdari to ko ieteici
  pieņemu ieteikumu
  ejam ar tavu variantu
  tavu variantu
  kā tu teici
  kā treneris saka
  darām pēc ieteikuma
  labs padoms tā daru
  laba doma izdari to
  izmanto padomu
  pielieto ieteikumu
  nospēlē to gājienu
  to ko tu piedāvāji
  ņemam piedāvāto
  piekrītu padomam
  lai notiek pēc tava prāta
  tev taisnība darām tā
  pārliecināji spēlē tā
  labi klausu
  es darīšu kā tu iesaki
  viņa grib darīt kā tu teici
  dēls klausīs padomam
  pēc mājiena
  sekot mājienam
  izpildi padomu
  ieteikto lūdzu
  ņemšu ieteikto
  izvēlos ieteikto
  tavs gājiens der izdari
  lai iet tavs ieteikums
  paļaujos uz padomu
  paļaušos uz tavu ieteikumu
  spēlē kā treneris ieteica
  trenera variantu
  darām kā treneris liek
  nu labi pēc tava ieteikuma
  pamēģināsim tavu ideju
  tava doma ir laba spēlē to
  īsteno savu priekšlikumu
  pieņemu priekšlikumu
  to labāko gājienu ko nosauci
  izdari to par ko stāstīji
  eju kā ieteikts
  kā ieteikts
  saskaņā ar padomu
  rīkojies pēc padoma
  davai kā tu saki
  davai pēc padoma
  okei ņemu to padomu
  es tev ticu dari kā teici
  tu zini labāk darām kā ieteici
  lai būtu tavs plāns
  pēc tava plāna
  turēsimies pie padoma
  palieku pie tava ieteikuma
  padoms der
  ieteikums der
  apstiprinu ieteikto gājienu
  tieši tā kā ieteici
  padod kā ieteici
  uzbrūc kam ieteici
  paturi to ko ieteici
  sūti vilku kur tu teici
  klausām treneri
  ņemu vērā un daru tā
  izspēlē savu padomu
hint: |
  es nemāku
  padodos pasaki
  nezinu pasaki priekšā
  nezinu palīdzi
  mes esam iesaceji ko tu ieteiktu
  pasaki drusku prieksa vins sapinas
  padoms
  dod padomu
  mājienu
  ko iesaki
  ko man paturēt
  kam labāk uzbrukt
  kā būtu gudrāk
  pasaki priekšā
  ko tu darītu
  kura labākā
  iesaki gājienu
  vajag padomiņu
  ko labāk atdot
  kuru lai ņem
  labākais gājiens
  suni vai aitiņu labāk
  uzvedini mani
  tavs ieteikums
  kuru apzagt izdevīgāk
  ko lai izvēlos
  dod mazu mājienu bet atbildi nesaki
  ko tu paturētu manā vietā es gribu vinnēt
  vai NAME vispār ir vērts uzbrukt?
  kuru būtu prātīgāk atstāt sev?
  galva šodien nestrādā pasaki kādu mājienu
  ko tu man ieteiktu paturēt
  ko paturēt
  kuru kārti paturēt
  kuru man paturēt
  ko labāk paturēt
  ko man atstāt sev
  kuru kārti labāk atstāt
  ko man vajadzētu paturēt
  kura kārts ir labākā
  kuru izvēlēties
  ko tu iesaki
  ko tu ieteiktu
  ko tu paturētu
  iesaki kaut ko
  padomu lūdzu
  dod mājienu
  palīdzi izvēlēties
  kāds ir labākais gājiens
  kā būtu labāk
  nevaru izlemt
  es nezinu ko paturēt
  nezinu kuru ņemt
  kam uzbrukt
  kam man uzbrukt
  kuram labāk uzbrukt
  kam man vajadzētu uzbrukt
  kam sūtīt vilku
  no kā labāk zagt
  nezinu kam uzbrukt
  vai man uzbrukt NAME
  vai ir vērts uzbrukt NAME
  uzbrukt NAME vai NAME
  vai man paturēt suni
  vai man paturēt vilku
  vai paturēt trijnieku
  vai labāk paturēt divnieku
  vai vajadzētu atdot vieninieku
  suni vai vilku
  vilku vai trijnieku
  kas labāk suns vai aitiņa
  vai suns ir laba doma
  vai vilks būtu laba izvēle
  ko dot NAME
  ko sūtīt pa kreisi
  kuru kārti labāk padot NAME
  kam atdot vilku
  vai dot NAME suni
  viņa grib zināt ko labāk paturēt
  viņš nevar izlemt kam uzbrukt
  nu labi ē ko man labāk ņemt
  kā tu domā kuru paturēt
  pasaki lūdzu kas būtu gudrāk
  vai trijnieks ir labāks par vilku
  ko tu ieteiktu paturēt
  vai ir vērts iet pie NAME
  vai ir vērts paturēt trijnieku
  ko tu man ieteiktu
  kura ir vislabākā
  kāpēc lai es dotu viņam aitu
  kuru būtu gudrāk atdot
  vai man vajadzētu uzbrukt NAME
  dod kādu padomu
  kam NAME labāk uzbrukt
  vai vilks būtu labāks par trim aitām
  ko tu ņemtu manā vietā
  kuru kārti ir visgudrāk paturēt
  vai suni atdot ir prātīgi
  kas būtu labāk suns vai aitiņa
  kā tu domā NAME vai NAME
  kuram labāk
  kuram NAME labāk uzbrukt
  vai trīs aitiņas ir droši paturēt
  kuru būtu gudrāk atstāt
  kam tu uzbruktu
  ko tu manā vietā paturētu
  kura no šīm ir visizdevīgākā
  kuru labāk atdot
  vai trijnieku vispār ir vērts paturēt
  kuram tu ieteiktu uzbrukt
  ko tu darītu manā vietā
  kuru kārti labāk paturēt
  ko man dot NAME
  vai paturēt suni ir laba doma
  em kuru labāk ņemt
  NAME vai NAME
  vai vajadzētu paturēt vilku
  saki lūdzu kā būtu gudrāk
  nezinu kuru paturēt
  vai ir vērts uzbrukt viņam
  kuru tu izvēlētos
  kas šobrīd ir izdevīgāk
  trijnieku vai suni ko tu domā
  man vajag padomu
  kā man labāk rīkoties
  kam dot vilku
  vai drīkst mazu ieteikumu
  pagaidi kuru man labāk apzagt
  kura no šīm ir labākā
  vai man atdot trijnieku
  kurš ir labākais mērķis
  ko tu saki paturēt aitiņas vai ne
  kāds būtu pareizais gājiens
  kam uzbrukt ir drošāk
  es šaubos starp vilku un divnieku
  ko iesaki darīt
  kā tu spēlētu šīs kārtis
  vai būtu prātīgi dot NAME suni
  nu ko lai es paturu
  uz kuru lai sūtu vilku
  grūti izvēlēties palīdzi
  no kuras kārts tikt vaļā
  ieteikums
  vai labāk atstāt sev suni
  kuru kārti ņemt no NAME
  ko darītu labs spēlētājs šajā vietā
  tavs viedoklis par šo gājienu
  vai vari ieteikt kam uzbrukt
  ko man vajadzētu padot
auto: |
  izlem tu
  spēlē manā vietā
  vienalga kuru
  uz labu laimi
  paej par mani
  ņem jebkuru
  man vienalga
  izdari pats
  kā tu gribi
  lai iet nejauši
  automātiski
  uzticos tev izvēlies
  izlozē
  izvēlies par mani
  vienalga kam
  lem pati
  uz dullo
  tavā ziņā
  kaut kuru
  nospēlē šo gājienu pats
  es nezinu izvēlies tu
  izvēlies manā vietā man rokas ar mīklu
  izvēlies tu
  tu izvēlies
  izvēlies pats
  izvēlies pati
  izvēlies manā vietā
  izlem manā vietā
  izdari to manā vietā
  ej manā vietā
  vienalga
  jebkuru
  jebkuram
  kuru gribi
  kā gribi
  dari kā zini
  izvēlies nejauši
  kaut kādu
  lai dators izvēlas
  viņa saka lai tu izvēlies
  nu labi ē izvēlies tu
  lūdzu izvēlies par mani
  man vienalga izlem pats
  izvēlies tu manā vietā
  lai vilks pats izvēlas
  auto
  izdari to pats
  kuru katru
  ņem kādu gribi
  tava izvēle
  izdari gājienu par mani
  lūdzu izlem manā vietā
  man nav svarīgi
  uzbrūc kam gribi
  paturi ko gribi
  ē nu kaut kādu
  met monētu
  es tev uzticos izvēlies pati
  dari kā labāk
  der jebkas
  nav nozīmes kura
  atstāju tavā ziņā
  pēc taviem ieskatiem
  pārsteidz mani
  nu labi dari kā ieteici
  paej manā vietā
  man pie kājas
  kāda starpība ņem jebko
  sadali kārtis manā vietā
  randomā
why: |
  kāpēc neskaitās
  kāpēc NAME tā darīja
  kāpēc man uzbruka
  kāpēc tieši man
  par ko man
  kādēļ NAME uzbruka
  kāpēc viņa tā gāja
  kāpēc atkal mani
  ko NAME domāja
  NAME iemesls
  kāpēc iedeva vilku
  kāpēc viņš paturēja suni
  paskaidro viņa gājienu
  kam NAME tā dara
  kālab mani apzaga
  kāpēc NAME mani izvēlējās
  kāpēc bots tā spēlēja
  kāpēc viņš atdeva trijnieku
  kādēļ tāds NAME gājiens
  kāpēc vilks nāca šurp
  kāpēc NAME dara NAME pāri
  kāpēc NAME man uzbruka
  kāpēc NAME uzbruka man
  kāpēc viņš man uzbruka
  kāpēc viņa man uzbruka
  kāpēc NAME uzbruka NAME
  kāpēc NAME man visu laiku uzbrūk
  kāpēc viņš vienmēr uzbrūk man
  kāpēc visi uzbrūk man
  kāpēc tieši man uzbruka
  kāpēc NAME mani apzaga
  kāpēc NAME paņēma manu kārti
  kāpēc viņš nozaga manu aitiņu
  kāpēc NAME man atņēma trijnieku
  kāpēc viņš tā izdarīja
  kāpēc viņa tā dara
  kāpēc NAME man iedeva vilku
  kāpēc NAME man padeva suni
  kāpēc viņa man iedeva vieninieku
  kāpēc NAME paturēja vilku
  kāpēc viņa to paturēja
  kāpēc NAME neuzbruka NAME
  kāpēc NAME izvēlējās mani
  kādēļ NAME man uzbruka
  par ko viņš man uzbruka
  viņa grib zināt kāpēc NAME viņai uzbruka
  nu labi ē kāpēc viņš tā darīja
  pagaidi kāpēc NAME atkal zog no manis
  kāpēc NAME uzbruka tieši man
  kāpēc NAME izvēlējās NAME
  kāpēc NAME izvēlējās tieši NAME
  kāpēc NAME dara pāri NAME
  kāpēc viņš uzbruka man
  kādēļ NAME paturēja suni
  izskaidro NAME gājienu
  kāpēc viņa tā izdarīja
  NAME kāpēc tu man uzbruki
  par ko NAME mani apzaga
  em kāpēc viņš atdeva trijnieku
  kāpēc NAME vienmēr uzbrūk man
  kāds bija NAME plāns
  kāpēc bots tā nospēlēja
  kāpēc viņa man padeva vieninieku
  kāds iemesls NAME gājienam
  saki lūdzu kāpēc NAME paturēja vilku
  lai NAME paskaidro savu gājienu
  kāpēc viņš nepaturēja aitiņas
  kālab NAME tā rīkojās
  kāpēc NAME nozaga manu kārti
  kāpēc viņa mani neliek mierā
  ko NAME ar to gribēja panākt
  kāpēc NAME atsūtīja man suni
  kāpēc NAME vilks nāca pie manis
  vai NAME man atriebās
  kā NAME izlēma kam uzbrukt
  pagaidi kāpēc viņš gāja pie NAME
  NAME kāpēc tu tā darīji
  kāpēc viņi tā gāja
  kāda loģika bija NAME gājienā
  kāpēc NAME atdeva tik labu kārti
  ko es NAME izdarīju ka viņš uzbrūk
  kamdēļ viņa izvēlējās to kārti
  kāpēc NAME mani pasaudzēja
  kāpēc atkal man uzbruka
  vai NAME to izdarīja tīšām
  kāpēc viņš man to iedeva
  nu kāpēc NAME zog no manis
  kas NAME lika tā spēlēt
  nesaprotu kāpēc viņa uzbruka viņam
  kāpēc NAME neaiztika līderi
  NAME paskaidro savu izvēli
  kāpēc NAME riskēja
  kāpēc dators uzbruka man
  kādēļ viņš atstāja sev divnieku
  priekš kam NAME to paturēja
  vai vari pateikt kāpēc NAME tā izlēma
  kāpēc viņa man neiedeva suni
why-not: |
  kāpēc ne aitu
  kāpēc ne sunīti
  kādēļ ne vilku
  kāpēc ne NAME
  kāpēc ne otru
  kāpēc tāds padoms
  pamato ieteikumu
  kāpēc tu to iesaki
  kas vainas vilkam
  kāpēc tas labāk
  kāpēc nepaturēt suni
  ar ko trijnieks sliktāks
  kāpēc ne vieninieku
  kāpēc neatdot vilku
  kāpēc ne otrādi
  kas slikts divniekā
  izskaidro savu padomu
  kāpēc iesaki suni
  kāpēc ne pa labi
  vai tiešām tas labākais
  kāpēc ne vilku
  kāpēc ne suni
  kāpēc ne trijnieku
  kāpēc ne divnieku
  kāpēc ne aitiņu
  kāpēc ne viņai
  kāpēc tieši to
  kāpēc tieši NAME
  kāpēc tieši suni
  kāpēc to kārti
  kāpēc vilku
  kāpēc tu tā saki
  kāpēc tu tā domā
  kāpēc tā ir labāk
  kāpēc nepaturēt vilku
  kāpēc neuzbrukt NAME
  kāpēc man jāpatur tieši trijnieks
  kāpēc suni nevis vilku
  kādēļ ne NAME
  ar ko suns ir sliktāks
  vai tad vilks nav labāks
  paskaidro savu padomu
  viņa grib zināt kāpēc ne suni
  nu labi ē bet kāpēc ne vilku
  pagaidi kāpēc tieši viņam
  kādēļ ne suni
  kāpēc nepaturēt trijnieku
  kāpēc tas ir labāk
  pamato savu padomu
  kas vainas sunim
  ar ko vilks ir labāks
  em bet kāpēc ne otru
  kāpēc man būtu jāpatur vilks
  vai tu esi pārliecināts par šo padomu
  paskaidro ieteikumu
  kāpēc nevis viņai
  vai tad trijnieks nav labāks
  kāpēc tu gribi lai uzbrūku NAME
  saki lūdzu kāpēc šo kārti
  kālab ne aitiņas
  kāpēc lai es atdotu trijnieku
  kāpēc tu neiesaki suni
  vai tiešām tas ir labākais
  no kā tu to secini
  kāda jēga man tagad paturēt suni
  kāpēc nedot vilku NAME
  ar ko NAME ir sliktāks mērķis
  pagaidi kāpēc ne viņam
  es nesaprotu kāpēc tu iesaki vilku
  kāpēc pa kreisi nevis pa labi
  vai nebūtu labāk tomēr NAME
  kāds tam ieteikumam pamats
  kāpēc suni nevis aitiņas
  kāpēc tas būtu slikts gājiens
  kā tu to izrēķināji
  kādēļ man tevi klausīt
  kāpēc tu izvēlētos šo
  kāpēc ne līderim
  nu bet kāpēc ne lielo kārti
  kas nav kārtībā ar manu variantu
  kāpēc tavs variants ir labāks
  tiešām vilku kāpēc
  dīvains padoms paskaidro
  kāpēc tu atrunā no NAME
  kamdēļ tieši viņai uzbrukt
  ar ko šī kārts labāka par pārējām
  kāpēc neatstāt sev divnieku
  vai vari paskaidrot kāpēc tā iesaki
what-if: |
  ja nu iedodu viņam suni
  kas bus ja iesu pie NAME
  ja paturu vilku
  ja nu paturēšu suni
  un ja uzbrukšu NAME
  ja atdošu trijnieku
  kas būs ja atdošu
  ja ņemšu aitiņu
  pieņemsim ka paturu divnieku
  ja iedošu NAME vilku
  ja sūtīšu suni prom
  ja būtu paturējis vilku
  ja būtu uzbrukusi NAME
  un ja otrādi
  ja izvēlos sunīti
  kas sanāks paturot aitu
  ja iešu pie NAME
  ja padošu pa labi
  ja nu ņemu vieninieku
  kas mainītos ar suni
  ja vilku atstāšu sev
  teiksim uzbrūku NAME kas tad
  un ja nu es uzbruktu NAME kas tad būtu?
  ja iedošu NAME suni, viņš varēs no mana vilka atkauties?
  kas notiks, ja vilku atdošu NAME
  kas notiks ja es tomēr iešu pie NAME
  kas būs ja paturēšu vilku
  kas būs ja paturēšu suni
  kas būs ja es paturēšu trijnieku
  kas būs ja paturēšu divnieku
  kas būs ja paturēšu vieninieku
  ja nu es paturu vilku
  ja nu es paturu suni
  un ja es paturu trijnieku
  un ja paturēšu aitiņu
  a ja es paturu vilku
  bet ja es atstāju suni
  ko ja es paturu sunīti
  kas notiks ja es paturēšu vilku
  kas notiks ja paturēšu triju aitiņu kārti
  kas notiks ja atstāšu sev divu aitiņu kārti
  kas būtu ja es paturētu suni
  kas notiktu ja es paturētu vilku
  kā būtu ja es paturētu trijnieku
  ja es paturēšu vilku kas notiks
  ja paturu suni kas tad
  ja ņemšu trijnieku kas būs
  kas būs ja uzbrukšu NAME
  kas notiks ja es uzbrukšu NAME
  kas būtu ja es uzbruktu NAME
  kas notiktu ja uzbruktu NAME
  ja nu es uzbrūku NAME
  un ja es uzbrūku NAME
  a ja uzbrukšu NAME
  bet ja es uzbrūku viņai
  kas būs ja viņam uzbrukšu
  ja es uzbrukšu NAME kas notiks
  ko es dabūšu ja uzbrukšu NAME
  kas būs ja sūtīšu vilku pie NAME
  kas notiks ja zagšu no NAME
  kas būs ja iedošu NAME suni
  kas būs ja iedošu NAME vilku
  kas notiks ja padošu NAME trijnieku
  kas būtu ja es atdotu NAME vieninieku
  ja nu es iedodu NAME divnieku
  un ja es viņam iedodu vilku
  ja es viņai atdošu suni kas tad
  kas būs ja atdošu vilku
  kas notiks ja atdošu suni
  kas būs ja sūtīšu suni pa kreisi
  un ja padošu vilku pa labi
  pieņemsim ka es paturu vilku
  pieņemsim es uzbrūku NAME
  teiksim es iedodu NAME suni kas tad
  kas sanāks ja paturēšu aitu
  kas būs ja mēs paturēsim suni
  viņa grib zināt kas būs ja paturēs vilku
  viņš jautā kas notiks ja uzbruks NAME
  nu labi ē un ja es paturu suni
  pagaidi kas būs ja es ņemšu vilku
  pasaki lūdzu kas notiks ja uzbrukšu NAME
  kas būs ja es tagad nepaturēšu suni
  kas būs ja es paturēšu vilku
  ja atdošu vilku NAME viņš man uzbruks
  ja es viņam iedošu suni vai viņš varēs atsist manu vilku
  ja nu NAME ir suns
  ja NAME uzbruktu NAME vai viņš vēl varētu uzbrukt
  ja NAME būtu deviņas vai viņa būtu vadībā
  kas notiks ja paturēšu vilku
  un ja nu es trijnieku atdotu NAME
  ja iedošu NAME suni vai viņš varēs nosargāties
  ja sūtīšu aitu kam tad tiks suns
  ja es ietu pie NAME ko es dabūtu
  a ja NAME ir suns
  un ja nu NAME izrādās suns
  ja paturēšu vilku kas notiks
  ja es NAME iedošu suni viņš varēs aizsargāties
  ja NAME būtu deviņas viņa apdzītu NAME
  ja es viņam iedošu suni viņš varēs atgaiņāt manu vilku
  un ja nu es uzbruktu NAME
  ja NAME būtu deviņas vai viņa būtu pirmā
  ja iedošu NAME suni vai viņš atsitīs manu vilku
  kas notiktu ja es uzbruktu NAME
  un ja es paturu suni
  pieņemsim ka es iedodu NAME suni
  kas būtu ja es atdotu trijnieku
  kā būtu ja paturētu divnieku
  kas notiks ja uzbrukšu viņai
  ja es došu vilku pa kreisi kas tad
  bet ja paturu aitiņas
  kas sanāks ja sūtīšu vilku pie NAME
  ja es izvēlētos NAME
  em un ja es atstāju sev trijnieku
  kādas būtu izredzes ja paturu suni
  cik labi būtu ja uzbruktu NAME
  iedomāsimies ka es paturu vilku
  teiksim es padodu suni pa labi
  kas mainīsies ja atdošu vilku
  ko es iegūšu ja uzbrukšu NAME
  ko es zaudēšu ja atdošu suni
  ar ko es riskēju ja eju pie NAME
  un ja nu tomēr vilku
  saki lūdzu kas būs ja iedošu viņam vieninieku
  ja es suni nepaturu kas notiks
  kas būtu ja abus vilkus sūtītu NAME
  novērtē variantu ar suņa paturēšanu
  kā beigtos uzbrukums NAME
  pieņemot ka uzbrūku līderim
  ja es tagad atdodu abas aitiņas
  vai es uzvarētu ja paturētu trijnieku
  kas iznāktu ja es ņemtu otru
  un ja es darītu otrādi
  ja nu es NAME iedodu vilku
  pagaidi kas notiks ja paturēšu šo
  kādas sekas būs ja uzbrukšu viņam
  ja mans vilks ietu pie NAME
  kas tad ja es atstāšu mazo kārti
  hipotētiski ja es paturētu suni
  cik reižu es uzvarētu ja uzbruktu NAME
  un ja trijnieku dodu pa kreisi
  parēķini kas būtu ja paturu vilku
  kas notiek ja es tagad izvēlos NAME
  ja es viņai padotu divnieku kā būtu
  pieņemsim es uzbrūku tam pa labi
  nu bet ja es apzagtu NAME
  kas mani sagaida ja paturēšu aitiņu
  ja šoreiz neuzbrūku kas būs
  kā būtu ar uzbrukumu NAME
  un ja suns paliktu man
  ja riskēšu ar NAME kas var sanākt
  kas būtu ja es samainītu tās vietām
  gadījumā ja atdodu suni NAME
  interesanti kas notiktu ja paturētu vieninieku
  vai vari pateikt kas būs ja došu NAME trijnieku
  ja es neklausītu un paturētu vilku
chances: |
  manas izredzes
  kādas cerības
  vai vēl varu panākt
  kāda iespēja uzvarēt
  cik procenti uzvarai
  vai ir šanse
  kādi šansi
  varbūtība
  vai vēl var vinnēt
  cik liels risks
  NAME izredzes
  vai viss zaudēts
  vai man sanāks uzvarēt
  cik ticama uzvara
  iespēja trāpīt sunim
  vai mani vēl panāks
  uzvaras prognoze
  cik droša mana uzvara
  vai NAME vēl var uzvarēt
  izredzes nozagt trijnieku
  kādas man izredzes ja uzbrūku NAME
  kādas man izredzes
  kādas ir manas izredzes
  kādas man ir izredzes uzvarēt
  izredzes
  kādas man iespējas uzvarēt
  vai es vēl varu uzvarēt
  vai es varu uzvarēt
  vai varu vēl vinnēt
  vai man ir cerības
  vai man vēl ir izredzes
  vai man ir iespēja uzvarēt
  vai es uzvarēšu
  vai es vinnēšu
  vai es zaudēšu
  vai mēs vēl varam uzvarēt
  cik liela iespēja ka uzvarēšu
  kāda varbūtība uzvarēt
  cik procenti ka es vinnēšu
  vai vēl varu panākt NAME
  vai es varu apdzīt NAME
  kādas izredzes ir NAME
  vai man ir kāds šanss
  vai viss jau ir zaudēts
  vai vēl var atspēlēties
  viņa grib zināt vai vēl var uzvarēt
  nu labi ē vai man vispār ir cerība
  kā tu domā vai es uzvarēšu
  kādas izredzes dabūt trijnieku
  kāda iespēja uzskriet sunim
  vai es vēl varu vinnēt
  cik liela iespēja ka man kāds padod suni
  kādas izredzes no NAME izvilkt aitas
  es vēl varu uzvarēt
  kāda varbūtība uzrauties uz suni
  vai NAME uzbrukt ir droši
  izredzes dabūt trijnieku
  kāda iespēja ka es uzvarēšu
  cik liela ir uzvaras varbūtība
  kādas man šanses
  vai vēl varu vinnēt
  cik procentu ka uzvarēšu
  vai man vēl ir iespēja
  vai viss ir zaudēts
  vai es vēl varu panākt NAME
  em kādas man izredzes vinnēt
  vai uzvara ir droša
  vai es vēl varu zaudēt
  kādas ir NAME izredzes
  kurš visticamāk uzvarēs
  tava prognoze
  vai ir vērts vēl cerēt
  cik reāli ir uzvarēt
  vai man spīd uzvara
  saki lūdzu vai man ir kāda cerība
  cik spēlēs no simt es uzvarētu
  novērtē manas izredzes
  vai mani vēl var apdzīt
  vai varu atspēlēties
  kā tu domā vai es vinnēšu
  vai stāvoklis ir bezcerīgs
  manas iespējas uzvarēt
  vai uzvara jau kabatā
  cik ticams ka palikšu pirmā
  vai es noteikti zaudēšu
  pagaidi vai es vispār vēl varu uzvarēt
  kam ir labākās izredzes
  vai man izdosies uzvarēt
  vai ir par vēlu lai uzvarētu
  vai teorētiski vēl varu vinnēt
  cik labas ir manas izredzes
  vai es paspēšu viņu noķert
  kāds risks ka zaudēšu
  vai vēl ir iespējams neizšķirts
  nu vai man ir kāds šanss
  vai man labas izredzes
  paredzi kurš vinnēs
  kādas cerības uz pirmo vietu
  vai es spēšu noturēt vadību
  vai viņa vēl var mani panākt
  procentos cik man ir
  vai spēle jau ir izšķirta
  vai man sanāks vinnēt
  vai vari aplēst manas uzvaras iespējas
  vai es varētu vēl izrauties
review: |
  ko es izdarīju nepareizi
  ko varēju darīt labāk
  izstasti kur mes ar omi kludijamies
  manas kļūdas
  kur kļūdījos
  spēles analīze
  novērtē manu spēli
  kā nospēlēju
  ko darīju nepareizi
  vai spēlēju labi
  izvērtē gājienus
  ko varēju labāk
  mans labākais gājiens
  kāpēc es zaudēju
  izanalizē partiju
  kur nošāvu greizi
  atsauksmi par manu spēli
  kritizē manus gājienus
  cik kļūdu man bija
  kur salaidu dēlī
  partijas izvērtējums
  vai gājieni bija pareizi
  kļūdu analīzi lūdzu
  parādi kur es kļūdījos
  izanalizē, kur es kļūdījos
  izstāsti kur es nošāvu greizi
  pārskats
  pārskatu
  parādi pārskatu
  spēles pārskats
  gribu pārskatu
  kā es spēlēju
  kā es nospēlēju
  vai es labi spēlēju
  vai es spēlēju pareizi
  kā man gāja šajā spēlē
  kādas bija manas kļūdas
  kur es kļūdījos
  ko es darīju nepareizi
  vai es pieļāvu kļūdas
  parādi manas kļūdas
  ko es varēju darīt labāk
  ko vajadzēja darīt citādi
  izanalizē spēli
  analīze
  kurš bija mans labākais gājiens
  kurš bija sliktākais gājiens
  izej cauri maniem gājieniem
  viņa grib zināt kā viņa spēlēja
  nu labi ē kur es kļūdījos
  pārskatu lūdzu
  ko es varēju izdarīt labāk
  parādi spēles pārskatu
  izanalizē manu spēli
  ko varēju darīt labāk
  novērtē manus gājienus
  izejam cauri manām kļūdām
  kurš bija mans sliktākais gājiens
  lūdzu spēles pārskatu
  ē kā man gāja
  ko man vajadzēja darīt citādi
  dod atsauksmi par manu spēli
  pārrunāsim manus gājienus
  cik labi es nospēlēju
  ieliec man atzīmi
  vai es varēju uzvarēt
  kur es salaidu dēlī
  pārskati manas izvēles
  vai mani gājieni bija pareizi
  kļūdu analīze
  pastāsti ko uzlabot nākamreiz
  kurā brīdī es zaudēju spēli
  nu kā man sanāca
  vai man vienkārši nepaveicās vai slikti spēlēju
  izvērtē partiju
  ko no šīs spēles varu mācīties
  pakritizē manu spēli
  vari izskatīt manus lēmumus
  kā bērns nospēlēja
  analizēt
  gribu zināt savas kļūdas
  kas man izdevās un kas ne
