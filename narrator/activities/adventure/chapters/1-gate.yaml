title: The Garden Gate
called: gate, garden, Gran*, cottage
table: [gentle gentle-lamb, gentle cautious-dog-hoarder]
goal: beat gentle-lamb
star: win
deals: [658, 1633, 1793, 2445, 2782, 3193, 4458, 5625, 5753, 5759, 6712, 6849, 6870, 7035, 7454,
  7885]
arrive:
  - Gran gives you a map, two buns and Button the sheep.
  - Cross the hills, she says, and ask Old Tom for a shepherd's crook.
  - A lamb is swinging on the gate.
  - gentle-lamb: Hello, {name}! Nobody leaves without a game!
  - Farmer Biscuit brings cards. Button eats a bun.
again:
  - Gran waves from her window. Daisy is swinging on the gate, and Biscuit sits by the tree stump.
  - if no took-butter: The butter dish is on the sill.
  - if fed-daisy: Daisy still has a currant on her chin.
talk:
  - if no fed-daisy:
      gentle-lamb: Is that a bun? I have had nothing but grass all day.
  - if won gate:
      gentle-lamb: You beat me! It was the best thing that happened all morning.
  - if no won gate:
      gentle-lamb: When I give someone a present, I remember it all day. Do you?
  - cautious-dog-hoarder: If you pass me a dog, dear, I shall have a dog. Do remember that.
  - if no took-butter:
      cautious-dog-hoarder: And never go over the hills without butter. Things stick.
tip: Remember what you pass. Never send your wolf where you sent a dog. Send it after the big sheep that you gave away.
during:
  - if you give gentle-lamb sheep: Daisy says hello to each sheep that you send her.
  - if you rob someone: Gran sees that from the window, and waves the tea towel round her head.
  - if someone stops you: Button hides behind you. There is a dog just where you sent one, or where you did not look.
  - if someone robs you: Button pats your knee with a sticky hoof.
  - if you stop someone: Your dog barks so well that the gate swings open by itself.
  - if you lead: Biscuit counts your sheep again, in case any have caught cold.
  - The gate squeaks. Daisy squeaks back.
  - Button has found a crumb, and is being very quiet about it.
  - A bee lands on the stump, looks at the cards, and leaves.
won:
  - gentle-lamb: You remembered where the cards went! I forgot, but you remembered!
  - Daisy swings the gate wide open, and falls off it.
lost:
  - Button has got her head stuck in the gate. It takes butter to get her out.
  - gentle-lamb: Oh good, you are still here! We have time for another.
onward: Daisy whispers that the gate was never locked. Off you go.
things:
  Button, sheep: Button is small, round and always chewing. It is best not to ask what.
  gate, garden: It squeaks two notes, one going out and one coming home.
  Gran, grandmother, granny, grandma, window, windowsill, sill, towel, tea towel, cottage, house:
    - She is waving a tea towel from the window, and pretending not to sniff.
    - if no took-butter: She has left the butter on the sill, where you cannot miss it.
  butter, dish:
    - if no took-butter: It is for toast, and for emergencies.
  stump, tree, rings, teacup: It has a hundred rings, and one of them is from a teacup.
  map, cross, corner: Seven hills, and a cross on the last. One corner is already damp.
  hills, hill, blanket: They go up and down, like sheep under a blanket.
  grass, bee, currant, currants, crumb: Daisy has eaten the best bits. The bee has the rest.
  bell:
    - if no fed-daisy: It hangs round Daisy's neck, and sounds like dinner time. She would swap it for something to eat.
items:
  map:
    called: map
    look: It shows the hills, apart from the ones that Button has eaten.
  bun:
    called: bun, buns
    look: It has currants in it. It is the sort of bun that makes friends.
  bell:
    called: bell, bells
    look: It is Daisy's little bell. It sounds exactly like dinner time.
  butter:
    called: butter
    look: It is for toast, and for emergencies.
