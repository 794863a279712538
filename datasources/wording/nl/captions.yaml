# Wordings are in descending order of probability.

title: |
  [6] Factuur | [4] FACTUUR | Verkoopfactuur | Kopie factuur | [NL] Nota | Uw factuur | factuur | Factuur (origineel)
  [lawyer,accountant,consultant,6] Declaratie | Rekening | Eindfactuur | Duplicaat factuur
  [lawyer,accountant,consultant,6] Ereloonnota | Afrekening | Je factuur
  VERKOOPFACTUUR | Verzamelfactuur | Btw-factuur | Factuur - kopie | Deelfactuur
  Gecorrigeerde factuur | Voorbeeldfactuur | Factuur KOPIE | [builder,installer,garden,energy,water,6] Termijnfactuur
  E-factuur | Handelsfactuur (380)
  [garage,6] Werkplaatsnota | [energy,water,6] Jaarafrekening
  [energy,water,telecom,hosting,software,insurance,cleaning] Maandfactuur | [rental,6] Huurfactuur
  [insurance,6] Premienota | [energy,water,telecom,hosting,software,insurance,cleaning] Periodieke factuur
  Slotfactuur
  [carrier,6] Vrachtfactuur | [lawyer,6] Staat van kosten en ereloon | Faktuur | Factuur / Invoice | Factuur / Facture
  [shipped] Factuur / pakbon
  [paid,8] Factuur / betaalbewijs | [paid,6] Kwitantie | [hotel,30] Hotelrekening
title_credit: |
  [3] <credit_note Creditnota> | <credit_note CREDITNOTA> | <credit_note Creditfactuur> | <credit_note Credit nota>
  <credit_note CREDITFACTUUR> | <credit_note Kredietnota> | <credit_note Credit factuur> | <credit_note Creditering>
  <credit_note Verkoopcreditnota> | Kopie <credit_note creditnota> | <credit_note Correctiefactuur>
  <credit_note Tegoednota>
title_numbered: |
  [3] Factuur {invoice_number} | FACTUUR {invoice_number} | Factuur nr. {invoice_number} | Factuur #{invoice_number}
  Factuur: {invoice_number} | FACTUUR NR. {invoice_number} | Factuurnummer {invoice_number}
  Factuur nummer {invoice_number} | Factuur - {invoice_number} | Verkoopfactuur {invoice_number}
  Uw factuur {invoice_number} | [BE] Factuur N° {invoice_number} | Factuurnr. {invoice_number}
  [NL] Nota {invoice_number} | Betreft: factuur {invoice_number} | FACTUUR Nr: {invoice_number}
  Deelfactuur {invoice_number} | Eindfactuur nr. {invoice_number} | Factuur {invoice_number} (kopie)
  Duplicaat factuur {invoice_number} | [lawyer,accountant,consultant,6] Declaratie {invoice_number}
  Factuur no. {invoice_number} | [lawyer,accountant,consultant,6] Ereloonnota {invoice_number}
  [garage,6] Werkplaatsnota {invoice_number}
  Factuur / Invoice {invoice_number} | Verzamelfactuur {invoice_number} | Afrekening nr. {invoice_number}
  [builder,installer,garden,energy,water,6] Termijnfactuur {invoice_number}
title_numbered_credit: |
  <credit_note Creditnota> {invoice_number} | <credit_note CREDITNOTA> {invoice_number}
  <credit_note Creditfactuur> {invoice_number} | <credit_note Creditnota> nr. {invoice_number}
  <credit_note Creditfactuur> #{invoice_number} | <credit_note Kredietnota> {invoice_number}
title_dated: |
  Factuur {invoice_number} van {invoice_date} | Factuur nr. {invoice_number} d.d. {invoice_date}
  Factuur {invoice_number} - {invoice_date} | FACTUUR {invoice_number} dd. {invoice_date}
  Factuur {invoice_number} / {invoice_date} | Factuur nummer {invoice_number} van {long_date}
  Factuur #{invoice_number} ({invoice_date}) | Factuurnr. / datum: {invoice_number} / {invoice_date}
  Nota {invoice_number} d.d. {invoice_date} | Uw factuur {invoice_number} van {long_date}
  Declaratie {invoice_number} van {invoice_date}
title_dated_credit: |
  <credit_note Creditnota> {invoice_number} van {invoice_date}
  <credit_note Creditfactuur> {invoice_number} d.d. {invoice_date}
  <credit_note CREDITNOTA> {invoice_number} - {invoice_date}
place_and_date: |
  [2] {town}, {long_date} | {town}, {invoice_date} | {long_date} | Datum: {invoice_date} | {invoice_date}
  {town}, d.d. {invoice_date} | Opgemaakt te {town} op {invoice_date} | {town} {long_date}
page_number: |
  Pagina {page} van {pages} | Pagina {page}/{pages} | Pagina {page} | {page} / {pages} | Blad {page} | Blz. {page}
  {page}/{pages} | Pag. {page} van {pages} | Pagina: {page} / {pages} | Bladzijde {page} van {pages} | - {page} -

invoice_number: |
  [3] Factuurnummer | Factuurnr. | Factuur | Nummer | Factuur nr. | Factuur nummer | Nr. | Documentnummer | Factuurnr
  Factuur # | Fact.nr. | Documentnr. | [NL] Notanummer | Factuur no. | Doc. nr. | Nummer factuur | Factuur-ID
  Fact. nr
  [NL] Declaratienummer | [BE] Factuur N° | Factuurreferentie | Nr. factuur | Ons factuurnummer | Document
  Factuurcode
  Factuurkenmerk | Rekening nr. | Boekstuknummer | Verkoopfactuurnr. | Factuur nr | Factuur-nr. | Factuur-nummer
  Factuurno. | Fact.nummer | Fact nr | Factnr. | Fakt.nr. | Faktuurnummer | Faktuur nr. | Uw factuurnummer
  Nummer van de factuur | Nota nr. | Notanr. | Nota | Declaratienr. | [lawyer,accountant,consultant,6] Declaratie
  [lawyer,accountant,consultant,6] Ereloonnota nr. | Verkoopfactuur
  Document nr. | Doc.nr | Stuknummer | Stuk nr. | Afrekeningsnummer | Factuur-/bonnummer | Factuurnr. / Invoice no.
  Factuur / Facture nr. | Factuurnummer (BT-1)
  [passenger_transport,60] Boekingscode / factuurnummer
