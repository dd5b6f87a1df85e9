# Each title is a question that finds its own topic.
ask-me: Jautā vēl, piemēram, ko dara suns.
not-sure: Lūk, līdzīgi jautājumi, uz kuriem varu atbildēt.
section: "{number:nth-f} daļa no {all}."
go-on-first:
  full: "Spied Enter, un būs nākamā daļa. Vari arī teikt \"atpakaļ\", \"atkārto\" vai \"beigt\", vai kaut ko pajautāt."
  touch: "Vai turpināt? Vari arī kaut ko pajautāt."
go-on: Tālāk, atpakaļ, atkārto vai beigt?
finished: 'Tie ir visi noteikumi. Lai tos izmēģinātu, izvēlnē izvēlies "mācīties".'
source-both: Tā teikts abos izdevumos.
source-ruling: Izdevumos tas nav skaidri pateikts, tāpēc tā nolēmām mēs.
source-russian: Tā teikts krievu izdevumā. Latviešu izdevumā ir citādi.
source-latvian: Šis ir tavs mājas noteikums, un tā ir arī latviešu izdevumā.
source-edition-partly: Abi izdevumi saka to pašu, atšķiras tikai tas, vai kārti izvēlas.
source-editions: Tas ir ņemts no krievu un latviešu izdevuma.
source-assumed: Sadalījums noteikumos nav minēts, tāpēc šis ir mūsu pieņēmums. Saki "mana kaste", lai to izlabotu.
source-your-box: Sadalījums noteikumos nav minēts. Šie skaitļi ir no taviem mājas noteikumiem.
source-advice: Tas ir mūsu padoms, nevis noteikums.

