# The facts. Each entry has a variant for typed names, which stay in the nominative.
round: {full: "{round:round} no {rounds:out-of}."}
deals: {full: "{who} dala."}
deals-you: {full: "Tu dali."}
holds:
  full: ["{who} tur rokā {cards:acc}.", "{who:dat} rokā ir {cards:nom}."]
  brief: ["{who} tur rokā {cards:acc}.", "{who:dat} ir {cards:nom}."]
  braille: "{who}: {cards}."
holds-you: {full: ["Tev rokā ir {cards:nom}.", "Tev ir {cards:nom}."], brief: "Rokā: {cards}."}
holds-nothing: ["{who} ir bez kārtīm.", "{who:dat} nav kāršu."]
holds-nothing-you: Tev nav kāršu.
passed:
  full:
    - "{who} patur {keep:acc}. {left} saņem {to_left:acc}, bet {right} saņem {to_right:acc}."
    - "{who} atstāj sev {keep:acc}. {left} dabū {to_left:acc}, un {right} dabū {to_right:acc}."
    - "{who} patur {keep:acc}. {left:dat} tiek {to_left:nom}, bet {right:dat} tiek {to_right:nom}."
    - "{who} atstāj sev {keep:acc}. {left:dat} tiek {to_left:nom}, un {right} saņem {to_right:acc}."
    - "{who} patur {keep:acc}. {left} saņem {to_left:acc}, un {right:dat} tiek {to_right:nom}."
  brief: "{who} patur {keep:acc}. {left} saņem {to_left:acc}. {right} saņem {to_right:acc}."
  braille: "{who} patur: {keep}. {left} saņem: {to_left}. {right} saņem: {to_right}."
passed-you: {full: ["Tu paturi {keep:acc}. {left} saņem {to_left:acc}, {right} {to_right:acc}.", "Paturi {keep:acc}. {left:dat} {to_left:nom}, {right:dat} {to_right:nom}."], brief: "Tev {keep}. Kreisajam {to_left}, labajam {to_right}."}
received:
  full:
    - "{who} saņem {from_left:acc}, ko padod {left}, un {from_right:acc}, ko padod {right}."
    - "{who} saņem {from_left:acc} no {left:gen} un {from_right:acc} no {right:gen}."
  brief: "{who} saņem kārtis. {left} dod {from_left:acc}. {right} dod {from_right:acc}."
  braille: "{who} saņem. {left} dod: {from_left}. {right} dod: {from_right}."
received-you: {full: ["{left} tev dod {from_left:acc}, {right} {from_right:acc}.", "{left} padod {from_left:acc}, {right} {from_right:acc}."], brief: "{left} dod {from_left}, {right} {from_right}.", braille: "{left} dod: {from_left}. {right} dod: {from_right}."}
calls: {full: ["{who} sauc: vai šonakt te ir kāds vilks?", "{who} jautā: vai šonakt te ir vilki?"], brief: ""}
calls-you: {full: ["Tu sauc: vai šonakt te ir kāds vilks?", "Tu jautā: vai šonakt te ir vilki?"], brief: ""}
shows: "{who} {wolves:shows}."
shows-you: "Tu parādi {wolves:wolves-acc}."
no-wolves: {full: "Vilku šonakt nav.", brief: "Vilku nav."}

# who owns the wolf, and other is attacked.
raid:
  full:
    - "{who} sūta vilku, un {other} zaudē {card:acc}."
    - "{who} laiž vilku medībās. {other} atdod {card:acc}."
    - "{who:gen} vilks atņem {other:dat} {card:acc}."
    - "{other} atdod {who:gen} vilkam {card:acc}."
  brief: ["{who} uzbrūk. {other} zaudē {card:acc}.", "{who} atņem {other:dat} {card:acc}."]
  braille: ["{who} uzbrūk. {other} zaudē: {card}.", "{who} atņem {other:dat}: {card}."]
