plain: "{text}"
out-of-range: "Vajag skaitli no {low} līdz {high}."
which-name: "Kurš no viņiem: {names:or}?"
did-you-mean: 'Vai tu domāji "{near}"?'
not-understood: "To es nesapratu."
options: "{options:or}"
history-start: Te ir sākums.
history-end: Tas ir pats jaunākais.
more: Spied Enter, lai turpinātu.
space: atstarpe
erased: "{text} izdzēsts"
use-arrows: "Spied labo bultiņu, lai dzirdētu: {options:or}. Enter izvēlas."
never-mind: "Labi, neko nemainām."
other-thing: "To es tagad neskaitu, tāpēc neko nepierakstu."
offer-auto: "Vai man izvēlēties tavā vietā?"
leave-to-restart: "Vai pamest šo spēli un sākt no jauna?"
leave-to-restore: "Vai pamest šo spēli un atvērt saglabātu?"
leave-to-harder: "Vai pamest šo spēli un sākt grūtāku?"
leave-to-easier: "Vai pamest šo spēli un sākt vieglāku?"
cleared: "Rinda ir notīrīta."
together: "{first} {second}"
close: "Spied Enter, lai aizvērtu šo logu."
not-utf8: "Terminālis ir iestatīts uz {word}, tāpēc dažu burtu vietā ir jautājuma zīmes. Iestati to un LANG uz UTF-8."
leave-to-new-game: "Vai pamest šo spēli un sākt no jauna?"
leave-to-pick: "Vai atstāt šo spēli un pāriet uz nodarbībām?"
leave-to-switch-to: "Vai atstāt šo spēli un izvēlēties \"{name}\"?"
close-host: "Tad SwipSheep aizvērsies arī datorā. Vai tiešām iziet?"
leave-to-change-player: "Vai atstāt šo spēli un mainīt spēlētāju?"
leave-to-challenge: Vai pamest šo spēli un sākt to?
offer-say: Vai nosūtīt to pārējiem?
piece-not-understood: "Es nesapratu. Šo daļu: «{word:short}»."
offer-rule: "Vai tu jautā šo: {title}"
leave-to-menu: "Vai aiziet no šī galda?"
cue: "Tālāk?"
