"""The data model of the European e-invoicing standard EN 16931, shared by its UBL and CII syntaxes."""
