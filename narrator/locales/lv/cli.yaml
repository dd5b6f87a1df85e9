menu: >-
  SwipSheep jeb Aitiņu pārdzīšana ir kāršu spēle, ko var spēlēt pēc dzirdes. Palaid tikai swipsheep, un tā pajautās, ko vēlies.
  Komandas ir play, resume, replay, review, adventure, practice, league, progress, invite, join, learn, rules, table, box, wins, bots, export, import, simulate, voices un doctor.
  Lai uzzinātu vairāk, aiz komandas pieliec --help.
everywhere: "Katrai komandai der --voice vai --no-voice, --lang en, ru vai lv, --braille, --brief un --house-rules FAILS."
play: >-
  Sāk spēli. Katram cilvēkam norādi --name VĀRDS, bet aiz --bots ar komatiem uzskaiti identifikatorus vai failus.
  Vietu skaitu nosaka --players N, dalījumu --seed N, ierakstu --record FAILS.
  Vēl ir --open-hands atklātām kārtīm un botu līmenis --difficulty gentle, easy, fair vai sharp.
resume: Turpina pēdējo nepabeigto spēli vai tevis norādīto saglabāto spēli. Der arī --name VĀRDS un --record FAILS.
replay: "Vēlreiz izstāsta spēli no norādītā faila vai pēdējo pabeigto spēli. Der --seat VĀRDS vai --all, lai atklātu visas kārtis. Var norādīt --name VĀRDS."
review: "Pastāsta, kuras izvēles bija svarīgas pēdējā pabeigtajā spēlē vai norādītajā failā. Var norādīt --name VĀRDS."
learn: Sāk nodarbības. Pieliec nodarbības nosaukumu vai numuru, lai sāktu tieši ar to. Der arī --name VĀRDS un --seed N.
rules: Izstāsta noteikumus. Pieliec jautājumu, lai dzirdētu tikai atbildi uz to.
table: Vada spēli ar īstām kārtīm. Katram spēlētājam norādi --name VĀRDS, ejot ap galdu pa kreisi.
box: Uzdod dažus jautājumus un iestata mājas noteikumus.
wins: "Pastāsta, kā tev ir veicies pret katru pretinieku. Var norādīt --name VĀRDS."
bots: Nosauc botus. Ar bots check FAILS uzzināsi, kā bots spēlēs, bet ar bots new VĀRDS izveidosi savu.
simulate: >-
  Liek botiem spēlēt savā starpā. Aiz --bots ar komatiem uzskaiti trīs līdz piecus identifikatorus vai failus.
  Der --games N, --seed N, --jobs N, --difficulty, --json un --records FAILS.
voices: Nosauc balsis. Lai uzstādītu dabisku balsi, raksti voices add un Piper balss nosaukumu vai mapi.
doctor: "Pārbauda balsi un pastāsta, kā to salabot. Ar --report arī uzraksta atskaiti bez personas datiem."
practice: "Sāk uzdevumus: katrā ir viens gājiens. Pieliec tēmu (keep, arm, dog, thin vai last) vai daily, lai spēlētu dienas spēli. Der --name VĀRDS un --seed N."
progress: "Pastāsta, kāds ir tavs līmenis, neskaitot veiksmi, kā tas mainās un ko trenēt. Der --name VĀRDS."
adventure: "Sāk vai turpina piedzīvojumu kalnos. Pieliec nodaļas numuru vai failu, lai uzreiz nokļūtu tajā. Der --name VĀRDS un --seed N."
invite: "Uzaicina viesus, kas spēlēs savās ierīcēs. Der --guests N, --no-seat (tikai stāstīt), --listen ADRESE, --port N un --code VĀRDI. Tāpat kā play, der --name, --bots, --players, --seed, --record, --difficulty un --open-hands."
join: "Pievienojas galdam citā datorā. Norādi tā adresi, --code VĀRDI un --name VĀRDS, vai neko, lai atgrieztos pie pēdējā galda."
browser: "Ar --browser spēle notiek lapā šī datora pārlūkā. Tālrunim pieliec --listen ADRESE. Der arī --port N un --code VĀRDI."
export: "Ierakstīt visu spēlētāju spēles, panākumus, piedzīvojumus, botus un nodaļas norādītajā arhīvā."
import: "Nolasīt norādīto arhīvu. Tas aizstāj visu, kas šeit ir, bet iepriekšējo vispirms saglabā atsevišķā arhīvā."
league: "Sāk līgas sezonu pret spēles tēliem vai turpina iesākto. Pieliec pļava, nogāze vai virsotne, lai sāktu šajā divīzijā. Der --name VĀRDS, --seed N un --bots, lai pieteiktu savus botus."
