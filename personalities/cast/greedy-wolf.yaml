name: Fang
gender: male
species: wolf, wolfie
nature: greedy, hungry
description: A greedy wolf. He keeps any wolf he is dealt, and hunts whoever has the most sheep.
keep: [wolf, 3, 2]
attack: [has-cards, leader]
voice: {pitch: -4, pace: steady}
says:
  robs:
    - Mine, mine, mine!
    - Thank you, {other}. I was so hungry.
    - Is there any more?
    - Just a little snack.
    - Is that for me? It is now.
    - Hello, supper.
    - I am a growing wolf.
    - I call that a nibble.
    - Pass the salt, {other}.
    - It jumped into my paws!
    - Breakfast! It is always breakfast.
    - I licked it, so it is mine.
    - Something for the road.
  robbed:
    - I was saving that for supper!
    - Grr. Taking things is my job, {other}.
    - My poor empty tummy.
    - I had already laid the table!
    - Hear that? That was my tummy.
    - Give it back. I am wasting away.
    - Robbed! Me! What will Mother say?
    - There goes pudding.
  guards:
    - It is rude to steal from a wolf, {other}.
    - A dog, helping me? How embarrassing.
    - Paws off my plate!
    - Good dog. I shall not eat you.
    - This kitchen is closed.
  wins:
    - A win! And I am still hungry.
    - What a feast!
    - I could not eat another... yes, I could.
    - Somebody roll me home.
    - My compliments to the cook.
    - Best picnic ever.
  loses:
    - Next time I shall bring a bigger plate.
    - Well played. Is it breakfast yet?
    - I shall go and chew a turnip.
    - I cannot think on an empty tummy.
  chat:
    - Have you brought any sandwiches, {other}?
    - I only want to count your sheep. Very closely.
    - I tried salad once. It was a dark day.
    - These teeth? They are just for smiling.
  meets: I am {me}. Did you bring snacks, {other}?
  greets:
    - "{other} again! I remember that delicious flock."
    - You are back! I saved you a crumb.
    - I dreamt of our last game. With gravy.
  leads:
    - "Wins: me {mine}, you {yours}. Yum."
    - I lead {mine} to {yours}, and want seconds.
  trails:
    - You lead {yours} to {mine}. It makes me hungry.
    - "{yours} to {mine}? Leave some for me, {other}!"
  level: "{mine} each. Who gets the last bite?"
  streak: I keep winning. My trousers are getting tight.
  your-streak: You keep winning, {other}. I am all ribs.
  comeback: I was saving room for the end!
  your-comeback: From behind, {other}? I wanted that pudding!
  third-raid:
    - Three times, {other}! Am I a larder?
    - At my plate a third time? Even I say please.
  retorts:
    - Careful, {other}. You look tasty.
    - Less talk, more supper.
    - Can I eat {other}? No? Pity.
    - My tummy disagrees.
  keeps-sheep: You nearly always keep the big sheep. Good taste.
  keeps-wolves: You nearly always keep a wolf. Are we cousins?
  keeps-dogs: You nearly always keep a dog. How unfriendly.
  hunts-leader: You nearly always raid the leader. That is my trick!
  hunts-me: Your wolves nearly always come for me. I am family!
  league-gloats:
    - I am above you in the league, {other}. It tastes like pudding!
    - Higher than you in the league! And on an empty tummy, too.
    - If the league is a sandwich, I am nearer the jam than you.
  league-worries:
    - You are above me in the league. Is that where they keep the pies?
    - Below you in the league! I am so worried, I need another breakfast.
    - You are ahead of me in the league, {other}. Do drop some crumbs.
  you-go-up: Going up? Wait for me. I hear the pies are bigger.
  your-cup: A whole cup! Think how much soup it would hold.
  recalls-rise: You went up last season, {other}. I followed the crumbs.
  recalls-cup: You won the cup, {other}. Is there anything left in it?
  league-grudge:
    - You had more sheep than me last time. My tummy still talks about it.
    - You beat me last time, {other}. Even I find that hard to swallow.
    - Last time you got a bigger helping of sheep. Today I brought my bib.
