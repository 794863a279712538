# One wording per line. A wording is skipped if one of its placeholders has no value.

pay_transfer: |
  Merci de verser {due} sur le compte {iban} avant le {due_date} avec la communication {payment_reference}.
  Paiement à {term} par virement bancaire.
  Facture payable avant le {due_date}.
  En votre aimable règlement de {due} au plus tard le {due_date}.
  Merci de nous faire parvenir votre règlement avant le {due_date}.
  Veuillez régler le montant de {due} dans les {term} sur le compte {iban}.
  Règlement par virement à l'ordre de {seller_name} avant le {due_date}.
  Échéance : {due_date}, par virement, pour un montant de {due}.
  Nous vous remercions de régler cette facture sous {term} en rappelant le numéro de facture {quoted_number}.
  À régler pour le {due_date} sur le compte IBAN {iban} (BIC {bic}).
  Merci d'utiliser la communication suivante pour votre paiement : {payment_reference}, compte {iban}, avant le {due_date}.
  Conditions de règlement : {payment_terms}, soit le {due_date}.
  La somme de {due} est exigible le {due_date}.
  Cette facture est payable dans un délai de {term} à compter de sa date d'émission.
  Prière de virer le montant total sur notre compte {iban} pour le {due_date}.
  Nous vous prions de bien vouloir régler la facture {invoice_number} avant le {due_date}.
  Montant à payer : {due}, échéance le {due_date}.
  Valeur en votre aimable règlement au {due_date}.
  Virement à effectuer sous {term} avec la référence {payment_reference}.
  Le paiement est attendu sur le compte ci-dessous au plus tard le {due_date}.
  Paiement : {payment_terms}, par virement sur {iban}.
  Règlement par virement au {due_date}
  Net à payer au {due_date} : {due}
  {payment_terms}, échéance au {due_date}
  Votre règlement de {due} doit nous parvenir au plus tard le {due_date}.
  La facture n° {invoice_number} du {invoice_date} arrive à échéance le {due_date}.
  À verser avant le {due_date} au compte {iban} de {seller_name}.
  Payable net jusqu'au {due_date}. Avec nos remerciements.
  Passé le {due_date}, des pénalités de retard seront appliquées.
  Nos coordonnées bancaires : {bank}, {iban}, {bic}. Date limite : {due_date}.
  Bénéficiaire : {seller_name}, IBAN : {iban}, référence : {payment_reference}, échéance : {due_date}
  Nous vous saurions gré de virer {due} d'ici au {due_date} en indiquant {payment_reference}.
  Cette somme est à acquitter pour le {due_date} dernier délai.
  Par chèque à l'ordre de {seller_name} ou par virement, avant le {due_date}.
pay_now: |
  Facture payable à réception.
  Payable au comptant sur le compte {iban}.
  Merci de régler {due} dès réception de la présente.
  En votre aimable règlement par retour, avec la référence {payment_reference}.
  Paiement comptant, sans escompte.
  Payable dès réception à {seller_name}, IBAN {iban}.
  À régler sans délai : {due}, référence {payment_reference}.
  Payable au grand comptant.
  Valeur en votre aimable règlement à réception.
pay_otherwise: |
  Mode de règlement : {payment_mode}. À régler avant le {due_date}.
  La somme de {due} est à régler pour le {due_date}.
  Paiement à {term}.
  Règlement à l'ordre de {seller_name}.
  Conditions de paiement : {payment_terms}.
  Vous pouvez payer sur {seller_website} jusqu'au {due_date}.
  Règlement par {payment_mode} au {due_date}.
  {payment_mode} de {due} à échéance du {due_date}.
quote_reference: |
  Merci de rappeler la référence {payment_reference} lors de votre paiement.
  [BE,structured,3] Veuillez mentionner la communication structurée {payment_reference}.
  Merci d'indiquer le numéro de facture {quoted_number} dans le libellé du virement.
  [BE,LU] Communication : {payment_reference}
  Merci d'utiliser la communication suivante pour votre paiement : {payment_reference}
  Référence à rappeler avec votre règlement : {payment_reference}
  Veuillez indiquer {payment_reference} en référence de votre virement.
  Pour un traitement rapide, indiquez uniquement {payment_reference}.
  Libellé à utiliser pour le virement : {payment_reference}
  Prière de rappeler le n° de facture {quoted_number} lors du règlement.
  [-structured] Merci de rappeler notre référence de dossier {other_reference} avec votre paiement.
  {payment_reference} (à rappeler lors de tout règlement)
  Inscrivez {payment_reference} au dos de votre chèque.
  À mentionner impérativement sur votre virement : {payment_reference}
  Sans la référence {payment_reference}, votre paiement ne pourra être identifié.
  Motif du paiement : {payment_reference}
  Précisez {payment_reference} dans l'objet du virement.
