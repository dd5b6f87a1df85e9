title: The Last Hill
table: [old-shepherd, sharp greedy-wolf]
goal: beat old-shepherd
star: win by 3
deals: [233, 602, 654, 1092, 1178, 1516, 1985, 2215, 2617, 2796, 2816, 3017,
  3670, 3727, 3739, 3924]
arrive:
  - At the top of the last hill there is a hut, a bench, and an old man in an older hat.
  - Everyone you met has come to watch. Against the wall leans a new crook, just your size.
  - old-shepherd: Evening, {name}. Your gran sat there once. She beat me, too.
  - greedy-wolf: I have been practising! I remember all your tricks, and I have had no lunch.
  - Button has finished the map. You do not need it any more.
talk:
  - old-shepherd: There is no last secret. There are only the small ones, all at once.
  - greedy-wolf: Tom taught me to think before I bite. It is very tiring.
tip: Use all that you know. Remember your gifts, count the dogs, and raid thin hands. Give your dog to whoever is behind, and your wolf too.
won:
  - Old Tom looks at the cards for a long time. Then he takes off his hat.
  - old-shepherd: That will do, shepherd. That will do.
  - The crook fits your hand. Daisy cheers, Bramble has something in his eye, and Fang shares a sandwich.
  - Far away, a tea towel is waving. It is time to go home.
  - Button eats the hat.
lost:
  - Old Tom makes tea, and you help him count the flock in. He gets one more than you. It is Button.
  - old-shepherd: Your gran took eleven tries. Sit down.
onward:
  - old-shepherd: The crook was never for winning, {name}. You brought one sheep over seven hills, and she is fatter than when she left.
  - He puts it in your hand, and everybody cheers. It is time to go home.
  - Button eats his hat.
things:
  Button, sheep: She has walked the whole way, except when you carried her. That was most of it.
  crook, wall: It is hazel wood, and your name is already carved on it.
  hat: It is older than the hut. Button has noticed it.
  hut: One room, one kettle, and the best view in the world.
  bench: Two letters are scratched on it. They are your gran's.
  map: It is inside Button. So in a way, she knows the way home.
  hill, hills, top: You can see all seven from here. They look smaller than they felt.
  everyone, friends, flock: Thistle is dusting the grass, Hoot is asleep, and Russet is selling tickets.
  Gran, towel: She is a speck, seven hills away. You would know that wave anywhere.
  tea, sandwich, lunch: The tea is strong enough to stand the crook in. Fang is guarding the sandwich from himself.
