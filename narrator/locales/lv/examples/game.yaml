# Model-written lines, one a line, by what they are for.
said: |
  ko ta NAME tur teica es nedzirdeju
  ko NAME teica
  ko viņš pateica
  ko viņa tikko sacīja
  atkārto ko teica NAME
  nesadzirdēju ko NAME saka
  ko vilks teica
  ko NAME nomurmināja
  ko NAME uzrakstīja
  kas bija NAME teiktais
  ko tas bots pateica
  NAME kaut ko teica
  ko NAME atbildēja
  ko lapsa sacīja
  NAME pēdējie vārdi
  ko viņi tur runāja
  vēlreiz NAME repliku
  ko NAME man sacīja
  palaidu garām NAME joku
  ko aitiņa tur teica
  nolasi NAME ziņu
  ko NAME iesaucās
  kā NAME to pateica
  kurš ko teica
  ko NAME čukstēja
  ko NAME tikko nobļāva
  vai NAME man ko teica
  ko teica NAME
  ko NAME pateica
  ko NAME tikko teica
  ko viņš teica
  nolasi pēdējo ziņu
  ko NAME man teica
  ko viņa sacīja
scores: |
  kāds tur rezultāts
  kads tagad ir rezultats
  punkti
  kāds rezultāts
  cik kuram punktu
  visu punkti
  nosauc rezultātu
  punktu stāvoklis
  kā mums visiem iet ar punktiem
  cik katram ir
  nolasi punktus
  kāds ir stāvoklis
  parādi rezultātus
  cik kuram aitiņu sakrāts
  visu rezultāti
  kāds tagad rezultāts
  rezultats
  kā ar punktiem
  cik mums visiem punktu
  pasaki katra punktus
  starprezultāts
  spēles rezultāts
  cik pret cik
  punktus lūdzu
  kādi ir punkti
  atgādini rezultātu
  kā izskatās punkti
  cik katrs savācis
  tablo
  kopējie punkti visiem
  cik citiem punktu
  cik pārējiem ir punktu
  kāda ir punktu situācija
  gribu zināt visu rezultātu
  nosauc visiem pēc kārtas punktus
  kā stāvam
  cik kurš nopelnījis
  punktu kopsumma katram
  kāds rezultāts pēc šī raunda
  nu un kādi punkti
  kuram cik punktu
  aitu skaits visiem
  rezultāts līdz šim
  aizmirsu cik kuram ir punktu
  pašreizējie punkti
  cik katram aitu aplokā
  paziņo rezultātu
remember: |
  ko es zinu par citu kārtīm
  kuras kārtis man zināmas
  zināmās kārtis
  atgādini ko zinu
  ko es atceros par viņu kārtīm
  kas man zināms par pretiniekiem
  kādas svešās kārtis esmu redzējis
  ko mēs droši zinām
  atmiņa
  kur ir kārtis ko redzēju
  kas citiem noteikti ir rokā
  uzskaiti zināmās kārtis
  ko man vajadzētu atcerēties
  palīdzi atcerēties citu kārtis
  kādas kārtis zinu citiem
  kas zināms par citu rokām
  redzētās kārtis
  atsvaidzini atmiņu
  ko esmu uzzinājis par kārtīm
  par kurām kārtīm es zinu
  kur palika manis redzētās kārtis
  kāda man informācija par citiem
  ko zinām par kaimiņu kārtīm
  izsekotās kārtis
  ko es jau zinu
  kuras citu kārtis nav noslēpums
count-sheep: |
  saskaiti manas aitiņas
  skaiti aitas
  skaitīsim aitiņas
  saskaiti skaļi
  pārskaiti manas aitas
  skaiti pa vienai
  palīdzi saskaitīt aitiņas
  paskaitām kopā
  izskaiti jēriņus
  gribu skaitīt aitiņas
  saskaiti manu ganāmpulku
  skaiti ar mani
  viens divi trīs skaitām aitas
  noskaiti aitiņas
  skaiti aitinas
  vari saskaitīt manas aitas
  meita grib saskaitīt aitiņas
  saskaitīsim cik man aitiņu
  skaitām
  pārskaiti vēlreiz aitas
  saskaiti balsī
  aitu skaitīšana tagad
  nu paskaiti manējās
  saskaiti tās pūkainās
  izskaitīsim manu bariņu
  saskaiti aitiņas man rokā
look: |
  paskatities kas te ir apkart
  vispirms paskatisimies kas te apkart
  paskatities apkart
  skatities apkart
  aplukot galdu
  paskatities kas te apkart ir
  paskaties apkārt
  apraksti galdu
  kas te ir
  ko es redzu
  kā te izskatās
  apskatīties
  kur mēs esam
  kas ir uz galda
  apraksti apkārtni
  palūkojies
  kas man apkārt
  aplūkot vietu
  raksturo šo vietu
  kāds izskatās galds
  ko te var redzēt
  pavērties apkārt
  apraksti ainu
  pastāsti kas redzams
  uzmet aci galdam
  kas šī par vietu
  skatos apkārt
  apskatam apkārtni
  galda apskats
  kāda te ainava
  kur es atrodos
  esi manas acis kas te ir
  izstāsti kā viss izskatās
last-move: |
  ko es tikko izdarīju
  mans pēdējais gājiens
  kāds bija mans gājiens
  ko es nupat darīju
  ko es nospēlēju
  atgādini manu gājienu
  kā es nogāju
  ko es izvēlējos tikko
  mana pēdējā darbība
  ko es tur nospiedu
  aizmirsu ko izdarīju
  kas bija mans iepriekšējais gājiens
  ko mēs tikko izdarījām
  kā es gāju
  ko bērns tikko nospēlēja
  kādu gājienu tu man ieskaitīji
  ko es sadarīju
  nosauc manu pēdējo soli
  ko es darīju pirms brīža
  mana pēdējā izvēle
  vai mans gājiens aizgāja un kāds
  ko es pēdējo izdarīju
  kā es nupat izspēlēju
  pasaki ko es izdarīju
  kāds bija mans pēdējais lēmums
dealt: |
  kādas kārtis man bija pirmajā raundā
  ko man izdalīja iepriekšējā raundā
  ko man izdalīja
  kādas kārtis man iedalīja
  kas man bija sākumā
  manas sākuma kārtis
  ar ko es sāku šo raundu
  kas man bija pirms padošanas
  izdalītās kārtis
  kādas trīs kārtis saņēmu dalot
  ko es dabūju dalīšanā
  sākotnējā roka
  atgādini ko man izdalīja
  kas man uzkrita sākumā
  mans dalījums
  ko dalītājs man iedeva
  kādas bija pirmās trīs kārtis
  vai man izdalīja vilku
  kas bija rokā raunda sākumā
  ko man šoreiz iedalīja
  kārtis pirms maiņas
  ar kādām kārtīm es iesāku
  ko es saņēmu no kavas
  kas man tika izdalīts
  nosauc manas sākotnējās kārtis
  kāda bija mana starta roka
  kas man sākumā trāpījās
hand: |
  nosauc kārtis vēlreiz
  kādas bija kārtis
  kadas bija tas kartis
  kas man rokā
  mana roka
  nosauc manas kartītes
  ko es turu
  kas man trāpījās
  manas kartītes
  nolasi roku
  kas man ir
  ar ko es spēlēju
  parādi manu roku
  kādas man kartītes
  atgādini manas kārtis
  ko turu rokās
  kas man palicis rokā
  rokas saturs
  aizmirsu savas kārtis
  uzskaiti manas kārtis
  kādi zvēri man ir
  kas mums rokā
  manas kartis
  nolasi vēlreiz kas man ir rokā
  kādas man tur bija tās kārtis
  piedod laidu kaķi iekšā kas man tur rokā bija
  kādas man ir kārtis
  kādas kārtis man ir
  kas man ir rokā
  kārtis
  parādi manas kārtis
  nolasi manas kārtis
  nosauc manas kārtis
  kas man tagad ir
  kādas man tagad kārtis
  kādas ir manas kārtis
  kas man bija rokā
  atgādini kādas man kārtis
  pasaki vēlreiz manas kārtis
  es aizmirsu kas man ir
  kas man palika
  kādas kārtis man palikušas
  kas man par kārtīm
  rādīt kārtis
  viņa grib zināt kādas viņai ir kārtis
  nu labi ē kas man tur ir
  kādas mums ir kārtis
  gribu redzēt savas kārtis
  lūdzu izlasi kas man rokās
  kas man vēl ir
  kādas man kārtis
  i
  cik vilku man vēl palika
  nosauc lūdzu vēlreiz kas man ir rokā
  vai man ir kāda kārts ar divām aitām
  kādas kārtis man vēl palika
  cik man vilku
  kas man tur bija
  nosauc lūdzu vēlreiz manas kārtis
  kādas kārtis vēl ir rokā
  cik vilku man ir
  kas man tur bija rokā
  kādas man tur bija kārtis
  kas man vēl ir bez vilkiem
  kādas man bija tās kārtis
  kas man tagad rokā
  roka
  ko es turu rokā
  kādas kārtis man tika
  kas man ir uz rokas
  atgādini lūdzu manas kārtis
  es aizmirsu kas man rokā
  kuras kārtis ir pie manis
  apskatīt kārtis
  uzskaiti kas man ir
  kas uzzīmēts uz manām kārtīm
  kādas man kartiņas
  kas ir manās kārtīs
  izlasi ko es turu
  em kādas man tagad tās kārtis
  ar kādām kārtīm es spēlēju
  pastāsti par manām kārtīm
  ļauj paskatīties savās kārtīs
  kāda man izskatās roka
  kādas bildītes man ir
  vēlreiz manas kārtis
  vai vari pateikt kādas kārtis es turu
  kas pašlaik ir manā rokā
  rādi kārtis
  manu kāršu saraksts
  kas man iekritis
  pagaidi kas man tur bija rokās
  nosauc visas trīs pēc kārtas
  kādi zvēriņi man ir
  gribu dzirdēt savas kārtis
  neatceros savas kārtis
  kuras ir manējās
  pārbaudi manu roku
  nu kas tad man ir
  kādas kartes man ir
  lasi priekšā manas kartītes
  ieskatīties savā rokā
  kas man ķepā
  ko tu man izdalīji
