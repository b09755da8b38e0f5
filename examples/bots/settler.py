#!/usr/bin/env python3
"""Plays an empire to its end. Usage: settler.py LIMES GAME.limes [OPTION OF limes agent...]"""
import json
import random
import sys
from subprocess import PIPE, Popen
from typing import Any

agent = Popen([sys.argv[1], "agent", *sys.argv[2:]], stdin=PIPE, stdout=PIPE, encoding="utf-8")
seen: dict[str, Any] = {}  # Our copy of the screen is seen["screen"].


def ask(body: Any) -> Any:
    """Sends any request, reads one reply, and lays its changes over the screen."""
    assert agent.stdin and agent.stdout
    if body:
        print(json.dumps({"id": 1, "body": body}), file=agent.stdin, flush=True)
    reply = json.loads(agent.stdout.readline() or sys.exit("limes agent has stopped"))
    for change in reply["changes"]:
        path: list[Any] = ["screen", *(int(s) if s.isdigit() else s for s in change["path"])]
        place = seen
        for step in path[:-1]:
            place = place[step]
        place[path[-1]] = change["value"]
    return reply


def give(legal: list[Any], kind: str, **fields: Any) -> bool:
    """Gives any one of the legal commands of this kind that has these fields."""
    wanted = {"type": kind, **fields}.items()
    fitting = [order for order in legal if wanted <= order.get("command", {}).items()]
    return bool(fitting) and not ask({"type": "play", "request": random.choice(fitting)})["refusal"]


random.seed(1)
ask(None)  # The first line comes unasked.
while legal := [entry["command"] for entry in ask({"type": "list_legal"})["legal"]]:
    world = seen["screen"]["snapshot"]
    for unit in [u["id"] for u in world["units"] if u["own"] and u["own"]["needs_orders"]]:
        if not any(give(legal, kind, unit=unit) for kind in ("found_city", "auto_work")):
            give(legal, "attack", units=[unit]) or give(legal, "move", units=[unit])
    for city in [c["id"] for c in world["cities"] if c["own"] and not c["own"]["building"]]:
        give(legal, "build", city=city)
    if not world["realm"]["research"]:
        give(legal, "study")
    if not give(legal, "end_turn"):  # A city that we have just taken stands in the way.
        give(legal, "decide_capture", keep=True)
agent.communicate()
world = seen["screen"]["snapshot"]
print(json.dumps({"turn": world["turn"], "seat": world["player"], "winner": world["winner"]}))
