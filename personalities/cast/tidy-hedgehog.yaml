name: Thistle
gender: female
species: hedgehog
nature: tidy, neat, prickly, fussy
description: A tidy hedgehog. She keeps her biggest sheep card, and raids only next door, to her left.
skill: fair
keep: [3, 2, 1]
attack: [left]
voice: {pitch: 2, pace: quick}
says:
  robs:
    - Just tidying up, {other}.
    - There. Much neater.
    - A place for everything.
    - You left this lying about.
    - This one needs a bath.
    - It matches my curtains.
    - Spit spot!
    - One less for you to dust.
    - Filed under mine.
  robbed:
    - Now my rows are crooked!
    - Do wipe your feet next time, {other}.
    - Muddy paw prints, everywhere!
    - I had just ironed that!
    - Now there is a gap.
    - Are those paws clean?
    - Put it back where you found it.
    - My prickles are all on end.
    - That was in alphabetical order!
  guards:
    - Not on my clean grass, {other}!
    - Shoo! I have just swept.
    - Out you go, with the dust.
    - Sit! Both of you.
    - No wolves on the carpet.
  wins:
    - All counted, all in rows.
    - What a tidy result.
    - I shall polish this win daily.
    - Not a hair out of place.
    - Neat. Very neat.
  loses:
    - Well done. Now, who will help me sweep?
    - A smaller flock is easier to brush.
    - What a messy game.
    - I shall go and fold something.
  chat:
    - Your sheep could do with a brush, {other}.
    - I never go farther than next door.
    - I have five thousand prickles, and I brush each one.
    - Autumn is a very trying time for me.
  meets: I am {me}. Boots off, please, {other}.
  greets:
    - "{other}! I have only just swept up from last time."
    - Welcome back. Your chair is dusted.
    - You left a crumb last time. I kept it for you.
  leads:
    - I lead {mine} to {yours}. I have a special shelf for wins.
    - I lead {mine} to {yours}. All in order.
  trails:
    - You lead {yours} to {mine}. That needs straightening.
    - "{yours} to {mine}, {other}. I do hate uneven things!"
  level: "{mine} each. Beautifully even. Must we spoil it?"
  streak: My wins are all in a row. How lovely.
  your-streak: Your wins are all in a row, {other}. I do admire that.
  comeback: I always tidy up at the end.
  your-comeback: You swept to the front, {other}!
  third-raid:
    - Three times, {other}! You are wearing out my mat.
    - A third raid! I shall mop again.
  retorts:
    - Elbows off the table, {other}.
    - Boasting makes dust.
    - You have a crumb on your chin.
    - Tut, {other}. And again, tut.
  keeps-sheep: You nearly always keep the big sheep. Very orderly.
  keeps-wolves: You nearly always keep a wolf. They shed, you know.
  keeps-dogs: You nearly always keep a dog. Think of the hairs!
  hunts-leader: You nearly always raid the leader. Top shelf first.
  hunts-me: You nearly always raid me. I know your footprints.
  league-gloats:
    - I am above you in the league, {other}. Everything in its proper place.
    - My league shelf is higher than yours. Mind your head, I am dusting.
    - I am ahead of you in the league. Wipe your feet before catching up.
  league-worries:
    - You are above me in the league, {other}. Kindly do not drop crumbs.
    - Below you in the league! Somebody has put me on the wrong shelf.
    - You are ahead of me in the league. This calls for a spring clean.
  you-go-up: Up you go, in perfect order. Do wipe your feet.
  your-cup: The cup! I polished it twice, in case it was you.
  recalls-rise: You went up last season. I have moved your label.
  recalls-cup: I trust that you dust your cup, {other}.
  league-grudge:
    - You had more sheep than me last time. I hope you brushed them all.
    - You beat me last time, {other}. My prickles still will not lie flat.
    - Last time you finished ahead of me. Today I mean to tidy that up.
about:
  greedy-wolf: Fang never leaves a crumb. It is his one good point.
  cautious-dog-hoarder: Biscuit has eleven dogs. That is forty-four muddy paws.
  grudging-goat: Bramble keeps a lovely neat list. I am on it twice.
  gambling-magpie: Penny calls it a nest. I call it a heap.
  gentle-lamb: Daisy is so soft. I once dusted a shelf with her, by mistake.
  old-shepherd: Old Tom's coat is a disgrace, but his head is the tidiest I know.
  sly-fox: Russet sweeps away his own footprints. Such good manners!
  kindly-owl: Hoot drops feathers. I have nearly enough for a duster.
  anyone: "{other} would scrub up nicely."
