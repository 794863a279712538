# Operators, groups, and the parties and contacts that stand beside the buyer. The most usual wordings come first.

party_operator: |
  {brand} is een handelsnaam van {name} | Geëxploiteerd door {name} | {name} h.o.d.n. {brand}
  {brand} is onderdeel van {name} | Uitgebaat door {name} | {brand} p/a {name} | Exploitant: {name}
  {name} i.o.v. {brand} | Maatschappelijke zetel: {name} | Een vestiging van {name} | Gefactureerd door {name}
  {name}, zelfstandig franchisenemer van {other}
party_group: |
  {name} maakt deel uit van de {other} groep | {name}, een dochteronderneming van {other} | {name} is lid van {other}
  {name} - erkend verdeler van {other}
party_attention: |
  T.a.v. {name} | Aan {name} | Firma {name} | Aan: {name}
party_care_of: |
  p/a {other} | c/o {other} | P/a {other} | Per adres {other} | via {other}
party_billing_contact: |
  Contactpersoon facturatie | Technisch contact | Besteld door | Accounthouder | Licentiehouder | Uw contactgegevens
party_guest: |
  Naam gast | Gast | Reiziger | Passagier | Geboekt door | Deelnemer | Bestuurder
party_user: |
  Besteld door | Aanvrager | Contactpersoon | Gebruiker | Kaarthouder | Verkoper | Vertegenwoordiger | Behandeld door
party_agency: |
  Agentschap | Eindklant | Adverteerder | Reisbureau | Geboekt via | Groep | Inkooporganisatie | In opdracht van
party_remit: |
  Betalen aan | Betaaladres | Begunstigde | Over te maken aan | Ten name van
party_post_box: Postbus {number} | PB {number}
party_own_vat: |
  Ons btw-nummer | Ons btw-nr. | Btw-nr. leverancier | Onze btw-id | Eigen btw-nummer
party_country_vat: |
  {caption} {place} | {caption} ({place})
