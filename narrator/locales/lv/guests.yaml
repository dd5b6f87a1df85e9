# A table with guests on other devices.
narrator: "Saimnieks"
guest: "Viesis"
ask-address: "Kāda ir galda adrese? To pateiks saimnieks."
ask-code: "Kāds ir kods? Uzraksti tā vārdus, atdalot ar atstarpēm."
address: "Adrese ir {word}"
other-address: "Citā tīklā tā ir {word}"
code: "Kods ir {word}"
dot: "punkts"
colon: "kols"
qr: "Tālrunis var noskenēt šo kvadrātkodu, kas atver {word}"
how: {full: 'Viesi atver šo adresi pārlūkā vai spēlē izvēlas "pievienoties". Tu vari teikt "adrese", "kods pa burtiem" vai "kvadrātkods".', brief: 'Viesiem: pārlūks vai "pievienoties".'}
lobby: '{what} Saki "sākt", lai spēlētu tūlīt, ar botiem tukšajās vietās.'
nobody: "Neviens vēl nav atnācis. Iespējams, šī datora ugunsmūrī spēle ir jāatļauj. Viesu bezvadu tīklā ierīces bieži cita citu neredz, tāpēc lietojiet galveno tīklu."
welcome: "{name}, tu esi pie galda."
arrived: "{name} tagad ir ar mums."
back: "{name} ir atpakaļ."
away: "{name} ir prom, bet vieta paliek."
left: "{name} pameta galdu."
stand-in-how: 'Saki "aizvietot", un pagaidām spēlēs bots.'
stood-in: "Kamēr {name} neatgriezīsies, šajā vietā spēlēs bots."
is-here: "{name} vēl ir tiešsaistē, tāpēc bots nav vajadzīgs."
knock: 'Cita ierīce prasa vietu, kur sēž {name}. Ja tas tiešām ir tas pats cilvēks, saki "pārsēdināt".'
reseated: "Šo vietu dabūs tas, kurš nākamais pievienosies ar kodu un vārdu {name}."
new-name: "Kāds būs jaunais vārds? Enter atstāj {usual}."
renamed: "{name} tagad ir {word}."
removed: '{name} vairs nav pie galda, un kārtis pārņem bots. Lai šis viesis noteikti neatgrieztos, saki "jauns kods".'
new-code: "Vecais kods vairs neder, bet visi klātesošie paliek savās vietās."
none: "Viesu vēl nav."
which: "Kurš viesis? Enter nozīmē neviens."
waiting: "Vēl domā {names}."
waiting-you: "Mēs gaidām tevi."
waiting-you-and: "Mēs gaidām tevi. Un vēl domā {names}."
waiting-guests: "Vēl gaidāmie viesi: {count}."
waiting-host: "Gaidām, kad saimnieks izdalīs kārtis."
over: 'Saimnieks var dalīt vēlreiz. Pagaidām vari teikt "pārskats" vai "iziet".'
again: 'Saki "revanšs", lai visi spēlētu vēlreiz, vai "pārskats". Ja spiedīsi tikai Enter, es galdu aizvēršu.'
chat: "{name} saka: {line}"
chat-sent: "Pateikts."
chat-later: "Pārāk daudz vārdu uzreiz, pagaidi dažas sekundes."
say-what: 'Izvēlies: "sveiki", "malacis", "mirklīti" vai "paldies". Savus vārdus raksti aiz vārda "teikt".'
phrase-hello: "Sveiki!"
phrase-well-played: "Malacis!"
phrase-moment: "Mirklīti, lūdzu."
phrase-thanks: "Paldies!"
hosts-own: "To var tikai galda saimnieks."
lost: 'Galds neatbild. Es mēģināšu vēl, un tava vieta nepazudīs. Lai beigtu, saki "iziet".'
closed-over: "Saimnieks aizvēra galdu."
closed-saved: "Saimnieks pārtrauca spēli, un tā ir saglabāta. Pievienojies atkal, kad to turpinās."
closed-left: "Tu pameti galdu. Lai atgrieztos, pievienojies atkal."
closed-moved: "Tava vieta ir pārgājusi uz citu logu vai ierīci."
in-browser: "Ja pārlūks neatveras pats, ej uz {word}"
on-the-page: 'Spēle notiek lapā. Šeit vari teikt "adrese", "kvadrātkods" vai "iziet".'
there-again: "Šī spēle notika pārlūkā. Vai turpināt turpat? Enter nozīmē jā."
closed-done: "Pagaidām tas ir viss."
other-port: "Portu {port} nevar lietot: varbūt ir atvērts cits galds. Vai ņemt citu? Enter nozīmē jā."
bot-played: Kamēr tevis nebija, tavā vietā spēlēja bots.
go-on:
  full: "Spēle ar viesiem nav pabeigta: {seats}. Vai to turpināt? Enter nozīmē \"jā\"."
  touch: "Spēle ar viesiem nav pabeigta: {seats}. Vai to turpināt?"
