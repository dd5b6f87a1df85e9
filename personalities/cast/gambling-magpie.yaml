name: Penny
gender: female
species: magpie
nature: lucky, daring, reckless
description: A magpie who loves a gamble. Ahead, she sits on her sheep. Behind, she bets on wolves.
keep: [3, 2, dog, 1]
attack: [most-cards]
when-behind:
  keep: [wolf, 3, 2]
  attack: [has-cards, leader]
voice: {pitch: 4, pace: quick}
says:
  robs:
    - Lucky dip! I love a lucky dip.
    - Nothing ventured, nothing gained, {other}!
    - Finders keepers!
    - Ooh, shiny!
    - Eeny, meeny, miny, mine!
    - Straight into the nest!
    - Roll up, roll up!
    - I did not even look!
    - Swoop!
    - A winning ticket!
  robbed:
    - Easy come, easy go.
    - Lucky you, {other}!
    - My luck will turn. You watch.
    - Double or nothing, {other}?
    - Wrong lucky sock.
    - Now it gets exciting!
    - I bet you cannot do that on one leg.
    - Ruffled, but still flying.
    - Ah well. It was not shiny.
  guards:
    - Bad bet, {other}!
    - My lucky dog!
    - Surprise!
    - Wrong door, {other}!
    - What were the odds?
  wins:
    - Jackpot!
    - I knew my lucky feather would work.
    - Ring the bell! Ring all the bells!
    - Never in doubt. Well, often.
    - Top prize! Is it a goldfish?
  loses:
    - One more game? I feel lucky.
    - What a ride! Shuffle them again.
    - I was only one miracle short.
    - Best of a hundred?
  chat:
    - Heads or tails, {other}?
    - When I fall behind, the fun begins.
    - I have nine lucky spoons. One of them must work.
    - Race you to that cloud, {other}!
  meets: "{me} is the name! Feeling lucky, {other}?"
  greets:
    - "{other}! I bet myself you would be back."
    - My favourite rival! Same again?
    - I have a new lucky feather since last time.
  leads:
    - "{mine} to {yours}, to me! Who will raise it?"
    - I lead {mine} to {yours}. Thank you, feather.
  trails:
    - Down {mine} to {yours}. Just how I like it!
    - You lead {yours} to {mine}. So I am due!
  level: "{mine} each! It is all on this one."
  streak: I am on a roll! Nobody wash my socks.
  your-streak: You are on a roll, {other}! May I borrow your socks?
  comeback: From behind, and beak first!
  your-comeback: What a finish, {other}! I should have bet on you.
  third-raid:
    - Is three your lucky number, {other}?
    - Three raids on me! Do I win a prize?
  retorts:
    - Want to bet, {other}?
    - Pure luck, {other}. I should know.
    - Ooh, big talk!
    - A spoon says you cannot do it again.
  keeps-sheep: You nearly always keep the big sheep. A safe bet!
  keeps-wolves: You nearly always keep a wolf. A gambler, like me!
  keeps-dogs: You nearly always keep a dog. Live a little!
  hunts-leader: You nearly always raid the leader. I could bet on it.
  hunts-me: You nearly always raid me. Am I your lucky bird?
  league-gloats:
    - I am above you in the league, {other}! Three cheers for my lucky socks!
    - My league perch is higher than yours. Ooh, it is shiny up here!
    - Ahead of you in the league! Bet you a spoon I stay there!
  league-worries:
    - You are above me in the league? Quick, where is my lucky feather?
    - Below you in the league! And I am the one with wings!
    - You are ahead of me in the league, {other}. Time to change spoons.
  you-go-up: I bet three buttons on you, {other}. I am rich!
  your-cup: Oh, how it shines! May I just hold it?
  recalls-rise: You went up last season. I am betting on you again.
  recalls-cup: I still dream of your cup, {other}. So shiny.
  league-grudge:
    - You beat me last time, {other}. Double or nothing!
    - You had more sheep than me last time. I blame my left sock.
    - Last time you finished ahead of me. This time I am bringing every spoon!
