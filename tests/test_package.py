import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.rig.client import play_out, started_table

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize("source", ["checkout", pytest.param("sdist", marks=pytest.mark.long)])
def test_a_wheel_serves_pages_and_games_from_any_folder(source, tmp_path, serve, monkeypatch):
    """From the sdist, its pages are built anew. From the checkout, it takes those that `make` has built."""
    python, site = [sys.executable, "-m"], tmp_path / "site"
    if source == "sdist":
        subprocess.run([*python, "build", "--no-isolation", "--outdir", tmp_path, ROOT], check=True)
    else:
        subprocess.run(
            [*python, "hatchling", "build", "--no-hooks", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
        )
    (wheel,) = tmp_path.glob("*.whl")
    subprocess.run(
        [*python, "pip", "install", "--no-deps", "--no-index", "--no-compile", "--target", site, wheel],
        check=True,
    )
    monkeypatch.setenv("PYTHONPATH", str(site))
    monkeypatch.delenv("LUDI_STATIC_DIR", raising=False)
    imported = [sys.executable, "-c", "import app; print(app.__file__)"]
    assert subprocess.check_output(imported, cwd=tmp_path, text=True).startswith(str(site))

    ludi, boxes = site / "bin" / "ludi", tmp_path / "boxes"
    boxes.mkdir()
    subprocess.run([ludi, "components", "export", "caesars-empire"], cwd=boxes, check=True)
    server = serve(command=(ludi, "serve"), components_dir=boxes)
    for page in ("/", "/docs"):
        assets = re.findall(r'"\./(assets/[^"]+)"', server.http.get(page).text)
        assert {server.http.get(f"/{asset}").status_code for asset in assets} == {200}
    licences = server.http.get("/licences.txt").text
    assert licences.count("SIL OPEN FONT LICENSE Version 1.1") == 2
    assert "## preact " in licences
    livia = server.player("Livia")
    assert play_out(started_table(livia, bots=["easy"], component_set="My box"), livia)
