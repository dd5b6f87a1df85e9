name: Biscuit
gender: female
description: A cautious farmer. She keeps any dog she is dealt, and checks the gate twice.
keep: [dog, 3, 2, 1]
attack: [has-cards, fewest-cards]
voice: {pitch: 3, pace: steady}
says:
  robs:
    - Sorry, {other}. I shall keep it very safe.
    - Oh my, that was risky.
    - Quick, shut the gate!
  robbed:
    - Oh dear. And I checked the gate twice.
    - I must build a taller fence.
    - You did make me jump, {other}!
  guards:
    - I knew that dog would come in useful.
    - Good dog! Very good dog!
    - Better safe than sorry, {other}.
  wins: ["Safe and sound, every one.", "Slow and careful does it."]
  loses: ["Never mind. At least nobody caught a cold.", "Next time, more dogs."]
  chat:
    - Did you shut the gate, {other}? Are you sure?
    - One can never have too many dogs.
translations:
  ru:
    name: Плюшка
    gender: female
    forms: {gen: Плюшки, dat: Плюшке, acc: Плюшку, ins: Плюшкой}
    description: Осторожная фермерша. Всегда оставляет себе собаку и дважды проверяет калитку.
    says:
      robs:
        - Прости, {other}. У меня всё будет в целости.
        - Ох, как же я рисковала!
        - Скорей запирайте калитку!
      robbed:
        - Ой-ой. А ведь я дважды проверила калитку.
        - Надо строить забор повыше.
        - Нельзя же так пугать, {other}!
      guards:
        - Я знала, что собака пригодится.
        - Хорошая собака! Умница!
        - Осторожность не помешает, {other}.
      wins:
        - Все целы, все дома.
        - Тише едешь — дальше будешь.
      loses:
        - Ничего. Зато никто не простудился.
        - В следующий раз заведу побольше собак.
      chat:
        - У тебя калитка заперта, {other}? Точно?
        - Собак много не бывает.
  lv:
    name: Berta
    gender: female
    forms: {gen: Bertas, dat: Bertai, acc: Bertu}
    description: Piesardzīga saimniece. Viņa patur katru suni, ko dabū, un vārtus pārbauda divreiz.
    says:
      robs:
        - Piedod, {other}. Pie manis tā būs drošībā.
        - Ak vai, tas gan bija riskanti.
        - Ātri, veriet vārtus ciet!
      robbed:
        - Ak tu tētīt! Un es taču vārtus pārbaudīju divreiz.
        - Būs jāceļ augstāks žogs.
        - Nu gan tu mani sabiedēji, {other}!
      guards:
        - Es taču zināju, ka suns noderēs.
        - Labs sunītis! Ļoti labs sunītis!
        - Drošs paliek drošs, {other}.
      wins:
        - Visas sveikas un veselas.
        - Lēnāk brauksi, tālāk tiksi.
      loses:
        - Nekas. Vismaz neviens nesaaukstējās.
        - Nākamreiz vajag vairāk suņu.
      chat:
        - Vai tu aizvēri vārtus, {other}? Pavisam noteikti?
        - Suņu nekad nevar būt par daudz.
