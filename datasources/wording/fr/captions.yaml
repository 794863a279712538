# Wordings are in descending order of probability.

title: |
  [5] Facture | [6] FACTURE | Facture client | Facture de vente | Votre facture | Facture originale
  Duplicata de facture | [lawyer,accountant,consultant,6] Note d'honoraires | Facture (copie) | facture
  Facture commerciale | Facture de solde
  FACTURE - ORIGINAL | [-shipped] Facture de prestations | Facture définitive
  [lawyer,accountant,consultant,6] Mémoire d'honoraires
  Facture partielle | Facture rectificative | Facture de démonstration | Facture COPIE
  [builder,installer,garden,6] Facture de situation
  Facture électronique | Facture commerciale (380) | [lawyer,accountant,consultant,6] Note de frais et honoraires
  [lawyer,6] État de frais et honoraires
  [energy,water,telecom,hosting,software,insurance,cleaning] Facture mensuelle
  [software,hosting,telecom,6] Facture d'abonnement | [carrier,6] Facture de transport | [rental,6] Facture de location
  [builder,installer,garden,6] Facture de travaux
  Facture récapitulative | [energy,water,6] Facture de régularisation | [shipped] Facture export | Facture / Invoice
  [shipped] Facture - Bon de livraison
  [paid,10] Reçu | [paid,6] Facture / Reçu | [hotel,30] Note d'hôtel
title_credit: |
  [FR,3] <credit_note Avoir> | [FR,3] <credit_note AVOIR> | [-FR,4] <credit_note Note de crédit>
  [-FR,4] <credit_note NOTE DE CRÉDIT> | <credit_note Facture d'avoir> | <credit_note Avoir> client
  <credit_note NOTE DE CREDIT> | <credit_note FACTURE D'AVOIR> | <credit_note Avoir> sur facture
  Votre <credit_note avoir> | <credit_note Facture rectificative> | <credit_note Note d'avoir>
title_numbered: |
  [2] Facture n° {invoice_number} | [2] FACTURE N° {invoice_number} | Facture {invoice_number}
  Facture N° {invoice_number} | FACTURE {invoice_number} | Facture n°{invoice_number} | Facture #{invoice_number}
  FACTURE N°{invoice_number} | Facture : {invoice_number} | Facture numéro {invoice_number}
  Facture N° : {invoice_number} | Facture No {invoice_number} | Votre facture n° {invoice_number}
  Facture - {invoice_number} | Facture client {invoice_number}
  [lawyer,accountant,consultant,6] Note d'honoraires n° {invoice_number}
  Facture commerciale {invoice_number} | Facture de solde n° {invoice_number} | Facture {invoice_number} (copie)
  Facture rectificative {invoice_number} | Facture nº {invoice_number}
  FACTURE No. {invoice_number} | Facture réf. {invoice_number} | Facture / Invoice {invoice_number}
  Facture de vente {invoice_number} | [lawyer,accountant,consultant,6] Mémoire d'honoraires n° {invoice_number}
  [builder,installer,garden,6] Facture de situation n° {invoice_number} | Note n° {invoice_number}
title_numbered_credit: |
  [FR] <credit_note Avoir> n° {invoice_number} | [-FR] <credit_note Note de crédit> n° {invoice_number}
  [FR] <credit_note AVOIR> {invoice_number} | [-FR] <credit_note NOTE DE CRÉDIT> {invoice_number}
  <credit_note Facture d'avoir> N° {invoice_number} | <credit_note Avoir> {invoice_number}
title_dated: |
  [2] Facture n° {invoice_number} du {invoice_date} | FACTURE N° {invoice_number} du {invoice_date}
  Facture {invoice_number} du {long_date} | Facture {invoice_number} - {invoice_date}
  Facture N°{invoice_number} en date du {invoice_date} | Facture {invoice_number} émise le {invoice_date}
  FACTURE {invoice_number} DU {invoice_date} | Facture n° / date : {invoice_number} / {invoice_date}
  Votre facture n° {invoice_number} du {long_date} | Note d'honoraires {invoice_number} du {invoice_date}
  Pièce n° {invoice_number} datée du {invoice_date}
title_dated_credit: |
  [FR] <credit_note Avoir> n° {invoice_number} du {invoice_date}
  [-FR] <credit_note Note de crédit> {invoice_number} du {invoice_date}
  <credit_note AVOIR> {invoice_number} - {invoice_date}
place_and_date: |
  [2] {town}, le {long_date} | {town}, le {invoice_date} | Le {long_date} | À {town}, le {invoice_date}
  Le {invoice_date} | Fait à {town}, le {long_date} | Date : {invoice_date} | {invoice_date} | {town} le {invoice_date}
page_number: |
  Page {page}/{pages} | Page {page} sur {pages} | Page {page} / {pages} | {page}/{pages} | Page {page}
  {page} / {pages} | Page : {page} | Page {page} de {pages} | Folio {page} | - {page} - | Feuillet {page}/{pages}

