# Model-written lines, one a line, by what they are for.
none: |
  vai jāņos atkal līs lietus
  cik grādu šorīt ir alūksnē
  kad beidzot uzsnigs pirmais sniegs
  kāds vējš rīt būs liepājā
  vai uz šosejas ir melnais ledus
  cik silts ūdens ir saulkrastos
  ārā tāda migla ka neko neredz
  sinoptiķi sola negaisu un krusu
  cikos šovakar riet saule
  vai jēkabpilī šopavasar gaidāmi plūdi
  parādi nokrišņu radaru kurzemei
  vai naktī dārzā būs salna
  šogad gan ir gara atvasara
  vai vētra jau sasniegusi piekrasti
  cik biezs ledus ir uz ķīšezera
  kurš ir dziļākais ezers latgalē
  cik augsts ir gaiziņkalns
  kur atrodas galapagu salas
  cik iedzīvotāju ir valmierā
  pastāsti par norvēģijas fjordiem
  kāda ir slovēnijas galvaspilsēta
  ar kurām valstīm robežojas austrija
  kur sākas gaujas upe
  cik plata ir ventas rumba
  parādi kā izskatās portugāles karogs
  kādu naudu lieto islandē
  cik kilometru no cēsīm līdz tartu
  kurā kontinentā ir surinama
  kāpēc baltijas jūra nav sāļa
  kādā valodā runā ēģiptē
  kurā gadā dibināja rīgu
  kas bija hercogs jēkabs
  pastāsti par livonijas ordeni
  cik cilvēku stāvēja baltijas ceļā
  kurš uzvarēja saules kaujā
  kāpēc sākās pirmais pasaules karš
  kad uzcēla brīvības pieminekli
  kā dzīvoja senie kurši
  kurš izgudroja tvaika dzinēju
  kur kolumbs izkāpa krastā
  kad latus nomainīja pret eiro
  ko tirgoja hanzas savienībā
  kurš projektēja rundāles pili
  kas notika franču revolūcijas laikā
  cik ilgi valdīja karaliene viktorija
  kāpēc eļļa nesajaucas ar ūdeni
  kā veidojas dzintars jūrā
  kāda ir sērskābes ķīmiskā formula
  izskaidro ņūtona otro likumu
  cik ātri izplatās gaisma
  no kā ražo stiklu
  kas notiek ja sasaldē dzīvsudrabu
  kā darbojas hidroelektrostacija pļaviņās
  kāpēc pērkons dārd pēc zibens
  kurš atklāja rentgena starus
  parādi cilvēka asinsrites shēmu
  kā augi ražo skābekli
  cik planētu ir saules sistēmā
  kad būs nākamais pilnmēness
  vai šonakt var redzēt ziemeļblāzmu
  no kā sastāv komētas aste
  ko astronauti ēd kosmosā
  cik tālu ir andromedas galaktika
  kāpēc marss izskatās sarkans
  kad augustā krīt zvaigznes
  kāds rezultāts hokejā latvijai pret zviedriju
  cik punktus vakar iemeta porziņģis
  vai ostapenko uzvarēja otrajā setā
  kurš ir vadībā futbola virslīgā
  cikos sākas bobsleja brauciens siguldā
  kurš trenē basketbola izlasi
  par ko aizsargam iedeva sarkano kartīti
  parādi pasaules čempionāta hokeja tabulu
  cik spēlētāju ir florbola komandā
  kādi ir pludmales volejbola noteikumi
  kad notiek rīgas maratons
  kurš guva vārtus pagarinājumā
  cik tālu aizlidoja šķēps finālā
  kurš uzvarēja rallijā igaunijā
  cik medaļu mums bija olimpiādē
  kurā kanālā rādīs biatlonu
  cik raundu ilga brieža boksa cīņa
  ar kādu rezultātu beidzās mančestras derbijs
  cik naudas man ir kontā
  pārskaiti brālim piecdesmit eiro
  nobloķē manu bankas karti
  kur ir tuvākais bankomāts
  kad jāiesniedz gada ienākumu deklarācija
  kāpēc man noņēma komisijas maksu
  cik liela tagad ir euribor likme
  atver krājkontu manai meitai
  kas notiks ja nokavēšu līzinga maksājumu
  parādi pagājušā mēneša tēriņus
  vai alga jau ir ieskaitīta
  apmaksā rēķinu par apkuri
  kurš pensiju plāns ir ienesīgākais
  esmu aizmirsis internetbankas paroli
  aizdod divdesmit eiro līdz piektdienai
  kāds šodien ir mārciņas kurss
  vai ir vērts pirkt akcijas
  manai kredītkartei beidzas termiņš
  kā atgūt pārmaksāto nodokli
  veikalā pazaudēju savu maku
  cik maksā mājokļa apdrošināšana
  pieraksti iepirkumu sarakstā biezpienu
  kurā pakomātā ir mans sūtījums
  līdz cikiem strādā rimi
  gribu atdot atpakaļ šos zābakus
  kur lētāk nopirkt veļas mašīnu
  vai kafijai šonedēļ ir atlaide
  pasūti pārtiku ar piegādi uz mājām
  cik tirgū maksā gailenes
  ko uzdāvināt krustmātei vārda dienā
  mums beidzies trauku mazgājamais
  kurjers atveda saplēstu spoguli
  parādi ziemas jakas ar kapuci
  vai jums ir lielāks izmērs
  nosveriet lūdzu puskilogramu siera
  kā pārdot vecu dīvānu internetā
  vai jums ir veikala klienta karte
  maisiņu nevajag man ir savs
  cik ilgi jāmērcē pelēkie zirņi
  iedod aukstās zupas recepti
  kā izcept speķa pīrāgus
  ar ko aizstāt olas kūkā
  kāpēc mīkla nemaz nerūgst
  ko pagatavot no ķirbja
  cik ķimeņu liek jāņu sierā
  kā pareizi ieskābēt kāpostus
  vai bekas drīkst sasaldēt svaigas
  cik grādos cept cūkas cepeti
  iemāci mani taisīt sklandraušus
  mērce sanāca pārāk šķidra
  izņem malto gaļu no saldētavas
  kā nokūpināt butes mājās
  cik cukura vajag upeņu ievārījumam
  kas ir rupjmaizes kārtojuma sastāvā
  kā raudzēt bērzu sulas
  kādas garšvielas der jēra karbonādei
  vai šis kefīrs vēl ir derīgs
  rezervē galdiņu restorānā uz septiņiem
  pasūti picu ar šampinjoniem
  kur vecrīgā var lēti paēst
  kas šodien ir dienas piedāvājumā kafejnīcā
  man lūdzu melnu kafiju un smalkmaizīti
  pieraksti mani pie ģimenes ārsta
  jau nedēļu mocos ar iesnām
  kādi ir laima slimības simptomi
  kad jāpotējas pret ērču encefalītu
  kur ir diennakts aptieka
  cik paracetamola drīkst dzert dienā
  kāpēc no rītiem reibst galva
  kas notiek ja trūkst magnija
  vai kumelīšu tēja palīdz vēderam
  cik kaloriju ir auzu putrā
  kā noslēgt darbnespējas lapu
  man sapampusi potīte pēc kritiena
  cik gara rinda ir pie kardiologa
  ko likt uz bites dzēliena
  pastāsti par gūžas locītavas operāciju
  kā pazemināt asinsspiedienu bez zālēm
  vai manas analīzes jau gatavas
  cik maksā zobu higiēnists
  parādi vingrojumus sāpošai mugurai
  cik soļu šodien esmu nostaigājusi
  kā atmest smēķēšanu uz visiem laikiem
  vai ziemas peldes ir veselīgas
  cikos sākas jogas nodarbība sporta klubā
  kā trenēties desmit kilometru skrējienam
  man vajag jaunas brilles
  kad jāiziet tehniskā apskate
  no kura datuma jāliek ziemas riepas
  mašīnai nosēdies akumulators
  kur šodien lētākā dīzeļdegviela
  kāpēc panelī deg eļļas lampiņa
  cik maksā octa vecam golfam
  kā nomainīt logu slotiņas
  kas būs ja braukšu bez tiesībām
  atrodi autoservisu pārdaugavā
  vai uz salu tilta ir sastrēgums
  samaksā par stāvvietu centrā
  kur var uzlādēt elektroauto
  cik soda punktu man ir csdd
  atver garāžas vārtus ar pulti
  velosipēdam nokrita ķēde
  kad atiet pēdējais vilciens uz jelgavu
  nopērc autobusa biļeti uz madonu
  atrodi lētus lidojumus uz barselonu
  vai uz ķīnu vajag vīzu
  cik smags drīkst būt koferis
  kāpēc kavējas reiss no frankfurtes
  rezervē viesu namu ar pirti
  ko apskatīt kuldīgā vienā dienā
  izsauc taksometru uz lidostu
  kurš trolejbuss iet uz purvciemu
  kur var papildināt e talonu
  cikos iet prāmis uz sāremā
  kur var izņemt jaunu pasi
  kas notiek ja nokavē lidmašīnu
  parādi kempingus pie rāznas ezera
  vai viesnīcā brokastis ir iekļautas
  aizved mani līdz autoostai
  vai jūs nākamajā pieturā kāpsiet ārā
  pārcel sapulci uz trešdienas rītu
  cik atvaļinājuma dienu man atlicis
  palīdzi uzrakstīt motivācijas vēstuli
  kā palūgt algas pielikumu
  nosūti rēķinu grāmatvedei
  kurš šonedēļ dežurē naktī
  kad jānodod projekta atskaite
  atrodi šofera vakances ogrē
  kā nodibināt savu uzņēmumu
  cik pelna zobārsta asistents
  birojā salūzis kafijas automāts
  piektdien strādāšu no mājām
  priekšnieks aizbrauca komandējumā uz viļņu
  kāda šogad ir minimālā alga
  kā pieteikties bezdarbnieka pabalstam
  kāpēc telefons vairs nelādējas
  kā nomainīt rūtera paroli
  atver vatsapu un izlasi ziņas
  piezvani vecmāmiņai uz laukiem
  aizsūti vīram īsziņu ka kavēšos
  cik mobilo datu esmu iztērējis
  kā parakstīt dokumentu ar eparakstu
  parādi bildes no izlaiduma
  kā izdzēst savu feisbuka profilu
  printerim beigusies melnā tinte
  kādu portatīvo datoru pirkt studentam
  vai šis epasts ir no krāpniekiem
  kā ekselī saskaitīt kolonnu
  uzraksti datubāzes vaicājumu klientu atlasei
  planšetei saplīsa ekrāna stikls
  kurš man zvanīja no ārzemēm
  nofotografē šo čeku ar kameru
  fotoaparātam pilna atmiņas karte
  uzliec kaut ko no prāta vētras
  kurš sacerēja dziesmu saule pērkons daugava
  ieslēdz latvijas radio divi
  cik stīgu ir koklei
  kad būs nākamie dziesmu svētki
  pastāsti par raimonda paula jaunību
  iedod ģitāras akordus kādai ziņģei
  kas šogad uzstāsies festivālā
  atskaņo mierīgu klaviermūziku vakariņām
  kur var iemācīties spēlēt akordeonu
  ko šovakar rāda kinoteātrī
  kurš režisēja filmu straume
  iesaki kādu skandināvu seriālu
  kurš tēloja ēriku limuzīnā
  cik sezonu ir troņu spēlei
  cikos sākas panorāma televīzijā
  vai vēl ir biļetes uz dailes teātri
  kura filma dabūja oskaru
  kur palika televizora pults
  parādi jaunās komēdijas treileri
  kurš uzrakstīja mērnieku laikus
  par ko ir blaumaņa nāves ēnā
  pagarini manas bibliotēkas grāmatas
  kur var apskatīt purvīša gleznas
  cik dainu savāca krišjānis barons
  sacer apsveikuma pantiņu kāzām
  kā šahā izdara rokādi
  kā pokerā pareizi blefot
  kur minecraft atrast dimantus
  kādi skaitļi izkrita loterijā
  cik garai jābūt novusa kijai
  kā monopolā uzcelt viesnīcu
  cik maksā jaunā spēļu konsole
  krustvārdu mīklā vajag afrikas upi
  kurš ir pasaules čempions dambretē
  kā pieslēgt xbox pulti datoram
  cik bieži jāattārpo kaķis
  vai suņiem drīkst dot šokolādi
  kur kucēnam var ielikt čipu
  ko ēd jūrascūciņas ziemā
  cik maksā vizīte pie veterinārārsta
  kāpēc akvārijā ūdens kļūst zaļš
  runcis saplēsa jaunos aizkarus
  kā apgriezt papagailim nagus
  kura suņu šķirne der dzīvoklim
  kad stārķi aizlido uz dienvidiem
  cik sver pieaudzis alnis
  kāpēc bebri būvē dambjus
  pastāsti par roņiem baltijas jūrā
  vai odzes kodums ir bīstams
  kur nārsto zuši un nēģi
  cik ilgi dzīvo bruņurupuči
  kas šodien jauns ziņās
  kurš tagad ir satiksmes ministrs
  kad būs saeimas vēlēšanas
  kāpēc skolotāji atkal streiko
  kad pabeigs rail baltica
  ko valdība nolēma par budžetu
  cik deputātu ir eiropas parlamentā
  kura partija ir vadībā aptaujās
  cik ir trīspadsmit reiz divdesmit astoņi
  aprēķini pvn no divsimt eiro
  kā atrast trijstūra laukumu
  pārvērt jūdzes kilometros lūdzu
  kāda ir kvadrātsakne no astoņdesmit viens
  palīdzi saīsināt šo daļskaitli
  cik mililitru ir ēdamkarotē
  izskaidro pitagora teorēmu ar piemēru
  cik nuļļu ir miljardam
  uzliec modinātāju uz pusseptiņiem
  atgādini rīt nolasīt ūdens skaitītāju
  kam šodien ir vārda diena
  cik pulkstenis tagad ir ņujorkā
  kad jāgriež pulksteņi uz ziemas laiku
  cik nedēļu līdz ziemassvētkiem
  ieraksti kalendārā friziera apmeklējumu
  izslēdz gaismu vannas istabā
  kad sāksies apkures sezona
  kā iztīrīt aizsērējušu izlietni
  ledusskapis dīvaini rūc un tek
  kā izmazgāt sveķus no biksēm
  cik maksā sters bērza malkas
  jāizsauc skursteņslauķis pirms ziemas
  kurā dienā izved atkritumus
  atver logu virtuvē ir piededzis
  kā atgaisot radiatorus dzīvoklī
  cik krāsas vajag griestiem
  pagrabā parādījies pelējums uz sienām
  kāpēc granulu katls rāda kļūdu
  iznes tukšās pudeles uz taromātu
  kad stādīt ziemas ķiplokus
  kā tikt vaļā no spānijas kailgliemežiem
  ar ko mēslot tomātus siltumnīcā
  kad apgriezt vecās ābeles
  kurmji izrakuši visu mauriņu
  vai mežā jau ir mellenes
  uz kā vislabāk ķeras līdaka
  vai tu pazīsti siri un aleksu
  vai tev garšo rupjmaize
  vai tu kādreiz esi bijis ārzemēs
  kāda ir tava mīļākā filma
  vai tev ir sieva un bērni
  vai mākslīgais intelekts atņems mums darbu
  vai tu tici horoskopiem
  ko tu darītu ar miljonu
  vai datoriem ir dvēsele
  par kuru partiju tu balsotu
  es aizskriešu līdz veikalam pēc piena
  kur tu noliki mašīnas atslēgas
  zupa ir uz plīts uzsildi pats
  uzvelc cimdus ārā ir sals
  izmazgā zobus un marš gultā
  vai mājasdarbi ķīmijā ir izpildīti
  kurš apēda visus pelmeņus
  kura kārta šodien mazgāt grīdu
  padod lūdzu sinepes un krējumu
  rīt atbrauks meistars skatīties jumtu
  kaimiņi nopirkuši jaunu traktoru
  sestdien brauksim uz kapusvētkiem
  izkar veļu kamēr spīd saule
  paņem no skolas sporta tērpu
  paņem lietussargu līdzi uz darbu
  atdod vecās drēbes labdarībai
  uzliec tējkannu man salst
  kāpņu telpā atkal nedeg spuldze
  tramvajs šorīt bija pārbāzts
  sviests kļuvis nenormāli dārgs
  māsīca pārceļas uz dzīvi īrijā
  kā tavam tētim ar veselību
  kā vakar gāja darba intervijā
  varbūt pārkrāsojam koridoru gaišāku
  brauksim brīvdienās uz ventspili
  neaizmirsti samaksāt par pulciņu
  mēs ar kori braucam uz skati
  viņai pavasarī gaidāmi dvīņi
  mammu kāpēc zāle ir zaļa
  tēti kā ceļamkrāns tiek tik augstu
  kur dzīvo zobu feja
  mums dārziņā bija mannas putra
  man uzdāvināja sarkanu skrejriteni
  meita jautā no kā ir mākoņi
  puika grib zināt kāpēc kuģi negrimst
  vai drīkstu skatīties multeni par tutu
  mūsu audzinātājai ir jauna frizūra
  kā noadīt cimdam īkšķi
  cik dzijas vajag džemperim
  parādi tamborētas sedziņas rakstu
  šujmašīna visu laiku rauj diegu
  kā nopīt ozollapu vainagu
  ar ko salīmēt māla krūzi
  kā uztaisīt puzuru no niedrēm
  kā mājās izliet vaska sveces
  ar ko piesūcināt koka terasi
  gribu iestāties tautas deju kolektīvā
  kādas kurpes piestāv zilam uzvalkam
  kā pareizi sasiet kaklasaiti
  piesaki mani pie manikīres ceturtdien
  kāds šampūns palīdz pret blaugznām
  kur var saīsināt bikses
  kā kopt ādas zābakus ziemā
  mētelim notrūka divas pogas
  kur pasūtīt tautastērpu pēc mēra
  kad skolēniem ir rudens brīvlaiks
  cik punktu vajag matemātikas eksāmenā
  kā pieteikties studiju kredītam
  atrodi privātskolotāju bioloģijā
  kā noformēt atsauces bakalaura darbā
  cikos ir vecāku sapulce skolā
  kas notiks ja nenokārtošu sesiju
  cik maksā vieta kopmītnēs
  kad zīdainim sāk nākt zobi
  kādus ratus izvēlēties jaundzimušajam
  kā atradināt mazuli no knupīša
  cik stundā prasa auklīte
  cik liels ir ģimenes valsts pabalsts
  atrodi īres dzīvokli āgenskalnā
  kā ierakstīt māju zemesgrāmatā
  vai šķūnim vajag būvatļauju
  kā deklarēt jaunu dzīvesvietu
  cik maksā testaments pie notāra
  kam sūdzēties par bedrēm ielā
  kā aprēķina nekustamā īpašuma nodokli
  iesaki firmu mēbeļu pārvešanai
  cik maksā nosūtīt paku uz angliju
  kur iesniegt laulības pieteikumu
  kurā datumā šogad ir lieldienas
  kā nokrāsot olas ar sīpolu mizām
  ko liek galdā mārtiņos
  kāpēc ziemas saulgriežos velk bluķi
  pasūti rozes mammai jubilejā
  nolasi šīs nedēļas horoskopu dvīņiem
  ko sapņu tulks saka par ugunsgrēku
  cikos aglonā sākas dievkalpojums
  ko rakstīt līdzjūtības kartītē
  kur aizvest draudzeni uz randiņu
  kā izpētīt savu dzimtas koku
  kas notiek ja apēd mušmiri
  kas notiks ja izkusīs grenlandes ledāji
  kas būs ja nemaksāšu par gāzi
  kas notiek ja zibens iesper lidmašīnā
  ko darīt ja aizsalusi ūdens caurule
  ja nu viesnīcā nebūs brīvu numuru
  kas notiktu ja pazustu visas bites
  kas notiek ja vilnu mazgā karstumā
  cik stabuļu ir doma ērģelēm
  cik stāvu ir zinātņu akadēmijai
  cik kaulu ir cilvēka plaukstā
  cik litru ir vienā mucā
  cik tiltu ir pāri daugavai
  cik man ir neatbildētu zvanu
  cik dēļu vajag lapenes grīdai
  cik vietu ir jaunajos vilcienos
  cik elektrības patērē boileris
  cik stundu jāguļ pieaugušajam
  cik piena dienā dod govs
  cik ilgi žūst betona klons
  cik gadu ir anglijas karalim
  cik kāju ir zirneklim
  cik novadu ir latvijā
  cik desiņu pirkt grila ballītei
  kurš ir bagātākais cilvēks eiropā
  kas attēlots uz divu eiro monētas
  kurš nodibināja uzņēmumu ikea
  kurš vada rīta raidījumu
  kas ir jūrmalas mērs
  kurš pirmais uzkāpa everestā
  kurš uzgleznoja zvaigžņoto nakti
  kurš atstāja ieslēgtu cepeškrāsni
  kam pieder tā pamestā rūpnīca
  kurai valstij ir lielākā armija
  kur ir tuvākā pasta nodaļa
  kur cilvēkam atrodas aknas
  kur aug kakao pupiņas
  kur es noparkojos pie lielveikala
  kur var izgatavot atslēgas kopiju
  kur ir mans bārdas skuveklis
  kur nodot nolietotās riepas
  kur ieguldīt nelielu mantojumu
  kur stacijā ir bagāžas glabātava
  no kurienes cēlušies kartupeļi
  kāpēc sīpoli liek raudāt
  kāpēc piens tik ātri saskābst
  kāpēc logi no iekšpuses svīst
  kāpēc elektrība biržā tik dārga
  kāpēc internets laukos tik lēns
  kāpēc mans maksājums tika noraidīts
  kāpēc mati kļūst sirmi
  kāpēc orhideja vairs nezied
  kādēļ žirafei tik garš kakls
  kāpēc februāris ir īsākais mēnesis
  vai vari atrast labu santehniķi
  vai vari izsekot manu pasūtījumu
  vai tu varētu izgludināt kreklu
  vari mani aizvest līdz poliklīnikai
  vai vari apliet puķes kamēr esmu prom
  lūdzu savienojiet mani ar reģistratūru
  atvainojiet kā nokļūt līdz centrāltirgum
  vai drīkst dedzināt lapas pagalmā
  vai makšķerēšanai vajag licenci
  vai lidmašīnā drīkst ņemt šķēres
  pastāsti par saules paneļu atbalstu
  pastāsti kā brūvē alu
  pastāsti par ķemeru purva taku
  pastāsti kaut ko par japāņu virtuvi
  pastāsti vairāk par kriptovalūtām
  pastāsti par raiņa un aspazijas trimdu
  pasaki cikos ver vaļā būvmateriālu veikalu
  parādi ātrāko maršrutu uz bausku
  parādi elektrības cenu pa stundām
  parādi pagalma novērošanas kameru
  parādi atsauksmes par šo zobārstniecību
  parādi manu iekāpšanas karti
  parādi kā izskatās latvānis
  parādi virtuves iekārtu cenas
  atver manu darba epastu
  atver žalūzijas guļamistabā
  atver jūtūbu un sameklē vingrošanu
  atver navigāciju un brauc uz tukumu
  atver eklasi un paskaties atzīmes
  iedod apsaimniekotāja telefona numuru
  iedod ideju ātrām pusdienām
  dod padomu kā izvēlēties matraci
  iedod sarakstu ko ņemt uz slēpošanu
  paņem aptiekā klepus sīrupu
  paņem brīvdienu nākamajā pirmdienā
  ieliec sviestu atpakaļ ledusskapī
  atstāj viesmīlim dzeramnaudu
  saglabā garantijas talonu atvilktnē
  pieturi pie benzīntanka lūdzu
  atcel manu vizīti pie masiera
  atkārto iepriekšējo pārtikas pasūtījumu
  izrēķini degvielas patēriņu līdz rēzeknei
  nomaini gultas veļu viesu istabā
  uzgriez siltumsūkni par diviem grādiem
  nogriez mazāku uguni zem katla
  izdrukā īres līgumu divos eksemplāros
  aizslēdz ārdurvis un ieslēdz signalizāciju
  kā kļūt par ugunsdzēsēju
  kā piestiprināt plauktu pie reģipša
  kā nomainīt izdegušu drošinātāju
  kā sasiet pirts slotu
  kā iemācīties slidot atmuguriski
  kā sakrāt pirmajai iemaksai
  kā atteikties no televīzijas abonementa
  kā nospodrināt sudraba karotes
  kā uzvarēt iepirkuma konkursā
  kā iekurt slapju malku
  kā top papīrs no koksnes
  kā strādā vēja turbīna
  kā gājputni atrod ceļu mājās
  kā iestāties zemessardzē brīvprātīgi
  kāds rezultāts bija vef spēlē
  vai mūsējie hokejā vinnēja somus
  cik punktu ir žalgirim eirolīgā
  kādi ir rokas bagāžas noteikumi
  kādas izredzes dabūt hipotekāro kredītu
  kādu videokarti vajag montāžai
  kāds krēms der sasprēgājušām rokām
  cik liels galds vajadzīgs astoņiem viesiem
  kur nopirkt aitas vilnas segu
  cik maksā vilciena mēnešbiļete
  kurš ir ātrākais sērijveida auto
  kurš putekļsūcējs ir visklusākais
  kuros produktos ir daudz šķiedrvielu
  kuras bumbieru šķirnes ir ziemcietīgas
  kurā konteinerā met piena pakas
  kāds sods par braukšanu bez biļetes
  kāds ir siguldas pasta indekss
  kas veselīgāks griķi vai makaroni
  kas labāks parkets vai vinils
  ar ko atšķiras sidrs no vīna
  ko vilkt mugurā uz operu
  ko mehāniķis teica par bremzēm
  kas man ieplānots otrdienas pēcpusdienā
  kad ienāksies vietējās zemenes
  kad beidzas mana ceļojuma polise
  kad ciemā atjaunos elektrību
  kad ir gadatirgus brīvdabas muzejā
  kad sāk kult ziemas kviešus
  vai tiesa ka ķiploki atbaida odus
  vai medus var sabojāties
  vai āfrikā kādreiz snieg
  vai zoodārzs pirmdienās ir atvērts
  vai pludmalē ir glābēji
  vai atmaksājas labot vecu televizoru
  vai rīsi pirms vārīšanas jāskalo
  vai enerģijas dzērieni kaitē sirdij
  man vajag izziņu no darbavietas
  man jāizsauc elektriķis uz vasarnīcu
  gribu mainīt mobilo sakaru operatoru
  gribētu izmēģināt lēcienu ar izpletni
  meklēju pansionātu savam vectēvam
  esmu iestrēdzis korķī pie ķekavas
  es aizcirtu durvis un paliku ārpusē
  man ir alerģija pret riekstiem
  mums bēniņos ievākusies cauna
  šķiet ka krāns atkal pil
  kāds stāvvietā iebuktējis manas durvis
  saimnieks no janvāra ceļ īri
  laika prognoze daugavpilī nedēļas nogalei
  kartupeļu pankūku recepte bez miltiem
  dzelzs trūkuma pazīmes grūtniecēm
  autobusu saraksts talsi roja
  lietotas piekabes vidzemē lēti
  logu mazgāšana ar izbraukšanu
  sezonas darbs studentiem vasarā
  kāzu svinību vietas pie ūdens
  hei siri uzliec taimeri olām
  klau cik tagad maksā benzīns
  starp citu rīt atslēgs ūdeni
  nu vārdu sakot viņa aizgāja no darba
  tīri aiz ziņkāres vai zivis guļ
  kurš pēdējais rindā pie ķirurga
  jūsu sūtījums ir nodots kurjeram
  labdien pielikumā nosūtu precizēto tāmi
  hallo es zvanu par sludinājumu
  cik maksā jahtas vieta ostā
  kur iznomāt laivas braucienam pa salacu
  kur pieņem metāllūžņus par labu cenu
  kā atšķirt īstu zeltu no viltota
  vai antikvariāts pērk vecus traukus
  kad šogad būs lielā talka
  kā pieteikties par asins donoru
  kurš ir mūsu mājas vecākais
  kā pārsūdzēt tiesas spriedumu
  vai policija drīkst pārmeklēt somu
  kur atrodas vācijas vēstniecība
  kāda dienesta pakāpe ir virs kapteiņa
  cik veca ir kolkas bāka
  kāpēc baznīcu torņos ir gaiļi
  kā restaurē jūgendstila fasādes
  cik dziļa ir gūtmaņa ala
  kāpēc japānā tik bieži ir zemestrīces
  kas dzīvo okeāna pašā dibenā
  kurš ir resnākais ozols baltijā
  kāpēc jāņtārpiņi tumsā spīd
  cik ātri aug nagi
  vai acu krāsa ir iedzimta
  kāpēc žāvāšanās ir lipīga
  kādu spilvenu izvēlēties sāpošam kaklam
  iesaki labu psihoterapeitu pāriem
  kā pārvarēt izdegšanu darbā
  ko nest ciemos uz sālsmaizi
  kā ēst austeres restorānā
  kāpēc itāļi vakariņo tik vēlu
  kad notiek pilsētas svētki limbažos
  ko likt piknika grozā
  kur var pašlasīt krūmmellenes
  kā spiež linsēklu eļļu
  no kā gatavo melno balzamu
  vai slidotava jau ir atvērta
  cik maksā pacēlājs žagarkalnā
  kā vaskot distanču slēpes
  ar ko siltināt guļbūves sienas
  cik dziļu aku vajag rakt
  kamīns nevelk un istabā nāk dūmi
  kā atšķirt bērzlapi no suņusēnes
  kad sākas pīļu medību sezona
  cik maksā hektārs aramzemes zemgalē
  kā pieteikt platību maksājumus
  kāpēc vistas ziemā nedēj
  kad jāsviež viršu medus
  kā izžāvēt piparmētras tējai
  cik ilgi cep piparkūkas
  vai rasolā liek ābolu
  kur pasūtīt kliņģeri jubilejai
  cikos krastmalā būs uguņošana
  vai bānītis no gulbenes vēl kursē
  vai vilcienā drīkst vest velosipēdu
  mūsu numuriņā nestrādā duša
  kur te ir pielaikošanas kabīne
  atnesiet lūdzu rēķinu un ūdeni
  vienu biļeti līdz majoriem lūdzu
  vai varat samainīt simts eiro
  noliktavā pirmdien būs inventarizācija
  grāmatvedība sajaukusi manas virsstundas
  klients grib pārtaisīt mājaslapas dizainu
  atsūti man uzņēmuma rekvizītus
  kolēģei rīt pēdējā diena pirms dekrēta
  vīratēvs sācis būvēt garāžu
  māsai vakar piedzima meitiņa
  mazbērni atbrauks tikai jūlijā
  visu vakaru vārījām ābolu biezeni
  pagalmā nozāģēja veco kastani
  pie kases bija milzīga rinda
  šalli laikam atstāju garderobē
  tev labāk patīk vasara vai ziema
  vai tu proti vadīt mašīnu
  vai tev ir kāds mājdzīvnieks
  ko tu domā par mūsdienu arhitektūru
  ko kants rakstīja par morāli
  vai citplanētieši ir apmeklējuši zemi
  kur izrotāja pirmo ziemassvētku egli
  ko ticējumi saka par sveču dienu
  kāds akmens piestāv svaru zīmei
  kā nomainīt pulkstenim bateriju
  kur ķīmiski iztīrīt dūnu segu
  vai apdrošināšana sedz vētras postījumus
  cik ilgi derīga ir dāvanu karte
  kā pārreģistrēt motociklu uz citu īpašnieku
  kad remontēs vanšu tiltu
  vai kapos drīkst stādīt tūjas
  kurā plauktā stāv cepamais pulveris
  kāpēc kaimiņu signalizācija gaudo visu nakti
  vai NAME dusmosies ja es viņam uzbrukšu
  vai vilks ir puika
  vai vilks ir meitene
  vai suns ir zēns vai meitene
  vai NAME raudās
  vai NAME apvainosies
  vai NAME uz mani dusmosies
  vai drīkstu kaut ko uzkost
  vai varu dabūt cepumu
  drīkst konfekti
  vai man var sulu
  kas būs vakariņās
  vai NAME arī dabūs saldējumu
  kā sauc suni
  kā sauc vilka mammu
  kādi aitiņām ir vārdi
  cik vilkam gadu
  kad NAME ir dzimšanas diena
  kādā krāsā ir suns
  kādas šķirnes ir tas suns
  vai sunim ir kucēni
  vai vilkam ir bērni
  kur vilks guļ
  kur ir aitiņas mamma
  vai aitiņām ir auksti
  vai aitiņai sāp
  vai aitas prot peldēt
  kāpēc aitas ir baltas
  kāpēc vilks ir pelēks
  kāpēc vilki gaudo uz mēnesi
  cik vilkam ir zobu
  vai vilks tīra zobus
  vai vilks ēd burkānus
  ko suns ēd brokastīs
  vai aitām garšo āboli
  vai suns luncina asti
  vai aitiņa ir mīksta
  vai vilks atnāks uz mūsu māju
  vai vilks ir zem manas gultas
  vai vilks baidās no tumsas
  vai vilkam ir draugi
  vai vilks ir bēdīgs
  vai aitiņas ir māsas
  par ko sapņo aitas
  ko aitas skaita pirms miega
  vai sunim ir būda
  vai sunim ir blusas
  vai vilks kakā
  vai aitas purkšķina
  kurš skrien ātrāk vilks vai zaķis
  vai lācis ir stiprāks par vilku
  vai latvijā ir daudz vilku
  cik sver aita
  cik ilgi dzīvo suņi
  kā no vilnas taisa dziju
  kad aitas cērp
  vai aitas dod pienu
  vai NAME iet bērnudārzā
  vai NAME ir mamma
  vai NAME ir precējies
  vai NAME garšo pica
  kāda ir NAME mīļākā krāsa
  kas NAME ir mugurā
  vai NAME nēsā brilles
  vai NAME prot braukt ar riteni
  vai NAME nāks uz manu ballīti
  cikos NAME iet gulēt
  vai NAME ir kaķis mājās
  vai NAME mani mīl
  vai NAME drīkst palikt pa nakti
  vai NAME jau paēda
  kur NAME nolika pulti
  vai NAME būs skumji
  ēē vai vilks prot dziedāt
  pagaidi vai sunim ir kaklasiksna
  saki lūdzu vai aitiņas iet skolā
  es aizmirsu vai mēs pabarojām suni
  piedod viņa jautā vai aitai ir ragi
  klau vai vilks ir redzējis jūru
  nu bet kāpēc sunim slapjš deguns
  bērns grib zināt vai vilks valkā bikses
  mammu vai mēs varam nopirkt suni
  vai aitiņu var ņemt līdzi vannā
  vai drīkstu izkrāsot vilku
  kas uzzīmēja šīs aitiņas
  vai tas ir vilks no sarkangalvītes
  vai vilks pazīst trīs sivēntiņus
  vai suns tic salavecim
  vai aitas var lidot
  vai ar aitu var jāt
  vai vilks un suns ir brālēni
  vai vilks kādreiz atvainojas mammai
  pēc kā smaržo aita
  kāpēc sunim ir aste
  vai aplokā līst lietus
  kādā krāsā ir žogs
  kā sauc to zvaigzni
  kur dzīvo gailis
  kurš salabos vārtiņus
  vai ganam ir traktors
  cik tālu ir vilka ala
  vai sunītim ir sava bumbiņa
  ko vilks dara pa dienu
  vai aitiņām ir pidžamas
  vai vilkam kurkst vēders
  vai suns krāc
  kāds ir NAME kurpju izmērs
  vai NAME ir garāks par tēti
  vai NAME prot svilpot
  ko NAME grib dāvanā
  vai varu paņemt divas šokolādes
  vai pēc tam drīkstēšu multeni
  kur ir mans lācītis
  vai ir vēl pankūkas
  uztaisīsi man kakao
  vai man šodien jāmazgā mati
  vai rīt jāiet uz dārziņu
  kad pārnāks tētis
  vai rīt snigs
  cik ir pulkstenis
  vai tev mājās ir suns
  vai tu esi redzējis īstu vilku
  cik maksā īsta aita
  vai suņiem drīkst dot sieru
  kurš šodien vedīs suni pastaigā
  vai aitiņa mani atcerēsies
  vai vilkam patīk futbols
  vai trīs aitiņas guļ vienā gultā
  kāds šodien laiks
  vai rīt līs
  pastāsti anekdoti
  kā spēlē šahu
  uzspēlēsim zolīti
  kādi ir uno noteikumi
  ieslēdz mūziku
  kāda ir francijas galvaspilsēta
  cik ir septiņi reiz astoņi
  kāpēc dators ir tik karsts
  kāda ir wifi parole
  kāds šodien datums
  kad nāks mamma
  em kur ir manas čības
  kurš uzvarēja hokejā vakar
  kā izcept pankūkas
  uzliec multeni
  piezvani omei
  cik maksā piens
  kāpēc debesis ir zilas
  vai tu proti dziedāt
  uzstādi modinātāju uz septiņiem
  kad ir ziemassvētki
  saki lūdzu kad atiet autobuss
  kas jauns ziņās
  cik tālu ir mēness
  ko ēd žirafes
  palīdzi ar mājasdarbiem
  uzraksti dzejoli
  kā tikt uz rīgu
  kur nopirkt kurpes
  izslēdz gaismu
  kā atjaunināt windows
  pasūti picu
  kurš ir prezidents
  pagaidi vai veikals vēl vaļā
  kādu filmu noskatīties
  vai tev ir minecraft
  cik grādu ir ārā
  kāpēc printeris nedrukā
  kur dzīvo pingvīni
  cik akumulatorā procentu
  kā sauc mūsu skolotāju
  nu kad brauksim uz jūru
  ko dāvināt tētim
  vai dinozauri vēl ir dzīvi
  nosūti e-pastu
  kāds ir eiro kurss
  kā iztīrīt traipu
  vai vari atrast zupas recepti
  cik dienu līdz manai dzimšanas dienai
  kas rakstīts manā horoskopā
  kāpēc kaķis murrā
