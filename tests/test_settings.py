import re
from pathlib import Path

from app.settings import Settings

ROOT = Path(__file__).parents[1]


def test_every_setting_is_in_the_manuals_table_and_reaches_a_container():
    names = {f"LUDI_{name.upper()}" for name in Settings.model_fields} - {"LUDI_FORWARDED_ALLOW_IPS"}
    names.add("FORWARDED_ALLOW_IPS")
    compose, manual = (ROOT / "docker-compose.yml").read_text(), (ROOT / "docs/hosting.md").read_text()
    read_by_compose = set(re.findall(r"\$\{(\w+)", compose))
    assert set(re.findall(r"^\| `([A-Z_]+)`", manual, re.MULTILINE)) == names | read_by_compose
    passed_on = re.findall(r"^  ([A-Z_]+):", compose, re.MULTILINE)
    assert names - set(passed_on) == {"LUDI_STATIC_DIR"}
