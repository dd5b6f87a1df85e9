# Export, import, and adding a bot or a chapter.
which-export: "Importam vajag eksporta arhīvu vai mapi, kurā tas ir atarhivēts."
which-yaml: "Bots vai nodaļa ir YAML fails."
listed: "{number}: {file}."
choose:
  full: "Ieraksti tā ceļu vai ieliec to lejupielāžu mapē, lai tas būtu sarakstā. Kurš fails?"
  touch: "Es to meklēju datora lejupielāžu mapē. Kuru failu izvēlēsies?"
  app: "Kuru failu izvēlēsies?"
replace: "Fails {file} tev jau ir. Vai to aizstāt?"
added-bot: "Jauns bots: {who}. Izvēlies to jaunā spēlē."
added-chapter: "Piedzīvojumam pievienota {number}. nodaļa: \"{name}\"."
exported: "Visu spēlētāju spēles ir failā {file}"
downloaded: "Visas spēles ir nodotas pārlūkam kā {file} saglabāšanai. Pārbaudi, vai fails ir parādījies."
unread: "Faili, kurus nevaru nolasīt: {count}. Tie ir saglabāti arhīvā, mapē \"unread\"."
import: "Saglabātās spēles tajā: {count}. Pabeigtās: {total}. Tas šeit aizstās visu spēlētāju spēles un panākumus, bet to kopiju es saglabāšu. Vai importēt?"
imported:
  full: "Spēles ir importētas. Lai atgūtu iepriekšējās, importē {file}"
  app: "Spēles ir importētas. Lai atgūtu iepriekšējās, importē {name}"
added-place: "Piedzīvojuma kartē ir jauna vieta: {name}."
