"""The blocks that keep a real object when its address changes: `import`, `removed` and `moved`."""

from typing import NamedTuple

from tfdoctor.edits.rewriting import templates
from tfdoctor.edits.rewriting.outline import Assignment, Item, Nested, NotPossible
from tfdoctor.hcl import Literal
from tfdoctor.semantics.language import Dialect
from tfdoctor.semantics.modules.scenarios import is_run_directly
from tfdoctor.workspace import Engine, Module


class StateBlocks(NamedTuple):
    """Each method raises `NotPossible` where the module or its engine cannot have the block."""

    module: Module
    engine: Engine

    def importing(self, address: str, resource: Nested, identifier: str) -> Nested:
        """For each instance of the resource. `identifier` may read `count.index`, `each.key` and `each.value`."""
        module, count, for_each = self.module, resource.value("count"), resource.value("for_each")
        identifier = templates.filled(identifier, templates.standing_for({"count.index": "each.key"}))
        identifier = templates.folded(module, identifier)
        is_literal = isinstance(templates.parsed(identifier), Literal)
        self._need("import-for-each" if count or for_each else "import-blocks" if is_literal else "import-expressions")
        # Only a root module can import. Terragrunt runs a module as a root, but for any number of states.
        is_own_unit = module.unit is not None and module.as_run is module
        if identifier == "null" or not (is_run_directly(module) or is_own_unit):
            raise NotPossible
        collection = f"range({count})" if count else for_each
        loop: list[Item] = [Assignment("for_each", collection)] if collection else []
        return Nested(
            "import", [*loop, Assignment("to", address + "[each.key]" * len(loop)), Assignment("id", identifier)]
        )

    def forgetting(self, address: str) -> Nested:
        self._need("removed-lifecycle")
        keep = Nested("lifecycle", [Assignment("destroy", "false")], above=[""])
        return Nested("removed", [Assignment("from", address), keep])

    def moving(self, old: str, new: str) -> Nested:
        self._need("moved-across-types")
        return Nested("moved", [Assignment("from", old), Assignment("to", new)])

    def _need(self, feature: str) -> None:
        if Dialect(self.module, self.engine).predates(feature):
            raise NotPossible
