mode-voice:
  full: "Es visu lasīšu skaļi. Escape mani aptur. Jebkurā brīdī vari teikt \"ātrāk\" vai \"lēnāk\"."
  touch: "Es lasīšu skaļi."
mode-large:
  full: "Ieslēgti lieli burti un mana balss. Pirms teksts aizritēs prom, es gaidīšu Enter."
  touch: "Ieslēgti attēli un mana balss."
mode-reader:
  full: "Mana balss ir izslēgta, lai varētu runāt tavs ekrāna lasītājs. Ja tam vajag bultiņas, raksti \"izslēgt bultiņas\"."
  touch: "Mana balss ir izslēgta, lai varētu runāt tavs ekrāna lasītājs."
mode-braille: Braila režīms ar īsām rindām. Mana balss ir izslēgta.
voice-on: Balss ieslēgta.
voice-off:
  full: "Balss izslēgta. Lai to atgūtu, raksti \"ieslēgt balsi\"."
  touch: "Balss izslēgta. To var atkal ieslēgt iestatījumos."
echo-on: Es nosaukšu nospiestos taustiņus.
echo-off: Nospiestos taustiņus es nenosaukšu.
sounds-on: Skaņas ieslēgtas.
sounds-off: Skaņas izslēgtas.
characters-on: Katram tēlam ir sava balss.
characters-off: Visiem viena balss.
brief-on: Īsi. Tikai fakti.
brief-off: Stāstīšu sīki.
arrows-on: Bultiņas ieslēgtas.
arrows-off: Vienkārša rakstīšana. Enter aptur balsi. Lai būtu kā agrāk, raksti "ieslēgt bultiņas".
pace-on: Es pagaidīšu, pirms teksts aizrit prom.
pace-off: Es negaidīšu, kamēr tu izlasi.
pictures-on: Lielie attēli ieslēgti.
pictures-off: Lielie attēli izslēgti.
rate: "Ātrums {value}."
volume: "Skaļums {value}."
sound-volume: "Skaņu skaļums {value}."
limit: Tālāk vairs nevar.
summary: "Pašlaik spēkā ir šīs komandas: {states}."
voice-listed: "{number}: {name}."
voice-how: Lai kādu izvēlētos, jebkurā brīdī raksti "balss" un tās numuru.
voice-chosen: "Šī ir balss {name}."
no-voices: 'Es neatradu nevienu balsi. Lai to labotu, izvēlnē izvēlies "dakteris".'
language: Es runāšu latviski.
languages: 'Raksti "valoda" un tad {names:or}.'
damaged: Šis fails paliek neskarts, un es lietoju noklusējuma iestatījumus.
set-aside: "Bojātais iestatījumu fails ir saglabāts kā {file}."
not-saved: Iestatījums būs spēkā, līdz tu iziesi.
pitch: "Balss augstums {value}."
width: "Braila rindas garums: {value}."
chatter-on: "Boti pļāpās."
chatter-off: "Boti klusēs."
pronounced: "Mana balss to teiks šādi: {name}."
pronounce-how: "Nosauc vārdu un tā skanējumu, piemēram: izrunā Mike kā Maiks."
lead-in: "Pauze pirms runas, milisekundēs: {value}."
rest-kept: "Fails paliek neskarts, un pārējie iestatījumi ir spēkā."
not-on-page: Tas ir tikai terminālim. Šīs lapas iespējas ir iestatījumos.
not-in-terminal: "Teksta izmēru un krāsas izvēlas pats terminālis: pamēģini Control un plus vai tā izvēlni. Lieliem attēliem saki \"lieli burti\"."
way:
  full: "Pašreizējais režīms: {name}. Lai mainītu, saki: {options:or}."
  touch: ""
counting-on: "Skaitīšu kopā ar tevi un atgādināšu noteikumus."
counting-off: "Vairs neskaitīšu līdzi un neatgādināšu noteikumus."
