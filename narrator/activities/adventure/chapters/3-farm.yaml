title: Biscuit's Farm
table: [cautious-dog-hoarder, greedy-wolf, easy gentle-lamb]
goal: win
star: win by 4
deals: [148, 193, 466, 1720, 2358, 2765, 3262, 3692, 3753, 3961, 7170, 7187,
  7330, 7806, 8466, 11650]
arrive:
  - Rain! You run for a farmhouse with nine locks on the door.
  - Daisy has followed you all the way. She is hanging up to dry.
  - Four dogs lie by the stove. Something large and wet is already on the sofa.
  - cautious-dog-hoarder: Come in, {name}! This poor old lady was out in the storm.
  - greedy-wolf: Good evening. I am a poor old lady. Is there cake?
  - The old lady has a bonnet, and a tail. Button starts on the bonnet.
talk:
  - cautious-dog-hoarder: A dog only barks once a night, dear. Then she goes straight to her basket.
  - greedy-wolf: When one wolf gets in, the next just follows. So we old ladies have heard.
tip: Count the dogs. There are only four, and one that has barked is gone for the round. Raid where a wolf has just been, because the way is usually clear.
won:
  - Button swallows the last of the bonnet.
  - cautious-dog-hoarder: Fang! And I gave you the good cushion!
  - The rain stops. Biscuit wraps you in two scarves, and undoes all nine locks.
lost:
  - The roof starts to drip. Everybody moves to the barn, and the dogs bring the cards.
  - cautious-dog-hoarder: You cannot go out in this. One more game.
onward: At last the sun comes out. The old lady leaves by the window, with the cake.
things:
  Button, sheep: She is steaming gently, and has a ribbon hanging out of her mouth.
  dogs, dog, basket: One, two, three, four. They are called Bolt, Latch, Chain and Kevin.
  locks, lock, door, farmhouse: Nine locks, and a note that says the key is under the mat.
  stove: It has a little fence round it, and a fence round the fence.
  sofa, cushion: It is slowly filling with rainwater and grey hair.
  lady, bonnet, tail: What big ears she has.
  rain, storm, roof, window, sun: It is raining so hard that the ducks have come indoors.
  cake: It is locked in a tin. The tin has tooth marks.
  scarves, scarf: Each is long enough for a giraffe.
  barn: It is full of spare gates.
