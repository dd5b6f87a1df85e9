# For a five-year-old: one idea at a time, and no sentence over 20 words.
title: "{number:nth-f} nodarbība: {title}."
title-sheep: aitiņas
title-passing: padošana
title-call: vilku saukšana
title-raid: vilka uzbrukums
title-dog: suns
title-pack: divi vilki
title-winning: uzvara
pick: "Kuru nodarbību gribi: aitiņas, padošana, saukšana, uzbrukums, suns, divi vilki, uzvara vai mācību spēle?"
go-on:
  full: "Spied Enter, un būs nākamā nodarbība. Vai saki \"vēlreiz\", \"izvēlēties\" vai \"beigt\"."
  brief: "Enter: tālāk. Vai: vēlreiz, izvēlēties, beigt."
  touch: "Nodarbība ir galā! Vai iesim uz nākamo?"
right: [Pareizi!, "Jā, malacis!", Tieši tā!]
try-again: Pamēģini vēlreiz.
hint:
  full: "Mēģini uzminēt, un es palīdzēšu. Vai saki \"auto\", un es atbildēšu tavā vietā."
  touch: "Mēģini uzminēt, un es palīdzēšu."
one-more-sheep: "{total:sheep}."
count-with-me: Saskaitīsim tavas aitiņas kopā.
cards-ask: Cik kāršu tev tagad ir rokā?
resting: Pēc tavas kastes noteikumiem vilks drīkst atpūsties. Bet šoreiz paskatīsimies, kā tas uzbrūk.

sheep-intro: Tu gani aitiņas un gribi, lai to būtu daudz. Uz aitiņu kārts ir viena, divas vai trīs aitiņas.
sheep-ask:
  full: "Cik aitiņu ir kopā? Ar labo bultiņu atrodi skaitli un spied Enter."
  touch: "Cik aitiņu ir kopā? Izvēlies skaitli."
sheep-wrong: Ne gluži. Saskaitīsim kopā.
sheep-not-cards: Tik daudz tev ir kāršu. Bet tagad saskaiti aitiņas uz tām.
sheep-done: Spēlē uzvar tas, kam ir visvairāk aitiņu.
passing-intro: >-
  Katrs saņem trīs kārtis. Vienu tu paturi un pa vienai iedod abiem kaimiņiem.
  Pa kreisi no tevis sēž {left}, bet pa labi — {right}.
passing-wrong: Vienu kārti tu paturēji, un katrs kaimiņš tev iedeva vēl vienu. Tātad viena, vēl viena un vēl viena.
passing-done: Visi padod kārtis reizē, un neviens nelūr.
call-intro: Kad kārtis padotas, pirmais spēlētājs jautā, vai šonakt te ir vilki. Visiem vilkiem jānāk ārā uz galda.
call-ask: Cik vilku tev jāparāda?
call-wrong: Parādi tikai vilkus, kas tev ir rokā. Aitiņas paliek paslēptas.
no-hiding: Būtu jautri to noslēpt! Bet visiem vilkiem jānāk ārā.
call-cards-wrong: Tev bija trīs kārtis. Tavs vilks tagad ir uz galda, tātad rokā tā vairs nav.
raid-intro: Tavs vilks ir uz galda, un tam gribas ēst. Tas neskatoties paņem vienu kārti no cita spēlētāja.
raid-wrong: Tev bija divas kārtis, un vilks atnesa vēl vienu.
dog-intro: >-
  Suns sargā tavas kārtis. Tas aptur vilku, un tu paņem kārti no vilka saimnieka.
  {left} sūta pie tevis vilku!
dog-ask: "Kurš ņems kārti: tu, {left} vai {right}?"
dog-wrong: Tev ir suns, tāpēc vilks nedabū neko. Kārti ņem suņa saimnieks.
dog-done: Suns ierejas pats. Tas aptur vienu vilku un tad iet gulēt.
pack-intro:
  - >-
    Tev ir divi vilki, tāpēc tu uzbrūc divreiz. {right} parādīja trīs vilkus un palika bez kārtīm.
    Sūti pirmo vilku turp, kur sēž {right}, un paskaties, kas notiks.
  - >-
    Tev ir divi vilki, tāpēc tu uzbrūc divreiz. {right} parādīja trīs vilkus un palika bez kārtīm.
    Sūti pirmo vilku pie {right:gen} un paskaties, kas notiks.