translations:
  ru:
    title: Последний холм
    arrive:
      - На вершине последнего холма стоит избушка. На лавочке сидит старик в шапке, а шапка ещё старше.
      - Все твои знакомые пришли за тебя поболеть. У стены стоит новенький посох, как раз тебе по росту.
      - old-shepherd: Добрый вечер, {name}. На этом месте когда-то сидела твоя бабушка. И ведь обыграла меня.
      - greedy-wolf: Я тренировался! Я помню все твои хитрости. И я не обедал.
      - Пуговка доела карту. Но карта тебе больше и не нужна.
    talk:
      - old-shepherd: Главного секрета нет. Есть только маленькие, но все сразу.
      - greedy-wolf: Дед Фома научил меня сперва думать, а потом кусать. Очень утомительно.
    tip: Вспомни всё, что знаешь. Запоминай, что передаёшь, считай собак и нападай на тех, у кого мало карточек. Собаку отдавай тому, кто отстаёт. И волка тоже.
    won:
      - Дед Фома долго-долго смотрит на карточки. А потом снимает шапку.
      - old-shepherd: Вот и ладно, пастух. Вот и ладно.
      - Посох сам ложится тебе в руку. Бяша кричит «ура». Репейнику что-то попало в глаз. А Клык делится бутербродом.
      - Далеко-далеко кто-то машет полотенцем. Пора домой.
      - Пуговка съедает шапку.
    lost:
      - Дед Фома заваривает чай, и вы вместе считаете стадо. У него выходит на одну овечку больше. Это Пуговка.
      - old-shepherd: У твоей бабушки получилось с одиннадцатого раза. Садись.
    onward:
      - old-shepherd: Посох дают не за победу, {name}. Семь холмов позади, а овечка твоя цела. Да ещё и потолстела.
      - Он вручает тебе посох, и все кричат «ура». Пора домой.
      - Пуговка съедает его шапку.
    things:
      Пуговка, пуговк*, овечк*, овц*: Она всю дорогу шла сама. Если не ехала у тебя на руках. А ехала она почти всю дорогу.
      посох, посох*, стена, стену, стены, стене, стеной, орешник*: Посох из орешника. И на нём уже вырезано твоё имя.
      шапка, шапк*: Она старше избушки. Пуговка её уже приметила.
      избушка, избушк*, изба, избу, дом, домик*, комнат*, самовар*: Одна комната, один самовар и лучший вид на свете.
      лавочка, лавочк*, лавк*, скамейк*: На ней нацарапано имя. Бабушкино!
      карта, карту, карты, карте, картой: Карта внутри Пуговки. Так что дорогу домой Пуговка нутром чует.
      холмы, холм*, вершин*, дорог*: Отсюда видны все семь холмов. Надо же, какие маленькие. А идти было так далеко!
      друзья, друз*, знакомы*, всех, гост*, стад*, барашек, барашк*, бяш*, репейник*, колючк*, засон*, шустрик*, плюшк*, монетк*, трав*, билет*: Колючка протирает траву, Засоня спит, а Шустрик продаёт билеты.
      бабушка, бабушк*, бабул*, полотенц*: Отсюда, за семь холмов, она всего лишь точка. Но так машет только бабушка.
      чай, чая, чаю, чае, чаем, бутерброд*, обед*: Чай такой крепкий, что в нём посох стоит. А Клык охраняет бутерброд. От самого себя.
  lv:
    title: Pēdējais kalns
    arrive:
      - Pēdējā kalna galā ir būdiņa, soliņš un vecs vīrs vēl vecākā cepurē.
      - Visi ceļā satiktie ir atnākuši skatīties. Pie sienas stāv jauns gana spieķis, tieši tavam augumam.
      - old-shepherd: Labvakar, {name}. Tur reiz sēdēja tava vecmāmiņa. Un viņa mani uzvarēja.
      - greedy-wolf: Es trenējos! Es atceros visus tavus trikus un neesmu ēdis pusdienas.
      - Podziņa apēd pēdējo ceļa kartes gabaliņu. Tev to vairs nevajag.
    talk:
      - old-shepherd: Viena liela noslēpuma nav. Ir tikai mazie, visi reizē.
      - greedy-wolf: Toms man iemācīja vispirms domāt un tikai tad kost. Tas ļoti nogurdina.
    tip: Liec lietā visu, ko zini. Atceries, ko padevi, skaiti suņus un uzbrūc tiem, kam maz kāršu. Savu suni padod tam, kurš atpaliek, un savu vilku arī.
    won:
      - Vecais Toms ilgi skatās kārtīs. Tad viņš noņem cepuri.
      - old-shepherd: Gana labi. Gana labi, lai nestu gana spieķi.
      - Spieķis tev ir tieši pa rokai. Pīpenīte gavilē, Dadzim kaut kas iekritis acī, un Ilknis dalās ar sviestmaizi.
      - Tālu, tālu plīvo trauku dvielis. Laiks doties mājās.
      - Podziņa apēd cepuri.
    lost:
      - Vecais Toms uzvāra tēju, un tu palīdzi saskaitīt ganāmpulku. Viņam sanāk par vienu aitiņu vairāk. Tā ir Podziņa.
      - old-shepherd: Tavai vecmāmiņai izdevās ar vienpadsmito reizi. Sēdies.
    onward:
      - old-shepherd: Spieķi jau nedod par uzvaru, {name}. Tu pārvedi aitiņu pāri septiņiem kalniem, un viņa ir apaļāka nekā sākumā.
      - Viņš ieliek spieķi tev rokā, un visi gavilē. Laiks doties mājās.
      - Podziņa apēd viņa cepuri.
    things:
      Podziņa, podziņ*, aitiņ*, aita*, aitu: Viņa visu ceļu nāca pati, ja vien tu viņu nenesi. Tu nesi gandrīz visu ceļu.
      spieķis, spieķ*, gan* spieķ*, nūj*, sien*, lazd*: Tas ir no lazdas, un tajā jau iegriezts tavs vārds.
      cepure, cepur*: Tā ir vecāka par būdiņu. Podziņa to jau ir pamanījusi.
      būdiņa, būdiņ*, būda*, būdu, istab*, tējkann*: Viena istaba, viena tējkanna un skaistākais skats pasaulē.
      soliņš, soliņ*, sols, sola*, solu, burt*: Tajā ieskrāpēti divi burti. Tos atstājusi tava vecmāmiņa.
      karte, karte*, karti: Tā ir Podziņas vēderā. Tātad savā ziņā viņa zina ceļu uz mājām.
      kalni, kaln*, virsotn*, ceļš, ceļa*, ceļu: No šejienes redz visus septiņus. Kāpjot tie likās lielāki.
      draugi, draug*, visi, visus, skatītāj*, ganāmpulk*, zāl*, biļet*, biļeš*: Adatiņa slauka zālei putekļus, Snaudule guļ, un Rudis pārdod biļetes.
      vecmāmiņa, vecmām*, vecmamm*, vecmāt*, omīt*, dviel*, trauk* dviel*, mājas, māju, mājām: Viņa ir mazs punktiņš aiz septiņiem kalniem. Bet neviens cits tā nemāj ar dvieli.
      tēja, tēja*, tēju, sviestmaiz*, pusdien*: Tēja ir tik stipra, ka spieķis tajā stāvētu stāvus. Ilknis sargā sviestmaizi pats no sevis.