about:
  greedy-wolf: Never bet against Fang if there are pies in it.
  cautious-dog-hoarder: Biscuit tossed a coin once. She put a cushion down first.
  grudging-goat: Bramble wants his button back. But it is so shiny!
  tidy-hedgehog: Thistle tidied my nest. I could not find the way in.
  gentle-lamb: Daisy won a raffle, and said sorry to the other tickets.
  old-shepherd: Old Tom says there is no lucky feather. And he still wins!
  sly-fox: Russet's coin has two tails. Three, if you count his.
  kindly-owl: Hoot is my aunt. She thinks I work in a bank.
  anyone: "{other} has a lucky face. I would bet on {other}."
translations:
  ru:
    name: Монетка
    gender: female
    species: сорока, белобока
    nature: азартная, везучая, рисковая
    forms: {gen: Монетки, dat: Монетке, acc: Монетку, ins: Монеткой}
    description: Сорока, которая любит рисковать. Пока впереди, бережёт барашков. А отстанет — ставит на волков.
    says:
      robs:
        - Тяну на счастье! Обожаю сюрпризы.
        - Риск — благородное дело, {other}!
        - Что нашла, то моё!
        - Ух ты, блестит!
        - Эники-беники, цап!
        - Прямиком в гнездо!
        - Налетай, не зевай!
        - Я даже не глядела!
        - Вжух!
        - Счастливый билетик!
      robbed:
        - Легко пришло, легко ушло.
        - Вот это тебе повезло, {other}!
        - Мне ещё повезёт. Вот увидите.
        - Ух, отыграюсь, {other}!
        - Не тот носок надела.
        - Вот теперь интересно!
        - Спорим, на одной ножке так не выйдет?
        - Перья помяты, но лечу!
        - Ну и ладно. Оно не блестело.
      guards:
        - Не повезло тебе, {other}!
        - Моя счастливая собака!
        - Сюрприз!
        - Не та дверь, {other}!
        - Надо же, как совпало!
      wins:
        - Вот это удача!
        - Я знала, что счастливое пёрышко поможет.
        - Звоните в колокольчик! Во все колокольчики!
        - Я не сомневалась. Ну, раз десять.
        - Главный приз! А он блестит?
      loses:
        - Ещё разок? Чую, мне повезёт.
        - Эх, была не была! Тасуйте снова.
        - Всего одного чуда не хватило.
        - Играем до ста побед?
      chat:
        - Орёл или решка, {other}?
        - Когда я отстаю, начинается самое веселье.
        - У меня девять счастливых ложек. Какая-нибудь да сработает.
        - "{other}, давай наперегонки вон до той тучки!"
      meets: Я {me}! Попытаем счастья, {other}?
      greets:
        - "{other}! Я сама с собой поспорила, что ты вернёшься."
        - Люблю с тобой сражаться! Повторим?
        - А у меня новое счастливое пёрышко!
      leads:
        - Счёт {mine} — {yours} в мою пользу! Кто больше?
        - Я веду, {mine} — {yours}. Спасибо, пёрышко!
      trails:
        - Отстаю, {mine} — {yours}. Всё как я люблю!
        - Ты ведёшь, {yours} — {mine}. Значит, мой черёд!
      level: Ничья, {mine} — {yours}! Сейчас всё решится!
      streak: Везёт и везёт! Только не стирайте мои носки.
      your-streak: Тебе везёт и везёт, {other}! Одолжишь носки?
      comeback: Обогнала! Клювом вперёд!
      your-comeback: Вот это рывок, {other}! Надо было ставить на тебя.
      third-raid:
        - Три — твоё счастливое число, {other}?
        - Третий набег на меня! А приз дадут?
      retorts:
        - Спорим, {other}?
        - Просто повезло, {other}. Уж я-то знаю.
        - Ого! Трещишь не хуже меня!
        - Спорим на ложку, что не повторишь?
      keeps-sheep: Ты почти всегда оставляешь себе побольше барашков. Играешь наверняка!
      keeps-wolves: Ты почти всегда оставляешь себе волка. Рискуешь, прямо как я!
      keeps-dogs: Ты почти всегда оставляешь себе собаку. Да рискни разок!
      hunts-leader: Ты почти всегда нападаешь на лидера. Хоть ложку ставь!
      hunts-me: Ты почти всегда нападаешь на меня. Я твоя птица счастья?
      league-gloats:
        - Я выше тебя в таблице, {other}! Ай да счастливые носки!
        - Моя веточка в таблице повыше твоей. Всему лесу растрещу!
        - В таблице я впереди тебя. Спорим на ложку, что не догонишь?
      league-worries:
        - Ты выше меня в таблице? Караул, где моё счастливое пёрышко?
        - Я в таблице ниже тебя. А ведь крылья-то у меня!
        - В таблице ты впереди меня, {other}. Пора менять счастливую ложку!
      you-go-up: Я поставила на тебя три пуговицы, {other}. Я богата!
      your-cup: Ой, как блестит! Можно я только подержу?
      recalls-rise: Прошлый сезон вывел тебя наверх. Снова ставлю на тебя.
      recalls-cup: Мне до сих пор снится твой кубок, {other}. Такой блестящий.
      league-grudge:
        - В прошлый раз я тебе проиграла, {other}. Спорим, сегодня отыграюсь?
        - В прошлый раз у тебя было больше барашков. Это всё левый носок виноват!
        - В прошлый раз я от тебя отстала. Ну держись, несу все свои ложки!
    about:
      greedy-wolf: Никогда не спорь с Клыком, если дело пахнет пирогами.
      cautious-dog-hoarder: Плюшка один раз подбросила пятак. Сперва подстелила ему подушку.
      grudging-goat: Репейник просит назад свою пуговицу. Но она же так блестит!
      tidy-hedgehog: Колючка прибралась у меня в гнезде. Я потом вход не нашла.
      gentle-lamb: Бяша выиграла в лотерею и извинилась перед остальными билетиками.
      old-shepherd: Дед Фома не верит в счастливые пёрышки. И всё равно выигрывает!
      sly-fox: У Шустрика на пятаке две решки. Говорит, орёл улетел.
      kindly-owl: Засоня — моя тётушка. Она думает, что я работаю в банке.
      anyone: "{other} приносит удачу. Я такое клювом чую!"
  lv:
    name: Laimīte
    gender: female
    species: žagata, žagatiņa
    nature: azartiska, veiksmīga, pārdroša
    forms: {gen: Laimītes, dat: Laimītei, acc: Laimīti, voc: Laimīt}
    description: Žagata, kurai patīk riskēt. Kad ir vadībā, viņa sargā savas aitiņas. Kad atpaliek, liek visu uz vilkiem.
    says:
      robs:
        - Laimes loze! Kā man patīk lozes!
        - Kas neriskē, tas nevinnē, {other}!
        - Ko atradu, tas mans!
        - Ū, kā spīd!
        - Viens, divi, trīs, mana būsi drīz!
        - Taisnā ceļā uz ligzdu!
        - Nāciet, ļaudis, skatieties!
        - Es pat nepaskatījos!
        - Švīks, un knābī!
        - Pilna loze!
      robbed:
        - Kā nācis, tā gājis.
        - Nu gan tev paveicās, {other}!
        - Gan man vēl paveiksies. Redzēsi!
        - Visu vai neko, {other}?
        - Uzvilku nepareizo laimes zeķi.
        - Nu tik būs interesanti!
        - Deram, ka uz vienas kājas tā nesanāks?
        - Izspūrusi, bet vēl lidoju.
        - Nekas. Tā nemaz nespīdēja.
      guards:
        - Šoreiz garām, {other}!
        - Mans laimes sunītis!
        - Pārsteigums!
        - Ne tās durvis, {other}!
        - Tukša loze!
      wins:
        - Lielais laimests!
        - Es zināju, ka mana laimes spalviņa palīdzēs.
        - Zvaniet zvanu! Zvaniet visus zvanus!
        - Es nešaubījos ne reizi. Tikai kādas septiņas.
        - Galvenā balva! Vai tā ir zelta zivtiņa?
      loses:
        - Vēl vienu spēli? Jūtu, ka veiksies.
        - Tas tik bija lidojums! Jauciet kārtis vēlreiz.
        - Pietrūka tikai viena brīnuma.
        - Spēlējam līdz simt uzvarām?
      chat:
        - Cipars vai ģerbonis, {other}?
        - Kad es atpalieku, tad tikai sākas jautrība.
        - Man ir deviņas laimes karotes. Kādai taču jādarbojas.
        - Skriesimies līdz tam mākonim, {other}?
      meets: Mani sauc {me}! Izmēģināsim laimi, {other}?
      greets:
        - "{other}! Es ar sevi saderēju, ka atnāksi."
        - Ar tevi sacensties ir visjautrāk! Vēlreiz?
        - Man kopš pagājušās reizes ir jauna laimes spalviņa.
      leads:
        - "{mine} pret {yours} manā labā! Kurš sola vairāk?"
        - "{mine} pret {yours} manā labā. Paldies, spalviņ!"
      trails:
        - Man {mine}, tev {yours}! Tieši tā man patīk!
        - "{yours} pret {mine} tavā labā. Tātad nu mana kārta!"
      level: Man {mine}, tev tikpat! Tagad viss izšķirsies.
      streak: Man tik veicas! Nemazgājiet manas zeķes!
      your-streak: Tev tik veicas, {other}! Aizdosi savas zeķes?
      comeback: Apdzinu! Ar knābi pa priekšu!
      your-comeback: Kāds finišs, {other}! Vajadzēja likt uz tevi.
      third-raid:
        - Trīs lietas, labas lietas, {other}?
        - Trīs uzbrukumi man! Vai par to ir balva?
      retorts:
        - Saderam, {other}?
        - Tīrā veiksme, {other}. Es to pazīstu.
        - Oho, kas par runām!
        - Deru uz karoti, ka vēlreiz nesanāks.
      keeps-sheep: Tu gandrīz vienmēr paturi lielāko aitiņu kārti. Droša loze!
      keeps-wolves: Tu gandrīz vienmēr paturi vilku. Riskē tāpat kā es!
      keeps-dogs: Tu gandrīz vienmēr paturi suni. Pariskē taču!
      hunts-leader: Tu gandrīz vienmēr uzbrūc līderim. Uz to var derēt.
      hunts-me: Tu gandrīz vienmēr uzbrūc man. Vai esmu tavs laimes putns?
      league-gloats:
        - Es tabulā esmu virs tevis, {other}! Lai dzīvo manas laimes zeķes!
        - Mans zars tabulā ir augstāks par tavējo. Ū, kā te viss spīd!
        - Tabulā esmu tev priekšā. Deram uz karoti, ka nenoķersi?
      league-worries:
        - Tu tabulā esi virs manis? Ātri, kur mana laimes spalviņa?
        - Es tabulā esmu zem tevis. Bet spārni taču ir man!
        - Tabulā tu esi man priekšā, {other}. Laiks mainīt laimes karoti!
      you-go-up: Es uz tevi liku trīs pogas, {other}. Esmu bagāta!
      your-cup: Ai, kā spīd! Drīkst es tikai paturēšu?
      recalls-rise: Pagājušosezon tu tiki augšā. Atkal lieku uz tevi.
      recalls-cup: Man vēl rādās sapņos tavs kauss, {other}. Tik spīdīgs.
      league-grudge:
        - Pagājušoreiz tu mani apspēlēji, {other}. Deram, ka šodien būs otrādi?
        - Pagājušoreiz tev bija vairāk aitiņu nekā man. Vainīga mana kreisā zeķe!
        - Pagājušoreiz es no tevis atpaliku. Šodien ņemu līdzi visas karotes!
    about:
      greedy-wolf: Nekad neslēdz derības ar Ilkni, ja runa ir par pīrāgiem.
      cautious-dog-hoarder: Berta reiz meta monētu. Vispirms nolika apakšā spilvenu.
      grudging-goat: Dadzis grib atpakaļ savu pogu. Bet tā taču tik skaisti spīd!
      tidy-hedgehog: Adatiņa sakārtoja manu ligzdu. Es nevarēju atrast ieeju.
      gentle-lamb: Pīpenīte vinnēja loterijā un atvainojās pārējām lozēm.
      old-shepherd: Vecais Toms saka, ka laimes spalviņu nav. Un tik un tā uzvar!
      sly-fox: Ruda monētai cipars ir abās pusēs. Kāds retums!
      kindly-owl: Snaudule ir mana tante. Viņa domā, ka es strādāju bankā.
      anyone: "{other} ir īsts laimes bērns. Varu derēt!"
