languages: [en, nl, fr, de]
weight: 2.4
goods: true
prices_include_vat: 0.95
small: 0.15
abroad: 0
codes: 0.4
buyers: {company: 5, person: 5}
payment_modes: {card: 5, cash: 5}
rows: 1-10
specialities: 1
names: |
  {owner} [Stores;Market;Trading;Mart;Cash & Carry] | {owner} [Markt;Winkel;Discount] | [Magasins;Comptoir;Bazar] {owner} | {owner} [Markt;Kaufhaus;Handel]
  {coined} [Express;Plus;City;Shop]
slogans: |
  Open seven days a week | Elke dag open | Ouvert tous les jours | Täglich für Sie da
  Low prices, every day | Elke dag lage prijzen | Des prix bas toute l'année | Jeden Tag günstig
references: |
  [Cashier;Served by;Operator]: | [Kassier;Geholpen door]: | [Caissier;Vendeur]: | [Kassierer;Es bediente Sie]: && {first_name}
  [Till;Register;POS]: | Kassa: | Caisse: | Kasse: && {01-14}
  [Store;Branch]: | [Winkel;Filiaal]: | Magasin: | Filiale: && {100-4999}
sections:
  - weight: 3
    vat: food
    quantity: 1-3
    lines: |
      {item} @ 0.6-9 catalogue=groceries
      {brand} {item} @ 1-12 catalogue=groceries
      {item} @ 1-7 kg x0.5-2 catalogue=produce
      {item} @ 1-15 catalogue=cleaning vat=standard
      Carrier bag | Draagtas | Sac cabas | Tragetasche @ 0.1-0.5 vat=standard
  - weight: 2
    quantity: 1-4
    lines: |
      {item} @ 2-40 catalogue=tools
      {brand} {item} @ 1-25 catalogue=plumbing
      {item} {model} @ 1-30 catalogue=electrical
  - quantity: 1-4
    lines: |
      {item} @ 0.8-18 catalogue=office
      {brand} {item} @ 2-35 catalogue=home
      {item} @ 2-25 catalogue=kitchen
