# The page's own labels. They take no placeholders.
language: "Valoda"
name: "Tavs vārds"
code: "Galda kods"
how: "Kā tu spēlēsi?"
pictures: "Ar attēliem"
voice: Balss
reader: "Ar manu ekrāna lasītāju"
test: "Sveiki! Šādi es runāju. Vai mani var saprast?"
heard: "Vai to varēja skaidri dzirdēt? Vai tas bija latviski?"
not-heard: "Ja nē, pagriez skaļāk un aifonā pārbaudi klusuma slēdzi. Varbūt tālruņa iestatījumos jālejupielādē balss šai valodai."
yes: "Jā, spēlējam"
test-again: "Pateikt vēlreiz"
other-way: "Spēlēt citādi"
joining: "Pievienojos…"
lost: "Nav savienojuma. Es mēģinu vēl, un tava vieta nepazudīs."
tap-for-sound: "Pieskaries ekrānam, lai ieslēgtu skaņu."
story: Stāsts
asking: Jautāt
tap-again: Pieskaries vēlreiz, lai izvēlētos.
line: "Raksti vai diktē"
send: Sūtīt
hand: "Kārtis"
scores: "Punkti"
repeat: "Atkārto"
hint: "Padoms"
help: "Palīdzība"
more: Kas cits
stop: Klusu
slower: "Lēnāk"
faster: "Ātrāk"
menu: "Izvēlne"
unofficial: "Šī ir neoficiāla spēle, un Djeco to nav veidojis vai apstiprinājis."
unsupported: "Šajā pārlūkā SwipSheep nedarbojas. Vajag Safari 16.4, Chrome 112, Firefox 121 vai jaunāku, ar ieslēgtu JavaScript."
cannot-speak: "Šim pārlūkam nav balss, tāpēc, lai mani dzirdētu, atver lapu pārlūkā Safari, Chrome vai Firefox."
install: "Lai spēles nepazustu, pārlūka vai kopīgošanas izvēlnē pievieno lapu sākuma ekrānam. iPhone tālrunī tur sākumā būs tukšs, tāpēc vispirms eksportē spēles."
loading-0: "Spēle ielādējas. Tas vajadzīgs tikai vienreiz."
loading-1: "Ielādēta ceturtdaļa."
loading-2: "Ielādēta puse."
loading-3: "Ielādētas trīs ceturtdaļas."
loading-4: "Spēle tiek palaista."
not-loaded: "Spēli neizdevās ielādēt, tāpēc pārbaudi savienojumu un sāc vēlreiz."
not-here: "Šajā logā spēli nevar palaist. Atver tās https adresi parastā, nevis privātā pārlūka logā un atļauj glabāt datus."
not-started: "Spēle nepalaidās. Aizver citas cilnes un sāc vēlreiz vai izmēģini jaunāku pārlūku."
crashed: "Kaut kas nogāja greizi, un spēle apstājās. Tavi gājieni ir saglabāti."
other-tab: "SwipSheep ir atvērts citā cilnē. Spēlē tur vai pārcel spēli uz šejieni."
not-stored: "Pārlūka krātuve ir pilna vai aizliegta, tāpēc gājieni pazudīs, kad aizvērsi lapu. Spēlēt var, un tos saglabās eksports."
start-again: "Sākt vēlreiz"
from-save: "Turpināt no saglabātā"
play-here: "Spēlēt šeit"
file: "Izvēlēties failu"
to-voice: "Lasīt skaļi"
to-pictures: "Rādīt attēlus"
licences: "Licenču teksti"
turn: Gājiens
places: Doties uz
settings: Iestatījumi
back: Atpakaļ
usual: Parastā izvēle.
unreachable: Te vēl neviens neatbild. Pārbaudi, vai galds ir atvērts un vai esi tā tīklā.
voice-failed: Šīs ierīces balss nedarbojas, tāpēc lasi vārdus šeit vai izvēlies citu balsi tās iestatījumos.
sight: Ko tu redzi
hearing: Ko tu dzirdi
bigger: Lielāks teksts
smaller: Mazāks teksts
size: "Teksta izmērs procentos: {value}."
contrast: Augsts kontrasts
stills: Bez kustības
contrast-on: Augsts kontrasts ir ieslēgts.
contrast-off: Augsts kontrasts ir izslēgts.
stills-on: Attēli nekustas.
stills-off: Attēli kustas.
sounds: Skaņas
chatter: Boti runā
brief: Tikai fakti
louder: Skaļāk
quieter: Klusāk
change-name: Mainīt vārdu
cloud-question: "Šai ierīcei tam nav savas balss. Vai drīkstu izmantot balsi no interneta? Tās īpašnieks saņemtu visu, ko saku, arī vārdus un kārtis."
cloud-yes: "Jā, drīkst"
cloud-no: "Nē, neko nesūti"
cloud-voice: "{value}, no interneta"
only-cloud: "Es klusēju, jo šai ierīcei nav savas balss šajā valodā. To var lejupielādēt ierīces iestatījumos."
folder: "Vai izvēlies atarhivētu mapi"
share: "Kopīgot vai saglabāt eksportu"
share-how: "Ja fails neparādās, izvēlies «Kopīgot vai saglabāt eksportu»."
may-be-cleared: "Pārlūks var izdzēst tavas spēles, ja tam pietrūks vietas. Lai tās saglabātu, pievieno SwipSheep sākuma ekrānam vai izvēlies eksportu manos failos."
counting: "Skaitīt līdzi un atgādināt"
name-0: "Pips"
name-1: "Lulū"
name-2: "Mimī"
name-3: "Sems"
name-4: "Dace"
name-5: "Koko"
name-6: "Fricis"
name-7: "Nūra"
sheet: "Viss pārējais"
who: "Kas spēlē?"
someone-new: "Jauns spēlētājs"
pick-face: "Izvēlies seju vai ieraksti savu vārdu."
type: "Ierakstīt"
next-page: "Nākamā lapa"
taps: "Viens pieskāriens nosauc attēlu, bet otrs to izvēlas."
eyes-shut: "Ar aizvērtām acīm"
eyes-open: "Atpakaļ pie attēliem"
pad-offer: "Lai spēlētu ar aizvērtām acīm, divas sekundes turi pirkstu uz ekrāna."
pad-how: "Velc ar pirkstu, lai dzirdētu izvēles, un pieskaries divreiz, lai izvēlētos. Lai izietu, paturi pirkstu."
pad-off: "Attēli ir atpakaļ."
voice-stuck: "Šīs ierīces balss visu laiku apstājas. Es turpināšu, bet cita balss iestatījumos var darboties labāk."
days: "Dienas"
solved: "Uzdevumi"
cups: "Kausi"
not-whole: "Spēles faili nepienāca tādi, kādi tie izveidoti, tāpēc sāc no jauna vai pasaki vietnes uzturētājam."