score: |
  cik NAME ir aitu
  cik NAME aitu
  cik tad NAME jau ir aitu
  cik NAME ir pavisam kopa
  nosauc visiem punktus
  gala rezultats
  kads ir rezultats
  punktu tabula
  nolasi visiem punktus
  cik man punktu
  mans rezultāts
  cik man sakrāts
  cik esmu savācis
  cik esmu savākusi
  mani punkti
  cik aitu manā aplokā
  cik NAME savāca
  NAME punkti
  cik viņai aitiņu
  cik viņam sanāk
  mana summa
  cik man jau ir
  cik liels mans ganāmpulks
  manu aitu skaits
  cik nopelnīju
  cik NAME kopā
  cik man kontā
  nosauc manus punktus
  cik man aitinu
  cik aitu ir NAME
  cik aitiņu NAME sanāca
  biju izgājusi cik tad katram beigās sanāca
  cik tam NAME jau ir sakrājies
  cik man ir aitiņu
  cik man ir aitiņas
  cik man aitu
  cik man ir aitas
  cik aitiņu man ir
  cik man ir punktu
  cik man punkti
  cik punktu man ir
  cik man ir kopā
  cik man kopā aitiņu
  cik man jau ir aitiņas
  cik man tagad punktu
  cik aitiņu ir manā aplokā
  cik es esmu savācis
  cik aitiņas es esmu savākusi
  cik mums ir aitiņu
  cik aitiņu ir NAME
  cik NAME ir aitiņu
  cik NAME ir aitiņas
  cik NAME aitas
  cik NAME ir punktu
  cik punkti ir NAME
  cik NAME ir kopā
  cik viņam ir aitiņu
  cik viņai ir aitiņas
  cik viņam punktu
  cik viņai kopā
  cik katram ir aitiņu
  cik kuram aitas
  cik aitiņu ir visiem
  cik citiem aitiņas
  parādi punktus
  nolasi visu punktus
  kāds bija gala rezultāts
  viņa grib zināt cik viņai ir aitiņu
  atgādini lūdzu rezultātu
  pagaidi cik man bija punktu
  es aizmirsu cik man aitiņu
  un cik aitiņu ir mammai
  kāds šobrīd ir rezultāts
  cik punktu NAME
  cik aitiņu beigās bija NAME
  cik NAME ir aplokā
  cik aitu ir NAME un cik man
  cik man beigās sanāca
  cik NAME aitiņu
  cik NAME punktu
  vai tu NAME pierakstīji sešas
  cik NAME bija iepriekš
  vai kādam jau ir punkti
  cik man pašlaik ir punktu
  cik aitiņu NAME ir aplokā
  NAME taču bija sešas aitiņas vai ne
  cik man sanāca
  ar cik punktiem beidza NAME
  vai NAME tiešām jau ir vienpadsmit
  cik NAME bija pirmajā raundā
  cik aitu jau ir NAME
  vai NAME tiešām ir vienpadsmit
  cik NAME jau ir aitiņu
  cik man aitiņas
  cik NAME beigās sanāca
  cik NAME jau ir punktu
  cik beigās sanāca NAME
  gala rezultāti
  nolasi lūdzu cik katram ir kopā
  cik tu NAME pierakstīji
  cik aitu ir visiem
  cik NAME ir punkti
  cik aitiņas es esmu savācis
  cik esmu sakrājusi
  cik liels ir mans ganāmpulks
  cik aitu ir manā aplokā
  em cik man tagad to aitiņu
  cik viņš ir nopelnījis
  kāds ir mans punktu skaits
  cik mums katram ir aitas
  cik kuram
  cik NAME ir savākusi kopā
  cik aitu ir pārējiem
  aitiņu skaits
  cik man kopā sanāk
  vai man jau ir desmit aitiņu
  kāds ir kopvērtējums
  es aizmirsu cik man aitu
  cik jēriņu man ir
  cik aitiņu NAME gana
  vai NAME ir kāds punkts
  cik aitu man kūtī
  kāds šobrīd spēles rezultāts
  cik aitiņas ir NAME kaudzītē
  cik punktus esam ieguvuši
  vai vari pateikt cik aitiņu ir NAME aplokā
  cik man ir ieskaitīts
  kāda ir mana summa
  cik aitiņu esmu pārvedis mājās
  cik daudz aitu pieder NAME
  cik punktiņu man ir
  gribu zināt punktus
  cik aitiņu ir man un cik NAME
leader: |
  vai es uzvarēju
  tad kurš uzvarēja
  kurš vadībā
  kas vinnē
  līderis
  kurš ir līderis
  kam visvairāk
  kurš priekšgalā
  vai es vinnēju
  vai esmu pirmā
  kurš pirmajā vietā
  kam veicas vislabāk
  kurš ved
  kam lielākais ganāmpulks
  vai NAME vinnē
  kurš izrāvies
  kam vairāk punktu
  cik līdz līderim
  vai esmu vadībā
  kurš šobrīd labākais
  kurš vinnēja
  kas ir augšgalā
  vai es esmu priekšā NAME
  vai man ir vairāk nekā NAME
  vai es uzvarēju
  par cik NAME man ir priekšā
  kurš mums pašlaik ir vadībā?
  cik man pietrūka līdz uzvarai?
  par cik mēs atpaliekam no NAME
  kurš tagad ir vadībā
  kurš uzvar
  kas uzvar
  kurš vinnē
  kurš ir vadībā
  kas ir vadībā
  kurš ir priekšā
  kurš tagad uzvar
  kurš pašlaik ir vadībā
  kurš pagaidām vinnē
  kurš ir pirmajā vietā
  uzvarētājs
  kurš uzvarēja
  kas uzvarēja
  kurš ir uzvarētājs
  kam ir visvairāk aitiņu
  kuram ir visvairāk aitiņu
  kuram vairāk aitas
  kam visvairāk punktu
  kuram ir vairāk punktu
  vai es uzvaru
  vai es esmu vadībā
  vai esmu priekšā
  vai es esmu pirmajā vietā
  es uzvaru vai ne
  vai man ir visvairāk aitiņu
  vai mēs uzvaram
  vai mēs uzvarējām
  vai NAME uzvar
  vai NAME uzvarēja
  vai NAME ir vadībā
  vai viņš ir man priekšā
  vai viņa vēl ir vadībā
  par cik es atpalieku
  par cik es atpalieku no NAME
  par cik NAME ir priekšā
  par cik es esmu priekšā
  par cik NAME uzvarēja
  cik man vajag lai uzvarētu
  cik aitiņu man vēl vajag
  cik man pietrūkst līdz uzvarai
  cik vajag lai panāktu NAME
  cik punktu vajag lai apdzītu NAME
  kurā vietā es esmu
  viņa grib zināt kurš uzvar
  viņš jautā vai viņš vinnē
  nu labi ē kurš tagad ir priekšā
  pasaki lūdzu kurš uzvarēja
  pagaidi kurš tad ir vadībā
  cik es atpalieku no NAME
  kurš tagad ir priekšā
  kurš šobrīd ir vadībā
  es vinnēju
  kuram visvairāk aitiņu
  cik NAME vajag lai panāktu NAME
  cik man pietrūka līdz NAME
  kurš tad vinnēja
  kurš mums ir vadībā
  par cik NAME ir priekšā NAME
  kurš mums pagaidām ir priekšā
  kurš pagaidām ir priekšā
  cik man trūkst līdz NAME
  kuram visvairāk punktu
  em kurš tagad ir līderis
  kas ir uzvarētājs
  cik aitiņu vajag lai panāktu NAME
  kuram veicas vislabāk
  vai NAME ir man priekšā
  cik liels ir mans pārsvars
  kāda starpība starp mani un NAME
  saki lūdzu kurš pašlaik ved
  vai es apsteidzu NAME
  vai mums ir neizšķirts
  kurš ir labākais šobrīd
  cik tālu ir līderis
  kuram vairāk aitu man vai NAME
  vai es joprojām esmu pirmā
  kas man vajadzīgs uzvarai
  cik punktu pietrūkst līdz pirmajai vietai
  pagaidi kurš tad uzvarēja
  kurš ir čempions
  vai NAME mani ir apdzinusi
  cik jāsavāc lai apdzītu viņu
  kurš tabulas augšgalā
  vai esmu uzvarējusi
  kurš izvirzījies vadībā
  par cik aitiņām NAME vada
  kā man iet salīdzinot ar citiem
  vai man ir visvairāk
  kurš ir otrais
  nu kurš tad ņem virsroku
  vai es daudz atpalieku
  kurš ir bagātākais ar aitām
  kas pagaidām vinnē
  vai kāds ir mani panācis
  vai vari pateikt vai es uzvarēju
  vai mēs ar NAME esam līdzīgi punktos
