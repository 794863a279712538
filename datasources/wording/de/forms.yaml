# Forms, references, third parties and the rarer parts of a table. The most usual wordings come first.

party_name: |
  Name | Firma | Firmenname | Unternehmen | Name/Firma | Organisation | Firmenbezeichnung | Name 1 | Firmenwortlaut
  Vollständiger Name | Eingetragener Name
party_trade_name: |
  Handelsname | Abweichender Handelsname | Marke | Geschäftsbezeichnung
party_contact: |
  Ansprechpartner | Kontakt | Kontaktperson | Ansprechpartner/in | Bearbeiter
party_unit: |
  Abteilung | Abt. | Bereich | Fachbereich
party_street: |
  Straße | Straße / Hausnummer | Anschrift | Adresse | Straße, Nr.
party_extra: |
  Adresszusatz | Zusatz | Adresszeile 2
party_postcode: |
  PLZ | Postleitzahl | Plz.
party_town: |
  Ort | Stadt | Ort/Stadt | Sitz
party_country: |
  Land | Staat | Land/Region
party_gln: |
  GLN | Globale Nummer | ILN | Globale ID | Elektronische Adresse
party_id: |
  Kennung | ID | Nummer | Partnernummer
our_references: |
  Unsere Referenzen | Unsere Zeichen | Angaben des Verkäufers | Unsere Daten
your_references: |
  Ihre Referenzen | Referenzen | Bestelldaten | Auftragsdaten | Weitere Angaben
your_identifiers: |
  Ihre Daten | Ihre Kennungen | Angaben zum Kunden | Ihre Stammdaten
delivery_details: |
  Lieferinformationen | Lieferung | Lieferdaten | Angaben zur Leistung
purchase_order: |
  Bestellnummer | Ihre Bestellnummer | Ihre Bestellung | Bestell-Nr. | Bestellung | Bestellreferenz | Ihre Bestell-Nr.
  Kundenbestellnummer | Bestellnr. | Bestellnummer des Käufers | Ihre Bestellnr. | Einkaufsbestellung | PO-Nummer
beside_order: |
  Auftragsbestätigung | Unser Auftrag | Käuferreferenz | Unsere Auftragsnummer | Auftragsnummer | Verkaufsauftrag
  Auftrags-Nr. | Unsere Auftrags-Nr. | AB-Nr. | Auftragsbestätigungsnr. | Auftragsnummer des Verkäufers
  Interne Auftragsnr. | Uns. Auftrag | Auftrag
coded_reference: |
  Leitweg-ID | Buchungsreferenz | Vergabenummer | Lieferavis | Wareneingangsmeldung | Prozesskennung | Objektkennung
  Los | Buchungskonto | Haushaltsstelle | Preisliste | Kassenzeichen Kunde | Geschäftsprozess | Rechnungsart
  Abladestelle | Spezifikationskennung | Prozesskennzeichen | Kontierungshinweis | Schema der Kennung
  Code für das Zahlungsmittel | Zolltarifnummer | PSP-Element | Innenauftrag | Bedarfsnummer | Ausschreibung
related_number: |
  Vorherige Rechnung | Bezug auf Rechnung | Vorausgegangene Rechnung | Ersetzt Rechnung | Proforma-Nr.
  Ursprungsrechnung
third_party: |
  Steuervertreter | Endkunde | Handelsvertreter | Abweichender Zahlungsempfänger | Vermittler | Einsatzort
  Im Auftrag von | Spediteur | Hersteller | Fiskalvertreter | Zentralregulierer | Baustelle | Factor | Netzbetreiber
  Messstellenbetreiber | Hausverwaltung | Gast | Versicherer | Leasinggeber | Bauleitung | Generalunternehmer
  Gebucht über | Frachtführer | Inkassostelle
third_party_sentence: |
  Diese Forderung ist abgetreten an {party}. | Leistung erbracht bei {party}. | Auftrag vermittelt durch {party}.
  Unser Steuervertreter ist {party}. | Transport durch {party}. | Die Zahlung wird abgewickelt von {party}.
  Ihr Netzbetreiber ist {party}. | Risikoträger ist {party}. | Versand durch {party}. | Gebucht über {party}.
  Endkunde: {party} | Hergestellt von {party}.
order_line: |
  Ihre Bestellung {order_number} vom {order_date} | Bestellung Nr. {order_number} vom {order_date}
  Gemäß Ihrer Bestellung {order_number} | Auftrag {order_number} vom {order_date}
  Ihr Auftrag {order_number} vom {order_date}
  Bestellung {order_number}, Lieferschein {delivery_note_number} vom {shipping_date}
  Diese Rechnung gehört zur Bestellung {order_number}. | Betr.: Bestell-Nr. {order_number}
  Geliefert am {shipping_date} laut Bestellung {order_number} | Vielen Dank für Ihre Bestellung {order_number}.
  Ihre Bestell-Nr. {order_number} | Lt. Bestellung {order_number} v. {order_date}
  Bestellnr. / Datum: {order_number} / {order_date} | Ihr Zeichen: {order_number}
  Bezug: Ihre Bestellung {order_number} | Bestellung {order_number} durch {buyer_contact}
  Zu Ihrer Bestellung mit der Nummer {order_number}
due_banner: |
  {due} fällig am {due_date} | {due} zahlbar bis {due_date} | Zu zahlen bis {due_date}: {due}
  Bitte {due} bis zum {due_date} überweisen | Zahlbetrag {due}, fällig zum {due_date} | Fällig am {due_date}: {due}
  Bitte zahlen Sie {due} bis {due_date} | Ihr Rechnungsbetrag von {due} ist am {due_date} fällig
adjustments: |
  Zu- und Abschläge | Nachlässe und Zuschläge | Nebenkosten | Zuschläge auf Belegebene
column_ean: |
  EAN | GTIN | EAN-Nr. | Barcode
column_buyer_code: |
  Ihre Art.-Nr. | Kunden-Art.-Nr. | Ihre Mat.-Nr. | Bestellpos.
column_base: |
  PE | Preiseinheit | Basismenge | Preisbasis
column_packaging: |
  VPE | Gebinde | Inhalt | Verpackung
item_list_price: |
  Bruttopreis | Listenpreis | UVP | Grundpreis
item_allowance: |
  Abschlag | Preisnachlass | Ihre Ersparnis | Nachlass
