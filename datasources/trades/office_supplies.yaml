languages: [en, nl, fr, de]
weight: 1.4
ships_goods: 0.9
small: 0.03
codes: 0.95
buyers: {company: 8, public: 2, person: 0.5}
payment_modes: {transfer: 8, direct_debit: 1, card: 1.5}
rows: 1-26
names: |
  {owner} [Office;Stationery;Office Supplies] | [{owner} Office;Kantoorvakhandel {family};{owner} Kantoor] | [Papeterie {family};{owner} Bureau;{owner} Fournitures] | [{owner} Bürobedarf;Büro {family};{owner} Office]
slogans: |
  Everything for the office | Alles voor uw kantoor | Tout pour le bureau | Alles fürs Büro
references: |
  Ordered by: | Besteld door: | Commandé par: | Besteller: && {person}
  Cost centre: | Kostenplaats: | Centre de coûts: | Kostenstelle: && {100-9999}
sections:
  - weight: 3
    forms: ["{it}", "{brand} {it}", "{it} {brand}, {multipack}"]
    details: ["EAN {ean}", "{colour_line}"]
    lines: |
      Copier paper | Kopieerpapier | Papier reprographie | Kopierpapier && [A4;A3] [75;80;90] g @ 18-38 box
      Ballpoint pen | Balpen | Stylo bille | Kugelschreiber && {colour} @ 0.5-3
      Lever arch file | Ordner | Classeur à levier | Ordner && A4 [50;80] mm {colour} @ 1.6-5
      Toner `[A-Z]{2}-[0-9]{3,4}` {colour} @ 45-160
      Ink cartridge | Inktpatroon | Cartouche d'encre | Tintenpatrone && {100-999}XL @ 14-48
      Sticky notes | Memoblaadjes | Notes adhésives | Haftnotizen && 76x76 mm @ 3-12 pack
      Envelopes | Enveloppen | Enveloppes | Briefumschläge && [C5;C4;DL] @ 12-45 box
      Punched pockets | Insteekhoezen | Pochettes perforées | Prospekthüllen && A4 @ 3-9 pack
      Highlighter | Markeerstift | Surligneur | Textmarker @ 0.7-2
      Staples | Nietjes | Agrafes | Heftklammern && 24/6 @ 0.5-2 box
      Packing tape | Verpakkingstape | Ruban d'emballage | Packband && 50 mm x 66 m @ 1-4 roll
      Batteries | Batterijen | Piles | Batterien && [AA;AAA;9V] @ 3-14 pack levy=battery
      Desk diary | Agenda | Agenda | Buchkalender && {year} @ 6-19
  - weight: 3
    catalogue: office
    forms: ["{brand} {it} {colour}", "{it} {brand} {model}", "{it}, {colour}, {multipack}"]
    lines: "{item}"
  - catalogue: cleaning
    weight: 0.6
    forms: "{brand} {it}"
    lines: "{item}"
