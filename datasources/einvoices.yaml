# What UBL and Factur-X need to know of a country or a language.

# Peppol's schemes for electronic addresses. The first that fits one of the party's numbers is used.
schemes:
  BE: [{number: company, length: 10, scheme: "0208", register: true}, {number: vat, scheme: "9925"}]
  DE: [{number: vat, scheme: "9930"}]
  FR:
    - {number: company, length: 14, scheme: "0009", register: true}
    - {number: company, length: 9, scheme: "0002", register: true}
    - {number: vat, scheme: "9957"}
  GB: [{number: vat, scheme: "9932"}]
  LU: [{number: vat, scheme: "9938"}]
  NL: [{number: company, length: 8, scheme: "0106", register: true}, {number: vat, scheme: "9944"}]
  US: [{number: company, length: 9, scheme: "9959"}]

# Where Peppol's national rules allow only some means of payment (UNTDID 4461). Others become 57, "standing agreement".
means:
  NL: ["30", "48", "49", "57", "58", "59"]

# Where those rules require the seller's phone and email, and a creditor identifier with a direct debit.
requires_seller_details: [DE]

# A language that is not here gets the English ones.
words:
  en:
    discount: Discount
    shipping: Shipping
    fee: Fee
    advance: Advance
    commission: Commission
    service_charge: Service charge
    city_tax: City tax
    security_deposit: Security deposit
    retention: Retention
    withholding: Withholding tax
    cash_discount: Cash discount
    untaxed: Not subject to tax
    early: "{percent}% off if paid within {days} days"
  nl:
    discount: Korting
    shipping: Verzendkosten
    fee: Kosten
    advance: Voorschot
    commission: Commissie
    service_charge: Bedieningsgeld
    city_tax: Toeristenbelasting
    security_deposit: Waarborg
    retention: Inhouding
    withholding: Bronbelasting
    cash_discount: Korting contant
    untaxed: Niet aan btw onderworpen
    early: "{percent}% korting bij betaling binnen {days} dagen"
  fr:
    discount: Remise
    shipping: Frais de port
    fee: Frais
    advance: Acompte
    commission: Commission
    service_charge: Service
    city_tax: Taxe de séjour
    security_deposit: Dépôt de garantie
    retention: Retenue de garantie
    withholding: Retenue à la source
    cash_discount: Escompte
    untaxed: Non soumis à la TVA
    early: "Escompte de {percent} % pour paiement sous {days} jours"
  de:
    discount: Rabatt
    shipping: Versandkosten
    fee: Gebühr
    advance: Anzahlung
    commission: Provision
    service_charge: Servicepauschale
    city_tax: Übernachtungsteuer
    security_deposit: Kaution
    retention: Sicherheitseinbehalt
    withholding: Steuerabzug
    cash_discount: Skonto
    untaxed: Nicht steuerbar
    early: "{percent} % Skonto bei Zahlung innerhalb von {days} Tagen"