invoice_number: |
  Facture n° | N° de facture | Numéro de facture | Numéro | Numéro de la facture | N° facture | N° | Facture
  Facture N° | Réf. facture | Référence | N° de pièce | N° document | Facture no | Numéro facture | No de facture
  Facture # | Référence de la facture | Pièce n° | Numéro du document | Fact. n° | Nº facture | Facture numéro | Réf.
  Num. facture | Document n° | N° de la facture | Identifiant de la facture | N° de note | Notre facture n°
  Facture nº
  Facture N°. | N° fact. | N° Fact | Fac. n° | No facture | No. de facture | Nr facture | Num. de facture
  Numéro de pièce | N° pièce | Pièce | N° du document | Numéro de document | Référence facture | Réf. de la facture
  Référence du document | Votre facture n° | Facture client n° | Facture de vente n°
  [lawyer,accountant,consultant,6] Note d'honoraires n° | Note n°
  ID facture | Identifiant facture | N° de facturation | N° d'ordre de la facture | Facture / Invoice n°
  Factuur / Facture n° | Numéro de facture (BT-1)
  [passenger_transport,60] Réservation / facture n°
invoice_number_credit: |
  [FR] <credit_note Avoir> n° | [-FR] <credit_note Note de crédit> n° | Numéro | N° | [FR] N° d'<credit_note avoir>
  N° document | [-FR] N° de <credit_note note de crédit> | Référence | N° de pièce
invoice_date: |
  [3] Date | [2] Date de facture | Date de facturation | Date d'émission | Date d'émission de la facture | Date facture
  Date de la facture | Émise le | Le | Date du document | En date du | Facturé le | Du | Date facturation
  Date d'établissement | Établie le | Émis le | Date de pièce | Date fact. | Date de création | Facture du
  Date d'emission | Date émission | Date de la pièce | Date pièce | Date doc. | Date document | Date de fact.
  Dt facture | Date d'édition de la facture | Facture émise le | Facture établie le | Facture éditée le | Facturée le
  Établi le | Fait le | Datée du | Créée le | Date de la note | Date facture / livraison | Date / Invoice date
  Datum / Date | Date d'émission (BT-2)
  [10] {town}, le
invoice_date_credit: Date | Date d'émission | Date du document | Émis le | Date de l'avoir | En date du
due_date: |
  [3] Date d'échéance | [2] Échéance | Date limite de paiement | Echéance | Date d'échéance du paiement
  À payer avant le | Date limite de règlement | À régler au plus tard le | À régler avant le | Échéance le
  Date échéance | Payable avant le | Date de règlement | Échéance de paiement | Payable le | Paiement dû le
  Date d'exigibilité | À payer pour le | Règlement au plus tard le | Date limite | Date d'echeance | Payable au
  Exigible le | Règlement attendu le | Date échéance règlement | Date d'éch. | Éch. | Ech. | Echéance le
  Date d'echéance | Échéance au | Échéance du | Échéance de règlement | Échéance de la facture | Échéance nette
  Échue le | À échéance du | A régler avant le | A payer avant le | À régler le | À payer le | À régler pour le
  À payer jusqu'au | À payer au plus tard le | Payable jusqu'au | Payable pour le | Payable au plus tard le
  Paiement avant le | Règlement avant le | Règlement au | Limite de paiement | Dernier délai de paiement
  Date de paiement prévue | Date limite de réception du paiement | Dû le | Exigibilité | Échéance / Due date
order_number: |
  N° de commande | Votre référence | Bon de commande | Commande n° | Vos réf. | Commande | Numéro de commande
  Réf. de commande | Votre commande | Réf. commande | N° commande | Vos références | V/Réf. | Référence client
  N° de bon de commande | BC n° | Réf. client | Commande client | N° cde | Votre n° de commande | Référence de commande
  V/Commande | N° d'engagement | Votre réf. | Ordre d'achat | Cde n° | N° BC | Réf. bon de commande | Commande d'achat
  Référence acheteur | Votre commande n° | Votre bon de commande | Votre n° de cde | V/Cde | V/Ref | V. réf. | Vos refs
  Votre référence commande | Votre réf. commande | Réf. cde | Réf. cde client | Réf. commande client
  N° commande client | N° cde client | Référence commande | Référence de la commande | Réf. de la commande
  Numéro de la commande | Numéro de bon de commande | Numéro du bon de commande | Bon de commande n° | Bon de cde
  N° de BC | BDC | N° BDC | Réf. BC | Cde | Cmd n° | N° cmde | No de commande | Commande web | N° d'ordre d'achat
  N° de PO | Engagement juridique | Numéro d'engagement | N° EJ | Selon commande | Commande / Order no.
order_date: |
  Date de commande | Date commande | Commandé le | Commande du | Date de la commande | Date d'achat | Date cde
  Votre commande du | Passée le | Date du bon de commande | Commande reçue le | Date BC
customer_number: |
  N° client | Code client | Numéro de client | Client n° | Numéro client | N° de client | Compte client | Client
  Identifiant client | Votre n° client | N° de compte client | ID client | N° d'abonné | Code tiers | N° adhérent
  Votre numéro client | Votre code client | Cpte client | Code clt | N° clt | N° de compte de facturation
  Compte de facturation | Compte tiers | N° payeur | N° de sociétaire | Identifiant abonné | N° de locataire
corrected_number: |
  Facture d'origine | Avoir sur facture | Facture concernée | Facture initiale | Se rapporte à la facture
  Facture rectifiée | N° de facture d'origine | Référence à la facture antérieure | Sur facture n° | Facture annulée
  En référence à la facture
our_reference: |
  Notre référence | N/Réf. | Nos références | N° de dossier | Notre commande | Dossier | Affaire | Réf. interne
  N° d'intervention | Ordre de réparation | N° de réservation | Fiche de travail | Nos réf. | N/Cde | N/Ref
  Notre dossier | N° d'affaire | N° d'OR | N° de sinistre | Bon d'intervention | N° de séjour | Accusé de réception
