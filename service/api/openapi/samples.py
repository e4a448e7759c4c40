"""A curl line for each operation. What only its caller knows is a shell variable."""

import json
import re
from collections.abc import Mapping

from service.api.headers import EVENT_STREAM
from service.api.openapi.components import Json, resolve

#: With no token, curl leaves out the header, which is empty then.
_AUTHORIZATION = '-H "Authorization: ${TOKEN:+Bearer $TOKEN}"'
_IN_PATHS = {"game": "dolven", "number": "1", "seat": "0", "table_number": "1"}
_ABOUT_LORCANA = ("import_sets", "import_bans")
#: The values of required fields, by name. Any other gets the plainest of its type.
#: A variable with `$$` holds JSON, and one with `$` text.
_VALUES: Json = {
    "name": "Ann",
    "reason": "Both players agree",
    "decision": "$$DECISION",
    "action": "$$ACTION",
    "code": "$CODE",
    "invite": "$INVITE",
    "player": "$PLAYER_ID",
    "a": "$PLAYER_ID",
}
#: By operation, where the required fields alone would be refused or would teach nothing.
_BODIES = {
    "create_match": '{"game": "dolven", "seats": [{"name": "Ann"}, {"bot": "greedy"}]}',
    "fork_match": '{"at": 1, "seats": [{"name": "Ann"}, {"bot": "greedy"}]}',
    "rewind": '{"to": 1, "remedy": "keep", "reason": "Both players agree"}',
    "change_clock": '{"seat": 0, "add_s": 60, "reason": "A long ruling"}',
    "edit_match": '{"edits": [{"op": "shuffle", "zone": "deck", "seat": 0}], "reason": "Seen"}',
    "propose": '{"rewind_to": 1}',
    "create_key": '{"name": "Ann", "role": "judge", "tournament": "$TOURNAMENT_ID"}',
    "create_tournament": '{"name": "Saturday", "format": "swiss"}',
    "add_player": '{"name": "Ann"}',
    "withdraw_result": '{"reason": "The wrong slip"}',
    "draw_deck_checks": '{"tables": 1}',
    "change_tournament": '{"name": "Sunday"}',
    "change_player": '{"name": "Ann Lee"}',
    "reseat_tables": '{"tables": [{"a": "$PLAYER_ID", "b": "$OPPONENT_ID"}]}',
    "enter_result": '{"wins_a": 2, "wins_b": 1, "draws": 0}',
    "change_timer": '{"action": "extend", "seconds": 300}',
    "give_penalty": '{"player": "$PLAYER_ID", "kind": "warning", "reason": "Slow play"}',
    "appeal_table_ruling": '{"player": "$PLAYER_ID", "reason": "The slip is wrong"}',
    "advance_field": '{"size": 2}',
    "make_cut": '{"size": 2}',
    "announce": '{"text": "Lunch is at noon"}',
    "add_webhook": '{"url": "$WEBHOOK_URL"}',
    "create_league": '{"name": "Spring"}',
    "link_player": '{"member": null}',
}
_VARIABLE = re.compile(r"\$[A-Z_]+")


def curl_line(method: str, path: str, operation: Json, schemas: Mapping[str, Json]) -> str:
    name = operation["operationId"]
    known = {**_IN_PATHS, "game": "lorcana"} if name in _ABOUT_LORCANA else _IN_PATHS
    url = re.sub(r"\{(\w+)\}", lambda part: known.get(part[1], f"${part[1].upper()}"), path)
    needed = [p["name"] for p in operation.get("parameters", ()) if p.get("required")]
    query = "&".join(f"{parameter}=${parameter.upper()}" for parameter in needed)
    flags = [] if method == "get" else [f"-X {method.upper()}"]
    if any(EVENT_STREAM in each.get("content", ()) for each in operation["responses"].values()):
        flags.append("-N")
    lines = [" ".join(["curl", *flags, f'"$URL{url}{query and "?"}{query}"']), _AUTHORIZATION]
    content = operation.get("requestBody", {}).get("content", {})
    if "application/json" in content:
        body = _BODIES.get(name) or json.dumps(
            _plainest(content["application/json"]["schema"], schemas)
        )
        body = re.sub(r'"\$(\$[A-Z_]+)"', r"\1", body)
        quoted = _VARIABLE.sub(lambda variable: f"'\"{variable[0]}\"'", body)
        lines += ['-H "Content-Type: application/json"', f"-d '{quoted}'"]
    elif content:
        lines.append('--data-binary "@$FILE"')
    return " \\\n  ".join(lines)


def _plainest(described: Json, schemas: Mapping[str, Json]) -> object:
    schema = resolve(schemas, described)
    if "enum" in schema:
        return schema["enum"][0]
    if "items" in schema:
        return [_plainest(schema["items"], schemas)]
    if "properties" in schema:
        fields, required = schema["properties"], schema.get("required", ())
        return {name: _VALUES.get(name) or _plainest(fields[name], schemas) for name in required}
    kind = schema.get("type", "object")
    least = schema.get("minimum", 1)
    plainest = {
        "string": "example",
        "integer": least if least >= 0 else 1,
        "number": 1,
        "boolean": True,
    }
    return plainest.get(kind if isinstance(kind, str) else kind[0], {})
