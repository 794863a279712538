# Wordings are in descending order of probability.

title: |
  [5] Invoice | [3] INVOICE | Tax Invoice | Sales Invoice | [-US,-untaxed] VAT Invoice | TAX INVOICE
  Commercial Invoice | Customer Invoice | Invoice (copy) | Original invoice | Your invoice | Bill
  [-shipped] Service Invoice
  [paid,4] Invoice / Receipt | Final invoice | invoice
  [energy,water,telecom,hosting,software,insurance,cleaning] Billing statement | Invoice - Original | Duplicate invoice
  [lawyer,accountant,consultant,6] Fee note | Partial invoice | Corrected invoice | Demo invoice | Invoice COPY
  [energy,water,telecom,hosting,software,insurance,cleaning] Recurring invoice | Electronic invoice
  Commercial invoice (380) | Tax invoice (original for recipient) | Your bill
  [energy,water,telecom,hosting,software,insurance,cleaning] Monthly invoice | [rental,6] Rental invoice
  [carrier,6] Freight invoice | [hotel,venue,restaurant,6] Guest invoice
  [software,hosting,telecom,6] Subscription invoice
  [builder,installer,garden,lawyer,accountant,consultant,6] Interim invoice
  [shipped] Export invoice | [shipped] Invoice / Delivery note | [paid] Invoice and receipt | Rechnung / Invoice
  [paid,25] Receipt | [paid,8] Tax Invoice / Receipt | [paid,6] Payment receipt | [hotel,30] Guest folio
  [hotel,20] Copy of invoice | [passenger_transport,30] Passenger receipt
title_credit: |
  [3] <credit_note Credit note> | <credit_note CREDIT NOTE> | <credit_note Credit Memo> | <credit_note Credit Note>
  <credit_note Credit invoice> | Sales <credit_note Credit Note> | <credit_note Credit> | <credit_note CREDIT MEMO>
  Tax <credit_note credit note> | <credit_note Credit advice> | <credit_note Refund note>
  <credit_note Credit memorandum>
title_numbered: |
  [2] Invoice {invoice_number} | Invoice #{invoice_number} | INVOICE {invoice_number} | Invoice No. {invoice_number}
  INVOICE #{invoice_number} | Invoice # {invoice_number} | Invoice: {invoice_number} | INVOICE NO. {invoice_number}
  Invoice number {invoice_number} | Tax Invoice {invoice_number} | Invoice N° {invoice_number}
  Invoice - {invoice_number} | Your invoice {invoice_number} | Sales invoice {invoice_number}
  Invoice nr. {invoice_number} | Bill #{invoice_number} | Invoice no: {invoice_number} | Invoice ({invoice_number})
  Commercial invoice {invoice_number} | Final invoice no. {invoice_number} | Invoice {invoice_number} (copy)
  Duplicate invoice {invoice_number} | Tax Invoice No. {invoice_number}
  TAX INVOICE # {invoice_number} | Invoice Nº {invoice_number} | Invoice ID {invoice_number}
  Invoice ref. {invoice_number} | Customer Invoice {invoice_number} | Your bill no. {invoice_number}
  [lawyer,accountant,consultant,6] Fee note {invoice_number} | Invoice / {invoice_number}
  INVOICE Nr: {invoice_number}
title_numbered_credit: |
  <credit_note Credit note> {invoice_number} | <credit_note Credit Note> #{invoice_number}
  <credit_note CREDIT NOTE> {invoice_number} | <credit_note Credit Memo> No. {invoice_number}
  <credit_note Credit invoice> {invoice_number} | <credit_note Credit note> number {invoice_number}
title_dated: |
  Invoice {invoice_number} dated {invoice_date} | Invoice #{invoice_number} - {invoice_date}
  Invoice No. {invoice_number} of {invoice_date} | Invoice {invoice_number} from {invoice_date}
  INVOICE {invoice_number} / {invoice_date} | Invoice {invoice_number}, issued {long_date}
  Invoice #{invoice_number} ({invoice_date}) | Invoice {invoice_number} issued on {invoice_date}
  Invoice no. / date: {invoice_number} / {invoice_date} | Tax invoice {invoice_number} dated {long_date}
  Document no. / date {invoice_number} / {invoice_date} | Bill {invoice_number} of {invoice_date}
title_dated_credit: |
  <credit_note Credit note> {invoice_number} dated {invoice_date}
  <credit_note Credit Note> No. {invoice_number} of {invoice_date}
  <credit_note Credit memo> #{invoice_number} - {invoice_date}
place_and_date: |
  {long_date} | {town}, {long_date} | {invoice_date} | {town}, {invoice_date} | Date: {invoice_date}
  Issued in {town} on {invoice_date} | Dated {long_date} | Issued {invoice_date}
page_number: |
  [2] Page {page} of {pages} | Page {page}/{pages} | Page {page} | {page} / {pages} | {page}/{pages} | Page: {page}
  {page} of {pages} | - {page} - | Page {page} / {pages} | Sheet {page} of {pages} | PAGE {page} | p. {page}

