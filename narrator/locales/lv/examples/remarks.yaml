# Model-written lines, one a line, by what they are for.
upset: |
  viņa tagad raud jo NAME vinnēja
  vins raud jo zaudeja
  tā nav godīgi es gribēju uzvarēt
  negodīgi man vajadzēja uzvarēt
  NAME raud jo NAME paņēma kārti
  viņa raud vilka dēļ
  es nekad neuzvaru
  meita raud jo vinai visas aitas nozaga
  maza raud ka vilks aiznesa aitinas
  dels ir nikns ka zaudeja un met spilvenus
  nu re maza raud vinai NAME zel
  ta nav godigi NAME ir riebigs
  man ir bēdīgi
  es raudu
  viņa raud
  dēls raud
  bērns ir sarūgtināts
  es esmu dusmīgs
  man bail no vilka
  vilks ir baiss
  negribu zaudēt
  es vienmēr zaudēju
  ienīstu zaudēt
  meita apvainojās
  viņš dusmojas
  man nāk raudiens
  esmu bēdīga
  mazais sabijās
  mums te ir asaras
  visi man dara pāri
  man nekad neveicas
  stulbā spēle
  es ienīstu to vilku
  man žēl savu aitiņu
  viņai sākās histērija
  viņš nemāk zaudēt
  nomierini bērnu
  man ir skumji
  es baidos
  neviens mani nemīl
  visi uzbrūk tikai man
  esmu nikna
  puika uzmeta lūpu
  bēdājas par zaudējumu
  man nekas nesanāk
  gribas raudāt
  viņa ir ļoti noskumusi
  bērns pinkšķ
  tas ir briesmīgi man bail
  es esmu neveiksminieks
  viņš kliedz un sit kāju pie zemes
  mana nabaga aitiņa
  pasaki kaut ko mierinošu
  sliktais vilks mani sabiedēja
  esmu galīgi satraukusies
  atkal es zaudēju tas ir šausmīgi
  man sāp sirsniņa
  NAME raud
unwilling: |
  viņa baidās no vilka
  man bail no NAME vilka
  man bail no tā vilka
  viņš baidās kad nāk vilks
  NAME baidās no vilkiem
  man bail no vilka
  man ir bail
  viņa baidās no vilkiem
  nedari pāri manām aitiņām
  negribu zagt tas nav smuki
  negribu zagt
  zagt ir slikti
  es negribu nevienam uzbrukt
  negribu būt ļauns
  negribu atdot nevienu kārti
  gribu paturēt visas
  visas ir manas
  nedošu nevienam
  man žēl atņemt
  viņa negrib zagt
  dēls negrib dalīties
  es negribu darīt pāri
  tas nav smuki atņemt
  zagt nedrīkst
  mamma teica ka zagt nav labi
  es neesmu zaglis
  negribu nevienu apbēdināt
  viņš atsakās atdot kārtis
  meita negrib šķirties no aitiņām
  man žēl viņus aplaupīt
  es gribu būt labs
  lai vilks nevienam nekož
  negribu ņemt svešu
  neko neatdošu
  man patīk visas trīs negribu dot
  tas būtu nejauki
  viņi taču ir mani draugi negribu zagt
  es nezagšu
  negribu būt sliktā
  bērns negrib uzbrukt mammai
  nevaru nevienu atdot man žēl
  negribu dalīties
  lai visi paliek pie savām aitiņām
  viņai žēl sūtīt vilku
  laupīt ir neglīti
  es negribu lai kāds raud manis dēļ
  mans vilks ir labiņš viņš nezog
  neatdošu savas kārtis
  kāpēc man jābūt ļaunam es negribu
  negribu nevienam neko atņemt
  viņš tur visas kārtis un nedod
  man sirds neļauj zagt
  negribu kauties
  tās ir manas un es nedošu
  negribu būt nežēlīga
give-back: |
  lai vins atdod manas tris aitinas
  lai vins atdod manas aitinas atpakal
  atdod atpakaļ
  atdod manu aitiņu
  gribu savu kārti atpakaļ
  tā bija mana
  lai NAME atdod
  atdodiet manu aitu
  vilks lai atdod
  viņa grib savu aitiņu atpakaļ
  atgriez manu kārti
  es gribu to atpakaļ
  NAME atdod manu trijnieku
  tā ir mana aita atdod
  vai var dabūt nozagto atpakaļ
  liec viņam atdot
  atdod ko paņēmi
  atdod tūlīt
  gribu atgūt savu aitiņu
  zagli atdod
  lūdzu atdod manu jēriņu
  dēls prasa nozagto kārti atpakaļ
  atnes manu aitiņu atpakaļ
  lai mana aita nāk atpakaļ
  neņem tā ir mana atdod
  dod šurp manu kārti
  lai viņš atdod ko nozaga
  atdod manu sunīti
  es prasu savu aitu atpakaļ
dropped: |
  viņam kārtis nokrita zemē
  kārtis izbira uz grīdas
  NAME redzeja NAME kartis ko tagad darit
  vai NAME kartis izbira zale un visi redzeja
  vai dienin NAME izgaza visas kartis uz gridas
  kārtis nokrita
  mums izbira kārtis
  kārtis sajuka
  es nometu kārtis
  viņš redzēja manas kārtis
  nejauši parādīju kārti
  kārtis izkaisījās pa grīdu
  kaķis sajauca kārtis
  mēs sajaucām kuras kuram
  kārts apgriezās
  bērns ieskatījās manās kārtīs
  kava nogāzās
  viena kārts pakrita zem galda
  kaudzītes sajukušas
  man izkrita kārts
  ups viss izbira
  nezinām vairs kura kārts kam
  netīšām atklājām kārtis
  mazais izmētāja kārtis
  NAME nošpikoja manas kārtis
  vējš aizpūta kārtis
  paņēmu svešu kārti nejauši
  visi ieraudzīja manu vilku
  kārtis uz grīdas
  sagrūdām visas kārtis vienā čupā nejauši
  kārtis izšķīda
  kārtis saputrojās
