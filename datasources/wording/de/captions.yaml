# Wordings are in descending order of probability.

title: |
  [8] Rechnung | [3] RECHNUNG | Ihre Rechnung | Handelsrechnung | Rechnung (Kopie) | Schlussrechnung
  [shipped] Rechnung / Lieferschein | Rechnung - Original | [lawyer,accountant,consultant,freelancer,6] Honorarrechnung
  Verkaufsrechnung | Sammelrechnung
  Abrechnung | Kundenrechnung | Rechnungskopie | [lawyer,6] Kostenrechnung | Faktura | Ausgangsrechnung
  Teilrechnung | Korrigierte Rechnung | Musterrechnung | Rechnung KOPIE
  [builder,installer,garden,energy,water,6] Abschlagsrechnung | E-Rechnung
  Handelsrechnung (380) | [lawyer,accountant,consultant,6] Honorarnote | [lawyer,6] Kostennote
  [insurance,6] Beitragsrechnung | [energy,water,insurance,6] Jahresrechnung
  [energy,water,telecom,hosting,software,insurance,cleaning] Monatsrechnung
  [energy,water,telecom,hosting,software,insurance,cleaning] Dauerrechnung
  [rental,6] Mietrechnung | [garage,6] Werkstattrechnung | [carrier,6] Frachtrechnung
  [lawyer,accountant,water,6] Gebührenrechnung | [lawyer,accountant,6] Vergütungsrechnung | Rechnung / Invoice
  [shipped] Rechnung und Lieferschein | [shipped] Exportrechnung
  [paid,10] Quittung | [paid,6] Rechnung / Zahlungsbeleg | [hotel,30] Hotelrechnung
title_credit: |
  [2] <credit_note Rechnungskorrektur> | [2] <credit_note Gutschrift> | <credit_note Stornorechnung>
  <credit_note GUTSCHRIFT> | <credit_note Korrekturrechnung> | <credit_note RECHNUNGSKORREKTUR>
  [BE,LU] <credit_note Kreditnote> | <credit_note Storno> | Kaufmännische <credit_note Gutschrift>
  <credit_note Gutschriftsanzeige> | <credit_note Stornobeleg> | <credit_note Warengutschrift>
title_numbered: |
  [3] Rechnung Nr. {invoice_number} | [3] Rechnung {invoice_number} | RECHNUNG {invoice_number}
  RECHNUNG Nr. {invoice_number} | Rechnung Nr.: {invoice_number} | Rechnung #{invoice_number}
  Rechnungs-Nr. {invoice_number} | Rechnung: {invoice_number} | Ihre Rechnung {invoice_number}
  Rechnung Nummer {invoice_number} | Rechnung - {invoice_number} | Rechnung-Nr. {invoice_number}
  Rechnungsnummer {invoice_number} | Schlussrechnung Nr. {invoice_number} | Handelsrechnung {invoice_number}
  Handelsrechnung (380) Nr. {invoice_number} | Teilrechnung Nr. {invoice_number} | Rechnung {invoice_number} (Kopie)
  Korrigierte Rechnung {invoice_number} | [lawyer,accountant,consultant,6] Honorarnote Nr. {invoice_number}
  Faktura {invoice_number} | Rechnung No. {invoice_number} | [lawyer,6] Kostenrechnung Nr. {invoice_number}
  Rechnung / Invoice {invoice_number} | Sammelrechnung {invoice_number} | Abrechnung Nr. {invoice_number}
  [insurance,6] Beitragsrechnung {invoice_number} | [garage,6] Werkstattrechnung {invoice_number}
title_numbered_credit: |
  <credit_note Rechnungskorrektur> Nr. {invoice_number} | <credit_note Gutschrift> {invoice_number}
  <credit_note Stornorechnung> {invoice_number} | <credit_note Gutschrift> Nr. {invoice_number}
  <credit_note Korrekturrechnung> {invoice_number} | <credit_note GUTSCHRIFT> Nr.: {invoice_number}
title_dated: |
  [2] Rechnung Nr. {invoice_number} vom {invoice_date} | Rechnung {invoice_number} vom {invoice_date}
  RECHNUNG {invoice_number} vom {invoice_date} | Ihre Rechnung {invoice_number} vom {long_date}
  Rechnung {invoice_number} / {invoice_date} | Rechnung Nr. {invoice_number} - {invoice_date}
  Handelsrechnung {invoice_number} vom {invoice_date} | Rechnung Nr. / Datum: {invoice_number} / {invoice_date}
  Belegnummer / Datum {invoice_number} / {invoice_date} | Honorarnote {invoice_number} vom {long_date}
  Rechnung {invoice_number} v. {invoice_date}
title_dated_credit: |
  <credit_note Rechnungskorrektur> Nr. {invoice_number} vom {invoice_date}
  <credit_note Gutschrift> {invoice_number} vom {invoice_date}
  <credit_note Stornorechnung> {invoice_number} vom {invoice_date}
place_and_date: |
  {town}, {invoice_date} | {town}, den {invoice_date} | {town}, {long_date} | {invoice_date} | {long_date}
  Datum: {invoice_date} | {town}, den {long_date} | {town}, am {invoice_date}
page_number: |
  [2] Seite {page} von {pages} | Seite {page}/{pages} | Seite {page} | Seite: {page} | {page} / {pages} | Blatt {page}
  Seite {page} / {pages} | - {page} - | S. {page} von {pages} | Blatt {page} von {pages}

invoice_number: |
  [3] Rechnungsnummer | [2] Rechnungs-Nr. | Rechnungsnr. | Rechnung Nr. | Belegnummer | Nummer | Rechnung | Nr.
  Beleg-Nr. | Re.-Nr. | Rechnung-Nr. | Rech.-Nr. | Belegnr. | Rechnungs-Nummer | Rg.-Nr. | Rechnungs Nr
  Dokumentnummer
  RE-Nr. | Rechn.Nr. | Beleg | Rechnung # | Faktura-Nr. | Unsere Rechnung Nr. | Rechnungs-ID | Rechnungsnr
  Rechnung Nummer | Rechnung No. | Rechn.-Nr. | Re-Nr | Rg.Nr. | RG-Nr | R.-Nr. | Rech.Nr | Re.Nr.
  Ihre Rechnungsnummer | Nummer der Rechnung | Nr. der Rechnung | Fakturanummer | Fakturennummer | Faktura | Beleg Nr.
  Belegnummer (Rechnung) | Dokument-Nr. | Dok.-Nr. | [lawyer,accountant,consultant,6] Honorarnote Nr.
  Honorarnoten-Nr. | [lawyer,6] Kostennote Nr.
  Laufende Rechnungsnummer | Rechnungs-/Belegnr. | Ausgangsrechnung Nr. | AR-Nr. | Rechnungsnr. / Invoice no.
  Rechnung / Invoice | Rechnungsnummer (BT-1)
  [passenger_transport,60] Buchungs- und Rechnungsnummer