quote_number: Devis n° | N° de devis | Suivant devis | Réf. devis | Offre n° | Notre offre
contract_number: N° de contrat | Contrat | Contrat n° | N° d'abonnement | N° de police | Marché n° | Convention
project_number: N° de projet | Code projet | Code affaire | N° de chantier | Code site | Projet n°
supplier_number: N° fournisseur | Code fournisseur | Notre n° de fournisseur | Compte fournisseur
cost_centre: Centre de coût | Code service | Imputation | Code analytique | Ligne budgétaire
other_number: |
  Tournée | Caisse | Magasin | Dépôt | Agence | Secteur | N° de lot | Journal | N° de séquence | Point de vente
  N° d'agrément | Chambre | N° de compteur | Point de livraison (PDL) | Immatriculation | N° de série | N° EORI
  N° d'accise | Caissier | Code représentant | N° de ligne | Identifiant REP | N° ORIAS
delivery_note_number: |
  Bon de livraison | N° de BL | BL n° | N° de livraison | Note d'envoi | Bordereau de livraison | Livraison n° | N° BL
  Réf. livraison | Bon d'expédition | Lettre de voiture | N° d'expédition
shipping_date: |
  Date de livraison | Livré le | Date d'expédition | Expédié le | Date livraison | Livraison le | Date d'envoi | Date BL
  Envoyé le | Livraison du | Date de départ | Date d'enlèvement
service_date: |
  Date de prestation | Date de la vente | Date d'exécution | Date d'intervention | Réalisé le | Date de service
  Fin des travaux
period: |
  Période | Période de facturation | Période facturée | Prestations | Période concernée | Période de consommation
  Abonnement
other_date: |
  Date d'impression | Imprimé le | Date du devis | Date du contrat | Arrivée | Date d'effet | Dernier paiement | Départ
  Facture précédente | Date comptable | Date de début | Validé le | Prochaine facture | Prochain relevé | Date de relevé
  Valable jusqu'au | Fin d'engagement | Date de renouvellement | Client depuis le | Mise en circulation
  Garantie jusqu'au | Livraison souhaitée | Votre courrier du
shipping_mode: |
  Mode de livraison | Transporteur | Mode d'expédition | Livraison | Expédition | Expédié par | Transport | Mode d'envoi
  Livré par | Type de livraison | Mode de transport | Acheminement
parcel_number: |
  N° de colis | N° de suivi | Numéro de suivi | Colis n° | Suivi | Numéro de colis | N° d'envoi | Code de suivi
  Réf. colis | Suivi colis | N° de tracking | Récépissé
seller_contact: |
  Votre contact | Contact | Commercial | Affaire suivie par | Vendeur | Interlocuteur | Représentant | Émis par
  Votre conseiller | Dossier suivi par | Personne de contact
buyer_contact: Commandé par | À l'attention de | Demandeur | Contact client | Donneur d'ordre
currency_code: Devise | Monnaie | Montants exprimés en | Montants en | Devise de facturation
subject: Objet | Concerne | Projet | Chantier | Intitulé | Affaire | Mission | Libellé

seller: |
  Émetteur | Vendeur | Fournisseur | De | Informations vendeur | Prestataire | Expéditeur | Nos coordonnées
  Siège social | Émise par | Vendu par | Société | Facturé par | Entreprise | Emetteur | Informations sur le vendeur
  Coordonnées du vendeur | Coordonnées du fournisseur | Identité du vendeur | Émetteur de la facture | Émis par
  Établie par | Facture émise par | Facture de | Vendeur / Fournisseur | Fournisseur / Émetteur
  Prestataire de services | Créancier | Marchand | Vendu et expédié par | Notre société | Informations société
  De la part de | Vendeur / Seller | Vendeur (BG-4)
buyer: |
  Adresse de facturation | Client | Facturé à | Destinataire | Informations acheteur | Facturer à | Adressé à | À
  Acheteur | Facturation | Coordonnées client | Adresse du client | Doit | Pour | Vos coordonnées | Informations client
  Facture à | Client facturé | Nom du client | Débiteur | Vendu à | Informations sur l'acheteur
  Coordonnées de l'acheteur | Coordonnées du client | Coordonnées de facturation | Informations de facturation
  Votre adresse de facturation | Adresse facturation | Adr. de facturation | Adresse de facture
  Destinataire de la facture | Facture adressée à | Facturée à | Facture pour | Facture établie au nom de | Adressée à
  Client / Acheteur | Client payeur | Client à facturer | Identité du client | Entité facturée | Tiers facturé | Preneur
  Maître d'ouvrage | Titulaire du contrat | Souscripteur | Abonné | Payable par | Facturé à / Bill to | Acheteur (BG-7)
delivery: |
  [2] Adresse de livraison | Livré à | Livraison | Livrer à | Lieu de livraison | Adresse d'expédition | Expédié à
  Adresse du chantier | Lieu d'intervention | Destinataire de la livraison | Client livré | Envoyer à
  Adresse livraison | Adr. de livraison | Votre adresse de livraison | Livraison à | Livrée à | À livrer à | Expédier à
  Point de livraison | Site de livraison | Site livré | Réceptionnaire | Destinataire des marchandises
  Adresse d'intervention | Adresse des travaux | Adresse d'installation | Lieu de consommation | Lieu d'exécution
  Lieu de prestation | Coordonnées de livraison | Livré à / Ship to