translations:
  ru:
    title: Плюшкина ферма
    arrive:
      - Дождь! Ты бежишь к домику, а там на двери девять засовов.
      - Бяша, оказывается, шла за тобой всю дорогу. Теперь она сушится на верёвке.
      - У печки лежат четыре собаки. А на диване уже сидит кто-то большой и мокрый.
      - cautious-dog-hoarder: Заходи скорей, {name}! Вот и бедная старушка тоже попала в грозу.
      - greedy-wolf: Добрый вечер. Я бедная старушка. А пирог будет?
      - У старушки чепчик и хвост. Пуговка принимается за чепчик.
    talk:
      - cautious-dog-hoarder: Собака лает только раз за ночь, солнышко. А потом сразу спать, в корзинку.
      - greedy-wolf: Где один волк пролез, там и второй пройдёт. Так у нас, у старушек, говорят.
    tip: Считай собак. Их всего четыре, и та, что залаяла, выбывает до конца раунда. Нападай туда, где только что побывал волк. Там обычно путь свободен.
    won:
      - Пуговка дожёвывает чепчик.
      - cautious-dog-hoarder: Клык! А я тебе лучшую подушку дала!
      - Дождь кончается. Плюшка кутает тебя в два шарфа и отодвигает все девять засовов.
    lost:
      - С крыши начинает капать. Все перебираются в сарай, а собаки несут карточки.
      - cautious-dog-hoarder: В такую погоду я тебя не отпущу. Сыграем ещё разок.
    onward: Наконец выглядывает солнце. Старушка уходит через окно. Вместе с пирогом.
    things:
      Пуговка, пуговк*, овечк*, овц*, барашек, барашк*, ленточк*, пар, рот, рта: От неё идёт пар, а изо рта свисает ленточка.
      собаки, собак*, собачк*, корзин*, задвижк*, щеколд*, цепочк*, валер*: Раз, два, три, четыре. Их зовут Задвижка, Щеколда, Цепочка и Валера.
      засовы, засов*, замок, замк*, двер*, дом, дома, домик*, ферма, ферму, ферме, фермы, записк*, ключ*, коврик*: На двери девять засовов и записка, что ключ под ковриком.
      печка, печк*, печь, печи, заборчик*: Вокруг печки заборчик. А вокруг заборчика ещё один заборчик.
      диван, диван*, подушк*, шерст*: Диван понемногу промокает. А подушка почему-то вся в серой шерсти.
      старушка, старушк*, бабушк*, чепчик*, чепец, хвост*, уши, ушах, ушами: Бабушка, бабушка, а почему у тебя такие большие уши?
      дождь, дожд*, гроз*, крыш*, окно, окна, окне, окошк*, солнц*, утк*, уток: Льёт так, что даже утки попросились под крышу.
      пирог, пирог*, коробк*, след*, зуб*: Он заперт в коробке. На коробке следы зубов.
      шарфы, шарф*, жираф*: Каждого хватило бы на жирафа.
      сарай, сарая, сараю, сарае, сараем, калитк*, калиток: Там хранятся запасные калитки.
  lv:
    title: Bertas sēta
    arrive:
      - Lietus! Tu skrien uz māju, kurai pie durvīm karājas deviņas atslēgas.
      - Izrādās, Pīpenīte visu ceļu nākusi tev līdzi. Tagad viņa žāvējas uz auklas.
      - Pie krāsns guļ četri suņi. Dīvānā jau sēž kaut kas liels un slapjš.
      - cautious-dog-hoarder: Nāc iekšā, {name}! Šī nabaga vecenīte bija ārā tādā negaisā!
      - greedy-wolf: Labvakar. Es esmu nabaga vecenīte. Vai kūka būs?
      - Vecenītei ir aube. Un aste. Podziņa ķeras pie aubes.
    talk:
      - cautious-dog-hoarder: Suns rej tikai reizi naktī, sirsniņ. Pēc tam uzreiz iet uz savu groziņu.
      - greedy-wolf: Kur viens vilks ticis iekšā, tur otrs iet pakaļ. Tā mēs, vecenītes, esam dzirdējušas.
    tip: Skaiti suņus. To ir tikai četri, un suns, kas jau rējis, šajā raundā vairs nespēlē. Uzbrūc tur, kur nupat bijis vilks, jo tur ceļš parasti ir brīvs.
    won:
      - Podziņa norij pēdējo aubes gabaliņu.
      - cautious-dog-hoarder: Ilkni! Un es tev iedevu labo spilvenu!
      - Lietus pāriet. Berta tevi ietin divās šallēs un atslēdz visas deviņas atslēgas.
    lost:
      - Jumts sāk tecēt. Visi pārceļas uz šķūni, un suņi atnes kārtis.
      - cautious-dog-hoarder: Tādā laikā pat suni ārā nedzen. Vēl vienu spēli!
    onward: Beidzot uzspīd saule. Vecenīte aiziet pa logu. Ar visu kūku.
    things:
      Podziņa, podziņ*, aitiņ*, aita*, aitu, lent*, mute*, muti: Viņa žūst un viegli kūp. No mutes karājas lentīte.
      suņi, suns, suņi*, suņa*, suņu*, sunīt*, groz*: Viens, divi, trīs, četri. Tos sauc Bulta, Krampis, Ķēde un Jānītis.
      atslēgas, atslēg*, atslēdziņ*, durv*, māja*, māju, sēta*, sētu, zīmīt*, paklāj*: "Deviņas piekaramās atslēgas un zīmīte: atslēdziņa ir zem paklājiņa."
      krāsns, krāsn*, sētiņ*: Tai apkārt ir sētiņa. Un sētiņai apkārt vēl viena sētiņa.
      dīvāns, dīvān*, spilven*, ūden*, spalv*: Tas pamazām pildās ar ūdeni un pelēkām spalvām.
      vecenīte, vecen*, aub*, aste*, asti, ausi*, auss, ausu: Kāpēc gan viņai tik lielas ausis?
      lietus, lietu*, lietū, negais*, jumt*, logs, loga*, logu, saul*, pīle*, pīli, pīļu: Līst tik stipri, ka pat pīles ir sanākušas iekšā.
      kūka, kūka*, kūku, kārb*, zob*, nospiedum*: Tā ir ieslēgta kārbā. Uz kārbas ir zobu nospiedumi.
      šalles, šall*, žiraf*: Katra ir tik gara, ka pietiktu žirafei.
      šķūnis, šķūn*, vārt*: Tas ir pilns ar rezerves vārtiem.
