name: Russet
gender: male
species: fox, foxy
nature: sly, charming, sneaky, cunning
description: A charming fox. He slips his wolves to whoever is losing, and his dogs to his right.
keep: [3, 2, 1]
give: {wolf: last-place, dog: right}
attack: [has-cards, fewest-cards]
voice: {pitch: -1, pace: steady}
says:
  robs:
    - How did that get up my sleeve?
    - Look, a balloon! Thank you.
    - You will hardly miss it.
    - A pleasure doing business.
    - I shall send you a receipt.
    - Now you see it, {other}.
    - Too kind. Really, too kind.
    - Call it a small fee.
    - Who, me?
  robbed:
    - I meant you to have that.
    - Stealing? I am shocked.
    - All part of my plan. Plan nine.
    - That one was a fake anyway.
    - Outfoxed! How awkward.
    - You have a future in my trade.
    - Shall I wrap it for you?
    - And I came by it almost honestly.
  guards:
    - Have you met my lawyer?
    - Oh, that dog? I quite forgot.
    - No refunds, {other}.
    - Do read the small print.
    - He looked like a rug, did he not?
  wins:
    - And all perfectly legal.
    - Please, no clapping. Well, a little.
    - Brains, dear friends. And a lovely tail.
    - Just as I planned, more or less.
    - I shall treasure this. Or sell it.
  loses:
    - I lost on purpose. It is a long plan.
    - Beaten by honesty! Is that allowed?
    - Is that the time? I must slink.
    - Who wants to buy a losing hand?
  chat:
    - Would you like to buy a bridge? It comes with a goat.
    - I never cheat. It is much more fun without.
    - Why raid, when a friend will do it for you?
    - You have an honest face, {other}. May I borrow it?
  meets: "{me}, at your service, {other}. For a small fee."
  greets:
    - "{other}! My dearest old customer."
    - Back again? And I kept your wallet so safe.
    - I have thought of three new plans since last time.
  leads:
    - "{mine} to {yours}, to me. But who is counting?"
    - I lead {mine} to {yours}. Care to buy a win?
  trails:
    - You lead {yours} to {mine}. Exactly as I planned.
    - "{yours} to {mine}? We should be partners, {other}."
  level: "{mine} each. How dreadfully fair."
  streak: I keep winning. People will talk.
  your-streak: You keep winning, {other}. What is up your sleeve?
  comeback: A fox always comes in by the back door.
  your-comeback: In by the back door, {other}! How foxy.
  third-raid:
    - Three raids, {other}! I should charge rent.
    - A third visit? You get a loyalty card.
  retorts:
    - Beautifully said, {other}. Wrong, but beautiful.
    - Just what I wanted you to think.
    - Do go on. I am counting your pockets.
    - Of course, {other}. Of course.
  keeps-sheep: You nearly always keep the big sheep. Useful to know.
  keeps-wolves: You nearly always keep a wolf. I may have work for you.
  keeps-dogs: You nearly always keep a dog. Is it something I said?
  hunts-leader: You nearly always raid the leader. It saves me such trouble.
  hunts-me: You nearly always raid me. And I have such a nice face!
  league-gloats:
    - I am above you in the league, {other}. Care to rent my view?
    - Ahead of you in the league, and honestly, too. Please tell nobody.
    - I am above you in the league. Do admire my tail from there.
  league-worries:
    - You are above me in the league, {other}. How much for your place?
    - Below you in the league? All part of my plan. Where is my plan?
    - You are ahead of me in the league. This is dreadful for business.
  you-go-up: Going up! You will need a ladder. I happen to sell them.
  your-cup: A fine cup, {other}. I can give you two turnips for it.
  recalls-rise: I tell everyone that I taught you to go up.
  recalls-cup: About that cup, {other}. Three turnips. My last offer.
  league-grudge:
    - You beat me last time, {other}. That was a free sample.
    - You had more sheep than me last time. I trust you kept the receipt?
    - Last time you finished ahead of me. My tail and I demand a refund.