trailing: |
  kurš pēdējais
  kam vismazāk
  kurš astē
  vai es zaudēju
  vai esmu pēdējā
  kam iet vissliktāk
  kurš pēdējā vietā
  kurš iepalicis
  kam mazāk punktu
  vai NAME zaudē
  kurš pašā apakšā
  kurš zaudēja
  kam neveicas visvairāk
  kurš velkas astē
  kam vismazāk aitu
  kurš ir aizmugurē
  sliktākais rezultāts kam
  vai NAME ir pēdējais
  kurš paspēlē
  kurš šobrīd vājākais
  kurš tad palika pēdējais?
  vai man ir vismazāk aitiņu
  kurš zaudē
  kas zaudē
  kurš ir pēdējais
  kas ir pēdējais
  kura ir pēdējā
  kurš ir pēdējā vietā
  kam ir vismazāk aitiņu
  kuram ir vismazāk aitiņu
  kuram vismazāk punktu
  kuram ir mazāk aitas
  kurš palika pēdējais
  kurš atpaliek
  kurš tagad zaudē
  vai es esmu pēdējais
  vai es esmu pēdējā
  vai esmu pēdējā vietā
  vai man ir vismazāk
  vai viņa ir pēdējā vietā
  kuram iet vissliktāk
  kurš ir zaudētājs
  pēdējā vieta
  viņš grib zināt kurš zaudē
  nu labi ē kurš mums ir pēdējais
  pasaki lūdzu kam vismazāk aitu
  kuram ir vismazāk
  kuram vismazāk
  kuram pagaidām ir vismazāk
  vai es esmu pēdējā vietā
  kuram vismazāk aitiņu
  kuram ir vismazāk punktu
  kas ir zaudētājs
  em kurš tagad ir beigās
  kam mazākais ganāmpulks
  kuram ir mazāk aitu nekā visiem
  kurš ir tabulas apakšā
  kurš ir vājākais
  saki lūdzu kurš pašlaik zaudē
  kurš ir visvairāk iepalicis
  kam tukšākais aploks
  kurš savācis vismazāk
  kuram sliktākais rezultāts
  pastarītis pēc punktiem
  kurš ir aiz visiem
  kurš ir nabadzīgākais
  kam zemākais punktu skaits
  pagaidi vai tad es esmu pēdējais
  kurš paspēlēja
  vai es paspēlēju
  kurš ir pašā apakšā
  kuram aitiņu ir pavisam maz
  kurš pagaidām ir zaudētājos
  vai kādam ir mazāk nekā man
  kurš visiem atpaliek
  kam pieder pēdējā vieta
  vai viņš joprojām zaudē
  vai vari pateikt kam vismazāk aitu
  kurš noslēdz tabulu
  kurš ir lūzeris
  nosauc pēdējo vietu
  kurš šobrīd ir sliktākais
  kuram vēl nav nevienas aitiņas
  nu kurš tad ir pēdējais
  vai esmu palikusi astē
  kura ir sakrājusi vismazāk
  autsaiders
  vai NAME ir vismazāk punktu
round: |
  kurā raundā esam
  raunda numurs
  cik vēl raundu
  vai pēdējais raunds
  cik jau izspēlēts
  cik vēl palicis spēlēt
  vai drīz beigas
  kura nakts tagad
  kurš aplis iet
  cik tālu esam
  vai šis ir pirmais
  jau otrais raunds
  cik raundu aiz muguras
  vēl ilgi līdz beigām
  pašreizējais raunds
  kurš dalījums šis
  vai būs vēl raunds
  cik raundi pagājuši
  kurs raunds
  atlikušie raundi
  kurš raunds tagad ir jau ir vēls
  kurš ir raunds
  kurš tagad ir raunds
  kurš šis ir raunds
  kāds tagad raunds
  kurā raundā mēs esam
  raunds
  cik raundi palikuši
  cik raundu vēl palika
  cik vēl raundi
  cik vēl raundu jāspēlē
  cik raundus jau izspēlējām
  vai šis ir pēdējais raunds
  vai tas ir pēdējais raunds
  šis ir pēdējais vai ne
  vai šis ir otrais raunds
  vai jau trešais raunds
  vai būs vēl viens raunds
  vai spēle drīz beigsies
  cik vēl ilgi
  cik vēl līdz beigām
  vai spēle jau beidzās
  kad spēle beigsies
  kurš raunds pēc kārtas
  viņa grib zināt cik vēl raundu
  nu labi ē kurš mums raunds
  es aizmirsu kurš raunds
  cik raundus mēs vispār spēlēsim
  kurš raunds mums ir
  cik raundus mēs spēlēsim
  kurš tagad raunds
  cik raundu vēl atlicis
  cik raundi mums jāspēlē
  cik vēl raundi līdz beigām
  vai pēc šī būs vēl kāds raunds
  cik raundi mums jāizspēlē
  vai šis jau ir pēdējais raunds
  cik raundus mums būs jāspēlē
  cik raundu vēl palicis
  cik vēl ilgi jāspēlē
  cik raundu palicis
  cik raundi vēl palikuši
  cik vēl jāspēlē
  vai spēle tūlīt beigsies
  cik raundus esam izspēlējuši
  kura nakts šī ir
  cik naktis vēl atlikušas
  vai šī ir pēdējā nakts
  em kurš mums raunds
  vai šis ir otrais vai trešais
  cik tālu esam spēlē
  vai esam jau pusē
  cik līdz beigām
  vai vēl daudz palicis
  kad šī spēle beigsies
  atgādini lūdzu kurš raunds iet
  kurš aplis tagad
  cik apļu vēl būs
  kura partijas daļa šī ir
  vai vēl ir pirmais raunds
  cik reizes vēl dalīs
  vai pēc šī būs vēl kāds
  vai spēle jau beigusies
  vai tas bija pēdējais
  cik raundu jau pagājis
  kurš pēc skaita ir šis raunds
  vai nākamais būs pēdējais
  vai mēs gandrīz esam galā
  cik raundu vēl priekšā
  vai tuvojas beigas
  šis ir priekšpēdējais
  kuru raundu spēlējam
  cik kārtas vēl jāizspēlē
  vai jau ceturtais raunds
  pagaidi cik mums vēl raundi
  vai ilgi vēl spēlēsim
  cik raundu ir aiz muguras
  vai šī ir pēdējā dalīšana
  vai tas ir viss vai vēl spēlējam
  kurš no četriem
  nu vai drīz būs cauri
  vai spēle tikko sākās
  vai vari pateikt cik raundu līdz galam
  vai jau fināls
turn: |
  vai jau mana karta
  kura kārta
  kam kārta
  mana kārta
  kurš tagad iet
  vai es eju
  kurš nākamais iet
  kad būs mana kārta
  vai NAME gājiens
  kam tagad jāspēlē
  kurš tagad izvēlas
  man jāiet
  kuram gājiens
  vai jau es
  kurš pēc manis
  kurš tagad uzbrūk
  kad man jāiet
  viņas gājiens
  kam jārīkojas
  kurš ir pie gājiena
  kam gajiens
  kuram tagad jāiet
  kura gājiens
  kam tagad jāiet
  kuram jāiet
  kam tagad kārta
  vai mans gājiens
  vai ir mana kārta
  vai tagad man jāiet
  vai tagad es
  vai tagad ir NAME gājiens
  ko man tagad darīt
  kas man jādara
  kas tagad jādara
  ko tagad
  ko mēs tagad darām
  ko tu man jautāji
  kas man jāizvēlas
  vai man tagad jāuzbrūk
  vai tagad jāpatur vai jāatdod
  viņa grib zināt vai ir viņas kārta
  nu labi ē kas tagad jādara
  pagaidi kuram tagad gājiens
  kas man tagad jādara
  tagad es
  kuram tagad jārāda
  kurš iet pēc NAME
  ko man tagad īsti darīt
  vai tagad ir mans gājiens
  vai tagad mana kārta
  kuram jāiet pēc NAME
  un ko man tagad darīt
  kad būs mana vilka kārta
  kam jāiet
  vai man jāiet
  kas tagad notiek
  ko mēs šobrīd darām
  em ko man tagad vajag darīt
  kuram tagad jāuzbrūk
  vai tu gaidi mani
  ko no manis grib
  vai tagad jāpadod kārtis
  kurā fāzē esam
  kāds tagad solis
  piedod ko tu prasīji
  uz ko man jāatbild
  vai viņa jau izgāja
  kura vilks tagad iet
  es tagad
  tagad man vai NAME
  pagaidi vai es jau gāju
  kāpēc nekas nenotiek
  vai tagad jāskaita
  vai man tagad kārts jāpatur vai jāatdod
  ko tu no manis gaidi
  kurš šobrīd spēlē savu gājienu
  kas pēc manis
  gājiens kuram
  atgādini lūdzu kas man jādara
  kurā vietā mēs apstājāmies
  kas šobrīd jāizlemj
  vai jau drīkstu iet
  ko mums tagad iesākt ar kārtīm
  kura rinda
  vai pienākusi mana reize
  nu un kas tagad jādara
  par ko bija jautājums
  vai tagad ir padošana vai uzbrukums
