# One wording per line. A wording is skipped if one of its placeholders has no value.

pay_transfer: |
  Please transfer {due} to {iban} by {due_date}, quoting {payment_reference}.
  Payment is due within {term}.
  Please pay by {due_date}.
  Please pay the amount of {due} before {due_date} to account {iban}.
  Please use the following communication for your payment: {payment_reference} on account {iban}, by {due_date}.
  Payment is due within {term} of the invoice date.
  Please make payment to {seller_name} by {due_date}.
  Payment terms: up to {due_date} without deduction.
  Kindly remit {due} within {term} to our account {iban}, stating invoice number {quoted_number}.
  The total of {due} is due on {due_date}.
  Payment should reach us no later than {due_date}.
  Payable within {term} by bank transfer.
  Please transfer the total amount to the bank account below no later than {due_date}.
  We kindly ask you to settle this invoice within {term}, that is by {due_date}.
  {due} due {due_date}
  Terms: {payment_terms}. Please pay by bank transfer to IBAN {iban} (BIC {bic}).
  Payable on or before {due_date} without deduction.
  Please arrange payment of invoice {invoice_number} by {due_date}.
  We look forward to receiving your payment of {due} by {due_date} with reference {payment_reference}.
  Our terms are {payment_terms}. Thank you for paying on time.
  Transfer the amount to {iban} in the name of {seller_name} within {term}.
  [US] Make all checks payable to {seller_name}. Payment is due by {due_date}.
  [GB] Please pay by BACS to the account shown, to reach us by {due_date}.
  This invoice falls due for payment on {due_date}.
  Please ensure that {due} is in our account by {due_date}.
  Your payment of {due} is due on {due_date}.
  Your bill is {due}. Please pay it by {due_date}.
  Total amount due on {due_date}
  Net due {due_date}
  Terms: {payment_terms}, due {due_date}
  Invoice {invoice_number} of {invoice_date} is payable by {due_date}.
  To avoid late fees, pay {due} on or before {due_date}.
  Interest is charged on amounts not received by {due_date}.
  Please settle the balance by {due_date}, giving {payment_reference} as the reference.
  Pay online or by bank transfer to {iban} before {due_date}.
  Remit in {currency_code} to {bank}, IBAN {iban}, SWIFT {bic}, by {due_date}.
  Beneficiary: {seller_name}, IBAN: {iban}, reference: {payment_reference}, due: {due_date}
  We would be grateful for settlement by {due_date}. Our account is {iban}.
  Cleared funds are required by {due_date}. Please mark your transfer {payment_reference}.
  Payment in full is expected within {term}, on {due_date} at the latest.
  Cheques should be made payable to {seller_name} and reach us by {due_date}.
pay_now: |
  Payment is due upon receipt of this invoice.
  Please pay {due} on receipt to account {iban}.
  This invoice is payable immediately, without deduction.
  Please transfer the total to {iban} straight away, quoting {payment_reference}.
  Kindly settle {due} at your earliest convenience.
  Prompt payment by bank transfer is appreciated.
  Payable on presentation to {seller_name}, IBAN {iban}.
  Now due: {due}. Please quote {payment_reference}.
  Please remit by return to {bank}, {iban}.
  Terms: cash on receipt of invoice.
pay_otherwise: |
  Payment method: {payment_mode}. Please pay by {due_date}.
  The amount of {due} is due by {due_date}.
  Payment is due within {term}.
  Please make payments to {seller_name}.
  Payment terms: {payment_terms}.
  You can pay this invoice at {seller_website} until {due_date}.
  Your {payment_mode} payment is due on {due_date}.
  Please have {due} ready by {due_date}.
  Payable by {payment_mode} no later than {due_date}.
quote_reference: |
  Please quote {payment_reference} with your payment.
  Please use {payment_reference} as the payment reference.
  Please include invoice number {quoted_number} with your remittance.
  Payment reference: {payment_reference}
  Please use the following communication for your payment: {payment_reference}
  When paying, always state the reference {other_reference}.
  Please quote invoice no. {quoted_number} when paying.
  [structured] Use only the structured communication {payment_reference}.
  To help us allocate your payment, mention {payment_reference}.
  Reference for your transfer: {payment_reference}
  [-structured] Please quote your account number {other_reference} with your payment.
  Use your invoice number {quoted_number} as the reference.
  Always mention {payment_reference} on your bank transfer.
  Enter {payment_reference} in the reference field of your transfer.
  Payments must carry the reference {payment_reference}.
  When paying by bank transfer, please state: {payment_reference}
  Payment communication: {payment_reference}
  Remittance information: {payment_reference}
  Please write {payment_reference} on the back of your cheque.
  Without reference {payment_reference} we cannot match your payment.
  [-structured] Please give our file reference {other_reference} when you pay.
  Ref. {payment_reference} (please quote on all payments)
