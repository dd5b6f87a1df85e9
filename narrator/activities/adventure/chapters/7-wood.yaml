title: The Sleepy Wood
table: [kindly-owl, cautious-dog-hoarder]
house-rules: {dog-takes: chosen, wolves-attack: may}
goal: win
star: [unbitten, win by 3]
deals: [143, 243, 279, 507, 554, 555, 784, 804, 1191, 1629, 1761, 2179,
  2222, 2340, 2380, 2385, 2405, 2524, 2531, 2724]
arrive:
  - Night falls in a wood where everything whispers. Even the stream goes on tiptoe.
  - A lantern hangs from an oak. Under it sits an owl in a nightcap, and Biscuit, with a flask.
  - kindly-owl: We have our own rules here, chick. A tired wolf may rest.
  - kindly-owl: And a dog who is woken may look at your cards, and take the best.
  - Button yawns, with half a nightcap in her mouth.
talk:
  - kindly-owl: The cleverest thing I ever did was nothing. I do it most nights.
  - cautious-dog-hoarder: I only came to bring you a vest. We both keep dogs, you know. Lots.
tip: Use the house rule. These two keep dogs, and a dog here takes your best card. When you hold good sheep, say rest, and let your wolf sleep.
won:
  - kindly-owl: You know when to do nothing. It took Tom thirty years.
  - She lends you the lantern. You fall asleep in the moss, and wake at the foot of the last hill.
lost:
  - Somebody barks, and wakes the whole wood. You go round singing the squirrels back to sleep.
  - kindly-owl: The night is young, dear. Once more, and softly.
onward: Hoot has nodded off. Biscuit points the way, and you tiptoe on.
things:
  Button, sheep: She is trying to count herself, to get to sleep. One. One. One.
  wood, oak, tree: The oak is snoring, very slowly. One snore takes a week.
  stream: It says shh.
  lantern: It is full of fireflies. They work in shifts.
  nightcap: It had a bobble a moment ago.
  flask, vest: Cocoa, and a woolly vest. Biscuit carried them over six hills.
  moss: It is softer than your own bed. Do not tell Gran.
  squirrels, squirrel: They sleep in a heap, with their tails for blankets.
  hill, night: Above the branches, one small window is shining on the last hill.
