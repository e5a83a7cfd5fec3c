"""The history of provider schemas. It knows nothing of logs, entries or the user's source."""

from tfdoctor.schemas.catalogue import BUILT_IN, Schemas
from tfdoctor.schemas.history import Change, History, NameRecord, Window
from tfdoctor.schemas.shape import Form, Shape

__all__ = ["BUILT_IN", "Change", "Form", "History", "NameRecord", "Schemas", "Shape", "Window"]