invoice_number_credit: |
  <credit_note Creditnota> nr. | Nummer | <credit_note Creditnotanummer> | Factuurnummer | Documentnummer | Nr.
  <credit_note Creditnota> | <credit_note Creditfactuurnummer> | Documentnr.
invoice_date: |
  [4] Factuurdatum | [3] Datum | Factuur datum | Documentdatum | Datum van factuur | Datum factuur | Fact.datum
  Datum van uitgifte | [NL] Notadatum | Facturatiedatum | Uitgiftedatum | Opgemaakt op | Gefactureerd op | Fact. dat.
  Dagtekening | D.d. | Aangemaakt op | [NL] Declaratiedatum | Doc. datum | Uitgereikt op | Datum document
  Datum opmaak
  Factuurdat. | Faktuurdatum | Factuur-datum | Fact. datum | Factuurdd. | Fact.dat. | Dat. | Factuur d.d. | Datum nota
  Datum declaratie | Datum van de factuur | Datum van uitreiking | Datum uitgifte | Uitreikingsdatum | Opmaakdatum
  Aanmaakdatum | Factureringsdatum | Uitgegeven op | Opgesteld op | Factuur-/leverdatum | Datum / Date
  Factuurdatum / Invoice date
  [4] {town}, datum
invoice_date_credit: Datum | Datum creditnota | Documentdatum | Factuurdatum | Creditnotadatum | Opgemaakt op
due_date: |
  [5] Vervaldatum | [BE,2] Vervaldag | Te betalen voor | Uiterste betaaldatum | Betalen vóór | Betalen voor
  Verval datum | Uiterlijk te betalen op | Betaalbaar voor | Te betalen vóór | Vervalt op | Uiterlijk betalen op
  Te voldoen voor | Betaling voor | Verv.datum | Betalen uiterlijk | Uiterste betalingsdatum | Betaalbaar tot
  Vervaldatum factuur | Graag betalen vóór | Einde betaaltermijn | Vervaldat. | Te betalen tegen | Vervaldatum betaling
  Factuurvervaldatum | Verval | Vervaldt. | Verv. dag | Vervalt | Vervallen op | Te betalen op | Te betalen uiterlijk
  Te betalen uiterlijk op | Te betalen ten laatste op | Ten laatste te betalen op | Te voldoen vóór
  Te voldoen uiterlijk | Uiterlijk voldoen op | Voldoen voor | Betaal voor | Betaal uiterlijk op | Betalen tot
  Betaalbaar op | Betaalbaar tegen | Betaling uiterlijk | Betaling verwacht op | Gelieve te betalen voor
  Graag voldoen voor | Over te maken voor | Laatste betaaldag | Uiterste datum van betaling | Verschuldigd op
  Betaaltermijn tot | Vervaldag / Échéance | Vervaldatum / Due date
order_number: |
  Uw referentie | Ordernummer | Bestelnummer | Uw ordernummer | Uw opdrachtnummer | Bestelbon | Inkoopordernummer
  Uw inkooporder | Uw ref. | Order | Uw ordernr. | PO-nummer | Ordernr. | Uw bestelling | Uw kenmerk | Bestelbonnummer
  Inkooporder | Bestelling | Bestelnr. | Uw order | Klantreferentie | Opdrachtnummer | Referentie klant
  Uw bestelnummer | PO nr. | Order nr. | Uw inkoopnummer | Orderreferentie | Bestelbon nr. | Uw opdracht
  Uw opdrachtbon | Opdrachtbon | Opdrachtbonnr. | Opdrachtnr. | Uw bestelbon | Uw bestelbonnr. | Uw bestelnr.
  Uw inkoopordernummer | Uw inkoopordernr. | Uw orderreferentie | Uw PO-nummer | Uw PO | Uw ref | Uw refertenummer
  Uw referte | U/ref. | Je bestelnummer | Jouw referentie | Inkoopnummer | Inkoopordernr. | Inkoopreferentie
  Aankooporder | Aankoopordernr. | Ordernummer klant | Order klant | Klantorder | Klantordernr. | Ref. klant
  Bestelreferentie | Bestelling nr. | Bestel-ID | Order nummer | Order-ID | Webshop order | PO | Purchase order
  Bestelbon / Bon de commande
order_date: |
  Besteldatum | Orderdatum | Datum bestelling | Besteld op | Datum order | Opdrachtdatum | Uw bestelling van
  Aankoopdatum | Order datum | Datum bestelbon | Best.datum | Order geplaatst op | Datum opdracht | Order van
customer_number: |
  [2] Klantnummer | [NL,2] Debiteurnummer | Klantnr. | Relatienummer | [NL] Debiteurennummer | Klantcode | Debiteurnr.
  Klant nr. | Uw klantnummer | Klant | Debiteur | Cliëntnummer | Klant-ID | Relatiecode | Deb.nr. | Accountnummer
  Lidnummer | Uw debiteurnummer | Debiteur nr. | Debiteurcode | Relatienr. | Klantnr | Kl.nr. | Je klantnummer
  Cliëntnr. | Abonneenummer | Contractrekening | Huurdernummer | Klantenrekening
corrected_number: |
  Oorspronkelijke factuur | Betreft factuur | Creditering van factuur | Op factuur | Originele factuur | M.b.t. factuur
  Correctie op factuur | Oorspronkelijk factuurnummer | Credit op factuur | Gecrediteerde factuur | Referentiefactuur
  Heeft betrekking op factuur
