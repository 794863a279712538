languages: [en, nl, fr, de]
weight: 1.3
small: 0
abroad: 0
prices_include_vat: 0.15
buyers: {company: 4, public: 0.6, person: 5}
payment_modes: {direct_debit: 6, transfer: 4}
rows: 4-9
specialities: 1
periods: [last_month, last_quarter]
names: |
  {modern} [Energy;Power;Utilities] | {modern} [Energie;Power] | {modern} [Énergie;Énergies] | [{modern} Energie;Stadtwerke {town}]
  {start}{middle}[watt;volt;gas;gy]
slogans: |
  Energy for tomorrow | Energie voor morgen | L'énergie de demain | Energie für morgen
  Green, local and fair | Groen, lokaal en eerlijk | Verte, locale et juste | Grün, regional und fair
subjects: |
  Consumption | Verbruik | Consommation | Verbrauch && {span}
references: |
  Meter: | Meternummer: | Compteur: | Zählernummer: && {10000000-99999999}
  Supply point: | EAN-code: | Point de livraison: | Marktlokation: && `54144[0-9]{13}`
  Supply address: | Leveringsadres: | Lieu de consommation: | Verbrauchsstelle: && {address}
  Contract: | Contract: | Contrat: | Vertragskonto: && {100000000-999999999}
facts:
  address: "{site}"
sections:
  - heading: Supply | Levering | Fourniture | Lieferung
    always: 1
    most: 1
    vat: energy
    unit: once
    lines: |
      Standing charge | [Vaste vergoeding;Vastrecht] | [Abonnement;Redevance fixe] | Grundpreis @ 4-18 month dated=true
  - &metered
    heading: Electricity | Elektriciteit | Électricité | Strom
    vat: electricity
    unit: kwh
    metered: 150-4500
    dated: true
    first: 4
    lines: |
      Electricity [day rate;single rate] | Elektriciteit [dag;enkelvoudig tarief] | Électricité [heures pleines;tarif de base] | Arbeitspreis [HT;Strom] @ 0.08-0.34
      Distribution charges | Distributiekosten | Coûts de distribution | Netzentgelt @ 0.04-0.11
      Energy levy | Energieheffing | Accise sur l'électricité | Stromsteuer @ 0.002-0.045
      Renewables contribution | Bijdrage groene stroom | Contribution énergie verte | KWKG-Umlage @ 0.003-0.025
      Night rate | Elektriciteit nacht | Heures creuses | Arbeitspreis NT @ 0.06-0.24 x60-1500
      Transmission charges | Transportkosten | Coûts de transport | Konzessionsabgabe @ 0.01-0.03
      Meter rental | Meterhuur | Location du compteur | Messstellenbetrieb @ 1-4 month
  - <<: *metered
    heading: Gas | Aardgas | Gaz naturel | Erdgas
    vat: gas
    weight: 0.6
    first: 3
    lines: |
      Gas used | Verbruik aardgas | Consommation de gaz | Arbeitspreis Erdgas @ 0.03-0.13
      Network charges | Netkosten | Acheminement | Netzentgelt @ 0.008-0.025
      Energy levy | Energiebijdrage | Accise sur le gaz | Energiesteuer @ 0.002-0.016
      Metering | Meetdienst | Comptage | Messung @ 1-4 month
