# Captions of payments, deductions, second currencies and card terminals.
sum_gross_before: |
  Brutobedrag | Bruto | Totaal bruto | Bruto totaal | Brutowaarde
sum_net_due: |
  Netto te betalen | Nettobedrag | Netto | Totaal netto | Te betalen
sum_final_total: |
  Factuurtotaal | Totaal te betalen | Totaal | Eindtotaal | Totaal incl. {tax}
sum_total_paid: |
  Totaal <paid betaald> | <paid Betaald> bedrag | Afgerekend | Totaal afgerekend
sum_commission: |
  Bureaucommissie {percent} | Commissie | Bureaukorting | Af: commissie {percent} | Provisie
sum_service_charge: |
  Bedieningsgeld {percent} | Service | Servicekosten {percent} | Bediening
sum_city_tax: |
  Toeristenbelasting {percent} | Toeristenbelasting | Verblijfsbelasting | Citytaks
sum_security_deposit: |
  Waarborg | Borg | Waarborgsom | Borgsom
sum_retention: |
  Inhouding {percent} | Af: inhouding ({percent}) | Garantie-inhouding {percent}
sum_withholding: |
  Bronbelasting {percent} | Ingehouden belasting ({percent}) | Bronheffing {percent}
sum_payment: |
  [3] {card} | Betaling {card} | Betaling | Afrekening {card} | Ontvangen
sum_prepayment: |
  Aanbetaling | Voorschot {card} | Vooruitbetaling | Ontvangen voorschot | {card}
sum_charges: |
  [2] Totaal | Totaal kosten | Totalen | Totaalbedrag
sum_payments: |
  Totaal betalingen | Betalingen | Ontvangen | Totaal ontvangen
sum_credit_balance: |
  Tegoed | Terug te ontvangen | Saldo in uw voordeel | Te veel betaald
column_balance: |
  Saldo | Lopend saldo
sum_tendered: |
  [2] Contant | Cash | Gegeven | Ontvangen contant
sum_change: |
  [2] Wisselgeld | Terug | Retour | Teruggave
sum_rounded_total: |
  Afgerond totaal | Totaal afgerond | Contant te betalen
sum_tip: |
  Fooi | Drinkgeld | + Fooi
sum_with_tip: |
  Totaal met fooi | Totaal incl. fooi
sum_item_count: |
  Aantal artikelen | Artikelen | Aantal regels
sum_terminal_heading: |
  Kopie kaarthouder | Klantticket | Kaartbetaling | Pinbon
sum_terminal: |
  Terminal | Terminal-ID | TID
sum_merchant: |
  Merchant | Handelaar | Winkelnummer
sum_trace: |
  Transactie | Volgnummer | Periode | Bonnr.
sum_application: |
  AID | App-ID
sum_authorization: |
  Autorisatiecode | Auth. code | Goedkeuring
sum_payment_time: |
  Datum/tijd | Tijdstip | Verwerkt
sum_entry: |
  Leesmethode | Invoer
sum_entry_mode: |
  Contactloos | Chip | Magneetstrip
sum_charged: |
  Bedrag | Totaal | Aankoop
sum_approved: |
  Akkoord | Betaling geslaagd | Goedgekeurd
sum_exchange_rate: |
  Wisselkoers {currency_code}/{code} | Wisselkoers | Omrekenkoers naar {code}
sum_converted_net: |
  Netto in {code} | Subtotaal ({code}) | Maatstaf in {code}
sum_converted_vat: |
  {tax} in {code} | {tax} ({code}) | Bedrag {tax} {code}
sum_converted_gross: |
  Totaal in {code} | Totaal ({code}) | Tegenwaarde in {code} | Ter informatie in {code}
sum_state_tax: |
  Staatsbelasting {percent}
sum_county_tax: |
  Districtsbelasting {percent}
sum_local_tax: |
  Lokale belasting {percent}
sum_summary: |
  Overzicht | Samenvatting | Uw factuur in het kort | Kostenoverzicht
sum_details: |
  Details | Specificatie | Detail van de kosten
sum_overpaid: |
  Wij storten {amount} terug. | U ontvangt {amount} van ons terug.