deeds:
  packed:
    gain: [map, bun]
  fed-daisy:
    do: give the bun to Daisy, feed Daisy, swap the bun for the bell
    if: bun
    lose: bun
    gain: bell
    says:
      - She eats it in one bite, and takes off her bell.
      - gentle-lamb: For Button. So you can hear what she is eating.
    recall: You gave Daisy your last bun.
    hints:
      - Somebody here looks hungry. Somebody besides Button.
      - Daisy cannot take her eyes off your bag.
      - Give the bun to Daisy.
  took-butter:
    do: take the butter, ask Gran for the butter
    gain: butter
    says: Gran wraps it in a leaf. Not for the sheep, she says. Button looks away.
tries:
  ask Gran: Gran taps her nose. Some things you must find out for yourself, she says. Ask the hills.
  follow Daisy, take Daisy:
    gentle-lamb: I am not allowed past the gate. So I shall wait until nobody is looking.
  smell the bun: Currants, and Gran's kitchen.
  open the gate, push the gate, close the gate: It swings out, and it swings back, with Daisy on it. Wheee, she says.
  climb the gate, ride the gate: You have a swing. Daisy says that you are a natural.
  climb the stump, sit on the stump: Biscuit asks you to come down. It is nearly a foot high.
  talk to Gran, call Gran, wave, hug Gran, thank Gran: Gran blows a kiss. Mind your sheep, she calls, and do not talk to wolves with your mouth full.
  ask Gran about Old Tom, ask Gran about the crook: Gran goes pink. I knew him once, she says. I lost something in his pond, and never told him.
  ask Daisy about Button:
    gentle-lamb: She ate my skipping rope. We are best friends.
  ask Daisy about the bell, ask Daisy about the bun:
    gentle-lamb: I would swap my bell for a bun. I would swap most things for a bun.
  ask Biscuit about Old Tom, ask Biscuit about the hills, ask Biscuit about the crook:
    cautious-dog-hoarder: Seven hills, dear, and every one has a draught. Tom lives on the last.
  listen: The gate squeaks, a bee hums, and Button chews.
  smell: Warm buns, and washing on the line.
everywhere:
  things:
    Button, sheep, wool, her nose: Button is small, round and always chewing. It is best not to ask what.
    Gran, grandmother, granny, grandma: She is at home, waving a tea towel in your direction, just in case.
    crook, shepherd's crook: A tall stick with a curl on top. Every real shepherd has one. You have not, yet.
    hills, hill, view: They go up and down, like sheep under a blanket.
    path, road, way, ground: It goes on ahead, and it goes back home. It is very obliging.
    sky, sun, clouds, weather: One of the clouds looks like Button. It is eating a smaller cloud.
    me, myself, boots, coat: You have muddy boots, a coat to grow into, and a good head for cards.
    cards, table, deck: There are thirty-two, and one of them has a tooth mark. Nobody can remember which.
  tries:
    hug Button, pet Button: Button leans on you. She is warm, and smells of everything that she has eaten.
    talk to Button, call Button, ask Button: Baa, says Button, with her mouth full.
    feed Button, give the bun to Button, give the apple to Button, give the cake to Button: Button has had plenty. You find her a dandelion, and she eats it at you.
    give the map to Button, take the map from Button: She is already helping herself, thank you.
    take Button, carry Button: You carry her for a bit. She is heavier than she was this morning.
    well done Button, thank Button: Button is so pleased that she stops chewing. It does not last.
    hug Gran, call Gran, talk to Gran: You blow her a kiss over the hills. A moment later, one comes back.
    ride Button, climb Button: She sits down at once. You cannot blame her.
    count Button: One. You feel a little sleepy.
    eat the bun: You have one currant, and save the rest. Somebody may need it more.
    eat the butter: Not without toast. Gran would know.
    ring the bell, use the bell: Ting! Button looks round for her dinner.
    give the bell to Button, put the bell on Button, wear the bell: Button wears it for a minute, and then starts to eat it. You put it back in your bag.
    eat the map: That is Button's job.
