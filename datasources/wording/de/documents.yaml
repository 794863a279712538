# Wordings of documents other than invoices and credit notes. KEY_TYPE replaces KEY on documents of that type, and KEY_other
# on all of them. For the remaining keys, a wording is skipped if it contains one of `invoice_terms`.
invoice_terms: |
  rechn | faktur | zahl | fällig | offen | saldo
title_pro_forma: |
  Proforma-Rechnung | Proformarechnung | PROFORMA | Pro-forma-Rechnung | Proforma Rechnung
title_quote: |
  [3] Angebot | ANGEBOT | Kostenvoranschlag | Preisangebot | Unser Angebot | Offerte
title_order: |
  Auftragsbestätigung | Bestellung | Bestellbestätigung | Auftrag | AUFTRAGSBESTÄTIGUNG | Bestellschein
title_delivery_note: |
  [4] Lieferschein | LIEFERSCHEIN | Packliste | Warenbegleitschein | Versandanzeige | Packzettel
title_reminder: |
  Zahlungserinnerung | Mahnung | 1. Mahnung | 2. Mahnung | Letzte Mahnung | MAHNUNG | Erinnerung
title_statement: |
  Kontoauszug | Offene Posten | Kontoübersicht | Offene-Posten-Liste | Saldenmitteilung | Debitorenauszug
title_numbered_other: |
  [2] {title} Nr. {invoice_number} | {title} {invoice_number} | {title} #{invoice_number} | {title}: {invoice_number}
title_dated_other: |
  {title} Nr. {invoice_number} vom {invoice_date} | {title} {invoice_number} / {invoice_date}
invoice_number_pro_forma: |
  Proforma-Nr. | Nummer | Beleg-Nr. | Proformanummer
invoice_number_quote: |
  Angebotsnummer | Angebots-Nr. | Nummer | Beleg-Nr.
invoice_number_order: |
  Auftragsnummer | Auftrags-Nr. | Nummer | Beleg-Nr.
invoice_number_delivery_note: |
  Lieferschein-Nr. | Lieferscheinnummer | Nummer | Beleg-Nr.
invoice_number_reminder: |
  Mahnnummer | Mahnungs-Nr. | Beleg-Nr.
invoice_number_statement: |
  Auszug-Nr. | Nummer | Beleg-Nr.
invoice_date_other: |
  [3] Datum | [quote,4] Angebotsdatum | [order,4] Auftragsdatum | [statement,3] Stichtag | [reminder,3] Mahndatum
  Belegdatum
order_number_order: |
  Ihre Referenz | Ihre Bestellung | Ihre Bestell-Nr.
shipping_date_other: |
  [-delivery_note] Liefertermin | Lieferdatum | [-delivery_note] Voraussichtliche Lieferung
  [delivery_note] Versanddatum
due_date_reminder: |
  Zahlbar bis | Zahlungsfrist | Neue Frist
valid_until: |
  Gültig bis | Bindefrist | Gültigkeit | Befristet bis
total_gross_other: |
  [2] Gesamtbetrag | [quote,2] Angebotssumme | [order,2] Auftragswert | Summe | [-untaxed] Gesamt inkl. {tax}
  Endbetrag
amount_due_other: |
  Gesamtbetrag | Gesamtsumme | Endbetrag
introduction_pro_forma: |
  Nachstehend erhalten Sie unsere Proforma-Rechnung. | Wie gewünscht senden wir Ihnen diese Proforma-Rechnung.
introduction_quote: |
  Vielen Dank für Ihre Anfrage. Gerne bieten wir Ihnen an: | Wie besprochen unterbreiten wir Ihnen folgendes Angebot:
introduction_order: |
  Vielen Dank für Ihren Auftrag, den wir wie folgt bestätigen:
  Ihre Bestellung {order_number} ist bei uns eingegangen.
introduction_delivery_note: |
  Wir liefern Ihnen folgende Artikel: | Gemäß Ihrer Bestellung {order_number} liefern wir:
introduction_reminder: |
  Leider konnten wir zu folgenden Posten noch keinen Zahlungseingang feststellen:
  Sicher haben Sie übersehen, dass folgende Beträge fällig sind: | Laut unserer Buchhaltung ist noch offen:
introduction_statement: |
  Offene Rechnungen zum {invoice_date}: | Ihr Konto weist folgende offene Posten aus.
  Übersicht für das Kundenkonto {customer_number}:
request_pro_forma: |
  Dies ist keine Rechnung im Sinne des Umsatzsteuerrechts.
  Bitte überweisen Sie {gross} vorab auf {iban}. Die Rechnung folgt. | Berechtigt nicht zum Vorsteuerabzug.
request_quote: |
  Dieses Angebot ist gültig bis {valid_until}. | An dieses Angebot halten wir uns bis zum {valid_until} gebunden.
  Die Preise gelten bis {valid_until}.
request_order: |
  Bitte prüfen Sie diesen Auftrag und melden Sie Abweichungen sofort.
  Die Lieferung ist für den {shipping_date} geplant. | Dies ist keine Rechnung.
request_delivery_note: |
  Bitte prüfen Sie die Ware bei Erhalt. | Vollständig und unbeschädigt erhalten: ______________
  Die Rechnung erhalten Sie separat.
request_reminder: |
  Bitte überweisen Sie {gross} bis zum {due_date} auf {iban}. | Wir bitten um Ausgleich bis spätestens {due_date}.
  Gehen {gross} nicht bis zum {due_date} ein, leiten wir das Inkasso ein.
request_statement: |
  Bitte stimmen Sie diesen Auszug mit Ihrer Buchhaltung ab.
  Dieser Auszug dient der Information und ist keine Rechnung. | Bitte überweisen Sie fällige Posten auf {iban}.
notice: |
  [reminder] Falls Sie bereits gezahlt haben, ist dieses Schreiben gegenstandslos.
  [reminder,statement] Zahlungen nach dem {invoice_date} sind nicht berücksichtigt.
  [quote] Auftrag erteilt: ______________ | [quote,order,pro_forma] Zwischenverkauf vorbehalten.
  [quote,order] Konditionen nach Rechnungsstellung: {payment_terms}.
  [delivery_note] Fehlmengen und Schäden bitte binnen 48 Stunden melden. | Fragen? Schreiben Sie an {seller_email}.
open_number: |
  Rechnungs-Nr. | Rechnung | Beleg | Belegnummer
open_date: |
  Datum | Rechnungsdatum | Belegdatum
open_due_date: |
  Fällig am | Fälligkeit
open_overdue: |
  Verzugstage | Tage
open_amount: |
  Betrag | Rechnungsbetrag
open_paid: |
  Bezahlt | Zahlungen
open_open: |
  Offen | Restbetrag | Offener Betrag
open_balance: |
  Saldo | Kumuliert
open_fee: |
  Mahngebühr | Mahnkosten
open_total: |
  Offener Gesamtbetrag | Gesamtforderung | Zu zahlen | Summe
