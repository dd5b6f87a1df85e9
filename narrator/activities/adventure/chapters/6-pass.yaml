title: Howling Pass
called: pass, snow, campfire
table: [greedy-wolf, gambling-magpie]
goal: [keep threes, sheep 13]
star: win by 5
deals: [17, 238, 1117, 1461, 1523, 2797, 2882, 3066, 3128, 3501, 3708, 4630, 5684, 6106, 7986, 7991]
arrive:
  - The path climbs into the snow, between rocks like teeth. Two shapes wait by a campfire.
  - greedy-wolf: The famous {name}! We always chase whoever is in front.
  - gambling-magpie: I have bet my best spoon against you!
  - Button climbs inside your coat, and eats a button. She looks thoughtful.
again:
  - The wind howls through the rocks. Fang and Penny sit on a tea tray, keeping the campfire warm.
  - if fed-fang: Fang wags his tail at you, and then looks at it in surprise.
talk:
  - greedy-wolf: The leader smells of gravy to me. Unless the leader smells of dog.
  - if no fed-fang:
      greedy-wolf: I have had nothing but snowballs since the farm. I keep thinking about that cake.
  - if fed-fang:
      greedy-wolf: Nobody ever gave me anything before. I usually have to chase it.
  - if won fair:
      gambling-magpie: You came from behind at my fair. But staying in front, that is the trick!
  - if no won fair:
      gambling-magpie: Getting ahead is easy. Staying there with all our wolves after you, that is the trick!
tip: Guard your lead. At this table, their wolves come for whoever has the most sheep. So keep a dog when you are ahead, even if you must give big sheep away.
during:
  - if you stop someone: Your dog's bark goes all round the mountains, and comes back bigger.
  - if greedy-wolf robs you, fed-fang: Fang says sorry. It is only habit, and he did like the cake.
  - if someone robs you: The wind howls. Inside your coat, Button howls back.
  - if you lead: Two noses turn slowly towards you.
  - if you rob gambling-magpie: Penny takes a firmer hold of her spoon.
  - if you rob greedy-wolf: Fang's snowball drops off its stick, and hisses.
  - It starts to snow on the cards. For a moment they are all sheep.
  - Something inside your coat has started on the second button.
  - The fire pops, and everybody moves a little closer.
won:
  - gambling-magpie: There goes my spoon! Best thing I ever lost.
  - greedy-wolf: Hop on my back, it is a long way down. I shall not even nibble.
  - And he does not. Well, only the scarf.
lost:
  - Fang howls for joy, and all the snow slides off the rocks. You dig out the cards, and the magpie.
  - gambling-magpie: That one does not count! Deal again!
onward: You slide down on Penny's tea tray. It is quicker than winning.
things:
  Button, sheep: Only her nose is showing. She is the best hot water bottle you ever had.
  snow, path, prints, snowball: It squeaks. There are paw prints in it, going round and round.
  rocks, rock, teeth, pass, wind, mountains: The wind howls through them. Fang says that it is flat.
  campfire, fire, stick: Fang is toasting a snowball. He lives in hope.
  spoon:
    - if no won-spoon: You can see yourself in it, upside down and rather brave.
  coat, scarf, buttons: Gran made it for you to grow into. You have started.
  tray, tea tray: It says A Present From The Seaside.
items:
  spoon:
    called: spoon
    look: It is Penny's best. It is longing for a cup of tea.
deeds:
  won-spoon:
    if: won pass
    gain: spoon
  fed-fang:
    do: give the cake to Fang, feed Fang
    if: cake
    lose: cake
    says:
      - Fang eats it very slowly, with his eyes shut. A tear freezes on his nose.
      - greedy-wolf: It is better than sheep. Do not tell anyone. Is there a job where you get cake?
    recall: You gave Fang his cake at last.
    hints:
      - Fang has been thinking about something ever since the farm.
      - if no cake: The cake is still in its tin, back at Biscuit's farm.
      - if cake: There is a slice of it in your bag.
      - Give the cake to Fang.
tries:
  make, dig, dig the snow: You build a snow sheep. Fang looks at it for a long time, and sighs.
  take the spoon, ask Penny for the spoon, ask Penny about the spoon:
    - if no won pass:
        gambling-magpie: Win it first! Those are the rules of spoons.
  throw the snow, take the snow, make the snow: Your snowball gets Fang on the ear. He thanks you, and toasts it.
  eat the snow: It tastes of nothing, very coldly.
  ride the tray, take the tray, sit on the tray: It sets off without you. Penny fetches it back. Travel on when you are ready.
  touch the campfire, sit, warm hands: You warm your hands. Button warms your tummy.
  climb the rocks: They are all ice. You climb on the spot for a while.
  howl, sing:
    greedy-wolf: Not bad! More from the tail.
  ask Fang about the cake, ask Fang about the campfire, ask Fang about the snow:
    greedy-wolf: If you toast one for long enough, it might turn into cake. Nobody has proved that it will not.
  ask Fang about Old Tom:
    greedy-wolf: He wants a sheepdog. I asked what it pays. He said that it is not paid in sheep.
  listen: The wind howls. Fang corrects it.
  smell: Smoke, and cold, and hot snowball.