translations:
  ru:
    title: Сонный лес
    arrive:
      - Ночь застаёт тебя в лесу, где все говорят шёпотом. Даже ручей бежит на цыпочках.
      - На дубе висит фонарь. Под ним сидят сова в ночном колпаке и Плюшка с термосом.
      - kindly-owl: У нас тут свои правила, птенчик. Если волк устал, он может отдохнуть.
      - kindly-owl: А разбудишь собаку — она посмотрит твои карточки и заберёт лучшую.
      - Пуговка зевает. Во рту у неё половина колпака.
    talk:
      - kindly-owl: Самое мудрое, что я умею, — это ничего не делать. Упражняюсь почти каждую ночь.
      - cautious-dog-hoarder: Я только принесла тебе тёплую кофточку. Учти, мы с Засоней обе оставляем себе собак. Много собак.
    tip: Пользуйся здешним правилом. Обе соперницы оставляют себе собак, а собака тут забирает твою лучшую карточку. Если у тебя на руках много барашков, скажи «отдых», и пусть волк поспит.
    won:
      - kindly-owl: Ты знаешь, когда ничего не надо делать. Фома этому тридцать лет учился.
      - Засоня одалживает тебе фонарь. Ты засыпаешь на мягком мху, а просыпаешься у последнего холма.
    lost:
      - Кто-то гавкает и будит весь лес. Ты ходишь от дерева к дереву и баюкаешь бельчат.
      - kindly-owl: Вся ночь впереди, птенчик. Давай ещё разок, только тихонько.
    onward: Засоня задремала. Плюшка показывает дорогу, и ты уходишь на цыпочках.
    things:
      Пуговка, пуговк*, овечк*, овечек, овц*, барашек, барашк*: Чтобы уснуть, она считает овечек. Одна. Одна. Одна.
      лес, леса, лесу, лесе, лесом, дуб*, дерев*: Дуб храпит, но очень медленно. Один всхрап в неделю.
      ручей, ручь*, ручеёк, ручейк*: Он журчит «тише, тише».
      фонарь, фонар*, светляч*: В нём живут светлячки. Светят по очереди.
      колпак, колпак*, колпач*, помпон*: Только что на нём был помпон.
      термос, термос*, какао, кофт*: Горячее какао и шерстяная кофточка. Плюшка несла их через шесть холмов.
      мох, мха, мху, мхе, мхом, кроват*, бабушк*: Он мягче твоей кровати. Только бабушке не говори.
      бельчата, бельч*, белк*, белок, белочк*, хвост*: Они спят кучкой и укрываются хвостами.
      холм, холм*, ночь, ночи, дорог*, ветк*, окошк*, окно, дед*, фома, фому, фомы, фоме, фомой: За ветками, на последнем холме, светится одно окошко. Там живёт Дед Фома.
  lv:
    title: Miegainais mežs
    arrive:
      - Pienāk nakts. Mežā viss čukst, un pat strauts tek uz pirkstgaliem.
      - Ozolā karājas lukturis. Zem tā sēž pūce naktscepurē un Berta ar termosu.
      - kindly-owl: Mums te ir savi noteikumi, cālīt. Noguris vilks drīkst atpūsties.
      - kindly-owl: Un pamodināts suns drīkst apskatīt tavas kārtis un paņemt labāko.
      - Podziņa nožāvājas. Mutē viņai ir puse naktscepures.
    talk:
      - kindly-owl: Pats gudrākais, ko esmu darījusi, ir nedarīt neko. Es tā daru gandrīz katru nakti.
      - cautious-dog-hoarder: Es tikai atnesu tev siltu vesti. Mēs, zini, abas paturam suņus. Daudz suņu.
    tip: "Izmanto šī meža noteikumu. Viņas abas patur suņus, un šeit suns paņem tavu labāko kārti. Kad tev ir labas aitiņas, saki: atpūta. Lai tavs vilks paguļ."
    won:
      - kindly-owl: Tu zini, kad nevajag darīt neko. Toms to mācījās trīsdesmit gadus.
      - Viņa tev aizdod lukturi. Tu aizmiedz sūnās un pamosties pēdējā kalna pakājē.
    lost:
      - Kāds ierejas un pamodina visu mežu. Tu ej no koka uz koku un dziedi vāverēm aijā žūžū.
      - kindly-owl: Nakts vēl gara, bērniņ. Vēlreiz, tikai klusiņām.
    onward: Snaudule ir iesnaudusies. Berta parāda ceļu, un tu uz pirkstgaliem dodies tālāk.
    things:
      Podziņa, podziņ*, aitiņ*, aita*, aitu, mute*, muti: Viņa skaita aitiņas, lai aizmigtu. Viena. Viena. Viena.
      mežs, mež*, ozol*, koks, koka*, koku*, koki*, kokos: Ozols krāc, ļoti lēni. Viens krāciens ilgst nedēļu.
      strauts, straut*: "Tas saka: kuš, kuš."
      lukturis, luktur*, jāņtārp*: Tas ir pilns ar jāņtārpiņiem. Viņi strādā maiņās.
      naktscepure, naktscepur*, cepur*, bumbul*: Vēl nupat tai bija bumbulis.
      termoss, termos*, vest*, kakao: Kakao un vilnas veste. Berta tos nesa pāri sešiem kalniem.
      sūnas, sūnām, sūnās, sūnai, gult*, vecmām*: Tās ir mīkstākas par tavu gultu. Tikai nesaki vecmāmiņai.
      vāveres, vāver*, aste*, asti, astu: Viņas guļ čupiņā, apsegušās ar astēm.
      kalns, kaln*, pakāj*, nakts, nakti*, zars, zari*, zaru*, zaros, lodziņ*, logs, logu, ceļš, ceļa*, ceļu: Virs zariem, pēdējā kalnā, spīd viens mazs lodziņš.