will_debit: |
  The amount of {due} <direct_debit will be debited> from your account {buyer_iban} on {due_date}.
  This invoice will be collected by <direct_debit direct debit> on or around {due_date}.
  Do not pay: we <direct_debit will collect> {due} from your bank account on {due_date}.
  Payment by <direct_debit direct debit> from {buyer_iban} under mandate {mandate}.
  We'll take {due} by <direct_debit Direct Debit> on or just after {due_date}.
  No action is needed. Your account <direct_debit will be debited> on {due_date}.
  <direct_debit Direct debit> date: {due_date}
  As agreed, the total is taken by <direct_debit direct debit>.
  We <direct_debit will debit> IBAN {buyer_iban} (mandate {mandate}) and credit our account {iban} on {due_date}.
  <direct_debit Collection> date: {due_date}
  To be <direct_debit debited> on {due_date}
  Your <direct_debit Direct Debit> of {due} will be collected on or shortly after {due_date}.
  The balance <direct_debit will be taken> from your bank account on {due_date}, so there is nothing to do.
  <direct_debit AutoPay> is scheduled for {due_date}.
  Amount to be <direct_debit drafted> on {due_date}: {due}
  For information only. Payment is by <direct_debit SEPA direct debit> on {due_date} from IBAN {buyer_iban}.
  Please make sure that account {buyer_iban} holds enough funds for the <direct_debit direct debit> on {due_date}.
  Pre-notification: {due} <direct_debit will be collected> on {due_date}, mandate {mandate}, debtor account {buyer_iban}.
was_paid: |
  This invoice has been <paid paid>. Thank you.
  <paid Paid> by {payment_mode} on {paid_on}.
  {gross} was <paid paid> on {paid_on} with the card ending in {card}.
  <paid Payment received> with thanks.
  <paid Paid in full>. No further payment is required.
  We <paid received your payment> of {gross} on {paid_on}.
  This invoice is for your records only: it is <paid already paid>.
  Your card **** {card} <paid has been charged> {gross}.
  Status: <paid Paid>
refund: |
  The amount will be refunded to your account.
  This credit relates to invoice {corrected_number} of {corrected_date}.
  Please deduct this amount from your next payment.
  {due} will be set off against your open invoices.
  We will transfer {due} to you within a few days.
  Do not pay. This amount has been credited to your account.
  We will repay {due} to your account {buyer_iban}.
  Credit against invoice no. {corrected_number}.
  Cancels and replaces invoice {corrected_number} dated {corrected_date}.
cash_discount: |
  {early_percent} discount if paid within {early_days} days.
  Pay {early_total} by {early_date} to take a {early_percent} discount.
  You may deduct {early_discount} ({early_percent}) if you pay by {early_date}.
  Early settlement discount: {early_percent} until {early_date}, in which case you pay {early_total}.
  Prompt payment discount of {early_percent} ({early_discount}) for payment within {early_days} days.
  Until {early_date} with {early_percent} cash discount ({early_total}); until {due_date} net.
  Up to {early_date} you receive {early_percent} discount. Up to {due_date} without deduction.
  {early_percent} {early_days} days, net by {due_date}
  Discount date: {early_date}. Discount amount: {early_discount}.
  Save {early_discount} by paying on or before {early_date}.
greeting: |
  Dear Sir or Madam,
  Dear {person},
  Dear customer,
  Hello {person},
  Dear Sirs,
  Hi,
  Dear client,
  Good afternoon,
  To whom it may concern,
