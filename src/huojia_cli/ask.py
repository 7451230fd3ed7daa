"""`huojia ask`: one turn, with progress and cards."""

import json
import re
import secrets
import sys

from huojia.errors import HuojiaError
from huojia.json_form import Json
from huojia.limits import checked_message
from huojia.rpc.client import open_channel
from huojia.settings import Settings
from huojia.v1.host_agent_pb2 import StartRunRequest
from huojia.v1.host_agent_pb2_grpc import HostAgentStub
from huojia_cli.serve import SERVICES
from huojia_cli.suite import reachable
from huojia_cli.turns import events_of

_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


async def ask_once(
    settings: Settings, text: str, session: str | None, channel: str | None, max_cards: int, as_json: bool
) -> None:
    message = StartRunRequest(
        session_id=session or secrets.token_hex(8),
        message=checked_message(text),
        channel=channel or "",
        max_cards=max_cards,
        idempotency_key=secrets.token_hex(16),
    )
    async with (
        reachable(settings, SERVICES[:3]) as settings,
        open_channel(settings.host_agent_address, settings) as host,
    ):
        async for event in events_of(HostAgentStub(host), message):
            if not as_json and event["type"] not in ("agent:done", "agent:error"):
                print(f"· {inert(event['text'])}", file=sys.stderr)
        if as_json:
            print(json.dumps({"status": event["type"].removeprefix("agent:")} | event, ensure_ascii=False, indent=2))
        elif event["type"] == "agent:done":
            _show(event)
            print(f"· run {event['agentRunId']}", file=sys.stderr)
    if event["type"] == "agent:error":
        raise HuojiaError(event["message"])


def inert(text: str) -> str:
    """Catalogue text must not be able to steer the terminal."""
    return _CONTROLS.sub(" ", text)


def _show(reply: Json) -> None:
    from rich.console import Console
    from rich.panel import Panel
    from rich.table import Table
    from rich.text import Text

    console = Console(markup=False, emoji=False, highlight=False)
    console.width = min(console.width, 100)
    summary, _, closing = inert(reply["message"]).partition("\n\n")
    console.print(f"\n{summary}\n", soft_wrap=True)
    for number, card in enumerate(reply["cards"], start=1):
        lines = [
            (" · ".join(filter(None, [card["companyName"], card["productType"], card["priceRangeText"]])), "bold"),
            (" / ".join(card["tags"]), "cyan"),
            (card["candidateReason"], ""),
            (card["riskNote"] and f"! {card['riskNote']}", "dim"),
            (card["confirmNeeded"] and f"? {' / '.join(card['confirmNeeded'])}", "yellow"),
        ]
        body = Text("\n").join(Text(inert(line), style) for line, style in lines if line)
        title = Text(inert(f"{number}. {card['productName']}"), "bold")
        console.print(
            Panel(body, title=title, title_align="left", subtitle=Text(inert(card["prodNo"])), subtitle_align="right")
        )
    if comparison := reply.get("comparison"):
        table = Table("", *map(inert, comparison["columns"]), show_lines=True)
        for row in comparison["rows"]:
            table.add_row(*map(inert, (row["label"], *row["values"])))
        console.print(table)
    if closing:
        console.print(f"\n{closing}", soft_wrap=True)
