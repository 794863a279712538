# Operators, groups, and the parties and contacts that stand beside the buyer. The most usual wordings come first.

party_operator: |
  Operated by {name} | {brand} is operated by {name} | {brand} is a trading name of {name} | {name} trading as {brand}
  Operator: {name} | {brand} c/o {name} | Owned and operated by {name} | {name} t/a {brand} | [US,CA,6] {name} d/b/a {brand}
  Service provider: {name} | Legal entity: {name} | {brand} is a division of {name} | Invoice issued by {name}
  All services are sold by {name} | Independently owned and operated by {name} under licence from {other}
  {name} on behalf of {brand} | Registered office: {name} | Managed by {name} | {brand}, a branch of {name}
party_group: |
  {name} is a member of the {other} group | {name}, a subsidiary of {other} | {name} is part of {other}
  {name} - a company of the {other} Group | {name}, authorised partner of {other}
party_attention: |
  Attn: {name} | ATTN: {name} | Attention: {name} | FAO {name} | ATTN {name}
party_care_of: |
  c/o {other} | C/O {other} | Care of {other} | via {other} | c/o: {other}
party_billing_contact: |
  Billing contact | Technical contact | Account owner | Ordered by | Licensed to | Your contact details | Administrator
  Primary contact | Registered user | Purchased by
party_guest: |
  Guest name | Guest | Name of guest | Traveller | Passenger | Booked by | Guest(s) | Attendee | Driver
party_user: |
  Ordered by | Requested by | Contact | User | Cardholder | Account manager | Sales rep | Served by | Account executive
party_agency: |
  Advertiser | Agency | End customer | Travel agent | Booked through | Media buyer | Brand | Group | Reseller
  Sales office | Buying group | On behalf of
party_remit: |
  Remit to | Please remit to | Remit payment to | Send payment to | Make checks payable to | Remittance address
  Mail payments to | Pay to | Please send remittance to
party_post_box: |
  PO Box {number} | P.O. Box {number} | Dept. {number} | Lockbox {number} | P O BOX {number}
party_own_vat: |
  Our VAT no. | Our VAT number | Supplier VAT no. | Our VAT ID | Seller VAT ID | Our VAT reg. no. | Vendor VAT no.
party_country_vat: |
  {caption} {place} | {place} {caption} | {caption} ({place})
