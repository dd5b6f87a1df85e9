# Model-written lines, one a line, by what they are for. A + or - says that the answer is yes or no.
rule-overview: |
  kas ta vispar par speli
  kas si par speli
  par ko ta spele vispar ir
  mes pirmo reizi ka so vispar spele
  mes spelejam pirmo reizi ka te jaspele
  kā spēlē šo spēli
  kā šo spēlē
  kā jāspēlē
  kā to spēlēt
  kādi ir noteikumi
  noteikumi īsumā
  īsi pastāsti kā jāspēlē
  par ko ir šī spēle
  kāda ir spēles būtība
  em kā šī spēle darbojas
  kā izskaidrot spēli bērnam
  kas tā par spēli
  spēles princips
  kāda te ir doma
  galvenā ideja
  izskaidro spēli
  paskaidro divos vārdos
  pastāsti par spēli
  kas šajā spēlē jādara
  es nesaprotu šo spēli
  nesaprotu noteikumus
  aizmirsu kā spēlē
  atgādini kā jāspēlē
  spēles pamati
  pamatnoteikumi
  īss spēles apraksts
  kas ir aitiņu pārdzīšana
  kā spēlē aitiņu spēli
  kā to aitu spēli spēlē
  kas ar tām kartītēm vispār jādara
  kā tas viss strādā
  ko te vispār dara
  meita prasa kā šo spēlē
  dēls grib zināt kas tā par spēli
  omīte nezina noteikumus pasaki īsi
  man nav ne jausmas kā šo spēlē
  nerubīju šo spēli
  kāda tai spēlei sāls
  kāda ir spēles jēga
  izstāsti pašu galveno
  noteikumu kopsavilkums
  vienā teikumā kā spēlē
  vienkāršiem vārdiem par spēli
  paskaidro kā piecgadniekam
  kas jāzina lai sāktu spēlēt
  kas te par noteikumiem
  kādi te likumi
  kā pareizi spēlēt
  nu un kā tad spēlē
  klau kā šito spēlē
  kadi noteikumi
  ievadi mani lietas kursā par spēli
  ko dara aitas vilki un suņi
  kā spēlē ar aitiņām un vilkiem
  kāda veida spēle šī ir
  par ko te ir runa
  spēles koncepcija
  raksturo šo spēli
  sen neesam spēlējuši kā tur bija
  atsvaidzini noteikumus
  ātri noteikumus
  tikai svarīgāko no noteikumiem
  kā lai draugiem izstāsta šo spēli
  mums uzdāvināja šo spēli kā to spēlē
  instrukcija pazudusi kā jāspēlē
  vai vari īsi izskaidrot spēli
  sakiet lūdzu kā šo spēli spēlē
  gribu saprast spēli
  man noteikumi nav skaidri
  kā te spēlējas
  kā ar šīm kārtīm spēlē
  kas tā par kāršu spēli
  ko tajā spēlē dara
  vai noteikumi ir sarežģīti
  vai šo grūti iemācīties
  spēle īsumā
  lielos vilcienos kā spēlē
  aptuveni kā jāspēlē
  kas spēlētājam jādara
  pamatdoma
  kā darbojas swipsheep
  kas ir swipsheep
  ciemiņš nezina kā spēlē
  kāds ir spēles sižets
  uz ko spēle balstās
  ko man vajadzētu zināt par šo spēli
  neko nesaprotu kā to spēlē
  vispārīgi par noteikumiem
  noteikumi
  izstāsti noteikumus
  mēs spēlējam pirmo reizi izstāsti noteikumus
  vai NAME var pievienoties spēles vidū
  izskaidro noteikumus
  iemāci man spēlēt
  es nekad neesmu spēlējis kas te par noteikumiem
  vai var pievienoties spēles vidū
  vai var izkrist no spēles
  vai drīkst sarunāties spēles laikā
  kāpēc spēli sauc aitiņu pārdzīšana
  kas notiek ja kāds aiziet spēles vidū
rule-winning: |
  ka var uzvaret
  kā var uzvarēt
  kā uzvar
  kā vinnē
  kā te var vinnēt
  kāds ir spēles mērķis
  kā nosaka uzvarētāju
  kā te īsti var uzvarēt
  pagaidi kā vispār vinnē šajā spēlē
  vai uzvar tas kam vairāk kāršu -
  vai uzvar tas kam visvairāk aitiņu +
  vai vinnē ar visvairāk aitām +
  vai uzvar tas kam mazāk punktu -
  vai uzvar tas kam visvairāk vilku -
  vai uzvar ar visvairāk suņiem -
  vai jāsavāc pēc iespējas vairāk aitu +
  vai mērķis ir krāt aitiņas +
  vai jātiek vaļā no kārtīm lai uzvarētu -
  vai uzvar tas kurš pirmais paliek bez kārtīm -
  vai var uzvarēt bez vilkiem +
  vai var vinnēt bez suņa +
  līdz cik punktiem spēlē
  uzvaras nosacījumi
  uzvaras noteikums
  kas skaitās uzvara
  kurš skaitās uzvarētājs
  kurš skaitās vinnējis
  pēc kā izšķir uzvaru
  kas izšķir spēli
  par ko dod uzvaru
  kas vajadzīgs uzvarai
  kas jāizdara lai vinnētu
  kā kļūt par uzvarētāju
  kā tiek pie uzvaras
  kā dabū pirmo vietu
  kā zina kurš vinnējis
  kā beigās noskaidro uzvarētāju
  uz ko mēs spēlējam
  uz ko jātiecas
  kas ir jāsasniedz
  kas šajā spēlē jākrāj
  ko vajag savākt
  vairāk aitu ir labi vai slikti
  uzvar ar lielāko vai mazāko skaitu
  uzvar kārtis vai aitiņas
  vai ir noteikts punktu skaits uzvarai -
  vai vajag desmit aitas lai uzvarētu -
  vai uzvarētāju nosaka beigās +
  vai uzvarētājs ir katrā raundā -
  vai jāuzvar visos raundos -
  vai uzvar lielākais ganāmpulks +
  vai uzvaru izšķir kopsumma +
  vai uzvar tas kurš visvairāk nozadzis -
  vai uzvar pēdējais palicējs -
  kā var zaudēt
  kurš skaitās zaudētājs
  kas notiek ar zaudētāju
  vai ir otrā vieta
  kā šajā spēlē zaudē
  bērns jautā kā var vinnēt
  viņa grib zināt kā uzvar
  mazais prasa kas jādara lai uzvarētu
  mēs spēlējam pirmo reizi kā te var uzvarēt
  speles merkis
  kāds ir gala mērķis
  kā izvēlas čempionu
  kuru pasludina par uzvarētāju
  kam pienākas uzvara
  kurš pēc noteikumiem uzvar
  kurš parasti skaitās labākais gans
  kad cilvēks ir uzvarējis
  kādā gadījumā uzvar
  ar ko var vinnēt
  kā laimē šo spēli
  uzvarēšanas princips
  izskaidro kā uzvar
  pastāsti par uzvarēšanu
  atgādini spēles mērķi
  nesaprotu kā te vinnē
  pēc kāda principa uzvar
  par ko mēs cīnāmies
  kāds ir uzvaras kritērijs
  cik aitu vispār vajag uzvarai
  vai pietiek ar vienu aitiņu vairāk lai uzvarētu +
  vai vinnē tas kam biezākā kaudzīte -
  vai galvenais ir aitiņas +
  tātad kam vairāk aitu tas vinnē +
  vai var uzvarēt jau pirmajā raundā -
  kā sadala vietas beigās
  kā šajā spēlē var uzvarēt
rule-tie: |
  kas notiek, ja mums ir vienādi daudz aitiņu
  un ja sanak neizskirts
  vai var būt neizšķirts +
  ja mums abiem butu divpadsmit kas tad
  vai var būt neizšķirts +
  kas notiek ja ir neizšķirts
  ja neizšķirts
  neizšķirta noteikums
  un ja vienādi
  ja punkti sakrīt
  ja abiem vienādi
  un ja abiem būtu vienādi kurš tad uzvar
  kas būtu ja mums abiem būtu divpadsmit
  kas notiek ja mums ar NAME ir vienādi
  vai var uzvarēt divi +
  vai var būt divi uzvarētāji +
  vai uzvaru dala +
  vai neizšķirtā spēlē papildraundu -
  vai neizšķirtā jāpārspēlē -
  kurš vinnē ja ir neizšķirts
  ja diviem ir vienādi kurš uzvar
  cik bieži gadās neizšķirts
  vienāds aitu skaits
  dalīta uzvara
  dalīta pirmā vieta
  vai var vinnēt abi +
  vai var uzvarēt visi reizē +
  vai iespējami vairāki uzvarētāji +
  vai uzvarētājs vienmēr ir tikai viens -
  kā izšķir neizšķirtu
  ko darīt ar vienādu rezultātu
  ja aitiņu ir tikpat
  ja visiem sanāk vienāds skaits
  ja trijiem ir vienādi punkti
  vai ir pagarinājums -
  vai ir izšķirošais raunds ja vienādi -
  vai pie vienādiem punktiem uzvar jaunākais -
  vai neizšķirtā skaita kartītes -
  vai neizšķirtā abi zaudē -
  vai neizšķirts skaitās uzvara +
  ja nu neviens nav priekšā beigās
  ja beigās ir līdzīgi
  kas notiek pie desmit pret desmit
  ja man un brālim būs tikpat aitu
  bērni prasa vai abi var būt pirmie +
  neizskirts
  ja nu sanāk pats
  kopīga uzvara
  vai gadās neizšķirti +
  kam tiek uzvara ja rezultāts vienāds
  ja ganāmpulki ir vienādi lieli
  vai jāmet monēta ja vienādi -
  ja nospēlē neizšķirti
  divi ar vienādu summu ko tad
  un ja mums abiem būtu pa divpadsmit kurš uzvarētu
  kas būtu ja abiem būtu vienādi
  ko darīt ja kādam visas trīs ir vienādas
