#!/usr/bin/python3
"""Plays a little, to leave a home folder as a player would. usage: make_home.py PROGRAM FOLDER"""

import sys
from pathlib import Path

TESTS = Path(__file__).parents[1]
sys.path.append(str(TESTS / "cli"))
from running import Page, playing  # noqa: E402

program, home = sys.argv[1:]
with playing(program, home) as (process, address):
    page = Page(address)

    def insist(body):
        refusal = page.ask(body)["refusal"]
        assert refusal is None, refusal

    def order(scale, command):
        insist({"type": "play", "request": {"type": f"{scale}_order", "command": command}})

    def start(mode, scenario):
        insist({"type": "new_game", "setup": {"mode": mode, "seed": 1, "scenario": scenario}})

    blueprint = {"name": "Дворик", "text": "h = house_plot\nhh\n"}
    insist({"type": "save_blueprint", "blueprint": blueprint})

    start("siege", "attack-1")
    solution = (TESTS / "siege/solutions/attack-1.txt").read_text()
    order("siege", {"type": "paste", "side": "attack", "text": solution})
    order("siege", {"type": "run_cycles", "cycles": 1000})

    start("city", "first_furrows")
    order("city", {"type": "pass_time", "ticks": 400})
    insist({"type": "save_game", "name": "Весна"})
    order("city", {"type": "set_tax_rate", "percent": 3})
    process.terminate()
    process.wait()
