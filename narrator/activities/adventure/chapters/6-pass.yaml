title: Howling Pass
table: [greedy-wolf, gambling-magpie]
goal: win
star: win by 5
deals: [181, 2513, 3677, 3712, 4331, 5367, 6140, 6175, 6267, 8288, 9380, 9495,
  9497, 9678, 9727, 10869]
arrive:
  - The path climbs into the snow, between rocks like teeth.
  - By now, everyone has heard of you. Two shapes are waiting by a campfire.
  - greedy-wolf: The famous {name}! We always chase whoever is in front. It saves thinking.
  - gambling-magpie: I have bet my best spoon that you cannot stay there!
  - Button climbs inside your coat, and eats a button. She looks thoughtful.
talk:
  - greedy-wolf: The leader smells of gravy to me. Unless the leader smells of dog.
  - gambling-magpie: Getting ahead is easy. Staying there with all our wolves after you, that is the trick!
tip: Guard your lead. When you have the most sheep, their wolves come for you. So keep a dog then, even if you must give big sheep away.
won:
  - gambling-magpie: There goes my spoon! Best thing I ever lost.
  - greedy-wolf: Hop on my back, it is a long way down. I shall not even nibble.
  - And he does not. Well, only the scarf.
lost:
  - Fang howls for joy, and all the snow slides off the rocks. You dig out the cards, and the magpie.
  - gambling-magpie: That one does not count! Deal again!
onward: You sit on Penny's tea tray, and slide down the far side. It is quicker than winning.
things:
  Button, sheep: Only her nose is showing. She is the best hot water bottle you ever had.
  snow, path: It squeaks. There are paw prints in it, going round and round a sandwich.
  rocks, rock, teeth, pass: The wind howls through them. Fang says that it is flat.
  campfire, fire: Fang is toasting a snowball. He lives in hope.
  spoon: You can see yourself in it, upside down and rather brave.
  coat, scarf: Gran made it for you to grow into. You have started.
  tray: It says A Present From The Seaside.
translations:
  ru:
    title: Воющий перевал
    arrive:
      - Тропинка ведёт всё выше, в снега. Скалы вокруг торчат, как зубы.
      - О тебе уже все наслышаны. У костра тебя поджидают двое.
      - greedy-wolf: "{name}, наша знаменитость! Мы всегда гонимся за тем, кто впереди. Чтобы лишний раз не думать."
      - gambling-magpie: Спорю на лучшую ложку, что впереди тебе не удержаться!
      - Пуговка забирается к тебе под пальто и съедает пуговку. И надолго задумывается.
    talk:
      - greedy-wolf: Кто впереди, тот пахнет подливкой. Если только не пахнет собакой.
      - gambling-magpie: Вырваться вперёд легко. А ты удержись, когда за тобой все наши волки!
    tip: Ведёшь в счёте — защищайся. Когда у тебя больше всех барашков, волки соперников идут к тебе. Тогда оставляй себе собаку, даже если придётся отдать много барашков.
    won:
      - gambling-magpie: Прощай, ложка! Никогда ещё так славно не проигрывала.
      - greedy-wolf: Садись мне на спину, спускаться далеко. Я даже не надкушу.
      - И правда, не надкусывает. Ну, разве что шарф.
    lost:
      - Клык воет от радости, и со скал съезжает весь снег. Ты откапываешь карточки. Потом сороку.
      - gambling-magpie: Это не считается! Раздавай заново!
    onward: Ты садишься на Монеткин поднос и катишься вниз с горы. Так даже быстрее, чем выигрывать.
    things:
      Пуговка, пуговк*, овечк*, овц*, барашек, барашк*, нос, грелк*: Наружу торчит один нос. Лучшей грелки у тебя ещё не было.
      снег, снег*, сугроб*, тропинк*, тропа, тропу, след*, бутерброд*: Снег скрипит. На нём волчьи следы, и все кругами, вокруг бутерброда.
      скалы, скал*, зуб*, перевал*, гора, гору, горы, горе, ветер, ветр*: В скалах воет ветер. Клык говорит, что фальшиво.
      костёр, костр*, огонь, огня, огне, снежок, снежк*, подливк*, пончик*: Клык жарит на костре снежок. Надеется, что выйдет пончик.
      ложка, ложк*: В ней видно тебя. Вверх ногами, но вид очень храбрый.
      пальто, пальтишк*, шарф*, пуговиц*, бабушк*: Бабушка сшила тебе пальто на вырост. И ты уже растёшь.
      поднос, поднос*, море, моря: На нём написано «Привет с тёплого моря».
  lv:
    title: Gaudu aiza
    arrive:
      - Taka ved augšup sniegā, starp klintīm, kas asas kā zobi.
      - Nu jau par tevi ir dzirdējuši visi. Pie ugunskura gaida divi stāvi.
      - greedy-wolf: Re, kāda slavenība! {name}! Mēs vienmēr dzenamies pakaļ tam, kurš priekšā. Tad nav jādomā.
      - gambling-magpie: Es saderēju uz savu labāko karoti, ka tu priekšā nenoturēsies!
      - Podziņa ielien tavā mētelī un apēd podziņu. Tad kļūst ļoti domīga.
    talk:
      - greedy-wolf: Līderis man smaržo pēc mērcītes. Ja vien neož pēc suņa.
      - gambling-magpie: Tikt vadībā ir viegli. Bet noturēties, kad visi mūsu vilki min uz papēžiem, tā ir māksla!
    tip: Sargā savu pārsvaru. Kad tev ir visvairāk aitiņu, viņu vilki nāk pie tevis. Tāpēc tad paturi suni, pat ja jāatdod lielās aitiņu kārtis.
    won:
      - gambling-magpie: Pagalam mana karote! Tik skaisti es vēl nebiju zaudējusi.
      - greedy-wolf: Lec man mugurā, līdz lejai tāls ceļš. Es nekodīšu ne kumosiņa.
      - Un viņš tiešām nekož. Nu, tikai šallē.
    lost:
      - Ilknis aiz prieka iegaudojas, un no klintīm nogāžas viss sniegs. Tu izroc kārtis. Un žagatu.
      - gambling-magpie: Šī reize neskaitās! Dalām no jauna!
    onward: Tu uzsēdies uz Laimītes paplātes un nošļūc lejā pa otru pusi. Tā ir ātrāk nekā uzvarēt.
    things:
      Podziņa, podziņ*, aitiņ*, aita*, aitu, degun*, termofor*: Ārā rēgojas tikai deguns. Viņa silda labāk par jebkuru termoforu.
      sniegs, snieg*, taka*, taku, ceļš, ceļa*, ceļu, pēda*, pēdu, ķep*, sviestmaiz*: Tas gurkst. Ķepu pēdas tajā met lokus ap kādu sviestmaizi.
      klintis, klint*, klinš*, zob*, aiza, aizas, aizai, aizu, vējš, vēja*, vēju: Starp tām gaudo vējš. Ilknis saka, ka tas gaudo šķībi.
      ugunskurs, ugun*, pika*, piku, snieg* pik*, mērc*: Ilknis cep sniega piku. Viņš cer, ka sanāks mērcīte.
      karote, karot*: Tajā tu redzi sevi ar kājām gaisā. Izskaties diezgan drosmīgi.
      mētelis, mētel*, šall*, poga*, pogu, vecmām*: Vecmāmiņa mēteli šuva uz izaugšanu. Tu jau cītīgi audz.
      paplāte, paplāt*: "Uz tās rakstīts: sveiciens no Jūrmalas."
