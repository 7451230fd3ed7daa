"""A frontend's view of the suite."""

import json
import secrets
from dataclasses import dataclass

import httpx


@dataclass
class Turn:
    run_id: str
    ids: list
    events: list

    @property
    def types(self):
        return [event["type"] for event in self.events]

    @property
    def last(self):
        return self.events[-1]

    @property
    def cards(self):
        return self.last["cards"]

    @property
    def prod_nos(self):
        return [card["prodNo"] for card in self.cards]

    @property
    def cache(self):
        return next(event["cacheHitType"] for event in self.events if "cacheHitType" in event)

    def __getitem__(self, event_type):
        return self.events[self.types.index(event_type)]


def parse_sse(body):
    """The ids and the data of the frames that carry an event."""
    frames = [dict(line.split(": ", 1) for line in frame.split("\n")) for frame in body.split("\n\n") if frame]
    frames = [frame for frame in frames if "data" in frame]
    return [frame["id"] for frame in frames], [json.loads(frame["data"]) for frame in frames]


def fresh_id():
    return secrets.token_hex(8)


class Client(httpx.AsyncClient):
    def __init__(self, url, **options):
        super().__init__(base_url=url, timeout=30, trust_env=False, verify=False, **options)

    async def send_message(self, message, session=None, headers=None, **body):
        path = f"/agent/sessions/{session or fresh_id()}/messages"
        return await self.post(path, json={"message": message, **body}, headers=headers)

    async def start(self, message, session=None, **body):
        response = await self.send_message(message, session, **body)
        assert response.status_code == 202, response.text
        return response.json()

    async def follow(self, accepted):
        response = await self.get(accepted["eventsUrl"])
        assert response.status_code == 200, response.text
        return Turn(accepted["agentRunId"], *parse_sse(response.text))

    async def turn(self, message, session=None, **body):
        return await self.follow(await self.start(message, session, **body))
