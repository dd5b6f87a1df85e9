# What the brief telling leaves out. Nothing here may be needed to play.
last-night: {brief: "", full: ["Последняя ночь.", "Осталась одна ночь.", "Пошёл снег."]}
quiet-night: {brief: "", full: [Барашки сладко спят., Только сова ухает в ответ., Собаки дремлют у калитки.]}
wasted: {brief: "", full: ["Столько бежал, и всё зря.", Волк плетётся домой голодный., Остался серый с носом.]}
revenge: {brief: "", full: [Вот и расплата!, Теперь квиты., Долг платежом красен., "Как аукнется, так и откликнется."]}
stolen-back: {brief: "", full: [Пропажа тут же вернулась!, Эта карточка знает дорогу домой.]}
new-leader: {brief: "", full: ["{who} вырывается вперёд.", "Теперь впереди {who}."]}
new-leader-you: {brief: "", full: [Ты вырываешься вперёд!, Теперь впереди ты!]}
comeback:
  brief: ""
  full: ["{who} обгоняет всех в самую последнюю ночь.", "{who} {who:обогнал|обогнала} всех в самую последнюю ночь."]
comeback-you: {brief: "", full: Тебе удалось обогнать всех в самую последнюю ночь.}
best-stolen-back:
  brief: ""
  full:
    - "На холме запомнят {round:nth} раунд: {who} теряет карточку и тут же её возвращает!"
    - "На холме запомнят {round:nth} раунд, когда {who} ловко {who:вернул|вернула} свою карточку."
best-stolen-back-you: {brief: "", full: "На холме запомнят {round:nth} раунд, когда тебе удалось вернуть свою карточку."}
best-revenge:
  brief: ""
  full:
    - "Барашки всё вспоминают {round:nth} раунд: вот как {who} умеет давать сдачи!"
    - "Барашки всё шепчутся о том, как {who} {who:дал|дала} сдачи, когда шёл {round:nth} раунд."
best-revenge-you: {brief: "", full: "Барашки всё вспоминают {round:nth} раунд: вот как ты умеешь давать сдачи!"}
best-dog:
  brief: ""
  full:
    - "{who} угощает свою храбрую собаку сосиской за {round:nth} раунд."
    - "Храбрая собака {who:gen} получает сосиску за {round:nth} раунд."
best-dog-you: {brief: "", full: "Твоя храбрая собака получает сосиску за {round:nth} раунд."}
best-haul:
  brief: ""
  full:
    - "Самый удачный раунд — {round:nth}: {who} приводит домой сразу {gain:sheep-acc}!"
    - "Самым удачным был {round:nth} раунд, когда {who} {who:привёл|привела} домой {gain:sheep-acc}."
best-haul-you: {brief: "", full: "Самым удачным был {round:nth} раунд, когда тебе удалось привести домой {gain:sheep-acc}."}
says: {brief: "", full: "{speaker}: «{line}»"}
