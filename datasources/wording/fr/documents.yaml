# Wordings of documents other than invoices and credit notes. KEY_TYPE replaces KEY on documents of that type, and KEY_other
# on all of them. For the remaining keys, a wording is skipped if it contains one of `invoice_terms`.
invoice_terms: |
  factur | payer | paiement | règlement | régler | échéance | dû | solde
title_pro_forma: |
  Facture pro forma | FACTURE PROFORMA | Pro forma | Facture pro-forma | Proforma
title_quote: |
  [3] Devis | DEVIS | Offre de prix | Proposition commerciale | Offre | Devis estimatif | Cotation
title_order: |
  Bon de commande | Confirmation de commande | Commande | BON DE COMMANDE | Accusé de réception de commande
  Commande client
title_delivery_note: |
  [3] Bon de livraison | BON DE LIVRAISON | Bordereau de livraison | [BE] Note d'envoi | Bon d'expédition
  Liste de colisage
title_reminder: |
  Rappel | Rappel de paiement | Relance | Lettre de relance | Deuxième rappel | Mise en demeure | Dernier rappel
title_statement: |
  Relevé de compte | Relevé de factures | Extrait de compte | RELEVÉ | Situation de compte | Relevé client
title_numbered_other: |
  [2] {title} n° {invoice_number} | {title} {invoice_number} | {title} N° {invoice_number} | {title} : {invoice_number}
title_dated_other: |
  {title} n° {invoice_number} du {invoice_date} | {title} {invoice_number} - {invoice_date}
invoice_number_pro_forma: |
  N° de pro forma | Proforma n° | Numéro | N° de pièce
invoice_number_quote: |
  N° de devis | Devis n° | Numéro | N° d'offre
invoice_number_order: |
  N° de commande | Commande n° | Numéro | N° de pièce
invoice_number_delivery_note: |
  N° de BL | BL n° | Numéro | N° de livraison
invoice_number_reminder: |
  N° de rappel | N° de relance | N° de document
invoice_number_statement: |
  N° de relevé | Relevé n° | Numéro
invoice_date_other: |
  [3] Date | [quote,4] Date du devis | [order,4] Date de commande | [statement,3] Date du relevé
  [reminder,2] Date du rappel | Date d'émission
order_number_order: |
  Votre référence | V/Réf. | Réf. client
shipping_date_other: |
  [-delivery_note] Livraison prévue | Date de livraison | [delivery_note] Expédié le
due_date_reminder: |
  À régler avant le | Date limite de paiement | Nouvelle échéance
valid_until: |
  Valable jusqu'au | Date de validité | Validité | Expire le
total_gross_other: |
  [-untaxed,3] Total TTC | [2] Total | [quote] Montant du devis | [order] Total de la commande | Montant total
amount_due_other: |
  Total | Montant total | Total général
introduction_pro_forma: |
  Veuillez trouver ci-dessous notre facture pro forma. | Comme convenu, voici notre pro forma.
introduction_quote: |
  Suite à votre demande, nous vous proposons : | Nous avons le plaisir de vous soumettre notre meilleure offre.
introduction_order: |
  Nous vous confirmons votre commande comme suit : | Nous avons bien reçu votre commande {order_number}.
introduction_delivery_note: |
  Cette livraison comprend les articles suivants : | Suite à votre commande {order_number}, nous vous livrons :
introduction_reminder: |
  Sauf erreur de notre part, les sommes suivantes restent impayées :
  Nous n'avons pas encore reçu le règlement des montants ci-dessous. | Votre compte présente un retard de paiement.
introduction_statement: |
  Factures ouvertes au {invoice_date} : | Voici la situation de votre compte dans nos livres.
  Situation du compte {customer_number} :
request_pro_forma: |
  Ce document ne vaut pas facture. | Merci de verser {gross} à l'avance sur {iban}. La facture définitive suivra.
  Pro forma sans valeur comptable.
request_quote: |
  Ce devis est valable jusqu'au {valid_until}. | Prix garantis jusqu'au {valid_until}.
  À retourner signé avant le {valid_until}.
request_order: |
  Merci de vérifier cette commande et de signaler toute erreur. | La livraison est prévue le {shipping_date}.
  Ceci n'est pas une facture.
request_delivery_note: |
  Veuillez contrôler la marchandise à la réception. | Reçu complet et en bon état : ______________
  La facture est envoyée séparément.
request_reminder: |
  Merci de verser {gross} sur {iban} avant le {due_date}. | Nous vous prions de régler le solde pour le {due_date}.
  Sans paiement de {gross} avant le {due_date}, nous engagerons le recouvrement.
request_statement: |
  Merci de rapprocher ce relevé de votre comptabilité. | Ce relevé est informatif et ne constitue pas une facture.
  Merci de régler les factures échues sur {iban}.
notice: |
  [reminder] Si vous avez déjà payé, ne tenez pas compte de ce rappel.
  [reminder,statement] Les règlements reçus après le {invoice_date} ne sont pas repris.
  [quote] Bon pour accord : ______________ | [quote,order,pro_forma] Sous réserve de disponibilité.
  [quote,order] Conditions après facturation : {payment_terms}.
  [delivery_note] Signalez tout manquant ou dommage sous 48 heures. | Une question ? Écrivez à {seller_email}.
open_number: |
  N° de facture | Facture | Pièce | Référence
open_date: |
  Date | Date de facture
open_due_date: |
  Échéance | Échue le
open_overdue: |
  Jours de retard | Retard
open_amount: |
  Montant | Montant facturé
open_paid: |
  Réglé | Payé
open_open: |
  Reste dû | Restant
open_balance: |
  Solde | Cumul
open_fee: |
  Frais de rappel | Frais de relance
open_total: |
  Total dû | Solde à régler | Total à payer | Total