overview-title: Kā spēlē šo spēli?
overview: "Vienu kārti paturi un pa vienai iedod kaimiņiem. Vilki zog, suņi sargā, un uzvar tas, kam visvairāk aitiņu."
overview-more: "Katrā raundā tu saņem trīs jaunas kārtis. Tā beigās saskaita aitiņas, kas palikušas rokā."
winning-title: Kurš uzvar?
winning: Pēc pēdējā raunda uzvar tas, kam ir visvairāk aitiņu. Jāskaita aitiņas, nevis kārtis.
tie-title: Vai var būt neizšķirts?
tie: Neizšķirts var būt. Uzvaru dala visi, kam ir visvairāk aitiņu.
players-title: Cik cilvēku var spēlēt?
players: Spēlēt var trīs līdz pieci spēlētāji, no piecu gadu vecuma.
deck-title: Kādas kārtis ir kavā?
deck: "Kavā ir trīsdesmit divas kārtis. Seši vilki, četri suņi un divdesmit divas aitiņu kārtis."
deck-more: "Uz katras aitiņu kārts ir viena, divas vai trīs aitiņas."
split-title: Kāds ir aitiņu kāršu sadalījums?
split: "Ar vienu aitiņu {ones:is-cards}, ar divām {twos:is-cards}, ar trim {threes:is-cards}."
rounds-title: Cik raundu ir spēlē?
rounds: "Trīs spēlētāji spēlē četrus raundus. Četri spēlētāji spēlē trīs raundus, bet pieci spēlē divus."
rounds-more: "Tad spēle beidzas."
phases-title: Kādi ir raunda soļi?
phases: Katram izdala trīs kārtis, divas padod un parāda vilkus. Tad vilki uzbrūk, un mēs saskaitām aitiņas.
first-title: Kurš sāk?
first: Sāk visjaunākais. Katru nākamo raundu sāk nākamais spēlētājs pa kreisi.
deal-title: Kurš dala kārtis?
deal: Katrā raundā pirmais spēlētājs sajauc kavu un katram izdala trīs kārtis.
pass-title: Kā padod kārtis?
pass: "Viena kārts tev slepus jāpadod kaimiņam pa kreisi, tad viena kaimiņam pa labi. Trešo tu paturi."
pass-more: "Padot vai paturēt drīkst jebkuru kārti. Tad tu pacel abas kārtis, ko atsūtīja kaimiņi."
peek-title: Vai drīkst paskatīties pirms padošanas?
peek: Pirms padošanas nedrīkst skatīties, ko tev sūta. Visi padod reizē un tikai tad paceļ kārtis.
direction-title: Kurā virzienā iet spēle?
direction: Spēle iet pulksteņrādītāja virzienā, pa kreisi. Vispirms uzbrūk pirmā spēlētāja vilki, tad nākamā spēlētāja vilki.
call-title: Kas ir vilku saukšana?
call: "Kad kārtis padotas, pirmais spēlētājs jautā, vai šonakt te ir vilki. Visi vilki jāizņem no rokas un atklāti jānoliek uz galda."
call-more: "Vilku nedrīkst ne slēpt, ne pataupīt."
wolf-title: Ko dara vilks?
wolf: "Vilks uzbrūk vienam citam spēlētājam. Ja viņam nav suņa, tu neskatoties paņem vienu viņa kārti."
wolf-more: "Tad vilku noliek malā."
target-title: Kam es drīkstu uzbrukt?
target: Vilks drīkst uzbrukt jebkuram citam spēlētājam, lai kur tas sēdētu, arī tam, kuram nupat uzbruka. Savam saimniekam tas uzbrukt nevar.
several-wolves-title: Ko darīt, ja man ir divi vilki?
several-wolves: Katrs tavs vilks uzbrūk vienu reizi. Vari tos sūtīt pie dažādiem spēlētājiem vai visus pie viena.
must-attack-title: Vai vilkam ir jāuzbrūk?
must-attack-must: Katram vilkam noteikti ir jāuzbrūk. Atpūsties tas nedrīkst.
must-attack-may: Vilks drīkst uzbrukt, bet drīkst arī atpūsties. Arī tad tas ir jāparāda un skaitās izspēlēts.
no-wolves-title: Ko darīt, ja man nav vilka?
no-wolves: Bez vilka tu šajā raundā neuzbrūc, bet tavas aitiņas tik un tā skaitās. Ja vilka nav nevienam, uzreiz skaita aitiņas.
dog-title: Ko dara suns?
dog-blind: "Suns aptur vilku. Suni izspēlē, un tā saimnieks neskatoties paņem vienu kārti no uzbrucēja."
dog-blind-more: "Abus dzīvniekus noliek malā."
dog-chosen: "Suns aptur vilku. Suni izspēlē, un tā saimnieks apskata uzbrucēja kārtis un vienu izvēlas."
dog-chosen-more: "Abus dzīvniekus noliek malā."
dog-takes-title: Vai suns var izvēlēties kārti?
dog-takes-blind: Suņa saimnieks velk kārti uz labu laimi, neskatoties.
dog-takes-chosen: Suņa saimnieks redz uzbrucēja kārtis un vienu izvēlas. Izdevumā teikts tikai, ka izvēlas, un mēs to saprotam tā, ka kārtis ir redzamas.
hold-dog-title: Vai man ir jāizmanto suns?
hold-dog: Suni pataupīt nevar. Tas pats tevi aizstāv, tiklīdz tev uzbrūk vilks.
dog-once-title: Ko darīt, ja man ir divi suņi?
dog-once: "Katrs suns aptur vienu vilku un šajā raundā vairs nesargā. Pret katru uzbrukumu izspēlē tikai vienu suni."
dog-once-more: "Otrs suns gaida nākamo vilku."
own-dog-title: Ja nu arī uzbrucējam ir suns?
own-dog: "Uzbrucēja suns otru suni neaptur. Gadās pat, ka uzbrucējam atņem tieši suni."
own-dog-more: "Atņemts suns sargā savu jauno saimnieku."
empty-target-title: Ja nu es uzbrūku tam, kam nav kāršu?
empty-target: Vilks drīkst uzbrukt spēlētājam bez kārtīm, bet tad nekas nenotiek. Vilks tik un tā skaitās izspēlēts.
empty-attacker-title: Ko suns dabū no tukšas rokas?
empty-attacker: Ja uzbrucējam nav kāršu, suns nedabū neko. Tas tik un tā aptur vilku un skaitās izspēlēts.
steal-again-title: Vai nozagtu kārti var nozagt vēlreiz?
steal-again: Nozagtā kārts nonāk jaunā saimnieka rokā. To var nozagt atkal, līdz pat skaitīšanai.
secrets-title: Kas ir noslēpums?
secrets: "Tavas kārtis ir noslēpums līdz skaitīšanai. Atņemto kārti redz tikai tie divi, starp kuriem tā ceļo."
secrets-more: "Visi drīkst zināt, cik kuram kāršu, kādi vilki un suņi ir uz galda un cik aitiņu saskaitīts."
count-title: Kā skaita punktus?
count: "Raunda beigās visi parāda savas kārtis. Katra uzzīmētā aitiņa ir viens punkts."
count-more: "Vilki un suņi punktus nedod."
banked-title: Kas notiek ar saskaitītajām aitiņām?
banked: Saskaitītās aitiņu kārtis tu noliec savā kaudzītē. Tās neviens nevar nozagt, un kavā tās vairs neatgriežas.
return-title: Vai vilki un suņi atgriežas kavā?
return: "Izspēlētos vilkus un suņus noliek malā. Pēc skaitīšanas visi vilki un suņi atgriežas kavā, arī neizspēlētie."
return-more: "Paturēt tos nevar."
short-deck-title: Ja nu kāršu nepietiek?
short-deck: "Ja kavā nepietiek kāršu, lai katram izdalītu trīs, spēle beidzas. Uzvar tas, kam visvairāk aitiņu."
short-deck-more: "Tā gadās ļoti reti."
house-rules-title: Vai noteikumus var mainīt?
house-rules: "Krievu izdevumā vilkam ir jāuzbrūk, un suns ņem kārti neskatoties. Latviešu izdevumā vilks drīkst neuzbrukt, un suņa saimnieks kārti izvēlas."
house-rules-more: "Saki \"mana kaste\", lai iestatītu šos divus noteikumus un savas kastes aitiņu kārtis."
strategy-title: Vai ir kādi ieteikumi?
strategy: "Paturi kārti, uz kuras ir visvairāk aitiņu, vai suni. Atceries, ko padevi, un neuzbrūc kaimiņam, kuram iedevi suni."
strategy-more: "Spēles laikā saki \"padoms\"."