two-players: |
  mes ar vecmaminu esam tikai divas vai ta var
  mes sodien esam tikai divata vai ta var
  esam tikai divi
  mēs esam divatā
  tikai es un mamma
  vai var divatā
  mums ir tikai divi spēlētāji
  esam divas
  nav trešā
  tikai es un bērns
  mums trūkst trešā spēlētāja
  spēlēsim divatā
  te esam tikai mēs abi
  divi cilvēki vien
  mēs ar dēlu vieni paši
  ko darīt ja esam tikai divi
  tikai mēs abas
  mūsu ir divi
  neviena cita nav tikai mēs divi
  gribam spēlēt divi vien
  es un NAME vairāk neviena
  esam tikai pāris
  divata
  mājās esam tikai divas
  mums nesanāk trīs
  tikai vecmāmiņa un es
  pa diviem var
  mēs ar vīru divatā
say: |
  NAME nu ātrāk
  NAME pasteidzies
  NAME tu tur esi
  jūs vēl esat
  NAME es tev iedevu suni
  pasaki NAME ka esmu gatava
  nodod NAME sveicienu
  NAME neuzbrūc man
  NAME nu tacu atrak
  NAME ome tev suta sveicienus
  NAME mes sodien peldejamies ezera
  veiksmi visiem
  lai veicas
  labi nospēlēts
  labi nospēlēji NAME
  pasteidzies NAME
  pasaki NAME ka tūlīt būšu
  saki visiem sveiki
  paldies visiem par spēli
  apsveicu NAME
  malacis NAME
  NAME mēs tevi gaidām
  uzraksti ka man jāiet
  nodod NAME sveicienus
  piedod NAME
  bez apvainojumiem NAME
  laba spēle draugi
  lai uzvar labākais
  sveiki visiem
  NAME mosties
  pasaki viņiem lai pagaida
  aizsūti ziņu NAME
  turies NAME
  nebēdā NAME
  veiksmi NAME
  apsveicu ar uzvaru
  pasaki omei ka es viņu mīlu
  čau visiem pie galda
  NAME davai ātrāk
  nākamreiz paveiksies NAME
  paziņo visiem ka esmu atpakaļ
  uzraksti čatā labs gājiens
  saki tētim paldies
  prieks ar jums spēlēt
  NAME tu esi viltnieks
  tūlīt būšu draugi
  atvainojiet ka liku jums gaidīt
  paldies NAME par aitiņu
  visiem jauku vakaru
  pasaki pārējiem ka es domāju
  NAME nu taču ej
  gudri izdomāji NAME
  ziņa visiem sākam pēc minūtes
  sveiciens visiem no manis
  es tev vēl parādīšu NAME
  turu īkšķus par tevi NAME
cheer: |
  urā
  forši
  super
  cik jautri
  man patīk
  paldies
  lieliski
  baigi labi
  kolosāli
  jē
  es uzvarēju
  tas bija smieklīgi
  haha
  cik mīļi
  šī ir forša spēle
  vienreizēji
  burvīgi
  kruta
  ekstra
  liels paldies
  paldies tev
  tu esi foršs
  man sanāca
  esmu priecīga
  bērns ir sajūsmā
  tas tik bija labs
  oho
  vau cik labi
  skaisti
  fantastiski
  man ļoti patīk šī spēle
  kāda veiksme
  nu gan paveicās
  ideāli
  riktīgi forši
  jautri
  prieks
  es esmu čempions
  labais
  izcili
  mīļš paldies
  meita smejas
  hi hi
  beidzot man veicas
  labākā spēle pasaulē
  brīnišķīgi
  feini
  paldies ka palīdzēji
pet: |
  gribu paglaudit podzinu
  paglaudi suni
  samīļo aitiņu
  pabaro vilku
  apskauj NAME
  noglāsti jēriņu
  paijā sunīti
  gribu paglaudīt aitiņu
  iedod sunim kaulu
  pakasi aiz auss
  pakutini NAME
  sabužini vilnu
  dod aitai zālīti
  uzcienā NAME ar cepumu
  nobučo aitiņu
  es glaudu vilku
  pakasi sunim vēderu
  vai drīkst paglaudīt
  meita grib samīļot suni
  paņem jēriņu klēpī
  pai pai
  pabaro aitas
  padzirdi sunīti
  izķemmē aitiņu
  dod NAME buču
  iedod kucēnam kārumu
  paglāsti NAME galvu
  pieglaužos aitiņai
  apķeru sunīti
talk: |
  gribu aprunaties ar jerinu
  čau NAME
  sveiks NAME
  NAME kā tev iet
  parunā ar mani NAME
  NAME pasaki kaut ko
  gribu runāt ar NAME
  uzrunāt NAME
  NAME ko tu dari
  hei NAME
  NAME tu viltnieks
  papļāpāt ar NAME
  NAME vai tev bail
  NAME pastāsti joku
  labdien NAME
  NAME būsim draugi
  NAME es tevi noķeršu
  aprunāties ar lapsu
  NAME ko teiksi
  sveika aitiņ
  NAME nu pagaidi
  gribu aprunāties ar NAME
  gribu papļāpāt ar jēriņu
  jautā NAME par NAME
  ko NAME domā par NAME
  ko NAME domā par mani
  ko NAME saka par NAME
  NAME ko tu domā par NAME
  NAME pastāsti par NAME
  NAME vai tu mani atceries
  NAME vai tev patīk NAME
  parunā ar NAME par NAME
  sveika NAME
  labvakar NAME
  NAME čau
  kā tev iet NAME
  NAME kā tev klājas
  runāt ar NAME
  parunā ar NAME
  gribu parunāt ar viņu
  pasveicini NAME
  pasaki NAME čau
  pajautā NAME kā viņai iet
  NAME tu esi zaglis
  NAME tu esi slikts
  NAME neuzbrūc man
  NAME es tev atriebšos
  paldies tev NAME
  viņa grib sasveicināties ar NAME
  nu ē sveiks NAME
  lūdzu pasaki NAME ka viņš ir blēdis
  parunāt ar NAME
  NAME neraudi vai tev viss labi
  pajautāt NAME par vilkiem
  parunā ar viņu
  gribu parunāties ar NAME
  NAME tu esi mans draugs
  NAME tu man patīc
  NAME tu blēdi
  ē NAME vai tu mani dzirdi
  uzrunā viņu
  pamāj NAME
  pasaki viņam ka viņš ir nejauks
  lūdzu nodod sveicienus NAME
  NAME neaiztiec manas aitiņas
  aprunāties ar viņu
  NAME kaunies
  nu NAME ko teiksi
  NAME izstāsti joku
  paprasi viņam kā iet
  NAME vai draudzēsimies
  labrīt NAME
  NAME lūdzu neuzbrūc man
  sasveicinies ar viņu
  NAME tu esi viltniece