invoice_number: |
  Invoice number | Invoice no. | Invoice # | Invoice no | Invoice | Number | No. | Invoice ID | Invoice nr. | #
  Inv. no. | Document no. | Invoice ref. | Invoice N° | Document number | Inv # | Invoice reference | Bill no.
  Tax invoice no. | Invoice num. | Our invoice no. | Doc. no. | Bill number | Invoice# | Sales invoice no.
  Billing document | Inv. number | Invoice code | Reference no. | Our invoice | Document ID | Receipt no. | Invoice Nr
  Invoice identifier | Invoice serial no. | Serial no. | Inv no | Invoice nbr | Inv. ID | Inv ref | Tax invoice number
  Tax invoice # | VAT invoice no. | Bill # | Bill reference | Bill ID | Your bill number
  [hotel,20] Folio / invoice no.
  [lawyer,accountant,consultant,6] Fee note no. | Document # | Doc no | Document ref. | Billing document no.
  Commercial invoice no.
  Invoice / receipt no. | Sales invoice | Invoice-No. | Invoice Nº | Voucher no. | Invoice number (BT-1)
  Rechnung / Invoice no. | Facture / Invoice no.
  [hotel,25] Bill number | [passenger_transport,60] Booking ref. / invoice no. | [paid,15] Receipt number | [paid,10] Receipt #
invoice_number_credit: |
  <credit_note Credit note> number | <credit_note Credit note> no. | Number | <credit_note Credit memo> # | No.
  Document no. | <credit_note Credit note> | <credit_note Credit> no. | Document number | CN no.
invoice_date: |
  [2] Invoice date | [2] Date | Issue date | Date of issue | Invoice issued | Date issued | Issued | Billing date
  Document date | Date of invoice | Issued on | Inv. date | Bill date | Dated | [GB] Tax point | [GB] Date / tax point
  Invoiced on | [GB] Tax date | Created | Billed on | Invoice issue date | Statement date | Created on | Doc. date
  Invoice dt. | [GB] Invoice/tax date | Date invoiced | Invoice dated | Date raised | Transaction date | Date of bill
  Tax point date | Bill date / tax point | Invoice date / tax point | Date (tax point) | Date & tax point
  Date of document | Invoicing date | Issuing date | Inv date | Invoice creation date | Bill issued | Billed
  Date billed | Raised on | Date of issuance | Tax invoice date | Date of this bill | Invoice-Date | Dt. | Issue dt.
  Invoice issue date (BT-2) | Datum / Date | Date of tax invoice
  [-US,6] Tax date | [paid,15] Receipt date
invoice_date_credit: Date | Credit note date | Issue date | Date of issue | Document date | Credit date | Issued on
due_date: |
  [3] Due date | Payment due | Due | Date due | Payment date due | Payment due date | Due on | Pay by date | Due by
  Pay by | Payable by | Payment due by | Please pay by | Invoice due date | Payment deadline | To be paid by
  Pay before | Net due date | Payable until | Payment due on | Maturity date | Pay on or before | Last day of payment
  Payable no later than | Settle by | Payment expected by | Due for payment | Amount due by | Net due | Due dt.
  Payment required by | Payable on | Payable before | Please pay before | Please pay on or before | To be paid before
  To be paid on | Total due by | Balance due by | Balance due on | Due on or before | Due until | Due date of payment
  Date payment due | Final payment date | Latest payment date | Last date for payment | Deadline for payment
  Payment to reach us by | Pay until | Remit by | Bill due date | Inv. due date | Terms due date | Past due after
  Overdue after | Without deduction until | Net payable by | Maturity | Settlement due | Payment due date (BT-9)
  Fällig / Due date
order_number: |
  PO number | Order number | Purchase order | Order no. | Your order number | Your reference | PO # | Customer PO no.
  P.O. number | Order # | Ref. customer | Your order | Customer PO | Customer ref. | Your ref. | Order | PO no.
  Purchase order no. | Order ID | Your order no. | P.O. # | PO | Order ref. | Customer order no. | Customer reference
  Purchase order number | Your PO | Cust. P.O. | Client reference | Buyer reference | Order reference | PO reference
  P/O no. | Cust. order ref | Web order | Purchase order # | Purchase order ref. | Your PO number | Customer order
  Buyer's order no. | Order confirmation no. | Your ref | Yr ref | Your reference no. | Your order ref. | Your P.O. no.
  Your purchase order | Customer PO # | Cust PO | Cust. order no. | Customer order number | Customer P.O.
  Customer purchase order | Client PO | Client order no. | Client ref. | PO/Ref. | PO / reference | P.O. no. | P.O.
  PO No | PO# | P/O number | Purch. order | Purchase order ID | Buyer's ref./order no. | Buyer PO | Order No | Order nr.
  Ord. no. | Order N° | Order code | Online order no. | Shop order no. | Marketplace order ID | External document no.
  LPO no. | Official order no. | Purchase no. | Purchase order reference (BT-13)
order_date: |
  Order date | Date of order | Ordered on | PO date | Date ordered | Order placed | Purchase date | Your order of
  Ordered | Ord. date | Order received | Order dated
customer_number: |
  Customer number | Customer no. | Account number | Customer ID | Account no. | Customer # | Account # | Client no.
  Customer code | Client ID | Account | Cust. no. | Account ref. | A/C no. | Debtor no. | Client number | Your account
  Customer account | Client code | Billing ID | Member no. | Account ID | Customer account no. | Your account number
  Your customer number | Billing account | Payer no. | Sold-to no. | Bill-to customer no. | Cust. ID | Acct #
  Subscriber no. | Membership no. | Debtor code | Contract account | Business partner no.
