# The facts. Each has a variant whose names are all nominatives, since typed names do not decline.
round: {full: "{round:nth} раунд из {rounds:of}.", brief: "Раунд {round} из {rounds:of}."}
deals: {full: "Раздаёт {who}."}
deals-you: {full: "Раздаёшь ты."}
holds:
  full: ["{who} показывает карточки: {cards:nom}.", "У {who:gen} на руках {cards:nom}."]
  brief: ["{who} показывает {cards:acc}.", "У {who:gen} {cards:nom}."]
  braille: "{who}: {cards}."
holds-you: {full: ["У тебя {cards:nom}.", "У тебя на руках {cards:nom}."], brief: "У тебя {cards:nom}.", braille: "Рука: {cards}."}
holds-nothing: ["{who} сидит без карточек.", "У {who:gen} нет карточек."]
holds-nothing-you: У тебя нет карточек.
passed:
  full:
    - "{who} оставляет себе {keep:acc}. {left} получает {to_left:acc}, а {right} — {to_right:acc}."
    - "{who} оставляет {keep:acc}. {left} берёт {to_left:acc}, а {right} — {to_right:acc}."
    - "{who} оставляет себе {keep:acc}. {left:dat} отдаёт {to_left:acc}, а {right:dat} — {to_right:acc}."
    - "{who} оставляет {keep:acc}. {to_left:nom} уходит к {left:dat}, а {to_right:nom} — к {right:dat}."
  brief: "{who} оставляет {keep:acc}. {left} получает {to_left:acc}. {right} — {to_right:acc}."
  braille: "{who} оставляет: {keep}. {left} получает: {to_left}. {right} получает: {to_right}."
passed-you: {full: ["Тебе остаётся {keep:nom}. {left} получает {to_left:acc}, {right} — {to_right:acc}.", "Оставляешь {keep:acc}. {left:dat} — {to_left:acc}, {right:dat} — {to_right:acc}."], brief: "Тебе {keep}. Налево {to_left}, направо {to_right}."}
received:
  full:
    - "{who} берёт две новые карточки. {left} передаёт {from_left:acc}, а {right} — {from_right:acc}."
    - "{who} получает {from_left:acc} от {left:gen} и {from_right:acc} от {right:gen}."
  brief:
    - "{who} берёт карточки. {left} даёт {from_left:acc}. {right} — {from_right:acc}."
    - "{who} получает {from_left:acc} от {left:gen} и {from_right:acc} от {right:gen}."
  braille: "{who} берёт карточки. {left} даёт: {from_left}. {right} даёт: {from_right}."
received-you: {full: ["{left} даёт тебе {from_left:acc}, {right} — {from_right:acc}.", "{left} передаёт {from_left:acc}, {right} — {from_right:acc}."], brief: "{left} даёт {from_left:acc}, {right} — {from_right:acc}.", braille: "{left} даёт: {from_left}. {right} даёт: {from_right}."}
calls: {full: ["{who} спрашивает: у кого волки?", "{who} начинает перекличку: у кого есть волки?"], brief: ""}
calls-you: {full: ["Ты спрашиваешь: у кого волки?", "Ты начинаешь перекличку: у кого есть волки?"], brief: ""}
shows: {full: ["{who} объявляет: {wolves:wolves}.", "У {who:gen} {wolves:wolves}."], braille: "{who}: {wolves:wolves}."}
shows-you: {full: "Ты показываешь {wolves:wolves-acc}.", brief: "У тебя {wolves:wolves}."}
no-wolves: {full: "Волков сегодня нет.", brief: "Волков нет."}

# who owns the wolf, and other is attacked.
raid:
  full:
    - "{who} выпускает волка, и {other} теряет {card:acc}."
    - "{who} посылает волка за добычей. {other} отдаёт {card:acc}."
    - "{who} посылает волка к {other:dat} и забирает {card:acc}."
    - "Волк {who:gen} уносит у {other:gen} {card:acc}."
  brief: ["{who} нападает, {other} теряет {card:acc}.", "{who} берёт у {other:gen} {card:acc}."]
  braille: ["{who} нападает. {other} теряет: {card}.", "{who} грабит {other:acc}: {card}."]
