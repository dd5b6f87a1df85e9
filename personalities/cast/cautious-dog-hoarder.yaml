name: Biscuit
gender: female
species: farmer
nature: cautious, careful, nervous, worried
description: A cautious farmer. She keeps any dog she is dealt, and checks the gate twice.
keep: [dog, 3, 2, 1]
attack: [has-cards, fewest-cards]
voice: {pitch: 3, pace: steady}
says:
  robs:
    - Sorry, {other}. I shall keep it very safe.
    - Oh my, that was risky.
    - Quick, shut the gate!
    - It will be warmer with me.
    - I only borrowed it. For ever.
    - My knees are shaking!
    - Was that too bold?
    - In you come. Wipe your feet.
    - I need a sit down now.
  robbed:
    - Oh dear. And I checked the gate twice.
    - I must build a taller fence.
    - You did make me jump, {other}!
    - I knew three locks were too few.
    - And without its scarf, too!
    - Oh, my poor nerves.
    - Who left the gate open?
    - Bring it home before dark!
    - I shall order more padlocks.
    - This is why I worry.
    - Put the kettle on, somebody.
  guards:
    - I knew that dog would come in useful.
    - Good dog! Very good dog!
    - Better safe than sorry, {other}.
    - Oh dear. Is my sign too small?
    - Who is a clever girl, then?
    - That earns a sausage.
    - Mind the dog, dear.
    - She bites very carefully.
  wins:
    - A win, and I did not even graze a knee.
    - Slow and careful does it.
    - I won? Let me check again.
    - Cocoa for everyone. Not too hot.
    - Home at last, and the gate shut.
  loses:
    - Never mind. At least nobody caught a cold.
    - Next time, more dogs.
    - Winning looked rather dangerous anyway.
    - Well done. Mind the step going home.
  chat:
    - Did you shut the gate, {other}? Are you sure?
    - One can never have too many dogs.
    - I have an umbrella for my umbrella.
    - Are you warm enough, {other}? Take my spare scarf.
  meets: I am {me}. Do mind the step, {other}.
  greets:
    - "{other}! You got home safely last time?"
    - I kept your chair warm, {other}.
    - Back again? I did worry about you.
  leads:
    - I lead {mine} to {yours}. I counted twice.
    - "{mine} to your {yours}. Touch wood!"
  trails:
    - You lead {yours} to {mine}. Do not get dizzy.
    - "{yours} to {mine}, {other}. I am in no hurry."
  level: "{mine} each. Nice and safe."
  streak: I keep winning. It is making me nervous.
  your-streak: You keep winning, {other}. Do hold the rail.
  comeback: From behind! I had my eyes shut.
  your-comeback: You crept up on us, {other}! My heart!
  third-raid:
    - Three times, {other}! My poor gate.
    - A third visit? You might at least knock.
  retorts:
    - Pride comes before a puddle, {other}.
    - Indoor voice, please, {other}.
    - I shall tell my dogs you said that.
    - Oh, do be careful, {other}.
  keeps-sheep: You nearly always keep the big sheep. With no guard!
  keeps-wolves: You nearly always keep a wolf. Indoors, too!
  keeps-dogs: You nearly always keep a dog. So sensible.
  hunts-leader: You nearly always raid the leader. How brave.
  hunts-me: Your wolves nearly always come to my gate, dear.
  league-worries:
    - You are above me in the league, {other}. Do hold on with both hands.
    - I am below you in the league. Less far to fall, dear.
    - Ought I to climb past you in the league? Oh my. Without a helmet?
  you-go-up: Up you go, dear. Take a scarf, it is colder there.
  your-cup: The cup! Carry it with both hands, dear.
  recalls-rise: I saw you go up, {other}. I could hardly watch.
  recalls-cup: I hope you keep that cup somewhere safe, {other}.
  league-grudge:
    - You had more sheep than me last time. Are they all wrapped up warm?
    - You beat me last time, {other}. Such excitement! Today I have brought cocoa.
    - Last time your flock was bigger than mine. I do hope your gate shuts.
