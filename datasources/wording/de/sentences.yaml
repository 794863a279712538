# One wording per line. A wording is skipped if one of its placeholders has no value.

pay_transfer: |
  Bitte überweisen Sie den Rechnungsbetrag bis zum {due_date} auf das unten genannte Konto.
  Zahlbar innerhalb von {term} ohne Abzug.
  Zahlbar ohne Abzug bis {due_date}.
  Bitte überweisen Sie {due} bis zum {due_date} auf das Konto {iban}, Verwendungszweck {payment_reference}.
  Wir bitten Sie, den Betrag bis spätestens {due_date} unter Angabe von {payment_reference} zu überweisen.
  Wir bitten um Überweisung des Betrags von {due} innerhalb von {term}.
  Der Rechnungsbetrag ist am {due_date} fällig.
  Zahlbar rein netto bis zum {due_date}.
  Bitte begleichen Sie die Rechnung binnen {term} unter Angabe der Rechnungsnummer {quoted_number}.
  Zahlungsbedingungen: {payment_terms}, fällig am {due_date}.
  Bitte überweisen Sie den Betrag bis zum {due_date}.
  Zahlbar innerhalb {term} netto bis {due_date}.
  Bitte zahlen Sie bis spätestens {due_date} an {seller_name}, IBAN {iban}, BIC {bic}.
  Den Betrag von {due} erbitten wir bis {due_date} auf unser Konto bei der {bank}.
  Zahlung innerhalb von {term} ab Rechnungseingang ohne Abzüge.
  Wir bitten um Ausgleich der Rechnung {invoice_number} bis zum {due_date}.
  Der Gesamtbetrag ist bis zum {due_date} auf das Konto {iban} zu zahlen.
  Bis zum {due_date} ohne Abzug: {due}
  Bitte überweise {due} bis {due_date} mit dem Verwendungszweck {payment_reference}.
  Zahlung: {payment_terms} per Überweisung.
  Ihren Zahlungseingang erwarten wir bis {due_date}.
  Wir ersuchen um Überweisung von {due} bis {due_date} auf unser Konto {iban}.
  Wir danken für Ihre Überweisung bis {due_date}.
  Zahlbar innert {term}, spätestens am {due_date}.
  Zahlbar und klagbar in {town}, fällig am {due_date}.
  Zahlungsziel: {payment_terms} (bis {due_date})
  Der offene Betrag von {due} wird zum {due_date} fällig.
  Die Nachzahlung von {due} ist bis {due_date} zu leisten.
  Bitte sorgen Sie dafür, dass der Betrag bis {due_date} auf unserem Konto eingeht.
  Überweisen Sie bitte {due} unter Angabe von {payment_reference} auf das Konto {iban}.
  Die Rechnung {invoice_number} vom {invoice_date} ist bis {due_date} ohne Abzug zahlbar.
  Unsere Bankverbindung: {bank}, {iban}, {bic}. Zahlbar bis {due_date}.
  Empfänger: {seller_name}, IBAN: {iban}, Zahlungsreferenz: {payment_reference}, fällig: {due_date}
  Um spesenfreie Einzahlung bis {due_date} wird gebeten.
  Ohne Abzug fällig am {due_date}
  Wir erlauben uns, den Eingang des Betrages bis zum {due_date} vorzumerken.
  Nach dem {due_date} befinden Sie sich ohne Mahnung in Verzug.
pay_now: |
  Zahlbar sofort ohne Abzug.
  Der Rechnungsbetrag ist sofort nach Erhalt der Rechnung fällig.
  Bitte überweisen Sie {due} umgehend auf das Konto {iban}.
  Bitte zahlen Sie sofort unter Angabe von {payment_reference}.
  Zahlbar nach Erhalt, rein netto.
  Zahlbar prompt nach Rechnungserhalt auf {iban}.
  Wir bitten um umgehende Überweisung an {seller_name}, IBAN {iban}.
  Sofort fällig: {due}. Verwendungszweck: {payment_reference}
  Zahlbar netto Kassa nach Erhalt der Faktura.