raid-you:
  full:
    - "Твой волк нападает, и {other} отдаёт тебе {card:acc}."
    - "{other} теряет {card:acc}: это добыча твоего волка."
    - "Твой волк уносит у {other:gen} {card:acc}."
    - "Твой волк крадётся к {other:dat} и утаскивает {card:acc}."
  brief: ["{other} отдаёт тебе {card:acc}.", "Берёшь у {other:gen} {card:acc}."]
  braille: ["{other} отдаёт тебе: {card}.", "Берёшь у {other:gen}: {card}."]
raid-at-you:
  full:
    - "{who} посылает к тебе волка и забирает {card:acc}."
    - "{who} нападает на тебя, и ты теряешь {card:acc}."
    - "Волк {who:gen} уносит у тебя {card:acc}."
    - "Волк {who:gen} прыгает через твой забор и уводит {card:acc}."
  brief: "{who} берёт у тебя {card:acc}."
  braille: "{who} берёт у тебя: {card}."
raid-unseen:
  full:
    - "{who} выпускает волка, и {other} теряет карточку."
    - "{who} нападает, и {other} лишается одной карточки."
    - "{who} посылает волка к {other:dat} и забирает карточку."
    - "Волк {who:gen} уносит у {other:gen} карточку."
  brief: ["{who} нападает, {other} теряет карточку.", "{who} грабит {other:acc}."]
  braille: ["{who} нападает. {other} теряет карточку.", "{who} грабит {other:acc}."]
raid-empty:
  full:
    - "{who} выпускает волка, но {other} сидит без карточек."
    - "{who} нападает, а {other} разводит руками: карточек нет."
    - "{who} посылает волка к {other:dat}, а там пусто."
    - "Волк {who:gen} прибегает зря: {other} сидит без карточек."
  brief: ["{who} нападает. {other} без карточек.", "{who} идёт на {other:acc}: пусто."]
raid-empty-you:
  full:
    - "Твой волк прибегает зря: {other} сидит без карточек."
    - "Ты нападаешь, а {other} разводит руками: карточек нет."
    - "Твой волк пробирается к {other:dat}, а там пусто."
    - "Ты нападаешь на {other:acc}, но у {other:него|неё} нет карточек."
  brief: ["Ты нападаешь. {other} без карточек.", "Идёшь на {other:acc}: пусто."]
raid-empty-at-you:
  full:
    - "{who} посылает к тебе волка, а у тебя пусто."
    - "{who} нападает на тебя, но у тебя нет карточек."
  brief: "{who} идёт на тебя: пусто."
dog:
  full:
    - "{who} выпускает волка, но {other} зовёт собаку и забирает {card:acc}."
    - "{who} нападает, но {other} выпускает собаку. {who} отдаёт {card:acc}."
    - "Собака {other:gen} прогоняет волка, и {who} отдаёт {other:ему|ей} {card:acc}."
    - "Собака {other:gen} прогоняет волка {who:gen} и приносит домой {card:acc}."
  brief: "{who} нападает. Собака! {other} берёт {card:acc}."
  braille: "{who} нападает. Собака! {other} берёт: {card}."
dog-you:
  full:
    - "{other} выпускает собаку навстречу твоему волку. Ты отдаёшь {card:acc}."
    - "Твоего волка встречает собака! {other} забирает у тебя {card:acc}."
    - "Собака {other:gen} прогоняет твоего волка. {other} забирает у тебя {card:acc}."
    - "На твоего волка выскакивает собака {other:gen}. Ты отдаёшь {card:acc}."
  brief: "Собака! {other} берёт у тебя {card:acc}."
  braille: "Собака! {other} берёт у тебя: {card}."
