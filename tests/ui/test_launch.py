import os
import subprocess
import sys

import pytest


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_a_platform_that_cannot_start_is_no_abort():
    environment = os.environ | {"QT_QPA_PLATFORM": "none-such"}
    ran = subprocess.run([sys.executable, "-m", "ui"], env=environment, capture_output=True, text=True)
    assert (ran.returncode, "--help" in ran.stderr) == (1, True)
