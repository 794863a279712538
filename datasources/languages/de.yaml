# Words of the invoice tree. A country's `words` win over these.
tax_name: [MwSt., MwSt., USt., USt, MwSt]
insurance_tax_name: [Versicherungsteuer, Versicherungssteuer, Vers.-Steuer]
vat_caption: USt-IdNr.
company_caption: Registernr.
account_caption: Konto
firm: ["{surname}", "{surname} & {surname}", "{surname} + {surname}", "{surname} & Söhne", "{surname} {sector}", "{surname} {sector}", "{coined}", "{coined}", "{coined} {sector}", "{coined} {sector}", "{initials}", "{initials} {sector}", "{first} {surname} {sector}", "Gebr. {surname}", "{emblem} {sector}", "{surname} & Partner", "{sector} {town}", "{sector} {surname}"]
sector: [Gruppe, Holding, Bau, Technik, Logistik, Consulting, Service, Handel, Vertrieb, Immobilien, Maschinenbau, Medien, Systeme, Verwaltung, International, Metallbau, Anlagenbau, Kunststofftechnik, Engineering, Management, Werke, Solutions, Elektronik, Europe, Planung]
emblem: [Linden, Adler, Nordstern, Hansa, Alpen, Rhein, Falken, Sonnen, Brücken, Anker, Kranich, Eichen, Atlas, Merkur, Phönix, Delta, Burg, Quellen]
department: [Marketing, IT-Abteilung, Personalabteilung, Zentraler Rechnungseingang, Geschäftsleitung, Sekretariat, Abt. Einkauf, Controlling, Buchhaltung, Einkauf, Kreditorenbuchhaltung, Rechnungswesen, Finanzbuchhaltung, Rechnungseingang, Verwaltung]
mailbox: [info, info, info, kontakt, buchhaltung, rechnung, vertrieb, service, office, mail, post]
carrier: [DHL, DPD, UPS, FedEx]
shipping_mode: ["{carrier}", "{carrier}", "{carrier} Paket", "{carrier} Express", Spedition, Eigener LKW, Frei Haus, Standardversand, Kurier, Paketdienst]
small_business: Steuerbefreiung für Kleinunternehmen
building_reverse_charge: Steuerschuldnerschaft des Leistungsempfängers
reverse_charge: [Steuerschuldnerschaft des Leistungsempfängers, "Steuerschuldnerschaft des Leistungsempfängers, Art. 196 der Richtlinie 2006/112/EG"]
intra_community: [Steuerfreie innergemeinschaftliche Lieferung]
export: [Steuerfreie Ausfuhrlieferung]
outside_scope: [Im Inland nicht steuerbare Leistung]
exempt: Steuerfreie Leistung
deposit: [Pfand unterliegt nicht der Mehrwertsteuer]
plain_firm: ["Die {adjective} {noun}", "Zur {noun}", "Zum {sign}", "{venture} zum {sign}", "{noun} & {noun}", "{venture} an der {noun}", "{venture} {noun}", "{venture} {first}", "{first}s {venture}", "{noun}", "{noun} & mehr", "Meine {adjective} {noun}", "Freunde der {noun}", "Haus der {noun}", "{adjective} {noun}", "{stem}werk", "{stem}haus {town}", "{stem}{ending}", "{stem}{ending}", "{stem}{ending} {surname}", "Der {stem}laden", "Das {stem}büro"]
adjective: [kleine, Kleine, Goldene, grüne, Alte, Blaue, Neue, feine, Wilde, gute, Rote, Bunte, Junge, Freie]
noun: [Mühle, Feder, Linde, Werkstatt, Brücke, Quelle, Sonne, Rose, Traube, Scheune, Bohne, Laterne, Insel, Post, Krone, Schmiede, Welle, Küche, Burg, Eule, Manufaktur, Wiese, Kiste]
sign: [Löwen, goldenen Hirsch, Anker, alten Fass, Ochsen, grünen Baum, Schwan, wilden Mann, Bären, guten Hirten]
stem: [Holz, Licht, Blumen, Wein, Daten, Farb, Stahl, Garten, Bücher, Kaffee, Rad, Text, Bild, Natur, Strom, Papier, Möbel, Netz, Getränke, Wohn]
ending: [handel, gesellschaft, zentrum, kontor, fabrik, schmiede, welt, dienst, versand, technik, markt, freunde]
venture: [Studio, Laden, Atelier, Agentur, Bäckerei, Stiftung, Verein, Café, Hotel, Praxis, Druckerei, Gasthaus, Brauerei, Schule, Zentrum, Apotheke, Kanzlei, Büro, Verlag, Institut]
generic_firm: ["{generic} {body}", "{generic}firma", "{generic} {sector}", "{generic}", "{generic}-{body}", "{body} {initials}", "{body}", "{body} {town}"]
generic: [Muster, Beispiel, Demo, Test, Probe, Modell, Standard]
body: [Firma, Unternehmen, Betrieb, Handel, Gesellschaft, "{role}", "{role}", "{role}", "{role}"]
buyer_role: [Kunde, Kunden, Käufer]
seller_role: [Lieferant, Verkäufer, Händler]
long_firm: ["{surname} {sector} & {sector} Verwaltungsgesellschaft", "Vereinigte {sector}- & {sector}-Betriebe {town}", "{coined} {sector} {sector} Deutschland", "Gemeinnützige Wohnungsbaugenossenschaft {town} Nord", "Zweckverband {sector} der Region {town}", "{surname} {surname} Partnerschaft von Ingenieuren"]
building: ["{emblem}-Haus", "Gebäude {small}", "Gewerbepark {emblem}", "{small}. OG", "Werk {small}", "c/o {surname} {sector}", "c/o {person}", Zentrale, "Niederlassung {town}", "Kostenstelle {small}0"]
# A hotel, shop or branch of a brand, and the company that operates one.
outlet: ["{brand} {town}", "{brand} {town}", "{brand} {town}", "{brand} - {town}", "{brand} {town} Mitte", "{brand} {town} City", "{brand} ({town})", "{brand} Filiale {town}", "{brand} Niederlassung {town}", "{brand} {town} Süd"]
shop_outlet: ["{brand} Store {town}", "{brand} Online"]
operator: ["{coined} {holding}", "{coined} {holding}", "{surname} {holding}", "{initials} {holding}", "{emblem} {holding}", "{initials} {holding} {town}", "{coined}", "{surname} & {surname}"]
holding: [Betriebs, Betriebsgesellschaft, Management, Verwaltungs, Holding, Beteiligungs, Handels, Vertriebs, Deutschland, Operations, Gruppe]
# These replace `sector` and `venture` in a seller's name, which must not suggest another trade.
neutral_sector: [Gruppe, Service, Handel, Vertrieb, International, Solutions, Europe, Partner, Dienste, Direkt]
neutral_venture: [Haus, Zentrum, Kontor, Team, Gruppe, Service, Gesellschaft, Partner]
public_body: ["Stadt {town}", "Universität {town}", "Spital {town}"]
