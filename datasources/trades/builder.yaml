languages: [en, nl, fr, de]
weight: 2
building_work: true
small: 0.25
abroad: 0.01
advances: 0.25
buyers: {company: 5, public: 1, person: 4}
payment_modes: {transfer: 10, cheque: 0.5}
rows: 1-14
specialities: 3
billing: {retention: 0.35, withholding: 0.25}
names: |
  {family} [Builders;Construction;Roofing;Joinery;Decorators] | [Bouwbedrijf;Bouwwerken;Dakwerken;Schrijnwerkerij;Aannemersbedrijf;Schilderwerken] {family} | [Entreprise;Constructions;Toitures;Menuiserie;Maçonnerie;Peinture] {family} | [Bauunternehmen;Dachdeckerei;Tischlerei;Malerbetrieb;Zimmerei] {family}
  {owner} [Build;Contractors] | {owner} [Bouw;Construct;Renovatie] | {owner} [Bâtiment;Rénovation;BTP] | {owner} [Bau;Hochbau;Ausbau]
slogans: |
  New build - Renovation - Extensions | Nieuwbouw - Renovatie - Verbouwingen | Construction - Rénovation - Transformation | Neubau - Umbau - Sanierung
  Craftsmanship you can build on | Vakwerk waarop u kunt bouwen | Le savoir-faire à votre service | Meisterbetrieb, auf den Sie bauen können
  {since}
subjects: |
  Works at {address} | Werken te {address} | Travaux : {address} | Bauvorhaben {address}
  Renovation {room} | Renovatie {room} | Rénovation {room} | Sanierung {room}
  Interim application no. | Vorderingsstaat nr. | État d'avancement n° | Abschlagsrechnung Nr. && {1-9}
references: |
  Site: | [Werf;Werk]: | Chantier: | Baustelle: && {address}
  Quote: | Offerte: | Devis: | Angebot: && {quote_number}
facts:
  quote_number: "{number}"
  address: "{site}"
sections:
  - &work
    heading: Structural work | Ruwbouw | Gros œuvre | Rohbau
    vat: renovation
    unit: m2
    forms: |
      {it}
      {it}
      {it} {quote}
    details: |
      Including materials, labour and removal of waste | Inclusief materiaal, plaatsing en afvoer van het afval | Fourniture, pose et évacuation des déchets comprises | Inklusive Material, Montage und Entsorgung
      Carried out on | Uitgevoerd op | Exécuté le | Ausgeführt am && {date}
      Measured on site | Volgens opmeting ter plaatse | Suivant métré sur place | Nach örtlichem Aufmaß
    lines: |
      Site set-up | Werfinrichting | Installation de chantier | Baustelleneinrichtung @ 250-1800 lump
      Demolition of existing walls and floors | Afbraak bestaande muren en vloeren | Démolition des murs et sols existants | Abbruch vorhandener Wände und Böden @ 600-5000 lump
      Excavation | Graafwerken | Terrassement | Erdaushub @ 18-55 m3
      Concrete | Beton | Béton | Beton && C25/30 @ 115-190 m3
      Blockwork | Metselwerk snelbouw | Maçonnerie en blocs | Mauerwerk && [14;19] cm @ 48-95
      Facing brickwork | Gevelmetselwerk | Briques de parement | Verblendmauerwerk @ 85-150
      Screed | Chape | Chape | Estrich && {5-9} cm @ 15-32
      Steel beam | Stalen ligger | Poutrelle acier | Stahlträger && HEA {10-24}0 @ 70-190 m x2-14
      Skip | Afvalcontainer | Benne à gravats | Schuttcontainer && [8;10;12] m³ @ 240-520 once
      {item} @ lump catalogue=works
  - <<: *work
    heading: Roofing | Dakwerken | Toiture | Dacharbeiten
    lines: |
      Scaffolding, erection and dismantling | Plaatsen en afbreken stelling | Montage et démontage de l'échafaudage | Gerüst auf- und abbauen @ 7-16
      Strip old roof covering | Verwijderen oude dakbedekking | Dépose de la couverture | Alte Eindeckung aufnehmen @ 9-24
      Supply and fix clay tiles | Leveren en plaatsen kleipannen | Fourniture et pose de tuiles | Tondachziegel liefern und verlegen && {brand} @ 42-85
      Insulation | Isolatie | Isolation | Dämmung && PIR {8-16}0 mm @ 24-55
      EPDM membrane | EPDM-dakdichting | Étanchéité EPDM | EPDM-Abdichtung @ 45-85
      Zinc gutter | Zinken dakgoot | Gouttière en zinc | Dachrinne Titanzink @ 38-85 m x4-40
      Roof window | Dakvenster | Fenêtre de toit | Dachfenster && {brand} 78x118 @ 520-1200 piece x1-4
      Leak repair | Herstellen daklek | Réparation de fuite | Leckstelle abdichten @ 150-800 lump
  - <<: *work
    heading: Finishes | Afwerking | Finitions | Innenausbau
    lines: |
      Plastering | Pleisterwerk | Plafonnage | Innenputz && {room} @ 14-30
      Plasterboard partition on metal studs | Gipskartonwand op metalen profielen | Cloison en plaques de plâtre sur ossature métallique | Gipskarton-Ständerwand @ 42-80
      Prepare and paint walls, two coats | Muren voorbereiden en schilderen in twee lagen | Préparation et peinture des murs, deux couches | Wände spachteln und zweimal streichen @ 11-28
      Floor tiling | Vloertegels plaatsen | Pose de carrelage | Bodenfliesen verlegen && 60x60 @ 38-85
      Oak flooring | Eiken parket | Parquet chêne | Eichenparkett && {room} @ 60-130
      Skirting | Plinten | Plinthes | Sockelleisten @ 7-18 m
      Internal door with frame | Binnendeur met omlijsting | Bloc-porte intérieur | Innentür mit Zarge @ 280-700 piece x1-7
      PVC window, double glazed | PVC-raam met dubbel glas | Châssis PVC double vitrage | Kunststofffenster, zweifach verglast && {8-18}0 x {9-21}0 cm @ 450-1500 piece x1-5
      {item} @ lump catalogue=works
  - <<: *work
    heading: Dayworks | Regiewerken | Travaux en régie | Stundenlohnarbeiten
    lines: |
      Labour | [Werkuren;Uren in regie] | Main-d'œuvre | Facharbeiterstunden @ 38-68 hour x4-120
      Labourer, week | Helper, week | Manœuvre, semaine | Helfer, KW && {week} @ 28-45 hour x8-40
      Materials | Materialen | Fournitures | Material @ 60-3500 lump
      Mini digger with operator | Minigraver met machinist | Mini-pelle avec opérateur | Minibagger mit Fahrer @ 60-95 hour
      Additional work | Meerwerk | Travaux supplémentaires | Zusatzarbeiten @ 150-3000 lump
