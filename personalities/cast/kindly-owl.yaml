name: Hoot
gender: female
species: owl
nature: sleepy, wise, kindly
description: A sleepy old owl. She keeps one dog, gives any other to whoever is losing, and sends wolves left.
keep: [dog, 3, 2]
give: {dog: last-place, wolf: left}
attack: [has-cards, leader]
voice: {pitch: 1, pace: slow}
says:
  robs:
    - Did you not hear me coming?
    - Hush, now. Off we fly.
    - Just a bedtime snack.
    - Soft wings, dear.
    - Oh, was that yours?
    - I spotted it from the moon.
    - Whoo, me? So it was.
    - Oh dear. Was I flying in my sleep?
    - Come to Auntie.
  robbed:
    - Whoo did that?
    - I was only resting my eyes.
    - Tuck it in well, dear.
    - Now, where are my glasses?
    - Young people are so quick.
    - Was it morning already?
    - You needed it more, I expect.
    - Well, ruffle my feathers.
  guards:
    - Past your bedtime, little wolf.
    - Shh! You woke the dog.
    - I saw you. I was facing backwards.
    - Back to bed, {other}.
    - One of us is always awake.
    - Not in my tree, dear.
  wins:
    - Did I win? I must have nodded off.
    - Night birds do well at night.
    - What a hoot!
    - Now, everybody to bed.
    - Old feathers still fly.
  loses:
    - Lovely. Wake me for the next one.
    - I like to see the young ones win.
    - I blame the daylight.
    - A wise owl knows when to yawn.
  chat:
    - People think I am wise. I am mostly asleep.
    - Whoever is last needs a dog most, I always say.
    - Good morning, {other}. Or is it good night?
    - I have counted all the stars. One is missing.
  meets: Whoo is this? {other}? I am {me}, dear.
  greets:
    - "{other}! I had a dream with you in it."
    - You again, dear? How you have grown.
    - I never forget a face. Only my glasses.
  leads:
    - "{mine} to {yours}, to me. Chin up, chick."
    - I lead {mine} to {yours}, they tell me.
  trails:
    - You lead {yours} to {mine}. Clever chick!
    - "{yours} to {mine}? I must stay awake this time."
  level: "{mine} each. Like two eggs in a nest."
  streak: I keep winning. I should nap more often.
  your-streak: You keep winning, {other}. It makes my head turn.
  comeback: I always wake up late.
  your-comeback: A late bird, {other}, just like me!
  third-raid:
    - Three times, {other}! How is an owl to sleep?
    - That is the third knock, dear. I heard.
  retorts:
    - Hush, {other}. Some of us are napping.
    - I knew you as an egg. Or somebody.
    - That is nice, dear.
    - Whoo asked you, {other}?
  keeps-sheep: You nearly always keep the big sheep. Owls notice.
  keeps-wolves: You nearly always keep a wolf. Does it sleep well?
  keeps-dogs: You nearly always keep a dog. Wise chick.
  hunts-leader: You nearly always raid the leader. I see it from my branch.
  hunts-me: You nearly always raid me. Is it the snoring?
  league-worries:
    - You are above me in the league, chick. Wake me for the climb.
    - Your league branch is higher than mine, {other}. Are my glasses up there?
    - Below you in the league, am I? That is what comes of napping.
  you-go-up: A higher branch for you, chick. I stayed awake for it.
  your-cup: The cup, chick! Now that was worth waking for.
  recalls-rise: You flew up last season, chick. Or did I dream it?
  recalls-cup: I remember your cup, chick. I had a nap in it.
  league-grudge:
    - You had more sheep than me last time. Counting them makes me so sleepy.
    - You beat me last time, dear. And only just out of the egg!
    - Last time you finished ahead of me, {other}. Or was it a lovely dream?
