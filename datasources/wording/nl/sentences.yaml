# One wording per line. A wording is skipped if one of its placeholders has no value.

pay_transfer: |
  Gelieve {due} te betalen voor {due_date} op rekening {iban} met mededeling {payment_reference}.
  Wij verzoeken u het bedrag van {due} binnen {term} over te maken op {iban} t.n.v. {seller_name}.
  Betaling binnen {term} na factuurdatum.
  Gelieve het totaalbedrag vóór {due_date} over te schrijven op rekening {iban}.
  Wij verzoeken u het totaalbedrag uiterlijk {due_date} over te maken o.v.v. {payment_reference}.
  Wij verzoeken u vriendelijk het bovenstaande bedrag voor {due_date} te voldoen onder vermelding van factuurnummer {quoted_number}.
  Graag betalen binnen {term} op IBAN {iban} o.v.v. {payment_reference}.
  Te betalen voor {due_date} o.v.v. factuurnummer {quoted_number}.
  Te betalen voor {due_date}.
  Gelieve deze factuur binnen {term} te voldoen.
  Graag ontvangen wij uw betaling vóór {due_date} op {iban}.
  Het factuurbedrag dient uiterlijk {due_date} op onze rekening te zijn bijgeschreven.
  Wij zien uw betaling van {due} graag uiterlijk {due_date} tegemoet.
  Betalingsvoorwaarden: {payment_terms}. Over te schrijven op {iban} (BIC {bic}).
  Wil je {due} vóór {due_date} overmaken naar {iban}?
  Deze factuur is betaalbaar op {due_date} op rekeningnummer {iban} van {seller_name}.
  U wordt verzocht factuur {invoice_number} binnen {term} te betalen.
  Maak het bedrag voor {due_date} over met betalingskenmerk {other_reference}.
  Het verschuldigde bedrag van {due} vervalt op {due_date}.
  Betaling graag binnen {term}, dus uiterlijk op {due_date}.
  Gelieve te storten op onderstaande rekening tegen {due_date}.
  Zorg dat {due} uiterlijk op {due_date} bij ons binnen is.
  Betaal je factuur van {due} voor {due_date}.
  Gelieve ten laatste op {due_date} te betalen op {iban} met vermelding van {payment_reference}.
  Factuur {invoice_number} van {invoice_date} vervalt op {due_date}.
  Betalingsconditie: {payment_terms}, vervaldatum {due_date}
  Netto te voldoen vóór {due_date}
  Na {due_date} brengen wij wettelijke rente in rekening.
  Onze bankgegevens: {bank}, {iban}, {bic}. Te voldoen voor {due_date}.
  Begunstigde: {seller_name}, IBAN: {iban}, kenmerk: {payment_reference}, vervaldag: {due_date}
  Wilt u het bedrag vóór {due_date} overmaken op {iban} ten name van {seller_name}?
  De betaling dient te geschieden vóór {due_date}.
  U heeft tot {due_date} de tijd om te betalen.
  Mogen wij u vragen {due} te vereffenen tegen {due_date}?
pay_now: |
  Gelieve deze factuur bij ontvangst te betalen.
  Contant betaalbaar op rekening {iban}.
  Wij verzoeken u {due} per omgaande over te maken op {iban}.
  Graag direct betalen onder vermelding van {payment_reference}.
  Deze factuur is onmiddellijk betaalbaar, zonder korting.
  Te voldoen bij ontvangst aan {seller_name}, IBAN {iban}.
  Direct te voldoen: {due}, kenmerk {payment_reference}.
  Betaalbaar contant te {town}.
pay_otherwise: |
  Betaalwijze: {payment_mode}. Te betalen voor {due_date}.
  Het bedrag van {due} is te voldoen voor {due_date}.
  Betaling binnen {term}.
  Betalingsvoorwaarden: {payment_terms}.
  U kunt deze factuur tot {due_date} betalen via {seller_website}.
  Gelieve {due} via {payment_mode} te voldoen voor {due_date}.
  Vervalt op {due_date}, betaling via {payment_mode}.
