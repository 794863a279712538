languages: [en, nl, fr, de]
weight: 2
building_work: true
small: 0.35
abroad: 0.01
advances: 0.1
codes: 0.3
buyers: {company: 5, public: 1, person: 5}
payment_modes: {transfer: 10, card: 1, cheque: 0.5, cash: 0.5}
rows: 2-16
specialities: 1
billing: {retention: 0.2, withholding: 0.15}
names: |
  {family} [Plumbing & Heating;Electrical;Building Services] | [Installatiebedrijf;Sanitair;Elektro;Verwarming;Technieken] {family} | [Plomberie;Électricité;Chauffage;Sanitaire] {family} | [Elektro;Haustechnik;Sanitär;Heizungsbau] {family}
  {modern} [Technics;Energy;Install] | {modern} [Techniek;Installaties] | {modern} [Énergies;Techniques] | {modern} [Gebäudetechnik;Energietechnik]
slogans: |
  Plumbing - Heating - Electrics | Sanitair - Verwarming - Elektriciteit | Sanitaire - Chauffage - Électricité | Sanitär - Heizung - Elektro
  24-hour call-out | 24/7 bereikbaar bij storingen | Dépannage 7j/7 | 24-Stunden-Notdienst
subjects: |
  Call-out on | Interventie op | Intervention du | Einsatz am && {date}
  Installation work | Installatiewerken | Travaux d'installation | Installationsarbeiten && {room}
references: |
  Job sheet: | Werkbon: | Bon d'intervention: | Arbeitsbericht: && {number}
  Engineer: | Monteur: | Technicien: | Monteur: && {person}
  Site: | Werkadres: | Lieu d'intervention: | Objekt: && {site}
sections:
  - heading: Labour | Arbeid | Main-d'œuvre | Lohn
    always: 1
    most: 3
    weight: 0.4
    vat: renovation
    details: |
      Fault traced and repaired, installation tested | Storing opgespoord en verholpen, installatie getest | Recherche de panne, réparation et essai de l'installation | Störung gesucht und behoben, Anlage geprüft
      {date} - {person}
    lines: |
      Labour | [Werkuren;Arbeidsloon] | Main-d'œuvre | [Monteurstunden;Arbeitszeit] @ 42-78 hour
      Engineer | Uren monteur | Heures technicien | Kundendiensttechniker && {date} @ 45-80 hour x1-8
      Call-out charge | [Verplaatsing;Voorrijkosten] | [Déplacement;Forfait déplacement] | Anfahrtspauschale @ 20-65 once
      Annual service | Jaarlijks onderhoud | Entretien annuel | Jahreswartung && {brand} {model} @ 95-220 once
      {item} @ lump catalogue=installations
  - heading: Materials | Materiaal | Fournitures | Material
    vat: renovation
    lines: |
      Copper pipe | Koperbuis | Tube cuivre | Kupferrohr && [15;18;22] mm @ 6-15 m x1-30
      Multilayer pipe | Meerlagenbuis | Tube multicouche | Verbundrohr && 16x2 @ 1.5-4 m
      Press elbow | Persknie | Coude à sertir | Pressbogen && 90° [16;20;26] @ 4-12
      Ball valve | Kogelkraan | Vanne à bille | Kugelhahn && [1/2";3/4"] @ 8-24
      Thermostatic valve | Thermostaatkraan | Vanne thermostatique | Thermostatventil && {brand} @ 22-55
      Expansion vessel | Expansievat | Vase d'expansion | Ausdehnungsgefäß && [18;25;35] L @ 45-120 x1
      Circulating pump | Circulatiepomp | Circulateur | Umwälzpumpe && {brand} 25-60 @ 170-390 x1
      Condensing boiler | Condensatieketel | Chaudière à condensation | Gas-Brennwertgerät && {brand} {24-35} kW @ 1700-3900 x1
      Radiator | Radiator | Radiateur | Heizkörper && T22 600x{6-16}00 @ 95-290
      Mixer tap | Mengkraan | Mitigeur | Einhebelmischer && {brand} {model} @ 70-260
      Sundries | Klein materiaal | Petites fournitures | Klein- und Dichtmaterial @ 6-60 lump
      {item} {brand} @ catalogue=plumbing
  - heading: Materials | Materiaal | Fournitures | Material
    vat: renovation
    lines: |
      Cable | Kabel | Câble | Mantelleitung && [3G1{.}5;3G2{.}5;5G6] mm² @ 0.9-5 m
      Flexible conduit | Flexbuis | Gaine ICTA | Wellrohr && [16;20] mm @ 0.5-1.4 m
      Socket outlet | Stopcontact | Prise de courant | Steckdose && {brand} {colour} @ 6-19
      Two-way switch | Wisselschakelaar | Va-et-vient | Wechselschalter @ 7-19
      Circuit breaker | Automaat | Disjoncteur | Leitungsschutzschalter && 2P [16;20;32]A @ 9-26
      RCD | Aardlekschakelaar | Différentiel | FI-Schalter && 40A 30mA @ 38-95
      Consumer unit | Verdeelkast | Tableau électrique | Unterverteilung && {2-4}x18 @ 80-260 x1
      LED downlight | LED-inbouwspot | Spot LED encastré | LED-Einbaustrahler && {5-12}W 3000K @ 12-42
      Smoke alarm | Rookmelder | Détecteur de fumée | Rauchmelder @ 18-45
      Solar panel | Zonnepaneel | Panneau photovoltaïque | PV-Modul && {30-44}0 Wp @ 120-260 x6-24
      Sundries | Klein materiaal | Petites fournitures | Kleinmaterial @ 6-60 lump
      {item} {brand} @ catalogue=electrical