dealer: |
  kurš dalītājs
  kas šoreiz dala
  vai es dalu
  man jādala
  kurš tagad maisa
  kurš dalīja
  kurš dalīs nākamais
  dalītājs
  kam kava
  kurš jauc šoreiz
  vai NAME dalīja
  kurš sāka šo raundu
  kurš šoraund pirmais
  kam tagad jādala
  mana kārta dalīt
  kas izdalīja
  nosauc dalītāju
  kad NAME dalīs
  šī raunda dalītājs
  kurs dala
  kurš šoreiz dalīja?
  kas dala
  kurš dala kārtis
  kam jādala
  kuram jādala kārtis
  kurš tagad dala
  kurš izdalīja kārtis
  kurš ir dalītājs
  kurš dalīs nākamajā raundā
  kurš dala šajā raundā
  vai man jādala
  kad es dalīšu
  vai NAME dala
  vai NAME dalīja kārtis
  kura kārta dalīt
  kurš sāk šo raundu
  kurš sāks nākamo raundu
  kurš šoreiz iet pirmais
  vai es šoreiz sāku
  kurš tagad jauc kārtis
  kurš šajā raundā sauc vilkus
  viņš grib zināt kurš dalīs
  nu labi ē kuram tagad jādala
  es aizmirsu kurš dalīja
  kurš dalīja kārtis
  kurš šoreiz ir dalītājs
  kas dalīja šo raundu
  kuram bija jādala
  kurš dalīja šo raundu
  kurš tad šoreiz dalīja
  kurš tagad ir dalītājs
  kuram šoreiz bija jādala
  kurš izdalīja
  kurš šajā raundā iet pirmais
  kurš tagad ir pirmais spēlētājs
  kam jājauc kārtis
  kurš sajauca kavu
  em kurš šoreiz dalīja
  kurš maisa kārtis
  pie kā ir kava
  kam dot kavu
  kurš šonakt sāk
  kurš dalīja pirmajā raundā
  saki lūdzu kam tagad jāizdala
  kurš dalīs pēdējā raundā
  vai NAME šoreiz ir pirmā
  kurš šoreiz sauc vilkus
  kura dalīšana
  kurš šīs kārtis izdalīja
  vai nākamreiz dalu es
  kurš dala pēc NAME
  kurš sāka šo spēli
  kam tagad jāsamaisa
  vai viņš ir dalītājs
  kurš šajā raundā uzbrūk pirmais
  kurš būs pirmais nākamajā raundā
  mana dalīšana vai NAME
  kuram šoreiz pirmā roka
  no kura sākam šo raundu
  kurš jauks nākamreiz
  vai tā ir mana reize dalīt
  pagaidi kurš tagad dala
  kurš mums sāk
  kad NAME būs jādala
  vai es jau esmu dalījusi
  kurš dalīja iepriekš
  kam pienākas dalīt
  nu kurš tad jauc un dala
  vai šo raundu sāk NAME
  kurš no mums tagad sāks
  vai vari pateikt kurš izdalīs nākamās kārtis
seating: |
  kurs man sez blakus
  mani kaimiņi
  kas man blakus
  kurš pa kreisi
  kurš pa labi
  kā mēs sēžam
  kur sēž NAME
  sēdvietas
  kreisais kaimiņš
  labais kaimiņš
  kas pie galda
  kurš man pretī
  kur es sēžu
  sēdēšanas kārtība
  vai NAME man blakus
  kas ir NAME kaimiņi
  kurā pusē NAME
  kas šeit spēlē
  nosauc kaimiņus
  kurš starp mums
  kas man kreisajā pusē
  kurš man sēdēja pie labās rokas?
  kurš sēž pa kreisi
  kurš sēž pa labi
  kas man ir pa kreisi
  kas man ir pa labi
  kurš ir pa kreisi no manis
  kurš ir pa labi no manis
  kurš sēž pretī
  kas man sēž blakus
  kurš man blakus
  kas ir mani kaimiņi
  kur ir NAME
  kurā pusē ir NAME
  kur viņa sēž
  vai NAME ir pa kreisi
  vai NAME sēž pa labi
  kurš sēž blakus NAME
  kas spēlē
  kuri spēlē
  kas ir pie galda
  cik mēs esam
  cik mums te spēlētāju
  spēlētāji
  kā sauc pārējos
  viņa grib zināt kur kurš sēž
  nu labi ē kurš bija pa kreisi
  atgādini lūdzu kā mēs sēžam
  kurš man sēž pa kreisi
  kurš sēž man pa labi
  kam tiks otra kārts
  atgādini kurš kur sēž
  kas sēž blakus NAME
  kurš sēž man blakus
  kas bija pa kreisi
  un kurš ir pa labi
  kurš man sēž pa labo roku
  kurš sēž man pa labo roku
  pag kurš man sēdēja pa labi
  kurš sēž man pa kreisi
  kurš ir pa labi
  cik spēlētāju ir pie galda
  kas ir mans labais kaimiņš
  em kurš man tur kreisajā pusē
  kā sauc pretiniekus
  nosauc visus spēlētājus
  kas sēž pie galda
  kurš ir NAME pa labi
  kādā secībā mēs sēžam
  pret ko es spēlēju
  kas vēl piedalās
  atgādini lūdzu kurš kur sēž
  NAME ir pa labi vai pa kreisi
  kurš sēž starp mani un NAME
  vai viņa sēž man līdzās
  cik man ir pretinieku
  kurš pie labās rokas
  kā sauc to pa kreisi
  vai NAME arī spēlē
  es aizmirsu kas ir pa labi no manis
  cik cilvēku šobrīd spēlē
  dalībnieku saraksts
  kurš aiz NAME sēž
  kāds ir izvietojums ap galdu
  vai mēs esam trīs vai četri
  kur atrodas NAME
  kas ir pārējie
  kuri spēlē kopā ar mani
  pagaidi kurā pusē viņš sēž
  kreisais kaimiņš ir kurš
  kam es sēžu blakus
  vai NAME ir mans kaimiņš
  kādi boti šeit spēlē
  kurš sēž vistālāk
  cik mūsu ir šajā spēlē
  nu kas tad man ir abās pusēs
  kā mēs esam sasēdušies
  vai vari nosaukt visus ap galdu
  kurā vietā pie galda ir NAME
  ar ko es spēlēšu nākamo spēli
  kas ir mans nākamais pretinieks
  pret ko būs nākamā spēle
in-play: |
  kas palicis kavā
  cik vēl kavā
  cik vilku atlicis
  vai vēl ir trijnieki
  atlikušie suņi
  cik divnieku palicis
  kas jau izgājis
  cik aitu vēl kavā
  vai palikuši vieninieki
  kas vēl nav bijis
  cik trijnieku izgājuši
  kavas atlikums
  cik sunīšu vēl
  kas vēl var nākt
  cik kartīšu atlicis
  vai suņi vēl palikuši
  cik vilku jau redzēti
  neredzētās kārtis
  kas vēl apritē
  cik bieza tagad kava
  cik vilku vēl palicis
  cik vilki vēl ir spēlē
  cik suņu vēl palicis
  cik suņi vēl ir spēlē
  cik trijnieku vēl palicis
  cik divnieku vēl ir
  cik vieninieku palika
  cik aitiņu kāršu vēl palicis
  cik kāršu palika kavā
  cik kārtis vēl ir kaudzē
  cik vilku jau bija
  cik suņi jau izspēlēti
  cik trijnieki jau izgājuši
  cik vilku jau ir izspēlēts
  vai vēl ir palikuši trijnieki
  vai spēlē vēl ir suņi
  vai kavā vēl ir vilki
  vai visi trijnieki jau bija
  vai visi suņi jau izspēlēti
  kādas kārtis vēl palikušas
  kādas kārtis jau ir izgājušas
  kas vēl ir kavā
  cik triju aitiņu kāršu vēl ir spēlē
  cik vilku ir šajā raundā
  atlikušās kārtis
  viņš grib zināt cik vilku vēl palika
  nu labi ē cik suņu vēl ir
  pasaki lūdzu cik trijnieku jau bijis
  cik suņu vēl ir spēlē
  cik vilku ir spēlē
  cik suņu vēl ir palicis
  cik vilku vispār ir kavā
  vai trijnieki vēl ir palikuši
  cik vilku vēl ir kavā
  cik vilku palicis
  cik trijnieku vēl ir
  cik kāršu palicis kavā
  kas vēl ir spēlē
  cik aitiņu kāršu atlicis
  cik vilku jau bijis
  cik divnieku vēl nav iznācis
  vai visi trijnieki jau ir prom
  em cik tur vēl to suņu
  cik triju aitiņu kāršu palika
  cik aitu vēl var dabūt
  cik vieninieku vēl apgrozībā
  cik vilku šajā raundā izspēlēts
  vai ir palicis kāds suns
  cik kāršu jau nolikts malā
  kuras kārtis ir ārā no spēles
  saki lūdzu cik vilku vēl ir apritē
  cik liela tagad ir kava
  cik lielo kāršu vēl atlicis
  cik suņu vēl nav redzēti
  kādas aitiņu kārtis vēl nav savāktas
  saskaiti atlikušos trijniekus
  vai kavā vēl ir aitiņas
  cik divu aitiņu kāršu jau aizgājušas
  cik vilku ir uz galda
  cik suņu jau iztērēti
  kas vēl var iznākt
  es aizmirsu cik trijnieku jau bija
  cik kāršu vēl nav izdalītas
  vai visi suņi jau izmantoti
  cik aitiņu vēl staigā brīvībā
  cik vilku vēl klaiņo
  kas jau ir izspēlēts
  vai divnieki ir beigušies
  cik aitiņu kāršu jau ir aplokos
  cik suņu līdz šim parādījušies
  pagaidi cik trijnieku vēl spēlē
  vai kavā vēl pietiek kāršu
  cik vienas aitiņas kāršu vēl ir
  cik vilku vēl nav uzbrukuši
  kas šobrīd atlicis no kavas
  cik kāršu vēl ir spēlē
  nu vai vēl būs kāds trijnieks
  cik daudz aitu vēl nav sadalītas
  kuras kārtis vairs nenāks
  vai vari pateikt cik suņu atlicis
  cik kārtis jau izņemtas
