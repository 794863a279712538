languages: [en, nl, fr, de]
weight: 1.1
small: 0.25
abroad: 0.01
buyers: {company: 7, public: 1.5, person: 1.5}
payment_modes: {transfer: 8, direct_debit: 2}
rows: 1-7
specialities: 1
periods: [last_month]
names: |
  {owner} [Cleaning;Facility Services;Environmental] | [Schoonmaakbedrijf {family};{owner} Cleaning;{owner} Facility] | [{owner} Nettoyage;{owner} Propreté;{owner} Services] | [Gebäudereinigung {family};{owner} Gebäudeservice]
slogans: |
  Spotless, every time | Altijd piekfijn in orde | La propreté, notre métier | Sauber. Zuverlässig. Gründlich.
subjects: |
  Services | Prestaties | Prestations | Leistungen && {month} {year}
references: |
  Site: | Locatie: | Site: | Objekt: && {address}
  Contract: | Contract: | Contrat: | Vertrag: && {number}
facts:
  address: "{site}"
sections:
  - weight: 3
    forms: ["{it}", "{it} {month} {year}", "{it} - {address}"]
    details: ["{Span}", "Twice a week, outside office hours | Tweemaal per week, buiten de kantooruren | Deux passages par semaine, hors heures de bureau | Zweimal wöchentlich, außerhalb der Bürozeiten"]
    lines: |
      Office cleaning | Schoonmaak kantoren | Nettoyage des bureaux | Unterhaltsreinigung @ 180-2600 month dated=true
      Cleaning hours | Schoonmaakuren | Heures de nettoyage | Reinigungsstunden @ 24-39 hour x4-120
      Window cleaning, inside and out | Ramen wassen binnen en buiten | Lavage des vitres, deux faces | Glasreinigung innen und außen @ 55-480 lump
      Common areas | Gemeenschappelijke delen | Entretien des parties communes | Treppenhausreinigung @ 90-520 month dated=true
      Carpet deep clean | Dieptereiniging tapijt | Shampooing moquette | Teppichgrundreinigung @ 2-6 m2 x30-400
      Washroom supplies | Sanitaire verbruiksartikelen | Consommables sanitaires | Hygieneartikel @ 18-160 lump
      {item} @ lump catalogue=cleaning_services
  - lines: |
      Bin rental | Huur rolcontainer | Location du bac | Behältermiete && [240;660;1100] L @ 4-22 month dated=true
      General waste collection | Lediging restafval | Collecte des déchets résiduels | Leerung Restmüll @ 12-45 x2-9
      Paper and cardboard | Papier en karton | Papiers et cartons | Papier und Pappe @ 5-18 x1-5
      Mixed waste treatment | Verwerking gemengd afval | Traitement des déchets mélangés | Entsorgung Mischabfall @ 110-230 tonne x1-6
      Environmental levy | Milieuheffing | Taxe environnementale | Umweltabgabe @ 3-30 once
