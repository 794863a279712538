"""Sellers and buyers, with their contact details, accounts and payment terms."""
