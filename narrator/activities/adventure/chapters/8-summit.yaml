title: The Last Hill
called: summit, last hill, top, hut, Old Tom, Tom
table: [old-shepherd, sharp greedy-wolf]
company: [gentle-lamb, grudging-goat, tidy-hedgehog, cautious-dog-hoarder, sly-fox, gambling-magpie, kindly-owl]
goal: beat old-shepherd
star: win by 3
deals: [247, 325, 666, 878, 2066, 2342, 2676, 3110, 3240, 3252, 3419, 3577, 3649, 3684, 3791, 3968]
arrive:
  - On the last hill is a hut, a bench, and an old man in an older hat. Everyone has come to watch.
  - old-shepherd: Evening, {name}. Your gran sat there once. She beat me, too.
  - if no fed-fang:
      greedy-wolf: I remember all your tricks, and I have had no lunch.
  - if fed-fang:
      greedy-wolf: I shall play my hardest. Cake or no cake.
  - Button finishes the map.
again:
  - Old Tom sits on his bench, with the kettle on.
  - if no crook: Against the wall of the hut leans a new crook, just your size.
talk:
  - old-shepherd: There is no last secret. There are only the small ones, all at once.
  - if no won summit:
      greedy-wolf: Tom taught me to think before I bite. It is very tiring.
  - if won summit:
      old-shepherd: You have your gran's way with a wolf.
  - if fed-daisy:
      gentle-lamb: That is my friend! The one with the bun!
  - if gave-apple:
      grudging-goat: I have started a new list, of people who are all right. It is you.
  - if tidied:
      tidy-hedgehog: That child can straighten a cabbage.
  - if found-kevin:
      cautious-dog-hoarder: Kevin sends his love, dear. He meant to come, but he got lost.
tip: Use all that you know. Remember your gifts, and never raid a dog that you gave. Count the dogs, and raid where a wolf has just been.
during:
  - if you rob old-shepherd, no crook: Old Tom's eyebrows go up, and lift his hat a little.
  - if old-shepherd robs you: Old Tom does not even look. He knew where it was.
  - if you stop someone: All your friends bark too, even the ones who cannot.
  - if greedy-wolf robs someone: Fang thinks, and then bites. You can hear him do both.
  - if you lead, fed-daisy: Daisy holds up a sign with your name on it. It is upside down.
  - if you lead: Russet puts up the price of the tickets.
  - if old-shepherd leads: Old Tom pours the tea, and says nothing at all.
  - The sun goes down behind all seven hills, one at a time.
  - if no crook: Button has moved a little nearer to the hat.
won:
  - Old Tom looks at the cards for a long time. Then he takes off his hat.
  - old-shepherd: That will do, shepherd. That will do.
  - The crook fits your hand. Daisy cheers, and Bramble has something in his eye.
  - Button eats the hat.
lost:
  - Old Tom makes tea, and you help him count the flock in. He gets one more than you. It is Button.
  - old-shepherd: Your gran took eleven tries. Sit down.
onward:
  - old-shepherd: The crook was never for winning, {name}. You brought one sheep over seven hills, and she is fatter than when she left.
  - He puts it in your hand. Button eats his hat.
things:
  Button, sheep: She has walked the whole way, except when you carried her. That was most of it.
  crook, stick, curly stick, wall:
    - if no crook: It is hazel wood, and your name is already carved on it.
  hat:
    - if no crook: It is older than the hut. Button has noticed it.
    - if crook: It has gone the way of the map.
  hut, door, kettle: One room, one kettle, and the best view in the world.
  bench, letters, name:
    - Two letters are scratched on it. They are your gran's.
    - if no signed: There is room for one more name.
    - if signed: Yours is beside them, in pencil.
  map: It is inside Button. So in a way, she knows the way home.
  hill, hills, top, view: You can see all seven from here. They look smaller than they felt. A whistle would carry for miles.
  everyone, friends, flock, tickets: Thistle is dusting the grass, Hoot is asleep, and Russet is selling tickets.
  Gran, towel, granny, grandma:
    - if no whistled: She is a speck, seven hills away. You would know that wave anywhere.
    - if whistled: She is a speck, six hills away. Five. She has borrowed the wheelbarrow.
  tea, sandwich, lunch, cup:
    - The tea is strong enough to stand the crook in.
    - if no stirred: Old Tom has lost his spoon.
