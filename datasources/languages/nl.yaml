# Words of the invoice tree. A country's `words` win over these.
tax_name: [btw, btw, BTW]
insurance_tax_name: [assurantiebelasting, assurantiebelasting, verzekeringstaks]
vat_caption: Btw-nr.
company_caption: Registratienr.
account_caption: Rekening
firm: ["{surname}", "{surname} & {surname}", "{surname}-{surname}", "{surname} & Zonen", "{surname} {sector}", "{surname} {sector}", "{coined}", "{coined}", "{coined} {sector}", "{coined} {sector}", "{initials}", "{initials} {sector}", "{first} {surname} {sector}", "Gebroeders {surname}", "De {emblem}", "{emblem} {sector}", "{sector} {surname}", "{surname} & Partners", "{town} {sector}", "Groep {surname}"]
sector: [Groep, Holding, Invest, Bouw, Techniek, Logistics, Consult, Services, Projects, Solutions, Vastgoed, Transport, Interieur, Advies, Trading, Benelux, Media, Zorg, Metaal, Foods, International, Management, Systems, Engineering, Retail, Installaties, Beheer, Design, Europe, Agro]
emblem: [Linde, Eik, Zwaan, Vlieger, Molen, Kroon, Brug, Valk, Horizon, Wilg, Ster, Bron, Haven, Toren, Klaver, Reiger, Schakel, Spil, Werf, Branding, Lelie, Hoeve, Kade, Vesting]
department: [Marketing, Afdeling ICT, Personeelszaken, Factuurverwerking, Facilitaire zaken, Directie, Secretariaat, Afd. Financiën, Boekhouding, Dienst Aankoop, Crediteurenadministratie, Afdeling Inkoop, Financiële dienst, Administratie, Technische dienst]
mailbox: [info, info, info, contact, administratie, facturatie, boekhouding, verkoop, klantendienst, office, hallo]
carrier: [DHL, DPD, UPS, FedEx]
shipping_mode: ["{carrier}", "{carrier}", "{carrier} pakket", "{carrier} Express", Eigen vervoer, Levering aan huis, Koerier, Franco huis, Standaardlevering, Afhaalpunt]
small_business: Vrijgesteld van btw, kleine onderneming
building_reverse_charge: [Btw verlegd, BTW verlegd naar afnemer]
reverse_charge: [Btw verlegd, "Btw verlegd, art. 196 Richtlijn 2006/112/EG", "Verlegging van heffing: btw te voldoen door de afnemer"]
intra_community: ["Intracommunautaire levering, 0% btw", "Intracommunautaire levering, art. 138 Richtlijn 2006/112/EG"]
export: ["Uitvoer buiten de EU, 0% btw"]
outside_scope: ["Dienst buiten de EU, niet onderworpen aan btw"]
exempt: Vrijgesteld van btw
deposit: [Waarborg op verpakking valt buiten de btw]
plain_firm: ["De {adjective} {noun}", "De {adjective} {noun}", "De {noun}", "{noun} & {noun}", "{noun} en {noun}", "{venture} De {noun}", "{venture} de {adjective} {noun}", "Het {noun}huis", "'t {noun}hof", "In de {adjective} {noun}", "Bij {first}", "{venture} {first}", "{venture} {noun}", "{noun}", "{noun} & Zo", "Mijn {venture}", "{venture} aan de {noun}", "Vrienden van de {noun}", "{adjective} {noun}", "{venture} van {first}"]
adjective: [gouden, Gouden, kleine, Kleine, groene, Groene, Oude, blauwe, Witte, vrolijke, Rode, Nieuwe, zoete, Wilde, lekkere, Slimme, Vliegende, Zwarte, Goede, Hoge, stille, Ronde, Verse, Zilveren]
noun: [Vos, Ketel, Tuin, Boon, Appel, Wolk, Steen, Fiets, Uil, Draad, Lepel, Hamer, Veer, Beer, Knoop, Tafel, Koffie, Pen, Bloem, Zon, Gans, Leeuw, Tulp, Dijk, Poort, Schuur, Haan, Druif, Golf, Pixel, Klok, Beek, Maan, Kers]
venture: [Studio, Winkel, Atelier, Bureau, Keuken, Bakkerij, Stichting, Vereniging, Café, Hotel, Praktijk, Drukkerij, Kwekerij, Brouwerij, School, Centrum, Webshop, Boerderij, Kapsalon, Coöperatie]
generic_firm: ["{generic} {body}", "{generic} {body}", "{generic} {sector}", "{generic}", "{generic}bedrijf", "{body} {initials}", "{generic} {body} {town}"]
generic: [Voorbeeld, Demo, Test, Mijn, Proef, Model, Standaard, Onze]
body: [Bedrijf, Onderneming, Firma, Zaak, Organisatie, Company, "{role}", "{role}", "{role}", "{role}"]
buyer_role: [Klant, Afnemer, Koper]
seller_role: [Leverancier, Verkoper, Handelaar]
long_firm: ["{surname} {sector} en {sector} {sector}", "Algemene Ondernemingen {surname} en Zonen {sector}", "{coined} {sector} {sector} Benelux", "Koninklijke Maatschappij van {sector} en {sector}", "Vereniging van Eigenaars Residentie De {emblem}", "Coöperatieve {sector} en {sector} {town}"]
building: ["Gebouw De {emblem}", "Gebouw {small}", "Bedrijvenpark De {emblem}", "{small}e verdieping", "Industriezone {small}", "p/a {surname} {sector}", "p/a {person}", Hoofdkantoor, "Vestiging {town}", "Kostenplaats {small}0"]
# A hotel, shop or branch of a brand, and the company that operates one.
outlet: ["{brand} {town}", "{brand} {town}", "{brand} {town}", "{brand} - {town}", "{brand} {town} Centrum", "{brand} {town} Station", "{brand} ({town})", "{brand} Filiaal {town}", "{brand} Vestiging {town}", "{brand} {town} Zuid"]
shop_outlet: ["{brand} Online"]
operator: ["{coined} {holding}", "{coined} {holding}", "{surname} {holding}", "{initials} {holding}", "{emblem} {holding}", "Exploitatiemaatschappij {surname}", "{coined}", "{surname} & {surname}"]
holding: [Exploitatie, Beheer, Holding, Invest, Management, Benelux, Groep, Operations, Trading, Europe]
# These replace `sector` and `venture` in a seller's name, which must not suggest another trade.
neutral_sector: [Groep, Services, Projects, Solutions, Trading, Benelux, International, Europe, Partners, Direct]
neutral_venture: [Huis, Centrum, Firma, Team, Groep, Compagnie, Coöperatie, Onderneming]
