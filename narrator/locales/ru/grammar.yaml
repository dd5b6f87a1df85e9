# Model-written, and not yet read by a native speaker.
name: русский
called: русский, русски, русском, russian, krievu, krieviski
letters: "а-яё"
own-alphabet: yes
names-decline: yes
edition-differs: no
natural-voice: ru_RU-denis-medium
joints: {and: и, or: или}
decimal-point: ","
plurals: {one: "(.*[^1])?1", few: "(.*[^1])?[234]", many: ".*"}
# A voice reads a digit as a masculine nominative, so every other form is spelt out.
numerals:
  feminine: >-
    ноль одна две три четыре пять шесть семь восемь девять десять одиннадцать двенадцать тринадцать
    четырнадцать пятнадцать шестнадцать семнадцать восемнадцать девятнадцать
    двадцать тридцать сорок пятьдесят шестьдесят семьдесят восемьдесят девяносто
  masculine: >-
    ноль один два три четыре пять шесть семь восемь девять десять одиннадцать двенадцать тринадцать
    четырнадцать пятнадцать шестнадцать семнадцать восемнадцать девятнадцать
    двадцать тридцать сорок пятьдесят шестьдесят семьдесят восемьдесят девяносто
  neuter: >-
    ноль одно два три четыре пять шесть семь восемь девять десять одиннадцать двенадцать тринадцать
    четырнадцать пятнадцать шестнадцать семнадцать восемнадцать девятнадцать
    двадцать тридцать сорок пятьдесят шестьдесят семьдесят восемьдесят девяносто
  # Двух, трёх and четырёх stand alone but never end a compound, so the nouns list them.
  animate-acc: >-
    ноль одного два три четыре пять шесть семь восемь девять десять одиннадцать двенадцать тринадцать
    четырнадцать пятнадцать шестнадцать семнадцать восемнадцать девятнадцать
    двадцать тридцать сорок пятьдесят шестьдесят семьдесят восемьдесят девяносто
  genitive: >-
    нуля одного двух трёх четырёх пяти шести семи восьми девяти десяти одиннадцати двенадцати тринадцати
    четырнадцати пятнадцати шестнадцати семнадцати восемнадцати девятнадцати
    двадцати тридцати сорока пятидесяти шестидесяти семидесяти восьмидесяти девяноста
  ordinal: нулевой первый второй третий четвёртый пятый шестой седьмой восьмой девятый десятый
  ordinal-f: нулевая первая вторая третья четвёртая пятая шестая седьмая восьмая девятая десятая
  ordinal-n: нулевое первое второе третье четвёртое пятое шестое седьмое восьмое девятое десятое
  ordinal-gen: нулевого первого второго третьего четвёртого пятого шестого седьмого восьмого девятого десятого
nouns:
  sheep: {"0": ни одного барашка, one: "# барашек", few: "# барашка", many: "# барашков"}
  sheep-acc:
    numerals: animate-acc
    "2": двух барашков
    "3": трёх барашков
    "4": четырёх барашков
    one: "# барашка"
    few: "# барашка"
    many: "# барашков"
  # After на, a measure: на одного барашка, на два барашка больше.
  sheep-by: {numerals: animate-acc, one: "# барашка", few: "# барашка", many: "# барашков"}
  sheep-gen: {numerals: genitive, one: "# барашка", few: "# барашков", many: "# барашков"}
  cards-gen: {numerals: genitive, "1": одной карточки, one: "# карточки", few: "# карточек", many: "# карточек"}
  points: {numerals: neuter, one: "# очко", few: "# очка", many: "# очков"}
  cards: {numerals: feminine, "0": ни одной карточки, one: "# карточка", few: "# карточки", many: "# карточек"}
  wolves: {numerals: masculine, "0": ни одного волка, one: "# волк", few: "# волка", many: "# волков"}
  cards-acc: {numerals: feminine, "0": ноль карточек, "1": одну карточку, one: "# карточку", few: "# карточки", many: "# карточек"}
  wolves-acc:
    numerals: animate-acc
    "2": двух волков
    "3": трёх волков
    "4": четырёх волков
    one: "# волка"
    few: "# волка"
    many: "# волков"
  rounds: {numerals: masculine, one: "# раунд", few: "# раунда", many: "# раундов"}
  games: {numerals: feminine, one: "# игра", few: "# игры", many: "# игр"}
  wins: {numerals: feminine, "0": ни одной победы, one: "# победа", few: "# победы", many: "# побед"}
  guests: {one: "# гость", few: "# гостя", many: "# гостей"}
  days: {one: "# день", few: "# дня", many: "# дней"}
  signs: {one: "# знак", few: "# знака", many: "# знаков"}
  # A number alone.
  of: {numerals: genitive, one: "#", few: "#", many: "#"}
  fem: {numerals: feminine, one: "#", few: "#", many: "#"}
  masc: {numerals: masculine, one: "#", few: "#", many: "#"}
  neut: {numerals: neuter, one: "#", few: "#", many: "#"}
  nth: {numerals: ordinal, one: "#", few: "#", many: "#"}
  nth-f: {numerals: ordinal-f, one: "#", few: "#", many: "#"}
  nth-n: {numerals: ordinal-n, one: "#", few: "#", many: "#"}
  nth-gen: {numerals: ordinal-gen, one: "#", few: "#", many: "#"}
# Пара and тройка name one card, so that by ear it is never taken for a score or for several cards.
cards:
  wolf:
    name: волк
    braille: волк
    nom: волк
    nom-again: ещё один волк
    acc: волка
    acc-again: ещё одного волка
    with: с волком
  dog:
    name: собака
    braille: собака
    nom: собака
    nom-again: ещё одна собака
    acc: собаку
    acc-again: ещё одну собаку
    with: с собакой
  sheep1:
    name: один барашек
    braille: барашек-1
    nom: один барашек
    nom-again: ещё один барашек
    acc: одного барашка
    acc-again: ещё одного барашка
    with: с одним барашком
  sheep2:
    name: пара барашков
    braille: барашек-2
    nom: пара барашков
    nom-again: ещё одна пара барашков
    acc: пару барашков
    acc-again: ещё одну пару барашков
    with: с парой барашков
  sheep3:
    name: тройка барашков
    braille: барашек-3
    nom: тройка барашков
    nom-again: ещё одна тройка барашков
    acc: тройку барашков
    acc-again: ещё одну тройку барашков
    with: с тройкой барашков
respell: [[SwipSheep, Свип Шип], [swipsheep, свип шип], [Хм, Гм]]
