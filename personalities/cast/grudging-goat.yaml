name: Bramble
gender: male
description: A goat who holds a grudge. Rob him, and his wolves come for you.
keep: [3, wolf, 2]
attack: [grudge, most-cards]
voice: {pitch: -2, pace: quick}
says:
  robs:
    - Hmph. That feels better.
    - Never cross a goat, {other}.
    - I call that fair.
  robbed:
    - I shall remember that, {other}.
    - You are on my list, {other}.
    - A goat never forgets.
  guards:
    - Off my hill, {other}!
    - Hmph. I saw you coming.
  wins: ["Good. Now I forgive everybody.", "Hmph. I may even smile."]
  loses: ["I shall remember this game.", "Hmph. Well played, I suppose."]
  chat:
    - Leave my cards alone, {other}, and we shall be friends.
    - I keep a list, you know. I ate the last one.
translations:
  ru:
    name: Репейник
    gender: male
    forms: {gen: Репейника, dat: Репейнику, acc: Репейника, ins: Репейником}
    description: Обидчивый козлик. Ограбишь его — жди его волков в гости.
    says:
      robs:
        - Хм. Вот теперь полегчало.
        - Не серди козлика, {other}.
        - По-моему, всё честно.
      robbed:
        - Я это запомню, {other}.
        - Ты у меня в списке, {other}.
        - Козлики ничего не забывают.
      guards:
        - Прочь с моего холма, {other}!
        - Хм. Я тебя издалека заметил.
      wins:
        - Вот и славно. Теперь я всех прощаю.
        - Хм. Пожалуй, я даже улыбнусь.
      loses:
        - Эту игру я запомню.
        - Хм. Ладно, сыграли неплохо.
      chat:
        - Не трогай мои карточки, {other}, и будем дружить.
        - У меня, знаешь ли, есть список обид. Прошлый я съел.
  lv:
    name: Dadzis
    gender: male
    forms: {gen: Dadža, dat: Dadzim, acc: Dadzi}
    description: Āzis, kurš neaizmirst pāridarījumus. Atņem viņam kārti, un viņa vilki nāks pie tevis.
    says:
      robs:
        - Hm. Nu ir labāk.
        - Nekaitini āzi, {other}.
        - Tā ir taisnīgi.
      robbed:
        - To es atcerēšos, {other}.
        - Tu esi manā sarakstā, {other}.
        - Āzis neko neaizmirst.
      guards:
        - Prom no mana kalna, {other}!
        - Hm. Es tevi jau gaidīju.
      wins:
        - Labi. Tagad es visiem piedodu.
        - Hm. Varbūt es pat pasmaidīšu.
      loses:
        - Šo spēli es atcerēšos.
        - Hm. Nu labi, nospēlēts nebija slikti.
      chat:
        - Liec manas kārtis mierā, {other}, un mēs draudzēsimies.
        - Man, zini, ir saraksts. Iepriekšējo es apēdu.
