# Captions of payments, deductions, second currencies and card terminals.
sum_gross_before: |
  Total brut | Montant brut | Brut | [-inclusive] Total brut HT | Valeur brute
sum_net_due: |
  Net à payer | Montant net | Total net | Net | Net facturé
sum_final_total: |
  Total TTC | Net à payer | Total facture | Total général | Montant TTC
sum_total_paid: |
  Total <paid payé> | Montant <paid réglé> | Montant débité | Total facturé
sum_commission: |
  Commission d'agence {percent} | Commission | Remise professionnelle {percent} | Commission agence
  Remise mandataire
sum_service_charge: |
  Service {percent} | Frais de service | Service ({percent}) | Majoration service
sum_city_tax: |
  Taxe de séjour | Taxe de séjour {percent} | Taxe communale | Taxe touristique
sum_security_deposit: |
  Dépôt de garantie | Caution | Caution remboursable | Garantie
sum_retention: |
  Retenue de garantie {percent} | Retenue de garantie ({percent}) | Retenue {percent}
sum_withholding: |
  Retenue à la source {percent} | Précompte {percent} | Retenue fiscale ({percent})
sum_payment: |
  [3] {card} | Règlement {card} | Paiement {card} | Règlement | Encaissement
sum_prepayment: |
  Acompte | Arrhes {card} | Prépaiement | Acompte reçu | {card}
sum_charges: |
  [2] Total | Total des prestations | Totaux | Total TTC
sum_payments: |
  Total des règlements | Règlements | Total encaissé | Paiements
sum_credit_balance: |
  Solde créditeur | À rembourser | Solde en votre faveur | Trop-perçu
column_balance: |
  Solde | Cumul
sum_tendered: |
  [2] Espèces | Reçu | Espèces reçues | Donné
sum_change: |
  [2] Rendu | Monnaie | Monnaie rendue | À rendre
sum_rounded_total: |
  Total arrondi | Montant arrondi | À payer en espèces
sum_tip: |
  Pourboire | + Pourboire | Gratification
sum_with_tip: |
  Total avec pourboire | Total pourboire inclus
sum_item_count: |
  Nombre d'articles | Articles | Nb articles
sum_terminal_heading: |
  Ticket client | Carte bancaire | Ticket à conserver | Reçu carte
sum_terminal: |
  Terminal | N° terminal | TPE
sum_merchant: |
  Commerçant | N° commerçant | Contrat
sum_trace: |
  Transaction | N° séquence | N° ticket
sum_application: |
  AID | Application
sum_authorization: |
  N° autorisation | Autorisation | No auto
sum_payment_time: |
  Date/heure | Le | Horodatage
sum_entry: |
  Mode de lecture | Saisie
sum_entry_mode: |
  Sans contact | Puce | Manuelle
sum_charged: |
  Montant | Montant réel | Débit
sum_approved: |
  Paiement accepté | Transaction acceptée | À conserver
sum_exchange_rate: |
  Taux de change {currency_code}/{code} | Taux de change | Cours de change en {code}
sum_converted_net: |
  Total HT en {code} | Base ({code}) | Montant HT {code}
sum_converted_vat: |
  {tax} en {code} | {tax} ({code}) | Montant {tax} {code}
sum_converted_gross: |
  Total en {code} | Total TTC ({code}) | Contre-valeur en {code} | Pour information en {code}
sum_state_tax: |
  Taxe d'État {percent}
sum_county_tax: |
  Taxe du comté {percent}
sum_local_tax: |
  Taxe locale {percent}
sum_summary: |
  Récapitulatif | Synthèse | Résumé de la facture | En bref
sum_details: |
  Détail | Détail des prestations | Détail de la facture
sum_overpaid: |
  Nous vous rembourserons {amount}. | Le trop-perçu de {amount} vous sera restitué.
