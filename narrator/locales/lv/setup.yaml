mode-voice: "Kā tu spēlēsi: ar manu balsi, lieliem burtiem, ekrāna lasītāju vai Braila rakstu? Izvēlies ar bultiņām. Enter atstāj manu balsi."
mode-reader: >-
  Kā tu spēlēsi: ar ekrāna lasītāju, Braila rakstu, manu balsi vai lieliem burtiem?
  Enter nozīmē ekrāna lasītāju.
  Lai runātu es, ieraksti: mana balss.
saved-game: "{number}: {seats}, {round:round}, {when}. {what}"
saved-table: "{number}: {seats}, ar īstām kārtīm, {when}."
which-save:
  full: "Kurš numurs? Enter nozīmē 1."
  touch: "Kura spēle?"
your-name:
  full: "Kā tevi sauc? Enter nozīmē {usual}."
  touch: "Kā tevi sauc?"
friend: Draugs
player: "Spēlētājs {number}"
youngest:
  full: "Kurš ir visjaunākais un sāks spēli? Enter nozīmē {usual}."
  touch: "Kurš ir visjaunākais un sāks spēli?"
players:
  full: "Cik būs spēlētāju, skaitot arī botus? Ne vairāk kā pieci. Enter nozīmē {usual}."
  touch: "Cik būs spēlētāju, skaitot arī botus? Ne vairāk kā pieci."
bot: "{who}."
which-bot:
  full: "Kurš būs {number:nth-m} pretinieks? Enter nozīmē {usual}."
  touch: "Kurš būs {number:nth-m} pretinieks?"
edition: "Latviešu izdevumā divi noteikumi ir citādi nekā šajā programmā: par suni un par vilku."
offer-box:
  full: "Vai gribi pastāstīt par savu spēles kasti? Enter nozīmē \"nē\"."
  touch: "Vai gribi pastāstīt par savu spēles kasti?"
box: Pielāgosim spēli tavai kastei. Vispirms sašķiro tās divdesmit divas aitiņu kārtis trīs kaudzītēs.
box-count:
  full: "Saskaiti {card:pl}. Cik to ir? Enter nozīmē {usual}."
  touch: "Saskaiti {card:pl}. Cik to ir?"
box-total: "Kopā sanāk {total:cards}, bet kastē ir divdesmit divas aitiņu kārtis."
box-dog: "Kad suns aptur vilku, vai tā saimnieks apskata kārtis un vienu izvēlas? Latviešu izdevumā teikts, ka izvēlas. {usual}"
box-wolves: "Vai vilks drīkst atpūsties un neuzbrukt? Latviešu izdevumā drīkst. {usual}"
enter-yes:
  full: "Enter nozīmē \"jā\"."
  touch: "Parasti jā."
enter-no:
  full: "Enter nozīmē \"nē\"."
  touch: "Parasti nē."
box-done: Tavu kasti es atcerēšos. Jaunajās spēlēs, nodarbībās un atbildēs ievērošu tās noteikumus.
box-later: 'Spēles laikā noteikumus mainīt nevar. Pēc tam izvēlnē izvēlies "mana kaste".'
bot-described: {full: "{who}. {text}", braille: "{who}: {text}"}
today: "šodien pulksten {time}"
days-ago: "pirms {count:days} pulksten {time}"
which-language:
  full: "Kura valoda: {options:or}? Enter ved atpakaļ."
  touch: "Kura valoda: {options:or}?"
which-mode:
  full: "Kā tu spēlēsi: ar manu balsi, lieliem burtiem, ekrāna lasītāju vai Braila rakstu? Enter atstāj, kā ir."
  touch: "Kā tu spēlēsi: ar manu balsi, lieliem burtiem, ekrāna lasītāju vai Braila rakstu?"
which-dial: 'Izvēlies, ko mainīt, piemēram, "ātrāk", "skaļāk" vai "īsi". Enter ved atpakaļ.'
which-voice:
  full: "Bultiņas rāda balsis. Enter ved atpakaļ."
  touch: "Kuru balsi izvēlēsies?"
ask-seed:
  full: "Nosauc jebkuru skaitli. Ar vienu un to pašu skaitli kārtis vienmēr ir tās pašas. Enter nozīmē viens."
  touch: "Nosauc jebkuru skaitli. Ar vienu un to pašu skaitli kārtis vienmēr ir tās pašas."
folder-opened: "Atveru mapi {folder}"
folder: "Atvērt neizdevās, bet mape ir {folder}"
box-lost: "Ja kārts ir pazudusi, spēlēt tomēr var: uzzīmē vienu aitiņu uz rezerves kārts un pieskaiti to kārtīm ar vienu aitiņu."
box-stand-ins:
  full: "Vai trūkstošās skaitīt šādi? Enter nozīmē \"jā\"."
  touch: "Vai trūkstošās skaitīt šādi?"
box-again: "Saskaitīsim vēlreiz."
every-card:
  full: "Vai nosaukt arī citu kārtis? Enter nozīmē \"jā\"."
  touch: "Vai nosaukt arī citu kārtis?"
bots: "Vari izvēlēties: {names:or}."
undated: "kādreiz agrāk"
finished-game: "{number}: {seats}, {when}. {what}"
new-name:
  full: "Kā lai es tevi saucu? Enter nozīmē {usual}."
  touch: "Kā lai es tevi saucu?"
renamed: "Tagad tu esi {name}, un viss tavs paliek tev."
which-face:
  full: "Kura seja ir tava: {options:or}? Enter ved atpakaļ."
  touch: "Kura seja ir tava?"
new-face: "Tagad šī ir tava seja: {name}."
seats: "Pie galda ir {seats}"
seats-open: "Pie galda ir {seats}, ar atklātām kārtīm"
seats-secret: "Pie galda ir {seats}, ar slēptām kārtīm"
guests: "{count:guests}"
table: "{who}. Dalām vai mainām spēlētājus?"
table-changed: "{who}. Dalām?"
table-again: "{who}. Vai pamest šo spēli un dalīt no jauna?"
table-guests: "{who}. Atveram galdu vai mainām spēlētājus?"
table-real: "{who}. Sākam vai mainām spēlētājus?"
who-plays: "Kas spēlēs? Vajag trīs līdz piecus spēlētājus."
who-else: "{seats}, un kas vēl?"
who-joins: {full: "Kas pievienojas: {names:or}? Vai nosauc jaunu vārdu.", touch: "Kas pievienojas?"}
who-leaves: "Kas aiziet no galda?"
remove: "noņemt: {who}"
person-or-bot: "Vai {name} ir cilvēks vai dators?"
goes-first: "Sāk {who}."
fills-in: "Vajag trīs, tāpēc piesēžas {who}."
level-gentle: "Dators spēlēs saudzīgi."
level-easy: "Dators spēlēs viegli."
level-fair: "Dators spēlēs vidēji stipri."
level-sharp: "Dators spēlēs no visa spēka."
level-mixed: "Katrs tēls spēlēs kā parasti."
offer-add: "Vai pievienot spēlētāju \"{word:short}\"?"
offer-change: "Vai tā arī mainīt galdu?"
name: "Kā sauc spēlētāju numur {number}?"
which-character: "Kurš tēls: {names:or}?"
is-a-person: "{who} ir cilvēks."
is-the-computer: "{who} ir dators."
add: "pievienot: {who}"
tried-again: "otrais mēģinājums, {when}"
