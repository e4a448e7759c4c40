"""What users can depend on, as data, and what counts as breaking it."""

import gzip
import json
from base64 import b64decode, b64encode
from pathlib import Path

import click

from service.cli import main

RELEASES = sorted(folder for folder in Path(__file__).parent.glob("[0-9]*") if folder.is_dir())
#: Sentences are for people, and may be reworded.
WORDING = frozenset({"text", "label", "prompt", "summary"})
#: What is asked of each thing that is listed, after its path.
_ASKED = {
    "matches": ("?as=all", "?at=1", "/events?as=0", "/disputes", "/receipt"),
    "tournaments": ("", "/standings", "/players", "/rounds/1", "/cuts", "/pods", "/penalties"),
    "leagues": ("", "/standings", "/members", "/events"),
}


def read(path):
    return gzip.decompress(path.read_bytes())


def read_json(path):
    return json.loads(read(path))


def lost(old, new, place="$", wording=WORDING):
    """The places where newer data no longer says what older data said. It may say more."""
    if isinstance(old, dict) and isinstance(new, dict):
        for name in old.keys() - {*wording}:
            if name in new:
                yield from lost(old[name], new[name], f"{place}.{name}", wording)
            else:
                yield f"{place}.{name}"
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from lost(*pair, f"{place}[{index}]", wording)
    elif old != new:
        yield place


def answers(api):
    """What the API says about everything in a store."""
    paths = ["/games/dolven/cards?q=own", "/games/lorcana/cards?q=lamp", "/games/lorcana/legality"]
    paths += ["/games/dolven/stats", "/matches?player=Ana", "/signing-keys"]
    for kind, parts in _ASKED.items():
        listed = api.get(f"/{kind}?limit=200", api.admin)[kind]
        paths += [f"/{kind}/{each['id']}{part}" for each in listed for part in parts]
    # A tournament that has not begun has no round.
    asked = {path: api.send("GET", path, api.admin) for path in paths}
    return {path: answer.json() for path, answer in asked.items() if answer.status_code != 404}


def unbacked_answers(api):
    """The same about what no backup holds."""
    return answers_to(api, ["/games/lorcana/pictures", "/games/lorcana/picture-links"])


def answers_to(api, paths):
    return {path: api.get(path, api.admin) for path in paths}


def copy_of_redis(client):
    """As commands, since Redis's own dump format differs between servers and versions."""
    commands = []
    for key in sorted(client.keys()):
        kind = client.type(key)
        if kind == b"stream":
            commands += [[b"XADD", key, id_, *sum(f.items(), ())] for id_, f in client.xrange(key)]
        elif kind == b"hash":
            commands += [[b"HSET", key, *item] for item in client.hgetall(key).items()]
        elif kind == b"zset":
            scored = client.zrange(key, 0, -1, withscores=True)
            commands += [[b"ZADD", key, b"%d" % score, member] for member, score in scored]
        elif kind == b"set":
            commands.append([b"SADD", key, *client.smembers(key)])
        elif kind == b"list":
            commands.append([b"RPUSH", key, *client.lrange(key, 0, -1)])
        else:
            commands.append([b"SET", key, client.get(key)])
    return [[b64encode(part).decode() for part in command] for command in commands]


def fill_redis(client, commands):
    pipeline = client.pipeline(transaction=False)
    for name, *arguments in commands:
        pipeline.execute_command(b64decode(name).decode(), *map(b64decode, arguments))
    pipeline.execute()


def command_line(command=main, name="turnback"):
    """Each command's flags, variables and arguments, and which of them it insists on."""
    offers, needs = [], []
    arguments = [param for param in command.params if isinstance(param, click.Argument)]
    for param in command.params:
        if param in arguments:
            spellings = [f"argument {arguments.index(param)}"]
        else:
            spellings = [*param.opts, *param.secondary_opts, *filter(None, [param.envvar])]
        offers += [f"{name} {spelling}" for spelling in spellings]
        needs += [f"{name} {spellings[0]}"] * param.required
    if isinstance(command, click.Group):
        for child in command.list_commands(None):
            inner = command_line(command.get_command(None, child), f"{name} {child}")
            offers += [f"{name} {child}", *inner["offers"]]
            needs += inner["needs"]
    return {"offers": offers, "needs": needs}