quote_reference: |
  Gelieve bij betaling {payment_reference} te vermelden.
  Vermeld bij uw betaling het kenmerk {other_reference}.
  [BE,structured,3] Gebruik de gestructureerde mededeling {payment_reference}.
  Graag onder vermelding van factuurnummer {quoted_number}.
  Bij betaling graag factuurnummer {quoted_number} vermelden.
  [BE] Mededeling: {payment_reference}
  Gebruik de volgende mededeling bij uw betaling: {payment_reference}
  [NL] Betalingskenmerk: {payment_reference}
  Voor een vlotte verwerking vermeldt u enkel {payment_reference}.
  Zet {payment_reference} in de omschrijving van de overboeking.
  Betalen o.v.v. notanummer {quoted_number}.
  {payment_reference} (bij betaling vermelden)
  [-structured] Vermeld bij betaling ons dossiernummer {other_reference}.
  Vul bij internetbankieren {payment_reference} in als betalingskenmerk.
  Zonder kenmerk {payment_reference} kunnen wij uw betaling niet verwerken.
  Overschrijven met als mededeling {payment_reference} a.u.b.
  S.v.p. bij uw overboeking vermelden: {payment_reference}
will_debit: |
  Het bedrag van {due} wordt rond {due_date} <direct_debit automatisch afgeschreven> van rekening {buyer_iban}.
  [BE,2] Deze factuur wordt betaald via <direct_debit domiciliëring> op {due_date}.
  U hoeft niets te doen: wij <direct_debit incasseren> het bedrag op {due_date}.
  Het factuurbedrag wordt <direct_debit automatisch geïncasseerd> van {buyer_iban} (machtiging {mandate}).
  Wij <direct_debit schrijven> het bedrag op of rond {due_date} af van {buyer_iban}.
  Niet overschrijven. Uw rekening {buyer_iban} <direct_debit wordt gedebiteerd> op {due_date}.
  <direct_debit Incassodatum>: {due_date}
  Zoals afgesproken innen wij dit bedrag via <direct_debit SEPA-incasso>.
  Op {due_date} gaat {due} per <direct_debit automatische incasso> van {buyer_iban} naar onze rekening {iban}.
  Wordt <direct_debit afgeschreven> op {due_date}: {due}
  Datum <direct_debit automatische incasso>: {due_date}
  Dit bedrag wordt omstreeks {due_date} van uw rekening <direct_debit afgeschreven>.
  Zorg voor voldoende saldo op {buyer_iban} voor de <direct_debit incasso> van {due_date}.
  [BE] Wij bieden {due} vanaf {due_date} via <direct_debit domiciliëring> aan bij uw bank.
  Je hoeft niets te doen. We <direct_debit incasseren> {due} rond {due_date} van {buyer_iban}.
  Vooraankondiging: <direct_debit incasso> op {due_date}, machtiging {mandate}, IBAN {buyer_iban}.
was_paid: |
  Deze factuur is <paid reeds betaald>.
  <paid Betaald> via {payment_mode} op {paid_on}.
  Het bedrag van {gross} is <paid voldaan>. U hoeft niets meer te doen.
  Wij hebben uw <paid betaling ontvangen> op {paid_on}, waarvoor dank.
  <paid Voldaan> met de kaart eindigend op {card}.
  Je hebt deze bestelling <paid al betaald> met {payment_mode}.
  Factuur <paid voldaan>, enkel voor uw boekhouding.
  Status: <paid betaald>
refund: |
  Het bedrag wordt teruggestort op uw rekening.
  Deze creditering heeft betrekking op factuur {corrected_number} van {corrected_date}.
  U mag dit bedrag in mindering brengen op uw volgende betaling.
  {due} wordt verrekend met uw openstaande facturen.
  Wij storten {due} terug op uw rekening {buyer_iban}.
  Wij maken {due} binnen enkele dagen aan u over.
  Annuleert factuur {corrected_number} d.d. {corrected_date}.