invoice_number_credit: |
  <credit_note Gutschriftsnummer> | Belegnummer | <credit_note Gutschrift> Nr. | Nummer
  <credit_note Rechnungskorrektur> Nr. | Beleg-Nr. | Rechnungsnummer | Nr. | <credit_note Storno-Nr.>
invoice_date: |
  [4] Rechnungsdatum | [4] Datum | Belegdatum | Ausstellungsdatum | Rechnungs-/Leistungsdatum | Rechnungs-Datum
  Re.-Datum | vom | Datum der Rechnung | Rech.-Datum | Ausgestellt am | Erstellt am | Rechnung vom | Rg.-Datum
  Dokumentdatum | Fakturadatum | Rechnungstag | Rechnungs-/Lieferdatum | Beleg-Datum | Abrechnungsdatum | Rechn.-Dat.
  Berechnet am | Rechnungsdat. | Rechn.-Datum | Re-Datum | Rg.Datum | R.-Datum | Rech.Dat. | Belegdat. | Dat.
  Fakturendatum | Fakturierungsdatum | Datum der Ausstellung | Datum der Rechnungsstellung | Rechnungsstellung
  Rechnungslegung | Ausstelldatum | Erstellungsdatum | Rechnung erstellt am | Fakturiert am
  Rechnungsdatum/Lieferdatum
  Datum / Date | Rechnungsdatum / Invoice date | Rechnungsdatum (BT-2)
  [12] {town}, den
invoice_date_credit: Datum | Belegdatum | Gutschriftsdatum | Ausstellungsdatum | Rechnungsdatum | Erstellt am
due_date: |
  Fällig am | Fälligkeitsdatum | Zahlbar bis | Fälligkeit | Zahlbar bis spätestens | Zahlungsziel | Fällig bis
  Zahlung fällig am | Fällig | Zu zahlen bis | Zahlung bis | Zahlbar bis zum | Zahlungstermin | Fällig zum
  Netto fällig am | Zahlungsfrist | Bitte zahlen bis | Zahlbar ohne Abzug bis | Spätestens zahlbar am | Fälligkeitstag
  Nettofälligkeit | [BE,LU] Verfallsdatum | Fälligkeit am | Fällig per | Fäll.-Datum | Fälligk. | Fälligkeitstermin
  Fälligkeit der Zahlung | Fälligkeitsdatum der Zahlung | Rechnung fällig am | Betrag fällig am | Zahlbar am
  Zahlbar netto bis | Netto bis | Ohne Abzug bis | Rein netto bis | Zahlungsziel bis | Zahlungsziel am
  Zahlungsfrist bis | Zahlung bis spätestens | Zahlungseingang bis | Zu bezahlen bis | Zu überweisen bis
  Zu begleichen bis | Bitte überweisen bis | Einzuzahlen bis | Letzter Zahlungstag | Zahltermin | Nettotermin
  Fällig am / Due date
order_number: |
  Bestellnummer | Ihre Bestellung | Bestell-Nr. | Ihre Bestellnummer | Ihre Auftragsnummer | Auftragsnummer
  Ihr Zeichen | Ihre Bestellnr. | Bestellung | Ihre Referenz | Bestellnr. | Auftrags-Nr. | Ihr Auftrag
  Ihre Bestell-Nr. | Auftrag | Kundenreferenz | Best.-Nr. | Kundenbestellnummer | Ihre Auftragsnr. | Bestellreferenz
  Bestellung Nr. | Auftragsnr. | PO-Nummer | Einkaufsbestellung | Bestellzeichen | Käuferreferenz | Ihre Best.-Nr.
  Kundenauftrag | Ihre Bestellung Nr. | Ihr Auftrag Nr. | Ihre Ref. | Ihre Referenznummer | Ihre Zeichen
  Ihr Bestellzeichen | Ihre Bestelldaten | Ihre Order | Ihre PO | Ihre Einkaufsnummer | Bestellnummer Kunde
  Bestellnummer des Käufers | Kunden-Bestellnr. | Kd.-Bestell-Nr. | Kundenbestellung | Referenz Kunde | Kunden-Ref.
  Bestell Nr. | Best.Nr. | Bestell-ID | Bestellschein-Nr. | Bestellschein | Auftrag Nr. | Auftr.-Nr. | Order-Nr.
  Ordernummer | PO-Nr. | Purchase Order | SAP-Bestellnummer | Einkaufsbelegnr. | Externe Belegnummer | Fremdbelegnummer
  Shop-Bestellnummer | Online-Bestellnr. | Laut Bestellung | Bestellnr. / Order no. | Ihre Bestellung / Your order
order_date: |
  Bestelldatum | Auftragsdatum | Bestellt am | Bestellung vom | Ihre Bestellung vom | Auftrag vom | Kaufdatum
  Best.-Datum | Datum der Bestellung | Ihr Auftrag vom | Auftragseingang | Beauftragt am
customer_number: |
  [3] Kundennummer | [2] Kunden-Nr. | Kundennr. | Ihre Kundennummer | Kd.-Nr. | Debitorennummer | Kunde | Kunden Nr.
  Kundenkonto | Debitor | KdNr. | Mandantennummer | Kunden-ID | Mitgliedsnummer | Debitoren-Nr. | Vertragskonto
  Kundennr | Kd-Nr | Kd.Nr. | Ihre Kunden-Nr. | Vertragskontonummer | Geschäftspartnernr. | Buchungskonto
  Abrechnungsnummer | Kundenkontonummer | Klientennummer | Mandanten-Nr. | Mieternummer | Konto-Nr. Kunde
  Kundennr. / Customer no.
corrected_number: |
  Zu Rechnung | Ursprüngliche Rechnung | Bezug: Rechnung | Korrektur zu Rechnung | Ursprungsbeleg
  Storno zu Rechnung Nr. | Ursprüngliche Rechnungsnr. | Referenzrechnung | Bezugsbeleg | Gutschrift zu Rechnung
  Stornierte Rechnung | Zur Rechnung Nr.
