languages: [en, nl, fr, de]
weight: 0.7
small: 0.03
abroad: 0
prices_include_vat: 0
buyers: {company: 6, public: 0.5, person: 4}
payment_modes: {transfer: 6, direct_debit: 4}
rows: 1-5
periods: [next_year, next_year, this_quarter]
names: |
  {owner} [Insurance;Insurance Brokers;Underwriting] | [{owner} Verzekeringen;{owner} Assurantiën;Zakenkantoor {family}] | [{owner} Assurances;Mutuelle {coined};{family} Courtage] | {owner} [Versicherung;Assekuranz;Versicherungsmakler]
slogans: |
  Cover you can count on | Zeker van uw zaak | Bien assuré, bien entouré | Sicher an Ihrer Seite
subjects: |
  Premium | Premie | Prime | Beitrag && {span}
references: |
  Policy: | Polis: | Police: | Versicherungsschein: && `[0-9]{2,3}[./-][0-9]{6,8}`
  Broker: | Tussenpersoon: | Courtier: | Vermittler: && {family}
sections:
  - always: 1
    vat: insurance
    unit: once
    dated: true
    details: |
      Sum insured | Verzekerd bedrag | Capital assuré | Versicherungssumme && {5-90}0000
      Excess | Eigen risico | Franchise | Selbstbeteiligung && [150;250;500]
    lines: |
      Motor third party | Aansprakelijkheid auto | RC automobile | Kfz-Haftpflicht && {plate} @ 280-1100
      Comprehensive cover | Omnium | Tous risques | Vollkasko && {car} @ 450-1900
      Buildings and contents | Brand gebouw en inhoud | Incendie bâtiment et contenu | Gebäude und Inhalt && {site} @ 220-2400
      Professional indemnity | Beroepsaansprakelijkheid | RC professionnelle | Berufshaftpflicht @ 250-2800
      Legal expenses | Rechtsbijstand | Protection juridique | Rechtsschutz @ 45-320
      Workplace accidents | Arbeidsongevallen | Accidents du travail | Gruppenunfall @ 300-4000
      {item} @ catalogue=insurance
  - vat: insurance
    unit: once
    lines: |
      Policy fee | Poliskosten | Frais de quittance | Ratenzuschlag @ 3-20
