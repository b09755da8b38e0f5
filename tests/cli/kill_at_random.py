#!/usr/bin/python3
"""Kills `limes play` with SIGKILL at random moments, and checks that no command is lost.

usage: kill_at_random.py PROGRAM KILLS

The witness is `limes agent`, which is never killed and is given each acknowledged command. After
a restart the two must have the same hash, with or without the one command that was in flight.
"""

import json
import random
import subprocess
import sys
import tempfile
import threading
from collections import Counter

from running import LINK_LOST, Page, playing

# Each mode's options, and the command that lets its time pass.
END_TURN = {"type": "empire_order", "command": {"type": "end_turn"}}
MODES = {
    "campaign": (["--size", "60", "--players", "3"], END_TURN),
    "city": (
        ["--size", "60"],
        {"type": "city_order", "command": {"type": "pass_time", "ticks": 50}},
    ),
    "empire": (["--size", "60"], END_TURN),
    "siege": (
        ["--scenario", "sandbox"],
        {"type": "siege_order", "command": {"type": "run_cycles", "cycles": 20}},
    ),
}
MOST_KILLS_A_GAME = 5
LONGEST_LIFE_SECONDS = 0.4


def play(request):
    return {"type": "play", "request": request}


def hash_of(party):
    return party.ask(play({"type": "hash_query"}))["answer"]["hash"]


class Witness:
    def __init__(self, process):
        self.process = process
        process.stdout.readline()

    def ask(self, body):
        print(json.dumps({"id": 1, "body": body}), file=self.process.stdin, flush=True)
        reply = json.loads(self.process.stdout.readline())
        assert reply["refusal"] is None, (body, reply["refusal"])
        return reply


def play_until_killed(page, pass_time, dice, killer):
    """Gives the commands that were acknowledged, and the one in flight, if any.

    The killer starts at the first reply to a command, so that a slow machine has some to lose too.
    """
    acknowledged = []
    command = None
    try:
        while True:
            legal = [each["command"] for each in page.ask({"type": "list_legal"})["legal"]]
            choices = dice.sample(legal, min(len(legal), 6)) + [{"type": "undo"}] + [pass_time] * 3
            for command in dice.sample(choices, len(choices)):
                if page.ask(play(command))["refusal"] is None:
                    acknowledged.append(command)
                if killer.ident is None:
                    killer.start()
            command = None
    except LINK_LOST:
        return acknowledged, command


def carry_on(page):
    (game,) = page.ask({"type": "list_saves"})["saves"]
    reply = page.ask({"type": "load_game", "key": game["latest"]["key"]})
    assert reply["refusal"] is None, reply["refusal"]
    assert reply["keeping"]["commands_lost"] == 0, reply["keeping"]


def kill_one_game(program, home, mode, kills, dice, tally):
    options, pass_time = MODES[mode]
    file = f"{home}/start.limes"
    new = [program, "new", mode, "-o", file, "--seed", str(dice.randrange(1000)), *options]
    subprocess.run(new, check=True, stdout=subprocess.DEVNULL)
    with playing(program, home, file):
        pass

    agent = [program, "agent", file, "--all-seats"]
    with subprocess.Popen(agent, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as bot:
        witness = Witness(bot)
        in_flight = None
        for life in range(kills + 1):
            with playing(program, home) as (process, address):
                page = Page(address)
                carry_on(page)
                if in_flight and hash_of(page) != hash_of(witness):
                    witness.ask(play(in_flight))
                    tally["stored but not yet acknowledged"] += 1
                assert hash_of(page) == hash_of(witness), f"a {mode} lost a command"
                if life == kills:
                    return
                killer = threading.Timer(dice.uniform(0, LONGEST_LIFE_SECONDS), process.kill)
                acknowledged, in_flight = play_until_killed(page, pass_time, dice, killer)
                assert process.wait() == -9, "it ended before it was killed"
            for command in acknowledged:
                witness.ask(play(command))
            tally["kills"] += 1
            tally["commands acknowledged"] += len(acknowledged)
            tally["kills with a command in flight"] += in_flight is not None


def main():
    program, kills = sys.argv[1], int(sys.argv[2])
    dice = random.Random(1)
    tally = Counter()
    each = max(1, min(MOST_KILLS_A_GAME, kills // len(MODES)))
    for game in range(kills // each):
        with tempfile.TemporaryDirectory() as home:
            kill_one_game(program, home, list(MODES)[game % len(MODES)], each, dice, tally)
    print(json.dumps(tally))
    assert tally["commands acknowledged"] > 0


if __name__ == "__main__":
    main()
