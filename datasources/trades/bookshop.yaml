languages: [en, nl, fr, de]
weight: 0.8
ships_goods: 0.6
prices_include_vat: 0.8
codes: 0.3
buyers: {company: 3, public: 3, person: 4}
payment_modes: {transfer: 5, card: 3, online: 3}
rows: 1-14
names: |
  [{family};{emblem}] [Books;Booksellers;Publishing] | [Boekhandel;Uitgeverij] [{family};{emblem}] | [Librairie;Éditions] [{family};{emblem}] | [Buchhandlung {family};{emblem} Verlag;Bücherstube {surname}]
slogans: |
  For people who read | Voor wie van lezen houdt | Le plaisir de lire | Lesen verbindet
words:
  title: |
    The [Last;Silent;Hidden;Long;Second] [Summer;River;House;Winter;Garden;Journey] | De [laatste;stille;verborgen;lange;tweede] [zomer;rivier;tuin;winter;reis;nacht] | Le [dernier;long;premier;grand] [été;fleuve;jardin;hiver;voyage;silence] | Der [letzte;stille;lange;zweite] [Sommer;Fluss;Garten;Winter;Weg;Morgen]
    [Handbook of;Introduction to;A Short History of] {topic} | [Handboek;Inleiding tot;Basisboek] {topic} | [Manuel de;Précis de;Cours de] {topic} | [Handbuch;Grundkurs;Lehrbuch] {topic}
    [Letters from;Murder in;Walks around] {place} | [Brieven uit;Moord in;Wandelen rond] {place} | [Retour à;Meurtre à;Balades à] {place} | [Briefe aus;Mord in;Wandern um] {place}
  topic: "[Tax Law;Statistics;Chemistry;Marketing;Psychology;Philosophy] | [fiscaal recht;statistiek;chemie;marketing;psychologie;filosofie] | [droit fiscal;statistique;chimie;marketing;psychologie;philosophie] | [Steuerrecht;Statistik;Chemie;Marketing;Psychologie;Philosophie]"
sections:
  - always: 1
    weight: 8
    repeats: true
    vat: books
    price: 8-65
    quantity: 1-3
    forms: ["{it}", "{surname}, {it}", "{it} - {person}", "{it} / {person} (ISBN 978{1000000000-9999999999})"]
    details: ["ISBN 978{1000000000-9999999999}", "[Paperback;Hardback] | [Paperback;Gebonden] | [Broché;Relié;Poche] | [Taschenbuch;Gebunden]"]
    lines: "{title}"
  - lines: |
      Annual subscription | Jaarabonnement | Abonnement annuel | Jahresabonnement && {coined} Magazine @ 45-320 year vat=newspapers
      Gift wrapping | Cadeauverpakking | Emballage cadeau | Geschenkverpackung @ 1-4 once
      Notebook | Notitieboek | Carnet | Notizbuch && A5 @ 5-19 x1-3