our_reference: |
  Unser Zeichen | Vorgangsnummer | Unsere Referenz | Aktenzeichen | Unsere Auftragsnr. | Vorgang | Buchungsnummer
  Interne Nr. | Ticket-Nr. | Arbeitsschein | Kommission | Reservierungsnr. | Unser Auftrag | Unser Az. | Uns. Zeichen
  Auftragsbestätigung | AB-Nr. | Geschäftszahl | Vorgangs-Nr. | Reparaturauftrag | Schadennummer | Serviceauftrag
  Akten-Nr. | Rapport-Nr.
quote_number: Angebotsnummer | Angebot | Angebots-Nr. | Laut Angebot | Unser Angebot | Kostenvoranschlag
contract_number: |
  Vertragsnummer | Vertrag | Vertrags-Nr. | Rahmenvertrag | Abo-Nummer | Versicherungsschein | Leasingvertrag
project_number: Projektnummer | Projekt-Nr. | Objektnummer | Baustellen-Nr. | Projektcode | Objekt-Nr.
supplier_number: Lieferantennummer | Lieferanten-Nr. | Kreditorennummer | Unsere Lieferantennr.
cost_centre: Kostenstelle | Kostenträger | Leitweg-ID | Sachkonto | Kontierung | Buchungskreis
other_number: |
  Tour | Filiale | Kasse | Lager | Charge | Gebiet | Laufende Nr. | Werk | Abladestelle | Niederlassung | Bon-Nr.
  Zimmer | Zählernummer | Marktlokation | Kennzeichen | Fahrgestell-Nr. | Seriennummer | EORI-Nr. | WEEE-Reg.-Nr. | DVR
  ARA-Lizenznr. | Kassen-ID | Kassierer | Vertreter-Nr. | Verkaufsbüro | Anschlusskennung
delivery_note_number: |
  Lieferschein | Lieferschein-Nr. | Lieferscheinnummer | Lieferscheinnr. | LS-Nr. | Lieferung Nr. | Liefernummer
  Packzettel | Laut Lieferschein | Frachtbrief | Warenausgang | Lief.-Nr. | Lieferbeleg | Lieferavis
shipping_date: |
  [2] Lieferdatum | Liefer-/Leistungsdatum | Versanddatum | Geliefert am | Lieferung vom | Liefertermin | Liefertag
  Versandt am | Lieferung am | Datum der Lieferung | Lief.-Datum | Auslieferung
service_date: |
  [2] Leistungsdatum | Liefer-/Leistungsdatum | Ausgeführt am | Tag der Leistung | Leistung vom | Lieferdatum
  Leistungszeitpunkt
period: |
  [2] Leistungszeitraum | Abrechnungszeitraum | Zeitraum | Laufzeit | Berechnungszeitraum | Ausführungszeitraum
  Lieferzeitraum
other_date: |
  Druckdatum | Gedruckt am | Angebotsdatum | Vertragsbeginn | Anreise | Buchungsdatum | Ihre Nachricht vom | Abreise
  Letzte Zahlung | Letzte Rechnung | Freigegeben am | Stichtag | Ihr Schreiben vom | Nächste Rechnung
  Nächster Abschlag | Gültig bis | Vertragsende | Kündbar bis | Ablesedatum | Kunde seit | Erstzulassung | Nächste HU
  Garantie bis | Wunschtermin | Annahmedatum | Kursdatum
shipping_mode: |
  Versandart | Lieferart | Versand | Lieferung per | Spediteur | Versand durch | Versandweg | Frachtführer | Paketdienst
  Lieferung | Transportart | Zustellung
parcel_number: |
  Sendungsnummer | Paketnummer | Trackingnummer | Sendungs-Nr. | Paket-Nr. | Sendungsverfolgung | Tracking-ID
  Packstück | Versandnummer | Colli-Nr. | Sendung | Paketschein
seller_contact: |
  Ansprechpartner | Bearbeiter | Ihr Ansprechpartner | Sachbearbeiter | Verkäufer | Kontakt | Es bediente Sie
  Vertreter | Bearbeitet von | Kundenbetreuer | Erstellt von
buyer_contact: Besteller | Bestellt von | z. Hd. | Ihr Einkäufer | Anforderer | Kontakt Kunde
currency_code: Währung | Rechnungswährung | Beträge in | Alle Beträge in | Belegwährung | Whg.
subject: Betreff | Projekt | Betrifft | Bauvorhaben | Objekt | Betr. | In Sachen | Leistung

seller: |
  Verkäufer | Rechnungssteller | Absender | Lieferant | Angaben zum Verkäufer | Von | Auftragnehmer | Anbieter
  Leistungserbringer | Aussteller | Firmenanschrift | Verkauft von | Unsere Anschrift | Rechnung von | Dienstleister
  Informationen zum Verkäufer | Leistender Unternehmer | Verkäuferdaten | Verkäuferinformationen | Rechnungsaussteller
  Rechnungsleger | Rechnungsersteller | Rechnungssender | Ausgestellt von | Angaben zum Rechnungssteller
  Lieferantendaten | Lieferantenanschrift | Lieferer | Kreditor | Händler | Ihr Händler | Ihr Vertragspartner
  Verkauf durch | Verkauf und Versand durch | Leistender | Unternehmensangaben | Firmendaten | Firmensitz
  Verkäufer / Lieferant | Verkäufer / Seller
buyer: |
  Rechnungsadresse | Rechnungsempfänger | Rechnungsanschrift | Kunde | Angaben zum Käufer | Käufer | Empfänger | An
  Rechnung an | Auftraggeber | Leistungsempfänger | Kundenanschrift | Kundendaten | Ihre Daten | Besteller | Anschrift
  Debitor | Zahlungspflichtiger | Berechnet an | Käufer / Leistungsempfänger | Informationen zum Käufer | Kundenadresse
  Käuferdaten | Käuferinformationen | Kundeninformationen | Angaben zum Rechnungsempfänger | Rechnungsempfänger/in
  Rechnungs-Adresse | Rechnungsadr. | Re.-Anschrift | Ihre Rechnungsadresse | Ihre Rechnungsanschrift | Ihre Anschrift
  Rechnung für | Rechnungskunde | Rechnungsnehmer | Fakturaadresse | Verrechnet an | Verkauft an | Abnehmer | Adressat
  Regulierer | Mandant | Klient | Versicherungsnehmer | Kunde/Kundin | Käufer / Rechnungsempfänger | Zahlbar durch
  Rechnungsadresse / Bill to
