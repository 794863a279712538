languages: [en, nl, fr, de]
weight: 0.6
goods: true
ships_goods: 0.2
prices_include_vat: 0.8
abroad: 0.02
codes: 0.7
buyers: {company: 3, public: 1.5, person: 6}
payment_modes: {card: 5, cash: 1.5, transfer: 3, online: 1}
rows: 1-12
names: |
  [{family};{emblem}] Pharmacy | Apotheek [{family};{emblem}] | Pharmacie [{family};{emblem}] | [{emblem}-Apotheke;Apotheke {surname}]
  {coined} [Pharma;Medical]
slogans: |
  Caring for your health | Uw gezondheid, onze zorg | Votre santé, notre métier | Für Ihre Gesundheit
references: |
  Prescription: | Voorschrift: | Ordonnance: | Rezept: && {100000-9999999}
  Pharmacist: | Apotheker: | Pharmacien: | Apotheker: && {person}
words:
  tablets: "[20;30;60;100] [tablets;caps] | [20;30;60;100] [tabl.;caps.] | [20;30;60;100] [comp.;gél.] | [20;30;50;100] [Tbl.;Kps.]"
sections:
  - weight: 2
    vat: medicine
    quantity: 1-3
    price: 3-24
    details: ["{batch_line}"]
    lines: |
      Paracetamol | Paracetamol | Paracétamol | Paracetamol && {brand} [500 mg;1 g] {tablets} @ 2-9
      Ibuprofen | Ibuprofen | Ibuprofène | Ibuprofen && [200;400] mg {tablets} @ 3-10
      Omeprazole | Omeprazol | Oméprazole | Omeprazol && 20 mg {tablets}
      Cetirizine | Cetirizine | Cétirizine | Cetirizin && 10 mg {tablets}
      {start}{middle}[zol;pril;fen;statin;mycin] [5;10;25;50] mg {tablets} @ 6-60
      Cough syrup | Hoestsiroop | Sirop contre la toux | Hustensaft && 200 ml
      Nasal spray | Neusspray | Spray nasal | Nasenspray && {brand} 10 ml
      Eye drops | Oogdruppels | Collyre | Augentropfen && 10 ml
      Flu vaccine | Griepvaccin | Vaccin antigrippal | Grippeimpfstoff && {year} @ 12-22
      Vitamin | Vitamine | Vitamine | Vitamin && [C;D3;B12] {tablets}
  - {catalogue: health, quantity: 1-4, forms: "{brand} {it}", lines: "{item}"}
  - {catalogue: beauty, quantity: 1-2, forms: "{brand} {it}", lines: "{item}"}
