from tests.schemas.conftest import dumps, history

__all__ = ["dumps", "history"]
