# Captions of the references in templates/grammar/references.yaml, abbreviated captions, and times of day.
# Wordings are in descending order of probability.
ref_advertiser_code: |
  Adverteerderscode | Adverteerder nr.
ref_agency_code: |
  Bureaucode | Ref. bureau
ref_agreement: |
  Overeenkomst | Overeenkomstnr. | Contr.nr.
ref_alternative_order: |
  Plaatsingsnr. | Extern nr.
ref_arrival: |
  Aankomst | Aankomstdatum | Check-in | Inchecken
ref_authorization: |
  Autorisatiecode | Aut.code
ref_billing_cycle: |
  Factuurcyclus | Cyclus
ref_billing_id: |
  Facturerings-ID | Betalingsprofiel | Organisatie-ID
ref_billing_month: |
  Factuurmaand | Maand | Boekmaand
ref_booked_on: |
  Boekingsdatum | Geboekt op | Reserveringsdatum
ref_booking: |
  Reserveringsnr. | Boekingsnummer | Reservering | Res.nr.
ref_booking_code: |
  Boekingscode | Reserveringscode | PNR
ref_branch: |
  Vestiging | Filiaal | Kantoor | Vest.
ref_campaign_dates: |
  Looptijd | Campagneperiode
ref_cashier: |
  Kassier | Medewerker | Bediende | Gebruiker
ref_changed_on: |
  Gewijzigd op | Wijzigingsdatum
ref_completed_on: |
  Afgewerkt op | Gereed | Datum gereed
ref_confirmation: |
  Bevestigingsnr. | Bevestigingsnummer
ref_deal: |
  Dealnr. | Campagne-ID
ref_departure: |
  Vertrek | Vertrekdatum | Check-out | Uitchecken
ref_end: |
  Einddatum | Einde periode | T/m
ref_entered_on: |
  Invoerdatum | Ingevoerd op | Bevestigd op
ref_estimate: |
  Raming | Bestek nr. | Begrotingsnr.
ref_folio: |
  Folionr. | Folio
ref_guest: |
  Gast | Naam gast | Gastnaam
ref_incoterms: |
  Leveringsconditie | Incoterms | Lev.cond.
ref_job: |
  Werkbon | Werkordernr. | Dossiernr. | Jobnr.
ref_last_payment: |
  Laatste betaling | Vorig overzicht
ref_ledger_entry: |
  Boekstuk | Dagboeknr. | Intern nr.
ref_licence: |
  Licentienr. | Support-ID
ref_loaded_on: |
  Laaddatum | Geladen op | Afgehaald op
ref_membership: |
  Lidnummer | Klantenkaart | Kaartnr.
ref_next_billing: |
  Volgende factuur | Verlenging op
ref_nights: |
  Nachten | Aantal nachten
ref_passenger: |
  Reiziger | Passagier
ref_persons: |
  Personen | Aantal gasten | Volw./kind.
ref_picking_list: |
  Picklijst | Verzamellijst
ref_posted_on: |
  Boekdatum | Verwerkt op
ref_printed: |
  Afgedrukt | Afdrukdatum | Geprint op
ref_product_code: |
  Productcode | Merkcode
ref_rate_plan: |
  Tariefcode | Kamertype
ref_receipt: |
  Betalings-ID | Betaalnr.
ref_receivable: |
  Grootboek | Groepscode
ref_received_on: |
  Ontvangen op | Datum in | Melddatum
ref_reference: |
  Interne referentie | Volgnummer | Controlenr.
ref_register: |
  Kassa | Terminal
ref_representative: |
  Vertegenwoordiger | Behandeld door | Vert.
ref_room: |
  Kamer | Kamernr. | Kamernummer
ref_route: |
  Route | Rit | Ronde
ref_sales_order: |
  Ons ordernr. | Onze order | Onze orderref.
ref_seat: |
  Zitplaats | Stoel
ref_service_code: |
  Ritnummer | Vlucht | Trein
ref_shipment: |
  Zendingsnr. | Zending
ref_start: |
  Startdatum | Begin periode | Ingangsdatum
ref_subscription: |
  Abonnementsnr. | Abonnement-ID
ref_ticket: |
  Ticketnr. | Ticketnummer | Ticket
ref_transaction: |
  Transactie-ID | Transactienr.
ref_travel_date: |
  Reisdatum | Vertrek | Heenreis
ref_unit: |
  Objectnr. | Materieelnr.
ref_unloaded_on: |
  Losdatum | Gelost op
ref_voucher: |
  Voucher | Vouchernr. | Externe ref.
ref_warehouse: |
  Magazijn | Mag. | Depot
ref_waybill: |
  CMR-nr. | Cognossement | AWB
ref_weight: |
  Gewicht | Brutogewicht
short_invoice_number: |
  [-credit] Fact.nr. | Doc.nr. | [-credit] Faktnr | Nr. | [-credit] Fact. nr | Docnr | [-credit] Fac.nr
short_invoice_date: |
  [-credit] Fact.dat. | Datum | Doc.dat. | [-credit] Fact. datum | Dat.
short_due_date: |
  Verv.dat. | Vervald. | Verval | Verv. datum
short_order_number: |
  Uw ord.nr. | Best.nr. | Uw ref. | Uw best. | PO-nr.
short_order_date: |
  Best.dat. | Orderdat.
short_customer_number: |
  Kl.nr. | Deb.nr. | Klantnr | Debnr
short_delivery_note_number: |
  Pakbonnr | Lev.bon | Zendnota
short_shipping_date: |
  Lev.dat. | Leverdat.
short_shipping_mode: |
  Verz.wijze | Transp.
short_payment_terms: |
  Bet.cond. | Bet.term.
short_payment_mode: |
  Bet.wijze | Betaalw.
short_currency_code: |
  Val. | Munt
short_seller_contact: |
  Vert. | Verk.
short_our_reference: |
  Onze ref. | O/ref.
short_page: |
  Blz. | Pag.
date_with_time: |
  [5] {date} {time} | {date}, {time} | {date} - {time} | {date} om {time} | {date} / {time} | {date}   {time}
time_format: |
  [3] {hh}:{mm} | [3] {hh}:{mm}:{ss} | {hh}:{mm} uur | {hh}u{mm} | {hh}:{mm} CET
