"""Serializes an invoice as UN/CEFACT Cross Industry Invoice (CII), in Factur-X's EN 16931 profile.

The schema fixes the order of the elements.
"""

import datetime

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

_UNECE = "urn:un:unece:uncefact:data:standard:"
_NAMESPACES = {
    "rsm": _UNECE + "CrossIndustryInvoice:100",
    "qdt": _UNECE + "QualifiedDataType:100",
    "ram": _UNECE + "ReusableAggregateBusinessInformationEntity:100",
    "udt": _UNECE + "UnqualifiedDataType:100",
}
_GUIDELINE = "urn:cen.eu:en16931:2017"


def serialize_cii(invoice: Invoice) -> bytes:
    """Return the CII XML of `invoice`."""
    document = build_en16931_invoice(invoice)
    root = build_node(
        "rsm:CrossIndustryInvoice",
        build_node("rsm:ExchangedDocumentContext/ram:GuidelineSpecifiedDocumentContextParameter/ram:ID", _GUIDELINE),
        build_node(
            "rsm:ExchangedDocument",
            *_build_value_nodes(ID=invoice.number, TypeCode=document.type_code),
            _build_date("ram:IssueDateTime", invoice.date),
            *(build_node("ram:IncludedNote/ram:Content", note) for note in document.notes),
        ),
        build_node(
            "rsm:SupplyChainTradeTransaction",
            *(_build_line(line_number, line) for line_number, line in enumerate(document.amounts.lines, 1)),
            _build_agreement(document),
            _build_delivery(invoice.shipping),
            _build_settlement(document),
        ),
    )
    return serialize_xml(root, _NAMESPACES)


def _build_value_nodes(**values: object) -> list[XmlNode | None]:
    """Return one `ram:` element per keyword, in order."""
    return [build_node(f"ram:{name}", value) for name, value in values.items()]


def _build_date(name: str, day: datetime.date | None, prefix: str = "udt") -> XmlNode | None:
    return build_node(f"{name}/{prefix}:DateTimeString", day and f"{day:%Y%m%d}", format="102")


def _build_period(period: tuple[datetime.date, datetime.date] | None) -> XmlNode | None:
    start, end = period or (None, None)
    return build_node(
        "ram:BillingSpecifiedPeriod", _build_date("ram:StartDateTime", start), _build_date("ram:EndDateTime", end)
    )


def _build_line(line_number: int, line: InvoiceLine) -> XmlNode | None:
    item = line.item
    levy = _build_value_nodes(Description=item.levy.name, Value=item.levy.unit_amount) if item.levy else []
    return build_node(
        "ram:IncludedSupplyChainTradeLineItem",
        build_node("ram:AssociatedDocumentLineDocument/ram:LineID", line_number),
        build_node(
            "ram:SpecifiedTradeProduct",
            *_build_value_nodes(SellerAssignedID=item.code, Name=item.description, Description="\n".join(item.details)),
            build_node("ram:ApplicableProductCharacteristic", *levy),
        ),
        build_node("ram:SpecifiedLineTradeAgreement/ram:NetPriceProductTradePrice/ram:ChargeAmount", line.price),
        build_node("ram:SpecifiedLineTradeDelivery/ram:BilledQuantity", line.quantity, unitCode=item.unit_code),
        build_node(
            "ram:SpecifiedLineTradeSettlement",
            _build_tax_category("ram:ApplicableTradeTax", item.tax),
            _build_period(item.period),
            line.discount and _build_allowance_charge(line.discount),
            build_node("ram:SpecifiedTradeSettlementLineMonetarySummation/ram:LineTotalAmount", line.net),
        ),
    )


def _build_agreement(document: En16931Invoice) -> XmlNode | None:
    return build_node(
        "ram:ApplicableHeaderTradeAgreement",
        build_node("ram:BuyerReference", document.buyer_reference),
        _build_party("ram:SellerTradeParty", document.seller),
        _build_party("ram:BuyerTradeParty", document.buyer),
        build_node("ram:BuyerOrderReferencedDocument/ram:IssuerAssignedID", document.invoice.order_number),
    )


def _build_party(name: str, en16931_party: En16931Party) -> XmlNode | None:
    party, (scheme, endpoint) = en16931_party.party, en16931_party.endpoint
    return build_node(
        name,
        *_build_value_nodes(ID=en16931_party.identifier, Name=party.name),
        build_node(
            "ram:SpecifiedLegalOrganization/ram:ID",
            en16931_party.registration_number,
            schemeID=en16931_party.registration_scheme,
        ),
        build_node(
            "ram:DefinedTradeContact",
            build_node("ram:PersonName", en16931_party.contact),
            build_node("ram:TelephoneUniversalCommunication/ram:CompleteNumber", en16931_party.phone),
            build_node("ram:EmailURIUniversalCommunication/ram:URIID", en16931_party.email),
        ),
        _build_address(party.address),
        build_node("ram:URIUniversalCommunication/ram:URIID", endpoint, schemeID=scheme),
        build_node("ram:SpecifiedTaxRegistration/ram:ID", en16931_party.vat, schemeID="VA"),
        build_node("ram:SpecifiedTaxRegistration/ram:ID", en16931_party.tax_number, schemeID="FC"),
    )


