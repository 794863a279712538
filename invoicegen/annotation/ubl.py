"""Serializes an invoice as Peppol BIS Billing 3 in UBL 2.1. The schema fixes the order of the elements."""

import datetime
from decimal import Decimal

from invoicegen.annotation.en16931.amounts import AllowanceCharge, Amounts, InvoiceLine, VatSubtotal
from invoicegen.annotation.en16931.document import (
    En16931Invoice,
    En16931Party,
    build_en16931_invoice,
    get_vat_rate,
    split_street_lines,
)
from invoicegen.annotation.en16931.xml_builder import XmlNode, build_node, serialize_xml
from invoicegen.model.core.billing_nodes import Tax
from invoicegen.model.core.invoice import Invoice, Shipping
from invoicegen.model.core.party_nodes import Address

_UBL = "urn:oasis:names:specification:ubl:schema:xsd:"
_NAMESPACES = {"cac": _UBL + "CommonAggregateComponents-2", "cbc": _UBL + "CommonBasicComponents-2"}
_CUSTOMIZATION = "urn:cen.eu:en16931:2017#compliant#urn:fdc:peppol.eu:2017:poacc:billing:3.0"
_PROFILE = "urn:fdc:peppol.eu:2017:poacc:billing:01:1.0"


def ubl(invoice: Invoice) -> bytes:
    """Return the UBL XML of `invoice`: an `Invoice` document, or a `CreditNote` with positive amounts."""
    document, currency = build_en16931_invoice(invoice), invoice.currency
    document_type = "CreditNote" if invoice.credit_note else "Invoice"
    root = build_node(
        document_type,
        *_build_header(document, document_type),
        build_node("cac:AccountingSupplierParty", _build_party(document.seller, document.payment_means.creditor_id)),
        build_node("cac:AccountingCustomerParty", _build_party(document.buyer)),
        invoice.shipping and _build_delivery(invoice.shipping),
        _build_payment_means(document),
        build_node("cac:PaymentTerms/cbc:Note", document.terms),
        *(
            _build_allowance_charge(charge, currency, _build_tax_category("cac:TaxCategory", charge.tax))
            for charge in document.amounts.charges
        ),
        build_node(
            "cac:TaxTotal",
            build_node("cbc:TaxAmount", document.amounts.vat, currencyID=currency),
            *(_build_subtotal(subtotal, currency) for subtotal in document.amounts.subtotals),
        ),
        _build_totals(document.amounts, currency),
        *(
            _build_line(line_number, line, document_type, currency)
            for line_number, line in enumerate(document.amounts.lines, 1)
        ),
    )
    return serialize_xml(root, {"": f"{_UBL}{document_type}-2", **_NAMESPACES})


def _build_header(document: En16931Invoice, document_type: str) -> list[XmlNode | None]:
    invoice = document.invoice
    return [
        build_node("cbc:CustomizationID", _CUSTOMIZATION),
        build_node("cbc:ProfileID", _PROFILE),
        build_node("cbc:ID", invoice.number),
        build_node("cbc:IssueDate", invoice.date),
        build_node("cbc:DueDate", None if invoice.credit_note else invoice.payment.due_date),
        build_node(f"cbc:{document_type}TypeCode", document.type_code),
        build_node("cbc:Note", "\n".join(document.notes)),
        build_node("cbc:DocumentCurrencyCode", invoice.currency),
        build_node("cbc:BuyerReference", document.buyer_reference),
        _build_period(invoice.period),
        build_node("cac:OrderReference/cbc:ID", invoice.order_number),
        *(
            build_node(
                "cac:BillingReference/cac:InvoiceDocumentReference",
                build_node("cbc:ID", number),
                build_node("cbc:IssueDate", day),
            )
            for number, day in document.preceding_invoices
        ),
        build_node("cac:DespatchDocumentReference/cbc:ID", invoice.shipping and invoice.shipping.delivery_note_number),
    ]


def _build_period(period: tuple[datetime.date, datetime.date] | None) -> XmlNode | None:
    start, end = period or (None, None)
    return build_node("cac:InvoicePeriod", build_node("cbc:StartDate", start), build_node("cbc:EndDate", end))


def _build_party(en16931_party: En16931Party, creditor_id: str | None = None) -> XmlNode | None:
    party, (scheme, endpoint) = en16931_party.party, en16931_party.endpoint
    return build_node(
        "cac:Party",
        build_node("cbc:EndpointID", endpoint, schemeID=scheme),
        build_node("cac:PartyIdentification/cbc:ID", en16931_party.identifier),
        build_node("cac:PartyIdentification/cbc:ID", creditor_id, schemeID="SEPA"),
        build_node("cac:PartyName/cbc:Name", party.brand if party.brand != party.name else None),
        _build_address("cac:PostalAddress", party.address),
        *(
            build_node(
                "cac:PartyTaxScheme", build_node("cbc:CompanyID", number), build_node("cac:TaxScheme/cbc:ID", tax)
            )
            for tax, number in (("VAT", en16931_party.vat), ("TAX", en16931_party.tax_number))
            if number
        ),
        build_node(
            "cac:PartyLegalEntity",
            build_node("cbc:RegistrationName", party.name),
            build_node("cbc:CompanyID", en16931_party.registration_number, schemeID=en16931_party.registration_scheme),
        ),
        build_node(
            "cac:Contact",
            build_node("cbc:Name", en16931_party.contact),
            build_node("cbc:Telephone", en16931_party.phone),
            build_node("cbc:ElectronicMail", en16931_party.email),
        ),
    )


