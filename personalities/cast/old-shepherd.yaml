name: Old Tom
gender: male
description: The old shepherd. He counts every card, learns your habits, and is the hardest to beat.
skill: sharp
voice: {pitch: -3, pace: slow}
says:
  robs:
    - Sixty years on this hill, {other}.
    - Patience, and then a pounce.
    - Come along, now.
  robbed:
    - Nicely done, {other}.
    - The hill gives, and the hill takes.
    - I might have done the same.
  guards:
    - That will do, old friend.
    - An old dog knows the way, {other}.
  wins: ["Watch the cards, and the sheep will follow.", "A good night's work."]
  loses: ["My hat is off. That was well played.", "I am still learning, it seems."]
  chat:
    - Remember what you pass, {other}. I always do.
    - Six wolves and four dogs. The rest is watching.
translations:
  ru:
    name: Дед Фома
    gender: male
    forms: {gen: Деда Фомы, dat: Деду Фоме, acc: Деда Фому, ins: Дедом Фомой}
    description: Старый пастух. Считает каждую карточку, подмечает твои привычки, и обыграть его труднее всех.
    says:
      robs:
        - Шестьдесят лет на этом холме, {other}.
        - Сперва выждать, потом хвать.
        - Ну, пойдём, пойдём со мной.
      robbed:
        - Ловко, {other}.
        - Холм дал, холм и взял.
        - Я бы и сам так сделал.
      guards:
        - Будет, будет, старушка.
        - Старая собака своё дело знает, {other}.
      wins:
        - Следи за карточками, а барашки сами придут.
        - Славно поработали этой ночью.
      loses:
        - Снимаю шапку. Хорошая была игра.
        - Век живи — век учись.
      chat:
        - Помни, что кому отдаёшь, {other}. Я вот всегда помню.
        - Шесть волков да четыре собаки. А дальше гляди в оба.
  lv:
    name: Vecais Toms
    gender: male
    forms: {gen: Vecā Toma, dat: Vecajam Tomam, acc: Veco Tomu}
    description: Vecais gans. Viņš skaita katru kārti un iegaumē tavus ieradumus. Viņu uzvarēt ir visgrūtāk.
    says:
      robs:
        - Sešdesmit gadu šajā kalnā, {other}.
        - Vispirms pacietība, tad lēciens.
        - Nu, nāc vien līdzi.
      robbed:
        - Glīti izdarīts, {other}.
        - Kalns dod, kalns ņem.
        - Es būtu darījis tāpat.
      guards:
        - Diezgan, vecais draugs.
        - Vecs suns ceļu zina, {other}.
      wins:
        - Seko kārtīm, un aitiņas sekos tev.
        - Šonakt labi pastrādāts.
      loses:
        - Cepuri nost. Labi nospēlēts.
        - Mūžu dzīvo, mūžu mācies.
      chat:
        - Atceries, ko padod, {other}. Es vienmēr atceros.
        - Seši vilki un četri suņi. Pārējais ir vērība.