attention: |
  À l'attention de {buyer_contact} | A l'attention de {buyer_contact} | Attn : {buyer_contact}
  A l'att. de {buyer_contact} | Contact : {buyer_contact} | c/o {buyer_contact}
  À l'attention de M./Mme {buyer_contact}
party_address: Adresse | Rue | Adresse postale | Siège
honorific: M. | Mme | Monsieur | Madame | Mr | M. et Mme | Mlle | M. ou Mme
company_honorific: Société | Service comptabilité | Établissements | Comptabilité fournisseurs
vat_number: |
  TVA | N° TVA | [FR,2] N° TVA intracommunautaire | [FR,2] TVA intracommunautaire
  [FR] Numéro de TVA intracommunautaire | Numéro de TVA | N° de TVA | [FR] N° de TVA intracommunautaire | TVA intracom.
  N° TVA intra. | [BE] N° d'entreprise | Numéro TVA | Identifiant TVA | TVA n° | N° intracommunautaire | T.V.A.
  TVA intra | N° d'identification TVA | [BE] TVA/BTW | Id. TVA | [FR] TVA CEE | [FR] N.I.I. | No TVA | Code TVA
  N° TVA intracom | N° TVA intracomm. | TVA intracomm. | TVA Intra. | N° intracom. | N° intra. | Num. TVA | Nº TVA
  N°TVA | N° T.V.A. | No de TVA | TVA UE | N° TVA UE | N° TVA CE | TVA IC | Ident. TVA | N° identifiant TVA
  Identification TVA | Numéro d'identification à la TVA | Identifiant à la TVA | N° d'identification intracommunautaire
  N° d'assujetti | [LU] N° d'identification à la TVA | N° IDE/TVA | TVA / VAT no.
seller_vat: |
  Notre n° de TVA | N° TVA | N° TVA intracommunautaire | Notre numéro de TVA | TVA fournisseur | N° TVA vendeur | N/TVA
  Notre identifiant TVA | TVA émetteur | Numéro de TVA | N° TVA société | Notre TVA | Notre n° TVA
  Notre n° TVA intracom. | Notre n° intracommunautaire | Notre TVA intracommunautaire | N/N° TVA | N/Id. TVA
  N° TVA fournisseur | N° de TVA du vendeur | N° TVA de l'émetteur | N° TVA du prestataire | Identifiant TVA du vendeur
  TVA vendeur | TVA de la société
buyer_vat: |
  Votre n° de TVA | N° TVA client | TVA client | Votre numéro de TVA | Votre n° TVA | N° de TVA du client | Votre TVA
  N° TVA intracommunautaire client | V/TVA | N° TVA intracom. client | TVA acheteur | Votre identifiant TVA
  N° TVA du preneur | N° intracom. client | [BE] Votre n° d'entreprise | TVA destinataire | Votre n° TVA intracom.
  Votre n° intracommunautaire | Votre TVA intracommunautaire | Votre n° d'identification TVA | V/N° TVA | V/Id. TVA
  Numéro de TVA du client | Numéro TVA client | TVA intra. client | TVA intracom. client | TVA du client
  Id. TVA client | Ident. TVA client | N° TVA acheteur | N° de TVA de l'acheteur | Identifiant TVA de l'acheteur
  N° TVA destinataire | N° TVA acquéreur | [FR] N.I.I. client | [FR] N° CEE client
seller_phone: Tél. | Tél | Téléphone | Tel | T | Tel. | [BE] GSM | Portable | Mobile | Standard | Service client
seller_fax: Fax | Télécopie | F | Téléfax
seller_email: E-mail | Email | Courriel | Mail | Mél | E
seller_website: Site web | Web | Site | Site internet | Internet | W
bank: Banque | Domiciliation | Nom de la banque | Établissement | Domiciliation bancaire
iban: |
  [8] IBAN | Compte | Code IBAN | N° de compte | Compte bancaire | N° IBAN | Numéro de compte | RIB / IBAN | Compte IBAN
  Cpte | I.B.A.N. | Sur le compte | Notre compte | IBAN n° | Numéro IBAN | Notre IBAN | IBAN du bénéficiaire
  IBAN / RIB | Identifiant international (IBAN) | N° de compte (IBAN) | Compte n° | Cpte bancaire | Compte bénéficiaire
  Compte à créditer | Compte de paiement | Compte / Payable à | Virement sur | À verser sur | Coordonnées bancaires
  [LU] CCPL | [BE] Compte financier
bic: |
  [4] BIC | Code BIC | BIC/SWIFT | SWIFT | Code SWIFT | SWIFT/BIC | B.I.C.
