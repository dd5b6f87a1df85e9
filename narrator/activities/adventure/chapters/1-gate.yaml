title: The Garden Gate
table: [easy gentle-lamb, cautious-dog-hoarder]
goal: win
star: [unbitten, win by 3]
deals: [24, 44, 307, 325, 437, 580, 771, 800, 811, 863, 964, 1340,
  1404, 2195, 2290, 2694, 2736, 2787, 2905, 2913]
arrive:
  - Gran has given you a map, a bun, and one small sheep called Button.
  - Cross the hills, she says, and ask Old Tom for a shepherd's crook.
  - You get as far as the gate. A lamb is swinging on it.
  - gentle-lamb: Hello, {name}! Nobody leaves without a game. I just made that up.
  - Biscuit the farmer puts the cards on a tree stump. Button eats the bun.
talk:
  - gentle-lamb: When I give someone a present, I remember it all day. Do you?
  - cautious-dog-hoarder: If you pass me a dog, dear, I shall have a dog. Do remember that.
tip: Remember what you pass. Never send your wolf where you sent a dog. Send it after the big sheep that you gave away.
won:
  - gentle-lamb: You remembered! I forgot, but you remembered!
  - Daisy swings the gate wide open, and falls off it.
lost:
  - Button has got her head stuck in the gate. It takes butter to get her out.
  - gentle-lamb: Oh good, you are still here! We have time for another.
onward: Daisy whispers that the gate was never locked. Off you go.
things:
  Button, sheep: Button is small, round and always chewing. It is best not to ask what.
  gate: It squeaks two notes, one going out and one coming home.
  map: Seven hills, and a cross on the last. One corner is already damp.
  bun: It had currants in it. Button says nothing.
  stump, tree: It has a hundred rings, and one of them is from a teacup.
  Gran, grandmother: She is waving a tea towel from the window, and pretending not to sniff.
  hills, hill: They go up and down, like sheep under a blanket.
  crook: A tall stick with a curl on top. Every real shepherd has one. You have not, yet.
  butter: It is for toast, and for emergencies.