pay_otherwise: |
  Zahlungsart: {payment_mode}. Zahlbar bis {due_date}.
  Der Betrag von {due} ist bis zum {due_date} zu zahlen.
  Zahlbar innerhalb von {term}.
  Zahlungsbedingungen: {payment_terms}.
  Sie können diese Rechnung bis {due_date} unter {seller_website} bezahlen.
  Bitte begleichen Sie {due} per {payment_mode} bis {due_date}.
  Fällig am {due_date}, Zahlung per {payment_mode}.
quote_reference: |
  Bitte geben Sie als Verwendungszweck {payment_reference} an.
  Verwendungszweck: {payment_reference}
  Bitte bei Zahlung die Rechnungsnummer {quoted_number} angeben.
  [BE,structured,3] Bitte verwenden Sie die strukturierte Mitteilung {payment_reference}.
  Bei Zahlung bitte Rechnungs-Nr. {quoted_number} angeben.
  Damit wir Ihre Zahlung zuordnen können, nennen Sie bitte {payment_reference}.
  Zahlung bitte unter Angabe von {payment_reference}.
  Bei Überweisung bitte immer angeben: {payment_reference}
  Ihre Zahlungsreferenz lautet {other_reference}.
  [-structured] Bitte geben Sie bei der Überweisung unser Aktenzeichen {other_reference} an.
  [-structured] Bitte nennen Sie bei Zahlungen Ihr Vertragskonto {other_reference}.
  {payment_reference} (bei Zahlung bitte immer angeben)
  Bei Online-Banking tragen Sie bitte {payment_reference} in das Feld Zahlungsreferenz ein.
  Verwenden Sie als Verwendungszweck ausschließlich {payment_reference}.
  Bitte führen Sie bei der Überweisung die Nummer {payment_reference} an.
  Ohne die Angabe {payment_reference} können wir Ihre Zahlung nicht verbuchen.
  Als Verwendungszweck genügt die Rechnungsnummer {quoted_number}.
  Kassenzeichen {other_reference} bitte unbedingt angeben.
will_debit: |
  Der Betrag von {due} wird am {due_date} von Ihrem Konto {buyer_iban} <direct_debit abgebucht>.
  Den Rechnungsbetrag ziehen wir zum {due_date} per <direct_debit SEPA-Lastschrift> ein.
  Bitte nicht überweisen: Der Betrag wird per <direct_debit Lastschrift> eingezogen.
  Die Forderung wird mit dem Mandat {mandate} von der IBAN {buyer_iban} <direct_debit eingezogen>.
  Der Rechnungsbetrag wird am {due_date} von Ihrem Konto <direct_debit abgebucht>.
  Sie brauchen nichts zu tun. Die <direct_debit Abbuchung> erfolgt am {due_date}.
  Wir <direct_debit buchen> den Betrag frühestens am {due_date} von Ihrem Konto {buyer_iban} ab.
  Wie vereinbart erfolgt die Zahlung per <direct_debit Bankeinzug> von {buyer_iban}.
  Am {due_date} ziehen wir {due} per <direct_debit Lastschrift> von {buyer_iban} auf unser Konto {iban} ein.
  <direct_debit Abbuchung> am: {due_date}
  <direct_debit Einzugstermin>: {due_date}
  <direct_debit Lastschrift> zum {due_date}
  Der <direct_debit Einzug> erfolgt zum {due_date} von IBAN {buyer_iban}, Mandatsreferenz {mandate}.
  Der Betrag wird Ihrem Konto am {due_date} per <direct_debit Lastschriftverfahren> belastet.
  Bitte sorgen Sie für Deckung auf dem Konto {buyer_iban}: Die <direct_debit Abbuchung> erfolgt ab dem {due_date}.
  Vorabinformation: {due} werden zur Fälligkeit am {due_date} <direct_debit eingezogen>.
  Bitte nicht einzahlen, der Betrag wird am {due_date} mittels <direct_debit SEPA-Lastschrift> eingehoben.