cash_discount: |
  {early_percent} korting bij betaling binnen {early_days} dagen.
  Bij betaling voor {early_date} mag u {early_discount} aftrekken ({early_percent}) en betaalt u {early_total}.
  Korting contant {early_percent}: te betalen {early_total} tot {early_date}.
  Betalingskorting van {early_discount} ({early_percent}) indien betaald binnen {early_days} dagen.
  Financiële korting {early_percent} tot {early_date}, daarna netto tot {due_date}.
  Kortingsdatum: {early_date}, korting: {early_discount}
  Bij betaling binnen {early_days} dagen mag u {early_percent} kredietbeperking aftrekken.
greeting: |
  Geachte heer, mevrouw, | Beste {person}, | Geachte klant, | Geachte, | Beste klant, | Geachte heer/mevrouw, | Beste,
  Hallo {person}, | Geachte relatie, | L.S.,
introduction: |
  Hierbij brengen wij u het volgende in rekening:
  Bedankt voor uw bestelling. Hieronder vindt u de details.
  Volgens uw bestelling {order_number} van {order_date} factureren wij:
  Voor de werkzaamheden in {month} berekenen wij u:
  Hierbij ontvangt u de factuur voor de geleverde goederen en diensten.
  Deze factuur heeft betrekking op de periode {period}.
  Zoals afgesproken sturen wij u onze factuur.
  Bedankt dat je voor {brand} hebt gekozen.
  [shipped] Wij leverden u op {shipping_date}:
  Conform uw opdracht met nummer {order_number} belasten wij u voor:
  Ereloon en kosten inzake {subject}.
  Hierbij factuur {invoice_number} ten bedrage van {gross}.
  Naar aanleiding van uw opdracht {order_number} brengen wij in rekening:
  Dit is uw factuur van {invoice_date} voor klantnummer {customer_number}.
  Hierbij ontvangt u factuur {invoice_number} d.d. {invoice_date}.
  Over de periode {period} declareren wij:
  Bedankt voor uw verblijf. Hieronder vindt u uw rekening.
  Aan u geleverd door {seller_name}:
introduction_credit: |
  Hierbij crediteren wij u voor het volgende:
  Naar aanleiding van factuur {corrected_number} crediteren wij:
  Wij hebben uw retour ontvangen en verwerkt.
  Dit document corrigeert onze factuur {corrected_number} d.d. {corrected_date}.
thanks: |
  Bedankt voor uw vertrouwen.
  Bedankt voor uw bestelling!
  Hartelijk dank voor de opdracht.
  Dank u wel en tot ziens.
  Bedankt voor je aankoop!
  Wij danken u voor de prettige samenwerking.
  Graag tot een volgende keer.
  Alvast bedankt voor uw betaling.
  Bedankt om voor {brand} te kiezen.
  Veel plezier met uw aankoop.
closing: Met vriendelijke groet, | Met vriendelijke groeten, | Hoogachtend, | Vriendelijke groeten, | Hartelijke groet, | Mvg,
signer: |
  {seller_contact} | {seller_name} | Team {brand} | De boekhouding | {seller_contact}, {seller_name} | Namens {seller_name}
