# How parties are named beside other words, and numbers that share a caption. The most usual wordings come first.

legal_name: |
  {trade_name} ist eine Marke der {seller_name} | {trade_name} wird betrieben von {seller_name}
  Rechnungssteller ist {seller_name} | Ein Unternehmen der {seller_name} | Ein Angebot der {seller_name}
  Ihr Vertragspartner: {seller_name} | © {seller_name} | Betreiber: {seller_name}
  {trade_name} ist ein Geschäftsbereich der {seller_name} | Ein Betrieb der {seller_name}
both_names: |
  {other} - {name} | {other} ({name}) | {name} ({other}) | {name}, handelnd als {other} | {other} / {name}
postal_note: |
  Per E-Mail | Persönlich/Vertraulich | Einschreiben | Vorab per E-Mail | Per Post | Bei Umzug bitte zurück
  Vertraulich
seller_section: |
  Angaben zum Verkäufer | Informationen zum Verkäufer | Verkäuferdaten | Rechnungssteller | Angaben zum Lieferanten
  Leistender Unternehmer | Daten des Rechnungsstellers
buyer_section: |
  Angaben zum Käufer | Informationen zum Käufer | Käuferdaten | Rechnungsempfänger | Angaben zum Kunden
  Leistungsempfänger | Daten des Rechnungsempfängers
sold_by: Verkauft von | Verkäufer | Verkauf durch | Händler | Anbieter | Verkauf und Versand durch
and_date: |
  {caption}/Datum | {caption} / Datum | {caption} / vom | {caption} und Datum | {caption}, Datum
quote_customer: |
  Bitte geben Sie bei der Zahlung Ihre Kundennummer {reference} an.
  Als Verwendungszweck nennen Sie bitte die Kundennummer {reference}.
  Bitte überweisen Sie unter Angabe von {reference}.
  Verwendungszweck: Kundennr. {reference}
  Bei Zahlung bitte stets angeben: {reference}
customer_reference: |
  Kundennr. (bei Zahlung angeben) | Vertragskonto (bei Zahlung bitte angeben) | Kundennr. (Verwendungszweck)
