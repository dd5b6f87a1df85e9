# Model-written lines, one a line, by what they are for.
journal: |
  palasi kas rakstits mana dienasgramata
  kas man tur dienasgramata rakstits
  dienasgrāmata
  atver dienasgrāmatu
  kas piedzīvojumā jau noticis
  mans ceļojums līdz šim
  nolasi žurnālu
  ceļojuma piezīmes
  kur mēs jau esam bijuši
  kuras nodaļas esmu izgājis
  atgādini stāstu līdz šim
  piedzīvojuma kopsavilkums
  ko esmu paveicis kalnos
  mani ceļa pieraksti
  kas rakstīts dienasgrāmatā
  ko esam satikuši ceļā
  cik tālu esam stāstā
  pārstāsti mūsu piedzīvojumu
  piezīmju grāmatiņa
  kas pasakā bija iepriekš
  ceļojuma hronika
  palasi manu dienasgrāmatu
  izietās nodaļas
  kādas vietas esmu apmeklējusi
  piedzīvojuma gaita
  ceļa žurnāls
  ko jau esam piedzīvojuši
goal: |
  kas man te jaizdara
  kā dabūt zvaigzni
  kas vajadzīgs zvaigznei
  kas jādara lai tiktu tālāk
  kas man te jaizdara lai tiktu talak
  kas mums saja nodala jaizdara
  es aizdomajos kas man te isti japanak
  kāds ir mērķis
  nodaļas mērķis
  kas šajā nodaļā jāpanāk
  mans uzdevums šajā nodaļā
  kas jāizdara lai izietu nodaļu
  atgādini mērķi
  ko man te jāsasniedz
  kāda ir misija
  ko no manis te grib
  kā pabeigt šo nodaļu
  nodaļas nosacījums
  cik aitu vajag šai nodaļai
  kāds ir šīs vietas izaicinājums
  mērķis lūdzu
  kads merkis
  uz ko mums jātiecas
  kas vajadzīgs lai tiktu tālāk stāstā
  nodaļas uzdevums
  vai šajā nodaļā obligāti jāuzvar
  ko šī nodaļa prasa
  aizmirsu mērķi
  kāds ir kvests
  par ko te dod zvaigzni
  kas te jāpaveic
  nosauc mērķi
  kāpēc mēs te atnācām kāds uzdevums
tip: |
  kada tur viltiba
  kā lai viņu uzvar
  kā uzvarēt NAME
  kā viņu pieveikt
  kāds ir viņa vājums
  dod padomu pret NAME
  kāda viltība
  nodaļas viltība
  kāds te ir knifs
  šīs nodaļas padoms
  atklāj viltību
  kāds triks šajā nodaļā
  nodaļas noslēpums
  pasaki knifu
  vai šai nodaļai ir kāda viltība
  atgādini viltību
  kur te āķis
  mājiens par šo nodaļu
  kā viltīgi iziet šo nodaļu
  ieteikums šai nodaļai
  viltiba
  kāds paņēmiens der šajā vietā
  kas bija tas triks
  gudrība šai nodaļai
  kā pieveikt šo nodaļu
  pačuksti nodaļas noslēpumu
  dod knifiņu
  kāda ir šīs vietas atslēga uz uzvaru
  vēlreiz to viltību
  nodaļas špikeris
map: |
  kur mēs esam kartē
  atloki karti
  parādi kur esam
  karte
  parādi karti
  kur es varu iet
  uz kurieni var doties
  kādi ceļi te ir
  kādas ir izejas
  kalnu karte
  atver karti
  kurp ved takas
  kādas vietas ir tuvumā
  kur var aiziet no šejienes
  nolasi karti
  vietu saraksts
  kādos virzienos var iet
  kas ir kartē
  kuras vietas ir atvērtas
  kurp tālāk var doties
  apvidus plāns
  iespējamie ceļi
  kur vēl var aizstaigāt
  kādas takas
  esmu apmaldījies kur var iet
  nosauc virzienus
  maršruti
  uz kurām vietām varu tikt
  gribu redzēt kalnu karti
  kur ved šis ceļš
  nodaļu karte
inventory: |
  kas man ir soma
  kas man somā
  mana soma
  inventārs
  manas mantas
  ko es nesu
  kas man ir līdzi
  parādi somu
  kas kabatās
  somas saturs
  kādi priekšmeti man ir
  ko esmu savācis somā
  ieskaties mugursomā
  uzskaiti mantas
  kas ir maisā
  vai somā kaut kas ir
  ko esmu salasījusi
  manas lietas
  pārbaudi somu
  kas tarbā
  kādas mantiņas man ir
  vai man vēl ir lukturis somā
  mani atradumi
  izkrati somu
  ko mēs paņēmām līdzi
  priekšmetu saraksts
  kas manā kulītē
  vai soma ir tukša