raid-you:
  full:
    - "{other} atdod tavam vilkam {card:acc}."
    - "Tavs vilks uzbrūk, un {other} zaudē {card:acc}."
    - "Tavs vilks atņem {other:dat} {card:acc}."
    - "Tu uzsūti vilku {other:dat} un dabū {card:acc}."
  brief: ["{other} tev atdod {card:acc}.", "Tu atņem {other:dat} {card:acc}."]
  braille: ["{other} tev atdod: {card}.", "Tu atņem {other:dat}: {card}."]
raid-at-you:
  full:
    - "{who} uzsūta tev vilku un paņem tavu {card:acc}."
    - "{who} laiž vilku pāri tavam žogam un dabū {card:acc}."
    - "{who:gen} vilks paņem tavu {card:acc}."
    - "{who:gen} vilks tev atņem {card:acc}."
  brief: "{who} tev atņem {card:acc}."
  braille: "{who} tev atņem: {card}."
raid-unseen:
  full:
    - "{who} sūta vilku, un {other} zaudē kārti."
    - "{who} laiž vilku medībās. {other} atdod vienu kārti."
    - "{who:gen} vilks atņem {other:dat} kārti."
    - "{other} atdod {who:gen} vilkam vienu kārti."
  brief: ["{who} uzbrūk. {other} zaudē kārti.", "{who} atņem {other:dat} kārti."]
raid-empty:
  full:
    - "{who} sūta vilku, bet {other} ir bez kārtīm."
    - "{who} uzbrūk, taču {other} rāda tukšas rokas."
    - "{who} uzbrūk {other:dat}, bet {other:viņam|viņai} nav kāršu."
    - "{who:gen} vilks ir klāt, bet {other} rāda tukšas rokas."
  brief: ["{who} uzbrūk. {other} ir bez kārtīm.", "{who} uzbrūk {other:dat}, bet nav ko ņemt."]
raid-empty-you:
  full:
    - "Tavs vilks ir klāt, bet {other} rāda tukšas rokas."
    - "Tu uzbrūc, bet {other} ir bez kārtīm."
    - "Tavs vilks pie {other:gen} neatrod nevienu kārti."
    - "Tu uzbrūc {other:dat}, bet {other:viņam|viņai} nav kāršu."
  brief: ["Tu uzbrūc. {other} ir bez kārtīm.", "Tu uzbrūc {other:dat}, bet nav ko ņemt."]
raid-empty-at-you:
  full:
    - "{who} uzsūta tev vilku, bet tev ir tukšas rokas."
    - "{who} tev uzbrūk, bet tev nav kāršu."
    - "{who:gen} vilks pie tevis neatrod nevienu kārti."
    - "{who:gen} vilks tev uzbrūk, bet tev nav kāršu."
  brief: "{who} uzbrūk tev, bet nav ko ņemt."
dog:
  full:
    - "{who} sūta vilku, bet {other} izlaiž suni. {other} paņem {card:acc}."
    - "{who} uzbrūk, bet {other} aizstāvas ar suni. {who} zaudē {card:acc}."
    - "{other:gen} suns aptur {who:gen} vilku. {other} atņem {who:dat} {card:acc}."
    - "{who} sūta vilku, bet {other:gen} suns to aizdzen. {other} dabū {card:acc}."
  brief: "{who} uzbrūk. {other} ar suni atņem {card:acc}."
  braille: "{who} uzbrūk. {other} ar suni atņem: {card}."
dog-you:
  full:
    - "Tavam vilkam pretī izlec suns! {other} tev atņem {card:acc}."
    - "Tavs vilks sastop suni. {other} paņem tavu {card:acc}."
    - "{other:gen} suns aptur tavu vilku, un {other} paņem tavu {card:acc}."
    - "Tavs vilks sastop {other:gen} suni. {other} paņem tavu {card:acc}."
  brief: ["{other} ar suni tev atņem {card:acc}.", "{other:gen} suns tev atņem {card:acc}."]
  braille: ["{other} ar suni tev atņem: {card}.", "{other:gen} suns tev atņem: {card}."]
