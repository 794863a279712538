# An item's attributes, which have no label, and other figures beside the amounts. The most usual wordings come first.

column_weight: |
  Poids | Poids net | Poids brut | Pds
column_lot: |
  Lot | N° de lot | N° de série | Série | S/N
column_origin: |
  Origine | Pays d'origine | Provenance | Orig.
column_tariff: |
  Code douanier | Nomenclature | Code SH | Code NC
column_ordered: |
  Commandé | Qté commandée | Qté cdée
column_backorder: |
  Reliquat | Reste à livrer | Reste
column_staff: |
  Intervenant | Par | Collab. | Initiales
column_job: |
  Référence | Dossier | Ticket | Imputation | Compte
column_period: |
  Période | Dates | Du - au | Période facturée
column_debit: |
  Débit | Montant | Débits | Prestations
column_credit: |
  Crédit | Règlements | Crédits | Paiements
all_charges: |
  Prestations | Services facturés | Vos consommations | Frais de la période | Produits et services
vat_within: |
  (dont {total_vat} de {tax}) | (dont {tax} {total_vat}) | (inclut {total_vat} de {tax})
  (dont {total_vat} de {tax} à {rate})
printed_on: |
  Imprimé le | Date d'impression | Impression du | Téléchargé le
column_site: |
  Site | Lieu | Destination | Agence | Localité
column_parcels: |
  Colis | Nb colis | Cartons | UM
column_tax_code: |
  C | Code taxe | T | CT | Cat.
column_discount_amount: |
  Remise | Montant remise | Réduction | Rabais
due_on: |
  Montant à régler avant le {due_date} | Net à payer au {due_date} | Total dû le {due_date}
  À payer pour le {due_date}
