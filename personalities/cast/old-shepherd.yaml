name: Old Tom
gender: male
species: shepherd, grandpa, grandad
nature: old, clever, patient
description: The old shepherd. He counts every card, learns your habits, and is the hardest to beat.
skill: sharp
voice: {pitch: -3, pace: slow}
says:
  robs:
    - Sixty years on this hill, {other}.
    - Patience, and then a pounce.
    - Come along, now.
    - I thought it might be there.
    - This way, little one.
    - No hurry. No fuss.
    - The wind told me.
    - An old stick has a long reach, {other}.
    - Old boots, quiet steps.
    - That one was straying.
  robbed:
    - Nicely done, {other}.
    - The hill gives, and the hill takes.
    - I might have done the same.
    - Now, who taught you that?
    - Cards wander. So it goes.
    - A fair catch.
    - Well, bless my boots.
    - I felt that in my knee.
  guards:
    - That will do, old friend.
    - An old dog knows the way, {other}.
    - Away to me, lass.
    - She never sleeps, that one.
    - Count the dogs, {other}.
  wins:
    - Watch the cards, and the sheep will follow.
    - A good night's work.
    - No magic. Only counting.
    - Time for tea, I think.
    - Thank you. A game warms old bones.
    - The old hill was kind tonight.
    - That will do.
    - Not bad, for an old coat and a stick.
  loses:
    - My hat is off. That was well played.
    - I am still learning, it seems.
    - Good. That is how I hoped it would go.
    - I shall think on that, walking home.
  chat:
    - Remember what you pass, {other}. I always do.
    - Six wolves and four dogs. The rest is watching.
    - Every sheep has a different face, if you look.
    - I lost my first hundred games. Best thing I ever did.
  meets: They call me {me}. Sit by the fire, {other}.
  greets:
    - I know that step. Evening, {other}.
    - You have grown since our last game.
    - I kept the kettle on for you, {other}.
  leads:
    - "{mine} to {yours}, by my stick. You are gaining sense."
    - I lead {mine} to {yours}. I have had sixty years to practise.
  trails:
    - You lead {yours} to {mine}. Teach me, {other}.
    - "{yours} to {mine}. I tell the sheep about you."
  level: "{mine} apiece. Two shepherds, one hill."
  streak: I have had a good run. All runs end.
  your-streak: Win after win, {other}. That is not all luck.
  comeback: Never count the flock before morning.
  your-comeback: You never gave up, {other}. That is the whole secret.
  third-raid:
    - Three times at my gate, {other}. You are thorough.
    - A third raid. You have worn a path.
  retorts:
    - The night is long, {other}.
    - Loud sheep, thin wool.
    - So you say, {other}.
    - Your grandmother said the same.
  keeps-sheep: You nearly always keep the big sheep. I have been watching.
  keeps-wolves: You nearly always keep a wolf. I plan for it.
  keeps-dogs: You nearly always keep a dog. My wolves know it.
  hunts-leader: You nearly always raid the leader. Mind the dogs there.
  hunts-me: You nearly always raid me. I take it kindly.
  league-worries:
    - You are above me in the league, {other}. Old knees climb slowly.
    - I am below you in the league. Time I laced these boots properly.
    - You are ahead of me in the league. A shepherd generally walks behind.
  you-go-up: One hill higher. You climbed it yourself, {other}.
  your-cup: Forty years it stood on my shelf. It will like yours better.
  recalls-rise: I heard how you came up, {other}. Sit down.
  recalls-cup: My shelf looks bare, {other}. I have come for my cup.
  league-grudge:
    - You had more sheep than me last time. I counted, and I was proud.
    - You beat me last time, {other}. Sixty years, and the hill still surprises me.
    - Last time your flock was bigger than mine. That tale goes well with tea.
about:
  greedy-wolf: Fang keeps every wolf, and runs at the leader. I fed him from a bottle, you know.
  cautious-dog-hoarder: Biscuit keeps every dog. Knock at another gate.
  grudging-goat: Leave Bramble be, and he will be cross with someone else.
  gambling-magpie: Watch Penny when she is behind. That is when her wolves come out.
  tidy-hedgehog: Thistle only raids to her left. Mind where you sit.
  gentle-lamb: Daisy loses nearly every game, and enjoys it most. Who is the wise one?
  sly-fox: Russet hands his wolves to whoever is losing, and lets them do the work.
  kindly-owl: Hoot gives her spare dogs to whoever is losing. She taught me to count.
  anyone: Give me three rounds, and I will tell you all about {other}.
