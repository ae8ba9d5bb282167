import os
import subprocess
import sys

import pytest

from manager import Campaign

RACER = """
import sys
from manager import Campaign, Refusal

campaign, name, skill = Campaign.open(sys.argv[1]), sys.argv[2], sys.argv[3]
print("ready", flush=True)
sys.stdin.readline()
for number in range(10):
    campaign.add(f"{name} {number}")
    try:
        campaign.pick(f"Veteran {number}", skill)
    except Refusal:
        pass
"""


def test_racing_processes_lose_no_step_and_spend_no_pick_twice(new_campaign):
    campaign = new_campaign()
    for number in range(10):
        campaign.add(f"Veteran {number}", games_survived=1)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    racers = [
        subprocess.Popen([sys.executable, "-c", RACER, campaign.path, *who], **pipes)
        for who in (("Ash", "Jink"), ("Birch", "Dodge"))
    ]
    for racer in racers:
        racer.stdout.readline()
    for racer in racers:
        racer.stdin.close()
    assert [racer.wait() for racer in racers] == [0, 0]
    report = Campaign.open(campaign.path).report()
    assert (len(report["characters"]), report["held"]) == (30, [])
    assert [len(character["skills"]) for character in report["characters"][:10]] == [1] * 10


@pytest.mark.skipif(os.name != "posix", reason="forks and kills")
def test_twenty_kills_leave_whole_files():
    ran = subprocess.run(
        [sys.executable, "-m", "tests.benchmarks.kills", "20"], capture_output=True, text=True
    )
    assert "20 kills, and every file was whole." in ran.stdout, ran.stderr