was_paid: |
  Der Rechnungsbetrag wurde <paid bereits bezahlt>.
  Betrag <paid dankend erhalten>.
  <paid Bezahlt> am {paid_on} per {payment_mode}.
  Ihre <paid Zahlung> über {gross} ist am {paid_on} bei uns eingegangen.
  <paid Bezahlt> mit der Karte mit den Endziffern {card}.
  Diese Rechnung ist <paid beglichen>. Bitte nicht mehr überweisen.
  Die Rechnung wurde per {payment_mode} <paid bezahlt> und dient nur Ihren Unterlagen.
  Status: <paid bezahlt>
refund: |
  Der Betrag wird Ihrem Konto gutgeschrieben.
  Diese Korrektur bezieht sich auf die Rechnung {corrected_number} vom {corrected_date}.
  Bitte ziehen Sie den Betrag von Ihrer nächsten Zahlung ab.
  {due} werden mit offenen Posten verrechnet.
  Wir erstatten Ihnen {due} in den nächsten Tagen.
  Das Guthaben von {due} überweisen wir auf Ihr Konto {buyer_iban}.
  Storno der Rechnung Nr. {corrected_number} vom {corrected_date}.
cash_discount: |
  Bei Zahlung innerhalb von {early_days} Tagen gewähren wir {early_percent} Skonto.
  Zahlbar bis {early_date} mit {early_percent} Skonto ({early_total}), bis {due_date} ohne Abzug.
  {early_percent} Skonto bis {early_date}: {early_discount}, Zahlbetrag {early_total}.
  Bei Zahlung bis zum {early_date} dürfen Sie {early_discount} Skonto ({early_percent}) abziehen.
  {early_days} Tage {early_percent} Skonto, danach netto.
  Skontobetrag {early_discount} ({early_percent}) bei Zahlungseingang bis {early_date}.
  Bis zum {early_date} erhalten Sie {early_percent} Skonto. Bis zum {due_date} ohne Abzug.
  Skontodatum: {early_date}, Skonto: {early_discount}
  Abzüglich {early_percent} Skonto bis {early_date} = {early_total}
  Bei Zahlung innert {early_days} Tagen {early_percent} Skonto.
greeting: |
  [4] Sehr geehrte Damen und Herren, | Guten Tag {person}, | Sehr geehrter Kunde, | Guten Tag, | Hallo {person},
  Sehr geehrte Kundin, sehr geehrter Kunde, | Liebe Kundin, lieber Kunde, | Sehr geehrte/r {person},
introduction: |
  Vielen Dank für Ihren Auftrag. Wir berechnen Ihnen folgende Leistungen:
  Hiermit stellen wir Ihnen die folgenden Positionen in Rechnung.
  Gemäß Ihrer Bestellung {order_number} vom {order_date} berechnen wir:
  Für unsere Leistungen im {month} erlauben wir uns zu berechnen:
  Unsere Lieferungen und Leistungen stellen wir Ihnen wie folgt in Rechnung.
  Diese Rechnung betrifft folgenden Zeitraum: {period}.
  Wie vereinbart erhalten Sie hiermit unsere Rechnung.
  Danke, dass Sie sich für {brand} entschieden haben.
  [shipped] Wir lieferten Ihnen am {shipping_date}:
  Zu Ihrem Auftrag Nr. {order_number} berechnen wir wie folgt:
  In der Angelegenheit {subject} berechnen wir:
  Anbei erhalten Sie die Rechnung {invoice_number} über {gross}.
  Wir danken für Ihre Bestellung Nr. {order_number} und verrechnen wie folgt:
  Wir erlauben uns, folgende Leistungen in Rechnung zu stellen:
  Für den Zeitraum {period} verrechnen wir:
  Hier ist Ihre Rechnung vom {invoice_date} zur Kundennummer {customer_number}.
  Mit der Rechnung Nr. {invoice_number} vom {invoice_date} berechnen wir Ihnen:
  Vielen Dank für Ihren Aufenthalt. Wir berechnen Ihnen:
  {seller_name} berechnet Ihnen folgende Leistungen:
