"""Holds the protocol to that of each release. usage: check_schemas.py PROGRAM

Each VERSION.json.gz here is `limes schema | gzip -n` of a release, and is never made again.
"""

import copy
import gzip
import json
import subprocess
import sys
import unittest
from pathlib import Path


def alternatives(shape, definitions):
    """By their `type` tags, or else by whether they are null."""
    while "$ref" in shape:
        shape = definitions[shape["$ref"].removeprefix("#/$defs/")]
    if "anyOf" in shape:
        found = [alternatives(each, definitions) for each in shape["anyOf"]]
        return {tag: each for group in found for tag, each in group.items()}
    tag = shape.get("properties", {}).get("type", {}).get("const")
    return {tag or ("null" if shape.get("type") == "null" else "value"): shape}


def breaks(released, present):
    """What a program written against the one would miss in the other."""
    compared = set()

    def compare(old, new, path):
        choices = alternatives(new, present["$defs"])
        before = alternatives(old, released["$defs"])
        if "null" in choices and "null" not in before and not path.startswith("Request"):
            yield f"{path} may now be null"
        for tag, shape in before.items():
            place = path if tag == "value" else f"{path}({tag})"
            if tag not in choices:
                yield f"{place} is gone"
            elif (pair := (id(shape), id(choices[tag]))) not in compared:
                compared.add(pair)
                yield from compare_shapes(shape, choices[tag], place)

    def compare_shapes(old, new, path):
        if old.get("type") != new.get("type"):
            yield f"{path} has another type"
            return
        for name in set(old.get("enum", [])) - set(new.get("enum", [])):
            yield f"{path} cannot be {name}"
        if path.startswith("Request"):
            for name in set(new.get("required", [])) - set(old.get("required", [])):
                yield f"{path}.{name} is now required"
            if "minimum" in old and (
                new["minimum"] > old["minimum"] or new["maximum"] < old["maximum"]
            ):
                yield f"{path} takes fewer numbers"
        if "items" in old:
            yield from compare(old["items"], new["items"], f"{path}[]")
        for name, field in old.get("properties", {}).items():
            if name in new["properties"]:
                yield from compare(field, new["properties"][name], f"{path}.{name}")
            else:
                yield f"{path}.{name} is gone"

    found = []
    for root in "Request", "Reply", "Screen":
        compared.clear()
        found += compare(released["$defs"][root], present["$defs"][root], root)
    return found


class Schemas(unittest.TestCase):
    def setUp(self):
        self.present = json.loads(subprocess.check_output([sys.argv[1], "schema"]))

    def test_every_release_is_kept(self):
        files = sorted(Path(__file__).parent.glob("*.json.gz"))
        self.assertTrue(files)
        for file in files:
            released = json.loads(gzip.decompress(file.read_bytes()))
            self.assertEqual(breaks(released, self.present), [], file.name)

    def test_a_renamed_field_is_noticed(self):
        later = copy.deepcopy(self.present)
        request = later["$defs"]["Request"]
        request["properties"]["number"] = request["properties"].pop("id")
        request["required"] = ["number", "body"]
        self.assertEqual(
            breaks(self.present, later), ["Request.number is now required", "Request.id is gone"]
        )

    def test_a_narrower_request_and_a_vaguer_reply_are_noticed(self):
        later = copy.deepcopy(self.present)
        later["$defs"]["Request"]["properties"]["id"]["maximum"] = 255
        reply = later["$defs"]["Reply"]["properties"]
        reply["changes"] = {"anyOf": [reply["changes"], {"type": "null"}]}
        self.assertEqual(
            breaks(self.present, later),
            ["Request.id takes fewer numbers", "Reply.changes may now be null"],
        )


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