story: |
  pasupoties vartinos
  samilot podzinu
  paglaudit podzinu
  es ari kapsu uz vartiniem
  samilot NAME
  paskaties zem akmens
  paņem lukturi
  atver vārtus
  uzkāp kokā
  ej uz dzirnavām
  pajautā NAME par aitām
  iedod NAME ābolu
  pasauc ganu
  kliedz skaļi kalnos
  pieklauvē pie durvīm
  ieskaties akā
  pacel zaru
  noplūc puķi
  pārej pāri tiltam
  pārpeldi upi
  ielien alā
  aizdedz laternu
  nodzēs uguni
  iekur ugunskuru
  pasēdi uz soliņa
  paslēpies aiz krūma
  seko pēdām
  meklē pazudušo jēru
  izpēti šķūni
  apskati veco ozolu
  patausti sūnas
  paosti ziedus
  ieklausies vējā
  padzeries no avota
  apēd ogas
  salasi sēnes
  iemet akmeni dīķī
  pazvani zvanu
  pavelc virvi
  pagrūd ratus
  pagriez kloķi
  atslēdz lādi
  izmanto atslēgu
  izlasi uzrakstu
  kas rakstīts uz zīmes
  kas ir aiz žoga
  kas tur krūmos čab
  kas ir tajā mucā
  vai zem tilta kāds ir
  gribu uzkāpt kalnā
  es lienu pāri sētai
  ejam uz mežu
  dodos uz ezeru
  nokāp lejā pa taku
  ieej būdā
  izej pagalmā
  uz ziemeļiem
  skrien uz pļavu
  aizej līdz strautam
  lec peļķē
  ripo no kalna
  uzcel sniegavīru
  met piku
  izroc bedri
  parocies sienā
  pakrati ābeli
  noķer taureni
  paskaties uz zvaigznēm
  pamāj putnam
  pasveicini dzirnavnieku
  pajautā pūcei ceļu
  izjautā NAME par vilku
  pastāsti NAME par atslēgu
  parādi NAME spalvu
  piedāvā ganam maizi
  atdod zvaniņu kazai
  ieliec sieru somā
  noliec nūju
  nomet virvi
  piesien laivu
  iekāp laivā
  airē uz salu
  makšķerē
  brien pa dubļiem
  nomazgā rokas strautā
  uzvelc cepuri
  apsedz jēru ar segu
  uzspēlē stabuli
  uzsvilp sunim
  nodziedi dziesmu pie ugunskura
  sauc atbalsi
  bļauj hallo alā
  pamodini ezi
  aizbaidi vārnas
  palīdzi vardei
  salabo žogu
  aizver vārtiņus
  paskaties pa logu
  rāpies uz jumta
  uzkāp pa kāpnēm
  nolaidies pagrabā
  palūri aiz durvīm
  pacel paklāju
  pārmeklē siena kaudzi
  apgāz spaini
  piepildi spaini ar ūdeni
  aplaisti puķes
  iestādi sēkliņu
  nolauz zariņu
  savāc čiekurus
  paņem āboliņu
  pagaršo medu
  izcep maizi
  samal graudus
  iegriez dzirnavu ratu
  pašūpojies šūpolēs
  apgulies zālē
  pagaidi līdz migla izklīst
  paspīdini lukturi alā
  apskauj koku
  pieskaries akmenim
  pabaksti ar nūju
  iespert bumbai
  aplūko pēdas sniegā
  kur ved tā ala
  kas dzīvo tajā mājiņā
  vai var atvērt to lādi
  vai drīkstu paņemt to spalvu
  meita grib ieiet kūtī
  viņš grib uzrāpties klintī
  pamēģinām pārlēkt grāvim
  es gribu paskatīties ligzdā
  paņemšu to spīdīgo
  iesim pa kreiso taku uz mežu
  apej apkārt dīķim
  lien zem žoga
  uzzīmē smiltīs
  palaid kuģīti
  uzpūt pienenei
  nopin vainagu
  paprasi NAME kur ir tilts
  pasaki sargam paroli
  iemaini ābolu pret atslēgu
  nopērc tirgū burkānu
  dzen aitas uz aploku
  izslauc kazu
  nocērp aitu
  sasildies pie krāsns
  pielavies vilka midzenim
  bēdz uz būdu
  ielūkojies dobumā
  atver durvis
  ej uz virsotni
  izpētīt drupas
  noklausies ko čukst niedres