our_reference: |
  Onze referentie | Ons kenmerk | Onze ref. | Dossiernummer | Ons ordernummer | Dossier | Werkbon | Werkbonnummer
  Interne referentie | Boekingsnummer | Ticketnummer | Zaaknummer | Onze order | Verkooporder | O/ref. | Ons dossier
  Onze referte | Reserveringsnummer | Werkorder | Schadenummer | Serviceorder | Orderbevestiging
quote_number: Offertenummer | Offerte | Offertenr. | Volgens offerte | Onze offerte | Bestek nr.
contract_number: Contractnummer | Contract | Overeenkomst | Abonnementsnummer | Polisnummer | Contractnr. | Raamcontract
project_number: Projectnummer | Projectcode | Projectnr. | Werfnummer | Werknummer | Objectnummer
supplier_number: Leveranciersnummer | Crediteurnummer | Ons leveranciersnr. | Crediteurnr.
cost_centre: Kostenplaats | Kostenplaatsnummer | Budgetcode | Afdelingscode | Grootboekrekening | Routecode
other_number: |
  Volgnummer | Filiaal | Kassa | Route | Magazijn | Rit | Dagboek | Batchnummer | Rayon | Depot | Boekstuk | Vestiging
  Kamer | Kamernummer | Meternummer | EAN-code aansluiting | Kenteken | Nummerplaat | Chassisnummer | Serienummer
  EORI-nummer | AGB-code | Loonheffingennummer | Kassier | Accijnsnummer
delivery_note_number: |
  Pakbon | Leveringsbon | Pakbonnummer | Leverbon | Zendnota | Leveringsnummer | Afleverbon | Verzendnota | Pakbonnr.
  Levering nr. | Vrachtbrief | Bonnummer
shipping_date: |
  Leverdatum | Leveringsdatum | Verzenddatum | Afleverdatum | Geleverd op | Datum levering | Verzonden op | Bezorgdatum
  Lev.datum | Datum verzending | Datum van levering | Bezorgd op
service_date: |
  Prestatiedatum | Datum uitvoering | Uitgevoerd op | Datum dienst | Leverdatum | Opleverdatum | Datum prestatie
period: |
  Periode | Factuurperiode | Over de periode | Looptijd | Verbruiksperiode | Abonnementsperiode | Tijdvak
  Prestaties van
other_date: |
  Afdrukdatum | Afgedrukt op | Offertedatum | Contractdatum | Aankomst | Ingangsdatum | Boekdatum | Vertrek
  Laatste betaling | Vorige factuur | Startdatum | Goedgekeurd op | Uw brief van | Volgende factuur | Geldig tot
  Einddatum contract | Verlengdatum | Opnamedatum | Klant sinds | APK tot | Garantie tot | Gewenste leverdatum
  Datum eerste toelating
shipping_mode: |
  Verzendwijze | Verzendmethode | Leveringswijze | Vervoerder | Levering | Verzending | Transporteur | Verzonden via
  Bezorging | Bezorgwijze | Transport | Koerier
parcel_number: |
  Track & trace | Pakketnummer | Zendingsnummer | Trackingnummer | Barcode | Collinummer | Volgcode | Traceercode
  Zending | Verzendnummer | T&T-code | Pakket nr.
seller_contact: |
  Contactpersoon | Behandeld door | Verkoper | Uw contactpersoon | Vertegenwoordiger | Accountmanager | Contact
  Medewerker | Opgesteld door | U werd geholpen door | Dossierbeheerder
buyer_contact: Besteld door | T.a.v. | Aanvrager | Besteller | Contact klant | Ter attentie van
currency_code: Valuta | Munt | Munteenheid | Bedragen in | Alle bedragen in | Factuurvaluta
subject: Betreft | Onderwerp | Project | Inzake | Omschrijving | Werk | [BE] Werf | Opdracht

seller: |
  Van | Leverancier | Afzender | Verkoper | Gegevens verkoper | Onze gegevens | Bedrijfsgegevens | Factuur van
  Opdrachtnemer | Dienstverlener | Uitgegeven door | Verkocht door | Maatschappelijke zetel | Crediteur
  Gegevens leverancier | Leveranciersgegevens | Informatie over de verkoper | Verkopersgegevens | Gegevens afzender
  Gefactureerd door | Factuur afkomstig van | Uitgereikt door | Opgemaakt door | Geleverd door | Verkoop door
  Verkocht en verzonden door | Aanbieder | Verkopende partij | Schuldeiser | Dienstverrichter | Onderaannemer
  Ondernemingsgegevens | Firmagegevens | Verkoper / Leverancier | Leverancier / Supplier
buyer: |
  Factuuradres | Aan | Klant | Facturatieadres | Gegevens klant | Factuur aan | Klantgegevens | Factureren aan
  Debiteur | Opdrachtgever | Afnemer | Factuur voor | Facturatiegegevens | Geadresseerde | Uw gegevens
  Gefactureerd aan | Koper | Ontvanger | Factuurgegevens | Bestemmeling | Cliënt | Gegevens koper | Gegevens afnemer
  Gegevens opdrachtgever | Informatie over de koper | Klantinformatie | Debiteurgegevens | Debiteurengegevens
  Uw factuuradres | Je factuuradres | Factuur adres | Fact.adres | Faktuuradres | Factuur naar | Factureren naar
  Facturatie aan | Facturering | Factuurontvanger | Factuurklant | Verkocht aan | Bestemd voor | Gericht aan
  Ten laste van | Voor rekening van | Relatie | Medecontractant | Contractant | Verzekeringnemer | Bouwheer
  Klant / Client | Factuuradres / Bill to
delivery: |
  Afleveradres | Leveringsadres | Verzendadres | Bezorgadres | Leveradres | Geleverd aan | Leveren aan | Verzenden naar
  Werkadres | [BE] Werfadres | Plaats van levering | Levering | Afleveren bij | Aflever adres | Afleveringsadres
  Uw afleveradres | Je bezorgadres | Levering aan | Levering op | Afgeleverd bij | Afleveren aan | Verzonden naar
  Verzenden aan | Bezorgen bij | Afleverlocatie | Leverlocatie | Leveringsplaats | Losadres | Verbruiksadres
  Aansluitadres | Installatieadres | Uitvoeringsadres | Projectadres | Ontvanger goederen | Verzendgegevens
