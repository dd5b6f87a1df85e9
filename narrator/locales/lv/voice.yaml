no-synthesiser-linux: "Man nav runas sintezatora, tāpēc turpināšu rakstiski. Lai to labotu, palaid: sudo apt-get install libespeak-ng1"
no-synthesiser-windows: "Windows runa neatbild, tāpēc turpināšu rakstiski. Restartē datoru un pārbaudi, vai runā Diktors."
no-synthesiser-macos: "Mac datora runa neatbildēja, tāpēc turpināšu rakstiski. Lai to labotu, palaid: brew install espeak-ng"
no-device-linux: >-
  Es neatradu skaņas ierīci, tāpēc turpināšu rakstiski.
  Lai to labotu, pievieno skaļruņus vai austiņas vai palaid: sudo apt-get install pipewire-pulse libpulse0
no-device-windows: Es neatradu skaņas ierīci, tāpēc turpināšu rakstiski. Lai to labotu, izvēlies izvadi sadaļā Iestatījumi, Sistēma, Skaņa.
no-device-macos: Es neatradu skaņas ierīci, tāpēc turpināšu rakstiski. Lai to labotu, izvēlies izvadi sistēmas skaņas iestatījumos.
no-language-linux: 'Šajā datorā nav {name} balss, tāpēc turpināšu rakstiski. Instalē pakotni espeak-ng vai izvēlnē "balsis" pievieno dabisku balsi.'
no-language-windows: 'Sistēmā Windows nav {name} balss, tāpēc turpināšu rakstiski. SwipSheep versijā ar dabiskām balsīm to var pievienot izvēlnē "balsis". Vai arī, ja Windows to piedāvā, pievieno to Iestatījumos, "Laiks un valoda", "Runa", un atver spēli no jauna.'
no-language-macos: 'Šajā Mac datorā nav {name} balss, tāpēc turpināšu rakstiski. Instalē espeak-ng ar Homebrew vai izvēlnē "balsis" pievieno dabisku balsi.'
natural-failed: 'Dabiskā balss nedarbojās, tāpēc runās sistēmas balss. Lai to labotu, pievieno to no jauna izvēlnē "balsis".'
test: Šī ir Aitiņu pārdzīšanas balss. Viens vilks, divi suņi, trīs aitiņas.
works: Gan sintezators, gan skaņas ierīce darbojas. Ja neko nedzirdēji, pārbaudi skaļumu un austiņas.
settings-file: "Tavi iestatījumi ir failā {file}"
how-to-add: 'Dabisku balsi var pievienot izvēlnē "balsis".'
fetching: "Lejupielādēju balsi. Tās izmērs megabaitos ir {megabytes}."
progress: "{percent}%."
licence: "Šī balss veidota no ierakstiem ar šādu licenci: {licence}"
licence-unknown: "Šai balsij licence nav pievienota. Lūdzu, izlasi to šeit: {page}"
added: "Balss {name} ir uzstādīta un izvēlēta. Tīkls tai vairs nav vajadzīgs."
language-en: "angļu"
language-ru: "krievu"
language-lv: "latviešu"
natural-too-slow: "Ar dabisko balsi viss ir kārtībā, bet šajā datorā tā ielādējās pārāk ilgi. Tā ir saglabāta, un nākamreiz mēģināšu vēlreiz."
natural-not-installed: "Šī SwipSheep kopija nevar darbināt dabiskās balsis, tāpēc runās sistēmas balss. Dabiskā balss paliek saglabāta versijai ar Piper."
disk-full: "Disks ir pilns, bet manai balsij vajag mazliet vietas, tāpēc atbrīvo to."
ask-report: "Vai uzrakstīt atskaiti, ko varētu mums nosūtīt? Tajā nav personas datu. Enter nozīmē nē."
reported: "Atskaite ir failā {file}"
trained: "Ja tā pielāgota no citas balss, var būt spēkā arī tās otras balss noteikumi. Aprakstā teikts: {how}"
ask-download: "Es lejupielādēšu no interneta balsi, apmēram 60 megabaitus. Vai turpināt?"