translations:
  ru:
    title: Бабушкина калитка
    called: калитка, калитк*, двор, к бабушке, к бабуле, идти домой, иди домой, пойти домой, пойдём домой, вернуться домой
    arrive:
      - Бабушка даёт тебе в дорогу карту, две булочки и маленькую овечку по имени Пуговка.
      - «Ступай за холмы, — говорит она, — и попроси у Деда Фомы пастуший посох».
      - Ты доходишь до самой калитки. На калитке катается Бяша.
      - gentle-lamb: Привет, {name}! Кто не сыграет, тот не пройдёт. Это я только что придумала.
      - Фермерша Плюшка приносит карточки. Пуговка съедает одну булочку.
    again:
      - Бабушка машет из окна. Бяша катается на калитке, Плюшка сидит у пенька.
      - if no took-butter: На подоконнике стоит маслёнка.
      - if fed-daisy: У Бяши на подбородке так и осталась изюминка.
    talk:
      - if no fed-daisy:
          gentle-lamb: Это у тебя булочка? А я с утра ничего не ела, кроме травы.
      - if won gate:
          gentle-lamb: А я тебе проиграла! Это самое лучшее, что случилось за всё утро.
      - if no won gate:
          gentle-lamb: Я когда что-нибудь подарю, потом весь день об этом помню. А ты?
      - cautious-dog-hoarder: Если передашь мне собаку, солнышко, у меня будет собака. Ты уж не забудь.
      - if no took-butter:
          cautious-dog-hoarder: И никогда не ходи за холмы без масла. Мало ли что застрянет.
    tip: Запоминай, что передаёшь. Никогда не посылай волка к тому, кому досталась твоя собака. Посылай его к тому, кому от тебя досталось много барашков.
    during:
      - if you give gentle-lamb sheep: Бяша здоровается с каждым барашком, которого ты ей передаёшь.
      - if you rob someone: Бабушка видит это из окна и крутит полотенцем над головой.
      - if someone stops you: Пуговка прячется за тебя. Собаки водятся там, куда их передали. И там, где их не ждали.
      - if someone robs you: Пуговка гладит тебя по коленке липким копытцем.
      - if you stop someone: Твоя собака так славно лает, что калитка открывается сама.
      - if you lead: Плюшка пересчитывает твоих барашков. Не простудился ли кто?
      - Калитка скрипит. Бяша скрипит ей в ответ.
      - Пуговка нашла крошку и никому об этом не говорит.
      - На пенёк садится пчела, заглядывает в карточки и улетает.
    won:
      - gentle-lamb: Ты всё помнишь! Я всё забыла, а ты помнишь!
      - Бяша распахивает калитку настежь и кувырком летит с неё.
    lost:
      - Пуговка сунула голову в калитку и застряла. Приходится смазывать Пуговку маслом.
      - gentle-lamb: Ой, как хорошо, ты ещё здесь! Успеем сыграть ещё разок.
    onward: Бяша шепчет, что калитка и не была заперта. В путь!
    things:
      Пуговка, пуговк*, овечк*, овц*, барашек, барашк*, копытц*: Пуговка маленькая, круглая и всё время жуёт. Что именно, лучше не спрашивать.
      калитка, калитк*, ворота, двор, дворе: Она скрипит на два голоса. Один провожает, другой встречает.
      бабушка, бабушку, бабушки, бабушке, бабушкой, бабул*, окно, окна, окне, окну, окном, окошк*, подоконник*, полотенц*, дом, дома, домик*, кухн*, бельё, верёвк*:
        - Бабушка машет из окна полотенцем и делает вид, что вовсе не шмыгает носом.
        - if no took-butter: Она оставила на подоконнике масло, на самом видном месте.
      масло, масл*, бутерброд*:
        - if no took-butter: Оно для бутербродов и для спасательных работ.
      пенёк, пеньк*, пень, пня, пне, колец, кольц*, чашк*: На нём сто колец. Одно из них от чашки.
      карта, карту, карте, картой, крестик*, уголок, уголк*: Семь холмов, и на последнем крестик. Один уголок уже кто-то пожевал.
      холмы, холм*, одеял*: Холмы идут то вверх, то вниз. Будто барашки спят под одеялом.
      трава, трав*, пчел*, изюм*, крошка, крошку, крошки: Всё самое вкусное съела Бяша. Остальное досталось пчеле.
      колокольчик, колокол*, бубенчик*, звоночек:
        - if no fed-daisy: Он висит у Бяши на шее и звенит, будто зовёт обедать. Бяша охотно сменяла бы его на что-нибудь вкусное.
    items:
      map:
        called: карта, карту, карте, картой
        look: На ней все холмы. Кроме тех, которые съела Пуговка.
      bun:
        called: булочка, булоч*, булк*
        look: Она с изюмом. С такой булочкой легко завести друга.
      bell:
        called: колокольчик, колокол*, бубенчик*, звоночек
        look: Это Бяшин колокольчик. Звенит точь-в-точь как к обеду.
      butter:
        called: масло, масл*
        look: Оно для бутербродов и для спасательных работ.
    deeds:
      fed-daisy:
        do: дать Бяше булочку, покормить Бяшу, обменять булочку на колокольчик у Бяши
        says:
          - Ам — и булочки нет. Бяша снимает с шеи колокольчик.
          - gentle-lamb: Это для Пуговки. Чтобы было слышно, где она жуёт.
        recall: Твоя последняя булочка досталась Бяше.
        hints:
          - Кто-то здесь проголодался. Кто-то, кроме Пуговки.
          - Бяша глаз не сводит с твоей сумки.
          - Дай Бяше булочку.
      took-butter:
        do: взять масло, попросить у бабушки масло
        says: Бабушка заворачивает масло в лопушок. «Это не для овечки», — говорит она. Пуговка смотрит в сторону.
    tries:
      спросить бабушку: Бабушка хитро щурится. «Много будешь знать — скоро состаришься, — говорит она. — Спроси у холмов».
      идти за Бяшей, взять Бяшу:
        gentle-lamb: Мне за калитку нельзя. Поэтому я подожду, пока все отвернутся.
      понюхать булочку: Пахнет изюмом и бабушкиной кухней.
      открыть калитку, толкнуть калитку, закрыть калитку: Калитка едет туда, калитка едет обратно. Бяша едет на ней и визжит от счастья.
      залезть на калитку, покататься на калитке: Ты катаешься на калитке. Бяша говорит, что у тебя талант.
      залезть на пенёк, сесть на пенёк: Плюшка умоляет тебя слезть. Там же высоко, почти по колено!
      поговорить с бабушкой, позвать бабушку, помахать, обнять бабушку, поблагодарить бабушку: Бабушка шлёт воздушный поцелуй. «Береги овечку! — кричит она. — И не разговаривай с волками с набитым ртом!»
      спросить бабушку про Деда Фому, спросить бабушку про посох: Бабушка краснеет. «Были мы знакомы, — говорит она. — Я кое-что уронила в его пруд, да так и не призналась».
      спросить Бяшу про Пуговку:
        gentle-lamb: Она съела мою скакалку. Мы лучшие подруги.
      спросить Бяшу про колокольчик, спросить Бяшу про булочку:
        gentle-lamb: Я бы сменяла колокольчик на булочку. Я бы почти всё сменяла на булочку.
      спросить Плюшку про Деда Фому, спросить Плюшку про холмы, спросить Плюшку про посох:
        cautious-dog-hoarder: Семь холмов, солнышко, и на каждом сквозняк. Фома живёт на последнем.
      слушать: Калитка скрипит, пчела жужжит, Пуговка жуёт.
      нюхать: Пахнет тёплыми булочками и бельём на верёвке.
    everywhere:
      things:
        Пуговка, пуговк*, овечк*, овц*, барашек, барашк*, шерст*: Пуговка маленькая, круглая и всё время жуёт. Что именно, лучше не спрашивать.
        бабушка, бабушку, бабушки, бабушке, бабушкой, бабул*: Бабушка дома. Она машет полотенцем в твою сторону, на всякий случай.
        посох, посох*, пастуш* посох*: Это длинная палка с завитком. Посох есть у всякого настоящего пастуха. У тебя пока нет.
        холмы, холм*, вид: Холмы идут то вверх, то вниз. Будто барашки спят под одеялом.
        тропинка, троп*, дорога, дорогу, дороге, дорогой, дорожк*, земл*: Хочешь — ведёт вперёд, хочешь — обратно домой. Очень покладистая тропинка.
        небо, неба, небе, солнц*, облак*, облач*, туч*, погод*: Одно облако похоже на Пуговку. Оно ест облако поменьше.
        себя, меня, сапог*, ботин*, пальто: Сапоги у тебя в глине, пальто на вырост, а голова светлая.
        карточки, карточ*, карты, стол, стола, столе, колод*: Их тридцать две, и на одной следы зубов. Никто не помнит, на какой.
      tries:
        обнять Пуговку, погладить Пуговку: Пуговка прижимается к тебе. Она тёплая и пахнет всем, что съела.
        поговорить с Пуговкой, позвать Пуговку, спросить Пуговку: «Бе-е», — отвечает Пуговка с набитым ртом.
        покормить Пуговку, дать Пуговке булочку, дать Пуговке яблоко, дать Пуговке пирог: Пуговке уже хватит. Ты находишь ей одуванчик, и она жуёт его с укором.
        дать Пуговке карту: Спасибо, она уже сама угощается.
        взять Пуговку, нести Пуговку: Ты немного несёшь её на руках. Утром она была легче.
        молодец Пуговка, поблагодарить Пуговку: Пуговка так рада, что перестаёт жевать. Ненадолго.
        обнять бабушку, позвать бабушку, поговорить с бабушкой: Ты шлёшь за холмы воздушный поцелуй. Чуть погодя прилетает ответный.
        покататься на Пуговке, залезть на Пуговку, сесть на Пуговку: Она тут же садится. Её можно понять.
        посчитать Пуговку: Одна. Тебя уже немного клонит в сон.
        съесть булочку: Ты съедаешь одну изюминку, а остальное бережёшь. Вдруг кому-то нужнее.
        съесть масло: Без хлеба? Бабушка непременно узнает.
        позвонить в колокольчик, использовать колокольчик: Динь! Пуговка оглядывается. Где обед?
        дать Пуговке колокольчик, повесить колокольчик на Пуговку, надеть колокольчик: Целую минуту Пуговка его носит, а потом начинает есть. Ты убираешь колокольчик в сумку.
        съесть карту: Это Пуговкина работа.
  lv:
    title: Dārza vārtiņi
    called: vārtiņi, vārt*, dārz*, vecmām*, vecmamm*, omīt*, mājiņ*, ej uz mājām, iet uz mājām, eju uz mājām, ejam uz mājām
    arrive:
      - Vecmāmiņa tev iedod ceļa karti, divas maizītes un mazu aitiņu, vārdā Podziņa.
      - Ej pāri kalniem, viņa saka, un palūdz Vecajam Tomam gana spieķi.
      - Tu tiec līdz vārtiņiem. Tajos šūpojas kāds jēriņš.
      - gentle-lamb: Labdien, {name}! Bez spēles neviens prom neiet. To es nupat izdomāju.
      - Saimniece Berta atnes kārtis. Podziņa apēd vienu maizīti.
    again:
      - Vecmāmiņa māj pa logu. Pīpenīte šūpojas vārtiņos, un Berta sēž pie celma.
      - if no took-butter: Uz palodzes stāv sviesta trauks.
      - if fed-daisy: Pīpenītei pie zoda vēl ir rozīne.
    talk:
      - if no fed-daisy:
          gentle-lamb: Vai tā ir maizīte? Es visu dienu esmu ēdusi tikai zāli.
      - if won gate:
          gentle-lamb: Tu mani uzvarēji! Nekas labāks šorīt nav noticis.
      - if no won gate:
          gentle-lamb: Kad es kādam kaut ko uzdāvinu, es to atceros visu dienu. Tu arī?
      - cautious-dog-hoarder: Ja tu man padosi suni, sirsniņ, tad man būs suns. To gan neaizmirsti.
      - if no took-butter:
          cautious-dog-hoarder: Un nekad neej kalnos bez sviesta. Visādas lietas mēdz iesprūst.
    tip: Atceries, ko padod. Nekad nesūti vilku turp, kur aizsūtīji suni. Sūti to pakaļ lielajai aitiņu kārtij, ko atdevi.
    during:
      - if you give gentle-lamb sheep: Pīpenīte sasveicinās ar katru aitiņu, ko tu viņai aizsūti.
      - if you rob someone: Vecmāmiņa to redz pa logu un griež trauku dvieli virs galvas.
      - if someone stops you: Podziņa paslēpjas tev aiz muguras. Suns ir tieši tur, kur to aizsūtīji. Vai tur, kur nepaskatījies.
      - if someone robs you: Podziņa ar lipīgu nadziņu paglauda tev celi.
      - if you stop someone: Tavs suns rej tik braši, ka vārtiņi atveras paši.
      - if you lead: Berta vēlreiz pārskaita tavas aitiņas. Ja nu kāda saaukstējusies?
      - Vārtiņi iečīkstas. Pīpenīte čīkst pretī.
      - Podziņa ir atradusi drupaču un nevienam to nesaka.
      - Uz celma nolaižas bite, ieskatās kārtīs un aizlido.
    won:
      - gentle-lamb: Tu atcerējies! Es aizmirsu, bet tu atcerējies!
      - Pīpenīte atgrūž vārtiņus līdz galam vaļā un noveļas no tiem.
    lost:
      - Podziņai galva iesprūst vārtiņos. Ārā to izdodas dabūt tikai ar sviestu.
      - gentle-lamb: Cik labi, tu vēl esi te! Paspēsim vēl vienu spēli.
    onward: Pīpenīte pačukst, ka vārtiņi nemaz nebija aizslēgti. Tu dodies ceļā.
    things:
      Podziņa, podziņ*, aitiņ*, aita*, aitu, nadziņ*: Podziņa ir maza, apaļa un vienmēr kaut ko košļā. Labāk nejautā, ko.
      vārtiņi, vārt*, dārz*: "Tie prot čīkstēt divas dziesmas: vienu, kad aizej, un otru, kad pārnāc."
      vecmāmiņa, vecmām*, vecmamm*, vecmāt*, omīt*, ome, omi, omei, logs, loga*, logu, palodz*, dviel*, trauk* dviel*, māja, māju, mājiņ*:
        - Viņa pa logu māj ar trauku dvieli un izliekas, ka nemaz nešņukst.
        - if no took-butter: Sviestu viņa nolikusi uz palodzes, lai tu noteikti pamanītu.
      sviests, sviestu, sviesta, sviestam, sviestiņ*, trauk*, grauzdiņ*:
        - if no took-butter: Tas noder grauzdiņiem un glābšanas darbiem.
      celms, celm*, koks, koku, gadskārt*, tējkrūz*, krūz*: Tam ir simt gadskārtu. Vienu atstājusi tējkrūze.
      ceļa karte, ceļa kart*, karte*, karti, krustiņ*, stūr*: Septiņi kalni, un uz pēdējā krustiņš. Viens stūris jau ir slapjš.
      kalni, kaln*, sega*, segu: Augšā, lejā, augšā, lejā. Kā aitas zem segas.
      zāle, zāl*, bite, biti, bitei, bites, bitīt*, rozīn*, drupač*: Gardāko ir apēdusi Pīpenīte. Pārējais tiek bitei.
      zvaniņš, zvaniņ*, zvans, zvanu, zvārgul*:
        - if no fed-daisy: Tas karājas Pīpenītei kaklā un skan kā pusdienlaiks. Viņa to iemainītu pret kaut ko ēdamu.
    items:
      map:
        called: ceļa karte, ceļa kart*, karte*, karti
        look: Tajā ir visi kalni, izņemot tos, ko apēdusi Podziņa.
      bun:
        called: maizīte, maiz*, bulciņ*, smalkmaiz*
        look: Tā ir ar rozīnēm. Ar tādu maizīti var iegūt draugus.
      bell:
        called: zvaniņš, zvaniņ*, zvans, zvanu, zvārgul*
        look: Tas ir Pīpenītes zvaniņš. Tas skan tieši kā pusdienlaiks.
      butter:
        called: sviests, sviestu, sviesta, sviestam, sviestiņ*
        look: Tas noder grauzdiņiem un glābšanas darbiem.
    deeds:
      fed-daisy:
        do: iedot maizīti Pīpenītei, pabarot Pīpenīti, iemainīt maizīti pret zvaniņu
        says:
          - Viņa to apēd vienā kumosā un noņem savu zvaniņu.
          - gentle-lamb: Tas būs Podziņai. Lai tu dzirdētu, ko viņa ēd.
        recall: Tu atdevi Pīpenītei savu pēdējo maizīti.
        hints:
          - Kāds te izskatās izsalcis. Vēl kāds, ne tikai Podziņa.
          - Pīpenīte nenolaiž acis no tavas somas.
          - Iedod maizīti Pīpenītei.
      took-butter:
        do: paņemt sviestu, palūgt vecmāmiņai sviestu
        says: Vecmāmiņa to ietin lapā. Tas nav aitai, viņa piekodina. Podziņa skatās citur.
    tries:
      pajautāt vecmāmiņai: Vecmāmiņa piemiedz ar aci. Šo to vajag izdibināt bez priekšā teikšanas, viņa saka. Pajautā kalniem.
      sekot Pīpenītei, paņemt Pīpenīti:
        gentle-lamb: Aiz vārtiņiem man iet neļauj. Tāpēc es pagaidīšu, kad neviens neskatīsies.
      paostīt maizīti: Rozīnes un vecmāmiņas virtuve.
      atvērt vārtiņus, pagrūst vārtiņus, aizvērt vārtiņus: Tie aizšūpojas turp un atšūpojas atpakaļ, ar visu Pīpenīti. Ūūū, viņa sauc.
      uzkāpt uz vārtiņiem, pašūpoties vārtiņos: Tu pašūpojies. Pīpenīte saka, ka tev ir talants.
      uzkāpt uz celma, apsēsties uz celma: Berta lūdzas, lai kāp lejā. Tas taču ir veselu sprīdi augsts!
      parunāt ar vecmāmiņu, pasaukt vecmāmiņu, pamāt, samīļot vecmāmiņu, pateikties vecmāmiņai: Vecmāmiņa sūta gaisa buču. Pieskati aitiņu, viņa sauc, un nerunā ar vilkiem ar pilnu muti!
      pajautāt vecmāmiņai par Veco Tomu, pajautāt vecmāmiņai par spieķi: Vecmāmiņa nosarkst. Reiz es viņu pazinu, viņa saka. Es kaut ko pazaudēju viņa dīķī un tā arī nepateicu.
      pajautāt Pīpenītei par Podziņu:
        gentle-lamb: Viņa apēda manu lecamauklu. Mēs esam labākās draudzenes.
      pajautāt Pīpenītei par zvaniņu, pajautāt Pīpenītei par maizīti:
        gentle-lamb: Es savu zvaniņu iemainītu pret maizīti. Es gandrīz visu iemainītu pret maizīti.
      pajautāt Bertai par Veco Tomu, pajautāt Bertai par kalniem, pajautāt Bertai par spieķi:
        cautious-dog-hoarder: Septiņi kalni, sirsniņ, un katrā caurvējš. Toms dzīvo pēdējā.
      klausīties: Vārtiņi čīkst, bite san, un Podziņa košļā.
      ostīt: Siltas maizītes un tīra veļa uz auklas.
    everywhere:
      things:
        Podziņa, podziņ*, aitiņ*, aita*, aitu, viln*, purniņ*: Podziņa ir maza, apaļa un vienmēr kaut ko košļā. Labāk nejautā, ko.
        vecmāmiņa, vecmām*, vecmamm*, vecmāt*, omīt*, ome, omi, omei: Viņa ir mājās un katram gadījumam māj ar trauku dvieli uz tavu pusi.
        spieķis, spieķ*, gan* spieķ*, nūj*: Gara nūja ar līku galu. Tāda ir katram īstam ganam. Tev vēl nav.
        kalni, kaln*, skats, skatu: Augšā, lejā, augšā, lejā. Kā aitas zem segas.
        taka, taka*, taku, taciņ*, ceļš, ceļa*, ceļu, zemi: Tā ved gan uz priekšu, gan atpakaļ uz mājām. Ļoti pretimnākoša taka.
        debesis, debes*, saul*, mākon*: Viens mākonis izskatās pēc Podziņas. Tas ēd mazāku mākoni.
        sevi, mani, sevis, zābak*, mētel*: Tev ir dubļaini zābaki, mētelis uz izaugšanu un gaiša galva kāršu spēlei.
        kārtis, kārtīm, kāršu, galds, galdu, galda, kava, kavu: To ir trīsdesmit divas, un vienā ir zobu nospiedums. Neviens neatceras, kurā.
      tries:
        samīļot Podziņu, paglaudīt Podziņu: Podziņa tev pieglaužas. Viņa ir silta un smaržo pēc visa, ko ir apēdusi.
        parunāt ar Podziņu, pasaukt Podziņu, pajautāt Podziņai: Bē, Podziņa atbild ar pilnu muti.
        pabarot Podziņu, iedot maizīti Podziņai, iedot ābolu Podziņai, iedot kūku Podziņai: Podziņai jau pietiks. Tu atrodi pieneni, un viņa to apēd, pārmetoši skatīdamās uz tevi.
        iedot karti Podziņai: Paldies, viņa jau cienājas.
        paņemt Podziņu, panest Podziņu: Tu viņu gabaliņu panes. Viņa ir smagāka nekā no rīta.
        malacis Podziņa, pateikties Podziņai: Podziņa aiz prieka pārstāj košļāt. Ne uz ilgu laiku.
        samīļot vecmāmiņu, pasaukt vecmāmiņu, parunāt ar vecmāmiņu: Tu aizsūti viņai gaisa buču pāri kalniem. Pēc mirkļa viena atlido atpakaļ.
        jāt ar Podziņu, uzkāpt uz Podziņas: Viņa uzreiz apsēžas. Var jau saprast.
        saskaitīt Podziņu: Viena. Tev mazliet sāk nākt miegs.
        apēst maizīti: Tu apēd vienu rozīni un pārējo pataupi. Varbūt kādam vajadzēs vairāk.
        apēst sviestu: Bez grauzdiņa gan ne. Vecmāmiņa uzzinātu.
        pazvanīt ar zvaniņu, izmantot zvaniņu: Dzin! Podziņa skatās, kur ir pusdienas.
        iedot zvaniņu Podziņai, uzlikt zvaniņu Podziņai, uzvilkt zvaniņu: Podziņa to brīdi panēsā un tad sāk ēst. Tu to ieliec atpakaļ somā.
        apēst karti: Tas ir Podziņas darbs.