account_holder: Titulaire | Bénéficiaire | Titulaire du compte | À l'ordre de | Au nom de | Nom du bénéficiaire
payment_reference: |
  [BE,LU,3] Communication | [BE,structured,4] Communication structurée | Référence de paiement | Référence à rappeler
  Référence du paiement | Référence du virement | Libellé du virement | Réf. paiement | À mentionner lors du paiement
  Motif du virement | Référence à indiquer | [BE,structured] Comm. structurée | Avec la mention | Réf. à rappeler
  Référence de règlement | [BE,structured] VCS | Merci de rappeler | Référence paiement | Votre référence de paiement
  Réf. de paiement | Réf. virement | Référence de virement | Réf. règlement | Références à rappeler
  À rappeler lors du règlement | À rappeler avec votre paiement | À indiquer lors du virement
  À préciser sur le virement | Référence à mentionner | Référence à reporter | Mention à indiquer | Libellé à indiquer
  Libellé de virement | Intitulé du virement | Objet du virement | Motif du paiement | Motif de versement
  Communication de paiement | Communication à mentionner | Avec la communication | Identifiant de paiement
  [structured] Référence structurée | [structured] Référence QR | [structured] N° de référence
  [BE] Mededeling / Communication
payment_terms: |
  Conditions de paiement | Conditions de règlement | Délai de paiement | Règlement | Conditions | Modalités de paiement
  Délai de règlement | Paiement | Terme | Cond. de paiement | Modalités de règlement | Termes de paiement
payment_mode: |
  Mode de règlement | Mode de paiement | Moyen de paiement | Règlement | Paiement | Règlement par | Méthode de paiement
  Type de paiement | Paiement par | Moyen de règlement | Mode règl. | Type de règlement
payment: |
  Coordonnées bancaires | Règlement | Informations de paiement | Modalités de paiement | Paiement | Détails bancaires
  Comment payer ? | Références bancaires | Talon de paiement | Relevé d'identité bancaire
paid_on: <paid Payé> le | <paid Réglée> le | Date de paiement | <paid Acquittée> le | Règlement reçu le
transaction: N° de transaction | N° d'autorisation | Transaction | N° de ticket | Réf. transaction
buyer_iban: |
  Votre compte | Compte débité | Votre IBAN | Compte à prélever | IBAN du débiteur | Vos coordonnées bancaires
  Votre domiciliation | IBAN client | Compte prélevé | Prélevé sur | Votre RIB | IBAN du payeur
mandate: Référence du mandat | RUM | Mandat n° | Mandat SEPA
mode_transfer: Virement | Virement bancaire | Par virement | Virement SEPA | VIREMENT | Transfert bancaire
mode_direct_debit: |
  Prélèvement | Prélèvement automatique | [BE,LU,3] Domiciliation | Prélèvement SEPA | Prélèvement bancaire
mode_card: Carte bancaire | [FR] CB | Carte de crédit | [BE,2] Bancontact | Visa | Mastercard | Carte
mode_cash: Espèces | En espèces | Liquide | Cash
mode_cheque: Chèque | Chèque bancaire | Par chèque | CHQ
mode_online: PayPal | Paiement en ligne | En ligne | Lien de paiement | Stripe
terms_days: |
  {days} jours
terms_within: |
  {days} jours
terms_coded: |
  {days} jours net | {days} jours date de facture | À {days} jours | {days} jours nets | Sous {days} jours
  Net {days} jours | Paiement à {days} jours
terms_end_of_month: |
  {days} jours fin de mois | {days} jours FDM | Fin de mois + {days} jours | {days} j fin de mois
terms_on_receipt: |
  À réception | Comptant | À réception de facture | Paiement immédiat | Au comptant | Dès réception | Immédiat
notes: |
  Remarques | Notes | Commentaires | Observations | Conditions | Informations complémentaires | Mentions légales
  Important

column_position: |
  N° | # | Pos. | Ligne | Poste | No | N° ligne | Lig. | Item | Rang | Nº | Ord.
column_code: |
  Référence | Réf. | Code | Code article | Article | Réf | Réf. article | N° article | Code produit | Réf. produit | SKU
  Art. | Code art. | EAN
item_code: Réf. | Référence | Code | Code article | SKU | Art.
column_description: |
  [4] Désignation | [3] Description | Libellé | Produit | Article | [-shipped] Prestation | Détail | Intitulé
  Prestations | Désignation des produits | Produit / Service | Dénomination | [-shipped] Nature de la prestation
  Articles | Objet | Designation | [-shipped] Description des travaux | Libellé article | Nom du produit | Service
  Détails | [-shipped] Désignation des prestations | Désignation de l'article | Désignation article
  Désignation produit | Désignation des articles | Désignation des ouvrages | [shipped] Désignation des marchandises
  Désign. | Description du produit | Description de l'article | Description des services | Descriptif
  Détail des prestations | Détail de la facture | Libellé produit | Libellé de la prestation | Libellés | Produits
  Produits et services | Article / Désignation | Nom de l'article | Nom | Nature | Rubrique | Élément | Texte
  [-shipped] Diligences | Désignation / Description
column_quantity: |
  [4] Qté | [4] Quantité | [hours,12] Heures | [days,12] Jours | Qte | Nombre | Qté. | Quant. | Nb
  [shipped] Qté livrée | Nbre | Qté facturée | [hours,6] Nb d'heures | [days,6] Nb jours | Quantités | Unités | Qt
  Quantite | Q. | Volume | Qtés | Quantité facturée | Qté fact. | Qte fact. | [shipped] Quantité livrée
  [shipped] Qté liv. | [shipped] Livré | Qté / Unité | Qté / heures | Quant | Qtt | Qtité | Nb. | Nbr | Nb unités
  Nombre d'unités | Pièces | Pces | Consommation | [hours,6] Durée | [hours,6] Temps passé | [days,6] Nombre de jours
  Qté / Qty
