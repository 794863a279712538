# An item's attributes, which have no label, and other figures beside the amounts. The most usual wordings come first.

column_weight: |
  Weight | Net weight | Gross weight | Wt.
column_lot: |
  Batch | Lot no. | Serial no. | Lot | S/N
column_origin: |
  Origin | Country of origin | COO | Made in
column_tariff: |
  HS code | Commodity code | Tariff no. | Customs code
column_ordered: |
  Ordered | Qty ordered | Order qty | Ord.
column_backorder: |
  Back order | B/O | Outstanding | To follow
column_staff: |
  Staff | By | Employee | Initials | Consultant
column_job: |
  Reference | Job | Ticket | Cost code | Account
column_period: |
  Period | Interval | Dates | From - to | Term
column_debit: |
  Charges | Debit | Charge | Debits
column_credit: |
  Credits | Credit | Payments | Payment
all_charges: |
  Charges | Service charges | Current charges | Charges this period | Products and services
vat_within: |
  (includes {total_vat} {tax}) | (incl. {total_vat} {tax}) | (of which {tax} {total_vat})
  (includes {total_vat} {tax} at {rate})
printed_on: |
  Printed on | Printed | Print date | Generated on | Downloaded
column_site: |
  Location | Site | Destination | Branch | Place
column_parcels: |
  Packages | Cartons | Parcels | Pkgs | Cases
column_tax_code: |
  Code | Tax code | T | VC | Cat.
column_discount_amount: |
  Discount | Discount amount | Disc. amt | Less | Saving
due_on: |
  Amount due on {due_date} | Total due by {due_date} | To pay by {due_date} | Balance due {due_date}
  Total amount due on {due_date}
