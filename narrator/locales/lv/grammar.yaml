name: latviešu
called: latviešu, latviski, latvian, латышский, латышском, латышски
letters: "āčēģīķļņšūž"
own-alphabet: no
names-decline: yes
edition-differs: yes
natural-voice: lv_LV-aivars-medium
joints: {and: un, or: vai}
decimal-point: ","
# "zero" takes the genitive plural: 0, 10 to 20, 30, 40.
plurals: {zero: ".*0|.*1[1-9]", one: ".*1", other: ".*"}
# f and m are genders. "with" follows ar: accusative in the singular, dative in the plural.
numerals:
  f: >-
    nulle viena divas trīs četras piecas sešas septiņas astoņas deviņas
    desmit vienpadsmit divpadsmit trīspadsmit četrpadsmit piecpadsmit sešpadsmit septiņpadsmit astoņpadsmit deviņpadsmit
    divdesmit trīsdesmit četrdesmit piecdesmit sešdesmit septiņdesmit astoņdesmit deviņdesmit
  f-acc: >-
    nulle vienu divas trīs četras piecas sešas septiņas astoņas deviņas
    desmit vienpadsmit divpadsmit trīspadsmit četrpadsmit piecpadsmit sešpadsmit septiņpadsmit astoņpadsmit deviņpadsmit
    divdesmit trīsdesmit četrdesmit piecdesmit sešdesmit septiņdesmit astoņdesmit deviņdesmit
  f-with: >-
    nulle vienu divām trim četrām piecām sešām septiņām astoņām deviņām
    desmit vienpadsmit divpadsmit trīspadsmit četrpadsmit piecpadsmit sešpadsmit septiņpadsmit astoņpadsmit deviņpadsmit
    divdesmit trīsdesmit četrdesmit piecdesmit sešdesmit septiņdesmit astoņdesmit deviņdesmit
  f-gen: >-
    nulle vienas divu triju četru piecu sešu septiņu astoņu deviņu
    desmit vienpadsmit divpadsmit trīspadsmit četrpadsmit piecpadsmit sešpadsmit septiņpadsmit astoņpadsmit deviņpadsmit
    divdesmit trīsdesmit četrdesmit piecdesmit sešdesmit septiņdesmit astoņdesmit deviņdesmit
  m-with: >-
    nulle vienu diviem trim četriem pieciem sešiem septiņiem astoņiem deviņiem
    desmit vienpadsmit divpadsmit trīspadsmit četrpadsmit piecpadsmit sešpadsmit septiņpadsmit astoņpadsmit deviņpadsmit
    divdesmit trīsdesmit četrdesmit piecdesmit sešdesmit septiņdesmit astoņdesmit deviņdesmit
  m: nulle viens divi trīs četri pieci seši septiņi astoņi deviņi
  m-acc: nulle vienu divus trīs četrus piecus sešus septiņus astoņus deviņus
