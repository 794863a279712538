# Captions of payments, deductions, second currencies and card terminals.
sum_gross_before: |
  Gross amount | Gross total | Gross | Total gross | Gross billing | Gross charges | Gross value | Gross sales
sum_net_due: |
  Net amount due | Net total | Net due | Net amount | Net | Total net | Net payable | Net billing | Amount due
sum_final_total: |
  Invoice total | Total payable | Total | Grand total | Total incl. {tax}
sum_total_paid: |
  Total <paid paid> | Amount <paid paid> | Amount charged | Total charged | Total billed
sum_commission: |
  Agency commission | Agency commission {percent} | Commission | Less agency commission ({percent}) | Agency comm.
  Commission {percent} | Agency discount | Less {percent} commission
sum_service_charge: |
  Service charge {percent} | Service charge | {percent} service | Svc chg {percent} | Service ({percent})
sum_city_tax: |
  City tax {percent} | City tax | Tourist tax | Occupancy tax ({percent}) | Visitor levy | Lodging tax
sum_security_deposit: |
  Security deposit | Refundable deposit | Damage deposit | Deposit (refundable)
sum_retention: |
  Less retention {percent} | Retention ({percent}) | [US] Retainage {percent} | {percent} retention held
  Holdback {percent}
sum_withholding: |
  Withholding tax {percent} | Less tax withheld ({percent}) | WHT {percent} | Income tax withheld {percent}
  Withholding ({percent})
sum_payment: |
  [3] {card} | Payment {card} | Payment - {card} | Payment | Settled by {card} | Payment received
sum_prepayment: |
  Advance deposit | Deposit {card} | Prepayment | Deposit received | {card} | Deposit transfer at check-in
  Prepaid {card}
sum_charges: |
  [2] Total | Total charges | Totals | Total amount | Folio total | Total incl. {tax}
sum_payments: |
  Total payments | Total credits | Payments | Payments received
sum_credit_balance: |
  Credit balance | Refund due | Balance in your favour | Overpayment
column_balance: |
  Balance | Running total | Bal.
sum_tendered: |
  [2] Cash | Cash tendered | Tendered | Cash received | Tender
sum_change: |
  [2] Change | Change due | Cash change | Change given
sum_rounded_total: |
  Rounded total | Total rounded | To pay in cash
sum_tip: |
  Tip | Gratuity | + Tip | Tip added
sum_with_tip: |
  Total with tip | Total incl. gratuity | Total incl. tip
sum_item_count: |
  Items | No. of items | Item count | Total items | Items sold
sum_terminal_heading: |
  Customer copy | Cardholder copy | Card payment | Card sale | Credit card details
sum_terminal: |
  Terminal ID | TID | Terminal | Terminal No.
sum_merchant: |
  Merchant ID | MID | Merchant | Merchant No.
sum_trace: |
  Trace No. | Transaction | Receipt No. | Sequence | Batch
sum_application: |
  AID | App ID
sum_authorization: |
  Auth code | Approval code | Authorisation | Appr. code
sum_payment_time: |
  Date/Time | Processed | Time
sum_entry: |
  Entry mode | Entry | Read by
sum_entry_mode: |
  Contactless | Chip | Chip and PIN | Swiped | Keyed
sum_charged: |
  Amount | Sale | Total | Card amount | Purchase
sum_approved: |
  Approved | Transaction approved | Verified by PIN | Please retain for your records
sum_exchange_rate: |
  Exchange rate {currency_code}/{code} | Exchange rate | Rate of exchange to {code}
  FX rate ({code} per {currency_code}) | Conversion rate
sum_converted_net: |
  Net in {code} | Subtotal ({code}) | Net amount {code} | Taxable amount in {code}
sum_converted_vat: |
  {tax} in {code} | {tax} ({code}) | {tax} amount {code} | For tax purposes, {tax} in {code}
sum_converted_gross: |
  Total in {code} | Total ({code}) | {code} equivalent | For information, total in {code} | Total {code}
sum_state_tax: |
  State tax {percent} | State sales tax ({percent}) | State tax @ {percent}
sum_county_tax: |
  County tax {percent} | County sales tax ({percent}) | District tax @ {percent}
sum_local_tax: |
  City sales tax {percent} | Local tax ({percent}) | Transit tax @ {percent}
sum_summary: |
  Summary | Summary of charges | Invoice summary | Account summary | Your bill at a glance | Overview
sum_details: |
  Details | Detail of charges | Breakdown | Itemised charges | Usage details
sum_overpaid: |
  We will refund {amount} to you. | Your overpayment of {amount} will be returned.
