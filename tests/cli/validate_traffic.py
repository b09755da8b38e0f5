"""Plays a little of each mode, and holds every line and screen to `limes schema`.

Usage: validate_traffic.py LIMES, in a folder with campaign.limes, city.limes and siege.limes.
"""

import json
import subprocess
import sys

from jsonschema import Draft202012Validator

LIMES = sys.argv[1]
SCHEMA = json.loads(subprocess.check_output([LIMES, "schema"]))


def validator_of(name):
    return Draft202012Validator({"$defs": SCHEMA["$defs"], "$ref": f"#/$defs/{name}"})


REQUEST, REPLY, SCREEN = map(validator_of, ["Request", "Reply", "Screen"])


def play(kind, **fields):
    return {"type": "play", "request": {"type": kind, **fields}}


def replies_to(file, lines):
    output = subprocess.check_output([LIMES, "agent", file], input=lines.encode())
    return [json.loads(line) for line in output.splitlines()]


def talk(file, bodies):
    requests = [{"id": number, "body": body} for number, body in enumerate(bodies)]
    replies = replies_to(file, "\n".join(map(json.dumps, requests)) + "\nnonsense\n")
    assert [reply["refusal"] for reply in replies[:-1]] == [None] * (len(bodies) + 1)
    assert replies[-1]["refusal"]
    for request in requests:
        REQUEST.validate(request)
    for reply in replies:
        # The list is long, and mostly alike.
        REPLY.validate({**reply, "legal": reply["legal"] and reply["legal"][::7]})
        for change in reply["changes"]:
            if not change["path"]:
                SCREEN.validate(change["value"])
    return replies


BAD = "server-bad-request"
LIST = {"type": "list_legal"}
Draft202012Validator.check_schema(SCHEMA)
talk("campaign.limes", [
    LIST,
    play("empire_order", command={"type": "found_city", "unit": 0}),
    play("empire_query", query={"type": "city_query", "city": 0}),
    play("empire_order", command={"type": "end_turn"}),
    play("look_at_streets", city=0),
])
talk("city.limes", [LIST, play("city_order", command={"type": "pass_time", "ticks": 50})])
last = talk("siege.limes", [
    LIST,
    play("siege_order", command={"type": "auto_place", "side": "attack", "hire": []}),
    play("siege_query", query={"type": "timeline_query"}),
    play("hash_query"),
])[-1]

# The program and the schema refuse the same.
for wrong in [
    {"type": "lits_legal"},
    {**LIST, "seat": 1},
    play("empire_order", command={"type": "study"}),
    play("empire_order", command={"type": "study", "tech": "pottery"}),
    play("empire_order", command={"type": "study", "tech": -1}),
]:
    request = {"id": 1, "body": wrong}
    assert not REQUEST.is_valid(request), wrong
    assert replies_to("campaign.limes", json.dumps(request))[-1]["refusal"]["id"] == BAD, wrong
assert not REPLY.is_valid({**last, "changes": None})
