# Wordings of documents other than invoices and credit notes. KEY_TYPE replaces KEY on documents of that type, and KEY_other
# on all of them. For the remaining keys, a wording is skipped if it contains one of `invoice_terms`.
invoice_terms: |
  invoic | bill | inv. | payable | pay | paid | due | tax point | charge you | remittance | receipt | balance
  statement
title_pro_forma: |
  Pro forma invoice | PROFORMA INVOICE | Proforma | Pro-forma invoice | Pro Forma | Proforma Invoice
  Invoice (pro forma)
title_quote: |
  Quotation | Quote | [US,4] Estimate | QUOTATION | Price quote | Sales quote | Offer | Proposal | Cost estimate
title_order: |
  Order confirmation | Sales order | Purchase order | ORDER | Order acknowledgement | Order form | PURCHASE ORDER
title_delivery_note: |
  Delivery note | Packing slip | DELIVERY NOTE | Packing list | Despatch note | Delivery docket | Shipping notice
title_reminder: |
  Payment reminder | Reminder | Overdue notice | Second reminder | Final notice | PAYMENT REMINDER | Past due notice
  First reminder
title_statement: |
  Statement of account | Statement | Account statement | STATEMENT | Customer statement | Open items
  Monthly statement
title_numbered_other: |
  [2] {title} {invoice_number} | {title} #{invoice_number} | {title} No. {invoice_number} | {title}: {invoice_number}
title_dated_other: |
  {title} {invoice_number} dated {invoice_date} | {title} #{invoice_number} - {invoice_date}
invoice_number_pro_forma: |
  Pro forma no. | Proforma # | Number | Proforma invoice no. | Document no.
invoice_number_quote: |
  Quote no. | Quotation no. | Quote # | Number | [US,3] Estimate # | Quote ref.
invoice_number_order: |
  Order no. | Order number | Order # | Number | Document no.
invoice_number_delivery_note: |
  Delivery note no. | Delivery no. | Number | Packing slip # | Document no.
invoice_number_reminder: |
  Reminder no. | Notice no. | Document no.
invoice_number_statement: |
  Statement no. | Statement # | Document no.
invoice_date_other: |
  [3] Date | [quote,4] Quote date | [order,4] Order date | [statement,5] Statement date | [reminder,2] Reminder date
  Issue date | Document date
order_number_order: |
  Your reference | Your PO | Customer PO | Your ref.
shipping_date_other: |
  [-delivery_note] Expected delivery | Delivery date | [-delivery_note] Estimated ship date
  [delivery_note] Shipped on
due_date_reminder: |
  Pay by | New due date | Payment deadline
valid_until: |
  Valid until | Expiry date | Expires | Valid through | Expiration date
total_gross_other: |
  [3] Total | [-untaxed] Total incl. {tax} | [quote,2] Quote total | [order,2] Order total | Grand total | Total amount
amount_due_other: |
  Total | Total amount | Grand total
introduction_pro_forma: |
  Please find our pro forma invoice below. | As requested, this pro forma lists the items to be supplied.
introduction_quote: |
  Thank you for your enquiry. We are pleased to quote as follows:
  Further to our conversation, we propose the following:
introduction_order: |
  Thank you for your order, which we confirm as follows: | We have received your order {order_number}.
  The following items have been ordered:
introduction_delivery_note: |
  This delivery contains the following items: | Against your order {order_number}, we deliver:
introduction_reminder: |
  According to our records, the following is overdue: | We have not yet received your payment for the following:
  It may have escaped your attention that the amounts below are past due.
introduction_statement: |
  Open invoices on your account as of {invoice_date}: | The following items are open on your account.
  Activity on account {customer_number}:
request_pro_forma: |
  This is not a tax invoice. | Please pay {gross} in advance to {iban}. The final invoice follows.
  Pro forma only: not valid for tax purposes.
request_quote: |
  This quote is valid until {valid_until}. | Prices are firm until {valid_until}.
  To accept, please sign and return by {valid_until}.
request_order: |
  Please check this order and report any errors at once. | Delivery is planned for {shipping_date}.
  This is not an invoice.
request_delivery_note: |
  Please check the goods on arrival. | Received complete and in good condition: ______________
  The invoice is sent separately.
request_reminder: |
  Please transfer {gross} to {iban} by {due_date}. | We ask you to settle the balance by {due_date}.
  Unless we receive {gross} by {due_date}, we will start collection.
request_statement: |
  Please compare this statement with your records. | This statement is for information and is not an invoice.
  Please pay overdue items to {iban}.
notice: |
  [reminder] If you have already paid, please disregard this notice.
  [reminder,statement] Payments received after {invoice_date} are not included.
  [quote] Signed for acceptance: ______________ | [quote,order,pro_forma] Subject to availability.
  [quote,order] Terms once invoiced: {payment_terms}. | [delivery_note] Report shortages or damage within 48 hours.
  Questions? Write to {seller_email}.
open_number: |
  Invoice no. | Invoice | Document | Reference
open_date: |
  Date | Invoice date | Issued
open_due_date: |
  Due date | Due | Due on
open_overdue: |
  Days overdue | Days late | Age
open_amount: |
  Amount | Invoice amount | Original amount
open_paid: |
  Paid | Payments | Credits
open_open: |
  Outstanding | Open amount | Amount due
open_balance: |
  Balance | Running balance
open_fee: |
  Reminder fee | Late fee | Collection costs
open_total: |
  Total outstanding | Balance due | Total due | Total