holds: |
  kam ir suns
  kam ir vilki
  kam sunītis
  vai NAME ir suns
  kas ir NAME rokā
  ko tur NAME
  kuram vilciņš
  vai viņam ir trijnieks
  pie kā ir suns
  kam šoreiz vilks
  vai kādam ir suns
  kādas NAME kārtis
  vai man ir sunītis
  cik vilku ir NAME
  kas viņai rokā
  kuram ir divnieks
  vai NAME ir aitas
  kurš tur vilku
  kam nav vilka
  vai man ir aitiņa
  kam bija vilki iepriekšējā raundā
  kas bija NAME pirmajā raundā
  kuram tagad ir sunītis
  vai man ir suns
  vai man ir vilks
  vai man ir trijnieks
  vai man ir divnieks
  vai man ir vieninieks
  man ir suns vai nav
  vai man vēl ir suns
  vai man vēl ir vilks
  vai man vēl ir triju aitiņu kārts
  vai man ir divu aitiņu kārts
  vai man palika trijnieks
  kam ir vilks
  kam ir trijnieks
  kam ir divnieks
  kuram ir suns
  kuram ir vilks
  kuram ir triju aitiņu kārts
  kuram vēl ir vilks
  kam tagad ir sunītis
  kuram nav suņa
  vai NAME ir vilks
  vai NAME ir trijnieks
  vai NAME ir divnieks
  vai NAME vēl ir suns
  vai NAME vēl ir vilks
  NAME ir suns vai nav
  vai viņam ir suns
  vai viņai ir suns
  vai viņam ir vilks
  vai viņai ir trijnieks
  vai kādam ir vilks
  vai vēl kādam ir vilki
  kādas kārtis ir NAME
  kādas NAME ir kārtis
  kas viņam ir
  kādas viņai kārtis
  cik NAME ir vilki
  cik man ir vilku
  cik man vilki
  cik man ir suņu
  cik suņu ir NAME
  cik vilkus parādīja NAME
  kurš parādīja vilku
  viņa grib zināt kam ir suns
  nu labi ē vai NAME ir suns
  pagaidi man taču ir suns vai ne
  pasaki lūdzu kuram ir vilki
  es aizmirsu vai man ir vilks
  kuram ir sunītis
  kam vēl ir vilks
  vai NAME atkal ir vilki
  vai NAME vēl ir tas suns
  kas NAME ir rokā
  kuriem bija vilki
  vai NAME arī ir vilks
  kādas kārtis tika NAME
  kas tā par kārti kas NAME palika
  apskatīt NAME kārtis
  pie kā tagad varētu būt trijnieks
  vai NAME jau ir suns
  kuriem šoreiz ir vilki
  kas NAME ir rokās
  kuriem šajā raundā ir vilki
  vai NAME vēl ir tas suns ko es aizsūtīju
  kuriem ir vilki
  pie kā ir trijnieks
  ko NAME tur rokā
  vai viņai ir sunītis
  parādi NAME kārtis
  ko es zinu par NAME kārtīm
  kur tagad ir suns
  vai NAME vēl ir mans trijnieks
  vai NAME ir aizsargāts
  em kuram tagad ir tas suns
  vai NAME sargā suns
  kam nav suņa
  kurš ir bez suņa
  vai tu zini kas ir NAME
  vai es turu kādu divnieku
  ir man suns vai nav
  NAME ir vilks vai ne
  cik vilkus NAME parādīja
  vai šonakt kādam ir vilks
  saki lūdzu vai NAME slēpj suni
  kas ir pretiniekiem rokās
  kurš tur lielo kārti
  vai NAME ir labas kārtis
  vai man rokā ir kāda aitiņa
  pie kura atrodas divu aitiņu kārts
  gribu palūrēt NAME kārtīs
  vai viņam palicis vēl kāds vilks
  cik suņu ir viņai
  pagaidi vai man vēl ir tas trijnieks
  kādas kārtis ir kaimiņam pa kreisi
  vai NAME varētu būt suns
  kuras kārtis man ir zināmas pie citiem
  kuram ir divi vilki
  vai suns joprojām ir pie NAME
  kam visvairāk vilku
  aizmirsu vai NAME bija vilks rokā
  vai tiešām nevienam nav vilka
  kas NAME par kartiņām
  kāda ir iespēja ka NAME ir suns
hand-size: |
  cik NAME kāršu
  cik kuram kāršu
  cik viņam kartīšu
  cik viņai rokā
  kāršu skaits rokās
  kam tukša roka
  cik man kartīšu
  kam visvairāk kāršu
  kam viena kārts
  vai NAME ir kārtis
  cik kāršu katram palicis
  NAME kāršu skaits
  kurš bez kārtīm
  cik kārtis tur NAME
  roku lielumi
  kam divas kartītes
  vai NAME roka tukša
  cik kāršu pretiniekiem
  kam pilna roka
  cik kāršu man palika
  cik kāršu, tu teici, ir NAME
  cik kāršu ir NAME
  cik NAME ir kāršu
  cik NAME ir kārtis
  cik kārtis ir NAME
  cik kāršu NAME palika
  cik NAME palikušas kārtis
  cik kāršu NAME ir rokā
  cik NAME tagad ir kāršu
  cik NAME vēl ir kārtis
  cik viņam ir kāršu
  cik viņai ir kāršu
  cik viņam kārtis
  cik viņai palika kārtis
  cik viņiem ir kāršu
  cik man ir kāršu
  cik man ir kārtis
  cik kāršu man ir
  cik man kāršu palika
  cik kārtis man ir rokā
  cik man tagad kārtis
  cik mums ir kāršu
  cik katram ir kāršu
  cik kuram kārtis
  cik kāršu ir visiem
  cik kāršu ir pārējiem
  cik citiem ir kārtis
  cik katram palika kāršu
  kam ir visvairāk kāršu
  kuram ir visvairāk kāršu
  kuram vairāk kārtis
  kam ir vismazāk kāršu
  kuram ir mazāk kāršu
  kuram nav kāršu
  kam vēl ir kārtis
  kuram ir trīs kārtis
  kam ir tikai viena kārts
  kuram ir četras kārtis
  vai NAME vēl ir kārtis
  vai NAME palika kāda kārts
  vai viņai vēl ir kāda kārts
  vai viņam ir daudz kāršu
  vai NAME ir trīs kārtis
  vai NAME ir tikai viena kārts
  vai visiem ir kārtis
  vai man vēl ir kārtis
  kāršu skaits
  saskaiti NAME kārtis
  viņš grib zināt cik NAME ir kāršu
  nu labi ē cik kuram ir kāršu
  pasaki vēlreiz cik katram kārtis
  pagaidi cik kāršu bija NAME
  es aizmirsu kuram ir visvairāk kāršu
  un cik kārtis ir NAME
  cik kārtis tu teici ir NAME
  kuram rokā visvairāk kāršu
  cik kāršu palika NAME
  cik kāršu NAME vēl palika
  cik kāršu palicis NAME
  cik kārtis ir katram
  cik NAME kārtis
  cik kāršu viņam rokā
  cik kārtis man palika
  vai NAME ir tukša roka
  kurš ir bez kārtīm
  em cik viņai tur to kāršu
  cik liela ir NAME roka
  vai NAME palikusi kaut viena kārts
  kam vairāk kāršu man vai NAME
  cik kartiņu ir visiem
  pa cik kārtīm mums ir
  vai visiem ir trīs kārtis
  kuram ir tikai viena kārts
  atgādini lūdzu cik kāršu kuram
  cik kāršu es turu
  vai man vispār ir palikušas kārtis
  cik daudz kāršu ir kaimiņam
  roku izmēri
  kuram pilnākā roka
  vai viņam beigušās kārtis
  cik kāršu NAME atlicis
  vai NAME ir divas vai trīs kārtis
  pagaidi cik kārtis tagad ir NAME rokā
  kam ir tukšas rokas
  nosauc katra kāršu skaitu
  vai NAME ir daudz kāršu
  kurš tur mazāk kāršu
  cik kartes ir NAME
  cik gabalu viņai ir rokā
  vai mums ir vienāds kāršu skaits
  cik kāršu ir tam pa labi
  vai vari pateikt cik kāršu ir NAME un NAME
  no cik kārtīm es vilktu pie NAME
  vai kādam nav nevienas kārts
  cik kartīšu man rokā
  cik kāršu NAME palika pēc uzbrukuma
  vai NAME ir vairāk kāršu nekā man
  nu cik tad kuram kāršu
  gribu zināt NAME kāršu skaitu
  vai mana roka ir tukša
  kam rokā visvairāk kartiņu
  vai NAME ir palikusi bez kārtīm
