"""Renders display lists as PDFs and PDFs as images, and simulates scans."""