conditions: |
  Op al onze leveringen zijn onze algemene voorwaarden van toepassing.
  De goederen blijven eigendom van {seller_name} tot de volledige betaling.
  Bij laattijdige betaling is van rechtswege een intrest van 10% per jaar verschuldigd.
  Klachten dienen binnen 8 dagen schriftelijk te worden gemeld.
  {brand} is een handelsnaam van {seller_name}.
  Algemene voorwaarden: zie keerzijde.
  Bij overschrijding van de betalingstermijn brengen wij rente en incassokosten in rekening.
  {seller_name} is gevestigd te {town}, btw-nummer {seller_vat}.
  Onze voorwaarden vindt u op {seller_website} en worden op verzoek kosteloos toegezonden.
  [NL] Onze voorwaarden zijn gedeponeerd bij de Kamer van Koophandel.
  Bij betwisting zijn enkel de rechtbanken van {town} bevoegd.
  Retourneren kan binnen 14 dagen in de originele verpakking.
  Goederen reizen op risico van de koper.
  Elke onbetaalde factuur wordt verhoogd met een forfaitaire schadevergoeding van 10%.
  Transportschade moet binnen 48 uur worden doorgegeven.
  Maatwerk wordt niet teruggenomen of geruild.
  Bankkosten zijn ten laste van de klant.
  Druk- en zetfouten voorbehouden.
  Door te bestellen aanvaardt u onze verkoopsvoorwaarden.
  Verrekening zonder onze toestemming is niet toegestaan.
  {seller_website} is onderdeel van {seller_name}.
  {seller_name} h.o.d.n. {brand}
  Geëxploiteerd door {seller_name}.
  Deze factuur is uitgereikt door {seller_name}.
  U sluit uw overeenkomst met {seller_name}.
  Verkocht door {seller_name}, btw-nr. {seller_vat}
  [NL] {seller_name} staat in het handelsregister onder nummer {seller_company_number}.
  Op alle opdrachten zijn de voorwaarden van {seller_name} van toepassing.
  © {seller_name}. Alle rechten voorbehouden.
  Per aanmaning rekenen wij 15,00 kosten.
  Franco levering vanaf 150,00 excl. btw.
  [NL] Onze voorwaarden zijn op 1 maart 2019 gedeponeerd onder nummer 27/2019.
remarks: |
  Vragen over deze factuur? Bel {seller_contact} op {seller_phone}.
  Voor vragen kunt u mailen naar {seller_email}.
  Bewaar deze factuur goed, ze geldt als garantiebewijs.
  Alle bedragen zijn in {currency_code}.
  Bij betaling graag debiteur- en factuurnummer vermelden.
  [inclusive,-untaxed] Alle prijzen zijn inclusief {tax}.
  Deze factuur is automatisch aangemaakt en geldig zonder handtekening.
  Al uw facturen vindt u terug op {seller_website}.
  Vermeld bij correspondentie steeds uw klantnummer {customer_number}.
  Wij zijn bereikbaar van maandag tot vrijdag van 8.30 tot 17.00 uur.
  Kloppen uw gegevens niet meer? Laat het ons weten.
  Let op: ons rekeningnummer is gewijzigd.
  Denk aan het milieu voordat u dit document afdrukt.
  Tenzij anders vermeld is de leverdatum gelijk aan de factuurdatum.
  Heeft u al betaald? Dan mag u dit bericht als niet verzonden beschouwen.
  Onze klantendienst helpt u graag op {seller_phone}.
  Afnemer: {buyer_name}, btw-nummer {buyer_vat}.
  U staat bij ons bekend onder btw-nummer {buyer_vat}.
  Noem bij vragen over de levering bestelnummer {order_number}.
  Vragen over factuur {invoice_number}? Mail naar {seller_email}.
  Betalingen na de factuurdatum zijn nog niet verwerkt.
  Uw volgende factuur ontvangt u over ongeveer 30 dagen.
  Bellen kost 0,10 per minuut.
advertising: |
  Ontvang {percent} korting op uw volgende bestelling via {seller_website}.
  Gratis verzending vanaf {offer}.
  Breng een nieuwe klant aan en ontvang een bon van {offer}.
  Liever uw facturen per e-mail? Geef ons een seintje.
  Volg ons op sociale media voor nieuws en acties.
  Schrijf u in op onze nieuwsbrief en bespaar {percent}.
  Onze nieuwe catalogus is uit!
  Tevreden? Laat een beoordeling achter.
  Bezoek onze toonzaal in {town}.
  Vraag naar ons onderhoudscontract, al vanaf {offer} per maand.
  Wij zijn gesloten tussen Kerst en Nieuwjaar.
made_with: |
  Gemaakt met {software} | Factuur opgemaakt met {software} | Verzonden via {software} | Mogelijk gemaakt door {software}
  {software} - eenvoudig online factureren