nouns:
  sheep: {numerals: f, zero: "# aitiņu", one: "# aitiņa", other: "# aitiņas"}
  sheep-acc: {numerals: f-acc, zero: "# aitiņu", one: "# aitiņu", other: "# aitiņas"}
  sheep-with: {numerals: f-with, "0": "0 aitiņām", zero: "# aitiņām", one: "# aitiņu", other: "# aitiņām"}
  cards: {numerals: f, zero: "# kāršu", one: "# kārts", other: "# kārtis"}
  cards-acc: {numerals: f-acc, zero: "# kāršu", one: "# kārti", other: "# kārtis"}
  sheep-gen: {numerals: f-gen, zero: "# aitiņu", one: "# aitiņas", other: "# aitiņu"}
  cards-gen: {numerals: f-gen, zero: "# kāršu", one: "# kārts", other: "# kāršu"}
  points: {zero: "# punktu", one: "# punkts", other: "# punkti"}
  points-with: {numerals: m-with, zero: "# punktiem", one: "# punktu", other: "# punktiem"}
  # These bring their verb, since "none" needs a different one.
  is-sheep: {numerals: f, "0": vēl nav nevienas aitiņas, zero: "ir # aitiņu", one: "ir # aitiņa", other: "ir # aitiņas"}
  is-cards: {numerals: f, "0": nav nevienas kārts, zero: "ir # kāršu", one: "ir # kārts", other: "ir # kārtis"}
  herds: {numerals: f-acc, "0": vēl ir bez aitiņām, zero: "gana # aitiņu", one: "gana # aitiņu", other: "gana # aitiņas"}
  holds: {numerals: f-acc, "0": ir bez kārtīm, zero: "tur rokā # kāršu", one: "tur rokā # kārti", other: "tur rokā # kārtis"}
  shows: {numerals: m-acc, "0": neparāda nevienu vilku, zero: "parāda # vilku", one: "parāda # vilku", other: "parāda # vilkus"}
  wolves: {numerals: m, zero: "# vilku", one: "# vilks", other: "# vilki"}
  wolves-acc: {numerals: m-acc, zero: "# vilku", one: "# vilku", other: "# vilkus"}
  rounds-acc: {numerals: m-acc, zero: "# raundu", one: "# raundu", other: "# raundus"}
  games: {numerals: f, zero: "# spēļu", one: "# spēle", other: "# spēles"}
  games-acc: {numerals: f-acc, zero: "# spēļu", one: "# spēli", other: "# spēles"}
  games-after: {numerals: f-with, "1": vienas spēles, zero: "# spēlēm", one: "# spēles", other: "# spēlēm"}
  wins: {numerals: f, zero: "# uzvaru", one: "# uzvara", other: "# uzvaras"}
  times: {numerals: f-acc, zero: "# reižu", one: "# reizi", other: "# reizes"}
  guests: {one: "# viesis", other: "# viesi"}
  days: {numerals: f-with, "1": vienas dienas, zero: "# dienām", one: "# dienas", other: "# dienām"}
  choices: {numerals: f, zero: "# izvēļu", one: "# izvēle", other: "# izvēles"}
  # Ordinals, and the number after no (out of).
  round:
    {"1": pirmais raunds, "2": otrais raunds, "3": trešais raunds, "4": ceturtais raunds,
     zero: "#. raunds", one: "#. raunds", other: "#. raunds"}
  round-acc:
    {"1": pirmo raundu, "2": otro raundu, "3": trešo raundu, "4": ceturto raundu,
     zero: "#. raundu", one: "#. raundu", other: "#. raundu"}
  round-loc:
    {"1": pirmajā raundā, "2": otrajā raundā, "3": trešajā raundā, "4": ceturtajā raundā,
     zero: "#. raundā", one: "#. raundā", other: "#. raundā"}
  nth-f:
    {"1": pirmā, "2": otrā, "3": trešā, "4": ceturtā, "5": piektā, "6": sestā, "7": septītā, "8": astotā, "9": devītā,
     "10": desmitā, zero: "#.", one: "#.", other: "#."}
  nth-m: {"1": pirmais, "2": otrais, "3": trešais, "4": ceturtais, "5": piektais, zero: "#.", one: "#.", other: "#."}
  nth-acc: {"1": pirmo, "2": otro, "3": trešo, "4": ceturto, "5": piekto, zero: "#.", one: "#.", other: "#."}
  out-of: {"2": diviem, "3": trim, "4": četriem, "5": pieciem, zero: "#", one: "#", other: "#"}
cards:
  wolf: {name: vilks, braille: vilks, nom: vilks, nom-again: vēl viens vilks, acc: vilku, acc-again: vēl vienu vilku, gen: vilka, pl: vilki}
  dog: {name: suns, braille: suns, nom: suns, nom-again: vēl viens suns, acc: suni, acc-again: vēl vienu suni, gen: suņa, pl: suņi}
  sheep1:
    name: vienas aitiņas kārts
    brief: viena aitiņa
    braille: 1 aita
    nom: vienas aitiņas kārts
    nom-again: vēl viena vienas aitiņas kārts
    acc: vienas aitiņas kārti
    acc-again: vēl vienu vienas aitiņas kārti
    gen: vienas aitiņas kārts
    pl: kārtis ar vienu aitiņu
  sheep2:
    name: divu aitiņu kārts
    brief: divas aitiņas
    braille: 2 aitas
    nom: divu aitiņu kārts
    nom-again: vēl viena divu aitiņu kārts
    acc: divu aitiņu kārti
    acc-again: vēl vienu divu aitiņu kārti
    gen: divu aitiņu kārts
    pl: kārtis ar divām aitiņām
  sheep3:
    name: triju aitiņu kārts
    brief: trīs aitiņas
    braille: 3 aitas
    nom: triju aitiņu kārts
    nom-again: vēl viena triju aitiņu kārts
    acc: triju aitiņu kārti
    acc-again: vēl vienu triju aitiņu kārti
    gen: triju aitiņu kārts
    pl: kārtis ar trim aitiņām
respell:
  - [SwipSheep, Svip Šīp]
  - [Escape, iskeip]
  - [Control, kontrol]
  - [Page Up, peidž ap]
  - [Page Down, peidž daun]
  - [Windows, vindouz]
  - [eSpeak, ī spīk]
  - [Piper, paiper]
