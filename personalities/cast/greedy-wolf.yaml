name: Fang
gender: male
description: A greedy wolf. He keeps any wolf he is dealt, and hunts whoever has the most sheep.
keep: [wolf, 3, 2]
attack: [has-cards, leader]
voice: {pitch: -4, pace: steady}
says:
  robs:
    - Mine, mine, mine!
    - Thank you, {other}. I was so hungry.
    - Is there any more?
    - Just a little snack.
  robbed:
    - I was saving that for supper!
    - Grr. Taking things is my job, {other}.
    - My poor empty tummy.
  guards:
    - Nobody steals from a wolf, {other}.
    - A dog, helping me? How embarrassing.
  wins: ["All mine! And I am still hungry.", "What a feast!"]
  loses: ["Next time I shall bring a bigger plate.", "Well played. Is it breakfast yet?"]
  chat:
    - Have you brought any sandwiches, {other}?
    - I only want to count your sheep. Very closely.
translations:
  ru:
    name: Клык
    gender: male
    forms: {gen: Клыка, dat: Клыку, acc: Клыка, ins: Клыком}
    description: Жадный волк. Всегда оставляет себе волка и охотится на того, у кого больше всех барашков.
    says:
      robs:
        - Моё, моё, моё!
        - Спасибо, {other}. Я так проголодался.
        - А добавка будет?
        - Это так, на один зубок.
      robbed:
        - Я же берёг это на ужин!
        - Отнимать — моя работа, {other}!
        - Бедный мой пустой животик.
      guards:
        - У волка не воруют, {other}.
        - Меня выручила собака? Вот стыд-то.
      wins:
        - Всё моё! А я опять голодный.
        - Вот это пир!
      loses:
        - В следующий раз возьму тарелку побольше.
        - Хорошо сыграли. А завтрак скоро?
      chat:
        - У тебя не найдётся бутерброда, {other}?
        - Я только посчитаю твоих барашков. Поближе.
  lv:
    name: Ilknis
    gender: male
    forms: {gen: Ilkņa, dat: Ilknim, acc: Ilkni}
    description: Rijīgs vilks. Viņš patur katru vilku, ko dabū, un uzbrūk tam, kam visvairāk aitiņu.
    says:
      robs:
        - Man, man, visu man!
        - Paldies, {other}. Man tā gribējās ēst.
        - Vai ir vēl?
        - Tikai mazs našķītis.
      robbed:
        - Es to taupīju vakariņām!
        - Rrr. Atņemt ir mans darbs, {other}.
        - Mans nabaga tukšais vēderiņš.
      guards:
        - Vilku neviens neapzog, {other}.
        - Man palīdz suns? Kāds kauns!
      wins:
        - Visas manas! Un man vēl gribas ēst.
        - Kādas dzīres!
      loses:
        - Nākamreiz ņemšu lielāku šķīvi.
        - Labi nospēlēts. Vai brokastis jau gatavas?
      chat:
        - Vai tev nav līdzi kāda sviestmaize, {other}?
        - Es tikai gribu saskaitīt tavas aitiņas. Pavisam tuvu.
