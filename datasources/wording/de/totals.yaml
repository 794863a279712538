# Captions of payments, deductions, second currencies and card terminals.
sum_gross_before: |
  Bruttobetrag | Brutto | Summe brutto | Bruttowert | Brutto gesamt
sum_net_due: |
  Nettobetrag | Zahlbetrag | Netto | Rechnungsbetrag netto | Endbetrag
sum_final_total: |
  Rechnungsbetrag | Endbetrag | Gesamtbetrag | Zahlbetrag | Gesamt inkl. {tax}
sum_total_paid: |
  Gesamt <paid bezahlt> | <paid Bezahlter> Betrag | Belasteter Betrag | Abgerechnet
sum_commission: |
  Agenturprovision {percent} | Provision | AE-Provision | abzgl. {percent} Provision | Mittlervergütung
sum_service_charge: |
  Servicepauschale {percent} | Bedienungsgeld | Service {percent} | Servicezuschlag
sum_city_tax: |
  Übernachtungsteuer {percent} | Kurtaxe | Kulturförderabgabe {percent} | Beherbergungsteuer
sum_security_deposit: |
  Kaution | Mietkaution | Sicherheitsleistung | Kaution (erstattbar)
sum_retention: |
  Sicherheitseinbehalt {percent} | abzgl. {percent} Einbehalt | Gewährleistungseinbehalt ({percent})
sum_withholding: |
  Steuerabzug {percent} | Quellensteuer {percent} | abzgl. {percent} Quellensteuer
sum_payment: |
  [3] {card} | Zahlung {card} | Zahlung | Ausgleich {card} | Zahlungseingang
sum_prepayment: |
  Anzahlung | Anzahlung {card} | Vorauszahlung | Deposit | {card}
sum_charges: |
  [2] Gesamt | Summe Leistungen | Summe | Total | Gesamtbetrag
sum_payments: |
  Summe Zahlungen | Zahlungen | Erhalten | Zahlungen gesamt
sum_credit_balance: |
  Guthaben | Erstattung | Saldo zu Ihren Gunsten | Überzahlung
column_balance: |
  Saldo | Kontostand
sum_tendered: |
  [2] Bar | Gegeben | Geg. Bar | Bargeld
sum_change: |
  [2] Rückgeld | Zurück | Wechselgeld | Rückgeld Bar
sum_rounded_total: |
  Summe gerundet | Gerundet | Bar zu zahlen
sum_tip: |
  Trinkgeld | + Trinkgeld | Tip
sum_with_tip: |
  Summe mit Trinkgeld | Gesamt inkl. Trinkgeld
sum_item_count: |
  Anzahl Artikel | Posten | Artikel
sum_terminal_heading: |
  Kundenbeleg | Kartenzahlung | Zahlungsbeleg | Kreditkartenbeleg
sum_terminal: |
  Terminal-ID | TID | Terminalnummer
sum_merchant: |
  VU-Nr. | Händler-Nr. | Vertragsnummer
sum_trace: |
  Trace-Nr. | Beleg-Nr. | TA-Nr. | Transaktion
sum_application: |
  AID | App-ID
sum_authorization: |
  Genehmigungs-Nr. | Autorisierung | Gen.-Nr.
sum_payment_time: |
  Datum/Uhrzeit | Zeitpunkt | Gebucht
sum_entry: |
  Erfassung | Lesart
sum_entry_mode: |
  Kontaktlos | Chip | Manuell
sum_charged: |
  Betrag | Umsatz | Kartenumsatz
sum_approved: |
  Zahlung erfolgt | Genehmigt | Bitte Beleg aufbewahren
sum_exchange_rate: |
  Wechselkurs {currency_code}/{code} | Umrechnungskurs | Wechselkurs in {code}
sum_converted_net: |
  Netto in {code} | Nettobetrag ({code}) | Entgelt in {code}
sum_converted_vat: |
  {tax} in {code} | {tax} ({code}) | Steuerbetrag {code}
sum_converted_gross: |
  Gesamt in {code} | Gesamtbetrag ({code}) | Gegenwert in {code} | Zur Information in {code}
sum_state_tax: |
  Staatssteuer {percent}
sum_county_tax: |
  Bezirkssteuer {percent}
sum_local_tax: |
  Ortssteuer {percent}
sum_summary: |
  Übersicht | Zusammenfassung | Auf einen Blick | Rechnungsübersicht
sum_details: |
  Details | Einzelposten | Aufstellung
sum_overpaid: |
  Wir erstatten Ihnen {amount}. | Die Überzahlung von {amount} wird erstattet.
