# Words of the invoice tree. A country's `words` win over these.
tax_name: TVA
insurance_tax_name: [taxe d'assurance, taxe sur les assurances]
vat_caption: N° TVA
company_caption: N° d'immatriculation
account_caption: Compte
firm: ["{surname}", "{surname} & {surname}", "{surname}-{surname}", "{surname} et Fils", "{surname} {sector}", "{surname} {sector}", "{coined}", "{coined}", "{coined} {sector}", "{coined} {sector}", "{initials}", "{initials} {sector}", "{first} {surname} {sector}", "{surname} Frères", "Ets {surname}", "Établissements {surname}", "{emblem}", "{emblem} {sector}", "{surname} & Associés", "{town} {sector}", "Groupe {surname}", "Maison {surname}", "Cabinet {surname}"]
sector: [Groupe, Holding, Invest, Construction, Techniques, Logistique, Conseil, Services, Distribution, Solutions, Immobilier, Transports, Industrie, Diffusion, Négoce, Médias, Santé, International, Gestion, Systèmes, Ingénierie, Développement, Europe, Concept, Équipements, Patrimoine]
emblem: [Le Tilleul, Les Trois Chênes, Horizon, La Source, Le Moulin, Azur, Boréal, L'Étoile, Le Phare, Alizé, Les Cèdres, La Passerelle, Équinoxe, Le Comptoir, Val Fleuri, Cap Nord, Arc-en-Ciel, Belle Rive, Émeraude, Le Relais]
department: [Marketing, Service informatique, Ressources humaines, Service facturier, Direction générale, Secrétariat, Pôle administratif, DAF, Comptabilité, Service comptabilité, Service achats, Comptabilité fournisseurs, Direction financière, Service technique, Services généraux]
mailbox: [contact, contact, info, info, compta, facturation, commercial, accueil, service.client, bonjour]
carrier: [DHL, DPD, UPS, FedEx]
shipping_mode: ["{carrier}", "{carrier}", "{carrier} Express", "{carrier} domicile", Par nos soins, Livraison à domicile, Transporteur, Franco de port, Livraison standard, Point relais]
small_business: Franchise de TVA des petites entreprises
building_reverse_charge: Autoliquidation
reverse_charge: [Autoliquidation, "Autoliquidation, art. 196 de la directive 2006/112/CE", "Autoliquidation : TVA due par le preneur"]
intra_community: ["Livraison intracommunautaire exonérée, art. 138 de la directive 2006/112/CE"]
export: ["Exportation hors UE, exonérée de TVA"]
outside_scope: ["Prestation hors UE, TVA non applicable"]
exempt: Exonéré de TVA
deposit: [Emballages consignés non soumis à la TVA]
plain_firm: ["La {adjective} {noun}", "La {adjective} {noun}", "La {noun}", "{noun} & {noun}", "{noun} et {noun}", "{venture} de la {noun}", "{venture} de la {adjective} {noun}", "À la {adjective} {noun}", "Chez {first}", "{venture} {first}", "{venture} {noun}", "{noun}", "{noun} & Cie", "Ma {adjective} {noun}", "Les Amis de la {noun}", "Au fil de la {noun}", "Côté {noun}", "{venture} du {spot}", "Le petit {spot}", "Au vieux {spot}", "Le {spot} des {folk}", "Les {folk} du {spot}", "Aux deux {folk}"]
adjective: [petite, Petite, belle, Belle, bonne, Grande, vieille, Nouvelle, douce, Haute, Jeune, fine, Folle, vraie]
noun: [Fabrique, Plume, Pomme, Cabane, Table, Lanterne, Rivière, Fleur, Vigne, Forge, Ruche, Lune, Colline, Cuillère, Marmite, Fontaine, Grange, Boussole, Cerise, Pierre, Vague, Ferme, maison, cuisine, cave, fabrique, Gare, Tour, Vallée, Prairie]
spot: [Marché, Port, Jardin, Four, Château, Lac, Pont, Verger, Coin, Grenier, Village, Panier, jardin, marché, Parc, Soleil]
folk: [Artisans, Gourmets, Compagnons, Saveurs, Délices, Amis, Voyageurs, Créateurs, saisons, Vignerons, Sources]
venture: [Studio, Boutique, Atelier, Agence, Boulangerie, Association, Café, Hôtel, Librairie, Imprimerie, Domaine, Brasserie, École, Centre, Pharmacie, Garage, Société, Compagnie, Comptoir, Éditions, Bureau]
generic_firm: ["{body} {generic}", "{body} {generic}", "{sector} {generic}", "{generic}", "Ma Société", "Mon Entreprise", "{body} {initials}", "{body} {generic} {town}"]
generic: [Exemple, Démo, Test, Modèle, Type, Essai, Standard, Lambda, Untel]
body: [Société, Entreprise, Compagnie, Commerce, Organisation, Établissement, "{role}", "{role}", "{role}", "{role}"]
buyer_role: [Client, Acheteur]
seller_role: [Fournisseur, Vendeur, Prestataire]
long_firm: ["Société Nouvelle des Établissements {surname} et Fils", "Compagnie Générale de {sector} et de {sector}", "{coined} {sector} {sector} France", "Syndicat des copropriétaires de la résidence {emblem}", "Coopérative {sector} et {sector} de {town}", "Société d'Exploitation {surname} {sector} {sector}"]
building: ["Immeuble {emblem}", "Bâtiment {small}", "Parc d'activités {emblem}", "{small}e étage", "Résidence {emblem}", "c/o {surname} {sector}", "Chez {person}", Siège social, "Agence de {town}", "Tour {coined}"]
# A hotel, shop or branch of a brand, and the company that operates one.
outlet: ["{brand} {town}", "{brand} {town}", "{brand} {town}", "{brand} - {town}", "{brand} {town} Centre", "{brand} {town} Gare", "{brand} ({town})", "{brand} Agence de {town}", "{brand} {town} Sud"]
shop_outlet: ["{brand} Point de vente {town}", "{brand} en ligne"]
operator: ["{coined} {holding}", "{coined} {holding}", "{surname} {holding}", "{initials} {holding}", "{emblem} {holding}", "Société d'Exploitation {surname}", "{coined}", "{initials}", "Financière {surname}"]
holding: [Gestion, Exploitation, Invest, Holding, Participations, Développement, Management, Distribution, Europe, Groupe]
# These replace `sector` and `venture` in a seller's name, which must not suggest another trade.
neutral_sector: [Groupe, Services, Distribution, Solutions, Diffusion, International, Développement, Europe, Concept, Partenaires]
neutral_venture: [Maison, Société, Compagnie, Comptoir, Centre, Espace, Groupe, Réseau]