delivery: |
  Lieferadresse | Lieferanschrift | Warenempfänger | Lieferung an | Versandadresse | Geliefert an | Lieferort
  Versand an | Leistungsort | Baustelle | Abweichende Lieferanschrift | Versandanschrift | Ihre Lieferadresse
  Liefer-Adresse | Lieferadr. | Anlieferadresse | Anlieferung an | Anlieferort | Zustelladresse | Lieferempfänger
  Empfänger der Ware | Versandt an | Lieferung erfolgte an | Lieferstelle | Verbrauchsstelle | Abnahmestelle
  Leistungsadresse | Objektadresse | Ausführungsort | Montageort | Bestimmungsort | Abweichender Warenempfänger
  Lieferadresse / Ship to
attention: |
  z. Hd. {buyer_contact} | z.Hd. {buyer_contact} | z. H. {buyer_contact} | Herrn {buyer_contact} | Frau {buyer_contact}
  z. Hd. Herrn/Frau {buyer_contact} | Ansprechpartner: {buyer_contact} | c/o {buyer_contact} | zu Händen {buyer_contact}
party_address: Anschrift | Adresse | Straße | Postanschrift
honorific: Herrn | Frau | Herr | Herrn/Frau | Familie | Frau Dr. | Eheleute
company_honorific: |
  [4] Firma | An die | Fa. | Rechnungseingang
vat_number: |
  [DE,4] USt-IdNr. | [BE,LU,4] MwSt.-Nr. | USt-ID | USt.-IdNr. | UID-Nummer | Umsatzsteuer-ID | USt.-ID | USt.-ID-Nr.
  USt-IdNr | USt.-Id.-Nr. | UID | Umsatzsteuer-Identifikationsnummer | UStID | USt-ID-Nr. | Ust-IdNr. | UID-Nr.
  USt.-Ident-Nr. | MwSt.-Nummer | USt-Nr. | [BE] Unternehmensnummer | Umsatzsteuer-IdNr. | [BE,LU] MwSt.
  USt-Identnummer | UID Nr. | UID-Nr | USt.Id.Nr. | USt.-Id. | UStIdNr. | USt ID | Ust.-Ident.-Nr.
  USt.-Identifikationsnr. | USt-ID-Nummer | Umsatzsteuer-ID-Nr. | Umsatzsteuer-Ident-Nr.
  Umsatzsteueridentifikationsnummer | Umsatzsteuer-Identnr. | USt-IdNr. gem. § 27a UStG | EU-USt-IdNr. | EG-Ident-Nr.
  MWST-Nr. | MWST Nr | MWST-Nummer | MwSt-IdNr. | Mehrwertsteuernummer | UID/MWST | UID / USt-IdNr. | VAT-ID
  USt-IdNr. / VAT ID
seller_vat: |
  Unsere USt-IdNr. | USt-IdNr. | USt-ID | Umsatzsteuer-ID | Unsere UID-Nr. | Unsere USt-ID | USt-IdNr. Lieferant
  Unsere UID | Eigene USt-IdNr. | USt-ID Verkäufer | Unsere MwSt.-Nr. | USt.-Id.-Nr. | USt-IdNr. des Leistenden
  USt-IdNr. des Verkäufers | Unsere Umsatzsteuer-Identifikationsnummer | Unsere UID-Nummer | Unsere USt.-ID-Nr.
  Unsere USt-Id.Nr. | Uns. USt-IdNr. | Unsere Umsatzsteuer-ID | Unsere MWST-Nr. | Eigene UID | UID Lieferant
  UID des Leistenden | USt-IdNr. des Lieferanten | USt-IdNr. Rechnungssteller | USt-ID des Händlers | Verkäufer-USt-ID
  Umsatzsteuer-ID des Verkäufers | Unsere USt-IdNr. / Our VAT ID
buyer_vat: |
  Ihre USt-IdNr. | Ihre USt-ID | USt-IdNr. Kunde | Kunden-USt-IdNr. | Ihre UID-Nr. | USt-IdNr. des Empfängers
  Ihre Umsatzsteuer-ID | Ihre UID-Nummer | Ihre UID | USt-ID Käufer | [BE,LU,3] Ihre MwSt.-Nr. | Ihre USt.-Id.-Nr.
  USt-ID des Kunden | UID Kunde | USt-IdNr. Leistungsempfänger | Ihre USt.-ID | Ihre USt.-IdNr. | Ihre USt-ID-Nr.
  Ihre UStID | Ihre USt-Identnummer | Ihre Umsatzsteuer-Identifikationsnummer | Ihre MWST-Nr. | Kunden-UID
  Kunden UID-Nr. | Kunden-USt-ID | Kd.-USt-IdNr. | UID-Nr. Kunde | UID des Empfängers | UID-Nr. des Leistungsempfängers
  Empfänger-UID | USt-ID Empfänger | USt-IdNr. des Kunden | USt-IdNr. des Käufers | USt-IdNr. Rechnungsempfänger
  USt-IdNr. Auftraggeber | USt-IdNr. des Erwerbers | Ihre USt-IdNr. / Your VAT ID
seller_phone: Tel. | Telefon | Tel | Fon | T | Mobil | Telefonnummer | Zentrale | Hotline | Tel.-Nr. | Ruf
seller_fax: Fax | Telefax | F | Fax-Nr.
seller_email: E-Mail | Mail | Email | eMail | E | E-Mail-Adresse
seller_website: Web | Internet | Webseite | Homepage | Website | W
bank: Bank | Bankverbindung | Kreditinstitut | Bankname | Institut | Hausbank
iban: |
  [14] IBAN | IBAN-Nr. | Konto | Kontonummer | Konto (IBAN) | Bankkonto | Iban | IBAN-Code | Kto. | Unser Konto
  Bankverbindung | Empfänger-IBAN | Kontoverbindung | Geschäftskonto | IBAN Nr. | IBAN-Nummer | Unsere IBAN
  IBAN Empfänger | IBAN des Zahlungsempfängers | Konto / IBAN | IBAN/Kontonummer | Konto-Nr. (IBAN) | Kto.-Nr.
  Konto / Zahlbar an | Empfängerkonto | Zahlungskonto | Überweisung auf | Auf Konto | Unsere Bankverbindung | SEPA-Konto
  Postkonto | QR-IBAN
