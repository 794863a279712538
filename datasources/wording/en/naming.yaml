# How parties are named beside other words, and numbers that share a caption. The most usual wordings come first.

legal_name: |
  {trade_name} is a trading name of {seller_name} | {trade_name} is operated by {seller_name}
  Invoice issued by {seller_name} | {trade_name} is a brand of {seller_name} | A division of {seller_name}
  Services are provided by {seller_name} | © {seller_name} | Your contract is with {seller_name}
  {seller_name} trading as {trade_name} | Sold and invoiced by {seller_name} | Registered company: {seller_name}
both_names: |
  {name} t/a {other} | {name} trading as {other} | [US,4] {name} dba {other} | {other} ({name}) | {name} ({other})
  {other} - {name}
postal_note: |
  By email | Private & confidential | Registered mail | By post | Confidential | Via email only | First class
seller_section: |
  Seller information | Information about the seller | Supplier party | Seller details | Invoicing party
  Supplier information | Details of the issuer
buyer_section: |
  Buyer information | Information about the buyer | Customer party | Buyer details | Invoiced party
  Customer information | Details of the recipient
sold_by: Sold by | Seller | Supplied by | Merchant | Vendor | Sold and shipped by
and_date: |
  {caption}/Date | {caption} / Date | {caption} & date | {caption} and date | {caption}, date
quote_customer: |
  Please quote your customer number {reference} with your payment.
  Use your account number {reference} as the payment reference.
  When paying, please state {reference}.
  Payment reference: customer no. {reference}
  Always give {reference} as the reference for your transfer.
customer_reference: |
  Account no. (quote with payment) | Customer no. (payment reference) | Customer no. to quote when paying
