now-choose: "Tagad vari teikt: {options:or}."
now-enter:
  full: "Tagad spied Enter, lai turpinātu."
  touch: "Tagad izvēlies pogu, lai turpinātu."
now-number: Tagad nosauc skaitli.
now-name:
  full: "Tagad nosauc vārdu vai spied Enter, lai paliktu piedāvātais."
  touch: "Tagad nosauc vārdu vai izvēlies piedāvāto."
now-pass:
  full: >-
    Tagad nosauc kārti, ko paturēsi: {options:or}. Cipars nozīmē, cik aitiņu ir uz kārts.
    Visu var pateikt vienā rindā, piemēram: "paturu vilku, pa kreisi 1".
  brief: "Nosauc kārti, ko paturi. Kārtis: v, su, 1, 2, 3. Vai visu uzreiz: paturu v, kreisi 1."
now-pass-begun: "Tagad vari teikt: {options:or}."
now-attack: {full: 'Tagad nosauc, kam uzbrukt: {options:or}. Var teikt arī "pa kreisi" vai "pa labi".', brief: "Nosauc mērķi: {options:or}."}
always:
  full: "Ar kreiso un labo bultiņu vari izskatīt iespējas, bet ar Enter izvēlēties. Spēles laikā vari teikt \"kārtis\", \"punkti\", \"skaties\", \"atkārto\", \"padoms\", \"auto\", \"izvēlne\" vai \"iziet\", kā arī jautāt par noteikumiem. Lai uzzinātu vairāk, saki \"palīdzība\" un pieliec vārdu \"jautājumi\", \"taustiņi\", \"balss\", \"ekrāns\" vai \"joki\"."
  brief: "Kreisā un labā bultiņa rāda iespējas. Jautā: kārtis, punkti, skaties, atkārto. Arī: padoms, auto, noteikumi, izvēlne, iziet. Vēl: palīdzība jautājumi. Vai: palīdzība taustiņi. Vai: palīdzība balss. Vai: palīdzība ekrāns, palīdzība joki."
  touch: "Izvēlies pogu vai raksti vai diktē saviem vārdiem. Vari jautāt par spēli vai noteikumiem."

