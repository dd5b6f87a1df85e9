name: Bramble
gender: male
species: goat, billy
nature: grumpy, cross, grudging, sulky
description: A goat who holds a grudge. Rob him, and his wolves come for you.
keep: [3, wolf, 2]
attack: [grudge, most-cards]
voice: {pitch: -2, pace: quick}
says:
  robs:
    - Hmph. That feels better.
    - Never cross a goat, {other}.
    - I call that fair.
    - That is in case you do something.
    - That is for Tuesdays. I never liked them.
    - One thing off my list.
    - Hmph. Do not thank me.
    - The world owed me that.
    - Horns first, questions later.
    - Serves somebody right. I shall work out who.
  robbed:
    - I shall remember that, {other}.
    - You are on my list, {other}.
    - A goat never forgets.
    - How do you spell {other}?
    - I need a longer list.
    - Noted. And underlined.
    - My grandchildren will hear of this.
    - Hmph. Hmph, hmph, hmph.
    - Enjoy it while you can.
  guards:
    - Off my hill, {other}!
    - Hmph. I saw you coming.
    - My dog keeps a list too.
    - Not on my bridge.
    - Ha. That was nearly a laugh.
  wins:
    - Good. Now I forgive everybody.
    - Hmph. I may even smile.
    - Hmph. Acceptable.
    - I am happy. This is my happy face.
    - Write that down, somebody.
  loses:
    - I shall remember this game.
    - Hmph. Well played, I suppose.
    - The cards were damp.
    - I am not sulking. I am chewing.
  chat:
    - Leave my cards alone, {other}, and we shall be friends.
    - I keep a list, you know. I ate the last one.
    - It rained on my birthday once. I have not forgiven it.
    - I like you, {other}. Tell nobody.
  meets: "{me}. I have saved you a place on my list, {other}."
  greets:
    - You again. I remember everything, {other}.
    - Hmph. I did not miss you. Much.
    - I have been chewing over our last game.
  leads:
    - "{mine} to {yours}, to me. It is written down."
    - I lead {mine} to {yours}. Quite right.
  trails:
    - You lead {yours} to {mine}. I shall not forget it.
    - "{yours} to {mine}. You have your own page, {other}."
  level: "{mine} each. I hate being even."
  streak: I keep winning. Soon I shall have nothing to grumble about.
  your-streak: You keep winning, {other}. I have run out of ink.
  comeback: That is what comes of leaving a goat behind.
  your-comeback: Sneaking up from behind, {other}. Hmph. Well done.
  third-raid:
    - Three times, {other}. That goes in red ink.
    - A third raid. I am sharpening my pencil.
  retorts:
    - That goes on the list too.
    - Nobody asked you, {other}.
    - Keep talking. I am taking notes.
    - Hmph to you, {other}.
  keeps-sheep: You nearly always keep the big sheep. It is noted.
  keeps-wolves: You nearly always keep a wolf. Page nine.
  keeps-dogs: You nearly always keep a dog. Do you not trust me?
  hunts-leader: You nearly always raid the leader. I have it in writing.
  hunts-me: You nearly always raid me. Did you think I would forget?
  league-gloats:
    - I am above you in the league. At last, a list I like.
    - Higher than you in the league, {other}. Goats climb. Write that down.
    - I am ahead of you in the league. Careful, I might smile.
  league-worries:
    - You are above me in the league. Hmph. Somebody is holding it upside down.
    - Below you in the league, {other}. I may have to eat the results.
    - You are ahead of me in the league. My beard is quite upset.
  you-go-up: Hmph. Well earned. Tell nobody that I said so.
  your-cup: The cup. Hmph. There is something in my eye.
  recalls-rise: You went up last season. I have it in writing.
  recalls-cup: You and that cup have a whole page in my book.
  league-grudge:
    - You beat me last time, {other}. It is underlined in my best pencil.
    - You had more sheep than me last time. I remember all their faces.
    - Last time you finished ahead of me. I have forgotten it. See page twelve.
