"""Every user-facing text, in Fluent files under ru/ and en/."""

from locales.translator import LANGUAGES, Translator, to_plain

__all__ = ["LANGUAGES", "Translator", "to_plain"]