# Each command names its entry, and `help` with a page's name reads that page's entries.
hand: 'Kārtis jeb K: tavas kārtis.'
scores: 'Punkti jeb P: cik kuram aitiņu.'
turn: 'Gājiens jeb T: kura kārta.'
look: 'Skaties jeb L: kas ir uz galda.'
remember: 'Atmiņa jeb M: kārtis, ko zini.'
count-sheep: 'Skaiti aitiņas: parādītās un atlikušās kārtis.'
repeat: 'Atkārto jeb A: dzirdēt vēlreiz.'
history: 'Vēsture: pēdējie desmit teikumi.'
hint: 'Padoms: ko es darītu.'
auto: 'Auto: izvēlos tavā vietā.'
why: "Kāpēc: paskaidrot padomu vai bota gājienu."
wins: 'Uzvaras: tavi rezultāti.'
rules: 'Noteikumi: jautā, ko gribi.'
undo: "Atsaukt: atcelt padošanu, kamēr tā neko nav atklājusi."
skip: 'Izlaist: pamest nodarbību.'
box: 'Mana kaste: mājas noteikumi.'
quit: 'Iziet: saglabāt un beigt.'
keys: "Enter: izvēlēties. Tab: pabeigt vārdu. Escape: notīrīt rindu. Page Up un Page Down: vēsture. Control C: saglabāt un iziet."
arrows: 'Izslēgt bultiņas: vienkārša rakstīšana. Ieslēgt bultiņas: visi taustiņi.'
speed: Saki "ātrāk", "lēnāk" vai "ātrums 300".
volume: Saki "skaļāk" vai "klusāk".
voice: Saki "ieslēgt balsi" vai "izslēgt balsi".
voices: Saki "balsis", lai uzzinātu, kādas vēl ir.
characters: Saki "viena balss" vai "daudz balsu".
echo: 'Ieslēgt atbalsi: nosaukšu taustiņus. Izslēgt atbalsi: nenosaukšu.'
sounds: Saki "ieslēgt skaņas" vai "izslēgt skaņas".
sound-volume: Saki "skaņas skaļāk" vai "skaņas klusāk".
brief: Saki "īsi" vai "sīki".
mode: Saki "balss režīms" vai "lieli burti". Saki "ekrāna lasītājs" vai "Braila raksts".
pictures: Saki "ieslēgt attēlus" vai "izslēgt attēlus".
pace: 'Ieslēgt pauzes: gaidīšu, kamēr izlasi. Izslēgt pauzes: negaidīšu.'
language: 'Valoda: nomainīt valodu.'
settings: 'Iestatījumi: kas pašlaik izvēlēts.'
talk: 'Saki "apskati" vai "runā ar" un vārdu. Vai pajautā vienam botam par otru.'
pastimes: 'Pamēģini: paglaudi suni, klausies, paosti vai dziedi. Vai arī: gaudo, rej, bē.'
again: "Vēlreiz: atkārtot pēdējo komandu."
table: "Jautā par šo spēli saviem vārdiem, piemēram: kurš ir vadībā?"
words: "Pajautā, ko nozīmē vārds vai kā to raksta."
wait: "Pagaidi: es tevi pagaidīšu."
restart: "Jauna spēle: sākt no jauna. Saglabātās spēles: atgriezties pie kādas."
opponents: "\"Mainīt spēlētājus\", \"pievieno\" vai \"noņem\" ar vārdu, \"grūtāk\" vai \"vieglāk\": jauns dalījums pie cita galda."
transcript: "Sarunas pieraksts: saglabāt teikto failā."
arrow-keys: "Pa labi vai lejup: nākamā iespēja. Pa kreisi: iepriekšējā. Augšup: tavas agrākās rindas."
reader-arrows: "Lejup vai pa labi: nākamā iespēja. Augšup vai pa kreisi: iepriekšējā. Control P: tavas agrākās rindas."
asking-keys: "F2: kārtis. F3: punkti. F4: gājiens. F7: atkārtot. F8: palīdzība."
voice-keys: "Kamēr es runāju, Escape mani aptur. Control N: izlaist vienu teikumu."
plain-keys: "Bultiņas ir izslēgtas, tāpēc ieraksti rindu un spied Enter."
letters: "Burts un Enter: K, kārtis. P, punkti. T, gājiens. A, atkārtot."
pitch: 'Saki "augstāk", "zemāk" vai "augstums 7".'
pronounce: "Izrunā: iemācīt man, kā skan tavs vārds."
chatter: "Bez pļāpām: boti klusē."
learn-sounds: "Mācīties skaņas: ko nozīmē katra skaņa."
width: 'Braila rindai saki "platāk", "šaurāk" vai "platums 32".'
what-if: 'Pajautā "kāpēc ne" vai "kas būs, ja" un nosauc gājienu. Vai saki "manas izredzes".'
progress: "Progress: kā aug tava prasme."
forget-me: "Aizmirsti mani: izdzēst visu, kas par tevi zināms."
journal: 'Piedzīvojumā saki "mans mērķis", "viltība", "karte", "soma" vai "dienasgrāmata". Pamēģini kaut ko paņemt, izmantot vai iedot, kaut kur aiziet vai kādam ko pajautāt.'
now-waiting: 'Tagad mēs gaidām. Vari teikt: {options:or}. Vai "palīdzība viesi".'
now-text:
  full: "Tagad uzraksti atbildi vai spied Enter, lai izietu."
  touch: "Tagad uzraksti vai nodiktē atbildi vai ej atpakaļ."
waiting: "Ko gaidām: kuri vēl nav izdarījuši gājienu."
say: 'Lai tevi dzirdētu visi, raksti "teikt" un savus vārdus.'
stand-in: "Aizvietot: saimnieks ļauj botam spēlēt tā vietā, kurš ir prom."
guest: "Saimnieks viesi var arī pārsēdināt, pārdēvēt vai izraidīt."
address: 'Saimnieks var teikt "adrese", "kods pa burtiem", "adrese pa burtiem", "kvadrātkods" vai "jauns kods".'
lead-in: 'Ja skaļrunis norij pirmo vārdu, saki "garāka pauze".'
menu: "Izvēlne: saglabāt un izvēlēties ko citu."
look-of-page: Saki "lielāks teksts", "mazāks teksts", "augsts kontrasts" vai "bez kustības".
troubles: "Vari man pastāstīt par likstu: asaras, nokritušas kārtis vai tikai divi spēlētāji."
challenge: Saki "spēlēt pret" un tēla vārdu, lai sāktu spēli.
standings: "Līgā saki \"tabula\", un es to nolasīšu. Saki \"iepriekšējās sezonas\", lai dzirdētu, kā gāja agrāk."
counting: "Bez skaitīšanas: es neskaitu līdzi un neatgādinu noteikumus."
now-table:
  full: "Nosauc spēlētājus vai saki \"pievieno\" vai \"noņem\" un vārdu. Vēl vari teikt \"vieglāk\", \"grūtāk\", \"atklātas kārtis\" vai \"slēptas kārtis\"."
  touch: "Izvēlies seju, lai atbrīvotu vietu, vai pievieno kādu. \"Vieglāk\" un \"grūtāk\" maina datora spēli."