remark: |
  mammu es gribu est
  teti tu ari naksi
  mums laukos ari bija aitas
  ak tu rima tads
  skaiti uz pirkstiniem saulit
  NAME nebaz karti mute
  nu gan joki
  nu traki
  manu suni sauc NAME
  mammu kas tur runa
  man gribas dzert
  NAME tu naksi spelet
  sedi tacu mierigi
  kur manas brilles
  ak tik tuvu
  sēdi mierīgi
  mes sodien bijam mellenes
  kakis man ielida klepi
  kaiminiem te ir istas aitas
  pie mums jurmala ari sodien vejains
  re kur starkis aiz loga
  eh tik maz pietruka
  pirmajai reizei nav ne vainas
  opis doma un kasa pakausi
  vilks ir NAME
  ta viena aitina ir pazaudejusi mammu
  NAME ir smuks vards
  paglaudit vilku
  paglaudit aitinu
  paglaudit suni
  manai omei ari ir suns vinu sauc reksis
  suns saka vau
  negribu vinam neko dot
  sunitis saka vau
  ha NAME dusmojas
  NAME vai NAME vai NAME
  NAME ir mans draugs
  NAME gan ir NAME
  negribu nevienam darit pari
  ne jau septinas
  pasaki NAME ka zaudētājs izslēdz gaismu
  NAME ja es uzvarēšu vai drīkstēšu vēl negulēt
  NAME pasteidzies mūs tūlīt dzīs gulēt
  hi hi viņa apēda maizīti
  tētis jau krāc
  nu turieties šovakar ir mans vakars
  man ir pidžama ar zaķiem
  NAME vēl skaita, viena kārts kaut kur pazudusi
  oho, NAME jau vienpadsmit!
  labi, ka NAME nav divu vilku.
  NAME nelūri NAME kārtīs!
  desmit aitiņas, tas nemaz nav slikti.
  tā nav godīgi NAME vienmēr vinnē
  es vēl neteicu, ka uzbrukšu NAME
  nu tam tur
  NAME gan šovakar tāds kluss.
  NAME nē viņa ir mana draudzene
  nabaga NAME viņai tikai viena kārts palika
  NAME ir rīma
  žēl gan to suni, gan aitiņu.
  NAME to aitiņu taču uzreiz apēdīs.
  manai NAME arī ir suns viņu sauc reksis
  es gribu šito te
  hmm, vilks vai trīs aitiņas, grūti izlemt.
  tā viena aitiņa ir pazaudējusi NAME
  aiztaisiet kāds virtuvē logu līst iekšā
  NAME atnes lūdzu cepumus
  NAME nu ko tu tur čammājies
  kuram vēl ieliet tēju
  mēs vakar arī cepām kanēļmaizītes
  pārkāpt pāri vārtiņiem
  es vakar redzēju slieku uz ietves
  skat pagalmā jau vesels dīķis
  man liekas ka pankūkas piedeg
  mūsu kaķis guļ veļas grozā
  oho kā nodārdēja
  man ir jauni gumijas zābaki
  ārā gāž kā ar spaiņiem
  tādā laikā tik miegs nāk
  man ir pieci gadi
  man ir seši gadi
  man drīz būs četri
  manai māsai ir trīs gadi
  brālim ir divi gadi
  NAME ir septiņi gadi
  viņai ir tikai pieci
  es māku skaitīt līdz desmit
  trīs ir mans mīļākais skaitlis
  man izkrita viens zobs
  es apēdu divas pankūkas
  mums ir divi kaķi
  mums mājās ir suns
  man mājās ir sunītis
  omei ir suns
  omei laukos ir aitas
  manu suni sauc Reksis
  mūsu suns guļ
  kaimiņu suns rej
  man ir mīkstā aitiņa
  es redzēju vilku zoodārzā
  es vakar redzēju aitas
  es uzzīmēju vilku
  man patīk suņi
  man patīk sunītis
  man patīk aitiņas
  man patīk vilki
  es mīlu sunīšus
  man nepatīk vilks
  vilks ir ļauns
  vilks ir izsalcis
  sliktais vilks
  suns ir mīļš
  labs sunītis
  suns mani sargās
  aitiņas ir pūkainas
  nabaga aitiņa
  man žēl aitiņu
  trijnieks ir laba kārts
  atkal vieninieks
  atkal vilks
  o man ir suns
  man ir divi vilki
  urā man ir trijnieks
  man nav suņa
  man palika tikai viena aitiņa
  man jau ir desmit aitiņas
  NAME ir mans suns
  NAME ir daudz aitiņu
  NAME noteikti ir suns
  NAME paņēma manu trijnieku
  NAME nozaga manu aitiņu
  NAME man iedeva vilku
  viņš man atkal uzbruka
  NAME ir zaglis
  NAME šmaucas
  NAME ir smieklīgs
  man patīk NAME
  man nepatīk NAME
  NAME ir mana draudzene
  nabaga NAME
  NAME vienmēr uzvar
  es dusmojos uz NAME
  pagājušoreiz es paturēju vilku
  vajadzēja paturēt suni
  brālis saka lai paturu trijnieku
  mamma vienmēr patur suni
  tas nav godīgi
  es uzvarēju urā
  es gribu cepumu
  man patīk šī spēle
  vau vau
  viņam ļoti patīk tas suns
  nu labi ē tas vilks gan ir briesmīgs
  zini mums ir trīs suņi
  vilks ir bailīgs
  man arī mājās ir suns
  oho trīs aitiņas jau pašā sākumā
  to tur
  hmm vilks vai trīs aitiņas grūta izvēle
  NAME ir smieklīgs vārds
  NAME neaiztiec viņa ir mana draudzene
  NAME taču ir suns
  ha ha NAME dusmojas
  tā tev vajag NAME
  NAME es vairs negribu uzbrukt
  man ir divas aitiņas urā
  es domāju ka NAME šmaucas
  NAME vai NAME NAME vai NAME
  NAME jau uzbrukām
  NAME man neko sliktu nav izdarījis
  pagaidi es vēl neteicu ka NAME
  ja es būtu paturējusi suni būtu mierīgāk
  iet uz ziemeļiem
  NAME vienmēr uzvar tas nav godīgi
  desmit aitiņas arī ir labi
  eh tikai divu aitiņu pietrūka
  es gribēju divus vilkus
  NAME nerāda savas kārtis
  NAME neņem manu trijnieku
  NAME smejas ka viņai nekā nav
  NAME slēpj kārtis zem galda
  NAME vēl meklē brilles
  viena kārts nokrita zem galda
  NAME ir daudz
  NAME jau vienpadsmit nu gan
  vilkam ir lieli zobi
  man mājās ir mīkstā aitiņa
  hmm vilks vai trīs aitiņas
  paturu suni
  vai vilks ir ļauns
  es vēl neteicu ka paturu vilku
  viņam tikko palika pieci gadi
  vakar man arī trāpījās vilks
  viena aitiņa ir bēdīga
  paturēt divu aitiņu kārti
  oho trīs aitiņas nav slikti
  brālis vienmēr ņem vilku
  kā sauc tās trīs aitiņas
  man žēl sunīša
  NAME man visu nozaga
  mūsu suni sauc reksis
  trīs aitiņas
  nu to otru vai nē nezinu
  vai NAME aitiņu apēdīs
  suns ir laba kārts
  sūtu NAME
  negribu NAME dot neko
  pabarot suni
  es neteicu suni
  NAME laikam gaida suni
  mums pēc piecām minūtēm vakariņas
  NAME ir sliktais
  NAME neuzbruksim
  tikai ne NAME
  NAME vai NAME hmm
  man ir divi vilki urā
  uzbrukt sev
  uzbrukt lācim
  NAME sēž tāds kluss
  NAME neraudi
  es nesacīju ka NAME
  tam kuram trīs kārtis
  tētis saka NAME bet es vēl nezinu
  es taču NAME iedevu suni
  NAME gan veicas ar tiem vilkiem
  vai NAME apvainosies ja es viņai uzbrukšu
  mūsu kaimiņieni arī sauc NAME
  nākamajā raundā varbūt ķeršos pie NAME
  NAME jau tāpat gandrīz nekā nav
  apskaut NAME
  žēl ka nepaturēju suni
  divi pret divi interesanti
  mans vilks ir stiprāks par NAME vilku
  NAME jau tā ir pārēdies
  desmit aitiņas nemaz nav slikti
  malacis mans sunītis
  eh tikai divu pietrūka
  NAME gan bēdīgs
  vajadzēja paturēt vilku
  es neteicu ka gribu revanšu
  NAME slēpj kārtis
  NAME noliec tās divas kārtis
  pagājušoreiz NAME bija viens vilks
  NAME meklē brilles
  kaut kādi ir
  ceru ka NAME nav vilka
  NAME neņem manas aitiņas
  NAME slēpjas zem galda
  NAME vēl nav uzbrukusi
  NAME smejas
  velc vienu tikai neskaties
  mans vilks rūc rrrr
  NAME droši vien ir trijnieks
  NAME jau vienpadsmit oho
  NAME nav piecas
  NAME ir septiņdesmit gadi
  astoņos jāiet gulēt
  vilks saka aūūū
  oho trīs aitiņas uzreiz
  hmm vilks vai trijnieks vilks vai trijnieks
  vakar viņš visu laiku paturēja vilku
  NAME laikam ir ass
  mums pēc trim minūtēm vakariņas
  paturēt suni
  es vēl neteicu ka ņemu vilku
  aitiņas ir tik pūkainas
  ņemt otru tādu
  vilks no sarkangalvītes
  pirmā zvaigzne cik skaisti
  NAME ir slikts viņš paņēma manas aitas
  suns vai aitiņa grūta izvēle
  to otro nu to tur vai nē
  sunītim būs bēdīgi
  NAME jau tā visa kā ir par daudz
  viņa tagad zīmē aitiņu
  NAME kaut ko sēž tik kluss
  tam tur
  NAME šodien galīgi neveicas
  mans vilks ir lielāks nekā NAME
  es neteicu ka uzbrukšu NAME
  tētis saka NAME bet es vēl domāju
  trīs kārtis tas ir daudz
  tam kuram ir trīs kārtis
  vilkiem kurkst vēderi
  NAME jau atkal ar diviem vilkiem nu neticami
  nākamajā spēlē uzbrukšu NAME
  tikai divas pietrūka eh
  mans sunītis bija malacis
  vajadzēja paturēt to trijnieku
  revanšs viņai ir jauns vārds
  NAME tikai septiņas žēl gan
  NAME negrib rādīt
  NAME rūc kā vilks
  man šķiet ka NAME kaut kas ir
  cerams ka nebūs divi
  NAME lūdzu neņem manu trijnieku
  NAME slēpj kārtis aiz muguras
  NAME ir ļoti viltīgs smaids
  vilks nāk vilks nāk
  divi vilki vienā naktī traki
  kaķis uzkāpa uz galda
  vienpadsmit nu tu NAME gan dod
  NAME ir septiņdesmit gadu
  NAME prot skaitīt līdz desmit
  nē tās nav četras
  trīs vai četras neredzu
  es arī gribu sešas
  ja būtu vēl viena būtu labi
  man vakar palika trīs gadi un vēl divi
  ak tās trīs aitiņas ir tik mīlīgas
  šito te
  mūsu kaimiņiem arī ir suns NAME
  viņa vēl domā starp vilku un trijnieku
  es neteicu ka ņemšu vilku
  NAME ir slikts viņš paņēma manas aitiņas
  sunītis saka vau vau
  žēl tās vienas aitiņas
  nu to otru vai to pirmo hmm
  suns atkal skrāpējas pie durvīm
  tikai ne NAME viņa ir mana draudzene
  NAME gan ir rijīgs
  man ir divi vilki auuuu
  es negribu uzbrukt NAME
  viņam tur
  NAME taču es pati iedevu suni
  NAME atkal uzbruka NAME nu gan
  NAME vai NAME nevaru izlemt
  NAME nebaidies
  NAME šodien tāds kluss
  vajadzēja toreiz paturēt to suni
  NAME šmaucās tā nav godīgi
  desmit aitiņas arī nav slikti
  nākamreiz es paturēšu visus vilkus
  NAME bija vismīļākā
  gailis kikerigū
  NAME ļoti gribēja divus vilkus
  NAME viena kārts nokrita zem galda
  NAME lūdzu neņem manas trīs aitiņas
  NAME gaudo kā vilks
  NAME smejas ka viņai nav ko zagt
  NAME ir pieci gadi
  pulksten septiņos mums būs vakariņas
  man mājās arī ir mīksta aitiņa
  hmm vilks vai trijnieks nevaru saprast
  suns saka vau vau
  žēl to aitiņu
  man ir tikai viena aitiņa cik bēdīgi
  vienu no tām
  NAME neaiztiec
  NAME gan šodien veicas
  es neteicu NAME
  man ir divi vilki auuu
  NAME sēž tik kluss aizdomīgi
  NAME jau divreiz uzbruka NAME
  negribu darīt pāri NAME
  NAME noliec to suni un nāc pie galda
  nākamreiz es NAME parādīšu
  eh vajadzēja uzbrukt NAME
  NAME vēl skatās savas kārtis
  NAME ļoti grib divus vilkus
  NAME atkal pazudušas brilles
  NAME neņem manu aitiņu
  NAME smejas ka vilks paliks badā
  nē ne jau septiņas
  astoņos NAME jāiet gulēt
  man ir pieci gadi un brālim trīs
  mēs laukos redzējām vienu aitiņu
  žēl ka nevar paturēt arī suni
  aitiņai būs bail pie NAME
  NAME jau tāpat ir pārēdies
  sūti trijnieku
  NAME ir slikts es ar viņu nedraudzējos
  NAME es pati iedevu suni
  NAME vai NAME nu nezinu
  neuzbrukt NAME
  NAME tikko uzbruka NAME divas reizes pēc kārtas
  neraudi NAME viss būs labi
  tētis saka ka NAME bet es vēl neesmu izlēmusi
  uzbrukt ganam
  es taču neteicu ka NAME
  eh vajadzēja toreiz paturēt suni
  es gribētu trīs vilkus
  NAME neskaties NAME kārtīs
  daudz daudz
  NAME vēl divi raundi un tad zobus tīrīt
  varbūt vilku varbūt suni
  hmm suns vai vilks
  trijnieks ir labs bet suns arī
  no vienas puses vilks no otras aitiņas
  es vēl domāju par to suni
  varētu divnieku bet varētu arī ne
  te nu sēžu un skatos uz vilku
  gan suns patīk gan trijnieks
  vai nu NAME vai NAME
  varbūt NAME bet varbūt arī nē
  tātad vilks suns un vieninieks
  nu tā divas aitiņas un divi suņi
  ēē vilks vilks vilks hmm
  sirds saka suns prāts saka trijnieks
  tas trijnieks tā kārdina
  žēl gan tā suņa gan aitiņas
  šaubos starp vieninieku un divnieku
  pagaidām tikai prātoju par vilku
  es tikai skaļi domāju par NAME
  NAME it kā derētu bet nezinu
  pa kreisi NAME pa labi NAME skaidrs
  suns sargā toties vilks zog
  ar vilku ir riskanti bez vilka garlaicīgi
  man patīk visas trīs
  nu jā divnieks nav ne šis ne tas
  kaut man būtu suns
  ja vien man būtu vēl viens vilks
  būtu jauki dabūt trijnieku
  viena aitiņa ir tik maz
  abi vilki izskatās vienādi
  es neteicu vilks
  es neteicu lai patur suni
  es nemaz neminēju NAME
  neesmu teikusi ka gribu trijnieku
  neviens nelika uzbrukt NAME
  es taču neprasīju divnieku
  es nesaku ka jāņem vilks
  es neteicu pieci
  piedod es par suni neko neteicu
  vilku es vēl neesmu izvēlējies
  tas nenozīmē ka es uzbrūku NAME
  to par trijnieku es teicu bērnam
  es runāju ar NAME nevis ar tevi
  tas suns nebija domāts tev
  četri nebija atbilde
  es nesolīju NAME atdot suni
  tā nebiju es kas pateica vilks
  es tikai pajokoju par vilku
  nē nu es neapgalvoju ka NAME ir suns
  es tikai nolasīju vārdu suns
  vārds divi man vienkārši paspruka
  es nevienam neliku dot prom aitiņu
  NAME nemaz neteica seši
  neesmu vēl izlēmusi par NAME
  mamma saka ka jāpatur suns
  tētis iesaka uzbrukt NAME
  ome domā ka vilks ir labāks
  māsa čukst lai ņemu divnieku
  NAME grib lai es paturu vilku
  NAME man ieteica atdot vieninieku
  opis vienmēr saka paturi suni
  tētis manā vietā ņemtu vilku
  pēc mammas domām jāiet pie NAME
  vīrs te bļauj ka vajagot trijnieku
  NAME lūdzas lai viņai neuzbrūku
  draugs stāstīja ka suns esot vislabākais
  audzinātāja teica ka vilki dzīvo mežā
  NAME prasa lai iedodu viņam suni
  visi saka ka jāzog no NAME
  nu omīte paturētu aitiņas
  brālis mani pierunā sūtīt vilku pie NAME
  NAME apgalvo ka viņai neesot suņa
  kaut kur lasīju ka trijnieks jāpatur
  māsīca uzskata ka divnieks ir drošāks
  krustmāte balso par suni
  NAME man visu laiku saka priekšā
  ēē mamma rāda ar pirkstu uz vilku
  vakar es uzbruku NAME
  iepriekšējā raundā man bija suns
  es jau iedevu NAME vieninieku
  toreiz paņēmu trijnieku un zaudēju
  pirmīt aizsūtīju suni pa kreisi
  no rīta man bija divi vilki
  NAME man nozaga divnieku
  NAME pagājušajā spēlē atdeva man suni
  nevajadzēja uzbrukt NAME
  žēl ka atdevu trijnieku
  labi ka paturēju sunīti
  būtu es zinājis būtu ņēmis vilku
  gandrīz izvēlējos divnieku
  svētdien es savācu piecpadsmit aitiņas
  reiz man visas trīs bija aitas
  agrāk es baidījos no vilka
  mans suns toreiz aizdzina vilku
  vakar vakarā NAME uzvarēja divreiz
  nākamreiz paturēšu suni
  nākamajā raundā uzbrukšu NAME
  rīt es ņemšu tikai vilkus
  kādreiz es NAME atriebšos
  vēlāk varbūt iedošu NAME aitiņu
  citreiz pamēģināšu ar divnieku
  trijnieku taupīšu nākamajā spēlē
  kad izaugšu man būs suns
  gan jau NAME vēl dabūs trūkties
  kādu dienu es savākšu divdesmit
  pēc vakariņām spēlēsim ar NAME
  NAME noteikti man atsūtīs vilku
  jūtu ka NAME man uzbruks
  nu redzēsi viņa paturēs trijnieku
  ceru ka man iedos suni
  parasti es paturu lielāko aitu
  mazais vienmēr izvēlas suni
  NAME mūždien uzbrūk man
  NAME nekad neatdod trijniekus
  mājās mēs vilkus saucam par pelēčiem
  man ir vilks
  man ir suns un divas aitiņas
  NAME rokā ir trīs kārtis
  mans trijnieks tagad ir pie NAME
  viņam noteikti ir suns
  viņai laikam ir trijnieks
  man nav neviena suņa
  man atkal trāpījās vieninieks
  oho man ir trijnieks
  NAME kaut ko slēpj
  es zinu ka NAME tur suni
  es redzēju NAME kārtis
  NAME tiek visas labās kārtis
  visi vilki aizgāja pie NAME
  man vienmēr iedod vieniniekus
  NAME aploks ir pilns
  NAME sēž man blakus
  NAME ir priekšā visiem
  ak vai NAME palika tukšā
  mums abiem ir pa sunim
  tas divnieks bija mans
  šito vilku man atsūtīja NAME
  re kur mans sunītis
  man drīz būs seši
  NAME ir četri gadiņi
  māsai ir tikai divi gadi
  brālim vakar palika astoņi
  omei ir septiņdesmit
  mūsu sunim ir trīs gadi
  man ir pieci ar pusi
  NAME ir par gadu vecāks
  NAME iet pirmajā klasē
  pulkstenis ir septiņi
  ir jau pusdeviņi
  astoņos sākas multene
  tētis pārnāks sešos
  vakariņas būs pēc desmit minūtēm
  rīt jāceļas sešos
  kūka cepas jau divdesmit minūtes
  šodien ir trešais datums
  ārā ir mīnus pieci
  mēs dzīvojam ceturtajā stāvā
  man izkrita divi zobi
  es apēdu trīs pankūkas
  es protu skaitīt līdz desmit
  nu telefonam palikuši četri procenti
  mēs braucām ar trešo trolejbusu
  līdz dzimšanas dienai divas nedēļas
  NAME dabūja skolā deviņi
  man ir viena zeķe kājā
  divi plus divi ir četri
  NAME sēdi mierīgi
  NAME neloki kārtis
  NAME nerunā ar pilnu muti
  NAME noslauki rokas
  nebāz vilku mutē
  nemet suni zemē
  NAME nelūri māsas kārtīs
  NAME nešūpojies ar krēslu
  NAME pasaki paldies
  NAME beidz gaudot
  uzmanīgi ar sulu NAME
  NAME izņem pirkstu no deguna
  neplēs to aitiņu
  NAME padod lūdzu sāli
  iedod NAME salveti
  paturi manu krūzi NAME
  NAME paņem vēl vienu maizīti
  NAME atdod brālim karoti
  nebaro suni pie galda
  kāds izlaidiet suni ārā
  NAME nekaujies
  bērni nestrīdieties par vilku
  NAME neraudi tā ir tikai spēle
  ēē NAME izpūt degunu
  skat vilks
  re aitiņa
  rau kāds sunītis
  šitas te ir vilks
  tā tur ir aitiņa
  lūk kur NAME
  tur tālumā ir suns
  tas tur tas pelēkais
  šitā te ar to pleķīti
  redz kur viņš ir
  viena mētājas zem galda
  tās divas tur uz grīdas
  bērns rāda kaut kur uz ekrānu
  paskaties kāda vilkam aste
  oi tur aiz loga skrien suns
  vilks ir bailīgs vai ne
  suns ir mīlīgs vai ne
  trijnieks ir smuks ne
  NAME ir viltniece ko
  NAME gan veicas ja
  aitiņas ir pūkainas pareizi
  labs sunītis vai nav tiesa
  mēs taču no vilka nebaidāmies ne
  trīs ir vairāk nekā divi vai ne
  tas NAME ir gan rīma ko
  smieklīgs tas vilks ja
  forši sanāca ar to suni ne tā
  NAME šodien ir malacis vai ne
  nu vilks paliek vilks ko lai dara
  pieci nav slikti ko
  es mīlu aitiņas
  fui atkal vilks
  urā suns
  man žēl NAME
  NAME ir mans labākais draugs
  NAME ir jocīgs vārds
  aitiņa saka bē
  es esmu vilks auuu
  vilks aitas ādā
  vilks paēdis un kaza dzīva
  kā vilku piemin tā vilks klāt
  re kur tas suns aprakts
  trīs lietas labas lietas
  kur tu teci vilciņ manu
  aijā žūžū aitiņas
  mums laukos ir aitas
  zoodārzā es redzēju vilku
  man ir mīkstā aitiņa gultā
  es uzzīmēju suni
  vilks apēda sarkangalvīti
  atvaino suns uzlēca uz klaviatūras
  kaķis apgūlās uz trijnieka
  vilka kārtij ir ielocīts stūris
  NAME aplēja divnieku ar pienu
  NAME jau žāvājas
  trīs ir mans laimīgais skaitlis
  paldies par sunīti
  NAME tas nebija godīgi
  ha ha vilks dabūja pa degunu
  kaut kā velk uz suni bet vēl nesaku
  vilku suni vilku suni nevaru saprast sevi
  te divnieks te atkal trijnieks prātā
  tikpat labi der suns kā vilks
  interesanta izvēle trīs dažādas kārtis
  NAME būtu loģiski bet viņa apvainosies
  uzbrukt NAME ir bīstami
  paturēt vilku ir drosmīgi
  atdot suni vienmēr ir grūti
  zagt no NAME nav smuki
  apsveru gan NAME gan NAME
  vieniniekam arī ir savi plusi
  es jau nesaku ka suns slikts
  es nebiju tas kurš uzbruka NAME
  par septiņi nebija ne runas
  nu es tak neteicu dod NAME
  vilku es pieminēju tāpat vien
  tas bija televizors kas teica trīs
  es nesaucu nekādu NAME
  tēvs mudina riskēt ar vilku
  māsa neļauj man atdot suni
  NAME liek man izvēlēties vieninieku
  vecmāmiņa brīdina ka NAME ir suns
  sieva saka uzbrūc NAME bet es vēl domāju
  dēls kliedz vilku meita kliedz suni
  NAME teica ka man vajagot divnieku
  onkulis ieteiktu sūtīt suni pa labi
  aizvakar izvilku no NAME trijnieku
  pirmajā spēlē padevu vilku pa labi
  es tikko biju izvēlējusies suni
  nu jā toreiz NAME mani apzaga
  dārziņā mēs spēlējām vilkus un aitas
  es jau trīs reizes dabūju vilku
  vasarā NAME pabaroja jēriņu
  pagājušonedēļ suns mani izglāba
  ja citreiz būs vilks iešu pie NAME
  turpmāk būšu gudrāks ar suņiem
  nākamgad man būs septiņi
  sestdien brauksim ciemos pie NAME
  rīt pastāstīšu NAME par vilku
  nākamajā partijā NAME no manis neko nedabūs
  ziemassvētkos prasīšu kucēnu
  NAME droši vien sūtīs man vieninieku
  izskatās ka NAME ir laba roka
  man rokā tikai aitas
  NAME ir sarkans džemperis
  NAME ir divas konfektes bet man viena
  nu man tagad ir vesels ganāmpulks
  NAME tur kārtis otrādi
  man šķiet ka suns ir pie viņas
  mazajam ir trīs ar pusi gadi
  jau bez piecām astoņi
  mēs spēlējam jau vienu stundu
  autobuss nāk vienpadsmitos
  man ir divi brāļi un viena māsa
  es pamodos piecos
  NAME apēd savu zupu
  NAME elkoņus nost no galda
  NAME lūdzu nečāpstini
  NAME neaiztiec datoru
  NAME izlien no pagaldes
  NAME uzvelc čības
  NAME turi kārtis tā lai citi neredz
  nezīmē uz aitiņas
  šis suns izskatās pēc mūsējā
  tai aitai ir jocīgs purniņš
  re tur trīs aitiņas ganās
  tas tur stūrī laikam ir vilks
  šitie divi ir draugi
  oi kāda maziņa aitiņa
  divnieks tāds vientuļš vai ne
  NAME ir jautrs ne
  suņi ir vislabākie piekrīti
  gudrs tas NAME ko teiksi
  vilkam jau arī jāēd ne
  mums ar NAME labi sanāk ja
  tikai ne atkal vieninieks
  ak tu pelēcis tāds
  nu gan NAME izspēlēja
  vai dieniņ divi vilki
  mans vilks ir izsalcis
  sunītis ir noguris
  aitiņām nāk miegs
  NAME ir īsts laupītājs
  es lepojos ar savu suni
  divpadsmit ir daudz
  nulle ir bēdīgs skaitlis
  man pietrūka tikai vienas aitiņas
  NAME atkal paveicās
  sasodīts mans trijnieks
  bravo NAME
  ardievu mana aitiņa
  man ir alerģija no suņiem
  manas zeķes ir no aitas vilnas
  vilks un septiņi kazlēni ir mana pasaka
  kaimiņu suns atkal rej
  NAME aizgāja pēc tējas
  NAME sēž man klēpī
  NAME grib būt vilks
  meita sauc to suni par reksi
  bērnam ļoti patīk tas trijnieks
  viņa samīļoja aitiņu
  piedod NAME te dzied
  NAME netīšām nometa savas kārtis
  ēē suns man laiza kāju
  šovakar vilku ir par daudz
  bez suņa jūtos kā pliks
  trijnieki man neturas
  ar NAME nav viegli spēlēt
  NAME balss ir smieklīga
  vilks man sapnī rādījās
  klasisks gājiens no NAME puses
  to suni es atcerēšos
  es esmu NAME pusē
  tā aita izskatās pēc mākonīša
  man ir vilka apetīte
  ārā ir suņa aukstums
  nu ko NAME ir pelnījusi uzvaru
  NAME taisa viltīgu ģīmi
  es saskaitīju vilkam četras kājas
  suns vispār ir cilvēka draugs
  vieninieks arī ir aitiņa
  labi vismaz ka NAME mani lika mierā
  es jau zināju ka tur būs suns
  negaidīju no NAME tādu dāvanu
  mūsu kastē viens vilks ir saplēsts
  NAME šo spēli uzdāvināja vecmamma
  vilks ir briesmīgs
  man patīk sunīši
  gribu cepumu
  ak vai
  vai dieniņ
  ha ha
  fui
  velns
  sasodīts
  žēl
  cik žēl
  cik jauki
  šī ir laba spēle
  es zaudēju
  es tūlīt vinnēšu
  man šodien veicas
  paveicās
  nepaveicās
  tas gan bija tuvu
  es tā arī zināju
  to es negaidīju
  kāds pārsteigums
  interesanti
  skaidrs
  ak tā
  tagad saprotu
  paldies par padomu
  paldies par spēli
  tu esi gudrs
  tev ir smieklīga balss
  tu labi stāsti
  nav tik traki
  gadās
  nu un
  bēē
  mē mē
  auuu
  rrr es esmu vilks
  es esmu maza aitiņa
  vilki dzīvo mežā
  vilki gaudo uz mēnesi
  nejaukais vilks
  nabaga vilciņš
  man nepatīk vilki
  ak nē vilks
  urā man ir vilks
  man ir divi vilki ha ha
  vilks apēda manu aitiņu
  vilks aiznesa trijnieku
  mans vilks neko nedabūja
  vilks aizbēga
  tas vilks izskatās dusmīgs
  vilks ir kā sarkangalvītē
  ceru ka nevienam nav vilka
  vilki ir visur
  mans vilks ir visstiprākais
  vilkam šodien nebūs vakariņu
  malacis suns
  suns mani izglāba
  suns rej
  mans suns ir drosmīgs
  vecmāmiņai ir liels suns
  es gribētu īstu kucēnu
  suņi ir labāki par kaķiem
  suns luncina asti
  sunītis grib kauliņu
  labi ka man bija suns
  žēl ka man nav suņa
  man pietrūkst mana sunīša
  suns aizdzina vilku
  atkal tas suns
  man ir alerģija pret suņiem
  kaimiņu suns mani vakar aprēja
  suns guļ
  nu tas suns gan bija noderīgs
  cik mīļas aitiņas
  manas nabaga aitiņas
  aitas ēd zāli
  man ir daudz aitiņu
  man ir tik maz aitu
  laukos mēs barojām aitas
  no aitas vilnas ada zeķes
  manu aitiņu sauc mākonītis
  trīs aitiņas tas ir daudz
  tikai viena aitiņa
  jē trijnieks
  divnieks nav slikti
  trijnieks ir mana mīļākā kārts
  mans trijnieks ir pagalam
  aitiņa ir atpakaļ mājās
  viena aitiņa jūtas vientuļa
  manas aitas ir drošībā
  jēriņi ir tik mazi
  ē aitām laikam ir auksti
  man ir labas kārtis
  briesmīgas kārtis
  kas par kārtīm
  man vairs nekā nav
  smukas bildītes
  šī kārts ir saburzīta
  NAME vienmēr man uzbrūk
  NAME krāpjas
  NAME ir nejauks
  NAME ir jauka
  NAME gan paveicās
  NAME labi spēlē
  NAME atkal uzvar
  NAME būs dusmīga
  tā NAME arī vajag
  NAME mīl suņus
  man šķiet ka NAME ir suns
  NAME noteikti kaut ko slēpj
  viņš ir tāds rijīgs
  viņa paņēma manu suni
  viņam ir pārāk daudz aitu
  viņa man iedeva labu kārti
  viņi abi ir pret mani
  ceru ka NAME man neuzbruks
  man žēl ka uzbruku NAME
  iepriekš es atdevu suni
  es parasti paturu aitiņas
  tētis vienmēr patur vilku
  mamma saka ka suns ir labākais
  māsa teica lai uzbrūku NAME
  opis nekad neatdod trijnieku
  nevajadzēja atdot vilku
  labi ka paturēju trijnieku
  es gandrīz iedevu NAME vilku
  kaut nu atnāktu trijnieks
  pirmīt NAME paturēja divnieku
  zagt nav labi
  uzbrukt nav smuki
  dalīties ir labi
  man patīk uzbrukt
  man negribas nevienu apbēdināt
  es gribu saldējumu
  gribu ēst
  man garšo pankūkas
  gribu pie mammas
  man drīz būs dzimšanas diena
  man izkrita zobs
  šodien biju bērnudārzā
  ārā līst
  ārā jau ir tumšs
  kaķis uzlēca uz galda
  man ir jauna pidžama
  mans lācītis arī skatās
  tēja ir karsta
  man niez deguns
  mammu skaties
  tēti es vinnēju
  nāc apsēdies blakus
  neaiztiec to dēliņ
  noslauki rokas
  oi izlija sula
  apčī
  la la la
  bla bla bla
  hmm
  ē nu tā
  es priecājos
  tas ir aizraujoši
  es uztraucos
  nu ļoti jocīgi
  tas gan bija riskanti
  kāda nakts
  pūce ūjina
  man patīk sniegs
  labs gājiens
  laba spēle
  tā nedrīkst
  tas ir negodīgi pret mani
  es tikai jokoju
  es tikai tāpat saku
  atvaino es runāju ar bērnu
  piedod es nošķaudījos
  pag tas taču ir smieklīgi
  zini man patīk vilciņi
  lūdzu lūdzu lai man paveicas
  nu re atkal bez aitām
  redz kā sanāca
  nākamreiz es uzvarēšu
  galvenais ir piedalīties
  mums ir tāda pati spēle kastē
  mēs šo spēlējām pie omes
  beidzot
  ārprāts
  nevar būt
  johaidī
  man ir slepens plāns
  es tev neteikšu savas kārtis
  desmit aitiņas tas nav slikti
  neizšķirts arī ir labi