passed: |
  kuram es iedevu suni
  kuram es to suni iedevu
  atgadini ko es padevu NAME
  ko es padevu
  ko atdevu
  ko aizsūtīju pa kreisi
  ko devu pa labi
  kam atdevu vilku
  kuru paturēju
  ko atstāju sev
  kam aizgāja mans suns
  ko iedevu NAME
  kam iedevu aitiņu
  manas padotās
  ko devu kaimiņiem
  vai atdevu suni
  kur aizsūtīju trijnieku
  ko NAME no manis dabūja
  ko mēs atdevām
  kuras kartītes aizsūtīju
  vai paturēju vilku
  kam tiku devis sunīti
  ko es padevu prom
  kuru kārti es iedevu NAME
  atgādini, ko es šajā raundā padevu NAME
  pag, kuru es tikko paturēju?
  ko es NAME aizsūtīju jau aizmirsu
  kuram es to suni iedevu galīgi izkrita no galvas
  ko es atdevu
  ko es iedevu
  ko es aizsūtīju
  ko es iedevu NAME
  ko es padevu NAME
  ko es atdevu NAME
  ko es aizsūtīju NAME
  ko es devu NAME
  kādu kārti es iedevu NAME
  kuru kārti es padevu NAME
  ko es viņam iedevu
  ko es viņai padevu
  ko es padevu pa kreisi
  ko es padevu pa labi
  ko es aizsūtīju pa kreisi
  ko iedevu pa labi
  kura kārts aizgāja pa kreisi
  kādas kārtis es atdevu
  ko es kuram iedevu
  kam es iedevu suni
  kam es iedevu vilku
  kam es atdevu trijnieku
  kam es padevu divnieku
  kam es atdevu vieninieku
  kuram es padevu vilku
  kuram es atdevu sunīti
  kam aizsūtīju vienas aitiņas kārti
  kuram es iedevu divu aitiņu kārti
  vai es iedevu NAME suni
  vai es padevu NAME vilku
  vai es atdevu trijnieku
  vai es atdevu suni
  ko es paturēju
  kuru kārti es paturēju
  ko es atstāju sev
  kādu kārti es sev atstāju
  vai es paturēju vilku
  vai es paturēju suni
  ko mēs paturējām
  ko mēs iedevām NAME
  ko NAME dabūja no manis
  ko NAME no manis saņēma
  ko NAME paturēja
  kuru kārti viņš paturēja
  ko NAME iedeva NAME
  ko NAME padeva NAME
  kam NAME atdeva suni
  manas atdotās kārtis
  viņa grib zināt ko viņa iedeva NAME
  nu labi ē ko es tur padevu
  es aizmirsu ko es paturēju
  atgādini ko es atdevu NAME
  pagaidi kam es iedevu to vilku
  pasaki lūdzu ko es padevu kaimiņiem
  ko es tikko atdevu
  kam es atdevu suni
  ko es viņam iedevu pagājušajā raundā
  kam es iedevu sunīti
  ko es pagājušoreiz iedevu NAME
  vai vilks palika man
  ko es tikko paturēju
  kam es iedevu to suni
  ko es aizsūtīju pa labi
  kuru kārti es atstāju sev
  kam es atdevu vilku
  kādas kārtis es padevu
  em ko es viņam iedevu
  kurš saņēma manu trijnieku no manis
  ko es nosūtīju kaimiņiem
  ko es viņai pastūmu
  kam tika mans atdotais divnieks
  uz kuru pusi es padevu suni
  manas padotās kārtis
  atgādini lūdzu ko es atdevu NAME
  ko esmu padevis
  ko esmu iedevusi kreisajam kaimiņam
  kuru es izvēlējos paturēt
  ko es devu prom
  ko viņa atstāja sev
  kādu kārti NAME saņēma no manis
  kam es aizsūtīju aitiņu
  kas aizgāja pa kreisi
  es aizmirsu kam devu suni
  ko es pasniedzu NAME
  no kādām kārtīm es atbrīvojos
  kā es sadalīju savas kārtis
  ko es sev pataupīju
  vai suni es devu NAME vai NAME
  ko NAME sūtīja otram kaimiņam
  ko pārējie paturēja
  ko es tikko padevu
  kura kārts man palika pēc atdošanas
  pagaidi ko es devu pa labi
  kuram es uzdāvināju vilku
  ko es noliku NAME
  kas bija tas ko es aizdevu projām
  ko viņš padeva tālāk NAME
  ko es šajā raundā atdevu
  vai NAME no manis dabūja vilku
  nu ko tad es paturēju
  kādu kartiņu es iedevu viņai
  vai vari pateikt ko es sūtīju NAME
  ko viņi viens otram padeva
  vai kāds paturēja vilku
  kurš paturēja suni
  ko visi paturēja
  kurš sev atstāja trijnieku
given: |
  ko saņēmu
  kas man atnāca
  ko kaimiņi iedeva
  ko NAME atsūtīja
  kas nāca no kreisās
  ko dabūju no NAME
  kurš iedeva vilku
  no kā šis suns
  saņemtās kārtis
  kas man pienāca
  kurš atsūtīja aitiņu
  ko dabūju maiņā
  ko viņa man padeva
  no kurienes man vilks
  kas nāca no labās
  ko mums iedeva
  kurš padeva trijnieku
  vai man iedeva suni
  ienākušās kartītes
  ko NAME man deva
  no kā es dabūju otro vilku?
  ko man iedeva
  ko man padeva
  ko man atsūtīja
  ko es saņēmu
  ko es dabūju no kaimiņiem
  kādas kārtis man iedeva
  kādas kārtis man padeva
  kādas kārtis es saņēmu
  ko NAME man iedeva
  ko man iedeva NAME
  ko NAME man padeva
  ko man padeva NAME
  ko NAME man atsūtīja
  ko man deva NAME
  kādu kārti NAME man iedeva
  kuru kārti man padeva NAME
  ko viņš man iedeva
  ko viņi man atsūtīja
  ko es saņēmu no NAME
  ko es dabūju no NAME
  kas atnāca no kreisās puses
  ko man padeva no labās
  ko es saņēmu no kreisās
  kurš man iedeva vilku
  kurš man iedeva suni
  kurš man iedeva trijnieku
  kurš man padeva divnieku
  kurš man padeva vieninieku
  kas man iedeva vilku
  kas man iedeva sunīti
  kurš man atsūtīja šo vilku
  kurš padeva man vienas aitiņas kārti
  kurš man iedeva divu aitiņu kārti
  kas man atsūtīja triju aitiņu kārti
  kurš man to iedeva
  no kurienes man suns
  no kurienes man šī kārts
  no kā es dabūju trijnieku
  no kā ir šis vilks
  kur es dabūju suni
  kā man uzradās otrs vilks
  vai NAME man iedeva vilku
  vai NAME man iedeva suni
  vai NAME man padeva aitiņu
  vai tas vilks ir no NAME
  ko mums iedeva NAME
  kurš man ko iedeva
  viņa grib zināt kurš viņai iedeva vilku
  nu labi ē ko man NAME padeva
  es aizmirsu ko man iedeva
  atgādini ko man atsūtīja NAME
  pagaidi kurš man iedeva to suni
  ko man tikko padeva
  ko man NAME iedeva
  ko man atsūtīja NAME
  no kurienes man otrs vilks
  kādu kārti man atsūtīja NAME
  tā un ko man NAME atsūtīja
  no kā es dabūju suni
  kas man atnāca no kreisās
  kurš man atsūtīja trijnieku
  em ko viņa man iedeva
  ko man pasniedza kaimiņi
  kas pienāca no labās puses
  kur es dabūju šo vilku
  kā pie manis nonāca suns
  ko viņš man pastūma
  no kura ir šis divnieks
  atgādini lūdzu ko NAME man atsūtīja
  ko man uzdāvināja
  kas man tika no NAME
  kuras kārtis man ir no kaimiņiem
  kurš man šo iesmērēja
  vai vilks nāca no NAME
  ko es dabūju maiņā
  kādas jaunas kārtis man atnāca
  ko man deva kreisais kaimiņš
  kurš ko man iedeva
  no kurienes uzradās šis vilks
  es aizmirsu ko man padeva
  kuru kārti NAME atdeva man
  kas man piespēlēja aitiņu
  ko esmu saņēmusi
  ko NAME man ir iedevis
  vai šo suni man atsūtīja vai izdalīja
  kā man gadījās trijnieks
  kas bija tās divas ko pacēlu
  ko man nolika NAME
  kurš bija tik labs un iedeva man suni
  ko es dabūju pretī
  pagaidi kas man to iedeva
  kādu kartiņu NAME sūtīja man
  no kā man tā aita
  vai kāds man padeva vilku
  kas man ienāca padošanā
  nu ko tad viņi man iedeva
  kuru man deva NAME un kuru NAME
  vai vari pateikt no kā saņēmu vilku
  kāpēc man pēkšņi ir suns no kā tas nāca
  ko man tikko pasniedza
