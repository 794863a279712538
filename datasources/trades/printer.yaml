languages: [en, nl, fr, de]
ships_goods: 0.7
abroad: 0.08
codes: 0.2
buyers: {company: 8, public: 2, person: 1}
payment_modes: {transfer: 8, online: 2}
rows: 1-7
names: |
  {owner} [Print;Press;Printers;Signs] | [Drukkerij {family};{owner} Print;{owner} Reclame] | [Imprimerie {family};{owner} Impression;{owner} Graphic] | [Druckerei {family};{owner} Druck;{owner} Werbetechnik]
slogans: |
  Litho - Digital - Large format | Offset - Digitaal - Grootformaat | Offset - Numérique - Grand format | Offset - Digital - Großformat
  We make an impression | Wij maken indruk | Faites bonne impression | Wir machen Eindruck
references: |
  Job: | Ordernummer drukwerk: | Dossier de fabrication: | Auftragstasche: && {number}
words:
  paper: "[90;135;170;250;350] [gsm silk;gsm gloss;gsm uncoated] | [90;135;170;250;350] g [mat;glanzend;gerecycleerd] | [90;135;170;250;350] g [couché mat;couché brillant;offset] | [90;135;170;250;350] g/m² [matt;glänzend;Recycling]"
sections:
  - always: 1
    weight: 3
    unit: copy
    forms: ["{it}", "{it}, {paper}", "{it}, 4/[0;4], {paper}", '{it} "{coined}" - {paper}']
    details: |
      Full colour both sides, trimmed and boxed | Recto-verso in vierkleurendruk, gesneden en verpakt | Quadri recto verso, coupé et mis en cartons | Beidseitig vierfarbig, geschnitten und verpackt
      Matt laminated | Mat gelamineerd | Pelliculage mat | Matt folienkaschiert
      From supplied PDF | Volgens aangeleverde pdf | D'après fichier PDF fourni | Nach gelieferter PDF-Datei
    lines: |
      Business cards | Visitekaartjes | Cartes de visite | Visitenkarten && 85x55 mm @ 0.06-0.3 x100-1000
      Flyers | Flyers | Flyers | Flyer && [A5;A6;A4] @ 0.02-0.18 x250-10000
      Folded leaflets | Folders | Dépliants | Faltblätter && A4 @ 0.08-0.45
      Stapled brochure | Geniete brochure | Brochure agrafée | Broschüre geheftet && [16;24;32] p. @ 0.6-3.2 x100-2000
      Letterheads | Briefpapier | Papier à en-tête | Briefbogen && A4 @ 0.04-0.14
      Window envelopes | Vensterenveloppen | Enveloppes à fenêtre | Fensterumschläge && [C5;DL;C4] @ 0.06-0.22
      Posters | Affiches | Affiches | Plakate && [A2;A1;A0] @ 1.2-12 piece x5-200
      Labels | Etiketten | Étiquettes | Etiketten && {3-9}0x{2-6}0 mm @ 0.03-0.2
  - lines: |
      Roll-up 85x200 cm @ 55-160
      PVC banner with eyelets | Spandoek met ogen | Bâche avec œillets | PVC-Banner mit Ösen @ 14-38 m2 x2-20
      Vehicle lettering | Belettering bestelwagen | Lettrage de véhicule | Fahrzeugbeschriftung @ 250-1400 lump
      Artwork | Opmaak | PAO | Satz und Layout @ 50-85 hour x0.5-5
      Proof | Drukproef | Bon à tirer | Andruck @ 10-45 once