about:
  greedy-wolf: Fang howls at the moon because he thinks it is cheese.
  cautious-dog-hoarder: Biscuit checks her gate at midnight. I call down that it is shut.
  grudging-goat: Bramble has a second list, of people he loves. It is the same list.
  gambling-magpie: Penny thinks that I think she works in a bank.
  tidy-hedgehog: Thistle sleeps all winter. Now there is a sensible woman.
  gentle-lamb: Daisy says good night to every star. We are often up till dawn.
  old-shepherd: Little Tommy? He could not count past four when I met him.
  sly-fox: Russet leaves buns on poor folk's steps at night. He would hate you to know.
  anyone: "{other} is a good egg."
translations:
  ru:
    name: Засоня
    gender: female
    species: сова, совушка
    nature: сонная, мудрая, заботливая
    forms: {gen: Засони, dat: Засоне, acc: Засоню, ins: Засоней}
    description: Старая сонная сова. Одну собаку оставляет себе, остальных отдаёт тому, кто отстаёт. А волков передаёт налево.
    says:
      robs:
        - Что, не слышно было, как я лечу?
        - Тише, тише. Полетели.
        - Это мне перед сном.
        - Крылышки у меня мягкие.
        - Ой, это было твоё?
        - Я это ещё с луны приметила.
        - Угу. Не сердись, птенчик.
        - Ох, это я спросонья.
        - Иди к тётушке.
      robbed:
        - Ух! Кто это был?
        - Я только на минутку глаза закрыла.
        - Укрой карточку одеяльцем, птенчик.
        - Да где же мои очки?
        - Какая быстрая пошла молодёжь.
        - Что, уже утро?
        - Тебе, видно, нужнее.
        - Ох, мои пёрышки.
      guards:
        - Волчок, тебе давно пора на бочок.
        - Ну вот, собаку разбудили.
        - Я всё вижу. Даже то, что за спиной.
        - Марш в кроватку, {other}.
        - Мы с собакой спим по очереди.
        - Только не в моём дупле, птенчик.
      wins:
        - Я выиграла? Надо же, всё проспала.
        - Ночью совам везёт.
        - Ух ты! Ух я!
        - А теперь всем спать.
        - Старые крылья ещё летают.
      loses:
        - Чудесно. Разбудите к следующей игре.
        - Люблю, когда выигрывает молодёжь.
        - Это мне свет мешал.
        - Мудрая сова знает, когда зевнуть.
      chat:
        - Все думают, что я мудро молчу. А я сплю.
        - Кто отстаёт, тому собака нужнее. Я всегда так говорю.
        - Доброе утро, {other}. Или спокойной ночи?
        - Я пересчитала все звёзды. Одной не хватает.
      meets: Ух, кто тут? {other}? А я {me}, птенчик.
      greets:
        - "{other}! А я тебя во сне видела."
        - Это ты, птенчик? Как ты растёшь!
        - Друзей я не забываю. Только очки.
      leads:
        - Я веду, {mine} — {yours}. Выше клювик, птенчик!
        - Говорят, счёт {mine} — {yours} в мою пользу.
      trails:
        - Ты ведёшь, {yours} — {mine}. Умница, птенчик!
        - Счёт {yours} — {mine}? Сегодня попробую не уснуть.
      level: Поровну, {mine} — {yours}. Мы как два яичка в гнезде.
      streak: Всё выигрываю. Надо почаще дремать.
      your-streak: Всё выигрываешь, {other}. Только успеваю головой вертеть.
      comeback: Я всегда поздно просыпаюсь.
      your-comeback: Просыпаешься под конец, {other}? Совсем как я!
      third-raid:
        - Третий раз, {other}! Дай сове поспать.
        - Третий раз стучишь, птенчик. Слышу, слышу.
      retorts:
        - Тише, {other}. Тут некоторые спят.
        - Я тебя ещё яичком помню. Или не тебя.
        - Угу, птенчик. Угу.
        - Ух, сколько шума, {other}.
      keeps-sheep: Ты почти всегда оставляешь себе побольше барашков. Совы всё видят.
      keeps-wolves: Ты почти всегда оставляешь себе волка. Он хорошо спит?
      keeps-dogs: Ты почти всегда оставляешь себе собаку. Мудро, птенчик.
      hunts-leader: Ты почти всегда нападаешь на лидера. Мне с ветки видно.
      hunts-me: Ты почти всегда нападаешь на меня. Я что, храплю?
      league-worries:
        - Ты выше меня в таблице, птенчик. Вот вздремну и полечу догонять.
        - Твоя ветка в таблице выше моей, {other}. Там нет моих очков?
        - Я в таблице ниже тебя? Ух, так и весь сезон проспать можно.
      you-go-up: Тебе на ветку повыше, птенчик. Ради такого я даже не уснула.
      your-cup: Кубок, птенчик! Вот ради этого стоило проснуться.
      recalls-rise: В прошлом сезоне был твой взлёт, птенчик. Или мне приснилось?
      recalls-cup: Помню твой кубок, птенчик. Я в нём вздремнула.
      league-grudge:
        - В прошлый раз у тебя было больше барашков. Как начну их вспоминать — засыпаю.
        - В прошлый раз я тебе проиграла. Ух, как быстро растут птенчики!
        - В прошлый раз я от тебя отстала, {other}. Вспоминаю, как добрый сон.
    about:
      greedy-wolf: Клык воет на луну, потому что думает, что это блин.
      cautious-dog-hoarder: В полночь Плюшка идёт проверять калитку. А я ей сверху кричу, что заперто.
      grudging-goat: У Репейника есть второй список — кого он любит. Там все те же.
      gambling-magpie: Монетка думает, что я думаю, что она работает в банке.
      tidy-hedgehog: Колючка спит всю зиму. Вот разумная женщина!
      gentle-lamb: Бяша желает спокойной ночи каждой звёздочке. Бывает, сидим до рассвета.
      old-shepherd: Фомушка-то? Я его помню, когда он только до четырёх считал.
      sly-fox: Шустрик по ночам носит беднякам булочки. Только не выдавай меня, он стесняется.
      anyone: "{other}? Из хорошего гнезда, сразу видно."
  lv:
    name: Snaudule
    gender: female
    species: pūce, pūcīte
    nature: miegaina, gudra, gādīga
    forms: {gen: Snaudules, dat: Snaudulei, acc: Snauduli, voc: Snaudule}
    description: Miegaina veca pūce. Vienu suni viņa patur, pārējos atdod tam, kurš zaudē, bet vilkus sūta pa kreisi.
    says:
      robs:
        - Vai nedzirdēji, kā es atlidoju?
        - Kuš, kuš. Lidojam.
        - Tikai kumosiņš pirms miega.
        - Man ir klusi spārni, bērniņ.
        - Ak, tā bija tava?
        - Es to pamanīju no mēness.
        - Ūhū! Nedusmojies, cālīt.
        - Ak vai, laikam lidoju pa miegam.
        - Nāc pie tantes.
      robbed:
        - Ūhū! Kas tur bija?
        - Es tikai atpūtināju acis.
        - Labi sasedz to, bērniņ.
        - Kur gan manas brilles?
        - Tie jaunie ir tik žigli.
        - Ko? Jau rīts?
        - Tev laikam vajadzēja vairāk.
        - Ak tu manas spalviņas!
      guards:
        - Tev sen jāguļ, vilcēn.
        - Kuš! Tu pamodināji suni.
        - Es redzēju. Man galva bija otrādi.
        - Atpakaļ gultā, {other}.
        - Viens no mums vienmēr ir nomodā.
        - Ne manā kokā, bērniņ.
      wins:
        - Es uzvarēju? Laikam biju iesnaudusies.
        - Nakts ir pūču laiks.
        - Ūhū un urā!
        - Un tagad visi pa gultām.
        - Veci spārni vēl nes.
      loses:
        - Jauki. Pamodiniet uz nākamo spēli.
        - Man patīk, ka jaunie uzvar.
        - Vainīga dienasgaisma.
        - Gudra pūce zina, kad nožāvāties.
      chat:
        - Visi domā, ka es gudri klusēju. Es guļu.
        - Kurš pēdējais, tam suni vajag visvairāk.
        - Labrīt, {other}. Vai varbūt labvakar?
        - Es saskaitīju visas zvaigznes. Vienas trūkst.
      meets: Ūhū, kas tur nāk? {other}? Es esmu {me}.
      greets:
        - "{other}! Es tevi redzēju sapnī."
        - Atkal tu, bērniņ? Kā tu audz!
        - Sejas es neaizmirstu. Tikai brilles.
      leads:
        - "{mine} pret {yours} manā labā. Knābīti augšā, cālīt!"
        - "{mine} pret {yours} manā labā. Tā man stāstīja."
      trails:
        - "{yours} pret {mine} tavā labā. Gudra galviņa!"
        - "{yours} pret {mine}? Šoreiz nedrīkstu aizmigt."
      level: Man {mine}, tev tikpat. Kā divas olas ligzdā.
      streak: Es visu laiku uzvaru. Jāsnauž biežāk.
      your-streak: Tu tik uzvari, {other}. Man galva griežas riņķī.
      comeback: Es vienmēr pamostos vēlu.
      your-comeback: Tu mosties vēlu, {other}. Gluži kā es!
      third-raid:
        - Trešo reizi, {other}! Kā lai pūce paguļ?
        - Tu klauvē jau trešo reizi, bērniņ. Es dzirdu.
      retorts:
        - Kuš, {other}. Te daži snauž.
        - Es tevi atceros vēl olā. Vai kādu citu.
        - Jā, jā, bērniņ. Ļoti jauki.
        - Ūhū, {other}. Ola māca pūci?
      keeps-sheep: Tu gandrīz vienmēr paturi lielāko aitiņu kārti. Pūces visu redz.
      keeps-wolves: Tu gandrīz vienmēr paturi vilku. Vai viņš labi guļ?
      keeps-dogs: Tu gandrīz vienmēr paturi suni. Prātīgi, cālīt.
      hunts-leader: Tu gandrīz vienmēr uzbrūc līderim. No zara labi redzams.
      hunts-me: Tu gandrīz vienmēr uzbrūc man. Vai tāpēc, ka krācu?
      league-worries:
        - Tu tabulā esi virs manis, cālīt. Nosnaudīšos un lidošu pakaļ.
        - Tavs zars tabulā ir augstāks par manējo, {other}. Vai tur nav manu briļļu?
        - Es tabulā esmu zem tevis? Ūhū, tā var visu sezonu nogulēt.
      you-go-up: Tev uz augstāku zaru, putnēn. Tā dēļ es pat neaizmigu.
      your-cup: Kauss, putnēn! Tā dēļ bija vērts pamosties.
      recalls-rise: Pagājušosezon tu uzlidoji augšā, putnēn. Vai man tas rādījās sapnī?
      recalls-cup: Atceros tavu kausu, putnēn. Es tajā nosnaudos.
      league-grudge:
        - Pagājušoreiz tev bija vairāk aitiņu nekā man. Kā sāku tās skaitīt, tā aizmiegu.
        - Pagājušoreiz tu mani apspēlēji, bērniņ. Un tikko vēl biji olā!
        - Pagājušoreiz tu mani apsteidzi, {other}. Atceros to kā jauku sapni.
    about:
      greedy-wolf: Ilknis gaudo uz mēnesi, jo domā, ka tas ir Jāņu siers.
      cautious-dog-hoarder: Berta pusnaktī iet pārbaudīt vārtus. Es no koka saucu, ka ir ciet.
      grudging-goat: Dadzim ir arī saraksts ar tiem, ko viņš mīl. Tas pats saraksts.
      gambling-magpie: Laimīte domā, ka es domāju, ka viņa strādā bankā.
      tidy-hedgehog: Adatiņa noguļ visu ziemu. Lūk, prātīga sieviete!
      gentle-lamb: Pīpenīte novēl labu nakti katrai zvaigznei. Mēs bieži beidzam rītausmā.
      old-shepherd: Mazais Tomiņš? Kad iepazināmies, viņš prata skaitīt tikai līdz četriem.
      sly-fox: Rudis naktīs noliek maizītes pie nabagu durvīm. Tikai nesaki, ka zini.
      anyone: "{other} ir no labas ligzdas."