rule-players: |
  vai var spēlēt divatā
  cik visvairāk drīkst
  cik cilvēku visvairāk var spēlēt
  vai botus arī skaitīt
  cik daudzi vispar drikst piedalities
  cik cilvēku var spēlēt
  cik cilvēki var spēlēt
  cik vispār drīkst spēlēt reizē
  cik tad vispār drīkst piedalīties
  cik spēlētāju vajag
  spēlētāju skaits
  dalībnieku skaits
  kāds ir minimālais spēlētāju skaits
  kāds ir maksimālais dalībnieku skaits
  cik vismaz vajag cilvēku
  cik visvairāk var piedalīties
  cik personām šī spēle
  uz cik cilvēkiem
  cikatā spēlē
  cik lielai kompānijai der
  vai var spēlēt divatā -
  vai var spēlēt trijatā +
  vai var četratā +
  vai var piecatā +
  vai var sešatā -
  vai var spēlēt seši -
  vai septiņi var spēlēt -
  vai astoņiem cilvēkiem der -
  vai desmit bērni var spēlēt reizē -
  vai pietiek ar trim cilvēkiem +
  vai pietiek ar diviem spēlētājiem -
  vai vajag vismaz trīs +
  vai pieci ir maksimums +
  vai obligāti vajag četrus spēlētājus -
  vai vajag pāra skaitu spēlētāju -
  vai trīs spēlētāji ir par maz -
  vai seši ir par daudz +
  vai pieci ir par daudz -
  no kāda vecuma ir šī spēle
  no cik gadiem
  kādam vecumam
  ieteicamais vecums
  vecuma ierobežojums
  cik vecam jābūt
  cik gadu vajag lai spēlētu
  sakiet vai četrgadnieks to var spēlēt
  vai piecgadnieks var spēlēt +
  vai der sešgadniekam +
  vai trīsgadniekam der -
  vai der septiņgadīgam bērnam +
  vai pieaugušie var spēlēt +
  vai omīte drīkst piedalīties šādā spēlē +
  vai šī ir bērnu spēle +
  vai der visai ģimenei
  vai tā ir tikai bērniem -
  manai meitai ir pieci vai viņai derēs +
  dēlam četri gadi vai nav par mazu
  vai bērnudārzniekam būs pa spēkam
  vai pirmklasniekiem der +
  vai jāprot lasīt -
  vai var spēlēt komandās
  vai spēlē pa pāriem -
  vai katrs spēlē par sevi +
  vai mēs ar NAME varam būt komandā
  kam šī spēle domāta
  kādiem bērniem piemērota
  cik vietu ir pie galda
  cik draugus vajag šai spēlei
  cik mums jābūt
  mazākais cilvēku skaits
  lielākais spēlētāju skaits
  spēlētāju limits
  maksimums cik cilvēki
  minimums cik spēlētāji
  cik speletaji var spelet
  no cik gadiem var spelet
  mēs esam seši vai sanāks -
  esam pieci vai visiem pietiks vietas +
  mūsu ģimenē ir četri vai varam spēlēt +
  ja mēs esam septiņi
  ko darīt ja gribētāju ir vairāk par pieciem
  kāpēc vajag vismaz trīs
  kāpēc nevar seši
  kāpēc tikai līdz pieciem cilvēkiem
  cik bērnu var spēlēt kopā
  vai visa klase var spēlēt reizē -
  cik ganu var būt
  cik pretinieku drīkst būt
  ar cik cilvēkiem ir paredzēts
  vecuma grupa
  vai mazi bērni var spēlēt
  vai esmu par vecu šai spēlei -
  kāds vecums rakstīts uz kastes
  no cik līdz cik spēlētājiem
  cik dalībniekiem paredzēta
  vai šo var spēlēt arī divatā
rule-deck: |
  cik vilku ir kavā
  kādas kārtis ir kavā
  kādas kārtis ir šajā spēlē
  kādi ir kāršu veidi
  no kā sastāv kava
  kas ir kastē
  cik kāršu pavisam ir kavā
  cik vilku ir visā kavā
  cik vilku pavisam ir spēlē
  cik suņu ir komplektā
  cik suņu ir pilnā kavā
  cik aitiņu kāršu ir kastē
  vai vari pateikt cik vispār ir vilku
  vai ir kārts ar četrām aitiņām -
  vai ir džokeri -
  vai vilku ir vairāk nekā suņu +
  vai suņu ir vairāk nekā vilku -
  vai kavā ir trīsdesmit divas kārtis +
  vai pavisam ir seši vilki +
  vai komplektā ir četri sunīši +
  vai ir lapsas kārts -
  vai ir kartīte ar ganu -
  vai spēlē vajag kauliņu -
  cik aitiņu var būt uz vienas kārts
  kura kārts ir visvērtīgākā
  kavas sastāvs
  komplekta saturs
  kāršu veidi
  cik liela ir kava
  cik kartīšu kastītē
  kādas kartītes vispār ir
  kādi dzīvnieki ir uz kārtīm
  kādi zvēri ir spēlē
  kas uzzīmēts uz kartītēm
  cik sunīšu pavisam
  cik vilciņu kastē
  vilku kopskaits
  suņu skaits komplektā
  cik aitu kāršu kopā
  cik kārtīm jābūt kastē
  gribu pārbaudīt vai komplekts ir pilns
  kādas kārtis mēdz būt
  pastāsti par kavu
  kas ietilpst komplektā
  cik karsu ir kava
  vai ir kārts ar piecām aitām -
  vai aitu kāršu ir visvairāk +
  vai tās ir parastās spēļu kārtis -
  cik dažādu kāršu ir
  kāda ir lielākā aitu kārts
  cik kāršu ir paciņā
  kādas vispār ir kārtis kavā
  cik vilku vispār ir komplektā
  cik kāršu ir kavā pavisam
  cik vilku ir komplektā
  cik bieži vilks uzskrien sunim
  ko saka instrukcija
rule-split: |
  cik ir kāršu ar trim aitiņām
  kā sadalītas aitiņu kārtis
  aitiņu kāršu sadalījums
  aitu sadalījums
  cik trijnieku ir spēles sākumā
  cik vieninieku un divnieku ir kopā
  cik aitu ir uz visām kārtīm kopā
  cik pavisam trijnieku
  cik pavisam divnieku
  cik pavisam vieninieku
  cik trijnieku ir komplektā
  cik divnieku ir kastē
  cik vieninieku pilnā kavā
  cik ir kāršu ar trim aitām
  cik ir kāršu ar divām aitiņām
  cik kartīšu ar vienu aitiņu
  uz cik kārtīm ir trīs aitas
  uz cik kartītēm ir pa divām
  uz cik ir tikai viena aita
  vieninieki divnieki trijnieki cik katru
  cik no katras vērtības
  cik katra veida aitu kāršu
  kuru aitu kāršu ir visvairāk
  kura aitiņu kārts ir retākā
  vai trijnieki ir reti
  vai vieninieku ir vairāk nekā trijnieku
  vai divnieku un trijnieku ir vienādi
  vai visu vērtību ir vienāds skaits
  kāda ir vieninieku un divnieku attiecība
  trijnieku kopskaits
  divnieku skaits komplektā
  vieninieku skaits kastē
  aitu kāršu proporcijas
  sadalījums pa vērtībām
  kā dalās divdesmit divas aitu kārtis
  cik lielo aitu kāršu vispār ir
  cik mazo aitiņu kartīšu vispār ir
  cik trīsaitu kāršu ir
  cik divaitu kāršu ir
  cik trijnieku vispār eksistē
  vai kastē ir četri trijnieki
  vai vieninieku ir desmit
  vai divnieku pavisam ir astoņi
  cik aitiņu uzzīmēts visā kavā
  cik punktu ir visā kavā kopā
  cik trijnieku pavisam kava ir
  no kurienes zini trijnieku skaitu
  kuru ir vairāk vieninieku vai divnieku
  cik bieži kavā ir trijnieki
  nosauc aitu kārtis pa veidiem
  cik ar vienu cik ar divām cik ar trim
  cik punktu vērts ir trijnieks
rule-rounds: |
  cik ilgi jāspēlē
  cik raundu ir spēlē
  cik raundi parasti jāspēlē
  cik raundu ir vienā spēlē mums drīz jāiet gulēt
  cik raundus spēlē trijatā
  cik raundu ir četriem spēlētājiem
  cik raundus spēlē piecatā
  cik ilgi parasti iet spēle
  kad spēle beidzas pēc noteikumiem
  kāpēc ir tikai četri raundi
  no kā atkarīgs raundu skaits
  em cik minūtes aizņem viena partija
  kas notiek pēc pēdējā raunda
  vai mums jāizspēlē visi raundi +
  vai var spēlēt vairāk raundu
  raundu skaits
  spēles ilgums
  partijas garums
  cik gara ir spēle
  cik ilgi spēlē
  cik ilga ir partija
  cik laika vajag spēlei
  cik laika tas aizņem
  vai spēle ir gara
  vai tā ir īsa spēle
  vai paspēsim vienu partiju līdz vakariņām
  vai desmit minūtēs var izspēlēt
  vai spēle velkas ilgi
  cik raundu pavisam
  cik raundu kopā
  cik kārtu ir spēlē
  cik kārtas jāizspēlē
  cik apļu spēlē
  cik riņķus jāspēlē
  cik nakšu ir spēlē
  cik naktis ilgst spēle
  cik dalījumu ir partijā
  cik reizes spēlē dala kārtis
  cik izspēļu ir vienā partijā
  no cik raundiem sastāv spēle
  pēc cik raundiem beidz
  pēc kura raunda ir beigas
  kad partija skaitās galā
  kā zināt ka spēle beigusies
  kad parasti beidz spēlēt
  ar ko beidzas spēle
  vai trijatā ir četri raundi +
  vai četratā ir trīs raundi +
  vai piecatā ir divi raundi +
  vai piecatā ir pieci raundi -
  vai trijatā ir trīs raundi -
  vai četratā spēlē četrus raundus -
  vai vienmēr ir četri raundi -
  vai raundu skaits vienmēr ir vienāds -
  vai raundu skaits atkarīgs no spēlētājiem +
  vai ar vairāk cilvēkiem ir mazāk raundu +
  vai spēlē ir tikai viens raunds -
  vai ir vairāki raundi +
  vai spēlē ir desmit raundi -
  vai raundu ir tikpat cik spēlētāju -
  vai spēlē bezgalīgi -
  kāpēc piecatā tikai divi raundi
  kāpēc spēle tik īsa
  kāpēc tik maz raundu
  kāpēc četratā mazāk raundu
  raundi trim spēlētājiem
  raundi četratā
  raundi pieciem
  ja esam trīs cik raundu
  ja esam četri cik ilgi jāspēlē
  mēs būsim pieci cik kārtas sanāks
  cik raundu paredzēts
  cik raundu nosaka noteikumi
  maksimālais raundu skaits
  mazākais raundu skaits
  cik ilgi jaspele
  cik raundiņu jāizspēlē
  bērns prasa cik gara ir šī spēle
  cik ilgi aptuveni
  vidējais spēles laiks
  cik ātri var izspēlēt
  vai vajag stundu vienai spēlei -
  cik reižu viss atkārtojas
  cik piegājienu ir spēlē
  cik daļu ir partijai
  atgādini raundu skaitu
  līdz kuram raundam spēlē
  cik ilgs ir viens raunds
  cik ilgi turpinās viena spēlīte
  spēles beigu nosacījums
  cik uzbrukumu var būt vienā naktī
rule-phases: |
  kas būs pēc tam
  kas notiek tālāk
  kā notiek raunds
  kādas ir raunda fāzes
  kādā secībā viss notiek
  no kā sastāv raunds
  kas notiek pēc padošanas
  kas nāk pēc uzbrukumiem
  kad beidzas raunds
  kādi ir raunda soļi
  raunda gaita
  raunda kārtība
  raunda posmi
  darbību secība
  soli pa solim raundu
  kas pēc kā
  kas vispirms kas pēc tam
  ko dara pēc dalīšanas
  kas seko maiņai
  kas ir pirms skaitīšanas
  kas nāk pirms uzbrukuma
  ar ko sākas raunds
  ar ko beidzas raunds
  cik soļu ir raundā
  cik fāžu ir
  nosauc posmus
  izskaidro vienu raundu
  kā izskatās parasts raunds
  kā norit viena kārta
  kāda ir raunda uzbūve
  vispirms padod vai uzbrūk
  vispirms skaita vai zog
  vai padošana ir pirms uzbrukuma +
  vai uzbrūk pirms maiņas -
  vai skaita pēc uzbrukumiem +
  vai aitas skaita pirms vilkiem -
  vai raunds sākas ar dalīšanu +
  vai raunds beidzas ar skaitīšanu +
  vai visi raundi notiek vienādi +
  vai pēdējā raundā ir citi noteikumi -
  vai pēdējais raunds ir citādāks -
  kāds ir pirmais solis raundā
  kāds ir pēdējais posms
  kas jādara katrā raundā
  man jūk secība
  aizmirsu kādā kārtībā viss iet
  kas parasti notiek pēc vilku saukšanas
  raunda etapi
  uzskaiti raunda daļas
  kā paiet viena nakts
  dala padod un kas pēc tam
  ja visiem ir vilki kas tad