bic: |
  [5] BIC | SWIFT-BIC | BIC/SWIFT | SWIFT | BIC-Code | Swift-Code | BIC (SWIFT)
account_holder: Kontoinhaber | Empfänger | Zahlungsempfänger | Begünstigter | Kto.-Inh. | Inhaber
payment_reference: |
  [4] Verwendungszweck | Zahlungsreferenz | [BE,LU,2] Mitteilung | [BE,structured,4] Strukturierte Mitteilung
  Bei Zahlung bitte angeben | Bei Zahlung angeben | Referenz | Kassenzeichen | Buchungszeichen | Zahlungsgrund
  Verw.-Zweck | Bitte bei Zahlung angeben | Zahlungszweck | Überweisungsbetreff | Referenznummer für die Zahlung
  Verwendungszweck (bitte angeben) | Ihr Verwendungszweck | Als Verwendungszweck angeben | Verwendungszw. | Verw.zweck
  VWZ | Bei Überweisung angeben | Bitte bei Überweisung angeben | Bei Zahlung stets angeben
  Bei Zahlungen unbedingt angeben | Zahlungsreferenznummer | Zahlungsref. | Ihre Zahlungsreferenz | Zahlungskennung
  Zahlungscode | Zahlungsvermerk | Zahlungsmitteilung | Überweisungstext | Überweisungszweck | Überweisungsreferenz
  Buchungstext | Betreff der Überweisung | Kunden-Referenznummer / Verwendungszweck | [structured] QR-Referenz
  [structured] ESR-Referenz | [structured] Referenz-Nr. | Verwendungszweck / Reference
payment_terms: |
  Zahlungsbedingungen | Zahlungsziel | Zahlungsbedingung | Zahlung | Konditionen | Zahlungskonditionen | Zahlungsfrist
  Zahlbar | Ziel | Zahlungsvereinbarung | Zahl.-Bed. | Bedingungen
payment_mode: |
  Zahlungsart | Zahlungsweise | Zahlart | Zahlungsmethode | Zahlung per | Bezahlung | Zahlungsmittel | Zahlweise
  Zahlung | Bezahlart | Zahlungsweg | Art der Zahlung
payment: |
  Bankverbindung | Zahlungsinformationen | Zahlung | Zahlungshinweise | Bankdaten | Zahlungsdetails | Kontodaten
  Überweisung | So zahlen Sie | Zahlschein
paid_on: <paid Bezahlt> am | Zahlungsdatum | Zahlungseingang | <paid Beglichen> am | Gezahlt am
transaction: Transaktionsnummer | Transaktions-ID | Genehmigungsnr. | Terminal-ID | Trace-Nr.
buyer_iban: |
  Ihre IBAN | Ihr Konto | Belastetes Konto | Ihre Bankverbindung | IBAN des Zahlers | Ihre Kontoverbindung
  Abbuchung von | Abbuchungskonto | IBAN Kunde | IBAN des Zahlungspflichtigen | Lastschriftkonto | Ihr Bankkonto
mandate: Mandatsreferenz | Mandat | Mandats-Nr. | SEPA-Mandat
mode_transfer: Überweisung | Rechnung | Banküberweisung | Auf Rechnung | SEPA-Überweisung | Kauf auf Rechnung
mode_direct_debit: Lastschrift | SEPA-Lastschrift | Bankeinzug | Abbuchung | SEPA-Basislastschrift | Einzugsermächtigung
mode_card: Kreditkarte | EC-Karte | Kartenzahlung | Girocard | Visa | Mastercard | Karte
mode_cash: Bar | Barzahlung | Bargeld | Barverkauf
mode_cheque: Scheck | Verrechnungsscheck
mode_online: PayPal | Sofortüberweisung | Onlinezahlung | Klarna | Giropay
terms_days: |
  {days} Tage
terms_within: |
  {days} Tagen
terms_coded: |
  {days} Tage netto | {days} Tage ohne Abzug | Netto {days} Tage | Innerhalb {days} Tagen | {days} Tage rein netto
  {days} Tage ab Rechnungsdatum
terms_end_of_month: |
  {days} Tage zum Monatsende | Monatsende + {days} Tage | {days} Tage nach Monatsende
terms_on_receipt: |
  Sofort ohne Abzug | Sofort | Sofort fällig | Nach Erhalt | Sofort netto | Netto Kasse | Bei Rechnungserhalt
notes: |
  Hinweise | Bemerkungen | Hinweis | Anmerkungen | Bemerkung | Weitere Informationen | Wichtig | Bitte beachten
  Notizen

column_position: |
  [4] Pos. | Pos | Nr. | # | Position | Lfd. Nr. | Pos.-Nr. | Zeile | Nr | Posten | Lfd. | Ziffer
column_code: |
  Art.-Nr. | Artikelnummer | Artikel-Nr. | Artikelnr. | Artikel | Art.Nr. | Nummer | Produktnr. | Material | SKU | Code
  Teile-Nr. | Sachnummer | Ref.
item_code: Art.-Nr. | Artikelnummer | Artikelnr. | SKU | Nr. | Teile-Nr.
column_description: |
  [4] Bezeichnung | [3] Beschreibung | Artikel | Leistung | Artikelbezeichnung | Produkt | Leistungsbeschreibung | Text
  Artikel / Leistung | Position | [-shipped] Tätigkeit | Artikelbeschreibung | Produktbezeichnung | Benennung
  Gegenstand | Leistungen | [shipped] Warenbezeichnung | Name | [-shipped] Dienstleistung | Art der Leistung | Details
  Bezeichnung der Leistung | Bezeichnung / Beschreibung | Artikel / Bezeichnung | Artikeltext | Artikelname
  Art.-Bezeichnung | Artikelbez. | Bez. | Bezeichn. | Produktname | Produktbeschreibung | Produkt / Leistung
  Leistungsbezeichnung | Leistungsart | Leistungstext | Lieferung / Leistung | Materialbezeichnung | Materialkurztext
  Kurztext | Positionstext | Rechnungsposition | Buchungstext | Posten | Titel | [shipped] Ware
  [-shipped] Erbrachte Leistung | [-shipped] Ausgeführte Arbeiten | Bezeichnung / Description
