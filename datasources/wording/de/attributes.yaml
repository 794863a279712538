# An item's attributes, which have no label, and other figures beside the amounts. The most usual wordings come first.

column_weight: |
  Gewicht | Nettogewicht | Bruttogewicht | Gew.
column_lot: |
  Charge | Chargen-Nr. | Seriennr. | Los | S/N
column_origin: |
  Ursprung | Ursprungsland | Herkunft | Land
column_tariff: |
  Zolltarifnr. | Warennummer | HS-Code | Stat. Warennr.
column_ordered: |
  Bestellt | Bestellmenge | Auftragsmenge
column_backorder: |
  Rückstand | Offen | Restmenge | Nachlieferung
column_staff: |
  Mitarbeiter | Bearbeiter | MA | Kürzel
column_job: |
  Referenz | Vorgang | Ticket | Kostenstelle | Konto
column_period: |
  Zeitraum | Laufzeit | Von - bis | Abrechnungszeitraum
column_debit: |
  Belastung | Soll | Betrag | Leistungen
column_credit: |
  Zahlung | Haben | Gutschrift | Zahlungen
all_charges: |
  Leistungen | Berechnete Leistungen | Aktuelle Beträge | Ihre Kosten | Produkte und Leistungen
vat_within: |
  (inkl. {total_vat} {tax}) | (enthält {total_vat} {tax}) | (davon {tax} {total_vat})
  (inkl. {total_vat} {tax} zu {rate})
printed_on: |
  Gedruckt am | Druckdatum | Ausdruck vom | Stand | Abgerufen am
column_site: |
  Standort | Einsatzort | Ziel | Filiale | Ort
column_parcels: |
  Kolli | Packstücke | Kartons | Gebinde
column_tax_code: |
  St. | Steuerschl. | S | Kz. | MC
column_discount_amount: |
  Rabatt | Rabattbetrag | Nachlass | Abzug
due_on: |
  Zahlbetrag bis {due_date} | Fälliger Betrag am {due_date} | Zu zahlen bis {due_date}
  Gesamtbetrag fällig am {due_date}
