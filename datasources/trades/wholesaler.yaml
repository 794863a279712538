languages: [en, nl, fr, de]
weight: 2.5
ships_goods: 0.85
small: 0.02
abroad: 0.14
codes: 0.92
buyers: {company: 9, public: 1}
payment_modes: {transfer: 9, direct_debit: 1.5, cheque: 0.4}
rows: 1-45
specialities: 2
billing: {commission: 0.04, columns: 0.2}
names: |
  {owner} [Wholesale;Trading;Supplies;Distribution;Imports] | [Groothandel {family};{owner} Trading;{owner} Distributie;Handelsonderneming {surname}] | [{owner} Distribution;Comptoir {surname};{owner} Négoce;{owner} Import] | {owner} [Großhandel;Handel;Vertrieb;Import-Export]
slogans: |
  Wholesale - Import - Export | Groothandel - Import - Export | Gros - Demi-gros - Import | Großhandel - Import - Export
  Everything for the professional | Alles voor de vakman | Tout pour le professionnel | Alles für den Profi
  {since}
references: |
  Sales rep: | Vertegenwoordiger: | Représentant: | Vertreter: && {person}
  Warehouse: | Magazijn: | Dépôt: | Lager: && {town}
columns: |
  [Note;Remarks;Comment]: [;;as agreed;urgent;see report;approved] | [Opmerking;Notitie]: [;;zoals afgesproken;dringend;zie verslag] | [Remarque;Note]: [;;comme convenu;urgent;voir rapport] | [Bemerkung;Hinweis]: [;;wie vereinbart;eilig;siehe Bericht]
  [Whse;Bin]: | Mag.: | Dépôt: | Lager: && `[A-F][0-9]{2}`
sections:
  - &goods
    catalogue: tools
    forms: |
      {it} {brand} {model}
      {brand} {it} {dimensions}
      {it} {material} {dimensions}
      {it} {colour} ({multipack})
      {it} {model}
    details: |
      EAN {ean}
      Commodity code | Goederencode | Code douanier | Zolltarifnummer && {39000000-96000000}
      Country of origin: | Land van oorsprong: | Pays d'origine : | Ursprungsland: && [CN;DE;IT;PL;TR;ES]
      {batch_line}
    lines: "{item}"
  - {<<: *goods, catalogue: building}
  - {<<: *goods, catalogue: catering, quantity: 1-60}
  - {<<: *goods, catalogue: kitchen, quantity: 2-72}
  - {<<: *goods, catalogue: home, quantity: 2-48}
  - {<<: *goods, catalogue: plumbing, forms: ['{it} [1/2";3/4";DN40;15 mm;22 mm] {brand}', "{brand} {model} {it}"]}
  - {<<: *goods, catalogue: electrical, forms: ["{it} {brand} {model}", "{brand} {it} [230V;400V;24V] [10;16;20;32]A"]}
  - {<<: *goods, catalogue: cleaning, unit: box, forms: ["{brand} {it}", "{it} {brand}, {multipack}"]}
  - {<<: *goods, catalogue: laboratory, forms: ["{brand} {it} {model}", "{it} {model}"], weight: 0.4}
