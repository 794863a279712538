languages: [en, nl, fr, de]
weight: 0.7
goods: true
small: 0.05
abroad: 0
prices_include_vat: 0.75
buyers: {company: 8, person: 2}
payment_modes: {card: 6, direct_debit: 3, cash: 1}
rows: 1-6
names: |
  {owner} [Fuels;Service Station;Oil] | [Brandstoffen {family};Tankstation {owner}] | [Station {owner};Combustibles {family}] | [Tankstelle {family};{owner} Mineralöle]
slogans: |
  Open day and night | Dag en nacht open | Ouvert jour et nuit | Tag und Nacht geöffnet
references: |
  Pump: | Pomp: | Pompe: | Säule: && {1-12}
  Vehicle: | Voertuig: | Véhicule: | Kennzeichen: && {plate}
sections:
  - always: 1
    repeats: true
    unit: fuel
    price: 1.3-2.1
    forms: ["{it}", "{it}", "{date} {it} {place}"]
    lines: |
      Diesel | Diesel | Gazole | Diesel && [B7;]
      Unleaded | Euro | Sans plomb | Super && [95;95 E10;98]
  - quantity: 1-2
    lines: |
      Car wash | Carwash | Lavage | Autowäsche && [Basic;Premium] @ 7-19 x1
      Screenwash | Ruitenvloeistof | Lave-glace | Scheibenklar && 5 L @ 5-12
      Engine oil | Motorolie | Huile moteur | Motoröl && 1 L @ 12-26
      Coffee | Koffie | Café | Kaffee @ 2-4 vat=food
      Sandwich | Belegd broodje | Sandwich | Belegtes Brötchen @ 3-7 vat=food
      Water | Water | Eau | Wasser && 50 cl @ 1.2-2.8 vat=soft_drinks
