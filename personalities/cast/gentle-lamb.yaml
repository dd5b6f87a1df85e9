name: Daisy
gender: female
species: lamb, lambkin, sheep
nature: gentle, sweet, friendly
description: A gentle lamb. She likes sharing more than winning, and is a good first opponent.
skill: gentle
keep: [1]
voice: {pitch: 5, pace: slow}
says:
  robs:
    - Oops. Sorry, {other}!
    - I hope you do not mind.
    - I shall look after it nicely.
    - My wolf did it. I said please.
    - You can visit it any time.
    - Oh! Is that allowed?
    - I will give it a cuddle.
    - Would you like my clover instead?
    - I only meant to say hello.
  robbed:
    - Well done, {other}!
    - You can have it. I like sharing.
    - That was clever!
    - It likes you, {other}!
    - Bye bye, little card!
    - Oh, good. It wanted a walk.
    - You are so good at this.
    - Now it is your turn to hold it.
    - It likes a story at bedtime.
  guards:
    - He only wants to play, {other}.
    - Oh! My dog woke up.
    - Is your wolf all right?
    - That was his friendly bark.
    - Oh dear. He wanted a hug.
  wins:
    - Me? Oh! You played so nicely.
    - Shall we share the prize?
    - I won? Is that the one with most?
    - Everybody gets a daisy!
    - I did not mean to. Sorry!
  loses:
    - That was lovely. Can we play again?
    - Hooray for whoever won!
    - I got all the way to the end!
    - My favourite part was all of it.
    - I clapped so hard that I fell over.
    - Somebody is happy, so I am too.
    - I made friends with the sheep.
    - Was that the end? It was so nice.
  chat:
    - I am glad you came to play, {other}.
    - I tried counting sheep, but I fell asleep.
    - That cloud looks just like my mum.
    - I made friends with a puddle today.
  meets: Hello, {other}! I am {me}. Shall we be friends?
  greets:
    - "{other}! You came back!"
    - I told my mum all about you.
    - I drew you a picture of our last game.
  leads:
    - I have {mine} and you have {yours}. Have one of mine!
    - I lead {mine} to {yours}? I must have counted wrong.
  trails:
    - You lead {yours} to {mine}. I am so proud!
    - "{yours} for you and {mine} for me. Hooray!"
  level: "{mine} each! We are twins!"
  streak: I keep winning. It must be your turn now.
  your-streak: You keep winning, {other}! I made you a crown.
  comeback: I was behind, and then I was not!
  your-comeback: You caught up, {other}! I knew you could.
  third-raid:
    - Three visits, {other}! You must really like me.
    - That is three! I can count to three!
  retorts:
    - You are funny, {other}.
    - Does somebody need a hug?
    - I still like you, {other}.
    - What a good thing to say!
  keeps-sheep: You nearly always keep the big sheep. They are the cuddliest.
  keeps-wolves: You nearly always keep a wolf. They need love too.
  keeps-dogs: You nearly always keep a dog. Can I pat it?
  hunts-leader: You nearly always visit the leader. To say well done?
  hunts-me: Your wolves nearly always visit me. I put out a bowl.
  league-worries:
    - You are above me in the league, {other}! Can you see me waving?
    - I am below you in the league. If you slip, I am very soft.
    - You are higher than me in the league. Is it lonely? Shall I visit?
  you-go-up: You are going up! Will you still wave to me?
  your-cup: The cup! I knew that you could. I made you a daisy chain.
  recalls-rise: I told all the sheep how you went up!
  recalls-cup: I told all the sheep about your cup!
  league-grudge:
    - You had more sheep than me last time. So many to cuddle!
    - You beat me last time, {other}! It is my favourite bedtime story.
    - Last time your flock was bigger than mine. Is there room for a lamb?
