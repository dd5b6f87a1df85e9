name: Daisy
gender: female
description: A gentle lamb. She likes sharing more than winning, and is a good first opponent.
skill: gentle
keep: [1]
voice: {pitch: 5, pace: slow}
says:
  robs:
    - Oops. Sorry, {other}!
    - I hope you do not mind.
    - I shall look after it nicely.
  robbed:
    - Well done, {other}!
    - You can have it. I like sharing.
    - That was clever!
  guards:
    - He only wants to play, {other}.
    - Oh! My dog woke up.
  wins: ["Me? Oh! You played so nicely.", "Shall we share the prize?"]
  loses: ["That was lovely. Can we play again?", "Hooray for the winner!"]
  chat:
    - I am glad you came to play, {other}.
    - I tried counting sheep, but I fell asleep.
translations:
  ru:
    name: Бяша
    gender: female
    forms: {gen: Бяши, dat: Бяше, acc: Бяшу, ins: Бяшей}
    description: Добрая овечка. Делиться любит больше, чем выигрывать. С ней хорошо сыграть в первый раз.
    says:
      robs:
        - Ой. Прости, {other}!
        - Ты ведь не обидишься?
        - Я буду очень беречь эту карточку.
      robbed:
        - Молодец, {other}!
        - Бери, бери. Я люблю делиться.
        - Как ловко!
      guards:
        - Она просто хочет поиграть, {other}.
        - Ой! Моя собака проснулась.
      wins:
        - Это я? Ой! Вы так хорошо играли.
        - Давайте поделим приз?
      loses:
        - Как было хорошо! Сыграем ещё?
        - Ура победителю!
      chat:
        - Я так рада, что ты играешь с нами, {other}.
        - Я пробовала считать барашков, но уснула.
  lv:
    name: Pīpenīte
    gender: female
    forms: {gen: Pīpenītes, dat: Pīpenītei, acc: Pīpenīti}
    description: Maiga aitiņa. Dalīties viņai patīk vairāk nekā uzvarēt, un viņa ir laba pirmā pretiniece.
    says:
      robs:
        - Oi. Piedod, {other}!
        - Ceru, ka tu nedusmosies.
        - Es par to labi rūpēšos.
      robbed:
        - Malacis, {other}!
        - Ņem droši. Man patīk dalīties.
        - Tas gan bija gudri!
      guards:
        - Viņš tikai grib paspēlēties, {other}.
        - O! Mans sunītis pamodās.
      wins:
        - Es? Vai! Bet jūs tik jauki spēlējāt.
        - Sadalīsim balvu uz visiem?
      loses:
        - Bija tik jauki. Spēlēsim vēl?
        - Urā uzvarētājam!
      chat:
        - Man prieks, ka tu atnāci spēlēt, {other}.
        - Es mēģināju skaitīt aitiņas, bet aizmigu.