column_quantity: |
  [6] Menge | [3] Anzahl | [hours,12] Stunden | [days,12] Tage | Anz. | Stück | Stk. | [hours,6] Std.
  [shipped] Geliefert | [shipped] Liefermenge | Mge. | Stückzahl | Umfang | Berechnete Menge | Aufwand | Menge/Std.
  Anz | Einheiten | Mng. | Menge/Anzahl | Anzahl/Menge | Menge/Einheit | Menge ME | Mge | Stck. | Stk | St.
  Anzahl Stk. | Ber. Menge | Abgerechnete Menge | Rechnungsmenge | Fakt.-Menge | [shipped] Gelief. Menge
  [shipped] Menge geliefert | Verbrauch | Quantität | [hours,6] Zeit | [hours,6] Anzahl Std. | [days,6] PT | Menge / Qty
column_unit: Einheit | ME | Einh. | Mengeneinheit | EH | VE | Gebinde | Einheiten | Maß | VPE | Per | Art
column_unit_price: |
  [5] Einzelpreis | [2] Preis | E-Preis | Stückpreis | Preis/Einheit | [hours,9] Stundensatz | [days,9] Tagessatz | EP
  [-inclusive] Einzelpreis netto | [-inclusive] Nettopreis | [inclusive] Bruttopreis | Einheitspreis | Preis pro Einheit
  Einzelbetrag | [inclusive] Einzelpreis brutto | Preis/ME | Einzel | E.-Preis | Satz | Preis je Einheit | VK-Preis | à
  [-inclusive] Preis (netto) | [inclusive] Preis inkl. {tax} | Einzelpr. | Einz.-Preis | E.Preis | EPreis | Einh.-Preis
  Stk.-Preis | Preis/Stk. | Preis pro Stück | Preis je | Preis/Einh. | Preis per Einheit | à Preis | Ansatz | Tarif
  Verkaufspreis | Ihr Preis | [-inclusive] Netto-Einzelpreis | [-inclusive] Einzelpreis (netto) | [-inclusive] EP netto
  [-inclusive] Preis netto | [-inclusive] Stückpreis (ohne {tax}) | [-inclusive] Preis exkl. {tax}
  [-inclusive] Preis pro Einheit (netto) | [inclusive] Stückpreis (inkl. {tax}) | [inclusive] Preis brutto
  Preis / Price
column_discount: |
  Rabatt | Rabatt % | Rab. | Rab. % | Nachlass | % Rabatt | Abzug | Rab.% | Rabatt (%) | Abschlag | Nachl. | Ermäßigung
  Preisnachlass | Rabattsatz
column_levy: Entsorgung | Umweltabgabe | Recyclingbeitrag | Abgabe | Ökobeitrag
column_vat_rate: |
  [3] {tax} | {tax} % | {tax}-Satz | Steuersatz | Steuer | % {tax} | {tax} (%) | St. | Steuer % | % | St.-Satz
  {tax} in %
column_vat_amount: |
  {tax}-Betrag | {tax} | Steuerbetrag | Steuer | Betrag {tax} | {tax} Betrag
column_total: |
  [3] Gesamtpreis | [2] Gesamt | [2] Betrag | Summe | G-Preis | Gesamtbetrag | [-inclusive] Netto
  [-inclusive] Nettobetrag | [-inclusive] Gesamt netto | [inclusive] Brutto | [inclusive] Gesamt brutto | GP | Wert
  Positionswert | Total | Ges.-Preis | [-inclusive] Gesamtpreis (netto) | [-inclusive] Nettowert | Positionssumme
  Zwischensumme | [inclusive] Bruttobetrag | Endpreis | Gesamtpr. | Ges.Preis | G.-Preis | GPreis | Gesamtwert
  Gesamtsumme | Positionsbetrag | Positionspreis | Pos.-Wert | Pos.-Summe | Zeilenbetrag | Zeilensumme | Preis gesamt
  Totalpreis | Warenwert | [-inclusive] Betrag netto | [-inclusive] Summe netto | [-inclusive] Netto gesamt
  [-inclusive] Nettosumme | [-inclusive] Betrag exkl. {tax} | [-inclusive] Betrag (ohne {tax})
  [inclusive] Betrag inkl. {tax} | [inclusive] Summe brutto | [inclusive] Zwischensumme (inkl. {tax}) | Betrag / Amount
column_other_price: Bruttopreis | Einzelpreis brutto | Preis inkl. {tax} | EP brutto
column_other_total: Brutto | Gesamt brutto | Bruttobetrag | Gesamt inkl. {tax} | Summe brutto
column_date: Datum | Leistungsdatum | Tag | Lieferdatum | Am
with_currency: |
  [3] {caption} {currency} | [2] {caption} in {currency} | [2] {caption} ({currency}) | {caption} [{currency}]
item_discount: |
  Rabatt {percent} | abzgl. {percent} Rabatt | {percent} Nachlass | Rabatt | Aktionsrabatt | Positionsrabatt ({percent})
item_levy: inkl. {levy} | davon {levy} | Enthält {levy} | {levy} enthalten
group_total: Zwischensumme | Summe Titel | Titelsumme | Summe Abschnitt | Teilsumme
carried_forward: Übertrag | Seitensumme | Übertrag auf Folgeseite | Zwischensumme Seite
brought_forward: Übertrag | Übertrag von Vorseite | Vortrag | Übernahme

subtotal: |
  [5] Zwischensumme | Summe Positionen | [shipped] Warenwert | Positionssumme | [-inclusive] Zwischensumme (netto)
  Summe Artikel | Summe der Leistungen | Zwischenbetrag | Auftragswert | Teilsumme | Bestellwert | Zwischentotal
  [-inclusive] Warenwert netto | Summe aller Positionen | Gesamtbetrag der Positionen
  Summe der Nettobeträge aller Positionen | Summe vor Rabatt | Artikelsumme | Positionen gesamt | Zwischensumme Artikel
discount: |
  Rabatt {percent} | [2] Rabatt | abzgl. {percent} Rabatt | Nachlass | Rabatt ({percent}) | Gesamtrabatt | Kundenrabatt
  Sonderrabatt | Gutschein | {percent} Nachlass | Abschlag | Treuerabatt | Mengenrabatt | Preisnachlass
  Summe Nachlässe | Gesamtbetrag der Abschläge
shipping: |
  [3] Versandkosten | Versand | Fracht | Porto und Verpackung | Lieferkosten | Frachtkosten | zzgl. Versandkosten
  Transportkosten | Versandpauschale | Porto | Anlieferung | Verpackung & Versand
