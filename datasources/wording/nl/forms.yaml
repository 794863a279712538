# Forms, references, third parties and the rarer parts of a table. The most usual wordings come first.

party_name: |
  Naam | Bedrijfsnaam | Bedrijf | Firma | Organisatie | Officiële naam | Onderneming | Firmanaam | Statutaire naam
  Volledige naam | Geregistreerde naam
party_trade_name: |
  Handelsnaam | Handelend onder | Commerciële naam | Merknaam
party_contact: |
  Contactpersoon | Contact | T.a.v. | Naam contactpersoon | Aanspreekpunt
party_unit: |
  Afdeling | Dienst | Afd. | Departement
party_street: |
  Straat | Adres | Straat en nummer | Adresregel 1 | Straat + nr.
party_extra: |
  Adresregel 2 | Toevoeging | Adres 2
party_postcode: |
  Postcode | Postnummer | Postc.
party_town: |
  Plaats | Gemeente | Stad | Woonplaats | Vestigingsplaats
party_country: |
  Land | Land/regio | Landnaam
party_gln: |
  GLN | GLN-nummer | EAN-locatiecode | Peppol-ID | Elektronisch adres
party_id: |
  ID | Identificatie | Relatiecode | Partij-ID
our_references: |
  Onze referenties | Onze kenmerken | Referenties leverancier | Onze gegevens
your_references: |
  Uw referenties | Referenties | Ordergegevens | Kenmerken | Aanvullende gegevens
your_identifiers: |
  Uw gegevens | Uw identificatie | Identificatie klant | Uw bedrijfsgegevens
delivery_details: |
  Leveringsgegevens | Levering | Leverinformatie | Prestatie
purchase_order: |
  Inkoopordernummer | Uw bestelnummer | Bestelbonnummer | PO-nummer | Uw ordernummer | Uw inkooporder | Uw referentie
  Bestelnummer | Inkooporder | Uw bestelbon | Uw order | Uw opdrachtnummer | Ordernummer klant | Uw inkoopnummer
beside_order: |
  Verkooporder | Ons ordernummer | Referentie koper | Orderbevestiging | Ordernummer | Onze order | Verkoopordernummer
  Ons ordernr. | Verkoopordernr. | Intern ordernummer | Ordernr. | Bevestigingsnummer | Order leverancier
coded_reference: |
  Boekhoudreferentie | Aanbesteding | Verzendbericht | Ontvangstbericht | OIN | Procestype | Dienstcode
  Gefactureerd object | Perceel | Verplichtingennummer | Prijslijst | Routecode | Grootboekrekening | Budgethouder
  Documenttype | Specificatie-ID | Bedrijfsproces | Code betaalwijze | Goederencode | WBS-element | Aanvraagnummer
  Kostendrager | Boekingscombinatie
related_number: |
  Vorige factuur | Gerelateerde factuur | Vervangt factuur | Voorgaande factuur | Proformanummer | Gekoppelde factuur
third_party: |
  Fiscaal vertegenwoordiger | Eindklant | Agent | Tussenpersoon | Factormaatschappij | Werkadres | In opdracht van
  Vervoerder | Fabrikant | Locatie | Wederverkoper | Makelaar | Architect | Netbeheerder | Beheerder | Syndicus | Gast
  Verzekeraar | Leasemaatschappij | Hoofdaannemer | Expediteur | Geboekt via | Eindgebruiker
third_party_sentence: |
  Deze vordering is overgedragen aan {party}. | Werkzaamheden uitgevoerd bij {party}. | Besteld via {party}.
  Onze fiscaal vertegenwoordiger is {party}. | Vervoer door {party}. | Betalingen worden verwerkt door {party}.
  Uw netbeheerder is {party}. | Verzekerd bij {party}. | Verzonden door {party}. | Geboekt via {party}.
  Eindklant: {party} | Geproduceerd door {party}.
order_line: |
  Uw bestelling {order_number} van {order_date} | Order {order_number} d.d. {order_date}
  Volgens uw bestelbon {order_number} | Bestelling #{order_number} geplaatst op {order_date}
  Uw opdrachtbon {order_number} | Order {order_number}, pakbon {delivery_note_number} van {shipping_date}
  Deze factuur hoort bij bestelling {order_number}. | Betreft: order nr. {order_number}
  Geleverd op {shipping_date} volgens order {order_number} | Bedankt voor bestelling {order_number}.
  Uw order {order_number} d.d. {order_date} | Conform inkooporder {order_number}
  Order / datum: {order_number} / {order_date} | Uw ref.: {order_number} | M.b.t. uw bestelling {order_number}
  Bestelling {order_number}, besteld door {buyer_contact} | Bestelbon nr. {order_number} dd. {order_date}
due_banner: |
  {due} te betalen voor {due_date} | {due} verschuldigd op {due_date} | Te betalen uiterlijk {due_date}: {due}
  Betaal {due} vóór {due_date} | Te betalen vóór {due_date}: {due} | {due} te voldoen uiterlijk {due_date}
  Graag {due} overmaken voor {due_date} | Vervalt op {due_date}: {due}
adjustments: |
  Kortingen en toeslagen | Toeslagen en kortingen | Bijkomende kosten | Kosten op factuurniveau
column_ean: |
  EAN | EAN-code | Barcode | GTIN
column_buyer_code: |
  Uw artikelnr. | Artikel klant | Uw code | Orderregel
column_base: |
  Prijseenheid | Basis | Prijs per | PE
column_packaging: |
  Verpakking | Inhoud | Colli-inhoud | Verp.
item_list_price: |
  Brutoprijs | Adviesprijs | Catalogusprijs | Normale prijs
item_allowance: |
  Prijsvermindering | Uw voordeel | Aftrek | Prijsafspraak
