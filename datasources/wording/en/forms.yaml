# Forms, references, third parties and the rarer parts of a table. The most usual wordings come first.

party_name: |
  Name | Company | Company name | Legal name | Organisation | Registered name | Business name | Party name | Full name
  Official name | Legal entity | Registration name
party_trade_name: |
  Trading name | Trading as | Trade name | Also known as
party_contact: |
  Contact | Contact person | Contact name | Attention | Contact point
party_unit: |
  Department | Dept. | Division | Unit
party_street: |
  Street | Address | Street address | Address line 1 | Street / no.
party_extra: |
  Address line 2 | Addition | Address 2
party_postcode: |
  Postcode | Postal code | ZIP | Post code | ZIP code
party_town: |
  City | Town | Town/City | Place | Locality
party_country: |
  Country | Country/Region | Nation
party_gln: |
  GLN | Global ID | GLN (0088) | Endpoint ID | Electronic address | Peppol ID
party_id: |
  ID | Identifier | Party ID | Legal ID | Registration ID
our_references: |
  Our references | Seller references | Our details | Supplier references
your_references: |
  Your references | References | Buyer references | Order details | Additional data
your_identifiers: |
  Your identifiers | Your details | Customer identification | Your company details
delivery_details: |
  Delivery details | Delivery information | Delivery | Supply
purchase_order: |
  Purchase order | Purchase order no. | PO number | Your order no. | Purchase order number | Buyer's order
  Purchase order reference | Customer PO | Customer order no. | Your purchase order | Buyer's order no. | PO no.
  Order reference | Your PO number
beside_order: |
  Sales order | Our order no. | Buyer reference | Order confirmation | Sales order number | Seller's order
  Sales order no. | Sales order reference | Our order | Our order number | SO no. | SO # | Seller order reference
  Order acknowledgement | Supplier order no. | Internal order no. | Confirmation no.
coded_reference: |
  Accounting reference | Tender reference | Despatch advice | Receiving advice | Routing ID | Process type
  Service code | Invoiced object | Lot | Commitment no. | Price list | Transmission ID | Meter no. | Approver code
  Document type code | Specification identifier | Business process | Buyer accounting reference
  Tender or lot reference | Invoiced object identifier | Payment means code | Scheme ID | Incoterms code | Tariff code
  Cost object | WBS element | Requisition no.
related_number: |
  Previous invoice | Related invoice | Preceding invoice no. | Replaces invoice | Pro forma no. | Linked invoice
third_party: |
  Tax representative | End customer | Agent | Payee | Factor | Site | On behalf of | Fiscal representative | Broker
  Carrier | Manufacturer | Service location | Reseller | Place of performance | Notify party | Forwarder | Shipper
  Guest | Insurer | Network operator | Managing agent | Main contractor | Collection agent | End user | Booked by
  Leasing company
third_party_sentence: |
  This claim has been assigned to {party}. | Work carried out at {party}. | Order placed through {party}.
  Our tax representative is {party}. | Transport by {party}. | Payments are processed by {party}.
  Network services are provided by {party}. | Insurance is underwritten by {party}. | Goods dispatched by {party}.
  Booked through {party}. | End user: {party} | Manufactured by {party}.
order_line: |
  Your order {order_number} of {order_date} | Order {order_number} dated {order_date}
  As per your purchase order {order_number} | Order #{order_number} placed on {order_date} | Your PO {order_number}
  PO {order_number}, delivery note {delivery_note_number} of {shipping_date}
  This invoice relates to order {order_number}. | Re: order no. {order_number}
  Delivered on {shipping_date} against order {order_number} | Thank you for order {order_number}.
  Customer order {order_number} of {order_date} | Ref. your order no. {order_number}
  Against purchase order no. {order_number} dated {order_date} | Your ref. {order_number} | Per PO #{order_number}
  Order no. / date: {order_number} / {order_date} | Based on order {order_number}
  Purchase order {order_number}, ordered by {buyer_contact} | Web order {order_number}, shipped {shipping_date}
due_banner: |
  {due} due {due_date} | {due} due by {due_date} | Total amount due on {due_date}: {due}
  Please pay {due} before {due_date} | Pay {due} by {due_date} | Amount due by {due_date}: {due}
  {due} is due on {due_date} | Please pay by {due_date}: {due} | Your bill of {due} is payable by {due_date}
  Balance of {due} to be paid by {due_date}
adjustments: |
  Allowances and charges | Discounts and surcharges | Document-level charges | Additional items
column_ean: |
  EAN | GTIN | Barcode | EAN code | UPC
column_buyer_code: |
  Your item no. | Customer part | Buyer's code | PO line
column_base: |
  Price base | Base qty | Price unit | Per qty
column_packaging: |
  Pack size | Packing | Case size | Content
item_list_price: |
  List price | Gross price | Regular price | RRP
item_allowance: |
  Allowance | Price reduction | You save | Agreed reduction
