languages: [en, nl, fr, de]
weight: 3
ships_goods: 0.95
prices_include_vat: 0.6
small: 0.1
abroad: 0.18
codes: 0.65
buyers: {company: 4, public: 0.3, person: 6}
payment_modes: {online: 5, card: 4, transfer: 2}
rows: 1-8
specialities: 2
names: |
  {modern}[shop;store;Shop; Store; Online; Direct; Outlet;24]
  {coined} [Retail;Commerce;Trading;Market]
  {emblem} [Store;Goods] | {emblem} Webshop | Boutique {coined} | {owner} [Versand;Onlinehandel]
slogans: |
  Ordered today, delivered tomorrow | Vandaag besteld, morgen in huis | Commandé aujourd'hui, livré demain | Heute bestellt, morgen geliefert
  Free returns within 30 days | 30 dagen gratis retourneren | Retours gratuits sous 30 jours | 30 Tage kostenloser Rückversand
  Good things at fair prices | Alles voor een eerlijke prijs | Le meilleur au juste prix | Gutes zum fairen Preis
words:
  article: |
    {brand} {it}
    {brand} {model} {it}
    {it} {brand} {model}
    {brand} {it} - {colour}
    {it} {brand} {model}, {colour}, {dimensions}
    {brand} {model} - {it} - {material} - {dimensions} - {Colour} ({multipack})
    {it}
  device: |
    {brand} {model} {it}
    {it} {brand} {model}
    {brand} {model} {it}, {colour}
    {it} {BRAND} `[A-Z]{2,3}[0-9]{3,4}[A-Z]{1,2}` {colour} - {warranty}
sections:
  - catalogue: clothing
    quantity: 1-2.5
    forms: |
      {brand} {it} {colour} {size}
      {it} {coined} - {fabric} - {colour} - {size}
      {it} ({colour}, {size})
    details: |
      {colour_line}
      EAN {ean}
    lines: "{item}"
  - &devices
    catalogue: computing
    quantity: 1-3
    levy: appliance
    forms: "{device}"
    details: |
      {serial_line}
      {warranty}
      EAN: {ean}
    lines: "{item}"
  - {<<: *devices, catalogue: audio}
  - {<<: *devices, catalogue: appliances, quantity: 1}
  - &goods
    catalogue: kitchen
    quantity: 1-4
    forms: "{article}"
    details: |
      {colour_line}
      EAN {ean}
      Sold by | Verkocht door | Vendu par | Verkauf durch && {brand}
    lines: "{item}"
  - {<<: *goods, catalogue: home}
  - {<<: *goods, catalogue: sports}
  - {<<: *goods, catalogue: tools}
  - {<<: *goods, catalogue: toys, forms: ["{brand} {it}", "{it} {coined} {3-12}+", "{it} {colour}, {multipack}"]}
  - {<<: *goods, catalogue: pets, forms: ["{brand} {it}", "{it} {brand} {size}", "{it} {dimensions}"]}
  - {<<: *goods, catalogue: beauty, forms: ["{brand} {it}", "{brand} {coined} {it} ({multipack})"]}