corrected_number: |
  Original invoice | Credit for invoice | Relates to invoice | Invoice credited | Against invoice | Original invoice no.
  Applies to invoice | Corrects invoice | Applies-to doc. no. | Original invoice number | Preceding invoice reference
  Reference invoice | Refers to invoice | Reversal of | Credit to invoice no.
our_reference: |
  Our reference | Our ref. | Internal ref. | Job no. | Our order no. | Job number | File no. | Work order | Booking no.
  Case no. | Ticket # | Matter no. | Dossier | Job ID | Sales order no. | Our order ref. | Our job no. | Our file
  Reservation no. | Confirmation no. | Folio no. | Shipment ref. | Service order | Repair order | Claim no.
  Engagement no.
quote_number: |
  Quote no. | Quotation | Estimate # | Quote ref. | Offer no. | Proposal no. | Our quotation
contract_number: |
  Contract no. | Contract | Agreement no. | Contract number | Subscription ID | Policy no. | Framework agreement
  Licence no. | Service agreement
project_number: |
  Project no. | Project code | Project # | Project ID | Site no. | Campaign no.
supplier_number: |
  Supplier no. | Vendor no. | Vendor ID | Our supplier number | Vendor # | Creditor no.
cost_centre: |
  [-US] Cost centre | [US] Cost center | Cost code | Department code | Budget code | GL account | Business unit
other_number: |
  Batch no. | Route | Branch | Store # | Register | Terminal | Territory | Warehouse | Sequence no. | Pick list
  Authorisation no. | Print ID | Location | Depot | Trip no. | Room no. | Cashier | Till | Meter number | MPAN
  Serial number | Vehicle reg. | Container no. | EORI no. | WEEE reg. no. | Licence plate | E-way bill no. | Ack no.
  UTR | Sales area | Circuit ID
delivery_note_number: |
  Delivery note | Delivery note no. | Packing slip | Delivery no. | Despatch note | Packing list no. | Shipment no.
  D/N no. | Delivery # | Dispatch no. | Bill of lading | Advice note
shipping_date: |
  Delivery date | Ship date | Shipping date | Date shipped | Delivered on | Despatch date | Date of delivery | Shipped
  Dispatched on | Date of supply | Deliv. date | Shipment date | Delivered
service_date: |
  Service date | Date of supply | Date of service | Supply date | Completed on | Work date | Performance date | Job date
period: |
  Billing period | Period | Service period | Invoice period | For the period | Period covered | Billing cycle | Coverage
  Dates of service | Usage period
other_date: |
  Print date | Printed on | Quote date | Contract date | Arrival | Last payment | Previous invoice date | Departure
  Posting date | Start date | Approved on | Last statement | Booking date | Entry date | Check-in | Check-out
  Next bill date | Next billing date | Renewal date | Valid until | Contract end date | Meter read on | Customer since
  Last payment received | Warranty until | Estimated delivery | Date required | Exchange rate date | Expiry date
  Ack date
shipping_mode: |
  Ship via | Shipping method | Delivery method | Carrier | Shipped via | Via | Delivery | Despatch method | Courier
  Shipment | Mode of transport | Sent by
parcel_number: |
  Tracking number | Tracking no. | Parcel no. | Tracking # | Consignment no. | Waybill | Track & trace | AWB no.
  Tracking ID | Package no. | Shipment ID | Tracking code
seller_contact: |
  Contact | Salesperson | Sales rep | Your contact | Account manager | Prepared by | Contact person | Issued by
  Served by | Handled by | Rep | Our contact | Sales contact
buyer_contact: Ordered by | Attention | Requested by | Customer contact | Requisitioner | Contact name | Attn
currency_code: Currency | Invoice currency | Amounts in | Curr. | Currency code | All amounts in | Billing currency
subject: Subject | Re | Project | For | Regarding | Job | Concerning | Matter | Job description | Memo

seller: |
  From | Seller | Supplier | Bill from | Seller information | Vendor | Issued by | Supplier information | Billed by
  Invoice from | Service provider | Sold by | Provider | Our details | Company | Sender | Pay to | Remit to | Contractor
  Billed from | Supplier details | Issuer | Seller details | Information on the seller | Vendor details
  Vendor information | Invoice issuer | Invoicing party | Invoiced by | Supplied by | Provided by | Bill-from
  Company details | Company information | Business details | Merchant | Exporter | Seller / exporter | Creditor | Biller
  Consultant | Subcontractor | Accounting supplier | Supplier party | Details of supplier | Supplier name and address
  Sold and shipped by | Registered office | Seller (BG-4)
buyer: |
  [2] Bill to | Invoice to | Billed to | To | Buyer information | Customer | Billing address | Customer information
  Sold to | Client | Buyer (Bill to) | Invoice address | Buyer | Invoiced to | Recipient | Customer details
  Invoice for | Issued to | Billing information | Charge to | Bill-to address | Prepared for | Purchaser
  Client details | Customer name | Billing details | Account holder | For | Payer | Bill-to party | Debtor | Invoicee
  Attention of | Ordered by | Buyer details | Information on the buyer | Bill-to | Bill to party | Billing to | Bill for
  Billing contact | Billed party | Invoice recipient | Invoicing address | Invoice to address | Invoice-to
  Tax invoice to | Sold-to | Sold-to party | Sold to / bill to | Customer address | Client information | Client name
  Account of | In account with | Addressee | Receiver | Details of receiver (billed to) | Name and address of buyer
  Accounting customer | Customer party | Importer / buyer | Charged to | Company billed | Subscriber | Policyholder
  Your details | Buyer (BG-7)