software: Factuurvink | Boekmaatje | NotaNest | Telraampje B.V. | Saldowijs | Billwick | Cijferhuis Online
articles: |
  Toepassing. Deze voorwaarden gelden voor elke offerte, bestelling en overeenkomst. De voorwaarden van de klant zijn niet van toepassing, ook als wij ze niet uitdrukkelijk afwijzen.
  Offertes. Onze offertes zijn 30 dagen geldig en binden ons pas na schriftelijke bevestiging van de bestelling.
  Prijzen. De prijzen zijn die van de dag van de bestelling. Heffingen, verpakking en vervoer worden apart aangerekend, tenzij anders overeengekomen.
  Betaling. Facturen zijn betaalbaar op onze zetel, uiterlijk op de vermelde vervaldag. Betalingen dekken eerst de kosten, dan de rente en dan de oudste schuld.
  Wanbetaling. Elk bedrag dat op de vervaldag onbetaald blijft, brengt zonder ingebrekestelling 10% rente per jaar op. Alle andere facturen worden meteen opeisbaar.
  Levering. Levertijden zijn indicatief. Vertraging geeft geen recht op schadevergoeding of ontbinding.
  Risico. Het risico gaat over op de klant zodra de goederen ons magazijn verlaten.
  Eigendomsvoorbehoud. Wij blijven eigenaar van de goederen tot prijs, rente en kosten volledig zijn voldaan.
  Klachten. Zichtbare gebreken moeten binnen 8 dagen na levering worden gemeld, verborgen gebreken binnen 2 maanden na ontdekking.
  Garantie. De garantie is beperkt tot herstel of vervanging en dekt geen slijtage, verkeerd gebruik of ingrepen door derden.
  Aansprakelijkheid. Wij zijn niet aansprakelijk voor indirecte schade, zoals gederfde winst. Onze aansprakelijkheid is nooit hoger dan de waarde van de opdracht.
  Overmacht. Staking, brand, schaarste en andere omstandigheden buiten onze wil schorten onze verplichtingen op.
  Annulering. Bij annulering is 25% van de afgesproken prijs verschuldigd, naast de kosten van het reeds uitgevoerde werk.
  Intellectuele eigendom. Tekeningen, ontwerpen en software blijven van ons en mogen niet zonder toestemming worden gekopieerd.
  Persoonsgegevens. Wij verwerken klantgegevens voor de uitvoering van de overeenkomst en onze boekhouding. U kunt ze inzien en laten verbeteren.
  Nietigheid. Is een bepaling ongeldig, dan blijven de overige van kracht.
  Geschillen. Het recht van de zetel van de verkoper is van toepassing. Alleen de rechter te {town} is bevoegd.
mail_body: |
  In de bijlage vindt u factuur {invoice_number} ten bedrage van {gross}. Laat het ons weten als iets niet duidelijk is.
  Hierbij onze factuur van {invoice_date}. Wilt u ze doorsturen naar uw boekhouding?
  Uw nieuwe factuur staat klaar. U vindt ze als pdf bij dit bericht.
  Zoals telefonisch besproken stuur ik u document {invoice_number} opnieuw.
mail_notice: |
  Dit bericht is vertrouwelijk en alleen bestemd voor de geadresseerde. Hebt u het per vergissing ontvangen, verwijder het dan.
  Dit is een automatisch bericht. Antwoorden worden niet gelezen.
  Verstuurd vanaf mijn telefoon
tasks: |
  Overleg met klant | Analyse | Voorbereiding | Werk ter plaatse | Reistijd | Nazicht en correcties | Telefonisch overleg
  Documentatie | Testen | Projectleiding | Onderzoek | Opvolging
return_text: |
  Niet tevreden? Vul dit formulier in en stop het in het pakket.
  Redenen: 1 = beschadigd, 2 = verkeerd artikel, 3 = niet zoals verwacht, 4 = te laat, 5 = bedacht.
  Stuur de artikelen binnen 14 dagen ongebruikt terug.
  Wij betalen u terug via de betaalwijze die u gebruikte.
  Bewaar het verzendbewijs tot uw retour is verwerkt.
