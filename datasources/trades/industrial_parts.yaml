languages: [en, nl, fr, de]
weight: 1.8
ships_goods: 0.95
small: 0.02
abroad: 0.28
advances: 0.03
codes: 0.95
buyers: {company: 10, public: 0.4}
rows: 1-24
specialities: 3
names: |
  {owner} [Engineering;Industrial;Hydraulics;Components;Steel] | {owner} [Techniek;Industrie;Hydrauliek;Metaal;Machinebouw] | {owner} [Industrie;Mécanique;Hydraulique;Métal] | {owner} [Industrietechnik;Maschinenbau;Hydraulik;Metallbau;Werke]
slogans: |
  Precision in every part | Precisie tot in elk onderdeel | La précision dans chaque pièce | Präzision bis ins Detail
  Drives - Pneumatics - Fasteners | Aandrijving - Pneumatiek - Bevestiging | Transmission - Pneumatique - Fixation | Antriebe - Pneumatik - Verbindungstechnik
references: |
  Contact: | Contactpersoon: | Interlocuteur: | Sachbearbeiter: && {person}
  Incoterms: [EXW;FCA;DAP;CPT] {town}
  Gross weight: | Brutogewicht: | Poids brut: | Bruttogewicht: && {3-900} kg
sections:
  - &parts
    repeats: true
    details: |
      Drawing | Tekening | Plan | Zeichnung && `[0-9]{3}-[0-9]{4}` rev. `[A-D]`
      Your part no. | Uw artikelnr. | Votre réf. | Ihre Artikel-Nr. && {100000-999999}
      Tariff code | Goederencode | Nomenclature | Zolltarifnr. && {73000000-85999999}
      {batch_line}
    lines: |
      Ball bearing | Kogellager | Roulement à billes | Rillenkugellager && 6{0-3}{00-12}-[2RS;ZZ;C3] @ 3-48
      V-belt | V-riem | Courroie trapézoïdale | Keilriemen && [SPA;SPZ;SPB] {8-32}00 @ 6-34
      O-ring | O-ring | Joint torique | O-Ring && {8-120}x{2-5} [NBR;FKM;EPDM] @ 0.1-2.5 x10-500
      Hydraulic hose | Hydrauliekslang | Flexible hydraulique | Hydraulikschlauch && DN[8;12;16] L={4-30}00 @ 18-95
      Pneumatic cylinder | Pneumatische cilinder | Vérin pneumatique | Pneumatikzylinder && Ø[32;40;63] x {5-40}0 @ 60-320
      Proximity sensor | Naderingsschakelaar | Détecteur inductif | Näherungsschalter && M[12;18] PNP @ 28-95
      Gear motor | Motorreductor | Motoréducteur | Getriebemotor && {1-7}{.}5 kW i={10-80} @ 380-1900
      Shaft seal | Oliekeerring | Bague d'étanchéité | Wellendichtring && {20-45}x{50-80}x[7;10] @ 2-16
  - <<: *parts
    quantity: 25-2000
    lines: |
      Hex bolt | Zeskantbout | Vis à tête hexagonale | Sechskantschraube && DIN 933 M[6;8;10;12]x{2-9}0 [8.8;A2] @ 0.05-0.9
      Lock nut | Borgmoer | Écrou frein | Sicherungsmutter && DIN 985 M[6;8;10;12] @ 0.02-0.3
      Washer | Sluitring | Rondelle | Scheibe && DIN 125 M[6;8;10] @ 0.01-0.1
      {item} {3-12}x{2-9}0 {material} @ catalogue=fasteners
  - <<: *parts
    lines: |
      Steel sheet | Staalplaat | Tôle acier | Stahlblech && S235 {2-12}x1500x3000 @ 0.9-2.2 kg x60-2500
      Square tube | Koker | Tube carré | Quadratrohr && [30x30;40x40;60x60]x{2-4} @ 3-16 m
      Laser-cut part | Lasersnijdeel | Pièce découpée au laser | Laserzuschnitt && `[0-9]{5}-[0-9]{2}` @ 2-60 x5-400
      Turned shaft to drawing | Gedraaide as volgens tekening | Axe tourné suivant plan | Welle gedreht nach Zeichnung && Ø{12-80} @ 14-180 x2-100
      Powder coating | Poedercoaten | Thermolaquage | Pulverbeschichtung && RAL [7016;9005;9010;5010] @ 12-32 m2
      Set-up | Instelkosten | Frais de réglage | Rüstkosten @ 35-180 once
  - <<: *parts
    catalogue: industrial
    forms: ["{it} {brand} {model}", "{it} `[A-Z]{2,3} [0-9]{2,3}-[0-9]{2}/[A-Z]`"]
    lines: "{item}"