rule-first: |
  kurs iet pirmais
  kurš parasti sāk spēli
  kurš sāk spēli pēc noteikumiem
  kā nosaka pirmo spēlētāju
  vai sāk jaunākais +
  vai vienmēr jāsāk jaunākajam
  kāpēc sāk visjaunākais
  kā mainās pirmais spēlētājs
  kurš parasti iet pirmais
  ko darīt ja abi ir vienā vecumā
  vai sāk vecākais -
  vai mazākais bērns sāk +
  vai pirmais spēlētājs mainās +
  vai visus raundus sāk viens un tas pats -
  vai raunda uzvarētājs sāk nākamo -
  vai sāk tas kam mazāk aitu -
  vai sācēju izlozē -
  vai jāmet kauliņš kurš sāks -
  vai nākamo raundu sāk kaimiņš pa kreisi +
  vai sāk pēc kārtas +
  vai pieaugušais iet pirmais -
  kurš sāk
  kam jāsāk
  kurš iesāk
  kā izvēlas sācēju
  pirmā gājiena tiesības
  pirmā spēlētāja noteikums
  kam pienākas sākt
  kurš drīkst sākt
  jaunākais vai vecākais
  sāk lielais vai mazais
  kā izlemt kurš būs pirmais
  bērni strīdas kurš sāks
  mums ir dvīņi kurš sāk
  kurš sāk otro raundu pēc noteikumiem
  kam pāriet sākšana
  kā rotē sācējs
  kurš atklāj spēli
  ar kuru cilvēku sāk
  no kura sākas spēle
  pēc kā nosaka kurš sāk
  kāpēc mazais vienmēr sāk
  vai vecums nosaka sācēju +
  vai zaudētājs sāk nākamo spēli
  vai pirmajam ir priekšrocība
  kurš skaitās pirmais spēlētājs
  kurs sak speli
  kam parasti pirmais gājiens
  vai jaunākā māsa sāk pirmā
  kurš startē
  vai sācējs katrā raundā ir cits +
  ko dara pirmais spēlētājs
rule-deal: |
  cik kāršu katram jāizdala
  cik kārtis katram jāizdala
  cik kārtis izdala katram
  ar cik kārtīm sāk
  kā jādala
  kā dala kārtis
  kā sagatavoties spēlei
  kur liek atlikušās kārtis pēc dalīšanas
  kāpēc dala tieši trīs
  vai kava jājauc katru raundu +
  vai mums katru reizi jājauc kārtis +
  vai katrā raundā dabū jaunas kārtis +
  vai dalītājs arī dabū kārtis +
  vai dalītājs katru raundu mainās +
  vai NAME drīkst dalīt divreiz pēc kārtas -
  vai drīkst pārdalīt ja ir sliktas kārtis -
  vai var pavilkt jaunu kārti no kavas -
  vai dala pa trim +
  vai katram piecas kārtis -
  vai katram četras kartītes -
  vai jāizdala visa kava -
  vai visiem izdala vienādi +
  vai dala pirmais spēlētājs +
  vai pirms dalīšanas jāsamaisa +
  vai dala ar bildi uz augšu -
  pa cik dala
  pa cik kartītēm katram
  cik kāršu saņem sākumā
  cik kartīšu dod raunda sākumā
  dalīšanas noteikumi
  kāršu izdalīšana
  kā pareizi izdalīt
  kurš parasti dala
  kam pēc noteikumiem jādala
  kurš parasti jauc kavu
  kas jādara dalītājam
  dalītāja pienākumi
  kad jāmaisa kārtis
  cik bieži jājauc kava
  sākuma rokas lielums
  cik kāršu pienākas katram
  ja kādam izdalītas četras kārtis ko tad
  ko darīt ja nepareizi izdalīja
  pa vienai dalīt vai pa trim uzreiz
  cik man sev jāiedala
  cik kartis jadala
  kā notiek izdale
  kad dabū jaunas kartītes
  cik dalīt ja esam pieci
  bērns grib dalīt cik lai katram dod
  vai sev arī jāiedala +
  vai rokā drīkst būt vairāk par trim kārtīm
  vai dalītājs mainās
  vai katrs dabū dalīt
rule-pass: |
  kur paliek parejas divas
  vai es varu paturēt visas kārtis
  vai suni var atdot kaimiņam
  vai drīkst paturēt divas kārtis -
  kur likt pārējās divas
  kur paliks tas parejas divas
  un kur paliek tas parejas divas kartis
  un kur paliek tas divas kartis ko es nepaturu
  kur paliek tas divas parejas kartis
  kur paliek tas divas ko nepaturu
  kā padod kārtis
  kā notiek padošana
  kā mainās ar kārtīm
  cik kārtis jāatdod
  cik kārtis drīkst paturēt
  kāpēc jāatdod kārtis
  kāpēc var paturēt tikai vienu
  un kur paliek tās pārējās divas
  un kas notiek ar tām divām kārtīm kuras es nepaturu
  kam aizies pārējās divas kārtis
  kam jādod kārtis pēc noteikumiem
  uz kuru pusi padod vispirms
  vēlreiz cik kārtis jādod pa kreisi
  kurš dabū to kārti ko nesūtu pa kreisi
  no kā man pienākas kārtis pēc padošanas
  kāpēc nevar dot abas vienam
  kāda jēga no maiņas
  cik reizes raundā mainās ar kārtīm
  atgādini lūdzu padošanas noteikumus
  ko darīt ja kāds padeva uz nepareizo pusi
  ko darīt ja visas trīs kārtis ir vienādas
  vai var paturēt divas kārtis -
  vai es drīkstu paturēt visas kārtis -
  vai var abas kārtis dot vienam -
  vai obligāti jāatdod abas kārtis +
  vai jāpatur tieši viena +
  vai var padot vienu un paturēt divas -
  vai kārti drīkst vienkārši izmest -
  vai drīkst padot vilku +
  vai suni var atdot +
  vai drīkst paturēt vilku +
  vai sunīti drīkst paturēt sev +
  vai aitiņu drīkst iedot kaimiņam +
  vai trijnieku drīkst padot +
  vai obligāti jāmainās +
  vai padošanu var izlaist -
  vai kārtis padod ar attēlu uz leju +
  vai drīkst dot tam kas nav kaimiņš -
  vai var padot pāri galdam -
  vai var atdot visas trīs -
  vai katram kaimiņam pa vienai +
  vai viena iet pa kreisi un viena pa labi +
  vai abas iet pa kreisi -
  vai drīkst paturēt jebkuru +
  vai pats izvēlos ko atdot +
  vai kaimiņi man arī kaut ko iedod +
  vai pēc maiņas atkal ir trīs kārtis +
  vai mainās katrā raundā +
  vai raundā padod divreiz pa apli -
  vai jāatdod labākā kārts -
  vai vilks obligāti jāatdod -
  vai var mainīties pēc vienošanās -
  pagaidi vai man tiešām jādod kaimiņam kārts +
  vai divas aitiņu kartītes var atstāt sev -
  padošanas noteikumi
  kāršu maiņa
  apmaiņas kārtība
  kā jāpadod
  cik jāpatur
  cik jāatdod
  cik atstāj sev
  cik kartīšu aizsūta
  kam iet pārējās
  kur liek liekās divas
  kāpēc jādalās ar kārtīm
  kāpēc jāmainās
  kāpēc tikai vienu
  kā sūta kartītes kaimiņiem
  ko parasti dod kaimiņiem pa cik
  cik kāršu saņem no kaimiņiem
  no kurienes nāk divas jaunās kartītes
  kas notiek ar trešo kārti
  ko dara ar paturēto kārti
  kā strādā apmaiņa
  izskaidro padošanu
  nesaprotu to mainīšanos
  bērns nesaprot kāpēc kartītes jādod prom
  ka padot kartis
  pa kreisi vai pa labi jādod pirmā
  uz kuru pusi jāpadod kārtis
  kā pareizi iedot kārti blakussēdētājam
  kādas kārtis ir atļauts padot
  vai ir kārtis ko aizliegts padot -
  kā sadala savas trīs kārtis
  ko dara ar trim izdalītajām kartītēm
  vienu sev un pārējās kam
  kāpēc manas aitiņas jāsūta kaimiņam
  kā notiek aitu pārdzīšana pie kaimiņiem
  vai kārtis jānodod slepus +
  vai es drīkstu paturēt divas kārtis
  vai drīkstu paturēt visas trīs
  vai man obligāti jāpadod kārtis
  kāpēc man jāatdod savas kārtis
  vai drīkstu abas iedot NAME
  vai varu dot kārti tam kas sēž pretī
  vai es drīkstu atdot vilku
  vai suni vispār drīkst padot
  vai NAME arī man kaut kas jādod
  cik kārtis man jāpatur
  vai kārtis jādod ar bildi uz leju
  vai NAME drīkst atdot man to pašu kārti
  vai es drīkstu samainīties ar NAME
  pagaidi vai man tiešām jādod NAME kārts
  vai NAME var atteikties dot kārti
  kāpēc man jāatdod kārtis
  vai drīkst paturēt divas kārtis
  vai var paturēt visas
  vai abas kārtis var dot vienam
  vai var atteikties atdot kārti
rule-peek: |
  vai drīkstu vispirms paskatīties ko man padod -
  vai drīkstu paskatīties ko man padeva pirms dodu -
  vai var apskatīt saņemto pirms padošanas -
  kad drīkst pacelt kārtis
  vai saņemto kārti var padot tālāk -
  vai visi padod vienlaikus +
  vai man jāgaida sava kārta lai padotu -
  vai drīkst palūrēt pirms maiņas -
  vai var pašpikot ko sūta -
  vai vispirms jāatdod un tad jāskatās +
  vai jāgaida kamēr visi padevuši +
  vai mainās visi reizē +
  vai padod pēc kārtas -
  vai var nogaidīt un redzēt ko iedos -
  vai drīkst pacelt kaimiņa doto uzreiz pirms savas padošanas -
  vai atsūtīto vilku var aizsūtīt tālāk -
  vai dabūto aitiņu var uzreiz atdot -
  vai jāizvēlas nezinot ko saņemšu +
  vai pēc padošanas drīkst apskatīt saņemtās +
  vai ienākošās kartītes redz iepriekš -
  vai var vispirms saņemt un tad dot -
  vai drīkst pārdomāt kad redzu ko man iedeva -
  vai drīkst ar vienu aci uzmest skatu atsūtītajai pirms dodu -
  kad skatās saņemtās
  kad var apgriezt kartītes
  kad ņem rokā atsūtītās
  kurā brīdī paceļ kaimiņu kārtis
  kad redzēšu ko man dod
  kad uzzina ko kaimiņš sūta
  skatīties pirms vai pēc padošanas
  vispirms dot vai skatīties
  vispirms ņemt vai dot
  lūrēšana pirms maiņas
  špikošana padodot
  paskatīties pirms padošanas
  padod reizē vai pa vienam
  kāpēc nevar paskatīties pirms dod
  kāpēc jāgaida ar pacelšanu
  kāpēc es neredzu ko man sūta
  kāpēc jāizvēlas pirms saņem
  bērns grib jau pacelt atsūtīto kartīti
  viņš paceļ pirms ir padevis vai tā drīkst -
  ja kaimiņš jau iedeva bet es vēl ne vai varu skatīties -
  cik ilgi padotās kārtis stāv aizklātas
  vai saņemtajām jāpaliek uz galda līdz visi padod +
  vai drikst paskatities pirms padod -
  ja kāds padod ātrāk par citiem
  vai maiņa notiek vienā laikā +
  vai var izvēlēties no piecām kārtīm kopā ar saņemtajām -
  kad atļauts ieskatīties padotajās
  vai es drīkstu vispirms paskatīties ko man padeva
  vai mums jāpadod vienlaicīgi
  vai drīkstu paskatīties ko iedeva pirms pats padodu
