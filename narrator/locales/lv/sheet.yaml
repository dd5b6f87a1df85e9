# The host for a game with real cards.
style:
  full: "Ko man darīt: mācīt pirmo spēli, vadīt vai tikai skaitīt? Enter nozīmē \"mācīt\"."
  touch: "Ko man darīt: mācīt pirmo spēli, vadīt vai tikai skaitīt?"
style-score: Turpmāk es tikai skaitīšu punktus. Sakiet "vadīt spēli", un es atkal to vadīšu.
style-guide: Es atkal vadīšu katru raundu.
welcome: 'Jūs spēlēsiet {rounds:rounds-acc}. Ja kļūdāties, sakiet "atsaukt". Kad spēli jau protat, sakiet "tikai skaitīt".'
deal-teach:
  full: "Sāk {who}. {who}, sajauc kavu un izdali katram trīs kārtis ar attēlu uz leju. Skatieties tikai savās kārtīs. Kad tas izdarīts, spiediet Enter."
  touch: "Sāk {who}. {who}, sajauc kavu un izdali katram trīs kārtis ar attēlu uz leju. Skatieties tikai savās kārtīs."
deal:
  full: "{who} izdala katram trīs kārtis. Tad spiediet Enter."
  touch: "{who} izdala katram trīs kārtis."
short-deck: Ja kāršu visiem nepietiek, sakiet "par maz".
pass-left: Katrs izvēlieties vienu kārti, ko atdot. Nolieciet to pie kaimiņa ar attēlu uz leju. Es pateikšu, kurš kuram dod.
pass-right: Vēl neko nepaceliet. Tagad izvēlieties otru kārti otram kaimiņam.
give: "{who} dod vienu kārti, un to saņem {other}."
done:
  full: "Kad tas izdarīts, spiediet Enter."
  touch: "Vai tas ir izdarīts?"
pick-up:
  full: "Pēdējo kārti paturiet un paceliet abas, ko jums iedeva. Tad spiediet Enter."
  touch: "Pēdējo kārti paturiet un paceliet abas, ko jums iedeva."
pass:
  full: "Padodiet vienu kārti pa kreisi, vienu pa labi un paceliet savējās. Tad spiediet Enter."
  touch: "Padodiet vienu kārti pa kreisi, vienu pa labi un paceliet savējās."
call-teach: "{who}, pajautā visiem: vai šonakt te ir kāds vilks? Visi nolieciet savus vilkus sev priekšā ar attēlu uz augšu."
call: "{who} sauc vilkus."
wolves:
  full: "Cik vilku parāda {who}? Ja nevienu, spiediet Enter."
  touch: "Cik vilku parāda {who}?"
wolf-must: Katrs vilks uzbrūk vienam citam spēlētājam. Nolieciet vilku viņam priekšā un neskatoties paņemiet vienu viņa kārti.
wolf-may: Katrs vilks drīkst uzbrukt vienam citam spēlētājam vai atpūsties. Nolieciet vilku viņam priekšā un neskatoties paņemiet vienu viņa kārti.
dog-blind: Bet, ja viņam ir suns, viņš to izspēlē. Tad viņš pats neskatoties paņem vienu jūsu kārti.
dog-chosen: Bet, ja viņam ir suns, viņš to izspēlē. Tad viņš pats apskata jūsu kārtis un vienu izvēlas.
spent: No tukšas rokas neko nedabū. Izspēlētos vilkus un suņus nolieciet malā.
attack:
  full: "{who}, tagad ir tava vilka kārta. Pēc tam spied Enter."
  touch: "{who}, tagad ir tava vilka kārta."
count-teach: Tagad visi parāda savas kārtis. Skaitiet uzzīmētās aitiņas, nevis kārtis.
count: Laiks skaitīt aitiņas.
sheep: "Cik aitiņu šajā raundā saskaitīja {who}?"
put-away: Aitiņu kārtis katrs nolieciet savā kaudzītē. Visus vilkus un suņus lieciet atpakaļ kavā.
hand-limit-wolves: Rokā ir tikai trīs kārtis, tāpēc vairāk par trim vilkiem būt nevar.
hand-limit-sheep: Rokā ir ne vairāk kā trīs kārtis, tāpēc vairāk par deviņām aitiņām būt nevar. Skaitiet tikai šo raundu.
too-many-wolves: Tā sanāk vairāk nekā seši vilki, bet kastē ir tikai seši.
too-many-sheep: Tā sanāk vairāk aitiņu, nekā uz šīm kārtīm var būt. Skaitiet tikai šo raundu.
too-few-sheep: Tā sanāk mazāk aitiņu, nekā uz šīm kārtīm jābūt. Lai labotu agrāku skaitli, sakiet "atsaukt".
sure:
  full: "Vai tomēr ir pareizi? Enter nozīmē \"nē\"."
  touch: "Vai tomēr ir pareizi?"
all-counted:
  full: "Spiediet Enter, lai beigtu, vai sakiet \"atsaukt\", ja saskaitīts nepareizi."
  touch: "Vai beidzam?"
undone: "Ejam soli atpakaļ."
nothing-to-undo: Vēl nav ko atsaukt.
real-cards: Jūsu īstās kārtis es neredzu. Jautājiet man par noteikumiem vai punktiem.
attack-again:
  full: "{who}, tagad tavs nākamais vilks. Pēc tam spied Enter."
  touch: "{who}, tagad tavs nākamais vilks."
again: "Jauna spēle ar tiem pašiem spēlētājiem."
mended: "{who} {round:round-loc} ieguva {gain:sheep-acc}. Kopā tagad {total:is-sheep}."
no-such-round: "Tagad ir tikai {round:round}, tāpēc neko nepierakstu."
offer: "Vai pierakstīt šādi: {parts}?"
offer-sheep: "{who} {round:round-loc}, {count:sheep}"
offer-wolves: "{who}, {count:wolves}"
offer-ready: "Vai turpinām?"
raid-no-dog: "{other} pastiepj savas kārtis. {who} neskatoties paņem vienu."
raid-dog-blind: "{other} izspēlē suni un neskatoties paņem vienu kārti, ko pastiepj {who}. Vilku un suni nolieciet malā."
raid-dog-chosen: "{other} izspēlē suni, apskata kārtis, ko parāda {who}, un vienu izvēlas. Vilku un suni nolieciet malā."
raid-if-dog-blind: "Bet, ja {other} izspēlē suni, tad kārtis pastiepj {who}, un {other} neskatoties paņem vienu."
raid-if-dog-chosen: "Bet, ja {other} izspēlē suni, tad kārtis parāda {who}, un {other} vienu izvēlas."
raid-dog-empty: "{other} izspēlē suni. {who} ir bez kārtīm, tāpēc vilku un suni vienkārši nolieciet malā."
raid-empty: "{other} ir bez kārtīm, tāpēc {who} neko nedabū. Nolieciet vilku malā."
teddy: Lācītis
undone-counts: "Atsaucu ierakstu: {parts}."
who-speaks: "Kurš no jums runā?"