attention: |
  [3] T.a.v. {buyer_contact} | t.a.v. {buyer_contact} | Ter attentie van {buyer_contact} | Tav {buyer_contact}
  T.a.v.: {buyer_contact} | Contactpersoon: {buyer_contact} | p/a {buyer_contact} | T.a.v. dhr./mevr. {buyer_contact}
party_address: Adres | Straat | Postadres | Adresgegevens
honorific: Dhr. | Mevr. | De heer | Mevrouw | Dhr./Mevr. | Fam. | Mw. | De heer/mevrouw
company_honorific: Firma | Aan de directie van | Crediteurenadministratie | Boekhouding
vat_number: |
  BTW | Btw-nummer | BTW nr. | BTW-nummer | Btw-id-nummer | Btw-nr. | BTW nummer | Btw | BTW-nr | [NL] Btw-id
  [BE] Ondernemingsnummer | Btw-identificatienummer | BTWnr. | [BE] BTW/TVA | Btw nr | B.T.W. nr. | [NL] OB-nummer
  [BE] Ond.nr. | Btwnummer | BTW no. | [NL] Omzetbelastingnummer | Btw-registratienummer | Fiscaal nr. (btw)
  BTW-ID nr. | Btw id | BTW.nr. | Btw-no. | BTW N° | B.T.W. | B.T.W.-nummer | Btw-identificatienr. | Btw-ident.nr.
  Btw-identificatie | Btw-reg.nr. | EU btw-nummer | Europees btw-nummer | Intracommunautair btw-nr. | [NL] OB-nr.
  [BE] Btw/ond.nr. | [BE] Ondernemings-/btw-nummer | [BE] BTW/RPR | BTW/VAT | VAT nr. | Btw-nr. / VAT no.
seller_vat: |
  Ons btw-nummer | Btw-nummer | Ons BTW nr. | BTW-nummer leverancier | Btw-nr. | Ons btw-id | Btw verkoper | BTW nr.
  Btw-identificatienummer | Ons btw-nr. | Eigen btw-nummer | Btw-nr. afzender | Btw van de leverancier
  Ons ondernemings- en btw-nummer | Btw opdrachtnemer | Ons BTW-nr | Ons btw-identificatienummer | Ons btw nummer
  O/btw-nr. | Onze btw | Btw-nummer verkoper | Btw-id verkoper | Btw-nr. leverancier | Btw-nummer van de leverancier
  Btw-nummer opdrachtnemer | Btw-nr. crediteur | Btw-nummer onderneming
buyer_vat: |
  Uw btw-nummer | Uw BTW nr. | BTW-nummer klant | Btw-nr. klant | Uw btw nummer | Uw BTW-nummer | BTW klant
  Btw-nr. afnemer | Btw-nummer afnemer | Uw btw-nr. | Klant btw-nr. | Btw-nummer debiteur | Uw btw-id
  [BE] Uw ondernemingsnummer | Btw opdrachtgever | Uw BTW | Uw btw-identificatienummer | Uw BTW-nr | Uw btwnr.
  Uw B.T.W. nr. | U/btw-nr. | Je btw-nummer | Jouw btw-nummer | Btw-id klant | Btw-id afnemer | Btw-nummer koper
  Btw-nummer opdrachtgever | Btw-nummer ontvanger | Btw-nummer van de klant | Btw-nr. debiteur | Btw-nr. relatie
  Btw-nr. medecontractant | Btw-nr. cliënt | Klant btw-nummer | Debiteur btw-nr. | [NL] Uw OB-nummer
  [BE] Ond.nr. klant
seller_phone: Tel. | Tel | T | Telefoon | Telefoonnummer | [BE] GSM | Mobiel | Tel.nr. | T. | Klantenservice | Bel ons
seller_fax: Fax | F | Faxnummer | F.
seller_email: E-mail | Email | E | Mail | E-mailadres | E.
seller_website: Website | Web | W | Internet | I | Site
bank: Bank | Bankrelatie | Naam bank | Bankgegevens | Bankier
iban: |
  [8] IBAN | Rekeningnummer | Bankrekening | IBAN-nummer | Rek.nr. | IBAN nr. | Rekening | Bankrekeningnummer
  Op rekening | Bank (IBAN) | Rek. | Banknummer | Ons rekeningnummer | IBAN-rekening | IBAN nummer | IBAN-nr | Ons IBAN
  IBAN begunstigde | IBAN-rekeningnummer | Rekeningnummer (IBAN) | Rekening begunstigde | Rekeningnr. | Rek. nr
  Bankrek. | Bankrek.nr. | Banknr. | Naar rekening | Op rekeningnummer | Overmaken op | Over te schrijven op
  Te storten op | Betaalrekening | Zichtrekening | Onze rekening | Bank/IBAN
bic: |
  [5] BIC | BIC-code | SWIFT | BIC/SWIFT | Swift-code | Bic | SWIFT/BIC
account_holder: T.n.v. | Ten name van | Begunstigde | Rekeninghouder | Op naam van | Naam begunstigde
payment_reference: |
  [BE,2] Mededeling | [NL,3] Betalingskenmerk | [BE,structured,4] Gestructureerde mededeling | Betalingsreferentie
  Betalingskenmerk (verplicht) | Onder vermelding van | [BE,structured,2] OGM | Betaalreferentie | O.v.v.
  Betaalkenmerk | Te vermelden bij betaling | Referentie betaling | Kenmerk | Met vermelding van | Vermelding
  [BE,structured] Gestr. mededeling | Met mededeling | Omschrijving bij betaling | Bij betaling vermelden
  Uw betalingskenmerk | Betalingskenm. | Bet.kenmerk | Betalingsref. | Betalingsmededeling | Betalingsomschrijving
  Betaalomschrijving | Kenmerk betaling | Kenmerk bij betaling | Referentie bij betaling | Referte betaling
  Omschrijving overboeking | Mededeling bij betaling | Vermeld bij betaling | Bij betaling s.v.p. vermelden
  Graag vermelden | Gelieve te vermelden | Steeds vermelden bij betaling | Te vermelden | Ovv | Acceptgirokenmerk
  [structured] Gestructureerde referentie | [-structured] Vrije mededeling | [BE] Mededeling / Communication
  [BE] Meded.