rule-direction: |
  uz kuru pusi jāiet
  kurā virzienā spēlē
  uz kuru pusi iet gājieni
  vai iet pulksteņa rādītāja virzienā +
  vai mums jāiet pulksteņa virzienā +
  kādā secībā vilki uzbrūk
  kurš vilks uzbrūk pirmais
  ja visiem ir vilki kurš sāk
  kurš uzbrūk pirmais ja mums abiem ir vilks
  vai dalītājs uzbrūk pirmais +
  spēles virziens
  gājienu secība
  uzbrukumu kārtība
  vilku rinda
  pa kreisi vai pa labi iet spēle
  pa pulksteni vai pret
  pa saulei vai pret sauli
  vai iet pa saulei +
  vai spēlē pret pulksteni -
  vai gājiens iet pa kreisi +
  vai kārta pāriet pa labi -
  vai virziens mainās -
  vai katru raundu iet uz to pašu pusi +
  vai vilki uzbrūk visi reizē -
  vai vilki iet pēc kārtas +
  vai uzbrūk pa apli +
  vai pirmais uzbrūk tas kam vairāk vilku -
  vai uzbrūk tas kurš ātrāk pasaka -
  vai sāk ar pirmā spēlētāja vilkiem +
  uz kuru pusi griežas aplis
  kā iet pa riņķi
  kādā kārtībā zog
  kura vilks iet vispirms
  kam pirmajam tiesības uzbrukt
  kurš parasti uzbrūk pēdējais
  kā nosaka uzbrukumu secību
  ja vilki ir vairākiem kurš pirmais
  diviem cilvēkiem ir vilki kurš iet pirmais
  kā pāriet gājiens
  kam nodod gājienu
  uz kuru roku iet kārta
  pulksteņrādītāja virzienā vai otrādi
  kāpēc spēle iet pa kreisi
  no kura sāk uzbrukt
  kādā rindā iet vilciņi
  kurp virzās gājiens
  vai uzbrukumu secībai ir noteikums +
  ja pirmajam nav vilka kurš tad uzbrūk pirmais
  atgādini virzienu
  kā iet gājieni ap galdu
  kuram pēc noteikumiem jāsauc vilki
rule-call: |
  vai vilks noteikti jarada
  vai man jāparāda savs vilks
  vai es varu paslēpt vilku
  ko nozīmē saukt vilkus
  kas ir vilku saukšana
  kad jāparāda vilki
  kāpēc vilki jāliek uz galda
  kurš sauc vilkus pēc noteikumiem
  kas jāsaka saucot vilkus
  vai vilku var paslēpt -
  vai vilks vienmēr jāparāda +
  vai drīkst melot ka nav vilka -
  vai vilku var pataupīt nākamajam raundam -
  pagaidi vai vilks skaitās kārts rokā
  tagad mums visiem jārāda kārtis vai tikai vilki
  ko darīt ja kāds aizmirsa parādīt vilku
  vai vilkus rāda pirms vai pēc maiņas
  vai vilku var nozagt -
  vai vilks var nozagt vilku -
  vilku saukšana
  vilku atklāšana
  kā izsauc vilkus
  kā piesaka vilku
  kad atklāj vilciņu
  kad vilks jānoliek
  kur liek vilku pirms uzbrukuma
  vai jāatzīstas ka ir vilks +
  vai vilku drīkst noklusēt -
  vai vilks paliek rokā -
  vai vilku liek ar bildi uz augšu +
  vai jārāda visi vilki +
  vai otru vilku var noslēpt -
  vai visi redz manu vilku +
  vai vilciņš jāizņem no rokas +
  vai vilkus sauc pirmais spēlētājs +
  vai vilku drīkst turēt slepenībā -
  vai saucot vilkus jārāda arī suns -
  kāpēc jārāda vilks
  kāpēc vilks pazūd no rokas
  kāpēc jautā vai šonakt ir vilki
  ko atbild kad prasa par vilkiem
  kurš jautā kam ir vilki
  kādi vārdi jāsaka lai vilki nāktu
  bērns slēpj vilku vai tā drīkst -
  viņa negrib rādīt savu vilku
  ja kāds noslēpj vilku
  vai vilks japarada +
  vai vilki jāizliek uzreiz pēc maiņas +
  kad vilki iznāk no meža
  vai vilku var pieteikt vēlāk -
  kāpēc vilki ir atklāti
  vai jāgaudo kad rāda vilku
  kā notiek vilku parādīšana
  vai jārāda abi vilki ja ir divi
  vai vilku drīkst noslēpt un nerādīt
  vai man jāparāda vilks
  vai drīkstu vilku noslēpt
  vai NAME jāparāda abi vilki
  ko darīt ja aizmirst parādīt vilku
rule-wolf: |
  cik kārtis vilks paņem
  vai vilks apēd aitiņas
  ko tas vilks dara
  ko tie vilki isti dara
  vai NAME drikst skatities kuru karti velk
  ko dara vilks
  ko vilks dara
  ko vilciņš dara
  priekš kam ir vilks
  kam domāts vilks
  kā darbojas vilks
  priekš kam vajadzīgi vilki
  nu labi ē kā tas vilks darbojas
  vilka noteikums
  ko nozīmē ja uz kārts ir vilks
  saki lūdzu kā notiek uzbrukums
  cik kārtis vilks paņem
  kāpēc jāvelk neskatoties
  kas notiek ar vilku pēc uzbrukuma
  kur likt vilku pēc uzbrukuma
  kāpēc vilki zog aitas
  sakiet lūdzu kā pareizi vilkt kārti
  viņš jautā vai vilks apēd aitiņas
  vai vilks paņem visu trijnieku vai vienu aitu
  cik reižu viens vilks var uzbrukt
  vai vilks redz ko ņem -
  vai var izvēlēties kuru kārti nozagt -
  vai vilks drīkst paņemt divas kārtis -
  vai zagšana ir nejauša +
  vai vilks zog kārtis +
  vai vilks ņem tikai vienu kartīti +
  vai vilks paņem visas aitas -
  vai vilks velk uz aklo +
  vai vilks var nozagt trijnieku +
  vai vilks var nozagt aitiņu +
  vai paturēto kārti arī var nozagt +
  vai var atņemt pēdējo kārti +
  vai var atteikties atdot kārti vilkam -
  vai upuris pats izvēlas ko atdot vilkam -
  vai vilks drīkst apskatīt kārtis pirms ņem -
  vai vilks paņem labāko kārti -
  vai pēc uzbrukuma vilku noliek malā +
  vai viens vilks uzbrūk divreiz -
  vai vilks ņem no kavas -
  vai vilks jāatdod upurim -
  vai nozagtā aita paliek vilka saimniekam +
  vai es varu lietot vilku ko man iedeva NAME +
  vai pirmajā raundā drīkst uzbrukt +
  vai drīkstu sajaukt savas kārtis pirms vilks velk
  vai aitiņa var aizbēgt no vilka
  vai aitiņas var aizstāvēties -
  vilka loma
  vilka spējas
  vilka kārts nozīme
  vilka uzdevums
  ko māk vilks
  ko prot vilciņš
  ko dod vilks
  kāds labums no vilka
  kāda jēga no vilka
  kam der vilka kartīte
  kā lieto vilku
  kā izspēlē vilku
  kā vilks zog
  kā vilks medī
  kā uzbrūk
  kā zog kārtis
  kā notiek zagšana
  kā nočiepj aitu
  kā notiek laupīšana
  uzbrukuma noteikumi
  pastāsti par vilku kārti
  izskaidro vilku
  ko pelēcis dara
  ko tas plēsoņa dara
  ko vilks izdara aitiņām
  ko vilks nodara
  kas notiek kad uzbrūk vilks
  kas notiek ja vilks atnāk un nav suņa
  ko darīt ja nav suņa un uzbrūk
  ko zaudē tas kam uzbrūk
  ko iegūst uzbrucējs
  cik aitu vilks aiznes
  cik daudz drīkst nozagt
  kuru kartīti vilks parasti ņem
  no kurienes vilks ņem kārti
  kurš velk kārti uzbrukumā
  meita prasa ko tas vilks dara
  atgādini ko dara vilki
  ko vilki vispār dara
  kā strādā vilka kārts
  ko dara vilcins
  kāpēc spēlē ir vilki
  vai vilks kož aitām
  ko tas vilks vispār dara
  vai vilks apēdīs manas aitiņas
  vai es drīkstu izvēlēties kuru kārti zagt
  vai NAME pats izvēlas ko atdot vilkam
  vai vilks apēd aitiņas
  cik kāršu vilks paņem
  vai drīkst izvēlēties kuru kārti zagt
  vai drīkst pārdalīt ja sliktas kārtis
rule-target: |
  vai var uzbrukt sev
  kam vilks drīkst uzbrukt
  kam es drīkstu uzbrukt
  vai var uzbrukt jebkuram +
  vai uzbrukt drīkst tikai kaimiņam -
  vai var uzbrukt pats sev -
  vai uzbrukt drīkst arī tam kam pašam ir vilks +
  vai vairāki var uzbrukt vienam +
  em vai drīkst atriebties ar savu vilku +
  klau vai tas ir atļauts uzbrukt mazākajam +
  atgādini vai drīkst zagt no viena un tā paša +
  vai padotais vilks var uzbrukt man pašam +
  vai drīkst uzbrukt pāri galdam +
  vai var uzbrukt tam kam jau uzbruka +
  vai drīkst apzagt jau apzagto +
  vai jāuzbrūk tam kas pa kreisi -
  vai obligāti jāuzbrūk līderim -
  vai drīkst uzbrukt dalītājam +
  vai var uzbrukt mammai +
  vai drīkst iet pie tā kurš iedeva vilku +
  vai vilks var kost savam saimniekam -
  vai upuri izvēlos pats +
  vai upuri izlozē -
  vai var zagt no tālākā spēlētāja +
  vai sēdvieta ietekmē kam var uzbrukt -
  vai drīkst uzbrukt pretī uzbrucējam +
  vai kāds ir neaizskarams -
  vai katru raundu var uzbrukt tam pašam +
  vai visi drīkst uzbrukt man +
  vai botam drīkst uzbrukt +
  no kā drīkst zagt
  kuru drīkst apzagt
  kam atļauts uzbrukt
  pie kā var sūtīt vilku
  pie kuriem vilciņš drīkst iet
  atļautie mērķi
  upura izvēles noteikumi
  kurš izvēlas upuri
  kurš nosaka kam vilks uzbrūk
  tikai kaimiņiem vai visiem var uzbrukt
  cik tālu vilks var aiziet
  kam nedrīkst uzbrukt
  kāpēc nevar uzbrukt sev
  kurš var būt vilka mērķis
  kādi ierobežojumi upura izvēlei
  kam drikst uzbrukt
  vai vilks tiek tikai līdz blakussēdētājam -
  kuru aitas vilks drīkst ķert
  bērns prasa vai drīkst zagt no tēta +
  vai drīkst uzbrukt tam kurš ir pēdējais +
  vai jāizvēlas cits upuris nekā iepriekšējam -
  vai NAME vispār drīkst uzbrukt
  vai drīkst uzbrukt tam kam pašam ir vilks
  vai drīkst uzbrukt tikai kaimiņiem
  vai drīkst uzbrukt tam kuram pašam ir vilks
  vai es varu uzbrukt jebkuram
  vai es varu uzbrukt pats sev
  vai drīkst uzbrukt tam kam arī ir vilks
  vai vilks var uzbrukt vilkam
