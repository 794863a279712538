languages: [en, nl, fr, de]
weight: 2
small: 0.25
abroad: 0.15
advances: 0.06
buyers: {company: 8, public: 2}
rows: 1-6
periods: [last_month]
billing: {withholding: 0.15, columns: 0.3}
names: |
  {owner} [Consulting;Advisory;Associates;Partners] | {owner} [Consulting;Advies;Consultancy;Management;& Partners] | {owner} [Conseil;Consulting;& Associés;Management] | {owner} [Consulting;Beratung;Unternehmensberatung;& Partner]
  {modern} [IT;Digital;Data;Engineering;Solutions;Projects]
slogans: |
  Advice that works | Advies dat werkt | Le conseil qui fait avancer | Beratung, die wirkt
  Strategy - Organisation - IT | Strategie - Organisatie - IT | Stratégie - Organisation - SI | Strategie - Organisation - IT
facts:
  project: "[ERP migration;CRM roll-out;data platform;cost reduction;ISO 9001;cloud migration;new warehouse;{coined}] | [ERP-migratie;uitrol CRM;dataplatform;kostenbesparing;ISO 9001;cloudmigratie;nieuw magazijn;{coined}] | [migration ERP;déploiement CRM;plateforme de données;réduction des coûts;ISO 9001;migration cloud;nouvel entrepôt;{coined}] | [ERP-Migration;CRM-Einführung;Datenplattform;Kostensenkung;ISO 9001;Cloud-Migration;Lagerneubau;{coined}]"
subjects: |
  Project {project} | Project {project} | Projet {project} | Projekt {project}
  Services {month} {year} | [Prestaties;Werkzaamheden] {month} {year} | Prestations {month} {year} | Leistungen {month} {year}
references: |
  Project: | Project: | Projet: | Projekt: && {number}
  Consultant: | Consultant: | Consultant: | Berater: && {person}
  Cost centre: | Kostenplaats: | Centre de coûts: | Kostenstelle: && {1000-9999}
columns: |
  [Note;Remarks;Comment]: [;;as agreed;urgent;see report;approved] | [Opmerking;Notitie]: [;;zoals afgesproken;dringend;zie verslag] | [Remarque;Note]: [;;comme convenu;urgent;voir rapport] | [Bemerkung;Hinweis]: [;;wie vereinbart;eilig;siehe Bericht]
  [Ticket;Task]: | Ticket: | Ticket: | Ticket: && `[A-Z]{2,3}-[0-9]{3,4}`
sections:
  - heading: Fees | Honorarium | Honoraires | Honorar
    always: 1
    weight: 3
    unit: hour
    price: 70-190
    quantity: 2-160
    forms: |
      {it}
      {it} {month} {year}
      {it} - {person}
      {it} ({project})
      {it}, {span}
    details: |
      As per approved timesheet | Volgens goedgekeurde urenstaat | Selon relevé d'heures approuvé | Gemäß freigegebenem Stundennachweis
      {Quote}
      Interviews, analysis of the findings and presentation to the steering committee on {date} | Interviews, analyse van de bevindingen en toelichting aan de stuurgroep op {date} | Entretiens, analyse des constats et présentation au comité de pilotage du {date} | Interviews, Auswertung der Ergebnisse und Vorstellung im Lenkungsausschuss am {date}
    lines: |
      [Consultancy;Consulting services;Professional services] | [Consultancy;Advies;Gepresteerde uren] | [Conseil;Prestations de conseil;Consultance] | [Beratung;Beratungsleistung]
      Project management | Projectmanagement | Gestion de projet | Projektleitung
      [Senior;Junior] consultant | [Senior;Junior] consultant | Consultant [senior;junior] | [Senior;Junior] Consultant @ 550-1300 day
      Interim management | Interim-management | Management de transition | Interim-Management @ 700-1400 day
      Functional analysis | Functionele analyse | Analyse fonctionnelle | Anforderungsanalyse
      Software development | Softwareontwikkeling | Développement logiciel | Softwareentwicklung
      Technical assistance | Technische ondersteuning | Assistance technique | Technische Unterstützung @ 450-900 day
      Workshop with the management team, including preparation and report | Workshop met het directieteam, inclusief voorbereiding en verslag | Atelier avec le comité de direction, préparation et compte rendu compris | Workshop mit der Geschäftsleitung inkl. Vor- und Nachbereitung @ 900-3500 lump x1
      Management fee | Managementvergoeding | Frais de gestion | Managementpauschale @ 1500-12000 lump x1
      [Security;Process;Quality] audit | [Veiligheids;Proces;Kwaliteits]audit | Audit [de sécurité;des processus;qualité] | [Sicherheits;Prozess;Qualitäts]audit @ 1200-8000 lump x1
      {item} @ lump x1 catalogue=consulting
  - heading: Expenses | Kosten | Frais | Auslagen
    most: 2
    lines: |
      Mileage | Kilometervergoeding | Frais kilométriques | Fahrtkosten @ 0.3-0.6 km
      Travel and accommodation | Reis- en verblijfkosten | Frais de déplacement et d'hébergement | Reise- und Übernachtungskosten @ 90-900 lump
      Parking | Parkeerkosten | Parking | Parkgebühren @ 6-45 once
