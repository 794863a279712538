# Forms, references, third parties and the rarer parts of a table. The most usual wordings come first.

party_name: |
  Nom | Raison sociale | Société | Dénomination | Entreprise | Nom ou raison sociale | Organisme | Dénomination sociale
  Nom légal | Nom complet | Nom de l'entreprise
party_trade_name: |
  Nom commercial | Enseigne | Appellation commerciale | Marque
party_contact: |
  Contact | Interlocuteur | Nom du contact | Personne de contact | Correspondant
party_unit: |
  Service | Département | Direction | Unité
party_street: |
  Adresse | Rue | Adresse 1 | N° et rue | Voie
party_extra: |
  Complément | Adresse 2 | Complément d'adresse
party_postcode: |
  Code postal | CP | C.P.
party_town: |
  Ville | Localité | Commune | Lieu
party_country: |
  Pays | Pays/région | État
party_gln: |
  GLN | Code GLN | Identifiant global | Adresse électronique | Code EAN
party_id: |
  Identifiant | ID | Code tiers | Identifiant privé
our_references: |
  Nos références | Références vendeur | Références fournisseur | Suivi du dossier
your_references: |
  Vos références | Références | Références acheteur | Informations de commande | Références du document
your_identifiers: |
  Vos identifiants | Vos informations | Identification client | Identifiants de l'acheteur
delivery_details: |
  Livraison | Informations de livraison | Détails de la livraison | Exécution
purchase_order: |
  N° de bon de commande | Bon de commande | Votre commande | N° de commande client | Référence du bon de commande
  N° de commande | Numéro de commande | Numéro de bon de commande | Votre n° de commande | Commande client
  Réf. commande acheteur | N° d'engagement | Votre bon de commande | Commande d'achat
beside_order: |
  N° de bon de vente | Notre commande | Référence acheteur | Confirmation de commande | Ordre de vente
  Notre n° de commande | N/Commande | N/Cde | N° de commande vendeur | N° de commande interne | Accusé de réception n°
  N° AR | Bon de vente | N° d'ordre de vente
coded_reference: |
  Référence comptable | Appel d'offres | Avis d'expédition | Avis de réception | Code service | Type de processus
  Service exécutant | Objet facturé | Lot | N° de marché | Cadre de facturation | Code routage | Imputation | Tarif
  Type de document | Identifiant de spécification | Processus métier | Identifiant d'objet facturé
  Code du moyen de paiement | Code douanier | Code analytique | N° de demande d'achat | Code structure
related_number: |
  Facture précédente | Facture liée | N° de facture antérieure | Remplace la facture | Facture associée
  N° de pro forma
third_party: |
  Représentant fiscal | Client final | Agent | Intermédiaire | Affactureur | Lieu d'intervention | Pour le compte de
  Transporteur | Fabricant | Courtier | Bénéficiaire du paiement | Maître d'œuvre | Site | Gestionnaire de réseau
  Syndic | Occupant | Assureur | Bailleur | Entreprise principale | Commissionnaire | Réservé par | Utilisateur final
  Mandataire
third_party_sentence: |
  Cette créance a été cédée à {party}. | Prestation réalisée chez {party}.
  Commande passée par l'intermédiaire de {party}. | Notre représentant fiscal est {party}.
  Transport assuré par {party}. | Les paiements sont traités par {party}. | Votre gestionnaire de réseau est {party}.
  Garantie souscrite auprès de {party}. | Expédié par {party}. | Réservé via {party}. | Client final : {party}
  Fabriqué par {party}.
order_line: |
  Votre commande {order_number} du {order_date} | Commande n° {order_number} du {order_date}
  Suivant votre bon de commande {order_number} | Commande #{order_number} passée le {order_date}
  V/Cde n° {order_number} du {order_date} | Cde {order_number}, BL {delivery_note_number} du {shipping_date}
  Cette facture concerne la commande {order_number}. | Objet : commande n° {order_number}
  Livré le {shipping_date} selon commande {order_number} | Merci pour votre commande {order_number}.
  Réf. commande : {order_number} | Selon bon de commande n° {order_number} du {order_date}
  Commande / date : {order_number} / {order_date} | Vos réf. : {order_number}
  Commande {order_number} passée par {buyer_contact} | Engagement n° {order_number}
due_banner: |
  {due} à payer avant le {due_date} | {due} dus le {due_date} | Montant à régler au {due_date} : {due}
  À payer le {due_date} : {due} | Total à payer avant le {due_date} : {due} | {due} à régler au plus tard le {due_date}
  Somme à payer au {due_date} : {due} | Échéance du {due_date} : {due}
adjustments: |
  Remises et frais | Remises et charges | Frais annexes | Remises et majorations
column_ean: |
  EAN | Code EAN | Code-barres | GTIN | Gencod
column_buyer_code: |
  Votre réf. | Réf. acheteur | Code client | Ligne cde
column_base: |
  Base prix | Qté de base | Par | Unité de prix
column_packaging: |
  Colisage | Cond. | PCB | Conditionnement
item_list_price: |
  Prix brut | Prix catalogue | Prix public | Tarif de base
item_allowance: |
  Rabais | Réduction de prix | Votre économie | Abattement