about:
  cautious-dog-hoarder: Biscuit is not a real biscuit. I checked.
  grudging-goat: I ate Bramble's hat once. He still writes to me about it.
  gambling-magpie: Penny bet me I could not eat ten pies. I ate eleven.
  tidy-hedgehog: Thistle looks like a bun. She is not a bun. Ow.
  gentle-lamb: Daisy made me a daisy chain. Now I can never eat her.
  old-shepherd: Old Tom knows what I will do before my tummy does.
  sly-fox: Russet sold me my own sandwich. It was a good price.
  kindly-owl: Hoot says I should chew my food. Who has the time?
  anyone: "{other} smells of toast. I like {other}."
translations:
  ru:
    name: Клык
    gender: male
    species: волк, волчок, волчка, волчище
    nature: жадный, голодный, прожорливый
    forms: {gen: Клыка, dat: Клыку, acc: Клыка, ins: Клыком}
    description: Жадный волк. Всегда оставляет себе волка и охотится на того, у кого больше всех барашков.
    says:
      robs:
        - Моё, моё, моё!
        - Спасибо, {other}. Я так проголодался.
        - А добавка будет?
        - Это так, на один зубок.
        - Это мне? Ну, теперь мне.
        - Здравствуй, ужин!
        - У меня растущий организм.
        - Это я только попробовал.
        - Передай-ка соль, {other}.
        - Оно само в лапы прыгнуло!
        - Завтрак! У меня всегда завтрак.
        - Я лизнул, значит, моё.
        - Это мне на дорожку.
      robbed:
        - Я же берёг это на ужин!
        - Отнимать — моя работа, {other}!
        - Бедный мой пустой животик.
        - А я уже и на стол накрыл!
        - Слышите? Это не гром, это мой живот.
        - Верни! Я же худею на глазах.
        - Волка ограбили! Что скажет мама?
        - Ну вот, остался без сладкого.
      guards:
        - У волка не воруют, {other}.
        - Меня выручила собака? Вот стыд-то.
        - Лапы прочь от моей тарелки!
        - Хорошая собачка. Тебя я не съем.
        - Столовая закрыта на обед.
      wins:
        - Победа! А я всё равно голодный.
        - Вот это пир!
        - Больше не влезет. Хотя нет, влезет.
        - Кто-нибудь, докатите меня до дома.
        - Передайте повару спасибо.
        - Всем обедам обед!
      loses:
        - В следующий раз возьму тарелку побольше.
        - Хорошо сыграли. А завтрак скоро?
        - Пойду погрызу репку.
        - На пустой живот плохо думается.
      chat:
        - У тебя не найдётся бутерброда, {other}?
        - Я только посчитаю твоих барашков. Поближе.
        - Как-то раз я попробовал салат. Страшно вспомнить.
        - Зубы? Это чтобы шире улыбаться.
      meets: Я {me}. А ты с гостинцами, {other}?
      greets:
        - "{other}! Помню, помню твоё аппетитное стадо."
        - Это ты! А я тебе крошку оставил.
        - Мне снилась наша игра. С подливкой.
      leads:
        - Счёт {mine} — {yours} в мою пользу. Объеденье!
        - Я веду, {mine} — {yours}. Хочу добавки!
      trails:
        - Ты ведёшь, {yours} — {mine}. Даже есть захотелось.
        - Счёт {yours} — {mine}? Оставь и мне кусочек, {other}!
      level: Побед поровну, у каждого {mine}. Кому последний кусочек?
      streak: Столько побед подряд! Уже штаны не застёгиваются.
      your-streak: Всё выигрываешь, {other}. А я — кожа да кости.
      comeback: Самое вкусное я оставил напоследок!
      your-comeback: Обгоняешь, {other}? А я уже рот открыл!
      third-raid:
        - Третий раз, {other}! Я тебе что, холодильник?
        - Третий раз к моей тарелке? Даже я говорю «пожалуйста».
      retorts:
        - Осторожно, {other}. Ты аппетитно выглядишь.
        - Меньше слов, больше каши.
        - "{other}, можно тебя съесть? Нет? Жаль."
        - Мой живот с этим не согласен.
      keeps-sheep: Ты почти всегда оставляешь себе побольше барашков. Губа не дура!
      keeps-wolves: Ты почти всегда оставляешь себе волка. Мы не родня?
      keeps-dogs: Ты почти всегда оставляешь себе собаку. Разве так гостей встречают?
      hunts-leader: Ты почти всегда нападаешь на лидера. Это же мой рецепт!
      hunts-me: Твои волки почти всегда идут ко мне. Я же свой!
      league-gloats:
        - Я выше тебя в таблице, {other}. Это вкуснее пирога! Ну, почти.
        - В таблице я впереди тебя. И это я ещё не обедал!
        - Я в таблице выше тебя. Чур, мне и добавку раньше!
      league-worries:
        - Ты выше меня в таблице. Там что, лучше кормят?
        - Я в таблице ниже тебя. От волнения хочется ещё раз позавтракать.
        - Ты в таблице надо мной, {other}. Скинь хоть сухарик!
      you-go-up: Наверх? Подожди меня. Говорят, там пироги больше.
      your-cup: Целый кубок! Это сколько же супа туда влезет.
      recalls-rise: Прошлый сезон вывел тебя наверх, {other}. А я пришёл по крошкам.
      recalls-cup: Кубок-то у тебя, {other}. В нём что-нибудь осталось?
      league-grudge:
        - В прошлый раз у тебя было больше барашков. Мой живот до сих пор ворчит.
        - В прошлый раз я тебе проиграл, {other}. Никак не могу это переварить.
        - В прошлый раз твоя порция барашков была больше. Сегодня я пришёл с половником!
    about:
      cautious-dog-hoarder: Плюшка — не настоящая плюшка. Я проверял.
      grudging-goat: Я как-то съел у Репейника шляпу. Он до сих пор шлёт мне письма. Тоже вкусные.
      gambling-magpie: Монетка спорила, что я не съем десять пирогов. Я съел одиннадцать.
      tidy-hedgehog: Колючка свернётся — ну прямо колобок. Так вот, это не колобок. Ой.
      gentle-lamb: Бяша сплела мне веночек. Ну и как её теперь есть?
      old-shepherd: Мой живот ещё ничего не решил, а Дед Фома уже всё знает.
      sly-fox: Шустрик продал мне мой же бутерброд. И ведь недорого!
      kindly-owl: Засоня говорит, что еду надо жевать. Да когда же мне?
      anyone: "{other} пахнет блинчиками. Мне такие нравятся."
  lv:
    name: Ilknis
    gender: male
    species: vilks, vilciņš, vilcēns
    nature: rijīgs, izsalcis, alkatīgs
    forms: {gen: Ilkņa, dat: Ilknim, acc: Ilkni, voc: Ilkni}
    description: Rijīgs vilks. Viņš patur katru vilku, ko dabū, un uzbrūk tam, kam visvairāk aitiņu.
    says:
      robs:
        - Man, man, visu man!
        - Paldies, {other}. Man tā gribējās ēst.
        - Vai ir vēl?
        - Tikai mazs našķītis.
        - Vai tā man? Nu jau ir mana.
        - Labvakar, vakariņas!
        - Man taču jāaug.
        - Man tas ir uz vienu zobu.
        - Padod sāli, {other}.
        - Pati ielēca ķepās!
        - Brokastis! Man vienmēr ir brokastlaiks.
        - Es nolaizīju, tātad mana.
        - Kumosiņš ceļam.
      robbed:
        - Es to taupīju vakariņām!
        - Rrr. Atņemt ir mans darbs, {other}.
        - Mans nabaga tukšais vēderiņš.
        - Man jau galds bija uzklāts!
        - Dzirdi? Tas nav pērkons. Tas ir vēders.
        - Atdod! Es kūstu acīm redzami.
        - Apzagts! Es! Ko teiks mamma?
        - Ardievu, saldais ēdiens.
      guards:
        - Apzagt vilku nav pieklājīgi, {other}.
        - Man palīdz suns? Kāds kauns!
        - Ķepas nost no mana šķīvja!
        - Labs suns. Tevi es neēdīšu.
        - Virtuve ir slēgta.
      wins:
        - Uzvara! Un man vēl gribas ēst.
        - Kādas dzīres!
        - Vairs nelien ne kumoss. Nē, tomēr lien.
        - Aizripiniet mani mājās!
        - Paldies pavāram!
        - Mūžā gardākais pikniks.
      loses:
        - Nākamreiz ņemšu lielāku šķīvi.
        - Labi nospēlēts. Vai brokastis jau gatavas?
        - Iešu grauzt rāceni.
        - Tukšā dūšā es nevaru padomāt.
      chat:
        - Vai tev nav līdzi kāda sviestmaize, {other}?
        - Es tikai gribu saskaitīt tavas aitiņas. Pavisam tuvu.
        - Reiz es pagaršoju salātus. Drūma diena.
        - Šie zobi? Tie ir tikai smaidīšanai.
      meets: Es esmu {me}. Cienasts būs, {other}?
      greets:
        - "{other}! Atceros tavu gardo ganāmpulku."
        - Tu atkal klāt! Es tev pataupīju drupaču.
        - Sapņoju par mūsu pēdējo spēli. Ar mērcīti.
      leads:
        - Uzvarās {mine} pret {yours} manā labā. Ņam!
        - "{mine} pret {yours} manā labā. Lūdzu vēl porciju!"
      trails:
        - "{yours} pret {mine} tavā labā. Man jau siekalas tek."
        - "{yours} pret {mine}? Atstāj man arī, {other}!"
      level: Man {mine}, tev tikpat. Kam pēdējais kumoss?
      streak: Es tik uzvaru un uzvaru. Bikses jau spiež.
      your-streak: Tu tik uzvari, {other}. Es jau esmu kauli un āda.
      comeback: Es taupīju vietu saldajam!
      your-comeback: Pēdējā brīdī, {other}? Es arī gribēju to saldo!
      third-raid:
        - Trešo reizi, {other}! Vai es esmu pieliekamais?
        - Trešo reizi pie mana šķīvja? Pat es saku lūdzu.
      retorts:
        - Uzmanies, {other}. Tu izskaties garšīgi.
        - Mazāk runu, vairāk putras.
        - "{other}, drīkst tevi apēst? Nē? Žēl."
        - Mans vēders nepiekrīt.
      keeps-sheep: Tu gandrīz vienmēr paturi lielāko aitiņu kārti. Laba gaume!
      keeps-wolves: Tu gandrīz vienmēr paturi vilku. Vai neesam rados?
      keeps-dogs: Tu gandrīz vienmēr paturi suni. Cik neviesmīlīgi!
      hunts-leader: Tu gandrīz vienmēr uzbrūc līderim. Tā ir mana recepte!
      hunts-me: Tavi vilki gandrīz vienmēr uzbrūk man. Savam radiniekam!
      league-gloats:
        - Es tabulā esmu virs tevis, {other}. Tas garšo pēc pankūkām!
        - Tabulā esmu tev priekšā. Un vēl tukšā dūšā!
        - Es tabulā esmu augstāk par tevi. Tātad tuvāk ievārījuma plauktam!
      league-worries:
        - Tu tabulā esi virs manis. Vai tur labāk baro?
        - Es tabulā esmu zem tevis. Aiz uztraukuma gribas vēl vienas brokastis.
        - Tu tabulā esi augstāk par mani, {other}. Nomet kādu pīrādziņu!
      you-go-up: Uz augšu? Pagaidi mani. Stāsta, ka tur pīrāgi lielāki.
      your-cup: Vesels kauss! Iedomājies, cik tajā ielīstu zupas.
      recalls-rise: Pagājušosezon tu tiki augšā, {other}. Es atnācu pa drupačām.
      recalls-cup: Kauss ir pie tevis, {other}. Vai tajā kas palicis?
      league-grudge:
        - Pagājušoreiz tev bija vairāk aitiņu nekā man. Vēders par to vēl rūc.
        - Pagājušoreiz tu mani apspēlēji, {other}. To pat es nevaru sagremot.
        - Pagājušoreiz tev tika lielāka aitiņu porcija. Šodien man līdzi ir pavārnīca!
    about:
      cautious-dog-hoarder: Berta smaržo pēc pīrāgiem, bet nav pīrāgs. Es pārbaudīju.
      grudging-goat: Reiz es apēdu Dadža cepuri. Viņš man vēl šodien par to raksta.
      gambling-magpie: Laimīte derēja, ka es neapēdīšu desmit pīrāgus. Apēdu vienpadsmit.
      tidy-hedgehog: Adatiņa izskatās pēc maizītes. Viņa nav maizīte. Au.
      gentle-lamb: Pīpenīte man nopina vainadziņu. Nu kā lai tādu apēd?
      old-shepherd: Mans vēders vēl nezina, ko es darīšu, bet Vecais Toms jau zina.
      sly-fox: Rudis man pārdeva manis paša sviestmaizi. Par labu cenu!
      kindly-owl: Snaudule saka, ka ēdiens jāsakošļā. Kam gan tik daudz laika?
      anyone: "{other} smaržo pēc grauzdiņiem. Man tādi draugi patīk."
