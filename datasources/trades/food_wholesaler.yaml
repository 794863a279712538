languages: [en, nl, fr, de]
weight: 1.5
ships_goods: 0.8
small: 0.06
codes: 0.85
buyers: {company: 9, public: 1}
payment_modes: {transfer: 6, direct_debit: 3, cash: 0.6, card: 0.6}
rows: 2-48
specialities: 4
names: |
  {owner} [Foods;Fine Foods;Produce;Meats;Foodservice] | [{owner} Food;Vleeshandel {family};Versmarkt {surname};Bakkerij {family};{owner} Horeca] | [Primeurs;Boucherie;Salaisons;Boulangerie;Marée] {family} | [{owner} Feinkost;Fleischerei {family};Fruchthof {surname};Bäckerei {family}]
slogans: |
  Fresh every morning | Elke ochtend vers | La fraîcheur chaque matin | Jeden Morgen frisch
  From the market to your kitchen | Van de markt naar uw keuken | Du marché à votre cuisine | Vom Markt in Ihre Küche
references: |
  Route: | Ronde: | Tournée: | Tour: && {01-60}
words:
  origin: "[BE;NL;FR;ES;IT;MA;ZA]"
  best_before: "Best before | THT | DLC | MHD && {01-12}/{year}"
sections:
  - heading: Fruit and vegetables | Groenten en fruit | Fruits et légumes | Obst und Gemüse
    vat: food
    unit: kg
    catalogue: produce
    forms: |
      {it}
      {it} {origin}
      {it} class I | {it} klasse I | {it} cat. 1 | {it} Kl. I
      {it} organic | {it} bio | {it} bio | {it} Bio
    lines: "{item}"
  - heading: Grocery | Droge voeding | Épicerie | Trockensortiment
    vat: food
    weight: 2
    catalogue: groceries
    forms: |
      {brand} {it} [250 g;500 g;1 kg;750g;2{.}5kg]
      {it} {brand} [6;12;24]x[125;200;400]g
      {it} [1;2;5] kg
    details: "{batch_line}"
    lines: "{item}"
  - heading: Meat and fish | Vlees en vis | Viandes et poissons | Fleisch und Fisch
    vat: food
    unit: kg
    forms: |
      {it}
      {it} [fresh;frozen;vacuum packed] | {it} [vers;diepvries;vacuüm] | {it} [sous vide;VF] | {it} [frisch;TK;vak.]
    details: "{batch_line}"
    lines: |
      Chicken breast | Kipfilet | Filet de poulet | Hähnchenbrust @ 6-12
      Minced beef | Rundergehakt | Haché de bœuf | Rinderhack @ 7-13
      Ribeye | Entrecote | Entrecôte | Entrecôte @ 19-38
      Pork tenderloin | Varkenshaasje | Filet mignon de porc | Schweinefilet @ 9-17
      Cooked ham | Gekookte ham | Jambon cuit | Kochschinken @ 9-18
      Smoked bacon | Gerookt spek | Lard fumé | Räucherspeck @ 7-14
      Lamb rack | Lamskroon | Carré d'agneau | Lammkarree @ 24-44
      Salmon fillet | Zalmfilet | Filet de saumon | Lachsfilet @ 15-29
      Cod loin | Kabeljauwhaasje | Dos de cabillaud | Kabeljaurücken @ 16-30
      Prawns | Scampi | Crevettes | Garnelen && 16/20 @ 12-24
      Mussels | Mosselen | Moules | Miesmuscheln @ 3-8
      Sausages | Braadworst | Saucisses | Bratwurst @ 6-12
  - heading: Bakery and dairy | Brood en zuivel | Boulangerie et crèmerie | Backwaren und Molkerei
    vat: food
    quantity: 2-80
    lines: |
      [White;Wholemeal] loaf | [Wit;Volkoren] brood | Pain [blanc;complet] | [Weiß;Vollkorn]brot && 800 g @ 1.6-3.4
      Baguette | Stokbrood | Baguette | Baguette @ 0.7-1.6
      Butter croissant | Botercroissant | Croissant au beurre | Buttercroissant @ 0.5-1.3
      Soft rolls | Zachte broodjes | Petits pains | Brötchen @ 0.5-0.7
      Apple pie | Appeltaart | Tarte aux pommes | Apfelkuchen @ 8-19 x1-6
      Whole milk | Volle melk | Lait entier | Vollmilch && 1 L @ 0.8-1.5
      Cream | Room | Crème | Sahne && 35% 1L @ 3-6
      Eggs | Eieren | Œufs | Eier && [M;L] x[30;90;180] @ 6-34 box x1-5
      [Gouda;Brie;Emmental;Mozzarella;Cheddar] {40-50}% @ 6-16 kg x1-12
      Coffee beans | Koffiebonen | Café en grains | Kaffeebohnen && {brand} 1 kg @ 11-26 x1-18
  - heading: Non-food
    weight: 0.6
    catalogue: cleaning
    forms: "{brand} {it}"
    lines: "{item}"
