languages: [en, nl, fr, de]
weight: 1.8
prices_include_vat: 0.95
small: 0.25
abroad: 0
buyers: {company: 7, public: 0.4, person: 3}
payment_modes: {card: 6, cash: 2.5, transfer: 2}
rows: 2-14
billing: {tip: 0.55, service_charge: 0.2}
names: |
  [The {emblem};{emblem} Kitchen;{first_name}'s Grill] | [Restaurant;Brasserie;Eetcafé;Bistro] {emblem} | [Restaurant {emblem};Chez {first_name};La Table de {first_name};Brasserie {surname}] | [Gasthaus;Restaurant;Wirtshaus] {emblem}
  [Trattoria;Pizzeria;Bistro;Café] {coined}
  {family} Catering | Traiteur {family} | Traiteur {family} | Partyservice {family}
slogans: |
  Seasonal cooking | Eerlijke seizoenskeuken | Cuisine de saison | Frische Küche der Saison
  Closed on Mondays | Maandag gesloten | Fermé le lundi | Montag Ruhetag
references: |
  Table: | Tafel: | Table: | Tisch: && {1-42}
  Server: | Bediend door: | Serveur: | Bedienung: && {first_name}
  Covers: | Couverts: | Couverts: | Gäste: && {2-8}
sections:
  - heading: Food | Keuken | Cuisine | Speisen
    always: 1
    weight: 1.2
    vat: restaurant
    quantity: 1-5
    lines: |
      Soup of the day | Dagsoep | Potage du jour | Tagessuppe @ 5-9
      Carpaccio @ 12-19
      Cheese croquettes | Kaaskroketten | Croquettes au fromage | Käsekroketten @ 10-17
      Caesar salad | Caesarsalade | Salade César | Caesar-Salat @ 12-20
      Dish of the day | Dagschotel | Plat du jour | Tagesgericht @ 12-22
      {3-5}-course menu | {3-5}-gangenmenu | Menu {3-5} services | {3-5}-Gänge-Menü @ 35-85 x2-14
      Steak and chips | Steak met frieten | Steak frites | Rumpsteak mit Pommes @ 21-36
      Beef stew | Stoofvlees | Bœuf bourguignon | Rindergulasch @ 17-26
      Grilled salmon | Gegrilde zalm | Saumon grillé | Lachs vom Grill @ 20-30
      Mushroom risotto | Risotto met paddenstoelen | Risotto aux cèpes | Pilzrisotto @ 16-24
      Pizza [Margherita;Diavola;Funghi] @ 9-17
      [Spaghetti Bolognese;Lasagne;Penne Arrabbiata] @ 11-19
      Burger {coined} @ 14-22
      Children's menu | Kindermenu | Menu enfant | Kinderteller @ 8-14
      [Tiramisu;Crème brûlée;Panna cotta] @ 6-11
      Chocolate mousse | Chocolademousse | Mousse au chocolat | Schokoladenmousse @ 6-10
      Buffet on | Buffet op | Buffet du | Buffet am && {date} @ 24-60 person x10-80
  - heading: Drinks | Dranken | Boissons | Getränke
    vat: restaurant_drinks
    quantity: 1-6
    lines: |
      Aperitif | Aperitief van het huis | Apéritif maison | Aperitif @ 6-12
      [Still;Sparkling] water | [Plat;Bruisend] water | Eau [plate;gazeuse] | Mineralwasser && [0{.}5 l;1 l;75cl] @ 4-9
      Cola[; Zero] @ 2.5-4.5
      Draught beer | Pils van 't vat | Bière pression | Pils vom Fass && [25cl;33cl;0{.}5l] @ 2.8-6
      Glass of [red;white] wine | Glas [rode;witte] wijn | Verre de vin [rouge;blanc] | Glas [Rot;Weiß]wein @ 4.5-9
      Bottle | Fles | Bouteille | Flasche && [Chablis;Rioja;Chianti;Sancerre;Riesling] @ 24-65 x1-3
      Coffee | Koffie | Café | Kaffee @ 2.4-4
      [Espresso;Cappuccino;Latte macchiato] @ 2.5-5
      Tea | Thee | Thé | Tee @ 2.5-4.5
