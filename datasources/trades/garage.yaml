languages: [en, nl, fr, de]
weight: 1.6
codes: 0.7
prices_include_vat: 0.12
abroad: 0.01
buyers: {company: 5, public: 0.5, person: 5}
payment_modes: {transfer: 5, card: 4, cash: 1, cheque: 0.3}
rows: 2-18
names: |
  {family} [Motors;Autos;Garage;Tyres;Auto Repair] | [Garage;Autobedrijf;Carrosserie;Bandencentrale] {family} | [Garage;Carrosserie;Automobiles;Pneus] {family} | [Autohaus;Kfz-Service;Reifen;Auto] {family}
  {town} [Car Centre;Motor Works] | Autocenter {town} | {town} Automobiles | Autozentrum {town}
  {modern} [Cars;Automotive;Motors]
slogans: |
  Servicing and repair of all makes | Onderhoud en herstelling van alle merken | Entretien et réparation toutes marques | Kfz-Meisterbetrieb für alle Marken
  Sales - Service - Bodywork | Verkoop - Onderhoud - Carrosserie | Vente - Mécanique - Carrosserie | Verkauf - Service - Lackierung
facts:
  vehicle: "{car}"
subjects: |
  Service | Onderhoud | Entretien | Inspektion && {vehicle}
  Repair | Reparatie | Réparation | Reparatur && {vehicle}
references: |
  Registration: | [Nummerplaat;Kenteken]: | [Immatriculation;Plaque]: | [Kennzeichen;Amtl. Kennzeichen]: && {plate}
  Mileage: | Km-stand: | Kilométrage: | km-Stand: && {8000-240000}
  Vehicle: | Voertuig: | Véhicule: | Fahrzeug: && {vehicle}
  VIN: | Chassisnr.: | N° de châssis: | Fahrgestell-Nr.: && `[VWZ][A-HJ-NPR-Z0-9]{10}[0-9]{6}`
  Job card: | Werkorder: | Ordre de réparation: | Werkstattauftrag: && {number}
words:
  axle: "[front;rear] | [vooraan;achteraan] | [avant;arrière;AV;AR] | [vorne;hinten;VA;HA]"
  side: "[left;right] | [links;rechts] | [gauche;droite] | [links;rechts]"
sections:
  - heading: Labour | Werkuren | Main-d'œuvre | Arbeitslohn
    always: 1
    unit: hour
    quantity: 0.5-4
    price: 48-125
    details: |
      Road test carried out, no further faults | Proefrit uitgevoerd, geen verdere gebreken | Essai routier effectué, rien à signaler | Probefahrt durchgeführt, ohne Befund
      Next service at {6-24}0000 km | Volgend onderhoud op {6-24}0000 km | Prochain entretien à {6-24}0000 km | Nächste Wartung bei {6-24}0000 km
    lines: |
      Labour | [Werkuren;Arbeidsloon] | Main-d'œuvre [mécanique;T1;T2] | Arbeitszeit Mechanik
      [Full;Interim] service to manufacturer's schedule | [Groot;Klein] onderhoud volgens schema fabrikant | Révision selon préconisations du constructeur | Inspektion nach Herstellervorgabe
      Replace brake pads and discs | Remblokken en -schijven vervangen | Remplacement disques et plaquettes | Bremsscheiben und Beläge erneuern && {axle}
      Diagnostics, read fault codes | Diagnose, foutcodes uitlezen | Diagnostic électronique | Fehlerspeicher auslesen @ 30-90 once x1
      Wheel alignment | Uitlijnen | Réglage géométrie | Achsvermessung @ 55-130 once x1
      Fit and balance tyres | Banden monteren en balanceren | Montage et équilibrage | Reifen montieren und wuchten @ 11-25 piece x2-4
      Air conditioning recharge | Airco vullen | Recharge climatisation | Klimaservice @ 65-160 once x1
      Remove and refit bumper, repair and paint | Bumper (de)monteren, herstellen en spuiten | Dépose-repose pare-chocs, réparation et peinture | Stoßfänger aus- und einbauen, instand setzen, lackieren
      Replace timing belt | Distributieriem vervangen | Remplacement courroie de distribution | Zahnriemen ersetzen @ x2-6
  - heading: Parts | Onderdelen | Pièces | Teile
    weight: 4
    quantity: 1
    forms: |
      {it}
      {it}
      {it} {brand}
      {it} `[0-9][A-Z][0-9] [0-9]{3} [0-9]{3}`
    lines: |
      Oil filter | Oliefilter | Filtre à huile | Ölfilter @ 8-24
      Air filter | Luchtfilter | Filtre à air | Luftfiltereinsatz @ 12-38
      Cabin filter | Interieurfilter | Filtre d'habitacle | Innenraumfilter @ 14-42
      Fuel filter | Brandstoffilter | Filtre à carburant | Kraftstofffilter @ 18-60
      Engine oil | Motorolie | Huile moteur | Motoröl && [5W30;0W-20;5W-40] @ 9-28 litre x3.5-7
      Sump plug washer | Dichtring carterstop | Joint de vidange | Dichtring @ 0.8-3
      Brake pads | Remblokken | Plaquettes de frein | Bremsbeläge && {axle} @ 35-120 set
      Brake disc | Remschijf | Disque de frein | Bremsscheibe && {axle} @ 40-140 x2
      Brake fluid | Remvloeistof | Liquide de frein | Bremsflüssigkeit && DOT4 @ 8-19 litre
      Spark plug | Bougie | Bougie d'allumage | Zündkerze @ 7-22 x4
      Wiper blades | Ruitenwissers | Balais d'essuie-glace | Wischerblätter @ 18-48 set
      Battery | Accu | Batterie | Starterbatterie && 12V {44-95}Ah @ 85-240 levy=battery
      [Summer;Winter] tyre | [Zomer;Winter]band | Pneu [été;hiver] | [Sommer;Winter]reifen && [195/65;205/55;225/45;235/50] R{15-19} {88-99}[H;V;W] @ 60-210 x2-4
      Bulb | Lamp | Ampoule | Glühlampe && [H7;H4;W5W] 12V @ 3-19 x1-2
      Shock absorber | Schokdemper | Amortisseur | Stoßdämpfer && {axle} @ 60-190 x2
      Track rod end | Stuurkogel | Rotule de direction | Spurstangenkopf && {side} @ 20-65
      Water pump | Waterpomp | Pompe à eau | Wasserpumpe @ 55-190
      Clutch kit | Koppelingsset | Kit d'embrayage | Kupplungssatz @ 180-620
      Coolant | Koelvloeistof | Liquide de refroidissement | Kühlmittel @ 5-14 litre x1-5
      Screenwash | Ruitensproeiervloeistof | Lave-glace | Scheibenreiniger @ 2-7
      {item} @ catalogue=car_parts
  - heading: Other | Diversen | Divers | Sonstiges
    weight: 0.7
    unit: once
    lines: |
      Sundries | Klein materiaal | Petites fournitures | Kleinmaterial @ 3-18
      Waste disposal | Milieubijdrage | Traitement des déchets | Altölentsorgung @ 2-12
      Courtesy car | Vervangwagen | Véhicule de remplacement | Ersatzwagen @ 20-45 day x1-3
