title: The Grumpy Bridge
table: [grudging-goat, sly-fox]
goal: win
star: win by 5
deals: [211, 273, 624, 647, 778, 999, 1290, 1593, 1762, 1835, 1929, 1934,
  2154, 2177, 2392, 2419, 2445, 2463, 2584, 2762]
arrive:
  - There is one bridge over the river, and there is a goat on it.
  - He has a pencil behind his horn, and a list that trails into the water.
  - grudging-goat: This is everyone who ever annoyed me. Nobody crosses without a game.
  - sly-fox: Do raid him, {name}. He loves it. He will hardly notice.
  - Button looks at the list. You hold on to her very tightly.
talk:
  - grudging-goat: My wolves go to whoever robbed me last. I am a simple goat.
  - sly-fox: He has been cross with me since spring. I do wish someone would take my place.
tip: Read the goat. Bramble attacks whoever robbed him last, so never raid him. Give him your wolves, and let him be cross with Russet.
won:
  - Button gets loose, and eats the whole list, like one long noodle.
  - grudging-goat: Forty years of grudges. Gone. I feel... light. Hmph. Thank you.
lost:
  - Bramble writes your name down, and drops his pencil in the river. You paddle in after it.
  - grudging-goat: Hmph. That was decent. You may have another go.
onward: Just round the bend there are stepping stones. Bramble writes them on his list.
things:
  Button, sheep: She has never seen so much paper. Her tail is trembling.
  bridge: The sign says No Trip Trapping.
  river, water: It is on the list, for babbling.
  list, grudges: Number one is Mondays. Number two is whoever is reading this.
  pencil: It has been chewed down to a stub, crossly.
  horn, horns: One is for butting. The other is for keeping pencils behind.
  stones, bend: Five flat stones. One of them may be a tortoise.
translations:
  ru:
    title: Ворчливый мост
    arrive:
      - Мост через реку всего один. И на нём стоит козлик.
      - За рогом у него карандаш, а список такой длинный, что полощется в воде.
      - grudging-goat: Здесь все, кто меня обидел. Пока не сыграешь, не пропущу.
      - sly-fox: Нападай на него, {name}. Он это обожает. Он и не заметит.
      - Пуговка смотрит на список. Ты держишь её очень крепко.
    talk:
      - grudging-goat: Кто меня последним ограбил, к тому и идут мои волки. Я козлик простой.
      - sly-fox: Он дуется на меня с самой весны. Вот бы кто-нибудь меня подменил.
    tip: Раскуси козлика. Репейник нападает на того, кто ограбил его последним. Поэтому никогда на него не нападай. Отдавай ему своих волков, и пусть он сердится на Шустрика.
    won:
      - Пуговка вырывается и втягивает в себя весь список, как длинную макаронину.
      - grudging-goat: Сорок лет обид. И ни одной не осталось. Как-то даже легко. Хм. Спасибо.
    lost:
      - Репейник записывает твоё имя и роняет карандаш в реку. Ты шлёпаешь по воде и достаёшь его.
      - grudging-goat: Хм. Это было любезно. Так и быть, сыграем ещё.
    onward: За поворотом реку можно перейти по камушкам. Репейник записывает камушки в список.
    things:
      Пуговка, пуговк*, овечк*, овц*, барашек, барашк*, хвост*: Она в жизни не видела столько бумаги. У неё дрожит хвостик.
      мост, мост*, табличк*: На мосту табличка. Не топать, не хлопать, и вообще.
      река, реку, реки, реке, рекой, речк*, вода, воду, воды, воде, водой: Река тоже в списке. За то, что журчит.
      список, списк*, обида, обиду, обиды, обид, понедельник*, бумаг*, макарон*: Первым в списке идёт понедельник. Вторым — тот, кто это читает.
      карандаш, карандаш*, огрызок, огрызк*: Его так сердито грызли, что остался один огрызок.
      рога, рог, рогу, роге, рогом, рогов, рогам*, рогах, рожк*: Один рог — чтобы бодаться. Другой — чтобы носить за ним карандаш.
      камушки, камушк*, камушек, камешк*, камешек, камень, камн*, поворот*, черепах*: Пять плоских камушков. Один из них, кажется, черепаха.
  lv:
    title: Īgnais tilts
    arrive:
      - Pār upi ir viens vienīgs tilts, un uz tā stāv āzis.
      - Aiz raga viņam ir zīmulis, bet saraksts nokarājas līdz pašam ūdenim.
      - grudging-goat: Te ir visi, kas mani jebkad kaitinājuši. Bez spēles neviens pāri netiks.
      - sly-fox: Uzbrūc viņam, {name}. Viņam tas ļoti patīk. Viņš pat nepamanīs.
      - Podziņa skatās uz sarakstu. Tu viņu turi ļoti cieši.
    talk:
      - grudging-goat: Mani vilki iet pie tā, kurš pēdējais mani aplaupīja. Es esmu vienkāršs āzis.
      - sly-fox: Viņš uz mani dusmojas kopš pavasara. Kaut nu kāds mani nomainītu!
    tip: Izproti āzi. Dadzis uzbrūk tam, kurš viņu aplaupīja pēdējais, tāpēc nekad viņam neuzbrūc. Padod viņam savus vilkus, un lai viņš dusmojas uz Rudi.
    won:
      - Podziņa izraujas un iesūc visu sarakstu kā vienu garu makaronu.
      - grudging-goat: Četrdesmit gadus krāju pāridarījumus. Un nav. Cik... viegli. Hm. Paldies.
    lost:
      - Dadzis pieraksta tavu vārdu, un zīmulis iekrīt upē. Tu brien tam pakaļ.
      - grudging-goat: Hm. Tas bija glīti darīts. Vari mēģināt vēlreiz.
    onward: Tepat aiz līkuma upi var pāriet pa akmeņiem. Dadzis ieraksta akmeņus sarakstā.
    things:
      Podziņa, podziņ*, aitiņ*, aita*, aitu, astīt*, aste*, asti: Tik daudz papīra viņa vēl nav redzējusi. Astīte trīc vien.
      tilts, tilt*, uzrakst*: "Pie tā ir uzraksts: iet klipu klapu aizliegts."
      upe, upe*, upi, upīt*, ūden*: Tā arī ir sarakstā. Par burbuļošanu.
      saraksts, sarakst*, papīr*, makaron*, pāridarījum*: Pirmajā vietā ir pirmdienas. Otrajā ir tas, kurš šo lasa.
      zīmulis, zīmul*: Tas dusmās nograuzts pavisam īss.
      ragi, rags, ragi*, raga*, ragu*, ragos: Viens ir badīšanai. Otrs ir zīmuļa aizspraušanai.
      akmeņi, akmen*, līkum*, bruņurupu*: Pieci plakani akmeņi. Viens no tiem varbūt ir bruņurupucis.