items:
  crook:
    called: crook
    look: It is hazel wood, and it is yours.
deeds:
  map-eaten:
    lose: map
  crooked:
    if: won summit
    gain: crook
  handed:
    if: passed summit
    as: crooked
    gain: crook
  whistled:
    do: blow the whistle, call Gran with the whistle
    if: whistle
    says:
      - You blow it. One clear note goes out over all the hills. Far away, a tea towel stops waving.
      - old-shepherd: Well, now. I have not heard that for fifty years. I had better wash a cup.
  signed:
    do: write on the bench with the pencil, write on the bench
    if: pencil
    lose: pencil
    says: You write your name beside Gran's. The pencil lasts to the very last letter. Bramble blows his nose.
    recall: You wrote your name beside Gran's.
  stirred:
    do: stir the tea with the spoon, give the spoon to Old Tom
    if: spoon
    lose: spoon
    says:
      - The spoon stands up in it, all by itself.
      - old-shepherd: Thank you. Here is one for you. I count every card, but I cannot know what you keep. So keep what I would not.
    recall: You stirred Old Tom's tea with Penny's best spoon.
tries:
  blow the whistle, use the whistle:
    - if whistled: Once was enough. She is on her way.
  use the sieve, use the sieve on the tea: You strain the tea. It is so strong that most of it stays in the sieve.
  give the cake to Fang, feed Fang:
    - if cake:
        greedy-wolf: Not in front of everybody! I might cry. Give it to me up in the snow.
  take the crook, ask Old Tom for the crook, ask Old Tom about the crook:
    - if no crook:
        old-shepherd: It is yours, win or lose, when you set off for home. But I should like a game.
  take the hat, wear the hat, give the hat to Button, ask Old Tom about the hat:
    - if no crook:
        old-shepherd: Forty years I have had that hat. I never thought that I should lose it to a sheep.
  sit on the bench, sit: It is worn to just your shape. Gran must have been your size.
  enter the hut, open the hut, knock on the hut: You look in. There is a bed, a kettle, and a picture of a girl with a whistle.
  drink the tea, take the tea: It makes your ears stand up. Old Tom nods.
  wave, call Gran, call: Seven hills away, the speck waves harder.
  ask Old Tom about Gran, ask Old Tom about the bench, ask Old Tom about the whistle, give the whistle to Old Tom:
    old-shepherd: That whistle always brought her running. Then it fell in the pond, and she has not been up here since.
  ask Old Tom about Fang:
    old-shepherd: I could do with a sheepdog, and Fang could do with a job. But nobody works on an empty stomach.
  ask Old Tom about Button:
    old-shepherd: I have known ten thousand sheep. I have never known one who ate a map.
  listen: The kettle sings, and everyone you know is whispering at once.
  smell: Strong tea, and woodsmoke.
endings:
  gran:
    hint: Gran once lost a whistle in a pond. What if it were blown up here?
    if: whistled
    says:
      - A wheelbarrow comes up the hill, with Gran in it.
      - old-shepherd: You took your time.
      - She deals the cards, and she beats you both. Button eats the tea towel.
  sheepdog:
    hint: Fang is hungry all the way. What if somebody brought him a cake, and left the whistle alone?
    if: fed-fang
    says:
      - Somebody follows you home, trying to walk like a dog.
      - greedy-wolf: Every shepherd needs one. I work for cake.
      - He is the best sheepdog in the hills. Button eats his collar.
  champion:
    hint: What if a shepherd beat Old Tom, with no cake for Fang and no whistle?
    if: won summit
    says:
      - You walk home with the crook on your shoulder, and Old Tom's whole flock falls in behind.
      - Gran looks out of the window, and puts on a much bigger kettle.
  home:
    hint: What if a shepherd just walked over the hills, and went quietly home?
    says:
      - You walk home over all seven hills. Gran is at the gate, with a plate of buns.
      - She asks if anything happened. Button eats the plate.