robbed: |
  kurš mani apzaga
  ko man nozaga
  vai man uzbruka
  kas man pazuda
  kur mana aitiņa
  ko es zaudēju
  kurš man uzbruka
  mani aplaupīja vai
  ko man atņēma
  kurš nočiepa manu aitu
  vai man ko paņēma
  kur pazuda mana kārts
  ko vilks man paņēma
  kurš ir mans zaglis
  vai NAME apzaga
  kura vilks mani sakoda
  cik man nozaga
  kas man nospēra divnieku
  kurš paņēma manu kartīti
  vai pie manis bija vilks
  vai NAME mani aplaupīja
  vai NAME man uzbruka
  vai mani apzaga
  vai NAME man kaut ko nozaga
  kurš man paņēma manas aitiņas
  kas man uzbruka
  kas mani aplaupīja
  kurš man nozaga kārti
  kurš paņēma manu kārti
  kurš man atņēma kārti
  kurš nozaga manu aitiņu
  kas paņēma manas aitiņas
  kurš nozaga manu trijnieku
  kurš paņēma manu divnieku
  kurš paņēma manu vieninieku
  kurš man atņēma triju aitiņu kārti
  kurš aiznesa manu aitu
  kurš paņēma manu vilku
  kura vilks man uzbruka
  ko no manis paņēma
  kādu kārti man nozaga
  kuru kārti man atņēma
  ko NAME man nozaga
  ko NAME man atņēma
  ko NAME no manis paņēma
  ko viņš man nozaga
  ko viņa man atņēma
  ko vilks man aiznesa
  ko es pazaudēju
  cik kārtis man nozaga
  kur palika mana kārts
  kur palika mans trijnieks
  kur pazuda mans divnieks
  kur palika manas aitiņas
  kur pazuda mana aitiņa
  kur palika mans suns
  kas notika ar manu trijnieku
  vai man kāds uzbruka
  vai man kaut ko nozaga
  vai NAME paņēma manu trijnieku
  kurš uzbruka NAME
  kurš apzaga NAME
  kurš viņai uzbruka
  kurš viņam atņēma kārti
  ko nozaga no NAME
  ko viņai atņēma
  ko NAME pazaudēja
  vai NAME kāds uzbruka
  vai viņu jau apzaga
  viņa grib zināt kurš paņēma viņas aitiņu
  viņš jautā kur palika viņa trijnieks
  nu labi ē ko man tur nozaga
  pagaidi kurš man tikko uzbruka
  pasaki vēlreiz ko man atņēma
  es aizmirsu kurš mani apzaga
  kurš nozaga manas aitiņas
  vai man šajā raundā kāds kaut ko atņēma
  kurš man nozaga trijnieku
  kurš mani aplaupīja
  ko nozaga NAME no manis
  kur pazuda mans trijnieks
  kurš paņēma manu aitiņu
  em ko man tikko paņēma
  kuru kārti es zaudēju
  kas tika atņemts NAME
  kur ir mana aitiņa
  kas aiznesa manu kārti
  vai man kaut ko nočiepa
  kāpēc man trūkst vienas kārts
  saki lūdzu kas man nozagts
  kurš man atņēma divnieku
  cik reizes man uzbruka
  vai NAME tika apzagts
  ko NAME zaudēja
  ko viņam atņēma
  kas notika ar manu suni
  kur pagaisa manas aitas
  vai NAME man kaut ko paņēma
  es nedzirdēju ko man nozaga
  kurš ir tas zaglis kas mani apzaga
  ko es pazaudēju uzbrukumā
  kas man izvilka kārti
  ko no manis paņēma suns
  vai manas aitiņas ir nozagtas
  kurš man uzsūtīja vilku
  kam uzbruka visvairāk
  kas no manas rokas pazuda
  cik kāršu man atņēma
  kurš nospēra manu trijnieku
  pagaidi kur palika mans divnieks
  kāpēc man vairs nav trijnieka
  kas apēda manu aitiņu
  vai mani aplaupīja NAME
  no kā cieta NAME
  kurš pievāca manu kārti
  nu ko tad man nocēla
  vai viņai kāds kaut ko nozaga
  kurš man klupa virsū
  vai vari pateikt kurš man uzbruka
  kas man tika paņemts
took: |
  ko es nozagu
  ko es paņēmu
  mans laupījums
  ko izvilku
  ko atnesa mans vilks
  ko NAME paņēma
  ko NAME nočiepa
  kam es uzbruku
  ko dabūja mans suns
  vai es ko nozagu
  ko noķēra vilciņš
  kuru NAME apzaga
  ko viņa izvilka
  ko nospēru
  no kā es zagu
  ko suns atņēma
  kāds bija mans ķēriens
  ko viņš nozaga
  vai mans uzbrukums izdevās
  ko dabūju uzbrukumā
  pēdējie divi uzbrukumi
  pēdējais uzbrukums
  kurš kuram uzbruka iepriekšējā raundā
  kurš kuram uzbruka pirmajā raundā
  vai es uzbruku NAME
  ko es atņēmu
  ko es nočiepu
  ko es nozagu NAME
  ko es paņēmu no NAME
  ko es atņēmu NAME
  ko es viņam nozagu
  ko es viņai atņēmu
  kādu kārti es nozagu
  kuru kārti es paņēmu
  kādu kārti es izvilku no NAME
  ko dabūja mans vilks
  ko mans vilks atnesa
  ko mans vilks nozaga
  ko paņēma mans vilks
  ko noķēra mans vilks
  vai mans vilks kaut ko dabūja
  vai es kaut ko nozagu
  vai es nozagu trijnieku
  cik aitiņas es nozagu
  ko mēs nozagām
  kuram es uzbruku
  kam uzbruka mans vilks
  kuru es apzagu
  no kā es paņēmu kārti
  kam es nozagu divnieku
  vai es jau uzbruku NAME
  ko NAME nozaga
  ko nozaga NAME
  ko viņa paņēma
  ko NAME nozaga NAME
  ko NAME paņēma no NAME
  ko NAME atņēma NAME
  ko dabūja NAME vilks
  ko aiznesa viņa vilks
  kam NAME uzbruka
  kam uzbruka NAME
  kuram uzbruka NAME vilks
  kam viņš uzbruka
  kuru viņa apzaga
  no kā NAME zaga
  vai NAME kaut ko nozaga
  vai NAME jau uzbruka
  kurš kuram uzbruka
  kurš kuru apzaga
  kurš ko nozaga
  viņa grib zināt ko viņas vilks dabūja
  nu labi ē ko es tur nozagu
  pagaidi kam NAME tikko uzbruka
  es aizmirsu kam es uzbruku
  pasaki lūdzu ko es paņēmu no NAME
  ko es tikko nozagu
  ko NAME paņēma NAME
  ko NAME man toreiz atņēma
  ko NAME viņai atņēma
  ko es NAME nozagu
  kādu kārti es izvilku
  ko NAME nozaga no NAME
  em ko es viņam atņēmu
  kuru es aplaupīju
  kam es uzsūtīju vilku
  ko paņēma NAME vilks
  ko viņa nozaga
  kuram viņš uzbruka
  kāds ir mans laupījums
  atgādini lūdzu ko es nozagu NAME
  ko mans suns paņēma
  ko es ieguvu uzbrukumā
  vai NAME kaut ko dabūja ar vilku
  pie kā aizgāja mans vilks
  ko NAME izvilka no NAME
  ko esmu nozadzis
  ko esmu nolaupījusi
  es aizmirsu kam uzbruku
  vai mans vilks atgriezās tukšā
  ko nomedīja mans vilks
  kādi bija uzbrukumi
  ko dabūja NAME suns
  cik kāršu es nozagu
  kam NAME sūtīja savu vilku
  ko es pievācu
  kuram es atņēmu trijnieku
  vai NAME uzbruka NAME
  pagaidi ko es tikko izvilku
  ko mans vilks sagrāba
  kas kam ko nozaga
  ko viņš nospēra
  vai es dabūju aitiņu no uzbrukuma
  no kura NAME paņēma kārti
  nu ko tad mans vilciņš atstiepa
  kāds bija NAME guvums
  kuru kārti es viņai izrāvu
  vai vari pateikt ko NAME nolaupīja
  kas bija mans upuris
recap: |
  nesadzirdeju kas tur notika
  kas notika kamer es biju virtuve
  kas te notika
  ko es palaidu garām
  īss atstāsts
  kas nupat bija
  kas līdz šim noticis
  atstāsti notikušo
  raunda kopsavilkums
  kas šajā raundā bija
  ko nokavēju
  nesekoju kas notika
  kas tur sanāca
  apkopo notikumus
  kas pa to laiku notika
  kas tas bija
  šī raunda notikumi
  kas šonakt notika
  pastāsti kas notika
  aizdomājos kas bija
  jaunākie notikumi
  kas tikko atgadījās
  es nedaudz aizdomājos, kas tur tikko notika?
  kas notika
  kas tikko notika
  kas tur notika
  kas tagad notika
  kas nupat notika
  kas tas tikko bija
  kas notika šajā raundā
  kas jau ir noticis
  es palaidu garām kas notika
  es nesapratu kas notika
  es neklausījos kas tur bija
  izstāsti kas tikko notika
  atgādini kas notika
  īsi pastāsti kas bija
  kas notika kamēr biju prom
  kur mēs palikām
  kas te notiek
  ko viņi tikko izdarīja
  ko NAME tikko izdarīja
  kas notika ar vilkiem
  atstāsti šo raundu
  kopsavilkums
  viņa grib zināt kas notika
  nu labi ē kas tur tikko bija
  pagaidi kas notika
  kāpēc NAME man atdeva kārti
  kas tikko notika es neklausījos
  kas tikko notika mēs palaidām garām
  es biju virtuvē kas te tikko notika
  mēs aizrunājāmies kas tikko notika
  kas ir noticis šajā raundā
  kas tur bija
  īsi pastāsti notikumus
  ko viņi izdarīja
  em kas tur tikko sanāca
  kas notika kamēr manis nebija
  es neklausījos kas notika
  ieved mani lietas kursā
  pēdējie notikumi
  kāds bija pēdējais gājiens
  kas šonakt ir noticis
  kas mainījās
  atgādini lūdzu kas šajā raundā bija
  ko pārējie sadarīja
  kas atgadījās
  kā gāja šajā raundā
  pārstāsti pēdējos gājienus
  kas notika pēc mana gājiena
  biju aizgājis kas jauns
  es aizdomājos ko nokavēju
  apkopo notikušo
  pagaidi kas te notika
  kas notika pēc padošanas
  izstāsti kā mēs līdz šejienei tikām
  kādi gājieni jau bijuši
  ko visi darīja
  kas notika pirms brīža
  es novērsos kas bija
  ko viņa nupat darīja
  ar ko tas viss beidzās tikko
  kas norisinājās
  piedod es nesekoju līdzi kas notika
  viss gāja tik ātri kas tur notika
  ko esmu nokavējusi
  kas bija kopš dalīšanas
  uzskaiti kas šoreiz noticis
  nu un kas tur iznāca
  ko boti izdarīja
  esmu atpakaļ pastāsti kas bija
  vai vari izstāstīt kas nupat norisinājās
  vai kaut kas notika
