import importlib.util
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

import manager

ROOT = Path(__file__).parent.parent.parent


@pytest.mark.skipif(not importlib.util.find_spec("pip"), reason="this Python has no pip to install with")
def test_the_wheel_works_outside_the_checkout(tmp_path):
    """The new environment borrows this one's dependencies, and has Gravebook from the wheel alone."""
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    home = tmp_path / "environment"
    venv.create(home, symlinks=os.name != "nt")
    scripts, packages = (
        Path(sysconfig.get_path(name, "venv", {"base": home})) for name in ("scripts", "purelib")
    )
    install = ["install", "--quiet", "--no-deps", "--no-index", *tmp_path.glob("*.whl")]
    subprocess.run(
        [sys.executable, "-m", "pip", "--python", shutil.which("python", path=scripts), *install], check=True
    )
    # Escaped, since Python 3.11 reads this file in the system's code page.
    (packages / "borrowed.pth").write_text(f"import sys; sys.path.append({sysconfig.get_path('purelib')!a})")

    def gravebook(*arguments):
        program = shutil.which("gravebook", path=scripts)
        return subprocess.run(
            [program, *arguments], cwd=tmp_path, check=True, stdout=subprocess.PIPE, text=True
        ).stdout

    assert gravebook("--version") == f"Gravebook {manager.__version__}\n"
    assert "All is well" in gravebook("self-test")
    assert shutil.which("gravebook-window", path=scripts)
    assert (packages / "resources" / "manual" / "first-campaign.md").exists()
    assert (packages / "resources" / "manual" / "images" / "necropolis-roster.png").exists()
    assert (packages / "resources" / "page" / "views.html").exists()
    assert not (packages / "resources" / "manual" / "developing").exists()


def test_the_public_api_is_small():
    assert sorted(manager.__all__) == ["Campaign", "Refusal", "__version__"]
    assert all(getattr(manager, name) for name in manager.__all__)
