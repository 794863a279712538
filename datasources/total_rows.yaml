# Captions of a spreadsheet's total row: at least one keyword, and no other words than keywords and qualifiers.
# Letter case, accents, digits and punctuation are ignored, and the languages may be mixed.
en:
  keywords: [total, totals, subtotal, subtotals, grandtotal, sum, tot]
  qualifiers: [grand, sub, overall, final, running, net, gross, amount, price, prices, value, cost, count, number, result,
    of, all, the, row, rows, line, lines, item, items, product, products, companies, addresses, streets, banks,
    incl, excl, inc, ex, including, excluding, with, without, before, after, vat, tax, in, eur, euro, gbp, usd, chf]
nl:
  keywords: [totaal, totalen, totale, subtotaal, eindtotaal, tussentotaal, totaalbedrag, totaalprijs, eindbedrag, som]
  qualifiers: [algemeen, generaal, eind, netto, bruto, bedrag, prijs, prijzen, waarde, aantal, van, alle, rijen, regels,
    artikel, artikelen, artikels, producten, bedrijven, adressen, straten, banken, inclusief, exclusief, met, zonder, btw]
fr:
  keywords: [total, totaux, totale, somme]
  qualifiers: [général, générale, généraux, global, sous, brut, montant, prix, valeur, nombre, de, des, du, tous, les,
    lignes, article, articles, produits, sociétés, entreprises, adresses, rues, banques, ht, ttc, htva, tvac, hors,
    taxe, taxes, tva, comprise, comprises, toutes, en]
de:
  keywords: [summe, summen, gesamt, insgesamt, gesamtsumme, gesamtbetrag, gesamtpreis, gesamtwert, zwischensumme,
    endsumme, endbetrag, nettosumme, bruttosumme, ergebnis, teilergebnis, gesamtergebnis]
  qualifiers: [netto, brutto, betrag, preis, preise, wert, anzahl, der, aller, zeilen, positionen, artikel, produkte,
    firmen, adressen, straßen, banken, inkl, exkl, zzgl, mit, ohne, mwst, ust]