will_debit: |
  Le montant de {due} <direct_debit sera prélevé> le {due_date} sur votre compte {buyer_iban}.
  Cette facture sera réglée par <direct_debit prélèvement automatique> le {due_date}.
  [BE,LU,2] Ne pas payer : ce montant sera encaissé par <direct_debit domiciliation> vers le {due_date}.
  <direct_debit Prélèvement SEPA> sur le compte {buyer_iban}, mandat {mandate}.
  Montant <direct_debit prélevé> le {due_date} : {due}
  Vous n'avez rien à faire : votre compte <direct_debit sera débité> à partir du {due_date}.
  Date de <direct_debit prélèvement> : {due_date}
  Comme convenu, le total fait l'objet d'un <direct_debit prélèvement>.
  Le {due_date}, {due} <direct_debit seront prélevés> sur {buyer_iban} au profit de notre compte {iban}.
  Ce montant <direct_debit sera prélevé> sur votre compte le {due_date}.
  <direct_debit Prélèvement> effectué à partir du {due_date}
  Somme à <direct_debit prélever> au {due_date} : {due}
  Le <direct_debit prélèvement> interviendra le {due_date} sur l'IBAN {buyer_iban} (RUM {mandate}).
  Pensez à approvisionner votre compte {buyer_iban} pour le <direct_debit prélèvement> du {due_date}.
  Sauf avis contraire, nous <direct_debit prélèverons> {due} aux alentours du {due_date}.
  Facture à régler par <direct_debit prélèvement SEPA> à l'échéance du {due_date}.
was_paid: |
  Facture <paid acquittée>.
  Facture <paid payée> le {paid_on} par {payment_mode}.
  Le montant de {gross} a été <paid réglé> le {paid_on}.
  <paid Paiement reçu>, avec nos remerciements.
  <paid Payé> avec la carte se terminant par {card}.
  Cette facture est <paid déjà réglée> : merci de ne pas la payer à nouveau.
  <paid Pour acquit>, le {paid_on}.
  Statut : <paid payée>
refund: |
  Ce montant sera remboursé sur votre compte.
  Cet avoir se rapporte à la facture {corrected_number} du {corrected_date}.
  Montant à déduire de votre prochain règlement.
  La somme de {due} sera imputée sur vos factures ouvertes.
  Nous vous rembourserons {due} dans les prochains jours.
  Nous virerons {due} sur votre compte {buyer_iban}.
  Annule la facture n° {corrected_number} du {corrected_date}.
cash_discount: |
  Escompte de {early_percent} pour paiement sous {early_days} jours.
  En cas de paiement avant le {early_date}, déduisez {early_discount} ({early_percent}) et payez {early_total}.
  Escompte {early_percent} : {early_total} à payer jusqu'au {early_date}.
  Un escompte de {early_discount} ({early_percent}) est accordé pour tout règlement dans les {early_days} jours.
  Jusqu'au {early_date} avec {early_percent} d'escompte, ensuite net au {due_date}.
  Date limite d'escompte : {early_date}, escompte : {early_discount}
  Jusqu'au {early_date}, escompte de {early_percent}. Jusqu'au {due_date}, sans déduction.
greeting: |
  Madame, Monsieur, | Cher client, | Bonjour {person}, | Bonjour, | Chère cliente, cher client, | Messieurs, | Monsieur, | Madame,
introduction: |
  Veuillez trouver ci-dessous le détail de votre facture.
  Nous vous remercions de votre commande et vous facturons comme suit :
  Suite à votre commande n° {order_number} du {order_date}, nous vous facturons :
  Prestations réalisées en {month} :
  Nous vous prions de trouver ci-après notre facture pour les fournitures et services suivants.
  Cette facture couvre la période suivante : {period}.
  Comme convenu, voici notre facture.
  Merci d'avoir choisi {brand}.
  [shipped] Marchandises livrées le {shipping_date} :
  Conformément à votre bon de commande {order_number} :
  Frais et honoraires relatifs à : {subject}.
  Voici votre facture {invoice_number} d'un montant de {gross}.
  En exécution de votre commande {order_number}, nous vous facturons :
  Voici votre facture du {invoice_date} pour le compte client {customer_number}.
  Veuillez trouver notre facture n° {invoice_number} du {invoice_date}.
  Nos honoraires pour la période {period} s'établissent comme suit :
  Merci de votre séjour. Voici le détail de votre note.
  {buyer_name} doit à {seller_name} :
