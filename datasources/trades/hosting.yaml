languages: [en, nl, fr, de]
weight: 1.2
small: 0.08
abroad: 0.25
prices_include_vat: 0.12
buyers: {company: 7, public: 0.3, person: 3}
payment_modes: {card: 3, online: 3, direct_debit: 3, transfer: 3}
rows: 1-10
periods: [this_month, last_month, next_year]
names: |
  {modern} [Hosting;Internet;Cloud;Datacenter;Web]
  {start}{middle}[host;web;net;node]
slogans: |
  Domains - Hosting - Servers | Domeinen - Hosting - Servers | Domaines - Hébergement - Serveurs | Domains - Hosting - Server
references: |
  Account: | Account: | Identifiant: | Kundenkonto: && `[a-z]{2}[0-9]{5,6}`
words:
  domain: "`[bcdfgklmprstv][aeiou][lmnrst][aeiou][a-z]{2,5}(-shop|-online|)`.example"
sections:
  - dated: true
    unit: month
    forms: ["{it}", "{it} ({from} - {to})", "{it} - {domain}"]
    details: ["{Span}", "IP 203.0.113.{2-250}", "{domain}"]
    lines: |
      Web hosting | Webhosting | Hébergement web | Webhosting && [Start;Basic;Plus;Pro;XL] @ 3-25
      VPS [2;4;8] vCPU / [4;8;16;32] GB RAM @ 6-90
      Dedicated server | Dedicated server | Serveur dédié | Dedizierter Server && `[A-Z]{2}[1-9][0-9]` @ 45-290
      Mailbox | Mailbox | Boîte e-mail | Postfach && [5;25;50] GB @ 1-7
      Backup | Back-up | Sauvegarde | Datensicherung && [100;250;500] GB @ 3-30
      Additional IPv4 address | Extra IPv4-adres | Adresse IPv4 supplémentaire | Zusätzliche IPv4-Adresse @ 1-4
      Managed database | Beheerde database | Base de données infogérée | Verwaltete Datenbank @ 12-140
      Colocation {1-4}U @ 40-180
      Compute instance | Rekeninstantie | Instance de calcul | Compute-Instanz && `[cmt][2-6]`.[small;medium;large] @ 0.01-0.3 hour x100-744
      Outbound traffic | Uitgaand dataverkeer | Trafic sortant | Ausgehender Datenverkehr @ 0.01-0.09 gb x20-3000
  - unit: year
    weight: 0.7
    lines: |
      Domain renewal | Verlenging domeinnaam | Renouvellement du domaine | Domainverlängerung && {domain} @ 7-35
      Domain registration | Domeinregistratie | Enregistrement du domaine | Domainregistrierung && {domain} @ 5-30
      {domain} @ 7-30
      SSL certificate | SSL-certificaat | Certificat SSL | SSL-Zertifikat && [DV;Wildcard;EV] @ 15-190