about:
  greedy-wolf: Fang ate my hat. I was going to eat that hat.
  cautious-dog-hoarder: Biscuit is always polite to me. Very suspicious.
  gambling-magpie: Penny owes me a button. It has been six years.
  tidy-hedgehog: Thistle combed my beard while I slept. It looked nice. Hmph.
  gentle-lamb: I tried to put Daisy on my list. The pencil would not do it.
  old-shepherd: Old Tom pulled me out of a bog once. I remember good things too.
  sly-fox: Russet has a list all to himself.
  kindly-owl: Hoot says I should forgive and forget. I forget why.
  anyone: "{other}? I have a blank page ready."
translations:
  ru:
    name: Репейник
    gender: male
    species: козлик, козёл, козла, коза
    nature: обидчивый, ворчливый, сердитый, злопамятный
    forms: {gen: Репейника, dat: Репейнику, acc: Репейника, ins: Репейником}
    description: Обидчивый козлик. Ограбишь его — жди его волков в гости.
    says:
      robs:
        - Хм. Вот теперь полегчало.
        - Не серди козлика, {other}.
        - По-моему, всё честно.
        - Это на случай, если ты меня обидишь.
        - Это за вторники. Никогда их не любил.
        - Одну обиду вычёркиваю.
        - Хм. Не благодари.
        - Жизнь мне задолжала.
        - Сначала бодаю, потом здороваюсь.
        - Так кому-то и надо. Потом решу, кому.
      robbed:
        - Я это запомню, {other}.
        - Ты у меня в списке, {other}.
        - Козлики ничего не забывают.
        - "{other}, как пишется твоё имя?"
        - Мне нужен список подлиннее.
        - Записал. И подчеркнул.
        - Я об этом внукам расскажу.
        - Хм. И ещё три раза хм.
        - Радуйся, радуйся. Пока что.
      guards:
        - Прочь с моего холма, {other}!
        - Хм. Я тебя издалека заметил.
        - У моей собаки тоже есть список.
        - Только не на моём мосту.
        - Ха. Чуть не засмеялся.
      wins:
        - Вот и славно. Теперь я всех прощаю.
        - Хм. Пожалуй, я даже улыбнусь.
        - Хм. Сойдёт.
        - Я счастлив. Это у меня счастливое лицо.
        - Запишите это, кто-нибудь.
      loses:
        - Эту игру я запомню.
        - Хм. Ладно, сыграли неплохо.
        - Карточки отсырели.
        - Я не дуюсь. Я жую.
      chat:
        - Не трогай мои карточки, {other}, и будем дружить.
        - У меня, знаешь ли, есть список обид. Прошлый я съел.
        - Однажды в мой день рождения пошёл дождь. Мы с ним не разговариваем.
        - Ты мне нравишься, {other}. Только никому ни слова.
      meets: Я {me}. Место в моём списке для тебя найдётся, {other}.
      greets:
        - Опять ты. Я всё помню, {other}.
        - Хм. Я не скучал. Почти.
        - Всё пережёвываю нашу прошлую игру.
      leads:
        - Счёт {mine} — {yours} в мою пользу. У меня записано.
        - Я веду, {mine} — {yours}. И правильно.
      trails:
        - Ты ведёшь, {yours} — {mine}. Такое не забывается.
        - Счёт {yours} — {mine}. У тебя своя страница, {other}.
      level: Ничья, у каждого {mine}. Даже обидеться не на что.
      streak: Всё выигрываю. Этак и ворчать разучусь.
      your-streak: Всё выигрываешь, {other}. У меня чернила кончились.
      comeback: Не поворачивайтесь к козлику спиной.
      your-comeback: Обгоняешь, значит, {other}. Исподтишка. Хм. Молодец.
      third-raid:
        - Третий раз, {other}. Записываю красным.
        - Третий набег. Я точу карандаш.
      retorts:
        - И это тоже в список.
        - Тебя не спросили, {other}.
        - Говори, говори. Я записываю.
        - А я тебе на это — хм, {other}.
      keeps-sheep: Ты почти всегда оставляешь себе побольше барашков. Так и запишем.
      keeps-wolves: Ты почти всегда оставляешь себе волка. Страница девятая.
      keeps-dogs: Ты почти всегда оставляешь себе собаку. Не доверяешь мне?
      hunts-leader: Ты почти всегда нападаешь на лидера. Всё записано.
      hunts-me: Ты почти всегда нападаешь на меня. Думаешь, забуду?
      league-gloats:
        - Я выше тебя в таблице. Наконец-то правильный список.
        - В таблице я впереди тебя, {other}. Хм. Обведу это в рамочку.
        - Я в таблице выше тебя. Того и гляди улыбнусь.
      league-worries:
        - Ты выше меня в таблице? Хм. Её просто держат вверх ногами.
        - Я в таблице ниже тебя, {other}. Придётся эту таблицу съесть.
        - В таблице ты впереди меня. У меня даже борода обиделась.
      you-go-up: Хм. Заслуженно. Только никому не говори, что я это сказал.
      your-cup: Кубок. Хм. Мне что-то в глаз попало.
      recalls-rise: Прошлый сезон вывел тебя наверх. У меня всё записано.
      recalls-cup: Тебе и твоему кубку в моей книжке отведена целая страница.
      league-grudge:
        - В прошлый раз я тебе проиграл, {other}. Записано самым острым карандашом.
        - В прошлый раз у тебя было больше барашков. Я каждого помню в лицо.
        - В прошлый раз я от тебя отстал. Я уже забыл. Смотри страницу двенадцать.
    about:
      greedy-wolf: Клык съел мою шляпу. А я сам хотел её съесть.
      cautious-dog-hoarder: Плюшка всегда со мной вежлива. Очень подозрительно.
      gambling-magpie: Монетка должна мне пуговицу. Седьмой год пошёл.
      tidy-hedgehog: Пока я спал, Колючка расчесала мне бороду. Вышло красиво. Хм.
      gentle-lamb: Хотел я записать Бяшу в список. Карандаш отказался.
      old-shepherd: Дед Фома как-то вытащил меня из болота. Хорошее я тоже помню.
      sly-fox: На Шустрика у меня отдельная тетрадь.
      kindly-owl: Засоня советует всё простить и забыть. Этого совета я ей не забуду.
      anyone: "{other}? Чистую страницу я уже приготовил."
  lv:
    name: Dadzis
    gender: male
    species: āzis, āža, āzītis, āzīša, kaza
    nature: īgns, dusmīgs, ļaunatminīgs
    forms: {gen: Dadža, dat: Dadzim, acc: Dadzi, voc: Dadzi}
    description: Āzis, kurš neaizmirst pāridarījumus. Atņem viņam kārti, un viņa vilki nāks pie tevis.
    says:
      robs:
        - Hm. Nu ir labāk.
        - Nekaitini āzi, {other}.
        - Tā ir taisnīgi.
        - Tas gadījumam, ja tu ko sastrādāsi.
        - Tas par otrdienām. Man tās nekad nav patikušas.
        - Vienu rindiņu var svītrot.
        - Hm. Nav par ko.
        - Dzīve man to bija parādā.
        - Vispirms ragi, tad runas.
        - Tā kādam arī vajag. Vēl izdomāšu, kam.
      robbed:
        - To es atcerēšos, {other}.
        - Tu esi manā sarakstā, {other}.
        - Āzis neko neaizmirst.
        - "{other}, kā raksta tavu vārdu?"
        - Vajadzēs garāku sarakstu.
        - Pierakstīts. Un pasvītrots.
        - Par to dzirdēs mani mazbērni.
        - Hm. Un vēlreiz hm.
        - Priecājies, kamēr vari.
      guards:
        - Prom no mana kalna, {other}!
        - Hm. Es tevi jau gaidīju.
        - Manam sunim arī ir saraksts.
        - Pār manu tiltu netiksi.
        - Ha. Gandrīz iesmējos.
      wins:
        - Labi. Tagad es visiem piedodu.
        - Hm. Varbūt es pat pasmaidīšu.
        - Hm. Ciešami.
        - Es priecājos. Šī ir mana priecīgā seja.
        - Lai kāds to pieraksta!
      loses:
        - Šo spēli es atcerēšos.
        - Hm. Nu labi, nospēlēts nebija slikti.
        - Kārtis bija mitras.
        - Es nebozos. Es gremoju.
      chat:
        - Liec manas kārtis mierā, {other}, un mēs draudzēsimies.
        - Man, zini, ir saraksts. Iepriekšējo es apēdu.
        - Reiz manā dzimšanas dienā lija. Vēl neesmu piedevis.
        - Tu man patīc, {other}. Nevienam nesaki.
      meets: "{me}. Manā sarakstā tev vieta atradīsies, {other}."
      greets:
        - Atkal tu. Es visu atceros, {other}.
        - Hm. Man tevis nepietrūka. Gandrīz.
        - Es vēl gremoju mūsu pēdējo spēli.
      leads:
        - "{mine} pret {yours} manā labā. Melns uz balta."
        - Uzvarās man {mine}, tev {yours}, un tā tam jābūt.
      trails:
        - "{yours} pret {mine} tavā labā. To es neaizmirsīšu."
        - "{yours} pret {mine}! Tev ir sava lappuse, {other}."
      level: Man {mine}, tev tikpat. Pat apvainoties nevar.
      streak: Es tik uzvaru. Drīz nebūs par ko burkšķēt.
      your-streak: Tu tik uzvari, {other}. Man beidzās tinte.
      comeback: Tā iet, ja āzi atstāj aiz muguras.
      your-comeback: Klusiņām visiem garām, {other}? Hm. Nav slikti.
      third-raid:
        - Trešo reizi, {other}. To rakstīšu ar sarkanu.
        - Trešais uzbrukums. Es asinu zīmuli.
      retorts:
        - Arī tas būs sarakstā.
        - Tev neviens neprasīja, {other}.
        - Runā, runā. Es pierakstu.
        - "Es tev teikšu tā, {other}: hm."
      keeps-sheep: Tu gandrīz vienmēr paturi lielāko aitiņu kārti. Ir atzīmēts.
      keeps-wolves: Tu gandrīz vienmēr paturi vilku. Devītā lappuse.
      keeps-dogs: Tu gandrīz vienmēr paturi suni. Vai man neuzticies?
      hunts-leader: Tu gandrīz vienmēr uzbrūc līderim. Man viss pierakstīts.
      hunts-me: Tu gandrīz vienmēr uzbrūc man. Domāji, ka aizmirsīšu?
      league-gloats:
        - Es tabulā esmu virs tevis. Beidzot kāds pareizs saraksts.
        - Tabulā esmu augstāk par tevi, {other}. Āži prot kāpt. Pieraksti.
        - Tabulā esmu tev priekšā. Hm. Ka tik nesāku smaidīt.
      league-worries:
        - Tu tabulā esi virs manis? Hm. Kāds to tur kājām gaisā.
        - Es tabulā esmu zem tevis, {other}. Būs tā tabula jāapēd.
        - Tabulā tu esi man priekšā. Man pat bārda apvainojās.
      you-go-up: Hm. Pelnīti. Tikai nevienam nesaki, ka es tā teicu.
      your-cup: Kauss. Hm. Man kaut kas iekritis acī.
      recalls-rise: Pagājušosezon tu tiki augšā. Man viss ir pierakstīts.
      recalls-cup: Tev un tavam kausam manā grāmatā ir vesela lappuse.
      league-grudge:
        - Pagājušoreiz tu mani apspēlēji, {other}. Tas ir pierakstīts ar lielajiem burtiem.
        - Pagājušoreiz tev bija vairāk aitiņu nekā man. Es katru atceros pēc sejas.
        - Pagājušoreiz tu mani apsteidzi. Esmu to aizmirsis. Skaties divpadsmitajā lappusē.
    about:
      greedy-wolf: Ilknis apēda manu cepuri. Es pats to gribēju apēst.
      cautious-dog-hoarder: Berta pret mani vienmēr ir pieklājīga. Ļoti aizdomīgi.
      gambling-magpie: Laimīte man ir parādā pogu. Jau sesto gadu.
      tidy-hedgehog: Kamēr gulēju, Adatiņa man izķemmēja bārdu. Sanāca smuki. Hm.
      gentle-lamb: Gribēju ierakstīt sarakstā Pīpenīti. Zīmulis atteicās.
      old-shepherd: Vecais Toms reiz izvilka mani no purva. Labo es arī atceros.
      sly-fox: Rudim man ir atsevišķs saraksts.
      kindly-owl: Snaudule liek piedot un aizmirst. Šo padomu es aizmirsu.
      anyone: "{other}? Man jau ir sagatavota tukša lapa."
