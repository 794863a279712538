languages: [en, nl, fr, de]
weight: 2
small: 0.03
abroad: 0.35
codes: 0.2
buyers: {company: 8, public: 0.6, person: 1.5}
payment_modes: {card: 5, online: 1, direct_debit: 2, transfer: 4}
rows: 1-5
periods: [this_month, this_month, last_month, next_year]
billing: {columns: 0.25}
names: |
  {modern} [Software;Technologies;Labs;Systems;Cloud;Apps]
  {start}{middle}[ly;fy;io;soft;desk;flow;base;ware]
slogans: |
  Software that gets out of your way | Software die voor u werkt | Le logiciel qui vous simplifie la vie | Software, die mitdenkt
facts:
  app: "{coined}[; CRM; Cloud; Suite; Office; ERP; Sign; Desk]"
  tier: "[Starter;Basic;Pro;Team;Business;Premium;Enterprise]"
subjects: |
  Subscription | Abonnement | Abonnement | Abonnement && {app} {tier}
references: |
  Subscription: | Abonnement: | Abonnement: | Abo-Nr.: && `[A-Z0-9]{4}-[A-Z0-9]{4}-[A-Z0-9]{4}`
  Account: | Account: | Compte: | Konto: && {100000-99999999}
columns: |
  [Licence;Subscription;Entitlement]: | Licentie: | Licence: | Lizenz: && `[A-Z]{1,3}-[0-9]{6,8}`
  [Type;Action]: [Renewal;New;Upgrade] | Type: [Verlenging;Nieuw] | Type: [Renouvellement;Nouveau] | Art: [Verlängerung;Neu]
sections:
  - always: 1
    most: 1
    dated: true
    forms: ["{it}", "{it}", "{it} ({span})"]
    details: ["{Span}", "Renews automatically | Wordt automatisch verlengd | Reconduction tacite | Verlängert sich automatisch"]
    lines: |
      {app} {tier} @ 6-75 user
      {tier} plan | {tier}-abonnement | Formule {tier} | {tier}-Tarif @ 9-290 month
      Subscription to {app} | Abonnement {app} | Abonnement {app} | {app} Abonnement @ 12-400 month
      Licence | Licentie | Licence | Lizenz && {app} {2-14}.{0-9} @ 40-900 user x1-12
      Software maintenance and support | Onderhoudscontract software | Contrat de maintenance logicielle | Softwarepflege und Support && {app} @ 40-600 month
  - lines: |
      Additional users | Extra gebruikers | Utilisateurs supplémentaires | Zusätzliche Nutzer @ 4-35 user dated=true
      Extra storage | Extra opslag | Stockage supplémentaire | Zusatzspeicher @ 0.05-0.4 gb
      Module [Invoicing;Planning;Reports;Stock] | Module [Facturatie;Planning;Rapporten;Voorraad] | Module [Facturation;Planning;Rapports;Stocks] | Modul [Faktura;Planung;Berichte;Lager] @ 8-90 month dated=true
      API calls, per 1000 | API-aanroepen, per 1000 | Appels API, par 1000 | API-Aufrufe, je 1000 @ 0.2-2 x5-900
      Priority support | Support met voorrang | Assistance prioritaire | Premium-Support @ 20-200 month dated=true
      Onboarding and set-up | Opstart en configuratie | Mise en service et paramétrage | Einrichtung und Einweisung @ 150-1800 lump
      Unused time on previous plan | Verrekening vorig abonnement | Prorata de l'ancienne formule | Anrechnung bisheriger Tarif @ -2-30 once
      Online advertising, clicks | Online advertenties, klikken | Publicité en ligne, clics | Online-Werbung, Klicks @ 0.2-1.8 x40-3000
