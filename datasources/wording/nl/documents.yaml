# Wordings of documents other than invoices and credit notes. KEY_TYPE replaces KEY on documents of that type, and KEY_other
# on all of them. For the remaining keys, a wording is skipped if it contains one of `invoice_terms`.
invoice_terms: |
  fact | fakt | nota | betaal | betaling | betalen | voldoen | verval | saldo | openstaand | verschuldigd
title_pro_forma: |
  Proformafactuur | Pro forma factuur | PROFORMA | Pro-formafactuur | Factuur pro forma | Proforma factuur
title_quote: |
  [2] Offerte | Prijsofferte | OFFERTE | Prijsopgave | Aanbieding | [BE] Bestek | Prijsvoorstel
title_order: |
  Orderbevestiging | Bestelbon | Bestelling | Opdrachtbevestiging | Verkooporder | BESTELBON | Inkooporder | Order
title_delivery_note: |
  Pakbon | [BE,3] Leveringsbon | Leverbon | Afleverbon | [BE] Zendnota | PAKBON | Verzendnota
title_reminder: |
  Betalingsherinnering | Herinnering | Aanmaning | Tweede herinnering | Laatste aanmaning | [BE] Rappel
  Ingebrekestelling
title_statement: |
  Rekeningoverzicht | Openstaande posten | Rekeninguittreksel | Saldo-overzicht | Overzicht openstaande facturen
title_numbered_other: |
  [2] {title} {invoice_number} | {title} nr. {invoice_number} | {title} #{invoice_number} | {title}: {invoice_number}
title_dated_other: |
  {title} {invoice_number} van {invoice_date} | {title} nr. {invoice_number} d.d. {invoice_date}
invoice_number_pro_forma: |
  Proformanummer | Nummer | Pro forma nr. | Documentnr.
invoice_number_quote: |
  Offertenummer | Offertenr. | Nummer | Offerte
invoice_number_order: |
  Ordernummer | Bestelnummer | Ordernr. | Nummer
invoice_number_delivery_note: |
  Pakbonnummer | Bonnummer | Nummer | Leveringsnr.
invoice_number_reminder: |
  Herinneringsnr. | Kenmerk | Documentnr.
invoice_number_statement: |
  Overzichtnr. | Nummer | Documentnr.
invoice_date_other: |
  [3] Datum | [quote,4] Offertedatum | [order,4] Orderdatum | [statement,2] Stand per | [delivery_note,2] Bondatum
  Documentdatum
order_number_order: |
  Uw referentie | Uw kenmerk | Uw bestelling
shipping_date_other: |
  [-delivery_note] Verwachte levering | Leverdatum | [-delivery_note] Geplande levering | [delivery_note] Verzenddatum
due_date_reminder: |
  Te betalen vóór | Uiterste betaaldatum | Nieuwe vervaldatum
valid_until: |
  Geldig tot | Geldig t/m | Geldigheid | Verloopt op
total_gross_other: |
  [3] Totaal | [-untaxed,2] Totaal incl. {tax} | [quote,2] Offertebedrag | [order,2] Orderbedrag | Totaalbedrag
amount_due_other: |
  Totaal | Totaalbedrag | Eindtotaal
introduction_pro_forma: |
  Hieronder vindt u onze proformafactuur. | Zoals gevraagd bezorgen wij u deze pro forma.
introduction_quote: |
  Bedankt voor uw aanvraag. Graag bieden wij u het volgende aan: | Naar aanleiding van ons gesprek stellen wij voor:
introduction_order: |
  Bedankt voor uw bestelling, die wij als volgt bevestigen: | Wij hebben uw bestelling {order_number} goed ontvangen.
introduction_delivery_note: |
  Deze levering bevat de volgende artikelen: | Volgens uw bestelling {order_number} leveren wij:
introduction_reminder: |
  Volgens onze administratie staat het volgende nog open:
  Wij hebben uw betaling van onderstaande bedragen nog niet ontvangen.
  Wellicht is het aan uw aandacht ontsnapt dat de betalingstermijn verstreken is.
introduction_statement: |
  Openstaande facturen per {invoice_date}: | Hieronder vindt u de stand van uw rekening.
  Overzicht voor klant {customer_number}:
request_pro_forma: |
  Dit document is geen factuur. | Gelieve {gross} vooraf te storten op {iban}. De definitieve factuur volgt.
  Pro forma: geeft geen recht op aftrek van btw.
request_quote: |
  Deze offerte is geldig tot {valid_until}. | De prijzen gelden tot en met {valid_until}.
  Graag vóór {valid_until} getekend voor akkoord terug.
request_order: |
  Controleer deze bestelling en meld fouten meteen. | De levering is gepland op {shipping_date}. | Dit is geen factuur.
request_delivery_note: |
  Controleer de goederen bij ontvangst. | Volledig en in goede staat ontvangen: ______________
  De factuur volgt afzonderlijk.
request_reminder: |
  Gelieve {gross} vóór {due_date} over te maken op {iban}. | Wij verzoeken u het saldo uiterlijk {due_date} te voldoen.
  Zonder betaling van {gross} vóór {due_date} starten wij een incasso.
request_statement: |
  Vergelijk dit overzicht met uw administratie. | Dit overzicht is ter informatie en is geen factuur.
  Gelieve vervallen posten te betalen op {iban}.
notice: |
  [reminder] Hebt u al betaald, beschouw dit bericht dan als niet verzonden.
  [reminder,statement] Betalingen na {invoice_date} zijn niet verwerkt. | [quote] Voor akkoord: ______________
  [quote,order,pro_forma] Zolang de voorraad strekt. | [quote,order] Voorwaarden na facturatie: {payment_terms}.
  [delivery_note] Meld tekorten of schade binnen 48 uur. | Vragen? Mail naar {seller_email}.
open_number: |
  Factuurnr. | Factuur | Document | Factuurnummer
open_date: |
  Datum | Factuurdatum
open_due_date: |
  Vervaldatum | Vervaldag
open_overdue: |
  Dagen te laat | Dagen
open_amount: |
  Bedrag | Factuurbedrag
open_paid: |
  Betaald | Ontvangen
open_open: |
  Openstaand | Nog te betalen
open_balance: |
  Saldo | Cumulatief
open_fee: |
  Herinneringskosten | Administratiekosten
open_total: |
  Totaal openstaand | Totaal te betalen | Saldo | Totaal