dog-at-you:
  full:
    - "{who} выпускает волка, но твоя собака его прогоняет. Ты забираешь {card:acc}."
    - "{who} нападает на тебя, но твоя собака не спит! Она приносит тебе {card:acc}."
    - "Твоя собака прогоняет волка {who:gen}. Ты забираешь у {who:gen} {card:acc}."
    - "Волка {who:gen} встречает твоя собака. {who} отдаёт тебе {card:acc}."
  brief: "{who} нападает. Твоя собака берёт {card:acc}."
  braille: "{who} нападает. Твоя собака берёт: {card}."
dog-unseen:
  full:
    - "{who} выпускает волка, но {other} зовёт собаку и забирает карточку."
    - "{who} нападает, но {other} выпускает собаку. {who} отдаёт карточку."
    - "Собака {other:gen} прогоняет волка, и {who} отдаёт {other:ему|ей} карточку."
    - "Собака {other:gen} прогоняет волка {who:gen} и приносит домой карточку."
  brief: ["{who} нападает. Собака! {other} берёт карточку.", "Собака {other:gen} грабит {who:acc}."]
dog-empty:
  full:
    - "{who} выпускает волка, но {other} зовёт собаку. Взять ей нечего: {who} без карточек."
    - "{who} нападает, но {other} выпускает собаку. Волк убегает, а взять нечего."
    - "{who} выпускает волка, но собака {other:gen} его прогоняет. Взять ей нечего."
    - "Волк {who:gen} нападает, но {other} зовёт собаку. А взять у {who:gen} нечего."
  brief: "{who} нападает. {other} зовёт собаку. Взять нечего."
dog-empty-you:
  full:
    - "{other} зовёт собаку, и твой волк убегает. А взять у тебя нечего."
    - "Собака {other:gen} прогоняет твоего волка. А взять у тебя нечего."
  brief: "{other} зовёт собаку. У тебя взять нечего."
dog-empty-at-you:
  full:
    - "{who} выпускает волка, но твоя собака его прогоняет. Взять нечего: {who} без карточек."
    - "Твоя собака прогоняет волка {who:gen}. А взять у {who:gen} нечего."
  brief: "{who} нападает. Твоей собаке взять нечего."
# Under the house rule, the dog's owner chooses a prize.
challenged:
  full:
    - "{who} выпускает волка, но {other} зовёт собаку."
    - "{who} выпускает волка, но собака {other:gen} его прогоняет."
    - "Волк {who:gen} нападает, но {other} зовёт собаку."
  brief: "{who} нападает. {other} зовёт собаку."
challenged-you:
  full: ["{other} зовёт собаку, и твой волк убегает.", "Собака {other:gen} прогоняет твоего волка."]
  brief: "{other} зовёт собаку."
challenged-at-you:
  full: ["{who} выпускает волка, но твоя собака его прогоняет.", "Твоя собака прогоняет волка {who:gen}."]
  brief: "{who} нападает. У тебя собака."
prize:
  full: ["{who} показывает карточки, и {other} выбирает {card:acc}.", "{other} выбирает у {who:gen} {card:acc}."]
  brief: "{other} берёт {card:acc}."
  braille: "{other} берёт: {card}."
prize-you: {full: "{other} выбирает у тебя {card:acc}.", brief: "{other} берёт {card:acc}.", braille: "{other} берёт: {card}."}
prize-at-you:
  full: ["{who} отдаёт тебе {card:acc}.", "Ты забираешь у {who:gen} {card:acc}."]
  brief: "Ты берёшь {card:acc}."
  braille: "Ты берёшь: {card}."
prize-unseen:
  full: ["{who} показывает карточки, и {other} выбирает одну.", "{other} выбирает у {who:gen} одну карточку."]
  brief: "{other} берёт карточку."
rests: ["{who} даёт волку отдохнуть.", "Волк {who:gen} отдыхает."]
rests-you: Твой волк отдыхает.
# Told in private. who took the card, and other lost it.
secret-you:
  full: ["{other} отдаёт тебе {card:acc}.", "Твоя добыча у {other:gen} — {card:nom}."]
  brief: "{other} отдаёт тебе {card:acc}."
  braille: "{other} отдаёт тебе: {card}."