dog-at-you:
  full:
    - "{who} uzsūta tev vilku, bet tavs suns to aptur. Tu dabū {card:acc}."
    - "{who} uzbrūk, bet tevi sargā suns. {who} tev atdod {card:acc}."
    - "Tavs suns aptur {who:gen} vilku. Tu atņem {who:dat} {card:acc}."
    - "{who:gen} vilks sastop tavu suni. {who} tev atdod {card:acc}."
  brief: ["{who} uzbrūk. Tavs suns atņem {card:acc}.", "Tavs suns atņem {who:dat} {card:acc}."]
  braille: ["{who} uzbrūk. Tavs suns atņem: {card}.", "Tavs suns atņem {who:dat}: {card}."]
dog-unseen:
  full:
    - "{who} sūta vilku, bet {other} izlaiž suni. {who} zaudē kārti."
    - "{who} uzbrūk, bet {other} aizstāvas ar suni un paņem vienu kārti."
    - "{other:gen} suns aptur {who:gen} vilku un atņem {who:dat} kārti."
    - "{who:gen} vilks nāk, bet {other} izlaiž suni. {who} zaudē kārti."
  brief: ["{who} uzbrūk. {other} ar suni atņem kārti.", "{other:gen} suns atņem {who:dat} kārti."]
dog-empty:
  full:
    - "{who} sūta vilku, bet {other} izlaiž suni. Nav ko paņemt, jo {who} ir bez kārtīm."
    - "{who} uzbrūk, bet {other} aizstāvas ar suni. Suns neatrod nevienu kārti."
    - "{other:gen} suns aptur {who:gen} vilku. {who:dat} nav kāršu, ko zaudēt."
    - "{who} sūta vilku. {other:gen} suns aizdzen to mājās, bet kārtis neatrod."
  brief: "{who} uzbrūk. {other} izlaiž suni. Nav ko ņemt."
dog-empty-you:
  full: ["{other} izlaiž suni un aptur tavu vilku. Tev nav kāršu, ko zaudēt.", "{other:gen} suns aptur tavu vilku. Tev nav kāršu, ko zaudēt."]
  brief: "{other} izlaiž suni. Tev nav kāršu, ko zaudēt."
dog-empty-at-you:
  full:
    - "{who} sūta vilku, bet tavs suns to aptur. Nav ko paņemt, jo {who} ir bez kārtīm."
    - "Tavs suns aptur {who:gen} vilku. {who:dat} nav kāršu, ko zaudēt."
  brief: "{who} uzbrūk. Tavs suns aptur vilku. Nav ko ņemt."
# Under the house rule, the dog's owner chooses a prize.
challenged:
  full: ["{who} sūta vilku, bet {other} izlaiž suni.", "{other:gen} suns aptur {who:gen} vilku."]
  brief: "{who} uzbrūk. {other} izlaiž suni."
challenged-you: ["{other} ar suni aptur tavu vilku.", "{other:gen} suns aptur tavu vilku."]
challenged-at-you: ["{who} uzbrūk, bet tevi sargā suns.", "Tavs suns aptur {who:gen} vilku."]
prize:
  full: ["{who} parāda kārtis, un {other} izvēlas {card:acc}.", "{other} no {who:gen} kārtīm izvēlas {card:acc}."]
  brief: "{other} paņem {card:acc}."
  braille: "{other} paņem: {card}."
prize-you: {full: "{other} izvēlas tavu {card:acc}.", brief: "{other} paņem {card:acc}.", braille: "{other} paņem: {card}."}
prize-at-you:
  full: ["{who} tev atdod {card:acc}.", "Tu atņem {who:dat} {card:acc}."]
  brief: "Tu paņem {card:acc}."
  braille: "Tu paņem: {card}."
prize-unseen:
  full: ["{other} izvēlas vienu kārti, un {who} to atdod.", "{other} izvēlas vienu no {who:gen} kārtīm."]
  brief: "{other} paņem kārti."