payment_terms: |
  Betalingstermijn | Betalingsvoorwaarden | Betaaltermijn | Betalingsconditie | Betaling | Voorwaarden | Conditie
  Termijn | Betalingscondities | Betaalconditie | Betalingsvoorwaarde | Krediettermijn
payment_mode: |
  Betaalwijze | Betaalmethode | Betalingswijze | Betaling | Wijze van betaling | Betaling via | Betaalmiddel
  Betaalvorm | Betalingsmethode | Betaling per | Betaalsoort | Manier van betalen
payment: |
  Betaalgegevens | Bankgegevens | Betaling | Betalingsgegevens | Betaalinformatie | Hoe betalen? | Betaalinstructies
  Overschrijving | Betaalstrook | Zo betaalt u
paid_on: <paid Betaald> op | Betaaldatum | <paid Voldaan> op | Datum betaling | Ontvangen op
transaction: Transactienummer | Transactie-ID | Autorisatiecode | Bonnummer | Terminal
buyer_iban: |
  Uw rekeningnummer | Uw IBAN | Van rekening | Uw bankrekening | Incassorekening | Rekening klant | Uw bankgegevens
  Afschrijving van | IBAN klant | IBAN debiteur | Uw rekening | Te debiteren rekening | Rekening opdrachtgever
mandate: Mandaatreferte | Machtigingskenmerk | Mandaatnummer | Mandaat-ID | Kenmerk machtiging
mode_transfer: Overschrijving | Bankoverschrijving | Op rekening | Overboeking | Per bank | Op factuur | Bankoverboeking
mode_direct_debit: |
  [NL] Automatische incasso | [BE] Domiciliëring | SEPA-incasso | [NL] Incasso | [BE] Europese domiciliëring
  Doorlopende machtiging
mode_card: Creditcard | [BE,2] Bancontact | [NL,2] Pin | Kredietkaart | Visa | Mastercard | Betaalkaart | Maestro
mode_cash: Contant | Cash | Contante betaling | Kas
mode_cheque: Cheque | Per cheque
mode_online: |
  [NL,3] iDEAL | PayPal | Online betaling | [BE] Payconiq | Betaallink | Online
terms_days: |
  {days} dagen
terms_within: |
  {days} dagen
terms_coded: |
  {days} dagen netto | {days} dagen na factuurdatum | Binnen {days} dagen | Netto {days} dagen | {days} d. netto
  Betaling binnen {days} dagen | {days} dagen factuurdatum
terms_end_of_month: |
  {days} dagen einde maand | Einde maand + {days} dagen | {days} dagen na einde maand | {days} d. EM
terms_on_receipt: |
  Contant | Bij ontvangst | Direct | Per omgaande | Onmiddellijk | Contante betaling | Bij ontvangst factuur
notes: |
  Opmerkingen | Opmerking | Notities | Toelichting | Voorwaarden | Extra informatie | Let op | Bijzonderheden
  Belangrijk

column_position: |
  # | Nr. | Pos. | Regel | Lijn | Nr | Volgnr. | Positie | Post | Rgl | No. | Item
column_code: |
  Artikelnummer | Code | Artikelnr. | Artikel | Art.nr. | Artikelcode | Referentie | Ref. | Productcode | SKU | Art.
  Productnr. | Nummer | Bestelcode | Art. code
item_code: Art.nr. | Artikelnummer | Code | Ref. | SKU | Productcode
column_description: |
  [6] Omschrijving | Beschrijving | Product | Artikel | Artikelomschrijving | Benaming | [-shipped] Werkzaamheden
  [-shipped] Dienst | Specificatie | Productomschrijving | Product/dienst | Item | Productnaam | [-shipped] Prestaties
  Omschrijving werkzaamheden | Details | Producten | [-shipped] Diensten | Naam | Activiteit | Goederen / diensten
  Omschr. | Omschrijving artikel | Omschrijving goederen | Omschrijving dienst | Omschrijving / specificatie
  Artikel / omschrijving | Artikelnaam | Artikelbenaming | Art. omschrijving | Artikelen | Productbeschrijving
  Product of dienst | Producten en diensten | Beschrijving van de dienst | Toelichting | Betreft | Tekst | Factuurregel
  Kostenpost | Onderdeel | Aard | [-shipped] Verrichte werkzaamheden | [-shipped] Uitgevoerde werken
  [-shipped] Geleverde diensten | Omschrijving / Description
column_quantity: |
  [7] Aantal | Hoeveelheid | [hours,12] Uren | [days,12] Dagen | Aant. | Hoev. | Stuks | [shipped] Geleverd
  [hours,6] Aantal uur | Aantal/uren | Qty | # | Hoeveelh. | Eenheden | Gefactureerd | Aant | St. | Hvh | Volume
  [shipped] Aantal geleverd | Aantal stuks | Aantal eenh. | Aantal/eenheid | Gefact. aantal | Gefactureerd aantal
  Factuuraantal | [shipped] Gelev. | [shipped] Geleverd aantal | Aantallen | Aant.st. | Hoev | Hvh. | Kwantiteit | Stk
  Verbruik | [hours,6] Aantal uren | [hours,6] Tijd | [days,6] Aantal dagen | Aantal / Qty
