languages: [en, nl, fr, de]
weight: 0.4
small: 0
abroad: 0
buyers: {company: 3, public: 0.5, person: 6}
payment_modes: {direct_debit: 5, transfer: 5}
rows: 2-5
periods: [last_quarter, last_year]
names: |
  [{town};{coined}] Water | [Waterbedrijf {town};{coined} Water] | [Eaux de {town};{coined} Eau] | [Wasserwerk {town};{coined} Wasser]
  Aqua[l;n;v;r]{middle}{end}
slogans: |
  Clean water, every day | Zuiver water, elke dag | Une eau pure, chaque jour | Klares Wasser, jeden Tag
subjects: |
  Water charges | Waterverbruik | Consommation d'eau | Wasserverbrauch && {span}
references: |
  Meter: | Watermeter: | Compteur: | Zähler: && {1000000-99999999}
  Supply address: | Leveringsadres: | Adresse desservie: | Abnahmestelle: && {address}
facts:
  address: "{site}"
sections:
  - vat: water
    unit: m3
    metered: 12-240
    dated: true
    first: true
    lines: |
      Water supplied | Drinkwater | Distribution de l'eau | Trinkwasser @ 1-2.8
      Standing charge | Vastrecht | Abonnement | Grundgebühr @ 2-9 month
      Sewerage | Afvoer afvalwater | Collecte des eaux usées | Schmutzwasser @ 0.9-2.6
      Waste water treatment | Zuivering | Assainissement | Abwasserreinigung @ 0.7-1.8
      Abstraction levy | Heffing leidingwater | Redevance prélèvement | Wasserentnahmeentgelt @ 0.03-0.4