rests: "{who} ļauj vilkam atpūsties."
rests-you: Tu ļauj savam vilkam atpūsties.
# Told in private. who took the card, and other lost it.
secret-you:
  full: ["{other} tev atdeva {card:acc}.", "Tu atņēmi {other:dat} {card:acc}."]
  brief: "{other} tev atdeva {card:acc}."
  braille: "{other} tev atdeva: {card}."
secret-at-you: {full: "{who} paņēma tavu {card:acc}.", braille: "{who} tev atņēma: {card}."}
old-secret-you:
  full: ["Iepriekšējā raundā {other} tev atdeva {card:acc}.", "Iepriekšējā raundā tu atņēmi {other:dat} {card:acc}."]
  brief: "Pirms tam {other} tev atdeva {card:acc}."
  braille: "Pirms tam {other} atdeva: {card}."
old-secret-at-you:
  full: "Iepriekšējā raundā {who} paņēma tavu {card:acc}."
  brief: "Pirms tam {who} tev atņēma {card:acc}."
  braille: "Pirms tam {who} atņēma: {card}."

count: {full: "Skaitām.", brief: ""}
banks:
  full: ["{who} {total:herds}.", "{who:dat} {total:is-sheep}."]
  braille: "{who}: {total:sheep}."
banks-you: {full: "Tev {total:is-sheep}.", braille: "Tev: {total:sheep}."}
adds:
  full:
    - "{who} pārved mājās {gain:sheep-acc}, un kopā ir {total:sheep}."
    - "{who:dat} nāk klāt {gain:sheep}, un kopā ir {total:sheep}."
  brief: ["{who} iegūst {gain:sheep-acc}, kopā {total:sheep}.", "{who:dat} klāt {gain:sheep}, kopā {total:sheep}."]
  braille: "{who}: {total:sheep}, plus {gain}."
adds-you: {full: "Tev plus {gain}, kopā {total:sheep}.", brief: "Tev {total:sheep}."}
adds-none:
  full: ["{who} šoreiz neko nepārved, un aplokā {total:is-sheep}.", "{who:dat} nekas nenāk klāt, un aplokā {total:is-sheep}."]
  brief: ["{who} paliek ar {total:sheep-with}.", "{who:dat} joprojām {total:sheep}."]
  braille: "{who}: joprojām {total:sheep}."
adds-none-you: {full: "Tev joprojām {total:sheep}.", brief: "Tev {total:sheep}."}
short-deck:
  full: Kavā nepietiek kāršu vēl vienam raundam, tāpēc spēle beidzas.
  brief: Kāršu nepietiek. Spēle beidzas.
wins: "{who} uzvar ar {total:sheep-with}!"
wins-you: "Tu uzvari ar {total:sheep-with}!"
tie:
  full: "Uzvaru dala {winners}! Katram ir {total:sheep}."
  brief: "Neizšķirts: {total:sheep}. Uzvar {winners}."
tie-you:
  full: "Tu uzvari, un uzvar arī {winners}! Jums katram ir {total:sheep}."
  brief: "Neizšķirts: {total:sheep}. Uzvari tu un {winners}."
well-played: Visi malači!
wolves: {full: "Vilki: {names}."}
with-wolves: {full: "{who}"}
with-wolves-you: {full: "tu"}
with-a-pack: {full: "{who} {wolves}"}
with-a-pack-you: {full: "tu {wolves}"}
total: {full: ["{who} {total:herds}.", "{who:dat} {total:sheep}."], brief: "{who}: {total:sheep}."}
sizes: {full: "Kārtis: {parts}."}
size-part: {full: "{who} {count}"}
most-sheep: "Visvairāk aitiņu: {names}, {total}."
praise-round: "Malacis, {who}! Raunds numur {round} tev izdevās vislabāk."
praise-dog: "Malacis, {who}! Tavs suns aizdzina vilku."
praise-wolf: "Malacis, {who}! Tavs vilks atgriezās ar kārti."
praise-flock: "Malacis, {who}! Tev mājās ir {total:sheep}."
praise-patience: "Malacis, {who}! Tu izturēji līdz pašām beigām."