column_unit: Eenheid | Eenh. | Per | EH | Verpakking | Eenheden | Maat | Verp. | E. | VE | Maateenheid | Inhoud
column_unit_price: |
  [3] Prijs | Eenheidsprijs | Prijs per stuk | Stukprijs | Tarief | [hours,9] Uurtarief | [days,9] Dagtarief
  Prijs per eenheid | [-inclusive] Prijs excl. {tax} | [inclusive] Prijs incl. {tax} | Stuksprijs | Prijs/eenheid
  Prijs p/st | Eenh.prijs | E.P. | [-inclusive] Nettoprijs | Per stuk | Prijs/st. | À | Verkoopprijs
  [-inclusive] Prijs ex. | EH-prijs | Prijs p.e. | Artikelprijs | Prijs p/s | Prijs p.st. | Prijs/stuk | Prijs per st.
  P/st | Prijs/eenh. | Prijs p/e | Eenheidspr. | Eenh.pr. | Ehprijs | EP | Stukpr. | Tarief per eenheid
  Bedrag per stuk | Bedrag per eenheid | Per eenheid | Uw prijs | [-inclusive] Prijs excl.
  [-inclusive] Stukprijs excl. {tax} | [-inclusive] Eenheidsprijs excl. {tax} | [-inclusive] Netto prijs
  [-inclusive] Netto stukprijs | [-inclusive] Tarief excl. {tax} | [inclusive] Stukprijs incl. {tax}
  [inclusive] Prijs incl. | Prijs / Price
column_discount: |
  Korting | Korting % | Kort. | % korting | Kort. % | Krt | Krt. % | Korting (%) | Reductie | Rabat | Kort.% | Remise
  Vermindering | Afslag
column_levy: |
  [BE] Recupel | Milieubijdrage | Bijdrage | Verwijderingsbijdrage | Heffing | Recyclagebijdrage
column_vat_rate: |
  [3] {tax} | {tax} % | {tax}-tarief | % {tax} | {tax}% | {tax} tarief | {tax} (%) | Belasting | {tax}-perc. | %
  {tax}-voet | Belastingen | {tax}-percentage | Tarief {tax} | Bel.
column_vat_amount: |
  {tax}-bedrag | {tax} bedrag | {tax} | Bedrag {tax} | Totaal {tax} | Belastingbedrag
column_total: |
  [3] Totaal | [3] Bedrag | Subtotaal | [-inclusive] Totaal excl. {tax} | [inclusive] Totaal incl. {tax} | Totaalprijs
  [-inclusive] Bedrag excl. {tax} | [inclusive] Bedrag incl. {tax} | Regeltotaal | [-inclusive] Netto
  [-inclusive] Nettobedrag | Totaalbedrag | [-inclusive] Totaal excl. | Totale prijs | Lijntotaal | Regelbedrag | Waarde
  Kosten | Tot. | Som | [-inclusive] Netto totaal | [inclusive] Totaal incl. | Totaal bedrag | Totaal prijs
  Prijs totaal | Totaal regel | Lijnbedrag | Tot. bedrag | Tot. prijs | Bedr. | Factuurbedrag
  [-inclusive] Bedrag excl. | [-inclusive] Totaal ex. {tax} | [-inclusive] Bedrag ex {tax} | [-inclusive] Netto bedrag
  [-inclusive] Totaal netto | [-inclusive] Subtotaal excl. {tax} | [-inclusive] Excl. {tax} | [-inclusive] Nettowaarde
  [inclusive] Bedrag incl. | [inclusive] Incl. {tax} | [inclusive] Subtotaal incl. {tax} | Bedrag / Amount
column_other_price: Prijs incl. {tax} | Prijs incl. | Stukprijs incl. {tax} | Consumentenprijs
column_other_total: Totaal incl. {tax} | Bedrag incl. {tax} | Incl. {tax} | Totaal incl. | Inclusief
column_date: Datum | Leverdatum | Dag | Uitgevoerd | Dat.
with_currency: |
  [2] {caption} ({currency}) | [2] {caption} {currency} | [2] {caption} in {currency}
item_discount: |
  Korting {percent} | {percent} korting | Korting ({percent}) | Korting | Actiekorting | Af: korting {percent}
item_levy: Incl. {levy} | Waarvan {levy} | Inclusief {levy} | {levy} inbegrepen
group_total: Subtotaal | Tussentotaal | Totaal groep | Totaal onderdeel | Deeltotaal
carried_forward: Over te dragen | Transporteren | Te transporteren | Subtotaal pagina | Over te brengen
brought_forward: Overdracht | Transport | Overgedragen | Van vorige pagina | Overgebracht

subtotal: |
  [6] Subtotaal | Sub-totaal | Totaal artikelen | Tussentotaal | Sub totaal | [shipped] Totaal goederen
  Totaal producten | [shipped] Goederenwaarde | Totaal regels | Orderbedrag | Subtotaal artikelen | Som
  [-shipped] Totaal werkzaamheden | Bedrag | Som van de factuurregels | Totaal voor korting | Totaal orderregels
  Brutototaal artikelen
discount: |
  Korting {percent} | [2] Korting | Korting ({percent}) | {percent} korting | Totale korting | Factuurkorting
  Handelskorting | Klantenkorting | Commerciële korting | Kortingscode | Af: korting | Actiekorting | Waardebon
  Volumekorting
shipping: |
  [2] Verzendkosten | Transportkosten | Verzending | Leveringskosten | Bezorgkosten | Vrachtkosten | Portokosten
  Transport | Levering | Porto en verpakking | Vracht | Verzend- en verpakkingskosten
fee: |
  Administratiekosten | Toeslag | Behandelingskosten | Dossierkosten | Orderkosten | Servicekosten | Brandstoftoeslag
  Overige kosten | Verpakkingskosten | Kleine-ordertoeslag | Transactiekosten | Kantoorkosten
advance: |
  Voorschotfactuur {reference} | Af: voorschot | Reeds gefactureerd | Aanbetaling {reference} | Verrekening voorschot
  Min voorschot | Eerder gefactureerde termijn