last-round: |
  iepriekšējais raunds
  pagājušais raunds
  kā beidzās iepriekšējais raunds
  kas bija pagājušonakt
  pagājušā raunda rezultāts
  atstāsti iepriekšējo raundu
  cik dabūju iepriekšējā
  kā gāja pagājušajā raundā
  iepriekšējās kārtas punkti
  kas notika raundu iepriekš
  pagājušā raunda aitas
  cik NAME dabūja pagājušajā
  iepriekšējā nakts
  kas bija pirmajā raundā
  atgādini pagājušo raundu
  iepriekšējā skaitīšana
  kam veicās iepriekšējā raundā
  pagājušā apļa iznākums
  par iepriekšējo raundu
  cik NAME bija iepriekšējā raundā?
  kas notika iepriekšējā raundā
  kas notika pagājušajā raundā
  kas bija iepriekšējā raundā
  kas bija pagājušajā raundā
  pastāsti par iepriekšējo raundu
  kas notika pirmajā raundā
  cik es dabūju iepriekšējā raundā
  cik aitiņu man bija pagājušajā raundā
  cik punktus es dabūju pagājušo raundu
  cik NAME dabūja iepriekšējā raundā
  cik NAME bija pagājušajā raundā
  cik viņa savāca iepriekšējā raundā
  cik katrs dabūja pagājušajā raundā
  kāds bija iepriekšējā raunda rezultāts
  kurš dabūja visvairāk iepriekšējā raundā
  kam bija vilki pagājušajā raundā
  ko NAME parādīja iepriekšējā raundā
  kādas kārtis man bija iepriekšējā raundā
  kā man gāja pagājušajā raundā
  kas bija raundā pirms šī
  cik man pienāca klāt iepriekš
  viņš grib zināt kas bija iepriekšējā raundā
  nu labi ē kā bija pagājušajā raundā
  es aizmirsu cik dabūju iepriekšējā raundā
  vai NAME pagājušajā raundā bija trīs
  kāpēc man ir tikai viena aitiņa
  kas notika pēdējā raundā
  atgādini kas notika pirmajā raundā
  cik vilku NAME bija pagājušajā raundā
  kas tur īsti notika pirmajā raundā
  cik es dabūju pagājušajā raundā
  ko visi parādīja pagājušajā raundā
  cik NAME savāca iepriekšējā raundā
  kādas kārtis bija pēdējā skaitīšanā
  kas notika pagājušajā naktī
  ko NAME parādīja skaitīšanā
  cik aitiņu man nāca klāt
  em kā tur bija pagājušo raundu
  kurš savāca visvairāk pagājušajā raundā
  iepriekšējā raunda rezultāti
  cik katrs dabūja pagājušoreiz
  kas man bija pagājušajā raundā
  kādas kārtis NAME bija iepriekš
  kā man gāja iepriekšējā raundā
  pēdējā skaitīšana
  ko mēs saskaitījām pirmīt
  atgādini lūdzu pagājušo raundu
  kas bija raundu iepriekš
  cik punktu viņa ieguva pagājušajā reizē
  kam bija suns iepriekšējā raundā
  kas notika vakarnakt
  cik aitu pienāca NAME pēdējā skaitīšanā
  ko es parādīju iepriekšējā raunda beigās
  vai es pagājušajā raundā kaut ko dabūju
  kas notika pirms šī raunda
  pastāsti par iepriekšējo nakti
  pagājušā raunda punkti
  kas bija pagājušajā aplī
  ar kādām kārtīm visi pabeidza raundu
  cik viņš pārveda mājās pagājušajā naktī
  ko atklāja pēdējā skaitīšanā
  kā noslēdzās pagājušais raunds
  kas notika tikko beigtajā raundā
  cik man pieskaitīja pagājušoreiz
  kas bija iepriekšējā dalījumā
  kuram iepriekšējā raundā nebija nekā
  nolasi pēdējo skaitīšanu
  pagaidi cik NAME dabūja pagājušo reizi
  cik es savācu otrajā raundā
  iepriekšējā raunda kopsavilkums
  ko katrs ielika aplokā iepriekš
  nu kā tad beidzās tas raunds
  cik aitiņu bija aizvadītajā raundā
  kādas rokas bija pagājušā raunda beigās
  vai vari pateikt kas bija iepriekšējā kārtā
  kurš uzvarēja pagājušajā raundā
show-cards: |
  atklāj visas rokas
  kārtis galdā
  kas visiem bija
  parādi citu kartītes
  atsedz kārtis
  parādi pretinieku rokas
  visu kārtis
  apgriez visas kārtis
  gribu redzēt pārējo rokas
  ko pārējie turēja
  nosauc visu rokas
  atklāj kas kuram bija
  parādi botu kārtis
  ļauj redzēt visas
  rādi visu kartītes
  kādas bija citu kārtis
  atklāj slēptās kārtis
  nolasi katra roku
  parādiet savas kārtis
  visas rokas vaļā
  parādi visu kārtis
  parādi visas kārtis
  parādi visu spēlētāju kārtis
  atklāj kārtis
  atklāt kārtis
  atklāj visas kārtis
  atklāj visu rokas
  parādi citu kārtis
  parādi pārējo kārtis
  parādi viņu kārtis
  parādi pretinieku kārtis
  kādas kārtis bija visiem
  kādas kārtis bija citiem
  kas bija pārējiem
  kas kuram bija
  kas viņiem bija rokā
  kādas kārtis katram bija
  gribu redzēt visu kārtis
  gribu redzēt kas citiem bija
  vai var redzēt visu kārtis
  nosauc visu kārtis
  lai visi parāda kārtis
  viņš grib redzēt citu kārtis
  nu labi ē parādi kas visiem bija
  tagad lūdzu atklāj kārtis
  parādi kādas kārtis bija pārējiem
  parādi kas visiem bija rokā
  atklāt visu kārtis
  parādīt visu spēlētāju kārtis
  atklāj visu kārtis
  parādi visas rokas
  kādas kārtis visiem bija
  gribu redzēt visu spēlētāju kārtis
  parādi slēptās kārtis
  apgriez visas kārtis otrādi
  lūdzu atklāj visas rokas
  kas kuram bija rokā
  parādi ko visi slēpa
  tagad kad spēle beigusies parādi citu kārtis
  ē parādi pretinieku kārtis
  parādi spēli ar atklātām kārtīm
  nosauc katra kārtis visos raundos
  kas katram tika izdalīts
  atklāj noslēpumus
  vai tagad drīkst redzēt visu kārtis
  ko boti turēja rokās
  parādi visus dalījumus
  nolasi visu spēlētāju rokas
  visas kārtis vaļā
  nu rādiet kas jums bija
  gribu zināt kas pārējiem īstenībā bija
  izliec visas kārtis uz galda
  atver visu kārtis
  vari atklāt ko katrs dabūja
  slepenās kārtis
  ļauj ieskatīties visu kārtīs
  pēc spēles atklāj rokas
  parādi kārtis ko es neredzēju
  pag kādas kārtis bija pārējiem visu spēli
  visu rokas
  atklājiet savas kārtis
  rādi visas kārtis ar attēlu uz augšu
  izstāsti ar visām slepenajām kārtīm
  atklāsim kārtis
describe: |
  apraksti NAME
  kāda ir NAME
  kāds ir NAME
  pastāsti par NAME
  NAME raksturs
  kas NAME par zvēru
  kā viņa izskatās
  vai NAME ir viltīgs
  NAME spēles stils
  raksturo NAME
  vai NAME labi spēlē
  kas viņš tāds
  vai NAME ir ļauns
  iepazīstini ar NAME
  ko zini par NAME
  cik stiprs ir NAME
  kas NAME patīk
  vai NAME ir draudzīga
  kāds NAME izskats
  kas par tipu NAME
  kāds ir tas NAME
  kas tā NAME tāda ir
  kas ir NAME
  kas tas NAME tāds ir
  kas tā NAME tāda
  kurš ir NAME
  pastāsti man par NAME
  pastāsti par viņu
  kāds viņš ir
  kāda viņa ir
  kas viņš tāds ir
  kā izskatās NAME
  apskatīt NAME
  vai NAME ir labs
  vai NAME ir jauka
  vai NAME ir vilks vai cilvēks
  vai NAME ir puika vai meitene
  kā NAME spēlē
  cik NAME ir gadu
  pastāsti par pretiniekiem
  viņa grib zināt kas ir NAME
  nu labi ē kas tas par NAME
  pastāsti lūdzu vairāk par NAME
  x NAME
  aplūkot NAME
  kāda izskatās NAME
  kāds izskatās NAME
  em kas tā NAME tāda ir
  kāds NAME raksturs
  vai NAME ir gudra
  vai viņš ir bīstams
  kāds ir NAME spēles stils
  ko tu zini par NAME
  pastāsti lūdzu kaut ko par viņu
  vai NAME ir bots
  kas viņa tāda
  vai NAME ir draudzīgs
  ko NAME parasti dara
  kādi ir NAME paradumi
  vai no NAME jābaidās
  vai NAME ir stiprs pretinieks
  info par NAME
  pagaidi kas tas NAME ir
  cik NAME gadu
  kāds dzīvnieks ir NAME
  vai viņa ir viltīga
  kam NAME mēdz uzbrukt
  ko NAME mīl paturēt
  kādi ir mani pretinieki pēc dabas
  gribu uzzināt vairāk par NAME
  paskatīties uz NAME
  vai NAME var uzticēties
  nu kāds tad ir tas NAME
  vai NAME ir dusmīga
  vai NAME ir mīļš
  kāda NAME taktika
  NAME apraksts
  izpētīt NAME
  kas tu esi NAME
  ar ko NAME atšķiras no pārējiem
  vai viņš ir rijīgs
  vai vari aprakstīt kāda viņa ir
  vai NAME ir atriebīgs
