# Unlabelled numbers and dates that are printed beside the document's own. The caption of NAME is the wording `ref_NAME`.

# A supplier prints one group, with the probability `probabilities` gives for its trade, or else `default`.
probabilities: {default: 0.36, hotel: 0.9, venue: 0.6, passenger_transport: 0.8, software: 0.5, hosting: 0.5, carrier: 0.6,
  advertising: 0.9, broadcaster: 0.9}

# `suits` lists the trades of a group; `goods` and `services` match any trade, with a lower weight. The trade's own
# references are omitted beside a group with `exclusive`, because they would contradict it. Names are in print order.
groups:
  stay:
    suits: [hotel, venue]
    exclusive: true
    names: [guest, room, arrival, departure, nights, persons, rate_plan, booking, confirmation, folio, voucher, membership,
      receivable, cashier, booked_on, printed]
  travel:
    suits: [passenger_transport]
    exclusive: true
    names: [booking_code, ticket, booked_on, changed_on, passenger, travel_date, service_code, seat, membership, transaction, printed]
  hire:
    suits: [rental]
    exclusive: true
    names: [agreement, booking, start, end, unit, branch, voucher, membership, booked_on, cashier]
  subscription:
    suits: [software, hosting, telecom, training, insurance]
    names: [billing_id, subscription, transaction, receipt, start, end, next_billing, licence, agreement, reference, printed]
  campaign:
    suits: [advertising, broadcaster, printer, freelancer]
    names: [billing_month, campaign_dates, estimate, alternative_order, deal, agency_code, advertiser_code, product_code,
      representative, branch, billing_cycle, agreement, printed]
  freight:
    suits: [carrier]
    exclusive: true
    names: [shipment, waybill, booking, job, loaded_on, unloaded_on, route, unit, weight, branch, reference, posted_on]
  counter:
    suits: [restaurant, fuel_station, pharmacy, bookshop]
    names: [branch, register, cashier, transaction, receipt, membership, authorization, printed]
  workshop:
    suits: [garage, installer, builder, garden, cleaning]
    names: [job, ticket, estimate, received_on, completed_on, representative, unit, branch, agreement, reference]
  distribution:
    suits: [goods]
    names: [sales_order, entered_on, shipment, picking_list, warehouse, route, representative, branch, receivable, incoterms,
      weight, posted_on, ledger_entry, reference, printed]
  ledger:
    suits: [services]
    names: [job, ticket, agreement, receivable, billing_month, start, end, representative, branch, posted_on, ledger_entry,
      last_payment, reference, printed]

# A value is one of:
#   codes     patterns, of which a supplier uses one: # is a digit, % a digit from 1, ? a letter, * either, @ a letter that
#             is fixed per supplier, and Y the year
#   days      a date in this range of days from the document's date; `period` (0 or 1) prefers that end of its period, and
#             `time` is the probability that a supplier adds a time of day
#   value     a placeholder
values:
  advertiser_code: {codes: ["%###", "%####", "@@@", "@@##"]}
  agency_code: {codes: ["%######", "@@%####", "%###"]}
  agreement: {codes: &long ["%######", "%#######", "%########", "%#########", "@@%######", "@-%#####", "Y-%####", "%##-%#####", "@@@%#####", "00%#####"]}
  alternative_order: {codes: *long}
  arrival: {days: [-6, -1], period: 0, time: 0.3}
  authorization: {codes: ["######", "******", "0####?"]}
  billing_cycle: {codes: ["EOM", "%", "0%", "M%"]}
  billing_id: {codes: ["####-####-####", "%###########", "@-********", "****************", "%########"]}
  billing_month: {value: month}
  booked_on: {days: [-60, -7], time: 0.4}
  booking: {codes: ["%#######", "%########", "%#########", "%#########-%", "@@@@%#####", "%####@@######", "********"]}
  booking_code: {codes: ["??????", "?*?***", "?*****", "%###########"]}
  branch: {codes: ["%#", "0%#", "%###", "@@@", "@@%#"]}
  campaign_dates: {value: period}
  cashier: {codes: ["%", "%#", "%####", "???", "??-??", "%##/???"]}
  changed_on: {days: [-6, -1], time: 0.5}
  completed_on: {days: [-5, 0], time: 0.1}
  confirmation: {codes: *long}
  deal: {codes: *long}
  departure: {days: [0, 0], period: 1, time: 0.3}
  end: {days: [0, 0], period: 1, time: 0.15}
  entered_on: {days: [-20, -9], time: 0.2}
  estimate: {codes: ["%###", "%####", "%##", "@%####", "Y-%##"]}
  folio: {codes: ["%#####", "%##### ?", "%####", "%######/%", "@%#####"]}
  guest: {value: person}
  incoterms: {codes: [EXW, DAP, FCA, DDP, CPT, FOB]}
  job: {codes: *long}
  last_payment: {days: [-45, -10]}
  ledger_entry: {codes: *long}
  licence: {codes: ["@@@-%#######", "****-****-****", "@%#######"]}
  loaded_on: {days: [-12, -6], time: 0.3}
  membership: {codes: ["%########", "XXXXX####", "@@%########", "%### #### ####"]}
  next_billing: {days: [28, 31]}
  nights: {value: nights}
  passenger: {value: person}
  persons: {codes: ["1", "2", "1/0", "2/0", "2 / 1"]}
  picking_list: {codes: *long}
  posted_on: {days: [0, 4]}
  printed: {days: [0, 14], time: 0.7}
  product_code: {codes: ["%###", "@@@", "%##"]}
  rate_plan: {codes: ["@@@", "@@@@%", "BAR", "CORP", "@@#@@@"]}
  receipt: {codes: ["####-####", "%#####", "%###-####-####", "%###"]}
  receivable: {codes: ["%####", "@@%###", "%######"]}
  received_on: {days: [-14, -6], time: 0.3}
  reference: {codes: ["@@@@#########", "%#########", "@@-********", "%##.###.###"]}
  register: {codes: ["%", "0%", "00%", "%#"]}
  representative: {value: seller_contact}
  room: {codes: ["%0%", "%1#", "0%2#", "%#0%", "%0% /@@"]}
  route: {codes: ["%#", "%##", "@%#", "%#/%#"]}
  sales_order: {codes: *long}
  seat: {codes: ["%A", "1%C", "2%F", "%#"]}
  service_code: {codes: ["@@ %###", "@@%##", "%###"]}
  shipment: {codes: *long}
  start: {days: [-31, -3], period: 0, time: 0.15}
  subscription: {codes: ["****************", "@-@########", "sub_************", "%#######"]}
  ticket: {codes: ["%##-##########", "%#######", "@@%#####", "%############"]}
  transaction: {codes: ["*****************", "%#########", "%#####", "%###-####", "********-****"]}
  travel_date: {days: [1, 50], time: 0.5}
  unit: {codes: ["%###", "@@-%###", "%#####"]}
  unloaded_on: {days: [-5, -1], time: 0.3}
  voucher: {codes: *long}
  warehouse: {codes: ["0%", "%00", "@@%", "%#00"]}
  waybill: {codes: ["%##-########", "%#########", "@@@@%#######"]}
  weight: {codes: ["%# kg", "%## kg", "% kg"]}
