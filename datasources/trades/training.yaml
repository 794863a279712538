languages: [en, nl, fr, de]
weight: 0.9
small: 0.25
abroad: 0.08
buyers: {company: 7, public: 2, person: 2}
payment_modes: {transfer: 8, online: 2}
rows: 1-4
billing: {withholding: 0.15}
names: |
  {owner} [Academy;Training;Learning;Institute] | {owner} [Academy;Opleidingen;Training] | [{owner} Formation;Institut {owner}] | {owner} [Akademie;Seminare;Bildungswerk]
slogans: |
  Learning that lasts | Leren dat blijft hangen | Apprendre pour avancer | Wissen, das weiterbringt
facts:
  course: "[First aid;Spreadsheets, advanced;Leadership;Forklift safety;Business French;Project management;Data protection] | [EHBO;Rekenbladen voor gevorderden;Leidinggeven;Veilig met de heftruck;Zakelijk Frans;Projectmanagement;Privacywetgeving] | [Premiers secours;Tableur, perfectionnement;Leadership;Conduite de chariots;Anglais des affaires;Gestion de projet;RGPD] | [Erste Hilfe;Tabellenkalkulation für Fortgeschrittene;Führung;Staplerschein;Wirtschaftsenglisch;Projektmanagement;Datenschutz]"
subjects: |
  Enrolment: | Inschrijving: | Inscription : | Anmeldung: && {course}
references: |
  Participant: | Deelnemer: | Participant: | Teilnehmer: && {person}
  Session: | Sessie: | Session: | Kursnummer: && {number}
sections:
  - always: 1
    most: 1
    details: ["{person}", "{date}, {place}"]
    lines: |
      Course | Opleiding | Formation | Seminar && "{course}" @ 160-1500 person x1-5
      In-house training | Opleiding in het bedrijf | Formation intra-entreprise | Inhouse-Schulung && {course}, {date} @ 750-1900 day x1-4
      E-learning {course} @ 35-290 user x1-20
      Conference ticket | Deelname congres | Inscription au congrès | Kongressteilnahme && {coined} {year} @ 120-890 person x1-3
      Individual coaching | Individuele coaching | Coaching individuel | Einzelcoaching @ 80-190 hour x1-10
      {item} @ lump catalogue=training
  - lines: |
      Course materials | Cursusmateriaal | Support de cours | Seminarunterlagen @ 15-75 x1-5 vat=books
      Exam and certificate | Examen en attest | Examen et certificat | Prüfung und Zertifikat @ 45-240 x1-3
      Lunch | Lunch | Déjeuner | Verpflegung @ 15-40 person
      Trainer's travel | Reiskosten docent | Déplacement du formateur | Reisekosten Dozent @ 0.35-0.6 km