introduction_credit: |
  Wir schreiben Ihnen folgende Positionen gut:
  Zur Rechnung {corrected_number} erhalten Sie folgende Korrektur.
  Ihre Rücksendung ist bei uns eingegangen.
  Dieser Beleg berichtigt unsere Rechnung {corrected_number} vom {corrected_date}.
thanks: |
  Vielen Dank für Ihren Auftrag!
  Vielen Dank für Ihren Einkauf.
  Wir danken für Ihr Vertrauen.
  Vielen Dank für die gute Zusammenarbeit.
  Wir freuen uns auf Ihren nächsten Besuch.
  Danke für Ihre Bestellung!
  Für Rückfragen stehen wir gerne zur Verfügung.
  Ihr Team von {brand} sagt Danke.
  Wir wünschen Ihnen viel Freude mit Ihrem Kauf.
  Besten Dank und auf Wiedersehen.
closing: |
  [3] Mit freundlichen Grüßen | Freundliche Grüße | Viele Grüße | Mit besten Grüßen | Herzliche Grüße | Mit freundlichem Gruß
signer: |
  {seller_contact} | {seller_name} | Ihr Team von {brand} | Ihre Buchhaltung | i. A. {seller_contact} | {seller_contact}, {seller_name}
conditions: |
  Es gelten unsere Allgemeinen Geschäftsbedingungen.
  Die Ware bleibt bis zur vollständigen Bezahlung unser Eigentum.
  Reklamationen sind innerhalb von 8 Tagen schriftlich anzuzeigen.
  Erfüllungsort und Gerichtsstand ist {town}.
  {brand} ist eine Marke der {seller_name}.
  Bei Zahlungsverzug berechnen wir Verzugszinsen in gesetzlicher Höhe.
  Unsere AGB finden Sie unter {seller_website}.
  Ihr Vertragspartner ist {seller_name}, USt-IdNr. {seller_vat}.
  Die gelieferte Ware bleibt bis zum Ausgleich aller Forderungen Eigentum von {seller_name}.
  Transportschäden sind sofort beim Zusteller zu melden.
  Rücksendungen nur nach vorheriger Absprache und in Originalverpackung.
  Sonderanfertigungen sind vom Umtausch ausgeschlossen.
  Bankgebühren gehen zu Lasten des Kunden.
  Irrtümer und Änderungen vorbehalten.
  Unberechtigte Skontoabzüge werden nachgefordert.
  Es bestehen Rabatt- und Bonusvereinbarungen.
  Der Versand erfolgt auf Gefahr des Käufers.
  Eine Aufrechnung ist nur mit unbestrittenen Forderungen zulässig.
  Sie kommen spätestens 30 Tage nach Fälligkeit auch ohne Mahnung in Verzug.
  {seller_website} ist ein Angebot der {seller_name}.
  Ein Betrieb der {seller_name}
  Betreiber: {seller_name}, Sitz: {town}.
  Es gelten die AGB der {seller_name}.
  Rechnungssteller im Sinne des UStG ist {seller_name}.
  Verkauft von {seller_name}, USt-ID {seller_vat}
  {seller_name} wird unter der UID {seller_vat} geführt.
  © {seller_name}. Alle Rechte vorbehalten.
  Lieferung und Berechnung erfolgen durch {seller_name}, {town}.
  Je Mahnung berechnen wir 5,00 Mahngebühr.
  Unter 150,00 Warenwert berechnen wir 7,50 Mindermengenzuschlag.
  Wir arbeiten ausschließlich auf Grundlage der ADSp 2017.
  Es gilt unsere Preisliste, Stand 01.03.2019.