column_unit: Unité | U | Un. | Unités | Cond. | U.M. | Unité de vente | UV | Unit. | Mesure | Conditionnement | Par
column_unit_price: |
  [2] Prix unitaire | [-inclusive,2] Prix unitaire HT | [-inclusive,2] PU HT | P.U. | Prix | [-inclusive] P.U. HT | PU
  Prix unit. | [inclusive,3] Prix unitaire TTC | [inclusive,3] PU TTC | [BE,LU,-inclusive,3] Prix HTVA
  [BE,inclusive,3] Prix TVAC | Tarif | [hours,9] Taux horaire | [days,9] Tarif journalier | [-inclusive] Prix HT
  [-inclusive] Prix unit. HT | [-inclusive] Prix net | [BE,LU,-inclusive,3] P.U. HTVA | Prix/unité | Px unit. | Prix U.
  Coût unitaire | Prix à l'unité | [-inclusive] P.U. H.T. | Montant unitaire | [-inclusive] Prix unitaire net
  [-inclusive] PU net | [-inclusive] P.U. net HT | [-inclusive] PU net HT | [-inclusive] P.U.H.T. | [-inclusive] PUHT
  [-inclusive] Prix U. HT | [-inclusive] Prix unitaire (HT) | [-inclusive] Prix unitaire hors {tax}
  [-inclusive] Px unit. HT | [-inclusive] Tarif HT | [-inclusive] Prix net de l'article | [inclusive] P.U. TTC
  [inclusive] Prix TTC | [inclusive] Prix unit. TTC | Prix un. | P. unit. | Pr. unit. | Px U. | Prix par unité
  Prix/pce | Prix pièce | Tarif unitaire | Prix de vente | PV unit. | Unitaire | Prix / Price
column_discount: |
  Remise | Rem. | % Rem. | Remise % | Réduction | Rem. % | % remise | Ristourne | R. % | Rabais | Réd. | Remise (%)
column_levy: Éco-part. | Éco-participation | Écotaxe | DEEE | Éco-contribution | Cotisation
column_vat_rate: |
  [3] {tax} | % {tax} | Taux {tax} | {tax} % | Taux de {tax} | Taxe | {tax} (%) | Taxes | Tx {tax} | Taux | Tx | %
column_vat_amount: Montant {tax} | {tax} | Total {tax} | Mt {tax} | Montant de la {tax} | Montant taxe
column_total: |
  [-inclusive,3] Total HT | [-inclusive,3] Montant HT | [2] Total | [2] Montant | [inclusive,4] Total TTC
  [inclusive,3] Montant TTC | [BE,LU,-inclusive,5] Total HTVA | [BE,inclusive,5] Total TVAC | Prix total
  [-inclusive] Prix total HT | Sous-total | [BE,LU,-inclusive,4] Montant HTVA | [-inclusive] Montant net
  [-inclusive] Total H.T. | Total ligne | [-inclusive] Net HT | [-inclusive] Montant H.T. | Montant total | Valeur
  [-inclusive] Mt HT | Somme | [-inclusive] Total net | P.T. | [-inclusive] Montant net HT | [-inclusive] Total net HT
  [-inclusive] Montant total HT | [-inclusive] Total (HT) | [-inclusive] Total hors taxes
  [-inclusive] Montant hors {tax} | [-inclusive] Total ligne HT | [-inclusive] Sous-total HT | [-inclusive] Mnt HT
  [-inclusive] PT HT | [-inclusive] Valeur HT | [-inclusive] Montant net de la ligne | [inclusive] Prix total TTC
  [inclusive] Total (TTC) | [inclusive] Mt TTC | Montant ligne | Montant facturé | Montants | Mont. | Px total
  Coût total | Montant / Amount
column_other_price: PU TTC | Prix TTC | Prix unitaire TTC | [BE] Prix TVAC
column_other_total: Total TTC | Montant TTC | TTC | [BE,3] Total TVAC | Prix total TTC
column_date: Date | Jour | Date de prestation | Livré le | Le
with_currency: |
  [2] {caption} ({currency}) | {caption} {currency} | [2] {caption} en {currency} | {caption} (en {currency})
item_discount: Remise {percent} | Remise de {percent} | Réduction ({percent}) | Remise | Promotion | Geste commercial
item_levy: Dont {levy} | dont {levy} | Y compris {levy} | {levy} incl.
group_total: Sous-total | Total section | Total du lot | Total partiel | S/Total
carried_forward: À reporter | Total à reporter | Sous-total page | A reporter
brought_forward: Report | Report page précédente | Total reporté | Montant reporté

subtotal: |
  [4] Sous-total | [-inclusive,2] Sous-total HT | Sous total | Total produits | Total des articles
  [-inclusive] Total brut HT | [inclusive] Sous-total TTC | [shipped] Total marchandises | Total des lignes
  [-shipped] Total prestations | Montant des articles | S/Total | [BE,LU,-inclusive] Sous-total HTVA | Total partiel
  Somme des lignes | Montant brut | Somme des montants nets des lignes | Total avant remise | Sous-total articles
  Total brut
discount: |
  Remise {percent} | [2] Remise | Remise ({percent}) | Remise globale | Réduction | Remise commerciale | Total remise
  Ristourne {percent} | Rabais | Code promo | Remise exceptionnelle | Bon de réduction | Remise de {percent}
  Remise fidélité