fee: |
  Bearbeitungsgebühr | Zuschlag | Mindermengenzuschlag | Servicepauschale | Verpackung | Nebenkosten | Energiezuschlag
  Auslagenpauschale | Gebühren | Mautzuschlag | Verwaltungskosten | Sonstige Kosten | Summe Zuschläge
  Gesamtbetrag der Zuschläge
advance: |
  abzgl. Abschlagsrechnung {reference} | abzgl. Anzahlung | Bereits berechnet | Anzahlungsrechnung {reference}
  Abzüglich Abschlag | Verrechnung Vorschuss
total_net: |
  [2] Nettobetrag | [2] Summe netto | Gesamt netto | Nettosumme | Gesamtsumme (netto) | Netto | Gesamtbetrag netto
  Total exkl. {tax} | Zwischensumme netto | Summe (netto) | Rechnungsbetrag netto | Gesamt (netto) | Summe ohne {tax}
  Nettowert | Netto-Gesamtbetrag | Gesamtsumme netto | Total netto | Betrag ohne {tax} | Steuerpflichtiger Betrag
  Summe exkl. {tax} | [shipped] Nettowarenwert | Entgelt | Summe | Netto gesamt | Rechnungssumme ohne {tax} | Nettopreis
  Steuerbasisbetrag | Gesamtsumme ohne {tax} | Nettogesamtbetrag | Rechnungsnetto | Zwischensumme ohne {tax}
  Netto-Summe | Netto-Betrag | Nettorechnungsbetrag | Netto-Rechnungsbetrag | Rechnungssumme netto
  Rechnungsbetrag (netto) | Rechnungsbetrag ohne {tax} | Gesamtbetrag ohne {tax} | Gesamtbetrag exkl. {tax}
  Gesamtnetto | Gesamtpreis netto | Gesamtwert netto | Betrag netto | Betrag exkl. {tax} | Summe Nettobeträge
  Summe Netto-Entgelt | Nettoentgelt | Nettoumsatz | Nettototal | Total ohne {tax} | Zwischentotal exkl. {tax}
  Zwischensumme exkl. {tax} | Summe vor Steuern | Summe vor {tax} | Endsumme netto | Netto-Endbetrag
  Steuerpflichtiges Entgelt | [-shipped] Honorar netto | Netto / Net amount
reduced_base: Bemessungsgrundlage | Steuerbasis | Grundlage nach Skonto | Besteuerungsgrundlage
total_vat: |
  [2] {tax} | {tax} gesamt | Summe {tax} | zzgl. {tax} | Umsatzsteuerbetrag | Steuerbetrag | {tax}-Betrag | Gesamt {tax}
  Steuer | Steuern | Gesamtsteuer | + {tax} | Summe Steuern | Gesetzliche {tax} | Steuerbetrag gesamt | zuzüglich {tax}
  Total {tax} | Steuergesamtbetrag | Gesamtbetrag {tax} | Anfallende {tax} | Summe der Steuerbeträge
  Mehrwertsteuerbetrag | Summe Umsatzsteuer | Gesamtsumme {tax} | {tax}-Summe | {tax} Betrag | {tax} insgesamt
  {tax} total | Betrag {tax} | Steuersumme | Steuer gesamt | Steuern gesamt | Gesamtsteuerbetrag | zzgl. gesetzl. {tax}
  zzgl. gesetzlicher {tax} | zuzügl. {tax} | plus {tax} | darauf {tax} | Ausgewiesene {tax} | Summe {tax}-Beträge
  {tax} / VAT
vat_line: |
  zzgl. {rate} {tax} | {tax} {rate} | {rate} {tax} | {tax} ({rate}) | zzgl. {tax} {rate} | + {rate} {tax}
  zuzüglich {rate} {tax} | zzgl. {tax} ({rate}) | Steuer {rate} | zzgl. gesetzl. {tax} {rate} | {tax}-Betrag {rate}
  {tax} in Höhe von {rate}
vat_line_with_base: |
  {rate} {tax} auf {base} | zzgl. {rate} {tax} aus {base} | {tax} {rate} von {base} | {tax} {rate} auf {base}
  {rate} {tax} (aus {base}) | {tax} {rate} (Netto {base}) | {base} zu {rate} | zzgl. {tax} {rate} auf {base}
included_total_vat: |
  Enthaltene {tax} | davon {tax} | inkl. {tax} | Darin enthaltene {tax} | {tax} enthalten | Steueranteil
included_vat_line: |
  inkl. {rate} {tax} | Enthaltene {tax} {rate} | davon {rate} {tax} | enth. {tax} ({rate}) | {tax} {rate}
  Darin enthalten {rate} {tax}
included_vat_line_with_base: |
  inkl. {rate} {tax} auf {base} | Enthaltene {tax} {rate} aus {base} | davon {tax} {rate} (netto {base})
total_with_rate: Gesamtbetrag inkl. {rate} {tax} | Summe (inkl. {rate} {tax}) | Endbetrag einschl. {rate} {tax}
total_gross: |
  [3] Gesamtbetrag | [3] Rechnungsbetrag | Gesamtsumme | Endbetrag | [-untaxed] Total inkl. {tax} | Bruttobetrag
  Gesamt | Gesamtsumme (brutto) | Summe brutto | Gesamtbetrag brutto | Rechnungssumme | Gesamt brutto | Summe | Endsumme
  Brutto | [-untaxed] Gesamtbetrag inkl. {tax} | Rechnungsendbetrag | Bruttosumme | Gesamtpreis | Total
  Rechnungsbetrag (brutto) | [-untaxed] Summe inkl. {tax} | Gesamt (brutto) | Summe gesamt | Rechnungstotal | Belegsumme
  [-untaxed] Gesamtsumme mit {tax} | Bruttogesamtbetrag | Gesamtrechnungsbetrag | Rechnungswert | Rechnungsbetrag brutto
  [-untaxed] Rechnungsbetrag inkl. {tax} | [-untaxed] Gesamtsumme inkl. {tax} | [-untaxed] Gesamtbetrag einschl. {tax}
  [-untaxed] Endbetrag inkl. {tax} | [-untaxed] Betrag inkl. {tax} | [-untaxed] Gesamt inkl. {tax} | Ihr Rechnungsbetrag
  Bruttorechnungsbetrag | Brutto-Betrag | Brutto-Summe | Brutto gesamt | Betrag brutto | Gesamtbrutto
  Rechnungssumme brutto | Rechnungsendsumme | Rechnungsgesamtbetrag | Rechn.-Betrag | Re.-Betrag | Gesamttotal
  Totalbetrag | Endtotal | Total Rechnung | Gesamtkosten | Gesamtwert | Endpreis | Insgesamt | Summe dieser Rechnung
  Fakturabetrag | Gesamtbetrag / Total
