# Captions of the references in templates/grammar/references.yaml, abbreviated captions, and times of day.
# Wordings are in descending order of probability.
ref_advertiser_code: |
  Advertiser code | Advertiser ref | Adv. #
ref_agency_code: |
  Agency code | Agency ref | Agency ID
ref_agreement: |
  Agreement no. | Agreement # | Contract # | Agreement ID | Agr. no.
ref_alternative_order: |
  Alt order # | Rep order # | Traffic no. | External ID
ref_arrival: |
  Arrival | Arrival date | Check-in | Arrive | Check-in date | Arr. | Date in
ref_authorization: |
  Auth. code | Approval code | Authorization
ref_billing_cycle: |
  Billing cycle | Bill cycle | Cycle
ref_billing_id: |
  Billing ID | Billing profile | Payments profile ID | Tenant ID | Organization ID | Workspace ID
ref_billing_month: |
  Invoice month | Billing month | Month | Service month
ref_booked_on: |
  Booking date | Booked on | Reservation date | Date booked
ref_booking: |
  Reservation no. | Booking no. | Booking number | Res. no. | Reservation # | Booking ref. | Booking ID | CRS no.
ref_booking_code: |
  Booking reference | Booking code | Record locator | PNR | Confirmation code
ref_branch: |
  Branch | Sales office | Location | Office | Store | Div. | Plant
ref_campaign_dates: |
  Flight dates | Campaign dates | Run dates | Schedule dates
ref_cashier: |
  Cashier | Cashier no. | Clerk | Operator | User ID | Served by
ref_changed_on: |
  Last changed | Modified on | Date of change
ref_completed_on: |
  Completed | Date completed | Date out | Closed
ref_confirmation: |
  Confirmation no. | Confirmation number | Conf. no. | Confirmation # | Conf #
ref_deal: |
  Deal # | Deal no. | Package no. | Campaign ID
ref_departure: |
  Departure | Departure date | Check-out | Depart | Check-out date | Dep. | Date out
ref_end: |
  End date | Period end | Service end | Through | Until
ref_entered_on: |
  Entered | Entry date | Date entered | Confirmed on
ref_estimate: |
  Estimate number | Estimate # | Est. no. | Estimate
ref_folio: |
  Folio no. | Folio | Folio # | Folio number | Folio ID
ref_guest: |
  Guest name | Guest | Guest(s) | Name of guest
ref_incoterms: |
  Incoterms | Delivery terms | Freight terms | Inco.
ref_job: |
  Job no. | Job # | Work order | Job ID | W/O no. | Service call
ref_last_payment: |
  Last payment date | Last payment | Previous statement
ref_ledger_entry: |
  Journal no. | Posting no. | Ledger ref. | Batch | Internal no.
ref_licence: |
  License no. | Entitlement no. | Support ID
ref_loaded_on: |
  Pickup date | Loaded | Collected on | ETD
ref_membership: |
  Membership no. | Loyalty no. | Member # | Rewards no. | Card no.
ref_next_billing: |
  Next billing date | Next invoice | Renews on | Next charge
ref_nights: |
  Nights | No. of nights
ref_passenger: |
  Passenger | Passenger name | Traveller
ref_persons: |
  Guests | Adults/children | No. of guests | Pax | Persons
ref_picking_list: |
  Pick ticket | Pick no. | Load no.
ref_posted_on: |
  Posting date | Posted | GL date
ref_printed: |
  Printed | Print date | Printed on | Run date | Date printed | Reprinted
ref_product_code: |
  Product code | Product 1/2 | Brand code
ref_rate_plan: |
  Rate plan | Rate code | Room type
ref_receipt: |
  Payment ID | Charge ID | Payment no.
ref_receivable: |
  A/R number | A/R no. | Ledger account | Group code
ref_received_on: |
  Date in | Received | Opened | Call date
ref_reference: |
  Internal reference | Control no. | System ref. | Tracking ID | Sequence #
ref_register: |
  Register | Till | Terminal | POS
ref_representative: |
  Account executive | Sales rep | Rep | Handled by | Slsp.
ref_room: |
  Room no. | Room | Room number | Room # | Rm | Apartment
ref_route: |
  Route | Run | Route/stop | Tour
ref_sales_order: |
  Our order no. | Our order | Our sales order | Our S.O. # | Our ord. no.
ref_seat: |
  Seat | Seat no.
ref_service_code: |
  Service no. | Flight | Train | Trip
ref_shipment: |
  Shipment no. | Shipment ID | Shipper no. | Shpt #
ref_start: |
  Start date | Period start | Service start | Effective date
ref_subscription: |
  Subscription ID | Subscription | Subscription no. | Plan ID
ref_ticket: |
  Ticket no. | Ticket number | Ticket # | Tkt no.
ref_transaction: |
  Transaction ID | Transaction no. | Trans. # | Txn ID
ref_travel_date: |
  Travel date | Departure | Date of travel | Outbound
ref_unit: |
  Unit no. | Equipment no. | Asset # | Fleet no.
ref_unloaded_on: |
  Unloaded | Drop date | ETA
ref_voucher: |
  Voucher | Voucher code | Agency booking | External ref.
ref_warehouse: |
  Warehouse | Whse | Ship from | Depot
ref_waybill: |
  B/L no. | AWB | BOL # | CMR no.
ref_weight: |
  Weight | Gross weight | Total wt.
short_invoice_number: |
  [-credit] Inv. no. | [-credit] Inv # | Doc. no. | [-credit] Inv no | [-credit] Inv. nbr | Doc # | No.
  [-credit] Invc # | [-credit] Inv. | Doc. nr | Nbr
short_invoice_date: |
  [-credit] Inv. date | Date | Doc. date | [-credit] Inv dt | Doc dt | [-credit] Invc date | Dt.
short_due_date: |
  Due | Due dt | Net due | Pay by | Pmt due
short_order_number: |
  Cust. PO | P.O. # | PO no. | Cust PO # | Your ord. | Cust. ord. no. | P/O | Yr ref.
short_order_date: |
  Ord. date | PO date | Ord dt
short_customer_number: |
  Cust. no. | Cust # | Acct no. | Acct # | Cust. ID | A/C no.
short_delivery_note_number: |
  D/N no. | Del. note | Pack. slip | Del. no.
short_shipping_date: |
  Ship dt | Del. date | Shipped
short_shipping_mode: |
  Via | Ship via | Carr.
short_payment_terms: |
  Terms | Pmt terms | Trms
short_payment_mode: |
  Pmt meth. | Pay type
short_currency_code: |
  Curr. | Cur | Ccy
short_seller_contact: |
  Rep | Slsp | Sls rep
short_our_reference: |
  Our ref | O/Ref
short_page: |
  Pg | Page | Pg.
date_with_time: |
  [5] {date} {time} | {date}, {time} | {date} - {time} | {date} at {time} | {date} / {time} | {date}   {time}
  {date} ({time})
time_format: |
  [2] {hh}:{mm} | [2] {hh}:{mm}:{ss} | [US,6] {h12}:{mm} {AM} | {h12}:{mm}{am} | {h12}:{mm}:{ss} {AM} | {hh}:{mm} UTC
  [US,3] {hh}:{mm} EST | [-US] {hh}:{mm}:{ss} GMT