remarks: |
  Bei Fragen erreichen Sie {seller_contact} unter {seller_phone}.
  Fragen zur Rechnung? Schreiben Sie an {seller_email}.
  Bitte bewahren Sie diese Rechnung als Garantiebeleg auf.
  Alle Beträge in {currency_code}.
  Bitte geben Sie bei Zahlungen stets Kunden- und Rechnungsnummer an.
  [inclusive,-untaxed] Alle Preise verstehen sich inklusive {tax}
  Dieses Schreiben wurde maschinell erstellt und ist ohne Unterschrift gültig.
  Ihre Rechnungen finden Sie jederzeit unter {seller_website}.
  Bitte nennen Sie bei Rückfragen Ihre Kundennummer {customer_number}.
  Sie erreichen uns montags bis freitags von 8:00 bis 17:00 Uhr.
  Bitte teilen Sie uns Änderungen Ihrer Anschrift mit.
  Bitte beachten Sie unsere neue Bankverbindung.
  Soweit nicht anders angegeben, entspricht das Leistungsdatum dem Rechnungsdatum.
  [DE,person] Privatpersonen müssen diese Rechnung zwei Jahre aufbewahren.
  Sollten Sie bereits gezahlt haben, betrachten Sie diesen Hinweis als gegenstandslos.
  Unser Kundenservice hilft Ihnen unter {seller_phone} weiter.
  Leistungsempfänger: {buyer_name}, USt-IdNr. {buyer_vat}.
  Wir führen Sie unter der USt-IdNr. {buyer_vat}.
  Bei Rückfragen zur Lieferung nennen Sie bitte die Bestellnummer {order_number}.
  Fragen zur Rechnung {invoice_number} richten Sie bitte an {seller_email}.
  Zahlungen nach dem Rechnungsdatum sind nicht berücksichtigt.
  Ihre nächste Rechnung erhalten Sie in etwa 30 Tagen.
  Anrufe kosten 0,14 pro Minute aus dem Festnetz.
  Einwendungen sind binnen 8 Wochen nach Zugang zu erheben.
  Rechnungsdatum ist gleich Lieferdatum.
advertising: |
  Sichern Sie sich {percent} Rabatt auf Ihre nächste Bestellung unter {seller_website}.
  Versandkostenfrei ab {offer} Bestellwert.
  Empfehlen Sie uns weiter und erhalten Sie einen Gutschein über {offer}.
  Stellen Sie jetzt auf die Rechnung per E-Mail um.
  Folgen Sie uns in den sozialen Medien.
  Newsletter abonnieren und {percent} sparen.
  Unser neuer Katalog ist da!
  Zufrieden? Wir freuen uns über Ihre Bewertung.
  Besuchen Sie unsere Ausstellung in {town}.
  Fragen Sie nach unserem Wartungsvertrag ab {offer} im Monat.
  Zwischen Weihnachten und Neujahr bleibt unser Betrieb geschlossen.
made_with: |
  Erstellt mit {software} | Diese Rechnung wurde mit {software} erstellt | Gedruckt mit {software} | Bereitgestellt von {software}
  {software} - Rechnungen einfach online schreiben