introduction: |
  Thank you for your order. We invoice you as follows:
  Please find below the details of your invoice.
  With reference to your order {order_number} of {order_date}, we charge the following:
  For services rendered in {month}:
  We hereby invoice you for the following goods and services.
  This invoice covers the period {period}.
  As agreed, we are billing the items listed below.
  Thank you for choosing {brand}. Here is a summary of your charges.
  [shipped] The following goods were delivered on {shipping_date}:
  In accordance with purchase order {order_number}, please find our invoice below.
  To professional services in connection with {subject}.
  Here is your invoice {invoice_number} for {gross}.
  We are pleased to submit our invoice for the work carried out.
  We refer to your order no. {order_number} and invoice as follows.
  Invoice for goods and services supplied under PO {order_number}.
  This is your bill dated {invoice_date} for account {customer_number}.
  Please find our invoice no. {invoice_number} of {invoice_date} below.
  Our fees for the period {period} are as follows.
  Thank you for staying with us. Your charges are listed below.
  We invoice {buyer_name} for the following:
  {seller_name} charges you for the items below.
introduction_credit: |
  We credit you for the following items:
  With reference to invoice {corrected_number}, we credit your account as follows.
  Following your return, please find our credit below.
  This document corrects our invoice {corrected_number} dated {corrected_date}.
thanks: |
  Thank you for your business!
  Thank you for your order.
  Thank you!
  We appreciate your business.
  Thanks for shopping with us.
  It was a pleasure working with you.
  Thank you for your custom.
  We look forward to serving you again.
  Many thanks for your trust in {brand}.
  THANK YOU FOR YOUR BUSINESS
  Thanks for being a customer.
  We hope to see you again soon.
closing: Kind regards, | Yours faithfully, | Best regards, | Sincerely, | Yours sincerely, | With thanks, | Regards,
signer: |
  {seller_contact} | {seller_name} | The {brand} team | Accounts department | {seller_contact}, {seller_name}
  For and on behalf of {seller_name}
conditions: |
  Our general terms and conditions apply to all orders and deliveries.
  Goods remain the property of {seller_name} until paid for in full.
  Late payments are subject to interest of 1.5% per month.
  Any complaint must be made in writing within 8 days of the invoice date.
  {brand} is a trading name of {seller_name}.
  All bank charges are to be borne by the customer.
  Title does not pass until payment has been received in full.
  All goods and services are supplied by {seller_name}, VAT no. {seller_vat}.
  Overdue accounts may be suspended without further notice.
  Returns are accepted within 30 days in their original packaging.
  Shortages or damage must be reported within 48 hours of delivery.
  Our terms of sale are available at {seller_website} and on request.
  A restocking fee of 15% applies to returned goods.
  We reserve the right to claim statutory interest and recovery costs on overdue amounts.
  Disputes fall under the exclusive jurisdiction of the courts of {town}.
  Errors and omissions excepted.
  No goods may be returned without prior authorisation.
  Custom-made items cannot be exchanged or refunded.
  Warranty claims require a copy of this document.
  E&OE
  Placing an order implies acceptance of our conditions.
  No set-off or deduction is allowed without our written consent.
  [GB] {seller_name} is a company registered in England and Wales, no. {seller_company_number}. VAT no. {seller_vat}.
  {seller_name}, trading as {brand}. Registered office: {town}.
  Your contract is with {seller_name}.
  This invoice is issued by {seller_name}.
  {brand} is a registered trade mark of {seller_name}.
  © {seller_name}. All rights reserved.
  {seller_website} is owned and operated by {seller_name}.
  {seller_name} is registered for VAT under number {seller_vat}.
  Sold by {seller_name}, VAT ID {seller_vat}.
  Services provided by {seller_name}, {town}.
  A late payment fee of 40.00 is added to each overdue invoice.
  Orders under 150.00 carry a handling charge of 7.50.
  Our liability is limited to 8.33 SDR per kilogram.
  Prices are valid until 31 December.
  Terms and conditions as revised on 1 March 2019 apply.
remarks: |
  If you have any questions about this invoice, please contact {seller_contact} at {seller_phone}.
  Questions? Email us at {seller_email}.
  Please keep this invoice for your records.
  All amounts are in {currency_code}.
  Please quote the invoice number and your customer number with all payments.
  [inclusive,-untaxed] All prices include {tax}.
  This is a computer-generated document and needs no signature.
  Please send remittance advice to {seller_email}.
  You can view your invoices at any time at {seller_website}.
  Please mention customer number {customer_number} in all correspondence.
  Our office is open Monday to Friday from 9:00 to 17:30.
  Please check that your billing details are correct.
  For billing enquiries call {seller_phone}.
  Our bank details have not changed. Call us before acting on any message that says otherwise.
  Please consider the environment before printing.
  This invoice also serves as your proof of warranty.
  Unless stated otherwise, the date of supply is the invoice date.
  Let us know if your address or contact person changes.
  Please disregard this notice if payment has already been sent.
  Billed to {buyer_name}, VAT no. {buyer_vat}.
  We hold {buyer_vat} as your VAT number. Tell us if it is wrong.
  Please quote order {order_number} in any query about this delivery.
  For questions about invoice {invoice_number}, write to {seller_email}.
  Your next bill will be issued in about 30 days.
  This is not a statement of account.
  Your purchase order number must appear on all correspondence.
  We declare that this invoice shows the actual price of the goods described.
  Payments received after the invoice date are not shown.
  Calls cost 0.10 per minute plus your network's charge.
  Please allow 3 working days for your payment to reach us.
