name: Penny
gender: female
description: A magpie who loves a gamble. Ahead, she sits on her sheep. Behind, she bets on wolves.
keep: [3, 2, dog, 1]
attack: [most-cards]
when-behind:
  keep: [wolf, 3, 2]
  attack: [has-cards, leader]
voice: {pitch: 4, pace: quick}
says:
  robs:
    - Lucky dip! I love a lucky dip.
    - Nothing ventured, nothing gained, {other}!
    - Finders keepers!
  robbed:
    - Easy come, easy go.
    - Your lucky night, {other}!
    - My luck will turn. You watch.
  guards:
    - Bad bet, {other}!
    - My lucky dog!
  wins: ["Jackpot!", "I knew my lucky feather would work."]
  loses: ["One more game? I feel lucky.", "So close! Shuffle them again."]
  chat:
    - Heads or tails, {other}?
    - When I fall behind, the fun begins.
translations:
  ru:
    name: Монетка
    gender: female
    forms: {gen: Монетки, dat: Монетке, acc: Монетку, ins: Монеткой}
    description: Сорока, которая любит рисковать. Пока впереди, бережёт барашков. А отстанет — ставит на волков.
    says:
      robs:
        - Тяну на счастье! Обожаю сюрпризы.
        - Риск — благородное дело, {other}!
        - Что нашла, то моё!
      robbed:
        - Легко пришло, легко ушло.
        - Сегодня тебе везёт, {other}!
        - Мне ещё повезёт. Вот увидите.
      guards:
        - Не повезло тебе, {other}!
        - Моя счастливая собака!
      wins:
        - Вот это удача!
        - Я знала, что счастливое пёрышко поможет.
      loses:
        - Ещё разок? Чую, мне повезёт.
        - Чуть-чуть не хватило! Тасуйте снова.
      chat:
        - Орёл или решка, {other}?
        - Когда я отстаю, начинается самое веселье.
  lv:
    name: Laimīte
    gender: female
    forms: {gen: Laimītes, dat: Laimītei, acc: Laimīti}
    description: Žagata, kurai patīk riskēt. Kad ir vadībā, viņa sargā savas aitiņas. Kad atpaliek, liek visu uz vilkiem.
    says:
      robs:
        - Laimes loze! Kā man patīk lozes!
        - Kas neriskē, tas nevinnē, {other}!
        - Ko atradu, tas mans!
      robbed:
        - Kā nācis, tā gājis.
        - Šī ir tava laimīgā nakts, {other}!
        - Gan man vēl paveiksies. Redzēsi!
      guards:
        - Šoreiz garām, {other}!
        - Mans laimes sunītis!
      wins:
        - Lielais laimests!
        - Es zināju, ka mana laimes spalviņa palīdzēs.
      loses:
        - Vēl vienu spēli? Jūtu, ka veiksies.
        - Tik tuvu! Jauciet kārtis vēlreiz.
      chat:
        - Cipars vai ģerbonis, {other}?
        - Kad es atpalieku, tad tikai sākas jautrība.
