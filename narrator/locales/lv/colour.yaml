# What the brief telling leaves out. Nothing here may be needed to play.
last-night: {brief: "", full: ["Pēdējā nakts.", "Atlikusi viena nakts.", "Sāk snigt."]}
quiet-night: {brief: "", full: [Ganāmpulks saldi guļ., Atsaucas tikai pūce., Suņi snauž pie vārtiem.]}
wasted: {brief: "", full: ["Tāds ceļš, un viss velti!", Vilks aiziet mājās tukšu vēderu., Vilkam nekas cits neatliek kā aplaizīties.]}
revenge: {brief: "", full: [Atmaksa!, Nu rēķini ir nokārtoti., "Kā sauc, tā atsaucas.", Dots pret dotu.]}
stolen-back: {brief: "", full: [Kārts uzreiz ir atpakaļ!, Šī kārts zina ceļu uz mājām.]}
new-leader: {brief: "", full: ["{who} izvirzās vadībā.", "Tagad priekšgalā ir {who}."]}
new-leader-you: {brief: "", full: [Tu izvirzies vadībā!, Tagad priekšgalā esi tu!]}
comeback: {brief: "", full: "Pašā pēdējā naktī {who} visus apsteidza."}
comeback-you: {brief: "", full: Pašā pēdējā naktī tu visus apsteidzi.}
best-stolen-back: {brief: "", full: "Kalnā vēl ilgi atcerēsies {round:round-acc}, kad {who} uzreiz atguva savu kārti."}
best-stolen-back-you: {brief: "", full: "Kalnā vēl ilgi atcerēsies {round:round-acc}, kad tu uzreiz atguvi savu kārti."}
best-revenge:
  brief: ""
  full:
    - "Aitiņas vēl tagad sačukstas par to, kā {who} {round:round-loc} atriebās."
    - "Aitiņas vēl tagad sačukstas par {who:gen} atmaksu {round:round-loc}."
best-revenge-you: {brief: "", full: "Aitiņas vēl tagad sačukstas par tavu atmaksu {round:round-loc}."}
best-dog:
  brief: ""
  full:
    - "{who} iedod savam sunim desiņu par drosmi {round:round-loc}."
    - "{who:gen} suns dabū desiņu par drosmi {round:round-loc}."
best-dog-you: {brief: "", full: "Tavs suns dabū desiņu par drosmi {round:round-loc}."}
best-haul: {brief: "", full: "Vislabākais bija {round:round}, kad {who} pārveda mājās {gain:sheep-acc}."}
best-haul-you: {brief: "", full: "Vislabākais bija {round:round}, kad tu pārvedi mājās {gain:sheep-acc}."}
says: {brief: "", full: '{speaker}: "{line}"'}