translations:
  ru:
    title: Последний холм
    called: вершина, вершин*, последн* холм*, к избушке, к деду, к фоме
    arrive:
      - На последнем холме избушка, лавочка и старик в шапке. Шапка ещё старше. Все пришли за тебя поболеть.
      - old-shepherd: Добрый вечер, {name}. Тут когда-то сидела твоя бабушка. И ведь обыграла меня.
      - if no fed-fang:
          greedy-wolf: Я помню все твои хитрости. И я не обедал.
      - if fed-fang:
          greedy-wolf: Пирог пирогом, а поддаваться не буду.
      - Пуговка доедает карту.
    again:
      - Дед Фома сидит на лавочке, рядом закипает самовар.
      - if no crook: У стены избушки стоит новенький посох, как раз тебе по росту.
    talk:
      - old-shepherd: Главного секрета нет. Есть только маленькие, но все сразу.
      - if no won summit:
          greedy-wolf: Дед Фома научил меня сперва думать, а потом кусать. Очень утомительно.
      - if won summit:
          old-shepherd: С волками ты управляешься совсем как твоя бабушка.
      - if fed-daisy:
          gentle-lamb: А мы дружим! У нас была булочка!
      - if gave-apple:
          grudging-goat: Я завёл новый список. Тех, кто ничего себе. Пока там только ты.
      - if tidied:
          tidy-hedgehog: Этот ребёнок знает толк в капусте.
      - if found-kevin:
          cautious-dog-hoarder: Валера передаёт привет, солнышко. Он хотел прийти, но заблудился.
    tip: Вспомни всё, что знаешь. Запоминай, что передаёшь, и не нападай туда, где твоя собака. Считай собак и нападай туда, где только что побывал волк.
    during:
      - if you rob old-shepherd, no crook: Брови Деда Фомы ползут вверх и приподнимают шапку.
      - if old-shepherd robs you: Дед Фома даже не смотрит. Он и так знал, где она лежит.
      - if you stop someone: Все твои друзья тоже лают. Даже те, кто не умеет.
      - if greedy-wolf robs someone: Клык думает, а потом кусает. Слышно и то и другое.
      - if you lead, fed-daisy: Бяша поднимает плакат с твоим именем. Вверх ногами.
      - if you lead: Шустрик поднимает цену на билеты.
      - if old-shepherd leads: Дед Фома разливает чай и ничего не говорит.
      - Солнце садится за все семь холмов по очереди.
      - if no crook: Пуговка придвинулась чуть ближе к шапке.
    won:
      - Дед Фома долго-долго смотрит на карточки. А потом снимает шапку.
      - old-shepherd: Вот и ладно, пастух. Вот и ладно.
      - Посох сам ложится тебе в руку. Бяша кричит «ура». Репейнику что-то попало в глаз.
      - Пуговка съедает шапку.
    lost:
      - Дед Фома заваривает чай, и вы вместе считаете стадо. У него выходит на одну овечку больше. Это Пуговка.
      - old-shepherd: У твоей бабушки получилось с одиннадцатого раза. Садись.
    onward:
      - old-shepherd: Посох дают не за победу, {name}. Семь холмов позади, а овечка твоя цела. Да ещё и потолстела.
      - Он вручает тебе посох. Пуговка съедает его шапку.
    things:
      Пуговка, пуговк*, овечк*, овц*: Она всю дорогу шла сама. Если не ехала у тебя на руках. А ехала она почти всю дорогу.
      посох, посох*, стена, стену, стены, стене, стеной, орешник*:
        - if no crook: Посох из орешника. И на нём уже вырезано твоё имя.
      шапка, шапк*, шляп*:
        - if no crook: Она старше избушки. Пуговка её уже приметила.
        - if crook: Она отправилась вслед за картой.
      избушка, избушк*, изба, избу, дом, домик*, комнат*, самовар*, чайник*, двер*: Одна комната, один самовар и лучший вид на свете.
      лавочка, лавочк*, лавк*, скамейк*, скамь*, букв*, имя, имени, именем:
        - На ней нацарапано имя. Бабушкино!
        - if no signed: Рядом есть место ещё для одного.
        - if signed: А рядом твоё, карандашом.
      карта, карту, карте, картой: Карта внутри Пуговки. Так что дорогу домой Пуговка нутром чует.
      холмы, холм*, вершин*, вид: Отсюда видны все семь холмов. Надо же, какие маленькие, а идти было так далеко! Свисток отсюда услышат повсюду.
      друзья, друз*, знакомы*, всех, гост*, стад*, барашек, барашк*, трав*, билет*, плакат*: Колючка протирает траву, Засоня спит, а Шустрик продаёт билеты.
      бабушка, бабушку, бабушки, бабушке, бабушкой, бабул*, полотенц*, точка, точку:
        - if no whistled: Отсюда, за семь холмов, она всего лишь точка. Но так машет только бабушка.
        - if whistled: Она всего лишь точка за шесть холмов отсюда. Уже за пять. Она одолжила тачку.
      чай, чая, чаю, чае, чаем, чашк*, бутерброд*, обед:
        - Чай такой крепкий, что в нём посох стоит.
        - if no stirred: А ложку Дед Фома потерял.
    items:
      crook:
        called: посох, посох*
        look: Он из орешника, и он твой.
    deeds:
      whistled:
        do: дунуть в свисток, свистнуть в свисток бабушке
        says:
          - Ты дуешь. Одна чистая нота летит над всеми холмами. Далеко-далеко замирает полотенце.
          - old-shepherd: Вот так так. Пятьдесят лет этого не слышал. Пойду-ка вымою чашку.
      signed:
        do: написать карандашом своё имя на лавочке, написать на лавочке
        says: Ты пишешь своё имя рядом с бабушкиным. Карандаша хватает ровно до последней буквы. Репейник сморкается.
        recall: Твоё имя теперь написано рядом с бабушкиным.
      stirred:
        do: размешать чай ложкой, дать ложку Деду Фоме
        says:
          - Ложка стоит в чае сама по себе.
          - old-shepherd: Спасибо. Вот тебе за это секрет. Я считаю каждую карточку, но не знаю, что ты оставляешь себе. Так оставляй то, чего я бы не оставил.
        recall: Лучшая Монеткина ложка с твоей помощью размешала чай Деда Фомы.
    tries:
      дунуть в свисток, использовать свисток, свистнуть в свисток:
        - if whistled: Одного раза хватило. Она уже в пути.
      использовать решето, процедить чай через решето: Ты процеживаешь чай. Он такой крепкий, что почти весь остаётся в решете.
      дать Клыку пирог, покормить Клыка:
        - if cake:
            greedy-wolf: Только не при всех! Я же расплачусь. Угости меня на перевале, в снегах.
      взять посох, попросить у Деда Фомы посох, спросить Деда Фому про посох:
        - if no crook:
            old-shepherd: Выиграешь или нет, он твой, как соберёшься домой. Но сыграть я бы не отказался.
      взять шапку, надеть шапку, дать Пуговке шапку, спросить Деда Фому про шапку:
        - if no crook:
            old-shepherd: Сорок лет я ношу эту шапку. Вот уж не думал, что уступлю её овечке.
      сесть на лавочку, сесть: Сидеть так удобно, будто лавочку делали для тебя. Видно, бабушка тогда была твоего роста.
      войти в избушку, открыть избушку, постучать в избушку, заглянуть в избушку: Ты заглядываешь внутрь. Там кровать, самовар и портрет девочки со свистком.
      выпить чай, взять чай: От такого чая уши встают торчком. Дед Фома кивает.
      помахать, позвать бабушку, крикнуть: За семью холмами точка машет ещё сильнее.
      спросить Деда Фому про бабушку, спросить Деда Фому про лавочку, спросить Деда Фому про свисток, дать свисток Деду Фоме:
        old-shepherd: На этот свисток она всегда прибегала. А потом он упал в пруд, и с тех пор её тут не было.
      спросить Деда Фому про Клыка:
        old-shepherd: Мне бы пастушью собаку, а Клыку бы работу. Да только натощак никто не работает.
      спросить Деда Фому про Пуговку:
        old-shepherd: Я знавал десять тысяч овец. Но чтобы овца съела карту, такого не видал.
      слушать: Поёт самовар, и все твои знакомые шепчутся разом.
      нюхать: Пахнет крепким чаем и дымком.
    endings:
      gran:
        hint: Бабушка когда-то уронила свисток в пруд. А если дунуть в него здесь, наверху?
        says:
          - На холм въезжает тачка. В тачке сидит бабушка.
          - old-shepherd: Долго же ты собиралась.
          - Бабушка раздаёт карточки и обыгрывает и тебя, и его. Пуговка съедает полотенце.
      sheepdog:
        hint: Клык голоден всю дорогу. А если принести ему пирог и не трогать свисток?
        says:
          - До самого дома за тобой кто-то идёт. Он очень старается идти по-собачьи.
          - greedy-wolf: Каждому пастуху нужна овчарка. Работаю за пироги.
          - Лучшей овчарки нет на всех холмах. Пуговка съедает его ошейник.
      champion:
        hint: А если обыграть Деда Фому, но без пирога для Клыка и без свистка?
        says:
          - Ты шагаешь домой с посохом на плече. Следом идёт всё стадо Деда Фомы.
          - Бабушка выглядывает в окно и ставит самый большой чайник.
      home:
        hint: А если просто пройти все холмы и тихо вернуться домой?
        says:
          - Ты идёшь домой через все семь холмов. У калитки ждёт бабушка с тарелкой булочек.
          - Она спрашивает, что новенького. Пуговка съедает тарелку.
  lv:
    title: Pēdējais kalns
    called: virsotne, virsotn*, pēdēj* kaln*, būdiņ*, Vec* Tom*, Toms, Toma, Tomu, Tomam
    arrive:
      - Pēdējā kalna galā ir būdiņa, soliņš un vecs vīrs vēl vecākā cepurē. Visi ir atnākuši skatīties.
      - old-shepherd: Labvakar, {name}. Tur reiz sēdēja tava vecmāmiņa. Un viņa mani uzvarēja.
      - if no fed-fang:
          greedy-wolf: Es atceros visus tavus trikus un neesmu ēdis pusdienas.
      - if fed-fang:
          greedy-wolf: Es spēlēšu no visa spēka. Kūka paliek kūka.
      - Podziņa apēd pēdējo ceļa kartes gabaliņu.
    again:
      - Vecais Toms sēž uz soliņa, un tējkanna jau silst.
      - if no crook: Pie būdiņas sienas stāv jauns gana spieķis, tieši tavam augumam.
    talk:
      - old-shepherd: Viena liela noslēpuma nav. Ir tikai mazie, visi reizē.
      - if no won summit:
          greedy-wolf: Toms man iemācīja vispirms domāt un tikai tad kost. Tas ļoti nogurdina.
      - if won summit:
          old-shepherd: Ar vilkiem tu tiec galā gluži kā tava vecmāmiņa.
      - if fed-daisy:
          gentle-lamb: Mēs draudzējamies! Kopš tās maizītes!
      - if gave-apple:
          grudging-goat: Es iesāku jaunu sarakstu. Ar tiem, kuriem nav ne vainas. Tajā esi tu.
      - if tidied:
          tidy-hedgehog: Šis bērns prot nolikt kāpostu pie vietas.
      - if found-kevin:
          cautious-dog-hoarder: Jānītis sūta sveicienus, sirsniņ. Viņš gribēja atnākt, bet apmaldījās.
    tip: Liec lietā visu, ko zini. Atceries, ko padevi, un nekad neuzbrūc tur, kur aizsūtīji suni. Skaiti suņus un uzbrūc tur, kur nupat bijis vilks.
    during:
      - if you rob old-shepherd, no crook: Vecā Toma uzacis paceļas un mazliet paceļ arī cepuri.
      - if old-shepherd robs you: Vecais Toms pat nepaskatās. Viņš zināja, kur tā kārts ir.
      - if you stop someone: Visi tavi draugi rej līdzi. Arī tie, kas neprot.
      - if greedy-wolf robs someone: Ilknis padomā un tad kož. Dzirdēt var gan vienu, gan otru.
      - if you lead, fed-daisy: Pīpenīte paceļ plakātu ar tavu vārdu. Ar kājām gaisā.
      - if you lead: Rudis paceļ biļešu cenas.
      - if old-shepherd leads: Vecais Toms ielej tēju un nesaka ne vārda.
      - Saule noriet aiz visiem septiņiem kalniem pēc kārtas.
      - if no crook: Podziņa ir pievirzījusies mazliet tuvāk cepurei.
    won:
      - Vecais Toms ilgi skatās kārtīs. Tad viņš noņem cepuri.
      - old-shepherd: Gana labi. Gana labi, lai nestu gana spieķi.
      - Spieķis tev ir tieši pa rokai. Pīpenīte gavilē, un Dadzim kaut kas iekritis acī.
      - Podziņa apēd cepuri.
    lost:
      - Vecais Toms uzvāra tēju, un tu palīdzi saskaitīt ganāmpulku. Viņam sanāk par vienu aitiņu vairāk. Tā ir Podziņa.
      - old-shepherd: Tavai vecmāmiņai izdevās ar vienpadsmito reizi. Sēdies.
    onward:
      - old-shepherd: Spieķi jau nedod par uzvaru, {name}. Tu pārvedi aitiņu pāri septiņiem kalniem, un viņa ir apaļāka nekā sākumā.
      - Viņš ieliek spieķi tev rokā. Podziņa apēd viņa cepuri.
    things:
      Podziņa, podziņ*, aitiņ*, aita*, aitu: Viņa visu ceļu nāca pati, ja vien tu viņu nenesi. Tu nesi gandrīz visu ceļu.
      spieķis, spieķ*, gan* spieķ*, nūj*, sien*, lazd*:
        - if no crook: Tas ir no lazdas, un tajā jau iegriezts tavs vārds.
      cepure, cepur*:
        - if no crook: Tā ir vecāka par būdiņu. Podziņa to jau ir pamanījusi.
        - if crook: Tā aizgāja to pašu ceļu, ko karte.
      būdiņa, būdiņ*, būda*, būdu, istab*, tējkann*, durv*: Viena istaba, viena tējkanna un skaistākais skats pasaulē.
      soliņš, soliņ*, sols, sola*, solu, burti*, burtus, vārds, vārdu:
        - Tajā ieskrāpēti divi burti. Tos atstājusi tava vecmāmiņa.
        - if no signed: Blakus ir vieta vēl vienam vārdam.
        - if signed: Blakus ar zīmuli uzrakstīts tavs vārds.
      ceļa karte, ceļa kart*, karte*, karti: Tā ir Podziņas vēderā. Tātad savā ziņā viņa zina ceļu uz mājām.
      kalns, kalni, kaln*, virsotn*, skats, skatu: No šejienes redz visus septiņus. Kāpjot tie likās lielāki. Svilpiens no šejienes skanētu tālu jo tālu.
      draugi, draug*, visi, visus, skatītāj*, ganāmpulk*, zāl*, biļet*, biļeš*, plakāt*: Adatiņa slauka zālei putekļus, Snaudule guļ, un Rudis pārdod biļetes.
      vecmāmiņa, vecmām*, vecmamm*, vecmāt*, omīt*, ome, omi, omei, dviel*, trauk* dviel*, punktiņ*:
        - if no whistled: Viņa ir mazs punktiņš aiz septiņiem kalniem. Bet neviens cits tā nemāj ar dvieli.
        - if whistled: Viņa ir mazs punktiņš aiz sešiem kalniem. Jau aiz pieciem. Viņa ir aizņēmusies ķerru.
      tēja, tēja*, tēju, sviestmaiz*, pusdien*, krūz*:
        - Tēja ir tik stipra, ka spieķis tajā stāvētu stāvus.
        - if no stirred: Vecais Toms ir pazaudējis savu karoti.
    items:
      crook:
        called: spieķis, spieķ*, gan* spieķ*, nūj*
        look: Tas ir no lazdas, un tas ir tavs.
    deeds:
      whistled:
        do: iepūst svilpītē, pasaukt vecmāmiņu ar svilpīti
        says:
          - Tu iepūt. Viena dzidra skaņa aizlido pār visiem kalniem. Tālu, tālu trauku dvielis pārstāj māt.
          - old-shepherd: Nu re. To es neesmu dzirdējis piecdesmit gadus. Būs jāizmazgā vēl viena krūze.
      signed:
        do: parakstīties uz soliņa ar zīmuli, rakstīt uz soliņa
        says: Tu uzraksti savu vārdu blakus vecmāmiņas burtiem. Zīmuļa pietiek tieši līdz pēdējam burtam. Dadzis izšņauc degunu.
        recall: Tu uzrakstīji savu vārdu blakus vecmāmiņas burtiem.
      stirred:
        do: apmaisīt tēju ar karoti, iedot karoti Vecajam Tomam
        says:
          - Karote tējā stāv stāvus, pati no sevis.
          - old-shepherd: Paldies. Te tev par to noslēpums. Es skaitu katru kārti, bet nezinu, ko tu paturi. Tāpēc paturi to, ko es nepaturētu.
        recall: Tu apmaisīji Vecā Toma tēju ar Laimītes labāko karoti.
    tries:
      iepūst svilpītē, izmantot svilpīti:
        - if whistled: Ar vienu reizi pietika. Viņa jau ir ceļā.
      izmantot sietu, izkāst tēju ar sietu: Tu izkās tēju. Tā ir tik stipra, ka lielākā daļa paliek sietā.
      iedot kūku Ilknim, pabarot Ilkni:
        - if cake:
            greedy-wolf: Tikai ne visu priekšā! Es vēl apraudāšos. Iedod man to augšā, sniegos.
      paņemt spieķi, palūgt Vecajam Tomam spieķi, pajautāt Vecajam Tomam par spieķi:
        - if no crook:
            old-shepherd: Kad dosies mājup, tas būs tavs, uzvarēsi vai ne. Bet uzspēlēt es gan gribētu.
      paņemt cepuri, uzvilkt cepuri, iedot cepuri Podziņai, pajautāt Vecajam Tomam par cepuri:
        - if no crook:
            old-shepherd: Četrdesmit gadus man ir šī cepure. Nedomāju, ka to man atņems aita.
      apsēsties uz soliņa, apsēsties: Tas ir izsēdēts tieši tev pa mēram. Vecmāmiņa toreiz laikam bija tavā augumā.
      ieiet būdiņā, atvērt būdiņu, pieklauvēt pie būdiņas: Tu ieskaties iekšā. Tur ir gulta, tējkanna un bilde ar meiteni, kurai rokā svilpīte.
      iedzert tēju, paņemt tēju: Tev ausis saslienas stāvus. Vecais Toms pamāj ar galvu.
      pamāt, pasaukt vecmāmiņu, saukt: Aiz septiņiem kalniem punktiņš sāk māt vēl sparīgāk.
      pajautāt Vecajam Tomam par vecmāmiņu, pajautāt Vecajam Tomam par soliņu, pajautāt Vecajam Tomam par svilpīti, iedot svilpīti Vecajam Tomam:
        old-shepherd: Uz šo svilpīti viņa vienmēr atskrēja. Tad svilpīte iekrita dīķī, un kopš tā laika viņa te nav bijusi.
      pajautāt Vecajam Tomam par Ilkni:
        old-shepherd: Man noderētu aitu suns, un Ilknim noderētu darbs. Bet ar tukšu vēderu neviens nestrādā.
      pajautāt Vecajam Tomam par Podziņu:
        old-shepherd: Esmu pazinis desmit tūkstošus aitu. Bet nevienu, kas būtu apēdusi karti.
      klausīties: Tējkanna dzied, un visi tavi paziņas sačukstas reizē.
      ostīt: Stipra tēja un malkas dūmi.
    endings:
      gran:
        hint: Vecmāmiņa reiz dīķī pazaudēja svilpīti. Ja nu tajā iepūstu te, augšā?
        says:
          - Kalnā uzbrauc ķerra. Ķerrā sēž vecmāmiņa.
          - old-shepherd: Tu nu gan nesteidzies.
          - Viņa izdala kārtis un uzvar gan Tomu, gan tevi. Podziņa apēd trauku dvieli.
      sheepdog:
        hint: Ilknis ir izsalcis visu ceļu. Ja nu kāds viņam atnestu kūku un svilpīti liktu mierā?
        says:
          - Kāds tev seko uz mājām un cenšas iet kā suns.
          - greedy-wolf: Katram ganam tādu vajag. Es strādāju par kūku.
          - Viņš ir labākais ganu suns visos kalnos. Podziņa apēd viņa kaklasiksnu.
      champion:
        hint: Ja nu kāds uzvarētu Veco Tomu bez kūkas Ilknim un bez svilpītes?
        says:
          - Tu ej mājup ar spieķi uz pleca, un viss Vecā Toma ganāmpulks soļo nopakaļ.
          - Vecmāmiņa paskatās pa logu un uzliek krietni lielāku tējkannu.
      home:
        hint: Ja nu kāds vienkārši pārietu kalnus un klusi atgrieztos mājās?
        says:
          - Tu ej mājup pāri visiem septiņiem kalniem. Vecmāmiņa gaida pie vārtiņiem ar maizīšu šķīvi.
          - Viņa prasa, vai ceļā kas gadījās. Podziņa apēd šķīvi.
