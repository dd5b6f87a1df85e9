name: Thistle
gender: female
description: A tidy hedgehog. She keeps her biggest sheep card, and raids only next door, to her left.
skill: fair
keep: [3, 2, 1]
attack: [left]
voice: {pitch: 2, pace: quick}
says:
  robs:
    - Just tidying up, {other}.
    - There. Much neater.
    - A place for everything.
  robbed:
    - Now my rows are crooked!
    - Do wipe your feet next time, {other}.
    - Muddy paw prints, everywhere!
  guards:
    - Not on my clean grass, {other}!
    - Shoo! I have just swept.
  wins: ["All counted, all in rows.", "What a tidy result."]
  loses: ["Well done. Now, who will help me sweep?", "A small flock is easier to brush."]
  chat:
    - Your sheep could do with a brush, {other}.
    - I never go farther than next door.
translations:
  ru:
    name: Колючка
    gender: female
    forms: {gen: Колючки, dat: Колючке, acc: Колючку, ins: Колючкой}
    description: Аккуратная ежиха. Оставляет себе карточку, где больше барашков, а нападает только на соседа слева.
    says:
      robs:
        - Я просто навожу порядок, {other}.
        - Вот. Так гораздо аккуратнее.
        - Всему своё место.
      robbed:
        - Ну вот, теперь ряды неровные!
        - В следующий раз вытирай ноги, {other}.
        - Повсюду грязные следы!
      guards:
        - Только не по моей чистой травке, {other}!
        - Кыш! Я только что подмела.
      wins:
        - Все посчитаны, все стоят рядком.
        - Какой аккуратный итог.
      loses:
        - Молодцы. А кто поможет мне подмести?
        - Маленькое стадо легче причёсывать.
      chat:
        - Твоих барашков не мешало бы причесать, {other}.
        - Дальше соседнего двора я не хожу.
  lv:
    name: Adatiņa
    gender: female
    forms: {gen: Adatiņas, dat: Adatiņai, acc: Adatiņu}
    description: Kārtīga ezīte. Viņa patur kārti, uz kuras visvairāk aitiņu, un uzbrūk tikai kaimiņam pa kreisi.
    says:
      robs:
        - Es tikai mazliet piekārtoju, {other}.
        - Tā. Daudz kārtīgāk.
        - Katrai lietai sava vieta.
      robbed:
        - Nu manas rindiņas ir šķības!
        - Nākamreiz noslauki kājas, {other}.
        - Visur dubļainas pēdas!
      guards:
        - Tikai ne pa manu tīro zālīti, {other}!
        - Tiš! Es nupat izslaucīju.
      wins:
        - Visas saskaitītas, visas rindiņā.
        - Cik kārtīgs iznākums!
      loses:
        - Apsveicu. Un kurš man palīdzēs slaucīt?
        - Mazu ganāmpulku ir vieglāk izķemmēt.
      chat:
        - Tavas aitiņas derētu izķemmēt, {other}.
        - Tālāk par kaimiņiem es nekad neeju.