delivery: |
  [2] Ship to | Delivery address | Deliver to | Shipping address | Delivery to | Shipped to | Delivered to | Consignee
  Despatch to | Ship-to address | Site address | Delivery details | Place of delivery | Goods recipient | Send to
  Ship-to | Ship-to party | Shipping to | Shipping details | Shipping information | Deliver-to address
  Delivery location | Delivery point | Consignee (Ship to) | Details of consignee (shipped to) | Dispatch to
  Dispatched to | Goods delivered to | Destination | Service address | Supply address | Installation address | Job site
  Job address | Work address | Premises | Delivery party | Final destination
attention: |
  Attn: {buyer_contact} | Attn. {buyer_contact} | Attention: {buyer_contact} | [-US] FAO {buyer_contact}
  c/o {buyer_contact} | For the attention of {buyer_contact} | Contact: {buyer_contact} | ATTN {buyer_contact}
party_address: Address | Billing address | Street address | Postal address | Addr. | Mailing address
honorific: Mr | Mrs | Ms | Mr. | Ms. | Dr | Mrs. | Miss | Mr/Mrs
company_honorific: Messrs | Accounts Payable | The Accounts Department | Finance
vat_number: |
  [-US] VAT number | [-US] VAT no. | VAT | VAT ID | VAT Reg. Number | [-US] VAT reg. no. | VAT registration number
  Tax ID | VAT reg no | VAT # | VAT nr. | VAT registration no. | VAT reg. | EU VAT number | VAT identification number
  VAT no | V.A.T. no. | VAT/Tax ID | Tax registration no. | VAT code | VATIN | VAT-ID no. | Tax no. | VAT registration
  VAT Regn. No. | VAT Reg # | VAT-No. | VAT N° | VAT ID no. | VAT ID number | VAT identifier | VAT ident. no.
  [GB] UK VAT no. | [GB] GB VAT | [-US,-GB] EU VAT | [-US,-GB] EU VAT ID | Intra-community VAT no. | VAT registered no.
  Value added tax no. | [-GB,-US,-BE,-NL,-FR,-DE,-LU] VAT/GST no. | [-GB,-US,-BE,-NL,-FR,-DE,-LU] GST no. | [-GB,-US,-BE,-NL,-FR,-DE,-LU] GST reg. no. | [-GB,-US,-BE,-NL,-FR,-DE,-LU] GSTIN | [-GB,-US,-BE,-NL,-FR,-DE,-LU] GSTIN/UIN | VAT/TIN | VRN | VAT account no.
  USt-IdNr. / VAT ID
seller_vat: |
  Our VAT number | VAT number | VAT reg. no. | Our VAT no. | Supplier VAT no. | Seller VAT ID | Our VAT ID | VAT ID
  Company VAT no. | Vendor VAT number | Our VAT reg. | VAT registration | Our VAT reg. no. | Our VAT registration number
  Seller VAT identifier | Seller's VAT no. | Supplier VAT number | Supplier's VAT ID | Supplier VAT reg. no.
  VAT no. supplier | VAT ID of seller | Issuer VAT no. | Merchant VAT ID | Company VAT number | [-GB,-US,-BE,-NL,-FR,-DE,-LU] Company's GSTIN
  [-GB,-US,-BE,-NL,-FR,-DE,-LU] Our GST no. | Our tax ID | Own VAT no.
buyer_vat: |
  Your VAT number | Customer VAT no. | Your VAT no. | Customer VAT number | Buyer's VAT ID | Client VAT number
  Your VAT ID | Customer VAT reg. no. | Buyer VAT ID | Customer VAT ID | Customer tax ID | Cust. VAT reg. no.
  Recipient VAT no. | VAT no. customer | Your VAT reg. no. | Bill-to VAT no. | Buyer VAT number | Buyer's VAT no.
  Buyer VAT identifier | Customer's VAT no. | Customer VAT | Customer VAT # | Cust. VAT no. | Client VAT no.
  Client VAT ID | Client's VAT number | Your VAT registration number | Your VAT reg. | Your VAT | Your tax ID
  Your EU VAT no. | VAT ID of recipient | VAT number of customer | Purchaser VAT no. | Sold-to VAT ID | Payer VAT no.
  [-GB,-US,-BE,-NL,-FR,-DE,-LU] Customer GSTIN | [-GB,-US,-BE,-NL,-FR,-DE,-LU] Recipient's GST no.
seller_phone: Tel | Phone | Tel. | T | Telephone | Ph | Phone no. | Office | P | Mobile | Call us | Customer service
seller_fax: Fax | F | Fax no. | Facsimile
seller_email: Email | E-mail | E | Mail | Email us | Contact
seller_website: Web | Website | W | Internet | Online | Visit us
bank: Bank | Bank name | Bankers | Our bank | Bank details | Name of bank
iban: |
  [8] IBAN | Bank account | IBAN no. | Account | Account number | IBAN number | Account (IBAN) | IBAN code
  Bank account no. | Pay to account | Acc. no. | Our account | Bank IBAN | Account no. / IBAN | IBAN no | IBAN #
  IBAN/Account no. | IBAN account | Account IBAN | Our IBAN | Payee IBAN | Beneficiary IBAN | Beneficiary account
  Payee account | Payment account | Payment account identifier | Account / payable to | Pay into | Transfer to
  International account no. | Int. bank account number | Bank a/c | A/C no. | I.B.A.N.