pack-try-empty:
  - "Tas būtu labs uzbrukums! Bet vispirms pamēģini tur, kur bez kārtīm sēž {right}."
  - "Tas būtu labs uzbrukums! Bet vispirms uzbrūc {right:dat}, jo {right:viņam|viņai} nav kāršu."
pack-ask: Cik kāršu dabūs tavs vilks?
pack-wrong:
  - "{right} ir pavisam bez kārtīm. Kur nekā nav, tur vilks neko nepaņems."
  - "{right:dat} nav nevienas kārts. Kur nekā nav, tur vilks neko nepaņems."
pack-second: Tagad sūti otru vilku pie kāda, kam ir kārtis.
pack-still-empty: ["{right} joprojām ir bez kārtīm. Toties {left} tur kārtis rokā.", "{right:dat} joprojām nav kāršu. Toties {left:dat} ir."]
pack-done: Divi vilki var uzbrukt vienam un tam pašam spēlētājam vai katrs citam.
winning-intro: Kad vilku medības ir galā, spēlētāji skaita savas aitiņas.
winning-turns: >-
  Spēli sāk jaunākais spēlētājs, un šoreiz sāki tu. Nākamo raundu sāks tas, kurš sēž pa kreisi no tevis.
  Pa kreisi sēž {left}, bet pa labi — {right}.
first-ask: Kurš sāks nākamo raundu?
first-wrong: "{right} sēž pa labi no tevis. Kārta iet uz otru pusi, pa kreisi."
not-you-again: Tu jau nupat sāki. Tagad kārta iet pa kreisi.
winning-later: Trīs spēlētāji spēlē četrus raundus. Pārlēksim uz pašām beigām.
winner-ask: Kurš uzvar?
winner-wrong: Kādam citam aitiņu ir vairāk. Uzvar lielākais ganāmpulks.

guided: Un nu īsta spēle! Pretinieki būs saudzīgi. Es pa ceļam atgādināšu noteikumus.
recall-pass: Vienu kārti paturi un pa vienai iedod kaimiņiem. Ir vērts paturēt to, uz kuras ir daudz aitiņu.
recall-swap: Šīs divas kārtis nāk klāt tai, ko paturēji.
recall-call: Visi vilki jāizņem no rokas un jānoliek uz galda.
recall-wolf-must: Katram vilkam noteikti jāuzbrūk.
recall-wolf-may: Vilks drīkst kādam uzbrukt, bet drīkst arī atpūsties.
recall-pack: Cik spēlētājam vilku, tik reižu viņš uzbrūk.
recall-raid: Ja suņa nav, vilks neskatoties paņem vienu kārti.
recall-dog-blind: Suņa saimnieks neskatoties paņem vienu kārti no uzbrucēja.
recall-dog-chosen: Suņa saimnieks apskata uzbrucēja kārtis un vienu izvēlas.
recall-empty: No tukšas rokas neko nevar paņemt.
recall-count: Saskaitītās aitiņas ir drošībā līdz spēles beigām. Vilki un suņi atgriežas kavā.
recall-first: Katru raundu sāk nākamais spēlētājs pa kreisi.
recall-win: Pēc pēdējā raunda uzvar tas, kam visvairāk aitiņu.
recall-tie: Ja ganāmpulki ir vienlīdz lieli, uzvara ir kopīga.
sounds:
  full: "Lūk, manas skaņas. Spied bultiņas, lai tās dzirdētu. Lai beigtu, saki \"stop\"."
  touch: "Lūk, manas skaņas. Izvēlies kādu, lai paklausītos, vai beidz."
sounds-next:
  full: "Spied Enter, lai dzirdētu nākamo skaņu."
  touch: "Kuru skaņu klausīsies?"
sounds-done:
  full: "Tas ir viss. Spied Enter, lai beigtu."
  touch: "Tas ir viss."
sound-turn: "Tavs gājiens."
sound-deal: "Kārtis ir izdalītas."
sound-wolf: "Vilks uzbrūk."
sound-dog: "Suns aptur vilku."
sound-sheep: "Skaitām aitiņas."
sound-slip: "Šī atbilde nederēja."
sound-win: "Spēle ir uzvarēta."
sound-left: "Vilks no kaimiņa pa kreisi."
sound-right: "Vilks no kaimiņa pa labi."
is-done: "{name}, pabeigta"