introduction_credit: |
  Nous portons à votre crédit les éléments suivants :
  En référence à la facture {corrected_number}, nous vous créditons :
  Nous avons bien reçu votre retour.
  Ce document rectifie notre facture {corrected_number} du {corrected_date}.
thanks: |
  Merci de votre confiance.
  Merci pour votre commande !
  Nous vous remercions de votre confiance.
  Merci de votre visite et à bientôt.
  Avec nos remerciements.
  Merci pour votre achat.
  Au plaisir de vous revoir.
  Toute l'équipe {brand} vous remercie.
  Nous restons à votre disposition.
  Merci de votre fidélité !
closing: |
  Cordialement, | Bien cordialement, | Veuillez agréer, Madame, Monsieur, nos salutations distinguées. | Bien à vous,
  Sincères salutations, | Avec nos meilleures salutations,
signer: |
  {seller_contact} | {seller_name} | L'équipe {brand} | Le service comptable | {seller_contact}, {seller_name} | Pour {seller_name}
conditions: |
  Nos conditions générales de vente s'appliquent à toute commande.
  Les marchandises restent la propriété de {seller_name} jusqu'au paiement intégral du prix.
  Toute réclamation doit nous parvenir par écrit dans les 8 jours.
  Conditions générales au verso.
  {brand} est une marque de {seller_name}.
  Tout retard de paiement entraîne de plein droit des intérêts, sans mise en demeure.
  En cas de litige, seuls les tribunaux de {town} sont compétents.
  {seller_name}, siège social à {town}, TVA {seller_vat}.
  Nos conditions sont consultables sur {seller_website}.
  Les marchandises voyagent aux risques et périls du destinataire.
  Aucun retour ne sera accepté sans notre accord préalable.
  Toute facture impayée sera majorée de 10 % à titre de clause pénale.
  Les avaries doivent être signalées au transporteur dans les 48 heures.
  Les articles sur mesure ne sont ni repris ni échangés.
  Les frais bancaires sont à la charge du client.
  Sauf erreur ou omission.
  Toute commande implique l'acceptation de nos conditions.
  [FR] Membre d'une association agréée, le règlement par chèque est accepté.
  Garantie de 2 ans pièces et main-d'œuvre sur présentation de ce document.
  Réserve de propriété : le transfert de propriété n'intervient qu'après complet paiement.
  {seller_website} est un site édité par {seller_name}.
  Établissement exploité par {seller_name}.
  {brand} est le nom commercial de {seller_name}.
  Facture émise par {seller_name}.
  [FR] {seller_name} au capital de 150 000 {currency} - RCS {town} - TVA {seller_vat}
  Vendu par {seller_name}, n° de TVA {seller_vat}
  Votre contrat est conclu avec {seller_name}.
  La société {seller_name} est identifiée à la TVA sous le numéro {seller_vat}.
  © {seller_name}. Tous droits réservés.
  Chaque rappel est facturé 7,50.
  Franco de port à partir de 150,00 HT.
  Tarif en vigueur au 01/03/2019.
  [FR] Clause de réserve de propriété (loi n° 80-335 du 12 mai 1980).
remarks: |
  Pour toute question, contactez {seller_contact} au {seller_phone}.
  Une question sur cette facture ? Écrivez à {seller_email}.
  Conservez cette facture, elle tient lieu de garantie.
  Tous les montants sont exprimés en {currency_code}.
  Merci de rappeler le numéro de facture et votre code client avec votre règlement.
  [inclusive,-untaxed] Nos prix s'entendent {tax} comprise.
  Document généré automatiquement, valable sans signature.
  Retrouvez vos factures dans votre espace client sur {seller_website}.
  Merci de rappeler votre numéro de client {customer_number} dans toute correspondance.
  Nos bureaux sont ouverts du lundi au vendredi de 9h à 12h et de 14h à 18h.
  Vos coordonnées ont changé ? Prévenez-nous.
  Attention : nos coordonnées bancaires ont changé.
  Pensez à l'environnement avant d'imprimer.
  Sauf mention contraire, la date de livraison est celle de la facture.
  Si votre règlement a déjà été effectué, ne tenez pas compte de cet avis.
  Notre service client vous répond au {seller_phone}.
  Client facturé : {buyer_name}, TVA {buyer_vat}.
  Nous vous connaissons sous le numéro de TVA {buyer_vat}.
  Pour toute question sur la livraison, rappelez la commande {order_number}.
  Pour toute question sur la facture {invoice_number}, écrivez à {seller_email}.
  Les règlements reçus après la date de facture ne sont pas pris en compte.
  Votre prochaine facture vous parviendra dans 30 jours environ.
  Service 0,06 par minute + prix de l'appel.