shipping: |
  [2] Frais de port | Frais de livraison | Livraison | Port | Frais d'expédition | Transport | Frais de transport
  Frais d'envoi | Port et emballage | Expédition | Participation au port | Frais d'acheminement
fee: |
  Frais de dossier | Frais administratifs | Frais de gestion | Supplément | Frais divers | Frais de facturation
  Emballage | Surcharge carburant | Frais de service | Frais fixes | Majoration | Autres frais | Total des charges
  Frais annexes
advance: |
  Facture d'acompte {reference} | Acompte à déduire | Acompte déjà facturé | Déduction acompte {reference}
  Déjà facturé | Provision à déduire | Situation précédente
total_net: |
  [FR,5] Total HT | [BE,LU,5] Total HTVA | Montant HT | Total H.T. | Montant total hors taxes | Total hors {tax}
  Total net HT | Total hors taxe | Total hors taxes | Net HT | [BE,LU,2] Montant HTVA | Sous-total HT | Montant total HT
  Base HT | Total (HT) | Montant hors taxes | Base imposable | Montant net | Total net | HT | [BE,LU] Hors {tax}
  Prix total HT | Total général HT | [BE] Total excl. {tax} | Montant H.T. | Net commercial | Total HT net
  Total avant taxes | Total des bases HT | Montant total hors {tax} | Total net hors taxes | Montant net HT
  Montant HT net | Total HT remisé | Total HT après remise | Total facture HT | Total HT facture
  Total de la facture HT | Total de la facture hors {tax} | Montant hors {tax} | Montant total H.T. | Net H.T.
  Net hors taxes | Total net H.T. | Somme HT | Mt HT | Mt total HT | Tot. HT | H.T. | Hors taxes | Sous-total hors taxes
  Total sans {tax} | Total avant {tax} | Montant avant taxes | Total imposable | Montant imposable | Base hors taxes
  Total base HT | [-shipped] Total honoraires HT | [BE,LU] Total H.TVA | [BE,LU] HTVA | Total HT / Net total
reduced_base: Base imposable | Base {tax} | Base après escompte | Base taxable | Montant soumis à la {tax}
total_vat: |
  [2] Total {tax} | [2] {tax} | Montant {tax} | Montant de la {tax} | Montant total de la {tax} | Total taxes | Taxes
  {tax} totale | Total de la {tax} | Montant total {tax} | {tax} due | Total des taxes | Taxe | Mt {tax}
  {tax} collectée | + {tax} | Montant de {tax} | Total montant {tax} | {tax} à payer | Cumul {tax} | {tax} facturée
  Montant total de {tax} | Total de {tax} | {tax} total | Tot. {tax} | Mont. {tax} | Mt total {tax} | Montant des taxes
  Montant taxes | Total taxe | Taxes totales | Somme {tax} | Valeur {tax} | Total {tax} facturée | {tax} applicable
  {tax} en sus | {tax} sur les débits | {tax} sur encaissements | Taxe sur la valeur ajoutée | {tax} / VAT
vat_line: |
  [3] {tax} {rate} | {tax} ({rate}) | {tax} à {rate} | Total {tax} {rate} | Montant {tax} {rate} | {rate} {tax}
  {tax} au taux de {rate} | Montant {tax} ({rate}) | + {tax} {rate} | Taxe {rate} | {tax} taux {rate} | {tax} de {rate}
vat_line_with_base: |
  {tax} {rate} sur {base} | {tax} à {rate} sur {base} | {tax} {rate} (base {base}) | {tax} ({rate} de {base})
  {rate} sur {base} | {tax} sur {base} à {rate} | Base {base} - {tax} {rate}
included_total_vat: Dont {tax} | dont {tax} | {tax} incluse | {tax} comprise | Dont taxes | Total {tax}
included_vat_line: |
  Dont {tax} {rate} | Dont {tax} ({rate}) | dont {tax} à {rate} | {tax} {rate} incluse | {tax} {rate}
  Y compris {tax} {rate}
included_vat_line_with_base: Dont {tax} {rate} sur {base} | {tax} {rate} incluse (base {base}) | {tax} {rate} sur {base}
total_with_rate: Total TTC ({tax} {rate} incluse) | Total {tax} {rate} comprise | Total avec {tax} à {rate}
total_gross: |
  [FR,LU,6] Total TTC | [BE,5] Total TVAC | [2] Total | Montant TTC | [-untaxed] Montant total {tax} comprise
  Total T.T.C. | Montant total | Montant total TTC | Total général | Total facture | [BE,2] Montant TVAC
  [-untaxed] Total {tax} comprise | Total de la facture | Total (TTC) | Montant de la facture
  [-untaxed] Total {tax} incluse | TTC | Total toutes taxes comprises | Prix total TTC | Total général TTC
  Montant facturé | Total TTC | Montant global | [-untaxed] Total avec taxes | Net TTC | Total facture TTC
  Total TTC facture | Total de la facture TTC | Montant TTC de la facture | Montant total de la facture
  Montant de votre facture | Total de votre facture | Montant facture | Total facturé | Total facturé TTC
  Montant T.T.C. | Montant net TTC | Total net TTC | Somme TTC | Somme totale | Mt TTC | Tot. TTC | T.T.C.
  Montant toutes taxes comprises | [-untaxed] Total taxes comprises | [-untaxed] Total taxes incluses
  [-untaxed] Total avec {tax} | [-untaxed] Montant {tax} incluse | Grand total | Total final | Total du document
  [BE] Total TVA incl. | [BE] TVAC | [BE] Total général TVAC | Total TTC / Total