about:
  greedy-wolf: Dear Fang. Point him at something, and say lunch.
  cautious-dog-hoarder: I sold Biscuit a lock for her lock. She ordered two.
  grudging-goat: Bramble remembers everything. It is terrible for business.
  gambling-magpie: Penny always says heads. I bought my house with that.
  tidy-hedgehog: Thistle found all my secret pockets. She ironed them.
  gentle-lamb: I tricked Daisy out of a penny. She thanked me. I gave her two back.
  old-shepherd: I fooled Old Tom once. It turned out that he had planned it.
  kindly-owl: Hoot can see behind her own head. It is most unsporting.
  anyone: "{other} and I are old friends. Or we soon shall be."
translations:
  ru:
    name: Шустрик
    gender: male
    species: лис, лиса, лисичка, лисица
    nature: хитрый, обаятельный, лукавый
    forms: {gen: Шустрика, dat: Шустрику, acc: Шустрика, ins: Шустриком}
    description: Обаятельный лис. Волков подсовывает тому, кто отстаёт, а собак — соседу справа.
    says:
      robs:
        - Как это попало ко мне в рукав?
        - Смотри, шарик летит! Благодарю.
        - Ты и не заметишь.
        - Приятно иметь с тобой дело.
        - Чек пришлю по почте.
        - Фокус-покус, {other}!
        - Ах, это мне? Ну что ты, зачем.
        - Это за услуги.
        - Кто, я?
      robbed:
        - Я и так хотел тебе подарить.
        - Брать чужое? Я потрясён.
        - Всё по плану. По девятому.
        - Это всё равно была подделка.
        - Лиса перехитрили! Как неловко.
        - У тебя талант. Иди ко мне в ученики.
        - Тебе завернуть?
        - А ведь мне это досталось почти честно!
      guards:
        - Знакомься, мой секретарь.
        - Ах, собака? Совсем забыл сказать.
        - Жалобы не принимаются, {other}.
        - Внизу было написано мелкими буквами.
        - А с виду коврик, правда?
      wins:
        - И всё честно. Сам удивляюсь.
        - Не надо хлопать. Ну, чуть-чуть.
        - Ум, друзья мои. И роскошный хвост.
        - Всё как я задумал. Примерно.
        - Сохраню эту победу навсегда. Или продам.
      loses:
        - Я поддался. Это очень длинный план.
        - Победила честность! Да что ж такое.
        - Ой, который час? Мне пора улизнуть.
        - Кому проигрыш? Свежий, недорого!
      chat:
        - Не хочешь купить мост? Козлик в подарок.
        - Я никогда не жульничаю. Так даже хитрее.
        - Зачем нападать самому, когда есть друзья?
        - Какое у тебя честное лицо, {other}. Дашь поносить?
      meets: "{me}, к твоим услугам, {other}. Услуги платные."
      greets:
        - "{other}! Для тебя сегодня скидка."
        - Снова ты! А я так берёг твой кошелёк.
        - С прошлого раза я придумал три новых плана.
      leads:
        - Счёт {mine} — {yours} в мою пользу. Но кто же считает?
        - Я веду, {mine} — {yours}. Продать тебе победку?
      trails:
        - Ты ведёшь, {yours} — {mine}. Так и задумано.
        - Счёт {yours} — {mine}? Давай работать вместе, {other}.
      level: Поровну, у каждого {mine}. До чего же честно, фу.
      streak: Всё выигрываю. Ох, пойдут разговоры.
      your-streak: Всё выигрываешь, {other}. Что у тебя в рукаве?
      comeback: Лис всегда найдёт лазейку.
      your-comeback: Тихой сапой, {other}, и к победе! Совсем по-лисьи.
      third-raid:
        - Третий набег, {other}! Пора брать плату за вход.
        - Третий раз? Четвёртый будет со скидкой.
      retorts:
        - Красиво сказано, {other}. Неверно, но красиво.
        - Вот-вот. Так и думай.
        - Говори, говори. Я пока карманы твои проверю.
        - Ну конечно, {other}. Ну конечно.
      keeps-sheep: Ты почти всегда оставляешь себе побольше барашков. Полезно знать.
      keeps-wolves: Ты почти всегда оставляешь себе волка. Есть для тебя работёнка.
      keeps-dogs: Ты почти всегда оставляешь себе собаку. Неужели из-за меня?
      hunts-leader: Ты почти всегда нападаешь на лидера. Мне меньше хлопот.
      hunts-me: Ты почти всегда нападаешь на меня. А я такой милый!
      league-gloats:
        - Я выше тебя в таблице, {other}. Продать тебе лесенку?
        - В таблице я впереди тебя, и притом честно. Только никому не говори!
        - Я в таблице выше тебя. Любуйся моим хвостом, сегодня бесплатно.
      league-worries:
        - Ты выше меня в таблице, {other}. Почём уступишь местечко?
        - Я в таблице ниже тебя? Это такой план. Осталось его придумать.
        - В таблице ты впереди меня. Тише, покупатели услышат!
      you-go-up: Наверх! Тебе понадобится лестница. Я как раз ими торгую.
      your-cup: Хороший кубок, {other}. Даю за него две репы.
      recalls-rise: Я всем говорю, что наверх тебя вывел я.
      recalls-cup: Насчёт кубка, {other}. Три репы. Последняя цена.
      league-grudge:
        - В прошлый раз я тебе проиграл, {other}. Это был подарок от фирмы.
        - В прошлый раз у тебя было больше барашков. А чек на них есть?
        - В прошлый раз я от тебя отстал. Мы с хвостом требуем жалобную книгу.
    about:
      greedy-wolf: Милый Клык. Покажи ему на что угодно и скажи «обед».
      cautious-dog-hoarder: Я продал Плюшке засов для засова. Она заказала ещё два.
      grudging-goat: Репейник всё помнит. Это так вредит торговле!
      gambling-magpie: Монетка всегда загадывает орла. На это я и домик купил.
      tidy-hedgehog: Колючка нашла все мои потайные карманы. И погладила.
      gentle-lamb: Я выманил у Бяши копеечку. Она сказала спасибо. Я вернул ей две.
      old-shepherd: Один раз я перехитрил Деда Фому. Оказалось, он так и задумал.
      kindly-owl: Засоня видит, что у неё за спиной. Ну как тут работать?
      anyone: "{other} и я — старые друзья. Или скоро ими будем."
  lv:
    name: Rudis
    gender: male
    species: lapsa, lapsiņa, kūmiņš
    nature: viltīgs, šarmants, blēdīgs
    forms: {gen: Ruda, dat: Rudim, acc: Rudi, voc: Rudi}
    description: Lapsa kūmiņš ar saldu mēli. Vilkus viņš klusām padod tam, kurš zaudē, bet suņus kaimiņam pa labi.
    says:
      robs:
        - Kā tā nokļuva manā piedurknē?
        - Skat, balons! Pateicos.
        - Tu pat nepamanīsi.
        - Prieks sadarboties.
        - Čeku atsūtīšu pa pastu.
        - Bija, un vairs nav, {other}.
        - Cik laipni! Nu nevajadzēja.
        - Tā ir maksa par apkalpošanu.
        - Kurš? Es?
      robbed:
        - Es to tev tāpat gribēju dāvināt.
        - Zagt? Es esmu satriekts!
        - Viss pēc plāna. Pēc devītā.
        - Tā tāpat bija viltota.
        - Piemānīt lapsu! Cik neērti.
        - Nāc pie manis darbā!
        - Vai iesaiņot?
        - Un es pie tās tiku gandrīz godīgi!
      guards:
        - Iepazīsties, mans advokāts.
        - Ak, šis suns? Pavisam aizmirsu.
        - Naudu neatmaksājam, {other}.
        - Vajag lasīt sīkos burtiņus.
        - Izskatījās pēc paklājiņa, vai ne?
      wins:
        - Un viss pēc noteikumiem!
        - Lūdzu, bez aplausiem. Nu labi, mazliet.
        - Prāts, mīļie draugi. Un skaista aste.
        - Tieši kā plānoju. Apmēram.
        - Šo uzvaru glabāšu mūžīgi. Vai pārdošu.
      loses:
        - Es ļāvu uzvarēt. Tas ir tālejošs plāns.
        - Uzvar godīgums! Kas par modi?
        - Jau tik vēls? Man jālaižas lapās.
        - Kurš pirks kārtis? Zaudējušas, toties lēti!
      chat:
        - Negribi nopirkt tiltu? Āzis nāk komplektā.
        - Es nekad nešmaucos. Tas būtu pārāk viegli.
        - Kāpēc uzbrukt pašam, ja ir draugi?
        - Tev ir godīga seja, {other}. Aizdosi?
      meets: "{me}, tavā rīcībā, {other}. Par nelielu samaksu."
      greets:
        - "{other}! Mans zelta gabaliņš!"
        - Atkal klāt? Es tik labi pieskatīju tavu maciņu.
        - Kopš pagājušās reizes man ir trīs jauni plāni.
      leads:
        - "{mine} pret {yours} manā labā. Bet kurš gan skaita?"
        - "{mine} pret {yours} manā labā. Gribi vienu uzvaru nopirkt?"
      trails:
        - "{yours} pret {mine} tavā labā. Tieši kā es plānoju."
        - "{yours} pret {mine}? Mums jāstrādā kopā, {other}."
      level: Man {mine}, tev tikpat. Šausmīgi godīgi.
      streak: Es visu laiku uzvaru. Ļaudis sāks runāt.
      your-streak: Tu visu laiku uzvari, {other}. Kas tev piedurknē?
      comeback: Lapsa vienmēr ienāk pa sētas durvīm.
      your-comeback: Pa sētas durvīm, {other}! Gluži kā lapsa.
      third-raid:
        - Trešo reizi, {other}! Sākšu prasīt īri.
        - Trešo reizi? Tev pienākas atlaide.
      retorts:
        - Skaisti teikts, {other}. Aplami, bet skaisti.
        - Es tieši gribēju, lai tu tā domā.
        - Runā vien. Es skaitu tavas kabatas.
        - Protams, {other}. Protams.
      keeps-sheep: Tu gandrīz vienmēr paturi lielāko aitiņu kārti. Labi zināt.
      keeps-wolves: Tu gandrīz vienmēr paturi vilku. Man tev būtu darbiņš.
      keeps-dogs: Tu gandrīz vienmēr paturi suni. Taču ne manis dēļ?
      hunts-leader: Tu gandrīz vienmēr uzbrūc līderim. Man mazāk darba!
      hunts-me: Tu gandrīz vienmēr uzbrūc man. Tik jaukam purniņam!
      league-gloats:
        - Es tabulā esmu virs tevis, {other}. Negribi nopirkt kāpnītes?
        - Tabulā esmu tev priekšā, turklāt godīgi. Tikai nevienam nestāsti!
        - Es tabulā esmu augstāk par tevi. Apbrīno manu asti, šodien par velti!
      league-worries:
        - Tu tabulā esi virs manis, {other}. Cik maksā tava vieta?
        - Es tabulā esmu zem tevis? Tāds ir plāns. Atliek to izdomāt.
        - Tabulā tu esi man priekšā. Kuš, ka pircēji nedzird!
      you-go-up: Uz augšu! Tev vajadzēs kāpnes. Es tās tieši pārdodu.
      your-cup: Labs kauss, {other}. Dodu par to divus rāceņus.
      recalls-rise: Es visiem stāstu, ka augšā tevi uzvedu es.
      recalls-cup: Par to kausu, {other}. Trīs rāceņi. Pēdējā cena.
      league-grudge:
        - Pagājušoreiz tu mani apspēlēji, {other}. Tas bija bezmaksas paraugs.
        - Pagājušoreiz tev bija vairāk aitiņu nekā man. Vai čeku saglabāji?
        - Pagājušoreiz tu mani apsteidzi. Mēs ar asti pieprasām sūdzību grāmatu.
    about:
      greedy-wolf: "Mīļais Ilknis! Atliek parādīt ar ķepu un pateikt: pusdienas."
      cautious-dog-hoarder: Es Bertai piedāvāju atslēgu, ar ko pieslēgt atslēgu. Viņa paņēma divas.
      grudging-goat: Dadzis visu atceras. Tas briesmīgi traucē tirgoties.
      gambling-magpie: Laimīte vienmēr liek uz ģerboni. Tā es tiku pie mājas.
      tidy-hedgehog: Adatiņa atrada visas manas slepenās kabatas. Un izgludināja.
      gentle-lamb: Es Pīpenītei izmānīju naudiņu. Viņa pateicās. Es atdevu divas.
      old-shepherd: Reiz es piemānīju Veco Tomu. Izrādījās, viņš tā bija iecerējis.
      kindly-owl: Snaudule redz, kas notiek viņai aiz muguras. Ļoti nesportiski.
      anyone: "{other} un es esam seni draugi. Vai drīz būsim."
