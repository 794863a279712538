# An item's attributes, which have no label, and other figures beside the amounts. The most usual wordings come first.

column_weight: |
  Gewicht | Nettogewicht | Brutogewicht | Gew.
column_lot: |
  Lotnr. | Batch | Serienummer | Partij | S/N
column_origin: |
  Oorsprong | Land van herkomst | Herkomst | Land
column_tariff: |
  Goederencode | GN-code | HS-code | Statistieknr.
column_ordered: |
  Besteld | Aantal besteld | Bestelhoev.
column_backorder: |
  Backorder | Nalevering | Nog te leveren
column_staff: |
  Medewerker | Door | Uitvoerder | Initialen
column_job: |
  Referentie | Dossier | Ticket | Kostenplaats | Rekening
column_period: |
  Periode | Looptijd | Van - tot | Termijn
column_debit: |
  Debet | Kosten | Bedrag | Te betalen
column_credit: |
  Credit | Betalingen | Betaling | Ontvangen
all_charges: |
  Kosten | Geleverde diensten | Uw kosten | Kosten deze periode | Producten en diensten
vat_within: |
  (inclusief {total_vat} {tax}) | (incl. {total_vat} {tax}) | (waarvan {tax} {total_vat})
  (inclusief {total_vat} {tax} van {rate})
printed_on: |
  Afgedrukt op | Afdrukdatum | Geprint op | Gedownload op
column_site: |
  Locatie | Vestiging | Bestemming | Plaats | Werkadres
column_parcels: |
  Colli | Dozen | Pakken | Aant. colli
column_tax_code: |
  Code | BC | C | Cat. | Btw-code
column_discount_amount: |
  Korting | Kortingsbedrag | Bedrag korting | Voordeel
due_on: |
  Te betalen voor {due_date} | Te voldoen uiterlijk {due_date} | Totaal te betalen op {due_date}
  Verschuldigd per {due_date}
