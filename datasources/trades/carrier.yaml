languages: [en, nl, fr, de]
weight: 1.3
small: 0.1
abroad: 0.25
buyers: {company: 10, public: 0.3, person: 0.4}
rows: 1-18
periods: [weeks, last_month]
specialities: 1
billing: {columns: 0.5}
names: |
  {owner} [Haulage;Logistics;Freight;Couriers] | [Transport {family};{owner} Logistics;{owner} Expeditie;{owner} Koeriers] | [Transports {family};{owner} Logistique;{owner} Express] | [Spedition {family};{owner} Logistik;{owner} Transporte]
  Trans[l;m;v;p]{middle}{end}
slogans: |
  National and international transport | Nationaal en internationaal transport | Transports nationaux et internationaux | Nationale und internationale Transporte
  On time, every time | Op tijd, elke keer | À l'heure, à chaque fois | Pünktlich ans Ziel
subjects: |
  Shipments week | Zendingen week | Expéditions semaine | Sendungen KW && {week}
references: |
  File: | Dossier: | Dossier: | Sendung: && {number}
  CMR: {100000-9999999}
  Vehicle: | Voertuig: | Véhicule: | Fahrzeug: && {plate}
columns: |
  [Note;Remarks;Comment]: [;;as agreed;urgent;see report;approved] | [Opmerking;Notitie]: [;;zoals afgesproken;dringend;zie verslag] | [Remarque;Note]: [;;comme convenu;urgent;voir rapport] | [Bemerkung;Hinweis]: [;;wie vereinbart;eilig;siehe Bericht]
  [Waybill;Consignment]: | Vrachtbrief: | LV: | Frachtbrief: && {1000000-99999999}
  Zone: && {1-9}
sections:
  - repeats: true
    weight: 4
    unit: once
    details: |
      CMR {100000-999999} - {2-24}{100-999} kg
      Signed for by | Afgetekend door | Réceptionné par | Quittiert von && {person}
    lines: |
      {date} {place} - {place} @ 120-1100
      Transport {place} to {place}, {2-33} pallets | Transport van {place} naar {place}, {2-33} pallets | Transport de {place} à {place}, {2-33} palettes | Transport von {place} nach {place}, {2-33} Paletten @ 140-1300
      Full load | Volle vracht | Lot complet | Komplettladung && {place} > {place} @ 380-1700
      Groupage | Groupage | Groupage | Stückgut && {80-1900} kg {place} @ 45-320
  - repeats: true
    weight: 2
    lines: |
      Parcels up to | Pakketten tot | Colis jusqu'à | Pakete bis && [2;5;10;20;30] kg, zone {1-4} @ 4-16 x1-200
      Express | Spoedzending | Course express | Expresssendung && {date} {place} @ 25-140 once
      `[0-9]{12}` {place} {1-30}{.}{0-9} kg @ 6-34 once
  - heading: Surcharges | Toeslagen | Suppléments | Zuschläge
    always: 1
    most: 3
    weight: 0.5
    unit: once
    lines: |
      Fuel surcharge | [Dieseltoeslag;Brandstoftoeslag] | Surcharge carburant | Dieselzuschlag @ 6-120
      Tolls | Tol en kilometerheffing | Péages | Maut @ 8-110
      Waiting time | Wachturen | Heures d'attente | Standzeit @ 40-70 hour x0.5-4
      Tail lift | Laadklep | Hayon | Hebebühne @ 15-45
      Customs clearance | Douaneformaliteiten | Dédouanement | Zollabfertigung @ 45-140
      Storage | Opslag | Entreposage | Lagergeld @ 4-12 pallet
      Goods in transit cover | Transportverzekering | Assurance ad valorem | Transportversicherung @ 5-60