bic: |
  [3] BIC | SWIFT | BIC/SWIFT | SWIFT code | SWIFT/BIC | BIC code | Swift | Bank identifier code
account_holder: Account name | Account holder | Beneficiary | Payable to | Payee | In the name of | A/C name
payment_reference: |
  Payment reference | Reference | [structured] Structured communication | Payment ref. | Payment communication
  Please quote | Remittance reference | Reference number for payment | Reference to quote | Transfer reference
  [BE] Communication | Bank reference | Payment ID | Use reference | [structured] Structured reference
  Reference for payment | Remittance information | Payment message | Quote with payment | Payment reference number
  Payment reference no. | Your payment reference | Pay ref. | Pmt. ref. | Quote reference | Please quote reference
  Please use reference | Quote when paying | Please state on payment | State with payment | Reference on transfer
  Bank transfer reference | Wire reference | [GB] BACS reference | Banking reference | Deposit reference
  Remittance ref. | Remittance ID | Payment identifier | Payment code | Payment purpose | Purpose of payment
  Reason for payment | Message to payee | Transfer description | [structured] Creditor reference
  [structured] Structured message | [structured] Reference number | Variable symbol | KID / payment ID | OCR reference
  Payment ref. (must be quoted)
payment_terms: |
  Terms | Payment terms | Terms of payment | Payment conditions | Credit terms | Payment term | Conditions | Net terms
  Payment | Account terms | Settlement terms | Pay terms
payment_mode: |
  Payment method | Method of payment | Payment | Payment type | Mode of payment | Payment by | Pay method | Payment mode
  Means of payment | Form of payment | Tender | Payment via
payment: |
  Payment details | Bank details | Payment information | How to pay | Payment instructions | Payment | Remittance advice
  Remit to | Ways to pay | Banking information | Wire instructions | Please pay to | Payment slip
paid_on: <paid Paid> on | Date <paid paid> | Payment date | Payment received | <paid Settled> on
transaction: |
  Transaction ID | Auth. code | Receipt no. | Transaction no. | Confirmation # | Approval code
buyer_iban: |
  Your account | Debited account | Your IBAN | From account | Account to be debited | Debtor IBAN | Your bank account
  Your bank details | Customer IBAN | Payer's IBAN | Debited account identifier | Collected from | Direct debit account
mandate: Mandate reference | Mandate ID | Mandate no. | SEPA mandate
mode_transfer: Bank transfer | Wire transfer | Transfer | [GB] BACS | [US] ACH | Credit transfer | On account | EFT
mode_direct_debit: |
  Direct debit | [-US,-GB] SEPA direct debit | Direct Debit | [US] ACH debit | Auto-debit | [US] AutoPay
mode_card: Credit card | Card | Visa | Mastercard | Debit card | American Express | Card payment
mode_cash: Cash | Cash payment | In cash | CASH
mode_cheque: |
  [-US] Cheque | [US] Check | [-US] By cheque | [US] Company check
mode_online: PayPal | Online payment | Online | Payment link | Apple Pay | Stripe
terms_days: |
  {days} days
terms_within: |
  {days} days
terms_coded: |
  [3] Net {days} | {days} days net | Net {days} days | NET {days} | Due in {days} days | {days} days from invoice date
  N{days} | Strictly {days} days | Within {days} days | Net{days}
terms_end_of_month: |
  {days} days end of month | Net {days} EOM | End of month + {days} days | {days} days EOM
terms_on_receipt: |
  Due on receipt | Due upon receipt | Immediate | Payable immediately | On receipt | Immediate payment | Net cash
notes: |
  Notes | Comments | Remarks | Terms & Conditions | Additional information | Note | Special instructions | Message
  Important | Please note | Terms

column_position: |
  # | No. | Pos. | Line | Item | Item no. | Nr. | S/N | Ln | Sr. | Line # | Position
column_code: |
  Code | Item code | SKU | Product code | Item no. | Part no. | Ref. | Item # | Article no. | Reference | Product ID
  Part number | Stock code | Item | Art. no. | Cat. no. | Model | Material | Product no.
item_code: SKU | Item no. | Code | Ref. | Part no. | Product code | Art.
column_description: |
  [4] Description | Item | Product | Item description | Details | [-shipped] Service | Items | Product / Service
  Particulars | Product description | [-shipped] Description of services | [-shipped] Activity | Name
  [-shipped] Services | Article | Product name | Designation | Item & description | Goods / services
  [shipped] Description of goods | Item name | [-shipped] Work performed | [-shipped] Task | Charges | Item details
  Description of goods / services | Description of service | Goods description | Article description
  Material description | Part description | Service description | Line description | Charge description
  Description of charges | [-shipped] Description of work | Product or service | Product details | Product / description
  Item / description | Item / service | Products | Desc. | Descr. | Narrative | Specification | Title | Text | Line item
  Name of product | [-shipped] Nature of service | [-shipped] Professional services | Transaction details
  Activity / description
