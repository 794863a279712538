# Captions of the references in templates/grammar/references.yaml, abbreviated captions, and times of day.
# Wordings are in descending order of probability.
ref_advertiser_code: |
  Code annonceur | Réf. annonceur
ref_agency_code: |
  Code agence | Réf. agence
ref_agreement: |
  N° de convention | Contrat n° | N° contr.
ref_alternative_order: |
  N° de parution | N° externe
ref_arrival: |
  Arrivée | Date d'arrivée | Arrivée le | Check-in
ref_authorization: |
  N° d'autorisation | N° auto
ref_billing_cycle: |
  Cycle de facturation | Cycle
ref_billing_id: |
  ID de facturation | Profil de paiement | ID d'organisation
ref_billing_month: |
  Mois de facturation | Mois | Mois concerné
ref_booked_on: |
  Date de réservation | Réservé le
ref_booking: |
  N° de réservation | Réservation | N° résa | Dossier n°
ref_booking_code: |
  Référence de réservation | Référence dossier | PNR
ref_branch: |
  Agence | Établissement | Magasin | Ets
ref_campaign_dates: |
  Dates de diffusion | Dates de campagne
ref_cashier: |
  Caissier | Opérateur | Utilisateur | Réceptionniste
ref_changed_on: |
  Modifié le | Date de modification
ref_completed_on: |
  Terminé le | Date de sortie | Fin des travaux
ref_confirmation: |
  N° de confirmation | Confirmation
ref_deal: |
  N° d'accord | N° de campagne
ref_departure: |
  Départ | Date de départ | Départ le | Check-out
ref_end: |
  Date de fin | Fin de période | Jusqu'au
ref_entered_on: |
  Date de saisie | Saisi le | Confirmé le
ref_estimate: |
  N° d'estimation | Chiffrage n°
ref_folio: |
  N° de folio | Folio
ref_guest: |
  Hôte | Nom de l'hôte | Occupant
ref_incoterms: |
  Incoterm | Cond. de livraison
ref_job: |
  N° d'intervention | N° d'affaire | N° OR | N° dossier
ref_last_payment: |
  Dernier règlement | Dernier relevé
ref_ledger_entry: |
  N° d'écriture | N° interne | Journal
ref_licence: |
  N° de licence | ID de support
ref_loaded_on: |
  Date de chargement | Enlevé le
ref_membership: |
  N° de membre | Carte de fidélité | N° d'adhérent
ref_next_billing: |
  Prochaine facture | Renouvellement le
ref_nights: |
  Nuits | Nb de nuits
ref_passenger: |
  Passager | Voyageur
ref_persons: |
  Personnes | Nb pers. | Adultes/enfants
ref_picking_list: |
  Bon de préparation | N° prépa.
ref_posted_on: |
  Date comptable | Comptabilisé le
ref_printed: |
  Imprimé le | Date d'impression | Réédité le
ref_product_code: |
  Code produit | Code marque
ref_rate_plan: |
  Code tarif | Type de chambre
ref_receipt: |
  ID de paiement | N° de règlement
ref_receivable: |
  Compte collectif | Code groupe
ref_received_on: |
  Date d'entrée | Reçu le | Date d'appel
ref_reference: |
  Référence interne | N° de contrôle | N° chrono
ref_register: |
  Caisse | Terminal
ref_representative: |
  Représentant | Suivi par | Repr.
ref_room: |
  Chambre | N° de chambre | Ch.
ref_route: |
  Tournée | Circuit
ref_sales_order: |
  Notre commande | N/Cde | N° ARC
ref_seat: |
  Place | Siège
ref_service_code: |
  N° de trajet | Vol | Train
ref_shipment: |
  N° d'expédition | N° expéd.
ref_start: |
  Date de début | Début de période | Date d'effet
ref_subscription: |
  N° d'abonnement | ID d'abonnement
ref_ticket: |
  N° de ticket | Ticket | [passenger_transport,8] N° de billet
ref_transaction: |
  N° de transaction | ID de transaction
ref_travel_date: |
  Date de voyage | Départ | Aller
ref_unit: |
  N° de parc | N° de matériel
ref_unloaded_on: |
  Date de déchargement | Déchargé le
ref_voucher: |
  Voucher | Bon d'échange | Réf. externe
ref_warehouse: |
  Dépôt | Entrepôt
ref_waybill: |
  N° CMR | LTA | Connaissement
ref_weight: |
  Poids | Poids brut
short_invoice_number: |
  [-credit] N° fact. | N° pièce | N° doc. | [-credit] Fact. n° | N° | [-credit] No fac | Pièce
short_invoice_date: |
  [-credit] Date fact. | Date | Date pièce | Date doc. | [-credit] Dt fact.
short_due_date: |
  Éch. | Date éch. | Échéance | Dt éch.
short_order_number: |
  V/Réf. | V/Cde | N° cde | Réf. cde | Cde client | N° BC
short_order_date: |
  Date cde | Dt cde
short_customer_number: |
  Code clt | N° clt | Cpte client | Cli.
short_delivery_note_number: |
  N° BL | BL | B.L. n°
short_shipping_date: |
  Date livr. | Dt exp.
short_shipping_mode: |
  Transp. | Mode exp.
short_payment_terms: |
  Cond. règl. | Cond. pmt
short_payment_mode: |
  Mode règl. | Règl.
short_currency_code: |
  Dev. | Devise
short_seller_contact: |
  Repr. | Vend.
short_our_reference: |
  N/Réf. | N/Réf
short_page: |
  Page | P.
date_with_time: |
  [5] {date} {time} | {date} à {time} | {date} - {time} | {date}, {time} | {date} / {time} | {date}   {time}
time_format: |
  [3] {hh}:{mm} | [3] {hh}:{mm}:{ss} | [2] {hh}h{mm} | {hh} h {mm} | {hh}:{mm} CET
