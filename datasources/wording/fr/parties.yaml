# Operators, groups, and the parties and contacts that stand beside the buyer. The most usual wordings come first.

party_operator: |
  Exploité par {name} | {brand} est exploité par {name} | {brand} est une enseigne de {name}
  Société d'exploitation : {name} | {brand} c/o {name} | {brand} est une marque de {name} | Raison sociale : {name}
  Établissement secondaire de {name} | Siège social : {name} | Facture émise par {name}
  {name}, société indépendante franchisée {other} | {name} exerçant sous l'enseigne {brand}
party_group: |
  {name}, membre du groupe {other} | {name}, filiale de {other} | {name} est une société du groupe {other}
  {name} - concessionnaire {other}
party_attention: |
  À l'attention de {name} | Société {name} | Sté {name} | Ets {name}
party_care_of: |
  c/o {other} | Chez {other} | C/O {other} | Aux bons soins de {other} | Représenté par {other}
party_billing_contact: |
  Contact facturation | Contact technique | Commandé par | Titulaire du compte | Licence accordée à | Vos coordonnées
party_guest: |
  Nom du client hébergé | Voyageur | Occupant | Passager | Réservé par | Participant | Conducteur
party_user: |
  Commandé par | Demandeur | Interlocuteur | Utilisateur | Porteur de la carte | Vendeur | Commercial | Suivi par
party_agency: |
  Agence | Client final | Annonceur | Mandataire | Réservé via | Groupe | Centrale d'achat | Pour le compte de
party_remit: |
  Règlement à adresser à | Adresse de paiement | Chèque à l'ordre de | Payable à | Adresse de règlement
party_post_box: BP {number} | CS {number} | TSA {number}
party_own_vat: |
  Notre n° TVA | Notre n° de TVA | N° TVA fournisseur | Notre identifiant TVA | N/TVA
party_country_vat: |
  {caption} {place} | {caption} ({place})