rule-several-wolves: |
  man ir trīs vilki, ko tagad
  vai abus vilkus drikst laist vienam virsu
  vai drikst divreiz uzbrukt vienam un tam pasam
  ko darīt ja man ir divi vilki
  kas notiek ja ir divi vilki
  ja kādam ir divi vilki ko tad
  kas notiek ja kādam ir trīs vilki
  un ja nu viņai ir divi vilki
  vai abus vilkus drīkst sūtīt vienam un tam pašam +
  vai ar diviem vilkiem var uzbrukt vienam +
  vai vilkus drīkst sadalīt starp pretiniekiem +
  vai drīkstu sadalīt vilkus starp NAME un NAME +
  vai ar diviem vilkiem jāuzbrūk uzreiz
  vai otrs vilks vēl uzbrūk ja pirmo aizdzina +
  vai ar diviem vilkiem uzbrūk divreiz +
  vai divi vilki nozīmē divus uzbrukumus +
  vai katrs vilks uzbrūk atsevišķi +
  vai abiem vilkiem jāiet pie viena -
  vai vilki jāsūta pie dažādiem -
  vai var būt vairāki vilki vienam +
  vai drīkst turēt trīs vilkus +
  vai trīs vilki dod trīs uzbrukumus +
  vai ar diviem vilkiem var nozagt divas kārtis +
  vai divi vilki skaitās kā viens -
  vai visus trīs var laist vienam virsū +
  vai otro vilciņu var sūtīt citur +
  vai uzbrūk tikai viens no maniem vilkiem -
  divi vilki ko tad
  ja trīs vilki
  vairāki vilki rokā
  vilku bara noteikums
  dubultais uzbrukums
  ko dod divi vilki
  ko dod otrs vilks
  ko dara ar otro vilku
  kā izspēlē vairākus vilkus
  kā uzbrūk ar diviem
  cik uzbrukumu ar diviem vilkiem
  cik reizes zog ar trim vilkiem
  cik vilku drīkst būt vienam
  ja rokā ir tikai vilki
  ja visas trīs ir vilki
  ja abi kaimiņi iedod vilku
  ja sanāk vesels bars vilku
  bērnam ir divi vilciņi kā tagad pēc noteikumiem
  abi vilki kopā vai pa vienam
  kā strādā vilku pāris
  ko darit ar diviem vilkiem
  ja vilku ir vairāk par vienu
  kur iet mans otrais vilks
  divas vilku kartītes ko ar tām
  vai otro mērķi var izvēlēties pēc pirmā uzbrukuma +
  kas būtu ja kādam būtu trīs vilki
  vai abi vilki drīkst uzbrukt vienam un tam pašam
  kas būtu ja NAME būtu trīs vilki
  vai ar abiem vilkiem var uzbrukt vienam un tam pašam
  vai ar abiem vilkiem drīkst uzbrukt vienam un tam pašam
  vai abus vilkus var sūtīt vienam un tam pašam
  ja NAME būtu divi vilki vai viņa uzbruktu divreiz
  vai divi vilki var iet pie viena cilvēka
rule-must-attack: |
  vai drikst neuzbrukt
  es negribu uzbrukt mammai
  vai drīkst neuzbrukt
  vai obligāti jāuzbrūk
  vai vilkam obligāti jāuzbrūk +
  vai vilkam obligāti kādam jākož +
  vai man obligāti jāuzbrūk +
  es aizmirsu vai vilkam ir jāzog +
  vai drīkst neuzbrukt
  bērns jautā vai vilks drīkst neuzbrukt
  vai uzbrukums ir obligāts +
  vai uzbrukt ir brīvprātīgi -
  vai uzbrukumu var izlaist -
  vai vilks var atpūsties -
  vai vilks drīkst gulēt -
  vai vilciņš var palikt mājās -
  vai var atteikties no uzbrukuma -
  vai ar vilku var pasēt -
  vai tiešām jāzog +
  vai vilks noteikti jāizmanto +
  vai vilks vienmēr uzbrūk +
  vai katram vilkam jāiet medībās +
  vai drīkst visus pasaudzēt -
  vai vilks var būt labiņš un likt visus mierā -
  vai var vilku vienkārši nolikt malā -
  vai jāuzbrūk arī ja negribas +
  vai jāuzbrūk ja visiem ir suņi +
  vai man kāds noteikti jāapzog +
  vai esmu spiests uzbrukt +
  vai esmu spiesta zagt +
  vai zagšana ir pienākums +
  vai vilks drīkst izlaist gājienu -
  vai vilkam jauzbruk +
  obligāti jāuzbrūk +
  jāzog obligāti +
  vai var nezagt
  vai drīkst vilku neizmantot
  vai nevar iztikt bez uzbrukuma
  vai vilks nevar pagulēt
  var arī neuzbrukt
  kāpēc obligāti jāuzbrūk
  kāpēc vilks nedrīkst atpūsties
  kāpēc nevar izlaist uzbrukumu
  kāpēc man liek uzbrukt
  kas notiek ja neuzbrūk
  un ja vilks neuzbrūk nevienam
  ja atsakās uzbrukt kas tad
  uzbrukums obligāts vai pēc izvēles
  vilka atpūtas noteikums
  pienākums uzbrukt
  vilkam jāuzbrūk vai tikai drīkst
  kad vilks drīkst neuzbrukt
  vai ir izvēle uzbrukt vai ne
  vai vilks var noraut gājienu un palikt mežā -
  vai var nevienam neuzbrukt
  vai obligāti kādam jāuzbrūk
  es negribu nevienam kost vai drīkst neuzbrukt
  vai mums jāuzbrūk ja negribas
  vai NAME ir jāuzbrūk ja viņam ir vilks
  vai drīkstu izlaist uzbrukumu
  nu vai gājienu drīkst izlaist
  vai vienmēr jāuzbrūk līderim
rule-no-wolves: |
  nevienam nav vilka
  ko darīt ja nevienam nav vilka
  kas notiek ja nevienam nav vilka
  ko darīt ja man nav vilka
  vai bez vilka var zagt -
  vai ar aitiņu var uzbrukt -
  vai bez vilka var uzbrukt -
  vai uzbrukumam vajag vilku +
  vai bez vilkiem uzreiz skaita +
  vai bez vilkiem jāpārdala -
  vai raunds skaitās arī bez vilkiem +
  vai var būt raunds bez vilkiem +
  vai bez vilka manas aitas skaitās +
  vai bez vilka izlaiž uzbrukumu +
  vai bez vilka ir sods -
  vai katrā raundā noteikti ir vilks -
  vai zog tikai tie kam ir vilks +
  vai bez vilka jāvelk kārts no kavas -
  vai bez vilka es izkrītu -
  vai mierīgā naktī visi patur aitas +
  vai gadās nakts bez vilciņiem +
  ja nav vilku
  ja nav neviena vilka
  un bez vilka
  raunds bez vilkiem
  nakts bez vilkiem
  mierīga nakts ko tad
  ja vilki neatnāk
  ja vilks netiek nevienam
  ja visi vilki paliek kavā
  ja neviens neparāda vilku
  ja visiem ir tikai aitas
  ja rokā tikai aitiņas ko dara
  ko dara tie kam nav vilka
  ko dara bez vilka
  kā uzbrukt bez vilka
  kāpēc bez vilka nevar uzbrukt
  kāpēc bez vilka nav gājiena
  bērnam nav vilka ko viņš dara uzbrukumu laikā
  kas notiek ja neviens neatsaucas uz vilku saucienu
  kā turpina ja vilku nav
  ja uz galda nav vilku
  ko darīt ja vilciņš nav trāpījies
  ja nav ar ko uzbrukt
  ja nav neviena uzbrucēja
  ko darit ja nav vilka
  ja šonakt vilku nav kas tālāk
  ko iesākt bez vilka kartītes
  ja man nepienāk vilks ko tad
  kas sanāk ja visiem aitas un suņi bet vilku nav
  vai man kaut kas jādara ja nav vilka
  vai var uzbrukt bez vilka
  ēē vai es drīkstu paturēt tikai aitiņas
rule-dog: |
  kam suns vajadzigs
  ja nu vinam ir suns
  kam vajadzīgs suns
  ko dara sunītis
  kam tas suns vispar noder
  ko tas sunitis mak darit
  prieks kam ir suns
  prieks kam ir vajadzigs suns
  ja vinam ir suns kas tad notiek ar manu vilku
  ko dara suns
  ko dara sunītis
  ko sunītis māk
  kam vajadzīgs suns
  kam man vajadzīgs suns
  kā suns aizsargā
  kāds labums no suņa
  kas notiek kad vilks satiek suni
  kas notiek ja uzbrūk tam kam ir suns
  kas notiek ja otram ir suns
  kamēr gaidām pastāsti ko dara suns
  viņa grib zināt ko dara suns
  atgādini ko tas sunītis dara
  noteikumi par suni
  kā pasargāties no vilka
  kā darbojas pretuzbrukums
  kāpēc suns paņem kārti
  kāpēc vilka saimniekam jādod kārts suņa saimniekam
  kas stiprāks pēc noteikumiem suns vai vilks
  pagaidi kurš no kura velk ja ir suns
  kā pēc noteikumiem var pasargāt trijnieku
  vai suns pasargā no vilka +
  vai suns ir stiprāks par vilku +
  vai suns var uzbrukt -
  vai es varu uzbrukt ar suni -
  vai mans suns sargā visas aitas +
  vai mans suns var pasargāt NAME -
  vai ar suni var aizstāvēt citu -
  vai man jāatdod kārts ja uzskrienu sunim +
  vai vilks kaut ko dabū ja pretī ir suns -
  vai suns kož atpakaļ +
  vai sunītis sargā aitiņas +
  vai suns aizdzen vilku +
  vai suns aptur uzbrukumu +
  vai vilks var uzvarēt suni -
  vai vilks var nozagt suni -
  vai vilks apēd sunīti -
  vai suns zog no uzbrucēja +
  vai suņa saimnieks zaudē aitu -
  vai suns sargā arī kaimiņus -
  vai suns sargā tikai vienu aitiņu -
  vai suns paņem sev vilku -
  vai ar suni esmu drošībā no vilka +
  vai no vilka var aizstāvēties +
  vai vilks baidās no suņa +
  vai suns ir aizsardzības kārts +
  suņa loma
  suņa spējas
  suņa uzdevums
  suņa kārts nozīme
  ko prot suns
  ko dod sunītis
  ko suņuks dara
  ko dara sargsuns
  ko dara ganu suns
  ko tas krancis dara
  ko vauva dara
  priekš kam sunītis
  kam der suņa kartīte
  kāda jēga no suņa
  kā darbojas suns
  kā strādā suņa kārts
  kā lieto suni
  kā sunītis palīdz
  no kā suns sargā
  ko suns sargā
  suns pret vilku
  vilks uzskrien sunim kas notiek
  ja vilks trāpa uz suni
  ja upurim ir sunītis
  ko suns izdara vilkam
  kas notiek kad suns rej
  ko zaudē uzbrucējs pret suni
  ko iegūst suņa saimnieks
  kā atvairīt vilku
  kā nosargāt aitiņas
  kas aptur vilku
  kura kārts sargā no vilka
  ar ko var atsisties pret vilku
  aizsardzības noteikumi
  izskaidro suni
  pastāsti par suņa kārti
  kāpēc spēlē ir suņi
  ko suņi vispār dara
  dēls prasa kam tas sunītis
  ko nozīmē ja uz kartītes ir suns
  nesaprotu suņa jēgu
  kāda atšķirība starp vilku un suni
  NAME ir suns ko tagad darīt
  kas notiek ja vilks satiek suni
  kas notiek ja kādam ir suns
  vai vilks pasargā no cita vilka
  vai drīkst turēt gan suni gan vilku
  vai suns sargā visas aitas
  vai suns kož vilkam