advertising: |
  Profitez de {percent} de remise sur votre prochaine commande sur {seller_website}.
  Livraison offerte dès {offer} d'achat.
  Parrainez un proche et recevez {offer}.
  Passez à la facture électronique, c'est simple et gratuit.
  Suivez-nous sur les réseaux sociaux.
  Inscrivez-vous à notre lettre d'information et économisez {percent}.
  Notre nouveau catalogue est arrivé !
  Satisfait ? Laissez-nous votre avis.
  Venez découvrir notre salle d'exposition à {town}.
  Découvrez nos contrats d'entretien à partir de {offer} par mois.
  Fermeture annuelle du 1er au 15 août.
made_with: |
  Facture créée avec {software} | Généré par {software} | Édité avec {software} | Propulsé par {software}
  {software} - logiciel de devis et de facturation
software: Facturelle | Comptalouette | Devizo SAS | Gestiplume | Soldéo | Billwick | Bilanette
articles: |
  Champ d'application. Les présentes conditions régissent toute offre, commande et convention. Celles du client ne nous sont pas opposables, même sans refus exprès de notre part.
  Offres. Nos devis sont valables 30 jours et ne nous engagent qu'après confirmation écrite de la commande.
  Prix. Les prix sont ceux en vigueur au jour de la commande. Taxes, emballage et transport sont comptés en sus, sauf convention contraire.
  Paiement. Les factures sont payables à notre siège à l'échéance indiquée. Les paiements s'imputent sur les frais, puis sur les intérêts, puis sur la dette la plus ancienne.
  Retard. Toute somme impayée à l'échéance porte intérêt sans mise en demeure et rend exigibles toutes les autres factures.
  Livraison. Les délais sont donnés à titre indicatif. Un retard ne justifie ni indemnité ni annulation.
  Risques. Les risques sont transférés au client dès la sortie de nos entrepôts.
  Réserve de propriété. Nous restons propriétaires des biens jusqu'au paiement complet du prix, des intérêts et des frais.
  Réclamations. Les vices apparents doivent être signalés dans les 8 jours de la livraison, les vices cachés dans les 2 mois de leur découverte.
  Garantie. La garantie se limite à la réparation ou au remplacement. Elle exclut l'usure, le mauvais usage et l'intervention de tiers.
  Responsabilité. Nous ne répondons pas des dommages indirects, tels qu'un manque à gagner. Notre responsabilité n'excède jamais le montant de la commande.
  Force majeure. Grèves, incendies, pénuries et autres événements indépendants de notre volonté suspendent nos obligations.
  Annulation. En cas d'annulation, 25 % du prix convenu sont dus, outre le coût des travaux déjà réalisés.
  Propriété intellectuelle. Plans, études et logiciels restent notre propriété et ne peuvent être reproduits sans accord.
  Données personnelles. Nous traitons les données du client pour exécuter le contrat et tenir notre comptabilité. Vous pouvez les consulter et les faire rectifier.
  Nullité. La nullité d'une clause n'affecte pas les autres.
  Litiges. Le droit du siège du vendeur s'applique. Les tribunaux de {town} sont seuls compétents.
mail_body: |
  Veuillez trouver ci-joint la facture {invoice_number} d'un montant de {gross}. Nous restons à votre disposition.
  Ci-joint notre facture du {invoice_date}. Merci de la transmettre à votre service comptable.
  Votre nouvelle facture est disponible. Vous la trouverez en pièce jointe.
  Comme convenu par téléphone, je vous renvoie le document {invoice_number}.
mail_notice: |
  Ce message est confidentiel et destiné à son seul destinataire. Si vous l'avez reçu par erreur, merci de le supprimer.
  Ceci est un message automatique, merci de ne pas y répondre.
  Envoyé depuis mon téléphone
tasks: |
  Réunion client | Analyse | Préparation | Intervention sur site | Déplacement | Relecture et corrections | Entretien téléphonique
  Documentation | Tests | Gestion de projet | Recherches | Suivi
return_text: |
  Un article ne vous convient pas ? Remplissez ce bon et glissez-le dans le colis.
  Motifs : 1 = abîmé, 2 = erreur d'article, 3 = non conforme, 4 = livré trop tard, 5 = changement d'avis.
  Renvoyez les articles sous 14 jours, neufs et dans leur emballage.
  Le remboursement se fait par le moyen de paiement utilisé.
  Conservez la preuve de dépôt jusqu'au traitement du retour.