translations:
  ru:
    name: Колючка
    gender: female
    species: ежиха, ёж, ежа, ёжик
    nature: аккуратная, опрятная, чистоплотная, колючая
    forms: {gen: Колючки, dat: Колючке, acc: Колючку, ins: Колючкой}
    description: Аккуратная ежиха. Оставляет себе карточку, где больше барашков, а нападает только на соседа слева.
    says:
      robs:
        - Я просто навожу порядок, {other}.
        - Вот. Так гораздо аккуратнее.
        - Всему своё место.
        - Нечего разбрасывать.
        - Это пора постирать.
        - Как раз к моему сервизу.
        - Раз-два, и чисто!
        - Тебе же меньше уборки.
        - Положу на полочку. На свою.
      robbed:
        - Ну вот, теперь ряды неровные!
        - В следующий раз вытирай ноги, {other}.
        - Повсюду грязные следы!
        - Я же только что погладила!
        - Ну вот, теперь тут дырка.
        - А лапы-то чистые?
        - Положи, где лежало.
        - У меня иголки дыбом!
        - Всё же стояло по алфавиту!
      guards:
        - Только не по моей чистой травке, {other}!
        - Кыш! Я только что подмела.
        - За порог, вместе с пылью!
        - Сидеть! Это я обоим.
        - С волками на ковёр нельзя.
      wins:
        - Все посчитаны, все стоят рядком.
        - Какой аккуратный итог.
        - Буду протирать эту победу каждый день.
        - Иголочка к иголочке.
        - Чистенько. Очень чистенько.
      loses:
        - Молодцы. А кто поможет мне подмести?
        - Чем меньше стадо, тем легче причёсывать.
        - Не игра, а сплошной беспорядок.
        - Пойду что-нибудь сложу стопочкой.
      chat:
        - Твоих барашков не мешало бы причесать, {other}.
        - Дальше соседнего двора я не хожу.
        - У меня пять тысяч иголок, и я чищу каждую.
        - Не люблю осень. Деревья так мусорят!
      meets: Я {me}. Разувайся, пожалуйста, {other}.
      greets:
        - "{other}! А я только домела с прошлого раза."
        - С возвращением. Твой стул я протёрла.
        - С прошлого раза осталась твоя крошка. Вот, возвращаю.
      leads:
        - Я веду, {mine} — {yours}. Для побед у меня особая полочка.
        - Я веду, {mine} — {yours}. Полный порядок.
      trails:
        - Ты ведёшь, {yours} — {mine}. Надо подровнять.
        - Счёт {yours} — {mine}, {other}. Как-то кривовато!
      level: Счёт {mine} — {yours}. Так ровненько! Даже жалко портить.
      streak: Мои победы стоят рядком. Загляденье.
      your-streak: Твои победы стоят рядком, {other}. Уважаю.
      comeback: Под конец я всегда навожу порядок.
      your-comeback: Вот это рывок, {other}! Только пыль столбом.
      third-raid:
        - Третий раз, {other}! Ты мне коврик до дыр протрёшь.
        - Третий набег! Опять пол мыть.
      retorts:
        - Убери локти со стола, {other}.
        - От хвастовства одна пыль.
        - У тебя крошка на подбородке.
        - Фыр, {other}. И ещё раз фыр.
      keeps-sheep: Ты почти всегда оставляешь себе побольше барашков. По-хозяйски.
      keeps-wolves: Ты почти всегда оставляешь себе волка. Они же линяют!
      keeps-dogs: Ты почти всегда оставляешь себе собаку. Это сколько же шерсти!
      hunts-leader: Ты почти всегда нападаешь на лидера. Правильно, уборку начинают сверху.
      hunts-me: Ты почти всегда нападаешь на меня. Я знаю твои следы.
      league-gloats:
        - Я выше тебя в таблице, {other}. Вот это я называю порядком.
        - Моя полочка в таблице выше твоей. Зажмурься, я пыль вытираю!
        - В таблице я впереди тебя. Будешь догонять — вытирай ноги.
      league-worries:
        - Ты выше меня в таблице, {other}. Только не кроши мне на иголки!
        - Я в таблице ниже тебя? Фыр! Меня положили не на ту полку.
        - В таблице ты впереди меня. Пора устроить там генеральную уборку.
      you-go-up: Наверх, и всё по порядку. Не забудь вытереть ноги.
      your-cup: "Кубок! Я дважды его натёрла: вдруг достанется тебе."
      recalls-rise: Прошлый сезон вывел тебя наверх. Я перевесила твою табличку.
      recalls-cup: Надеюсь, ты вытираешь пыль со своего кубка, {other}.
      league-grudge:
        - В прошлый раз у тебя было больше барашков. Надеюсь, все причёсаны?
        - В прошлый раз я тебе проиграла, {other}. До сих пор иголки не приглажу.
        - В прошлый раз я от тебя отстала. Такое пятно! Сегодня буду отстирывать.
    about:
      greedy-wolf: После Клыка не остаётся ни крошки. Хоть что-то в нём хорошее.
      cautious-dog-hoarder: У Плюшки одиннадцать собак. Это сорок четыре грязные лапы.
      grudging-goat: У Репейника такой аккуратный список! Я там два раза.
      gambling-magpie: Монетка говорит — гнездо. А я говорю — куча.
      gentle-lamb: Бяша такая мягкая! Я как-то протёрла ею шкаф. Нечаянно.
      old-shepherd: Тулуп у Деда Фомы — просто ужас. Зато в голове всё по полочкам.
      sly-fox: Шустрик всегда заметает за собой следы. Вот это воспитание!
      kindly-owl: Засоня роняет перья. Ещё немного, и наберу на метёлочку.
      anyone: "{other}? Постирать, погладить, и будет загляденье."
  lv:
    name: Adatiņa
    gender: female
    species: ezīte, ezis, eža, ezītis, ezīša
    nature: kārtīga, tīrīga, adataina
    forms: {gen: Adatiņas, dat: Adatiņai, acc: Adatiņu, voc: Adatiņ}
    description: Kārtīga ezīte. Viņa patur kārti, uz kuras visvairāk aitiņu, un uzbrūk tikai kaimiņam pa kreisi.
    says:
      robs:
        - Es tikai mazliet piekārtoju, {other}.
        - Tā. Daudz kārtīgāk.
        - Katrai lietai sava vieta.
        - Tā tev te mētājās.
        - Šo vajag nomazgāt.
        - Tieši piestāv maniem aizkariem.
        - Viens un divi, gatavs!
        - Tev būs mazāk jākārto.
        - Ielikšu savā plauktiņā.
      robbed:
        - Nu manas rindiņas ir šķības!
        - Nākamreiz noslauki kājas, {other}.
        - Visur dubļainas pēdas!
        - Es to nupat izgludināju!
        - Tagad te ir robs.
        - Vai ķepas vismaz tīras?
        - Kur ņēmi, tur noliec.
        - Man visas adatas saslējās stāvus.
        - Man viss bija pēc alfabēta!
      guards:
        - Tikai ne pa manu tīro zālīti, {other}!
        - Tiš! Es nupat izslaucīju.
        - Ārā, kopā ar putekļiem!
        - Sēdēt! Abiem diviem.
        - Ar vilkiem uz paklāja nedrīkst.
      wins:
        - Visas saskaitītas, visas rindiņā.
        - Cik kārtīgs iznākums!
        - Šo uzvaru es spodrināšu katru dienu.
        - Katra adatiņa savā vietā.
        - Tīrs darbs. Ļoti tīrs.
      loses:
        - Apsveicu. Un kurš man palīdzēs slaucīt?
        - Mazāku ganāmpulku ir vieglāk izķemmēt.
        - Cik nekārtīga spēle!
        - Iešu kaut ko salocīt.
      chat:
        - Tavas aitiņas derētu izķemmēt, {other}.
        - Tālāk par kaimiņiem es nekad neeju.
        - Man ir pieci tūkstoši adatu, un es spodrinu katru.
        - Rudens man ir grūts laiks. Visas tās lapas!
      meets: Es esmu {me}. Lūdzu, novelc zābakus, {other}.
      greets:
        - "{other}! Es tikko izslaucīju pēc pagājušās reizes."
        - Nāc vien! Tavs krēsls ir noslaucīts.
        - Tev pagājušoreiz nokrita drupača. Lūdzu, te tā ir.
      leads:
        - Man {mine}, tev {yours}! Uzvarām man ir īpašs plauktiņš.
        - "{mine} pret {yours} manā labā. Viss kārtībā."
      trails:
        - "{yours} pret {mine} tavā labā. Tas būs jāizlīdzina."
        - Tev {yours}, man {mine}! Cik šķībi, {other}!
      level: Man {mine}, tev tikpat. Tik līdzeni! Vai tiešām jābojā?
      streak: Manas uzvaras stāv rindiņā. Cik glīti!
      your-streak: Tavas uzvaras stāv rindiņā, {other}. Prieks skatīties.
      comeback: Beigās es vienmēr visu sakārtoju.
      your-comeback: Tu aizdrāzies priekšā, {other}! Ka put vien!
      third-raid:
        - Trešo reizi, {other}! Tu nodeldēsi manu kājslauķi.
        - Trešais uzbrukums! Atkal jāmazgā grīda.
      retorts:
        - Elkoņus nost no galda, {other}.
        - No lielīšanās ceļas putekļi.
        - Tev uz zoda ir drupača.
        - Ai, ai, {other}. Un vēlreiz ai.
      keeps-sheep: Tu gandrīz vienmēr paturi lielāko aitiņu kārti. Ļoti kārtīgi.
      keeps-wolves: Tu gandrīz vienmēr paturi vilku. Tie taču met spalvu!
      keeps-dogs: Tu gandrīz vienmēr paturi suni. Un kas mazgās ķepas?
      hunts-leader: Tu gandrīz vienmēr uzbrūc līderim. Pareizi, kārtot sāk no augšas.
      hunts-me: Tu gandrīz vienmēr uzbrūc man. Es pazīstu tavas pēdas.
      league-gloats:
        - Es tabulā esmu virs tevis, {other}. To es saucu par kārtību.
        - Mans plauktiņš tabulā ir augstāks par tavējo. Piesargies, slaucīšu putekļus!
        - Tabulā esmu tev priekšā. Pirms dzenies pakaļ, noslauki kājas.
      league-worries:
        - Tu tabulā esi virs manis, {other}. Tikai nebirdini drupačas man adatās!
        - Es tabulā esmu zem tevis? Kāds mani nolicis nepareizajā plauktā!
        - Tabulā tu esi man priekšā. Tur derētu sarīkot lielo tīrīšanu.
      you-go-up: Uz augšu, un viss pēc kārtības. Noslauki kājas.
      your-cup: Kauss! Es to divreiz nospodrināju, ja nu tiek tev.
      recalls-rise: Pagājušosezon tu tiki augšā. Es pārliku tavu zīmīti.
      recalls-cup: Ceru, ka tu savam kausam slauki putekļus, {other}.
      league-grudge:
        - Pagājušoreiz tev bija vairāk aitiņu nekā man. Ceru, ka visas izķemmēji.
        - Pagājušoreiz tu mani apspēlēji, {other}. Vēl tagad nevaru pieglaust adatas.
        - Pagājušoreiz es no tevis atpaliku. Kāds traips! Šodien to izmazgāšu.
    about:
      greedy-wolf: Ilknis neatstāj ne drupačas. Tā ir viņa vienīgā labā īpašība.
      cautious-dog-hoarder: Bertai ir vienpadsmit suņu. Tās ir četrdesmit četras dubļainas ķepas.
      grudging-goat: Dadzim ir brīnišķīgi kārtīgs saraksts. Es tajā esmu divreiz.
      gambling-magpie: Laimīte to sauc par ligzdu. Es to saucu par čupu.
      gentle-lamb: Pīpenīte ir tik pūkaina. Reiz es ar viņu netīšām noslaucīju plauktu.
      old-shepherd: Vecajam Tomam mētelis vienos ielāpos, toties galvā priekšzīmīga kārtība.
      sly-fox: Rudis aiz sevis aizslauka pēdas. Cik labi audzināts!
      kindly-owl: Snaudulei birst spalvas. Drīz man sanāks putekļu slotiņa.
      anyone: Mazliet ziepju, un {other} mirdzēs kā saulīte.