rule-dog-takes: |
  vai suns pats var izvēlēties kuru kārti ņemt -
  vai suns pats izvēlas kārti -
  vai suņa saimnieks redz ko ņem -
  kurš izvēlas kārti kad suns uzvar
  vai suns var izvēlēties kārti -
  vai suns velk neskatoties +
  vai sunītis ņem uz labu laimi +
  vai suns ņem akli +
  vai suņa kārts izvēle ir nejauša +
  vai suns drīkst apskatīt uzbrucēja kārtis -
  vai sunim jārāda sava roka -
  vai suns var paņemt labāko -
  vai ar suni drīkst izmeklēt trijnieku -
  vai uzbrucējs pats izvēlas ko dot sunim -
  vai suns velk tāpat kā vilks +
  vai sunītis drīkst lūrēt -
  vai suns redz vilka saimnieka kartītes -
  vai sunim kārtis tur aizklātas +
  vai suns var prasīt konkrētu kārti -
  vai suns vienmēr dabū lielāko aitu -
  vai suņa saimniekam jāvelk uz dullo +
  vai suns var izveleties -
  kā suns ņem kārti
  kā sunītis velk
  kuru kārti suns paņem
  kādu kartīti dabū suns
  kā izvēlas suņa laupījumu
  suns izvēlas vai velk
  suns skatās vai neskatās
  akli vai redzot ņem suns
  suņa izvēle
  suņa vilkšanas noteikums
  atklāti vai aizklāti sunim
  kāpēc suns nevar izvēlēties
  kāpēc suns velk neskatoties
  kāpēc suns redz manas kārtis
  kāpēc suns drīkst izvēlēties
  kurš nosaka ko suns dabū
  kā pareizi vilkt ar suni
  kā suņa saimnieks tiek pie kārts
  kā turēt kārtis kad suns ņem
  pēc kā suns izvēlas
  ko tieši suns drīkst paņemt
  vai suns nedrīkst paskatīties ko ņem
  bērns grib ar sunīti izvēlēties aitiņu vai drīkst -
  pretuzbrukumā izvēlas vai velk nejauši
  vai pretuzbrukumā kārtis redz -
  kuru aitiņu sunītis atnes
  suņa balvu izvēlas vai izlozē
  vai uzbrucējam jāatklāj kārtis sunim -
  vai suņa saimnieks pats izvēlas kārti
  vai suns drīkst izvēlēties kuru kārti ņemt
  vai ar suni kārti drīkst izvēlēties pats
rule-hold-dog: |
  vai es drīkstu pataupīt suni vēlākam
  vai suns obligāti jāizmanto +
  vai suns obligāti jāizspēlē +
  vai suni var pietaupīt -
  vai suns aizsargā automātiski +
  atvaino vai suns darbojas pats no sevis +
  vai drīkstu suni nerādīt
  vai man jāparāda suns uzreiz
  kad izspēlē suni
  kad NAME jāatklāj suns
  vai man ir jāizmanto suns +
  vai sunīti var pataupīt citam vilkam -
  vai suni drīkst pieturēt -
  vai suni var paglabāt vēlākam -
  vai drīkst noklusēt suni kad uzbrūk -
  vai var ļaut vilkam zagt kaut ir suns -
  vai sunim obligāti jārej +
  vai suns vienmēr aizstāv +
  vai suns pats pamostas +
  vai aizstāvēšanās ir obligāta +
  vai no aizsardzības var atteikties -
  vai suns jāliek pret pirmo vilku +
  vai varu izvēlēties kad laist suni -
  vai suns drīkst gulēt kad nāk vilks -
  vai suns jāaktivizē -
  vai man kaut kas jāspiež lai suns sargātu -
  vai sunītis nostrādā pats +
  vai uzbrukumā suns noteikti jāatklāj +
  vai suni var atstāt rezervē -
  vai suns jaizmanto +
  vai drīkst suni neizmantot
  vai var neaizstāvēties
  kad suns jāparāda
  kad jāliek sunītis
  kurā brīdī laiž suni
  kā iedarbina suni
  kā palaist suni
  suņa taupīšana
  suns obligāts vai pēc izvēles
  kāpēc suns izspēlējas pats
  kāpēc nevar suni pietaupīt
  kāpēc man neprasa vai lietot suni
  ja negribu tērēt suni
  ja gribu sunīti paturēt nākamajam uzbrukumam
  ja aizmirst izspēlēt suni
  kas notiek ja suni noslēpj
  bērns negrib atdot sunīti kad uzbrūk
  kurš izlemj vai suns sargās
  vai suns jāsauc palīgā -
  vai ar suni var nogaidīt -
  vai suni lieto tikai ja grib -
  vai suns ir jāparāda
  vai suns arī ir jāparāda
  vai sunītis ir jārāda ja negrib
  vai suns ir obligāti jāparāda
  kur tagad jāliek suns
  vai suns arī ir jārāda
rule-dog-once: |
  vai suns var apturēt divus vilkus
  kas notiek ja ir divi suņi
  ko darīt ja man ir divi suņi
  ko dod divi suņi
  ja kādam ir divi suņi ko tas dod
  cik reizes suns pasargā
  vai suni var izmantot divreiz -
  vai viens suns aptur divus vilkus -
  vai suns pasargā visu nakti -
  vai suns paliek man pēc uzbrukuma -
  vai divi vilki pārspēj suni
  em kas notiek ar suni pēc tam
  kas sanāk ja rokā ir tikai suņi
  vai suns ir vienreizējs +
  vai suns der tikai vienreiz +
  vai sunītis sargā visu raundu -
  vai divi suņi aptur divus vilkus +
  vai pret vienu vilku liek abus suņus -
  vai divi suņi paņem divas kārtis no viena vilka -
  vai otrs suns paliek rokā +
  vai otrs sunītis gaida nākamo vilku +
  vai izlietots suns vēl sargā -
  vai suns var riet vēlreiz -
  vai katram vilkam vajag savu suni +
  vai suns iztērējas +
  vai trīs suņi sargā trīs reizes +
  vai drīkst būt divi sunīši +
  vai tas pats suns aptur arī otro uzbrukumu -
  vai pēc aizstāvēšanās suns ir prom +
  divi suņi ko tad
  ja trīs suņi
  vairāki sunīši rokā
  ko dod otrs suns
  kam der otrs sunītis
  cik vilkus aptur suns
  cik reižu der sunītis
  cik ilgi suns sargā
  uz cik uzbrukumiem pietiek suņa
  viens suns pret diviem vilkiem
  divi suņi pret vienu vilku
  ja uzbrūk otrreiz un suns jau izmantots
  ja nāk otrs vilks bet suns tikai viens
  kāpēc suns sargā tikai vienreiz
  kāpēc suns otro reizi nesargā
  cik suņus izspēlē vienā uzbrukumā
  dubulta aizsardzība
  suņa atkārtota lietošana
  cik reizes var lietot suni
  vai suni var lietot vairakas reizes -
  abi suņi reizē vai pa vienam
  vai sunītis pēc viena vilka ir piekusis +
  vai suns aptur divus vilkus
  vai suni var lietot divreiz
rule-own-dog: |
  vai vilks var nozagt suni
  ja abiem ir suns kas notiek
  vai uzbrucēja suns palīdz -
  vai mans suns sargā kad es pats uzbrūku -
  vai nozagts suns sargā jauno saimnieku +
  vai suns var nozagt suni +
  ja ir gan vilks gan suns kas tad
  vai var turēt vilku un suni reizē +
  kas notiek ja izvelk suni
  ja nu arī uzbrucējam ir suns
  suns pret suni
  abiem ir sunīši
  uzbrucēja suns
  ja vilka saimniekam ir suns
  ja uzbrūku un man pašam ir suns
  ja suns paņem suni
  ja man atņem sunīti
  vai mans suns aptur otra suni -
  vai suns sargā no suņa -
  vai suņi viens otru atceļ -
  vai suņi savā starpā kaujas -
  vai pretuzbrukumu var atvairīt ar suni -
  vai savs suns glābj no pretuzbrukuma -
  vai uzbrucējs var zaudēt suni +
  vai suni var atņemt ar citu suni +
  vai atņemto sunīti var lietot +
  vai iegūtais suns uzreiz sargā +
  vai suns var nomainīt saimnieku pretuzbrukumā +
  vai suns palīdz savam vilkam -
  vai suns iet līdzi vilkam uzbrukumā -
  vai ar vilku un suni uzbrukt ir pilnīgi droši -
  vai uzbrucējam jāatdod kārts arī ja viņam ir suns +
  vai mans suns kož manam vilkam -
  vai savs suns traucē uzbrukt -
  vai uzbrucēja suns arī tiek izspēlēts -
  kurš suns uzvar ja abiem ir
  ko dara uzbrucēja sunītis
  kāpēc mans suns nesargā kad uzbrūku
  kāpēc suns drīkst paņemt manu suni
  kam pieder atņemtais suns
  ko dara ar izvilktu suni
  ja sunītis izvelk otru sunīti
  suņi abās pusēs
  vilks un suns vienā rokā
  man ir vilks un suns un viņam arī suns kas pēc noteikumiem
  ja gan uzbrucējam gan upurim ir suns
  vai pret suni var likt savu suni -
  ja abiem ir suni
  kas notiek ar manu suni ja uzskrienu svešam
  vai uzbrucēja suns ir vairogs -
  vai svešs suns var aizvest manu sunīti +
  ja uzbrucējam pašam arī ir suns kas tad
  vai suni var nozagt
rule-empty-target: |
  ja nu viņam nav kāršu
  un ja uzbrūk tādam kam vairs nav kāršu
  kas notiek ja uzbrūk tam kam nav kāršu
  vai drīkst uzbrukt tam kam tukša roka +
  vai drīkst uzbrukt tukšai rokai +
  kas notiek ja kādam nav kāršu
  ko darīt ja nav kam uzbrukt
  kāpēc vilks dažreiz neko nedabū
  ko darīt ja paliek bez kārtīm
  vai NAME izkrīt ja paliek bez kārtīm -
  vai tukšu roku papildina -
  ja upurim nav kāršu
  ja nav ko zagt
  ja nav ko nozagt
  uzbrukums tukšai rokai
  vilks pret tukšu roku
  ja upuris ir tukšā
  ja vilkam nav ko ņemt
  ja visiem pretiniekiem tukšas rokas
  ko vilks dabū no tukšas rokas
  ko ņem vilks ja kartīšu vairs nav
  ja vilks atnāk un man nekā nav
  ja mani jau pilnīgi aplaupīja un uzbrūk atkal
  ja viņam visas kārtis jau nozagtas
  ja uzbrūk tam kam bija tikai vilki
  vai var apzagt to kam nekā nav
  vai vilks iztērējas pret tukšu roku +
  vai vilks skaitās izspēlēts ja nav ko ņemt +
  vai jāizvēlas cits ja upurim nav kāršu -
  vai vilks dabū otru mēģinājumu ja roka tukša -
  vai vilks ņem no kavas ja upuris tukšs -
  vai upuris bez kārtīm paliek parādā -
  vai drīkst tīšām sūtīt vilku pie tukšā +
  vai bez kārtīm man var uzbrukt +
  vai vilks var palikt tukšā +
  vai mērķim jābūt vismaz vienai kārtij -
  vai tukšam upurim kaut kas jādod vilkam -
  vai vilciņš var iet pie tā kam nav kartīšu +
  ja uzbruk tam kam nav karsu
  upurim nulle kāršu ko tad
  kas notiek ar vilku ja laupījuma nav
  ko dod vilkam ja rokā nekā nav
  bērnam vairs nav kartīšu un viņam uzbrūk
  ja vilks atrod tukšu kūti
  mērķis bez kārtīm
  kāda jēga uzbrukt tukšajam
  ja otram rokā nekas nav palicis
  zagt no tukšas rokas
  ja vilks nāk bet aitiņu vairs nav
  ko zaudē tas kam nav ko zaudēt
  ja pirmais vilks paņēma pēdējo ko dabū otrais
  kas notiek ja nav nevienas kārts
  kas notiek ja uzbrūk kādam kam nav nevienas kārts