column_quantity: |
  [3] Qty | [3] Quantity | [hours,12] Hours | [days,12] Days | Qty. | Units | [hours,6] Hrs | Hrs/Qty
  [shipped] Shipped | No. | Quant. | [shipped] Qty shipped | Count | Qty invoiced | Number | Qty/Hrs | Pcs | Billed qty
  [shipped] Delivered | Qnty | No. of units | Volume | Q'ty | Invoiced | Invoiced quantity | Inv. qty | Qty billed
  Billed | [shipped] Ship qty | [shipped] Qty supplied | [shipped] Supplied | [shipped] Qty delivered
  [shipped] Del. qty | Qty / units | Hours/Qty | Quantity/hours | Quan. | Qnt. | Qty (pcs) | Pieces | Nos.
  No. of items | Unit qty | Units billed | Usage | [hours,6] Time | [hours,6] Hours worked | [days,6] No. of days
column_unit: |
  Unit | UOM | Units | U/M | Per | Unit of measure | UoM | Pack | Measure | Unit type | UM | Base unit | Measurement
  Packaging
column_unit_price: |
  [3] Unit price | [2] Price | Rate | Unit cost | [hours,9] Hourly rate | [days,9] Day rate | Price each | Each
  Price per unit | Price/unit | Cost | [-inclusive] Net price | Item price | [-inclusive] Price excl. {tax}
  [inclusive] Price incl. {tax} | Unit rate | U. price | Fee | [-inclusive] Unit price (net) | Rate/Price | Price ea.
  Per unit | Unit amount | Sales price | Price per item | List price | [-inclusive] Net unit price
  [-inclusive] Unit price excl. {tax} | [-inclusive] Unit price (ex {tax}) | [-inclusive] Unit net
  [-inclusive] Item net price | [-inclusive] Price (net) | [-inclusive] U.P. (net) | [inclusive] Unit price incl. {tax}
  [inclusive] Price (inc {tax}) | Unit charge | Unit value | Unit fee | U/Price | U.P. | Unit pr. | Rate per unit
  Rate/unit | Cost per unit | Cost each | Price per | Price/pc | Price / item | Single price | Selling price
  Your price | Our price | Tariff
column_discount: |
  Discount | Disc. % | Disc. | Discount % | Disc | % off | Rebate | Less % | Disc % | Allowance | Red. % | Dsc
  Reduction | Markdown | Saving
column_levy: Eco fee | Recycling fee | Levy | Env. fee | WEEE | Eco-tax
column_vat_rate: |
  {tax} | {tax} % | {tax} rate | % {tax} | Tax | Tax % | Tax rate | {tax} (%) | Taxes | Rate % | {tax} perc. | %
column_vat_amount: |
  {tax} amount | {tax} | Tax amount | {tax} amt | {tax} value | Total {tax} | Line tax | {tax} total | Tax amt.
column_total: |
  [3] Amount | [3] Total | Line total | Total price | Subtotal | [-inclusive] Net amount | [-inclusive] Net
  Extended price | Ext. price | [-inclusive] Total excl. {tax} | [inclusive] Total incl. {tax} | Value | Extension
  Total amount | Line amount | [-inclusive] Net total | [-inclusive] Amount excl. {tax} | Sum | Item total | Total cost
  [inclusive] Gross | Charge | Ext. amount | [-inclusive] Net value | Sub total | Amt | Ext. | Extended
  Extended amount | Ext. total | Extd price | Line value | Line price | Line subtotal | Item subtotal | Item amount
  Row total | Total value | Total charge | Price total | Invoiced amount | Amount billed | [-inclusive] Line net amount
  [-inclusive] Total net | [-inclusive] Total (net) | [-inclusive] Nett | [-inclusive] Net worth
  [-inclusive] Total ex {tax} | [-inclusive] Amount (ex {tax}) | [-inclusive] Taxable value | [-inclusive] Goods value
  [inclusive] Amount incl. {tax} | [inclusive] Total (inc {tax}) | [inclusive] Gross amount
column_other_price: Price incl. {tax} | Gross price | Unit price incl. {tax} | Price with tax
column_other_total: Total incl. {tax} | Gross | Gross amount | Amount incl. {tax} | Total with tax | Gross total
column_date: Date | Service date | Day | Date of supply | Delivered | When
with_currency: |
  [2] {caption} ({currency}) | [2] {caption} {currency} | {caption} in {currency} | {caption} [{currency}]
item_discount: |
  Discount {percent} | {percent} discount | Less {percent} | Discount ({percent}) | Discount | Promotion | Rebate
item_levy: Incl. {levy} | Of which {levy} | Includes {levy} | {levy} included
group_total: Subtotal | Section total | Sub-total | Group total | Total for section | Sum
carried_forward: Carried forward | Balance c/f | Subtotal carried forward | Page total | Carry over | Continued
brought_forward: Brought forward | Balance b/f | From previous page | Carried over | Subtotal brought forward

subtotal: |
  [5] Subtotal | Sub total | Sub-total | Items total | [shipped] Goods total | Total items | Item subtotal
  [shipped] Merchandise total | Sum of items | Order subtotal | [shipped] Total goods | Line total | Products
  Total charges | [shipped] Goods value | Invoice subtotal | Sum of line amounts | Total of all lines
  Sum of invoice line net amounts | Line extension amount | Total before discount | Cart subtotal | Item(s) subtotal
  Total of items
discount: |
  Discount {percent} | [2] Discount | Discount ({percent}) | Less discount | {percent} discount | Total discount
  Rebate | Trade discount | Promotion | Coupon | Loyalty discount | Order discount | Volume discount | Voucher | Savings
  Total allowances | Discounts
