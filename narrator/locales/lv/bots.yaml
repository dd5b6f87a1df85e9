listed: "{who}, identifikators {id}."
how:
  full: "Botus izvēlies spēles sākumā vai norādi to identifikatorus. Savus botus liec mapē {folder}"
  app: "Viņus var izvēlēties jaunā spēlē. Lai ienestu savējo, izvēlies \"pievienot botu vai nodaļu\"."
keep: "Bots patur pirmo no šīm kārtīm, kas tam ir: {cards}."
keep-any: Botam nav mīļākās kārts, ko paturēt.
attack: "Bota vilki uzbrūk {whom}."
attack-any: Bota vilkiem nav iecienīta mērķa.
attack-has-cards: "tiem, kam ir kārtis"
attack-most-cards: "tam, kam ir visvairāk kāršu"
attack-fewest-cards: "tam, kam ir vismazāk kāršu"
attack-leader: "tam, kam ir visvairāk aitiņu"
attack-last-place: "tam, kam ir vismazāk aitiņu"
attack-left: "kaimiņam pa kreisi"
attack-right: "kaimiņam pa labi"
attack-grudge: "tam, kurš pēdējais to aplaupīja"
when-behind: Kad kādam ir vairāk aitiņu, bots spēlē šādi.
skill-gentle: "Līmenis ir saudzīgs: ko nenosaka ieradumi, to bots izlemj par labu citiem."
skill-easy: "Līmenis ir viegls: ko nenosaka ieradumi, to bots izlemj uz labu laimi."
skill-fair: "Līmenis ir vidējs: ko nenosaka ieradumi, to bots izlemj, mazliet padomājot."
skill-sharp: "Līmenis ir grūts: ko nenosaka ieradumi, to bots izlemj, skaitot kārtis un spēlējot uz uzvaru."
lines: "Frāžu skaits: {count}."
voice: "Balss augstums ir {pitch}, un temps ir {pace}."
pace-slow: lēns
pace-steady: mērens
pace-quick: ātrs
usual-name: Mans bots
made: "Tavs bots ir failā {file}. Labo to jebkurā teksta redaktorā un tad pārbaudi no izvēlnes."
progress: "Izspēlētās spēles: {done} no {all}."
played: "Boti izspēlēja {done:games-acc}."
stopped: "Apturēts pirms laika. Boti paguva izspēlēt {done:games-acc}."
share: "{who} uzvarēja {share}% spēļu, 95% intervāls ir no {low} līdz {high}."
other-language: "Šķiet, ka bota frāzes ir citā valodā, tāpēc latviski tas spēlē klusējot. Ja tā nav, pievieno rindu language: lv"
starter: |
  # SwipSheep bots. Obligāts ir tikai vārds. Rinda, kas sākas ar #, ir komentārs.
  name: NAME
  language: lv
  description: Jaunpienācējs mūsu kalnā.

  # Lai par pamatu ņemtu citu tēlu, nodzēs # nākamajā rindā. Tavas atslēgas ir noteicošās.
  # based-on: greedy-wolf

  # Bots patur pirmo no šīm kārtīm, kas tam ir. Cipars ir aitiņu skaits uz kārts,
  # dog ir suns, wolf ir vilks.
  keep: [3, 2, dog, wolf, 1]

  # Katrs vārds sašaurina mērķu loku: has-cards (ir kārtis), most-cards (visvairāk kāršu),
  # fewest-cards (vismazāk kāršu), leader (visvairāk aitiņu), last-place (vismazāk aitiņu),
  # left (pa kreisi), right (pa labi), grudge (pēdējais pāridarītājs).
  attack: [has-cards, leader]

  # Citi ieradumi, kad kādam ir vairāk aitiņu.
  # when-behind:
  #   keep: [wolf, 3]

  # Kā bots izlemj pārējo: gentle (saudzīgi), easy (viegli), fair (vidēji) vai sharp (grūti).
  skill: easy

  # Balss augstums ir no -5 līdz 5. Temps ir slow (lēns), steady (mērens) vai quick (ātrs).
  voice: {pitch: 1, pace: steady}

  # {other} ir otrs spēlētājs, un {me} ir pats bots. Frāzes ir brīžiem, kad bots atņem kārti,
  # zaudē kārti, aizstāvas, uzvar, zaudē spēli un pļāpā.
  says:
    robs: ["Paldies, {other}!"]
    robbed: ["Ak vai!"]
    guards: ["Labs sunītis!"]
    wins: ["Urā!"]
    loses: ["Labi nospēlēts."]
    chat: ["Aitiņām šodien jauks laiciņš."]
give-leader: "{card:acc} bots padod kaimiņam, kam ir vairāk aitiņu."
give-last-place: "{card:acc} bots padod kaimiņam, kam ir mazāk aitiņu."
give-left: "{card:acc} bots padod pa kreisi."
give-right: "{card:acc} bots padod pa labi."
give-grudge: "{card:acc} bots padod kaimiņam, kurš pēdējais to aplaupīja."
attack-then: "Ja vēl paliek izvēle, tie uzbrūk {whom}."
lacks-everyday: "Parastai spēlei botam trūkst frāžu: {known}."
lacks-greetings: "Lai sasveicinātos, atceroties agrākās spēles, botam trūkst frāžu: {known}."
lacks-moments: "Lai pamanītu notikumus un atbildētu citiem botiem, botam trūkst frāžu: {known}."
lacks-traits: "Lai runātu par taviem ieradumiem, botam trūkst frāžu: {known}."
lacks-about: "Botam nav ko teikt par citiem spēlētājiem. Šīm frāzēm domāta atslēga about."
ask-name:
  full: "Kā sauc botu? Enter nozīmē {usual}."
  touch: "Kā sauc botu?"
ask-which:
  full: "Kurš bots, piemēram, {usual}? Enter ved atpakaļ."
  touch: "Kurš bots, piemēram, {usual}?"
made-app: "Tavs bots ir lejupielādēs, failā {file}. Izlabo to un izvēlies \"pievienot botu vai nodaļu\"."
lacks-league: "Lai runātu par līgas tabulu, botam trūkst frāžu: {known}."
lacks-honours: "Nav repliku par kāpumu un kausu līgā: {known}."