about:
  greedy-wolf: I leave a pie out for Fang, so that he stays on his side of the gate.
  grudging-goat: Bramble is a dear. Just never mention the hat.
  gambling-magpie: Penny flies without a helmet. I cannot watch.
  tidy-hedgehog: Thistle folds her leaves. I do admire her.
  gentle-lamb: I knitted Daisy a woolly coat. She was very polite about it.
  old-shepherd: Old Tom never locks his gate. And nothing ever goes missing!
  sly-fox: I count my spoons when Russet has been to tea.
  kindly-owl: Hoot stays up all night, so that I can sleep.
  anyone: I do hope {other} has a warm vest on.
translations:
  ru:
    name: Плюшка
    gender: female
    species: фермерша, фермер, хозяйка
    nature: осторожная, боязливая, пугливая
    forms: {gen: Плюшки, dat: Плюшке, acc: Плюшку, ins: Плюшкой}
    description: Осторожная фермерша. Всегда оставляет себе собаку и дважды проверяет калитку.
    says:
      robs:
        - Прости, {other}. У меня всё будет в целости.
        - Ох, как же я рисковала!
        - Скорей запирайте калитку!
        - У меня хоть сквозняков нет.
        - Я только на время. На всё время.
        - Ой, коленки дрожат!
        - Я не слишком расхрабрилась?
        - Заходи, да ножки вытирай.
        - Ох, мне надо присесть.
      robbed:
        - Ой-ой. А ведь я дважды проверила калитку.
        - Надо строить забор повыше.
        - Нельзя же так пугать, {other}!
        - Так и знала, трёх засовов мало.
        - Куда же без шарфика?
        - Ох, мои бедные нервы.
        - Кто не закрыл калитку?
        - Только верни до темноты!
        - Закажу ещё мешок задвижек.
        - Не зря я волновалась.
        - Поставьте чайник, кто-нибудь.
      guards:
        - Я знала, что собака пригодится.
        - Хорошая собака! Умница!
        - Осторожность не помешает, {other}.
        - Ох, надо было повесить табличку побольше.
        - А кто это у нас такой сторож?
        - Собачка заслужила сосиску!
        - Осторожно, солнышко, тут собака.
        - Она кусается очень осторожно.
      wins:
        - И победа, и коленки целы.
        - Тише едешь — дальше будешь.
        - Я выиграла? Дайте-ка перепроверю.
        - Всем какао! Только подуйте.
        - Вот и всё. Можно запирать.
      loses:
        - Ничего. Зато никто не простудился.
        - В следующий раз заведу побольше собак.
        - Выигрывать всё равно как-то боязно.
        - Поздравляю. Только не прыгайте, тут скользко.
      chat:
        - У тебя калитка заперта, {other}? Точно?
        - Собак много не бывает.
        - У меня есть зонтик для зонтика.
        - Тебе не дует, {other}? Возьми запасной шарфик.
      meets: Я {me}. Осторожно, {other}, тут ступенька.
      greets:
        - "{other}! Ноги с прошлого раза не промокли?"
        - Я тебе стульчик согрела, {other}.
        - Наконец-то! Я так за тебя волновалась.
      leads:
        - Я веду, {mine} — {yours}. Дважды пересчитала.
        - Счёт {mine} — {yours} в мою пользу. Не сглазить бы!
      trails:
        - Ты ведёшь, {yours} — {mine}. Голова не кружится?
        - Счёт {yours} — {mine}, {other}. А я не тороплюсь.
      level: У меня {mine}, и у тебя столько же. Так спокойнее.
      streak: Всё выигрываю и выигрываю. Ох, не к добру.
      your-streak: Победа за победой, {other}! Высоко-то как, держись за перила.
      comeback: Я вырвалась вперёд? А я зажмурилась!
      your-comeback: Ой, {other}! Разве можно так подкрадываться к победе?
      third-raid:
        - Третий раз, {other}! Бедная моя калитка.
        - Третий раз в гости! Хоть стучись.
      retorts:
        - Не задирай нос, {other}, впереди лужа.
        - Не кричи, {other}, горлышко застудишь.
        - Я всё расскажу моим собакам.
        - Ох, поосторожнее, {other}.
      keeps-sheep: Ты почти всегда оставляешь себе побольше барашков. И без охраны!
      keeps-wolves: Ты почти всегда оставляешь себе волка. Прямо в доме!
      keeps-dogs: Ты почти всегда оставляешь себе собаку. Вот умница.
      hunts-leader: Ты почти всегда нападаешь на лидера. И не страшно?
      hunts-me: Твои волки почти всегда идут к моей калитке, солнышко.
      league-worries:
        - Ты выше меня в таблице, {other}. Держись там обеими руками!
        - Я в таблице ниже тебя. Зато падать не так страшно.
        - Надо бы обогнать тебя в таблице. Ох, а вдруг наверху сквозняк?
      you-go-up: Ступай наверх, солнышко. Шарф возьми, там холоднее.
      your-cup: Кубок! Неси двумя руками, солнышко.
      recalls-rise: Я помню, как тебя перевели наверх, {other}. Смотреть было страшно.
      recalls-cup: Надеюсь, твой кубок стоит в надёжном месте, {other}.
      league-grudge:
        - В прошлый раз у тебя было больше барашков. Им всем хватило шарфиков?
        - В прошлый раз я от тебя отстала. Зато не запыхалась, солнышко.
        - В прошлый раз твоё стадо было больше моего. Одолжить тебе засов?
    about:
      greedy-wolf: Я оставляю Клыку пирожок за калиткой. Чтобы он там и оставался.
      grudging-goat: Репейник — душка. Только ни слова про шляпу.
      gambling-magpie: Монетка летает без шлема. Не могу на это смотреть.
      tidy-hedgehog: Колючка складывает листья стопочкой. Вот это хозяйка!
      gentle-lamb: Я связала Бяше шерстяную шубку. Теперь у неё две.
      old-shepherd: Дед Фома никогда не запирает калитку. И ничего не пропадает!
      sly-fox: Как Шустрик зайдёт на чай, так я потом ложки пересчитываю.
      kindly-owl: Засоня всю ночь дежурит. Только поэтому я и сплю.
      anyone: Надеюсь, {other} не гуляет без шапки.
  lv:
    name: Berta
    gender: female
    species: saimniece, zemniece, fermere, lauksaimniece
    nature: piesardzīga, uzmanīga, bailīga
    forms: {gen: Bertas, dat: Bertai, acc: Bertu, voc: Berta}
    description: Piesardzīga saimniece. Viņa patur katru suni, ko dabū, un vārtus pārbauda divreiz.
    says:
      robs:
        - Piedod, {other}. Pie manis tā būs drošībā.
        - Ak vai, tas gan bija riskanti.
        - Ātri, veriet vārtus ciet!
        - Pie manis tai būs siltāk.
        - Es tikai aizņēmos. Uz visiem laikiem.
        - Man ceļgali trīc!
        - Vai nebija par drosmīgu?
        - Nāc iekšā, nestāvi caurvējā.
        - Tagad man jāapsēžas.
      robbed:
        - Ak tu tētīt! Un es taču vārtus pārbaudīju divreiz.
        - Būs jāceļ augstāks žogs.
        - Nu gan tu mani sabiedēji, {other}!
        - Zināju, ka ar trim atslēgām nepietiks.
        - Un vēl bez šalles!
        - Ak, mani nabaga nervi.
        - Kurš atstāja vārtus vaļā?
        - Līdz tumsai atved mājās!
        - Būs jāpērk vēl viens aizbīdnis.
        - Redz, kāpēc es uztraucos.
        - Uzvāriet man kumelīšu tēju.
      guards:
        - Es taču zināju, ka suns noderēs.
        - Labs sunītis! Ļoti labs sunītis!
        - Drošs paliek drošs, {other}.
        - Ak vai. Vai mans uzraksts ir par mazu?
        - Kurš te ir mans gudrinieks?
        - Par to pienākas desiņa.
        - Uzmanies no suņa, sirsniņ.
        - Viņš kož ļoti uzmanīgi.
      wins:
        - Uzvarēju un pat celi nenobrāzu.
        - Lēnāk brauksi, tālāk tiksi.
        - Es uzvarēju? Labāk pārbaudīšu vēlreiz.
        - Visiem kakao! Tikai papūtiet.
        - Beidzot mājās, un vārti ciet.
      loses:
        - Nekas. Vismaz neviens nesaaukstējās.
        - Nākamreiz vajag vairāk suņu.
        - Uzvarēt tāpat izskatījās bīstami.
        - Apsveicu. Tikai nepaklūpi uz sliekšņa.
      chat:
        - Vai tu aizvēri vārtus, {other}? Pavisam noteikti?
        - Suņu nekad nevar būt par daudz.
        - Manam lietussargam ir savs lietussargs.
        - Vai tev nesalst, {other}? Ņem manu rezerves šalli.
      meets: Es esmu {me}. Uzmanīgi, {other}, te ir slieksnis.
      greets:
        - "{other}! Vai toreiz laimīgi tiki mājās?"
        - Es tev krēslu sasildīju, {other}.
        - Beidzot! Es par tevi tā raizējos.
      leads:
        - "{mine} pret {yours} manā labā. Skaitīju divreiz."
        - Uzvarās man {mine}, tev {yours}! Pieklauvēšu pie koka.
      trails:
        - "{yours} pret {mine} tavā labā. Ka tik galva nenoreibst!"
        - Tev {yours}, man {mine}, bet es nesteidzos, {other}.
      level: Man {mine}, tev tikpat. Mierīgi un droši.
      streak: Es visu laiku uzvaru. Man jau kļūst bail.
      your-streak: Tu visu laiku uzvari, {other}. Turies pie margām!
      comeback: Es izrāvos priekšā? Man no bailēm acis bija ciet!
      your-comeback: Kā tu piezagies, {other}! Vai, mana sirds!
      third-raid:
        - Trešo reizi, {other}! Mani nabaga vārti.
        - Jau trešo reizi? Vismaz pieklauvē.
      retorts:
        - Kam deguns gaisā, {other}, tam kāja peļķē.
        - Lūdzu, klusāk, {other}.
        - To es pastāstīšu saviem suņiem.
        - Vai, tikai uzmanīgi, {other}.
      keeps-sheep: Tu gandrīz vienmēr paturi lielāko aitiņu kārti. Bez sarga!
      keeps-wolves: Tu gandrīz vienmēr paturi vilku. Un vēl istabā!
      keeps-dogs: Tu gandrīz vienmēr paturi suni. Cik prātīgi!
      hunts-leader: Tu gandrīz vienmēr uzbrūc līderim. Kāda drosme!
      hunts-me: Tavi vilki gandrīz vienmēr nāk pie maniem vārtiem, sirsniņ.
      league-worries:
        - Tu tabulā esi virs manis, {other}. Lūdzu, turies ar abām rokām!
        - Es tabulā esmu zemāk par tevi. Vismaz nebūs tik augstu jākrīt.
        - Man tabulā būtu jārāpjas tev garām. Ak vai, un bez ķiveres!
      you-go-up: Ej vien augšā, mīlīt. Paņem šalli, tur ir aukstāks.
      your-cup: Kauss! Nes to abām rokām, mīlīt.
      recalls-rise: Es atceros, kā tu tiki augšā, {other}. Bail bija skatīties.
      recalls-cup: Ceru, ka tu to kausu glabā drošā vietā, {other}.
      league-grudge:
        - Pagājušoreiz tev bija vairāk aitiņu nekā man. Vai visām pietika šallīšu?
        - Pagājušoreiz tu mani apsteidzi, sirsniņ. Šodien man līdzi ir kumelīšu tēja.
        - Pagājušoreiz tavs ganāmpulks bija lielāks par manējo. Aizdot tev kādu aizbīdni?
    about:
      greedy-wolf: Es Ilknim atstāju pīrāgu, lai viņš paliek savā vārtu pusē.
      grudging-goat: Dadzis ir zelta āzis. Tikai nepiemini cepuri.
      gambling-magpie: Laimīte lido bez ķiveres. Es nevaru skatīties.
      tidy-hedgehog: Adatiņa saloka katru nokritušo lapu. Es viņu apbrīnoju.
      gentle-lamb: Es Pīpenītei noadīju vilnas kažociņu. Viņa ļoti pieklājīgi pateicās.
      old-shepherd: Vecais Toms nekad neslēdz vārtus. Un nekas nepazūd!
      sly-fox: Kad Rudis ir bijis ciemos, es pārskaitu karotes.
      kindly-owl: Snaudule visu nakti ir nomodā, lai es varu pagulēt.
      anyone: Ceru, ka {other} valkā siltas zeķes.