shipping: |
  Shipping | Delivery | Shipping & handling | Freight | Carriage | Postage & packing | Shipping costs | Delivery charge
  S&H | Transport | P&P | Postage | Freight charges | Shipping fee
fee: |
  Handling fee | Administration fee | Service charge | Surcharge | Other charges | Processing fee | Small order fee
  Fuel surcharge | Packaging | Misc. charges | Fee | Admin costs | Total surcharges | Additional charges
advance: |
  Less advance invoice {reference} | Less deposit | Advance invoiced | Down payment {reference} | Previously invoiced
  Deposit invoice {reference} | Less advance | Retainer applied
total_net: |
  Total excl. {tax} | Net total | Net amount | Total net | Total amount without {tax} | Subtotal excl. {tax}
  Total before tax | Total net value | Net | Total net amount | Total (excl. {tax}) | Amount excl. {tax}
  Total ex {tax} | Taxable amount | Total without {tax} | Untaxed amount | Subtotal (net) | Total excluding {tax}
  Net value | Total | Pre-tax total | Subtotal before {tax} | Invoice net | Nett total | Net subtotal | Total ex. tax
  Taxable subtotal | Amount before {tax} | Sum of net amounts | Tax basis total | Total (net) | Tax exclusive amount
  Total without tax | Total taxable | Invoice total without {tax} | Invoice total excl. {tax} | Total amount excl. {tax}
  Total exclusive of {tax} | Total exc. {tax} | Total (ex {tax}) | Subtotal (excl. {tax}) | Sub total ex {tax}
  Net invoice amount | Net invoice value | Net amount excl. {tax} | Total net price | Net sum | Nett | Nett amount
  Net of {tax} | Amount (net) | Total before {tax} | Charges before {tax} | Total charges excl. {tax}
  Total amount before tax | Taxable value | Total taxable value | Total taxable amount | Assessable value | Excl. {tax}
  Ex {tax} | Price without {tax} | Goods and services net | Total (pre-tax)
reduced_base: Taxable base | {tax} base | Base after cash discount | Taxable after discount | Amount subject to {tax}
total_vat: |
  [2] {tax} | Total {tax} | {tax} amount | {tax} total | Total {tax} charged | Tax | Total tax | Taxes
  Total {tax} amount | Tax amount | Plus {tax} | {tax} charged | Tax total | [-US] Value added tax | {tax} due
  Amount of {tax} | [US] State & local tax | + {tax} | Total taxes | Sum of {tax} | {tax} payable | Total tax amount
  Tax charged | Sum of taxes | Invoice total {tax} amount | Invoice {tax} | {tax} on this invoice | {tax} on charges
  {tax} sum | {tax} value | {tax} amt | Total {tax} value | Total of {tax} | Total amount of {tax} | {tax} subtotal
  Add {tax} | Output tax | Output {tax} | Tax value | Tax amt. | Tax due | Total tax due | {tax} to pay
  Applicable {tax} | Total {tax} payable | {tax} (total)
vat_line: |
  {tax} {rate} | {tax} ({rate}) | {rate} {tax} | {tax} @ {rate} | {tax} at {rate} | Total {tax} {rate} | Tax ({rate})
  Plus {rate} {tax} | {tax} amount ({rate}) | + {tax} {rate} | Tax {rate} | {tax} rate {rate} | Add {tax} {rate}
  {tax} - {rate}
vat_line_with_base: |
  {tax} {rate} on {base} | {rate} {tax} on {base} | {tax} {rate} of {base} | {tax} ({rate} of {base})
  {tax} @ {rate} on {base} | {tax} on {base} at {rate} | {rate} of {base} | {tax} {rate} (base {base})
  {base} at {rate}
included_total_vat: |
  Of which {tax} | Includes {tax} | {tax} included | Included {tax} | Total includes {tax} of | Incl. {tax}
  {tax} content
included_vat_line: |
  Of which {tax} {rate} | Includes {rate} {tax} | Incl. {tax} ({rate}) | {tax} {rate} included | {tax} {rate}
  Including {tax} at {rate}
included_vat_line_with_base: |
  Of which {tax} {rate} on {base} | Incl. {rate} {tax} on {base} | {tax} {rate} included (net {base})
total_with_rate: Total incl. {rate} {tax} | Total (includes {rate} {tax}) | Total with {tax} at {rate}
total_gross: |
  [4] Total | Invoice total | Total amount | Grand total | [-untaxed] Total amount incl. {tax}
  [-US,-untaxed,2] Total incl. {tax} | Gross total | Invoice amount | [-untaxed] Total (incl. {tax})
  [-untaxed] Total including {tax} | Order total | Total invoice amount | Gross amount | [-US,-untaxed] Total inc {tax}
  [-untaxed] Total with tax | Total for this invoice | Total gross | Total price | Total invoice value
  [-untaxed] Amount incl. {tax} | Final total | Total sum | Total billed | Total this invoice | Document total
  Total cost | Overall total | [-untaxed] Tax inclusive amount | [-untaxed] Total after tax | Total for the period
  Total current charges | [-untaxed] Invoice total with {tax} | [-untaxed] Invoice total incl. {tax}
  [-untaxed] Total amount with {tax} | [-untaxed] Total inclusive of {tax} | [-untaxed] Total (inc. {tax})
  [-untaxed] Total charges incl. {tax} | [-untaxed] Total amount after tax | [-untaxed] Grand total incl. {tax}
  [-untaxed] Incl. {tax} | Invoice value | Total value | Total invoice | Total invoiced | Invoiced amount | Invoice sum
  Invoice gross | Gross invoice amount | Gross value | Gross | Total (gross) | Final amount | End total | Bill total
  Total bill | Bill amount | Total for this bill | This bill | Total charges this bill | Total new charges
  Current charges | Total charged | Total of invoice | Sum total
