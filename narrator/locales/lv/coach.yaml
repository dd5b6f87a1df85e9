move-pass: {full: ["Paturi {keep:acc}, un lai {left} saņem {to_left:acc}.", "Paturi {keep:acc}, un {left:dat} dod {to_left:acc}."], brief: "Tev {keep}. Kreisajam {to_left}."}
move-attack: ["Sūti vilku turp, kur sēž {who}.", "Uzbrūc {who:dat}."]
move-rest: Ļauj vilkam atpūsties.
move-take: "Ņem {card:acc}."
odds: {full: "Manuprāt, no simt tādām spēlēm tu uzvarētu apmēram {games:times}.", brief: "Apmēram {games:wins} no 100."}

# A bot explains itself, in the first person.
why: "{who} stāsta, kā spēlēja {round:round-loc}."
why-kept: "Es paturēju {card:acc}."
why-took: "Es paņēmu {card:acc}."
why-rested: Es ļāvu savam vilkam atpūsties.
why-attacked: ["Mana vilka mērķis bija {who}.", "Es uzbruku {who:dat}."]
why-behind: Es atpaliku, un tādās reizēs es spēlēju citādi.
why-keep: No tām kārtīm šī man patīk vislabāk.
why-has-cards: Es uzbrūku tiem, kam ir kārtis.
why-most-cards: Es uzbrūku tam, kam ir visvairāk kāršu.
why-fewest-cards: Es uzbrūku tam, kam ir vismazāk kāršu.
why-leader: Es uzbrūku tam, kam ir visvairāk aitiņu.
why-last-place: Es uzbrūku tam, kam ir vismazāk aitiņu.
why-left: Es uzbrūku kaimiņam pa kreisi.
why-right: Es uzbrūku kaimiņam pa labi.
why-grudge: Es uzbrūku tam, kurš pēdējais man kaut ko atņēma.
why-forced: Man nebija citas izvēles.
why-gentle: Es centos spēlēt saudzīgi.
why-easy: Ilgi nedomāju. Vienkārši tā sagribējās.
why-fair: Es mazliet padomāju, un tā šķita vislabāk.
why-sharp: Es saskaitīju kārtis, un tā man bija vislielākās izredzes uzvarēt.
why-rest-gentle: Visā pārējā es centos spēlēt saudzīgi.
why-rest-easy: Pārējo es izvēlējos uz labu laimi.
why-rest-fair: Par pārējo es mazliet padomāju.
why-rest-sharp: Pārējo es izlēmu, skaitot kārtis un domājot par uzvaru.
why-not-yet: Boti visu izskaidros, kad aitiņas būs saskaitītas.
why-no-bot: To man var pastāstīt tikai bots.

whose:
  full: "Kura spēlētāja gājienus pārskatīsim? Enter nozīmē {usual}."
  touch: "Kura spēlētāja gājienus pārskatīsim?"
choice: "{round:round}."
good-call: "Tā bija laba izvēle. No simt spēlēm tā uzvar apmēram {games:times}, bet sliktākā — apmēram {worst:times}."
cost: "No simt tas uzvar {games:times}, tavējais {made:times}."
skill: "Tagad par prasmi. Tev bija {all:choices}, un {good:times} tu izvēlējies apmēram tikpat labi kā es."
luck-deal: "Un par veiksmi. Tev izdalīja {dealt:sheep-acc}, bet vidēji katram — {usual:sheep-acc}."
draws-even: Velkot kārtis uz labu laimi, tev veicās kā parasti.
draws-lucky: "Velkot kārtis uz labu laimi, tev tika apmēram par {swing:sheep-with} vairāk nekā parasti."
draws-unlucky: "Velkot kārtis uz labu laimi, tev tika apmēram par {swing:sheep-with} mazāk nekā parasti."
go-back: {full: "Tālāk, mēģināt vēlreiz vai beigt?"}
wins:
  - "{who} un {other}: {games:games}. {who} uzvarēja {won:times}."
  - "{who} pret {other:acc}: {games:games}, {won:wins}."
no-wins: Vēl nav pabeigta neviena spēle.
why-level: Man visi mērķi izskatījās vienādi.
all-equal: {full: "Tomēr šeit visas izvēles ir apmēram vienādas.", brief: "Visas ir apmēram vienādas."}
that-wins: "No simt spēlēm šis gājiens uzvar apmēram {games:times}."
expect: "Šajā raundā tu varētu cerēt uz {gain:sheep-with}."
agreed: "Tā ir arī mana izvēle."
no-worse: "Tas ir apmēram tikpat labi kā mana izvēle."
can-do-better: "Ir labāks gājiens."
instead-card: "Ja izvēlies {card:acc}, tad apmēram {games:times}."
instead-attack: ["Ja mērķis ir {who}, tad apmēram {games:times}.", "Ja uzbrūc {who:dat}, tad apmēram {games:times}."]
instead-rest: "Ja vilks atpūšas, tad apmēram {games:times}."
instead-sides: "Ja padod otrādi, tad apmēram {games:times}."
as-good-card: "Izvēlēties {card:acc} ir apmēram tikpat labi."
as-good-attack: "{who} ir apmēram tikpat labs mērķis."
as-good-rest: "Ļaut vilkam atpūsties ir apmēram tikpat labi."
as-good-sides: "Padot otrādi ir apmēram tikpat labi."
chance-held: "Manuprāt, {who} tur rokā {card:acc} apmēram {times:times} no simt."
name-a-move: "Nosauc gājienu, ko tagad vari izdarīt, un es to novērtēšu."
did-pass: {full: "Tu paturēji {keep:acc}, un {left} saņēma {to_left:acc}."}
did-attack: ["Tava vilka mērķis bija {who}.", "Tu uzbruki {who:dat}."]
did-rest: "Tu ļāvi vilkam atpūsties."
did-take: "Tu paņēmi {card:acc}."
would-have-said: "Labāk šādi."
some-helped: "Gājienus ar manu palīdzību es neskaitu: tādu bija {count}."
all-helped: "Visus svarīgos gājienus palīdzēju izdarīt es, tāpēc nav ko vērtēt."
no-choices: "Šajā spēlē no tavām izvēlēm gandrīz nekas nebija atkarīgs."
help-unknown: "Šajā spēlē nav pierakstīts, kuros gājienos es palīdzēju."
why-give-leader: "{card:acc} es padodu kaimiņam, kam ir vairāk aitiņu."
why-give-last-place: "{card:acc} es padodu kaimiņam, kam ir mazāk aitiņu."
why-give-left: "{card:acc} es padodu pa kreisi."
why-give-right: "{card:acc} es padodu pa labi."
why-give-grudge: "{card:acc} es padodu kaimiņam, kurš pēdējais man kaut ko atņēma."
why-attacked-you: Mans vilks uzbruka tev.
move-keep: "Paturi {keep:acc}."
chance-held-none: "Gandrīz noteikti {who} netur rokā {card:acc}."
no-mistakes: "Nevienas vērā ņemamas kļūdas tev nebija."
go-on: {full: "Tālāk vai beigt?"}
never-met: "Ar šo pretinieku vēl nav pabeigta neviena spēle: {who}."