def _build_address(name: str, address: Address) -> XmlNode | None:
    street, additional_lines = split_street_lines(address)
    return build_node(
        name,
        build_node("cbc:StreetName", street),
        build_node("cbc:AdditionalStreetName", additional_lines),
        build_node("cbc:CityName", address.town),
        build_node("cbc:PostalZone", address.postcode),
        build_node("cbc:CountrySubentity", address.state),
        build_node("cac:Country/cbc:IdentificationCode", address.country),
    )


def _build_delivery(shipping: Shipping) -> XmlNode | None:
    return build_node(
        "cac:Delivery",
        build_node("cbc:ActualDeliveryDate", shipping.date),
        build_node("cac:DeliveryLocation", _build_address("cac:Address", shipping.address)),
        build_node("cac:DeliveryParty/cac:PartyName/cbc:Name", shipping.name),
    )


def _build_payment_means(document: En16931Invoice) -> XmlNode | None:
    means, payment = document.payment_means, document.invoice.payment
    return build_node(
        "cac:PaymentMeans",
        build_node("cbc:PaymentMeansCode", means.code),
        build_node("cbc:PaymentDueDate", payment.due_date if document.invoice.credit_note else None),
        build_node("cbc:PaymentID", payment.reference),
        build_node(
            "cac:CardAccount",
            build_node("cbc:PrimaryAccountNumberID", means.card_digits),
            build_node("cbc:NetworkID", means.card_digits and "NA"),  # required by the UBL schema, unused by EN 16931
        ),
        build_node(
            "cac:PayeeFinancialAccount",
            build_node("cbc:ID", means.account),
            build_node("cac:FinancialInstitutionBranch/cbc:ID", means.bic),
        ),
        build_node(
            "cac:PaymentMandate",
            build_node("cbc:ID", payment.mandate),
            build_node("cac:PayerFinancialAccount/cbc:ID", means.debited_account),
        ),
    )


def _build_tax_category(name: str, tax: Tax, exemption: str | None = None) -> XmlNode | None:
    return build_node(
        name,
        build_node("cbc:ID", tax.category),
        build_node("cbc:Percent", get_vat_rate(tax)),
        build_node("cbc:TaxExemptionReason", exemption),
        build_node("cac:TaxScheme/cbc:ID", "VAT"),
    )


def _build_allowance_charge(charge: AllowanceCharge, currency: str, tax: XmlNode | None = None) -> XmlNode | None:
    return build_node(
        "cac:AllowanceCharge",
        build_node("cbc:ChargeIndicator", charge.is_charge),
        build_node("cbc:AllowanceChargeReasonCode", charge.code),
        build_node("cbc:AllowanceChargeReason", charge.reason),
        build_node("cbc:MultiplierFactorNumeric", charge.percent),
        *_build_amount_nodes(currency, Amount=charge.amount, BaseAmount=charge.base),
        tax,
    )


def _build_subtotal(subtotal: VatSubtotal, currency: str) -> XmlNode | None:
    return build_node(
        "cac:TaxSubtotal",
        *_build_amount_nodes(currency, TaxableAmount=subtotal.base, TaxAmount=subtotal.amount),
        _build_tax_category("cac:TaxCategory", subtotal.tax, subtotal.exemption),
    )


def _build_totals(amounts: Amounts, currency: str) -> XmlNode | None:
    return build_node(
        "cac:LegalMonetaryTotal",
        *_build_amount_nodes(
            currency,
            LineExtensionAmount=amounts.line_total,
            TaxExclusiveAmount=amounts.net,
            TaxInclusiveAmount=amounts.gross,
            AllowanceTotalAmount=amounts.allowance_total or None,
            ChargeTotalAmount=amounts.charge_total or None,
            PrepaidAmount=amounts.paid or None,
            PayableRoundingAmount=amounts.rounding or None,
            PayableAmount=amounts.due,
        ),
    )


def _build_line(line_number: int, line: InvoiceLine, document_type: str, currency: str) -> XmlNode | None:
    item = line.item
    quantity_tag = "cbc:InvoicedQuantity" if document_type == "Invoice" else "cbc:CreditedQuantity"
    levy = item.levy and (build_node("cbc:Name", item.levy.name), build_node("cbc:Value", item.levy.unit_amount))
    return build_node(
        f"cac:{document_type}Line",
        build_node("cbc:ID", line_number),
        build_node(quantity_tag, line.quantity, unitCode=item.unit_code),
        *_build_amount_nodes(currency, LineExtensionAmount=line.net),
        _build_period(item.period),
        line.discount and _build_allowance_charge(line.discount, currency),
        build_node(
            "cac:Item",
            build_node("cbc:Description", "\n".join(item.details)),
            build_node("cbc:Name", item.description),
            build_node("cac:SellersItemIdentification/cbc:ID", item.code),
            _build_tax_category("cac:ClassifiedTaxCategory", item.tax),
            build_node("cac:AdditionalItemProperty", *(levy or ())),
        ),
        build_node("cac:Price", *_build_amount_nodes(currency, PriceAmount=line.price)),
    )


def _build_amount_nodes(currency: str, **amounts: Decimal | None) -> list[XmlNode | None]:
    """Return one `cbc:` amount element in `currency` per keyword, in order."""
    return [build_node(f"cbc:{name}", amount, currencyID=currency) for name, amount in amounts.items()]