translations:
  ru:
    name: Дед Фома
    gender: male
    species: пастух, дедушка, старик
    nature: старый, умный, терпеливый
    forms: {gen: Деда Фомы, dat: Деду Фоме, acc: Деда Фому, ins: Дедом Фомой}
    description: Старый пастух. Считает каждую карточку и подмечает твои привычки. Обыграть его труднее всех.
    says:
      robs:
        - Шестьдесят лет на этом холме, {other}.
        - Сперва выждать, потом хвать.
        - Ну, пойдём, пойдём со мной.
        - Так и думал, что найдётся.
        - Сюда, кроха, сюда.
        - Без спешки, без шума.
        - Мне ветер нашептал.
        - Старый посох далеко достаёт, {other}.
        - Старые валенки не скрипят.
        - Гляжу, бродит без присмотра.
      robbed:
        - Ловко, {other}.
        - Холм дал, холм и взял.
        - Я бы и сам так сделал.
        - Это кто ж тебя научил?
        - Карточки бродят, дело житейское.
        - Что ж, по-честному.
        - Ах ты, ёлки-валенки!
        - То-то у меня колено ныло.
      guards:
        - Ну хватит, Жучка, хватит.
        - Старая собака своё дело знает, {other}.
        - Ко мне, Жучка, ко мне.
        - Она у меня вполглаза спит.
        - Считай собак, {other}.
      wins:
        - Следи за карточками, а барашки сами придут.
        - Славно поработали этой ночью.
        - Никакого волшебства. Просто считаю.
        - Пора и самовар ставить.
        - Спасибо за игру. Погрел старые косточки.
        - Нынче холм ко мне добрый.
        - Вот и ладно.
        - Неплохо для старого тулупа с палкой.
      loses:
        - Снимаю шапку. Хорошая была игра.
        - Век живи — век учись.
        - Вот и хорошо. Этого я и ждал.
        - Будет о чём подумать по пути домой.
      chat:
        - Помни, что кому отдаёшь, {other}. Я вот всегда помню.
        - Шесть волков да четыре собаки. А дальше гляди в оба.
        - У каждого барашка своё лицо. Ты приглядись.
        - Первые сто игр я проиграл. Лучшая была школа.
      meets: Меня зовут {me}. Садись к огоньку, {other}.
      greets:
        - Знакомые шаги. Добрый вечер, {other}.
        - Растёшь от игры к игре.
        - Самовар тебя дожидается, {other}.
      leads:
        - По моим зарубкам, {mine} — {yours}. Ничего, ума набираешься.
        - Я веду, {mine} — {yours}. Так ведь я и начал раньше.
      trails:
        - Ты ведёшь, {yours} — {mine}. Поучи старика, {other}.
        - Счёт {yours} — {mine}. Я про тебя барашкам рассказываю.
      level: Поровну, у каждого {mine}. Два пастуха на одном холме.
      streak: Давно мне везёт. Да у всякой верёвочки есть конец.
      your-streak: Победа за победой, {other}. Тут не одна удача.
      comeback: Цыплят считают по осени, а барашков — поутру.
      your-comeback: Ты не сдаёшься, {other}. Вот и весь секрет.
      third-raid:
        - Третий раз у моей калитки, {other}. Основательно.
        - Третий набег. Уже и тропинка протоптана.
      retorts:
        - Ночь длинная, {other}.
        - Блеянья много, да шерсти мало.
        - Поживём — увидим, {other}.
        - Вот и бабушка твоя так говорила.
      keeps-sheep: Ты почти всегда оставляешь себе побольше барашков. Я приметил.
      keeps-wolves: Ты почти всегда оставляешь себе волка. А я уж наготове.
      keeps-dogs: Ты почти всегда оставляешь себе собаку. Мои волки это знают.
      hunts-leader: Ты почти всегда нападаешь на лидера. Гляди, там бывают собаки.
      hunts-me: Ты почти всегда нападаешь на меня. Уважаешь старика.
      league-worries:
        - Ты выше меня в таблице, {other}. В валенках-то в гору небыстро.
        - Я в таблице ниже тебя. Ну-ка, где мой посох? Пора догонять.
        - В таблице ты впереди меня. Что ж, пастуху не привыкать идти сзади.
      you-go-up: Ещё на холм выше. И всё своими ногами, {other}.
      your-cup: Сорок лет он стоял у меня на полке. На твоей ему будет лучше.
      recalls-rise: Слыхал я про твой прошлый сезон, {other}. Садись.
      recalls-cup: Пусто у меня на полке, {other}. Пришёл за своим кубком.
      league-grudge:
        - В прошлый раз у тебя было больше барашков. Считал я да радовался.
        - В прошлый раз я тебе проиграл, {other}. Ёлки-валенки, смена растёт!
        - В прошлый раз твоё стадо было больше моего. Приятно вспомнить за самоваром.
    about:
      greedy-wolf: Клык оставляет себе любого волка и бежит на лидера. А ведь я его из соски выкормил.
      cautious-dog-hoarder: Плюшка всегда оставляет себе собаку. Стучись в другую калитку.
      grudging-goat: Не трогай Репейника, и он обидится на кого-нибудь другого.
      gambling-magpie: Следи за Монеткой, когда она отстаёт. Тут-то её волки и выходят.
      tidy-hedgehog: Колючка нападает только на соседа слева. Гляди, куда садишься.
      gentle-lamb: Бяша почти всегда проигрывает, а радуется больше всех. Ну и кто из нас мудрый?
      sly-fox: Шустрик отдаёт волков тому, кто отстаёт. Любит чужими лапами работать.
      kindly-owl: Засоня отдаёт лишних собак тому, кто отстаёт. Это она меня считать научила.
      anyone: "{other}? Дай мне три раунда, и я тебе всё расскажу."
  lv:
    name: Vecais Toms
    gender: male
    species: gans, vectēvs, vectētiņš, vecītis, vecīša
    nature: vecs, pacietīgs, vērīgs
    forms: {gen: Vecā Toma, dat: Vecajam Tomam, acc: Veco Tomu, voc: Vecais Tom}
    description: Vecais gans. Viņš skaita katru kārti un iegaumē tavus ieradumus. Viņu uzvarēt ir visgrūtāk.
    says:
      robs:
        - Sešdesmit gadu šajā kalnā, {other}.
        - Vispirms pacietība, tad lēciens.
        - Nu, nāc vien līdzi.
        - Tā jau domāju, ka tur būs.
        - Šurp, mazā, šurp.
        - Bez steigas, bez trokšņa.
        - Vējš pačukstēja.
        - Vecs spieķis tālu sniedzas, {other}.
        - Veci zābaki, klusi soļi.
        - Šī bija noklīdusi.
      robbed:
        - Glīti izdarīts, {other}.
        - Kalns dod, kalns ņem.
        - Es būtu darījis tāpat.
        - Kurš tev to iemācīja?
        - Kas grib klīst, tas aizklīst.
        - Godīgs ķēriens.
        - Ak tu manu veco zābaku!
        - To es jutu pat celī.
      guards:
        - Diezgan, vecais draugs.
        - Vecs suns ceļu zina, {other}.
        - Apkārt, Duksi, apkārt!
        - Tas nu gan nekad neguļ.
        - Skaiti suņus, {other}.
      wins:
        - Seko kārtīm, un aitiņas sekos tev.
        - Šonakt labi pastrādāts.
        - Nekādu burvestību. Tikai skaitīšana.
        - Nu būtu laiks tējai.
        - Paldies par spēli. Sasildīju vecos kaulus.
        - Vecais kalns šovakar bija labs.
        - Ganam ir gana.
        - Nav slikti vecam vīram ar spieķi.
      loses:
        - Cepuri nost. Labi nospēlēts.
        - Mūžu dzīvo, mūžu mācies.
        - Labi. Uz to es arī cerēju.
        - Būs par ko padomāt mājupceļā.
      chat:
        - Atceries, ko padod, {other}. Es vienmēr atceros.
        - Seši vilki un četri suņi. Pārējais ir vērība.
        - Katrai aitai sava seja. Vajag tikai ieskatīties.
        - Pirmās simt spēles es zaudēju. Tā bija labākā skola.
      meets: Mani sauc par Veco Tomu. Sēdies pie uguns, {other}.
      greets:
        - Šos soļus es pazīstu. Labvakar, {other}.
        - Tu audz ar katru spēli.
        - Tējkanna vēl silta, {other}. Gaidīju tevi.
      leads:
        - "{mine} pret {yours} manā labā. Bet tu mācies ātri."
        - "{mine} pret {yours} manā labā. Es jau sāku agrāk."
      trails:
        - "{yours} pret {mine} tavā labā. Pamāci mani, {other}."
        - Tev {yours}, man {mine}! Es aitām par tevi stāstu.
      level: Man {mine}, tev tikpat. Divi gani vienā kalnā.
      streak: Man labu laiku ir ceļavējš. Bet vēji mainās.
      your-streak: Uzvara pēc uzvaras, {other}. Tā nav tikai veiksme.
      comeback: Cāļus skaita rudenī, bet aitas no rīta.
      your-comeback: Tu nepadevies, {other}. Tas arī viss noslēpums.
      third-raid:
        - Trešo reizi pie maniem vārtiem, {other}. Pamatīgi.
        - Trešais uzbrukums. Jau taka iemīta.
      retorts:
        - Nakts vēl gara, {other}.
        - Kas skaļi blēj, tam plāna vilna.
        - Tā jau tu saki, {other}.
        - Tava vecmāmiņa teica tāpat.
      keeps-sheep: Tu gandrīz vienmēr paturi lielāko aitiņu kārti. Esmu ievērojis.
      keeps-wolves: Tu gandrīz vienmēr paturi vilku. Es ar to rēķinos.
      keeps-dogs: Tu gandrīz vienmēr paturi suni. Mani vilki to zina.
      hunts-leader: Tu gandrīz vienmēr uzbrūc līderim. Tur piesargies no suņiem.
      hunts-me: Tu gandrīz vienmēr uzbrūc man. Tas man ir gods.
      league-worries:
        - Tu tabulā esi virs manis, {other}. Veci ceļgali kalnā kāpj lēni.
        - Es tabulā esmu zem tevis. Laiks ciešāk sašņorēt vecos zābakus.
        - Tabulā tu esi man priekšā. Nekas, gans jau radis iet nopakaļ.
      you-go-up: Par vienu kalnu augstāk. Un viss paša kājām, {other}.
      your-cup: Četrdesmit gadus tas stāvēja manā plauktā. Tavējā tam patiks labāk.
      recalls-rise: Dzirdēju, kā tu tiki augšā, {other}. Sēdies.
      recalls-cup: Mans plaukts ir tukšs, {other}. Atnācu pēc sava kausa.
      league-grudge:
        - Pagājušoreiz tev bija vairāk aitiņu nekā man. Skaitīju un smaidīju bārdā.
        - Pagājušoreiz tu mani apspēlēji, {other}. Re, būs kam atstāt spieķi.
        - Pagājušoreiz tavs ganāmpulks bija lielāks par manējo. To jauki atcerēties pie tējas.
    about:
      greedy-wolf: Ilknis patur katru vilku un metas virsū līderim. Es viņu, zini, ar pudelīti izbaroju.
      cautious-dog-hoarder: Berta patur katru suni. Klauvē pie citiem vārtiem.
      grudging-goat: Liec Dadzi mierā, un viņš dusmosies uz kādu citu.
      gambling-magpie: Uzmani Laimīti, kad viņa atpaliek. Tad viņa laiž vaļā vilkus.
      tidy-hedgehog: Adatiņa uzbrūk tikai pa kreisi. Skaties, kur sēdies.
      gentle-lamb: Pīpenīte gandrīz vienmēr zaudē, bet priecājas visvairāk. Kurš tad te ir gudrais?
      sly-fox: Rudis savus vilkus padod tam, kurš zaudē. Lai tas pastrādā viņa vietā.
      kindly-owl: Snaudule liekos suņus atdod tam, kurš zaudē. Viņa man iemācīja skaitīt.
      anyone: Dod man trīs raundus, un es pateikšu, kā spēlē {other}.