rule-empty-attacker: |
  ko darīt ja uzbrucējam nav ko atdot
  ko suns dabū ja uzbrucējam nav kāršu
  ko suns dabū no tukšas rokas
  vai bez kārtīm var uzbrukt +
  ja uzbrucējam nav kāršu
  ja sunim nav ko ņemt
  suns pret tukšu roku
  uzbrucējs bez kārtīm
  ja vilka saimnieks ir tukšā
  ja sunītim nav ko paņemt
  ja uzskrienu sunim bez kārtīm
  ja man nav ko dot sunim
  ko dot sunim ja roka tukša
  ko ņem suns ja uzbrucējam tikai vilki
  man trīs vilki un pretī suns ko viņš paņems
  ja suns uzvar bet uzbrucējam nekā nav
  pretuzbrukums tukšai rokai
  ja pretuzbrukumā nav ko vilkt
  kas notiek ar suni ja nav ko atņemt
  kāpēc suns dažreiz neko nedabū
  kāpēc suns paliek bez balvas
  sunītis apturēja vilku bet kartīšu nav ko tad
  uzbrucējam nulle kāršu un upurim suns
  ja zaglim pašam nekā nav
  ko zaudē uzbrucējs ar tukšu roku
  ar ko samaksāt sunim ja nav kāršu
  vai suns iztērējas ja uzbrucējam nav kāršu +
  vai suns skaitās izspēlēts ja neko nedabū +
  vai suns aptur vilku arī ja nav ko ņemt +
  vai suns paliek rokā ja uzbrucējs tukšs -
  vai suns ņem no kavas ja uzbrucējam nekā nav -
  vai tukšs uzbrucējs paliek sunim parādā -
  vai suns ņem no kaudzītes ja roka tukša -
  vai suns paņem vilku ja citu kāršu nav -
  vai suns var palikt bez laupījuma +
  vai sunim pienākas kompensācija no tukša uzbrucēja -
  vai ar tukšu roku drīkst uzbrukt +
  vai uzbrucējam vajag kārti rokā -
  vai bez kārtīm var ko zaudēt sunim -
  vai vilks uzbrūk ja saimniekam vairs nav kartīšu +
  vai suns vienmēr kaut ko dabū -
  vai tukšam uzbrucējam ir sods no suņa -
  suns nedabū neko vai tā var būt
  ko sunītis saņem no tukša vilka saimnieka
  uzbrūku ar tukšām rokām un tur ir suns
  ja vilka īpašniekam kārtis beigušās
  ko suņa saimnieks velk ja nav no kā
  bērnam bija tikai vilki ko viņš dod sunītim
  tukšā uzbrucēja noteikums
rule-steal-again: |
  vai es varu atņemt savu aitiņu atpakaļ
  vai nozagtu kārti var nozagt vēlreiz +
  vai nozagto kārti var nozagt atpakaļ +
  vai drīkstu atzagt savu kārti atpakaļ +
  vai savu kārti var atzagt +
  kur nonāk nozagtā kārts
  vai var nozagt kārti ko pats iedevi +
  vai rokā var būt vairāk par trim kārtīm +
  vai nozagtā aita ir drošībā -
  vai laupījumu var atņemt +
  vai zagli var apzagt +
  vai viena kārts var tikt nozagta divreiz +
  vai nozagtā kartīte iet rokā +
  vai nozagto uzreiz liek kaudzītē -
  vai nočiepto aitiņu var nočiept atkal +
  vai cits vilks var paņemt manu laupījumu +
  vai suņa iegūto kārti var nozagt +
  vai suns var atņemt tikko nozagto +
  vai nozagtā kārts ir aizsargāta -
  vai ar savu vilku var atgūt nozagto +
  vai aitiņa var ceļot vairākas reizes +
  vai nozagto tur atsevišķi -
  vai nozagtais trijnieks noteikti paliek man -
  vai zagto drīkst pārzagt +
  vai laupījums jāpieliek pie savām kārtīm +
  vai kārts var atgriezties pie pirmā saimnieka +
  vai trešais var nozagt to pašu aitu +
  vai var atzagt +
  vai nozagto var nozagt velreiz +
  kur liek nozagto
  kur likt laupījumu
  kur paliek nozagtā aitiņa pēc noteikumiem
  ko dara ar nozagto kartīti
  kas notiek ar laupījumu
  nozagto rokā vai kaudzītē
  atkārtota zagšana
  atzagšanas noteikums
  zagt jau nozagto
  cik reizes vienu kārti var nozagt
  cik ilgi nozagto var atņemt
  kad laupījums ir drošībā
  kā pēc noteikumiem atgūt nozagtu aitu
  ja nozog to ko es nozagu
  ja pēc manas zādzības uzbrūk man
  kāpēc nozagto drīkst atņemt
  līdz kuram brīdim kārti var pārzagt
  ja zaglim uzbrūk cits vilks
  vai nozagto nevar vairs atņemt
  kam pieder divreiz nozagta kārts
  meita prasa vai aitiņu var nozagt atpakaļ +
  vai tikko izvilktā kārts var atkal pazust +
  vai nozagto kārti var nozagt atkal
  vai nozagtu kārti var nozagt atpakaļ
  vai var paņemt citu kārti no kavas
  vai nozagto kārti var nozagt vēlreiz
  vai man var atņemt pēdējo kārti
  vai savu kārti var atzagt atpakaļ
rule-secrets: |
  vai citi redz manas kartis
  kas ir slepens
  kas ir noslēpums
  vai citi redz manas kārtis -
  vai drīkst rādīt savas kārtis
  kāpēc nedrīkst redzēt citu kārtis
  vai drīkst skatīties kaimiņa kārtīs -
  kāda informācija ir atklāta
  vai drīkst stāstīt ko padevi
  vai drīkst blefot
  vai boti redz manas kārtis -
  vai dators šmaucas -
  vai punkti ir slepeni -
  vai kaimiņš zina ko es paturu -
  vai kāršu skaits ir zināms visiem +
  vai var apskatīt kavu -
  vai nozagtā kārts jāparāda visiem -
  kurš redz paņemto kārti
  vai man jārāda ko nozagu -
  vai suns jāparāda citiem
  vai drīkst jautāt vai kādam ir suns
  vai man jāatbild godīgi par suni
  vai drīkst skatīties savās kārtīs +
  vai drīkst sarunāties par kārtīm
  vai kārtis jāslēpj +
  vai mana roka ir slepena +
  vai pretinieki zina ka man ir suns
  vai visi redz ko es padodu -
  vai upuris zina ko viņam nozaga +
  vai pārējie redz ko vilks paņēma -
  vai kartītes tur paslēptas +
  vai izspēlētos suņus redz visi +
  vai drīkst prasīt cik otram kāršu +
  vai NAME redz manas aitiņas rokā -
  vai pretinieki špiko -
  ko citi redz
  ko drīkst zināt
  kas jāslēpj
  kas ir redzams visiem
  ko boti par mani zina
  kurš redz manu roku
  slepenības noteikumi
  publiskā informācija
  kāpēc kārtis ir slepenas
  līdz kuram brīdim kārtis slēpj
  ko nedrīkst izpaust
  kurš uzzina ko suns paņēma
  vai citi redz manas kartites -
  bērns visiem rāda kartītes vai tā drīkst
  kas skaitās špikošana
  kam drīkst rādīt savas aitas
  vai NAME redz ko es paturu
  vai drīkstu rādīt savas kārtis NAME
  vai NAME drīkst skatīties manās kārtīs
  vai mēs drīkstam melot par kārtīm
  vai NAME drīkst slēpt savu kaudzīti
  ko darīt ja kāds nejauši redzēja kārti
  vai nozagtā kārts jāparāda
  ko darīt ja kāds nejauši parāda kārti
  kas skaitās šmaukšanās
rule-count: |
  cik punktu ir par suni
  jaskaita kartis vai aitinas
  vai par suni ari ir punkti
  kā skaita punktus
  kā dabū punktus
  kā notiek skaitīšana
  kad skaita aitiņas
  vai skaita kārtis vai aitiņas
  jāskaita kārtis vai aitiņas uz tām
  cik punktu dod viena aitiņa
  cik punktus dod suns
  cik vērts ir trijnieks
  ko dara aitiņas
  ko dod triju aitiņu kārts
  es aizmirsu kā tās aitas jāskaita
  ko raksta ja kādam nav nevienas aitas
  kāpēc suns nedod aitiņas
  cik visvairāk var savākt vienā raundā
  vai par suni arī pienākas punkts -
  vai suni arī skaita pie aitiņām -
  vai par vilku ir punkti -
  vai vilks skaitās kā aitiņa -
  vai par vilku atņem punktus -
  vai nozagtās aitas arī skaitās +
  vai punktus saskaita pa visiem raundiem +
  vai punkti summējas +
  vai trijnieks ir trīs punkti +
  vai par vienādām kārtīm ir bonuss -
  vai beigās jāparāda visas kārtis +
  vai raundā var dabūt nulli +
  vai punkti var aiziet mīnusā -
  vai vieninieks dara kaut ko īpašu -
  vai skaitot suni ņem vērā -
  vai katra aita ir punkts +
  vai katra kārts ir viens punkts -
  vai divnieks dod divus punktus +
  vai skaita katru uzzīmēto aitiņu +
  vai skaita pēc katra raunda +
  vai skaita tikai spēles beigās -
  vai neizmantots sunītis dod punktu -
  vai par uzbrukumu dod papildpunktus -
  vai par apturētu vilku ir prēmija -
  vai atdotās aitas skaitās man -
  vai kaimiņu iedotās aitiņas skaitās +
  vai skaita tikai paturēto kārti -
  vai punktus dod tikai aitas +
  vai ir soda punkti -
  vai aitas jāreizina -
  vai jēriņi uz kārts arī ir punkti
  vai sunītis ir kaut ko vērts skaitot -
  punktu skaitīšana
  punktu sistēma
  kāršu vērtības
  aitas vērtība
  skaitīšanas noteikumi
  par ko dod punktus
  no kā rodas punkti
  kā pelna punktus
  kā rēķina rezultātu
  kā aprēķina summu
  kā saskaita aitas
  ko ieskaita
  kas dod punktus
  kuras kārtis skaitās
  kuras kartītes neskaitās
  cik vērta ir aitiņa
  cik vērts ir vilks
  cik vērts sunītis
  cik dod divnieks
  cik dod vieninieks
  cik punktu par kartīti ar divām aitām
  cik sanāk par trijnieku un divnieku
  kam vajadzīgas aitas
  priekš kam aitiņas
  kāda jēga no aitu kārtīm
  ko nozīmē trīs aitiņas uz kartītes
  ar ko atšķiras vieninieks no trijnieka
  kad pieraksta punktus
  kurā brīdī skaita
  kā pareizi skaitīt raunda beigās
  bērns skaita kartītes nevis aitas kā ir pareizi
  skaitīt galvas vai kārtis
  cik verta ir aita
  izskaidro punktus
  nesaprotu kā veidojas punkti
  kāpēc par vilku nav punktu
  kāpēc viena kārts dod trīs punktus
  kā vērtē roku
  ko dara ar suni skaitot
  pēc kā liek punktus
  kā sanāk kopsumma
  cik punktu ir katra kārts
  vai suns dod kādus punktus
  vai jāskaita kārtis vai aitiņas kas uz tām uzzīmētas
  vai par suni dod punktus
  vai mums jāskaita kārtis vai aitiņas
  kad mums jāskaita aitiņas
  vai vilks dod punktus
  vai suns dod punktus
  kāds rezultāts skaitās labs
  vai drīkst skaitīt kārtis
