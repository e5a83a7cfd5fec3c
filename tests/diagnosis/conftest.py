import textwrap

import pytest
import yaml

from tfdoctor.doctor import Doctor


@pytest.fixture
def explain(tmp_path):
    """Explains a log with the given entries, by id. A missing title, explanation or cause is made up."""

    def run(log, **entries):
        (tmp_path / "kb").mkdir(exist_ok=True)
        for name, entry in entries.items():
            causes = entry.get("causes", [{"id": "only", "confidence": "confirmed"}])
            causes = [{"title": f"{name} {cause['id']}", "explanation": "Why."} | cause for cause in causes]
            (tmp_path / "kb" / f"{name}.yaml").write_text(yaml.safe_dump({"title": name} | entry | {"causes": causes}))
        report = Doctor(tmp_path, kb=[tmp_path / "kb"]).explain([("log", [textwrap.dedent(log)])])
        assert report.notices == () or report.no_sign_of_terraform
        return report.findings

    return run
