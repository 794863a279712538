# Words of the invoice tree. A country's `words` win over these.
tax_name: VAT
insurance_tax_name: [IPT, insurance premium tax, insurance tax]
vat_caption: VAT no.
company_caption: Company no.
account_caption: Account no.
firm: ["{surname}", "{surname} & {surname}", "{surname} {surname}", "{surname} & Sons", "{surname} {sector}", "{surname} {sector}", "{coined}", "{coined}", "{coined} {sector}", "{coined} {sector}", "{initials}", "{initials} {sector}", "{first} {surname} {sector}", "{surname} Brothers", "{emblem} {sector}", "{emblem} {sector}", "{surname} & Associates", "{town} {sector}", "The {surname} Group", "{surname}, {surname} & {surname}"]
sector: [Group, Holdings, Construction, Technologies, Logistics, Consulting, Services, Trading, Solutions, Properties, Industries, Media, Systems, International, Engineering, Management, Partners, Enterprises, Labs, Manufacturing, Foods, Health, Capital, Design, Supply, Ventures, Digital]
emblem: [Oakwood, Blue Ridge, Northstar, Summit, Riverside, Redwood, Ironbridge, Harbor Light, Silver Birch, Keystone, Evergreen, Lakeside, Highfield, Beacon, Westgate, Fairview, Copperleaf, Stonebrook, Bright Path, Kingfisher, Three Pines, Meridian]
department: [Marketing, IT Department, Human Resources, Invoice Processing, Shared Service Centre, Operations, Research & Development, Office Management, Accounts Payable, Accounts Department, Purchasing, Finance, Procurement, Finance Department, Facilities]
mailbox: [info, info, accounts, billing, sales, hello, office, support, admin, finance, contact]
carrier: [DHL, DPD, UPS, FedEx]
shipping_mode: ["{carrier}", "{carrier}", "{carrier}", Own transport, Courier, Standard delivery, Next day delivery, Pallet freight]
small_business: [Exempt from VAT under the small business scheme]
building_reverse_charge: [VAT reverse charged, "Reverse charge: VAT to be accounted for by the customer"]
reverse_charge: [Reverse charge, "VAT reverse charged, art. 196 of Directive 2006/112/EC", "Reverse charge: VAT to be accounted for by the recipient"]
intra_community: ["Intra-Community supply, exempt under art. 138 of Directive 2006/112/EC", VAT-exempt intra-Community supply]
export: ["Export outside the EU, exempt from VAT"]
outside_scope: [Outside the scope of EU VAT]
exempt: Exempt from VAT
deposit: [Deposits on returnable packaging bear no VAT]
plain_firm: ["The {adjective} {noun}", "The {adjective} {noun} Company", "The {noun} Company", "{adjective} {noun}", "{adjective} {noun}", "{noun} & {noun}", "{noun} and {noun}", "{adjective} {noun} {venture}", "{noun} {venture}", "{first}'s {venture}", "{venture} of {town}", "House of {noun}", "{noun}{venture}", "{noun}", "{adjective} {venture}", "{noun} on the Hill", "My {adjective} {venture}", "Just {noun}", "{noun} 2 Go", "Friends of the {noun}", "{noun} by {first}"]
adjective: [Little, Golden, Happy, Old, Green, Blue, Red, Wild, Good, Bright, Urban, Royal, Modern, Simple, Honest, Lucky, Big, Clever, Northern, Fresh, Quiet, Rapid, Open, Black, Silver, First, Global, United, Creative, Smart, Tiny, Great, Crooked, Perfect]
noun: [Fox, Oak, Kettle, Anchor, Garden, Pixel, Paper, Bean, Bridge, Lantern, Apple, Rocket, Cloud, Stone, River, Bicycle, Owl, Thread, Barrel, Compass, Bread, Light, Wave, Hammer, Feather, Lemon, Harbour, Bear, Button, Orchard, Signal, Window, Spoon, Maple, Ink, Widget, Engine, Table, Code, Coffee, Planet, Mountain]
venture: [Studio, Shop, Works, Agency, Kitchen, Store, Factory, Collective, Workshop, Club, Market, Bakery, Press, Office, Centre, Farm, Hotel, School, Network, Software, Company, Foundation, Institute]
generic_firm: ["{generic} {body}", "{generic} {body}", "{generic} {sector}", "{generic}", "{generic} {body} {small}", "{body} {initials}", "{generic} {body} {town}"]
generic: [Sample, Example, Demo, Test, My, Your, Model, Default, Any, Some, Best, New, Generic, Trial, Another]
body: [Company, Business, Corporation, Trader, Organisation, Firm, Enterprise, Partner, "{role}", "{role}", "{role}", "{role}"]
buyer_role: [Client, Customer, Buyer]
seller_role: [Supplier, Vendor, Seller]
long_firm: ["{surname} {sector} and {sector} {sector}", "{town} Society for {sector} and {sector}", "{coined} {sector} {sector} (Europe)", "National Association of {sector} {sector}", "{emblem} {sector} & {sector} of {town}", "{surname} {surname} {sector} {sector} International"]
building: ["{emblem} House", "Building {small}", "{emblem} Business Park", "Floor {small}", "{surname} Tower", "Unit {small}, {emblem} Court", "c/o {surname} {sector}", "c/o {person}", "Head Office", "{town} Branch", "Cost centre {small}0"]
# A hotel, shop or branch of a brand, and the company that operates one.
outlet: ["{brand} {town}", "{brand} {town}", "{brand} {town}", "{brand} - {town}", "{brand} {town} Central", "{brand} {town} Airport", "{brand} ({town})", "{town} {brand}", "{brand} {town} Branch", "{brand} {town} North"]
shop_outlet: ["{brand} Store {small}", "{brand} Direct", "{brand} Online"]
operator: ["{coined} {holding}", "{coined} {holding}", "{surname} {holding}", "{initials} {holding}", "{emblem} {holding}", "{initials} {town} {holding}", "{coined}", "{surname} & {surname}", "{coined} {holding} No. {small}"]
holding: [Management, Operations, Holdings, Investments, Enterprises, Trading, Ventures, Operating Company, Group, International, Partners, OpCo, Europe]
# These replace `sector` and `venture` in a seller's name, which must not suggest another trade.
neutral_sector: [Group, Services, Trading, Solutions, International, Partners, Enterprises, Supply, Ventures, Direct, Associates, Global]
neutral_venture: [Works, Company, Collective, Group, Network, Partners, Direct, Services, People, House, Point]
public_body: ["Municipality of {town}", "University of {town}", "{town} General Hospital"]
