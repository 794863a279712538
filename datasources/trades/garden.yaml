languages: [en, nl, fr, de]
goods: true
ships_goods: 0.35
small: 0.35
prices_include_vat: 0.35
abroad: 0.03
codes: 0.25
buyers: {company: 5, public: 1, person: 4}
payment_modes: {transfer: 7, card: 3, cash: 0.7}
rows: 1-12
specialities: 2
names: |
  {family} [Nurseries;Landscapes;Florists;Garden Centre] | [Tuinaanleg;Bloemen;Kwekerij;Tuincentrum;Hoveniersbedrijf] {family} | [Pépinières;Jardins;Fleurs;Jardinerie] {family} | [Gärtnerei;Blumen;Gartenbau;Baumschule] {family}
  {emblem} Gardens | Groen {emblem} | Les Jardins de {first_name} | Blumenhaus {emblem}
slogans: |
  Flowers, plants and gardens | Bloemen, planten en tuinen | Fleurs, plantes et jardins | Blumen, Pflanzen und Gärten
  {since}
sections:
  - heading: Plants | Planten | Végétaux | Pflanzen
    vat: plants
    forms: ["{it}", "{it} C[2;3;5;10]", "{it} [40/60;60/80;80/100;125/150] cm"]
    lines: |
      Buxus sempervirens @ 4-28
      Lavandula angustifolia @ 2-7 x3-80
      Hydrangea [macrophylla;paniculata] @ 8-26
      Fagus sylvatica @ 1.5-7 x20-300
      Taxus baccata @ 9-42 x5-80
      Prunus laurocerasus @ 6-24 x5-80
      Acer [palmatum;campestre] @ 28-160
      Rosa '{coined}' @ 7-19
      Carpinus betulus @ 2-9 x20-200
      {item} @ catalogue=plants
  - heading: Flowers | Bloemen | Fleurs | Blumen
    vat: plants
    details: ["Delivered to | Geleverd bij | Livré à | Geliefert an && {person}, {date}"]
    lines: |
      Seasonal bouquet | Seizoensboeket | Bouquet de saison | Blumenstrauß @ 18-65 x1-4
      Table arrangement | Tafelstuk | Centre de table | Tischgesteck @ 20-60 x1-12
      Funeral wreath with ribbon | Rouwkrans met lint | Couronne de deuil avec ruban | Trauerkranz mit Schleife @ 85-240
      Red roses | Rode rozen | Roses rouges | Rote Rosen && 60 cm @ 1.5-4 x10-60
      Orchid in pot | Orchidee in pot | Orchidée en pot | Orchidee im Topf @ 16-45
      Greeting card | Wenskaartje | Carte de vœux | Grußkarte @ 1-4 x1 vat=standard
  - heading: Garden work | Tuinwerken | Travaux de jardin | Gartenarbeiten
    details: ["{date}", "{site}"]
    lines: |
      Garden maintenance | Tuinonderhoud | Entretien du jardin | Gartenpflege && {month} @ 35-58 hour
      Hedge trimming | Haag scheren | Taille des haies | Heckenschnitt @ 35-58 hour
      Felling a tree and grinding the stump | Boom vellen en stronk uitfrezen | Abattage d'un arbre et rognage de la souche | Baum fällen und Stubben fräsen @ 280-1400 lump
      Laying turf | Graszoden leggen | Pose de gazon en rouleaux | Rollrasen verlegen @ 8-18 m2
      Green waste removal | Afvoer groenafval | Évacuation des déchets verts | Grünschnitt entsorgen @ 18-45 m3 x1-8
  - heading: Supplies | Benodigdheden | Fournitures | Gartenbedarf
    lines: |
      Potting compost | Potgrond | Terreau | Blumenerde && [40;70] L @ 5-13 bag
      Bark mulch | Boomschors | Écorces de pin | Rindenmulch && 60 L @ 5-12 bag
      {brand} {item} @ catalogue=garden
      {item} {brand} {model} @ catalogue=machines levy=appliance