total_net: |
  [3] Totaal excl. {tax} | Subtotaal excl. {tax} | Totaal exclusief {tax} | Bedrag excl. {tax}
  Totaalbedrag exclusief {tax} | Netto | Nettobedrag | Totaal ex {tax} | Totaal netto | Totaal (excl. {tax})
  Excl. {tax} | [BE] Maatstaf van heffing | Totaal excl. | Totaal ex. {tax} | Totaal zonder {tax} | Exclusief {tax}
  Netto totaal | Belastbaar bedrag | Totaalbedrag excl. {tax} | Totaal | Subtotaal ex {tax} | Netto bedrag | Basisbedrag
  Factuurbedrag excl. {tax} | [BE] Belastbare basis | Tot. excl. | Totaal vóór belasting | Totaal goederen en diensten
  Netto factuurbedrag | Totaal belastbaar | Subtotaal exclusief {tax} | Subtotaal (excl. {tax}) | Subtotaal zonder {tax}
  Bedrag exclusief {tax} | Bedrag zonder {tax} | Bedrag ex. {tax} | Factuurtotaal excl. {tax}
  Totaal factuur excl. {tax} | Totaalprijs excl. {tax} | Totaal exclusief | Bedrag excl. | Exclusief | Ex. {tax}
  Nettototaal | Totaal nettobedrag | Netto excl. {tax} | Nettowaarde | Totaal voor {tax} | Totaal grondslag
  Totaal basis | Totale maatstaf | Belastbaar totaal | Bedrag vóór belasting | Totaal zonder belasting
  [-shipped] Totaal honorarium excl. {tax} | Totaal excl. {tax} / Net total
reduced_base: Maatstaf van heffing | Belastbare basis | {tax}-basis | Basis na korting contant | Belastbaar
total_vat: |
  [2] {tax} | Totaal {tax} | {tax}-bedrag | {tax} bedrag | Totaal {tax} bedrag | {tax} totaal | Bedrag {tax}
  Totale {tax} | Totaal {tax}-bedrag | [NL] Omzetbelasting | Belasting | Te betalen {tax} | + {tax} | Belastingen
  Verschuldigde {tax} | Tot. {tax} | Bij: {tax} | Totaal belastingen | Som {tax} | Berekende {tax} | Hierover {tax}
  Totaalbedrag {tax} | Totaal bedrag {tax} | Totaal aan {tax} | {tax}-totaal | {tax}-bedr. | {tax} te betalen
  Totaal verschuldigde {tax} | In rekening gebrachte {tax} | Bedrag aan {tax} | Plus {tax} | Belastingbedrag
  Totaal belasting | Totale belasting | [NL] Totaal omzetbelasting | [BE] {tax} / TVA | {tax} / VAT
vat_line: |
  [2] {tax} {rate} | [2] {rate} {tax} | {tax} ({rate}) | Totaal {tax} {rate} | {tax}-bedrag {rate} | + {rate} {tax}
  {tax} tarief {rate} | {tax} à {rate} | [BE] {tax} aan {rate} | Bedrag {tax} ({rate}) | [NL] Omzetbelasting {rate}
  Belasting {rate} | Bij: {rate} {tax}
vat_line_with_base: |
  {tax} {rate} over {base} | {rate} {tax} over {base} | {tax} {rate} op {base} | {tax} {rate} van {base}
  {tax} ({rate} van {base}) | {rate} op {base} | {tax} {rate} (basis {base}) | {tax} over {base} à {rate}
included_total_vat: |
  Waarvan {tax} | Inclusief {tax} | {tax} inbegrepen | Inbegrepen {tax} | Hierin begrepen {tax} | Totaal {tax}
included_vat_line: |
  Waarvan {tax} {rate} | Waarvan {rate} {tax} | Incl. {rate} {tax} | {tax} {rate} | {tax} {rate} inbegrepen
  Inclusief {tax} ({rate})
included_vat_line_with_base: Waarvan {tax} {rate} over {base} | Incl. {rate} {tax} op {base} | {tax} {rate} over {base}
total_with_rate: Totaal incl. {rate} {tax} | Totaal (inclusief {rate} {tax}) | Totaalbedrag incl. {tax} {rate}
total_gross: |
  [3] Totaal | [-untaxed,3] Totaal incl. {tax} | Totaalbedrag | Factuurbedrag | [-untaxed] Totaalbedrag inclusief {tax}
  Factuurtotaal | [-untaxed] Totaal inclusief {tax} | Eindtotaal | [-untaxed] Totaal (incl. {tax}) | Totaal factuur
  [-untaxed] Bedrag incl. {tax} | Algemeen totaal | Totaal bedrag | [-untaxed] Totaalbedrag incl. {tax}
  Totaal factuurbedrag | [-untaxed] Totaal incl. | Eindbedrag | [-untaxed] Incl. {tax} | Totaalprijs
  [-untaxed] Totaal met {tax} | Factuur totaal | Totaal generaal | Totale kosten | Totaal van deze factuur
  Totaal order | Brutobedrag | [-untaxed] Factuurbedrag incl. {tax} | [-untaxed] Factuurtotaal incl. {tax}
  [-untaxed] Factuurbedrag inclusief {tax} | [-untaxed] Bedrag inclusief {tax} | [-untaxed] Totaalprijs incl. {tax}
  [-untaxed] Eindtotaal incl. {tax} | [-untaxed] Totaal inclusief | [-untaxed] Totaal {tax} inbegrepen
  [-untaxed] Totaal inc. {tax} | [-untaxed] Tot. incl. | Totale factuurbedrag | Totaalbedrag factuur | Bedrag factuur
  Faktuurbedrag | Fact.bedrag | Notabedrag | Totaal nota | Declaratiebedrag | Totaal declaratie | Totaal deze factuur
  Totaal gefactureerd | Totale prijs | Totaal bruto | Bruto totaal | Alg. totaal | Generaal totaal | Totaal / Total