rule-banked: |
  vai vilks var paņemt jau saskaitītās aitiņas
  kas notiek ar saskaitītajām aitiņām
  vai var nozagt aitiņas no aploka -
  vai vilks var paņemt no aploka -
  vai NAME var nozagt manas vecās aitiņas -
  vai saskaitītās aitiņas var nozagt -
  vai aplokā aitas ir drošībā +
  vai var zaudēt punktus -
  kur liek savāktās aitiņas
  kur man jāliek aitiņas pēc raunda
  vai aitu kārtis jāliek atpakaļ kavā -
  em vai aitiņas paliek uz visu spēli +
  vai drīkstu skatīties savā kaudzītē +
  kāpēc kava kļūst mazāka
  vai iepriekšējo raundu aitas ir drošas +
  vai vilks tiek pie kaudzītes -
  vai suns var ņemt no kaudzītes -
  vai saskaitītās paliek man +
  vai aitas iemaisa atpakaļ -
  vai sakrātās aitas ņem rokā nākamajā raundā -
  vai vecās aitiņas jāpadod kaimiņiem -
  vai ieskaitītos punktus var atņemt -
  vai aitiņas paliek manas uz visiem laikiem +
  vai krājumu var apzagt -
  vai saskaitītās kartītes iziet no spēles +
  vai kaudzīte jāsargā ar suni -
  vai mans rezultāts var samazināties -
  vai nopelnītās aitas pazūd jaunā raundā -
  vai saskaitītu trijnieku var izdalīt vēlreiz -
  vai katram ir sava kaudzīte +
  vai aitas atgriezas kava -
  kur paliek saskaitītās
  kur glabā aitas
  kur krāj aitiņas
  kur iet aitas pēc skaitīšanas
  ko darīt ar saskaitītajām kartītēm
  kam domāta kaudzīte
  kā darbojas aploks
  aploka noteikums
  sakrātās aitas drošībā +
  kad aitiņas ir drošībā
  no kura brīža aitas vairs nevar nozagt
  kas notiek ar vecajām aitām
  kur noliek nopelnītās kārtis
  kāpēc aitas neatgriežas kavā
  kāpēc nevar zagt no kaudzītes
  bērns baidās ka vilks paņems saskaitītās aitiņas
  aitas paturēt vai likt kavā
  ko ar aitiņām raunda beigās kur tās likt
  vai vilks var ielīst aplokā -
  vai pagājušā raunda aitas nevar nozagt
  vai vilks var paņemt aitiņas no aploka
  vai vilks var paņemt aitas no aploka
  vai aitiņas liek atpakaļ kavā
  vai vilks var zagt no aploka
rule-return: |
  vai suni var paturēt nākamajam raundam
  vai suni jaliek atpakal kava
  vai vilki un suņi atgriežas kavā +
  vai vilki atgriežas kavā +
  vai vilki jāiemaisa atpakaļ +
  kuras kārtis iemaisa atpakaļ
  vai suns pāriet uz nākamo raundu -
  vai suns paliek uz nākamo raundu -
  kas notiek ar suni ja neviens neuzbrūk
  kas notiek ja suns paliek neizmantots
  kur liek izspēlētos vilkus un suņus
  vai vēlāk vilku kļūst vairāk
  vai suņi iet atpakaļ kavā +
  vai neizmantotais sunītis jāatdod +
  vai sunīti var paturēt līdz nākamajai kārtai -
  vai izspēlētie vilki atkal nāk spēlē +
  vai izlietotie suņi atgriežas +
  vai vilks pazūd uz visiem laikiem -
  vai izspēlētie iziet no spēles pavisam -
  vai tas pats vilks var atnākt nākamajā raundā +
  vai katrā raundā kavā ir visi seši vilki +
  vai suni liek savā kaudzītē -
  vai vilkus krāj pie aitām -
  vai suņus sajauc kopā ar kavu +
  vai vilki var beigties -
  vai suņi nākamajā raundā atkal būs kavā +
  vai nelietots suns saglabājas -
  vai vilki atgriezas +
  kur paliek vilki pēc raunda
  kur iet suņi pēc skaitīšanas
  ko dara ar izspēlētajiem
  ko darīt ar lieko suni raunda beigās
  kas atgriežas kavā
  ko liek atpakaļ
  kad vilkus liek atpakaļ
  kad suņi atgriežas
  vilku atgriešana kavā
  izlietotās kārtis kur likt
  kur met izmantotos vilciņus
  kas notiek ar malā noliktajiem
  ko savāc pirms jaunā raunda
  kāpēc vilki atkal ir kavā
  kāpēc suns jāatdod raunda beigās
  kāpēc sunītis nepaliek uz nākamo raundu
  kāpēc vilki nekad nebeidzas
  bērns grib paturēt sunīti nākamajam raundam vai drīkst -
  vilkus kastē vai atpakaļ kavā
  kā atjauno kavu starp raundiem
  kas notiek ar vilkiem starp raundiem
  ja suns palicis rokā pēc uzbrukumiem
  kur likt suņa kartīti kad aitas saskaitītas
  vai nomestās vilku kārtis izmanto vēlreiz +
  kur liek vilku pēc uzbrukuma
  vai vilks man paliks arī nākamajā raundā
  kas notiek starp raundiem
rule-short-deck: |
  ko darīt ja kavā beidzas kārtis
  kas notiek ja kavā beidzas kārtis
  ko darīt ja nepietiek kāršu dalīšanai
  vai spēle var beigties ātrāk +
  ja nu kāršu nepietiek
  ja kava tukša
  ja kava izbeidzas
  ja pietrūkst kartīšu
  ja nav ko dalīt
  kāršu trūkums
  par maz kāršu kavā
  nepietiek visiem pa trim
  ja pēdējam nesanāk trīs kārtis
  ja kava par plānu
  ja aptrūkstas kārtis
  kava beidzās ko tagad
  mums nepietiek kāršu pēdējam raundam
  dalot pietrūka vienas kartītes
  palikušas vienpadsmit kārtis un esam četri
  kā dalīt ja kāršu par maz
  ko iesākt ar tukšu kavu
  kurš uzvar ja kārtis izbeidzas
  kāpēc spēle var beigties pirms laika
  kad kāršu var nepietikt
  cik bieži kava izsīkst
  īsās kavas noteikums
  priekšlaicīgas beigas
  vai kārtis var beigties +
  vai kāršu var pietrūkt +
  vai kavas vienmēr pietiek -
  vai spēle beidzas ja nevar izdalīt +
  vai dala pa divām ja nepietiek -
  vai jāņem aitas no kaudzītēm ja kava tukša -
  vai drīkst izdalīt mazāk ja trūkst -
  vai raundu atceļ ja kāršu par maz +
  vai četratā var aptrūkties kārtis +
  vai trijatā var pietrūkt kāršu -
  vai piecatā kava var izbeigties par agru -
  vai jāsāk no jauna ja kava beidzas -
  vai vajag otru kavu ja pietrūkst -
  vai rezultāts skaitās ja kārtis beidzās agrāk +
  ja nepietiek karsu
  ja vairs nesanāk pilns dalījums
  kas būs kad kaudze beigsies
  ja dalītājam izbeidzas kartītes
  nevaram visiem izdalīt ko saka noteikumi
  ja kavā palikuši tikai daži vilki un suņi
  kava gandrīz tukša bet vēl ir raunds
  ja kādam nepietiek kartīšu dalot
  bērns prasa kas būs ja kartītes beigsies
rule-house-rules: |
  vai noteikumus var mainīt +
  ar ko atšķiras latviešu un krievu noteikumi
  kādi ir mājas noteikumi
  vai tas ir oficiāls noteikums
  kas latviešu izdevumā ir citādi
  no kurienes šis noteikums
  vai šie ir īstie noteikumi
  pēc kādiem noteikumiem mēs spēlējam
  kas noteikumos nav pateikts
  vai var spēlēt tā ka vilks drīkst atpūsties +
  vai ir vieglāks noteikumu variants maziem bērniem
  vai ir citi noteikumu varianti +
  vai izdevumi atšķiras +
  vai latviešu un krievu noteikumi ir vienādi -
  vai ir vairākas noteikumu versijas +
  vai drīkst spēlēt pēc saviem noteikumiem
  vai noteikumus var pielāgot +
  vai visās kastēs ir tie paši noteikumi -
  vai tu atbalsti mājas noteikumus +
  vai var spēlēt pēc latviešu izdevuma +
  vai ir variants kur suns izvēlas +
  vai noteikumi ir akmenī cirsti -
  izdevumu atšķirības
  spēles variācijas
  alternatīvi noteikumi
  ko saka krievu izdevums
  ko saka latviešu izdevums
  kā ir krievu versijā
  kā ir latviskajā instrukcijā
  kuru izdevumu tu izmanto
  kura versija ir pareizā
  kādi ir oriģinālie noteikumi
  kurus noteikumus drīkst mainīt
  ko noteikumos var pielāgot
  kādas ir noteikumu opcijas
  cik noteikumu versiju ir
  kāpēc noteikumi atšķiras
  kāpēc draugi spēlē citādi
  kas ir mājas noteikumi
  pastāsti par izdevumiem
  no kurienes ņemti noteikumi
  kāds ir noteikumu avots
  kādi ir noklusētie noteikumi
  kādi papildnoteikumi pastāv
  kā vēl šo mēdz spēlēt
  salīdzini abus izdevumus
  kur abas instrukcijas nesakrīt
  vai tu pats izdomāji šos noteikumus
  mūsu kastē rakstīts citādi
  vai ir vieglāks variants maziem bērniem
rule-strategy: |
  kuru kārti labāk paturēt
  kāda ir labākā stratēģija
  kāda ir labākā taktika lai vinnētu
  ko parasti labāk paturēt
  vai suns vispār ir labāks par vilku
  vai vienmēr jāpatur trijnieks
  kam parasti izdevīgāk uzbrukt
  vai tā ir tikai veiksme -
  kā spēlēt labāk
  kādi ir triki šajā spēlē
  padomi iesācējiem
  kad ir vērts paturēt suni
  vai vilku dot kaimiņam ir bīstami
  kā uzminēt kuram ir suns
  kāda taktika der pēdējam raundam
  vai prasmei ir nozīme +
  nu kā lai biežāk uzvar
  kuras kārtis parasti atdod
  kā nākamreiz spēlēt lai uzvarētu
  stratēģija
  taktika
  vispārīgi ieteikumi
  kādi knifi
  spēles viltības
  uzvaras noslēpums
  kā spēlē meistari
  kā spēlēt gudri
  kā kļūt labākam spēlētājam
  kā apspēlēt botus
  kā retāk zaudēt
  no kādām kļūdām izvairīties
  tipiskās iesācēju kļūdas
  kam pievērst uzmanību spēlējot
  ko ir vērts atcerēties
  vai ir vērts iegaumēt padotās kārtis +
  vai te ir kāda stratēģija +
  vai ir droša uzvaras recepte -
  vai domāšana te palīdz +
  kad atmaksājas paturēt vilku
  kad ir vērts riskēt
  parasti labāk aita vai sunītis
  kura kārts kopumā ir izdevīgākā
  labāk spēlēt agresīvi vai piesardzīgi
  kādu taktiku iemācīt bērnam
  zelta likums labai spēlei
  kā savākt vairāk aitiņu
  kā neuzrauties uz suni
  kā spēlēt kad atpaliec
  kā parasti noturēt vadību
  iemāci kādu viltību
  vai es varu neko nedot prom
  vai labāk uzbrukt pēdējam