def cli_breaks(old, new):
    was_a_command = [
        n for n in new["needs"] if n.split(" argument")[0].split(" -")[0] in old["offers"]
    ]
    return sorted({*old["offers"]} - {*new["offers"]} | {*was_a_command} - {*old["needs"]})


class ApiBreaks:
    """What a program written against one OpenAPI document would miss in another."""

    def __init__(self, old, new):
        self.documents = old, new
        self.found = []
        #: A named type is compared once for each direction, since some hold themselves.
        self.compared = set()
        for path, methods in old["paths"].items():
            for method in methods.keys() - {"parameters"}:
                newer = new["paths"].get(path, {}).get(method)
                if newer is None:
                    self.found.append(f"{method} {path} is gone")
                else:
                    self.operation(methods[method], newer, f"{method} {path}")

    def operation(self, old, new, place):
        self.schema(*map(parameters_as_schema, (old, new)), f"{place} query", sent=True)
        self.content(old.get("requestBody", {}), new.get("requestBody", {}), f"{place} body", True)
        for status, response in old["responses"].items():
            self.content(response, new["responses"].get(status, {}), f"{place} {status}", False)

    def content(self, old, new, place, sent):
        for kind, described in old.get("content", {}).items():
            newer = new.get("content", {}).get(kind, {}).get("schema")
            self.schema(described["schema"], newer, place, sent)

    def schema(self, old, new, place, sent):
        """What is sent may only widen; what is received may only grow."""
        if new is None:
            self.found.append(f"{place} is gone")
            return
        if "$ref" in old and "$ref" in new:
            if (pair := (old["$ref"], new["$ref"], sent)) in self.compared:
                return
            self.compared.add(pair)
        old, new = map(resolved, self.documents, (old, new))
        narrow, wide = (old, new) if sent else (new, old)
        if "type" in wide and not types(narrow) <= types(wide):
            self.found.append(f"{place} changed type")
        if set(wide.get("required", ())) - set(narrow.get("required", ())):
            self.found.append(f"{place} changed what is required")
        if sent and is_stricter(old, new):
            self.found.append(f"{place} takes less")
        for name, field in old.get("properties", {}).items():
            self.schema(field, new.get("properties", {}).get(name), f"{place}.{name}", sent)
        if "items" in old:
            self.schema(old["items"], new.get("items"), f"{place}[]", sent)
        for either in ("anyOf", "allOf"):
            for index, option in enumerate(old.get(either, ())):
                newer = new.get(either, [])[index : index + 1] or [None]
                self.schema(option, newer[0], place, sent)


def parameters_as_schema(operation):
    parameters = operation.get("parameters", ())
    return {
        "properties": {parameter["name"]: parameter["schema"] for parameter in parameters},
        "required": [parameter["name"] for parameter in parameters if parameter.get("required")],
    }


def resolved(document, schema):
    name = schema.get("$ref", "").rpartition("/")[2]
    return document["components"]["schemas"][name] if name else schema


def types(schema):
    given = schema.get("type", [])
    return {given} if isinstance(given, str) else set(given)


def is_stricter(old, new):
    endless = float("inf")
    return (
        any(
            new.get(top, endless) < old.get(top, endless)
            for top in ("maximum", "maxLength", "maxItems")
        )
        or any(
            new.get(low, -endless) > old.get(low, -endless)
            for low in ("minimum", "minLength", "minItems")
        )
        or ("enum" in new and not set(old.get("enum", [object()])) <= set(new["enum"]))
    )
