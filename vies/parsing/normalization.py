"""Normal forms of text, for comparisons."""

import unicodedata
from functools import lru_cache


@lru_cache(maxsize=1 << 16)
def fold_text(text: str) -> str:
    """Return `text` in lower case without accents."""
    return "".join(char for char in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(char))


def normalize_alphanumeric(text: str) -> str:
    """Return only the letters and digits of `text`, in lower case without accents."""
    return "".join(filter(str.isalnum, fold_text(text)))