software: Belegfink | Fakturello | Kontorwerk GmbH | Rechnungsbiber | Saldora | Billwick | Buchfix Cloud
articles: |
  Geltung. Diese Bedingungen gelten für alle Angebote, Aufträge und Verträge. Bedingungen des Kunden gelten nicht, auch wenn wir ihnen nicht ausdrücklich widersprechen.
  Angebote. Unsere Angebote gelten 30 Tage und binden uns erst mit der schriftlichen Auftragsbestätigung.
  Preise. Es gelten die Preise am Tag der Bestellung. Abgaben, Verpackung und Transport werden gesondert berechnet, soweit nichts anderes vereinbart ist.
  Zahlung. Rechnungen sind zum angegebenen Termin zahlbar. Zahlungen werden zuerst auf Kosten, dann auf Zinsen und dann auf die älteste Schuld angerechnet.
  Verzug. Bei Verzug werden Zinsen in gesetzlicher Höhe geschuldet, und alle übrigen Forderungen werden sofort fällig.
  Lieferung. Lieferzeiten sind unverbindlich. Eine Verzögerung berechtigt weder zu Schadensersatz noch zum Rücktritt.
  Gefahrübergang. Die Gefahr geht auf den Kunden über, sobald die Ware unser Lager verlässt.
  Eigentumsvorbehalt. Wir bleiben Eigentümer der Ware, bis Preis, Zinsen und Kosten vollständig bezahlt sind.
  Mängelrüge. Offene Mängel sind binnen 8 Tagen nach Lieferung anzuzeigen, verdeckte unverzüglich nach ihrer Entdeckung.
  Gewährleistung. Wir leisten Nachbesserung oder Ersatz. Verschleiß, unsachgemäßer Gebrauch und Eingriffe Dritter sind ausgenommen.
  Haftung. Für mittelbare Schäden wie entgangenen Gewinn haften wir nur bei Vorsatz oder grober Fahrlässigkeit.
  Höhere Gewalt. Streik, Brand, Rohstoffmangel und ähnliche Ereignisse befreien uns für ihre Dauer von der Leistungspflicht.
  Stornierung. Bei einer Stornierung sind 25 % des vereinbarten Preises sowie die bereits erbrachten Leistungen zu zahlen.
  Urheberrecht. Zeichnungen, Entwürfe und Software bleiben unser Eigentum und dürfen nicht ohne Zustimmung weitergegeben werden.
  Datenschutz. Wir verarbeiten Kundendaten zur Vertragserfüllung und Buchführung. Sie können Auskunft und Berichtigung verlangen.
  Teilunwirksamkeit. Ist eine Bestimmung unwirksam, bleiben die übrigen in Kraft.
  Recht und Gerichtsstand. Es gilt das Recht am Sitz des Verkäufers. Gerichtsstand ist {town}.
mail_body: |
  Anbei erhalten Sie die Rechnung {invoice_number} über {gross}. Bei Fragen melden Sie sich gerne.
  Im Anhang finden Sie unsere Rechnung vom {invoice_date}. Bitte leiten Sie sie an Ihre Buchhaltung weiter.
  Ihre neue Rechnung liegt bereit. Sie finden sie als PDF im Anhang.
  Wie telefonisch besprochen sende ich Ihnen den Beleg {invoice_number} noch einmal.
mail_notice: |
  Diese Nachricht ist vertraulich und nur für den Empfänger bestimmt. Falls Sie sie irrtümlich erhalten haben, löschen Sie sie bitte.
  Diese Nachricht wurde automatisch versandt. Bitte antworten Sie nicht darauf.
  Von meinem Telefon gesendet
tasks: |
  Besprechung mit dem Kunden | Analyse | Vorbereitung | Arbeit vor Ort | Fahrzeit | Prüfung und Korrektur | Telefonat
  Dokumentation | Test | Projektleitung | Recherche | Nachbereitung
return_text: |
  Nicht zufrieden? Füllen Sie diesen Schein aus und legen Sie ihn dem Paket bei.
  Gründe: 1 = beschädigt, 2 = falscher Artikel, 3 = nicht wie beschrieben, 4 = zu spät, 5 = gefällt nicht.
  Senden Sie die Ware innerhalb von 14 Tagen unbenutzt zurück.
  Die Erstattung erfolgt über die von Ihnen gewählte Zahlungsart.
  Bewahren Sie den Einlieferungsbeleg bis zur Bearbeitung auf.
