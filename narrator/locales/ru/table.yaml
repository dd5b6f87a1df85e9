# Answers about the game in hand. The endings -you and -at-you are as in story.yaml.
# Entries that are heard together share a tense: the past for raids asked about, the present for a recap.
no-sheep-yet: "Пока ни у кого нет барашков."
leads: ["Впереди {who}, в стаде {total:sheep}. {other} отстаёт на {gap:sheep-by}.", "Впереди {who}, у {who:него|неё} {total:sheep}. {other} отстаёт на {gap:sheep-by}."]
leads-you: "Впереди ты, у тебя {total:sheep}. {other} отстаёт на {gap:sheep-by}."
leads-at-you: ["Впереди {who}, в стаде {total:sheep}. Ты отстаёшь на {gap:sheep-by}.", "Впереди {who}, у {who:него|неё} {total:sheep}. Ты отстаёшь на {gap:sheep-by}."]
level: "Впереди {names}: у каждого {total:sheep}."
level-you: "Впереди ты, а с тобой {names}: у каждого {total:sheep}."
behind: "{who} отстаёт на {gap:sheep-by}."
behind-you: "Ты отстаёшь на {gap:sheep-by}."
last: ["Позади всех {who}, в стаде {total:sheep}.", "Позади всех {who}, у {who:него|неё} {total:sheep}."]
last-you: "Позади всех ты, у тебя {total:sheep}."
round: "Идёт {round:nth} раунд из {rounds:of}, а после него ещё {more:rounds}."
last-round: "Идёт {round:nth} раунд из {rounds:of}, он последний."
dealer: "В этом раунде раздаёт и начинает {who}."
dealer-you: "В этом раунде раздаёшь и начинаешь ты."
next-dealer: "В следующем раунде раздаёт и начинает {who}."
next-dealer-you: "В следующем раунде раздаёшь и начинаешь ты."
dogs-left: "В этом раунде ещё не сыграно собак: {dogs:fem} из {all:of}."
wolves-hidden: "В колоде {wolves:wolves}, и в этом раунде их ещё не показывали."
wolves-left: "На очереди {wolves:wolves}."
gave: ["{who} отдаёт {card:acc}, а {other} берёт.", "{who} передаёт {other:dat} {card:acc}."]
gave-you: ["{other} получает от тебя {card:acc}.", "{other:dat} от тебя — {card:nom}."]
gave-at-you: ["{who} передаёт тебе {card:acc}.", "От {who:gen} тебе — {card:nom}."]
kept: "{who} оставляет себе {card:acc}."
kept-you: "Себе ты оставляешь {card:acc}."
not-passed: "{who} ещё выбирает, что передать."
not-passed-you: "Твои карточки ещё не переданы."
no-gifts: "Переданных карточек ещё нет."
pass-hidden: "Что {who} оставляет себе и отдаёт другим — это секрет."
others-kept: "Что оставили себе остальные — это секрет."
a-card: "карточку"
took: ["Волк унёс {card:acc}. Его хозяин — {who}, а цель — {other}.", "{who} {who:забрал|забрала} у {other:gen} {card:acc}."]
took-you: ["Твой волк унёс {card:acc}. Его цель — {other}.", "Твой волк забрал у {other:gen} {card:acc}."]
took-at-you: ["Волк унёс у тебя {card:acc}. Его хозяин — {who}.", "{who} {who:забрал|забрала} у тебя {card:acc}."]
dog-took: ["Собака прогнала волка и забрала {card:acc}. Её хозяин — {who}, а хозяин волка — {other}.", "Собака {who:gen} прогнала волка {other:gen} и забрала {card:acc}."]
dog-took-you: ["Твоя собака прогнала волка и забрала {card:acc}. Хозяин волка — {other}.", "Твоя собака прогнала волка {other:gen} и забрала {card:acc}."]
dog-took-at-you: ["Собака прогнала твоего волка и забрала {card:acc}. Её хозяин — {who}.", "Собака {who:gen} прогнала твоего волка и забрала {card:acc}."]
in-vain: ["Волк напал впустую. Его хозяин — {who}, а цель — {other}.", "Волк {who:gen} напал на {other:acc} впустую."]
in-vain-you: ["Твой волк напал впустую. Его цель — {other}.", "Твой волк напал на {other:acc} впустую."]
in-vain-at-you: ["Волк напал на тебя впустую. Его хозяин — {who}.", "Волк {who:gen} напал на тебя впустую."]
card-hidden: "Какая это карточка — секрет."
no-raids: "Пока никого не ограбили."
safe: ["Такого набега не было, {who} без потерь.", "Такого набега на {who:acc} не было."]
safe-you: "Тебя не грабили."
took-nothing: ["Такого набега не было, {who} без добычи.", "Такого набега у {who:gen} не было."]
took-nothing-you: "Такого набега у тебя не было."
has: ["Да, {who} показывает {cards:acc}.", "Да, у {who:gen} есть {cards:nom}."]
has-you: "Да, у тебя есть {cards:nom}."
has-not: ["Нет, {who} сейчас без карточки {card:with}.", "Нет, у {who:gen} нет карточки {card:with}."]
has-not-you: "Нет, у тебя нет карточки {card:with}."
yes-passed: ["Да, {who} всё ещё держит карточку {card:with} от тебя.", "Да, у {who:gen} всё ещё {card:nom} от тебя."]
yes-took: ["Да, {who} всё ещё держит твою карточку {card:with}.", "Да, твоя карточка {card:with} всё ещё у {who:gen}."]
rest-hidden: "Остальное — секрет."
hand-hidden: ["{who} своих карточек не показывает, и ты их не знаешь.", "Карточки {who:gen} — секрет, и ты их не знаешь."]
hands-hidden: "Чужие карточки — секрет до подсчёта."
just-dealt: "Карточки розданы, пора передавать."
in-round: "Вспомним конец {round:nth-gen} раунда."
gained: {full: "{who} приводит {gain:sheep-acc}.", braille: "{who}: {gain:sheep}."}
gained-you: {full: "Ты приводишь {gain:sheep-acc}.", braille: "Ты: {gain:sheep}."}
back-in: "Вспомним {round:nth} раунд. {fact}"
once-more: "А потом то же самое ещё раз."
recap-robbed: ["{who} нападает, {other} теряет карточку.", "{who} грабит {other:acc}."]
recap-robbed-you: ["Ты нападаешь, {other} теряет карточку.", "Ты грабишь {other:acc}."]
recap-robbed-at-you: "{who} грабит тебя."
recap-dog: ["{other} нападает, {who} зовёт собаку.", "Собака {who:gen} прогоняет волка {other:gen}."]
recap-dog-you: ["{other} нападает, ты зовёшь собаку.", "Твоя собака прогоняет волка {other:gen}."]
recap-dog-at-you: ["Ты нападаешь, {who} зовёт собаку.", "Собака {who:gen} прогоняет твоего волка."]
recap-in-vain: "{who} нападает впустую."
recap-in-vain-you: "Ты нападаешь впустую."
dealt: "{who} получает при раздаче: {cards}."
dealt-you: "Тебе раздали: {cards}."
showed-wolves: "{who}, волков на перекличке: {wolves}."
showed-wolves-you: "Твоих волков на перекличке: {wolves}."
not-yet: Этот раунд ещё не сыгран.
quiet-round: В том раунде такого не было.
