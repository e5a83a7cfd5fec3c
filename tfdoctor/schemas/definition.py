"""The schema that an edit must keep to."""

from typing import NamedTuple

from tfdoctor.schemas.catalogue import Schemas
from tfdoctor.schemas.history import NameRecord
from tfdoctor.schemas.shape import Shape
from tfdoctor.versions import Version


class Definition(NamedTuple):
    """What a provider's history says of a name in one release. Without a record it knows nothing."""

    record: NameRecord | None = None
    release: Version | None = None

    @classmethod
    def find(cls, schemas: Schemas, source: str, key: str, release: str) -> "Definition":
        """By names such as `hashicorp/helm`, `helm_release.set` and `3.0.0`. With no namespace, in the language."""
        history = schemas.provider(source) if "/" in source else schemas.core(None)
        return cls(history.record(key) if history and key else None, Version.parse(release))

    @property
    def shape(self) -> Shape | None:
        if self.record and self.release and not self.record.history.is_core:
            return self.record.shapes.get(self.release)
        return self.record.latest if self.record else None

    @property
    def is_closed(self) -> bool:
        """It lists all the names that it may hold."""
        return bool(self.record and self.record.names)

    def child(self, name: str) -> "Definition":
        return Definition(self.record and self.record.child(name), self.release)

    def lacks(self, names: set[str]) -> bool:
        """Whether a body with these names would be rejected: one is unknown, or a required one is missing."""
        if not (self.record and self.is_closed):
            return False
        shapes = {name: self.child(name).shape for name in {*names, *self.record.names}}
        return any(shape is None if name in names else shape and shape.required for name, shape in shapes.items())