total_gross_credit: Total TTC | Total | [BE] Total TVAC | Total de l'avoir | Montant TTC | Montant total | Total crédité
amount_due: |
  [3] Net à payer | Total à payer | À payer | Montant à payer | Montant total à payer | Montant dû | NET A PAYER
  Total à régler | Net à payer TTC | Montant à régler | Total dû | A payer | Somme à payer | Net à régler
  Total TTC à payer | Somme due | À régler | Montant net à payer | Total net à payer | Montant restant à payer
  Vous devez | Montant total dû | Montant TTC à payer | Montant à payer TTC | Net à payer T.T.C. | Total à payer TTC
  Total TTC à régler | Montant total à régler | Somme à régler | Somme totale à payer | Montant à verser
  Montant à virer | Montant exigible | Total exigible | Net dû | Dû | A régler | Total a payer | En notre faveur
  Total en notre faveur | Montant dû pour paiement
amount_due_credit: |
  Net à déduire | À rembourser | Montant à rembourser | En votre faveur | Net à votre crédit | Total à déduire
balance: Reste à payer | Solde à payer | Solde dû | Solde | Reste dû | Restant dû | Reste à régler | Solde restant
amount_paid: |
  Acompte | Déjà payé | Acompte versé | Déjà réglé | Montant payé | Acomptes | Règlements reçus | Montant réglé
  Acompte reçu | Paiements | Versements | Total perçu | Montant déjà payé | Acomptes perçus | Arrhes versées
  Provision reçue | Mensualités réglées | Vos règlements
paid_in_full: |
  <paid Payé> | Déjà <paid réglé> | Montant <paid payé> | <paid Réglé> par {payment_mode} | <paid Payé> le {paid_on}
  {payment_mode} | Règlement du {paid_on} | Total <paid réglé> | Règlements
total_quantity: Quantité totale | Nombre d'articles | Total pièces | Nombre de colis | Total quantités
early_total: |
  Si paiement avant le {early_date} | Total avec escompte de {early_percent} | Si paiement sous {early_days} jours
  Net escompte déduit
previous_balance: |
  Solde précédent | Ancien solde | Dernière facture | Solde antérieur | Solde de la facture précédente | Report de solde
  Montant de la dernière facture | Solde reporté
previous_payment: Votre dernier règlement | Reçu depuis | Votre versement | Encaissements
rounding: Arrondi | Écart d'arrondi | Arrondi espèces | Ajustement
vat_rate: |
  Taux | Taux {tax} | % {tax} | {tax} | Taux de {tax} | % | {tax} % | Tx | Taux (%) | Code {tax} | Taxe | Pourcentage
vat_base: |
  Base HT | Base | Base {tax} | Base imposable | Montant HT | [BE,LU,2] Base HTVA | HT | Total HT | Assiette
  Base taxable | Bases | Net | Hors taxes
vat_amount: |
  Montant {tax} | {tax} | Montant | Total {tax} | Mt {tax} | Taxe | Montant de {tax} | Montant taxe | {tax} due
  Valeur {tax} | Total taxe | Mont. {tax}
vat_gross: TTC | Total TTC | Total | Montant TTC | [BE] TVAC
vat_sum: Total | Totaux | Cumul

signature: |
  Signature | Date | Nom | Bon pour accord | Cachet et signature | Signature du client | Reçu par | Pour réception
  Visa | Chauffeur
stamp: COPIE | ORIGINAL | DUPLICATA | REÇU | COMPTABILISÉ | BON À PAYER | VALIDÉ | SAISI | VÉRIFIÉ | EXEMPLAIRE CLIENT
stamp_paid: <paid PAYÉ> | <paid ACQUITTÉE> | <paid PAYÉE> | <paid RÉGLÉ> | <paid Pour acquit> | <paid FACTURE ACQUITTÉE>
scan_to_pay: Scannez pour payer | Payez avec votre application bancaire | Paiement par code QR | Scannez et payez
page: Page | Folio | Feuillet | N° de page
contact: Contact | Coordonnées | Nous contacter | Nous joindre
bank_details: Coordonnées bancaires | Banque | Détails bancaires | Références bancaires | RIB
payer: Donneur d'ordre | Payeur | Débiteur | Payable par
remit_to: À adresser à | Bénéficiaire | Règlement à envoyer à | Payable à
amount_enclosed: Montant joint | Montant versé | Votre règlement
slip_title: Ordre de virement | Talon de paiement | Coupon de règlement | Papillon à joindre
tear_off: |
  À détacher et à joindre à votre règlement | Découpez ici | Partie à conserver ci-dessus
  Détachez suivant le pointillé
mail_from: De | Expéditeur
mail_to: À | Destinataire
mail_sent: Envoyé | Date | Reçu
hours: Heures | Durée | Temps | Temps passé
return_number: N° de retour | Numéro RMA | Code retour
return_reason: Motif | Code motif | Motif du retour
terms_title: |
  Conditions générales de vente | CONDITIONS GÉNÉRALES | Conditions de vente et de livraison | Extrait de nos CGV
time_sheet_title: Feuille de temps | Relevé d'heures {month} | Compte rendu d'activité | Détail des prestations
return_title: Bon de retour | Formulaire de retour | Retours et échanges | Formulaire de rétractation