secret-at-you:
  full: "{who} забирает у тебя {card:acc}."
  braille: "{who} берёт у тебя: {card}."
old-secret-you:
  full: "Вспомним прошлый раунд: {other} отдаёт тебе {card:acc}."
  brief: "Прошлый раунд. {other} отдаёт тебе {card:acc}."
  braille: "Прошлый раунд. {other} отдаёт тебе: {card}."
old-secret-at-you:
  full: "Вспомним прошлый раунд: {who} забирает у тебя {card:acc}."
  brief: "Прошлый раунд. {who} берёт у тебя {card:acc}."
  braille: "Прошлый раунд. {who} берёт у тебя: {card}."

count: {full: "Считаем.", brief: ""}
banks:
  full: ["{who} приводит домой {total:sheep-acc}.", "У {who:gen} в стаде {total:sheep}."]
  brief: ["{who} приводит {total:sheep-acc}.", "У {who:gen} {total:sheep}."]
  braille: "{who}: {total:sheep}."
banks-you: {full: "У тебя в стаде {total:sheep}.", brief: "У тебя {total:sheep}."}
adds:
  full:
    - "{who} приводит домой {gain:sheep-acc}, и теперь в стаде {total:sheep}."
    - "{who} приводит {gain:sheep-acc}, и теперь у {who:него|неё} {total:sheep}."
  brief: ["{who} получает плюс {gain}, всего {total:sheep}.", "У {who:gen} плюс {gain}, всего {total:sheep}."]
  braille: "{who}: плюс {gain}, всего {total:sheep}."
adds-you: {full: "У тебя плюс {gain}, всего {total:sheep}.", brief: "У тебя {total:sheep}."}
adds-none:
  full: ["{who} никого не приводит: в стаде по-прежнему {total:sheep}.", "У {who:gen} по-прежнему {total:sheep}."]
  brief: ["{who} всё ещё пасёт {total:sheep-acc}.", "У {who:gen} всё ещё {total:sheep}."]
  braille: "{who}: всё ещё {total:sheep}."
adds-none-you: {full: "У тебя по-прежнему {total:sheep}.", brief: "У тебя {total:sheep}."}
short-deck:
  full: На новый раунд карточек в колоде не хватает, поэтому игра окончена.
  brief: Карточек не хватает. Игра окончена.
wins:
  full: ["{who} собирает {total:sheep-acc} и побеждает!", "Побеждает {who}: у {who:него|неё} {total:sheep}!"]
  braille: "Побеждает {who}: {total:sheep}!"
wins-you: {full: "Ты побеждаешь! У тебя {total:sheep}!", brief: "Твоя победа: {total:sheep}!"}
tie:
  full: "Победу делят {winners}! В каждом стаде {total:sheep}."
  brief: "Ничья: {total:sheep}. Победители: {winners}."
tie-you:
  full: "Ничья! Побеждаешь ты, а вместе с тобой — {winners}. В каждом стаде {total:sheep}."
  brief: "Ничья: {total:sheep}. Побеждаешь ты. И ещё {winners}."
well-played: Все молодцы!
wolves: {full: "Волки: {names}."}
with-wolves: {full: "{who}"}
with-wolves-you: {full: "ты"}
with-a-pack: {full: "{who} — {wolves}"}
with-a-pack-you: {full: "ты — {wolves}"}
total: {full: ["{who} пасёт {total:sheep-acc}.", "У {who:gen} {total:sheep}."], brief: "{who}: {total:sheep}."}
sizes: {full: "Карточки: {parts}."}
size-part: {full: "{who} — {count}"}
most-sheep: "Больше всех: {names}, {total:masc}."
praise-round: "Молодец, {who}! Раунд {round:masc} вышел у тебя лучше всех."
praise-dog: "Молодец, {who}! Твоя собака прогнала волка."
praise-wolf: "Молодец, {who}! Твой волк вернулся с карточкой."
praise-flock: "Молодец, {who}! У тебя дома {total:sheep}."
praise-patience: "Молодец, {who}! Игра доиграна до самого конца."
