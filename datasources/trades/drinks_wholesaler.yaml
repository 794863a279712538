languages: [en, nl, fr, de]
weight: 1.3
ships_goods: 0.8
small: 0.03
codes: 0.9
buyers: {company: 9, public: 0.5, person: 1}
payment_modes: {transfer: 6, direct_debit: 3, cash: 1}
rows: 2-36
names: |
  {family} [Drinks;Beverages;Wines & Spirits] | [Drankenhandel;Dranken;Bierhandel;Drankencentrale] {family} | [Boissons;Brasserie;Caves;Vins] {family} | [Getränke;Getränkehandel;Weinhaus] {family}
  {emblem} Brewery | Brouwerij {emblem} | Brasserie {emblem} | Brauerei {emblem}
slogans: |
  Beers - Wines - Soft drinks | Bieren - Wijnen - Frisdranken | Bières - Vins - Eaux - Limonades | Bier - Wein - Alkoholfreies
  Supplying the trade | Uw partner voor horeca en feesten | Au service des cafés et restaurants | Ihr Partner für Gastronomie und Feste
  {since}
references: |
  Route: | Ronde: | Tournée: | Tour: && {1-40}
  Driver: | Chauffeur: | Livreur: | Fahrer: && {first_name}
words:
  beer: "[Lager;Pale Ale;IPA;Stout;Bitter] | [Pils;Blond;Tripel;Dubbel;Witbier;Kriek] | [Pils;Blonde;Triple;Ambrée;Blanche;Brune] | [Pils;Helles;Weizen;Dunkel;Radler;Export]"
  vintage: "{last_year}"
sections:
  - heading: Beer | Bieren | Bières | Bier
    weight: 3
    vat: alcohol
    unit: crate
    lines: |
      {brand} {beer} 24x25cl @ 11-22 deposit=4.5
      {brand} {beer} 24 x 33 cl @ 19-42 deposit=4.5
      {surname} {beer} {5-9}{.}{0-9}% 24/33 @ 22-46 deposit=4.5
      {brand} 0{.}0% 24x25cl @ 13-24 deposit=4.5
      {place} {beer} 20x0{.}5l @ 12-21 deposit=3.1
      {brand} {beer} keg | {brand} {beer} vat | {brand} {beer} fût | {brand} {beer} Fass && [30;50] L @ 85-170 keg deposit=30
      {emblem} {beer} 20L @ 60-110 keg deposit=30
      {brand} {beer} cans | {brand} {beer} blik | {brand} {beer} canettes | {brand} {beer} Dosen && 24x33cl @ 14-30 pack
  - heading: Soft drinks | Waters en frisdranken | Eaux et softs | Alkoholfreie Getränke
    weight: 3
    vat: soft_drinks
    unit: crate
    price: 8-20
    forms: |
      {brand} {it} [24x20cl;24x25cl;12x1L;6x1L]
      {it} {brand} [24 x 0{.}2 l;12 x 0{.}75 l]
    lines: |
      Cola[; Zero; Light] @ deposit=5
      still water | plat water | eau plate | Wasser still @ 5-11 deposit=5
      sparkling water | bruiswater | eau pétillante | Sprudel @ 5-11 deposit=5
      Tonic @ deposit=5
      Ice Tea @ deposit=5
      [orange;apple;tomato] juice | [sinaasappel;appel;tomaten]sap | jus [d'orange;de pomme;de tomate] | [Orangen;Apfel;Tomaten]saft @ deposit=5
      lemonade | limonade | limonade | Limonade @ deposit=5
      Ginger Ale @ deposit=5
      chocolate milk | chocolademelk | lait chocolaté | Kakao
  - heading: Wines and spirits | Wijnen en sterke dranken | Vins et spiritueux | Wein und Spirituosen
    weight: 2
    vat: alcohol
    unit: bottle
    quantity: 3-48
    lines: |
      Château {coined} [Bordeaux;Médoc;Saint-Émilion] {vintage} 75cl @ 7-28
      Domaine {surname} [Chablis;Sancerre;Côtes du Rhône] {vintage} @ 8-24
      {coined} [Chardonnay;Merlot;Sauvignon Blanc;Pinot Grigio;Riesling] 0{.}75 l @ 4-12
      House wine [red;white] | Huiswijn [rood;wit] | Vin maison [rouge;blanc] | Hauswein [rot;weiß] && 1L @ 4-7
      [Cava;Prosecco;Crémant] {coined} Brut @ 6-14
      Champagne {surname} Brut 75 cl @ 19-42
      {brand} [Gin;Vodka;Whisky] {37-43}% 70cl @ 12-38 x1-6
      {coined} [Amaretto;Limoncello;Porto;Calvados] 70 cl @ 9-27 x1-6
  - weight: 0.3
    lines: |
      CO2 cylinder | Koolzuurfles | Bouteille de CO2 | Kohlensäure && 10 kg @ 25-45 bottle x1-2 deposit=60
      Tap line cleaning | Reiniging tapinstallatie | Nettoyage des pompes | Schankanlagenreinigung @ 35-80 once
      Hire of refrigerated trailer | Huur koelwagen | Location remorque frigorifique | Miete Kühlanhänger @ 75-180 once