total_gross_credit: |
  Total | Total credit | Credit total | Total amount | [-untaxed] Total incl. {tax} | Credit amount | Grand total
  Total credited
amount_due: |
  [2] Amount due | Total due | Balance due | Total to pay | Total amount payable | Amount payable | Total payable
  Total amount due | To pay | Please pay | Amount to pay | Please pay this amount | Payment due | Net payable | Due
  To be paid | Pay this amount | Total now due | Amount owing | Payable amount | Please remit | Amount due for payment
  Invoice balance | Total outstanding | Sum due | Net amount due | Net amount payable | Net to pay | Amount now due
  Now due | Balance to pay | Balance payable | Total balance due | Due amount | Total due amount | Amount to be paid
  Total to be paid | Sum payable | Payable | You pay | What you owe | Total owing | Amount to transfer
  Remit this amount | Total amount to pay | Payment amount due | Due this invoice | Amount due this invoice
amount_due_credit: |
  Total credit | Amount to be refunded | Credit balance | Refund due | Amount credited | In your favour
  Remaining credit
balance: |
  Balance due | Balance | Outstanding | Remaining balance | Amount outstanding | Left to pay | Open amount
  Balance owing
amount_paid: |
  Amount paid | Payments | Already paid | Less payments | Paid to date | Deposit paid | Payments/Credits | Prepaid
  Payment received | Less amount paid | Received | Advance payment | Paid amount | Prepaid amount | Payments received
  Less deposit received | Credits applied | Payments applied | Paid on account
paid_in_full: |
  <paid Paid> | Amount <paid paid> | Payments | <paid Paid> by {payment_mode} | <paid Paid> on {paid_on}
  Payment <paid received> | {payment_mode} | <paid Paid in full> | Total <paid paid> | Payment on {paid_on}
total_quantity: Total quantity | Total items | Number of items | Total pcs | Total units | Items
early_total: |
  If paid by {early_date} | Total with {early_percent} cash discount | Amount if paid within {early_days} days
  Net after early payment discount
previous_balance: |
  Previous balance | Balance brought forward | Last invoice | Previous bill | Opening balance | Balance from last bill
  Your last bill | Previous charges | Amount of last statement | Prior balance
previous_payment: Payments since | Payment - thank you | Your last payment | Credits applied
rounding: Rounding | Round off | Rounding adjustment | Cash rounding | Rounding difference
vat_rate: |
  {tax} rate | Rate | {tax} % | {tax} | % | Tax rate | Rate % | Percentage | Tax % | {tax} code | At rate | Tax band
vat_base: |
  Net | Base | Net amount | Taxable amount | Tax base | Goods | Excl. {tax} | Basis | {tax} base | Taxable | Goods value
  Base amount | Net value
vat_amount: |
  {tax} | {tax} amount | Tax | Amount | Tax amount | {tax} value | Total {tax} | {tax} amt | {tax} due | Tax value
  {tax} charged | Tax total
vat_gross: Total | Gross | Incl. {tax} | Gross amount | Total incl. {tax}
vat_sum: Total | Totals | Sum

signature: |
  Signature | Date | Received by | Name | Authorised signature | Customer signature | Print name | Approved by | Driver
  Company stamp | Checked by
stamp: |
  COPY | ORIGINAL | RECEIVED | APPROVED | DUPLICATE | ENTERED | POSTED | SCANNED | CHECKED | CUSTOMER COPY | FILE COPY
stamp_paid: |
  <paid PAID> | <paid Paid> | <paid PAID IN FULL> | <paid SETTLED> | <paid PAYMENT RECEIVED> | <paid Paid with thanks>
scan_to_pay: Scan to pay | Pay with your banking app | Scan the code to pay | Pay by QR code | Payment QR code
page: Page | Page no. | Sheet
contact: Contact | Contact us | Contact details | Get in touch | Contact information
bank_details: Bank details | Bank | Payment details | Bank account | Banking | Our bank
payer: Payer | From | Payable by | Customer | Ordering party
remit_to: Remit to | Please remit to | Send payment to | Mail payment to | Pay to | Make payable to
amount_enclosed: Amount enclosed | Amount remitted | Enter amount | Payment amount
slip_title: Remittance advice | Payment advice | Payment slip | Payment stub | Credit transfer
tear_off: |
  Please detach and return with your payment | Cut here | Tear along the dotted line
  Keep the upper part for your records
mail_from: From | Sender
mail_to: To | Recipient
mail_sent: Sent | Date | Received
hours: Hours | Time | Duration | Hrs
return_number: Return no. | RMA number | Return ID
return_reason: Reason | Reason code | Reason for return
terms_title: |
  General terms and conditions | Terms and Conditions of Sale | TERMS OF BUSINESS | Conditions of sale and delivery
time_sheet_title: Time sheet | Timesheet {month} | Hours worked | Activity report | Work log
return_title: Return form | Returns slip | Returns and exchanges | RETURN NOTE