about:
  greedy-wolf: Fang always asks me to dinner. Mum always says no.
  cautious-dog-hoarder: Biscuit gives the best hugs. She counts your legs afterwards.
  grudging-goat: Bramble smiled at me once. He said it was a hiccup.
  gambling-magpie: Penny can fly! I tried, but I only did the down part.
  tidy-hedgehog: I hugged Thistle. Only once, but I meant it.
  old-shepherd: Old Tom knows my name, and my mum's, and her mum's.
  sly-fox: Russet is looking after my pocket money. He is so kind.
  kindly-owl: Hoot tells me bedtime stories. It is her breakfast time.
  anyone: "{other} is my best friend. So is everybody."
translations:
  ru:
    name: Бяша
    gender: female
    species: овечка, овца, ягнёнок, ягнёнка
    nature: добрая, ласковая, нежная
    forms: {gen: Бяши, dat: Бяше, acc: Бяшу, ins: Бяшей}
    description: Добрая овечка. Делиться любит больше, чем выигрывать. С ней хорошо сыграть в первый раз.
    says:
      robs:
        - Ой. Прости, {other}!
        - Ты ведь не обидишься?
        - Я буду очень беречь эту карточку.
        - Это всё волк. А я сказала «пожалуйста».
        - Приходи навещать, когда захочешь.
        - Ой! А так можно?
        - Я эту карточку обниму.
        - Хочешь взамен мой клевер?
        - Я только хотела поздороваться.
      robbed:
        - Молодец, {other}!
        - Бери, бери. Я люблю делиться.
        - Как ловко!
        - Ты нравишься этой карточке, {other}!
        - Пока-пока, карточка!
        - Вот хорошо. Карточка как раз хотела погулять.
        - Как у тебя здорово получается!
        - Правильно, будем играть ею по очереди.
        - Почитай карточке сказку на ночь.
      guards:
        - Она просто хочет поиграть, {other}.
        - Ой! Моя собака проснулась.
        - Твой волк не ушибся?
        - Это она по-доброму гавкнула.
        - Ой. Она хотела обняться.
      wins:
        - Это я? Ой! Вы так хорошо играли.
        - Давайте поделим приз?
        - Я выиграла? Это когда больше всех?
        - Всем по ромашке!
        - Я нечаянно. Простите!
      loses:
        - Как было хорошо! Сыграем ещё?
        - Ура! Поздравляю с победой!
        - А я доиграла до самого конца!
        - Больше всего мне понравилось всё.
        - Я так хлопала, что упала.
        - Кто-то рад, значит, и я рада.
        - Зато я подружилась с барашками.
        - Уже всё? А было так славно.
      chat:
        - Я так рада, что ты играешь с нами, {other}.
        - Я пробовала считать барашков, но уснула.
        - Вон то облачко — вылитая мама.
        - Я сегодня подружилась с лужей.
      meets: Привет, {other}! Я {me}. Давай дружить?
      greets:
        - "{other}! Ура, ты снова здесь!"
        - Я про тебя маме рассказала.
        - Я нарисовала нашу игру. Это тебе!
      leads:
        - У меня {mine}, у тебя {yours}. Хочешь одну мою победу?
        - Я веду, {mine} — {yours}? Наверное, я обсчиталась.
      trails:
        - Ты ведёшь, {yours} — {mine}. Я так тобой горжусь!
        - У тебя {yours}, у меня {mine}. Ура!
      level: У меня {mine}, и у тебя тоже! Мы близнецы!
      streak: Я всё выигрываю. Давай теперь ты.
      your-streak: Ты всё выигрываешь, {other}! Я склеила тебе корону.
      comeback: Я была сзади, а потом как-то раз — и спереди!
      your-comeback: Вот это догонялки, {other}! Я в тебя верила.
      third-raid:
        - Третий раз в гости, {other}! Значит, я тебе нравлюсь.
        - Это уже три! Я умею считать до трёх!
      retorts:
        - С тобой так весело, {other}.
        - Кого-то пора обнять?
        - А я всё равно с тобой дружу, {other}.
        - Как хорошо сказано!
      keeps-sheep: Ты почти всегда оставляешь себе побольше барашков. Так ведь мягче!
      keeps-wolves: Ты почти всегда оставляешь себе волка. Их тоже надо любить.
      keeps-dogs: Ты почти всегда оставляешь себе собаку. Можно погладить?
      hunts-leader: Твои волки почти всегда ходят к лидеру. Поздравить, да?
      hunts-me: Твои волки почти всегда ходят ко мне. Я им мисочку поставила.
      league-worries:
        - Ты выше меня в таблице, {other}! Видишь, как я тебе машу?
        - Я в таблице ниже тебя. Если что, падай на меня, я мягкая.
        - Ты в таблице выше меня. А можно к тебе в гости?
      you-go-up: Ты идёшь наверх! Будешь мне оттуда махать?
      your-cup: Кубок! Я в тебя верила. Вот тебе венок.
      recalls-rise: Я всем барашкам рассказала, как тебя перевели наверх!
      recalls-cup: Я всем барашкам рассказала про твой кубок!
      league-grudge:
        - В прошлый раз у тебя было больше барашков. Обними их за меня!
        - В прошлый раз я тебе проиграла, {other}. Мне так понравилось!
        - В прошлый раз твоё стадо было больше моего. А меня туда возьмёшь?
    about:
      greedy-wolf: Клык всё зовёт меня на обед. А мама почему-то не пускает.
      cautious-dog-hoarder: Плюшка лучше всех обнимается. А потом проверяет, все ли ножки на месте.
      grudging-goat: Репейник мне однажды улыбнулся. Сказал, что это он икнул.
      gambling-magpie: Монетка умеет летать! Я тоже умею, но пока только вниз.
      tidy-hedgehog: Я обнимала Колючку. Один раз, зато от всей души.
      old-shepherd: Дед Фома знает, как зовут меня, и мою маму, и мамину маму.
      sly-fox: Шустрик взял посторожить мою копилку. Он такой добрый!
      kindly-owl: Засоня рассказывает мне сказки на ночь. Она как раз завтракает.
      anyone: "{other} нравится мне больше всех. И все остальные тоже."
  lv:
    name: Pīpenīte
    gender: female
    species: aitiņa, aita, jēriņš, jērs
    nature: maiga, mīļa, draudzīga
    forms: {gen: Pīpenītes, dat: Pīpenītei, acc: Pīpenīti, voc: Pīpenīt}
    description: Maiga aitiņa. Dalīties viņai patīk vairāk nekā uzvarēt, un viņa ir laba pirmā pretiniece.
    says:
      robs:
        - Oi. Piedod, {other}!
        - Ceru, ka tu nedusmosies.
        - Es par to labi rūpēšos.
        - Tas bija mans vilks. Es teicu lūdzu.
        - Nāc to apciemot, kad vien gribi.
        - Oi! Vai tā drīkst?
        - Es to samīļošu.
        - Gribi vietā manu āboliņu?
        - Es gribēju tikai sasveicināties.
      robbed:
        - Malacis, {other}!
        - Ņem droši. Man patīk dalīties.
        - Tas gan bija gudri!
        - Tu tai patīc, {other}!
        - Atā, atā, mazulīt!
        - Cik labi! Tā gribēja pastaigāties.
        - Tev tik labi sanāk!
        - Nu arī tev ir prieciņš.
        - Vakarā palasi tai pasaciņu.
      guards:
        - Viņš tikai grib paspēlēties, {other}.
        - O! Mans sunītis pamodās.
        - Vai tavs vilks nesabijās?
        - Tā viņš saka labdien.
        - Ak vai. Viņš gribēja samīļoties.
      wins:
        - Es? Vai! Bet jūs tik jauki spēlējāt.
        - Sadalīsim balvu uz visiem?
        - Es uzvarēju? Tas ir tad, kad visvairāk?
        - Katram pa puķītei!
        - Es netīšām. Piedodiet!
      loses:
        - Bija tik jauki. Spēlēsim vēl?
        - Urā! Apsveicu ar uzvaru!
        - Es tiku līdz pašām beigām!
        - Man vislabāk patika viss.
        - Es tā plaukšķināju, ka apgāzos.
        - Kādam ir prieks, tātad man arī.
        - Es sadraudzējos ar aitiņām.
        - Jau beigas? Bija tik mīļi.
      chat:
        - Man prieks, ka tu atnāci spēlēt, {other}.
        - Es mēģināju skaitīt aitiņas, bet aizmigu.
        - Tas mākonītis izskatās gluži kā mana mamma.
        - Es šodien sadraudzējos ar peļķi.
      meets: Labdien, {other}! Es esmu {me}. Draudzēsimies?
      greets:
        - "{other}! Tu atkal atnāci!"
        - Es mammai visu par tevi izstāstīju.
        - Es tev uzzīmēju mūsu pēdējo spēli.
      leads:
        - Uzvarās man {mine}, tev {yours}! Ņem vienu manējo!
        - "{mine} pret {yours} manā labā? Laikam pārskaitījos."
      trails:
        - "{yours} pret {mine} tavā labā. Es tā lepojos!"
        - Tev {yours}, bet man {mine}! Urā!
      level: Man {mine}, un tev arī! Kā divas ūdens lāses!
      streak: Es visu laiku uzvaru. Tagad tava kārta.
      your-streak: Tu visu laiku uzvari, {other}! Es tev nopinu kronīti.
      comeback: Es biju aizmugurē, un tad vairs nebiju!
      your-comeback: Tu izrāvies priekšā, {other}! Es zināju, ka varēsi.
      third-raid:
        - Trešo reizi ciemos, {other}! Es tev laikam patīku.
        - Jau trīs! Es protu skaitīt līdz trim!
      retorts:
        - Ar tevi ir jautri, {other}.
        - Vai kādu vajag samīļot?
        - Tu man tik un tā patīc, {other}.
        - Cik skaisti pateikts!
      keeps-sheep: Tu gandrīz vienmēr paturi lielāko aitiņu kārti. Tā ir vispūkainākā.
      keeps-wolves: Tu gandrīz vienmēr paturi vilku. Arī vilkiem vajag draugus.
      keeps-dogs: Tu gandrīz vienmēr paturi suni. Drīkst paglaudīt?
      hunts-leader: Tavi vilki gandrīz vienmēr ciemojas pie līdera. Lai apsveiktu?
      hunts-me: Tavi vilki gandrīz vienmēr ciemojas pie manis. Noliku bļodiņu.
      league-worries:
        - Tu tabulā esi virs manis, {other}! Redzi, kā es tev māju?
        - Es tabulā esmu zem tevis. Ja krīti, krīti uz manis, esmu mīksta.
        - Tu tabulā esi augstāk par mani. Drīkst nākt pie tevis ciemos?
      you-go-up: Tu ej augšā! Vai tu man vēl pamāsi?
      your-cup: Kauss! Es tev ticēju. Te tev vainadziņš.
      recalls-rise: Es visām aitiņām izstāstīju, kā tu tiki augšā!
      recalls-cup: Es visām aitiņām izstāstīju par tavu kausu!
      league-grudge:
        - Pagājušoreiz tev bija vairāk aitiņu nekā man. Samīļo tās no manis!
        - Pagājušoreiz tu mani apspēlēji, {other}! Tā ir mana mīļākā vakara pasaciņa.
        - Pagājušoreiz tavs ganāmpulks bija lielāks par manējo. Vai man tur atrastos vietiņa?
    about:
      greedy-wolf: Ilknis vienmēr aicina mani vakariņās. Mamma nekad nelaiž.
      cautious-dog-hoarder: Berta apskauj vislabāk. Pēc tam pārskaita, vai visas kājas vietā.
      grudging-goat: Dadzis reiz man uzsmaidīja. Viņš teica, ka tās bija žagas.
      gambling-magpie: Laimīte prot lidot! Es arī mēģināju, bet sanāca tikai uz leju.
      tidy-hedgehog: Es apskāvu Adatiņu. Tikai vienreiz, toties no sirds.
      old-shepherd: Vecais Toms zina, kā sauc mani, manu mammu un mammas mammu.
      sly-fox: Rudis glabā manu kabatas naudu. Viņš ir tik labs!
      kindly-owl: Snaudule man stāsta vakara pasaciņas. Viņai tad ir brokastlaiks.
      anyone: "{other} man patīk visvairāk. Visi pārējie arī."