total_gross_credit: |
  Totaal | [-untaxed] Totaal incl. {tax} | Totaal creditnota | Totaalbedrag | Creditbedrag | Totaal credit | Eindtotaal
amount_due: |
  [3] Te betalen | Totaal te betalen | Te betalen bedrag | Te voldoen | Totaal te betalen bedrag | Totaal te voldoen
  Door u te betalen | Verschuldigd bedrag | Netto te betalen | Te voldoen bedrag | Totaal verschuldigd | Over te maken
  Te betalen saldo | Bedrag te betalen | Te storten | U betaalt | Over te schrijven bedrag | Totaal door u te voldoen
  Te betalen totaal | Gelieve te betalen | Factuursaldo | [-untaxed] Te betalen incl. {tax}
  [-untaxed] Totaal te betalen incl. {tax} | Door u te voldoen | Door jou te betalen | Door u over te maken
  Over te maken bedrag | Te storten bedrag | Over te schrijven | Totaal verschuldigd bedrag | Verschuldigd
  Saldo te betalen | Bedrag te voldoen | Te betalen factuurbedrag | Je betaalt | U moet betalen | Betaalbedrag
  Te betalen / À payer
amount_due_credit: |
  Te ontvangen | Terug te betalen | Tegoed | In uw voordeel | Te crediteren | Totaal te ontvangen | Te verrekenen
balance: |
  Nog te betalen | Saldo | Openstaand bedrag | Nog te voldoen | Openstaand | Restbedrag | Resterend saldo | Restant
amount_paid: |
  Reeds betaald | Aanbetaling | Betaald bedrag | Reeds voldaan | Voorschot | Al betaald | Vooruitbetaald | Ontvangen
  Betalingen | Reeds ontvangen | Af: aanbetaling | Betaald voorschot | Betaalde termijnen | Reeds aanbetaald
  Vooruitbetaald bedrag | Betaalde voorschotten | Door u betaald
paid_in_full: |
  <paid Betaald> | Reeds <paid betaald> | <paid Voldaan> | <paid Betaald> via {payment_mode}
  <paid Betaald> op {paid_on} | {payment_mode} | Reeds <paid voldaan> | Betaling {paid_on} | Ontvangen
total_quantity: Totaal aantal | Aantal artikelen | Totaal stuks | Aantal colli | Totale hoeveelheid
early_total: |
  Bij betaling voor {early_date} | Totaal met {early_percent} korting contant | Bij betaling binnen {early_days} dagen
  Te betalen indien contant
previous_balance: |
  Vorig saldo | Saldo vorige factuur | Vorige afrekening | Beginsaldo | Openstaand van vorige factuur
  Overgedragen saldo | Bedrag vorige nota | Oud saldo
previous_payment: Ontvangen sindsdien | Uw vorige betaling | Verrekend | Uw storting
rounding: Afronding | Afrondingsverschil | Afgerond | Afronding contant
vat_rate: |
  {tax} % | {tax}-tarief | Tarief | % | {tax} | Percentage | {tax} tarief | % {tax} | Perc. | {tax}-voet
  {tax}-percentage | {tax}-code
vat_base: |
  Grondslag | Basis | [BE] Maatstaf | Excl. {tax} | Bedrag excl. | Netto | Over | Basisbedrag | Belastbaar | {tax}-basis
  [BE] Maatstaf van heffing | {tax} over | Omzet | [BE] MvH
vat_amount: |
  {tax} | {tax}-bedrag | {tax} bedrag | Bedrag | Bedrag {tax} | Belasting | Totaal {tax} | {tax} totaal
  Belastingbedrag | Berekende {tax} | Verschuldigde {tax} | {tax}-bedr.
vat_gross: Totaal | Incl. {tax} | Bedrag incl. | Bruto | Totaal incl.
vat_sum: Totaal | Totalen | Som

signature: |
  Handtekening | Datum | Naam | Voor akkoord | Voor ontvangst | Handtekening klant | Paraaf | Ontvangen door | Chauffeur
  Stempel
stamp: KOPIE | ORIGINEEL | ONTVANGEN | GEBOEKT | DUPLICAAT | AKKOORD | GOEDGEKEURD | INGEBOEKT | GESCAND | GECONTROLEERD
stamp_paid: <paid BETAALD> | <paid VOLDAAN> | <paid Betaald> | <paid REEDS BETAALD> | <paid Voldaan>
scan_to_pay: Scan en betaal | Betaal met uw bankapp | Scan om te betalen | Betalen via QR-code | Scan de QR-code
page: Pagina | Blad | Blz. | Bladzijde
contact: Contact | Contactgegevens | Bereikbaarheid | Contacteer ons
bank_details: Bankgegevens | Bank | Betaalgegevens | Bankrekening | Financieel
payer: Opdrachtgever | Naam opdrachtgever | Betaler | Van
remit_to: Te betalen aan | Begunstigde | Overmaken aan | Betalen aan
amount_enclosed: Overgemaakt bedrag | Bijgevoegd bedrag | Uw betaling
slip_title: Overschrijvingsopdracht | Betaalstrook | Overschrijving | Betaalinstructie
tear_off: Hier afscheuren | Langs de stippellijn afknippen | Bewaar het bovenste deel voor uw administratie
mail_from: Van | Afzender
mail_to: Aan | Ontvanger
mail_sent: Verzonden | Datum | Ontvangen
hours: Uren | Tijd | Duur | Aantal uur
return_number: Retournummer | RMA-nummer | Retourcode
return_reason: Reden | Redencode | Reden van retour
terms_title: |
  Algemene voorwaarden | Algemene verkoopsvoorwaarden | FACTUURVOORWAARDEN | Leverings- en betalingsvoorwaarden
time_sheet_title: Urenspecificatie | Urenstaat {month} | Prestatieoverzicht | Werkbon | Urenverantwoording
return_title: Retourformulier | Retourbon | Ruilen of retourneren | RETOUR
