welcome: {full: "Добро пожаловать в SwipSheep! Если что-то непонятно, скажи «помощь».", brief: "SwipSheep. Справка: «помощь»."}
resumed: С возвращением!
goodbye: До свидания!
goodbye-saved: Игра сохранена. До свидания!
not-saved: Играем дальше, но игра не сохраняется.
not-recorded: Играем дальше, но запись не ведётся.
nothing-to-resume: "Неоконченных игр нет, поэтому начни новую."
ask-pass: {full: "Что оставишь себе?", brief: "Что оставишь?"}
ask-keep: {full: "Что оставишь себе: {cards:or.acc}?", brief: "Оставить {cards:or.acc}?", braille: "Себе: {cards:or}?"}
ask-left:
  full:
    - "Слева сидит {left}. Что отдашь налево: {cards:or.acc}?"
    - "Что получит {left}, слева от тебя: {cards:or.acc}?"
    - "Слева ждёт {left}. Что передашь: {cards:or.acc}?"
    - "Что отдашь налево, {left:dat}: {cards:or.acc}?"
    - "Что передашь {left:dat}, налево: {cards:or.acc}?"
    - "Кто пойдёт налево, к {left:dat}: {cards:or.nom}?"
  brief: ["Слева {left}. Что отдашь?", "Что налево, {left:dat}?"]
ask-right:
  full: ["Справа сидит {right}. Что отдашь направо: {cards:or.acc}?", "Что отдашь направо, {right:dat}: {cards:or.acc}?"]
  brief: ["Справа {right}. Что отдашь?", "Что направо, {right:dat}?"]
ask-attack: {full: "{who}, на кого нападёт твой волк?", brief: "{who}, на кого напасть?"}
ask-attack-you: {full: "На кого нападёт твой волк?", brief: "На кого напасть?"}
ask-attack-or-rest: {full: "{who}, на кого нападёт твой волк? Или пусть отдыхает?", brief: "{who}, на кого напасть? Или отдых?"}
ask-attack-or-rest-you: {full: "На кого нападёт твой волк? Или пусть отдыхает?", brief: "На кого напасть? Или отдых?"}
ask-take: {full: "Что возьмёшь: {cards:or.acc}?", brief: "Взять {cards:or.acc}?", braille: "Взять: {cards:or}?"}
forced: Выбирать тут не из чего.
forced-pass: {full: "Все карточки одинаковые, выбирать не из чего.", brief: "Все одинаковые."}
taken-back: {full: "Отменяем. У тебя {cards:nom}.", brief: "Отменено. У тебя {cards}."}
not-held: {full: "У тебя нет карточки {card:with}. У тебя {cards:nom}.", brief: "Нет карточки {card:with}. У тебя {cards}."}
only-one: {full: "Таких карточек у тебя не хватит. У тебя {cards:nom}.", brief: "Таких не хватит. У тебя {cards}."}
no-sheep: {full: "Свободной карточки с барашками нет. У тебя {cards:nom}.", brief: "Свободных барашков нет. У тебя {cards}."}
one-card-each: {full: "Одну карточку оставь себе, одну отдай налево и одну направо.", brief: "По одной: себе, налево, направо."}
which-card: {full: "Назови и карточку, например: «оставить волка».", brief: Назови и карточку.}
two-readings: "Это можно понять по-разному, поэтому называй по одной карточке."
not-a-neighbour: "Передавать можно только соседям. Это {left} и {right}."
not-attacking: {full: "Волки нападут позже. Сначала передаём карточки.", brief: "Сначала передача, потом набег."}
not-passing: {full: "Карточки уже переданы. Теперь твоему волку нужна цель.", brief: Передача уже позади.}
hand-over:
  full: "Клавиатуру и наушники берёт {who}. Остальные, отвернитесь. {who}, нажми Энтер."
  brief: "Только {who}: нажми Энтер."
hide: Нажми Энтер, чтобы спрятать карточки.
again: {full: "Скажи «реванш», «те же раздачи», «разбор» или «что-то ещё». Чтобы закончить, просто нажми Энтер.", brief: "Реванш, те же раздачи или разбор? Энтер: закончить.", braille: "Энтер закончит. Реванш, те же раздачи или разбор?"}
replay: Пересказываю игру. Все карточки открыты.
replay-as: "Пересказываю игру. Теперь ты — {who}."
replay-unfinished: Дальше в этой игре барашков ещё не считали.
next-round: Нажми Энтер, и начнётся новый раунд.
to-whom: "Скажи ещё, кому отдаёшь: слева {left}, справа {right}."
which-one: "Я не понимаю, какую карточку ты имеешь в виду."
name-a-target: "Назови и игрока."
keeping: "Значит, оставляешь {card:acc}."
offer-pass: ["Ты оставляешь {keep:acc}, а {left} получает {to_left:acc}?", "Оставить {keep:acc}, а {left:dat} отдать {to_left:acc}?"]
offer-keep: "Оставить {card:acc}?"
offer-give: ["Пусть {who} получит {card:acc}?", "Отдать {card:acc} {who:dat}?"]
offer-narrow: "Выбираем из этих: {cards:nom}?"
offer-attack: ["Твоя цель — {who}?", "Напасть на {who:acc}?"]
offer-rest: "Пусть волк отдыхает?"
offer-take: "Взять {card:acc}?"
pass-taken-back: "Последняя передача отменена."
harder: "Теперь боты будут играть сильнее."
easier: "Теперь боты будут играть слабее."
no-harder: "Боты и так играют в полную силу."
no-easier: "Боты и так играют мягче некуда."
no-bots: "За этим столом нет ботов, поэтому всё остаётся как есть."
cue-keep: "Себе?"
cue-left: "Налево?"
cue-right: "Направо?"
cue-attack: "Цель?"
cue-take: "Взять?"
cue-hand-over: "{who}?"
target: {full: "{who}, там {count:cards}, в стаде {total:sheep}", braille: "{who}: {count:cards}, {total:sheep}"}
not-saved-mended: "Игра снова сохраняется."