translations:
  ru:
    title: Бабушкина калитка
    arrive:
      - Бабушка даёт тебе в дорогу карту, булочку и маленькую овечку по имени Пуговка.
      - «Ступай за холмы, — говорит она, — и попроси у Деда Фомы пастуший посох».
      - Ты идёшь, идёшь и доходишь до самой калитки. На калитке катается Бяша.
      - gentle-lamb: Привет, {name}! Кто не сыграет, тот не пройдёт. Это я только что придумала.
      - Фермерша Плюшка раскладывает карточки на пеньке. Пуговка съедает булочку.
    talk:
      - gentle-lamb: Я когда что-нибудь подарю, потом весь день об этом помню. А ты?
      - cautious-dog-hoarder: Если передашь мне собаку, солнышко, у меня будет собака. Ты уж не забудь.
    tip: Запоминай, что передаёшь. Никогда не посылай волка к тому, кому досталась твоя собака. Посылай его к тому, кому от тебя досталось много барашков.
    won:
      - gentle-lamb: Ты всё помнишь! Я всё забыла, а ты помнишь!
      - Бяша распахивает калитку настежь и кувырком летит с неё.
    lost:
      - Пуговка сунула голову в калитку и застряла. Приходится смазывать Пуговку маслом.
      - gentle-lamb: Ой, как хорошо, ты ещё здесь! Успеем сыграть ещё разок.
    onward: Бяша шепчет, что калитка и не была заперта. В путь!
    things:
      Пуговка, пуговк*, овечк*, овц*, барашек, барашк*, голов*: Пуговка маленькая, круглая и всё время жуёт. Что именно, лучше не спрашивать.
      калитка, калитк*: Она скрипит на два голоса. Один провожает, другой встречает.
      карта, карту, карты, карте, картой, крестик*, уголок, уголк*: Семь холмов, и на последнем крестик. Один уголок уже кто-то пожевал.
      булочка, булочк*, булк*, изюм*: Она была с изюмом. Пуговка молчит.
      пенёк, пеньк*, пень, пня, пне, колец, кольц*, чашк*: На нём сто колец. Одно из них от чашки.
      бабушка, бабушк*, бабул*, окно, окна, окне, окошк*, полотенц*, нос, носом: Бабушка машет из окна полотенцем и делает вид, что вовсе не шмыгает носом.
      холмы, холм*, дорог*, одеял*: Холмы идут то вверх, то вниз. Будто барашки спят под одеялом.
      посох, посох*, палк*, завиток, завитк*, пастух*, дед*, фома, фому, фомы, фоме, фомой: Посох — это длинная палка с завитком. Он есть у Деда Фомы и у всякого настоящего пастуха. У тебя пока нет.
      масло, масл*, бутерброд*: Оно для бутербродов и для спасательных работ.
  lv:
    title: Dārza vārtiņi
    arrive:
      - Vecmāmiņa tev iedod ceļa karti, maizīti un vienu mazu aitiņu, vārdā Podziņa.
      - Ej pāri kalniem, viņa saka, un palūdz Vecajam Tomam gana spieķi.
      - Tu tiec līdz vārtiņiem. Tajos šūpojas kāds jēriņš.
      - gentle-lamb: Labdien, {name}! Bez spēles neviens prom neiet. To es nupat izdomāju.
      - Saimniece Berta noliek kārtis uz celma. Podziņa apēd maizīti.
    talk:
      - gentle-lamb: Kad es kādam kaut ko uzdāvinu, es to atceros visu dienu. Tu arī?
      - cautious-dog-hoarder: Ja tu man padosi suni, sirsniņ, tad man būs suns. To gan neaizmirsti.
    tip: Atceries, ko padod. Nekad nesūti vilku turp, kur aizsūtīji suni. Sūti to pakaļ lielajai aitiņu kārtij, ko atdevi.
    won:
      - gentle-lamb: Tu atcerējies! Es aizmirsu, bet tu atcerējies!
      - Pīpenīte atgrūž vārtiņus līdz galam vaļā un noveļas no tiem.
    lost:
      - Podziņai galva iesprūst vārtiņos. Ārā to izdodas dabūt tikai ar sviestu.
      - gentle-lamb: Cik labi, tu vēl esi te! Paspēsim vēl vienu spēli.
    onward: Pīpenīte pačukst, ka vārtiņi nemaz nebija aizslēgti. Tu dodies ceļā.
    things:
      Podziņa, podziņ*, aitiņ*, aita*, aitu, galv*: Podziņa ir maza, apaļa un vienmēr kaut ko košļā. Labāk nejautā, ko.
      vārtiņi, vārt*, dārz*: "Tie prot čīkstēt divas dziesmas: vienu, kad aizej, un otru, kad pārnāc."
      karte, karte*, karti, krustiņ*, stūr*: Septiņi kalni, un uz pēdējā krustiņš. Viens stūris jau ir slapjš.
      maizīte, maiz*, rozīn*: Tā bija ar rozīnēm. Podziņa klusē.
      celms, celm*, gadskārt*, tējkrūz*, krūz*: Tam ir simt gadskārtu. Vienu atstājusi tējkrūze.
      vecmāmiņa, vecmām*, vecmamm*, vecmāt*, omīt*, logs, loga*, logu, dviel*, trauk* dviel*: Viņa pa logu māj ar trauku dvieli un izliekas, ka nemaz nešņukst.
      kalni, kaln*, sega*, segu: Augšā, lejā, augšā, lejā. Kā aitas zem segas.
      spieķis, spieķ*, gan* spieķ*, nūj*: Gara nūja ar līku galu. Tāda ir katram īstam ganam. Tev vēl nav.
      sviests, sviest*, grauzdiņ*: Tas noder grauzdiņiem un glābšanas darbiem.