total_gross_credit: |
  Gutschriftsbetrag | Gesamtbetrag | Gesamtsumme | Endbetrag | Bruttobetrag | Korrekturbetrag | Summe brutto
amount_due: |
  Zahlbetrag | Zu zahlender Betrag | Zu zahlen | Fälliger Betrag | Zu zahlender Gesamtbetrag | Zahlungsbetrag
  Gesamt zu zahlen | Überweisungsbetrag | Forderungsbetrag | Bitte zahlen Sie | Zu überweisen | Zahlbarer Betrag
  Gesamtforderung | Zu begleichen | Summe zu zahlen | Fälliger Zahlungsbetrag | Summe fällig | Zahlsumme
  Von Ihnen zu zahlen | Zu zahlender Rechnungsbetrag | Zu bezahlen | Zu bezahlender Betrag | Total zu bezahlen
  Zu überweisender Betrag | Fälliger Gesamtbetrag | Fälliger Rechnungsbetrag | Betrag fällig | Gesamt fällig
  Ihr Zahlbetrag | Zahlbetrag gesamt | Gesamtzahlbetrag | Einzahlungsbetrag | Zu unseren Gunsten
  Total zu unseren Gunsten | Unsere Forderung | Sie zahlen | Zur Zahlung
amount_due_credit: Erstattungsbetrag | Guthaben | Zu Ihren Gunsten | Auszahlungsbetrag | Ihr Guthaben | Zu erstatten
balance: |
  Restbetrag | Offener Betrag | Noch zu zahlen | Restforderung | Saldo | Verbleibender Betrag | Noch offen | Restzahlung
amount_paid: |
  Bereits bezahlt | Anzahlung | Bereits gezahlt | abzgl. Anzahlung | Erhaltene Zahlungen | Gezahlter Betrag
  Vorauszahlung | Zahlungseingang | Geleistete Zahlungen | Anzahlungen | Akonto | Erhalten | Geleistete Abschläge
  abzgl. geleisteter Zahlungen | Akontozahlung | Bereits erhalten | Vorausbezahlter Betrag | Ihre Zahlungen
paid_in_full: |
  <paid Bezahlt> | Bereits <paid bezahlt> | <paid Bezahlt> per {payment_mode} | <paid Bezahlt> am {paid_on}
  {payment_mode} | Zahlung vom {paid_on} | Betrag <paid erhalten> | Gegeben
total_quantity: Gesamtmenge | Anzahl Artikel | Stückzahl gesamt | Anzahl Packstücke | Summe Menge
early_total: |
  Bei Zahlung bis {early_date} | Betrag abzgl. {early_percent} Skonto | Bei Zahlung binnen {early_days} Tagen
  Zahlbetrag mit Skonto
previous_balance: |
  Saldovortrag | Alter Saldo | Letzte Rechnung | Vorheriger Kontostand | Saldo der letzten Rechnung | Vortrag
  Bisheriger Saldo | Betrag der Vorrechnung
previous_payment: Ihre letzte Zahlung | Seither erhalten | Verrechnet | Ihre Überweisung
rounding: Rundung | Rundungsdifferenz | Rundungsbetrag | Abrundung
vat_rate: |
  {tax}-Satz | Steuersatz | {tax} % | Satz | % | {tax} | Steuer % | Prozent | St.-Satz | Prozentsatz | {tax} in %
  Steuerschlüssel
vat_base: |
  Netto | Nettobetrag | Basis | Bemessungsgrundlage | Basisbetrag | Warenwert | Steuerbasis | Nettowert | Entgelt
  Grundlage | Steuerpflichtig | Umsatz
vat_amount: |
  {tax} | {tax}-Betrag | Steuerbetrag | Steuer | Betrag | {tax} Betrag | Steuerwert | Summe {tax} | Steueranteil
  {tax} gesamt | St.-Betrag | Steuern
vat_gross: Brutto | Bruttobetrag | Gesamt | Summe | Endbetrag
vat_sum: Summe | Gesamt | Summen

signature: |
  Unterschrift | Datum | Ort, Datum | Name | Ware erhalten | Unterschrift Kunde | Stempel | Sachlich richtig | Fahrer
  Geprüft
stamp: KOPIE | ORIGINAL | EINGEGANGEN | GEBUCHT | DUPLIKAT | GEPRÜFT | FREIGEGEBEN | ERFASST | GESCANNT | ZWEITSCHRIFT
stamp_paid: <paid BEZAHLT> | <paid Bezahlt> | <paid BETRAG ERHALTEN> | <paid BEGLICHEN> | <paid Dankend erhalten>
scan_to_pay: Scannen und zahlen | Zahlen mit Code | GiroCode | Mit der Banking-App bezahlen | Überweisen per QR-Code
page: Seite | Blatt | Seiten-Nr.
contact: Kontakt | Kontaktdaten | So erreichen Sie uns | Kontaktinformationen
bank_details: Bankverbindung | Bankdaten | Bank | Kontoverbindung | Bankverbindungen
payer: Auftraggeber | Zahler | Zahlungspflichtiger | Einzahler
remit_to: Zahlungsempfänger | Zahlbar an | Empfänger | Zahlung an
amount_enclosed: Überwiesener Betrag | Beigefügter Betrag | Ihre Zahlung
slip_title: SEPA-Überweisung | Zahlschein | Zahlungsavis | Überweisungsauftrag
tear_off: Bitte hier abtrennen | An der Linie abschneiden | Oberer Teil für Ihre Unterlagen
mail_from: Von | Absender
mail_to: An | Empfänger
mail_sent: Gesendet | Datum | Empfangen
hours: Stunden | Dauer | Zeit | Std.
return_number: Retourennummer | RMA-Nummer | Rücksende-Nr.
return_reason: Grund | Rücksendegrund | Grund-Nr.
terms_title: Allgemeine Geschäftsbedingungen | Verkaufs- und Lieferbedingungen | AGB | Liefer- und Zahlungsbedingungen
time_sheet_title: Stundennachweis | Leistungsnachweis {month} | Tätigkeitsbericht | Stundenzettel | Arbeitsbericht
return_title: Retourenschein | Rücksendeformular | Umtausch und Rückgabe | Widerrufsformular
