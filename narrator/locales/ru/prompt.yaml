plain: "{text}"
out-of-range: "Такое число не подходит. Самое маленькое — {low}, самое большое — {high}."
which-name: "Кто именно: {names:or}?"
did-you-mean: "Ты имеешь в виду «{near}»?"
not-understood: "Я не понимаю."
options: "{options:or}"
history-start: Это самое начало.
history-end: Это самый конец.
more: Нажми Энтер, чтобы читать дальше.
space: пробел
erased: "стёрто: {text}"
use-arrows: "Нажимай стрелку вправо, и услышишь: {options:or}. Энтер выбирает."
never-mind: "Хорошо, ничего не меняем."
other-thing: "Сейчас я считаю не это, поэтому ничего не записываю."
offer-auto: "Мне выбрать за тебя?"
leave-to-restart: "Прервать эту игру и начать заново?"
leave-to-restore: "Прервать эту игру и открыть сохранённую?"
leave-to-harder: "Прервать эту игру и начать посложнее?"
leave-to-easier: "Прервать эту игру и начать полегче?"
cleared: "Строка очищена."
together: "{first} {second}"
close: "Нажми Энтер, чтобы закрыть это окно."
not-utf8: "Терминал настроен на {word}, поэтому вместо букв видны знаки вопроса. Set the terminal and LANG to UTF-8, not {word}."
leave-to-new-game: "Прервать эту игру и начать заново?"
leave-to-pick: "Оставить эту игру и перейти к урокам?"
leave-to-switch-to: "Оставить эту игру и выбрать «{name}»?"
close-host: "Тогда SwipSheep закроется и на компьютере. Точно выйти?"
leave-to-change-player: "Оставить эту игру и сменить игрока?"
leave-to-challenge: Оставить эту игру ради новой?
offer-say: Отправить это остальным?
piece-not-understood: "Не понимаю. Вот эту часть: «{word:short}»."
offer-rule: "Твой вопрос такой: {title}"
leave-to-menu: "Уйти из-за этого стола?"
cue: "Дальше?"
