title: The Very Tidy Hedge
table: [easy tidy-hedgehog, greedy-wolf]
goal: beat greedy-wolf
star: win by 4
deals: [310, 410, 1048, 1351, 1400, 1425, 1734, 2620, 4525, 5355, 5371, 6395,
  6576, 8681, 11054, 11104]
arrive:
  - The path ends at a hedge so straight that you could rule lines with it.
  - A hedgehog with a broom is glaring at a wolf. The wolf is sitting in her cabbages.
  - tidy-hedgehog: That is Fang. He will not budge until somebody beats him at cards.
  - greedy-wolf: What a sweet little sheep. Does she come with chips?
  - Button stares at him, and slowly eats a corner of the map.
talk:
  - tidy-hedgehog: I only ever raid to my left, and Fang is on my left. If only I had more wolves!
  - greedy-wolf: Give your wolves to me. I promise to bring them straight back. At a run.
tip: A wolf that you pass is a weapon. Give yours to Thistle, on your left, because she always sends them at Fang.
won:
  - greedy-wolf: Beaten by a child and a hairbrush! I am off. Save me some sheep.
  - Thistle opens a tiny door in the hedge, and dusts you as you go through.
lost:
  - Fang rolls over to celebrate, and flattens the lettuces too. You help to prop them up.
  - tidy-hedgehog: Wipe your cards, and we shall try that again.
onward: Somebody far away opens a sandwich. Fang is gone in a blink, and the way is clear.
things:
  Button, sheep: She has eaten the part of the map that says You Are Here.
  hedge: Every leaf faces the same way.
  broom: Thistle has a smaller broom, for sweeping this one.
  cabbages, cabbage, lettuces, lettuce: They stand in order of size, except for the flat ones.
  map: Six hills, and some tooth marks.
  path: It has been ironed.
  door: It is hedgehog size. You will have to breathe in.
  chips, sandwich: There are none here. Fang has looked everywhere.
translations:
  ru:
    title: Очень ровная изгородь
    arrive:
      - Тропинка упирается в зелёную изгородь. Такую ровную, что по ней можно проверять линейки.
      - Ежиха с метлой сердито глядит на волка. Волк сидит у неё в капусте.
      - tidy-hedgehog: Это Клык. Говорит, не слезет, пока его не обыграют.
      - greedy-wolf: Какая милая овечка. А картошечка к ней полагается?
      - Пуговка смотрит ему прямо в глаза и медленно съедает уголок карты.
    talk:
      - tidy-hedgehog: Я нападаю только на соседа слева. А слева у меня Клык. Мне бы волков побольше!
      - greedy-wolf: Отдавай волков мне. Честное слово, я их тут же верну. Бегом.
    tip: Волк, которого ты передаёшь, тоже твоё оружие. Отдавай волков налево, Колючке. Она всегда посылает их на Клыка.
    won:
      - greedy-wolf: Кто меня обыграл? Ребёнок и щётка! Всё, ухожу. Оставьте мне барашка.
      - Колючка открывает в изгороди крохотную дверцу. Пока ты пролезаешь, с тебя смахивают пыль.
    lost:
      - Клык на радостях катается по грядкам. Теперь и салат всмятку. Ты помогаешь поднимать его, листик за листиком.
      - tidy-hedgehog: Протри карточки, и попробуем ещё раз.
    onward: Где-то далеко кто-то разворачивает бутерброд. Миг — и Клыка нет. Путь свободен.
    things:
      Пуговка, пуговк*, овечк*, овц*, барашек, барашк*: Она съела на карте то самое место, где вы сейчас стоите.
      изгородь, изгород*, забор*, куст*, лист*, линейк*: Все листики смотрят в одну сторону.
      метла, метл*, метёлк*, метёлочк*, веник*, щётк*, пыль, пыли: У Колючки есть ещё метёлочка поменьше. Чтобы подметать эту.
      капуста, капуст*, салат*, грядк*, кочан*, огород*: На грядках всё стоит по росту. Только не там, где посидел Клык.
      карта, карту, карты, карте, картой, уголок, уголк*, холм*, след*, зуб*: Шесть холмов и следы зубов.
      тропинка, тропинк*, тропа, тропу, дорог*, дорожк*, утюг*: Её погладили утюгом.
      дверца, дверц*, двер*, ёжик*, живот*: Она как раз на ёжика. Придётся втянуть живот.
      бутерброд, бутерброд*, картошечк*, картошк*: Здесь нет ни бутерброда, ни картошечки. Клык уже везде посмотрел.
  lv:
    title: Ļoti kārtīgais dzīvžogs
    arrive:
      - Taka beidzas pie dzīvžoga. Tas ir tik taisns, ka derētu par lineālu.
      - Ezīte ar slotu nikni skatās uz vilku. Vilks sēž viņas kāpostos.
      - tidy-hedgehog: Tas ir Ilknis. Viņš nekustēsies ne no vietas, kamēr kāds viņu neuzvarēs kārtīs.
      - greedy-wolf: Cik jauka aitiņa! Vai kartupelīši arī būs?
      - Podziņa skatās viņam tieši virsū un lēnām apēd ceļa kartes stūri.
    talk:
      - tidy-hedgehog: Es uzbrūku tikai pa kreisi, un pa kreisi no manis sēž Ilknis. Kaut man būtu vairāk vilku!
      - greedy-wolf: Dod savus vilkus man. Apsolu tūlīt atvest atpakaļ. Skriešus.
    tip: Arī padots vilks ir ierocis. Padod savus vilkus pa kreisi, Adatiņai, jo viņa tos vienmēr uzsūta Ilknim.
    won:
      - greedy-wolf: Mani uzvarēja bērns un matu suka! Es eju prom. Pataupiet man kādu aitiņu.
      - Adatiņa atver dzīvžogā mazītiņas durtiņas. Kamēr tu lien cauri, viņa tev noslauka putekļus.
    lost:
      - Ilknis aiz prieka apmet kūleni un saplacina arī salātus. Tu palīdzi tos piecelt.
      - tidy-hedgehog: Noslauki kārtis, un mēģināsim vēlreiz.
    onward: Kaut kur tālumā kāds iztin sviestmaizi. Ilknis vienā mirklī ir prom, un ceļš ir brīvs.
    things:
      Podziņa, podziņ*, aitiņ*, aita*, aitu: "Viņa ir apēdusi tieši to kartes vietu, kur rakstīts: tu esi šeit."
      dzīvžogs, dzīvžog*, žog*, lapiņ*, lineāl*: Visas lapiņas skatās uz vienu pusi. Lineāls var kaunēties.
      slota, slot*, suka*, suku, mat* suk*, putekļ*: Adatiņai ir arī mazāka slota, ar ko noslaucīt šo.
      kāposti, kāpost*, salāt*: Tie stāv rindā pēc auguma. Izņemot plakanos.
      karte, karte*, karti, stūr*, kaln*, zob*, nospiedum*: Seši kalni un daži zobu nospiedumi.
      taka, taka*, taku, taciņ*, ceļš, ceļa*, ceļu: Tā ir izgludināta.
      durtiņas, durtiņ*, durv*, vēder*: Tās ir eža lielumā. Būs jāievelk vēders.
      kartupelīši, kartupel*, sviestmaiz*: Te nekā tāda nav. Ilknis jau visur izmeklējās.
