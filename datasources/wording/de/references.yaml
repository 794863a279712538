# Captions of the references in templates/grammar/references.yaml, abbreviated captions, and times of day.
# Wordings are in descending order of probability.
ref_advertiser_code: |
  Werbekunden-Code | Inserenten-Nr.
ref_agency_code: |
  Agentur-Nr. | Agenturcode
ref_agreement: |
  Vertrags-Nr. | Vereinbarung | Vertr.-Nr.
ref_alternative_order: |
  Schaltungs-Nr. | Externe Nr.
ref_arrival: |
  Anreise | Anreisedatum | Ankunft | Check-in | Anreise am
ref_authorization: |
  Genehmigungs-Nr. | Autorisierung
ref_billing_cycle: |
  Abrechnungszyklus | Abr.-Lauf
ref_billing_id: |
  Abrechnungs-ID | Zahlungsprofil-ID | Mandanten-ID
ref_billing_month: |
  Abrechnungsmonat | Leistungsmonat | Monat
ref_booked_on: |
  Gebucht am | Reserviert am | Reservierungsdatum
ref_booking: |
  Reservierungsnr. | Buchungsnummer | Res.-Nr. | Reservierung | Buchungs-Nr.
ref_booking_code: |
  Buchungscode | Buchungsreferenz | Reservierungscode
ref_branch: |
  Filiale | Niederlassung | Verkaufsbüro | Werk | NL
ref_campaign_dates: |
  Laufzeit | Kampagnenzeitraum
ref_cashier: |
  Kassierer | Bediener | Benutzer | Kasse/Bediener
ref_changed_on: |
  Geändert am | Letzte Änderung
ref_completed_on: |
  Fertigstellung | Erledigt am | Ausgeführt am
ref_confirmation: |
  Bestätigungsnr. | Bestätigungsnummer | Best.-Code
ref_deal: |
  Abschluss-Nr. | Kampagnen-ID
ref_departure: |
  Abreise | Abreisedatum | Check-out | Abreise am
ref_end: |
  Ende | Enddatum | Zeitraum bis
ref_entered_on: |
  Erfasst am | Erfassungsdatum | Bestätigt am
ref_estimate: |
  Kostenvoranschlag | KV-Nr.
ref_folio: |
  Folio-Nr. | Folio | Gastkonto
ref_guest: |
  Gastname | Gast | Name des Gastes
ref_incoterms: |
  Lieferbedingung | Incoterms | Lieferbed.
ref_job: |
  Vorgangsnr. | Vorgang | Arbeitsschein | Job-Nr.
ref_last_payment: |
  Letzte Zahlung | Letzter Auszug
ref_ledger_entry: |
  Buchungsbeleg | Journal-Nr. | Interne Nr.
ref_licence: |
  Lizenznummer | Support-ID
ref_loaded_on: |
  Ladedatum | Abholung | Verladen am
ref_membership: |
  Mitgliedsnr. | Bonuskarte | Karten-Nr.
ref_next_billing: |
  Nächste Abrechnung | Verlängerung am
ref_nights: |
  Nächte | Anzahl Nächte
ref_passenger: |
  Reisender | Passagier | Fahrgast
ref_persons: |
  Personen | Erw./Kinder | Anz. Pers.
ref_picking_list: |
  Kommissionier-Nr. | Pickliste
ref_posted_on: |
  Buchungsdatum | Buch.-Dat.
ref_printed: |
  Druckdatum | Gedruckt am | Ausdruck vom
ref_product_code: |
  Produktcode | Motiv-Nr.
ref_rate_plan: |
  Ratencode | Zimmertyp | Kategorie
ref_receipt: |
  Zahlungs-ID | Zahlungsnr.
ref_receivable: |
  Sammelkonto | Gruppencode
ref_received_on: |
  Annahmedatum | Annahme | Gemeldet am
ref_reference: |
  Interne Referenz | Kontroll-Nr. | Lfd. Nr.
ref_register: |
  Kasse | Terminal
ref_representative: |
  Vertreter | Bearbeiter | Sachb.
ref_room: |
  Zimmer | Zimmer-Nr. | Zimmernummer | Zi.-Nr.
ref_route: |
  Tour | Route | Tour-Nr.
ref_sales_order: |
  Unser Auftrag | Unsere Auftr.-Nr. | AB-Nr.
ref_seat: |
  Sitzplatz | Platz
ref_service_code: |
  Fahrt-Nr. | Flug | Zug
ref_shipment: |
  Transport-Nr. | Verlade-Nr.
ref_start: |
  Beginn | Startdatum | Zeitraum von
ref_subscription: |
  Abo-Nr. | Abonnement-ID
ref_ticket: |
  Ticket-Nr. | Ticketnummer | Ticket
ref_transaction: |
  Transaktions-ID | Transaktionsnr. | TA-Nr.
ref_travel_date: |
  Reisedatum | Abfahrt | Hinfahrt
ref_unit: |
  Geräte-Nr. | Objekt-Nr. | Inventar-Nr.
ref_unloaded_on: |
  Entladedatum | Entladen am
ref_voucher: |
  Gutschein | Voucher-Nr. | Externe Ref.
ref_warehouse: |
  Lager | Lagerort | Versandstelle
ref_waybill: |
  CMR-Nr. | AWB | Konnossement
ref_weight: |
  Gewicht | Bruttogewicht
short_invoice_number: |
  [-credit] Rg.-Nr. | Beleg-Nr. | [-credit] Re.-Nr. | [-credit] Rech.-Nr. | Belegnr | [-credit] RG-NR | Bel.-Nr.
  [-credit] Rechn.Nr. | Nr.
short_invoice_date: |
  [-credit] Rg.-Datum | Datum | [-credit] Re.-Dat. | Belegdat. | [-credit] Rech.-Dat. | Bel.-Datum | Dat.
short_due_date: |
  Fällig | Fäll.-Dat. | Fällig am | Zahlb. bis
short_order_number: |
  Best.-Nr. | Ihre Best. | Ihre Best.-Nr. | Bestellnr | Kd.-Best.-Nr.
short_order_date: |
  Best.-Dat. | Best.-Datum
short_customer_number: |
  Kd.-Nr. | Kdnr. | Deb.-Nr. | KD-NR | Kto.
short_delivery_note_number: |
  LS-Nr. | Liefersch. | Lfs.-Nr.
short_shipping_date: |
  Lief.-Dat. | Lieferdat.
short_shipping_mode: |
  Vers.-Art | Versand
short_payment_terms: |
  Zahl.-Bed. | Z.-Ziel
short_payment_mode: |
  Zahlart | Zahl.-Art
short_currency_code: |
  Whg. | Währ.
short_seller_contact: |
  Sachb. | Vertr.
short_our_reference: |
  Uns. Zeichen | U. Z.
short_page: |
  Blatt | S.
date_with_time: |
  [5] {date} {time} | {date}, {time} | {date} - {time} | {date} um {time} | {date} / {time} | {date}   {time}
time_format: |
  [3] {hh}:{mm} | [3] {hh}:{mm}:{ss} | [2] {hh}:{mm} Uhr | {hh}:{mm} MEZ | {hh}:{mm}:{ss} Uhr
