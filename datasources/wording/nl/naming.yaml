# How parties are named beside other words, and numbers that share a caption. The most usual wordings come first.

legal_name: |
  {trade_name} is een handelsnaam van {seller_name} | {trade_name} is onderdeel van {seller_name}
  Factuur uitgereikt door {seller_name} | Een onderneming van {seller_name} | Uitgebaat door {seller_name}
  Statutaire naam: {seller_name} | © {seller_name} | {trade_name} is een merk van {seller_name}
  {seller_name}, handelend onder de naam {trade_name} | Verkocht en gefactureerd door {seller_name}
both_names: |
  [NL,3] {name} h.o.d.n. {other} | {other} - {name} | {name} ({other}) | {other} ({name}) | {other} / {name}
postal_note: |
  Per e-mail | Persoonlijk en vertrouwelijk | Aangetekend | Per post | Vertrouwelijk | Uitsluitend per e-mail
  Port betaald
seller_section: |
  Gegevens verkoper | Informatie over de verkoper | Gegevens leverancier | Afzender van de factuur
  Leveranciersgegevens | Identificatie leverancier
buyer_section: |
  Gegevens koper | Informatie over de koper | Gegevens afnemer | Ontvanger van de factuur | Klantgegevens
  Identificatie klant
sold_by: Verkocht door | Verkoper | Geleverd door | Aanbieder | Verkoop en verzending door
and_date: |
  {caption}/Datum | {caption} / Datum | {caption} en datum | {caption} / d.d. | {caption}, datum
quote_customer: |
  Vermeld bij betaling uw klantnummer {reference}.
  Gebruik uw debiteurnummer {reference} als betalingskenmerk.
  Graag overmaken onder vermelding van {reference}.
  Betaling o.v.v. klantnr. {reference}
  Bij betaling steeds vermelden: {reference}
customer_reference: |
  Klantnr. (vermelden bij betaling) | Debiteurnr. (betalingskenmerk) | Klantnummer bij betaling vermelden