translations:
  ru:
    title: Воющий перевал
    called: перевал, перевал*, в горы, к костру
    arrive:
      - Тропинка ведёт в снега. Скалы торчат, как зубы. У костра тебя поджидают двое.
      - greedy-wolf: "{name}, наша знаменитость! Мы всегда гонимся за тем, кто впереди."
      - gambling-magpie: Спорю на лучшую ложку, что тебе не выиграть!
      - Пуговка забирается к тебе под пальто и съедает пуговку. И надолго задумывается.
    again:
      - В скалах воет ветер. Клык и Монетка сидят на подносе и греют костёр.
      - if fed-fang: Клык виляет тебе хвостом и удивлённо на него оглядывается.
    talk:
      - greedy-wolf: Кто впереди, тот пахнет подливкой. Если только не пахнет собакой.
      - if no fed-fang:
          greedy-wolf: С самой фермы ничего не ел, кроме снежков. Всё думаю о том пироге.
      - if fed-fang:
          greedy-wolf: Мне ещё никогда ничего не давали. Обычно приходится догонять.
      - if won fair:
          gambling-magpie: На ярмарке у тебя вышло всех догнать. А вот попробуй удержаться впереди!
      - if no won fair:
          gambling-magpie: Вырваться вперёд легко. А ты удержись, когда за тобой все наши волки!
    tip: Ведёшь в счёте — защищайся. За этим столом волки идут к тому, у кого больше всех барашков. Если ты впереди, оставляй себе собаку, даже если придётся отдать много барашков.
    during:
      - if you stop someone: Лай твоей собаки облетает все горы и возвращается подросшим.
      - if greedy-wolf robs you, fed-fang: Клык извиняется. Это он по привычке, а пирог был очень вкусный.
      - if someone robs you: Воет ветер. Пуговка подвывает ему из-под пальто.
      - if you lead: Нос и клюв медленно поворачиваются к тебе.
      - if you rob gambling-magpie: Монетка покрепче сжимает ложку.
      - if you rob greedy-wolf: Снежок Клыка падает с палочки и шипит.
      - На карточки сыплет снег. На минутку все они становятся барашками.
      - Кто-то у тебя под пальто принялся за вторую пуговицу.
      - Костёр трещит, и все придвигаются поближе.
    won:
      - gambling-magpie: Прощай, ложка! Никогда ещё так славно не проигрывала.
      - greedy-wolf: Садись мне на спину, спускаться далеко. Я даже не надкушу.
      - И правда, не надкусывает. Ну, разве что шарф.
    lost:
      - Клык воет от радости, и со скал съезжает весь снег. Ты откапываешь карточки. Потом сороку.
      - gambling-magpie: Это не считается! Раздавай заново!
    onward: Ты катишься с горы на Монеткином подносе. Так даже быстрее, чем выигрывать.
    things:
      Пуговка, пуговк*, овечк*, овц*, барашек, барашк*, нос, грелк*: Наружу торчит один нос. Лучшей грелки у тебя ещё не было.
      снег, снега, снегу, снеге, снегом, снежок, снежк*, сугроб*, тропинка, троп*, следы, след: Снег скрипит. На нём волчьи следы, и все кругами.
      скалы, скал*, зуб*, перевал*, гора, гору, горы, горе, ветер, ветр*: В скалах воет ветер. Клык говорит, что фальшиво.
      костёр, костр*, огонь, огня, огню, огне, палочк*, дым: Клык жарит на костре снежок. Надеется, что выйдет пирог.
      ложка, ложк*, ложечк*:
        - if no won-spoon: В ней видно тебя. Вверх ногами, но вид очень храбрый.
      пальто, пальтишк*, шарф*, пуговиц*: Бабушка сшила тебе пальто на вырост. И ты уже растёшь.
      поднос, поднос*, море, моря: На нём написано «Привет с тёплого моря».
    items:
      spoon:
        called: ложка, ложк*, ложечк*
        look: Лучшая Монеткина ложка. Она мечтает о чашке чая.
    deeds:
      fed-fang:
        do: дать Клыку пирог, покормить Клыка
        says:
          - Клык ест медленно-медленно, с закрытыми глазами. На носу у него замерзает слезинка.
          - greedy-wolf: Это вкуснее барашков. Только никому не говори. А бывает работа, где платят пирогами?
        recall: Клык наконец-то получил от тебя свой пирог.
        hints:
          - Клык с самой фермы о чём-то мечтает.
          - if no cake: Пирог так и лежит в коробке, на Плюшкиной ферме.
          - if cake: Кусок этой мечты лежит у тебя в сумке.
          - Дай Клыку пирог.
    tries:
      слепить, копать, копать снег: Ты лепишь снежного барашка. Клык долго на него смотрит и вздыхает.
      взять ложку, попросить у Монетки ложку, спросить Монетку про ложку:
        - if no won pass:
            gambling-magpie: Сначала выиграй! С ложками только так.
      бросить снежок, взять снег, слепить снежок: Твой снежок попадает Клыку в ухо. Клык говорит спасибо и начинает его жарить.
      съесть снег: На вкус как ничего, только очень холодное.
      покататься на подносе, взять поднос, сесть на поднос: Поднос уезжает без тебя. Монетка тащит его обратно. Когда захочешь, скажи «идти дальше».
      потрогать костёр, сесть, погреть руки: Ты греешь руки. Пуговка греет тебе живот.
      залезть на скалы: Они все во льду. Некоторое время ты карабкаешься на месте.
      выть, спеть:
        greedy-wolf: Неплохо! Только тяни от хвоста.
      спросить Клыка про пирог, спросить Клыка про костёр, спросить Клыка про снежок:
        greedy-wolf: Если жарить снежок подольше, вдруг получится пирог? Никто ещё не доказал, что не получится.
      спросить Клыка про Деда Фому:
        greedy-wolf: Ему нужна овчарка. Я спросил, чем платят. Он сказал, что не барашками.
      слушать: Ветер воет. Клык его поправляет.
      нюхать: Пахнет дымом, морозом и жареным снежком.
  lv:
    title: Gaudu aiza
    called: aiza, aizu, aizas, aizai, snieg*, ugunskur*
    arrive:
      - Taka ved augšup sniegā, starp klintīm, kas asas kā zobi. Pie ugunskura gaida divi stāvi.
      - greedy-wolf: Re, kāda slavenība! {name}! Mēs vienmēr dzenamies pakaļ tam, kurš priekšā.
      - gambling-magpie: Es saderēju uz savu labāko karoti, ka tu zaudēsi!
      - Podziņa ielien tavā mētelī un apēd podziņu. Tad kļūst ļoti domīga.
    again:
      - Starp klintīm gaudo vējš. Ilknis un Laimīte sēž uz paplātes un gādā, lai ugunskurs nenosalst.
      - if fed-fang: Ilknis tev paluncina asti un tad pārsteigts uz to paskatās.
    talk:
      - greedy-wolf: Līderis man smaržo pēc mērcītes. Ja vien neož pēc suņa.
      - if no fed-fang:
          greedy-wolf: Kopš Bertas sētas esmu ēdis tikai sniega pikas. Visu laiku domāju par to kūku.
      - if fed-fang:
          greedy-wolf: Man vēl neviens neko nebija devis. Parasti viss ir jānoķer.
      - if won fair:
          gambling-magpie: Manā gadatirgū tu izrāvies no astes. Bet noturēties priekšā, tā ir māksla!
      - if no won fair:
          gambling-magpie: Tikt vadībā ir viegli. Bet noturēties, kad visi mūsu vilki min uz papēžiem, tā ir māksla!
    tip: Sargā savu pārsvaru. Pie šī galda vilki nāk pie tā, kam visvairāk aitiņu. Tāpēc, kad esi vadībā, paturi suni, pat ja jāatdod lielās aitiņu kārtis.
    during:
      - if you stop someone: Tava suņa rējiens apskrien visus kalnus un atgriežas vēl lielāks.
      - if greedy-wolf robs you, fed-fang: Ilknis atvainojas. Tas tikai aiz ieraduma, un kūka viņam tiešām garšoja.
      - if someone robs you: Vējš iegaudojas. Podziņa no tava mēteļa gaudo pretī.
      - if you lead: Divi deguni lēnām pagriežas uz tavu pusi.
      - if you rob gambling-magpie: Laimīte ciešāk satver savu karoti.
      - if you rob greedy-wolf: Ilkņa sniega pika nokrīt no iesma un nočūkst.
      - Uz kārtīm sāk snigt. Uz mirkli tās visas ir aitiņas.
      - Kāds tavā mētelī ir ķēries pie otrās pogas.
      - Uguns nosprakšķ, un visi piebīdās tuvāk.
    won:
      - gambling-magpie: Pagalam mana karote! Tik skaisti es vēl nebiju zaudējusi.
      - greedy-wolf: Lec man mugurā, līdz lejai tāls ceļš. Es nekodīšu ne kumosiņa.
      - Un viņš tiešām nekož. Nu, tikai šallē.
    lost:
      - Ilknis aiz prieka iegaudojas, un no klintīm nogāžas viss sniegs. Tu izroc kārtis. Un žagatu.
      - gambling-magpie: Šī reize neskaitās! Dalām no jauna!
    onward: Tu nošļūc lejā uz Laimītes paplātes. Tā ir ātrāk nekā uzvarēt.
    things:
      Podziņa, podziņ*, aitiņ*, aita*, aitu, degun*, termofor*: Ārā rēgojas tikai deguns. Viņa silda labāk par jebkuru termoforu.
      sniegs, snieg*, snieg* pik*, pika*, piku, taka, taka*, taku, pēda*, pēdu, ķep*: Tas gurkst. Ķepu pēdas tajā met loku pēc loka.
      klintis, klint*, klinš*, zob*, aiza, aizas, aizai, aizu, vējš, vēja*, vēju: Starp tām gaudo vējš. Ilknis saka, ka tas gaudo šķībi.
      ugunskurs, ugun*, iesm*, mērc*, dūm*: Ilknis cep sniega piku. Viņš nezaudē cerību.
      karote, karot*:
        - if no won-spoon: Tajā tu redzi sevi ar kājām gaisā. Izskaties diezgan drosmīgi.
      mētelis, mētel*, šall*, poga*, pogu: Vecmāmiņa mēteli šuva uz izaugšanu. Tu jau cītīgi audz.
      paplāte, paplāt*: "Uz tās rakstīts: sveiciens no Jūrmalas."
    items:
      spoon:
        called: karote, karot*
        look: Tā ir Laimītes labākā karote. Tā ilgojas pēc tējas krūzes.
    deeds:
      fed-fang:
        do: iedot kūku Ilknim, pabarot Ilkni
        says:
          - Ilknis to ēd ļoti lēni, aizvēris acis. Uz deguna viņam sasalst asara.
          - greedy-wolf: Tā ir labāka par aitām. Tikai nevienam nesaki. Vai ir tāds darbs, kur dod kūku?
        recall: Tu beidzot iedevi Ilknim kūku.
        hints:
          - Ilknis kopš Bertas sētas par kaut ko domā.
          - if no cake: Kūka vēl ir kārbā, Bertas sētā.
          - if cake: Viens tās gabals ir tavā somā.
          - Iedod kūku Ilknim.
    tries:
      uztaisīt, rakt, rakt sniegu, uzcelt sniegavīru: Tu uzvel sniega aitu. Ilknis ilgi uz to skatās un nopūšas.
      paņemt karoti, palūgt Laimītei karoti, pajautāt Laimītei par karoti:
        - if no won pass:
            gambling-magpie: Vispirms laimē! Tādi ir karošu likumi.
      mest sniegu, paņemt sniegu, pikoties: Tava pika trāpa Ilknim pa ausi. Viņš pateicas un liek to cepties.
      apēst sniegu: Tas garšo pēc nekā. Pēc ļoti auksta nekā.
      braukt ar paplāti, paņemt paplāti, apsēsties uz paplātes: Tā aizbrauc bez tevis. Laimīte to atnes atpakaļ. Kad gribēsi, dodies tālāk.
      aiztikt ugunskuru, apsēsties, sasildīt rokas: Tu sildi rokas. Podziņa silda tev vēderu.
      uzkāpt klintīs: Tās ir vienā ledū. Tu kādu brīdi kāp uz vietas.
      gaudot, dziedāt:
        greedy-wolf: Nav slikti! Tikai vairāk no astes.
      pajautāt Ilknim par kūku, pajautāt Ilknim par ugunskuru, pajautāt Ilknim par sniegu:
        greedy-wolf: Ja piku cep pietiekami ilgi, varbūt sanāk kūka. Neviens nav pierādījis, ka nesanāk.
      pajautāt Ilknim par Veco Tomu:
        greedy-wolf: Viņam vajag ganu suni. Es prasīju, kāda alga. Viņš teica, ka aitās nemaksā.
      klausīties: Vējš gaudo. Ilknis to palabo.
      ostīt: Dūmi, sals un cepta sniega pika.