def _build_address(address: Address) -> XmlNode | None:
    street, additional_lines = split_street_lines(address)
    return build_node(
        "ram:PostalTradeAddress",
        *_build_value_nodes(
            PostcodeCode=address.postcode, LineOne=street, LineTwo=additional_lines, CityName=address.town
        ),
        *_build_value_nodes(CountryID=address.country, CountrySubDivisionName=address.state),
    )


def _build_delivery(shipping: Shipping | None) -> XmlNode | None:
    name = "ram:ApplicableHeaderTradeDelivery"
    if not shipping:
        return XmlNode(name, None, (), {})  # the schema requires this element even when it is empty
    return build_node(
        name,
        build_node("ram:ShipToTradeParty", build_node("ram:Name", shipping.name), _build_address(shipping.address)),
        _build_date("ram:ActualDeliverySupplyChainEvent/ram:OccurrenceDateTime", shipping.date),
        build_node("ram:DespatchAdviceReferencedDocument/ram:IssuerAssignedID", shipping.delivery_note_number),
    )


def _build_settlement(document: En16931Invoice) -> XmlNode | None:
    invoice, payment = document.invoice, document.invoice.payment
    return build_node(
        "ram:ApplicableHeaderTradeSettlement",
        *_build_value_nodes(CreditorReferenceID=document.payment_means.creditor_id, PaymentReference=payment.reference),
        build_node("ram:InvoiceCurrencyCode", invoice.currency),
        _build_payment_means(document),
        *(_build_subtotal(subtotal) for subtotal in document.amounts.subtotals),
        _build_period(invoice.period),
        *(
            _build_allowance_charge(charge, _build_tax_category("ram:CategoryTradeTax", charge.tax))
            for charge in document.amounts.charges
        ),
        build_node(
            "ram:SpecifiedTradePaymentTerms",
            build_node("ram:Description", document.terms),
            _build_date("ram:DueDateDateTime", payment.due_date),
            build_node("ram:DirectDebitMandateID", payment.mandate),
        ),
        _build_totals(document.amounts, invoice.currency),
        *(
            build_node(
                "ram:InvoiceReferencedDocument",
                build_node("ram:IssuerAssignedID", number),
                _build_date("ram:FormattedIssueDateTime", day, "qdt"),
            )
            for number, day in document.preceding_invoices
        ),
    )


def _build_payment_means(document: En16931Invoice) -> XmlNode | None:
    means = document.payment_means
    return build_node(
        "ram:SpecifiedTradeSettlementPaymentMeans",
        build_node("ram:TypeCode", means.code),
        build_node("ram:ApplicableTradeSettlementFinancialCard/ram:ID", means.card_digits),
        build_node("ram:PayerPartyDebtorFinancialAccount/ram:IBANID", means.debited_account),
        build_node(
            f"ram:PayeePartyCreditorFinancialAccount/ram:{'IBANID' if means.is_iban else 'ProprietaryID'}",
            means.account,
        ),
        build_node("ram:PayeeSpecifiedCreditorFinancialInstitution/ram:BICID", means.bic),
    )


def _build_tax_category(name: str, tax: Tax) -> XmlNode | None:
    return build_node(
        name, *_build_value_nodes(TypeCode="VAT", CategoryCode=tax.category, RateApplicablePercent=get_vat_rate(tax))
    )


def _build_subtotal(subtotal: VatSubtotal) -> XmlNode | None:
    return build_node(
        "ram:ApplicableTradeTax",
        *_build_value_nodes(CalculatedAmount=subtotal.amount, TypeCode="VAT", ExemptionReason=subtotal.exemption),
        *_build_value_nodes(
            BasisAmount=subtotal.base,
            CategoryCode=subtotal.tax.category,
            RateApplicablePercent=get_vat_rate(subtotal.tax),
        ),
    )


def _build_allowance_charge(charge: AllowanceCharge, tax: XmlNode | None = None) -> XmlNode | None:
    return build_node(
        "ram:SpecifiedTradeAllowanceCharge",
        build_node("ram:ChargeIndicator/udt:Indicator", charge.is_charge),
        *_build_value_nodes(CalculationPercent=charge.percent, BasisAmount=charge.base, ActualAmount=charge.amount),
        *_build_value_nodes(ReasonCode=charge.code, Reason=charge.reason),
        tax,
    )


def _build_totals(amounts: Amounts, currency: str) -> XmlNode | None:
    return build_node(
        "ram:SpecifiedTradeSettlementHeaderMonetarySummation",
        *_build_value_nodes(LineTotalAmount=amounts.line_total, ChargeTotalAmount=amounts.charge_total),
        *_build_value_nodes(AllowanceTotalAmount=amounts.allowance_total, TaxBasisTotalAmount=amounts.net),
        build_node("ram:TaxTotalAmount", amounts.vat, currencyID=currency),
        *_build_value_nodes(RoundingAmount=amounts.rounding or None, GrandTotalAmount=amounts.gross),
        *_build_value_nodes(TotalPrepaidAmount=amounts.paid or None, DuePayableAmount=amounts.due),
    )
