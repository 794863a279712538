# How parties are named beside other words, and numbers that share a caption. The most usual wordings come first.

legal_name: |
  {trade_name} est une marque de {seller_name} | {trade_name} est exploité par {seller_name}
  Facture émise par {seller_name} | Établissement exploité par {seller_name} | Un service de {seller_name}
  Raison sociale : {seller_name} | © {seller_name} | {trade_name} est le nom commercial de {seller_name}
  {seller_name}, sous l'enseigne {trade_name} | Vendu et facturé par {seller_name}
both_names: |
  {other} - {name} | {name} ({other}) | {other} ({name}) | {name}, enseigne {other} | {other} / {name}
postal_note: |
  Par e-mail | Personnel et confidentiel | Recommandé avec AR | Par courrier | Confidentiel | Envoi par courriel
  Lettre suivie
seller_section: |
  Informations sur le vendeur | Identification du vendeur | Données du fournisseur | Émetteur de la facture
  Coordonnées du vendeur | Informations fournisseur
buyer_section: |
  Informations sur l'acheteur | Identification de l'acheteur | Données du client | Destinataire de la facture
  Coordonnées de l'acheteur | Informations client
sold_by: Vendu par | Vendeur | Fourni par | Marchand | Vendu et expédié par
and_date: |
  {caption}/Date | {caption} / Date | {caption} et date | {caption} / du | {caption}, date
quote_customer: |
  Merci de rappeler votre numéro de client {reference} lors du règlement.
  Indiquez votre n° client {reference} dans le libellé du virement.
  Veuillez mentionner {reference} avec votre paiement.
  Référence à rappeler : client {reference}
  Libellé à indiquer sur le virement : {reference}
customer_reference: |
  N° client (à rappeler au paiement) | Réf. client à joindre au règlement | N° de compte client (libellé du virement)