advertising: |
  Get {percent} off your next order at {seller_website}.
  Free delivery on orders over {offer}.
  Refer a friend and you both receive {offer}.
  Go paperless: ask for your invoices by email.
  Follow us on social media for news and offers.
  Subscribe to our newsletter and save {percent}.
  Our new catalogue is out now. Ask for your copy!
  Happy with our service? Please leave us a review.
  Visit our showroom in {town}.
  Download our app to track orders and manage your account.
  Ask about our maintenance plans, from {offer} a month.
  We are closed between Christmas and New Year.
made_with: |
  Powered by {software} | Created with {software} | Generated by {software} | Invoice made with {software}
  Sent using {software} | {software} - online invoicing for small businesses
software: Billwick | Ledgerlark | InvoNest | Tallyfern Ltd | Quillbooks Inc. | PayPetal | Countwell Cloud | Dueberry
articles: |
  Scope. These conditions govern every offer, order and contract between us and the customer. The customer's own conditions do not apply, even where we have not expressly rejected them.
  Offers. Quotations are valid for 30 days and bind us only once we have confirmed the order in writing.
  Prices. Prices are those in force on the day of the order. Duties, packaging and transport are charged separately unless agreed otherwise.
  Payment. Invoices are payable at our registered office by the date that they state. Payments are applied first to costs, then to interest and then to the oldest debt.
  Late payment. Any sum unpaid when due bears interest at 10% a year without notice, and all other invoices become payable at once.
  Delivery. Delivery times are estimates. A delay gives no right to damages or to cancel the order.
  Risk. Goods travel at the customer's risk from the moment that they leave our premises.
  Retention of title. We remain the owner of the goods until the price, interest and costs have been paid in full.
  Complaints. Visible defects must be notified within 8 days of delivery, and hidden defects within 2 months of their discovery.
  Warranty. Our warranty is limited to repair or replacement. It excludes normal wear, misuse and changes made by others.
  Liability. We are not liable for indirect loss, such as loss of profit or data. Our liability never exceeds the value of the order.
  Force majeure. Strikes, fire, shortages and other events beyond our control suspend our obligations for as long as they last.
  Cancellation. If the customer cancels, 25% of the agreed price is due as compensation, together with the cost of work already done.
  Intellectual property. Drawings, designs and software remain ours and may not be copied or passed on without consent.
  Personal data. We process customer data to carry out the contract and keep our accounts. You may ask to see or correct it.
  Confidentiality. Each party keeps secret what it learns of the other's business, during the contract and for 3 years afterwards.
  Severability. If one of these provisions proves invalid, the others remain in force.
  Law and courts. The law of the seller's seat applies. Only the courts of {town} have jurisdiction.
mail_body: |
  Please find attached invoice {invoice_number} for {gross}. Let us know if anything is unclear.
  Attached is our invoice of {invoice_date}. We would be grateful if you could forward it to your accounts department.
  Your new invoice is ready. You will find it attached as a PDF.
  As discussed on the phone, I am sending you document {invoice_number} once more.
mail_notice: |
  This message is confidential and meant for the addressee alone. If it reached you by mistake, please delete it.
  This mailbox is not monitored. Please do not reply.
  Sent from my phone
tasks: |
  Meeting with client | Analysis | Preparation | Work on site | Travel time | Review and corrections | Phone call
  Documentation | Testing | Project management | Research | Follow-up
return_text: |
  Not happy with your purchase? Fill in this form and put it in the parcel.
  Reasons: 1 = damaged, 2 = wrong item, 3 = not as described, 4 = arrived late, 5 = changed my mind.
  Send the goods back within 14 days, unused and in their packaging.
  We refund you through the means of payment that you used.
  Keep your proof of posting until the return is confirmed.
