"""Finds where in the user's source a problem is. It reads nothing outside the repository on a log's say-so."""

from tfdoctor.placing.paths import RunPaths
from tfdoctor.placing.placement import Placement, place

__all__ = ["Placement", "RunPaths", "place"]
